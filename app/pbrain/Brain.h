#pragma once

#include "core/omok/engine/Engine.h"
#include "core/omok/engine/Levels.h"

#include <chrono>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace app::pbrain {

struct BrainOptions {
    int level = core::omok::engine::kTopLevel;
    int threads = 1;
    std::uint64_t seed = 0;
    /// `INFO rule` replaces any but the Korean rule, for which the protocol has no number.
    core::omok::Rule rule = core::omok::Rule::Freestyle;
};

/// The manager's time limits, in milliseconds.
struct TimeControl {
    std::int64_t turn = 5000; ///< Zero is as fast as possible.
    std::int64_t match = 0;   ///< Zero is unlimited.
    std::optional<std::int64_t> left;

    /// How long to think about one move, leaving a margin for the answer to arrive.
    int thinkingTime() const;
};

/// The engine's side of the Gomocup (Piskvork) protocol. It answers each command before it reads
/// the next, so none is lost, and a refused command changes nothing.
class Brain {
public:
    Brain(const BrainOptions& options, std::istream& input, std::ostream& output);

    /// Returns at END or the end of the input.
    void run();

private:
    struct Placed {
        core::omok::Point point;
        bool own = false;
    };

    std::optional<std::string> readLine();
    void reply(const std::string& line);
    void obey(const std::string& command, const std::vector<std::string>& arguments);
    void start(const std::vector<std::string>& arguments);
    void setInfo(const std::vector<std::string>& arguments);
    void readBoard();
    void takeBack(const std::vector<std::string>& arguments);
    void requireGame() const;
    core::omok::Point parsePoint(const std::vector<std::string>& fields) const;
    void addStone(std::vector<Placed>& stones, const std::vector<std::string>& fields,
                  bool own) const;
    core::omok::Game currentGame() const;
    core::omok::engine::Engine& engine();
    void move();

    BrainOptions m_options;
    std::istream& m_input;
    std::ostream& m_output;
    TimeControl m_time;
    std::chrono::steady_clock::time_point m_commandTime;
    core::omok::Rule m_rule;
    int m_size = 0; ///< Zero before START.
    std::vector<Placed> m_stones;
    std::int64_t m_maxMemory = 0;
    std::int64_t m_tableBytes = 0;
    std::optional<core::omok::engine::Engine> m_engine;
};

} // namespace app::pbrain
