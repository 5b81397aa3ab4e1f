#include "ui/puzzle/PuzzleReplay.h"

#include "ui/kit/Accessibility.h"
#include "ui/puzzle/BoardView.h"
#include "ui/puzzle/ProgressPanel.h"
#include "ui/puzzle/ReviewPanel.h"
#include "ui/puzzle/Settings.h"
#include "ui/puzzle/Words.h"

namespace ui::puzzle {

PuzzleReplay::PuzzleReplay(Game game, kit::Services& services)
    : m_game(std::move(game)), m_coach(services.cacheFolder), m_board(new BoardView)
{
    m_board->setLook({Settings(services.preferences).coloursTiles()});
    auto* review = new ReviewPanel;
    QVBoxLayout* column = kit::layOutBoardPage(this, m_board);
    layout()->setContentsMargins({});
    column->addWidget(new ProgressPanel(m_coach));
    column->addWidget(review);
    column->addStretch();
    if (m_game.isOver() && m_game.moveCount() > 0)
        m_coach.review(m_game, [review](const Coach::Review& found) { review->setReview(found); });
}

void PuzzleReplay::showStep(int step)
{
    const Board board = m_game.boardAfter(step);
    m_board->setBoard(board);
    if (step > 0) {
        const Move move = m_game.moves()[step - 1];
        kit::announce(this, Words::slid(board.tileAt(board.source(opposite(move))), move));
    }
}

} // namespace ui::puzzle
