#pragma once

#include "network/Table.h"
#include "ui/kit/Widgets.h"

#include <functional>
#include <vector>

namespace network {
class Session;
}

namespace ui::omok {

class LanController;

/// The row under the players: Start, Review and Leave between games; Hint, Undo, Draw and Resign
/// during one.
class TableButtons : public QWidget {
    Q_OBJECT

public:
    struct Shortcut {
        Qt::Key key;
        QAbstractButton* button;
    };

    explicit TableButtons(LanController& lan);

    /// Leave has none: a stray letter meant for the chat must not end the session.
    std::vector<Shortcut> shortcuts() const;
    /// `match` is the game on the board, or null.
    void refresh(const network::Match* match);

signals:
    /// Before any button takes effect, which may hide it.
    void pressing();
    void resignRequested();
    void reviewRequested();

private:
    QPushButton* add(kit::ButtonRole role, const QString& name, const kit::Text& text);
    void actOnClick(QPushButton* button, const std::function<void(network::Session&)>& action);

    LanController& m_lan;
    QHBoxLayout* m_row;
    QPushButton* m_start;
    QPushButton* m_review;
    QPushButton* m_leave;
    QPushButton* m_hint;
    QPushButton* m_undo;
    QPushButton* m_draw;
    QPushButton* m_resign;
};

} // namespace ui::omok
