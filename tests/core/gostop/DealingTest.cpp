#include "core/gostop/Settlement.h"
#include "tests/core/gostop/Scenario.h"
#include "tests/support/Suite.h"

#include <cmath>

using namespace core::gostop;
using namespace tests::gostop;

namespace {

const char* const kPines = "1K 1R 1P 1P";
const char* const kPlums = "2A 2R 2P 2P";

/// How many standard deviations Pearson's statistic lies from its mean, if all cells are alike.
double deviationFromUniform(const std::vector<int>& counts, int freedom)
{
    double expected = 0;
    for (const int count : counts)
        expected += count / static_cast<double>(counts.size());
    double statistic = 0;
    for (const int count : counts)
        statistic += (count - expected) * (count - expected) / expected;
    return std::abs(statistic - freedom) / std::sqrt(2.0 * freedom);
}

} // namespace

class DealingTest : public QObject {
    Q_OBJECT

private slots:
    void sizes()
    {
        const Deal matgo = dealWith({}, {"", "", ""});
        QCOMPARE(matgo.hands[1].size(), 10);
        QCOMPARE(matgo.position.table.size(), 8);
        QCOMPARE(matgo.position.stockSize, 22);
        const Deal three = dealWith({.rules = Rules::standard(3), .dealer = 2}, {"", "", "", ""});
        QCOMPARE(three.hands[2].size(), 7);
        QCOMPARE(three.position.table.size(), 6);
        QCOMPARE(three.position.stockSize, 23);
        QCOMPARE(three.position.mover, 2);
        QCOMPARE(dealWith({.rules = Rules::basic(2)}, {"", "", ""}).position.stockSize, 20);
    }

    void aNumberAlwaysGivesTheSameCards()
    {
        for (const int dealer : {0, 1})
            QCOMPARE(codes(dealCards({.rules = {}, .seed = 1, .dealer = dealer}).hands[0]),
                     "3K 3P 4A 6P 8A 8P 9R 11K 12R 12D");
    }

    void tableBonusCardsGoToTheDealer()
    {
        const Deal deal = dealWith({.rules = {}, .dealer = 1}, {"", "", "B2", "B3"});
        QCOMPARE(codes(deal.position.seats[1].captured), "B2 B3");
        QCOMPARE((deal.position.table - kBonusCards).size(), 8);
        QCOMPARE(deal.position.turn.debt, 0);
    }

    void chongtongIsAFixedWin()
    {
        const auto paid = [](const Rules& rules, int draws) {
            const Deal deal = dealWith({rules, 0, 0, draws}, {"", kPines, "", ""});
            return settle(deal.position).net[1];
        };
        QCOMPARE(paid({}, 0), 10);
        QCOMPARE(paid({}, 2), 40);
        QCOMPARE(paid({.chongtongPaysTen = false}, 0), 7);
        QCOMPARE(paid(Rules::standard(3), 0), 2 * 5);
        QVERIFY(!dealWith({.rules = Rules::basic(2)}, {"", kPines, ""}).position.isOver());
    }

    void foursInTwoHandsOrOnTheTableDraw()
    {
        QCOMPARE(dealWith({}, {kPines, kPlums, ""}).position.ending, Ending::RivalChongtongs);
        QCOMPARE(dealWith({}, {kPines, "", kPlums}).position.ending, Ending::FourOnTable);
        QCOMPARE(dealWith({}, {"", "", "1K 1R 1P B2", "1P"}).position.ending, Ending::FourOnTable);
    }

    void fourOnTheTableMayBeTheDealers()
    {
        DealSetup setup{.rules = {.fourOnTable = FourOnTable::DealerWins}, .dealer = 1};
        QCOMPARE(dealWith(setup, {"", "", kPines}).position.winner, 1);
        QCOMPARE(dealWith(setup, {kPlums, "", kPines}).position.ending, Ending::RivalChongtongs);
        setup.rules.fixedWins = false;
        const Deal deal = dealWith(setup, {"", "", kPines});
        QVERIFY(!deal.position.isOver());
        QCOMPARE(codes(deal.position.seats[1].captured), kPines);
    }

    void fourOnTheTableMayBeRedealt()
    {
        DealSetup setup;
        while (dealCards(setup).position.ending != Ending::FourOnTable)
            ++setup.seed;
        setup.rules.fourOnTable = FourOnTable::Redeal;
        QVERIFY(completeMonths(dealCards(setup).position.table).empty());
    }

    void highestMonthDealsFirst()
    {
        std::vector<int> dealt(3);
        for (std::uint64_t seed = 0; seed < 3000; ++seed) {
            const DealerDraw draw = drawForDealer(3, seed);
            ++dealt[draw.dealer];
            const DealerDraw pair = drawForDealer(2, seed);
            QVERIFY(pair.cards[pair.dealer].month() > pair.cards[1 - pair.dealer].month());
        }
        QVERIFY(deviationFromUniform(dealt, 2) < 4);
    }

    /// Consecutive numbers, as a match uses, are the hardest seeds for a generator.
    void shuffleIsUniform()
    {
        const int cardCount = kMonthCardCount;
        DealSetup setup{.rules = {.bonusCards = BonusCards::None}};
        const int stockSize = dealCards(setup).position.stockSize;
        std::vector<int> inStock(cardCount * stockSize);
        std::vector<int> inHand(cardCount);
        std::vector<int> followers(cardCount * (cardCount - 1));
        for (; setup.seed < 100'000; ++setup.seed) {
            const Deal deal = dealCards(setup);
            for (int depth = 0; depth < stockSize; ++depth)
                ++inStock[depth * cardCount + deal.stockCard(depth).index()];
            for (const Card card : deal.hands[0])
                ++inHand[card.index()];
            const int first = deal.stockCard(0).index();
            const int gap = (deal.stockCard(1).index() - first + cardCount) % cardCount;
            ++followers[first * (cardCount - 1) + gap - 1];
        }
        QVERIFY(deviationFromUniform(inStock, stockSize * (cardCount - 1)) < 4);
        QVERIFY(deviationFromUniform(inHand, cardCount - 1) < 4);
        QVERIFY(deviationFromUniform(followers, static_cast<int>(followers.size()) - 1) < 4);
    }
};

NORIPAN_TEST_SUITE(DealingTest)
#include "DealingTest.moc"
