// Tunes the play inside the hard player's simulations, fits the odds of what a rival holds, and
// prints core/gostop/player/Tuned.h. It starts from the normal player and from fixed seeds, so it
// prints the same file on every run.

#include "core/gostop/Dealing.h"
#include "core/gostop/Referee.h"
#include "core/gostop/player/EasyPlayer.h"
#include "core/gostop/player/Heuristic.h"
#include "core/gostop/player/Sampler.h"
#include "core/gostop/player/Simulation.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <iomanip>
#include <iostream>
#include <span>
#include <sstream>
#include <string>

namespace {

using namespace core::gostop;
using core::common::Random;

constexpr std::size_t kWeightCount = sizeof(Weights) / sizeof(float);
using Vector = std::array<float, kWeightCount>;

/// More than the hard player's own, so simulated players are cautious and their results steady.
constexpr double kWinWorth = 4;
constexpr int kSteps = 400;
constexpr int kDealsPerStep = 16000;
constexpr int kOddsRounds = 8;
constexpr int kDealsPerOddsRound = 20000;
/// People do not play like the fitted players, so no holding is ruled out.
constexpr float kLeastOdds = 0.03F;

double playAgainst(Deal deal, int seat, const Weights& own, const Weights& others)
{
    while (!deal.position.isOver()) {
        const Weights& weights = deal.position.mover == seat ? own : others;
        play(deal, heuristicMove(deal.position, deal.moverHand(), weights));
    }
    return utility(resultFor(deal.position, seat), deal.position, kWinWorth);
}

/// Simultaneous perturbation: two opposite nudges of every weight play the same deal against the
/// current weights. Gives each weight's slope in standard errors.
Vector measureSlopes(const Vector& current, const Vector& nudges, const Rules& rules,
                     Random& random)
{
    std::array<double, kWeightCount> sums{};
    double sumOfSquares = 0;
    for (int number = 0; number < kDealsPerStep; ++number) {
        Vector up;
        Vector down;
        for (std::size_t index = 0; index < kWeightCount; ++index) {
            const float nudge = (random.next() & 1) != 0 ? nudges[index] : -nudges[index];
            up[index] = current[index] + nudge;
            down[index] = current[index] - nudge;
        }
        const Deal deal = dealCards({.rules = rules, .seed = random.next()});
        const int seat = number % rules.players;
        const auto others = std::bit_cast<Weights>(current);
        const double gain = playAgainst(deal, seat, std::bit_cast<Weights>(up), others) -
                            playAgainst(deal, seat, std::bit_cast<Weights>(down), others);
        sumOfSquares += gain * gain;
        for (std::size_t index = 0; index < kWeightCount; ++index)
            sums[index] += up[index] > down[index] ? gain : -gain;
    }
    Vector slopes;
    for (std::size_t index = 0; index < kWeightCount; ++index)
        slopes[index] = static_cast<float>(sums[index] / std::sqrt(sumOfSquares));
    return slopes;
}

Weights tuneWeights(const Rules& rules)
{
    auto current = std::bit_cast<Vector>(kNormalWeights);
    Vector nudges;
    for (std::size_t index = 0; index < kWeightCount; ++index)
        nudges[index] = 0.15F + 0.2F * std::abs(current[index]);
    Random random(1);
    for (int step = 0; step < kSteps; ++step) {
        const Vector slopes = measureSlopes(current, nudges, rules, random);
        const float rate = 0.02F + 0.2F * static_cast<float>(kSteps - step) / kSteps;
        for (std::size_t index = 0; index < kWeightCount; ++index)
            current[index] += rate * nudges[index] * std::clamp(slopes[index], -3.0F, 3.0F);
    }
    return std::bit_cast<Weights>(current);
}

/// Counts the cards that the mover's rivals hold in `deal`, by their turns and by clue.
void countHoldings(const Deal& deal, CardSet unseen, HoldingOdds& counts)
{
    const Position& position = deal.position;
    for (int seat = 0; seat < position.rules.players; ++seat) {
        for (const Card card : deal.hands[seat] & unseen) {
            const auto turns = static_cast<std::size_t>(position.seats[seat].turnsTaken);
            ++counts[turns][clueOf(card, position.seats[seat], position.table, unseen)];
        }
    }
}

/// One round of iterative scaling, over deals played by a mix of easy, normal and tuned players.
void refineOdds(HoldingOdds& odds, const Rules& rules, const Weights& tuned, Random& random)
{
    HoldingOdds real{};
    HoldingOdds imagined{};
    for (int number = 0; number < kDealsPerOddsRound; ++number) {
        const PerSeat<int> styles{{random.below(3), random.below(3), random.below(3)}};
        Deal deal = dealCards({.rules = rules, .seed = random.next()});
        while (!deal.position.isOver()) {
            const SeatView view = viewOfMover(deal);
            countHoldings(deal, view.unseen(), real);
            countHoldings(Sampler(view, odds).imagine(random), view.unseen(), imagined);
            const int style = styles[view.seat()];
            const Weights& weights = style == 1 ? kNormalWeights : tuned;
            play(deal,
                 style == 0 ? easyMove(view) : heuristicMove(view.position, view.hand, weights));
        }
    }
    // Added to both counts, so that a rare clue's odds move little.
    constexpr float kPrior = 50;
    for (std::size_t turns = 0; turns < kMostTurns; ++turns) {
        auto& row = odds[turns];
        for (std::size_t clue = 0; clue < kClueCount; ++clue)
            row[clue] *= (real[turns][clue] + kPrior) / (imagined[turns][clue] + kPrior);
        const float greatest = *std::max_element(row.begin(), row.end());
        for (float& each : row)
            each = std::max(kLeastOdds, each / greatest);
    }
}

HoldingOdds fitOdds(const Rules& rules, const Weights& tuned)
{
    HoldingOdds odds;
    for (auto& row : odds)
        row.fill(1);
    Random random(2);
    for (int round = 0; round < kOddsRounds; ++round)
        refineOdds(odds, rules, tuned, random);
    return odds;
}

std::string literals(std::span<const float> values)
{
    std::ostringstream text;
    text << std::fixed << std::setprecision(2);
    for (std::size_t index = 0; index < values.size(); ++index)
        text << (index == 0 ? "" : ", ") << values[index] << 'F';
    return text.str();
}

/// The members of a struct that holds only floats.
template <typename Struct>
auto membersOf(const Struct& value)
{
    return std::bit_cast<std::array<float, sizeof(Struct) / sizeof(float)>>(value);
}

void printWeights(const std::string& name, const Weights& weights)
{
    const auto worth = membersOf(weights.worth);
    const std::span<const float> members(worth);
    const std::size_t beforeSets = offsetof(WorthWeights, ownSet) / sizeof(float);
    const std::size_t afterSets = offsetof(WorthWeights, heldSet) / sizeof(float);
    std::cout << "inline constexpr Weights " << name << "{\n    {"
              << literals(members.first(beforeSets)) << ",\n     {"
              << literals(weights.worth.ownSet) << "}, {" << literals(weights.worth.rivalSet)
              << "},\n     " << literals(members.subspan(afterSets)) << "},\n    {{\n";
    for (const PlayWeights& factors : weights.plays)
        std::cout << "        {" << literals(membersOf(factors)) << "},\n";
    std::cout << "    }},\n    "
              << literals(std::array{weights.bomb, weights.pass, weights.idleBonus}) << ",\n    {"
              << literals(membersOf(weights.go)) << "},\n};\n\n";
}

void printOdds(const std::string& name, const HoldingOdds& odds)
{
    std::cout << "inline constexpr HoldingOdds " << name << "{{\n";
    for (const std::span<const float> row : odds) {
        constexpr std::size_t kPerLine = 10;
        std::cout << "    {" << literals(row.first(kPerLine)) << ",\n     "
                  << literals(row.subspan(kPerLine)) << "},\n";
    }
    std::cout << "}};\n\n";
}

} // namespace

int main()
{
    std::cout << R"(// Generated; do not edit. To tune again:
//   build/bin/gostop-tune > core/gostop/player/Tuned.h
#pragma once

#include "core/gostop/player/Sampler.h"
#include "core/gostop/player/Weights.h"

namespace core::gostop {

// clang-format off
)";
    for (const int players : {2, 3}) {
        const Rules rules = Rules::standard(players);
        const std::string game = rules.isMatgo() ? "kMatgo" : "kGoStop";
        const Weights weights = tuneWeights(rules);
        printWeights(game + "Weights", weights);
        printOdds(game + "Odds", fitOdds(rules, weights));
    }
    std::cout << "// clang-format on\n\n} // namespace core::gostop\n";
}
