#include "tools/omok-tuner/Knobs.h"

#include "core/common/Text.h"

#include <algorithm>
#include <stdexcept>

namespace tuner {
namespace {

using engine::Strategy;

struct Knob {
    std::string_view name;
    int Strategy::*member;
    int least = 0;
};

constexpr auto kKnobs = std::to_array<Knob>({
    {"quietCost", &Strategy::quietCost, 4},
    {"threeCost", &Strategy::threeCost, 1},
    {"fourCost", &Strategy::fourCost, 8},
    {"defenceCost", &Strategy::defenceCost, 1},
    {"overdraft", &Strategy::overdraft},
    {"futilityBase", &Strategy::futilityBase},
    {"futilityPerPly", &Strategy::futilityPerPly},
    {"futilityUnderThreat", &Strategy::futilityUnderThreat},
    {"futilityTrust", &Strategy::futilityTrust},
    {"razorBase", &Strategy::razorBase},
    {"razorPerPly", &Strategy::razorPerPly},
    {"futilityByRisk", &Strategy::futilityByRisk},
    {"futilityByRiskPerPly", &Strategy::futilityByRiskPerPly},
    {"razorByHope", &Strategy::razorByHope},
    {"razorByHopePerPly", &Strategy::razorByHopePerPly},
    {"surpriseByHope", &Strategy::surpriseByHope, -64},
    {"passMargin", &Strategy::passMargin},
    {"moveLimitBase", &Strategy::moveLimitBase},
    {"moveLimitPerPly", &Strategy::moveLimitPerPly},
    {"surpriseLimitBase", &Strategy::surpriseLimitBase},
    {"surpriseLimitPerPly", &Strategy::surpriseLimitPerPly},
    {"surpriseByDeficit", &Strategy::surpriseByDeficit},
    {"lostMoveLimit", &Strategy::lostMoveLimit},
    {"reductionBase", &Strategy::reductionBase, -64},
    {"reductionBySurprise", &Strategy::reductionBySurprise},
    {"reductionByOrder", &Strategy::reductionByOrder},
    {"reductionAtCutNode", &Strategy::reductionAtCutNode},
    {"reductionOnMainLine", &Strategy::reductionOnMainLine},
    {"reductionWithoutHashMove", &Strategy::reductionWithoutHashMove},
    {"reductionWithStaleEntry", &Strategy::reductionWithStaleEntry, -16},
    {"reductionAfterGain", &Strategy::reductionAfterGain, -16},
    {"reliefOfThreats", &Strategy::reliefOfThreats},
    {"multiCut", &Strategy::multiCut},
    {"probesLeaves", &Strategy::probesLeaves},
    {"singularDepth", &Strategy::singularDepth, 32},
    {"singularMargin", &Strategy::singularMargin},
    {"singularExtension", &Strategy::singularExtension},
    {"killerBonus", &Strategy::killerBonus},
    {"replyBonus", &Strategy::replyBonus},
    {"historyBonus", &Strategy::historyBonus},
    {"historyPenalty", &Strategy::historyPenalty},
    {"correctionShare", &Strategy::correctionShare},
    {"aspirationWindow", &Strategy::aspirationWindow, 5},
    {"chainFours", &Strategy::chainFours},
});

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

KnobTrial::KnobTrial(const Player& first, const Player& second, std::uint64_t seed)
    : m_first(first), m_second(second), m_random(core::common::mixSeed(seed, 1)),
      m_scores(kKnobs.size())
{
}

void KnobTrial::playPair(SelfPlay& games, const omok::Game& opening)
{
    Player one = m_first;
    Player other = m_second;
    for (const Knob& knob : kKnobs) {
        if (m_random.below(2) == 0)
            std::swap(one.strategy.*knob.member, other.strategy.*knob.member);
    }
    const double points = games.playPair(opening, one, other);
    for (std::size_t index = 0; index < kKnobs.size(); ++index) {
        const auto member = kKnobs[index].member;
        m_scores[index].addPair(one.strategy.*member == m_first.strategy.*member ? points
                                                                                 : 2 - points);
    }
}

void KnobTrial::print(std::ostream& out) const
{
    for (std::size_t index = 0; index < kKnobs.size(); ++index) {
        const Knob& knob = kKnobs[index];
        if (m_first.strategy.*knob.member != m_second.strategy.*knob.member)
            out << knob.name << ' ' << m_first.strategy.*knob.member << " against "
                << m_second.strategy.*knob.member << ": " << m_scores[index].describe() << '\n';
    }
}

} // namespace tuner
