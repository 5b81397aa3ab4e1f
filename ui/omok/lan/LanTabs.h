#pragma once

#include "ui/kit/Widgets.h"

namespace ui::kit {
class Preferences;
class Segmented;
} // namespace ui::kit

namespace ui::omok {

class ChatPane;
class LanController;
class Lobby;
class MoveList;
class TableOptionsPane;

/// The large panel beside the board. Alone it offers the lobby, the log and the options; at a
/// table, the moves take the lobby's place.
class LanTabs : public kit::Panel {
    Q_OBJECT

public:
    enum class Tab { Lobby, Chat, Moves, Options };

    LanTabs(LanController& lan, kit::Preferences& preferences);

    Lobby& lobby() const { return *m_lobby; }
    ChatPane& chat() const { return *m_chat; }

    void select(Tab tab);
    void refresh();
    /// Marks the chat's tab, if another is in front.
    void noteUnreadChat();

private:
    void showMoves();
    QAbstractButton* buttonOf(Tab tab) const;
    QString chatTitle() const;

    const LanController& m_lan;
    int m_unread = 0;
    bool m_atTable = false;
    bool m_playing = false;
    Lobby* m_lobby;
    ChatPane* m_chat;
    MoveList* m_moves;
    TableOptionsPane* m_options;
    kit::Segmented* m_tabs;
};

} // namespace ui::omok
