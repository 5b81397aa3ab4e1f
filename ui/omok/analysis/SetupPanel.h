#pragma once

#include "ui/kit/Segmented.h"
#include "ui/kit/Widgets.h"
#include "ui/omok/analysis/Study.h"

namespace ui::omok::analysis {

/// What a click on the board puts there, whose turn it is, the rule and the board.
class SetupPanel : public kit::Panel {
    Q_OBJECT

public:
    explicit SetupPanel(Study& study);

    /// Stone::None erases.
    core::omok::Stone stone() const;

signals:
    void stoneChanged();
    void ruleRefused(const core::omok::record::Fault& fault);
    void emptyBoardRequested(int size);
    void done();

private:
    void refresh();

    Study& m_study;
    kit::Segmented* m_stone;
    kit::Segmented* m_side;
    kit::Choice* m_rule;
    kit::Choice* m_size;
};

} // namespace ui::omok::analysis
