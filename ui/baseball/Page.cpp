#include "ui/baseball/Page.h"

#include "core/baseball/StoredGame.h"
#include "ui/baseball/Field.h"
#include "ui/baseball/Keypad.h"
#include "ui/baseball/MemoPad.h"
#include "ui/baseball/Messages.h"
#include "ui/baseball/OptionsPanel.h"
#include "ui/baseball/ReviewPanel.h"
#include "ui/baseball/Scoreboard.h"
#include "ui/kit/Keys.h"
#include "ui/kit/Segmented.h"
#include "ui/kit/Theme.h"

#include <QKeyEvent>

namespace ui::baseball {

namespace {

using Task = Input::Task;

constexpr Qt::Key kHintKey = Qt::Key_H;
constexpr Qt::Key kGiveUpKey = Qt::Key_R;
constexpr Qt::Key kPickForMeKey = Qt::Key_P;
constexpr Qt::Key kTellKey = Qt::Key_T;
constexpr Qt::Key kFixKey = Qt::Key_F;
constexpr Qt::Key kReviewKey = Qt::Key_V;
constexpr Qt::Key kOptionsKey = Qt::Key_O;
constexpr Qt::Key kNewGameKey = Qt::Key_N;

/// Room for a title and two lines, so that the rows above stay put as the words change.
constexpr int kNoticeHeight = 78;

kit::Sound soundOf(const Game& game, const Scoresheet& sheet)
{
    using core::common::Result;
    const bool computerFoundIt =
        game.options().mode == Mode::Reverse && game.result() == Result::Lost;
    if (game.result() == Result::Won)
        return kit::Sound::Win;
    if (game.phase() == Phase::Over)
        return game.result() == Result::Lost && !computerFoundIt ? kit::Sound::Loss
                                                                 : kit::Sound::Draw;
    if (game.phase() == Phase::Contradiction)
        return kit::Sound::Refusal;
    if (sheet.clues.empty() || game.pendingGuess())
        return kit::Sound::Key;
    const Feedback last = sheet.clues.back().feedback;
    if (last.isOut())
        return kit::Sound::Out;
    return last.strikes > 0 ? kit::Sound::Strike : kit::Sound::Ball;
}

} // namespace

Page::Page(kit::Services& services)
    : m_services(services), m_controller(services.store), m_input(m_controller)
{
    fillSideColumn(kit::layOutBoardPage(this, makeBoardColumn()));
    setFocusProxy(m_field);
    connectInput();
    resumeOrStart(std::nullopt);
    kit::onRetranslate(this, [this] { present(); });
    kit::onThemeChange(this, [this] { present(); });
    services.preferences.watch(kCountPreference, this, [this] { present(); });
}

void Page::launch(const kit::Launch& request)
{
    if (request.seed) {
        m_controller.start(m_options->options(preferredMode()), *request.seed);
        m_controller.save();
        return;
    }
    const bool hasStored = m_services.store.unfinished(core::baseball::kGameKey).has_value();
    if (game().phase() == Phase::Over || (hasStored && !m_controller.isUnderWay()))
        resumeOrStart(std::nullopt);
}

bool Page::stepBack()
{
    const bool wasAside = m_actions[kOptionsKey]->isChecked() || m_memoPad->hasFocus();
    m_actions[kOptionsKey]->setChecked(false);
    m_field->setFocus();
    return wasAside || m_input.cancel();
}

void Page::keyPressEvent(QKeyEvent* event)
{
    const Qt::Key key = kit::plainKey(*event);
    if (QPushButton* action = m_actions.value(key)) {
        if (key == kOptionsKey)
            action->setFocus(Qt::ShortcutFocusReason);
        if (action->isVisible() && !event->isAutoRepeat())
            action->click();
    } else if (key == Qt::Key_M && m_memoPad->isVisible()) {
        m_memoPad->setFocus(Qt::TabFocusReason);
    } else if (key != Qt::Key_unknown && typeKey(*event)) {
        m_field->setFocus();
    } else {
        GamePage::keyPressEvent(event);
    }
}

QWidget* Page::makeBoardColumn()
{
    QList<kit::Option> modes;
    for (const Mode mode : {Mode::Solo, Mode::Reverse, Mode::Duel})
        modes.append({QString::fromStdString(modeKey(mode)), [mode] { return Words::mode(mode); }});
    m_modes = new kit::Segmented("mode", modes);
    m_field = new Field;
    m_notice = new kit::Notice;
    kit::onThemeChange(m_notice,
                       [this] { m_notice->setMinimumHeight(kit::scaled(kNoticeHeight)); });

    auto* board = new QWidget;
    auto* column = new QVBoxLayout(board);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(m_modes);
    column->addWidget(m_field, 1);
    column->addWidget(m_notice);
    return board;
}

void Page::fillSideColumn(QVBoxLayout* side)
{
    m_scoreboard = new Scoreboard;
    m_options = new OptionsPanel(m_services.preferences);
    m_keypad = new Keypad;
    m_answerPad = new AnswerPad;
    m_reviewPanel = new ReviewPanel;
    m_memoPad = new MemoPad;
    m_memoPanel = new kit::Panel;
    m_memoPanel->column()->setContentsMargins(8, 8, 8, 8);
    m_memoPanel->column()->setSpacing(5);
    m_memoPanel->column()->setSizeConstraint(QLayout::SetMinAndMaxSize);
    QLabel* heading = kit::label(kit::LabelRole::Strong, [] { return tr("Memo"); });
    heading->setIndent(5);
    heading->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_memoPanel->column()->addWidget(heading);
    m_memoPanel->column()->addWidget(m_memoPad, 1);

    side->addWidget(m_scoreboard);
    side->addWidget(m_options);
    side->addWidget(m_keypad, 4);
    side->addWidget(m_answerPad, 4);
    side->addWidget(m_reviewPanel);
    side->addWidget(m_memoPanel, 3);
    side->addStretch(0);
    addActions(side);
}

void Page::addActions(QVBoxLayout* side)
{
    side->addLayout(kit::equalRow({
        addAction(
            kHintKey, "hint", [] { return tr("Hint"); }, [this] { m_controller.requestHint(); }),
        addAction(
            kGiveUpKey, "giveUp", [] { return tr("Give up"); }, [this] { askToGiveUp(); }),
        addAction(
            kPickForMeKey, "pickForMe", [] { return tr("Pick a secret for me"); },
            [this] { m_input.drawSecret(kit::freshSeed()); }),
        addAction(
            kTellKey, "tellSecret", [] { return tr("Tell my secret"); },
            [this] { m_input.tellSecret(); }),
        addAction(
            kFixKey, "fixAnswers", [] { return tr("Fix my answers"); },
            [this] { m_input.fixAnswers(); }),
        addAction(
            kReviewKey, "review", [] { return tr("Review"); },
            [this] {
                if (!m_input.cancel())
                    m_input.startReview();
            }),
    }));
    side->addLayout(kit::equalRow({
        addAction(kOptionsKey, "options", [] { return tr("Options"); }, {}),
        addAction(
            kNewGameKey, "newGame", [] { return tr("New game"); }, [this] { askForNewGame(); }),
    }));
    kit::setRole(m_actions[kFixKey], kit::ButtonRole::Primary);
    m_actions[kReviewKey]->setCheckable(true);
    m_actions[kOptionsKey]->setCheckable(true);
    connect(m_actions[kOptionsKey], &QPushButton::toggled, this, [this](bool open) {
        present();
        // After a click the keyboard stays with the sheet, or a typed guess would pick options.
        const bool byKeyboard = m_actions[kOptionsKey]->hasFocus();
        (open && byKeyboard ? static_cast<QWidget*>(m_options) : m_field)->setFocus();
    });
}

/// `act` closes the options and hands the keyboard back to the sheet.
QPushButton* Page::addAction(Qt::Key key, const QString& name, const kit::Text& text,
                             const std::function<void()>& act)
{
    QPushButton* action = kit::button(kit::ButtonRole::Normal, name, text);
    kit::onRetranslate(action, [action, text, key] {
        action->setToolTip(QString("%1 (%2)").arg(text(), QKeySequence(key).toString()));
    });
    if (act) {
        connect(action, &QPushButton::clicked, this, [this, act] {
            m_actions[kOptionsKey]->setChecked(false);
            m_field->setFocus();
            act();
        });
    }
    m_actions[key] = action;
    return action;
}

void Page::connectInput()
{
    connect(m_modes, &kit::Segmented::chosen, this, [this](const QVariant& key) {
        m_services.preferences.set(kModePreference, key);
        resumeOrStart(preferredMode());
    });
    connect(m_options, &OptionsPanel::changed, this, &Page::applyOptions);
    connect(m_field, &Field::rowPicked, &m_input, &Input::pick);
    connect(m_keypad, &Keypad::digitPressed, &m_input, &Input::digit);
    connect(m_keypad, &Keypad::erasePressed, &m_input, &Input::erase);
    connect(m_keypad, &Keypad::enterPressed, &m_input, &Input::enter);
    connect(m_answerPad, &AnswerPad::answered, &m_input, &Input::answer);
    connect(m_memoPad, &MemoPad::edited, &m_controller, &Controller::setMemo);

    connect(&m_controller, &Controller::memoChanged, this, &Page::presentSide);
    connect(&m_controller, &Controller::moved, this, &Page::soundOut);
    connect(&m_input, &Input::changed, this, &Page::present);
    connect(&m_input, &Input::typed, this, [this] {
        m_actions[kOptionsKey]->setChecked(false);
        m_services.sounds.play(kit::Sound::Key);
    });
    connect(&m_input, &Input::refused, this, [this] {
        m_field->shake();
        m_services.sounds.play(kit::Sound::Refusal);
    });
}

Mode Page::preferredMode() const
{
    const std::string key = m_services.preferences.text(kModePreference).toStdString();
    return core::baseball::parseMode(key).value_or(Mode::Solo);
}

void Page::resumeOrStart(std::optional<Mode> mode)
{
    const core::common::Resumed resumed = m_controller.resume(mode);
    if (resumed != core::common::Resumed::Game)
        start(mode.value_or(preferredMode()));
    if (resumed == core::common::Resumed::Damaged)
        m_input.warn(Messages::damagedSave());
}

void Page::start(Mode mode)
{
    m_controller.start(m_options->options(mode), kit::freshSeed());
}

void Page::askForNewGame()
{
    const Mode mode = game().options().mode;
    const QString question =
        mode == Mode::Reverse ? tr("Leave this game and start a new one?")
                              : tr("Give up this game and start a new one? It counts as a loss.");
    if (m_controller.isUnderWay() && !kit::confirm(this, question, tr("New game")))
        return;
    m_controller.abandon();
    start(mode);
}

void Page::askToGiveUp()
{
    if (kit::confirm(this, tr("Give up and see the secret? It counts as a loss."), tr("Give up")))
        m_controller.play(Move::giveUp());
}

void Page::applyOptions()
{
    if (m_controller.isUnderWay())
        return;
    m_controller.abandon();
    start(game().options().mode);
}

/// Returns whether the key was meant for the sheet.
bool Page::typeKey(const QKeyEvent& event)
{
    const Qt::Key key = kit::plainKey(event);
    const bool answering = m_input.task() == Task::Answer;
    const QChar character = event.text().isEmpty() ? QChar() : event.text().front();
    if (key >= Qt::Key_0 && key <= Qt::Key_9)
        m_input.digit(key - Qt::Key_0);
    else if (key == Qt::Key_Backspace || key == Qt::Key_Delete)
        m_input.erase();
    else if (key == Qt::Key_Return && !event.isAutoRepeat())
        m_input.enter();
    else if (answering && (key == Qt::Key_S || key == Qt::Key_B))
        m_input.addToAnswer(key == Qt::Key_S ? Feedback{1, 0} : Feedback{0, 1});
    else if (character.isLetter())
        m_input.notADigit();
    else
        return false;
    return true;
}

void Page::present()
{
    const bool counts = m_services.preferences.flag(kCountPreference, true);
    const std::vector<int>& left = m_controller.census().left;
    const int possible = left.empty() ? game().rules().secretCount() : left.back();
    const bool showsPossible = counts && game().phase() != Phase::Over;
    m_scoreboard->setGame(game(), Scoreboard::Inning::Coming,
                          showsPossible ? Words::candidates(possible) : QString());
    m_modes->setValue(QString::fromStdString(modeKey(game().options().mode)));
    m_field->setScenes(m_input.mainScene(counts), m_input.rivalScene());
    const Message message = m_input.message();
    m_notice->say(message.tone, message.title, message.body);
    presentSide();
    presentActions();
}

void Page::presentSide()
{
    const Mode mode = game().options().mode;
    const bool optionsOpen = m_actions[kOptionsKey]->isChecked();
    const Task task = m_input.task();
    const bool answers = mode == Mode::Reverse && task != Task::TellSecret;
    const bool reviews = task == Task::Review;

    const std::pair<QWidget*, bool> panels[] = {
        {m_options, optionsOpen},
        {m_keypad, !optionsOpen && !answers && !reviews},
        {m_answerPad, !optionsOpen && answers},
        {m_reviewPanel, !optionsOpen && reviews},
        {m_memoPanel, !optionsOpen && mode != Mode::Reverse && !reviews}};
    for (const auto& [panel, shown] : panels)
        panel->setVisible(shown);

    m_options->present(mode, m_controller.isUnderWay());
    m_keypad->present(game().rules(), m_controller.memo(),
                      task == Task::ChooseSecret || task == Task::TellSecret);
    m_keypad->setEnabled(task != Task::None);
    m_answerPad->setRules(game().rules());
    m_answerPad->setEnabled(task != Task::None);
    m_memoPad->present(game().rules(), m_controller.memo());
    if (const auto inning = m_input.pickedInning(); inning && reviews)
        m_reviewPanel->present(game().playerSheet().clues[*inning].guess,
                               m_input.review().inning(*inning));
}

void Page::presentActions()
{
    const Task task = m_input.task();
    m_actions[kHintKey]->setVisible(task == Task::Guess);
    m_actions[kHintKey]->setEnabled(game().phase() == Phase::PlayerGuess);
    m_actions[kGiveUpKey]->setVisible(task == Task::Guess);
    m_actions[kPickForMeKey]->setVisible(task == Task::ChooseSecret);
    m_actions[kTellKey]->setVisible(m_input.canTellSecret());
    m_actions[kFixKey]->setVisible(m_input.canFixAnswers());
    m_actions[kReviewKey]->setVisible(m_input.canReview() || task == Task::Review);
    m_actions[kReviewKey]->setChecked(task == Task::Review);
    kit::setRole(m_actions[kNewGameKey], game().phase() == Phase::Over ? kit::ButtonRole::Primary
                                                                       : kit::ButtonRole::Normal);
}

void Page::soundOut(const Move& move)
{
    const bool mine = move.kind == Move::Kind::Guess;
    if (isVisible())
        m_services.sounds.play(
            soundOf(game(), mine ? game().playerSheet() : game().computerSheet()));
}

} // namespace ui::baseball
