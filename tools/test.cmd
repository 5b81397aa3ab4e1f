@rem Windows refuses to start a PowerShell script by its name alone.
@powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0test.ps1" %*
