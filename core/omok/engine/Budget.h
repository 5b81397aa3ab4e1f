#pragma once

#include "core/common/StopFlag.h"
#include "core/omok/engine/Analysis.h"

#include <chrono>

namespace core::omok::engine {

/// Counts one thread's nodes and time against its limits, from construction on.
class Budget {
public:
    Budget(const Limits& limits, const common::StopFlag& stop) : m_limits(limits), m_stop(stop) {}

    void spend(int nodes)
    {
        m_nodes += nodes;
        if (m_nodes >= m_nextCheck)
            check();
    }

    /// While they are waived, the limits do not end a search that is still short.
    void waiveLimits(bool waived) { m_waived = waived; }

    /// Allows at most this many more nodes.
    void endWithin(std::int64_t nodes)
    {
        if (m_limits.nodes == 0 || m_nodes + nodes < m_limits.nodes)
            m_limits.nodes = m_nodes + nodes;
    }

    /// Once true, it stays true.
    bool isSpent() const { return m_spent; }
    std::int64_t nodes() const { return m_nodes; }

    int elapsedMilliseconds() const
    {
        const auto elapsed = std::chrono::steady_clock::now() - m_start;
        return static_cast<int>(
            std::chrono::duration_cast<std::chrono::milliseconds>(elapsed).count());
    }

private:
    /// Well under a millisecond of search.
    static constexpr int kNodesBetweenChecks = 128;
    /// A fraction of a second. Hardly any position needs more for its first depths.
    static constexpr int kMostWaivedNodes = 200'000;

    void check()
    {
        m_nextCheck = m_nodes + kNodesBetweenChecks;
        const bool waived = m_waived && m_nodes < kMostWaivedNodes;
        m_spent = m_spent || m_stop.stopRequested() || (!waived && isOverLimit());
    }

    bool isOverLimit() const
    {
        return (m_limits.nodes > 0 && m_nodes >= m_limits.nodes) ||
               (m_limits.milliseconds > 0 && elapsedMilliseconds() >= m_limits.milliseconds);
    }

    Limits m_limits;
    common::StopFlag m_stop;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::int64_t m_nodes = 0;
    std::int64_t m_nextCheck = 0;
    bool m_waived = false;
    bool m_spent = false;
};

} // namespace core::omok::engine
