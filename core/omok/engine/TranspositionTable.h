#pragma once

#include "core/common/StopFlag.h"
#include "core/omok/engine/Cell.h"

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace core::omok::engine {

enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

/// What searches found out about positions. Threads share it without locks: an entry is one atomic
/// word, so it may be lost but never torn.
class TranspositionTable {
public:
    /// Depths are kept to a multiple of this.
    static constexpr int kDepthStep = 4;

    struct Entry {
        Bound bound = Bound::None; ///< None if the position is not in the table.
        int value = 0;
        int depth = 0;
        Cell move = kNoCell;

        bool isAtLeast() const { return bound == Bound::Lower || bound == Bound::Exact; }
        bool isAtMost() const { return bound == Bound::Upper || bound == Bound::Exact; }
    };

    /// Uses at most `bytes`, but at least a few kilobytes.
    explicit TranspositionTable(std::size_t bytes);

    void clear();
    /// Lets the entries of earlier searches give way first. The first call also takes the memory
    /// into use, which is slow enough to heed `stop`; the table then stays smaller for this search.
    void startSearch(const common::StopFlag& stop);

    /// Wins are stored as distances from their own position, so both take its `ply`.
    Entry find(std::uint64_t hash, int ply) const;
    void store(std::uint64_t hash, int ply, Entry entry);

    void prefetch([[maybe_unused]] std::uint64_t hash) const
    {
#ifdef __GNUC__
        __builtin_prefetch(&m_buckets[indexOf(hash)]);
#endif
    }

private:
    struct alignas(32) Bucket {
        std::array<std::atomic<std::uint64_t>, 4> words;
    };

    void grow(std::size_t buckets);

    std::size_t indexOf(std::uint64_t hash) const
    {
        return static_cast<std::size_t>((hash & 0xFFFFFFFFU) * m_buckets.size() >> 32U);
    }

    struct Release {
        std::size_t alignment;
        void operator()(void* memory) const;
    };

    std::size_t m_capacity;
    std::unique_ptr<void, Release> m_memory;
    std::span<Bucket> m_buckets;
    unsigned m_age = 0;
};

} // namespace core::omok::engine
