#pragma once

#include "ui/baseball/Review.h"
#include "ui/kit/ReplayView.h"

namespace ui::kit {
class Notice;
}

namespace ui::baseball {

class Field;
class ReviewPanel;
class Scoreboard;

/// A stored game move by move, with each of the player's guesses beside the best one.
class Replay : public kit::ReplayView {
    Q_OBJECT

public:
    explicit Replay(const Game& game);

    int stepCount() const override;
    void showStep(int step) override;

private:
    void present();
    void pickInning(int inning);

    Game m_game;
    Game m_shown;
    Review m_review;
    Field* m_field;
    Scoreboard* m_scoreboard;
    kit::Notice* m_notice;
    kit::Notice* m_result;
    ReviewPanel* m_reviewPanel;
};

} // namespace ui::baseball
