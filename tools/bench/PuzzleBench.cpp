// Measures the sliding puzzle solver on a file of boards, or on seeded boards of one size.

#include "core/common/Text.h"
#include "core/puzzle/Notation.h"
#include "core/puzzle/solver/PatternGuide.h"
#include "core/puzzle/solver/Solver.h"
#include "core/puzzle/solver/Stages.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <stdexcept>

namespace {

using namespace core::puzzle;

constexpr int kSeededBoards = 20;
constexpr const char* kUsage =
    "Usage: bench-puzzle FILE|SIZE [MS]\n"
    "FILE has a board a line, each optionally followed by a tab and its fewest moves.\n"
    "SIZE, such as 10x10, stands for 20 seeded boards. MS is the limit for each (1000).";

struct Case {
    Board board;
    std::optional<int> fewest;
};

std::vector<Case> casesOf(const std::string& source)
{
    std::vector<Case> cases;
    if (const auto size = parseSize(source)) {
        for (int seed = 1; seed <= kSeededBoards; ++seed)
            cases.push_back({shuffledBoard(*size, seed), {}});
        return cases;
    }
    std::ifstream file(source);
    for (std::string line; std::getline(file, line);) {
        const auto fields = core::common::split(core::common::normalizeInput(line), '\t');
        if (fields[0].empty() || fields[0].starts_with('#'))
            continue;
        const auto parsed = parseBoard(fields[0]);
        if (!std::holds_alternative<Board>(parsed))
            throw std::runtime_error("not a solvable board: " + fields[0]);
        cases.push_back({std::get<Board>(parsed),
                         fields.size() > 1 ? core::common::parseInteger(fields[1]) : std::nullopt});
    }
    if (cases.empty())
        throw std::runtime_error("no boards could be read from " + source);
    return cases;
}

double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void check(Case test, const Solution& solution)
{
    const std::string name = formatBoard(test.board);
    if (!test.board.slide(solution.moves) || !test.board.isSolved())
        throw std::runtime_error("the moves do not solve " + name);
    if (test.fewest && (solution.lowerBound > *test.fewest || solution.length() < *test.fewest))
        throw std::runtime_error("the result contradicts the fewest moves given for " + name);
}

void measure(const std::vector<Case>& cases, std::chrono::milliseconds time)
{
    PatternLibrary library;
    const auto guide = library.guideFor(lastStageSize(cases[0].board.size(), kMaxPatternCells));
    const double built = cpuSeconds();
    std::printf("tables: %.1f MB, built in %.2f s\n", static_cast<double>(guide->bytes()) / 1e6,
                built);

    int proved = 0;
    double moves = 0;
    double nodes = 0;
    double slowest = 0;
    for (const Case& test : cases) {
        const double started = cpuSeconds();
        const Solution solution = solve(test.board, library, {time});
        slowest = std::max(slowest, cpuSeconds() - started);
        check(test, solution);
        proved += solution.isOptimal() ? 1 : 0;
        moves += solution.length();
        nodes += static_cast<double>(solution.nodes);
    }
    const auto count = static_cast<double>(cases.size());
    std::printf("boards: %zu, proved optimal: %d\nmean moves: %.2f\nmean nodes: %.0f\n",
                cases.size(), proved, moves / count, nodes / count);
    std::printf("CPU time: %.2f s, slowest board: %.2f s\n", cpuSeconds() - built, slowest);
}

} // namespace

int main(int argc, char* argv[])
{
    const std::string source = argc > 1 ? argv[1] : "";
    if (source == "--help" || source == "--version") {
        std::puts(source == "--help" ? kUsage : "bench-puzzle " NORIPAN_VERSION);
        return 0;
    }
    try {
        const auto ms = core::common::parseInteger(argc > 2 ? argv[2] : "1000");
        if (argc < 2 || argc > 3 || !ms || *ms < 0)
            throw std::runtime_error(kUsage);
        measure(casesOf(source), std::chrono::milliseconds(*ms));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
