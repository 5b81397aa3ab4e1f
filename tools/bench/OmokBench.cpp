// Measures the omok engine: how soon it stops when told, and how fast it solves forced wins.

#include "core/omok/Notation.h"
#include "core/omok/engine/Engine.h"
#include "core/omok/engine/Levels.h"
#include "core/omok/engine/Solver.h"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <iostream>
#include <thread>

namespace {

namespace omok = core::omok;
namespace engine = core::omok::engine;

omok::Game gameOf(std::string_view moves, omok::Rule rule)
{
    omok::Game game({omok::Board::kDefaultSize, rule});
    for (const omok::Point move : omok::parseMoves(moves).moves)
        game.play(move);
    return game;
}

double processorTimeSince(std::clock_t start)
{
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void printSpread(std::string_view what, std::vector<double> milliseconds)
{
    if (milliseconds.empty())
        return;
    std::sort(milliseconds.begin(), milliseconds.end());
    std::cout << what << ": median " << milliseconds[milliseconds.size() / 2] << " ms, longest "
              << milliseconds.back() << " ms\n";
}

void measureStopping()
{
    using Clock = std::chrono::steady_clock;
    const omok::Game game = gameOf("l3 i8 g8 j5 j4 k5", omok::Rule::Freestyle);
    std::vector<double> delays;
    std::vector<double> work;
    for (int wait = 0; wait < 100; wait += 2) {
        const core::common::StopFlag stop;
        std::thread thinker([&] {
            chooseMove(
                game, engine::MoveRequest{engine::kTopLevel, 1, 60'000, engine::suggestedThreads()},
                stop);
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(wait));
        const Clock::time_point asked = Clock::now();
        const std::clock_t start = std::clock();
        stop.requestStop();
        thinker.join();
        work.push_back(processorTimeSince(start));
        delays.push_back(std::chrono::duration<double, std::milli>(Clock::now() - asked).count());
    }
    printSpread("stopping", delays);
    printSpread("stopping, in processor time", work);
}

/// Follows the solver's first move, again and again, against the second-highest level.
bool winHolds(omok::Game game, const engine::Limits& limits)
{
    const omok::Stone winner = game.sideToMove();
    while (!game.isOver()) {
        const engine::Solution solution = findWin(game, limits);
        if (!solution.isWin())
            return false;
        game.play(solution.line.front());
        game.play(chooseMove(game, engine::MoveRequest{engine::kTopLevel - 1, 1, 60'000}));
    }
    return game.outcome().winner == winner;
}

void measureSolving(std::istream& cases, omok::Rule rule)
{
    constexpr engine::Limits kOneSecond{1000};
    constexpr engine::Limits kLongSearch{0, 5'000'000};
    std::vector<double> times;
    int count = 0;
    int held = 0;
    for (std::string line; std::getline(cases, line);) {
        if (line.empty() || line.front() == '#')
            continue;
        ++count;
        const omok::Game game = gameOf(line.substr(0, line.find('\t')), rule);
        const std::clock_t start = std::clock();
        if (!findWin(game, kOneSecond).isWin())
            continue;
        times.push_back(processorTimeSince(start));
        held += winHolds(game, kLongSearch) ? 1 : 0;
    }
    std::cout << times.size() << " of " << count << " solved within a second; " << held
              << " won when played out\n";
    printSpread("solving, in processor time", times);
}

} // namespace

int main(int argc, char* argv[])
{
    const std::string argument = argc >= 2 ? argv[1] : "";
    const auto rule = omok::parseRule(argc == 3 ? argv[2] : "freestyle");
    if (argument == "stop") {
        measureStopping();
    } else if (std::ifstream cases(argument); cases && rule && argc <= 3) {
        measureSolving(cases, *rule);
    } else {
        std::cerr
            << "Usage: bench-omok stop | bench-omok tests/cases/omok-forced-wins.tsv [RULE]\n";
        return 2;
    }
    return 0;
}
