#pragma once

#include "core/puzzle/solver/Budget.h"
#include "core/puzzle/solver/Guide.h"
#include "core/puzzle/solver/Neighbours.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace core::puzzle {

struct BeamLimits {
    /// The most positions kept at one depth. With a deadline, the beam narrows so as to meet it.
    std::size_t width = 0;
    /// Only solutions of fewer moves than this are wanted.
    int length = 0;
};

/// Breadth-first search that keeps only the positions with the lowest Step::score at each depth.
/// Quick and nearly optimal, but it proves nothing and may fail. Use each object once.
///
/// A depth is handled in several short passes that keep the parents' order, so that the table
/// reads of a pass overlap and relatives share their entries in the processor's cache.
template <Guide G>
class BeamSearch {
public:
    BeamSearch(const G& guide, const Board& board, BeamLimits limits)
        : m_guide(guide), m_neighbours(board.size()),
          m_limits(limits), m_layer{{guide.positionOf(board), 0, kNoCell}},
          m_seen(std::bit_ceil(limits.width * kSeenPerPosition))
    {
    }

    /// Positions generated so far.
    std::uint64_t nodes() const { return m_nodes; }

    /// `onProgress` is called at each depth.
    std::optional<Moves> run(const Budget& budget, const std::function<void()>& onProgress = {})
    {
        if (m_guide.bound(m_layer.front().position) == 0)
            return Moves{};
        for (int depth = 1; depth < m_limits.length && !m_layer.empty(); ++depth) {
            if (budget.isSpent())
                break;
            if (onProgress)
                onProgress();
            const auto started = Budget::Clock::now();
            listMoves();
            lookAtMoves();
            const auto goal = std::find_if(m_steps.begin(), m_steps.end(),
                                           [](const Step& step) { return step.bound == 0; });
            if (goal != m_steps.end())
                return pathTo(m_moves[goal - m_steps.begin()]);
            select(affordableWidth(budget, depth), m_limits.length - 1 - depth);
            const std::size_t selected = m_children.size();
            dropRepeats();
            descend();
            recordPace(Budget::Clock::now() - started, selected);
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t kSeenPerPosition = 8;
    static constexpr std::size_t kMinWidth = 64;
    static constexpr double kPaceMemory = 0.9;

    using Step = typename G::Step;

    /// A selected step, by its index.
    struct Child {
        std::uint32_t index;
        std::uint64_t hash;
    };

    struct Node {
        typename G::Position position;
        std::uint64_t hash;
        int lastBlank;
    };

    /// How a position was reached from the layer before.
    struct Link {
        std::uint32_t parent : 30;
        std::uint32_t move : 2;

        Move direction() const { return static_cast<Move>(move); }
    };

    static std::uint64_t hashOf(std::uint64_t tile, std::uint64_t cell)
    {
        constexpr std::uint64_t kOdd = 0x9E3779B97F4A7C15;
        const std::uint64_t mixed = (tile * kMaxCells + cell) * kOdd;
        return (mixed ^ (mixed >> 29U)) * kOdd;
    }

    /// Lists the layer's moves. There is no branch to mispredict: every move is written, and only
    /// a possible one is counted.
    void listMoves()
    {
        m_moves.resize(std::max(m_moves.size(), m_layer.size() * kAllMoves.size()));
        std::size_t count = 0;
        for (std::uint32_t parent = 0; parent < m_layer.size(); ++parent) {
            const Node& node = m_layer[parent];
            for (const Move move : kAllMoves) {
                const int from = m_neighbours.source(node.position.blank, move);
                m_moves[count] = {parent, static_cast<std::uint32_t>(move)};
                count += static_cast<std::size_t>(from != kNoCell) &
                         static_cast<std::size_t>(from != node.lastBlank);
            }
        }
        m_steps.resize(count);
        m_nodes += count;
    }

    void lookAtMoves()
    {
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            const Move move = m_moves[index].direction();
            const auto& position = m_layer[m_moves[index].parent].position;
            m_guide.look(position, m_neighbours.source(position.blank, move), move, m_steps[index]);
        }
    }

    /// The worst score among the best `width` steps within the bound, and how many have it.
    std::pair<int, std::size_t> cutOff(std::size_t width, int allowed)
    {
        int best = m_steps.front().score;
        int worst = best;
        for (const Step& step : m_steps) {
            best = std::min<int>(best, step.score);
            worst = std::max<int>(worst, step.score);
        }
        m_counts.assign(worst - best + 1, 0);
        for (const Step& step : m_steps)
            m_counts[step.score - best] += step.bound <= allowed ? 1 : 0;
        int score = best;
        for (; score < worst && m_counts[score - best] < width; ++score)
            width -= m_counts[score - best];
        return {score, width};
    }

    /// The table forgets old positions as it fills, and a false match only loses a candidate.
    bool isFirstVisit(std::uint64_t hash)
    {
        const auto mark = static_cast<std::uint32_t>(hash) | 1U;
        return std::exchange(m_seen[(hash >> 32U) & (m_seen.size() - 1)], mark) != mark;
    }

    /// Keeps the parents' order, so that relatives stay together and share their table entries in
    /// the processor's cache.
    void select(std::size_t width, int allowed)
    {
        auto [worstScore, ties] = cutOff(width, allowed);
        m_children.clear();
        for (std::uint32_t index = 0; index < m_steps.size(); ++index) {
            const Step& step = m_steps[index];
            if (step.score > worstScore || step.bound > allowed)
                continue;
            if (step.score < worstScore || ties > 0) {
                ties -= step.score == worstScore ? 1 : 0;
                m_children.push_back({index, hashAfter(m_moves[index])});
            }
        }
    }

    std::uint64_t hashAfter(Link link) const
    {
        const Node& node = m_layer[link.parent];
        const int from = m_neighbours.source(node.position.blank, link.direction());
        const int tile = node.position.tiles[from];
        return node.hash ^ hashOf(tile, from) ^ hashOf(tile, node.position.blank);
    }

    void dropRepeats()
    {
        std::size_t count = 0;
        for (const Child& child : m_children) {
            const bool keep = isFirstVisit(child.hash);
            m_children[count] = child;
            count += static_cast<std::size_t>(keep);
        }
        m_children.resize(count);
    }

    void descend()
    {
        m_nextLayer.clear();
        auto& links = m_links.emplace_back();
        links.reserve(m_children.size());
        for (const Child& child : m_children) {
            const Link link = m_moves[child.index];
            const int blank = m_layer[link.parent].position.blank;
            Node& node = m_nextLayer.emplace_back(m_layer[link.parent]);
            node.hash = child.hash;
            node.lastBlank = blank;
            m_guide.take(node.position, m_neighbours.source(blank, link.direction()),
                         m_steps[child.index]);
            links.push_back(link);
        }
        m_layer.swap(m_nextLayer);
    }

    void recordPace(Budget::Seconds took, std::size_t positions)
    {
        m_recentSeconds = m_recentSeconds * kPaceMemory + took.count();
        m_recentPositions = m_recentPositions * kPaceMemory + static_cast<double>(positions);
    }

    /// The width at which the remaining depths would just fit in the time left.
    std::size_t affordableWidth(const Budget& budget, int depth) const
    {
        const auto left = budget.timeLeft();
        if (!left || m_recentSeconds <= 0)
            return m_limits.width;
        const int depthsLeft = m_limits.length - depth;
        const double fits = left->count() / depthsLeft * m_recentPositions / m_recentSeconds;
        const double width = std::max(fits, static_cast<double>(kMinWidth));
        return static_cast<std::size_t>(std::min(width, static_cast<double>(m_limits.width)));
    }

    Moves pathTo(Link link) const
    {
        Moves moves{link.direction()};
        for (auto layer = m_links.rbegin(); layer != m_links.rend(); ++layer) {
            link = (*layer)[link.parent];
            moves.push_back(link.direction());
        }
        std::reverse(moves.begin(), moves.end());
        return moves;
    }

    const G& m_guide;
    Neighbours m_neighbours;
    BeamLimits m_limits;
    std::vector<Node> m_layer;
    std::vector<Node> m_nextLayer;
    std::vector<Link> m_moves;
    std::vector<Step> m_steps; ///< One for each of m_moves in use.
    std::vector<Child> m_children;
    std::vector<std::uint32_t> m_counts;
    std::vector<std::vector<Link>> m_links;
    std::vector<std::uint32_t> m_seen;
    std::uint64_t m_nodes = 0;
    double m_recentSeconds = 0;
    double m_recentPositions = 0;
};

} // namespace core::puzzle
