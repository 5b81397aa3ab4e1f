#include "tools/omok-tuner/Knobs.h"

#include "core/common/Text.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace tuner {
namespace {

using engine::Strategy;

struct Knob {
    std::string_view name;
    int Strategy::*member;
    int step; ///< A change that should just be felt in play.
    int least = 0;
};

constexpr auto kKnobs = std::to_array<Knob>({
    {"quietCost", &Strategy::quietCost, 3, 4},
    {"threeCost", &Strategy::threeCost, 4, 1},
    {"fourCost", &Strategy::fourCost, 4, 8},
    {"defenceCost", &Strategy::defenceCost, 4, 1},
    {"overdraft", &Strategy::overdraft, 0},
    {"futilityBase", &Strategy::futilityBase, 30},
    {"futilityPerPly", &Strategy::futilityPerPly, 20},
    {"futilityUnderThreat", &Strategy::futilityUnderThreat, 50},
    {"razorBase", &Strategy::razorBase, 60},
    {"razorPerPly", &Strategy::razorPerPly, 40},
    {"futilityByRisk", &Strategy::futilityByRisk, 32},
    {"futilityByRiskPerPly", &Strategy::futilityByRiskPerPly, 16},
    {"razorByHope", &Strategy::razorByHope, 48},
    {"razorByHopePerPly", &Strategy::razorByHopePerPly, 32},
    {"surpriseByHope", &Strategy::surpriseByHope, 48, -64},
    {"overdraftByHope", &Strategy::overdraftByHope, 12},
    {"passMargin", &Strategy::passMargin, 80},
    {"moveLimitBase", &Strategy::moveLimitBase, 2},
    {"moveLimitPerPly", &Strategy::moveLimitPerPly, 14},
    {"surpriseLimitBase", &Strategy::surpriseLimitBase, 55},
    {"surpriseLimitPerPly", &Strategy::surpriseLimitPerPly, 16},
    {"surpriseByDeficit", &Strategy::surpriseByDeficit, 50},
    {"lostMoveLimit", &Strategy::lostMoveLimit, 5},
    {"reductionBase", &Strategy::reductionBase, 8, -64},
    {"reductionBySurprise", &Strategy::reductionBySurprise, 14},
    {"reductionByOrder", &Strategy::reductionByOrder, 14},
    {"reductionAtCutNode", &Strategy::reductionAtCutNode, 8},
    {"reductionOnMainLine", &Strategy::reductionOnMainLine, 8},
    {"reductionWithoutHashMove", &Strategy::reductionWithoutHashMove, 6},
    {"reductionWithStaleEntry", &Strategy::reductionWithStaleEntry, 8, -16},
    {"reductionAfterGain", &Strategy::reductionAfterGain, 8, -16},
    {"reliefOfThreats", &Strategy::reliefOfThreats, 8},
    {"multiCut", &Strategy::multiCut, 0},
    {"probesLeaves", &Strategy::probesLeaves, 0},
    {"singularDepth", &Strategy::singularDepth, 20, 32},
    {"singularMargin", &Strategy::singularMargin, 25},
    {"singularExtension", &Strategy::singularExtension, 6},
    {"killerBonus", &Strategy::killerBonus, 40},
    {"replyBonus", &Strategy::replyBonus, 40},
    {"historyBonus", &Strategy::historyBonus, 60},
    {"correctionShare", &Strategy::correctionShare, 12},
    {"aspirationWindow", &Strategy::aspirationWindow, 15, 5},
    {"chainFours", &Strategy::chainFours, 3},
});

/// The share of a step that the knobs move for each point won.
constexpr double kGain = 0.04;

} // namespace

void applyKnobs(std::string_view text, Strategy& strategy)
{
    for (const std::string& item : core::common::splitItems(text)) {
        if (item == "levels") {
            strategy = engine::kLevelStrategy;
            continue;
        }
        const std::vector<std::string> parts = core::common::split(item, '=');
        const auto* knob =
            std::find_if(kKnobs.data(), kKnobs.data() + kKnobs.size(), [&](const Knob& each) {
                return core::common::normalizeInput(each.name) == parts.front();
            });
        const auto value = core::common::parseInteger(parts.back());
        if (knob == kKnobs.data() + kKnobs.size() || !value || *value < knob->least)
            throw std::runtime_error("bad knob setting: " + item);
        strategy.*knob->member = *value;
    }
}

std::string describeKnobs(const Strategy& strategy)
{
    std::vector<std::string> items;
    items.reserve(kKnobs.size());
    for (const Knob& knob : kKnobs)
        items.push_back(std::string(knob.name) + "=" + std::to_string(strategy.*knob.member));
    return core::common::join(items, ",");
}

KnobTuner::KnobTuner(const Player& start, std::uint64_t seed)
    : m_start(start), m_random(core::common::mixSeed(seed, 1))
{
    for (const Knob& knob : kKnobs)
        m_values.push_back(start.strategy.*knob.member);
}

Player KnobTuner::shifted(const std::vector<int>& signs, int way) const
{
    Player player = m_start;
    for (std::size_t index = 0; index < kKnobs.size(); ++index) {
        const Knob& knob = kKnobs[index];
        const int shift = way == 0 ? 0 : way * signs[index] * knob.step;
        player.strategy.*knob.member =
            std::max(static_cast<int>(std::lround(m_values[index])) + shift, knob.least);
    }
    return player;
}

void KnobTuner::playPair(SelfPlay& games, const omok::Game& opening)
{
    std::vector<int> signs(kKnobs.size());
    std::generate(signs.begin(), signs.end(), [&] { return 2 * m_random.below(2) - 1; });
    const double lead = games.playPair(opening, shifted(signs, 1), shifted(signs, -1)) - 1;
    for (std::size_t index = 0; index < kKnobs.size(); ++index) {
        const double moved = m_values[index] + kGain * lead * signs[index] * kKnobs[index].step;
        m_values[index] = std::max<double>(moved, kKnobs[index].least);
    }
}

} // namespace tuner
