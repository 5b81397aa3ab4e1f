#include "ui/gostop/GoStopPage.h"

#include "core/gostop/StoredGame.h"
#include "ui/gostop/Dock.h"
#include "ui/gostop/Lesson.h"
#include "ui/gostop/OptionsSheet.h"
#include "ui/gostop/Receipt.h"
#include "ui/gostop/table/TableView.h"
#include "ui/kit/Accessibility.h"
#include "ui/kit/Keys.h"
#include "ui/kit/Theme.h"

#include <QKeyEvent>

namespace ui::gostop {

namespace {

constexpr int kPageMargin = 12;
constexpr int kLogLinesShown = 4;

/// The last few lines, naming each player only once in a row.
QString latestOf(const QStringList& log)
{
    QStringList lines;
    QString previous;
    for (const QString& line : log.last(std::min<qsizetype>(kLogLinesShown, log.size()))) {
        const QString player = line.section(": ", 0, 0);
        lines << (std::exchange(previous, player) == player ? line.section(": ", 1) : line);
    }
    return lines.join('\n');
}

kit::Sound resultSound(int winner, bool shared)
{
    if (winner == kNobody)
        return kit::Sound::Draw;
    return winner == 0 || shared ? kit::Sound::Win : kit::Sound::Loss;
}

} // namespace

GoStopPage::GoStopPage(kit::Services& services)
    : m_services(services), m_controller(services.store),
      m_table(new TableView(services.preferences, services.sounds)), m_dock(new Dock),
      m_receipt(new Receipt(m_table)),
      m_newcomer(services.store.finished({.game = std::string(kGameKey)}, 1).empty())
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(kPageMargin, kPageMargin, kPageMargin, kPageMargin);
    layout->addWidget(m_table);
    m_table->setDock(m_dock);
    setFocusProxy(m_table);

    m_foundDamage = m_controller.resume() == Controller::Resumed::Damaged;
    connectParts();
    kit::onRetranslate(this, [this] {
        m_table->skip();
        m_log.clear();
        refresh();
    });
    m_table->skip();
}

void GoStopPage::connectParts()
{
    connect(&m_controller, &Controller::dealt, this, &GoStopPage::showDeal);
    connect(&m_controller, &Controller::moved, this, &GoStopPage::showMove);
    connect(m_table, &TableView::picked, this, &GoStopPage::pick);
    connect(&m_table->animator(), &TableAnimator::narrated, this, &GoStopPage::log);
    connect(&m_table->animator(), &TableAnimator::finished, this, &GoStopPage::tableCaughtUp);
    connect(&m_table->animator(), &TableAnimator::layoutChanged, this, &GoStopPage::placePanels);
    connect(m_dock, &Dock::answered, this, &GoStopPage::answer);
    connect(m_dock, &Dock::hintRequested, this, &GoStopPage::askForHint);
    connect(m_dock, &Dock::optionsRequested, this, &GoStopPage::showOptions);
}

void GoStopPage::launch(const kit::Launch& request)
{
    if (request.seed || (!m_controller.inProgress() && !m_foundDamage))
        m_controller.deal(chosenOptions(), request.seed);
}

bool GoStopPage::stepBack()
{
    if (optionsOpen()) {
        closeOptions();
        return true;
    }
    if (!m_askedAbout && !m_advice && !m_adviser.busy())
        return false;
    m_askedAbout.reset();
    m_advice.reset();
    m_adviser.cancel();
    refresh();
    return true;
}

void GoStopPage::keyPressEvent(QKeyEvent* event)
{
    if (optionsOpen() || event->isAutoRepeat() ||
        (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
        GamePage::keyPressEvent(event);
        return;
    }
    const Qt::Key key = event->key() == Qt::Key_Enter ? Qt::Key_Return : kit::latinKey(*event);
    // A letter typed ahead of its question is meant for it.
    if (key >= Qt::Key_A && key <= Qt::Key_Z)
        m_table->skip();
    for (const Answer& offered : QList<Answer>(m_dock->prompt().answers)) {
        if (offered.key == key)
            return answer(offered);
    }
    switch (key) {
    case Qt::Key_H: return askForHint();
    case Qt::Key_N: return dealAnew();
    case Qt::Key_O: return showOptions();
    default: GamePage::keyPressEvent(event);
    }
}

void GoStopPage::resizeEvent(QResizeEvent* /*event*/)
{
    placePanels();
}

void GoStopPage::pick(Move move)
{
    m_table->skip();
    if (!m_controller.awaitsPerson() && move.action != Action::Choose) {
        m_earlyMove = move;
        return;
    }
    const Deal& deal = m_controller.game().deal();
    if (!readyForMove() || !deal.isLegal(move))
        return;
    const bool hasChoice =
        move.action == Action::Play && !move.card.isBonus() &&
        (deal.isLegal(Move::shake(move.card)) || deal.isLegal(Move::bomb(move.card.month())));
    if (hasChoice) {
        m_askedAbout = move.card;
        refresh();
        kit::announce(this, m_dock->prompt().title + ' ' + m_dock->prompt().body);
    } else {
        m_controller.play(move);
    }
}

void GoStopPage::answer(const Answer& answer)
{
    m_table->setFocus();
    if (const Move* move = std::get_if<Move>(&answer.effect))
        m_controller.play(*move);
    else
        request(std::get<Request>(answer.effect));
}

void GoStopPage::request(Request request)
{
    switch (request) {
    case Request::Deal: return dealAnew();
    case Request::Replay: return m_controller.replay();
    case Request::StartLesson:
        if (leaveDeal())
            m_controller.dealLesson();
        return;
    case Request::ShowHand:
        m_nearSeat = m_controller.position().mover;
        m_handShown = true;
        break;
    case Request::ReadOn: ++m_lessonPage; break;
    }
    refresh();
    kit::announce(this, m_dock->prompt().title + ' ' + m_dock->prompt().body);
}

void GoStopPage::askForHint()
{
    m_table->skip();
    if (!readyForMove() || m_advice || m_adviser.busy())
        return;
    m_controller.markAssisted();
    const Game& game = m_controller.game();
    m_adviser.start([view = viewOfMover(game.deal()), seed = game.moves().size()](
                        const kit::Job& job) { return advise(view, seed, job.stop()); },
                    [this](const Advice& advice) {
                        m_advice = advice;
                        refresh();
                        kit::announce(this,
                                      Words::move(advice.best()) + '\n' + m_dock->prompt().body);
                    });
    refresh();
}

void GoStopPage::showOptions()
{
    if (!m_options) {
        m_options = new OptionsSheet(m_services.preferences, this);
        connect(m_options, &OptionsSheet::closeRequested, this, &GoStopPage::closeOptions);
        connect(m_options, &OptionsSheet::dealRequested, this, &GoStopPage::dealAnew);
        connect(m_options, &OptionsSheet::lessonRequested, this,
                [this] { request(Request::StartLesson); });
        connect(m_options, &OptionsSheet::newSeriesRequested, this, [this] {
            if (!kit::confirm(this, tr("Start again with every total at zero?"), tr("Reset")))
                return;
            m_controller.abandon();
            m_controller.dealInNewSeries(chosenOptions());
        });
    }
    m_options->show();
    refresh();
    m_options->setFocus(Qt::TabFocusReason);
}

void GoStopPage::closeOptions()
{
    if (optionsOpen()) {
        m_table->setFocus();
        m_options->hide();
        refresh();
    }
}

bool GoStopPage::leaveDeal()
{
    if (m_controller.hasMovesToLose() && !isLesson() &&
        !kit::confirm(this, tr("Give up this deal? It will not be recorded."), tr("Give up")))
        return false;
    m_controller.abandon();
    return true;
}

void GoStopPage::dealAnew()
{
    if (leaveDeal())
        m_controller.deal(chosenOptions());
}

void GoStopPage::showDeal(const Steps& steps, const std::optional<DealerDraw>& draw)
{
    m_table->cancel();
    m_newcomer = m_newcomer && !isLesson();
    m_foundDamage = m_handShown = false;
    m_nearSeat = m_lessonPage = 0;
    m_earlyMove.reset();
    m_log.clear();
    QList<Beat> beats{Choreography::gather(look())};
    if (draw)
        beats << Choreography::dealerDraw(*draw, look());
    animate(beats + Choreography::beats(steps, look()));
    closeOptions();
}

void GoStopPage::showMove(const Steps& steps)
{
    animate(Choreography::beats(steps, look()));
    if (!isVisible())
        m_table->skip();
    if (m_controller.awaitsPerson() && m_earlyMove)
        pick(*std::exchange(m_earlyMove, std::nullopt));
}

void GoStopPage::animate(const QList<Beat>& beats)
{
    m_askedAbout.reset();
    m_advice.reset();
    m_adviser.cancel();
    m_table->play(beats);
    refresh();
}

void GoStopPage::log(const QString& line)
{
    m_log << line;
    ++m_unspoken;
    if (m_table->busy())
        m_dock->setPrompt(prompt());
}

void GoStopPage::tableCaughtUp()
{
    const Position& position = m_controller.position();
    if (position.mover != m_nearSeat)
        m_handShown = false;
    if (position.isOver()) {
        m_newcomer = false;
        m_services.sounds.play(resultSound(position.winner, isShared()));
    }
    refresh();
    QStringList spoken =
        m_log.last(std::min<qsizetype>(std::exchange(m_unspoken, 0), m_log.size()));
    spoken << m_dock->prompt().title;
    for (const Line& line : m_dock->prompt().lines)
        spoken << line.name + ' ' + line.value;
    kit::announce(this, spoken.join('\n'));
}

void GoStopPage::refresh()
{
    const Position& position = m_controller.position();
    const Prompt current = prompt();
    TableScene scene = look();
    scene.spotlit = current.spotlit;
    scene.advised = current.advised;
    const bool showsResult = m_controller.hasDeal() && position.isOver() && !m_table->busy();
    if (showsResult)
        scene.open = {{true, true, true}};
    if (showsResult && scene.totals)
        scene.totals = m_controller.series().totals;
    scene.floorCleared = showsResult && position.ending == Ending::Stop && !optionsOpen();
    m_table->forceMonthNumbers(isLesson());
    m_table->setScene(scene);

    if (m_dock->isAncestorOf(focusWidget()) && m_table->busy())
        m_table->setFocus();
    m_dock->setHeading(heading(), position.rules.carry(position.draws));
    m_dock->setPrompt(current);
    m_dock->setHintEnabled(m_controller.inProgress() && !handsCovered() && !inLessonIntro());
    m_receipt->setVisible(scene.floorCleared);
    if (scene.floorCleared)
        m_receipt->setResult(position, scene.names, isShared() ? position.winner : 0);
    placePanels();
}

void GoStopPage::placePanels()
{
    const TableLayout& layout = m_table->animator().layout();
    if (!m_receipt->isHidden())
        m_receipt->placeWithin(layout.floor.adjusted(0, 7 * layout.unit, 0, 0).toRect());
    if (m_options) {
        QRect sheet = rect().marginsRemoved(QMargins() + kPageMargin + 8);
        sheet.setLeft(sheet.right() - kit::scaled(380));
        m_options->setGeometry(sheet);
    }
}

TableScene GoStopPage::look() const
{
    const bool dealt = m_controller.hasDeal();
    const PlayOptions options = dealt ? m_controller.options() : chosenOptions();
    TableScene scene;
    scene.deal = dealt ? m_controller.game().deal() : TableScene::undealt(options.rules);
    scene.names = SeatNames::of(options.mode);
    if (dealt && !isLesson())
        scene.totals = m_controller.seriesBefore().totals;
    scene.nearSeat = m_nearSeat;
    scene.open[m_nearSeat] = !isShared() || m_handShown;
    scene.playable = scene.open[m_nearSeat] && !inLessonIntro();
    return scene;
}

Prompt GoStopPage::prompt() const
{
    if (!m_controller.hasDeal())
        return Prompts::welcome(m_foundDamage);
    const Game& game = m_controller.game();
    const Position& position = game.position();
    const PerSeat<QString> names = SeatNames::of(m_controller.options().mode);
    Prompt current;
    if (m_table->busy()) {
        current =
            Prompts::watching(m_table->animator().beat().scene.deal.position, names, !isShared());
    } else if (position.isOver()) {
        current = Prompts::result(position, names, isShared(), game.setup().seed);
        if (isLesson())
            Lesson::explain(current, game.deal());
        return current;
    } else if (inLessonIntro()) {
        return Lesson::intro(m_lessonPage, game.deal());
    } else if (handsCovered()) {
        current = Prompts::covered(names[position.mover]);
    } else if (m_controller.awaitsPerson()) {
        current = decisionPrompt();
    } else {
        current = Prompts::watching(position, names, true);
    }
    if (current.body.isEmpty() && current.note.isEmpty() && current.lines.isEmpty())
        current.note = latestOf(m_log);
    return current;
}

Prompt GoStopPage::decisionPrompt() const
{
    const Deal& deal = m_controller.game().deal();
    Prompt current =
        m_askedAbout
            ? Prompts::shakeOrBomb(deal, *m_askedAbout)
            : Prompts::decision(deal, SeatNames::of(m_controller.options().mode), isShared());
    if (m_advice)
        Prompts::addHint(current, *m_advice);
    else if (m_adviser.busy())
        current.body = tr("Playing out the possibilities…");
    else if (isLesson())
        Lesson::explain(current, deal);
    else if (m_newcomer && current.answers.isEmpty() && !m_controller.hasMovesToLose())
        current.answers << Prompts::lessonOffer();
    return current;
}

QString GoStopPage::heading() const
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

bool GoStopPage::optionsOpen() const
{
    return m_options && !m_options->isHidden();
}

bool GoStopPage::inLessonIntro() const
{
    return isLesson() && m_controller.game().moves().empty() && m_lessonPage < Lesson::kIntroPages;
}

bool GoStopPage::handsCovered() const
{
    return isShared() && !(m_handShown && m_nearSeat == m_controller.position().mover);
}

bool GoStopPage::readyForMove() const
{
    return m_controller.awaitsPerson() && !m_table->busy() && !handsCovered() && !inLessonIntro();
}

} // namespace ui::gostop
