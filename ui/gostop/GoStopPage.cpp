#include "ui/gostop/GoStopPage.h"

#include "core/gostop/StoredGame.h"
#include "ui/gostop/Dock.h"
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
/// The panel's height for each line of the log, which may wrap.
constexpr int kHeightPerLogLine = 72;

kit::Sound resultSound(int winner, bool shared)
{
    if (winner == kNobody)
        return kit::Sound::Draw;
    return winner == 0 || shared ? kit::Sound::Win : kit::Sound::Loss;
}

} // namespace

GoStopPage::GoStopPage(kit::Services& services)
    : m_services(services), m_controller(services.store),
      m_presenter(m_controller,
                  services.store.finished({.game = std::string(kGameKey)}, 1).empty()),
      m_table(new TableView(services.preferences, services.sounds)), m_dock(new Dock),
      m_receipt(new Receipt(m_table))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(kPageMargin, kPageMargin, kPageMargin, kPageMargin);
    layout->addWidget(m_table);
    m_table->setDock(m_dock);
    setFocusProxy(m_table);

    connectParts();
    kit::onRetranslate(this, [this] {
        m_table->skip();
        m_presenter.clearLog();
        refresh();
    });
    // Queued, since the panels learn their new sizes only after this signal.
    kit::onThemeChange(this, [this] {
        QMetaObject::invokeMethod(this, &GoStopPage::placePanels, Qt::QueuedConnection);
    });
    resume();
}

void GoStopPage::resume()
{
    const core::common::Resumed resumed = m_controller.resume();
    if (resumed == core::common::Resumed::Game)
        m_presenter.beginDeal();
    else if (resumed == core::common::Resumed::Damaged)
        m_presenter.noteDamage();
    refresh();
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
    // Home offers to resume whenever any deal is unfinished.
    if (!request.seed && m_controller.hasDeal() && !m_controller.inProgress())
        resume();
    const bool tellsOfDamage = m_presenter.foundDamage() && !m_controller.hasDeal();
    if (request.seed || (!m_controller.inProgress() && !tellsOfDamage))
        m_controller.deal(chosenOptions(), request.seed);
}

bool GoStopPage::stepBack()
{
    if (optionsOpen()) {
        closeOptions();
        return true;
    }
    if (m_presenter.deliberation().empty())
        return false;
    dropDeliberation();
    refresh();
    return true;
}

void GoStopPage::keyPressEvent(QKeyEvent* event)
{
    const Qt::Key key = kit::plainKey(*event);
    if (optionsOpen() || event->isAutoRepeat() || key == Qt::Key_unknown) {
        GamePage::keyPressEvent(event);
        return;
    }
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
        m_presenter.deliberation().askedAbout = move.card;
        refresh();
        announcePrompt();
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
    case Request::StartLesson: return startLesson();
    case Request::ShowHand: m_presenter.showMoversHand(); break;
    case Request::ReadOn: m_presenter.turnLessonPage(); break;
    }
    refresh();
    announcePrompt();
}

void GoStopPage::startLesson()
{
    if (!leaveDeal())
        return;
    // The lesson teaches matching by the labels, so they stay until the player turns them off.
    if (!m_services.preferences.value(DeckStyle::kMonthNumbersKey).isValid())
        m_services.preferences.set(DeckStyle::kMonthNumbersKey, true);
    m_controller.dealLesson();
}

void GoStopPage::askForHint()
{
    m_table->skip();
    Presenter::Deliberation& now = m_presenter.deliberation();
    if (!readyForMove() || now.advice || now.hintPending)
        return;
    now.hintPending = true;
    m_controller.markAssisted();
    const Game& game = m_controller.game();
    m_adviser.start([view = viewOfMover(game.deal()), seed = game.moves().size()](
                        const kit::Job& job) { return advise(view, seed, job.stop()); },
                    [this](const Advice& advice) {
                        m_presenter.deliberation().advice = advice;
                        refresh();
                        announcePrompt();
                    });
    refresh();
}

void GoStopPage::dropDeliberation()
{
    m_adviser.cancel();
    m_presenter.deliberation() = {};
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
    m_options->findChild<QScrollArea*>()->ensureVisible(0, 0);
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
    if (m_controller.hasMovesToLose() && !m_presenter.isLesson() &&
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
    m_presenter.beginDeal();
    m_earlyMove.reset();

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
    dropDeliberation();
    m_table->play(beats);
    refresh();
}

void GoStopPage::log(const QString& line)
{
    m_presenter.log(line);
    if (m_table->busy())
        m_dock->setPrompt(prompt());
}

void GoStopPage::tableCaughtUp()
{
    const Position& position = m_controller.position();
    m_presenter.catchUp();
    if (position.isOver())
        m_services.sounds.play(resultSound(position.winner, m_presenter.isShared()));
    refresh();
    announcePrompt();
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
    scene.floorCleared = showsResult && position.ending == Ending::Stop && !optionsOpen();
    m_table->forceMonthNumbers(m_presenter.isLesson());
    m_table->setScene(scene);

    if (m_dock->isAncestorOf(focusWidget()) && m_table->busy())
        m_table->setFocus();
    m_dock->setHeading(m_presenter.heading(), position.rules.carry(position.draws));
    m_dock->setPrompt(current);
    m_dock->setHintEnabled(m_controller.inProgress() && m_presenter.allowsPlay());
    m_receipt->setVisible(scene.floorCleared);
    if (scene.floorCleared)
        m_receipt->setResult(position, scene.names, m_presenter.isShared() ? position.winner : 0);
    placePanels();
}

void GoStopPage::placePanels()
{
    const TableLayout& layout = m_table->animator().layout();
    m_presenter.setLogLength(qRound(layout.dock.height()) / kit::scaled(kHeightPerLogLine));
    if (!m_receipt->isHidden())
        m_receipt->placeWithin(layout.floor.adjusted(0, 7 * layout.unit, 0, 0).toRect());
    if (m_options) {
        QRect sheet = rect().marginsRemoved(QMargins() + kPageMargin + 8);
        sheet.setLeft(sheet.right() - kit::scaled(380));
        m_options->setGeometry(sheet);
    }
}

void GoStopPage::announcePrompt()
{
    const Prompt& shown = m_dock->prompt();
    QStringList spoken = m_presenter.takeUnspoken();
    spoken << shown.title << shown.body;
    for (const Line& line : shown.lines)
        spoken << line.name + ' ' + line.value;
    for (const Answer& offered : shown.answers)
        spoken << offered.text;
    spoken.removeAll(QString());
    kit::announce(this, spoken.join('\n'));
}

Prompt GoStopPage::prompt() const
{
    const Position& shown = m_table->animator().beat().scene.deal.position;
    return m_table->busy() ? m_presenter.promptWhileWatching(shown) : m_presenter.prompt();
}

bool GoStopPage::optionsOpen() const
{
    return m_options && !m_options->isHidden();
}

bool GoStopPage::readyForMove() const
{
    return m_controller.awaitsPerson() && !m_table->busy() && m_presenter.allowsPlay();
}

} // namespace ui::gostop
