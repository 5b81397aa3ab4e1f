#pragma once

#include "tools/omok-tuner/Backpropagation.h"

namespace tuner {

/// The weights being learnt, by Adam and, in the dense layers, Muon. The row of a pair of patterns
/// or of a shape is its own plus one for each of its two parts, so that rare rows start from what
/// common ones taught.
class Optimiser {
public:
    /// Starts from random weights where `start` has none. If `symmetric`, Black's weights and
    /// White's are kept mirror images, so that each learns from the other's positions.
    Optimiser(const engine::Weights& start, std::vector<engine::LineKinds::Kind> kinds,
              bool symmetric);

    /// With its rows rounded as the engine will have them, so that training allows for it.
    const RealNetwork& network() const { return m_network; }
    engine::Weights weights() const;

    void step(const RealNetwork& gradient, RealRow meanPooled, float rate);

private:
    void gather(const RealNetwork& gradient);
    void findChanges();
    void symmetrise(std::vector<float>& numbers) const;
    void expand();

    std::vector<engine::LineKinds::Kind> m_kinds;
    /// Where swapping the colours takes each value. Empty unless symmetric.
    std::vector<int> m_mirrors;
    /// In the layout of Weights.h, followed by the parts' rows.
    std::vector<float> m_values;
    std::vector<float> m_slopes;
    std::vector<float> m_means;
    std::vector<float> m_squares;
    /// m_values with the parts added in, in the layout of Weights.h.
    std::vector<float> m_whole;
    RealNetwork m_network;
};

} // namespace tuner
