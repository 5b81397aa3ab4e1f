#include "network/TcpLinks.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace network {
namespace {

constexpr qint64 kMaxUnreadBytes = qint64{16} * kMaxLineBytes;
/// On top of the system's own buffer. A peer this far behind is not reading.
constexpr qint64 kMaxUnsentBytes = qint64{64} * kMaxLineBytes;
constexpr Millis kLinger{2'000};

Failure failureOfDial(QAbstractSocket::SocketError error)
{
    switch (error) {
    case QAbstractSocket::ConnectionRefusedError: return Failure::Refused;
    case QAbstractSocket::HostNotFoundError: return Failure::UnknownName;
    case QAbstractSocket::SocketTimeoutError: return Failure::TimedOut;
    default: return Failure::Unreachable;
    }
}

} // namespace

TcpLinks::~TcpLinks()
{
    // A socket that is destroyed while connected still emits.
    for (QTcpSocket* socket : std::as_const(m_sockets))
        socket->disconnect(this);
}

void TcpLinks::adopt(QTcpSocket* socket)
{
    const ConnectionId id = ++m_lastAdopted;
    socket->setParent(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    watch(id, socket);
    emit opened(id);
}

void TcpLinks::perform(const WireAction& action)
{
    switch (action.kind) {
    case WireAction::Kind::Dial: dial(action.connection, action.target); break;
    case WireAction::Kind::Send: write(action.connection, action.bytes); break;
    case WireAction::Kind::Close: close(action.connection); break;
    }
}

QHostAddress TcpLinks::remoteAddress(ConnectionId id) const
{
    const QTcpSocket* socket = m_sockets.value(id);
    return socket ? socket->peerAddress() : QHostAddress();
}

void TcpLinks::watch(ConnectionId id, QTcpSocket* socket)
{
    m_sockets.insert(id, socket);
    socket->setReadBufferSize(kMaxUnreadBytes);
    connect(socket, &QTcpSocket::readyRead, this, [this, id] { read(id); });
    // Queued, because a failing write or dial reports from inside perform().
    const auto lost = [this, id] {
        read(id);
        emit closed(id);
    };
    connect(socket, &QTcpSocket::disconnected, this, lost, Qt::QueuedConnection);
}

void TcpLinks::dial(ConnectionId id, const Endpoint& target)
{
    auto* socket = new QTcpSocket(this);
    socket->setProxy(QNetworkProxy::NoProxy);
    watch(id, socket);
    const auto failed = [this, id](QAbstractSocket::SocketError error) {
        emit dialFailed(id, failureOfDial(error));
    };
    const auto connected = [this, id] {
        if (QTcpSocket* open = m_sockets.value(id)) {
            open->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            emit opened(id);
            read(id);
        }
    };
    connect(socket, &QTcpSocket::errorOccurred, this, failed, Qt::QueuedConnection);
    connect(socket, &QTcpSocket::connected, this, connected, Qt::QueuedConnection);
    socket->connectToHost(target.host, target.port);
}

void TcpLinks::read(ConnectionId id)
{
    QTcpSocket* socket = m_sockets.value(id);
    if (socket && socket->bytesAvailable() > 0)
        emit received(id, socket->readAll());
}

void TcpLinks::write(ConnectionId id, const QByteArray& bytes)
{
    QTcpSocket* socket = m_sockets.value(id);
    if (!socket || socket->state() != QAbstractSocket::ConnectedState)
        return;
    socket->write(bytes);
    socket->flush();
    if (socket->bytesToWrite() > kMaxUnsentBytes)
        socket->abort();
}

void TcpLinks::close(ConnectionId id)
{
    QTcpSocket* socket = m_sockets.take(id);
    if (!socket)
        return;
    socket->disconnect(this);
    if (socket->state() != QAbstractSocket::ConnectedState)
        socket->abort();
    socket->disconnectFromHost();
    if (socket->state() == QAbstractSocket::UnconnectedState)
        socket->deleteLater();
    else // The last lines get a moment to leave.
        QTimer::singleShot(kLinger, socket, &QObject::deleteLater);
}

} // namespace network
