#include "core/baseball/StoredGame.h"
#include "tests/core/baseball/Sheets.h"
#include "tests/support/Suite.h"

using namespace core::baseball;
using namespace tests::baseball;
using core::common::Result;

class GameTest : public QObject {
    Q_OBJECT

    /// A game in which the player looks for 472.
    static Game gameOf(const Options& options)
    {
        std::uint64_t seed = 0;
        while (Game(options, seed).hiddenSecret() != code("472"))
            ++seed;
        return {options, seed};
    }

    static Game played(const Options& options, const QString& moves)
    {
        Game game = gameOf(options);
        for (const QString& text : moves.split(' ', Qt::SkipEmptyParts)) {
            if (game.play(parseMove(text.toStdString(), options.rules).value()) != Refusal::None)
                qFatal("%s was refused", qPrintable(text));
        }
        return game;
    }

    static Move randomMove(const Game& game, core::common::Random& random)
    {
        const Feedback feedback{random.below(3), random.below(3)};
        return {static_cast<Move::Kind>(random.below(200) == 0 ? 5 : random.below(5)),
                drawSecret(game.rules(), random), feedback, random.below(4)};
    }

private slots:
    void ends_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* name, const char* mode, const QString& moves,
                            const char* result) { QTest::newRow(name) << mode << moves << result; };
        const QString eightMisses = QString("412 ").repeated(8);
        row("all strikes", "solo", "012 472", "won");
        row("two outs", "solo", "013 568", "playing");
        row("third out", "solo", "013 412 568 901", "lost");
        row("ninth guess right", "solo", eightMisses + "472", "won");
        row("ninth guess wrong", "solo", eightMisses + "412", "lost");
        row("giving up", "solo", "give-up", "lost");
        row("computer finds it", "reverse", "ask:012 answer:3:0", "lost");
        row("computer is out", "reverse", QString("ask:012 answer:0:0 ").repeated(3), "won");
        row("false out", "reverse", "ask:012 answer:0:0 ask:345 answer:0:0 ask:678 answer:0:0",
            "playing");
        row("false hit", "reverse", "ask:012 answer:0:0 ask:345 answer:0:0 ask:067 answer:3:0",
            "playing");
        row("walking away", "reverse", "ask:012 give-up", "void");
        row("computer bats last", "duel", "secret:123 472", "playing");
        row("player first", "duel", "secret:123 472 ask:124", "won");
        row("same inning", "duel", "secret:123 472 ask:123", "drawn");
        row("computer first", "duel", "secret:123 412 ask:123", "lost");
        row("player out", "duel", "secret:123 " + QString("013 ask:124 ").repeated(3), "lost");
        row("both out", "duel", "secret:123 " + QString("013 ask:456 ").repeated(3), "drawn");
        row("nine innings", "duel", "secret:123 " + QString("412 ask:124 ").repeated(9), "drawn");
    }

    void ends()
    {
        QFETCH(QString, mode);
        QFETCH(QString, moves);
        QFETCH(QString, result);
        const Game game = played({parseMode(mode.toStdString()).value()}, moves);
        QCOMPARE(std::string(core::common::resultName(game.result())), result.toStdString());
    }

    void limitsCanBeLifted()
    {
        const Options options{.rules = {.guessLimit = kNoGuessLimit, .threeOutsLose = false}};
        QCOMPARE(played(options, QString("013 ").repeated(40)).phase(), Phase::PlayerGuess);
    }

    void aRefusedMoveCostsNothing()
    {
        Game game = gameOf({});
        QCOMPARE(game.play(Move::guess(code("44"))), Refusal::TooShort);
        QCOMPARE(game.play(Move::guess(code("447"))), Refusal::RepeatedDigit);
        QCOMPARE(game.play(Move::ask(code("123"))), Refusal::OutOfTurn);
        QVERIFY(game.moves().empty());
        QCOMPARE(game.playerSheet().innings(), 0);

        game = played({Mode::Reverse}, "ask:012");
        QCOMPARE(game.play(Move::answer({2, 1})), Refusal::ImpossibleAnswer);
        QCOMPARE(game.play(Move::correct(0, {1, 1})), Refusal::NoSuchInning);
        QCOMPARE(game.phase(), Phase::PlayerAnswer);
    }

    void aCorrectionEndsAContradiction()
    {
        Game game = played({Mode::Reverse}, "ask:012 answer:0:3 ask:345 answer:0:1");
        QCOMPARE(game.phase(), Phase::Contradiction);
        QCOMPARE(game.play(Move::ask(code("678"))), Refusal::OutOfTurn);
        QCOMPARE(game.play(Move::correct(0, {1, 0})), Refusal::None);
        QCOMPARE(game.phase(), Phase::ComputerGuess);
        QCOMPARE(game.computerSheet().innings(), 2);
    }

    void aCorrectionCanEndTheGameEarlier()
    {
        const Game game =
            played({Mode::Reverse}, "ask:012 answer:2:0 ask:034 answer:1:0 correct:1:3:0");
        QCOMPARE(game.result(), Result::Lost);
        QCOMPARE(game.computerSheet().innings(), 1);
    }

    void randomGamesEndAndReplay()
    {
        for (int seed = 0; seed < 300; ++seed) {
            core::common::Random random(seed);
            const Rules rules{2 + random.below(3), random.below(2) == 0, random.below(2) == 0,
                              5 + random.below(26), random.below(2) == 0};
            Game game({static_cast<Mode>(seed % 3), rules, Level::Easy}, random.next());
            for (int tries = 0; tries < 5000 && game.phase() != Phase::Over; ++tries)
                game.play(randomMove(game, random));
            QCOMPARE(game.phase(), Phase::Over);
            QVERIFY(game.mainSheet().innings() <= rules.guessLimit);

            core::common::SavedGame saved;
            storeGame(game, saved);
            const Game restored = restoreGame(saved).value();
            QCOMPARE(restored.options(), game.options());
            QCOMPARE(restored.playerSheet(), game.playerSheet());
            QCOMPARE(restored.computerSheet(), game.computerSheet());
            QCOMPARE(restored.result(), saved.result);
        }
    }

    void refusesADamagedSave()
    {
        core::common::SavedGame sound;
        storeGame(played({}, "012"), sound);
        QVERIFY(restoreGame(sound));
        for (const char* move : {"", "01", "011", "ask:123", "answer:x:1", "correct:0:1:1", ":"}) {
            core::common::SavedGame saved = sound;
            saved.moves.emplace_back(move);
            QVERIFY2(!restoreGame(saved), move);
        }
        for (const auto& [key, value] : sound.options) {
            core::common::SavedGame saved = sound;
            saved.options[key] = "99";
            QVERIFY2(!restoreGame(saved), key.c_str());
        }
    }
};

NORIPAN_TEST_SUITE(GameTest)
#include "GameTest.moc"
