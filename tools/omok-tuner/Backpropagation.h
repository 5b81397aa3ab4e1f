#pragma once

#include "tools/omok-tuner/Samples.h"

namespace tuner {

/// The network's weights as real numbers, in the layout of Network.h.
struct alignas(64) RealWeights : std::array<float, engine::layout::kSize> {};

struct Loss {
    double value = 0;  ///< Cross-entropy of the winning chance, summed over `positions`.
    double policy = 0; ///< Cross-entropy of the best move, summed over `choices`.
    int positions = 0;
    int choices = 0;
};

/// Runs the network in floating point, forwards and then backwards.
class Backpropagation {
public:
    Backpropagation(const RealWeights& weights, RealWeights& gradient, float policyShare);

    /// Adds the sample's loss to `loss`, and its slope to the gradient.
    void learn(const Sample& sample, std::span<const SampleCell> cells, Loss& loss);

private:
    struct alignas(64) Vector : std::array<float, engine::layout::kFeatures> {};
    using Units = std::array<float, engine::layout::kHiddenUnits>;

    void computeUnits(const Sample& sample, std::span<const SampleCell> cells);
    void learnValue(const Sample& sample, Loss& loss);
    void ratePolicy(const Sample& sample, std::span<const SampleCell> cells, Loss& loss);
    void learnPolicy(std::span<const SampleCell> cells);
    void learnFeatures(const Sample& sample, std::span<const SampleCell> cells);

    const RealWeights& m_weights;
    RealWeights& m_gradient;
    float m_policyShare;
    std::vector<Vector> m_features;
    std::vector<float> m_logitSlopes;
    Vector m_pooled{};
    Vector m_direction{};
    Units m_units{};
    Units m_unitSlopes{};
};

} // namespace tuner
