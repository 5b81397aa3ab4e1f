#include "core/baseball/Candidates.h"
#include "core/baseball/StoredGame.h"
#include "core/baseball/solver/Book.h"
#include "core/baseball/solver/Coach.h"
#include "core/baseball/solver/ExactSearch.h"
#include "tests/core/baseball/Sheets.h"
#include "tests/support/Suite.h"

#include <map>

using namespace core::baseball;
using namespace tests::baseball;

/// Tries every guess on every set, with no bound and no symmetry.
class PlainSearch {
public:
    explicit PlainSearch(const Rules& rules) : m_guesses(listCandidates({rules, {}})) {}

    Cost costOf(const std::vector<Code>& secrets, Allowance left)
    {
        const Cost size = std::ssize(secrets);
        if (left.isSpent() || size == 1)
            return left.isSpent() ? size * kLossCost : 1;
        Cost& best = m_costs[{secrets, left.guesses, left.outs}];
        if (best != 0)
            return best;
        best = size * kLossCost * 2;
        for (const Code& guess : m_guesses) {
            std::map<int, std::vector<Code>> groups;
            for (const Code& secret : secrets) {
                if (secret != guess)
                    groups[score(secret, guess).index()].push_back(secret);
            }
            if (groups.begin()->second.size() == secrets.size())
                continue;
            Cost cost = size;
            for (const auto& [answer, group] : groups)
                cost += costOf(group, left.afterMiss(answer == 0));
            best = std::min(best, cost);
        }
        return best;
    }

private:
    std::vector<Code> m_guesses;
    std::map<std::tuple<std::vector<Code>, int, int>, Cost> m_costs;
};

class SolverTest : public QObject {
    Q_OBJECT

    static Scoresheet playOut(Scoresheet sheet, const Code& secret, Level level, std::uint64_t seed)
    {
        while (const auto guess = chooseGuess(sheet, level, seed))
            addInning(sheet, secret, *guess);
        return sheet;
    }

private slots:
    void searchProvesThreeDigits()
    {
        const Scoresheet sheet{{.guessLimit = kNoGuessLimit, .threeOutsLose = false}, {}};
        QCOMPARE(ExactSearch(sheet, ExactSearch::kNoWorkLimit, {}).solve(sheet).value().cost, 3575);
    }

    void searchAgreesWithPlainSearch()
    {
        core::common::Random random(5);
        int losing = 0;
        for (int round = 0; round < 60; ++round) {
            const int length = round % 4 == 0 ? 3 : 2;
            Scoresheet sheet{{length, round % 3 == 0, round % 5 < 2, 5 + round % 2}, {}};
            const Code secret = drawSecret(sheet.rules, random);
            while (countCandidates(sheet) > (length == 3 ? 9 : 18))
                addInning(sheet, secret, drawSecret(sheet.rules, random));
            if (sheet.standing() != Standing::Guessing)
                continue;
            const Cost expected =
                PlainSearch(sheet.rules).costOf(listCandidates(sheet), sheet.allowance());
            ExactSearch search(sheet, ExactSearch::kNoWorkLimit, {});
            const ExactSearch::Solution solution = search.solve(sheet).value();
            QCOMPARE(solution.cost, expected);
            QCOMPARE(search.costOf(sheet, solution.guess), expected);
            losing += expected >= kLossCost ? 1 : 0;
        }
        QVERIFY(losing > 0);
    }

    void searchCanBeStoppedOrRunOutOfWork()
    {
        const Scoresheet sheet = sheetOf({.length = 4}, "4560", {"0123"});
        const core::common::StopFlag stop;
        stop.requestStop();
        QVERIFY(!ExactSearch(sheet, ExactSearch::kNoWorkLimit, stop).solve(sheet));
        QVERIFY(!ExactSearch(sheet, 1000, {}).solve(sheet));
    }

    void everySeedPlaysOptimally()
    {
        for (const int length : {3, 4}) {
            const Scoresheet start{{.length = length}, {}};
            int total = 0;
            for (const Code& secret : listCandidates(start)) {
                const Scoresheet sheet = playOut(start, secret, Level::Hard, 77);
                QCOMPARE(sheet.standing(), Standing::Solved);
                QVERIFY(sheet.innings() <= kBookGuessLimit);
                total += sheet.innings();
            }
            QCOMPARE(total, length == 3 ? 3575 : 26274);
        }
        QVERIFY(chooseGuess({}, Level::Hard, 1) != chooseGuess({}, Level::Hard, 2));
    }

    void bookFollowsAnyOpening()
    {
        const Scoresheet start = sheetOf({.length = 4}, "5012", {"9384"});
        QCOMPARE(bookMove(start).value().meanGuesses, 1446.0 / 360);
        int total = 0;
        for (const Code& secret : listCandidates(start))
            total += playOut(start, secret, Level::Hard, 3).innings() - 1;
        QCOMPARE(total, 1446);
        QVERIFY(!bookMove(sheetOf({.length = 4}, "5012", {"9384", "3984"})));
        QVERIFY(!bookMove({{.guessLimit = 6}, {}}));
    }

    void neverRisksAnAvoidableThirdOut()
    {
        const Scoresheet start = sheetOf({}, "789", {"012", "234"});
        for (const Code& secret : listCandidates(start))
            QCOMPARE(playOut(start, secret, Level::Hard, 0).standing(), Standing::Solved);
        QCOMPARE(findHint(start).value().reason, HintReason::AvoidsOut);
    }

    void solvesUnderOtherRules_data()
    {
        QTest::addColumn<QString>("secret");
        QTest::addColumn<QString>("variant");
        for (const auto& [secret, variant] : std::map<QString, QString>{{"987", "3n"},
                                                                        {"9999", "4r"},
                                                                        {"0000", "4r"},
                                                                        {"97531", "5"},
                                                                        {"777717", "6nr"},
                                                                        {"5091827364", "10"}})
            QTest::newRow(qPrintable(secret)) << secret << variant;
    }

    void solvesUnderOtherRules()
    {
        QFETCH(QString, secret);
        QFETCH(QString, variant);
        Rules rules = parseVariant(variant.toStdString()).value();
        rules.guessLimit = rules.length + 6;
        QCOMPARE(playOut({rules, {}}, code(secret.toStdString()), Level::Hard, 0).standing(),
                 Standing::Solved);
    }

    void eachLevelBeatsTheOneBelow()
    {
        const Scoresheet start{{.guessLimit = kNoGuessLimit}, {}};
        std::map<Level, int> totals;
        std::uint64_t seed = 0;
        for (const Code& secret : listCandidates(start)) {
            for (const Level level : {Level::Easy, Level::Normal, Level::Hard}) {
                const Scoresheet sheet = playOut(start, secret, level, ++seed);
                QCOMPARE(sheet.standing(), Standing::Solved);
                totals[level] += sheet.innings();
            }
        }
        QVERIFY(totals[Level::Hard] < totals[Level::Normal]);
        QVERIFY(totals[Level::Normal] + 360 < totals[Level::Easy]);
    }

    void hasNoGuessForAContradiction()
    {
        const Scoresheet sheet{{}, {{code("012"), {0, 3}}, {code("345"), {1, 0}}}};
        for (const Level level : {Level::Easy, Level::Normal, Level::Hard})
            QVERIFY(!chooseGuess(sheet, level, 0));
        QVERIFY(!findHint(sheet));
    }

    void hintSaysWhy()
    {
        const Hint opening = findHint({}).value();
        QCOMPARE(opening.reason, HintReason::Opening);
        QCOMPARE(opening.split.answers, 9);
        QCOMPARE(opening.split.worstLeft, 252);

        const Hint probe = findHint(sheetOf({}, "019", {"012"})).value();
        QCOMPARE(probe.reason, HintReason::Probe);
        QCOMPARE(probe.split.candidates, 21);

        const Hint certain = findHint(sheetOf({}, "120", {"012", "201"})).value();
        QCOMPARE(certain.reason, HintReason::OnlyCandidate);
        QCOMPARE(certain.choice.guess, code("120"));

        const Hint last =
            findHint(sheetOf({.guessLimit = 5}, "019", {"012", "013", "014", "015"})).value();
        QCOMPARE(last.reason, HintReason::LastGuess);
        QVERIFY(last.split.canWin);
    }

    void reviewMarksAWastedGuess()
    {
        const Scoresheet sheet = sheetOf({}, "120", {"012", "012", "201", "120"});
        QCOMPARE(reviewInning(sheet, 0).verdict, Verdict::Best);
        const InningReview wasted = reviewInning(sheet, 1);
        QCOMPARE(wasted.verdict, Verdict::Mistake);
        QVERIFY(wasted.proved);
        QCOMPARE(wasted.extraGuesses, 1.0);
        QCOMPARE(wasted.ruledOutBy, 0);
        QVERIFY(wasted.bestSplit.canWin);
        QCOMPARE(reviewInning(sheet, 2).verdict, Verdict::Best);
    }

    void reviewFindsNoFaultWithTheComputer()
    {
        const Scoresheet sheet = playOut({{.length = 4}, {}}, code("8059"), Level::Hard, 9);
        for (int inning = 0; inning < sheet.innings(); ++inning)
            QCOMPARE(reviewInning(sheet, inning).verdict, Verdict::Best);
    }
};

NORIPAN_TEST_SUITE(SolverTest)
#include "SolverTest.moc"
