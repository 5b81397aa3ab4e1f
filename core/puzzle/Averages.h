#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>

namespace core::puzzle {

/// The speed-solver's "average of `count`": the mean of the first `count` times without the best
/// and the worst of them. Empty if there are too few. `count` is at least 3.
inline std::optional<std::int64_t> averageOf(std::size_t count, std::span<const std::int64_t> times)
{
    if (times.size() < count)
        return std::nullopt;
    const auto used = times.first(count);
    const auto [best, worst] = std::minmax_element(used.begin(), used.end());
    const std::int64_t total = std::accumulate(used.begin(), used.end(), std::int64_t{0});
    return (total - *best - *worst) / static_cast<std::int64_t>(count - 2);
}

} // namespace core::puzzle
