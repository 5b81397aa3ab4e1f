#include "network/Peer.h"

#include "network/LocalAddresses.h"

#include <QNetworkProxy>
#include <QScopedValueRollback>

#include <algorithm>
#include <limits>

namespace network {
namespace {

/// The next few ports are easier to read out to a friend than one that the system picks.
constexpr int kNearbyPorts = 10;

} // namespace

Millis steadyNow()
{
    return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

Peer::Peer(Clock clock, QObject* parent)
    : QObject(parent), m_host(clock), m_guest(std::move(clock)), m_beacon([this] {
          return Announcement{port(), m_host.isBusy(), m_host.name()};
      })
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    attach(m_incoming, m_host);
    attach(m_outgoing, m_guest);
    connect(&m_server, &QTcpServer::newConnection, this, &Peer::acceptConnections);
    connect(&m_timer, &QTimer::timeout, this, &Peer::advance);
    connect(&m_outgoing, &TcpLinks::dialFailed, this, [this](ConnectionId id, Failure failure) {
        m_guest.dialFailed(id, failure);
        flush();
    });
}

void Peer::attach(TcpLinks& links, Session& session)
{
    connect(&links, &TcpLinks::opened, this, [this, &session](ConnectionId id) {
        session.opened(id);
        flush();
    });
    connect(&links, &TcpLinks::received, this,
            [this, &session](ConnectionId id, const QByteArray& bytes) {
                session.received(id, bytes);
                flush();
            });
    connect(&links, &TcpLinks::closed, this, [this, &session](ConnectionId id) {
        session.closed(id);
        flush();
    });
}

bool Peer::listen(const ListenOptions& options)
{
    const QHostAddress address =
        options.address.isNull() ? QHostAddress(QHostAddress::Any) : options.address;
    const int last =
        std::min<int>(options.port + kNearbyPorts, std::numeric_limits<quint16>::max());
    for (int next = options.port; next <= last && !m_server.isListening(); ++next)
        m_server.listen(address, static_cast<quint16>(next));
    if (!m_server.isListening() && !m_server.listen(address, 0))
        return false;
    m_beacon.start(options.address, options.discoveryPort); // Typing the address still works.
    return true;
}

void Peer::acceptConnections()
{
    while (m_server.hasPendingConnections())
        m_incoming.adopt(m_server.nextPendingConnection());
}

const Session& Peer::session() const
{
    return m_role == Role::Host ? static_cast<const Session&>(m_host) : m_guest;
}

QHostAddress Peer::askerAddress() const
{
    const std::optional<ConnectionId> asker = m_host.partner();
    return asker ? withoutIpv4Mapping(m_incoming.remoteAddress(*asker)) : QHostAddress();
}

void Peer::setName(const QString& name)
{
    m_host.setName(name);
    m_guest.setName(name);
    flush();
}

void Peer::setOptions(const TableOptions& options)
{
    m_host.setOptions(options);
    flush();
}

void Peer::setAdmission(Admission admission)
{
    m_admission = admission;
    flush();
}

void Peer::admit(bool accept)
{
    m_host.admit(accept);
    flush();
}

void Peer::join(const Endpoint& host)
{
    if (m_host.phase() == Phase::Seated || m_host.phase() == Phase::Dropped)
        return;
    if (isOwnAddress(host)) {
        emit happened({.kind = Event::Kind::Failed, .failure = Failure::OwnAddress});
        return;
    }
    m_guest.join(host);
    flush();
}

bool Peer::isOwnAddress(const Endpoint& endpoint) const
{
    const QHostAddress address = endpoint.host.compare(u"localhost", Qt::CaseInsensitive) == 0
                                     ? QHostAddress(QHostAddress::LocalHost)
                                     : QHostAddress(endpoint.host);
    const QHostAddress bound = m_server.serverAddress();
    const bool everywhere =
        bound.isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress);
    return endpoint.port == port() && (everywhere ? isThisMachine(address) : address == bound);
}

void Peer::restore(const SeatRecord& record)
{
    if (record.role == Role::Host)
        m_host.restore(record);
    else
        m_guest.restore(record);
    flush();
}

void Peer::act(const std::function<void(Session&)>& action)
{
    action(m_role == Role::Host ? static_cast<Session&>(m_host) : m_guest);
    flush();
}

void Peer::advance()
{
    m_host.advance();
    m_guest.advance();
    flush();
}

void Peer::flush()
{
    if (m_flushing)
        return; // A listener acted. The loop below picks its effects up, in order.
    {
        const QScopedValueRollback guard(m_flushing, true);
        bool didSomething = true;
        while (didSomething) {
            const bool isGuest = m_guest.phase() != Phase::Alone;
            m_host.setAdmission(isGuest ? Admission::Nobody : m_admission);
            if (isGuest || m_host.phase() != Phase::Alone)
                m_role = isGuest ? Role::Guest : Role::Host;
            didSomething = carryOut(m_host, m_incoming) || carryOut(m_guest, m_outgoing);
        }
    }
    schedule();
    emit changed();
}

bool Peer::carryOut(Session& session, TcpLinks& links)
{
    const Effects effects = session.takeEffects();
    for (const SeatRecord& record : effects.records)
        emit recordChanged(record);
    for (const WireAction& action : effects.wire)
        links.perform(action);
    for (const Event& event : effects.events)
        emit happened(event);
    return !effects.isEmpty();
}

void Peer::schedule()
{
    constexpr Millis kLongestSleep = std::chrono::hours(1);
    if (const auto deadline = earliest(m_host.nextDeadline(), m_guest.nextDeadline()))
        m_timer.start(std::clamp(*deadline - m_host.now(), Millis{}, kLongestSleep));
    else
        m_timer.stop();
}

} // namespace network
