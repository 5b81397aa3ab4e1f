#include "ui/omok/lan/TableButtons.h"

#include "ui/omok/lan/LanController.h"

namespace ui::omok {

using kit::ButtonRole;
using network::OfferKind;
using network::Session;

TableButtons::TableButtons(LanController& lan)
    : m_lan(lan), m_row(kit::equalRow({})), m_start(add(ButtonRole::Primary, "start", {})),
      m_review(add(ButtonRole::Normal, "review", [] { return tr("Review"); })),
      m_leave(add(ButtonRole::Normal, "leave", [] { return tr("Leave"); })),
      m_hint(add(ButtonRole::Primary, "hint", [] { return tr("Hint"); })),
      m_undo(add(ButtonRole::Normal, "undo", [] { return tr("Undo"); })),
      m_draw(add(ButtonRole::Normal, "draw", [] { return tr("Draw"); })),
      m_resign(add(ButtonRole::Normal, "resign", [] { return tr("Resign"); }))
{
    m_row->setContentsMargins({});
    m_row->setSpacing(6);
    setLayout(m_row);
    actOnClick(m_start, &Session::requestStart);
    actOnClick(m_leave, &Session::leave);
    actOnClick(m_undo, [](Session& side) { side.offer(OfferKind::TakeBack); });
    actOnClick(m_draw, [](Session& side) { side.offer(OfferKind::Draw); });
    connect(m_hint, &QPushButton::clicked, &lan, &LanController::requestHint);
    connect(m_resign, &QPushButton::clicked, this, &TableButtons::resignRequested);
    connect(m_review, &QPushButton::clicked, this, &TableButtons::reviewRequested);
}

QPushButton* TableButtons::add(ButtonRole role, const QString& name, const kit::Text& text)
{
    QPushButton* button = kit::button(role, name, text);
    m_row->addWidget(button, 1);
    connect(button, &QPushButton::clicked, this, &TableButtons::pressing);
    return button;
}

void TableButtons::actOnClick(QPushButton* button, const std::function<void(Session&)>& action)
{
    connect(button, &QPushButton::clicked, this, [this, action] { m_lan.peer().act(action); });
}

std::vector<TableButtons::Shortcut> TableButtons::shortcuts() const
{
    return {{Qt::Key_N, m_start}, {Qt::Key_V, m_review}, {Qt::Key_H, m_hint},
            {Qt::Key_U, m_undo},  {Qt::Key_D, m_draw},   {Qt::Key_R, m_resign}};
}

void TableButtons::refresh(const network::Match* match)
{
    const Session& session = m_lan.session();
    const bool reviewable = match && match->game.isOver() && match->game.moveCount() > 0;
    setVisible(session.phase() == network::Phase::Seated || reviewable);
    m_start->setText(match ? tr("Rematch") : tr("Start"));
    m_start->setVisible(session.canStart());
    m_leave->setVisible(session.canStart());
    m_review->setVisible(reviewable);
    for (QPushButton* button : {m_hint, m_undo, m_draw, m_resign})
        button->setVisible(session.isLive());
    m_hint->setEnabled(session.canHint() && !m_lan.isFindingHint());
    m_undo->setEnabled(session.canOffer(OfferKind::TakeBack));
    m_draw->setEnabled(session.canOffer(OfferKind::Draw));
}

} // namespace ui::omok
