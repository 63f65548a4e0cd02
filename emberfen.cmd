@echo off
rem Runs Emberfen from this checkout, and builds it first if a source has changed. Assets need no build.
setlocal
set "ROOT=%~dp0"
set "BUILD=%~dp0game\target\launcher"
if not exist "%BUILD%\built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item game\target\launcher\built).LastWriteTime; $all = @(Get-Item pom.xml, engine-elements\pom.xml, game\pom.xml) + @(Get-ChildItem -Recurse engine-elements\src\main, game\src\main, game\src\dist); if ($all | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
echo emberfen: building; the first time, this downloads the libraries 1>&2
if exist "%BUILD%\built" del "%BUILD%\built"
if exist "%BUILD%\emberfen" rmdir /s /q "%BUILD%\emberfen"
call mvn --batch-mode --quiet --file "%ROOT%pom.xml" -Dlauncher --projects game --also-make package 1>&2
if errorlevel 1 (
  echo emberfen: error: the build failed; it needs Maven 3.8 or later and a JDK, 17 or later 1>&2
  exit /b 1
)
type nul >"%BUILD%\built"

:run
call "%BUILD%\emberfen\bin\emberfen.cmd" %*
exit /b %ERRORLEVEL%
