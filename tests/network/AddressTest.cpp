#include "network/Endpoint.h"
#include "network/LocalAddresses.h"
#include "tests/network/Loopback.h"
#include "tests/support/Suite.h"

#include <QNetworkDatagram>

using network::AddressKind;
using tests::lan::TestPeer;
using tests::lan::waitUntil;

class AddressTest : public QObject {
    Q_OBJECT

private slots:
    void typedAddresses_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("read");
        QTest::newRow("IPv4") << "192.168.0.7"
                              << "192.168.0.7";
        QTest::newRow("spaces") << " 192.168. 0.7 : 5000\n"
                                << "192.168.0.7:5000";
        QTest::newRow("full width") << "１９２．１６８．０．７：５０００"
                                    << "192.168.0.7:5000";
        QTest::newRow("leading zeros") << "192.168.000.010"
                                       << "192.168.0.10";
        QTest::newRow("default port") << "my-pc.local:47015"
                                      << "my-pc.local";
        QTest::newRow("Korean name") << "철수-PC"
                                     << "철수-PC";
        QTest::newRow("IPv6") << "fd00::7"
                              << "fd00::7";
        QTest::newRow("IPv6 scope") << "[fe80::1%eth0]"
                                    << "fe80::1%eth0";
        QTest::newRow("IPv6 port") << "[::1]:5000"
                                   << "[::1]:5000";
        for (const char* bad : {"", ":5000", "192.168.0", "192.168.0.256", "pc:0", "pc:65536",
                                "pc:x", "pc:", "a/b", "[::1", "1:2:3", "<b>pc</b>"})
            QTest::addRow("bad '%s'", bad) << bad << QString();
    }

    void typedAddresses()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, read);
        const auto endpoint = network::Endpoint::parse(typed);
        QCOMPARE(endpoint ? endpoint->toText() : QString(), read);
    }

    void adaptersAreToldApartByName()
    {
        const auto kindOf = [](const char* name) {
            return network::classifyInterface(name, QNetworkInterface::Ethernet);
        };
        for (const char* name : {"eth0", "enp3s0", "wlp2s0", "en0", "br0", "Wi-Fi", "이더넷 2"})
            QVERIFY2(kindOf(name) == AddressKind::Lan, name);
        for (const char* name : {"tun0", "utun3", "wg0", "tailscale0", "Radmin VPN", "Hamachi"})
            QVERIFY2(kindOf(name) == AddressKind::Vpn, name);
        for (const char* name : {"docker0", "br-3fa2", "virbr0", "vEthernet (WSL)", "bridge100",
                                 "VirtualBox Host-Only Network", "VMware Network Adapter VMnet8"})
            QVERIFY2(kindOf(name) == AddressKind::Virtual, name);
    }

    void realLanAddressesComeFirst()
    {
        const auto local = [](const char* address, AddressKind kind) {
            return network::LocalAddress{QHostAddress(address), {}, {}, kind};
        };
        QList<network::LocalAddress> addresses{
            local("127.0.1.1", AddressKind::Loopback), local("172.17.0.1", AddressKind::Virtual),
            local("10.8.0.2", AddressKind::Vpn),       local("169.254.3.4", AddressKind::Lan),
            local("fd00::7", AddressKind::Lan),        local("192.168.0.7", AddressKind::Lan)};
        network::sortBestFirst(addresses);
        QStringList order;
        for (const network::LocalAddress& entry : std::as_const(addresses))
            order << entry.address.toString();
        QCOMPARE(order.join(' '), "192.168.0.7 fd00::7 169.254.3.4 10.8.0.2 172.17.0.1 127.0.1.1");
    }

    void aTakenPortIsReplaced()
    {
        const TestPeer first;
        network::ListenOptions options = tests::lan::loopbackOptions();
        options.port = first.peer.port();
        const TestPeer second(network::Admission::Ask, options);
        QVERIFY(second.peer.port() != 0);
        QVERIFY(second.peer.port() != first.peer.port());
    }

    void aHostAnswersFindAndNothingElse()
    {
        const network::ListenOptions options = tests::lan::loopbackOptions();
        TestPeer host(network::Admission::Anyone, options);
        host.peer.setName("홍 길동");
        QUdpSocket asker;
        QVERIFY(asker.bind(options.address, 0));
        for (const QByteArray question : {"HERE 1 1 free", "FIND 2", "\xff", "FIND 1\n"})
            asker.writeDatagram(question, options.address, options.discoveryPort);
        QVERIFY(waitUntil([&] { return asker.hasPendingDatagrams(); }));
        QCOMPARE(QString::fromUtf8(asker.receiveDatagram().data()),
                 QString("HERE 1 %1 free 홍 길동").arg(host.peer.port()));
        QVERIFY(!asker.hasPendingDatagrams());
    }

    void theFinderListsAHostOnceFollowsItAndForgetsIt()
    {
        const network::ListenOptions options = tests::lan::loopbackOptions();
        auto host = std::make_unique<TestPeer>(network::Admission::Anyone, options);
        network::Finder finder;
        network::Finder ownFinder;
        ownFinder.start(options.address, options.discoveryPort, host->peer.port());
        finder.start(options.address, options.discoveryPort, 0);
        QVERIFY(waitUntil([&] { return !finder.hosts().isEmpty(); }));
        QCOMPARE(finder.hosts().first().endpoint(),
                 (network::Endpoint{"127.0.0.1", host->peer.port()}));

        tests::lan::RawEnd guest(host->peer.port());
        guest.exchange("HELO 1");
        finder.askAgain();
        QVERIFY(waitUntil([&] { return finder.hosts().first().announcement.busy; }));
        QCOMPARE(finder.hosts().size(), 1);
        QVERIFY(ownFinder.hosts().isEmpty());

        host.reset();
        for (int round = 0; round < 4; ++round)
            finder.askAgain();
        QVERIFY(finder.hosts().isEmpty());
    }
};

NORIPAN_TEST_SUITE(AddressTest)
#include "AddressTest.moc"
