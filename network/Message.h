#pragma once

#include "core/omok/Point.h"
#include "network/Protocol.h"
#include "network/Snapshot.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <variant>

namespace network {

enum class Rejection { Busy, Declined, Version, Token };
enum class MoveFault { Turn, Occupied, Forbidden, Invalid };
enum class OfferKind { TakeBack, Draw };

/// The `COMD` words that take no argument. "Guest" says whom a result is about.
enum class Command {
    RequestStart,
    StartAsBlack,
    StartAsWhite,
    GuestWon,
    GuestLost,
    Drawn,
    Resign,
    HostResigned,
    GuestResigned,
    Hint,
    Leave,
};

namespace message {

struct Unknown {}; ///< Left for later versions of the protocol, and ignored.
struct Ping {};
struct Pong {};

struct Hello {
    int version = kProtocolVersion;
    QString name;
};
struct Back {
    int version = kProtocolVersion;
    QString token;
};
struct Welcome {
    int version = kProtocolVersion;
    QString token;
    QString name;
};
struct Reject {
    Rejection reason;
};
struct Chat {
    QString text;
};
struct Name {
    QString name;
};
struct Data {
    std::optional<Snapshot> snapshot; ///< Empty if it cannot be read.
};
struct Move {
    std::optional<core::omok::Point> point; ///< Empty if it cannot be read.
};
struct Time {
    Millis black;
    Millis white;
};
struct RefuseMove {
    MoveFault fault;
};
struct Propose {
    OfferKind kind;
    qint64 number;
};
struct Answer {
    bool accepted;
    qint64 number;
};

} // namespace message

using Message = std::variant<message::Unknown, message::Ping, message::Pong, message::Hello,
                             message::Back, message::Welcome, message::Reject, message::Chat,
                             message::Name, message::Data, message::Move, message::Time,
                             message::RefuseMove, message::Propose, message::Answer, Command>;

/// Reads one line, without its ending. Chat and names come out cleaned (see PlainText.h).
Message parseMessage(const QString& line);

/// Exactly one line with its LF, whatever a chat text or a name holds.
QByteArray formatMessage(const Message& message);

} // namespace network
