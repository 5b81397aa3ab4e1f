#include "core/omok/engine/Kernels.h"

#if defined(__x86_64__) && defined(__GNUC__) && !defined(NORIPAN_NO_AVX2)

#include <cstring>
#include <immintrin.h>

// Only this file holds intrinsics, and Kernels::avx2() asks the processor before they run.
namespace core::omok::engine {
namespace {

constexpr std::size_t kShortLanes = 16;
constexpr std::size_t kIntLanes = 8;
constexpr std::size_t kFeatureRegisters = layout::kFeatures / kShortLanes;

[[gnu::target("avx2")]] inline __m256i loadLanes(const void* from)
{
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

[[gnu::target("avx2")]] inline void storeLanes(void* to, __m256i lanes)
{
    _mm256_storeu_si256(static_cast<__m256i*>(to), lanes);
}

[[gnu::target("avx2")]] inline __m256i featureLanes(const Embedding& embedding,
                                                    CellPatterns patterns, std::size_t part)
{
    const std::size_t first = part * kShortLanes;
    const __m256i straight = _mm256_add_epi16(loadLanes(&embedding[patterns & 0xFFU][first]),
                                              loadLanes(&embedding[patterns >> 8U & 0xFFU][first]));
    const __m256i slanted = _mm256_add_epi16(loadLanes(&embedding[patterns >> 16U & 0xFFU][first]),
                                             loadLanes(&embedding[patterns >> 24U][first]));
    return _mm256_max_epi16(_mm256_add_epi16(straight, slanted), _mm256_setzero_si256());
}

[[gnu::target("avx2")]] void updateWithAvx2(const Embedding& embedding,
                                            std::span<const CellChange> changes, Features& sum)
{
    __m256i sums[kFeatureRegisters];
#pragma GCC unroll 8
    for (std::size_t part = 0; part < kFeatureRegisters; ++part)
        sums[part] = loadLanes(&sum[part * kShortLanes]);
    for (const CellChange& change : changes) {
#pragma GCC unroll 8
        for (std::size_t part = 0; part < kFeatureRegisters; ++part) {
            const __m256i gain = _mm256_sub_epi16(featureLanes(embedding, change.after, part),
                                                  featureLanes(embedding, change.before, part));
            sums[part] = _mm256_add_epi16(sums[part], gain);
        }
    }
#pragma GCC unroll 8
    for (std::size_t part = 0; part < kFeatureRegisters; ++part)
        storeLanes(&sum[part * kShortLanes], sums[part]);
}

template <int kInputs, int kOutputs, int kShift, bool kRectify>
[[gnu::target("avx2")]] void multiplyWithAvx2(const DenseLayer<kInputs, kOutputs>& layer,
                                              const std::array<std::int16_t, kInputs>& input,
                                              std::array<std::int16_t, kOutputs>& output)
{
    constexpr std::size_t kRegisters = kOutputs / kIntLanes;
    __m256i sums[kRegisters];
#pragma GCC unroll 8
    for (std::size_t part = 0; part < kRegisters; ++part)
        sums[part] = loadLanes(&layer.bias[part * kIntLanes]);
    for (std::size_t pair = 0; pair < layer.weights.size(); ++pair) {
        std::int32_t twoInputs = 0;
        std::memcpy(&twoInputs, &input[2 * pair], sizeof twoInputs);
        const __m256i repeated = _mm256_set1_epi32(twoInputs);
#pragma GCC unroll 8
        for (std::size_t part = 0; part < kRegisters; ++part) {
            const __m256i weights = loadLanes(&layer.weights[pair][part * kShortLanes]);
            sums[part] = _mm256_add_epi32(sums[part], _mm256_madd_epi16(repeated, weights));
        }
    }
#pragma GCC unroll 8
    for (std::size_t part = 0; part < kRegisters; part += 2) {
        // Packing interleaves the two registers' halves, and the permutation undoes that.
        __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(sums[part], kShift),
                                            _mm256_srai_epi32(sums[part + 1], kShift));
        packed = _mm256_permute4x64_epi64(packed, 0xD8);
        storeLanes(&output[part * kIntLanes],
                   kRectify ? _mm256_max_epi16(packed, _mm256_setzero_si256()) : packed);
    }
}

[[gnu::target("avx2")]] void logitsWithAvx2(const Embedding& embedding, const Features& direction,
                                            std::span<const CellPatterns> cells, int* logits)
{
    for (const CellPatterns patterns : cells) {
        __m256i sum = _mm256_setzero_si256();
#pragma GCC unroll 8
        for (std::size_t part = 0; part < kFeatureRegisters; ++part) {
            sum =
                _mm256_add_epi32(sum, _mm256_madd_epi16(featureLanes(embedding, patterns, part),
                                                        loadLanes(&direction[part * kShortLanes])));
        }
        __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256(sum, 1));
        half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4E));
        half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0xB1));
        *logits++ = _mm_cvtsi128_si32(half) >> kLogitShift;
    }
}

} // namespace

const Kernels* Kernels::avx2()
{
    static constexpr Kernels kAvx2{
        updateWithAvx2,
        multiplyWithAvx2<layout::kFeatures, layout::kHiddenUnits, kHiddenShift, true>,
        multiplyWithAvx2<layout::kHiddenUnits, layout::kFeatures, kPolicyShift, false>,
        logitsWithAvx2,
    };
    return __builtin_cpu_supports("avx2") ? &kAvx2 : nullptr;
}

} // namespace core::omok::engine

#else

const core::omok::engine::Kernels* core::omok::engine::Kernels::avx2()
{
    return nullptr;
}

#endif
