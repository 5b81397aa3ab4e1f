#include "core/omok/engine/Network.h"

#include <algorithm>
#include <cstdlib>

namespace core::omok::engine {
namespace {

constexpr Weights kFreestyleWeights{
#include "core/omok/engine/weights/freestyle.inc"
};
constexpr Weights kKoreanWeights{
#include "core/omok/engine/weights/korean.inc"
};
constexpr Weights kRenjuWeights{
#include "core/omok/engine/weights/renju.inc"
};

constexpr int kFarthest = 5;

int distanceIndexOf(int dx, int dy)
{
    const int across = std::min(std::abs(dx), kFarthest);
    const int down = std::min(std::abs(dy), kFarthest);
    return std::max(across, down) * (kFarthest + 1) + std::min(across, down);
}

void unpackEmbedding(const Weights& weights, Embedding& embedding)
{
    for (int pair = 0; pair < layout::kPatternPairs; ++pair) {
        const int swapped = pair % kPatternCount * kPatternCount + pair / kPatternCount;
        for (int channel = 0; channel < layout::kChannels; ++channel) {
            const int first = layout::kEmbedding + channel;
            embedding[pair][channel] = weights[first + pair * layout::kChannels];
            embedding[pair][layout::kChannels + channel] =
                weights[first + swapped * layout::kChannels];
        }
    }
}

void unpackLayers(const Weights& weights, Side side, HiddenLayer& hidden, PolicyLayer& policy)
{
    constexpr int kHiddenBiasScale = layout::kEmbeddingScale * layout::kPoolDivisor;
    constexpr int kPolicyBiasScale = kHiddenBiasScale * layout::kWeightScale >> kHiddenShift;
    for (int feature = 0; feature < layout::kFeatures; ++feature) {
        const int place = (feature + side * layout::kChannels) % layout::kFeatures;
        for (int unit = 0; unit < layout::kHiddenUnits; ++unit) {
            hidden.at(place, unit) =
                weights[layout::kHiddenWeights + feature * layout::kHiddenUnits + unit];
            policy.at(unit, place) =
                weights[layout::kPolicyWeights + unit * layout::kFeatures + feature];
        }
        policy.bias[place] = weights[layout::kPolicyBias + feature] * kPolicyBiasScale;
    }
    for (int unit = 0; unit < layout::kHiddenUnits; ++unit) {
        hidden.bias[unit] =
            weights[layout::kHiddenBias + side * layout::kHiddenUnits + unit] * kHiddenBiasScale;
    }
}

void unpackDistances(const Weights& weights, int first, Network::OffsetTable& table)
{
    for (int row = 0; row < 2 * kStride; ++row) {
        for (int column = 0; column < 2 * kStride; ++column) {
            const int weight = weights[first + distanceIndexOf(column - kStride, row - kStride)];
            table[row * 2 * kStride + column] =
                static_cast<std::int16_t>(weight * kBit / layout::kWeightScale);
        }
    }
}

template <Rule kRule>
const Network& sharedNetwork()
{
    static const Network network(builtInWeights(kRule));
    return network;
}

} // namespace

const Weights& builtInWeights(Rule rule)
{
    if (rule == Rule::Korean)
        return kKoreanWeights;
    return rule == Rule::Renju ? kRenjuWeights : kFreestyleWeights;
}

int distanceIndex(Cell from, Cell to)
{
    if (from == kNoCell)
        return 0;
    return distanceIndexOf(pointOf(to).x - pointOf(from).x, pointOf(to).y - pointOf(from).y);
}

const Network& Network::forRule(Rule rule)
{
    if (rule == Rule::Korean)
        return sharedNetwork<Rule::Korean>();
    return rule == Rule::Renju ? sharedNetwork<Rule::Renju>() : sharedNetwork<Rule::Freestyle>();
}

Network::Network(const Weights& weights) : valueBias(weights[layout::kValueBias])
{
    unpackEmbedding(weights, embedding);
    for (const Side side : {kBlack, kWhite})
        unpackLayers(weights, side, hidden[side], policy[side]);
    std::copy_n(weights.begin() + layout::kValueWeights, valueWeights.size(), valueWeights.begin());
    for (int move = 0; move < 2; ++move)
        unpackDistances(weights, layout::kDistance + move * layout::kDistances, offsetBonus[move]);
}

} // namespace core::omok::engine
