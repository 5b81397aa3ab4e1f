#pragma once

#include "core/omok/Game.h"
#include "network/Endpoint.h"
#include "network/Message.h"
#include "network/Table.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace network {

/// Names one TCP connection of one session; never reused.
using ConnectionId = quint64;

/// Why joining failed, or why the guest can no longer reach its table.
enum class Failure {
    None,
    Refused,     ///< The machine is there, but nothing listens on that port.
    TimedOut,    ///< No reply at all, which is what a firewall gives.
    Unreachable, ///< No route to the address.
    UnknownName,
    OwnAddress,
    NoGreeting, ///< Connected, but to something that does not speak the protocol.
    Busy,
    Declined,
    Version,
    SeatGone,   ///< The host does not know the token.
    BrokeRules, ///< The host announced something that the rules do not allow.
    LinkLost,   ///< Dropped between games, and the host did not come back.
};

/// Something that the player should hear of. Fields that a kind does not mention are unset.
struct Event {
    enum class Kind {
        Asked,     ///< `text` wants the seat.
        AskLapsed, ///< `text` gave up, or got no answer in time.
        Failed,    ///< `failure`.
        Joined,
        Left, ///< `mine`.
        Dropped,
        MayAbandon,
        Resumed,
        Chat,    ///< `mine`, `text`.
        Renamed, ///< The opponent was called `text` until now.
        OptionsChanged,
        GameStarted, ///< `mySide`.
        Moved,       ///< `mine`, `point`.
        MoveRefused,
        TookBack,
        GameEnded,     ///< `mySide`, `outcome`.
        Offered,       ///< `mine`, `offer`.
        OfferDeclined, ///< `mine` is true if this player declined; `offer`.
        HintUsed,      ///< `mine`.
    };

    Kind kind = Kind::Chat;
    bool mine = false;
    QString text{};
    Failure failure = Failure::None;
    OfferKind offer = OfferKind::Draw;
    core::omok::Point point{};
    core::omok::Stone mySide = core::omok::Stone::None;
    core::omok::Outcome outcome{};
};

/// All that one side needs to take its seat again after a restart.
struct SeatRecord {
    Role role;
    QString token;
    Endpoint host; ///< Where the guest dials. Unused by the host.
    QString opponentName;
    Score guestScore;
    Match match; ///< With its clock stopped.
};

struct WireAction {
    enum class Kind { Dial, Send, Close };

    Kind kind = Kind::Send;
    ConnectionId connection = 0;
    QByteArray bytes{}; ///< Send.
    Endpoint target{};  ///< Dial.
};

/// What a session wants done. Store `records` first: nothing may be announced that a crash could
/// still lose.
struct Effects {
    std::vector<SeatRecord> records;
    std::vector<WireAction> wire;
    std::vector<Event> events;

    bool isEmpty() const { return records.empty() && wire.empty() && events.empty(); }
};

} // namespace network
