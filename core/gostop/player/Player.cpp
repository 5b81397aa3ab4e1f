#include "core/gostop/player/Player.h"

#include "core/common/Random.h"
#include "core/common/Text.h"
#include "core/gostop/player/EasyPlayer.h"

namespace core::gostop {

namespace {

Move randomMove(const SeatView& view, std::uint64_t seed)
{
    const MoveList moves = view.legalMoves();
    return moves[common::Random(seed).below(moves.size())];
}

} // namespace

std::string_view levelKey(Level level)
{
    switch (level) {
    case Level::Random: return "random";
    case Level::Easy: break;
    }
    return "easy";
}

std::optional<Level> parseLevel(std::string_view key)
{
    for (const Level level : kLevels) {
        if (levelKey(level) == common::normalizeInput(key))
            return level;
    }
    return std::nullopt;
}

Move decide(Level level, const SeatView& view, std::uint64_t seed, const common::StopFlag& /*stop*/)
{
    switch (level) {
    case Level::Random: return randomMove(view, seed);
    case Level::Easy: break;
    }
    return easyMove(view);
}

} // namespace core::gostop
