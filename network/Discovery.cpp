#include "network/Discovery.h"

#include "network/LocalAddresses.h"
#include "network/PlainText.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace network {
namespace {

constexpr Millis kAskEvery{1'500};
constexpr int kRoundsUntilForgotten = 3;
constexpr int kMaxHosts = 64;
constexpr int kMaxDatagramBytes = 512;

QStringList datagramWords(const QNetworkDatagram& datagram)
{
    return QString::fromUtf8(datagram.data()).trimmed().split(u' ');
}

bool isQuestion(const QStringList& words)
{
    return words.value(0) == u"FIND" && words.value(1).toInt() == kProtocolVersion;
}

QByteArray formatAnnouncement(const Announcement& host)
{
    const QStringList words{QStringLiteral("HERE"), QString::number(kProtocolVersion),
                            QString::number(host.port),
                            host.busy ? QStringLiteral("busy") : QStringLiteral("free"), host.name};
    return words.join(u' ').trimmed().toUtf8();
}

std::optional<Announcement> parseAnnouncement(const QStringList& words)
{
    const quint16 port = words.value(2).toUShort();
    const QString seat = words.value(3);
    if (words.value(0) != u"HERE" || words.value(1).toInt() != kProtocolVersion || port == 0 ||
        (seat != u"free" && seat != u"busy"))
        return std::nullopt;
    return Announcement{port, seat == u"busy", cleanName(words.mid(4).join(u' '))};
}

QHostAddress listeningAddress(const QHostAddress& only)
{
    return only.isNull() ? QHostAddress(QHostAddress::AnyIPv4) : only;
}

/// One program answers once for each interface that it shares with this machine.
bool isSameHost(const FoundHost& a, const FoundHost& b)
{
    return a.announcement.port == b.announcement.port &&
           (a.address == b.address || (isThisMachine(a.address) && isThisMachine(b.address)));
}

} // namespace

Beacon::Beacon(std::function<Announcement()> describe, QObject* parent)
    : QObject(parent), m_describe(std::move(describe))
{
    for (QUdpSocket* socket : {&m_socket, &m_broadcasts}) {
        socket->setProxy(QNetworkProxy::NoProxy);
        connect(socket, &QUdpSocket::readyRead, this, [this, socket] { answer(*socket); });
    }
}

bool Beacon::start(const QHostAddress& only, quint16 port)
{
    if (!only.isNull()) {
        const QHostAddress broadcast = localAddresses(only).value(0).broadcast;
        if (!broadcast.isNull())
            listen(m_broadcasts, broadcast, port); // Windows refuses this, and does not need it.
    }
    return listen(m_socket, listeningAddress(only), port);
}

bool Beacon::listen(QUdpSocket& socket, const QHostAddress& address, quint16 port)
{
    socket.close();
    return socket.bind(address, port, QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
}

void Beacon::answer(QUdpSocket& socket)
{
    while (socket.hasPendingDatagrams()) {
        const QNetworkDatagram datagram = socket.receiveDatagram(kMaxDatagramBytes);
        if (isQuestion(datagramWords(datagram))) {
            m_socket.writeDatagram(formatAnnouncement(m_describe()), datagram.senderAddress(),
                                   static_cast<quint16>(datagram.senderPort()));
        }
    }
}

Finder::Finder(QObject* parent) : QObject(parent)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_timer.setInterval(kAskEvery);
    connect(&m_timer, &QTimer::timeout, this, &Finder::askAgain);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Finder::readAnswers);
}

void Finder::start(const QHostAddress& only, quint16 port, quint16 ownPort)
{
    stop();
    m_only = only;
    m_port = port;
    m_ownPort = ownPort;
    if (!m_socket.bind(listeningAddress(only), 0))
        return;
    m_timer.start();
    askAgain();
}

void Finder::stop()
{
    m_timer.stop();
    m_socket.close();
    if (!m_hosts.isEmpty()) {
        m_hosts.clear();
        emit hostsChanged();
    }
}

void Finder::askAgain()
{
    // Interfaces are listed every round, so Wi-Fi that comes up later is searched too.
    // 255.255.255.255 would leave by one interface only, and by none without a default route.
    const QByteArray question = "FIND " + QByteArray::number(kProtocolVersion);
    const QList<LocalAddress> locals = localAddresses(m_only);
    for (const LocalAddress& local : locals) {
        if (!local.broadcast.isNull())
            m_socket.writeDatagram(question, local.broadcast, m_port);
        if (local.kind == AddressKind::Loopback) // Only Linux broadcasts on loopback.
            m_socket.writeDatagram(question, local.address, m_port);
    }

    for (FoundHost& host : m_hosts)
        ++host.silentRounds;
    const auto gone = [](const FoundHost& host) {
        return host.silentRounds > kRoundsUntilForgotten;
    };
    if (m_hosts.removeIf(gone) > 0)
        emit hostsChanged();
    emit asked();
}

void Finder::readAnswers()
{
    while (m_socket.hasPendingDatagrams()) {
        const QNetworkDatagram datagram = m_socket.receiveDatagram(kMaxDatagramBytes);
        const QHostAddress sender = withoutIpv4Mapping(datagram.senderAddress());
        const std::optional<Announcement> answer = parseAnnouncement(datagramWords(datagram));
        if (answer && !(answer->port == m_ownPort && isThisMachine(sender)))
            note({sender, *answer});
    }
}

void Finder::note(const FoundHost& host)
{
    const auto known = std::find_if(m_hosts.begin(), m_hosts.end(), [&](const FoundHost& other) {
        return isSameHost(host, other);
    });
    if (known != m_hosts.end()) {
        known->silentRounds = 0;
        if (known->announcement == host.announcement)
            return;
        known->announcement = host.announcement;
    } else if (m_hosts.size() < kMaxHosts) {
        m_hosts.append(host);
    }
    emit hostsChanged();
}

} // namespace network
