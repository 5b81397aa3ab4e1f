#pragma once

#include "core/puzzle/Board.h"

#include <array>
#include <concepts>
#include <cstdint>

namespace core::puzzle {

/// What the searches need of a heuristic. A Position is a board with whatever lets the heuristic
/// be updated move by move. A Step is the result of looking one move ahead: `bound` never exceeds
/// the moves still needed and is 0 only at the goal, and a beam search prefers a low `score`.
///
/// look() fills its Step in place. Copying one just written stalls the processor until the table
/// reads behind it are done, and so stops those reads from overlapping.
template <typename G>
concept Guide = requires(const G guide, const Board board, typename G::Position position,
                         typename G::Step step)
{
    {
        guide.positionOf(board)
        } -> std::same_as<typename G::Position>;
    {
        guide.bound(position)
        } -> std::same_as<int>;
    guide.look(position, kNoCell, Move::Up, step);
    {
        step.bound
        } -> std::convertible_to<int>;
    guide.take(position, kNoCell, step);
};

/// The part of a Position that every guide has.
template <std::size_t Cells>
struct Tiles {
    std::array<std::uint8_t, Cells> tiles{};
    std::uint8_t blank = 0;

    void assign(const Board& board)
    {
        for (int cell = 0; cell < board.size().cells(); ++cell)
            tiles[cell] = static_cast<std::uint8_t>(board.tileAt(cell));
        blank = static_cast<std::uint8_t>(board.blank());
    }

    void slideFrom(int cell)
    {
        tiles[blank] = tiles[cell];
        tiles[cell] = kBlank;
        blank = static_cast<std::uint8_t>(cell);
    }
};

} // namespace core::puzzle
