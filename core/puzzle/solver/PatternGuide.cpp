#include "core/puzzle/solver/PatternGuide.h"

#include <set>
#include <utility>

namespace core::puzzle {

PatternGuide::PatternGuide(std::vector<Tables> partitions) : m_partitions(std::move(partitions))
{
    for (std::size_t view = 0; view < kViews; ++view) {
        const bool reflected = isReflected(view);
        auto cursor = static_cast<std::uint8_t>(view * kMaxPatterns);
        for (const auto& table : tablesOf(view)) {
            const Size size = table->space().size();
            std::uint8_t slot = 0;
            for (const int tile : table->tiles()) {
                const int seen = reflected ? size.transposedCell(tile - 1) + 1 : tile;
                m_roles[seen][view] = {table.get(), cursor, slot++, reflected};
            }
            ++cursor;
        }
    }
}

std::size_t PatternGuide::bytes() const
{
    std::size_t total = 0;
    std::set<const PatternSpace*> counted;
    for (const Tables& tables : m_partitions) {
        for (const auto& table : tables) {
            total += table->words().size_bytes();
            total += counted.insert(&table->space()).second ? table->space().bytes() : 0;
        }
    }
    return total;
}

PatternGuide::Position PatternGuide::positionOf(const Board& board) const
{
    Position position;
    position.assign(board);
    for (std::size_t view = 0; view < kViews; ++view) {
        const Board seen = isReflected(view) ? board.transposed() : board;
        std::size_t cursor = view * kMaxPatterns;
        int sum = 0;
        for (const auto& table : tablesOf(view)) {
            position.cursors[cursor] = table->cursorAt(seen);
            sum += position.cursors[cursor++].distance;
        }
        position.sums[view] = static_cast<std::int16_t>(sum);
    }
    return position;
}

} // namespace core::puzzle
