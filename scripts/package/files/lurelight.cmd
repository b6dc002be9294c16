@echo off
"%~dp0..\..\Lurelight.exe" --command-line -- %*
exit /b %errorlevel%
