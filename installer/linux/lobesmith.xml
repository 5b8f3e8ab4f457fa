<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lobesmith">
    <comment>Lobesmith project</comment>
    <sub-class-of type="application/json"/>
    <icon name="lobesmith"/>
    <glob pattern="*.lobesmith"/>
  </mime-type>
</mime-info>
