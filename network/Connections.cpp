#include "network/Connections.h"

#include <algorithm>
#include <utility>

namespace network {
namespace {

/// Beyond this the oldest silent connection makes room, so that a crowd cannot lock a guest out.
constexpr int kMaxConnections = 32;

} // namespace

std::optional<Millis> earliest(std::optional<Millis> a, std::optional<Millis> b)
{
    if (a && b)
        return std::min(*a, *b);
    return a ? a : b;
}

Connections::Connections(Clock clock) : m_clock(std::move(clock)) {}

void Connections::opened(ConnectionId id)
{
    if (connectionCount() >= kMaxConnections) {
        const auto oldest = m_links.begin();
        close((oldest->first == m_partner ? std::next(oldest) : oldest)->first);
    }
    m_links[id] = Link{{}, now(), now()};
    onOpened(id);
}

void Connections::received(ConnectionId id, QByteArrayView bytes)
{
    const auto link = m_links.find(id);
    if (link == m_links.end())
        return;
    link->second.lastHeard = now();
    const std::vector<QString> lines = link->second.reader.read(bytes, now());
    const bool brokeLimit = link->second.reader.fault() != LineReader::Fault::None;

    for (const QString& line : lines) {
        dispatch(id, parseMessage(line));
        if (!m_links.contains(id))
            return;
    }
    if (brokeLimit)
        lose(id, now());
}

void Connections::closed(ConnectionId id)
{
    if (m_links.contains(id))
        lose(id, now());
}

void Connections::dispatch(ConnectionId id, const Message& message)
{
    if (id != m_partner) {
        onStranger(id, message);
        return;
    }
    if (std::holds_alternative<message::Ping>(message))
        send(message::Pong{});
    if (std::holds_alternative<message::Pong>(message) && m_unansweredPings > 0)
        --m_unansweredPings;
    onPartner(message);
}

void Connections::advance()
{
    std::vector<std::pair<ConnectionId, Millis>> expired;
    for (const auto& [id, link] : m_links) {
        if (now() >=
            (id == m_partner ? link.lastHeard + kDropAfter : link.openedAt + kGreetingTimeout))
            expired.emplace_back(id, link.lastHeard);
    }
    for (const auto& [id, lastHeard] : expired)
        lose(id, lastHeard);

    if (m_partner && now() >= pingTime(m_links.at(*m_partner)))
        ping();
    onTime();
}

std::optional<Millis> Connections::nextDeadline() const
{
    std::optional<Millis> next = ownDeadline();
    for (const auto& [id, link] : m_links) {
        next =
            earliest(next, id == m_partner ? std::min(pingTime(link), link.lastHeard + kDropAfter)
                                           : link.openedAt + kGreetingTimeout);
    }
    return next;
}

Millis Connections::pingTime(const Link& link) const
{
    return std::max(link.lastHeard, m_lastPing) + kPingAfter;
}

Effects Connections::takeEffects()
{
    return std::exchange(m_effects, {});
}

void Connections::setPartner(ConnectionId id)
{
    hangUp();
    m_partner = id;
    m_unansweredPings = 0;
    m_lastPing = now();
}

void Connections::hangUp()
{
    if (m_partner)
        close(*m_partner);
}

void Connections::close(ConnectionId id)
{
    m_links.erase(id);
    if (id == m_partner)
        m_partner.reset();
    m_effects.wire.push_back({.kind = WireAction::Kind::Close, .connection = id});
}

void Connections::lose(ConnectionId id, Millis lastAlive)
{
    const bool wasPartner = id == m_partner;
    close(id);
    if (wasPartner)
        onPartnerLost(lastAlive);
}

void Connections::send(const Message& message)
{
    if (m_partner)
        sendTo(*m_partner, message);
}

void Connections::sendTo(ConnectionId id, const Message& message)
{
    std::vector<WireAction>& wire = m_effects.wire;
    if (wire.empty() || wire.back().kind != WireAction::Kind::Send || wire.back().connection != id)
        wire.push_back({.kind = WireAction::Kind::Send, .connection = id});
    wire.back().bytes += formatMessage(message);
}

void Connections::ping()
{
    m_lastPing = now();
    ++m_unansweredPings;
    send(message::Ping{});
}

} // namespace network
