#pragma once

#include "network/Discovery.h"
#include "network/GuestSession.h"
#include "network/HostSession.h"
#include "network/TcpLinks.h"

#include <QHostAddress>
#include <QObject>
#include <QTcpServer>
#include <QTimer>

#include <functional>

namespace network {

struct ListenOptions {
    QHostAddress address; ///< Null for every interface.
    quint16 port = kDefaultPort;
    quint16 discoveryPort = kDefaultPort;
};

Millis steadyNow();

/// One program on the network: listens as a host, answers discovery and can join another as a
/// guest. It drives both state machines with real sockets and one timer, which runs only while
/// something can time out.
class Peer : public QObject {
    Q_OBJECT

public:
    explicit Peer(Clock clock = steadyNow, QObject* parent = nullptr);

    /// Takes another port if the one asked for is in use. False if the address cannot be bound.
    bool listen(const ListenOptions& options);
    quint16 port() const { return m_server.serverPort(); }
    QString listenError() const { return m_server.errorString(); }

    /// The side that this program plays now, or played last.
    const Session& session() const;
    const HostSession& host() const { return m_host; }
    const GuestSession& guest() const { return m_guest; }
    /// Where the guest who is asking connects from.
    QHostAddress askerAddress() const;

    void setName(const QString& name);
    void setOptions(const TableOptions& options);
    void setAdmission(Admission admission);
    void admit(bool accept);
    /// Does nothing while this program is at a table.
    void join(const Endpoint& host);
    void restore(const SeatRecord& record);

    /// Runs a player's action on session(), then carries out its effects.
    void act(const std::function<void(Session&)>& action);
    /// Acts on what has come due. The timer calls this; so may a test that moves the clock.
    void advance();

signals:
    /// Store it before returning: the opponent is told afterwards.
    void recordChanged(const network::SeatRecord& record);
    void happened(const network::Event& event);
    /// Anything that session() shows may be different now.
    void changed();

private:
    void attach(TcpLinks& links, Session& session);
    void acceptConnections();
    bool isOwnAddress(const Endpoint& endpoint) const;
    void flush();
    bool carryOut(Session& session, TcpLinks& links);
    void schedule();

    HostSession m_host;
    GuestSession m_guest;
    Role m_role = Role::Host;
    Admission m_admission = Admission::Ask;
    bool m_flushing = false;

    QTcpServer m_server;
    TcpLinks m_incoming;
    TcpLinks m_outgoing;
    Beacon m_beacon;
    QTimer m_timer;
};

} // namespace network
