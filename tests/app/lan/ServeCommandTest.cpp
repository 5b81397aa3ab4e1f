#include "tests/network/Loopback.h"
#include "tests/support/Program.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QTemporaryDir>

using tests::lan::RawEnd;
using tests::lan::waitUntil;

class ServeCommandTest : public QObject {
    Q_OBJECT

    QProcess m_server;

    QString nextOutput()
    {
        waitUntil([this] { return m_server.canReadLine(); });
        return QString::fromUtf8(m_server.readLine()).trimmed();
    }

    quint16 serve(const QStringList& options)
    {
        m_server.start(tests::programPath("noripan-cli"),
                       QStringList{"omok", "serve", "--bind", "127.0.0.1", "--port", "0"} +
                           options);
        return nextOutput().remove("listening ").toUShort();
    }

private slots:
    void cleanup()
    {
        m_server.kill();
        m_server.waitForFinished();
    }

    void theComputerBeatsAGuestWhoIgnoresItAndPlaysAgain()
    {
        tests::lan::TestPeer guest;
        guest.join(serve({"--level", "2", "--seed", "1"}));
        QVERIFY(guest.awaitPhase(network::Phase::Seated));
        guest.act(&network::Session::requestStart);
        guest.await(network::Event::Kind::GameStarted);
        for (const char* move : {"a1", "o1", "a15", "o15", "a4", "o4", "a12", "o12"}) {
            QVERIFY(waitUntil(
                [&] { return guest.session().isMyTurn() || guest.session().canStart(); }));
            guest.play(move);
        }
        QCOMPARE(guest.match().guestResult(), network::Result::Lost);

        guest.act(&network::Session::requestStart);
        QVERIFY(waitUntil([&] { return guest.session().isMyTurn(); }));
        QCOMPARE(guest.session().mySide(), core::omok::Stone::Black);
    }

    void chatIsPrintedAndOptionsAreAnnounced()
    {
        RawEnd guest(serve({"--rule", "renju", "--size", "19", "--clock", "60+2", "--no-hints"}));
        QCOMPARE(guest.exchange("HELO 1 영희\nMESS 안녕\x1b[2J하세요").value(1),
                 "DATA size=19 rule=renju quick=0 hints=0 clock=60+2 score=0,0,0");
        QCOMPARE(nextOutput(), "영희\t안녕 [2J하세요");
    }

    void theComputerGrantsTakeBacksAndResumesAfterADrop()
    {
        const quint16 port = serve({"--level", "1", "--seed", "1"});
        auto guest = std::make_unique<RawEnd>(port);
        guest->say("HELO 1\nCOMD 시작요청");
        const QString token = guest->next().section(' ', 3, 3);
        const QString opening = guest->nextStarting("CURR").mid(5);
        guest->say("COMD 무승부요청 1");
        QCOMPARE(guest->next(), "COMD 거절 1");
        guest->say("CURR a1\nCOMD 무르기요청 2");
        QCOMPARE(guest->nextStarting("COMD"), "COMD 수락 2");

        guest = std::make_unique<RawEnd>(port);
        QCOMPARE(tests::lan::dataValue(guest->exchange("BACK 1 " + token).value(1), "moves"),
                 opening);
    }

    void withADataFolderAGameOutlivesTheServer()
    {
        const QTemporaryDir folder;
        const QStringList options{"--level", "1", "--data-dir", folder.path()};
        const quint16 port = serve(options);
        RawEnd before(port);
        before.say("HELO 1\nCOMD 시작요청");
        const QString token = before.next().section(' ', 3, 3);
        const QString opening = before.nextStarting("CURR").mid(5);
        cleanup();

        QCOMPARE(serve(options), port);
        const QString state = RawEnd(port).exchange("BACK 1 " + token).value(1);
        QCOMPARE(tests::lan::dataValue(state, "moves"), opening);
    }

    void badOptionsAreNamed()
    {
        for (const QStringList& bad : {QStringList{"--port", "65536"},
                                       {"--level", "9"},
                                       {"--clock", "soon"},
                                       {"--bind", "nowhere"}}) {
            const tests::ProgramRun run =
                tests::runCli(QStringList{"omok", "serve", "--bind", "127.0.0.1"} + bad);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains(bad.constFirst()), qPrintable(run.errors));
        }
    }
};

NORIPAN_TEST_SUITE(ServeCommandTest)
#include "ServeCommandTest.moc"
