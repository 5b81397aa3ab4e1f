#include "tests/support/Cases.h"

#include <QFile>

namespace tests {

QString sourcePath(const QString& relative)
{
    return QString::fromUtf8(NORIPAN_SOURCE_DIR) + '/' + relative;
}

QList<QStringList> readCases(const QString& fileName)
{
    QList<QStringList> rows;
    QFile file(sourcePath("tests/cases/" + fileName));
    if (file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        const QStringList lines = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
        for (const QString& line : lines) {
            if (!line.startsWith('#'))
                rows << line.split('\t');
        }
    }
    if (rows.isEmpty())
        qFatal("No cases in %s", qPrintable(file.fileName()));
    return rows;
}

} // namespace tests
