#include "network/Message.h"
#include "network/LineReader.h"
#include "network/PlainText.h"
#include "tests/support/Suite.h"

using namespace std::chrono_literals;
using network::LineReader;

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void everyLineOfTheProtocolReadsAndWritesBack_data()
    {
        QTest::addColumn<QString>("line");
        const QStringList lines =
            QString(
                "HELO 1|HELO 1 홍 길동|BACK 1 00ff|COMD 접속성공 1 00ff|COMD 접속성공 1 00ff a b"
                "|COMD 접속거부 busy|COMD 접속거부 declined|COMD 접속거부 version"
                "|COMD 접속거부 token|MESS 안녕  하세요|NAME|NAME 철수|COMD 시작요청|COMD 시작흑"
                "|COMD 시작백|CURR h8|CURR s19|CURR pass|TIME 300000 0|COMD 착수거부 turn"
                "|COMD 착수거부 occupied|COMD 착수거부 forbidden|COMD 착수거부 invalid"
                "|COMD 니가승리|COMD 니가패배|COMD 무승부|COMD 기권요청|COMD 기권승|COMD 기권패"
                "|COMD 무르기요청 1|COMD 무승부요청 0|COMD 수락 7|COMD 거절 4294967296|COMD 훈수"
                "|COMD 종료함다|PING|PONG"
                "|DATA size=15 rule=korean quick=0 hints=1 clock=0 score=0,0,0"
                "|DATA size=19 rule=renju quick=1 hints=0 clock=300+5 game=a you=black moves= "
                "result=playing score=2,1,0"
                "|DATA size=15 rule=korean quick=0 hints=1 clock=0 game=a you=white "
                "moves=h8,i9 result=void reason=abandoned score=0,0,1")
                .split('|');
        for (const QString& line : lines)
            QTest::newRow(line.toUtf8()) << line;
    }

    void everyLineOfTheProtocolReadsAndWritesBack()
    {
        QFETCH(const QString, line);
        QCOMPARE(network::formatMessage(network::parseMessage(line)), line.toUtf8() + '\n');
    }

    void unknownLinesAreIgnored()
    {
        for (const char* line :
             {"", "HI", "WHAT now", "MESSAGE x", "COMD", "COMD 새기능 1", "COMD 수락",
              "COMD 수락 -1", "TIME 1", "TIME 9223372036854775807 1"})
            QVERIFY2(std::holds_alternative<network::message::Unknown>(network::parseMessage(line)),
                     line);
    }

    void dataSkipsUnknownKeysAndRefusesBadValues()
    {
        const auto snapshot = network::Snapshot::parse("later=1 size=19 bare clock=60");
        QCOMPARE(snapshot.value().options.game.size, 19);
        QCOMPARE(snapshot.value().options.clock, (network::TimeControl{60, 0}));
        for (const char* payload :
             {"size=4", "size=99", "rule=go", "quick=2", "clock=-1", "score=1", "game=a",
              "game=a you=black moves=zz", "game=a you=none"})
            QVERIFY2(!network::Snapshot::parse(payload), payload);
    }

    void textCanNeverBecomeASecondLine()
    {
        QCOMPARE(network::formatMessage(network::message::Chat{"a\r\nCOMD 기권요청\u2028b"}),
                 QByteArray("MESS a  COMD 기권요청 b\n"));
        QCOMPARE(network::cleanName(QString(" a") + QChar(0x202E) + "b\t"), "ab");
    }

    void textIsCutByCharactersNotBytes()
    {
        const QString emoji = "😀";
        QCOMPARE(network::cleanChat(emoji.repeated(501)), emoji.repeated(500));
        QCOMPARE(network::cleanName(QString("가").repeated(25)), QString("가").repeated(24));
    }

    void linesSurviveASplitAtEveryByte()
    {
        const QByteArray bytes = "MESS 안녕 😀\r\nPING\n\nCURR h8\n";
        for (qsizetype cut = 0; cut <= bytes.size(); ++cut) {
            LineReader reader;
            std::vector<QString> lines = reader.read(bytes.first(cut), 0ms);
            for (const QString& line : reader.read(bytes.sliced(cut), 0ms))
                lines.push_back(line);
            QCOMPARE(lines, (std::vector<QString>{"MESS 안녕 😀", "PING", "", "CURR h8"}));
        }
    }

    void aLineMayHave4096BytesWithItsEnding()
    {
        LineReader reader;
        QCOMPARE(reader.read(QByteArray(4095, 'x') + '\n', 0ms).size(), 1U);
        QVERIFY(reader.read(QByteArray(4095, 'x'), 0ms).empty());
        QCOMPARE(reader.fault(), LineReader::Fault::None);
        QVERIFY(reader.read(QByteArray("x\nPING\n"), 0ms).empty());
        QCOMPARE(reader.fault(), LineReader::Fault::Overlong);
    }

    void invalidUtf8IsAFault()
    {
        for (const QByteArray bad : {"\xff", "\xea\xb0", "\xc0\xaf", "\xed\xa0\x80", "\xbe\xc8"}) {
            LineReader reader;
            QCOMPARE(reader.read(QByteArray("PING\nMESS " + bad + '\n'), 0ms).size(), 1U);
            QCOMPARE(reader.fault(), LineReader::Fault::InvalidUtf8);
        }
    }

    void theRateIsCountedOverAnySecond()
    {
        const QByteArray hundred = QByteArray("PING\n").repeated(100);
        LineReader reader;
        for (const auto time : {0ms, 900ms, 1000ms})
            QCOMPARE(reader.read(hundred, time).size(), 100U);
        QVERIFY(reader.read(hundred, 1899ms).empty());
        QCOMPARE(reader.fault(), LineReader::Fault::Flood);
    }
};

NORIPAN_TEST_SUITE(MessageTest)
#include "MessageTest.moc"
