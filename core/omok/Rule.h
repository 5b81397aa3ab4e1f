#pragma once

#include "core/omok/Stone.h"

#include <array>
#include <cstdint>

namespace core::omok {

enum class Rule : std::uint8_t {
    Korean,    ///< Exactly five wins; double threes are forbidden to both sides.
    Renju,     ///< Black may not make an overline, a double four or a double three.
    Standard,  ///< Exactly five wins; nothing is forbidden.
    Freestyle, ///< Five or more wins; nothing is forbidden.
};

inline constexpr std::array kRules{Rule::Korean, Rule::Renju, Rule::Standard, Rule::Freestyle};

/// Whether six or more in a row counts as a five for `side`.
constexpr bool overlineWins(Rule rule, Stone side)
{
    return rule == Rule::Freestyle || (rule == Rule::Renju && side == Stone::White);
}

constexpr bool hasForbiddenPoints(Rule rule, Stone side)
{
    return rule == Rule::Korean || (rule == Rule::Renju && side == Stone::Black);
}

} // namespace core::omok
