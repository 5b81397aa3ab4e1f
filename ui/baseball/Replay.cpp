#include "ui/baseball/Replay.h"

#include "ui/baseball/Field.h"
#include "ui/baseball/Messages.h"
#include "ui/baseball/ReviewPanel.h"
#include "ui/baseball/Scoreboard.h"
#include "ui/baseball/Words.h"

namespace ui::baseball {

Replay::Replay(const Game& game)
    : m_game(game), m_shown(game), m_field(new Field), m_scoreboard(new Scoreboard),
      m_notice(new kit::Notice), m_result(new kit::Notice), m_reviewPanel(new ReviewPanel)
{
    QVBoxLayout* side = kit::layOutBoardPage(this, m_field);
    layout()->setContentsMargins({});
    side->addWidget(m_scoreboard);
    side->addWidget(m_result);
    side->addWidget(m_notice);
    side->addWidget(m_reviewPanel);
    side->addStretch(1);
    connect(&m_review, &Review::progressed, this, &Replay::present);
    connect(m_field, &Field::rowPicked, this, &Replay::pickInning);
    m_review.start(game.playerSheet());
    present();
}

int Replay::stepCount() const
{
    return static_cast<int>(m_game.moves().size());
}

void Replay::showStep(int step)
{
    m_shown = m_game.after(step);
    present();
}

void Replay::present()
{
    const Scoresheet& sheet = m_shown.playerSheet();
    const int last = sheet.innings() - 1;
    SheetScene scene = SheetScenes::main(m_shown);
    scene.secret = SheetScenes::main(m_game).secret;
    if (m_game.options().mode == Mode::Solo)
        SheetScenes::addReview(scene, m_review);
    scene.pickable = sheet.innings();
    scene.current = last >= 0 ? last : SheetScene::kNoRow;
    m_field->setScenes(scene, SheetScenes::rival(m_shown));
    m_scoreboard->setGame(m_shown, Scoreboard::Inning::LastPlayed);

    m_result->clear();
    if (m_shown.phase() == Phase::Over) {
        const Message result = Messages::state(m_shown);
        m_result->say(result.tone, result.title, result.body);
    }
    m_reviewPanel->setVisible(last >= 0);
    if (last < 0) {
        m_notice->clear();
        return;
    }
    const Message review = Messages::review(sheet, last, m_review.inning(last));
    m_notice->say(review.tone, review.title, review.body);
    m_reviewPanel->present(sheet.clues.back().guess, m_review.inning(last));
}

void Replay::pickInning(int inning)
{
    int guesses = 0;
    for (int step = 0; step < stepCount(); ++step) {
        if (m_game.moves()[step].kind == Move::Kind::Guess && guesses++ == inning)
            emit stepRequested(step + 1);
    }
}

} // namespace ui::baseball
