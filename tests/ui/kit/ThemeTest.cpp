#include "ui/kit/Theme.h"
#include "tests/support/Suite.h"
#include "ui/kit/StyleSheet.h"

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void contrastFollowsWcag()
    {
        QCOMPARE(qRound(100 * ui::kit::contrastRatio(Qt::black, Qt::white)), 2100);
        QCOMPARE(qRound(100 * ui::kit::contrastRatio(0x767676, Qt::white)), 454);
    }

    void everyPairMeetsLevelAa_data()
    {
        QTest::addColumn<QColor>("ink");
        QTest::addColumn<QColor>("ground");
        QTest::addColumn<double>("least");
        for (const ui::kit::Colors& scheme : {ui::kit::lightColors(), ui::kit::darkColors()}) {
            const auto add = [](const QColor& ink, const QColor& ground, double least) {
                QTest::addRow("%s on %s", qPrintable(ink.name()), qPrintable(ground.name()))
                    << ink << ground << least;
            };
            for (const QColor& ground : {scheme.background, scheme.surface, scheme.sunken}) {
                for (const QColor& ink :
                     {scheme.text, scheme.muted, scheme.accent, scheme.warning, scheme.gold})
                    add(ink, ground, 4.5);
            }
            for (const QColor& ink : {scheme.text, scheme.muted, scheme.accent})
                add(ink, scheme.accentSoft, 4.5);
            for (const QColor& ink : {scheme.text, scheme.muted, scheme.warning})
                add(ink, scheme.warningSoft, 4.5);
            add(scheme.onAccent, scheme.accent, 4.5);
            add(scheme.onAccent, scheme.warning, 4.5);
            add(scheme.outline, scheme.surface, 3);
            add(scheme.outline, scheme.background, 3);
        }
    }

    void everyPairMeetsLevelAa()
    {
        QFETCH(QColor, ink);
        QFETCH(QColor, ground);
        QFETCH(double, least);
        const double ratio = ui::kit::contrastRatio(ink, ground);
        QVERIFY2(ratio >= least, QByteArray::number(ratio));
    }

    void theStyleSheetHasNoUnknownName()
    {
        const QString sheet = ui::kit::styleSheet(ui::kit::darkColors(), 10);
        QVERIFY(sheet.contains(ui::kit::darkColors().accent.name()));
        QVERIFY(!sheet.contains('$'));
    }
};

NORIPAN_TEST_SUITE(ThemeTest)
#include "ThemeTest.moc"
