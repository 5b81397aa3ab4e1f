#include "app/cli/Console.h"

#include <QString>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace app::cli {

#ifdef Q_OS_WIN

namespace {

HANDLE handleOf(std::FILE* stream)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

} // namespace

void prepareStandardStreams()
{
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (!isTerminal(stream))
            _setmode(_fileno(stream), _O_BINARY);
    }
}

bool isTerminal(std::FILE* stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

#else

void prepareStandardStreams() {}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

#endif

void writeFlushed(std::FILE* stream, const std::string& text)
{
#ifdef Q_OS_WIN
    if (isTerminal(stream)) {
        const QString wide = QString::fromStdString(text);
        WriteConsoleW(handleOf(stream), wide.utf16(), static_cast<DWORD>(wide.size()), nullptr,
                      nullptr);
        return;
    }
#endif
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
}

} // namespace app::cli
