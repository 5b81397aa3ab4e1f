#include "core/omok/engine/Engine.h"
#include "core/omok/engine/Levels.h"
#include "core/omok/engine/Solver.h"
#include "core/omok/engine/Tactics.h"
#include "tests/core/omok/Positions.h"
#include "tests/core/omok/engine/RandomGames.h"
#include "tests/support/Cases.h"
#include "tests/support/Suite.h"

#include <algorithm>

using namespace core::omok;
using namespace core::omok::engine;
using namespace tests::omok;

class EngineSolverTest : public QObject {
    Q_OBJECT

    static constexpr Options kFreestyle{15, Rule::Freestyle};

    static bool endsInFive(Game game, const std::vector<Point>& line, Stone winner)
    {
        for (const Point move : line) {
            if (game.play(move) != Refusal::None)
                return false;
        }
        return game.outcome() == Outcome{Ending::Five, winner};
    }

    /// Tries every move of both sides. It shares nothing with the solver but the fast rules.
    static bool winsByBruteForce(Position& position, int moves)
    {
        const Side side = position.sideToMove();
        if (position.count(side, threat::kFive) > 0)
            return true;
        const CellSet cells = moves > 1 ? position.emptyCells() : CellSet();
        bool wins = false;
        for (const Cell cell : cells) {
            if (wins || !position.isLegal(cell))
                continue;
            position.play(cell);
            wins = losesByBruteForce(position, moves - 1);
            position.undo();
        }
        return wins;
    }

    static bool losesByBruteForce(Position& position, int moves)
    {
        if (position.count(position.sideToMove(), threat::kFive) > 0)
            return false;
        position.pass();
        bool loses = winsByBruteForce(position, moves);
        position.undo();
        const CellSet cells = position.emptyCells();
        for (const Cell cell : cells) {
            if (!loses || !position.isLegal(cell))
                continue;
            position.play(cell);
            loses = winsByBruteForce(position, moves);
            position.undo();
        }
        return loses;
    }

private slots:
    void shortestWinsAreThoseOfBruteForce()
    {
        constexpr int kMoves = 3;
        core::common::Random random(8);
        std::array<int, kMoves + 1> seen{};
        for (int round = 0; round < 600; ++round) {
            const Game game = scatteredStones({8, kRules[round % 4]}, 24, 55, random);
            Position position(game);
            int expected = 0;
            for (int moves = kMoves; moves > 0 && winsByBruteForce(position, moves); --moves)
                expected = moves;
            const Solution solution = shortestWin(game, {{}, kMoves, Attack::Any});
            QCOMPARE(solution.verdict, expected > 0 ? Verdict::Win : Verdict::NoWin);
            QCOMPARE(solution.moves, expected);
            QVERIFY(expected == 0 || endsInFive(game, solution.line, game.sideToMove()));
            ++seen[expected];
        }
        QVERIFY(*std::min_element(seen.begin(), seen.end()) >= 20);
    }

    void movesLeftOutOfTheCandidatesReallyLose()
    {
        core::common::Random random(9);
        int fourThrees = 0;
        for (int round = 0; round < 2400; ++round) {
            Position position(scatteredStones({8, kRules[round % 4]}, 22, 55, random));
            if (position.count(kBlack, threat::kFive) + position.count(kWhite, threat::kFive) > 0)
                continue;
            const Candidates candidates = findCandidates(position);
            if (candidates.othersLoseIn == 0)
                continue;
            fourThrees += candidates.othersLoseIn == 6 ? 1 : 0;
            for (const Cell cell : position.emptyCells() - candidates.cells) {
                if (!position.isLegal(cell))
                    continue;
                position.play(cell);
                QVERIFY(winsByBruteForce(position, candidates.othersLoseIn / 2));
                position.undo();
            }
        }
        QVERIFY(fourThrees >= 30);
    }

    void knownWinsAreFoundAndHoldAgainstADefender()
    {
        int solved = 0;
        for (const QStringList& row : tests::readCases("omok-forced-wins.tsv")) {
            Game game = played(row[0], kFreestyle);
            const Stone winner = game.sideToMove();
            const Solution solution = findWin(game, {0, 1'500'000});
            if (!solution.isWin())
                continue;
            ++solved;
            QVERIFY2(endsInFive(game, solution.line, winner), qPrintable(row[0]));
            if (row[1].toInt() > 13)
                continue;
            while (!game.isOver()) {
                const Solution next = findWin(game, {0, 3'000'000});
                QVERIFY2(next.isWin(), qPrintable(names(game.moves())));
                game.play(next.line.front());
                game.play(chooseMove(game, {6, 1, 60'000}));
            }
            QCOMPARE(game.outcome().winner, winner);
        }
        QVERIFY2(solved >= 57, qPrintable(QString::number(solved)));
    }

    void aSearchEndsSoonAfterItsProof()
    {
        constexpr std::int64_t kSoon = 2000;
        int checked = 0;
        for (const QStringList& row : tests::readCases("omok-forced-wins.tsv")) {
            const auto searched = [&](std::int64_t nodes) {
                AnalysisRequest request{{0, nodes}};
                request.strategy = kProofStrategy;
                request.leastDepth = 0;
                return Engine(1U << 20U).analyse(played(row[0], kFreestyle), request);
            };
            const std::int64_t nodes = searched(50'000).nodes;
            if (nodes <= kSoon)
                continue;
            QVERIFY2(!searched(nodes - kSoon).lines.at(0).score.isWin(), qPrintable(row[0]));
            ++checked;
        }
        QVERIFY(checked >= 20);
    }

    void doubleThreeWinsOnlyWhereItIsAllowed()
    {
        for (const Rule rule : kRules) {
            const Game game = position({15, rule}, "g8 i8 h7 h9", "f6 j10 f10 j6");
            const Solution solution = shortestWin(game, {{}, 3});
            QCOMPARE(solution.isWin(), !hasForbiddenPoints(rule, Stone::Black));
            QCOMPARE(shortestWin(game, {{}, 0, Attack::Fours}).verdict, Verdict::NoWin);
        }
    }

    void winsByAFourWhoseBlockIsForbidden()
    {
        const QString black = "g8 i8 h7 h9 c3";
        const Game game = position({15, Rule::Renju}, black, "d4 e5 f6", Stone::White);
        const Solution solution = shortestWin(game, {{}, 0, Attack::Fours});
        QCOMPARE(solution.moves, 2);
        QCOMPARE(solution.line.front(), point("g7"));
        QVERIFY(endsInFive(game, solution.line, Stone::White));
    }

    void defenceLastsAsLongAsItCan()
    {
        // Black has two open threes. White's one four saves nothing, but has to be answered.
        const Game game = position(kFreestyle, "g8 i8 h7 h9 h8", "a1 b1 c1", Stone::White);
        const Solution solution = longestDefence(game, {});
        QCOMPARE(solution.moves, 3);
        QVERIFY(solution.line.front() == point("d1") || solution.line.front() == point("e1"));
        QVERIFY(endsInFive(game, solution.line, Stone::Black));
        QCOMPARE(longestDefence(game, {{}, 2}).verdict, Verdict::NoWin);
    }

    void limitsGiveUnknownRatherThanNoWin()
    {
        const Game game = played(tests::readCases("omok-forced-wins.tsv").back()[0], kFreestyle);
        QCOMPARE(shortestWin(game, {{0, 500}}).verdict, Verdict::Unknown);
        const core::common::StopFlag stop;
        stop.requestStop();
        // The search for short wins alone would take 30,000 nodes, far more than fit in 1 ms.
        const std::int64_t nodes = findWin(game, {1}).nodes;
        QVERIFY(nodes > 0 && nodes < 30'000);
        QCOMPARE(findWin(game, {}, stop).verdict, Verdict::Unknown);
    }
};

NORIPAN_TEST_SUITE(EngineSolverTest)
#include "EngineSolverTest.moc"
