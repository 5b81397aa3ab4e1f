#include "core/puzzle/Game.h"

#include "core/puzzle/Notation.h"

namespace core::puzzle {
namespace {

std::optional<Board> startOf(const common::SavedGame& record)
{
    const std::string chosen = common::textOf(record.options, "board");
    if (!chosen.empty()) {
        const auto parsed = parseBoard(chosen);
        const Board* board = std::get_if<Board>(&parsed);
        return board != nullptr ? std::optional(*board) : std::nullopt;
    }
    const auto size = parseSize(common::textOf(record.options, "size"));
    return size ? std::optional(shuffledBoard(*size, record.seed)) : std::nullopt;
}

} // namespace

Board Game::boardAfter(int moveCount) const
{
    Board board = m_start;
    board.slide(std::span(m_moves).first(moveCount));
    return board;
}

bool Game::play(std::span<const Move> moves)
{
    Board board = m_board;
    if (moves.empty() || isOver() || !board.slide(moves))
        return false;
    m_board = board;
    m_playStarts.push_back(m_moves.size());
    m_moves.insert(m_moves.end(), moves.begin(), moves.end());
    return true;
}

Moves Game::undo()
{
    if (m_moves.empty() || isOver())
        return {};
    Moves back;
    for (; m_moves.size() > m_playStarts.back(); m_moves.pop_back())
        back.push_back(opposite(m_moves.back()));
    m_playStarts.pop_back();
    m_board.slide(back);
    return back;
}

common::SavedGame newRecord(Size size, std::uint64_t seed)
{
    common::SavedGame record;
    record.game = kGameKey;
    record.mode = "solo";
    record.opponent = formatSize(size);
    record.options["size"] = formatSize(size);
    record.seed = seed;
    return record;
}

common::SavedGame newRecord(const Board& board)
{
    common::SavedGame record = newRecord(board.size(), 0);
    record.options["board"] = formatBoard(board);
    record.assisted = true;
    return record;
}

void store(const Game& game, common::SavedGame& record)
{
    record.moves.clear();
    for (const Move& move : game.moves())
        record.moves.push_back(formatMoves({&move, 1}));
    record.score = game.moveCount();
    record.result = game.isOver() ? common::Result::Won : common::Result::Unfinished;
}

std::optional<Game> restore(const common::SavedGame& record)
{
    const auto start = startOf(record);
    if (!start)
        return std::nullopt;
    Game game(*start);
    for (const std::string& text : record.moves) {
        const auto moves = parseMoves(text);
        if (!moves || !game.play(*moves))
            return std::nullopt;
    }
    return game;
}

} // namespace core::puzzle
