#include "core/omok/engine/Kernels.h"

#include <algorithm>
#include <limits>

namespace core::omok::engine {
namespace {

using layout::kFeatures;
using layout::kGates;
using Features = std::array<std::int16_t, kFeatures>;

void addWrapping(std::int16_t& sum, int term)
{
    sum = static_cast<std::int16_t>(sum + term);
}

std::int16_t roundedProduct(std::int16_t a, std::int16_t b)
{
    return static_cast<std::int16_t>(((a * b >> 14) + 1) >> 1);
}

/// Of the cell that `line` belongs to, if that line selected `row`.
Features featuresOf(const Row* rows, const BoardLines& lines, unsigned line, unsigned row)
{
    const Row& a = rows[row];
    const Row& b = rows[lines[line ^ 1U]];
    const Row& c = rows[lines[line ^ 2U]];
    const Row& d = rows[lines[line ^ 3U]];
    Features features;
    for (int i = 0; i < kFeatures; ++i) {
        const auto sum = static_cast<std::int16_t>(a[i] + b[i] + c[i] + d[i]);
        features[i] = std::max<std::int16_t>(sum, 0);
    }
    return features;
}

void updatePortably(const Row* rows, const BoardLines& lines, std::span<const LineChange> changes,
                    const Sums& before, Sums& after)
{
    after.tracks = before.tracks;
    Row pooled{};
    std::copy_n(before.pooled.begin(), kFeatures, pooled.begin());
    for (const LineChange change : changes) {
        const Features lost = featuresOf(rows, lines, change.line, change.before);
        const Features won = featuresOf(rows, lines, change.line, lines[change.line]);
        for (int i = 0; i < kFeatures; ++i)
            addWrapping(pooled[i], won[i] - lost[i]);
        for (unsigned turn = 0; turn < kDirectionCount; ++turn) {
            const unsigned line = change.line ^ turn;
            const Row& row = rows[lines[line]];
            const Row& old = turn == 0 ? rows[change.before] : row;
            auto track = after.tracks[kTracks[line]];
            for (int i = 0; i < kGates; ++i)
                addWrapping(track[i], won[i] * row[kFeatures + i] - lost[i] * old[kFeatures + i]);
            after.tracks[kTracks[line]] = track;
        }
    }
    for (const auto& track : after.tracks) {
        for (int i = 0; i < kGates; ++i)
            addWrapping(pooled[kFeatures + i], roundedProduct(track[i], track[i]));
    }
    after.pooled = pooled;
}

template <int kInputs, int kOutputs, int kShift, bool kRectify>
void multiplyPortably(const DenseLayer<kInputs, kOutputs>& layer, const std::int16_t* input,
                      std::int16_t* output)
{
    using Range = std::numeric_limits<std::int16_t>;
    std::array<std::uint32_t, kOutputs> sums;
    std::copy(layer.bias.begin(), layer.bias.end(), sums.begin());
    for (std::size_t pair = 0; pair < layer.weights.size(); ++pair) {
        const auto& weights = layer.weights[pair];
        for (std::size_t i = 0; i < sums.size(); ++i) {
            sums[i] += static_cast<std::uint32_t>(input[2 * pair] * weights[2 * i]) +
                       static_cast<std::uint32_t>(input[2 * pair + 1] * weights[2 * i + 1]);
        }
    }
    for (int i = 0; i < kOutputs; ++i) {
        output[i] =
            static_cast<std::int16_t>(std::clamp<int>(static_cast<std::int32_t>(sums[i]) >> kShift,
                                                      kRectify ? 0 : Range::min(), Range::max()));
    }
}

void logitsPortably(const Row* rows, const BoardLines& lines, const Sums& sums,
                    const Row& direction, std::span<const Cell> cells, int* logits)
{
    std::array<std::int16_t, kGates> reachWeights;
    for (int i = 0; i < kGates; ++i)
        reachWeights[i] = static_cast<std::int16_t>(direction[kFeatures + i] << kReachWeightShift);
    for (const Cell cell : cells) {
        const auto first = static_cast<unsigned>(kDirectionCount * cell);
        std::uint32_t sum = 0;
        for (unsigned line = first; line < first + kDirectionCount; ++line) {
            const Row& row = rows[lines[line]];
            const auto& track = sums.tracks[kTracks[line]];
            for (int i = 0; i < kGates; ++i)
                sum += static_cast<std::uint32_t>(roundedProduct(track[i], reachWeights[i]) *
                                                  row[kFeatures + i]);
        }
        sum <<= kReachSumShift;
        const Features features = featuresOf(rows, lines, first, lines[first]);
        for (int i = 0; i < kFeatures; ++i)
            sum += static_cast<std::uint32_t>(features[i] * direction[i]);
        *logits++ = static_cast<std::int32_t>(sum) >> kLogitShift;
    }
}

} // namespace

const Kernels& Kernels::portable()
{
    static constexpr Kernels kPortable{
        updatePortably,
        multiplyPortably<layout::kRowSize, layout::kHiddenUnits, kHiddenShift, true>,
        multiplyPortably<layout::kHiddenUnits, layout::kHiddenUnits, kLayerShift, true>,
        multiplyPortably<layout::kUnits, layout::kRowSize, kLayerShift, false>,
        logitsPortably,
    };
    return kPortable;
}

const Kernels& Kernels::best()
{
    static const Kernels* const vectorised = avx2() != nullptr ? avx2() : neon();
    return vectorised != nullptr ? *vectorised : portable();
}

} // namespace core::omok::engine
