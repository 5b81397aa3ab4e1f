#pragma once

#include "core/omok/engine/Analysis.h"
#include "tools/omok-tuner/Files.h"

#include <ostream>
#include <span>

// What finished games of self-play show about the engine.

namespace tuner {

/// What the positions scored, by the winning chance shown for them.
void printCalibration(std::span<const Episode> games, std::ostream& out);

/// Goes back through each winner's turns until a search within `limits` proves no win. Prints
/// those of five plies or more that face no four, as in tests/cases/omok-forced-wins.tsv.
void printWins(std::span<const Episode> games, const engine::Limits& limits, std::ostream& out);

} // namespace tuner
