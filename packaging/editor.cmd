@start "" "%~dp0voidbreakerw.exe" %*
