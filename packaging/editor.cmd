@start "" "%~dp0voidbreaker.exe" %*
