#pragma once

#include "network/Endpoint.h"

#include <QHostAddress>
#include <QList>
#include <QObject>
#include <QString>
#include <QTimer>
#include <QUdpSocket>

#include <functional>

namespace network {

/// What a host says about itself in a `HERE` datagram.
struct Announcement {
    quint16 port = 0;
    bool busy = false;
    QString name;

    bool operator==(const Announcement&) const = default;
};

/// The host's half of discovery: answers `FIND` with `HERE`.
class Beacon : public QObject {
    Q_OBJECT

public:
    /// `describe` is asked afresh for every answer.
    explicit Beacon(std::function<Announcement()> describe, QObject* parent = nullptr);

    /// Listens on `port`, which several programs on one machine can share; a non-null `only`
    /// confines it to that address and its subnet's broadcasts. False if the port cannot be had.
    bool start(const QHostAddress& only, quint16 port);

private:
    bool listen(QUdpSocket& socket, const QHostAddress& address, quint16 port);
    void answer(QUdpSocket& socket);

    std::function<Announcement()> m_describe;
    QUdpSocket m_socket;
    QUdpSocket m_broadcasts; ///< A socket bound to one address hears no broadcast on Unix.
};

struct FoundHost {
    QHostAddress address;
    Announcement announcement;
    int silentRounds = 0;

    Endpoint endpoint() const { return {address.toString(), announcement.port}; }
};

/// The guest's half: while running, asks on every interface and keeps the list of hosts.
class Finder : public QObject {
    Q_OBJECT

public:
    explicit Finder(QObject* parent = nullptr);

    /// Asks at UDP `port`, only on the subnet of `only` unless that is null. A host on this machine
    /// that announces `ownPort` is this program, and is left out.
    void start(const QHostAddress& only, quint16 port, quint16 ownPort);
    void stop();

    /// Asks once more, and forgets the hosts that have let several rounds go unanswered.
    void askAgain();

    const QList<FoundHost>& hosts() const { return m_hosts; }

signals:
    void hostsChanged();
    /// A round has begun: a good moment to look at this machine's own addresses again.
    void asked();

private:
    void readAnswers();
    void note(const FoundHost& host);

    QUdpSocket m_socket;
    QTimer m_timer;
    QHostAddress m_only;
    quint16 m_port = kDefaultPort;
    quint16 m_ownPort = 0;
    QList<FoundHost> m_hosts;
};

} // namespace network
