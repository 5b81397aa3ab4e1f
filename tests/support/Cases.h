#pragma once

#include <QStringList>

namespace tests {

/// The absolute path of a file in the project, such as "tests/cases/gostop-scores.tsv".
QString sourcePath(const QString& relative);

/// The rows of a tab-separated file in tests/cases, without comments. Aborts if there are none.
QList<QStringList> readCases(const QString& fileName);

} // namespace tests
