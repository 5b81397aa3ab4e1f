#pragma once

#include "core/omok/engine/LineKinds.h"
#include "core/omok/engine/Position.h"
#include "tools/omok-tuner/Files.h"

namespace tuner {

/// A shape that holds no stone. Such lines' parts are kept at or below zero, so cells far from the
/// stones have no features and the board's size does not matter.
bool isStoneless(int shape);

/// A position of a SampleSet, and what the network should say of it.
struct Sample {
    std::uint32_t firstMove = 0;
    std::uint16_t moveCount = 0;
    std::uint8_t table = 0;
    std::int16_t score = 0; ///< Of the search that chose the next move.
    float winningChance = 0;
};

/// A sample as the network sees it.
struct Lesson {
    struct Cell {
        std::array<std::uint16_t, engine::kDirectionCount> rows; ///< Into SampleSet::kinds().
        std::int16_t cell;
        std::array<std::uint8_t, 2> distances;
    };

    std::vector<Cell> cells;
    int candidateCount = 0; ///< The candidate moves come first among the cells.
    int bestCandidate = -1; ///< -1 if the search had no real choice.
    engine::Side side = engine::kBlack;
    int score = 0;
    float winningChance = 0;
};

/// Positions under any rules. Only their moves are kept, so that millions fit in memory.
class SampleSet {
public:
    /// Appends the episode's positions to `samples`. A position's target blends its own score with
    /// the later ones and the result, each next ply counting `lookAhead` times as much.
    void add(const Episode& episode, double lookAhead, std::vector<Sample>& samples);

    /// Quickest for samples in the order in which they were added.
    void describe(const Sample& sample, Lesson& lesson);

    const std::vector<engine::LineKinds::Kind>& kinds() const { return m_kinds; }

private:
    /// Where the games of one rule and size are replayed.
    struct Table {
        omok::Options options;
        engine::Position position;
        engine::LineKinds kinds;
        std::vector<std::uint16_t> rows{}; ///< Where each of `kinds` is among those of all rules.
    };

    std::uint8_t tableFor(const omok::Options& options);
    engine::Position& replay(const Sample& sample);

    std::vector<Table> m_tables;
    std::vector<engine::LineKinds::Kind> m_kinds;
    std::vector<std::int16_t> m_moves;
};

} // namespace tuner
