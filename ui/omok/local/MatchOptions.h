#pragma once

#include "ui/omok/common/OptionsPanel.h"
#include "ui/omok/local/LocalMatch.h"

namespace ui::omok {

/// The options of a game at one computer: against it, also the level and the player's colour.
class MatchOptions : public OptionsPanel {
    Q_OBJECT

public:
    MatchOptions(kit::Preferences& preferences, bool againstComputer);

    /// `colourByTurn` is the first player's colour unless they have chosen one.
    MatchSettings settings(core::omok::Stone colourByTurn) const;

    /// Offers a button that selects this level, unless it is selected already.
    void suggestLevel(int level);

private:
    void addComputerRows();
    int chosenLevel() const;
    void showLevelExtras();

    kit::Preferences& m_preferences;
    bool m_againstComputer;
    int m_suggestedLevel = 1;
    QWidget* m_thinking = nullptr;
    QPushButton* m_suggestion = nullptr;
};

} // namespace ui::omok
