#pragma once

#include "ui/kit/Preferences.h"

#include <QLineEdit>
#include <QTimer>

namespace ui::omok {

/// Shows and sets the nickname. It is set when typing pauses, so the opponent does not see every
/// letter arrive.
class NicknameEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit NicknameEdit(kit::Preferences& preferences);

    /// This field beside its label.
    QLayout* labelled();

protected:
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    QString m_composing; ///< The syllable that an input method has not handed over yet.
    QTimer m_pause;
};

} // namespace ui::omok
