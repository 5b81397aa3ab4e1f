#include "core/omok/review/Review.h"

#include "core/omok/Shapes.h"
#include "core/omok/Symmetry.h"
#include "core/omok/engine/Engine.h"
#include "core/omok/review/Explain.h"

#include <algorithm>

namespace core::omok::review {
namespace {

using engine::Line;
using engine::Score;
using record::Position;

// A move's budget, in quarters: one search, and up to two second opinions.
constexpr int kFirstSearch = 2;
constexpr int kSecondOpinion = 1;
constexpr int kWholeBudget = 4;
/// However short the time, each search tries to finish this depth.
constexpr int kLeastDepth = 6;

/// Whether turning or flipping the board takes `from` to `to` and leaves every stone as it was.
bool areMirrorImages(const Board& board, Point from, Point to)
{
    for (int symmetry = 0; symmetry < kSymmetryCount; ++symmetry) {
        const auto image = [&](Point point) {
            return turnedOnBoard(point, board.size(), symmetry);
        };
        const auto keeps = [&](Stone stone) {
            const std::vector<Point> points = board.pointsOf(stone);
            return std::all_of(points.begin(), points.end(),
                               [&](Point point) { return board.at(image(point)) == stone; });
        };
        if (image(from) == to && keeps(Stone::Black) && keeps(Stone::White))
            return true;
    }
    return false;
}

/// `move`, then the other side's `reply`, as the player of `move` sees it.
Line lineFrom(Point move, const Line& reply)
{
    Line line{{move}, -reply.score};
    line.moves.insert(line.moves.end(), reply.moves.begin(), reply.moves.end());
    if (line.score.isDecided())
        line.score.value += line.score.isWin() ? -1 : 1;
    return line;
}

class MoveJudge {
public:
    MoveJudge(Rule rule, const engine::Limits& limits, int threads, const common::StopFlag& stop)
        : m_rule(rule), m_limits(limits), m_threads(threads), m_stop(stop)
    {
    }

    /// `move` with the best play after it. `reply` saves the search where that is known.
    Line follow(const Position& before, Point move, int quarters, const Line* reply = nullptr)
    {
        const Stone side = before.sideToMove;
        Position after = before;
        after.sideToMove = opponent(side);
        if (move != kPass) {
            if (makesFive(before.board, m_rule, move, side))
                return {{move}, {Score::kFive - 1}};
            if (foulAt(before.board, m_rule, move, side) != Foul::None)
                return {{move}, {1 - Score::kFive}};
            after.board.set(move, side);
        }
        if (reply)
            return lineFrom(move, *reply);
        const std::vector<Line> replies = search(after, 1, quarters);
        return lineFrom(move, replies.empty() ? Line{} : replies.front());
    }

    /// Fills in the best line and the grade, given the line played.
    void judge(const Position& before, MoveReview& review)
    {
        const Point move = review.move.point;
        const auto isPlayed = [&](const Line& line) {
            return areMirrorImages(before.board, move, line.moves.front());
        };
        std::vector<Line> lines = search(before, 1, kFirstSearch);
        // The search chose the move played without seeing what came of it: ask for another.
        if (!lines.empty() && isPlayed(lines.front()) &&
            isFault(gradeOf(lines.front().score, review.played.score)))
            lines = search(before, 2, kSecondOpinion);
        std::erase_if(lines, isPlayed);

        review.best = lines.empty() ? review.played : lines.front();
        if (isFault(gradeOf(review.best.score, review.played.score)))
            confirmFault(before, review);
        review.grade = gradeOf(review.best.score, review.played.score);
        // Where every move loses equally fast, playing one of them is nothing to praise.
        if (!lines.empty() && review.played.score.isLoss() &&
            review.played.score == review.best.score)
            review.grade = Grade::Good;
        if (review.grade == Grade::Best)
            review.best = review.played;
        // Nor is blocking a four.
        if (review.grade == Grade::Best && review.played.score.plies() != 1 && move != kPass &&
            makesFive(before.board, m_rule, move, opponent(before.sideToMove)))
            review.grade = Grade::Good;
        if (isFault(review.grade)) {
            completeLine(before.toGame(m_rule), review.best, m_stop);
            completeLine(before.toGame(m_rule), review.played, m_stop);
        }
    }

private:
    /// The move played was searched from the position after it, so its rival gets the same test.
    /// A proved win needs none, but the move played may win too.
    void confirmFault(const Position& before, MoveReview& review)
    {
        if (!review.best.score.isDecided()) {
            review.best = follow(before, review.best.moves.front(), kSecondOpinion);
        } else if (!review.played.score.isDecided()) {
            const Line again = follow(before, review.move.point, kSecondOpinion);
            if (again.score.isDecided())
                review.played = again;
        }
    }

    std::vector<Line> search(const Position& position, int lineCount, int quarters)
    {
        const auto share = [quarters](auto whole) {
            return whole == 0 ? 0 : std::max<decltype(whole)>(1, whole * quarters / kWholeBudget);
        };
        const engine::Limits limits{share(m_limits.milliseconds), share(m_limits.nodes),
                                    m_limits.depth};
        const engine::AnalysisRequest request{.limits = limits,
                                              .lineCount = lineCount,
                                              .threads = m_threads,
                                              .leastDepth = kLeastDepth};
        return m_engine.analyse(position.toGame(m_rule), request, m_stop).lines;
    }

    engine::Engine m_engine;
    Rule m_rule;
    engine::Limits m_limits;
    int m_threads;
    common::StopFlag m_stop;
};

struct Turn {
    record::NodeId node;
    Position before;
};

/// The moves of a line with the position before each, up to the end of the game.
std::vector<Turn> turnsTo(const record::Record& record, Rule rule, record::NodeId last)
{
    std::vector<Turn> turns;
    Position position{Board(record.size)};
    for (const record::NodeId node : record.tree.pathTo(last)) {
        if (record.tree.hasMove(node) && !position.isOver()) {
            turns.push_back({node, position});
            turns.back().before.sideToMove = record.tree.move(node).stone;
        }
        advance(position, record.tree, node, rule);
    }
    return turns;
}

} // namespace

double MoveReview::blackChance() const
{
    return (move.stone == Stone::Black ? played.score : -played.score).winningChance();
}

std::vector<record::NodeId> movesToReview(const record::Record& record, Rule rule,
                                          record::NodeId last)
{
    std::vector<record::NodeId> nodes;
    for (const Turn& turn : turnsTo(record, rule, last))
        nodes.push_back(turn.node);
    return nodes;
}

std::vector<MoveReview> reviewLine(const record::Record& record, Rule rule, record::NodeId last,
                                   const ReviewRequest& request, const common::StopFlag& stop)
{
    MoveJudge judge(rule, request.limits, request.threads, stop);
    const std::vector<Turn> turns = turnsTo(record, rule, last);
    std::vector<MoveReview> reviews;
    for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
        MoveReview review;
        review.node = turn->node;
        review.number = turn->before.moveNumber + 1;
        review.move = record.tree.move(turn->node);

        const bool knowsReply = !reviews.empty() &&
                                record.tree.parent(reviews.back().node) == turn->node &&
                                reviews.back().move.stone != review.move.stone;
        review.played = judge.follow(turn->before, review.move.point, kFirstSearch,
                                     knowsReply ? &reviews.back().best : nullptr);
        judge.judge(turn->before, review);
        if (stop.stopRequested())
            break;
        if (request.onMove)
            request.onMove(review);
        reviews.push_back(std::move(review));
    }
    std::reverse(reviews.begin(), reviews.end());
    return reviews;
}

MoveReview reviewAttempt(const Position& before, Rule rule, const MoveReview& original, Point move,
                         const engine::Limits& limits, const common::StopFlag& stop)
{
    MoveReview attempt = original;
    attempt.move.point = move;
    if (move == original.best.moves.front())
        attempt.played = original.best;
    else if (move != original.move.point)
        attempt.played = MoveJudge(rule, limits, 1, stop).follow(before, move, kWholeBudget);
    for (const Line* known : {&original.played, &original.best}) {
        if (areMirrorImages(before.board, move, known->moves.front()))
            attempt.played.score = known->score;
    }
    const bool loses = attempt.played.score.isLoss() && attempt.played.score < attempt.best.score;
    attempt.grade = loses ? Grade::Blunder : gradeOf(attempt.best.score, attempt.played.score);
    return attempt;
}

std::optional<std::size_t> turningPoint(std::span<const MoveReview> moves)
{
    constexpr double kClearLead = 0.75;
    constexpr double kLevel = 0.45;
    if (moves.empty())
        return std::nullopt;
    const double finalChance = moves.back().blackChance();
    const Stone leader = finalChance >= kClearLead       ? Stone::Black
                         : finalChance <= 1 - kClearLead ? Stone::White
                                                         : Stone::None;
    // A mere inaccuracy is never named before a move that lost by force.
    const auto weight = [](const MoveReview& review) {
        return std::pair(review.grade > Grade::Inaccuracy, review.loss());
    };
    std::optional<std::size_t> costliest;
    for (std::size_t index = moves.size(); index-- > 0;) {
        const MoveReview& review = moves[index];
        if (review.move.stone == leader)
            continue;
        // A slip in a game that was already lost turned nothing, unless it made that certain.
        const bool matters = review.grade >= Grade::Blunder || review.loss() >= kInaccuracyLoss ||
                             (review.played.score.isLoss() && !review.best.score.isLoss());
        if (matters && (!costliest || weight(review) > weight(moves[*costliest])))
            costliest = index;
        if (costliest && leader != Stone::None && review.best.score.winningChance() >= kLevel)
            break;
    }
    return costliest;
}

} // namespace core::omok::review
