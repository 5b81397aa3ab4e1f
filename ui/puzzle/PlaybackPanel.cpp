#include "ui/puzzle/PlaybackPanel.h"

#include "ui/kit/Choice.h"
#include "ui/kit/Icons.h"
#include "ui/kit/Preferences.h"
#include "ui/puzzle/Playback.h"
#include "ui/puzzle/Settings.h"

namespace ui::puzzle {

PlaybackPanel::PlaybackPanel(Playback& playback, kit::Preferences& preferences)
    : m_playback(playback), m_title(kit::paragraph(kit::LabelRole::Strong)),
      m_position(kit::label(kit::LabelRole::Muted)),
      m_play(kit::iconButton("play", [] { return tr("Play or pause"); })),
      m_takeOver(
          kit::button(kit::ButtonRole::Normal, "takeOver", [] { return tr("Play from here"); }))
{
    QPushButton* close =
        kit::button(kit::ButtonRole::Normal, "stopWatching", [] { return tr("Go back"); });
    column()->addLayout(titleRow());
    column()->addLayout(controlRow(preferences));
    column()->addLayout(kit::equalRow({m_takeOver, close}));

    connect(close, &QPushButton::clicked, &playback, &Playback::close);
    connect(m_takeOver, &QPushButton::clicked, this, &PlaybackPanel::takeOverRequested);
    connect(&playback, &Playback::changed, this, &PlaybackPanel::refresh);
    kit::onRetranslate(this, [this] { refresh(); });
}

QLayout* PlaybackPanel::titleRow()
{
    auto* row = new QHBoxLayout;
    row->addWidget(m_title, 1);
    row->addWidget(m_position);
    return row;
}

QLayout* PlaybackPanel::controlRow(kit::Preferences& preferences)
{
    constexpr int kUsualRate = 4;
    constexpr int kFastestRate = 32;
    QList<kit::Option> rates;
    for (int rate = 1; rate <= kFastestRate; rate *= 2)
        rates.append({rate, [rate] { return tr("%1 moves/s").arg(rate); }});
    auto* speed = new kit::Choice(preferences, Settings::kSpeedKey, kUsualRate, rates);
    speed->setFocusPolicy(Qt::TabFocus);
    kit::onRetranslate(speed, [speed] { speed->setAccessibleName(tr("Speed")); });
    preferences.watch(Settings::kSpeedKey, this, [this, &preferences] {
        m_playback.setMovesPerSecond(
            preferences.number(Settings::kSpeedKey, kUsualRate, 1, kFastestRate));
    });

    QToolButton* previous = kit::iconButton("previous", [] { return tr("Previous move"); });
    QToolButton* next = kit::iconButton("next", [] { return tr("Next move"); });
    connect(previous, &QToolButton::clicked, this, [this] { m_playback.stepBy(-1); });
    connect(next, &QToolButton::clicked, this, [this] { m_playback.stepBy(1); });
    connect(m_play, &QToolButton::clicked, this,
            [this] { m_playback.setPlaying(!m_playback.isPlaying()); });

    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(previous);
    row->addWidget(m_play);
    row->addWidget(next);
    row->addWidget(speed, 1);
    return row;
}

void PlaybackPanel::refresh()
{
    m_title->setText(m_playback.isOptimal() ? tr("Optimal solution") : tr("Best solution found"));
    m_position->setText(QString("%1 / %2").arg(m_playback.step()).arg(m_playback.length()));
    m_play->setIcon(kit::icon(m_playback.isPlaying() ? "pause" : "play"));
    m_takeOver->setEnabled(m_playback.step() < m_playback.length());
    setVisible(m_playback.isOpen());
}

} // namespace ui::puzzle
