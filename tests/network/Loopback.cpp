#include "tests/network/Loopback.h"

#include "tests/core/omok/Positions.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QTimer>
#include <QUdpSocket>

#include <algorithm>

namespace tests::lan {

bool waitUntil(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(std::chrono::seconds(10));
    QTimer wakeUp;
    wakeUp.start(20);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

quint16 freeUdpPort()
{
    QUdpSocket probe;
    probe.bind(QHostAddress(QHostAddress::LocalHost), 0);
    return probe.localPort();
}

network::ListenOptions loopbackOptions()
{
    return {QHostAddress(QHostAddress::LocalHost), 0, freeUdpPort()};
}

RawEnd::RawEnd(quint16 port) : m_socket(std::make_unique<QTcpSocket>())
{
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->connectToHost(QHostAddress(QHostAddress::LocalHost), port);
    m_socket->waitForConnected();
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

RawEnd::RawEnd(QTcpSocket* socket) : m_socket(socket)
{
    socket->setParent(nullptr);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

void RawEnd::write(const QByteArray& bytes)
{
    m_socket->write(bytes);
    m_socket->flush();
}

QString RawEnd::next()
{
    const auto isClosed = [this] { return m_socket->state() == QTcpSocket::UnconnectedState; };
    // Under wine, only asking the socket reveals a reset.
    waitUntil(
        [&] { return m_socket->canReadLine() || (!m_socket->waitForReadyRead(0) && isClosed()); });
    if (m_socket->canReadLine())
        return QString::fromUtf8(m_socket->readLine().chopped(1));
    return isClosed() ? "<closed>" : "<silence>";
}

QString RawEnd::nextStarting(const QString& prefix)
{
    QString line = next();
    while (!line.startsWith(prefix) && !line.startsWith('<'))
        line = next();
    return line;
}

QStringList RawEnd::exchange(const QString& lines)
{
    say(lines.isEmpty() ? "PING" : lines + "\nPING");
    QStringList replies;
    for (QString line = next(); line != "PONG"; line = next()) {
        replies << line;
        if (line.startsWith('<'))
            break;
    }
    return replies;
}

bool RawEnd::waitForClose()
{
    return nextStarting("<") == "<closed>";
}

TestPeer::TestPeer(network::Admission admission, const network::ListenOptions& options)
    : peer([this] { return now; })
{
    QObject::connect(&peer, &network::Peer::happened, &peer,
                     [this](const network::Event& event) { events.push_back(event); });
    QObject::connect(&peer, &network::Peer::recordChanged, &peer,
                     [this](const network::SeatRecord& record) { records.push_back(record); });
    peer.setAdmission(admission);
    peer.listen(options);
}

void TestPeer::skip(network::Millis duration)
{
    const network::Millis end = now + duration;
    while (now < end) {
        const auto due = network::earliest(peer.host().nextDeadline(), peer.guest().nextDeadline());
        now = std::clamp(due.value_or(end), now + network::Millis(1), end);
        peer.advance();
    }
}

void TestPeer::join(quint16 port)
{
    peer.join({"127.0.0.1", port});
}

void TestPeer::play(const QString& move)
{
    peer.act([&](network::Session& side) { side.play(omok::point(move)); });
}

void TestPeer::act(void (network::Session::*action)())
{
    peer.act(action);
}

void TestPeer::offer(network::OfferKind kind)
{
    peer.act([kind](network::Session& side) { side.offer(kind); });
}

void TestPeer::answer(bool accept)
{
    peer.act([accept](network::Session& side) { side.answerOffer(accept); });
}

QString TestPeer::moves() const
{
    const bool hasMoves = session().table().match && match().game.moveCount() > 0;
    return hasMoves ? omok::names(match().game.moves()) : QString();
}

int TestPeer::count(network::Event::Kind kind) const
{
    return static_cast<int>(std::count_if(
        events.begin(), events.end(), [kind](const auto& event) { return event.kind == kind; }));
}

network::Event TestPeer::await(network::Event::Kind kind) const
{
    if (!waitUntil([&] { return count(kind) > 0; }))
        throw std::runtime_error("the event never came");
    return *std::find_if(events.rbegin(), events.rend(),
                         [kind](const auto& event) { return event.kind == kind; });
}

bool TestPeer::awaitPhase(network::Phase phase) const
{
    return waitUntil([&] { return session().phase() == phase; });
}

QString dataValue(const QString& line, const QString& key)
{
    return line.section(' ' + key + '=', 1).section(' ', 0, 0);
}

} // namespace tests::lan
