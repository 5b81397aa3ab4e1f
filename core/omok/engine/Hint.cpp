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

HintReason reasonForWin(const Position& position, Cell move)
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
    return (made & threat::kDoubleThree) != 0 ? HintReason::MakesDoubleThree : HintReason::Wins;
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

HintReason reasonFor(const Game& game, const Analysis& analysis)
{
    Position position(game);
    const Line& best = analysis.lines.front();
    const Cell move = cellOf(best.moves.front());
    if ((position.threats(move, position.sideToMove()) & threat::kFive) != 0)
        return HintReason::MakesFive;
    if ((position.threats(move, other(position.sideToMove())) & threat::kFive) != 0)
        return HintReason::BlocksFour;
    if (best.score.isWin())
        return reasonForWin(position, move);
    if (best.score.isLoss())
        return HintReason::DelaysLoss;
    const bool othersLose = analysis.lines.size() > 1 ? analysis.lines[1].score.isLoss()
                                                      : findCandidates(position).othersLoseIn != 0;
    return othersLose ? HintReason::OnlyDefence : reasonFromShapes(position, move);
}

} // namespace

Hint findHint(const Game& game, const Limits& limits, int threads, const common::StopFlag& stop)
{
    // The second line tells whether the first is the only defence.
    const Analysis analysis = Engine().analyse(game, {limits, 2, threads}, stop);
    if (analysis.lines.empty())
        return {};
    const Line& best = analysis.lines.front();
    return {best.moves.front(), reasonFor(game, analysis), best.score, best.moves};
}

} // namespace core::omok::engine
