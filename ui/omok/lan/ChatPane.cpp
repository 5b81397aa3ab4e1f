#include "ui/omok/lan/ChatPane.h"

#include "network/Protocol.h"
#include "ui/kit/Widgets.h"
#include "ui/omok/lan/ChatLog.h"

#include <QLineEdit>

namespace ui::omok {

ChatPane::ChatPane(std::function<bool(const QString&)> send)
    : m_send(std::move(send)), m_log(new ChatLog), m_input(new QLineEdit),
      m_sendButton(kit::button(kit::ButtonRole::Normal, "send", [] { return tr("Send"); }))
{
    m_input->setObjectName("chatInput");
    m_input->setMaxLength(network::kMaxChatLength);
    setFocusProxy(m_input);
    // An input method hands over the syllable that it is composing only when the line loses the
    // focus. So the button must take the focus on a click, and stay enabled on an empty line.
    m_sendButton->setFocusPolicy(Qt::StrongFocus);

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_input, 1);
    row->addWidget(m_sendButton);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_log, 1);
    column->addLayout(row);

    connect(m_input, &QLineEdit::returnPressed, this, &ChatPane::submit);
    connect(m_sendButton, &QPushButton::clicked, this, &ChatPane::submit);
    kit::onRetranslate(this, [this] {
        m_input->setPlaceholderText(tr("Type a message"));
        m_input->setAccessibleName(tr("Message"));
    });
}

void ChatPane::setOpen(bool open)
{
    m_input->setEnabled(open);
    m_sendButton->setEnabled(open);
}

void ChatPane::submit()
{
    if (m_send(m_input->text()))
        m_input->clear();
    m_input->setFocus();
}

} // namespace ui::omok
