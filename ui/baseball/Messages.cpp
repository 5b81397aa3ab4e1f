#include "ui/baseball/Messages.h"

#include "core/baseball/Candidates.h"
#include "ui/baseball/Words.h"
#include "ui/kit/Format.h"

#include <QStringList>

#include <cmath>

namespace ui::baseball {

namespace {

using core::baseball::HintReason;
using core::common::Result;
using Tone = kit::Notice::Tone;

QString lastPitch(const Scoresheet& sheet)
{
    return textOf(sheet.clues.back().guess) + ": " + Words::answer(sheet.clues.back().feedback);
}

} // namespace

Message Messages::state(const Game& game)
{
    if (game.phase() != Phase::Over)
        return {Tone::Plain, [game] { return stateTitle(game); },
                [game] { return stateBody(game); }};
    Tone tone = game.result() == Result::Won ? Tone::Good : Tone::Plain;
    if (game.result() == Result::Lost && game.options().mode != Mode::Reverse)
        tone = Tone::Bad;
    return {tone, [game] { return resultTitle(game); }, [game] { return resultBody(game); }};
}

QString Messages::stateTitle(const Game& game)
{
    if (game.phase() == Phase::ChooseSecret)
        return tr("Type a secret for the computer to find");
    if (game.options().mode != Mode::Reverse) {
        return game.playerSheet().clues.empty() ? tr("Find the computer's secret")
                                                : lastPitch(game.playerSheet());
    }
    if (!game.pendingGuess())
        return tr("The computer is thinking…");
    const QString guess = textOf(*game.pendingGuess());
    return game.computerSheet().clues.empty() ? tr("Think of a secret. Is it %1?").arg(guess)
                                              : tr("Is it %1?").arg(guess);
}

QString Messages::stateBody(const Game& game)
{
    const Scoresheet& sheet = game.mainSheet();
    if (game.phase() == Phase::ChooseSecret)
        return codeRule(game.rules()) + ' ' + tr("The computer learns only strikes and balls.");
    if (game.options().mode == Mode::Reverse) {
        return sheet.clues.empty() ? codeRule(game.rules()) + ' ' + answerRule()
                                   : tr("To change an earlier answer, pick its row.");
    }
    if (sheet.clues.empty())
        return codeRule(game.rules()) + ' ' + tr("Type a guess and press Enter.");
    if (game.phase() == Phase::ComputerGuess) {
        return sheet.standing() == Standing::Guessing
                   ? tr("The computer is thinking…")
                   : tr("The computer still has its half of the inning.");
    }
    QStringList parts;
    if (game.options().mode == Mode::Duel)
        parts << tr("The computer's %1.").arg(lastPitch(game.computerSheet()));
    if (sheet.allowance().guesses == 1)
        parts << tr("This is your last guess.");
    else if (sheet.allowance().outs == 1)
        parts << tr("One more out loses the game.");
    if (sheet.innings() == 1 || parts.isEmpty())
        parts << (sheet.clues.back().feedback.isOut() ? outRule(game.rules()) : answerRule());
    return parts.join(' ');
}

QString Messages::resultTitle(const Game& game)
{
    const Scoresheet& sheet = game.mainSheet();
    if (game.gaveUp())
        return tr("You gave up");
    if (game.options().mode == Mode::Duel) {
        if (game.result() == Result::Drawn)
            return tr("The duel is a draw");
        return game.result() == Result::Won ? tr("You win the duel!") : tr("The computer wins");
    }
    const bool reverse = game.options().mode == Mode::Reverse;
    if (sheet.standing() == Standing::Solved) {
        return (reverse ? tr("The computer found it in %1") : tr("Home run! Found in %1"))
            .arg(Words::guesses(sheet.innings()));
    }
    if (reverse)
        return tr("You win: your secret held");
    return sheet.standing() == Standing::ThreeOuts ? tr("Three outs: you lose")
                                                   : tr("No guesses left: you lose");
}

QString Messages::resultBody(const Game& game)
{
    const Scoresheet& sheet = game.mainSheet();
    if (game.options().mode != Mode::Reverse) {
        const QString secret = tr("The secret was %1.").arg(textOf(game.hiddenSecret()));
        const bool played = game.options().mode == Mode::Duel && !game.gaveUp();
        return played ? duelResultBody(game) + ' ' + secret : secret;
    }
    if (sheet.standing() == Standing::Solved)
        return tr("Your secret was %1.").arg(textOf(sheet.clues.back().guess));
    return sheet.standing() == Standing::ThreeOuts ? tr("The computer made its third out.")
                                                   : tr("The computer has no guesses left.");
}

QString Messages::duelResultBody(const Game& game)
{
    const Standing mine = game.playerSheet().standing();
    const Standing theirs = game.computerSheet().standing();
    if (mine == Standing::Solved) {
        return theirs == mine ? tr("You both found it in the same inning.")
                              : tr("You found it first.");
    }
    if (theirs == Standing::Solved)
        return tr("It found yours first.");
    if (mine == Standing::ThreeOuts)
        return theirs == mine ? tr("You both made a third out.") : tr("You made your third out.");
    return theirs == Standing::ThreeOuts ? tr("The computer made its third out.")
                                         : tr("The innings ran out.");
}

QString Messages::answerRule()
{
    return tr("Strikes (S) count right digits in the right place; balls (B), right digits in the "
              "wrong place.");
}

QString Messages::outRule(const Rules& rules)
{
    return rules.threeOutsLose
               ? tr("None of those digits is in the secret. Three outs lose the game.")
               : tr("None of those digits is in the secret.");
}

QString Messages::codeRule(const Rules& rules)
{
    return (rules.repeats
                ? tr("It has %n digit(s) from %1 to 9, which may repeat.", nullptr, rules.length)
                : tr("It has %n different digit(s) from %1 to 9.", nullptr, rules.length))
        .arg(rules.firstDigit());
}

Message Messages::refusal(Refusal refusal, const Rules& rules)
{
    return {Tone::Bad, [=] { return refusalReason(refusal, rules); },
            [] { return tr("That cost nothing. Try again."); }};
}

QString Messages::refusalReason(Refusal refusal, const Rules& rules)
{
    switch (refusal) {
    case Refusal::NotADigit: return tr("Only digits can be entered");
    case Refusal::TooShort: return tr("Too short: it takes %n digit(s)", nullptr, rules.length);
    case Refusal::TooLong: return tr("Too long: it takes %n digit(s)", nullptr, rules.length);
    case Refusal::RepeatedDigit: return tr("No digit may be used twice");
    case Refusal::ZeroNotInUse: return tr("This game has no 0");
    case Refusal::ImpossibleAnswer: return tr("No secret can give that answer");
    default: return tr("That cannot be done now");
    }
}

Message Messages::damagedSave()
{
    return {Tone::Bad, [] { return tr("The saved game could not be resumed"); },
            [] { return tr("It is kept in History, and a new game has begun."); }};
}

Message Messages::givingUp()
{
    return {Tone::Plain, [] { return tr("All zeros give up"); },
            [] { return tr("Press Enter to end the game and see the secret."); }};
}

Message Messages::triedBefore(int inning)
{
    return {Tone::Bad, [=] { return tr("You tried that in inning %1").arg(inning + 1); },
            [] { return tr("It would cost an inning and tell you nothing new."); }};
}

Message Messages::noAnswerYet()
{
    return {Tone::Plain, [] { return tr("Enter your answer first"); },
            [] { return tr("Type the strikes, then the balls, then Enter. 0 alone is an out."); }};
}

Message Messages::correcting(int inning, const Code& guess)
{
    return {Tone::Plain, [=] { return tr("Correcting inning %1").arg(inning + 1); },
            [=] { return tr("Give the right answer for %1.").arg(textOf(guess)); }};
}

Message Messages::contradiction(const std::optional<std::vector<int>>& suspects)
{
    const auto body = [suspects] {
        QString advice = tr("Pick a row and answer again, or tell me your secret.");
        if (!suspects)
            return advice;
        if (suspects->empty())
            return tr("At least two are wrong.") + ' ' + advice;
        QStringList numbers;
        for (const int inning : *suspects)
            numbers << QString::number(inning + 1);
        return tr("If only one is wrong, it is in inning(s) %1.", nullptr,
                  static_cast<int>(numbers.size()))
                   .arg(numbers.join(", ")) +
               ' ' + advice;
    };
    return {Tone::Bad, [] { return tr("No secret fits all these answers"); }, body};
}

Message Messages::askForSecret()
{
    return {Tone::Plain, [] { return tr("Type your secret"); },
            [] { return tr("It is used only to check your answers, not to guess."); }};
}

Message Messages::wrongAnswers(const Scoresheet& sheet, const Code& secret)
{
    const std::vector<int> wrong = wrongInnings(sheet, secret);
    const int first = wrong.front();
    const auto count = static_cast<int>(wrong.size());
    const core::baseball::Clue clue = sheet.clues[first];
    return {Tone::Bad,
            [=] {
                return count == 1 ? tr("The answer in inning %1 is wrong").arg(first + 1)
                                  : tr("%1 answers are wrong").arg(count);
            },
            [=] {
                return tr("Against %1, the guess %2 gets %3. You answered %4.")
                    .arg(textOf(secret), textOf(clue.guess),
                         Words::shortAnswer(score(secret, clue.guess)),
                         Words::shortAnswer(clue.feedback));
            }};
}

Message Messages::hint(const Hint& hint)
{
    const bool optimal = hint.choice.proved && hint.split.candidates > 1;
    return {Tone::Good,
            [=] {
                const QString guess = textOf(hint.choice.guess);
                return optimal ? tr("Hint: %1 (optimal: %2 guesses to go on average)")
                                     .arg(guess, kit::formatNumber(hint.choice.meanGuesses, 2))
                               : tr("Hint: %1").arg(guess);
            },
            [=] { return hintReason(hint); }};
}

QString Messages::hintReason(const Hint& hint)
{
    const QString total = kit::formatNumber(hint.split.candidates);
    const QString split = tr("Of %1 possible secrets it leaves at most %2.")
                              .arg(total, kit::formatNumber(hint.split.worstLeft));
    switch (hint.reason) {
    case HintReason::Opening: return tr("Every first guess is equally good.") + ' ' + split;
    case HintReason::OnlyCandidate: return tr("It is the only number that fits every answer.");
    case HintReason::LastGuess:
        return tr("On the last guess, try one of the %1 secrets that still fit.").arg(total);
    case HintReason::AvoidsOut: return tr("It cannot be your third out.") + ' ' + split;
    case HintReason::Candidate: return tr("It could be the secret.") + ' ' + split;
    case HintReason::Probe: break;
    }
    return tr("It cannot be the secret, but its answer tells the most.") + ' ' + split;
}

Message Messages::review(const Scoresheet& sheet, int inning, const InningReview* review)
{
    const QString guess = textOf(sheet.clues[inning].guess);
    const auto heading = [=] { return Words::inning(inning) + " · " + guess; };
    if (!review)
        return {Tone::Plain, heading, [] { return tr("Working it out…"); }};
    const InningReview found = *review;
    Tone tone = found.verdict == Verdict::Mistake ? Tone::Bad : Tone::Plain;
    if (found.verdict <= Verdict::Good)
        tone = Tone::Good;
    return {tone, [=] { return heading() + " · " + Words::verdict(found.verdict); },
            [=] { return reviewReason(found); }};
}

QString Messages::reviewReason(const InningReview& review)
{
    if (review.verdict == Verdict::Best)
        return review.proved ? tr("No guess was better.") : tr("No better guess was found.");
    const QString best = textOf(review.bestGuess);
    QStringList parts;
    if (review.extraLossChance > 0) {
        parts << tr("With %1 the chance of losing was %2 points lower.")
                     .arg(best, kit::formatNumber(std::ceil(100 * review.extraLossChance)));
    } else {
        parts << (review.proved ? tr("%1 finishes %2 guesses sooner on average.")
                                : tr("%1 finishes about %2 guesses sooner on average."))
                     .arg(best, kit::formatNumber(std::max(0.01, review.extraGuesses), 2));
    }
    if (review.ruledOutBy && review.verdict != Verdict::Good)
        parts << tr("Inning %1 had already ruled your guess out.").arg(*review.ruledOutBy + 1);
    return parts.join(' ');
}

} // namespace ui::baseball
