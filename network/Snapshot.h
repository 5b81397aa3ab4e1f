#pragma once

#include "network/Table.h"

#include <QString>

#include <optional>
#include <vector>

namespace network {

/// A game as the host describes it. Nothing here has been checked against the rules.
struct GameClaim {
    QString id;
    core::omok::Stone guestSide = core::omok::Stone::White;
    std::vector<core::omok::Point> moves;
    Result result = Result::Unfinished; ///< For the guest.
    core::omok::Ending reason = core::omok::Ending::None;

    bool operator==(const GameClaim&) const = default;
};

/// The payload of a `DATA` line.
struct Snapshot {
    TableOptions options;
    Score guestScore;
    std::optional<GameClaim> game;

    static Snapshot of(const Table& table);

    /// Unknown keys are skipped and missing options take their defaults; a value that cannot be
    /// read fails the whole.
    static std::optional<Snapshot> parse(const QString& payload);
    QString toText() const;

    bool operator==(const Snapshot&) const = default;
};

} // namespace network
