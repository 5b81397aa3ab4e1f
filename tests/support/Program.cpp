#include "tests/support/Program.h"

#include <QCoreApplication>
#include <QProcess>

namespace tests {

QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + "/../" + name;
}

ProgramRun runProgram(const QString& name, const QStringList& arguments, const QByteArray& input)
{
    constexpr int kHangMs = 240'000;
    QProcess process;
    process.start(programPath(name), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited =
        process.waitForFinished(kHangMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace tests
