#pragma once

#include "tools/omok-tuner/Files.h"

#include <span>

namespace tuner {

/// A pair of patterns that says nothing of any stone. Its embedding is kept at or below zero, so
/// cells far from the stones have no features and the board's size does not matter.
bool isQuietPair(unsigned pair);

struct SampleCell {
    std::array<std::uint8_t, engine::kDirectionCount> pairs; ///< Own pattern + 16 * enemy's.
    std::array<std::uint8_t, 2> distances;
};

/// A position as the network sees it, and what it should say.
struct Sample {
    std::size_t firstCell = 0;
    int cellCount = 0;
    int candidateCount = 0; ///< The candidate moves come first among the cells.
    int bestCandidate = -1; ///< -1 if the search had no real choice.
    engine::Side side = engine::kBlack;
    float winningChance = 0;
};

struct SampleSet {
    std::vector<Sample> samples;
    std::vector<SampleCell> cells;

    /// A position's target blends its own score with the later ones and the result, each next
    /// ply counting `lookAhead` times as much.
    void add(const Episode& episode, double lookAhead);

    std::span<const SampleCell> cellsOf(const Sample& sample) const
    {
        return {&cells[sample.firstCell], static_cast<std::size_t>(sample.cellCount)};
    }
};

} // namespace tuner
