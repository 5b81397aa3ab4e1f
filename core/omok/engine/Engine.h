#pragma once

#include "core/common/StopFlag.h"
#include "core/omok/Game.h"
#include "core/omok/engine/Analysis.h"

#include <cstddef>
#include <memory>

namespace core::omok::engine {

class TranspositionTable;

/// The full-strength search, for any rule, board size and set-up. It remembers positions between
/// calls, so keep one while stepping through a game. Use it from one thread at a time.
/// Quick finish is ignored: it shortens a win and never changes the winner.
class Engine {
public:
    static constexpr std::size_t kDefaultMemory = std::size_t{16} << 20U;

    explicit Engine(std::size_t memoryBytes = kDefaultMemory);
    Engine(Engine&&) noexcept;
    Engine& operator=(Engine&&) noexcept;
    ~Engine();

    /// Blocks until a limit is reached or `stop` is raised. Even then it names a legal move, if
    /// there is one.
    Analysis analyse(const Game& game, const AnalysisRequest& request,
                     const common::StopFlag& stop = {});

    /// Makes the next search behave like a new engine's first.
    void forget();

private:
    std::unique_ptr<TranspositionTable> m_table;
};

/// A thread count for the app: most of the processor, leaving room for the window.
int suggestedThreads();

} // namespace core::omok::engine
