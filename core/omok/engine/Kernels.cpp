#include "core/omok/engine/Kernels.h"

#include <algorithm>
#include <limits>

namespace core::omok::engine {
namespace {

Features featuresOf(const Embedding& embedding, CellPatterns patterns)
{
    const Features& a = embedding[patterns & 0xFFU];
    const Features& b = embedding[patterns >> 8U & 0xFFU];
    const Features& c = embedding[patterns >> 16U & 0xFFU];
    const Features& d = embedding[patterns >> 24U];
    Features features;
    for (int i = 0; i < layout::kFeatures; ++i) {
        const auto sum = static_cast<std::int16_t>(a[i] + b[i] + c[i] + d[i]);
        features[i] = std::max<std::int16_t>(sum, 0);
    }
    return features;
}

void updatePortably(const Embedding& embedding, std::span<const CellChange> changes, Features& sum)
{
    for (const CellChange& change : changes) {
        const Features before = featuresOf(embedding, change.before);
        const Features after = featuresOf(embedding, change.after);
        for (int i = 0; i < layout::kFeatures; ++i)
            sum[i] = static_cast<std::int16_t>(sum[i] + after[i] - before[i]);
    }
}

template <int kInputs, int kOutputs, int kShift, int kLowest>
void multiplyPortably(const DenseLayer<kInputs, kOutputs>& layer,
                      const std::array<std::int16_t, kInputs>& input,
                      std::array<std::int16_t, kOutputs>& output)
{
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
        output[i] = static_cast<std::int16_t>(
            std::clamp<int>(static_cast<std::int32_t>(sums[i]) >> kShift, kLowest,
                            std::numeric_limits<std::int16_t>::max()));
    }
}

void logitsPortably(const Embedding& embedding, const Features& direction,
                    std::span<const CellPatterns> cells, int* logits)
{
    for (const CellPatterns patterns : cells) {
        const Features features = featuresOf(embedding, patterns);
        std::uint32_t sum = 0;
        for (int i = 0; i < layout::kFeatures; ++i)
            sum += static_cast<std::uint32_t>(features[i] * direction[i]);
        *logits++ = static_cast<std::int32_t>(sum) >> kLogitShift;
    }
}

} // namespace

const Kernels& Kernels::portable()
{
    static constexpr Kernels kPortable{
        updatePortably,
        multiplyPortably<layout::kFeatures, layout::kHiddenUnits, kHiddenShift, 0>,
        multiplyPortably<layout::kHiddenUnits, layout::kFeatures, kPolicyShift,
                         std::numeric_limits<std::int16_t>::min()>,
        logitsPortably,
    };
    return kPortable;
}

const Kernels& Kernels::best()
{
    const Kernels* vectorised = avx2();
    return vectorised != nullptr ? *vectorised : portable();
}

} // namespace core::omok::engine
