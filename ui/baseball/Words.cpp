#include "ui/baseball/Words.h"

#include <QLocale>
#include <QStringList>

#include "ui/kit/Format.h"

namespace ui::baseball {

QString Words::secret()
{
    return tr("Secret");
}

QString Words::mode(Mode mode)
{
    switch (mode) {
    case Mode::Solo: return tr("You guess");
    case Mode::Reverse: return tr("Computer guesses");
    case Mode::Duel: break;
    }
    return tr("Duel");
}

QString Words::level(Level level)
{
    switch (level) {
    case Level::Easy: return tr("Easy");
    case Level::Normal: return tr("Normal");
    case Level::Hard: break;
    }
    return tr("Hard");
}

QString Words::verdict(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Best: return tr("Best");
    case Verdict::Good: return tr("Good");
    case Verdict::Inaccuracy: return tr("Inaccuracy");
    case Verdict::Mistake: break;
    }
    return tr("Mistake");
}

QString Words::variant(const Rules& rules)
{
    QStringList parts{tr("%n digit(s)", nullptr, rules.length)};
    if (!rules.useZero)
        parts << tr("no 0");
    if (rules.repeats)
        parts << tr("repeats");
    return parts.join(", ");
}

QString Words::inning(int index)
{
    return tr("Inning %1").arg(index + 1);
}

QString Words::guesses(qint64 count)
{
    return tr("%n guess(es)", nullptr, static_cast<int>(count));
}

QString Words::candidates(int count)
{
    return tr("%1 possible").arg(kit::formatNumber(count));
}

QString Words::shortAnswer(Feedback feedback)
{
    QStringList parts;
    if (feedback.strikes > 0)
        parts << QString::number(feedback.strikes) + 'S';
    if (feedback.balls > 0)
        parts << QString::number(feedback.balls) + 'B';
    return feedback.isOut() ? tr("Out") : parts.join(' ');
}

QString Words::answer(Feedback feedback)
{
    const QString strikes = tr("%n strike(s)", nullptr, feedback.strikes);
    const QString balls = tr("%n ball(s)", nullptr, feedback.balls);
    if (feedback.isOut())
        return tr("Out");
    if (feedback.strikes > 0 && feedback.balls > 0)
        return tr("%1, %2", "strikes, then balls").arg(strikes, balls);
    return feedback.strikes > 0 ? strikes : balls;
}

} // namespace ui::baseball
