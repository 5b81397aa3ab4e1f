#include "tests/support/Suite.h"
#include "tests/ui/omok/lan/LanApp.h"
#include "ui/omok/lan/LanWording.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QTcpServer>

using network::Phase;
using tests::lan::LanApp;
using tests::lan::RawEnd;
using tests::lan::TestPeer;
using tests::lan::waitUntil;

class LanLobbyTest : public QObject {
    Q_OBJECT

    static void typeAddress(LanApp& app, const QString& address)
    {
        QLineEdit* field = app.find<QComboBox>("address")->lineEdit();
        field->clear();
        LanApp::type(field, address);
        app.press(Qt::Key_Return);
    }

private slots:
    void nothingListensUntilLanPlayIsOpened()
    {
        LanApp app({.game = "omok"});
        QVERIFY(!app.window().findChild<ui::omok::LanMode*>());
        QVERIFY(app.click("mode/lan"));
        QVERIFY(app.peer().port() != 0);
    }

    void myAddressShowsAReplacedPortAndCanBeCopied()
    {
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        LanApp app({.game = "omok", .launch = {.host = true}, .port = squatter.serverPort()});
        QVERIFY(app.peer().port() != squatter.serverPort());
        const QString address = QString("127.0.0.1:%1").arg(app.peer().port());
        QCOMPARE(app.find<QLabel>("myAddress")->text().remove(QChar(0x200B)), address);
        QVERIFY(app.click("copyAddress"));
        QCOMPARE(QGuiApplication::clipboard()->text(), address);
    }

    void joinsByHostName()
    {
        LanApp host;
        LanApp guest;
        typeAddress(guest, QString(" LocalHost:%1 ").arg(host.peer().port()));
        QVERIFY(host.clickWhenReady("yes"));
        QVERIFY(waitUntil([&] { return guest.peer().session().phase() == Phase::Seated; }));
    }

    void theHostSeesWhoAsksAndDecides()
    {
        LanApp app;
        RawEnd first(app.peer().port());
        first.say("HELO 1 <b>영희</b>");
        QVERIFY(app.comesToShow("<b>영희</b> would like to play"));
        QVERIFY(app.click("no"));
        QCOMPARE(first.next(), "COMD 접속거부 declined");

        LanApp::type(app.find("nickname"), "철수");
        RawEnd second(app.peer().port());
        second.say("HELO 1");
        QVERIFY(app.comesToShow("Guest would like to play"));
        QVERIFY(app.click("yes"));
        QVERIFY(second.next().endsWith(" 철수"));
        QVERIFY(app.find("chatInput"));
    }

    void theNicknameIncludesTheSyllableBeingComposed()
    {
        LanApp app;
        LanApp::type(app.find("nickname"), "철");
        QInputMethodEvent composing("수", {});
        QCoreApplication::sendEvent(app.find("nickname"), &composing);
        QVERIFY(waitUntil([&] { return app.peer().session().name() == "철수"; }));
    }

    void aHostThatSeatsAndLiesInOneBreathIsLeft()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        LanApp app(LanApp::joining(server.serverPort()));
        QVERIFY(waitUntil([&] { return server.hasPendingConnections(); }));
        RawEnd host(server.nextPendingConnection());
        host.next();
        host.say("COMD 접속성공 1 abc\nDATA game=a you=white\nCURR h8\nCURR h8");
        QVERIFY(app.comesToShow("The host broke the rules"));
        QCOMPARE(app.moves(), "h8");
    }

    void aTypedAddressIsJoinedAndRemembered()
    {
        TestPeer host(network::Admission::Ask);
        LanApp app;
        typeAddress(app, "127.0.0");
        QVERIFY(app.comesToShow("That is not an address"));
        typeAddress(app, QString(" 127.0.0.1 : %1 ").arg(host.peer.port()));
        QVERIFY(app.comesToShow("Waiting for the host to accept"));
        QVERIFY(host.awaitPhase(Phase::Asking));
        host.peer.admit(true);
        QVERIFY(app.clickWhenReady("leave"));
        QVERIFY(host.awaitPhase(Phase::Alone));

        app.restart({.game = "omok", .launch = {.host = true}});
        QCOMPARE(app.find<QComboBox>("address")->itemText(0),
                 QString("127.0.0.1:%1").arg(host.peer.port()));
    }

    void askingCanBeCancelled()
    {
        const TestPeer host(network::Admission::Ask);
        LanApp app(LanApp::joining(host.peer.port()));
        QVERIFY(host.awaitPhase(Phase::Asking));
        app.press(Qt::Key_Escape);
        QVERIFY(host.awaitPhase(Phase::Alone));
        QVERIFY(!app.find("prompt"));
    }

    void aDiscoveredHostIsJoinedByAClick()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux broadcasts on loopback, which two programs on one port need.");
#endif
        TestPeer host(network::Admission::Anyone, {QHostAddress(QHostAddress::LocalHost), 0});
        host.peer.setName("찾는 사람");
        LanApp app;
        auto* list = app.window().findChild<QListWidget*>("hosts");
        const auto rows = [&] {
            return list->findItems(QString(":%1 ").arg(host.peer.port()), Qt::MatchContains);
        };
        QVERIFY(waitUntil([&] { return !rows().isEmpty(); }));
        QVERIFY(rows().constFirst()->text().startsWith("찾는 사람"));
        list->scrollToItem(rows().constFirst());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(rows().constFirst()).center());
        QVERIFY(app.comesToShow("Ready"));
        QVERIFY(app.board().hasFocus());
    }

    void aRefusedConnectionSaysWhatToTry()
    {
        const quint16 closedPort = TestPeer().peer.port();
        LanApp app(LanApp::joining(closedPort));
        QVERIFY(app.comesToShow("Connection refused"));
        QVERIFY(app.visibleText().contains("firewall"));
    }

    void everyFailureHasWordsOfItsOwn()
    {
        using network::Failure;
        using ui::omok::LanWording;
        QStringList texts{QString()};
        for (int value = int(Failure::Refused); value <= int(Failure::LinkLost); ++value) {
            texts << LanWording::failureTitle(Failure(value))
                  << LanWording::failureAdvice(Failure(value), {"pc"});
        }
        QCOMPARE(texts.removeDuplicates(), 0);
        QVERIFY(LanWording::failureAdvice(Failure::TimedOut, {"pc"}).contains("firewall"));
    }
};

NORIPAN_TEST_SUITE(LanLobbyTest)
#include "LanLobbyTest.moc"
