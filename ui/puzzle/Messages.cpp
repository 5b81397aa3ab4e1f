#include "ui/puzzle/Messages.h"

#include "ui/puzzle/Words.h"

namespace ui::puzzle {

void Messages::refuse(const kit::Text& title, const kit::Text& cause)
{
    m_sounds.play(kit::Sound::Refusal);
    say(Tone::Bad, title, cause);
}

void Messages::refuseTile(int tile)
{
    refuse([tile] { return tr("Tile %1 cannot move").arg(tile); },
           [] { return tr("Only tiles in the blank's row or column can slide."); });
}

void Messages::refuseDirection()
{
    refuse([] { return tr("No tile can slide that way"); },
           [] { return tr("The blank is at the edge."); });
}

void Messages::refuseBoard(const core::puzzle::BoardError& error)
{
    refuse([] { return tr("Cannot play that board"); }, [error] { return Words::cause(error); });
}

void Messages::refuseSolvedBoard()
{
    refuse([] { return tr("Cannot play that board"); }, [] { return tr("It is solved already."); });
}

void Messages::tellDamagedSave()
{
    const kit::Text title = [] { return tr("The saved puzzle could not be resumed"); };
    say(Tone::Bad, title, [] { return tr("Its moves break the rules, so here is a new one."); });
}

void Messages::tellGoal()
{
    const kit::Text title = [] { return tr("Put the numbers in order"); };
    say(Tone::Plain, title, [] {
        return tr("Click a tile beside the gap to slide it, and finish one row at a time from the "
                  "top. 3×3 is a gentle start.");
    });
}

void Messages::tellCopied(const QString& text)
{
    const kit::Text title = [] { return tr("Board copied"); };
    say(Tone::Plain, title, kit::verbatim(text));
}

void Messages::tellHint(const Board& board, const core::puzzle::Route& route)
{
    const Move move = route.next();
    const int tile = board.tileAt(board.source(move));
    const kit::Text title = [tile, move] { return Words::advice(tile, move); };
    say(Tone::Good, title, [left = route.length(), optimal = route.isOptimal()] {
        return optimal ? tr("It starts an optimal solution: %n move(s) to go.", nullptr, left)
                       : tr("It starts the best solution found: %n move(s) to go.", nullptr, left);
    });
}

void Messages::tellSolved(std::int64_t milliseconds, Standing standing)
{
    m_sounds.play(kit::Sound::Win);
    const kit::Text title = [milliseconds, standing] {
        if (standing == Standing::Practice)
            return tr("Solved!");
        const QString time = Words::time(milliseconds);
        return (standing == Standing::NewBest ? tr("A new best: %1!") : tr("Solved in %1!"))
            .arg(time);
    };
    const kit::Text practice = [] { return tr("This was practice, so it sets no record."); };
    say(Tone::Good, title, standing == Standing::Practice ? practice : kit::Text());
}

} // namespace ui::puzzle
