#pragma once

#include "core/common/StopFlag.h"
#include "core/puzzle/Board.h"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

namespace core::puzzle {

class PatternGuide;

/// Hands out pattern databases, building each on first use. Any thread may use it.
class PatternLibrary {
public:
    using OnProgress = std::function<void(double fraction)>;

    /// Tables are cached in `folder`, unless it is empty.
    explicit PatternLibrary(std::filesystem::path folder = {}) : m_folder(std::move(folder)) {}

    /// Null if stopped first. `size` must have partitions (see partitionsOf). `onProgress` is
    /// called only if something has to be built.
    std::shared_ptr<const PatternGuide> guideFor(Size size, const common::StopFlag& stop = {},
                                                 const OnProgress& onProgress = {});

private:
    std::shared_ptr<const PatternGuide> assemble(Size size, const common::StopFlag& stop,
                                                 const OnProgress& onProgress) const;

    std::filesystem::path m_folder;
    std::mutex m_mutex;
    std::map<std::pair<int, int>, std::shared_ptr<const PatternGuide>> m_guides;
};

} // namespace core::puzzle
