#pragma once

#include "network/Peer.h"

#include <QStringList>
#include <QTcpSocket>

#include <functional>
#include <memory>
#include <vector>

// Real peers and hand-driven sockets, all on 127.0.0.1.

namespace tests::lan {

/// Runs the event loop until `condition` holds. False after ten seconds.
bool waitUntil(const std::function<bool()>& condition);

/// Listens on loopback only, on ports that no other program is using.
network::ListenOptions loopbackOptions();
quint16 freeUdpPort();

/// The far end of a connection, speaking whatever the test gives it.
class RawEnd {
public:
    explicit RawEnd(quint16 port);
    /// Takes over a socket that a test's server accepted.
    explicit RawEnd(QTcpSocket* socket);

    void write(const QByteArray& bytes);
    void say(const QString& line) { write(line.toUtf8() + '\n'); }
    /// The next line, or "<closed>", or "<silence>".
    QString next();
    /// Skips to the first line that starts with `prefix`.
    QString nextStarting(const QString& prefix);
    /// Says `lines`, and returns all that comes back before the answer to a following PING.
    QStringList exchange(const QString& lines = {});
    bool waitForClose();
    QTcpSocket& socket() { return *m_socket; }

private:
    std::unique_ptr<QTcpSocket> m_socket;
};

/// A listening peer whose clock moves only when told, with a record of what it reported.
class TestPeer {
public:
    explicit TestPeer(network::Admission admission = network::Admission::Anyone,
                      const network::ListenOptions& options = loopbackOptions());

    /// Moves the clock on, stopping at each deadline on the way.
    void skip(network::Millis duration);
    void join(quint16 port);
    void play(const QString& move);
    void act(void (network::Session::*action)());
    void offer(network::OfferKind kind);
    void answer(bool accept);

    const network::Session& session() const { return peer.session(); }
    const network::Match& match() const { return session().table().match.value(); }
    QString moves() const;
    int count(network::Event::Kind kind) const;
    /// The latest event of this kind, after waiting for there to be one.
    network::Event await(network::Event::Kind kind) const;
    bool awaitPhase(network::Phase phase) const;

    network::Millis now{};
    network::Peer peer;
    std::vector<network::Event> events;
    std::vector<network::SeatRecord> records;
};

/// The value of one key in a DATA line.
QString dataValue(const QString& line, const QString& key);

} // namespace tests::lan
