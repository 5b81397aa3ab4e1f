#include "core/omok/engine/Network.h"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace core::omok::engine {
namespace {

constexpr int kFarthest = 5;
constexpr std::int16_t kFilledWeight = -16384;

int distanceIndexOf(int dx, int dy)
{
    const int across = std::min(std::abs(dx), kFarthest);
    const int down = std::min(std::abs(dy), kFarthest);
    return std::max(across, down) * (kFarthest + 1) + std::min(across, down);
}

/// `inputScale` is what the layer's inputs are multiplied by.
template <int kInputs, int kOutputs>
void unpackLayer(const std::int16_t* weights, int inputScale, DenseLayer<kInputs, kOutputs>& layer)
{
    for (int input = 0; input < kInputs; ++input) {
        for (int output = 0; output < kOutputs; ++output)
            layer.weights[input / 2][2 * output + input % 2] = *weights++;
    }
    for (std::int32_t& bias : layer.bias)
        bias = *weights++ * inputScale;
}

void unpackDistances(const std::int16_t* weights, Network::Head::OffsetTable& table)
{
    for (int row = 0; row < 2 * kStride; ++row) {
        for (int column = 0; column < 2 * kStride; ++column) {
            const int weight = weights[distanceIndexOf(column - kStride, row - kStride)];
            table[row * 2 * kStride + column] =
                static_cast<std::int16_t>(weight * kBit / layout::kHeadScale);
        }
    }
}

void unpackHead(const std::int16_t* weights, Network::Head& head)
{
    constexpr int kSumScale = layout::kFeatureScale * layout::kPoolDivisor;
    constexpr int kUnitScale = kSumScale * layout::kHeadScale >> kHiddenShift;
    unpackLayer(&weights[layout::kHiddenWeights], kSumScale, head.hidden);
    unpackLayer(&weights[layout::kDeepWeights], kUnitScale, head.deep);
    unpackLayer(&weights[layout::kPolicyWeights], kUnitScale, head.policy);
    const auto unpackOutput = [&](int first, Network::Output& output) {
        std::copy_n(&weights[first], layout::kUnits, output.weights.begin());
        output.bias = weights[first + layout::kUnits] * kUnitScale;
    };
    unpackOutput(layout::kValueWeights, head.value);
    unpackOutput(layout::kSwings, head.hope);
    unpackOutput(layout::kSwings + layout::kUnits + 1, head.risk);
    for (int index = 0; index < 2; ++index) {
        unpackDistances(&weights[layout::kDistance + index * layout::kDistances],
                        head.offsetBonus[index]);
    }
}

template <bool kForLevels, Rule kRule>
const Network& sharedNetwork()
{
    constexpr const char* kName = kRule == Rule::Korean  ? "korean"
                                  : kRule == Rule::Renju ? "renju"
                                                         : "freestyle";
    static const Network network(builtInWeights(std::string(kForLevels ? "levels-" : "") + kName),
                                 kRule);
    return network;
}

template <bool kForLevels>
const Network& sharedNetwork(Rule rule)
{
    switch (rule) {
    case Rule::Korean: return sharedNetwork<kForLevels, Rule::Korean>();
    case Rule::Renju: return sharedNetwork<kForLevels, Rule::Renju>();
    case Rule::Standard: return sharedNetwork<kForLevels, Rule::Standard>();
    case Rule::Freestyle: break;
    }
    return sharedNetwork<kForLevels, Rule::Freestyle>();
}

} // namespace

int distanceIndex(Cell from, Cell to)
{
    if (from == kNoCell)
        return 0;
    return distanceIndexOf(pointOf(to).x - pointOf(from).x, pointOf(to).y - pointOf(from).y);
}

const Network& Network::forRule(Rule rule)
{
    return sharedNetwork<false>(rule);
}

const Network& Network::forLevels(Rule rule)
{
    return sharedNetwork<true>(rule);
}

Network::Network(const Weights& weights, Rule rule) : kinds(rule)
{
    for (const Side side : {kBlack, kWhite})
        unpackHead(&weights[static_cast<std::size_t>(side) * layout::kHeadSize], heads[side]);
    const bool hasShapes = weights.size() == layout::kSize;
    rows.reserve(kinds.all().size() + 1);
    for (const LineKinds::Kind kind : kinds.all()) {
        const int pattern = layout::kPatternRows + kind.patterns * layout::kRowSize;
        const int shape = layout::kShapeRows + kind.shape * layout::kRowSize;
        Row& row = rows.emplace_back();
        for (int i = 0; i < layout::kRowSize; ++i)
            row[i] = static_cast<std::int16_t>(weights[pattern + i] +
                                               (hasShapes ? weights[shape + i] : 0));
    }
    rows.emplace_back().fill(kFilledWeight);
}

} // namespace core::omok::engine
