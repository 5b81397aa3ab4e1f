#pragma once

#include "ui/kit/GamePage.h"
#include "ui/kit/Language.h"
#include "ui/omok/common/Mode.h"

#include <functional>

class QHBoxLayout;
class QStackedWidget;

namespace ui::kit {
class Segmented;
}

namespace ui::omok {

// The keys of the modes that store no games; the others are in core/omok/StoredGame.h.
inline constexpr const char* kAnalysisMode = "analysis";
inline constexpr const char* kPracticeMode = "practice";

inline constexpr const char* kNumbersPreference = "omok/numbers";

struct ModeEntry {
    QString key;
    kit::Text title;
    std::function<Mode*(kit::Services&)> create;
};

/// A row of tabs over the mode in front. Hosting and joining go to the LAN mode, files and reviews
/// to the analysis mode, and a plain launch to a waiting opponent, or else the latest unfinished
/// game.
class OmokPage : public kit::GamePage {
    Q_OBJECT

public:
    /// The first of `modes` stands in for any that is asked for and missing.
    OmokPage(kit::Services& services, QList<ModeEntry> modes);

    /// Makes the mode if need be, and brings it to the front.
    Mode& showMode(const QString& key);
    Mode& currentMode() const;

    /// Adds a small control at the right of the tabs, for every mode.
    void addTool(QWidget* tool);

    void launch(const kit::Launch& request) override;
    bool stepBack() override;
    bool mayQuit() override;

private:
    const ModeEntry& entryFor(const QString& key) const;
    QString modeToResume() const;
    QString modeFor(const kit::Launch& request) const;

    kit::Services& m_services;
    QList<ModeEntry> m_entries;
    QMap<QString, Mode*> m_modes;
    kit::Segmented* m_tabs;
    QHBoxLayout* m_bar;
    QStackedWidget* m_stack;
};

} // namespace ui::omok
