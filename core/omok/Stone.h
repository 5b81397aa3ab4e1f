#pragma once

#include "core/omok/Point.h"

#include <cstdint>

namespace core::omok {

enum class Stone : std::uint8_t { None, Black, White };

constexpr Stone opponent(Stone side)
{
    if (side == Stone::None)
        return Stone::None;
    return side == Stone::Black ? Stone::White : Stone::Black;
}

struct PlacedStone {
    Point point;
    Stone stone = Stone::None;

    friend constexpr bool operator==(const PlacedStone&, const PlacedStone&) = default;
};

} // namespace core::omok
