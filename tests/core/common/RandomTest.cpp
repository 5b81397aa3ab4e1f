#include "core/common/Random.h"
#include "tests/support/Suite.h"

#include <map>

using core::common::Random;

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    // Stored games depend on these sequences. The values come from a separate implementation.
    void sequencesNeverChange()
    {
        Random random(0);
        QCOMPARE(random.next(), std::uint64_t{0x99ec5f36cb75f2b4});
        QCOMPARE(random.next(), std::uint64_t{0xbf6e1f784956452a});
        QList<int> items{0, 1, 2, 3, 4, 5, 6, 7};
        random.shuffle(items);
        QCOMPARE(items, QList<int>({7, 6, 3, 1, 5, 4, 2, 0}));
        QCOMPARE(core::common::mixSeed(1, 2), std::uint64_t{0xbcd9dbb49673066b});
    }

    void everyOrderIsEquallyLikely()
    {
        constexpr int kExpected = 2000;
        Random random(7);
        std::map<std::array<int, 4>, int> counts;
        for (int round = 0; round < 24 * kExpected; ++round) {
            std::array items{0, 1, 2, 3};
            random.shuffle(items);
            ++counts[items];
        }
        QCOMPARE(counts.size(), std::size_t{24});
        double chiSquared = 0;
        for (const auto& [order, count] : counts)
            chiSquared += double(count - kExpected) * (count - kExpected) / kExpected;
        QVERIFY2(chiSquared < 49.7, "the 99.9th percentile for 23 degrees of freedom");
    }
};

NORIPAN_TEST_SUITE(RandomTest)
#include "RandomTest.moc"
