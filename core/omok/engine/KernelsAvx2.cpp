#include "core/omok/engine/Kernels.h"

#if defined(__x86_64__) && defined(__GNUC__) && !defined(NORIPAN_NO_AVX2)
#define NORIPAN_AVX2 [[gnu::target("avx2")]]
#elif defined(_M_X64) && defined(_MSC_VER) && !defined(__clang__) && !defined(_M_ARM64EC)
// MSVC compiles any intrinsic without being told.
#define NORIPAN_AVX2
#include <intrin.h>
#endif

#ifdef NORIPAN_AVX2

#include <cstring>
#include <immintrin.h>

// Kernels::avx2() asks the processor before any of these run.
namespace core::omok::engine {
namespace {

constexpr std::size_t kShortLanes = 16;
constexpr std::size_t kIntLanes = 8;
constexpr std::size_t kFeatureRegisters = layout::kFeatures / kShortLanes;
constexpr std::size_t kGateRegisters = layout::kGates / kShortLanes;

bool hasAvx2()
{
#ifdef __GNUC__
    return __builtin_cpu_supports("avx2");
#else
    constexpr int kSavedAndAvx = 3 << 27;
    constexpr int kAvx2Bit = 1 << 5;
    constexpr unsigned kSystemSavesWideRegisters = 6;
    int basic[4];
    int extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    return (basic[2] & kSavedAndAvx) == kSavedAndAvx && (extended[1] & kAvx2Bit) != 0 &&
           (_xgetbv(0) & kSystemSavesWideRegisters) == kSystemSavesWideRegisters;
#endif
}

NORIPAN_AVX2 inline __m256i loadLanes(const void* from)
{
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

template <std::size_t kSize>
NORIPAN_AVX2 inline __m256i loadLanes(const std::array<std::int16_t, kSize>& from, std::size_t part)
{
    return loadLanes(&from[part * kShortLanes]);
}

NORIPAN_AVX2 inline __m256i gateLanes(const Row& row, std::size_t part)
{
    return loadLanes(row, kFeatureRegisters + part);
}

NORIPAN_AVX2 inline void storeLanes(void* to, __m256i lanes)
{
    _mm256_storeu_si256(static_cast<__m256i*>(to), lanes);
}

NORIPAN_AVX2 inline void addLanes(std::int16_t* to, __m256i lanes)
{
    storeLanes(to, _mm256_add_epi16(loadLanes(to), lanes));
}

/// The three lines besides the first.
NORIPAN_AVX2 inline __m256i crossingLanes(const CellRows& rows, std::size_t part)
{
    return _mm256_add_epi16(_mm256_add_epi16(loadLanes(*rows[1], part), loadLanes(*rows[2], part)),
                            loadLanes(*rows[3], part));
}

NORIPAN_AVX2 inline __m256i featureLanes(__m256i crossing, const Row& row, std::size_t part)
{
    return _mm256_max_epi16(_mm256_add_epi16(crossing, loadLanes(row, part)),
                            _mm256_setzero_si256());
}

NORIPAN_AVX2 void updateWithAvx2(const Row* rows, const BoardLines& lines,
                                 std::span<const LineChange> changes, const Sums& before,
                                 Sums& after)
{
    for (std::size_t track = 0; track < kTrackCount; ++track) {
        for (std::size_t part = 0; part < kGateRegisters; ++part)
            storeLanes(&after.tracks[track][part * kShortLanes],
                       loadLanes(before.tracks[track], part));
    }
    __m256i sums[kFeatureRegisters];
    for (std::size_t part = 0; part < kFeatureRegisters; ++part)
        sums[part] = loadLanes(before.pooled, part);
    for (const LineChange change : changes) {
        const CellRows now = rowsAt(rows, lines, change.line);
        const Row& old = rows[change.before];
        for (std::size_t part = 0; part < kFeatureRegisters; ++part) {
            const __m256i crossing = crossingLanes(now, part);
            const __m256i won = featureLanes(crossing, *now[0], part);
            const __m256i lost = featureLanes(crossing, old, part);
            const __m256i gain = _mm256_sub_epi16(won, lost);
            sums[part] = _mm256_add_epi16(sums[part], gain);
            if (part >= kGateRegisters)
                continue;
            addLanes(&after.tracks[kTracks[change.line]][part * kShortLanes],
                     _mm256_sub_epi16(_mm256_mullo_epi16(won, gateLanes(*now[0], part)),
                                      _mm256_mullo_epi16(lost, gateLanes(old, part))));
            for (unsigned turn = 1; turn < kDirectionCount; ++turn) {
                addLanes(&after.tracks[kTracks[change.line ^ turn]][part * kShortLanes],
                         _mm256_mullo_epi16(gain, gateLanes(*now[turn], part)));
            }
        }
    }
    for (std::size_t part = 0; part < kFeatureRegisters; ++part)
        storeLanes(&after.pooled[part * kShortLanes], sums[part]);

    __m256i squares[kGateRegisters]{};
    for (const auto& track : after.tracks) {
        for (std::size_t part = 0; part < kGateRegisters; ++part) {
            const __m256i lanes = loadLanes(track, part);
            squares[part] = _mm256_add_epi16(squares[part], _mm256_mulhrs_epi16(lanes, lanes));
        }
    }
    for (std::size_t part = 0; part < kGateRegisters; ++part)
        storeLanes(&after.pooled[layout::kFeatures + part * kShortLanes], squares[part]);
}

template <int kInputs, int kOutputs, int kShift, bool kRectify>
NORIPAN_AVX2 void multiplyWithAvx2(const DenseLayer<kInputs, kOutputs>& layer,
                                   const std::int16_t* input, std::int16_t* output)
{
    constexpr std::size_t kRegisters = kOutputs / kIntLanes;
    __m256i sums[kRegisters];
    for (std::size_t part = 0; part < kRegisters; ++part)
        sums[part] = loadLanes(&layer.bias[part * kIntLanes]);
    for (std::size_t pair = 0; pair < layer.weights.size(); ++pair) {
        std::int32_t twoInputs = 0;
        std::memcpy(&twoInputs, &input[2 * pair], sizeof twoInputs);
        const __m256i repeated = _mm256_set1_epi32(twoInputs);
        for (std::size_t part = 0; part < kRegisters; ++part) {
            const __m256i weights = loadLanes(&layer.weights[pair][part * kShortLanes]);
            sums[part] = _mm256_add_epi32(sums[part], _mm256_madd_epi16(repeated, weights));
        }
    }
    for (std::size_t part = 0; part < kRegisters; part += 2) {
        // Packing interleaves the two registers' halves, and the permutation undoes that.
        __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(sums[part], kShift),
                                            _mm256_srai_epi32(sums[part + 1], kShift));
        packed = _mm256_permute4x64_epi64(packed, 0xD8);
        storeLanes(&output[part * kIntLanes],
                   kRectify ? _mm256_max_epi16(packed, _mm256_setzero_si256()) : packed);
    }
}

NORIPAN_AVX2 void logitsWithAvx2(const Row* rows, const BoardLines& lines, const Sums& sums,
                                 const Row& direction, std::span<const Cell> cells, int* logits)
{
    __m256i reachWeights[kGateRegisters];
    for (std::size_t part = 0; part < kGateRegisters; ++part)
        reachWeights[part] = _mm256_slli_epi16(gateLanes(direction, part), kReachWeightShift);
    for (const Cell cell : cells) {
        const auto first = static_cast<unsigned>(kDirectionCount * cell);
        const CellRows now = rowsAt(rows, lines, first);
        __m256i sum = _mm256_setzero_si256();
        for (unsigned turn = 0; turn < kDirectionCount; ++turn) {
            for (std::size_t part = 0; part < kGateRegisters; ++part) {
                const __m256i track = _mm256_mulhrs_epi16(
                    loadLanes(sums.tracks[kTracks[first + turn]], part), reachWeights[part]);
                sum = _mm256_add_epi32(sum, _mm256_madd_epi16(track, gateLanes(*now[turn], part)));
            }
        }
        sum = _mm256_slli_epi32(sum, kReachSumShift);
        for (std::size_t part = 0; part < kFeatureRegisters; ++part) {
            const __m256i features = featureLanes(crossingLanes(now, part), *now[0], part);
            sum = _mm256_add_epi32(sum, _mm256_madd_epi16(features, loadLanes(direction, part)));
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
        multiplyWithAvx2<layout::kRowSize, layout::kHiddenUnits, kHiddenShift, true>,
        multiplyWithAvx2<layout::kHiddenUnits, layout::kHiddenUnits, kLayerShift, true>,
        multiplyWithAvx2<layout::kUnits, layout::kRowSize, kLayerShift, false>,
        logitsWithAvx2,
    };
    return hasAvx2() ? &kAvx2 : nullptr;
}

} // namespace core::omok::engine

#else

const core::omok::engine::Kernels* core::omok::engine::Kernels::avx2()
{
    return nullptr;
}

#endif
