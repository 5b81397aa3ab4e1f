#pragma once

#include "network/Effects.h"

#include <QHash>
#include <QHostAddress>
#include <QObject>

class QTcpSocket;

namespace network {

/// The sockets behind one session's connection ids. It carries out wire actions and reports what
/// arrives; what it buffers in either direction is bounded.
class TcpLinks : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~TcpLinks() override;

    /// Takes over a socket that a server accepted.
    void adopt(QTcpSocket* socket);
    /// Emits no signal before it returns.
    void perform(const WireAction& action);
    QHostAddress remoteAddress(ConnectionId id) const;

signals:
    void opened(network::ConnectionId id);
    void received(network::ConnectionId id, const QByteArray& bytes);
    void closed(network::ConnectionId id);
    void dialFailed(network::ConnectionId id, network::Failure failure);

private:
    void watch(ConnectionId id, QTcpSocket* socket);
    void dial(ConnectionId id, const Endpoint& target);
    void write(ConnectionId id, const QByteArray& bytes);
    void close(ConnectionId id);
    void read(ConnectionId id);

    QHash<ConnectionId, QTcpSocket*> m_sockets;
    ConnectionId m_lastAdopted = 0;
};

} // namespace network
