#pragma once

#include "core/omok/Game.h"

#include <QString>

#include <optional>

namespace network {

/// Each player's time for a whole game, and what every move adds to it.
struct TimeControl {
    int seconds = 0; ///< 0 for a game without clocks.
    int increment = 0;

    /// `300+5`, `300` or `0`.
    static std::optional<TimeControl> parse(const QString& text);
    QString toText() const;

    bool isTimed() const { return seconds > 0; }
    bool operator==(const TimeControl&) const = default;
};

/// What the host chooses.
struct TableOptions {
    core::omok::Options game;
    bool hints = true;
    TimeControl clock;

    bool operator==(const TableOptions&) const = default;
};

} // namespace network
