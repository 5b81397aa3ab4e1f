#include "network/GameClock.h"

#include <algorithm>

namespace network {

GameClock::GameClock(Millis black, Millis white, Millis played)
    : m_black(black), m_white(white), m_played(played)
{
}

void GameClock::run(Stone side, Millis now)
{
    m_black = left(Stone::Black, now);
    m_white = left(Stone::White, now);
    m_played = played(now);
    m_since = now;
    m_running = side;
}

void GameClock::add(Stone side, Millis time)
{
    (side == Stone::Black ? m_black : m_white) += time;
}

void GameClock::set(Millis black, Millis white, Millis now)
{
    run(m_running, now);
    m_black = black;
    m_white = white;
}

Millis GameClock::left(Stone side, Millis now) const
{
    const Millis banked = side == Stone::Black ? m_black : m_white;
    return side == m_running ? std::max(banked - turnLength(now), Millis{}) : banked;
}

std::optional<Millis> GameClock::flagFall() const
{
    if (m_running == Stone::None)
        return std::nullopt;
    return m_since + left(m_running, m_since);
}

Millis GameClock::turnLength(Millis now) const
{
    return m_running == Stone::None ? Millis{} : std::max(now - m_since, Millis{});
}

} // namespace network
