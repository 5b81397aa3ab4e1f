#pragma once

#include "ui/kit/Choice.h"
#include "ui/kit/Preferences.h"
#include "ui/kit/Widgets.h"

namespace ui::gostop {

/// Who plays, by which rules and with which deck. Every field writes its preference at once.
class OptionsSheet : public kit::Panel {
    Q_OBJECT

public:
    OptionsSheet(kit::Preferences& preferences, QWidget* parent);

    /// The deck, the month numbers and the pace, which Settings shows too.
    static void addLookFields(QFormLayout* form, kit::Preferences& preferences);

signals:
    void dealRequested();
    void newSeriesRequested();
    void lessonRequested();
    void closeRequested();

private:
    QWidget* makeFields();
    QLayout* makePlayFields();
    kit::Choice* makePresetChoice();
    void addRuleChoices(QVBoxLayout* fields);
    void addRuleSwitches(QVBoxLayout* fields);

    kit::Preferences& m_preferences;
};

} // namespace ui::gostop
