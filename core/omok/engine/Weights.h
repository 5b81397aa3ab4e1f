#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace core::omok::engine {

/// Where each group of weights lies in the list that the tuner writes. The network is:
///
///     row(cell, line) = patternRow[both sides' patterns] + shapeRow[the stones within four steps]
///                     = part ++ gate
///     feature(cell)   = relu(sum of the parts of the cell's four lines)
///     track(line)     = sum along the line of feature(cell) * gate(cell, line)
///     pooled          = (sum over cells of feature ++ sum over lines of track^2) / 8
///     hidden          = relu(hiddenWeights * pooled + hiddenBias)
///     units           = hidden ++ relu(deepWeights * hidden + deepBias)
///     value           = valueWeights . units + valueBias                 (log-odds of winning)
///     hope, risk      = swingWeights . units + swingBias      (how far a search may move it)
///     reach(cell)     = sum over the cell's four lines of track(line) * gate(cell, line)
///     policy(cell)    = (policyWeights * units + policyBias) . (feature(cell) ++ reach(cell))
///                       + distance[last move] + distance[move before]    (log2-odds of being best)
///
/// Only empty cells count. A feature tells what one stone would make; a squared track, and a reach,
/// tell which two such stones lie on one line and so support each other. The sums are the same
/// whoever moves. Everything after them is a head, of which each side has its own.
namespace layout {
inline constexpr int kFeatures = 64;
inline constexpr int kGates = 32; ///< For the first features.
inline constexpr int kRowSize = kFeatures + kGates;
inline constexpr int kHiddenUnits = 32;
inline constexpr int kUnits = 2 * kHiddenUnits;
inline constexpr int kDistances = 36;
inline constexpr int kPatternPairs = 256;
inline constexpr int kRays = 57; ///< See LineKinds.
inline constexpr int kShapes = kRays * (kRays + 1) / 2;

// Within a head. A layer's weights are by input, then by output.
inline constexpr int kHiddenWeights = 0;
inline constexpr int kHiddenBias = kHiddenWeights + kRowSize * kHiddenUnits;
inline constexpr int kDeepWeights = kHiddenBias + kHiddenUnits;
inline constexpr int kDeepBias = kDeepWeights + kHiddenUnits * kHiddenUnits;
inline constexpr int kValueWeights = kDeepBias + kHiddenUnits;
inline constexpr int kValueBias = kValueWeights + kUnits;
inline constexpr int kPolicyWeights = kValueBias + 1;
inline constexpr int kPolicyBias = kPolicyWeights + kUnits * kRowSize;
inline constexpr int kDistance = kPolicyBias + kRowSize;   // [last, previous][distanceIndex]
inline constexpr int kSwings = kDistance + 2 * kDistances; // [hope, risk][units, bias]
inline constexpr int kHeadSize = (kSwings + 2 * (kUnits + 1)) / kRowSize * kRowSize + kRowSize;

// Black's head and White's come first.
inline constexpr int kPatternRows = 2 * kHeadSize;
inline constexpr int kShapeRows = kPatternRows + kPatternPairs * kRowSize;
inline constexpr int kSize = kShapeRows + kShapes * kRowSize;

/// The stored integers are the real weights times these.
inline constexpr int kFeatureScale = 128;
inline constexpr int kGateScale = 16;
inline constexpr int kHeadScale = 1024;
inline constexpr int kPoolDivisor = 8;
/// Turns an output into Score points.
inline constexpr int kPointsPerLogOdds = 200;
} // namespace layout

/// layout::kSize numbers, or layout::kShapeRows for a network that sees only patterns.
using Weights = std::vector<std::int16_t>;

/// The file weights/`name`.bin, which the build compiles in: little-endian 16-bit numbers.
Weights builtInWeights(std::string_view name);

} // namespace core::omok::engine
