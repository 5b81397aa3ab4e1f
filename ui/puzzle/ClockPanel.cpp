#include "ui/puzzle/ClockPanel.h"

#include "ui/kit/Icons.h"
#include "ui/puzzle/Controller.h"
#include "ui/puzzle/Words.h"

namespace ui::puzzle {

ClockPanel::ClockPanel(Controller& controller)
    : m_controller(controller), m_time(kit::label(kit::LabelRole::Display)),
      m_moves(kit::label(kit::LabelRole::Heading)), m_pace(kit::label(kit::LabelRole::Muted)),
      m_practice(kit::label(kit::LabelRole::QuietPill, [] { return tr("Practice"); })),
      m_pause(kit::iconButton("pause", [] { return tr("Pause or resume (Space)"); }))
{
    m_time->setObjectName("time");
    m_moves->setObjectName("moves");
    m_practice->setObjectName("practice");
    // The digits must not push the column about as they change.
    m_time->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(m_time, 1);
    top->addWidget(m_practice);
    top->addWidget(m_pause);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_moves, 1);
    bottom->addWidget(m_pace);
    column()->setSpacing(2);
    column()->addLayout(top);
    column()->addLayout(bottom);

    m_ticker.setInterval(100);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &ClockPanel::showTime);
    connect(m_pause, &QToolButton::clicked, this,
            [this] { m_controller.setPaused(!m_controller.isPaused()); });
    connect(&controller, &Controller::changed, this, &ClockPanel::refresh);
    kit::onRetranslate(this, [this] { refresh(); });
}

void ClockPanel::refresh()
{
    if (!m_controller.isClockRunning())
        m_ticker.stop();
    else if (!m_ticker.isActive())
        m_ticker.start();
    m_moves->setText(Words::moveCount(m_controller.game().moveCount()));
    m_practice->setVisible(m_controller.isPractice());
    m_pace->setHidden(m_controller.isPractice());
    m_practice->setToolTip(tr("A puzzle that was helped, restarted or pasted sets no record"));
    m_pause->setIcon(kit::icon(m_controller.isPaused() ? "play" : "pause"));
    m_pause->setEnabled(m_controller.isClockRunning() || m_controller.isPaused());
    showTime();
}

void ClockPanel::showTime()
{
    const std::int64_t elapsed = m_controller.elapsedMs();
    m_time->setText(Words::time(elapsed));
    m_pace->setText(Words::pace(m_controller.game().moveCount(), elapsed));
}

} // namespace ui::puzzle
