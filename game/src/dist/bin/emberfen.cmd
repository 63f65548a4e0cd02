@echo off
rem Starts Emberfen from an unpacked package. It needs only Java 17 or later.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo emberfen: error: the game needs Java 17 or later, on the PATH or in JAVA_HOME 1>&2
  exit /b 1
)
"%JAVA%" "@%~dp0java.options" %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.emberfen.game.cli.Main %*
exit /b %ERRORLEVEL%
