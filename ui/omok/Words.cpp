#include "ui/omok/Words.h"

#include "core/omok/Notation.h"
#include "core/omok/engine/Levels.h"
#include "ui/kit/Portraits.h"
#include "ui/kit/play/Cast.h"
#include "ui/kit/play/MatchWords.h"

#include <QStringList>

namespace ui::omok {

using core::omok::Ending;
using core::omok::Foul;
using core::omok::Refusal;
using core::omok::Rule;
using core::omok::Stone;

QString Words::point(core::omok::Point move)
{
    return move == core::omok::kPass ? tr("Pass") : QString::fromStdString(toText(move)).toUpper();
}

QString Words::stone(Stone stone)
{
    switch (stone) {
    case Stone::Black: return tr("Black");
    case Stone::White: return tr("White");
    case Stone::None: break;
    }
    return tr("Empty");
}

QString Words::rule(Rule rule)
{
    switch (rule) {
    case Rule::Korean: return tr("Korean rule");
    case Rule::Renju: return tr("Renju");
    case Rule::Standard: return tr("Standard");
    case Rule::Freestyle: break;
    }
    return tr("Freestyle");
}

QString Words::ruleSummary(Rule rule)
{
    switch (rule) {
    case Rule::Korean:
        return tr("A line of exactly five wins. Neither side may make two open threes at once.");
    case Rule::Renju:
        return tr("Black may not make a double three, a double four, or six in a row.");
    case Rule::Standard: return tr("A line of exactly five wins. Nothing is forbidden.");
    case Rule::Freestyle: break;
    }
    return tr("A line of five or more wins. Nothing is forbidden.");
}

QString Words::options(const core::omok::Options& options)
{
    QStringList parts{rule(options.rule), QStringLiteral("%1×%1").arg(options.size)};
    if (options.quickFinish)
        parts << tr("Quick finish");
    return parts.join(QStringLiteral(" · "));
}

QString Words::rival(int level)
{
    return kit::animalName(kit::animalOfLevel(level - 1, core::omok::engine::kTopLevel));
}

QString Words::level(int level)
{
    return tr("Level %1 · %2").arg(level).arg(rival(level));
}

QString Words::computer(const std::string& opponent)
{
    // The daily challenge's defender has no level.
    if (opponent.empty())
        return tr("Computer");
    const QString stored = QString::fromStdString(opponent);
    return stored.contains(':') ? stored.section(':', 1) : level(stored.toInt());
}

QString Words::me()
{
    return tr("Me");
}

QString Words::standing(const core::common::Tally& tally, int rating)
{
    return tr("%1 · Rating %2").arg(kit::MatchWords::record(tally)).arg(rating);
}

QString Words::mark(const core::omok::Mark& mark)
{
    using Kind = core::omok::Mark::Kind;
    switch (mark.kind) {
    case Kind::Dimmed: return tr("Dimmed");
    case Kind::Selected: return tr("Highlighted");
    case Kind::Line: return tr("Line to %1").arg(point(mark.end));
    case Kind::Arrow: return tr("Arrow to %1").arg(point(mark.end));
    case Kind::Triangle: return tr("Triangle");
    case Kind::Square: return tr("Square");
    case Kind::Circle: return tr("Circle");
    case Kind::Cross: return tr("Cross");
    case Kind::Label: break;
    }
    return tr("Label %1").arg(QString::fromStdString(mark.text)).trimmed();
}

QString Words::foul(Foul foul)
{
    switch (foul) {
    case Foul::Overline: return tr("Forbidden: six or more in a row");
    case Foul::DoubleFour: return tr("Forbidden: double four (4-4)");
    case Foul::DoubleThree: return tr("Forbidden: double three (3-3)");
    case Foul::None: break;
    }
    return {};
}

QString Words::refusal(Refusal refusal, core::omok::Point move)
{
    switch (refusal) {
    case Refusal::GameOver: return tr("The game is over.");
    case Refusal::OffBoard: return tr("That point is off the board.");
    case Refusal::Occupied: return tr("There is already a stone on %1.").arg(point(move));
    case Refusal::Overline:
        return tr("%1 is forbidden: it makes six or more in a row.").arg(point(move));
    case Refusal::DoubleFour:
        return tr("%1 is forbidden: it makes two fours at once (4-4).").arg(point(move));
    case Refusal::DoubleThree:
        return tr("%1 is forbidden: it makes two open threes at once (3-3).").arg(point(move));
    case Refusal::PassNotAllowed: return tr("Only a player with no legal point may pass.");
    case Refusal::None: break;
    }
    return {};
}

QString Words::verdict(const core::omok::Outcome& outcome, Stone player)
{
    if (outcome.ending == Ending::None)
        return {};
    if (outcome.winner == Stone::None)
        return outcome.ending == Ending::Abandoned ? tr("No result") : tr("Draw");
    if (player != Stone::None)
        return outcome.winner == player ? tr("You win!") : tr("You lose");
    return outcome.winner == Stone::Black ? tr("Black wins") : tr("White wins");
}

QString Words::result(const core::omok::Outcome& outcome)
{
    if (outcome.ending == Ending::Resigned)
        return tr("%1 wins by resignation").arg(stone(outcome.winner));
    if (outcome.ending == Ending::Time)
        return tr("%1 loses on time").arg(stone(opponent(outcome.winner)));
    return verdict(outcome);
}

QString Words::ending(const core::omok::Outcome& outcome)
{
    const QString winner = stone(outcome.winner);
    const QString loser = stone(opponent(outcome.winner));
    switch (outcome.ending) {
    case Ending::Five: return tr("%1 made five in a row.").arg(winner);
    case Ending::Quick:
        return tr("%1 made a threat that cannot be stopped. The board shows what would have "
                  "followed.")
            .arg(winner);
    case Ending::Full: return tr("There is nowhere left to play.");
    case Ending::Resigned: return tr("%1 resigned.").arg(loser);
    case Ending::Time: return tr("%1 ran out of time.").arg(loser);
    case Ending::Agreed: return tr("Both sides agreed to a draw.");
    case Ending::Foul: return tr("%1 played a forbidden move.").arg(loser);
    case Ending::Abandoned: return tr("The game was abandoned.");
    case Ending::None: break;
    }
    return {};
}

QString Words::winIn(Stone side, int moves)
{
    return tr("%1 to play and win in %2").arg(stone(side)).arg(moves);
}

QString Words::threatLine(core::omok::ThreatLine::Kind kind)
{
    switch (kind) {
    case core::omok::ThreatLine::Kind::OpenFour: return tr("Open four");
    case core::omok::ThreatLine::Kind::Four: return tr("Four");
    case core::omok::ThreatLine::Kind::OpenThree: break;
    }
    return tr("Open three");
}

QString Words::trap(Foul foul)
{
    if (foul == Foul::Overline)
        return tr("Forbidden six");
    return tr("Forbidden %1").arg(foul == Foul::DoubleFour ? "4-4" : "3-3");
}

QString Words::threatMark(const core::omok::Threat& threat)
{
    switch (threat.name()) {
    case core::omok::Threat::Name::DoubleThree: return QStringLiteral("3-3");
    case core::omok::Threat::Name::FourThree: return QStringLiteral("4-3");
    case core::omok::Threat::Name::DoubleFour: return QStringLiteral("4-4");
    default: return {};
    }
}

QString Words::threat(const core::omok::Threat& threat)
{
    using Name = core::omok::Threat::Name;
    QString text;
    switch (threat.name()) {
    case Name::None: return {};
    case Name::OpenThree: text = tr("%1's %2 makes an open three."); break;
    case Name::Four: text = tr("%1's %2 makes a four."); break;
    case Name::OpenFour: text = tr("%1's %2 makes an open four, which cannot be blocked."); break;
    case Name::DoubleThree: text = tr("%1's %2 makes two open threes at once."); break;
    case Name::FourThree: text = tr("%1's %2 makes a four and an open three at once."); break;
    case Name::DoubleFour: text = tr("%1's %2 makes two fours at once."); break;
    case Name::Trap: text = tr("%1's %2 makes a four, and the block is forbidden."); break;
    }
    return text.arg(stone(threat.move.stone), point(threat.move.point));
}

QString Words::hintTitle(const core::omok::engine::Hint& hint)
{
    return tr("Hint: %1").arg(point(hint.move));
}

QString Words::hintReason(const core::omok::engine::Hint& hint)
{
    using Reason = core::omok::engine::HintReason;
    const int moves = hint.score.moves();
    QString wins = tr("Wins in %1, whatever your opponent does.").arg(moves);
    const auto withWin = [&](const QString& tactic) {
        return hint.score.isWin() ? tactic + ' ' + wins : tactic;
    };
    switch (hint.reason) {
    case Reason::MakesFive: return tr("Makes five and wins.");
    case Reason::BlocksFour:
        return hint.score.isLoss()
                   ? tr("Blocks a four, but the game is lost: your opponent can force a win in %1.")
                         .arg(moves)
                   : tr("Blocks a four. Anything else loses at once.");
    case Reason::MakesStraightFour: return tr("Makes an open four and wins in %1.").arg(moves);
    case Reason::MakesDoubleFour: return tr("Makes a double four and wins in %1.").arg(moves);
    case Reason::MakesFourThree: return tr("Makes a four-three and wins in %1.").arg(moves);
    case Reason::MakesDoubleThree: return tr("Makes a double three and wins in %1.").arg(moves);
    case Reason::DelaysLoss:
        return tr("Your opponent can force a win in %1. This holds out longest.").arg(moves);
    case Reason::OnlyDefence: return tr("The only defence: every other move loses.");
    case Reason::BlocksOpenThree:
        return withWin(tr("Blocks an open three before it becomes an open four."));
    case Reason::BlocksDoubleThreat:
        return withWin(tr("Stops your opponent from making two threats with one move."));
    case Reason::MakesFour: return withWin(tr("Makes a four, which your opponent has to block."));
    case Reason::MakesOpenThree:
        return withWin(tr("Makes an open three and keeps you on the attack."));
    case Reason::Wins: return wins;
    case Reason::BlocksOpenTwo: return tr("Blocks an open two before it grows.");
    case Reason::MakesOpenTwo: return tr("Starts a line of two with room at both ends.");
    case Reason::Develops: break;
    }
    return tr("Nothing is urgent, and this point gives your stones the most room to grow.");
}

} // namespace ui::omok
