#pragma once

#include <algorithm>
#include <cmath>

namespace core::gostop {

/// The mean of independent samples, and its uncertainty.
class Tally {
public:
    void add(double value)
    {
        ++m_count;
        m_sum += value;
        m_sumOfSquares += value * value;
    }

    /// 0 without samples.
    double mean() const { return m_count > 0 ? m_sum / m_count : 0; }

    /// The standard error of the mean; 0 with fewer than two samples.
    double error() const
    {
        if (m_count < 2)
            return 0;
        const double variance = (m_sumOfSquares - m_sum * mean()) / (m_count - 1);
        return std::sqrt(std::max(0.0, variance) / m_count);
    }

private:
    int m_count = 0;
    double m_sum = 0;
    double m_sumOfSquares = 0;
};

} // namespace core::gostop
