#include "core/omok/engine/TranspositionTable.h"

#include "core/omok/engine/Score.h"

#include <algorithm>
#include <limits>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace core::omok::engine {
namespace {

struct BitField {
    unsigned shift;
    unsigned width;

    constexpr int largest() const { return (1 << width) - 1; }
    constexpr int read(std::uint64_t word) const
    {
        return static_cast<int>(word >> shift & static_cast<unsigned>(largest()));
    }
    constexpr std::uint64_t write(int value) const
    {
        return static_cast<std::uint64_t>(value) << shift;
    }
};

constexpr BitField kBoundField{0, 2};
constexpr BitField kAgeField{2, 2};
constexpr BitField kMoveField{4, 9};
constexpr BitField kDepthField{13, 9};
constexpr BitField kValueField{22, 14};
constexpr BitField kKeyField{36, 28};

constexpr std::size_t kFewestBuckets = 256;
constexpr std::size_t kHugePage = std::size_t{2} << 20U;
/// How much depth an entry is worth less for each search that it has outlived.
constexpr int kAgePenalty = 16;

int shiftedWin(int value, int plies)
{
    const Score score{value};
    if (!score.isDecided())
        return value;
    return score.isWin() ? value + plies : value - plies;
}

} // namespace

TranspositionTable::TranspositionTable(std::size_t bytes)
    : m_capacity(std::max(bytes / sizeof(Bucket), kFewestBuckets)),
      m_memory(nullptr, {bytes >= kHugePage ? kHugePage : alignof(Bucket)})
{
    const std::align_val_t alignment{m_memory.get_deleter().alignment};
    m_memory.reset(::operator new(m_capacity * sizeof(Bucket), alignment));
#ifdef __linux__
    // Probes land all over the table, so with small pages each one misses the address cache.
    if (bytes >= kHugePage)
        madvise(m_memory.get(), m_capacity * sizeof(Bucket), MADV_HUGEPAGE);
#endif
    grow(kFewestBuckets);
}

/// Entries already stored end up in the wrong bucket, where they are merely never found.
void TranspositionTable::grow(std::size_t buckets)
{
    auto* const first = static_cast<Bucket*>(m_memory.get());
    const std::size_t size = std::min(m_buckets.size() + buckets, m_capacity);
    std::uninitialized_value_construct(first + m_buckets.size(), first + size);
    m_buckets = {first, size};
}

void TranspositionTable::Release::operator()(void* memory) const
{
    ::operator delete (memory, std::align_val_t{alignment});
}

void TranspositionTable::clear()
{
    for (Bucket& bucket : m_buckets) {
        for (auto& word : bucket.words)
            word.store(0, std::memory_order_relaxed);
    }
    m_age = 0;
}

void TranspositionTable::startSearch(const common::StopFlag& stop)
{
    while (m_buckets.size() < m_capacity && !stop.stopRequested())
        grow(kFewestBuckets);
    m_age = (m_age + 1) & kAgeField.largest();
}

TranspositionTable::Entry TranspositionTable::find(std::uint64_t hash, int ply) const
{
    for (const auto& stored : m_buckets[indexOf(hash)].words) {
        const std::uint64_t word = stored.load(std::memory_order_relaxed);
        if (kKeyField.read(word) == kKeyField.read(hash) && word != 0) {
            return {static_cast<Bound>(kBoundField.read(word)),
                    shiftedWin(kValueField.read(word) - Score::kFive, -ply),
                    kDepthField.read(word) * kDepthStep, kMoveField.read(word)};
        }
    }
    return {};
}

void TranspositionTable::store(std::uint64_t hash, int ply, Entry entry)
{
    const int age = static_cast<int>(m_age);
    const int depth = std::clamp(entry.depth / kDepthStep, 0, kDepthField.largest());
    auto& words = m_buckets[indexOf(hash)].words;
    auto* victim = words.data();
    int leastWorth = std::numeric_limits<int>::max();
    for (auto& stored : words) {
        const std::uint64_t word = stored.load(std::memory_order_relaxed);
        const int staleness = (age - kAgeField.read(word)) & kAgeField.largest();
        const int worth = kDepthField.read(word) - kAgePenalty * (word == 0 ? 4 : staleness);
        if (kKeyField.read(word) == kKeyField.read(hash) && word != 0) {
            const bool settles = entry.bound == Bound::Exact || Score{entry.value}.isDecided();
            if (!settles && worth > depth + kAgePenalty)
                return;
            if (entry.move == kNoCell)
                entry.move = kMoveField.read(word);
            victim = &stored;
            break;
        }
        if (worth < leastWorth) {
            leastWorth = worth;
            victim = &stored;
        }
    }
    victim->store(kKeyField.write(kKeyField.read(hash)) |
                      kValueField.write(shiftedWin(entry.value, ply) + Score::kFive) |
                      kDepthField.write(depth) | kMoveField.write(entry.move) |
                      kAgeField.write(age) | kBoundField.write(static_cast<int>(entry.bound)),
                  std::memory_order_relaxed);
}

} // namespace core::omok::engine
