#include "ui/omok/lan/Prompt.h"

#include "ui/kit/Widgets.h"
#include "ui/omok/lan/LanWording.h"

namespace ui::omok {

using network::Phase;
using network::Role;

Prompt::Prompt(network::Peer& peer)
    : m_peer(peer), m_title(kit::paragraph(kit::LabelRole::Strong)),
      m_body(kit::paragraph(kit::LabelRole::Body)),
      m_yes(kit::button(kit::ButtonRole::Primary, "yes")),
      m_no(kit::button(kit::ButtonRole::Normal, "no"))
{
    setObjectName("prompt");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 14, 10);
    column->setSpacing(5);
    column->addWidget(m_title);
    column->addWidget(m_body);
    column->addLayout(kit::equalRow({m_yes, m_no}));
    connect(m_yes, &QPushButton::clicked, this, [this] { answer(true); });
    connect(m_no, &QPushButton::clicked, this, [this] { answer(false); });
}

void Prompt::refresh()
{
    const bool dropped = m_peer.session().phase() == Phase::Dropped;
    m_keepsWaiting = m_keepsWaiting && dropped;
    const Question shown = question();
    const auto fill = [](auto* widget, const QString& text) {
        widget->setText(text);
        widget->setHidden(text.isEmpty());
    };
    fill(m_title, shown.title);
    fill(m_body, shown.body);
    fill(m_yes, shown.yes);
    fill(m_no, shown.no);
    m_yes->setDisabled(m_keepsWaiting); // If it went, a double click would land on End game.
    kit::setRole(this, dropped ? "badNotice" : "goodNotice");
    setHidden(shown.title.isEmpty());
}

Prompt::Question Prompt::question() const
{
    const network::Session& session = m_peer.session();
    if (session.phase() == Phase::Connecting || session.phase() == Phase::Asking)
        return joiningQuestion();
    if (session.phase() == Phase::Dropped)
        return dropQuestion();
    const std::optional<network::Offer>& offer = session.openOffer();
    return offer ? offerQuestion(*offer) : Question{};
}

Prompt::Question Prompt::joiningQuestion() const
{
    if (m_peer.session().role() == Role::Host) {
        const QString name = LanWording::playerName(m_peer.host().askerName(), Role::Guest);
        return {tr("%1 would like to play").arg(name),
                tr("From %1").arg(m_peer.askerAddress().toString()), tr("Accept"), tr("Decline")};
    }
    const bool connected = m_peer.session().phase() == Phase::Asking;
    return {connected ? tr("Waiting for the host to accept…") : tr("Connecting…"),
            m_peer.guest().hostEndpoint().toText(),
            {},
            tr("Cancel")};
}

Prompt::Question Prompt::dropQuestion() const
{
    const network::Session& session = m_peer.session();
    const auto seconds =
        std::chrono::ceil<std::chrono::seconds>(session.abandonCountdown()).count();
    const QString title = session.role() == Role::Guest ? tr("Connection lost. Reconnecting…")
                                                        : tr("Connection lost. Waiting…");
    if (!session.table().isPlaying())
        return {title, tr("Trying for %1 s more.").arg(seconds), {}, tr("Leave")};
    if (!session.canAbandon())
        return {title, tr("The game is saved. You may end it in %1 s.").arg(seconds)};
    if (m_keepsWaiting)
        return {title, {}, tr("Waiting…"), tr("End game")};
    return {title, tr("If you end the game now, it counts for nobody."), tr("Keep waiting"),
            tr("End game")};
}

Prompt::Question Prompt::offerQuestion(const network::Offer& offer) const
{
    const bool draw = offer.kind == network::OfferKind::Draw;
    if (offer.mine)
        return {draw ? tr("Draw offered. Waiting for an answer…")
                     : tr("Take-back asked. Waiting for an answer…")};
    const QString title = draw ? tr("%1 offers a draw") : tr("%1 asks to take back a move");
    return {title.arg(LanWording::opponentName(m_peer.session())), {}, tr("Accept"), tr("Decline")};
}

void Prompt::answer(bool yes)
{
    emit answering();
    const network::Session& session = m_peer.session();
    if (session.phase() == Phase::Seated) {
        m_peer.act([yes](network::Session& side) { side.answerOffer(yes); });
    } else if (session.phase() == Phase::Asking && session.role() == Role::Host) {
        m_peer.admit(yes);
    } else if (yes) {
        m_keepsWaiting = true;
        refresh();
    } else {
        m_peer.act(session.canAbandon() ? &network::Session::abandon : &network::Session::leave);
    }
}

} // namespace ui::omok
