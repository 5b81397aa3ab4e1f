#pragma once

#include <QStringList>

namespace tests {

struct ProgramRun {
    /// The exit status, or -1 after a crash or a hang.
    int status = -1;
    QString output;
    QString errors;

    QStringList lines() const { return output.split('\n', Qt::SkipEmptyParts); }
};

/// The path of one of the built programs. Name it under RUNS in noripan_tests().
QString programPath(const QString& name);

/// Runs a built program to its end, with `input` on its standard input.
ProgramRun runProgram(const QString& name, const QStringList& arguments,
                      const QByteArray& input = {});

inline ProgramRun runCli(const QStringList& arguments, const QByteArray& input = {})
{
    return runProgram("noripan-cli", arguments, input);
}

} // namespace tests
