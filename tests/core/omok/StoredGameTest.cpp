#include "core/omok/StoredGame.h"

#include "tests/core/omok/Positions.h"
#include "tests/support/Suite.h"

using namespace core::omok;
using namespace tests::omok;
using core::common::Result;
using core::common::SavedGame;

class StoredGameTest : public QObject {
    Q_OBJECT

private slots:
    void restoresWhatWasStored()
    {
        Game resigned = played("h8 i9 s19", {19, Rule::Renju, true});
        resigned.end({Ending::Resigned, Stone::Black});
        Game setUp = position({}, "h8 i9", "g7", Stone::White);
        setUp.play(point("a1"));
        const Game won = played("c3 a1 d5 a2 f9 a3 k2 a4 o15 a5");

        for (const auto& [game, result] :
             {std::pair{resigned, Result::Lost}, {setUp, Result::Unfinished}, {won, Result::Won}}) {
            SavedGame saved;
            storeGame(game, Stone::White, saved);
            QCOMPARE(restoreGame(saved), game);
            QCOMPARE(saved.result, result);
            QCOMPARE(playerStone(saved), Stone::White);
        }
    }

    void refusesDamagedGames()
    {
        SavedGame good;
        storeGame(played("h8 i9"), Stone::Black, good);
        for (const char* move : {"h8", "p1", "pass", "", "?"}) {
            SavedGame bad = good;
            bad.moves.emplace_back(move);
            QVERIFY2(!restoreGame(bad), move);
        }
        for (const auto& [key, value] : {std::pair{"size", "4294967311"},
                                         {"rule", "caro"},
                                         {"black", "a1 a1"},
                                         {"first", "none"}}) {
            SavedGame bad = good;
            bad.options[key] = value;
            QVERIFY2(!restoreGame(bad), key);
        }
    }

    void winnerTakesWhite()
    {
        for (const Stone previous : {Stone::Black, Stone::White}) {
            QCOMPARE(nextColour(previous, Result::Won), Stone::White);
            QCOMPARE(nextColour(previous, Result::Lost), Stone::Black);
            QCOMPARE(nextColour(previous, Result::Drawn), opponent(previous));
        }
    }
};

NORIPAN_TEST_SUITE(StoredGameTest)
#include "StoredGameTest.moc"
