@start "" "%~dp0voidbreakerw.exe" play %*
