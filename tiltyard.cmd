@echo off
rem Runs Tiltyard. In a checkout it builds a missing jar first. After a change, run "mvn package".
setlocal
set "JAR=%~dp0maze-cli\target\tiltyard.jar"
if exist "%~dp0tiltyard.jar" set "JAR=%~dp0tiltyard.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if exist "%JAR%" goto run

echo tiltyard: building, which the first time takes about a minute 1>&2
call mvn --batch-mode --quiet --file "%~dp0pom.xml" -Dquick -Dmaven.test.skip package <nul 1>&2
if errorlevel 1 exit /b 3

:run
"%JAVA%" -Dsun.misc.unsafe.memory.access=allow %TILTYARD_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
