#include "ui/baseball/BaseballModule.h"

#include "core/baseball/StoredGame.h"
#include "ui/baseball/Page.h"
#include "ui/baseball/Pictures.h"
#include "ui/baseball/Replay.h"
#include "ui/baseball/Statistics.h"

namespace ui::baseball {

std::string BaseballModule::id() const
{
    return core::baseball::kGameKey;
}

QString BaseballModule::title() const
{
    return tr("Number baseball");
}

QString BaseballModule::shortTitle() const
{
    return tr("Baseball");
}

QString BaseballModule::tagline() const
{
    return tr("Find the secret number in nine innings");
}

void BaseballModule::paintCover(QPainter& painter, const QRectF& square) const
{
    inningsPicture("374", {"012", "345", "374"}, false)(painter, square);
}

QString BaseballModule::summary(kit::Services& services) const
{
    return Statistics::summary(services.store);
}

kit::GamePage* BaseballModule::createPage(kit::Services& services) const
{
    return new Page(services);
}

QList<kit::GuideSection> BaseballModule::guide() const
{
    return {
        {tr("Find the secret"),
         tr("The computer picks three different digits from 0 to 9; the first may be 0. Each of "
            "your guesses is one inning, and its answer narrows the secret down. Three strikes "
            "win."),
         inningsPicture("472", {"012", "345", "472"}, false)},
        {tr("Strikes and balls"),
         tr("A digit in the right place is a strike (S). A digit that is in the secret but in "
            "another place is a ball (B). You are told how many there are, not which. Against 472, "
            "the guess 427 is one strike and two balls."),
         inningsPicture("472", {"405", "427"}, true)},
        {tr("Outs and innings"),
         tr("A guess with no strike and no ball is an out. You lose on the third out, or after "
            "nine guesses. A guess of the wrong length or with a repeated digit costs nothing. "
            "All zeros give up. Options change the length, the digits and both limits."),
         inningsPicture("472", {"013", "568"}, true)},
        {tr("Memo, hint and review"),
         tr("The memo has a row for each place: click a digit to cross it out, and again to circle "
            "it. Its top row crosses a digit out everywhere. Hint fills in the best guess and says "
            "why. After the game, Review compares each of your guesses with the best one."),
         memoPicture("xx.xox....xx..x.....xxo.x.")},
        {tr("The computer guesses"),
         tr("Keep a secret in your head and answer each guess. If no secret fits your answers, the "
            "computer says so: pick a row and answer again, or tell it your secret and it points "
            "at the wrong answer."),
         inningsPicture("905", {"012", "134", "509"}, false)},
        {tr("Duel"),
         tr("You and the computer take turns guessing each other's secret. It always gets its half "
            "of the inning, so finding both secrets in the same inning is a draw. Easy forgets "
            "older answers, Normal forgets nothing, and Hard makes the best guess it can find."),
         inningsPicture("861", {"123", "681", "861"}, false)},
    };
}

QList<kit::KeyHelp> BaseballModule::keys() const
{
    return {
        {"0–9", tr("Type a guess; or the strikes, then the balls, of an answer")},
        {"Enter", tr("Pitch the guess, or give the answer")},
        {"Backspace", tr("Erase")},
        {"S, B", tr("Add a strike or a ball to your answer")},
        {"↑ ↓", tr("Pick an inning to correct or review")},
        {"M", tr("Go to the memo; arrows move and Space marks")},
        {"H", tr("Hint")},
        {"R", tr("Give up")},
        {"V", tr("Review the finished game")},
        {"P", tr("Have a duel's secret picked for you")},
        {"T, F", tr("After contradictory answers: tell your secret, fix the answers")},
        {"O", tr("Options")},
        {"N", tr("New game")},
    };
}

QString BaseballModule::opponentName(const std::string& mode, const std::string& opponent) const
{
    QStringList parts{Words::mode(core::baseball::parseMode(mode).value_or(Mode::Solo))};
    if (const auto level = core::baseball::parseLevel(opponent))
        parts << Words::level(*level);
    if (const auto rules = core::baseball::parseVariant(opponent))
        parts << Words::variant(*rules);
    return parts.join(" · ");
}

QString BaseballModule::describe(const core::common::SavedGame& game) const
{
    QStringList parts{Words::guesses(game.score)};
    const auto options = parseOptions(Mode::Duel, game.options);
    if (options && game.mode == modeKey(Mode::Duel))
        parts << Words::variant(options->rules);
    if (game.assisted)
        parts << tr("with hints");
    return parts.join(" · ");
}

QString BaseballModule::resultName(const core::common::SavedGame& game) const
{
    if (game.mode == modeKey(Mode::Reverse) && game.result == core::common::Result::Lost)
        return tr("Computer found it");
    const bool gaveUp = !game.moves.empty() && game.moves.back() == formatMove(Move::giveUp());
    return gaveUp ? tr("Gave up") : QString();
}

kit::ReplayView* BaseballModule::createReplay(const core::common::SavedGame& game,
                                              kit::Services& /*services*/) const
{
    const auto restored = core::baseball::restoreGame(game);
    return restored ? new Replay(*restored) : nullptr;
}

void BaseballModule::addStatistics(kit::StatisticsView& view, kit::Services& services) const
{
    Statistics::addTo(view, services.store);
}

} // namespace ui::baseball
