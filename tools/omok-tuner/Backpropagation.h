#pragma once

#include "tools/omok-tuner/Samples.h"

namespace tuner {

template <int kCount>
struct alignas(32) Reals : std::array<float, kCount> {
};
using RealRow = Reals<engine::layout::kRowSize>;

/// A network in real numbers, or the slope of the loss along each of them.
struct RealNetwork {
    /// In the layout of Weights.h.
    Reals<engine::layout::kPatternRows> heads{};
    /// One for each of SampleSet::kinds().
    std::vector<RealRow> rows;
};

/// What a batch of lessons came to.
struct Loss {
    double value = 0;  ///< Divergence from the winning chance, summed over `positions`.
    double policy = 0; ///< Cross-entropy of the best move, summed over `choices`.
    int positions = 0;
    int choices = 0;
};

/// Runs the network in floating point, forwards and then backwards.
class Backpropagation {
public:
    Backpropagation(const RealNetwork& network, RealNetwork& gradient, float policyShare);

    /// Adds the lesson's loss to `loss`, and its slope to the gradient. Returns the log-odds of
    /// winning that the network gave.
    float learn(const Lesson& lesson, Loss& loss);

    /// The recent mean of the hidden layer's inputs.
    const RealRow& meanPooled() const { return m_meanPooled; }
    /// The last lesson's log2-odds for each candidate, if it had a best one.
    const std::vector<float>& logits() const { return m_logits; }

private:
    using Cells = std::span<const Lesson::Cell>;
    using Tracks = std::array<Reals<engine::layout::kGates>, engine::kTrackCount>;

    void computeUnits(Cells cells);
    float learnValue(float winningChance, Loss& loss);
    void learnSwings(float swing);
    void ratePolicy(Cells candidates, int best, Loss& loss);
    void learnPolicy(Cells candidates);
    RealRow learnUnits();
    void learnRows(Cells cells, const RealRow& sumSlopes);

    const RealNetwork& m_network;
    RealNetwork& m_gradient;
    float m_policyShare;
    const float* m_head = nullptr; ///< That of the side to move.
    float* m_headSlopes = nullptr;
    std::vector<RealRow> m_cells; ///< Each cell's features, and a candidate's reach.
    std::vector<float> m_logits;
    std::vector<float> m_logitSlopes;
    Tracks m_tracks{};
    Tracks m_trackSlopes{};
    RealRow m_pooled{};
    RealRow m_meanPooled{};
    RealRow m_direction{};
    Reals<engine::layout::kUnits> m_units{};
    Reals<engine::layout::kUnits> m_unitSlopes{};
};

} // namespace tuner
