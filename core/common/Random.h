#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <utility>

namespace core::common {

/// The xoshiro256** generator, seeded by SplitMix64.
///
/// Stored games hold only a seed, so every sequence here is part of the stored format: it must be
/// the same on all systems and in all releases. The standard distributions promise neither.
class Random {
public:
    explicit Random(std::uint64_t seed);

    std::uint64_t next()
    {
        const std::uint64_t result = std::rotl(m_state[1] * 5, 7) * 9;
        const std::uint64_t shifted = m_state[1] << 17;
        m_state[2] ^= m_state[0];
        m_state[3] ^= m_state[1];
        m_state[1] ^= m_state[2];
        m_state[0] ^= m_state[3];
        m_state[2] ^= shifted;
        m_state[3] = std::rotl(m_state[3], 45);
        return result;
    }

    /// Exactly uniform in [0, bound), by Lemire's multiply-and-reject. Requires bound > 0.
    int below(int bound)
    {
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t product = (next() >> 32) * range;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= range || low >= (0U - range) % range)
                return static_cast<int>(product >> 32);
        }
    }

    /// Uniform in [0, 1).
    double unit() { return static_cast<double>(next() >> 11) * 0x1.0p-53; }

    /// Fisher-Yates over anything that has a size and can be indexed.
    template <typename Items>
    void shuffle(Items&& items)
    {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
            using std::swap;
            swap(items[last], items[below(last + 1)]);
        }
    }

private:
    std::array<std::uint64_t, 4> m_state{};
};

/// The seed of an independent stream, such as one for each move of a seeded game.
std::uint64_t mixSeed(std::uint64_t seed, std::uint64_t stream);

} // namespace core::common
