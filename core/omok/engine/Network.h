#pragma once

#include "core/omok/Rule.h"
#include "core/omok/engine/Patterns.h"

#include <array>
#include <cstdint>
#include <span>

namespace core::omok::engine {

/// Where each group of weights lies in the flat list that the tuner writes. "Own" is the side to
/// move. The network is:
///
///     feature(cell) = relu(sum over the 4 lines of embedding[own, enemy] ++ embedding[enemy, own])
///     hidden        = relu(hiddenWeights * sum over empty cells of feature / 8 + hiddenBias)
///     value         = valueWeights . hidden + valueBias                  (log-odds of winning)
///     policy(cell)  = (policyWeights * hidden + policyBias) . feature(cell)
///                     + distance[last move] + distance[move before]      (log2-odds of being best)
namespace layout {
inline constexpr int kChannels = 32;
inline constexpr int kFeatures = 2 * kChannels;
inline constexpr int kHiddenUnits = 32;
inline constexpr int kPatternPairs = kPatternCount * kPatternCount;
inline constexpr int kDistances = 36;

inline constexpr int kEmbedding = 0;                                          // [own + 16 enemy][]
inline constexpr int kHiddenWeights = kEmbedding + kPatternPairs * kChannels; // [feature][unit]
inline constexpr int kHiddenBias = kHiddenWeights + kFeatures * kHiddenUnits; // [colour][unit]
inline constexpr int kValueWeights = kHiddenBias + 2 * kHiddenUnits;
inline constexpr int kValueBias = kValueWeights + kHiddenUnits;
inline constexpr int kPolicyWeights = kValueBias + 1; // [unit][feature]
inline constexpr int kPolicyBias = kPolicyWeights + kHiddenUnits * kFeatures;
inline constexpr int kDistance = kPolicyBias + kFeatures; // [last, previous][distanceIndex]
inline constexpr int kSize = kDistance + 2 * kDistances;

/// The stored integers are the real weights times these.
inline constexpr int kEmbeddingScale = 128;
inline constexpr int kWeightScale = 1024;
inline constexpr int kPoolDivisor = 8;
} // namespace layout

using Weights = std::array<std::int16_t, layout::kSize>;

/// The weights compiled in for a rule.
const Weights& builtInWeights(Rule rule);

/// Classifies how far apart two cells are, up to symmetry. `from` may be kNoCell.
int distanceIndex(Cell from, Cell to);

using Features = std::array<std::int16_t, layout::kFeatures>;
using HiddenUnits = std::array<std::int16_t, layout::kHiddenUnits>;

/// Whole-number weights, with each two inputs' side by side, as vector instructions multiply them.
template <int kInputs, int kOutputs>
struct DenseLayer {
    alignas(64) std::array<std::array<std::int16_t, 2 * kOutputs>, kInputs / 2> weights{};
    alignas(64) std::array<std::int32_t, kOutputs> bias{};

    std::int16_t& at(int input, int output) { return weights[input / 2][2 * output + input % 2]; }
};

using HiddenLayer = DenseLayer<layout::kFeatures, layout::kHiddenUnits>;
using PolicyLayer = DenseLayer<layout::kHiddenUnits, layout::kFeatures>;
using Embedding = std::array<Features, layout::kPatternPairs>;

/// Weights rearranged for the search: features are Black's channels then White's whoever moves,
/// so one running sum serves both sides, and each side has its own layers.
struct Network {
    static const Network& forRule(Rule rule);

    explicit Network(const Weights& weights);

    alignas(64) Embedding embedding{};
    std::array<HiddenLayer, 2> hidden;
    std::array<PolicyLayer, 2> policy;
    HiddenUnits valueWeights{};
    int valueBias = 0;
    /// By row and column offset from -kStride up, in the policy's units.
    using OffsetTable = std::array<std::int16_t, 4 * kCellCount>;
    std::array<OffsetTable, 2> offsetBonus{};
};

/// Fixed-point shifts that the layers and Evaluator agree on.
inline constexpr int kHiddenShift = 12; ///< Leaves hidden units in 1/256.
inline constexpr int kPolicyShift = 10; ///< Leaves the policy's vector in 1/256.
inline constexpr int kLogitShift = 9;   ///< Leaves the policy in 1/kBit.
/// One doubling of a move's odds, in the policy's units.
inline constexpr int kBit = 64;

} // namespace core::omok::engine
