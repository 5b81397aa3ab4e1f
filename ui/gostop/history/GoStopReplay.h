#pragma once

#include "core/gostop/player/Review.h"
#include "ui/gostop/table/TableScene.h"
#include "ui/kit/JobRunner.h"
#include "ui/kit/ReplayView.h"
#include "ui/kit/Services.h"

#include <string>
#include <vector>

class QCheckBox;

namespace ui::gostop {

class CostlyList;
class DecisionPanel;
class TableView;

/// A stored deal on the table, one decision at a time. The coach judges the people's decisions in
/// the background.
class GoStopReplay : public kit::ReplayView {
    Q_OBJECT

public:
    static constexpr const char* kAllHandsKey = "gostop/replay-all-hands";

    /// `mode` is the one that the deal was stored under.
    GoStopReplay(Game game, const std::string& mode, kit::Services& services);

    int stepCount() const override { return static_cast<int>(m_game.moves().size()); }
    void showStep(int step) override;

private:
    void judgeNext();
    void refresh();
    /// Null if the move from this step has not been judged.
    const Verdict* verdictAt(int step) const;
    TableScene scene() const;

    Game m_game;
    PerSeat<QString> m_names;
    bool m_twoPeople;
    int m_step = 0;
    /// The indexes of the moves to judge; `m_verdicts` holds those done so far, in this order.
    std::vector<int> m_decisions;
    std::vector<Verdict> m_verdicts;
    TableView* m_table;
    QCheckBox* m_allHands;
    DecisionPanel* m_decision;
    CostlyList* m_costly;
    kit::JobRunner m_judge;
};

} // namespace ui::gostop
