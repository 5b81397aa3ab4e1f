#pragma once

#include "core/omok/engine/LineKinds.h"

#include <array>
#include <cstdint>
#include <vector>

namespace core::omok::engine {

/// Classifies how far apart two cells are, up to symmetry. `from` may be kNoCell.
int distanceIndex(Cell from, Cell to);

/// Lines sixteen apart share a track: they seldom matter at once, and every board then has as many.
inline constexpr int kTracksPerDirection = 16;
inline constexpr int kTrackCount = kDirectionCount * kTracksPerDirection;
/// The track of each line through each cell, at kDirectionCount * cell + direction.
inline constexpr auto kTracks = [] {
    std::array<std::uint8_t, kDirectionCount * kCellCount> tracks{};
    for (int line = 0; line < std::ssize(tracks); ++line) {
        const Point p = pointOf(line / kDirectionCount);
        const int direction = line % kDirectionCount;
        const int across = std::array{p.y, p.x, p.x - p.y + kStride, p.x + p.y}[direction];
        tracks[line] = static_cast<std::uint8_t>(direction * kTracksPerDirection +
                                                 across % kTracksPerDirection);
    }
    return tracks;
}();

struct alignas(64) Row : std::array<std::int16_t, layout::kRowSize> {};
struct alignas(64) Units : std::array<std::int16_t, layout::kUnits> {};

/// Whole-number weights, with each two inputs' side by side, as vector instructions multiply them.
template <int kInputs, int kOutputs>
struct DenseLayer {
    alignas(64) std::array<std::array<std::int16_t, 2 * kOutputs>, kInputs / 2> weights{};
    alignas(64) std::array<std::int32_t, kOutputs> bias{};
};

using HiddenLayer = DenseLayer<layout::kRowSize, layout::kHiddenUnits>;
using DeepLayer = DenseLayer<layout::kHiddenUnits, layout::kHiddenUnits>;
using PolicyLayer = DenseLayer<layout::kUnits, layout::kRowSize>;

/// Weights rearranged for the search under one rule.
struct Network {
    struct Output {
        Units weights{};
        int bias = 0;
    };

    struct Head {
        HiddenLayer hidden;
        DeepLayer deep;
        PolicyLayer policy;
        Output value;
        Output hope;
        Output risk;
        /// By row and column offset from -kStride up, in the policy's units.
        using OffsetTable = std::array<std::int16_t, 4 * kCellCount>;
        std::array<OffsetTable, 2> offsetBonus{};
    };

    /// The strongest one. Built on first use, from any thread.
    static const Network& forRule(Rule rule);
    /// The one that levels 3 to 7 were rated with, which is never trained further.
    static const Network& forLevels(Rule rule);

    Network(const Weights& weights, Rule rule);

    /// The row after those of `kinds`. It is so far below zero that its cell has no features.
    std::uint16_t filledRow() const { return static_cast<std::uint16_t>(rows.size() - 1); }

    std::array<Head, 2> heads;
    LineKinds kinds;
    std::vector<Row> rows;
};

/// Fixed-point shifts that the layers and Evaluator agree on.
inline constexpr int kHiddenShift = 12; ///< Leaves hidden units in 1/256.
inline constexpr int kLayerShift = 10;  ///< Leaves the later layers' outputs in 1/256 too.
inline constexpr int kLogitShift = 9;   ///< Leaves the policy in 1/kBit.
/// A reach's weight is raised by this before it multiplies a track, and the sum by the rest.
inline constexpr int kReachWeightShift = 2;
inline constexpr int kReachSumShift = 5;
/// One doubling of a move's odds, in the policy's units.
inline constexpr int kBit = 64;

} // namespace core::omok::engine
