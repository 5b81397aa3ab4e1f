#include "core/puzzle/solver/PatternTable.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace core::puzzle {
namespace {

/// Breadth-first search over a PatternSpace, holding each layer as one bit set for each shape.
class LayerSweep {
public:
    using Word = PatternTable::Word;
    static constexpr std::size_t kBits = std::numeric_limits<Word>::digits;

    LayerSweep(const PatternSpace& space, std::size_t wordsPerShape, PatternSpace::State goal)
        : m_space(space), m_stride(wordsPerShape), m_seen(space.shapeCount() * wordsPerShape),
          m_layer(m_seen.size()), m_next(m_seen.size()), m_reached(space.shapeCount()),
          m_reachedNext(space.shapeCount()), m_orders(space.orderCount())
    {
        m_layer[goal.shape * m_stride + goal.order / kBits] = Word{1} << (goal.order % kBits);
        m_reached[goal.shape] = 1;
    }

    /// Steps to the next layer and returns how many new states this one had. They are also added
    /// to `marks`, unless that is empty.
    std::size_t advance(std::span<Word> marks, const common::StopFlag& stop)
    {
        std::size_t found = 0;
        for (std::size_t shape = 0; shape < m_reached.size() && !stop.stopRequested(); ++shape) {
            if (std::exchange(m_reached[shape], std::uint8_t{0}) == 0)
                continue;
            const auto orders = keepNewOrders(shape);
            const auto bits = std::span(m_layer).subspan(shape * m_stride, m_stride);
            if (!orders.empty()) {
                found += orders.size();
                spread(shape, bits, orders);
                if (!marks.empty())
                    unite(&marks[shape * m_stride], bits);
                std::fill(bits.begin(), bits.end(), Word{0});
            }
        }
        m_layer.swap(m_next);
        m_reached.swap(m_reachedNext);
        return found;
    }

private:
    static void unite(Word* target, std::span<const Word> bits)
    {
        for (std::size_t word = 0; word < bits.size(); ++word)
            target[word] |= bits[word];
    }

    /// Drops the states seen before from the shape's part of the layer, and lists the rest.
    std::span<const std::uint16_t> keepNewOrders(std::size_t shape)
    {
        std::size_t count = 0;
        const std::size_t stride = m_stride;
        for (std::size_t word = 0; word < stride; ++word) {
            const std::size_t index = shape * stride + word;
            Word fresh = m_layer[index] & ~m_seen[index];
            m_layer[index] = fresh;
            m_seen[index] |= fresh;
            for (; fresh != 0; fresh &= fresh - 1) {
                m_orders[count++] =
                    static_cast<std::uint16_t>(word * kBits + std::countr_zero(fresh));
            }
        }
        return {m_orders.data(), count};
    }

    void spread(std::size_t shape, std::span<const Word> bits,
                std::span<const std::uint16_t> orders)
    {
        for (const PatternSpace::Edge edge : m_space.edges(shape)) {
            if (edge.reordering == PatternSpace::kBlocked)
                continue;
            m_reachedNext[edge.shape] = 1;
            Word* target = &m_next[edge.shape * m_stride];
            if (edge.reordering == PatternSpace::kSameOrder) {
                unite(target, bits);
                continue;
            }
            const std::uint16_t* reordering = m_space.reordering(edge);
            for (const std::uint16_t order : orders) {
                const std::size_t moved = reordering[order];
                target[moved / kBits] |= Word{1} << (moved % kBits);
            }
        }
    }

    const PatternSpace& m_space;
    std::size_t m_stride;
    std::vector<Word> m_seen;
    std::vector<Word> m_layer;
    std::vector<Word> m_next;
    std::vector<std::uint8_t> m_reached;
    std::vector<std::uint8_t> m_reachedNext;
    std::vector<std::uint16_t> m_orders;
};

} // namespace

PatternTable::PatternTable(std::shared_ptr<const PatternSpace> space, std::vector<int> tiles)
    : m_space(std::move(space)), m_tiles(std::move(tiles)),
      m_wordsPerShape((m_space->orderCount() + kWordBits - 1) / kWordBits),
      m_words(m_space->shapeCount() * m_wordsPerShape)
{
}

bool PatternTable::build(const common::StopFlag& stop, const std::function<void(double)>& progress)
{
    std::fill(m_words.begin(), m_words.end(), Word{0});
    LayerSweep sweep(*m_space, m_wordsPerShape, stateOf(Board(m_space->size())));
    const auto states = static_cast<double>(m_space->shapeCount() * m_space->orderCount());
    std::size_t done = 0;
    for (unsigned distance = 0;; ++distance) {
        const std::size_t found =
            sweep.advance((distance & 2U) != 0 ? words() : std::span<Word>(), stop);
        if (found == 0)
            return !stop.stopRequested();
        done += found;
        progress(static_cast<double>(done) / states);
    }
}

PatternSpace::State PatternTable::stateOf(const Board& board) const
{
    std::vector<int> cells;
    cells.reserve(m_tiles.size());
    for (const int tile : m_tiles)
        cells.push_back(board.cellOf(tile));
    return m_space->stateOf(cells, board.blank());
}

PatternTable::Cursor PatternTable::cursorAt(const Board& board) const
{
    // The distance has the parity of the tiles' Manhattan distance, which with the stored bit
    // gives it modulo 4: enough to tell which neighbours are nearer home.
    unsigned manhattan = 0;
    for (const int tile : m_tiles)
        manhattan += board.size().distance(board.cellOf(tile), tile - 1);
    const PatternSpace::State start = stateOf(board);
    const unsigned residue = storedBit(start) * 2 + manhattan % 2;

    PatternSpace::State state = start;
    for (std::uint16_t steps = 0;; ++steps) {
        const auto edges = m_space->edges(state.shape);
        const auto nearer = std::find_if(edges.begin(), edges.end(), [&](PatternSpace::Edge edge) {
            return edge.reordering != PatternSpace::kBlocked &&
                   !isFarther(m_space->follow(state, edge), residue - steps);
        });
        if (nearer == edges.end())
            return {start.shape, start.order, steps};
        state = m_space->follow(state, *nearer);
    }
}

} // namespace core::puzzle
