#include "core/gostop/player/Player.h"

#include "core/common/Random.h"
#include "core/common/Text.h"
#include "core/gostop/player/EasyPlayer.h"
#include "core/gostop/player/Heuristic.h"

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
    case Level::Easy: return "easy";
    case Level::Normal: return "normal";
    case Level::Hard: break;
    }
    return "hard";
}

std::optional<Level> parseLevel(std::string_view key)
{
    for (const Level level : kLevels) {
        if (levelKey(level) == common::normalizeInput(key))
            return level;
    }
    return std::nullopt;
}

Move decide(Level level, const SeatView& view, std::uint64_t seed, const common::StopFlag& stop,
            int rollouts)
{
    switch (level) {
    case Level::Random: return randomMove(view, seed);
    case Level::Easy: return easyMove(view);
    case Level::Normal: return heuristicMove(view.position, view.hand, kNormalWeights);
    case Level::Hard: break;
    }
    return searchMove(view, seed, rollouts, stop).move;
}

} // namespace core::gostop
