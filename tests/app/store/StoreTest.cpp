#include "app/store/SqliteStore.h"
#include "core/common/Random.h"
#include "tests/app/store/Samples.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

using app::store::SqliteStore;
using core::common::GameOrder;
using core::common::Result;
using core::common::SavedGame;
using tests::sampleGame;

class StoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path() const { return m_folder->filePath("새 폴더 #1/noripan.sqlite"); }

private slots:
    void init() { m_folder.emplace(); }

    void everyFieldComesBack()
    {
        SavedGame game = sampleGame(Result::Won, {"h8", "", "a \"b\"\\\n"});
        game.opponent = "민수'); DROP TABLE games; --";
        game.options = {{"rule", "renju"}, {"empty", ""}};
        game.details = {{"memo", "1,2"}};
        game.seed = UINT64_MAX;
        game.score = -96;
        game.durationMs = 123'456;
        game.assisted = true;
        SqliteStore(path()).save(game);
        QVERIFY(game.id > 0);
        QVERIFY(SqliteStore(path()).find(game.id) == game);
    }

    void eachModeResumesItsNewestGame()
    {
        SqliteStore store(path());
        SavedGame older = sampleGame();
        SavedGame newer = sampleGame();
        SavedGame lan = sampleGame();
        lan.mode = "lan";
        for (SavedGame* game : {&older, &newer, &lan})
            store.save(*game);
        QCOMPARE(store.unfinished("omok")->id, lan.id);
        QCOMPARE(store.unfinished("omok", "computer")->id, newer.id);
        QVERIFY(!store.unfinished("puzzle"));
        store.discard(newer);
        QCOMPARE(store.unfinished("omok", "computer")->id, older.id);
    }

    void statisticsCountFinishedGamesOnce()
    {
        SqliteStore store(path());
        int score = 0;
        for (const Result result : {Result::Won, Result::Won, Result::Lost, Result::Drawn,
                                    Result::Void, Result::Unfinished}) {
            SavedGame game = sampleGame(result);
            game.score = ++score;
            game.durationMs = 100 - score;
            game.opponent = score == 1 ? "1" : "2";
            store.save(game);
            store.save(game);
        }
        const core::common::Tally tally = store.tally({.game = "omok"});
        QCOMPARE(QList<qint64>({tally.wins, tally.losses, tally.draws, tally.totalScore}),
                 QList<qint64>({2, 1, 1, 10}));
        QCOMPARE(store.count({}), 5);
        QCOMPARE(store.count({.opponent = "2", .result = Result::Won}), 1);
        QCOMPARE(store.tallyByOpponent({}).size(), std::size_t{2});
        QVERIFY((store.scoreCounts({.result = Result::Won}) ==
                 std::map<std::int64_t, int>{{1, 1}, {2, 1}}));
        QCOMPARE(store.finished({}, 2, GameOrder::Newest, 1).at(1).score, 3);
        QCOMPARE(store.finished({}, 1, GameOrder::LowestScore).at(0).score, 1);
        QCOMPARE(store.finished({}, 1, GameOrder::HighestScore).at(0).score, 5);
        QCOMPARE(store.finished({.result = Result::Won}, 1, GameOrder::Fastest).at(0).score, 2);

        store.removeFinished({});
        QCOMPARE(store.count({}), 0);
        QVERIFY(store.unfinished("omok"));
    }

    void progressIsKeptByGroup()
    {
        SqliteStore(path()).setProgress("practice", "7", "tried");
        SqliteStore(path()).setProgress("practice", "7", "solved");
        SqliteStore(path()).setProgress("other", "8", "x");
        QVERIFY((SqliteStore(path()).progress("practice") ==
                 core::common::Properties{{"7", "solved"}}));
    }

    void twoWindowsFinishingAlikeCountOnce()
    {
        SqliteStore first(path());
        SqliteStore second(path());
        SavedGame here = sampleGame();
        first.save(here);
        SavedGame there = *second.unfinished("omok");
        for (const auto& [store, game] : {std::pair(&first, &here), std::pair(&second, &there)}) {
            game->moves.emplace_back("i9");
            store->save(*game);
            game->result = Result::Won;
            store->save(*game);
        }
        QCOMPARE(first.tally({}).wins, 1);
        QVERIFY(!first.unfinished("omok"));
    }

    void aStaleWindowCannotDiscardNewerMoves()
    {
        SqliteStore first(path());
        SqliteStore second(path());
        SavedGame here = sampleGame();
        first.save(here);
        SavedGame stale = here;
        here.moves.emplace_back("i9");
        first.save(here);
        second.save(stale);
        second.discard(stale);
        QVERIFY(second.unfinished("omok") == here);
    }

    void twoWindowsLoseNoMove()
    {
        core::common::Random random(3);
        SqliteStore first(path());
        SqliteStore second(path());
        const std::array stores{&first, &second};
        std::array games{sampleGame(), sampleGame()};
        for (int step = 0; step < 400; ++step) {
            const int window = random.below(2);
            if (const auto newest = stores[window]->unfinished("omok"); newest && step % 7 == 0)
                games[window] = *newest;
            games[window].moves.push_back(std::to_string(random.below(2)));
            stores[window]->save(games[window]);
            for (const SavedGame& game : games) {
                if (game.id == 0)
                    continue;
                const std::vector<std::string> stored = first.find(game.id)->moves;
                QVERIFY(stored.size() >= game.moves.size());
                QVERIFY(std::equal(game.moves.begin(), game.moves.end(), stored.begin()));
            }
        }
    }
};

NORIPAN_TEST_SUITE(StoreTest)
#include "StoreTest.moc"
