#pragma once

#include "tools/omok-tuner/SelfPlay.h"

#include <string_view>

namespace tuner {

/// Applies "name=value,name=value" to the members of a Strategy. Throws std::runtime_error.
void applyKnobs(std::string_view text, engine::Strategy& strategy);
std::string describeKnobs(const engine::Strategy& strategy);

/// Tunes every knob at once by simultaneous perturbation: two strategies pushed opposite ways at
/// random play a pair of games, and the knobs move towards the winner's.
class KnobTuner {
public:
    KnobTuner(const Player& start, std::uint64_t seed);

    void playPair(SelfPlay& games, const omok::Game& opening);
    engine::Strategy strategy() const { return shifted({}, 0).strategy; }

private:
    Player shifted(const std::vector<int>& signs, int way) const;

    Player m_start;
    core::common::Random m_random;
    std::vector<double> m_values;
};

} // namespace tuner
