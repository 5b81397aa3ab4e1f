#pragma once

#include "core/puzzle/Notation.h"
#include "core/puzzle/solver/Route.h"
#include "ui/kit/Notice.h"
#include "ui/kit/Sounds.h"
#include "ui/puzzle/Types.h"

namespace ui::puzzle {

/// All that the page tells the player, with the sound that goes with it.
class Messages : public kit::Notice {
    Q_OBJECT

public:
    enum class Standing { Practice, Counted, NewBest };

    explicit Messages(kit::Sounds& sounds) : m_sounds(sounds) {}

    void refuse(const kit::Text& title, const kit::Text& cause);
    void refuseTile(int tile);
    void refuseDirection();
    void refuseBoard(const core::puzzle::BoardError& error);
    void refuseSolvedBoard();

    void tellDamagedSave();
    void tellGoal();
    void tellCopied(const QString& text);
    void tellHint(const Board& board, const core::puzzle::Route& route);
    void tellSolved(std::int64_t milliseconds, Standing standing);

private:
    kit::Sounds& m_sounds;
};

} // namespace ui::puzzle
