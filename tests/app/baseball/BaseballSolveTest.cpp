#include "core/baseball/Candidates.h"
#include "tests/support/Program.h"
#include "tests/support/Suite.h"

using namespace core::baseball;

class BaseballSolveTest : public QObject {
    Q_OBJECT

private slots:
    void reachesTheOptimalTotal_data()
    {
        QTest::addColumn<int>("length");
        QTest::addColumn<int>("total");
        QTest::newRow("three digits") << 3 << 3575;
        QTest::newRow("four digits") << 4 << 26274;
    }

    void reachesTheOptimalTotal()
    {
        QFETCH(int, length);
        const Rules rules{.length = length, .guessLimit = 7};
        const std::vector<Code> secrets = listCandidates({rules, {}});
        QByteArray input;
        for (const Code& secret : secrets)
            input += QByteArray::fromStdString(secret.text()) + '\n';
        const QStringList lines = tests::runCli({"baseball", "solve"}, input).lines();
        QCOMPARE(lines.size(), std::ssize(secrets));

        int guesses = 0;
        for (qsizetype index = 0; index < lines.size(); ++index) {
            Scoresheet sheet{rules, {}};
            for (const QString& text : lines[index].split(' ')) {
                QCOMPARE(sheet.standing(), Standing::Guessing);
                const ParsedCode guess = parseCode(text.toStdString(), rules);
                QCOMPARE(guess.refusal, Refusal::None);
                sheet.clues.push_back({guess.code, score(secrets[index], guess.code)});
            }
            QCOMPARE(sheet.standing(), Standing::Solved);
            guesses += sheet.innings();
        }
        QTEST(guesses, "total");
    }

    void forgivesUntidyInput()
    {
        const QString clean = tests::runCli({"baseball", "solve", "0472"}).output;
        QVERIFY(clean.trimmed().endsWith(" 0472"));
        const QString untidy = QChar(0xFEFF) + QString("# note\r\n\r\n０４７２\r\n 0, 4 7,2");
        QCOMPARE(tests::runCli({"baseball", "solve"}, untidy.toUtf8()).output, clean + clean);
    }

    void namesEachBadCaseAndGoesOn()
    {
        const auto run = tests::runCli({"baseball", "solve"}, "447\n4x7\n-\n01234567890\n012\n");
        QCOMPARE(run.status, 2);
        QCOMPARE(run.lines(), (QStringList{"error", "error", "error", "error", "012"}));
        for (const char* cause : {"repeats a digit", "other than digits", "no digits", "than 10"})
            QVERIFY2(run.errors.contains(cause), cause);
    }

    void followsOtherRules()
    {
        const QStringList solve{"baseball", "solve", "--repeats", "--no-zero"};
        const auto run = tests::runCli(solve, "9\n99\n909\n");
        QVERIFY(run.lines()[0].endsWith(" 9"));
        QVERIFY(run.lines()[1].endsWith(" 99"));
        QVERIFY(!run.output.contains('0'));
        QVERIFY(run.errors.contains("--no-zero"));
    }
};

NORIPAN_TEST_SUITE(BaseballSolveTest)
#include "BaseballSolveTest.moc"
