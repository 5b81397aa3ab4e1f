#include "app/cli/Commands.h"
#include "app/cli/OmokInput.h"
#include "core/omok/Notation.h"
#include "core/omok/engine/Benchmark.h"
#include "core/omok/engine/Solver.h"

#include <QElapsedTimer>

#include <algorithm>

namespace app::cli {

namespace {

constexpr int kDefaultSolveMilliseconds = 1000;
constexpr int kLongestSolveMilliseconds = 86'400'000;
constexpr int kOmokBenchDepth = 14;

std::string causeOf(core::omok::Refusal refusal)
{
    using core::omok::Refusal;
    switch (refusal) {
    case Refusal::GameOver: return "the game is already over";
    case Refusal::Occupied: return "the point is taken";
    case Refusal::Overline: return "an overline is forbidden";
    case Refusal::DoubleFour: return "a double four is forbidden";
    case Refusal::DoubleThree: return "a double three is forbidden";
    case Refusal::PassNotAllowed: return "only a player with no legal point may pass";
    case Refusal::OffBoard:
    case Refusal::None: break;
    }
    return "the point is off the board";
}

core::omok::Game playedGame(const core::omok::Options& options, const std::string& moves)
{
    core::omok::Game game(options);
    for (const core::omok::Point move : omokPoints(moves, options.size)) {
        if (const auto refusal = game.play(move); refusal != core::omok::Refusal::None) {
            throw InputError("move " + std::to_string(game.moveCount() + 1) + ", " + toText(move) +
                             ": " + causeOf(refusal));
        }
    }
    if (game.isOver())
        throw InputError(causeOf(core::omok::Refusal::GameOver));
    return game;
}

int runOmokSolve(const QCommandLineParser& parser)
{
    const core::omok::Options options = omokOptions(parser);
    const int milliseconds =
        integerOption(parser, "ms", kDefaultSolveMilliseconds, 1, kLongestSolveMilliseconds);
    return runCases(parser, 1, [&](const std::vector<std::string>& fields) {
        const core::omok::engine::Solution solution =
            core::omok::engine::findWin(playedGame(options, fields[0]), {milliseconds});
        return solution.isWin() ? "win\t" + core::omok::toText(solution.line) : "unknown";
    });
}

} // namespace

Command omokSolveCommand()
{
    return {"omok solve",
            "[MOVES]",
            "Look for a forced win for the side to move, and print it up to the five.",
            {omokRuleOption(),
             omokSizeOption(),
             {"ms", "Milliseconds to search each position; 1000 by default.", "N"}},
            runOmokSolve};
}

void benchOmok()
{
    QElapsedTimer timer;
    timer.start();
    const std::int64_t nodes = core::omok::engine::searchSignature(kOmokBenchDepth);
    const qint64 microseconds = std::max<qint64>(1, timer.nsecsElapsed() / 1000);
    printLine("omok\t" + std::to_string(nodes) + " nodes\t" +
              std::to_string(nodes * 1'000'000 / microseconds) +
              " nodes/s\teight positions to depth " + std::to_string(kOmokBenchDepth));
}

} // namespace app::cli
