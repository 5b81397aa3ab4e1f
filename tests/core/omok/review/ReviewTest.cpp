#include "core/omok/review/Review.h"
#include "core/omok/Notation.h"
#include "core/omok/record/Reader.h"
#include "core/omok/review/ReviewText.h"
#include "tests/support/Cases.h"
#include "tests/support/Suite.h"

using namespace core::omok;
using namespace core::omok::review;
using engine::Score;

namespace {

constexpr engine::Limits kFixedWork{.nodes = 20'000};

record::Record recordFrom(const std::string& text)
{
    return record::readRecords(text).records.at(0);
}

std::vector<MoveReview> reviewOf(const std::string& text,
                                 const ReviewRequest& request = {kFixedWork},
                                 const core::common::StopFlag& stop = {})
{
    const record::Record game = recordFrom(text);
    return reviewLine(game, playingRule(game), game.tree.lineThrough(0).back(), request, stop);
}

constexpr Score winIn(int moves)
{
    return {Score::kFive - (2 * moves - 1)};
}

constexpr Score lossIn(int moves)
{
    return {2 * moves - Score::kFive};
}

/// Black is blocked on the left of h8 i8 j8 k8, and White's eighth move ignores the four.
constexpr const char* kIgnoredFour = "h8 g8 i8 h9 j8 i9 k8 j9 l8";

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void grades()
    {
        QCOMPARE(gradeOf({0}, {10}), Grade::Best);
        QCOMPARE(gradeOf({0}, {-Score::kOddsScale / 4}), Grade::Good);
        QCOMPARE(gradeOf({0}, {-Score::kOddsScale / 2}), Grade::Inaccuracy);
        QCOMPARE(gradeOf({0}, {-Score::kOddsScale}), Grade::Mistake);
        QCOMPARE(gradeOf({0}, {-2 * Score::kOddsScale}), Grade::Blunder);
        QCOMPARE(gradeOf({-3 * Score::kOddsScale}, {-5 * Score::kOddsScale}), Grade::Good);
        QCOMPARE(gradeOf({-3 * Score::kOddsScale}, {-6 * Score::kOddsScale}), Grade::Inaccuracy);
        QCOMPARE(gradeOf({-6 * Score::kOddsScale}, {-9 * Score::kOddsScale}), Grade::Good);
        QCOMPARE(gradeOf({-3 * Score::kOddsScale}, lossIn(2)), Grade::Blunder);
        QCOMPARE(gradeOf({-3 * Score::kOddsScale}, lossIn(9)), Grade::Inaccuracy);
        QCOMPARE(gradeOf(winIn(3), {3 * Score::kOddsScale}), Grade::MissedWin);
        QCOMPARE(gradeOf(winIn(9), {3 * Score::kOddsScale}), Grade::Good);
        QCOMPARE(gradeOf(winIn(3), winIn(5)), Grade::Good);
        QCOMPARE(gradeOf(winIn(1), winIn(2)), Grade::MissedWin);
        QCOMPARE(gradeOf(lossIn(3), lossIn(2)), Grade::Good);
        QCOMPARE(gradeOf(lossIn(8), lossIn(1)), Grade::Mistake);
    }

    void marksAPlantedBlunder()
    {
        const std::vector<MoveReview> moves = reviewOf(kIgnoredFour);
        QCOMPARE(moves.size(), 9U);
        QVERIFY(moves[7].grade >= Grade::Blunder);
        QCOMPARE(toText(moves[7].best.moves.front()), "l8");
        QCOMPARE(moves[7].played.score, lossIn(1));
        QCOMPARE(moves[7].blackChance(), 1.0);
        QCOMPARE(moves[8].grade, Grade::Best);
    }

    /// White is far ahead, whatever the weights, until ignoring a four on the edge.
    void findsWhereAGameTurned()
    {
        QCOMPARE(turningPoint(reviewOf("a1 h8 b1 i8 c1 j8 d1 k8 e1")).value_or(0), 7U);
    }

    /// In each of these positions from engine games, a corner is played instead of the win.
    void marksPlantedMissedWins()
    {
        int checked = 0;
        for (const QStringList& row : tests::readCases("omok-forced-wins.tsv")) {
            const QStringList played = row[0].split(' ');
            if (row[1].toInt() > 7 || played.contains("a1") || ++checked > 8)
                continue;
            const core::common::StopFlag stop;
            const ReviewRequest lastMoveOnly{
                .limits = kFixedWork, .onMove = [&stop](const MoveReview&) { stop.requestStop(); }};
            const auto moves =
                reviewOf("# 15x15 freestyle\n" + row[0].toStdString() + " a1", lastMoveOnly, stop);
            QCOMPARE(moves.size(), 1U);
            QCOMPARE(moves[0].number, played.size() + 1);
            QVERIFY2(moves[0].best.score.isWin(), qPrintable(row[0]));
            QVERIFY2(moves[0].grade == Grade::MissedWin || moves[0].played.score.isWin(),
                     qPrintable(row[0]));
        }
        QVERIFY(checked >= 8);
    }

    void showsAMissedWinThroughToTheFive_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::newRow("open four") << "h8 a1 i8 a3 j8 a5 o15";
        QTest::newRow("four-three")
            << "h8 i8 h9 h7 j9 i9 i10 h11 j11 g8 j10 j12 k10 h10 l9 m8 m10 l10 c12";
    }

    void showsAMissedWinThroughToTheFive()
    {
        QFETCH(const QString, moves);
        const MoveReview missed = reviewOf(moves.toStdString()).back();
        QCOMPARE(missed.grade, Grade::MissedWin);
        Game game;
        for (const Point move : parseMoves(moves.toStdString()).moves)
            game.play(move);
        game.undo();
        for (const Point move : missed.best.moves)
            QCOMPARE(game.play(move), Refusal::None);
        QCOMPARE(game.outcome(), (Outcome{Ending::Five, Stone::Black}));
    }

    void doesNotPraiseAnIdleMoveAgainstAnOpenFour()
    {
        QCOMPARE(reviewOf("h8 a1 i8 a3 j8 a5 k8 o15 l8").at(7).grade, Grade::Good);
    }

    void searchesThatAreCutShortStillJudge()
    {
        const auto moves = reviewOf("# 15x15 renju\nh8 h9 i9", {{.nodes = 1}});
        QVERIFY(!isFault(moves.at(2).grade));
        // Black is well ahead throughout, where a search that never ran would say 50%.
        for (const MoveReview& move : moves)
            QVERIFY2(move.blackChance() > 0.6, qPrintable(QString::number(move.blackChance())));
        QCOMPARE(reviewOf("h8 a1 i8 a3 j8 a5 o15", {{.nodes = 1}}).back().grade, Grade::MissedWin);
    }

    void neverOffersAMovesMirrorImage()
    {
        for (const int nodes : {1, 3000, 20'000}) {
            for (const auto& [move, image] : {std::pair{"i9", "g9"},
                                              {"g9", "i9"},
                                              {"i8", "g8"},
                                              {"g8", "i8"},
                                              {"i7", "g7"},
                                              {"g7", "i7"}}) {
                const auto moves =
                    reviewOf(std::string("# 15x15 renju\nh8 h9 ") + move, {{.nodes = nodes}});
                QVERIFY2(toText(moves.at(2).best.moves.front()) != image, move);
            }
        }
    }

    void followsSetupsPassesAndFouls()
    {
        const auto moves = reviewOf("(;RU[Renju]AB[gh][fh];W[];AB[hg][hf]AW[aa];B[hh])");
        QCOMPARE(moves.size(), 2U);
        QCOMPARE(moves[0].move, (PlacedStone{kPass, Stone::White}));
        QVERIFY(isFault(moves[1].grade));
        QCOMPARE(moves[1].blackChance(), 0.0);
        QVERIFY(reviewOf("-").empty());
    }

    void judgesAnotherTry()
    {
        const MoveReview fault = reviewOf(kIgnoredFour).at(7);
        const record::Position before = positionAt(recordFrom(kIgnoredFour), 7, Rule::Korean);
        const auto gradeFor = [&](const char* move) {
            return reviewAttempt(before, Rule::Korean, fault, parseMove(move).value(), kFixedWork)
                .grade;
        };
        QCOMPARE(gradeFor("l8"), Grade::Best);
        QCOMPARE(gradeFor("a1"), Grade::Blunder);
    }

    void aTryThatLosesIsABlunderEvenWhereThereWasAWin()
    {
        // Both sides have an open three, and Black's seventh move is idle.
        const char* const text = "g8 c3 h8 d3 i8 e3 j13";
        const MoveReview missed = reviewOf(text).at(6);
        QCOMPARE(missed.grade, Grade::MissedWin);
        QCOMPARE(reviewAttempt(positionAt(recordFrom(text), 6, Rule::Korean), Rule::Korean, missed,
                               parseMove("o1").value(), kFixedWork)
                     .grade,
                 Grade::Blunder);
    }

    void aForcedBlockEarnsNoStar()
    {
        QCOMPARE(reviewOf("a1 h8 b1 i8 c1 j8 d1 e1").at(7).grade, Grade::Good);
    }

    void aReviewTravelsAsTextWithItsOwnGameOnly()
    {
        const std::vector<MoveReview> moves = reviewOf(kIgnoredFour);
        const auto readFor = [](const std::string& text, const char* game) {
            return parseReview(text, recordFrom(game), Rule::Korean, 9);
        };
        const std::vector<MoveReview> read = readFor(reviewText(moves), kIgnoredFour);
        QCOMPARE(read.size(), moves.size());
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const auto parts = [](const MoveReview& move) {
                return std::tie(move.node, move.number, move.move, move.grade, move.best.moves,
                                move.best.score, move.played.moves, move.played.score);
            };
            QVERIFY(parts(read[index]) == parts(moves[index]));
        }
        QVERIFY(readFor(reviewText(moves), "a1 h8 b1 i8 c1 j8 d1 k8 e1").empty());
        QVERIFY(readFor("", kIgnoredFour).empty());
    }

    void theTurningPointIsTheLastFallOfTheLoser()
    {
        const auto move = [](Stone side, Score best, Score played) {
            return MoveReview{0, 0, {{}, side}, gradeOf(best, played), {{}, best}, {{}, played}};
        };
        const std::vector moves{move(Stone::White, winIn(2), {-900}),
                                move(Stone::Black, {900}, {0}), move(Stone::White, {0}, {-300}),
                                move(Stone::Black, {300}, {300}),
                                move(Stone::White, {-300}, lossIn(3))};
        QCOMPARE(turningPoint(moves), 2U);
        const auto atChance = [](double chance) {
            Score score{0};
            while (score.winningChance() > chance)
                --score.value;
            return score;
        };
        const std::vector slips{move(Stone::White, atChance(0.32), atChance(0.15)),
                                move(Stone::White, atChance(0.15), lossIn(3))};
        QCOMPARE(slips[0].grade, Grade::Inaccuracy);
        QCOMPARE(turningPoint(slips), 1U);
        QCOMPARE(turningPoint(std::span(moves).first(2)), 0U);
        QCOMPARE(turningPoint(std::span(moves).subspan(3, 1)), std::nullopt);
        QCOMPARE(turningPoint(std::vector{move(Stone::White, {-900}, {-1500})}), std::nullopt);
        QCOMPARE(turningPoint(std::vector{move(Stone::White, {-900}, lossIn(9))}), 0U);
    }
};

NORIPAN_TEST_SUITE(ReviewTest)
#include "ReviewTest.moc"
