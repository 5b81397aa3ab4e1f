#include "tools/omok-tuner/Reports.h"

#include "core/omok/Notation.h"
#include "core/omok/engine/Position.h"
#include "core/omok/engine/Solver.h"

#include <cmath>
#include <map>

namespace tuner {
namespace {

constexpr std::size_t kShortestWin = 5;

/// In the order of play.
std::vector<omok::Game> winnersTurns(const Episode& episode)
{
    const omok::Stone winner = episode.blackResult == 1 ? omok::Stone::Black : omok::Stone::White;
    std::vector<omok::Game> turns;
    omok::Game game = episode.start;
    for (const omok::Point move : episode.moves) {
        game.play(move);
        if (game.sideToMove() == winner && !engine::Position(game).facesFour())
            turns.push_back(game);
    }
    return turns;
}

} // namespace

void printCalibration(std::span<const Episode> games, std::ostream& out)
{
    std::map<long, std::pair<int, double>> byTenths;
    for (const Episode& episode : games) {
        double result = episode.blackResult.value_or(0.5);
        if (episode.start.sideToMove() == omok::Stone::White)
            result = 1 - result;
        for (const int score : episode.scores) {
            auto& [count, points] =
                byTenths[std::lround(10 * engine::Score{score}.winningChance())];
            ++count;
            points += result;
            result = 1 - result;
        }
    }
    out << "shown\tscored\tpositions\n";
    for (const auto& [tenths, seen] : byTenths)
        out << 10 * tenths << "%\t" << std::lround(100 * seen.second / seen.first) << "%\t"
            << seen.first << '\n';
}

void printWins(std::span<const Episode> games, const engine::Limits& limits, std::ostream& out)
{
    for (const Episode& episode : games) {
        if (episode.blackResult == 0.5)
            continue;
        for (auto turns = winnersTurns(episode); !turns.empty(); turns.pop_back()) {
            const engine::Solution win = findWin(turns.back(), limits);
            if (!win.isWin())
                break;
            if (win.line.size() >= kShortestWin)
                out << toText(turns.back().moves()) << '\t' << win.line.size() << '\t'
                    << toText(win.line.front()) << std::endl;
        }
    }
}

} // namespace tuner
