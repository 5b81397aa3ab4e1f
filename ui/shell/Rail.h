#pragma once

#include "ui/shell/Games.h"

#include <QButtonGroup>
#include <QFrame>

namespace ui::shell {

// The shell's own places. A game's place is its id.
constexpr auto kHome = "home";
constexpr auto kHistory = "history";
constexpr auto kGuide = "help";
constexpr auto kSettings = "settings";

/// The column of places down the window's left side.
class Rail : public QFrame {
    Q_OBJECT

public:
    explicit Rail(const Games& games);

    void setCurrent(const QString& place);
    /// Draws the eye to a place until it is visited.
    void mark(const QString& place);

signals:
    void chosen(const QString& place);

private:
    void addPlace(const QString& place, const kit::Text& name, const QKeySequence& shortcut);

    QButtonGroup m_buttons;
};

} // namespace ui::shell
