# Installs what is missing, builds everything, and runs the tests. Arguments go to ctest.
. "$PSScriptRoot\setup.ps1"

Build-Targets @('all')
& ctest --test-dir "$Root\build" --output-on-failure --no-tests=error `
    --parallel $env:NUMBER_OF_PROCESSORS @args
exit $LASTEXITCODE
