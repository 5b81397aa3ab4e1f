#include "app/cli/Commands.h"
#include "app/store/Folders.h"
#include "core/puzzle/Notation.h"
#include "core/puzzle/solver/Solver.h"

#include <QDir>
#include <QElapsedTimer>

#include <algorithm>
#include <csignal>

namespace app::cli {

namespace {

namespace puzzle = core::puzzle;

constexpr int kDefaultPuzzleMs = 1000;
constexpr int kLongestPuzzleMs = 86'400'000;
constexpr int kPuzzleProgressMs = 200;

/// While one exists, Ctrl+C raises its flag instead of ending the program.
class InterruptCatcher {
public:
    InterruptCatcher() : m_previous(std::signal(SIGINT, [](int) { kFlag.requestStop(); })) {}
    ~InterruptCatcher() { std::signal(SIGINT, m_previous); }
    Q_DISABLE_COPY_MOVE(InterruptCatcher)

    static inline const core::common::StopFlag kFlag;

private:
    void (*m_previous)(int);
};

std::string puzzleErrorCause(const puzzle::BoardError& error)
{
    using Kind = puzzle::BoardError::Kind;
    const std::string first = std::to_string(error.first);
    const std::string second = std::to_string(error.second);
    switch (error.kind) {
    case Kind::Empty: return "the board has no tiles";
    case Kind::TooLong: return "the board is longer than 64 KiB";
    case Kind::NotANumber: return quotedInput(error.item) + " is not a tile's number";
    case Kind::UnevenRows: return "row " + first + " has " + second + " tiles, unlike row 1";
    case Kind::NotSquare: return first + " tiles make no square; put a / between the rows";
    case Kind::BadSize:
        return "the board is " + first + " wide and " + second + " high; each goes from 3 to 10";
    case Kind::TileTooLarge: return "tile " + first + " is too large; the largest is " + second;
    case Kind::RepeatedTile: return "tile " + first + " is repeated, and " + second + " is missing";
    case Kind::Unsolvable: break;
    }
    const std::string rows = error.second < 0 ? "" : " plus rows below the blank (" + second + ")";
    return "the board is unsolvable: its number of inversions (" + first + ")" + rows + " is odd";
}

std::filesystem::path puzzleTableFolder(const QString& dataDir)
{
    return QDir(store::Folders::locate(dataDir).cache + "/puzzle").filesystemAbsolutePath();
}

std::string solvePuzzleCase(const std::string& text, puzzle::PatternLibrary& library,
                            std::optional<std::chrono::milliseconds> time)
{
    const auto parsed = puzzle::parseBoard(text);
    if (const auto* error = std::get_if<puzzle::BoardError>(&parsed))
        throw InputError(puzzleErrorCause(*error));

    QElapsedTimer sinceProgress;
    sinceProgress.start();
    puzzle::SolveOptions options{time, InterruptCatcher::kFlag};
    options.onBuilding = [](double fraction) {
        showProgress("Building tables: " + std::to_string(qRound(fraction * 100)) + '%');
    };
    options.onSearching = [&](const puzzle::Solution& best) {
        if (!sinceProgress.hasExpired(kPuzzleProgressMs))
            return;
        sinceProgress.restart();
        showProgress("At least " + std::to_string(best.lowerBound) + " moves, best found " +
                     std::to_string(best.length()) + "; " + std::to_string(best.nodes / 1'000'000) +
                     "M nodes. Ctrl+C stops.");
    };

    std::string line;
    {
        const InterruptCatcher catcher;
        const puzzle::Solution solution = solve(std::get<puzzle::Board>(parsed), library, options);
        line = std::to_string(solution.length()) +
               (solution.isOptimal() ? "\toptimal\t" : "\tbest-found\t") +
               puzzle::formatMoves(solution.moves);
    }
    if (InterruptCatcher::kFlag.stopRequested()) {
        // Keep the work done, then end as an interrupted program does, so that scripts stop too.
        printLine(line);
        std::signal(SIGINT, SIG_DFL);
        std::raise(SIGINT);
    }
    return line;
}

int runPuzzleSolve(const QCommandLineParser& parser)
{
    std::optional<std::chrono::milliseconds> time;
    if (parser.isSet("ms") || !parser.isSet("optimal"))
        time.emplace(integerOption(parser, "ms", kDefaultPuzzleMs, 0, kLongestPuzzleMs));
    puzzle::PatternLibrary library(puzzleTableFolder(parser.value("data-dir")));
    return runCases(parser, 1, [&](const std::vector<std::string>& fields) {
        return solvePuzzleCase(fields[0], library, time);
    });
}

} // namespace

Command puzzleSolveCommand()
{
    return {"puzzle solve",
            "[TILES]",
            "Solve a sliding puzzle, such as \"1 2 3/4 5 6/7 0 8\".",
            {{"optimal", "Search until the solution is proved shortest. Ctrl+C prints the best."},
             {"ms", "Search each board for at most N ms (1000, or no limit with --optimal).", "N"},
             {"data-dir", "Cache the solver's tables under DIR.", "DIR"}},
            runPuzzleSolve};
}

void benchPuzzle()
{
    constexpr puzzle::Size kSize{4, 4};
    constexpr int kBoards = 50;
    puzzle::PatternLibrary library(puzzleTableFolder({}));
    prepareTables(kSize, library);

    QElapsedTimer timer;
    timer.start();
    std::uint64_t nodes = 0;
    int moves = 0;
    for (int seed = 1; seed <= kBoards; ++seed) {
        const puzzle::Solution solution = solve(shuffledBoard(kSize, seed), library);
        nodes += solution.nodes;
        moves += solution.length();
    }
    const qint64 microseconds = std::max<qint64>(1, timer.nsecsElapsed() / 1000);
    printLine("puzzle\t" + std::to_string(nodes) + " nodes\t" +
              std::to_string(nodes * 1'000'000 / microseconds) + " nodes/s\t" +
              std::to_string(kBoards) + " 4x4 boards proved: " + std::to_string(moves) + " moves");
}

} // namespace app::cli
