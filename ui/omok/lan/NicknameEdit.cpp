#include "ui/omok/lan/NicknameEdit.h"

#include "network/PlainText.h"
#include "ui/kit/Widgets.h"
#include "ui/omok/lan/LanPreferences.h"

#include <QInputMethodEvent>

namespace ui::omok {

NicknameEdit::NicknameEdit(kit::Preferences& preferences)
{
    setObjectName("nickname");
    setMaxLength(network::kMaxNameLength);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(1));

    const auto store = [this, &preferences] {
        m_pause.stop();
        preferences.set(kNicknamePreference,
                        network::cleanName(text().insert(cursorPosition(), m_composing)));
    };
    connect(this, &QLineEdit::textEdited, &m_pause, qOverload<>(&QTimer::start));
    connect(this, &QLineEdit::editingFinished, &m_pause, store);
    connect(&m_pause, &QTimer::timeout, &m_pause, store);
    preferences.watch(kNicknamePreference, this, [this, &preferences] {
        if (!hasFocus())
            setText(preferences.text(kNicknamePreference));
    });
    kit::onRetranslate(this, [this] { setPlaceholderText(tr("What others see")); });
}

void NicknameEdit::inputMethodEvent(QInputMethodEvent* event)
{
    m_composing = event->preeditString();
    if (!m_composing.isEmpty())
        m_pause.start();
    QLineEdit::inputMethodEvent(event);
}

QLayout* NicknameEdit::labelled()
{
    QFormLayout* form = kit::form();
    kit::addRow(
        form, [] { return tr("Nickname"); }, this);
    return form;
}

} // namespace ui::omok
