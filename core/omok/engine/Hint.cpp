#include "core/omok/engine/Hint.h"

#include "core/omok/engine/Engine.h"
#include "core/omok/engine/Tactics.h"

namespace core::omok::engine {
namespace {

template <typename Test>
bool makesOnAnyLine(const Position& position, Cell cell, Side side, Test test)
{
    bool found = false;
    for (int direction = 0; direction < kDirectionCount; ++direction)
        found = found || test(position.pattern(cell, side, direction));
    return found;
}

bool hasOpenThree(const Position& position, Side side)
{
    for (const Cell cell : position.fours(side)) {
        if (makesOnAnyLine(position, cell, side,
                           [](Pattern pattern) { return pattern == Pattern::StraightFour; }))
            return true;
    }
    return false;
}

int countDoubleThreats(const Position& position, Side side)
{
    return position.count(side, threat::kWinningFour) + position.count(side, threat::kFourThree) +
           position.count(side, threat::kDoubleThree);
}

HintReason reasonFromShapes(Position& position, Cell move)
{
    const Side side = position.sideToMove();
    const Side enemy = other(side);
    const bool facedThree = hasOpenThree(position, enemy);
    const int facedThreats = countDoubleThreats(position, enemy);
    position.play(move);
    const bool blocksThree = facedThree && !hasOpenThree(position, enemy);
    const bool blocksThreat = countDoubleThreats(position, enemy) < facedThreats;
    position.undo();

    if (blocksThree)
        return HintReason::BlocksOpenThree;
    if (blocksThreat)
        return HintReason::BlocksDoubleThreat;
    if ((position.threats(move, side) & threat::kFour) != 0)
        return HintReason::MakesFour;
    if ((position.threats(move, side) & threat::kThree) != 0)
        return HintReason::MakesOpenThree;
    if ((position.threats(move, enemy) & threat::kThree) != 0)
        return HintReason::BlocksOpenTwo;
    return makesOnAnyLine(position, move, side, isOpenTwo) ? HintReason::MakesOpenTwo
                                                           : HintReason::Develops;
}

HintReason reasonForWin(Position& position, Cell move)
{
    const Side side = position.sideToMove();
    const Threats made = position.threats(move, side);
    if ((made & threat::kWinningFour) != 0) {
        const bool straight = makesOnAnyLine(
            position, move, side, [](Pattern pattern) { return pattern == Pattern::StraightFour; });
        return straight ? HintReason::MakesStraightFour : HintReason::MakesDoubleFour;
    }
    if ((made & threat::kFourThree) != 0)
        return HintReason::MakesFourThree;
    if ((made & threat::kDoubleThree) != 0)
        return HintReason::MakesDoubleThree;
    const HintReason shape = reasonFromShapes(position, move);
    return shape <= HintReason::MakesOpenThree ? shape : HintReason::Wins;
}

/// `fifths` of the time and the nodes.
Limits partOf(const Limits& limits, int fifths)
{
    const auto part = [fifths](auto whole) { return whole - whole / 5 * (5 - fifths); };
    return {part(limits.milliseconds), part(limits.nodes), limits.depth};
}

/// `othersLose(moves)` tells whether all of them lose by force.
template <typename OthersLose>
HintReason reasonFor(const Game& game, const Line& best, OthersLose othersLose)
{
    Position position(game);
    const Cell move = cellOf(best.moves.front());
    if ((position.threats(move, position.sideToMove()) & threat::kFive) != 0)
        return HintReason::MakesFive;
    if ((position.threats(move, other(position.sideToMove())) & threat::kFive) != 0)
        return HintReason::BlocksFour;
    if (best.score.isWin())
        return reasonForWin(position, move);
    if (best.score.isLoss())
        return HintReason::DelaysLoss;
    std::vector<Point> others;
    for (const Cell cell : sensibleMoves(position)) {
        if (cell != move)
            others.push_back(pointOf(cell));
    }
    const bool only = others.empty() ? findCandidates(position).othersLoseIn != 0
                                     : game.board().stoneCount() > 0 && othersLose(others);
    return only ? HintReason::OnlyDefence : reasonFromShapes(position, move);
}

} // namespace

Hint findHint(const Game& game, const Limits& limits, int threads, const common::StopFlag& stop)
{
    Engine engine;
    const Analysis analysis = engine.analyse(game, {partOf(limits, 4), 1, threads}, stop);
    if (analysis.lines.empty())
        return {};
    const Line& best = analysis.lines.front();
    const auto othersLose = [&](const std::vector<Point>& others) {
        const Analysis rest = engine.analyse(game, {partOf(limits, 1), 1, threads, others}, stop);
        return !rest.lines.empty() && rest.lines.front().score.isLoss();
    };
    return {best.moves.front(), reasonFor(game, best, othersLose), best.score, best.moves};
}

} // namespace core::omok::engine
