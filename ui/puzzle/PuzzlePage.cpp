#include "ui/puzzle/PuzzlePage.h"

#include "ui/kit/Accessibility.h"
#include "ui/kit/Keys.h"
#include "ui/puzzle/BoardView.h"
#include "ui/puzzle/ClockPanel.h"
#include "ui/puzzle/Messages.h"
#include "ui/puzzle/PicturePanel.h"
#include "ui/puzzle/PlaybackPanel.h"
#include "ui/puzzle/ProgressPanel.h"
#include "ui/puzzle/RecordsPanel.h"
#include "ui/puzzle/ReviewPanel.h"
#include "ui/puzzle/SizeChooser.h"
#include "ui/puzzle/Words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace ui::puzzle {

PuzzlePage::PuzzlePage(kit::Services& services)
    : m_services(services), m_settings(services.preferences), m_controller(services.store),
      m_coach(services.cacheFolder), m_board(new BoardView),
      m_messages(new Messages(services.sounds)),
      m_playbackPanel(new PlaybackPanel(m_playback, services.preferences)),
      m_review(new ReviewPanel), m_picture(new PicturePanel(services)),
      m_records(new RecordsPanel(services.store)), m_size(new SizeChooser)
{
    m_board->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_board);
    layOut();
    connectParts();
    resumeOrStart();
}

QPushButton* PuzzlePage::actionButton(const QString& name, const kit::Text& text,
                                      void (PuzzlePage::*action)())
{
    QPushButton* button = kit::button(kit::ButtonRole::Normal, name, text);
    // The focus goes first, since the action may disable the button that has it.
    connect(button, &QPushButton::clicked, m_board, qOverload<>(&QWidget::setFocus));
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

void PuzzlePage::layOut()
{
    QVBoxLayout* column = kit::layOutBoardPage(this, m_board);
    m_hint = actionButton(
        "hint", [] { return tr("Hint"); }, &PuzzlePage::hint);
    m_undo = actionButton(
        "undo", [] { return tr("Undo"); }, &PuzzlePage::undo);
    m_new = actionButton(
        "new", [] { return tr("New"); }, &PuzzlePage::newPuzzle);
    m_watch = actionButton(
        "watch", [] { return tr("Watch solution"); }, &PuzzlePage::watch);
    m_restart = actionButton(
        "restart", [] { return tr("Restart"); }, &PuzzlePage::restart);

    column->addWidget(new ClockPanel(m_controller));
    column->addLayout(kit::equalRow({m_hint, m_undo, m_new}));
    column->addLayout(kit::equalRow({m_watch, m_restart}));
    column->addWidget(m_picture);
    column->addWidget(m_playbackPanel);
    column->addWidget(m_messages);
    column->addWidget(new ProgressPanel(m_coach));
    column->addWidget(m_review);
    column->addWidget(m_records);
    column->addStretch();
    column->addWidget(createSetUpPanel());
}

QWidget* PuzzlePage::createSetUpPanel()
{
    QPushButton* copy = actionButton(
        "copy", [] { return tr("Copy"); }, &PuzzlePage::copyBoard);
    QPushButton* paste = actionButton(
        "paste", [] { return tr("Paste"); }, &PuzzlePage::pasteBoard);
    m_pictureToggle = actionButton("picture", {}, &PuzzlePage::togglePicture);
    kit::onRetranslate(this, [this, copy, paste] {
        copy->setToolTip(tr("Copy this board as text"));
        paste->setToolTip(tr("Play a board copied as text, such as 1 2 3/4 5 6/7 0 8"));
        showLook();
    });
    auto* panel = new kit::Panel;
    panel->column()->addWidget(m_size);
    panel->column()->addLayout(kit::equalRow({m_pictureToggle, copy, paste}));
    return panel;
}

void PuzzlePage::connectParts()
{
    connect(&m_controller, &Controller::replaced, this, &PuzzlePage::showNewGame);
    connect(&m_controller, &Controller::slid, this, &PuzzlePage::showSlide);
    connect(&m_controller, &Controller::solved, this, &PuzzlePage::showResult);
    connect(&m_controller, &Controller::changed, this, &PuzzlePage::refresh);
    connect(&m_playback, &Playback::changed, this, &PuzzlePage::refresh);
    connect(&m_playback, &Playback::closed, m_board, qOverload<>(&QWidget::setFocus));
    connect(&m_playback, &Playback::stepped, this,
            [this] { m_services.sounds.play(kit::Sound::Tile); });
    connect(m_playbackPanel, &PlaybackPanel::takeOverRequested, this, &PuzzlePage::takeOver);

    connect(m_board, &BoardView::pressed, this, &PuzzlePage::push);
    connect(m_board, &BoardView::pointedAt, this, [this](int cell) {
        if (m_settings.movesOnHover())
            push(cell);
    });
    connect(m_size, &SizeChooser::chosen, this, [this](Size size) {
        if (size != m_controller.board().size() && mayGiveUp(tr("New puzzle")))
            startShuffled(size);
        m_size->showSize(m_controller.board().size());
    });
    connect(m_picture, &PicturePanel::changed, this, &PuzzlePage::showLook);
    connect(m_picture, &PicturePanel::opened, m_messages, &Messages::clear);
    connect(m_picture, &PicturePanel::failed, m_messages, &Messages::refuse);
    m_services.preferences.watch(Settings::kPrefix, this, [this] { showLook(); });
}

void PuzzlePage::resumeOrStart()
{
    const core::common::Resumed resumed = m_controller.resume();
    if (resumed != core::common::Resumed::Game)
        startShuffled(m_settings.size());
    if (resumed == core::common::Resumed::Damaged)
        m_messages->tellDamagedSave();
}

void PuzzlePage::launch(const kit::Launch& request)
{
    if (request.seed)
        m_controller.start(core::puzzle::newRecord(m_settings.size(), *request.seed), true);
    else if (m_controller.game().isOver())
        resumeOrStart();
    if (!request.file.isEmpty())
        m_picture->open(request.file);
}

bool PuzzlePage::stepBack()
{
    const bool busy = m_playback.isOpen() || m_coach.isBusy();
    if (m_playback.isOpen())
        m_playback.close();
    else
        m_coach.cancel();
    return busy;
}

void PuzzlePage::showEvent(QShowEvent* /*event*/)
{
    m_shown = true;
    // Solves may have been deleted in History meanwhile.
    m_records->load(m_controller.board().size());
    refresh();
}

void PuzzlePage::hideEvent(QHideEvent* /*event*/)
{
    m_shown = false;
    m_playback.setPlaying(false);
}

void PuzzlePage::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copyBoard();
    else if (event->matches(QKeySequence::Paste))
        pasteBoard();
    else if (event->matches(QKeySequence::Undo))
        undo();
    else if (!handleKey(*event))
        GamePage::keyPressEvent(event);
}

bool PuzzlePage::handleKey(const QKeyEvent& event)
{
    const Qt::Key key = kit::plainKey(event);
    const std::optional<Move> move = m_settings.moveForKey(key);
    if (move && !m_playback.isOpen()) {
        slide(*move, event.isAutoRepeat());
        return true;
    }
    const bool repeatable = move || key == Qt::Key_U;
    if (event.isAutoRepeat() && !repeatable)
        return false;
    switch (key) {
    case Qt::Key_Left: m_playback.stepBy(-1); break;
    case Qt::Key_Right: m_playback.stepBy(1); break;
    case Qt::Key_Space:
    case Qt::Key_P: togglePause(); break;
    case Qt::Key_H: hint(); break;
    case Qt::Key_U: undo(); break;
    case Qt::Key_N: newPuzzle(); break;
    case Qt::Key_R: restart(); break;
    case Qt::Key_V: watch(); break;
    case Qt::Key_Q: emit leaveRequested(); break;
    default: return false;
    }
    return true;
}

void PuzzlePage::push(int cell)
{
    if (m_controller.isPaused() || m_playback.isOpen()) {
        togglePause();
        return;
    }
    const Board& board = m_controller.board();
    if (board.isSolved() || cell == board.blank() || m_controller.play(board.movesToPush(cell)))
        return;
    m_messages->refuseTile(board.tileAt(cell));
}

void PuzzlePage::slide(Move move, bool repeated)
{
    if (m_controller.isPaused())
        togglePause();
    else if (!m_controller.game().isOver() && !m_controller.play({move}) && !repeated)
        m_messages->refuseDirection();
}

void PuzzlePage::togglePause()
{
    if (m_playback.isOpen())
        m_playback.setPlaying(!m_playback.isPlaying());
    else
        m_controller.setPaused(m_controller.isClockRunning());
}

void PuzzlePage::takeOver()
{
    m_controller.play(m_playback.movesShown());
    m_playback.close();
}

void PuzzlePage::undo()
{
    if (!m_playback.isOpen())
        m_controller.undo();
}

void PuzzlePage::hint()
{
    if (!m_hint->isEnabled())
        return;
    m_messages->clear();
    m_coach.findRoute([this](const Coach::Route& route) {
        m_controller.markAssisted();
        m_board->setHint(route.next());
        m_messages->tellHint(m_controller.board(), route);
    });
}

void PuzzlePage::watch()
{
    if (!m_watch->isEnabled())
        return;
    const Game& game = m_controller.game();
    if (!game.isOver()) {
        m_coach.findRoute([this](const Coach::Route& route) {
            m_controller.markAssisted();
            m_controller.setPaused(false);
            m_board->setHint({});
            m_messages->clear();
            m_playback.open(m_controller.board(), route.moves(), route.isOptimal());
            m_playback.setPlaying(m_shown);
        });
        return;
    }
    const auto play = [this](const Coach::Review& review) {
        m_review->setReview(review);
        m_playback.open(m_controller.game().start(), review.shortest.moves,
                        review.shortest.isOptimal());
        m_playback.setPlaying(m_shown);
    };
    if (const auto review = m_review->review())
        play(*review);
    else
        m_coach.review(game, play);
}

void PuzzlePage::newPuzzle()
{
    if (mayGiveUp(tr("New puzzle")))
        startShuffled(m_controller.board().size());
}

void PuzzlePage::restart()
{
    if (m_restart->isEnabled() && mayGiveUp(tr("Restart")))
        m_controller.restart();
}

void PuzzlePage::copyBoard()
{
    if (m_controller.isPaused())
        togglePause();
    // A solved board is of no use to anyone, but the one that was solved is.
    const Board board =
        m_board->board().isSolved() ? m_controller.game().start() : m_board->board();
    const QString text = QString::fromStdString(core::puzzle::formatBoard(board));
    QGuiApplication::clipboard()->setText(text);
    m_messages->tellCopied(text);
}

void PuzzlePage::pasteBoard()
{
    const auto parsed =
        core::puzzle::parseBoard(QGuiApplication::clipboard()->text().toStdString());
    if (const auto* error = std::get_if<core::puzzle::BoardError>(&parsed))
        m_messages->refuseBoard(*error);
    else if (std::get<Board>(parsed).isSolved())
        m_messages->refuseSolvedBoard();
    else if (mayGiveUp(tr("Paste")))
        m_controller.start(core::puzzle::newRecord(std::get<Board>(parsed)));
}

void PuzzlePage::togglePicture()
{
    m_picture->toggle();
}

bool PuzzlePage::mayGiveUp(const QString& action)
{
    return !m_controller.isUnderWay() ||
           kit::confirm(this, tr("Give up the moves you have made in this puzzle?"), action);
}

void PuzzlePage::startShuffled(Size size)
{
    m_settings.setSize(size);
    m_controller.start(core::puzzle::newRecord(size, kit::freshSeed()));
}

void PuzzlePage::showNewGame()
{
    constexpr int kShuffleMs = 250;
    const Board& board = m_controller.board();
    m_board->setHint({});
    m_board->setBoard(board, kShuffleMs);
    m_coach.reset(board);
    m_review->setReview({});
    m_playback.close();
    m_messages->clear();
    m_size->showSize(board.size());
    m_picture->setBoardSize(board.size());
    m_records->load(board.size());
    const bool isNewcomer = m_services.store.finished({.game = core::puzzle::kGameKey}, 1).empty();
    if (isNewcomer && m_controller.game().moveCount() == 0)
        m_messages->tellGoal();
}

void PuzzlePage::showSlide(const Moves& moves)
{
    m_coach.follow(moves);
    m_board->setHint({});
    m_messages->clear();
    m_services.sounds.play(kit::Sound::Tile);
    const Board& board = m_controller.board();
    // First, because the focus moves with the blank, and that would cut an announcement short.
    m_board->setBoard(board);
    const int tile = board.tileAt(board.source(opposite(moves.back())));
    kit::announce(m_board, Words::slid(tile, moves.back()));
}

void PuzzlePage::showResult()
{
    const std::int64_t time = m_controller.elapsedMs();
    const auto oldBest = m_records->records().best;
    const auto standing = m_controller.isPractice()    ? Messages::Standing::Practice
                          : oldBest && time < *oldBest ? Messages::Standing::NewBest
                                                       : Messages::Standing::Counted;
    m_messages->tellSolved(time, standing);
    m_records->load(m_controller.board().size());
    m_coach.review(m_controller.game(),
                   [this](const Coach::Review& review) { m_review->setReview(review); });
}

void PuzzlePage::showLook()
{
    m_board->setLook(
        {m_settings.coloursTiles(), m_picture->picture(), m_settings.numbersPicture()});
    m_pictureToggle->setText(m_picture->picture().isNull() ? tr("Picture") : tr("Numbers"));
}

void PuzzlePage::refresh()
{
    const bool watching = m_playback.isOpen();
    const bool over = m_controller.game().isOver();
    const bool playable = !watching && !over && !m_controller.isPaused();
    const bool moved = m_controller.game().moveCount() > 0;
    m_controller.setInSight(m_shown && !watching);
    if (watching)
        m_board->setBoard(m_playback.board(), std::min(m_playback.intervalMs(), 200));
    else
        m_board->setBoard(m_controller.board());
    m_board->setCovered(m_controller.isPaused());
    m_board->setPlayable(playable);

    m_hint->setEnabled(playable);
    m_undo->setEnabled(playable && moved);
    m_watch->setEnabled(!watching && !m_controller.isPaused());
    m_restart->setEnabled(moved || m_controller.elapsedMs() > 0);
    kit::setRole(m_hint, over ? kit::ButtonRole::Normal : kit::ButtonRole::Primary);
    kit::setRole(m_new, over ? kit::ButtonRole::Primary : kit::ButtonRole::Normal);
    m_playbackPanel->setTakeOverAllowed(!over);
    m_picture->setBoardSolved(over);
}

} // namespace ui::puzzle
