@echo off
rem Runs Lobesmith on Windows, building it the first time. After changing the sources, run:
rem   mvn -Dquick -Dmaven.test.skip -pl app -am package
setlocal
set "jar=%~dp0app\target\lobesmith.jar"
if not exist "%jar%" (
  echo Building Lobesmith... 1>&2
  pushd "%~dp0"
  call mvn -q -B -Dquick -Dmaven.test.skip -pl app -am package 1>&2
  popd
  if not exist "%jar%" exit /b 1
)
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
"%java%" "@%~dp0installer\jvm.options" -jar "%jar%" %*
