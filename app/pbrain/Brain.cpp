#include "app/pbrain/Brain.h"

#include "core/common/Text.h"

#include <algorithm>
#include <istream>
#include <ostream>
#include <stdexcept>

namespace app::pbrain {
namespace {

using core::common::parseInteger;
using core::omok::Board;
using core::omok::Point;
using core::omok::Rule;
using core::omok::Stone;

constexpr std::size_t kLongestLine = 1024;
constexpr std::int64_t kLongestThought = 3'600'000;
/// The match's remaining time is shared as if this many moves were still to come.
constexpr std::int64_t kMovesAhead = 16;
/// What the program needs besides its table.
constexpr std::int64_t kOtherMemory = std::int64_t{10} << 20;
constexpr std::int64_t kLargestTable = std::int64_t{256} << 20;
constexpr std::int64_t kLowLevelTable = std::int64_t{1} << 20;
/// A search fills about this much table in a millisecond.
constexpr std::int64_t kTableBytesPerMillisecond = 16 << 10;

/// Answered with ERROR and the reason.
class Refused : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

Rule ruleFromBits(std::int64_t bits)
{
    if ((bits & 4) != 0)
        return Rule::Renju;
    return (bits & 1) != 0 ? Rule::Standard : Rule::Freestyle;
}

} // namespace

int TimeControl::thinkingTime() const
{
    std::int64_t time = std::min(turn, kLongestThought);
    if (match > 0)
        time = std::min(time, left.value_or(match) / kMovesAhead);
    const std::int64_t margin = std::min<std::int64_t>(20 + time / 8, 250);
    return static_cast<int>(std::max<std::int64_t>(time - margin, 1));
}

Brain::Brain(const BrainOptions& options, std::istream& input, std::ostream& output)
    : m_options(options), m_input(input), m_output(output), m_rule(options.rule)
{
}

void Brain::run()
{
    while (const std::optional<std::string> line = readLine()) {
        m_commandTime = std::chrono::steady_clock::now();
        std::vector<std::string> words = core::common::splitItems(*line);
        if (words.empty())
            continue;
        const std::string command = words.front();
        words.erase(words.begin());
        if (command == "end")
            return;
        try {
            obey(command, words);
        } catch (const Refused& refused) {
            reply(std::string("ERROR ") + refused.what());
        }
    }
}

std::optional<std::string> Brain::readLine()
{
    std::string line;
    for (char next = 0; m_input.get(next);) {
        if (next == '\n')
            return line;
        if (line.size() < kLongestLine)
            line += next;
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

void Brain::reply(const std::string& line)
{
    m_output << line << '\n' << std::flush;
}

void Brain::obey(const std::string& command, const std::vector<std::string>& arguments)
{
    if (command == "info") {
        setInfo(arguments);
    } else if (command == "start") {
        start(arguments);
    } else if (command == "restart") {
        requireGame();
        start({std::to_string(m_size)});
    } else if (command == "begin") {
        requireGame();
        move();
    } else if (command == "turn") {
        addStone(m_stones, arguments, false);
        move();
    } else if (command == "board") {
        readBoard();
    } else if (command == "takeback") {
        takeBack(arguments);
    } else if (command == "rectstart") {
        throw Refused("only square boards are supported");
    } else if (command == "about") {
        reply(R"(name="Noripan", version=")" NORIPAN_VERSION R"(", author="The Noripan project")");
    } else {
        reply("UNKNOWN command");
    }
}

void Brain::start(const std::vector<std::string>& arguments)
{
    const int size = arguments.size() == 1 ? parseInteger(arguments[0]).value_or(0) : 0;
    if (!Board::isValidSize(size))
        throw Refused("the board size must be from 5 to 20");
    m_size = size;
    m_stones.clear();
    m_engine.reset();
    reply("OK");
}

void Brain::setInfo(const std::vector<std::string>& arguments)
{
    const auto value =
        arguments.size() == 2 ? parseInteger<std::int64_t>(arguments[1]) : std::nullopt;
    if (!value)
        return;
    const std::string& key = arguments[0];
    if (key == "timeout_turn")
        m_time.turn = std::max<std::int64_t>(*value, 0);
    else if (key == "timeout_match")
        m_time.match = *value;
    else if (key == "time_left")
        m_time.left = *value;
    else if (key == "max_memory")
        m_maxMemory = *value;
    else if (key == "rule" && m_options.rule != Rule::Korean)
        m_rule = ruleFromBits(*value);
}

void Brain::readBoard()
{
    // Even after a bad line the rest belongs to this command, so it is read before judging any.
    std::vector<std::vector<std::string>> lines;
    for (;;) {
        const std::optional<std::string> line = readLine();
        if (!line)
            throw Refused("BOARD has no DONE");
        std::vector<std::string> fields = core::common::splitItems(*line);
        if (fields == std::vector<std::string>{"done"})
            break;
        if (!fields.empty() && std::ssize(lines) <= Board::kMaxSize * Board::kMaxSize)
            lines.push_back(std::move(fields));
    }

    requireGame();
    std::vector<Placed> stones;
    for (const std::vector<std::string>& fields : lines) {
        if (fields.size() != 3 || (fields[2] != "1" && fields[2] != "2"))
            throw Refused("a BOARD line is x,y,1 for an own stone or x,y,2 for the opponent's");
        addStone(stones, {fields[0], fields[1]}, fields[2] == "1");
    }
    m_stones = stones;
    m_commandTime = std::chrono::steady_clock::now();
    move();
}

void Brain::takeBack(const std::vector<std::string>& arguments)
{
    const Point point = parsePoint(arguments);
    if (std::erase_if(m_stones, [&](const Placed& stone) { return stone.point == point; }) == 0)
        throw Refused("there is no stone on that point");
    reply("OK");
}

void Brain::requireGame() const
{
    if (m_size == 0)
        throw Refused("START must come first");
}

Point Brain::parsePoint(const std::vector<std::string>& fields) const
{
    requireGame();
    const auto x = fields.size() == 2 ? parseInteger(fields[0]) : std::nullopt;
    const auto y = fields.size() == 2 ? parseInteger(fields[1]) : std::nullopt;
    if (!x || !y)
        throw Refused("a point is written x,y");
    if (!Board(m_size).contains({*x, *y}))
        throw Refused("that point is off the board");
    return {*x, *y};
}

void Brain::addStone(std::vector<Placed>& stones, const std::vector<std::string>& fields,
                     bool own) const
{
    const Point point = parsePoint(fields);
    if (std::any_of(stones.begin(), stones.end(),
                    [&](const Placed& stone) { return stone.point == point; }))
        throw Refused("that point is occupied");
    stones.push_back({point, own});
}

core::omok::Game Brain::currentGame() const
{
    const auto own = std::count_if(m_stones.begin(), m_stones.end(),
                                   [](const Placed& stone) { return stone.own; });
    const Stone colour = 2 * own < std::ssize(m_stones) ? Stone::White : Stone::Black;
    const auto colourOf = [&](const Placed& stone) {
        return stone.own ? colour : opponent(colour);
    };

    // The order of the moves helps the search, when the stones come in one that the rules allow.
    core::omok::Game game({m_size, m_rule});
    Board board(m_size);
    for (const Placed& stone : m_stones) {
        game.play(stone.point);
        board.set(stone.point, colourOf(stone));
    }
    if (game.board() == board && game.sideToMove() == colour && !game.isOver())
        return game;
    return core::omok::Game(game.options(), core::omok::Setup::fromBoard(board, colour));
}

core::omok::engine::Engine& Brain::engine()
{
    const bool top = m_options.level == core::omok::engine::kTopLevel;
    std::int64_t limit = top ? kLargestTable : kLowLevelTable;
    if (m_maxMemory > 0)
        limit = std::clamp<std::int64_t>(m_maxMemory - kOtherMemory, 0, limit);
    if (!m_engine || m_tableBytes > limit) {
        m_tableBytes = std::min(m_time.thinkingTime() * kTableBytesPerMillisecond, limit);
        m_engine.emplace(static_cast<std::size_t>(m_tableBytes));
    }
    return *m_engine;
}

void Brain::move()
{
    const core::omok::Game game = currentGame();
    core::omok::engine::Engine& thinker = engine();
    const auto used = std::chrono::duration_cast<std::chrono::milliseconds>(
        std::chrono::steady_clock::now() - m_commandTime);
    const int milliseconds = m_time.thinkingTime() - static_cast<int>(used.count());
    const Point point = chooseMove(
        thinker, game, {m_options.level, m_options.seed, milliseconds, m_options.threads});
    if (point == core::omok::kPass)
        throw Refused("there is no legal move");
    m_stones.push_back({point, true});
    reply(std::to_string(point.x) + "," + std::to_string(point.y));
}

} // namespace app::pbrain
