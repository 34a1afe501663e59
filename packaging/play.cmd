@start "" "%~dp0voidbreaker.exe" play %*
