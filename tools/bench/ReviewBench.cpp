// Times the review of 60-move games, and counts the planted faults that it marks.

#include "core/common/Random.h"
#include "core/common/Text.h"
#include "core/omok/engine/Engine.h"
#include "core/omok/engine/Solver.h"
#include "core/omok/review/Review.h"

#include <chrono>
#include <cmath>
#include <cstdio>
#include <ctime>

namespace {

using namespace core::omok;
using core::common::Random;
using review::Grade;

constexpr int kTimedMoves = 60;
constexpr int kDefaultFaults = 20;
constexpr engine::Limits kPlayLimits{.nodes = 3000};
constexpr engine::Limits kCheckLimits{.nodes = 200'000};
constexpr engine::SolveRequest kShortWin{.limits = {.nodes = 50'000}, .maxMoves = 4};

/// Four scattered stones, then the engine against itself.
Game selfPlay(Random& random)
{
    Game game;
    while (game.moveCount() < 4)
        game.play({4 + random.below(7), 4 + random.below(7)});
    engine::Engine player;
    while (!game.isOver() && game.moveCount() < kTimedMoves)
        game.play(player.analyse(game, {kPlayLimits}).lines.at(0).moves.front());
    return game;
}

std::vector<review::MoveReview> reviewOf(const Game& game, bool lastMoveOnly)
{
    const record::Record kept = record::recordOf(game);
    const core::common::StopFlag stop;
    const review::ReviewRequest request{.onMove = [&](const review::MoveReview&) {
        if (lastMoveOnly)
            stop.requestStop();
    }};
    return reviewLine(kept, game.rule(), kept.tree.lineThrough(0).back(), request, stop);
}

void timeReview(Random& random)
{
    Game game;
    while (game.moveCount() < kTimedMoves)
        game = selfPlay(random);
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpuStart = std::clock();
    const std::size_t moves = reviewOf(game, false).size();
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
    std::printf("%zu moves reviewed in %.1f s (%.1f s of CPU time)\n", moves, wall.count(),
                static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC);
}

engine::Score scoreOf(const Game& game)
{
    return engine::Engine().analyse(game, {kCheckLimits}).lines.at(0).score;
}

/// A missed win gives up a short win for good. A blunder allows one from an undecided position.
bool isPlanted(Grade fault, const Game& before, const Game& after)
{
    if (fault == Grade::MissedWin)
        return shortestWin(before, kShortWin).isWin() && !scoreOf(after).isLoss();
    return shortestWin(after, kShortWin).isWin() && !scoreOf(before).isDecided();
}

/// An engine game cut short by a random move that is such a fault.
Game plantFault(Random& random, Grade fault)
{
    for (;;) {
        const Game whole = selfPlay(random);
        for (int count = 8; count < whole.moveCount(); ++count) {
            const Game before = whole.after(count);
            Game after = before;
            if (after.play({random.below(15), random.below(15)}) == Refusal::None &&
                !after.isOver() && isPlanted(fault, before, after))
                return after;
        }
    }
}

std::string worth(engine::Score score)
{
    if (!score.isDecided())
        return "worth " + std::to_string(std::lround(100 * score.winningChance())) + '%';
    return (score.isWin() ? "won in " : "lost in ") + std::to_string(score.moves());
}

void countMarked(Random& random, Grade fault, int games)
{
    int marked = 0;
    for (int game = 0; game < games; ++game) {
        const review::MoveReview move = reviewOf(plantFault(random, fault), true).back();
        if (move.grade == fault) {
            ++marked;
        } else {
            std::printf("  graded %s: the best move is %s, the one played %s\n",
                        std::string(toText(move.grade)).c_str(), worth(move.best.score).c_str(),
                        worth(move.played.score).c_str());
        }
    }
    std::printf("%s: %d of %d planted were marked\n", std::string(toText(fault)).c_str(), marked,
                games);
}

} // namespace

int main(int argc, char* argv[])
{
    const std::string argument = argc > 1 ? argv[1] : std::to_string(kDefaultFaults);
    const int faults = core::common::parseInteger(argument).value_or(0);
    if (argc > 2 || faults < 1) {
        std::puts(argument == "--version" ? "bench-review " NORIPAN_VERSION
                                          : "Usage: bench-review [PLANTED-FAULTS]");
        return argument == "--version" || argument == "--help" ? 0 : 2;
    }
    Random random(1);
    for (int game = 0; game < 3; ++game)
        timeReview(random);
    countMarked(random, Grade::Blunder, faults);
    countMarked(random, Grade::MissedWin, faults);
    return 0;
}
