#include "tests/network/Simulation.h"
#include "core/omok/StoredGame.h"
#include "tests/support/Suite.h"

#include <set>

using core::common::SavedGame;

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void aThousandGamesWithRandomDropsEndInAgreement()
    {
        constexpr int kGames = 1'000;
        const int seed = qEnvironmentVariableIntValue("NORIPAN_SIMULATION_SEED");
        tests::lan::Simulation simulation(static_cast<std::uint64_t>(seed));
        simulation.run(kGames);
        const auto& hosted = simulation.host().games;
        const auto& joined = simulation.guest().games;

        QCOMPARE(simulation.counts().liesAlleged, 0);
        std::set<core::omok::Ending> endings;
        for (const auto& [id, saved] : joined) {
            const SavedGame& other = hosted.at(id);
            const core::omok::Game game = core::omok::restoreGame(saved).value();
            QCOMPARE(saved.moves, other.moves);
            QCOMPARE(saved.options, other.options);
            QCOMPARE(saved.details.at("ending"), other.details.at("ending"));
            QCOMPARE(saved.details.at("winner"), other.details.at("winner"));
            QCOMPARE(saved.details.at("guestScore"), other.details.at("guestScore"));
            QVERIFY(core::omok::playerStone(saved) != core::omok::playerStone(other));
            endings.insert(game.outcome().ending);
        }
        // A guest that is killed as a game starts never hears of it, and makes no move in it.
        for (const auto& [id, saved] : hosted)
            QVERIFY(joined.contains(id) || saved.moves.size() <= 1);

        qInfo("%zu games on both sides, %d cuts, %d kills, %d take-backs", joined.size(),
              simulation.counts().cuts, simulation.counts().kills, simulation.counts().takeBacks);
        QVERIFY(std::ssize(joined) >= kGames);
        QVERIFY(simulation.counts().cuts > kGames / 2);
        QVERIFY(simulation.counts().kills > kGames / 4);
        for (const auto ending :
             {core::omok::Ending::Five, core::omok::Ending::Resigned, core::omok::Ending::Time,
              core::omok::Ending::Agreed, core::omok::Ending::Abandoned})
            QVERIFY(endings.contains(ending));
    }
};

NORIPAN_TEST_SUITE(SimulationTest)
#include "SimulationTest.moc"
