#include "core/puzzle/solver/PatternLibrary.h"

#include "core/puzzle/solver/PatternGuide.h"
#include "core/puzzle/solver/TableFile.h"

#include <chrono>
#include <thread>

namespace core::puzzle {
namespace {

using TableList = std::vector<std::shared_ptr<PatternTable>>;

/// Returns false if stopped. Tables finished by then are already saved.
bool buildTables(const TableList& tables, const std::filesystem::path& folder,
                 const common::StopFlag& stop, const PatternLibrary::OnProgress& onProgress)
{
    double total = 0;
    for (const auto& table : tables)
        total += static_cast<double>(table->words().size());
    double done = 0;
    for (const auto& table : tables) {
        const double share = static_cast<double>(table->words().size()) / total;
        const auto report = [&](double fraction) {
            if (onProgress)
                onProgress(done + share * fraction);
        };
        if (!table->build(stop, report))
            return false;
        if (!folder.empty())
            saveTable(*table, folder);
        done += share;
    }
    return true;
}

} // namespace

std::shared_ptr<const PatternGuide>
PatternLibrary::guideFor(Size size, const common::StopFlag& stop, const OnProgress& onProgress)
{
    // Waiting for another thread's build must be as easy to cancel as the build itself.
    std::unique_lock lock(m_mutex, std::defer_lock);
    while (!lock.try_lock()) {
        if (stop.stopRequested())
            return nullptr;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    auto& guide = m_guides[{size.width, size.height}];
    if (!guide && !stop.stopRequested())
        guide = assemble(size, stop, onProgress);
    return guide;
}

std::shared_ptr<const PatternGuide> PatternLibrary::assemble(Size size,
                                                             const common::StopFlag& stop,
                                                             const OnProgress& onProgress) const
{
    std::map<std::size_t, std::shared_ptr<const PatternSpace>> spaces;
    std::vector<PatternGuide::Tables> partitions;
    TableList missing;
    for (const Partition& partition : partitionsOf(size)) {
        PatternGuide::Tables& tables = partitions.emplace_back();
        for (const Pattern& pattern : partition) {
            auto& space = spaces[pattern.size()];
            if (!space)
                space = std::make_shared<PatternSpace>(size, static_cast<int>(pattern.size()));
            const auto table = std::make_shared<PatternTable>(space, pattern);
            tables.push_back(table);
            if (m_folder.empty() || !loadTable(*table, m_folder))
                missing.push_back(table);
        }
    }
    if (!buildTables(missing, m_folder, stop, onProgress))
        return nullptr;
    return std::make_shared<PatternGuide>(std::move(partitions));
}

} // namespace core::puzzle
