#pragma once

#include "core/omok/Stone.h"
#include "network/Protocol.h"

#include <optional>

namespace network {

/// Both players' time left, and how long the game has been played. It is told the time.
class GameClock {
public:
    using Stone = core::omok::Stone;

    GameClock() = default;
    GameClock(Millis black, Millis white, Millis played = {});

    /// Charges whoever was running, then runs `side`. Stone::None stops the clock.
    void run(Stone side, Millis now);
    void add(Stone side, Millis time);
    void set(Millis black, Millis white, Millis now);

    Stone running() const { return m_running; }
    Millis left(Stone side, Millis now) const;
    Millis played(Millis now) const { return m_played + turnLength(now); }
    /// When the running side's time will be up.
    std::optional<Millis> flagFall() const;

private:
    Millis turnLength(Millis now) const;

    Millis m_black{};
    Millis m_white{};
    Millis m_played{};
    Millis m_since{};
    Stone m_running = Stone::None;
};

} // namespace network
