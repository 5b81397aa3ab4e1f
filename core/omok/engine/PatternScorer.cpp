#include "core/omok/engine/PatternScorer.h"

#include <algorithm>

namespace core::omok::engine {
namespace {

/// By Pattern. A five and a straight four get their worth from kUrgencies.
constexpr std::array<int, kPatternCount> kShapeScores{0,  1,  2,   3,  8,   20,  24, 28,
                                                      30, 80, 100, 90, 100, 100, 0,  100};

/// Threats that outrank any sum of shapes, and each other in the order that they win the race.
struct Urgency {
    Threats threat;
    int own;
    int enemy;
};

constexpr std::array<Urgency, 4> kUrgencies{{
    {threat::kFive, 800'000, 400'000},
    {threat::kWinningFour, 200'000, 50'000},
    {threat::kFourThree, 100'000, 20'000},
    {threat::kDoubleThree, 10'000, 5'000},
}};

constexpr int kOverlookPercent = 30;
/// A beginner's scores are off by up to this share.
constexpr int kMisjudgePercent = 60;

int shapeScore(const Position& position, Cell cell, Side side)
{
    if ((position.threats(cell, side) & threat::kForbidden) != 0)
        return 0;
    int score = 0;
    for (int direction = 0; direction < kDirectionCount; ++direction)
        score += kShapeScores[static_cast<std::size_t>(position.pattern(cell, side, direction))];
    return score;
}

/// `noticed` are the enemy's threats that count.
int scoreNoticing(const Position& position, Cell cell, Threats noticed)
{
    const Side side = position.sideToMove();
    const Threats enemy = position.threats(cell, other(side));
    // Making a shape is worth a little more than preventing it.
    int score = 5 * shapeScore(position, cell, side);
    if ((enemy & threat::kWinningFour & ~noticed) == 0)
        score += 4 * shapeScore(position, cell, other(side));
    for (const Urgency& urgency : kUrgencies) {
        score += (position.threats(cell, side) & urgency.threat) != 0 ? urgency.own : 0;
        score += (enemy & noticed & urgency.threat) != 0 ? urgency.enemy : 0;
    }
    return score;
}

template <typename ScoreOf>
Cell pickBest(Position& position, common::Random& random, ScoreOf scoreOf)
{
    for (const CellSet& cells : {position.nearbyCells(), position.emptyCells()}) {
        std::vector<Cell> best;
        int bestScore = -1;
        for (const Cell cell : cells) {
            const int score = position.isLegal(cell) ? scoreOf(cell) : -2;
            if (score > bestScore)
                best.clear();
            bestScore = std::max(bestScore, score);
            if (score == bestScore)
                best.push_back(cell);
        }
        if (!best.empty())
            return best[random.below(static_cast<int>(best.size()))];
    }
    return kNoCell;
}

} // namespace

int patternScore(const Position& position, Cell cell)
{
    return scoreNoticing(position, cell, 0xFF);
}

Cell bestPatternMove(Position& position, common::Random& random)
{
    return pickBest(position, random, [&](Cell cell) { return patternScore(position, cell); });
}

Cell beginnerMove(Position& position, common::Random& random)
{
    const Side side = position.sideToMove();
    if (position.count(side, threat::kFive) + position.count(other(side), threat::kFive) > 0)
        return bestPatternMove(position, random);

    const bool overlooks = random.below(100) < kOverlookPercent;
    const Threats noticed = overlooks ? 0 : threat::kWinningFour;
    return pickBest(position, random, [&](Cell cell) {
        return scoreNoticing(position, cell, noticed) * (100 + random.below(kMisjudgePercent));
    });
}

} // namespace core::omok::engine
