#include "core/gostop/StoredGame.h"
#include "core/gostop/player/EasyPlayer.h"
#include "tests/support/Suite.h"
#include "tests/ui/gostop/Sitting.h"
#include "ui/gostop/Lesson.h"
#include "ui/gostop/table/SeatPainter.h"
#include "ui/kit/Accessibility.h"

#include <QComboBox>

using namespace ui::gostop;
using namespace tests::gostop;
using core::common::Result;

namespace {

std::uint64_t seedReaching(Phase phase)
{
    return findSeed([phase](const Deal& deal) { return deal.position.phase == phase; });
}

std::optional<Move> firstMoveOf(const Deal& deal, Action action)
{
    for (const Move move : deal.legalMoves()) {
        if (move.action == action && deal.position.seats[0].turnsTaken == 0)
            return move;
    }
    return std::nullopt;
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void wholeDeal_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<bool>("byMouse");
        for (const char* mode : {kMatgoMode, kThreeMode, kSharedMode}) {
            QTest::addRow("%s by mouse", mode) << mode << true;
            QTest::addRow("%s by keyboard", mode) << mode << false;
        }
    }

    void wholeDeal()
    {
        QFETCH(QString, mode);
        QFETCH(bool, byMouse);
        const Hands hands = byMouse ? Hands::Mouse : Hands::Keyboard;
        Sitting sitting(seedReaching(Phase::ChooseForFlipped), {{PlayOptions::kModeKey, mode}});
        QVERIFY(sitting.playUntil(Phase::Over, hands));

        const Game game = sitting.controller().game();
        QVERIFY(game.moves().size() > 8);
        QCOMPARE(sitting.finished().size(), 1U);
        QCOMPARE(loadGame(sitting.finished().front()), game);
        QVERIFY(sitting.app.visibleText().contains(QString("Deal no. %1").arg(game.setup().seed)));
        QVERIFY(sitting.scene().open[0] && sitting.scene().open[1]);

        sitting.answer("deal", Qt::Key_Return, hands);
        QCOMPARE(sitting.controller().seriesBefore(), Series().after(game.position()));
        QCOMPARE(sitting.deal().position.dealer, sitting.controller().seriesBefore().dealer);
    }

    void goOrStopSaysWhatStoppingPaysAndTheResultIsItemised()
    {
        Sitting sitting(seedReaching(Phase::GoOrStop));
        QVERIFY(sitting.playUntil(Phase::GoOrStop));
        const Settlement offer = settleStop(sitting.deal().position, 0);
        QVERIFY(sitting.app.visibleText().contains("Stopping pays\n" +
                                                   Words::points(offer.winnings())));
        QVERIFY(!sitting.app.find("dock")->geometry().intersects(
            sitting.table().animator().layout().floor.toRect()));

        QVERIFY(sitting.play(Move::stop()));
        QVERIFY(sitting.app.find("receipt"));
        for (const Combination combination : kCombinations) {
            QCOMPARE(
                sitting.app.visibleText().contains(Words::combination(combination, offer.pile)),
                offer.pile.points(combination) > 0);
        }
        QCOMPARE(sitting.finished().front().result, Result::Won);
        const SeatPainter seat(sitting.scene(), sitting.table().animator().layout(), 0);
        QVERIFY(seat.description().contains("Total " + Words::signedNumber(offer.net[0])));
        QVERIFY(ui::kit::lastAnnouncement(&sitting.page()).contains("You win!"));
    }

    void goPlaysOn()
    {
        Sitting sitting(seedReaching(Phase::GoOrStop));
        QVERIFY(sitting.playUntil(Phase::GoOrStop));
        QVERIFY(sitting.play(Move::go(), Hands::Keyboard));
        QCOMPARE(sitting.deal().position.seats[0].goCount, 1);
    }

    void shakesAndBombsAreOfferedAndCanBeTakenBack()
    {
        for (const Action action : {Action::Shake, Action::Bomb}) {
            Sitting sitting(findSeed([&](const Deal& deal) {
                return firstMoveOf(deal, action) && !deal.moverHand().intersects(kBonusCards) &&
                       deal.position.stockSize == 22;
            }));
            const Move move = firstMoveOf(sitting.deal(), action).value();
            sitting.pick(sitting.placeOf(move), Hands::Keyboard);
            QVERIFY(sitting.app.find("justPlay"));
            sitting.app.press(Qt::Key_Escape);
            QVERIFY(!sitting.app.find("justPlay") && sitting.controller().game().moves().empty());
            QVERIFY(sitting.play(move));
            if (action == Action::Bomb && sitting.deal().position.phase == Phase::Play)
                QVERIFY(sitting.play(Move::pass()));
        }
    }

    void arrowsAndEnterPlayACard()
    {
        Sitting sitting(seedReaching(Phase::GoOrStop), {{"gostop/rules/shakes-and-bombs", "off"}});
        const Card third = toList(sitting.deal().moverHand())[2];
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            sitting.app.press(key);
        QCOMPARE(sitting.controller().game().moves().at(0), Move::play(third));
    }

    void aKeyPressedWhileTheComputerThinksIsNotLost()
    {
        Sitting sitting(Lesson::setup().seed, {{"gostop/rules/shakes-and-bombs", "off"},
                                               {"gostop/rules/bonus-cards", "0"},
                                               {TableView::kPaceKey, 100}});
        sitting.table().skip();
        QVERIFY(sitting.settle());
        const std::vector<Card> hand = toList(sitting.deal().moverHand());
        sitting.app.press(Qt::Key_1);
        QVERIFY(sitting.table().busy() && !sitting.controller().awaitsPerson());
        sitting.app.press(Qt::Key_1);
        QTRY_VERIFY(!sitting.deal().hands[0].contains(hand[1]));
    }

    void aDealResumesAndCountsOnce()
    {
        Sitting sitting(seedReaching(Phase::ChooseForPlayed));
        QVERIFY(sitting.playUntil(Phase::ChooseForPlayed));
        const Game interrupted = sitting.controller().game();
        sitting.app.restart({.game = "gostop"});
        QCOMPARE(sitting.controller().game(), interrupted);
        QVERIFY(sitting.app.find("take2"));

        QVERIFY(sitting.playUntil(Phase::Over));
        const Series series = sitting.controller().series();
        sitting.app.restart({.game = "gostop"});
        QCOMPARE(sitting.controller().seriesBefore(), series);
        QCOMPARE(series.dealsPlayed, 1);
    }

    void aDrawCarriesOver()
    {
        Sitting sitting(
            findSeed([](const Deal& deal) { return deal.position.ending == Ending::FourOnTable; }));
        QVERIFY(sitting.settle());
        QVERIFY(sitting.app.visibleText().contains("The next deal pays ×2."));
        QCOMPARE(sitting.finished().front().result, Result::Drawn);
        QVERIFY(sitting.app.click("deal"));
        QCOMPARE(sitting.deal().position.draws, 1);
        QCOMPARE(sitting.deal().position.dealer, 0);
    }

    void aReplayedDealHasTheSameCardsAndCountsForNothing()
    {
        Sitting sitting(seedReaching(Phase::GoOrStop));
        QVERIFY(sitting.playUntil(Phase::Over));
        const Game first = sitting.controller().game();
        const Series series = sitting.controller().series();
        QVERIFY(sitting.app.click("replay"));
        QVERIFY(sitting.playUntil(Phase::Over));
        QCOMPARE(sitting.controller().game(), first);
        QCOMPARE(sitting.app.store().tally({.game = "gostop"}).games(), 1);
        sitting.app.restart({.game = "gostop"});
        QCOMPARE(sitting.controller().seriesBefore(), series);
    }

    void aDamagedDealIsKeptAndPlayGoesOn()
    {
        Sitting sitting(seedReaching(Phase::GoOrStop));
        core::common::SavedGame saved = sitting.app.store().unfinished("gostop").value();
        saved.moves = {"stop"};
        sitting.app.store().save(saved);
        sitting.app.restart({.game = "gostop"});
        QVERIFY(sitting.app.visibleText().contains("could not be read"));
        QCOMPARE(sitting.finished().front().moves, saved.moves);
        QVERIFY(sitting.app.click("deal"));
        QVERIFY(sitting.playUntil(Phase::Over));
    }

    void handsAreCoveredBetweenTurns()
    {
        Sitting sitting(seedReaching(Phase::GoOrStop), {{PlayOptions::kModeKey, kSharedMode}});
        while (sitting.deal().position.mover == 0)
            QVERIFY(sitting.play(easyMove(viewOfMover(sitting.deal()))));
        QCOMPARE(sitting.scene().open, PerSeat<bool>());
        const Game before = sitting.controller().game();
        sitting.app.press(Qt::Key_1);
        sitting.app.press(Qt::Key_H);
        QCOMPARE(sitting.controller().game(), before);
        QVERIFY(sitting.app.click("showHand"));
        QCOMPARE(sitting.scene().open, (PerSeat<bool>{{false, true, false}}));
        QCOMPARE(sitting.scene().nearSeat, 1);
    }

    void aHintPointsAtAMoveAndPricesTheOthers()
    {
        Sitting sitting(seedReaching(Phase::GoOrStop));
        QVERIFY(sitting.app.click("hint"));
        QTRY_VERIFY_WITH_TIMEOUT(sitting.scene().advised, 60'000);
        const Move advised = *sitting.scene().advised;
        QVERIFY(sitting.app.visibleText().contains(Words::move(advised, {})));
        QVERIFY(sitting.app.visibleText().contains("on average"));
        QVERIFY(sitting.app.store().unfinished("gostop")->assisted);
        QVERIFY(sitting.play(advised));
        QVERIFY(!sitting.scene().advised);
    }

    void enterAfterAHintPlaysTheHintedCard()
    {
        Sitting sitting(seedReaching(Phase::GoOrStop));
        sitting.app.press(Qt::Key_H);
        QTRY_VERIFY_WITH_TIMEOUT(sitting.scene().advised, 60'000);
        const Move advised = *sitting.scene().advised;
        QVERIFY(advised.card != sitting.controller().game().deal().moverHand().first());
        const std::size_t played = sitting.controller().game().moves().size();
        sitting.app.press(Qt::Key_Return);
        QCOMPARE(sitting.controller().game().moves().at(played), advised);
    }

    void optionsChooseTheRulesOfTheNextDeal()
    {
        Sitting sitting(seedReaching(Phase::GoOrStop));
        QVERIFY(sitting.playUntil(Phase::GoOrStop));
        sitting.app.press(Qt::Key_O);
        auto* preset = sitting.app.find<QComboBox>("preset");
        QTest::keyClick(preset, Qt::Key_Down);
        QCOMPARE(PlayOptions::chosenIn(sitting.app.services().preferences).rules, Rules::basic(2));
        QVERIFY(sitting.app.click("gostop/rules/double-junk"));
        QCOMPARE(preset->currentText(), "House rules");
        for (const auto& rule : toProperties({})) {
            const QString key = QString::fromStdString(rule.first);
            QVERIFY2(key == "players" || sitting.app.find(PlayOptions::kRulePrefix + key),
                     qPrintable(key));
        }

        sitting.app.answerNextQuestion(false);
        QVERIFY(sitting.app.click("dealNow"));
        QCOMPARE(sitting.deal().position.phase, Phase::GoOrStop);
        sitting.app.answerNextQuestion(true);
        QVERIFY(sitting.app.click("dealNow"));
        Rules expected = Rules::basic(2);
        expected.doubleJunk = true;
        QCOMPARE(sitting.deal().position.rules, expected);
        QVERIFY(!sitting.app.find("optionsSheet"));
    }

    void theGuidedDealMeetsTheRulesAndIsWon()
    {
        Sitting sitting(seedReaching(Phase::GoOrStop));
        QVERIFY(sitting.app.click("lesson"));
        for (int page = 0; page < Lesson::kIntroPages; ++page)
            QVERIFY(sitting.app.click("readOn"));
        QStringList heard;
        connect(&sitting.table().animator(), &TableAnimator::narrated, this,
                [&](const QString& line) { heard << line; });
        while (sitting.controller().inProgress()) {
            QVERIFY(sitting.play(sitting.scene().advised.value()));
            heard << ui::kit::lastAnnouncement(&sitting.page());
        }
        for (const char* lesson :
             {"You: Ppeok!", "You: Jjok!", "Which will", "Go or Stop?", "You win!"})
            QVERIFY2(heard.join(' ').contains(lesson), lesson);
        QCOMPARE(sitting.app.store().tally({.game = "gostop"}).games(), 0);
        QVERIFY(sitting.app.click("deal"));
        QCOMPARE(sitting.controller().options().mode, kMatgoMode);
    }

    void spaceOnlySkipsAndNeverPlays()
    {
        Sitting sitting(seedReaching(Phase::GoOrStop), {{"gostop/rules/shakes-and-bombs", "off"}});
        QVERIFY(sitting.settle());
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Space, Qt::Key_Space})
            sitting.app.press(key);
        QVERIFY(sitting.controller().game().moves().empty());
    }

    void aDealLeftUnfinishedResumesWithTodaysTotals()
    {
        const std::uint64_t left = seedReaching(Phase::ChooseForPlayed);
        Sitting sitting(left);
        sitting.app.window().launch("gostop", {.seed = seedReaching(Phase::GoOrStop)});
        QVERIFY(sitting.playUntil(Phase::Over));
        const Series series = sitting.controller().series();
        QVERIFY(series.totals[0] != 0);

        sitting.app.window().launch("gostop", {});
        QCOMPARE(sitting.controller().game().setup().seed, left);
        QCOMPARE(sitting.controller().seriesBefore(), series);
        QVERIFY(sitting.playUntil(Phase::Over));
        sitting.app.restart({.game = "gostop"});
        QCOMPARE(sitting.controller().seriesBefore().dealsPlayed, 2);
    }
};

NORIPAN_TEST_SUITE(PlayTest)
#include "PlayTest.moc"
