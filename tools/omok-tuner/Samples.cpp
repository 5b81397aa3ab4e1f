#include "tools/omok-tuner/Samples.h"

#include "core/omok/engine/Score.h"
#include "core/omok/engine/Tactics.h"

#include <algorithm>

namespace tuner {
namespace {

SampleCell describeCell(const engine::Position& position, engine::Cell cell)
{
    SampleCell described{};
    const engine::Side side = position.sideToMove();
    for (int direction = 0; direction < engine::kDirectionCount; ++direction) {
        const auto own = static_cast<int>(position.pattern(cell, side, direction));
        const auto enemy = static_cast<int>(position.pattern(cell, engine::other(side), direction));
        described.pairs[direction] = static_cast<std::uint8_t>(own + engine::kPatternCount * enemy);
    }
    described.distances = {
        static_cast<std::uint8_t>(engine::distanceIndex(position.lastMove(), cell)),
        static_cast<std::uint8_t>(engine::distanceIndex(position.previousMove(), cell))};
    return described;
}

void addPosition(SampleSet& set, engine::Position& position, engine::Cell best, double chance)
{
    // The search never evaluates these.
    if (evidentOutcome(position) != 0 ||
        position.count(engine::other(position.sideToMove()), engine::threat::kFive) > 0)
        return;

    Sample sample{set.cells.size()};
    sample.side = position.sideToMove();
    sample.winningChance = static_cast<float>(chance);
    const engine::CellSet candidates = findCandidates(position).cells;
    for (const engine::Cell cell : candidates) {
        if (cell == best)
            sample.bestCandidate = sample.candidateCount;
        set.cells.push_back(describeCell(position, cell));
        ++sample.candidateCount;
    }
    for (const engine::Cell cell : position.emptyCells() - candidates) {
        const SampleCell described = describeCell(position, cell);
        if (!std::all_of(described.pairs.begin(), described.pairs.end(), isQuietPair))
            set.cells.push_back(described);
    }
    sample.cellCount = static_cast<int>(set.cells.size() - sample.firstCell);
    set.samples.push_back(sample);
}

std::vector<double> targetsOf(const Episode& episode, double lookAhead)
{
    const int count = static_cast<int>(episode.moves.size());
    std::optional<double> next = episode.blackResult; // For the side that moves next.
    if (next && episode.start.sideOfMove(episode.start.moveCount() + count) == omok::Stone::White)
        next = 1 - *next;

    std::vector<double> targets(episode.moves.size());
    for (int index = count - 1; index >= 0; --index) {
        const engine::Score score{episode.scores[index]};
        targets[index] = score.winningChance();
        if (next && !score.isDecided())
            targets[index] += lookAhead * (1 - *next - targets[index]);
        next = targets[index];
    }
    return targets;
}

} // namespace

bool isQuietPair(unsigned pair)
{
    constexpr auto kLastQuiet = static_cast<unsigned>(engine::Pattern::FreeOne);
    return pair % engine::kPatternCount <= kLastQuiet && pair / engine::kPatternCount <= kLastQuiet;
}

void SampleSet::add(const Episode& episode, double lookAhead)
{
    const std::vector<double> targets = targetsOf(episode, lookAhead);
    engine::Position position(episode.start);
    for (std::size_t index = 0; index < targets.size() && index < engine::kMaxPly; ++index) {
        const engine::Cell move = engine::cellOf(episode.moves[index]);
        const bool hadChoice = !engine::Score{episode.scores[index]}.isLoss();
        addPosition(*this, position, hadChoice ? move : engine::kNoCell, targets[index]);
        position.play(move);
    }
}

} // namespace tuner
