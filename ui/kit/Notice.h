#pragma once

#include "ui/kit/Language.h"

#include <QFrame>

class QLabel;

namespace ui::kit {

/// A result, hint or refusal shown in the page and announced to screen readers. Hidden when empty.
class Notice : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Plain, Good, Bad };

    explicit Notice(QWidget* parent = nullptr);

    /// Either text may be empty. Both are called again when the language changes, so they must
    /// capture by value.
    void say(Tone tone, Text title, Text body = {});
    void clear();

    QString title() const;
    QString body() const;

private:
    void refresh();

    QLabel* m_titleLabel;
    QLabel* m_bodyLabel;
    Text m_title;
    Text m_body;
};

} // namespace ui::kit
