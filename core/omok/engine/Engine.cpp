#include "core/omok/engine/Engine.h"

#include "core/omok/engine/RootSearch.h"

#include <algorithm>
#include <thread>

namespace core::omok::engine {
namespace {

constexpr int kMostThreads = 64;

/// Further searches of the same position, which help only by sharing the table. They run for as
/// long as this object lives.
class HelperThreads {
public:
    HelperThreads(const Game& game, const AnalysisRequest& request, TranspositionTable& table)
        : m_request(request)
    {
        m_request.onProgress = nullptr;
        for (int index = 1; index < std::min(request.threads, kMostThreads); ++index) {
            m_threads.emplace_back([this, &game, &table, index] {
                m_nodes += RootSearch(game, m_request, table, m_stop).run(1 + index % 4).nodes;
            });
        }
    }

    HelperThreads(const HelperThreads&) = delete;
    HelperThreads& operator=(const HelperThreads&) = delete;
    ~HelperThreads() { finish(); }

    /// Returns the nodes that they searched.
    std::int64_t finish()
    {
        m_stop.requestStop();
        for (std::thread& thread : m_threads)
            thread.join();
        m_threads.clear();
        return m_nodes;
    }

private:
    AnalysisRequest m_request;
    common::StopFlag m_stop;
    std::atomic<std::int64_t> m_nodes = 0;
    std::vector<std::thread> m_threads;
};

} // namespace

Engine::Engine(std::size_t memoryBytes) : m_table(std::make_unique<TranspositionTable>(memoryBytes))
{
}

Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

Analysis Engine::analyse(const Game& game, const AnalysisRequest& request,
                         const common::StopFlag& stop)
{
    RootSearch search(game, request, *m_table, stop); // Starts the clock.
    m_table->startSearch(stop);
    HelperThreads helpers(game, request, *m_table);
    Analysis analysis = search.run();
    analysis.nodes += helpers.finish();
    return analysis;
}

void Engine::forget()
{
    m_table->clear();
}

int suggestedThreads()
{
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    return cores <= 2 ? std::max(cores, 1) : std::min(cores - 1, 8);
}

} // namespace core::omok::engine
