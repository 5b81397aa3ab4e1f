#include "core/common/Text.h"
#include "core/omok/Notation.h"
#include "core/omok/record/Reading.h"

#include <algorithm>
#include <array>
#include <utility>

// Moves as people type them: "h8 i9", "H8I9", "1. h8 i9", "1) 흑 h8". A title may come before them
// and a remark after, but nothing among the moves is skipped unless it is known to be harmless.

namespace core::omok::record {
namespace {

constexpr auto kFillerWords =
    std::to_array<std::string_view>({"b", "w", "black", "white", "흑", "백", "●", "○", "→", "수",
                                     "resign", "resigns", "기권", "*"});
constexpr auto kResults = std::to_array<std::string_view>({"1-0", "0-1", "1/2-1/2", "0.5-0.5"});

bool isListSeparator(char letter)
{
    return std::string_view(" \t,;.:-/|>()[]\"'`").find(letter) != std::string_view::npos;
}

/// Removes the next word. Numbers stand apart from what they are stuck to, as in "1h8" or "1수".
std::string_view takeListWord(std::string_view& text)
{
    takeWhile(text, isListSeparator);
    if (!text.empty() && isDigit(text.front()))
        return takeWhile(text, isDigit);
    return takeWhile(text, [](char letter) { return !isListSeparator(letter); });
}

bool isFiller(std::string_view word)
{
    return std::find(kFillerWords.begin(), kFillerWords.end(), word) != kFillerWords.end();
}

struct WordCount {
    int moves = 0;
    int others = 0;

    bool isMoves() const { return moves > 0 && (moves >= others || moves > 2); }
};

WordCount countWords(std::string_view line)
{
    WordCount count;
    for (auto word = takeListWord(line); !word.empty(); word = takeListWord(line)) {
        if (isDigit(word.front()) || isFiller(word))
            continue;
        const ParsedMoves parsed = parseMoves(word);
        const bool isOffBoard = parsed.error == ParsedMoves::Error::OffBoard;
        // "Password" is no pass, but "h8i9zz" is moves with a slip.
        if (parsed.ok() || parsed.moves.size() > 1 || (isOffBoard && word.size() <= 3))
            count.moves += std::max(1, static_cast<int>(parsed.moves.size()));
        else
            ++count.others;
    }
    return count;
}

/// Without a leading label such as "Moves:" and a trailing result.
std::string_view withoutLabels(std::string_view line)
{
    if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
        const WordCount label = countWords(line.substr(0, colon));
        if (label.moves == 0 && label.others > 0)
            line.remove_prefix(colon + 1);
    }
    for (const std::string_view result : kResults) {
        if (line.ends_with(result) && line.substr(0, line.size() - result.size()).ends_with(' '))
            line.remove_suffix(result.size());
        else if (line == result)
            return {};
    }
    return line;
}

class MoveListReader {
public:
    void readLine(std::string_view line, int number)
    {
        m_line = number;
        if (line.starts_with('#') || line.starts_with("//")) {
            readHeader(line.substr(line.starts_with('#') ? 1 : 2));
            return;
        }
        line = withoutLabels(withoutSizeColumn(line));
        const WordCount count = countWords(line);
        if (count.isMoves())
            readMoves(line);
        else if (m_draft.moveCount() == 0)
            readHeader(line);
        else if (count.others > 0 || std::any_of(line.begin(), line.end(), isDigit))
            readRemark(line, count);
    }

    std::vector<Record> finish()
    {
        finishGame();
        return std::move(m_records);
    }

private:
    /// "19x19 renju" and nothing else starts a game; any other title is only a title.
    void readHeader(std::string_view line)
    {
        line = common::trimmed(line);
        std::string_view rest = line;
        if (takeWhile(rest, isDigit).empty() || !rest.starts_with('x'))
            return;
        rest.remove_prefix(1);
        if (takeWhile(rest, isDigit).empty())
            return;
        startGame(parseBoardSize(line.substr(0, line.size() - rest.size()), m_line));
        m_draft.record.rule = ruleNamed(takeListWord(rest));
    }

    /// A line as `omok read` prints it is a whole game after its size and a tab.
    std::string_view withoutSizeColumn(std::string_view line)
    {
        std::string_view rest = line;
        const auto size = common::parseInteger(takeWhile(rest, isDigit));
        if (m_isNumbered || !size || !Board::isValidSize(*size) || !rest.starts_with('\t') ||
            (countWords(rest).moves == 0 && rest != "\t-"))
            return line;
        startGame(*size);
        return rest;
    }

    /// Prose may follow the last move, but a lone word there is a mistyped move.
    void readRemark(std::string_view line, WordCount count)
    {
        const bool isProse = count.moves == 0 && count.others > 0 &&
                             (line.find_first_of(" :") != std::string_view::npos ||
                              static_cast<unsigned char>(line.front()) >= 0x80) &&
                             (!isDigit(line.front()) || count.others > 1);
        ReadFailure failure(Problem::NotAMove, m_line, line, m_draft.moveCount() + 1);
        if (!isProse)
            throw ReadFailure(failure);
        if (!m_remark)
            m_remark = std::move(failure);
    }

    void readMoves(std::string_view line)
    {
        if (m_remark)
            throw ReadFailure(*m_remark);
        for (auto word = takeListWord(line); !word.empty(); word = takeListWord(line)) {
            if (isDigit(word.front()))
                checkNumber(word, line);
            else if (!isFiller(word))
                readWord(word);
        }
    }

    /// Lists number each move or each pair. Any other number may be a move that lost its letter.
    void checkNumber(std::string_view digits, std::string_view after)
    {
        const int played = m_draft.moveCount();
        const auto number = common::parseInteger(digits);
        const bool numbersPair =
            number == played / 2 + 1 && (played % 2 == 0 || after.starts_with(".."));
        if (number != played + 1 && !numbersPair)
            throw ReadFailure(Problem::WrongNumber, m_line, digits, played + 1);
        m_isNumbered = true;
    }

    void readWord(std::string_view word)
    {
        const ParsedMoves parsed = parseMoves(word);
        for (const Point move : parsed.moves) {
            if (m_draft.nodeLines.size() > kMaxLineLength + 1)
                finishGame(); // Throws, naming the first move at fault.
            m_extent = std::max({m_extent, move.x + 1, move.y + 1});
            m_draft.addNextMove(move, m_line);
        }
        if (!parsed.ok()) {
            const bool isOffBoard = parsed.error == ParsedMoves::Error::OffBoard;
            throw ReadFailure(isOffBoard ? Problem::OffBoard : Problem::NotAMove, m_line,
                              parsed.badItem, m_draft.moveCount() + 1);
        }
    }

    void startGame(int size)
    {
        finishGame();
        m_size = size;
    }

    void finishGame()
    {
        if (m_draft.moveCount() == 0 && !m_size)
            return;
        m_draft.record.size = m_size.value_or(usualSizeFor(m_extent));
        m_draft.finishInto(m_records);
        m_extent = 0;
        m_isNumbered = false;
        m_remark.reset();
    }

    std::vector<Record> m_records;
    int m_line = 0;

    // Of the game being read.
    Draft m_draft;
    std::optional<int> m_size;
    int m_extent = 0;
    bool m_isNumbered = false;
    /// What to report if moves turn out to follow a line of prose.
    std::optional<ReadFailure> m_remark;
};

} // namespace

std::vector<Record> readMoveLists(std::string_view text)
{
    if (common::trimmed(text) == "-")
        return {Record{}};
    MoveListReader reader;
    Lines lines(text);
    while (const auto line = lines.next())
        reader.readLine(common::normalizeInput(*line), lines.number());
    return reader.finish();
}

} // namespace core::omok::record
