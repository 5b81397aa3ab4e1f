#include "ui/gostop/history/GoStopReplay.h"

#include "ui/gostop/PlayOptions.h"
#include "ui/gostop/history/CostlyList.h"
#include "ui/gostop/history/DecisionPanel.h"
#include "ui/gostop/table/TableView.h"
#include "ui/kit/Theme.h"
#include "ui/kit/Widgets.h"

#include <QHBoxLayout>

#include <algorithm>

namespace ui::gostop {

namespace {

/// The cards of a hand, or of a choice, that a move uses.
CardSet cardsUsedBy(Move move, CardSet hand)
{
    switch (move.action) {
    case Action::Play:
    case Action::Shake:
    case Action::Choose: return {move.card};
    case Action::Bomb: return hand & cardsOfMonth(move.card.month());
    default: return {};
    }
}

} // namespace

GoStopReplay::GoStopReplay(Game game, const std::string& mode, kit::Services& services)
    : m_game(std::move(game)), m_names(SeatNames::of(mode)), m_twoPeople(mode == kSharedMode),
      m_decisions(decisionsOf(m_game, 0)),
      m_table(new TableView(services.preferences, services.sounds)),
      m_allHands(kit::checkBox(services.preferences, kAllHandsKey, false,
                               [] { return tr("Show all hands"); })),
      m_decision(new DecisionPanel), m_costly(new CostlyList)
{
    if (m_twoPeople) {
        const std::vector<int> second = decisionsOf(m_game, 1);
        m_decisions.insert(m_decisions.end(), second.begin(), second.end());
    }
    // The arrow keys and the space bar belong to History's controls.
    m_table->setFocusPolicy(Qt::NoFocus);

    auto* panels = new QWidget;
    auto* column = new QVBoxLayout(panels);
    column->setContentsMargins({});
    column->addWidget(m_allHands);
    column->addWidget(m_costly);
    column->addWidget(m_decision);
    column->addStretch(1);
    QScrollArea* side = kit::scrolling(panels);
    side->setMinimumWidth(210);
    kit::onThemeChange(side, [side] { side->setMaximumWidth(kit::scaled(300)); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_table, 5);
    row->addWidget(side, 2);

    connect(m_allHands, &QCheckBox::toggled, this, &GoStopReplay::refresh);
    connect(m_costly, &CostlyList::stepPicked, this, &GoStopReplay::stepRequested);
    judgeNext();
}

void GoStopReplay::showStep(int step)
{
    m_step = step;
    refresh();
}

void GoStopReplay::judgeNext()
{
    if (m_verdicts.size() == m_decisions.size()) {
        m_costly->showVerdicts(m_game, m_verdicts,
                               m_twoPeople ? std::optional(m_names) : std::nullopt);
        return;
    }
    m_costly->showProgress(m_verdicts.size(), m_decisions.size());
    m_judge.start([game = m_game, index = m_decisions[m_verdicts.size()]](
                      const kit::Job& job) { return judgeDecision(game, index, job.stop()); },
                  [this](Verdict verdict) {
                      m_verdicts.push_back(std::move(verdict));
                      if (m_verdicts.back().moveIndex == m_step)
                          refresh();
                      judgeNext();
                  });
}

void GoStopReplay::refresh()
{
    m_table->setScene(scene());
    m_decision->showStep(m_game, m_step, m_names, verdictAt(m_step));
}

const Verdict* GoStopReplay::verdictAt(int step) const
{
    const auto found = std::find_if(m_verdicts.begin(), m_verdicts.end(),
                                    [step](const Verdict& each) { return each.moveIndex == step; });
    return found == m_verdicts.end() ? nullptr : &*found;
}

TableScene GoStopReplay::scene() const
{
    TableScene scene;
    scene.deal = m_game.dealAfter(m_step);
    scene.names = m_names;
    const int mover = scene.deal.position.mover;
    scene.open.values.fill(m_allHands->isChecked());
    scene.open[m_twoPeople ? mover : 0] = true;
    if (m_step < stepCount() && scene.open[mover])
        scene.spotlit = cardsUsedBy(m_game.moves()[m_step], scene.deal.moverHand());
    if (const Verdict* verdict = verdictAt(m_step); verdict && verdict->costly)
        scene.advised = verdict->advice.best();
    return scene;
}

} // namespace ui::gostop
