#pragma once

#include "core/common/SavedGame.h"
#include "core/puzzle/Board.h"

#include <optional>
#include <span>
#include <vector>

namespace core::puzzle {

/// One attempt at a puzzle: where it began and the moves since.
class Game {
public:
    explicit Game(const Board& start = Board()) : m_start(start), m_board(start) {}

    const Board& start() const { return m_start; }
    const Board& board() const { return m_board; }
    /// One entry for each tile moved.
    const Moves& moves() const { return m_moves; }
    int moveCount() const { return static_cast<int>(m_moves.size()); }
    bool isOver() const { return m_board.isSolved(); }
    Board boardAfter(int moveCount) const;

    /// Plays all the moves, or none if one is impossible or the game is over.
    bool play(std::span<const Move> moves);

    /// Takes back the last play(), or one tile of a restored game, and returns the moves that did
    /// so. Empty at the start, and once the game is over.
    Moves undo();

private:
    Board m_start;
    Board m_board;
    Moves m_moves;
    std::vector<std::size_t> m_playStarts; ///< Where in m_moves each play() began.
};

inline constexpr const char* kGameKey = "puzzle";

/// The record of a new game on shuffledBoard(size, seed).
common::SavedGame newRecord(Size size, std::uint64_t seed);
/// The record of a new game on a board that the player chose, which sets no best time.
common::SavedGame newRecord(const Board& board);

/// Brings the record's moves, score and result up to date.
void store(const Game& game, common::SavedGame& record);
/// Empty if the record is damaged.
std::optional<Game> restore(const common::SavedGame& record);

} // namespace core::puzzle
