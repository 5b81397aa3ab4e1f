#include "core/omok/engine/Kernels.h"

#if defined(__aarch64__) || defined(_M_ARM64)

#include <arm_neon.h>

// Every 64-bit Arm processor has these instructions.
namespace core::omok::engine {
namespace {

constexpr std::size_t kShortLanes = 8;
constexpr std::size_t kIntLanes = 4;
constexpr std::size_t kFeatureRegisters = layout::kFeatures / kShortLanes;
constexpr std::size_t kGateRegisters = layout::kGates / kShortLanes;

template <std::size_t kSize>
inline int16x8_t loadLanes(const std::array<std::int16_t, kSize>& from, std::size_t part)
{
    return vld1q_s16(&from[part * kShortLanes]);
}

inline int16x8_t gateLanes(const Row& row, std::size_t part)
{
    return loadLanes(row, kFeatureRegisters + part);
}

inline void addLanes(std::int16_t* to, int16x8_t lanes)
{
    vst1q_s16(to, vaddq_s16(vld1q_s16(to), lanes));
}

/// vqrdmulhq_s16() would saturate where the other processors wrap round.
inline int16x8_t roundedProducts(int16x8_t a, int16x8_t b)
{
    const int16x4_t low = vrshrn_n_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), 15);
    return vrshrn_high_n_s32(low, vmull_high_s16(a, b), 15);
}

inline int32x4_t addProducts(int32x4_t sum, int16x8_t a, int16x8_t b)
{
    return vaddq_s32(sum, vmlal_high_s16(vmull_s16(vget_low_s16(a), vget_low_s16(b)), a, b));
}

/// The three lines besides the first.
inline int16x8_t crossingLanes(const CellRows& rows, std::size_t part)
{
    return vaddq_s16(vaddq_s16(loadLanes(*rows[1], part), loadLanes(*rows[2], part)),
                     loadLanes(*rows[3], part));
}

inline int16x8_t featureLanes(int16x8_t crossing, const Row& row, std::size_t part)
{
    return vmaxq_s16(vaddq_s16(crossing, loadLanes(row, part)), vdupq_n_s16(0));
}

void updateWithNeon(const Row* rows, const BoardLines& lines, std::span<const LineChange> changes,
                    const Sums& before, Sums& after)
{
    after.tracks = before.tracks;
    int16x8_t sums[kFeatureRegisters];
    for (std::size_t part = 0; part < kFeatureRegisters; ++part)
        sums[part] = loadLanes(before.pooled, part);
    for (const LineChange change : changes) {
        const CellRows now = rowsAt(rows, lines, change.line);
        const Row& old = rows[change.before];
        for (std::size_t part = 0; part < kFeatureRegisters; ++part) {
            const int16x8_t crossing = crossingLanes(now, part);
            const int16x8_t won = featureLanes(crossing, *now[0], part);
            const int16x8_t lost = featureLanes(crossing, old, part);
            const int16x8_t gain = vsubq_s16(won, lost);
            sums[part] = vaddq_s16(sums[part], gain);
            if (part >= kGateRegisters)
                continue;
            addLanes(
                &after.tracks[kTracks[change.line]][part * kShortLanes],
                vmlsq_s16(vmulq_s16(won, gateLanes(*now[0], part)), lost, gateLanes(old, part)));
            for (unsigned turn = 1; turn < kDirectionCount; ++turn) {
                addLanes(&after.tracks[kTracks[change.line ^ turn]][part * kShortLanes],
                         vmulq_s16(gain, gateLanes(*now[turn], part)));
            }
        }
    }
    for (std::size_t part = 0; part < kFeatureRegisters; ++part)
        vst1q_s16(&after.pooled[part * kShortLanes], sums[part]);

    int16x8_t squares[kGateRegisters]{};
    for (const auto& track : after.tracks) {
        for (std::size_t part = 0; part < kGateRegisters; ++part) {
            const int16x8_t lanes = loadLanes(track, part);
            squares[part] = vaddq_s16(squares[part], roundedProducts(lanes, lanes));
        }
    }
    for (std::size_t part = 0; part < kGateRegisters; ++part)
        vst1q_s16(&after.pooled[layout::kFeatures + part * kShortLanes], squares[part]);
}

template <int kInputs, int kOutputs, int kShift, bool kRectify>
void multiplyWithNeon(const DenseLayer<kInputs, kOutputs>& layer, const std::int16_t* input,
                      std::int16_t* output)
{
    constexpr std::size_t kRegisters = kOutputs / kIntLanes;
    int32x4_t sums[kRegisters];
    for (std::size_t part = 0; part < kRegisters; ++part)
        sums[part] = vld1q_s32(&layer.bias[part * kIntLanes]);
    for (std::size_t pair = 0; pair < layer.weights.size(); ++pair) {
        for (std::size_t part = 0; part < kRegisters; ++part) {
            // This load parts the two inputs' weights.
            const int16x4x2_t weights = vld2_s16(&layer.weights[pair][part * kShortLanes]);
            sums[part] = vmlal_n_s16(sums[part], weights.val[0], input[2 * pair]);
            sums[part] = vmlal_n_s16(sums[part], weights.val[1], input[2 * pair + 1]);
        }
    }
    for (std::size_t part = 0; part < kRegisters; ++part) {
        const int16x4_t packed = vqshrn_n_s32(sums[part], kShift);
        vst1_s16(&output[part * kIntLanes], kRectify ? vmax_s16(packed, vdup_n_s16(0)) : packed);
    }
}

void logitsWithNeon(const Row* rows, const BoardLines& lines, const Sums& sums,
                    const Row& direction, std::span<const Cell> cells, int* logits)
{
    auto weighted = sums.tracks;
    for (auto& track : weighted) {
        for (std::size_t part = 0; part < kGateRegisters; ++part) {
            const int16x8_t weights = vshlq_n_s16(gateLanes(direction, part), kReachWeightShift);
            vst1q_s16(&track[part * kShortLanes], roundedProducts(loadLanes(track, part), weights));
        }
    }
    for (const Cell cell : cells) {
        const auto first = static_cast<unsigned>(kDirectionCount * cell);
        const CellRows now = rowsAt(rows, lines, first);
        int32x4_t sum = vdupq_n_s32(0);
        for (unsigned turn = 0; turn < kDirectionCount; ++turn) {
            for (std::size_t part = 0; part < kGateRegisters; ++part)
                sum = addProducts(sum, loadLanes(weighted[kTracks[first + turn]], part),
                                  gateLanes(*now[turn], part));
        }
        sum = vshlq_n_s32(sum, kReachSumShift);
        for (std::size_t part = 0; part < kFeatureRegisters; ++part)
            sum = addProducts(sum, featureLanes(crossingLanes(now, part), *now[0], part),
                              loadLanes(direction, part));
        *logits++ = vaddvq_s32(sum) >> kLogitShift;
    }
}

} // namespace

const Kernels* Kernels::neon()
{
    static constexpr Kernels kNeon{
        updateWithNeon,
        multiplyWithNeon<layout::kRowSize, layout::kHiddenUnits, kHiddenShift, true>,
        multiplyWithNeon<layout::kHiddenUnits, layout::kHiddenUnits, kLayerShift, true>,
        multiplyWithNeon<layout::kUnits, layout::kRowSize, kLayerShift, false>,
        logitsWithNeon,
    };
    return &kNeon;
}

} // namespace core::omok::engine

#else

const core::omok::engine::Kernels* core::omok::engine::Kernels::neon()
{
    return nullptr;
}

#endif
