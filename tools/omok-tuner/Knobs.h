#pragma once

#include "tools/omok-tuner/MatchScore.h"
#include "tools/omok-tuner/SelfPlay.h"

#include <string_view>

namespace tuner {

/// Applies "name=value,name=value" to the members of a Strategy. Throws std::runtime_error.
void applyKnobs(std::string_view text, engine::Strategy& strategy);

/// Measures every knob in which two players differ, all in the same games. For each pair of games
/// the knobs' two values are dealt to the sides at random, so the other knobs' effects cancel out.
class KnobTrial {
public:
    KnobTrial(const Player& first, const Player& second, std::uint64_t seed);

    void playPair(SelfPlay& games, const omok::Game& opening);
    /// A line for each of those knobs: how the first player's value scored.
    void print(std::ostream& out) const;

private:
    Player m_first;
    Player m_second;
    core::common::Random m_random;
    std::vector<MatchScore> m_scores;
};

} // namespace tuner
