#pragma once

#include "ui/kit/Widgets.h"

namespace ui::puzzle {

class Playback;

/// The controls of a Playback. Hidden while that is closed.
class PlaybackPanel : public kit::Panel {
    Q_OBJECT

public:
    PlaybackPanel(Playback& playback, kit::Preferences& preferences);

    /// Whether to offer playing on from the position shown.
    void setTakeOverAllowed(bool allowed) { m_takeOver->setVisible(allowed); }

signals:
    void takeOverRequested();

private:
    QLayout* titleRow();
    QLayout* controlRow(kit::Preferences& preferences);
    void refresh();

    Playback& m_playback;
    QLabel* m_title;
    QLabel* m_position;
    QToolButton* m_play;
    QPushButton* m_takeOver;
};

} // namespace ui::puzzle
