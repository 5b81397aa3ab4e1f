#pragma once

#include "core/common/Random.h"
#include "core/omok/engine/Position.h"

// A player that does not look ahead: it values each point by the shapes that a stone there makes
// for either side.

namespace core::omok::engine {

/// What the empty `cell` is worth to the side to move, in attack plus in defence.
int patternScore(const Position& position, Cell cell);

/// The legal move with the best score, at random among equals; kNoCell if there is none.
Cell bestPatternMove(Position& position, common::Random& random);

/// As a beginner plays: it always makes a five and blocks a four, but sometimes overlooks a three,
/// sees no double threat coming, and takes a good point as readily as the best.
Cell beginnerMove(Position& position, common::Random& random);

} // namespace core::omok::engine
