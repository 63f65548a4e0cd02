@echo off
rem Starts Emberfen from an unpacked package. It needs only Java 17 or later.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0java.options" -version >nul 2>&1
if errorlevel 1 goto unreachable
"%JAVA%" "@%~dp0java.options" %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.emberfen.game.cli.Main %*
exit /b %ERRORLEVEL%

:unreachable
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo emberfen: error: the game needs Java 17 or later, on the PATH or in JAVA_HOME 1>&2
  exit /b 1
)
rem Java takes no path with a letter that the ANSI code page lacks, so the game is started from a folder with a plain name.
set "PLAIN=%ProgramData%\Emberfen\launch-%RANDOM%-%RANDOM%"
mkdir "%PLAIN%"
pushd "%~dp0"
copy java.options "%PLAIN%\java.options" >nul
"%JAVA%" -cp "..\lib\*" dev.emberfen.game.cli.PathingJar "%PLAIN%\game.jar"
popd
if not errorlevel 1 "%JAVA%" "@%PLAIN%\java.options" %JAVA_OPTS% -cp "%PLAIN%\game.jar" dev.emberfen.game.cli.Main %*
set "STATUS=%ERRORLEVEL%"
rmdir /s /q "%PLAIN%"
exit /b %STATUS%
