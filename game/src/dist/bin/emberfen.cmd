@echo off
rem Starts Emberfen from an unpacked package. It needs only Java 17 or later.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "COMMAND=%~1"
if "%COMMAND%"=="--json" set "COMMAND=%~2"
set "OPTIONS=headless.options"
set "SHARING="
if "%COMMAND%"=="shot" set "OPTIONS=java.options"
if "%COMMAND%"=="bench" set "OPTIONS=java.options"
if not "%COMMAND%"=="" if not "%COMMAND%"=="play" if not "%COMMAND%"=="edit" if not "%COMMAND%"=="replay" goto start

rem Java starts sooner from an archive of the classes. The game makes it as it closes, from a list of those that it loaded.
set "OPTIONS=java.options"
set "CLASSES=%APPDATA%\Emberfen\classes"
if defined EMBERFEN_HOME set "CLASSES=%EMBERFEN_HOME%\classes"
mkdir "%CLASSES%" >nul 2>&1
set SHARING="-XX:DumpLoadedClassList=%CLASSES%\game.lst" -Xlog:disable
if exist "%CLASSES%\game.jsa" set SHARING="-XX:SharedArchiveFile=%CLASSES%\game.jsa" -Xlog:disable

:start
"%JAVA%" "@%~dp0%OPTIONS%" -version >nul 2>&1
if errorlevel 1 goto unreachable
"%JAVA%" "@%~dp0%OPTIONS%" %SHARING% %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.emberfen.game.cli.Main %*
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
copy %OPTIONS% "%PLAIN%\java.options" >nul
"%JAVA%" -cp "..\lib\*" dev.emberfen.game.cli.PathingJar "%PLAIN%\game.jar"
popd
if not errorlevel 1 "%JAVA%" "@%PLAIN%\java.options" %JAVA_OPTS% -cp "%PLAIN%\game.jar" dev.emberfen.game.cli.Main %*
set "STATUS=%ERRORLEVEL%"
rmdir /s /q "%PLAIN%"
exit /b %STATUS%
