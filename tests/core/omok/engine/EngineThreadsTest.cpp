#include "core/omok/engine/Engine.h"
#include "tests/core/omok/Positions.h"
#include "tests/support/Suite.h"

#include <future>

using namespace core::omok;
using namespace core::omok::engine;
using namespace tests::omok;

/// Worth most under ThreadSanitizer.
class EngineThreadsTest : public QObject {
    Q_OBJECT

    static Game openGame(Rule rule) { return played("l3 i8 g8 j5 j4 k5", {15, rule}); }

    static Analysis searchAlone(Rule rule)
    {
        return Engine(1U << 20U).analyse(openGame(rule), {{0, 20'000}});
    }

private slots:
    /// Comes first, so that the threads meet over each rule's tables while those are being made.
    void enginesSideBySideFindWhatEachFindsAlone()
    {
        std::vector<std::pair<Rule, std::future<Analysis>>> searches;
        for (const Rule rule : kRules) {
            for (int copy = 0; copy < 2; ++copy)
                searches.emplace_back(rule, std::async(std::launch::async, searchAlone, rule));
        }
        for (auto& [rule, search] : searches) {
            const Analysis together = search.get();
            const Analysis alone = searchAlone(rule);
            QCOMPARE(together.nodes, alone.nodes);
            QCOMPARE(together.lines.at(0).moves, alone.lines.at(0).moves);
        }
    }

    void anotherThreadStopsEveryHelper()
    {
        // The smallest table makes the threads overwrite each other's entries.
        Engine engine(0);
        for (const Rule rule : kRules) {
            Game game = openGame(rule);
            const core::common::StopFlag stop;
            std::atomic<int> depth = 0;
            AnalysisRequest request{{}, 1, 4};
            request.onProgress = [&](const Analysis& partial) { depth = partial.depth; };
            auto search =
                std::async(std::launch::async, [&] { return engine.analyse(game, request, stop); });
            while (search.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
                if (depth >= 9)
                    stop.requestStop();
            }

            const Analysis analysis = search.get();
            QVERIFY(analysis.depth >= 9);
            for (const Point move : analysis.lines.at(0).moves)
                QCOMPARE(game.play(move), Refusal::None);
        }
    }
};

NORIPAN_TEST_SUITE(EngineThreadsTest)
#include "EngineThreadsTest.moc"
