// Makes the practice problems from the engine's games against itself:
//     omok-problems > core/omok/practice/Problems.inc
// Every search is bounded by nodes, so one engine gives the same set on every computer.

#include "core/common/Random.h"
#include "core/omok/Shapes.h"
#include "core/omok/engine/Engine.h"
#include "core/omok/engine/Levels.h"
#include "core/omok/engine/Solver.h"
#include "core/omok/practice/Problem.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <set>

namespace {

using namespace core::omok;
using practice::Problem;

/// How many problems of each length are wanted.
const std::map<int, std::size_t> kQuota{{2, 20}, {3, 60}, {4, 60}, {5, 50}, {6, 30}, {7, 20}};
constexpr std::array kRuleRota{Rule::Korean, Rule::Renju, Rule::Korean, Rule::Standard,
                               Rule::Korean, Rule::Renju, Rule::Korean, Rule::Freestyle};
constexpr std::size_t kMostGames = 20'000;
constexpr std::size_t kGamesPerReport = 25;
constexpr int kLongestGame = 70;
constexpr int kNoTimeLimit = 3'600'000;
/// Well inside what the app spends on judging an answer.
constexpr engine::Limits kProofLimits{0, 60'000, 0};
constexpr engine::Limits kShortcutLimits{0, 500'000, 0};

struct Candidate {
    Problem problem;
    /// The size of the proof times the stones to read. It orders the problems of one length.
    std::int64_t effort = 0;
};

using Collection = std::map<int, std::vector<Candidate>>;

/// Middling levels of unequal strength give short, decisive games.
Game selfPlay(std::size_t number)
{
    core::common::Random random(number);
    const std::array levels{3 + random.below(3), 3 + random.below(3)};
    Game game({Board::kDefaultSize, kRuleRota.at(number % kRuleRota.size()), false});
    engine::Engine searcher;
    while (!game.isOver() && game.moveCount() < kLongestGame) {
        const int level = game.sideToMove() == Stone::Black ? levels[0] : levels[1];
        game.play(engine::chooseMove(searcher, game, {level, number, kNoTimeLimit, 1}));
    }
    return game;
}

/// Whether every move of the winner is a choice. Blocking the loser's fours makes a problem longer
/// without making it harder.
bool hasNoForcedBlock(Game position, const std::vector<Point>& line)
{
    const Stone loser = opponent(position.sideToMove());
    for (const Point move : line) {
        if (position.sideToMove() != loser &&
            makesFive(position.board(), position.rule(), move, loser))
            return false;
        position.play(move);
    }
    return true;
}

/// The winner's turns with a forced win, back from the end of the game.
std::vector<Candidate> candidatesIn(const Game& game)
{
    std::vector<Candidate> candidates;
    if (game.outcome().winner == Stone::None)
        return candidates;
    for (int count = game.moveCount() - 3; count > 0; count -= 2) {
        const Game position = game.after(count);
        const engine::Solution win =
            engine::shortestWin(position, {kProofLimits, kQuota.rbegin()->first});
        if (!win.isWin())
            break;
        if (hasNoForcedBlock(position, win.line))
            candidates.push_back({{position, win.moves}, win.nodes * count});
    }
    return candidates;
}

bool hasNoKnownShortcut(const Problem& problem)
{
    const engine::SolveRequest shorter{kShortcutLimits, problem.length - 1, engine::Attack::Any};
    return !engine::shortestWin(problem.game, shorter).isWin();
}

/// The share of its quota that a length has reached.
double filled(Collection& collection, int length)
{
    const auto quota = kQuota.find(length);
    if (quota == kQuota.end())
        return 1.0;
    return static_cast<double>(collection[length].size()) / static_cast<double>(quota->second);
}

/// Takes at most one problem from a game, so that no problem gives another away.
void collect(const Game& game, Collection& collection)
{
    std::vector<Candidate> candidates = candidatesIn(game);
    std::stable_sort(candidates.begin(), candidates.end(), [&](const auto& a, const auto& b) {
        return filled(collection, a.problem.length) < filled(collection, b.problem.length);
    });
    for (const Candidate& candidate : candidates) {
        const Problem& problem = candidate.problem;
        if (filled(collection, problem.length) < 1.0 && hasNoKnownShortcut(problem)) {
            collection[problem.length].push_back(candidate);
            return;
        }
    }
}

bool isComplete(Collection& collection)
{
    return std::all_of(kQuota.begin(), kQuota.end(),
                       [&](const auto& quota) { return filled(collection, quota.first) >= 1.0; });
}

void report(std::size_t games, const Collection& collection)
{
    std::cerr << games << " games:";
    for (const auto& [length, candidates] : collection)
        std::cerr << "  " << candidates.size() << " in " << length;
    std::cerr << '\n';
}

void print(Collection& collection)
{
    std::cout << "// Made by tools/omok-problems. Rule, board size, moves to win, position.\n";
    for (auto& [length, candidates] : collection) {
        std::stable_sort(candidates.begin(), candidates.end(),
                         [](const auto& a, const auto& b) { return a.effort < b.effort; });
        for (const Candidate& candidate : candidates)
            std::cout << '"' << problemText(candidate.problem) << "\",\n";
    }
}

} // namespace

int main(int argc, char** /*argv*/)
{
    if (argc > 1) {
        std::cerr << "Usage: omok-problems > core/omok/practice/Problems.inc\n";
        return 2;
    }
    Collection collection;
    std::set<std::vector<Point>> seen;
    std::size_t games = 0;
    while (!isComplete(collection) && games < kMostGames) {
        const Game game = selfPlay(games++);
        if (seen.insert(game.moves()).second)
            collect(game, collection);
        if (games % kGamesPerReport == 0)
            report(games, collection);
    }
    if (!isComplete(collection)) {
        std::cerr << "Too few problems in " << games << " games\n";
        return 1;
    }
    print(collection);
    report(games, collection);
    return 0;
}
