#include "ui/omok/practice/PracticeMode.h"

#include "ui/kit/Notice.h"
#include "ui/omok/board/BoardView.h"
#include "ui/omok/common/StoneIcon.h"
#include "ui/omok/common/Wording.h"
#include "ui/omok/practice/ProblemPicker.h"

namespace ui::omok {

using core::omok::Point;
using core::omok::Stone;
using kit::ButtonRole;

namespace {

constexpr const char* kProblemPreference = "omok/problem";

} // namespace

PracticeMode::PracticeMode(kit::Services& services)
    : Mode(services), m_library(services.store), m_stone(new StoneIcon),
      m_task(kit::paragraph(kit::LabelRole::Heading)),
      m_rule(kit::paragraph(kit::LabelRole::Caption)),
      m_hint(kit::button(ButtonRole::Normal, "hint", [] { return tr("Hint"); })),
      m_undo(kit::button(ButtonRole::Normal, "undo", [] { return tr("Undo"); })),
      m_solution(kit::button(ButtonRole::Normal, "solution", [] { return tr("Solution"); })),
      m_retry(kit::button(ButtonRole::Normal, "retry", [] { return tr("Start over"); })),
      m_next(kit::button(ButtonRole::Normal, "next", [] { return tr("Next problem"); })),
      m_picker(new ProblemPicker(m_library))
{
    column().addWidget(buildTaskPanel());
    column().addLayout(kit::equalRow({m_hint, m_undo, m_solution}));
    column().addLayout(kit::equalRow({m_retry, m_next}));
    column().addWidget(&notice());
    column().addWidget(m_picker, 1);
    connectButtons();

    connect(&board(), &BoardView::pointPicked, &m_attempt, &Attempt::play);
    connect(m_picker, &ProblemPicker::picked, this, &PracticeMode::open);
    connect(&m_attempt, &Attempt::changed, this, &PracticeMode::refresh);
    connect(&m_attempt, &Attempt::moved, this, [this] { presentMove(m_attempt.game()); });
    connect(&m_attempt, &Attempt::refused, this, &PracticeMode::presentRefusal);
    connect(&m_attempt, &Attempt::judged, this, &PracticeMode::showJudgement);

    open(
        m_library.indexOf(services.preferences.text(kProblemPreference).toStdString()).value_or(0));
    kit::onRetranslate(this, [this] { refresh(); });
}

std::optional<NamedGame> PracticeMode::currentGame() const
{
    return NamedGame{m_attempt.game()};
}

void PracticeMode::showEvent(QShowEvent* event)
{
    Mode::showEvent(event);
    m_library.searchGames();
}

QWidget* PracticeMode::buildTaskPanel()
{
    m_task->setObjectName("task");
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(m_stone);
    row->addWidget(m_task, 1);
    auto* panel = new kit::Panel;
    panel->column()->addLayout(row);
    panel->column()->addWidget(m_rule);
    return panel;
}

void PracticeMode::connectButtons()
{
    const auto bind = [this](Qt::Key key, QPushButton* button, std::function<void()> action) {
        bindKey(key, button);
        connect(button, &QPushButton::clicked, this, [this, action = std::move(action)] {
            board().setFocus();
            notice().clear();
            action();
        });
    };
    bind(Qt::Key_H, m_hint, [this] { showHint(); });
    bind(Qt::Key_U, m_undo, [this] { m_attempt.undo(); });
    bind(Qt::Key_S, m_solution, [this] { showSolution(); });
    bind(Qt::Key_R, m_retry, [this] { open(m_index); });
    bind(Qt::Key_N, m_next, [this] { open(m_library.nextAfter(m_index)); });
}

void PracticeMode::open(int index)
{
    m_index = index;
    const ProblemLibrary::Entry& entry = m_library.at(index);
    services().preferences.set(kProblemPreference, QString::fromStdString(entry.key));
    notice().clear();
    m_picker->setCurrent(index);
    m_attempt.begin(entry.problem);
}

void PracticeMode::showHint()
{
    m_attempt.findWinningLine([this](const std::vector<Point>& line) {
        if (line.empty()) {
            showNoLine();
            return;
        }
        board().flashHint(line.front());
        notice().say(kit::Notice::Tone::Good,
                     [point = line.front()] { return tr("Try %1.").arg(Wording::point(point)); });
    });
}

void PracticeMode::showSolution()
{
    m_attempt.findWinningLine([this](const std::vector<Point>& line) {
        if (line.empty()) {
            showNoLine();
            return;
        }
        BoardScene scene = board().scene();
        scene.setGhostLine(line, m_attempt.player());
        board().setScene(std::move(scene));
        notice().say(
            kit::Notice::Tone::Plain, [] { return tr("Solution"); },
            [line] {
                QStringList points;
                for (const Point point : line)
                    points << Wording::point(point);
                return points.join(QStringLiteral(" → "));
            });
    });
}

void PracticeMode::showNoLine()
{
    notice().say(kit::Notice::Tone::Plain, {}, [] {
        return tr("The win from here is too long to show. Undo for a shorter one.");
    });
}

void PracticeMode::showJudgement()
{
    if (m_attempt.state() == Attempt::State::Solved) {
        const bool helped = m_attempt.wasHelped();
        m_library.raiseMark(m_index, helped ? ProblemMark::SolvedWithHelp : ProblemMark::Solved);
        services().sounds.play(kit::Sound::Win);
        notice().say(
            kit::Notice::Tone::Good, [] { return tr("Solved!"); },
            [helped] {
                return helped ? tr("Come back later and try it without help.") : QString();
            });
    } else if (m_attempt.state() == Attempt::State::Failed) {
        services().sounds.play(kit::Sound::Refusal);
        notice().say(
            kit::Notice::Tone::Bad, [] { return tr("That lets the win slip"); },
            [reply = m_attempt.game().moves().back()] {
                return tr("The answer %1 leaves no forced win in sight. Undo, and look again.")
                    .arg(Wording::point(reply));
            });
    } else {
        notice().say(
            kit::Notice::Tone::Good,
            [detour = m_attempt.tookDetour()] {
                return detour ? tr("That still wins, though there was a quicker way")
                              : tr("Right!");
            },
            [left = m_attempt.movesLeft()] {
                return left == 1 ? tr("Now make five.") : tr("Now win in %1.").arg(left);
            });
    }
}

void PracticeMode::refresh()
{
    const core::omok::practice::Problem& problem = m_library.at(m_index).problem;
    const core::omok::Game& game = m_attempt.game();
    const bool playersTurn = m_attempt.state() == Attempt::State::PlayersTurn;
    const bool failed = m_attempt.state() == Attempt::State::Failed;
    const bool solved = m_attempt.state() == Attempt::State::Solved;

    BoardScene scene = BoardScene::of(game);
    if (game.moves().empty())
        scene.lastMove = problem.game.lastStone();
    board().setScene(std::move(scene));
    board().setHoverStone(playersTurn ? m_attempt.player() : Stone::None);

    m_stone->setStone(m_attempt.player());
    m_task->setText(
        tr("%1 to play and win in %2").arg(Wording::stone(m_attempt.player())).arg(problem.length));
    m_rule->setText(Wording::rule(game.rule()) + ": " + Wording::ruleSummary(game.rule()));
    m_hint->setEnabled(playersTurn || failed);
    m_solution->setEnabled(playersTurn || failed);
    m_undo->setEnabled(!game.moves().empty());
    m_retry->setEnabled(!game.moves().empty());
    kit::setRole(m_undo, failed ? ButtonRole::Primary : ButtonRole::Normal);
    kit::setRole(m_next, solved ? ButtonRole::Primary : ButtonRole::Normal);
}

} // namespace ui::omok
