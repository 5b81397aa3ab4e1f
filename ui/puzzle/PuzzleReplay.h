#pragma once

#include "ui/kit/ReplayView.h"
#include "ui/kit/Services.h"
#include "ui/puzzle/Coach.h"

namespace ui::puzzle {

class BoardView;

/// A stored solve, move by move, beside its review.
class PuzzleReplay : public kit::ReplayView {
    Q_OBJECT

public:
    PuzzleReplay(Game game, kit::Services& services);

    int stepCount() const override { return m_game.moveCount(); }
    void showStep(int step) override;

private:
    Game m_game;
    Coach m_coach;
    BoardView* m_board;
};

} // namespace ui::puzzle
