#pragma once

#include "core/common/StopFlag.h"

#include <chrono>
#include <optional>

namespace core::puzzle {

/// When a search must give up: once told to stop, or at a deadline if it has one.
class Budget {
public:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    explicit Budget(const common::StopFlag& stop = {}, std::optional<Seconds> time = std::nullopt)
        : m_stop(stop)
    {
        if (time)
            m_deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(*time);
    }

    bool isSpent() const
    {
        return m_stop.stopRequested() || (m_deadline && Clock::now() >= *m_deadline);
    }

    /// Negative after the deadline; empty if there is none.
    std::optional<Seconds> timeLeft() const
    {
        return m_deadline ? std::optional<Seconds>(*m_deadline - Clock::now()) : std::nullopt;
    }

    /// A budget that starts now and has `fraction` of the time left.
    Budget share(double fraction) const
    {
        const auto left = timeLeft();
        return left ? Budget(m_stop, *left * fraction) : *this;
    }

private:
    common::StopFlag m_stop;
    std::optional<Clock::time_point> m_deadline;
};

} // namespace core::puzzle
