#include "ui/gostop/Presenter.h"

#include "ui/gostop/Lesson.h"

namespace ui::gostop {

Presenter::Presenter(const Controller& controller, bool newcomer)
    : m_controller(controller), m_newcomer(newcomer)
{
}

void Presenter::beginDeal()
{
    m_newcomer = m_newcomer && !isLesson();
    m_foundDamage = m_handShown = false;
    m_nearSeat = m_lessonPage = 0;
    clearLog();
}

void Presenter::catchUp()
{
    const Position& position = m_controller.position();
    m_handShown = m_handShown && position.mover == m_nearSeat;
    m_newcomer = m_newcomer && !position.isOver();
}

void Presenter::showMoversHand()
{
    m_nearSeat = m_controller.position().mover;
    m_handShown = true;
}

void Presenter::log(const QString& line)
{
    m_log << line;
    m_unspoken << line;
}

void Presenter::clearLog()
{
    m_log.clear();
    m_unspoken.clear();
}

QStringList Presenter::takeUnspoken()
{
    return std::exchange(m_unspoken, {});
}

QString Presenter::latestLog() const
{
    // Each line starts with its player, who need be named only once in a row.
    QStringList lines;
    QString previous;
    for (const QString& line : m_log.last(std::min<qsizetype>(m_logLength, m_log.size()))) {
        const QString player = line.section(": ", 0, 0);
        lines << (std::exchange(previous, player) == player ? line.section(": ", 1) : line);
    }
    return lines.join('\n');
}

TableScene Presenter::look(const PlayOptions& beforeAnyDeal) const
{
    TableScene scene;
    if (!m_controller.hasDeal()) {
        scene.deal = TableScene::undealt(beforeAnyDeal.rules);
        scene.names = SeatNames::of(beforeAnyDeal.mode);
        return scene;
    }
    scene.deal = m_controller.game().deal();
    scene.names = names();
    if (!m_controller.isPractice())
        scene.totals = m_controller.seriesBefore().totals;
    scene.nearSeat = m_nearSeat;
    scene.open[m_nearSeat] = !isShared() || m_handShown;
    scene.playable = scene.open[m_nearSeat] && !inLessonIntro();
    return scene;
}

Prompt Presenter::prompt() const
{
    const Game& game = m_controller.game();
    const Position& position = game.position();
    if (!m_controller.hasDeal())
        return Prompts::welcome(m_foundDamage);
    if (position.isOver()) {
        Prompt result = Prompts::result(position, names(), isShared(), game.setup().seed);
        if (isLesson())
            Lesson::explain(result, game.deal());
        return result;
    }
    if (inLessonIntro())
        return Lesson::intro(m_lessonPage, game.deal());
    if (handsCovered())
        return Prompts::covered(names()[position.mover]);
    return m_controller.awaitsPerson() ? decisionPrompt() : promptWhileWatching(position);
}

Prompt Presenter::promptWhileWatching(const Position& shown) const
{
    Prompt current = Prompts::watching(shown, names(), !isShared());
    current.note = latestLog();
    return current;
}

Prompt Presenter::decisionPrompt() const
{
    const Deal& deal = m_controller.game().deal();
    Prompt current = m_deliberation.askedAbout
                         ? Prompts::shakeOrBomb(deal, *m_deliberation.askedAbout)
                         : Prompts::decision(deal, names(), isShared());
    if (m_deliberation.advice)
        Prompts::addHint(current, *m_deliberation.advice, deal.position.rules);
    else if (m_deliberation.hintPending)
        current.body = tr("Playing out the possibilities…");
    else if (isLesson() && !m_deliberation.askedAbout)
        Lesson::explain(current, deal);
    else if (m_newcomer && !isShared() && current.answers.isEmpty() &&
             !m_controller.hasMovesToLose())
        current.answers << Prompts::lessonOffer();
    else if (current.answers.isEmpty())
        current.note = latestLog();
    return current;
}

QString Presenter::heading() const
{
    if (!m_controller.hasDeal())
        return {};
    if (isLesson())
        return tr("Guided deal");
    const QString deal = m_controller.isPractice()
                             ? tr("Practice deal")
                             : tr("Deal %1").arg(m_controller.seriesBefore().dealsPlayed + 1);
    return isShared() ? deal : deal + " · " + Words::level(m_controller.options().opponent());
}

bool Presenter::inLessonIntro() const
{
    return isLesson() && m_controller.game().moves().empty() && m_lessonPage < Lesson::kIntroPages;
}

bool Presenter::handsCovered() const
{
    return isShared() && !(m_handShown && m_nearSeat == m_controller.position().mover);
}

} // namespace ui::gostop
