#pragma once

#include <atomic>
#include <memory>

namespace core::common {

/// Asks a search to return early. Copies share one flag, and any thread may use any copy.
class StopFlag {
public:
    StopFlag() = default;
    // No move operations: a flag that was moved from would have nothing to test.
    StopFlag(const StopFlag&) = default;
    StopFlag& operator=(const StopFlag&) = default;

    void requestStop() const { m_stopped->store(true, std::memory_order_relaxed); }
    bool stopRequested() const { return m_stopped->load(std::memory_order_relaxed); }

private:
    std::shared_ptr<std::atomic<bool>> m_stopped = std::make_shared<std::atomic<bool>>(false);
};

} // namespace core::common
