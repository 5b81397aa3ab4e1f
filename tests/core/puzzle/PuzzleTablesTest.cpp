#include "core/puzzle/solver/PatternGuide.h"
#include "core/puzzle/solver/Solver.h"
#include "tests/core/puzzle/Boards.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>
#include <numeric>

using namespace core::puzzle;
using namespace tests::puzzle;

class PuzzleTablesTest : public QObject {
    Q_OBJECT

    static constexpr Size kSize{3, 4};

    /// Solves one board with a new library, and says whether tables had to be built.
    static bool builds(const QDir& folder)
    {
        PatternLibrary library(folder.filesystemAbsolutePath());
        bool built = false;
        SolveOptions options;
        options.onBuilding = [&](double) { built = true; };
        const Board board = shuffledBoard(kSize, 1);
        QTest::qVerify(solves(board, solve(board, library, options).moves), "solves", "", __FILE__,
                       __LINE__);
        return built;
    }

private slots:
    void everyPartitionHoldsEachTileOnce()
    {
        for (const Size size : allSizes()) {
            if (size.width > size.height || size.cells() > kMaxPatternCells)
                continue;
            const auto partitions = partitionsOf(size);
            QCOMPARE(static_cast<int>(partitions.size()), size.width == size.height ? 1 : 2);
            std::vector<int> expected(size.cells() - 1);
            std::iota(expected.begin(), expected.end(), 1);
            for (const Partition& partition : partitions) {
                QVERIFY(partition.size() <= PatternGuide::kMaxPatterns);
                std::vector<int> tiles;
                for (const Pattern& pattern : partition) {
                    QVERIFY(static_cast<int>(pattern.size()) <= PatternSpace::kMaxTiles);
                    tiles.insert(tiles.end(), pattern.begin(), pattern.end());
                }
                std::sort(tiles.begin(), tiles.end());
                QVERIFY(tiles == expected);
            }
        }
    }

    void carriedDistancesEqualFreshOnes()
    {
        PatternLibrary library;
        core::common::Random random(1);
        for (const Size size : {Size{3, 3}, kSize}) {
            const auto guide = library.guideFor(size);
            Board board(size);
            auto position = guide->positionOf(board);
            for (int round = 0; round < 2000; ++round) {
                const Move move = wander(board, 1, random).front();
                PatternGuide::Step step{};
                guide->look(position, board.blank(), move, step);
                guide->take(position, board.blank(), step);
                QVERIFY(position.sums == guide->positionOf(board).sums);
            }
        }
    }

    void aDamagedTableIsRebuilt()
    {
        const QTemporaryDir temporary;
        const QDir folder(temporary.filePath("표 폴더"));
        QVERIFY(builds(folder));
        QVERIFY(!builds(folder));

        QFile file(folder.entryInfoList(QDir::Files).constFirst().filePath());
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray whole = file.readAll();
        file.close();
        QByteArray flipped = whole;
        flipped[whole.size() / 2] = static_cast<char>(whole[whole.size() / 2] ^ 4);
        const QByteArray zeros(whole.size(), '\0');
        for (const QByteArray& damaged : {flipped, whole.left(99), whole + 'x', zeros}) {
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(damaged);
            file.close();
            QVERIFY(builds(folder));
            QVERIFY(!builds(folder));
        }
    }

    void aFolderThatCannotBeMadeOnlyCostsTime()
    {
        const QTemporaryDir temporary;
        QFile obstacle(temporary.filePath("file"));
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        QVERIFY(builds(obstacle.fileName() + "/tables"));
        QVERIFY(builds(obstacle.fileName() + "/tables"));
    }

    void aBuildReportsProgressAndCanBeStopped()
    {
        PatternLibrary library;
        const core::common::StopFlag stop;
        QVERIFY(!prepareTables(kSize, library, stop, [&](double) { stop.requestStop(); }));

        std::vector<double> fractions;
        QVERIFY(prepareTables(kSize, library, {}, [&](double it) { fractions.push_back(it); }));
        QVERIFY(std::is_sorted(fractions.begin(), fractions.end()));
        QVERIFY(fractions.front() < 0.1 && fractions.back() > 0.9 && fractions.back() < 1.001);
    }
};

NORIPAN_TEST_SUITE(PuzzleTablesTest)
#include "PuzzleTablesTest.moc"
