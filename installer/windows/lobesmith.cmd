@echo off
rem The installed command line. Lobesmith.exe has no console.
"%~dp0..\..\runtime\bin\java.exe" "@%~dp0..\jvm.options" -jar "%~dp0..\lobesmith.jar" %*
