#include "tests/support/Suite.h"

#include <QMap>

namespace tests {

namespace {

QMap<QString, SuiteFactory>& suites()
{
    static QMap<QString, SuiteFactory> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* name, SuiteFactory factory)
{
    suites().insert(name, factory);
    return true;
}

int runSuites(QStringList arguments)
{
    // Without a console, Qt Test on Windows would report only to a debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    QStringList names = suites().keys();
    if (arguments.size() > 1 && !arguments[1].startsWith('-'))
        names = QStringList(arguments.takeAt(1));
    int failed = 0;
    for (const QString& name : names) {
        const SuiteFactory factory = suites().value(name);
        if (!factory) {
            qCritical("No suite %s among: %s", qPrintable(name),
                      qPrintable(suites().keys().join(' ')));
            return 1;
        }
        failed += QTest::qExec(factory().get(), arguments) != 0 ? 1 : 0;
    }
    return failed;
}

} // namespace tests
