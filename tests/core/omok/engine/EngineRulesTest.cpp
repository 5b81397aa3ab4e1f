#include "core/omok/engine/Evaluator.h"
#include "core/omok/engine/Tactics.h"
#include "tests/core/omok/Positions.h"
#include "tests/core/omok/engine/RandomGames.h"
#include "tests/support/Cases.h"
#include "tests/support/Suite.h"

using namespace core::omok;
using namespace core::omok::engine;
using namespace tests::omok;

/// The engine's fast rules against the plain ones.
class EngineRulesTest : public QObject {
    Q_OBJECT

    /// The first point on which the two disagree, or an empty string.
    static QString disagreement(Position& fast, const Game& game)
    {
        const Board& board = game.board();
        const Stone stone = game.sideToMove();
        const Side side = sideOf(stone);
        int fives = 0;
        for (const Point p : board.pointsOf(Stone::None)) {
            const bool legal = isLegal(board, game.rule(), p, stone);
            const bool five = makesFive(board, game.rule(), p, stone);
            const bool four = five || countFours(board, game.rule(), p, stone) > 0;
            bool same = fast.isLegal(cellOf(p)) == legal &&
                        ((fast.threats(cellOf(p), side) & threat::kFive) != 0) == five &&
                        (!legal || fast.fours(side).contains(cellOf(p)) == four);
            for (int line = 0; line < kDirectionCount && !four; ++line) {
                const auto growth =
                    straightFourPoints(board, game.rule(), p, stone, kDirections[line]);
                same = same && isOpenThree(fast.pattern(cellOf(p), side, line)) != growth.empty();
            }
            if (!same) {
                return names({p}) + " among black " + names(board.pointsOf(Stone::Black)) +
                       " and white " + names(board.pointsOf(Stone::White));
            }
            fives += five ? 1 : 0;
        }
        return fives == fast.count(side, threat::kFive) ? QString() : "the count of fives";
    }

    static std::vector<int> judgement(Evaluator& evaluator, const Position& position)
    {
        std::vector<Cell> cells;
        for (const Cell cell : position.emptyCells())
            cells.push_back(cell);
        std::vector<int> numbers(cells.size());
        evaluator.rateMoves(cells, numbers.data());
        const auto [value, hope, risk] = evaluator.judge();
        numbers.insert(numbers.end(), {value, hope, risk});
        return numbers;
    }

private slots:
    void agreesThroughMovesAndTakeBacks()
    {
        core::common::Random random(6);
        for (int round = 0; round < 320; ++round) {
            const Options options{5 + round / 4 % 16, kRules[round % 4]};
            const int stones = options.size * options.size * (15 + random.below(40)) / 100;
            Game game = scatteredStones(options, stones, 50 + random.below(45), random);
            Position fast(game);
            for (int step = 0; step < 8; ++step) {
                QCOMPARE(disagreement(fast, game), QString());
                const std::vector<Point> moves = legalMoves(game);
                if (moves.empty())
                    break;
                const Point move = moves[random.below(static_cast<int>(moves.size()))];
                game.play(move);
                fast.play(cellOf(move));
                if (game.isOver() || random.below(3) == 0) {
                    game.undo();
                    fast.undo();
                }
            }
            QCOMPARE(fast.hash(), Position(game).hash());
        }
    }

    void agreesOnTheForbiddenPointTables()
    {
        for (const Rule rule : {Rule::Renju, Rule::Korean}) {
            const QString file = QString::fromUtf8(toText(rule).data()) + "-forbidden.tsv";
            for (const QStringList& row : tests::readCases(file)) {
                const Game game = position({15, rule}, row[0], row[1]);
                Position fast(game);
                QCOMPARE(disagreement(fast, game), QString());
            }
        }
    }

    void hashTellsRulesSizesAndTurnsApart()
    {
        const auto hash = [](const Options& options, Stone side) {
            return Position(position(options, "c3", "d4", side)).hash();
        };
        const std::uint64_t plain = hash({15, Rule::Korean}, Stone::Black);
        QVERIFY(plain != hash({15, Rule::Renju}, Stone::Black));
        QVERIFY(plain != hash({19, Rule::Korean}, Stone::Black));
        QVERIFY(plain != hash({15, Rule::Korean}, Stone::White));
    }

    void runningVectorSumsEqualFreshPortableOnes_data()
    {
        QTest::addColumn<bool>("overflows");
        QTest::newRow("trained weights") << false;
        QTest::newRow("weights that make the sums wrap and saturate") << true;
    }

    void runningVectorSumsEqualFreshPortableOnes()
    {
        QFETCH(bool, overflows);
        core::common::Random random(7);
        Weights wild(layout::kSize);
        // Rows stay small enough for a filled cell's row to outweigh the other three.
        for (int index = 0; index < layout::kSize; ++index) {
            const int largest = index < layout::kPatternRows ? 32767 : 2700;
            wild[index] = static_cast<std::int16_t>(random.below(2 * largest + 1) - largest);
        }
        for (const Rule rule : kRules) {
            const Network network = overflows ? Network(wild, rule) : Network::forRule(rule);
            Game game({rule == Rule::Freestyle ? 20 : 15, rule});
            Position running(game);
            Evaluator fast(running, network);
            while (game.moveCount() < 70 && !game.isOver()) {
                const std::vector<Point> moves = legalMoves(game);
                const Point move = moves[random.below(static_cast<int>(moves.size()))];
                game.play(move);
                running.play(cellOf(move));
                if (random.below(3) == 0)
                    continue;
                const Position fresh(game);
                Evaluator plain(fresh, network, Kernels::portable());
                QCOMPARE(judgement(fast, running), judgement(plain, fresh));
                if (random.below(3) == 0) {
                    game.undo();
                    running.undo();
                }
            }
        }
    }
};

NORIPAN_TEST_SUITE(EngineRulesTest)
#include "EngineRulesTest.moc"
