#pragma once

#include "ui/shell/Games.h"
#include "ui/shell/ShellPage.h"

class QScrollArea;

namespace ui::kit {
class Segmented;
}

namespace ui::shell {

/// How to play each game, and the sheet of keys.
class GuidePage : public ShellPage {
    Q_OBJECT

public:
    explicit GuidePage(const Games& games);

    /// Does nothing unless `id` is a game's.
    void showGame(const QString& id);

private:
    void rebuild();
    QList<kit::KeyHelp> commonKeys() const;

    const Games& m_games;
    kit::Segmented* m_topics;
    QScrollArea* m_area;
};

} // namespace ui::shell
