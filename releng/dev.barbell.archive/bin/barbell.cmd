@echo off
rem Barbell's command line. It needs Java 17 or later, in JAVA_HOME or on the PATH.
setlocal
set "BARBELL_JAVA=java"
if defined JAVA_HOME set "BARBELL_JAVA=%JAVA_HOME%\bin\java"
"%BARBELL_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms256m -Xss16m -Dsun.misc.unsafe.memory.access=allow %BARBELL_OPTS% -jar "%~dp0..\lib\barbell.jar" %*
exit /b %ERRORLEVEL%
