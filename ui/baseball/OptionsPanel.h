#pragma once

#include "ui/baseball/Core.h"
#include "ui/kit/Choice.h"
#include "ui/kit/Preferences.h"
#include "ui/kit/Widgets.h"

namespace ui::baseball {

inline constexpr const char* kModePreference = "baseball/mode";
inline constexpr const char* kCountPreference = "baseball/showCount";

/// The options of the next game, kept in the preferences under the names they are stored by.
class OptionsPanel : public kit::Panel {
    Q_OBJECT

public:
    explicit OptionsPanel(kit::Preferences& preferences, QWidget* parent = nullptr);

    /// Always valid, whatever the preferences hold.
    Options options(Mode mode) const;
    /// `deferred` says that a change waits for the next game.
    void present(Mode mode, bool deferred);

signals:
    void changed();

private:
    kit::Choice* addChoice(const char* name, const kit::Text& caption,
                           const QList<kit::Option>& choices);
    void showOptions();

    kit::Preferences& m_preferences;
    QFormLayout* m_form;
    QMap<std::string, kit::Choice*> m_choices;
    QLabel* m_deferredNote;
};

} // namespace ui::baseball
