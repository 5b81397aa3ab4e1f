#include "ui/kit/Notice.h"

#include "ui/kit/Accessibility.h"
#include "ui/kit/Widgets.h"

namespace ui::kit {

Notice::Notice(QWidget* parent)
    : QFrame(parent), m_titleLabel(paragraph(LabelRole::Strong)),
      m_bodyLabel(paragraph(LabelRole::Body))
{
    setObjectName("notice");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 14, 10);
    column->setSpacing(3);
    column->addWidget(m_titleLabel);
    column->addWidget(m_bodyLabel);
    hide();
    onRetranslate(this, [this] { refresh(); });
}

void Notice::say(Tone tone, Text title, Text body)
{
    m_title = std::move(title);
    m_body = std::move(body);
    const bool good = tone == Tone::Good;
    setRole(this, tone == Tone::Plain ? "plainNotice" : good ? "goodNotice" : "badNotice");
    setRole(m_titleLabel, tone == Tone::Plain ? "strong" : good ? "goodTitle" : "badTitle");
    const QString before = m_titleLabel->text() + m_bodyLabel->text();
    refresh();
    show();
    if (tone == Tone::Bad || before != m_titleLabel->text() + m_bodyLabel->text())
        announce(this, (m_titleLabel->text() + '\n' + m_bodyLabel->text()).trimmed());
}

void Notice::clear()
{
    m_title = {};
    m_body = {};
    refresh();
    hide();
}

QString Notice::title() const
{
    return m_titleLabel->text();
}

QString Notice::body() const
{
    return m_bodyLabel->text();
}

void Notice::refresh()
{
    m_titleLabel->setText(m_title ? m_title() : QString());
    m_bodyLabel->setText(m_body ? m_body() : QString());
    m_titleLabel->setHidden(title().isEmpty());
    m_bodyLabel->setHidden(body().isEmpty());
}

} // namespace ui::kit
