#pragma once

#include "network/Effects.h"
#include "network/LineReader.h"
#include "network/Message.h"

#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace network {

using Clock = std::function<Millis()>;

/// The earlier of two times, either of which may be unset.
std::optional<Millis> earliest(std::optional<Millis> a, std::optional<Millis> b);

/// The lower half of a state machine: turns bytes into messages, keeps the one partner connection
/// alive with pings, and closes any connection that breaks a limit. It owns no socket; whoever
/// does reports here, and carries out `takeEffects()` after every call.
class Connections {
public:
    Connections(const Connections&) = delete;
    Connections& operator=(const Connections&) = delete;
    virtual ~Connections() = default;

    void opened(ConnectionId id);
    void received(ConnectionId id, QByteArrayView bytes);
    void closed(ConnectionId id);

    /// Acts on whatever has come due. Call it at `nextDeadline()` at the latest.
    void advance();
    std::optional<Millis> nextDeadline() const;

    Effects takeEffects();
    Millis now() const { return m_clock(); }
    int connectionCount() const { return static_cast<int>(m_links.size()); }
    /// The connection of the other player, or of the guest who is asking.
    std::optional<ConnectionId> partner() const { return m_partner; }

protected:
    explicit Connections(Clock clock);

    virtual void onOpened(ConnectionId /*id*/) {}
    /// From a connection that is not the partner. It is closed unless it becomes one within 5 s.
    virtual void onStranger(ConnectionId /*id*/, const Message& /*message*/) {}
    virtual void onPartner(const Message& message) = 0;
    /// `lastAlive` is the last moment at which the link is known to have worked.
    virtual void onPartnerLost(Millis lastAlive) = 0;
    virtual void onTime() = 0;
    virtual std::optional<Millis> ownDeadline() const = 0;

    /// Closes the previous partner, if there is one.
    void setPartner(ConnectionId id);
    /// Closes the partner without calling onPartnerLost().
    void hangUp();
    void close(ConnectionId id);

    /// To the partner; does nothing without one.
    void send(const Message& message);
    void sendTo(ConnectionId id, const Message& message);
    void ping();
    /// Every ping has been answered, so the partner has read all that was sent before the last.
    bool pingsAnswered() const { return m_unansweredPings == 0; }

    void report(Event event) { m_effects.events.push_back(std::move(event)); }
    Effects& effects() { return m_effects; }

private:
    struct Link {
        LineReader reader;
        Millis openedAt{};
        Millis lastHeard{};
    };

    void dispatch(ConnectionId id, const Message& message);
    void lose(ConnectionId id, Millis lastAlive);
    Millis pingTime(const Link& link) const;

    Clock m_clock;
    std::map<ConnectionId, Link> m_links;
    std::optional<ConnectionId> m_partner;
    Millis m_lastPing{};
    qint64 m_unansweredPings = 0;
    Effects m_effects;
};

} // namespace network
