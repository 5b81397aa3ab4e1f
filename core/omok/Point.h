#pragma once

#include <array>
#include <compare>

namespace core::omok {

/// A crossing, counted from 0 at the bottom left: h8 is {7, 7}. Points sort by column, then row.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(const Point&, const Point&) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator*(Point step, int n) { return {step.x * n, step.y * n}; }
};

/// Stands in a list of moves for the turn of a player who had no legal point.
inline constexpr Point kPass{-1, -1};

/// One step along each of the four lines through a point.
inline constexpr std::array<Point, 4> kDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

} // namespace core::omok
