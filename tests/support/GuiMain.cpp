#include "tests/support/Suite.h"

#include <QApplication>
#include <QStandardPaths>

int main(int argc, char* argv[])
{
    // The desktop's own platform would let the real mouse and other windows disturb a test.
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("NORIPAN_TEST_PLATFORM", "offscreen").toLocal8Bit());
#ifdef Q_OS_WIN
    // Without a display Qt does not look for the system's fonts.
    if (!qEnvironmentVariableIsSet("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "\\Fonts");
#endif
    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);
    return tests::runSuites(QApplication::arguments());
}
