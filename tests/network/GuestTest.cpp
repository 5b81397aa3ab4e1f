#include "tests/network/Loopback.h"
#include "tests/support/Suite.h"

#include <QTcpServer>

using namespace std::chrono_literals;
using network::Failure;
using network::OfferKind;
using network::Phase;
using network::Session;
using tests::lan::RawEnd;
using tests::lan::TestPeer;
using tests::lan::waitUntil;
using Kind = network::Event::Kind;

/// A real guest against a host that the test types for.
class GuestTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTcpServer> m_server;
    std::unique_ptr<TestPeer> m_guest;
    std::unique_ptr<RawEnd> m_host;

    static QString state(const QString& rest) { return "DATA game=g1 you=white " + rest; }

    QString greeting()
    {
        if (!waitUntil([this] { return m_server->hasPendingConnections(); }))
            return "<no call>";
        m_host = std::make_unique<RawEnd>(m_server->nextPendingConnection());
        return m_host->next();
    }

    /// Seats the guest as White and plays `moves`, confirming the guest's own.
    void play(const QString& moves)
    {
        greeting();
        m_host->exchange("COMD 접속성공 1 abc 주인\nDATA size=15\nCOMD 시작백\n" + state(""));
        for (const QString& move : moves.split(' ')) {
            m_guest->play(move);
            m_host->exchange("CURR " + move);
        }
    }

    QString dropAndAwaitCall()
    {
#ifdef Q_OS_WIN
        // Closing with unread lines sends a reset, and wine tells Qt nothing of that.
        m_host->exchange({});
#endif
        m_host.reset();
        m_guest->awaitPhase(Phase::Dropped);
        m_guest->skip(1s);
        return greeting();
    }

private slots:
    void init()
    {
        m_server = std::make_unique<QTcpServer>();
        QVERIFY(m_server->listen(QHostAddress::LocalHost));
        m_guest = std::make_unique<TestPeer>();
        m_guest->peer.setName("손님");
        m_guest->join(m_server->serverPort());
    }

    void eachRefusalHasItsOwnFailure_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<int>("failure");
        QTest::newRow("busy") << "COMD 접속거부 busy" << int(Failure::Busy);
        QTest::newRow("declined") << "COMD 접속거부 declined" << int(Failure::Declined);
        QTest::newRow("version") << "COMD 접속거부 version" << int(Failure::Version);
        QTest::newRow("newer host") << "COMD 접속성공 2 abc" << int(Failure::Version);
        QTest::newRow("overlong") << QString(5000, 'x') << int(Failure::NoGreeting);
    }

    void eachRefusalHasItsOwnFailure()
    {
        QFETCH(const QString, reply);
        QFETCH(const int, failure);
        QCOMPARE(greeting(), "HELO 1 손님");
        m_host->say(reply);
        QCOMPARE(int(m_guest->await(Kind::Failed).failure), failure);
        QVERIFY(m_host->waitForClose());
        QVERIFY(!m_guest->peer.host().isBusy());
    }

    void aClosedPortIsRefused()
    {
        const quint16 port = m_server->serverPort();
        TestPeer guest;
        m_server->close();
        guest.join(port);
        QCOMPARE(guest.await(Kind::Failed).failure, Failure::Refused);
    }

    void aDialThatHearsNothingTimesOut()
    {
        m_guest->skip(8s); // The event loop has not run, so the guest has heard nothing.
        QCOMPARE(m_guest->await(Kind::Failed).failure, Failure::TimedOut);
    }

    void aServerOfAnotherKindIsGivenUp()
    {
        greeting();
        m_host->exchange("SSH-2.0-Example");
        m_guest->skip(15s);
        QCOMPARE(m_guest->await(Kind::Failed).failure, Failure::NoGreeting);
    }

    void joiningOneselfIsExplained()
    {
        TestPeer alone;
        alone.join(alone.peer.port());
        QCOMPARE(alone.await(Kind::Failed).failure, Failure::OwnAddress);
    }

    void aGuestIsBusyToThirdPlayers()
    {
        play("h8");
        QCOMPARE(RawEnd(m_guest->peer.port()).exchange("HELO 1").value(0), "COMD 접속거부 busy");
    }

    void aLieLeavesTheBoardAndVoidsTheGame_data()
    {
        const QString moves = "moves=f8,a1,g8,a3,h6,a5,h7,a7";
        QTest::addColumn<QString>("lie");
        QTest::newRow("on a stone") << "CURR a1";
        QTest::newRow("off the board") << "CURR p1";
        QTest::newRow("not a point") << "CURR ?";
        QTest::newRow("forbidden") << "CURR h8";
        QTest::newRow("needless pass") << "CURR pass";
        QTest::newRow("moves for the guest") << state(moves + ",o1,o2");
        QTest::newRow("rewrites a move") << state(QString(moves).replace("a3", "b3"));
        QTest::newRow("takes back unasked") << state("moves=f8,a1");
        QTest::newRow("five that is not") << state(moves + " result=lost reason=five");
        QTest::newRow("no reason") << state(moves + " result=lost");
        QTest::newRow("resigns for the guest") << state(moves + " result=lost reason=resigned");
        QTest::newRow("draw unasked") << state(moves + " result=drawn reason=agreed");
        QTest::newRow("time without a clock") << state(moves + " result=won reason=time");
        QTest::newRow("abandons while here") << state(moves + " result=void reason=abandoned");
        QTest::newRow("swaps colours") << state(moves + " you=black");
        QTest::newRow("changes the rule") << state(moves + " rule=freestyle");
        QTest::newRow("starts afresh") << "DATA game=g2 you=white";
        QTest::newRow("forgets the game") << "DATA size=15";
        QTest::newRow("unreadable") << "DATA size=1000";
    }

    void aLieLeavesTheBoardAndVoidsTheGame()
    {
        QFETCH(const QString, lie);
        const QString moves = "f8 a1 g8 a3 h6 a5 h7 a7";
        play(moves);
        m_host->say(lie);
        QCOMPARE(m_guest->await(Kind::Failed).failure, Failure::BrokeRules);
        QCOMPARE(m_guest->moves(), moves);
        QCOMPARE(m_guest->records.back().match.guestResult(), network::Result::Void);
        QVERIFY(m_host->waitForClose());
    }

    void theHostCannotMoveTheGuestsStoneElsewhere()
    {
        play("h8");
        m_guest->play("i9");
        QCOMPARE(m_host->exchange("CURR a1"), (QStringList{"CURR i9", "<closed>"}));
        QCOMPARE(m_guest->moves(), "h8");
    }

    void aBareVerdictDecidesNothing()
    {
        play("h8");
        m_host->exchange("COMD 니가패배\nCOMD 기권패\nCOMD 무승부\nCOMD 시작흑");
        QVERIFY(m_guest->session().isMyTurn());
    }

    void aDeclinedOfferCannotBeCarriedOutLater()
    {
        play("h8");
        m_guest->offer(OfferKind::Draw);
        m_host->say("COMD 거절 1\n" + state("moves=h8 result=drawn reason=agreed"));
        QCOMPARE(m_guest->await(Kind::Failed).failure, Failure::BrokeRules);
    }

    void anOfferThatCrossedAMoveMayStillBeAccepted()
    {
        play("h8 i9");
        m_guest->offer(OfferKind::TakeBack);
        m_host->exchange("CURR j10\nCOMD 수락 1\n" + state("moves=h8"));
        QCOMPARE(m_guest->moves(), "h8");
        QVERIFY(m_guest->session().isMyTurn());
    }

    void theGuestsOfferYieldsToTheHosts()
    {
        play("h8 i9");
        m_guest->offer(OfferKind::Draw);
        m_host->exchange("COMD 무르기요청 1");
        QCOMPARE(m_guest->session().openOffer(), (network::Offer{OfferKind::TakeBack, false, 1}));
    }

    void aRefusedMoveGivesTheTurnBack()
    {
        play("h8");
        m_guest->play("i9");
        QVERIFY(!m_guest->session().isMyTurn());
        m_host->exchange("COMD 착수거부 invalid\n" + state("moves=h8"));
        QVERIFY(m_guest->session().isMyTurn());
    }

    void afterADropTheGuestCallsBackAndCatchesUp()
    {
        play("h8");
        m_guest->play("i9");
        QCOMPARE(dropAndAwaitCall(), "BACK 1 abc");
        m_guest->peer.act([](Session& guest) { guest.chat("들리세요?"); });
        QCOMPARE(m_host->exchange(state("moves=h8,i9,j10")),
                 (QStringList{"NAME 손님", "MESS 들리세요?"}));
        QCOMPARE(m_guest->moves(), "h8 i9 j10");
        QVERIFY(m_guest->session().isMyTurn());
    }

    void aDropIsNoChanceToRewriteTheGame()
    {
        play("h8 i9 j10");
        dropAndAwaitCall();
        m_host->say(state("moves=h8,i9,a1"));
        QCOMPARE(m_guest->await(Kind::Failed).failure, Failure::BrokeRules);
        QCOMPARE(m_guest->moves(), "h8 i9 j10");
    }

    void aMoveOrResignationLostInADropIsSentAgain()
    {
        play("h8");
        m_guest->play("i9");
        m_guest->act(&Session::resign);
        dropAndAwaitCall();
        QCOMPARE(m_host->exchange(state("moves=h8")),
                 (QStringList{"NAME 손님", "CURR i9", "COMD 기권요청"}));
    }

    void aForgottenTokenKeepsTheGameUntilThePlayerGivesUp()
    {
        play("h8");
        dropAndAwaitCall();
        m_host->say("COMD 접속거부 token");
        QCOMPARE(m_guest->await(Kind::Failed).failure, Failure::SeatGone);
        QVERIFY(m_guest->session().table().isPlaying());
        m_guest->act(&Session::abandon);
        QCOMPARE(m_guest->records.back().match.guestResult(), network::Result::Void);
        QCOMPARE(m_guest->session().nextDeadline(), std::nullopt);
    }

    void aHostThatLeavesHasResigned()
    {
        play("h8");
        m_host->say("COMD 종료함다");
        QVERIFY(m_guest->awaitPhase(Phase::Alone));
        QCOMPARE(m_guest->records.back().match.guestResult(), network::Result::Won);
    }
};

NORIPAN_TEST_SUITE(GuestTest)
#include "GuestTest.moc"
