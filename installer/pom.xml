<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.lobesmith</groupId>
    <artifactId>lobesmith</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>lobesmith-installer</artifactId>
  <packaging>pom</packaging>
  <description>Self-contained packages, the JVM flags and the list of system packages.</description>

  <dependencies>
    <dependency>
      <groupId>org.lobesmith</groupId>
      <artifactId>lobesmith-app</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
