#include "core/common/Text.h"
#include "tests/support/Suite.h"

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void listsAreForgiving_data()
    {
        QTest::addColumn<QByteArray>("typed");
        QTest::addColumn<QString>("items");
        QTest::newRow("commas and spaces") << QByteArray(" H8 ,, i9\tG7\r\n") << "h8|i9|g7";
        QTest::newRow("full width") << QByteArray("Ｈ８，ｉ９　１０") << "h8|i9|10";
        QTest::newRow("byte-order mark") << QByteArray("\xEF\xBB\xBFh8") << "h8";
        QTest::newRow("no-break space") << QByteArray("h8\xC2\xA0i9") << "h8|i9";
        QTest::newRow("empty list") << QByteArray(" - ") << "";
        QTest::newRow("hangul is kept") << QByteArray("흑 h8") << "흑|h8";
    }

    void listsAreForgiving()
    {
        QFETCH(QByteArray, typed);
        const auto found = core::common::splitItems(typed.toStdString());
        QTEST(QString::fromStdString(core::common::join(found, "|")), "items");
    }

    void numbersMustBeWholeAndFit()
    {
        using core::common::parseInteger;
        QCOMPARE(parseInteger(" １５ "), 15);
        QCOMPARE(parseInteger("-3"), -3);
        QCOMPARE(parseInteger<std::uint64_t>("18446744073709551615"), UINT64_MAX);
        for (const char* bad : {"", "1x", "1.5", "1 2", "2147483648"})
            QVERIFY2(!parseInteger(bad), bad);
        QVERIFY(!parseInteger<std::uint64_t>("-1"));
    }
};

NORIPAN_TEST_SUITE(TextTest)
#include "TextTest.moc"
