#include "ui/omok/common/Mode.h"

#include "ui/kit/Accessibility.h"
#include "ui/kit/Keys.h"
#include "ui/kit/Notice.h"
#include "ui/kit/Widgets.h"
#include "ui/omok/board/BoardView.h"
#include "ui/omok/common/OmokPage.h"
#include "ui/omok/common/Wording.h"

#include <QKeyEvent>

namespace ui::omok {

Mode::Mode(kit::Services& services)
    : m_services(services), m_board(new BoardView), m_column(kit::layOutBoardPage(this, m_board)),
      m_notice(new kit::Notice(this))
{
    layout()->setContentsMargins({});
    setFocusProxy(m_board);
    services.preferences.watch(kNumbersPreference, this, [this] {
        m_board->setNumbersShown(m_services.preferences.flag(kNumbersPreference));
    });
}

void Mode::bindKey(Qt::Key key, QAbstractButton* button)
{
    m_keys.insert(key, button);
    kit::onRetranslate(button, [button, key] {
        button->setToolTip(tr("Key: %1").arg(QKeySequence(key).toString(QKeySequence::NativeText)));
    });
}

void Mode::setWaitingForGame(bool waiting)
{
    if (std::exchange(m_waitingForGame, waiting) != waiting && isVisible())
        m_services.sounds.setMusicPlaying(waiting);
}

void Mode::presentMove(const core::omok::Game& game)
{
    if (game.moves().empty())
        return;
    const core::omok::Point move = game.moves().back();
    if (move != core::omok::kPass)
        m_services.sounds.play(kit::Sound::Stone);
    kit::announce(this, Wording::stone(opponent(game.sideToMove())) + ' ' + Wording::point(move));
}

void Mode::presentRefusal(core::omok::Refusal refusal, core::omok::Point move)
{
    m_services.sounds.play(kit::Sound::Refusal);
    m_notice->say(
        kit::Notice::Tone::Bad, [] { return tr("You cannot play there"); },
        [refusal, move] { return Wording::refusal(refusal, move); });
}

void Mode::presentHint(const core::omok::engine::Hint& hint)
{
    m_board->flashHint(hint.move);
    m_notice->say(
        kit::Notice::Tone::Good, [hint] { return Wording::hintTitle(hint); },
        [hint] { return Wording::hintReason(hint); });
}

void Mode::presentDamagedSave()
{
    m_notice->say(kit::Notice::Tone::Bad, {},
                  [] { return tr("The saved game is damaged, and could not be resumed."); });
}

void Mode::playResultSound(const core::omok::Outcome& outcome, core::omok::Stone player)
{
    if (outcome.winner == core::omok::Stone::None)
        m_services.sounds.play(kit::Sound::Draw);
    else if (outcome.winner == opponent(player))
        m_services.sounds.play(kit::Sound::Loss);
    else
        m_services.sounds.play(kit::Sound::Win);
}

Qt::Key Mode::commandKey(const QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return Qt::Key_unknown;
    return event.matches(QKeySequence::Undo) ? Qt::Key_U : kit::plainKey(event);
}

void Mode::keyPressEvent(QKeyEvent* event)
{
    if (QAbstractButton* button = m_keys.value(commandKey(*event)); button && button->isVisible())
        button->click();
    else
        QWidget::keyPressEvent(event);
}

void Mode::showEvent(QShowEvent* /*event*/)
{
    if (m_waitingForGame)
        m_services.sounds.setMusicPlaying(true);
}

void Mode::hideEvent(QHideEvent* /*event*/)
{
    if (m_waitingForGame)
        m_services.sounds.setMusicPlaying(false);
}

} // namespace ui::omok
