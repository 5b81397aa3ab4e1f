#pragma once

#include "ui/puzzle/Types.h"

#include <QCoreApplication>

#include <optional>

class QWidget;

namespace ui::kit {
class Preferences;
}

namespace ui::puzzle {

/// The puzzle's preferences.
class Settings {
    Q_DECLARE_TR_FUNCTIONS(ui::puzzle::Settings)

public:
    static constexpr auto kPrefix = "puzzle/";
    static constexpr auto kPictureKey = "puzzle/picture";
    static constexpr auto kPictureNumbersKey = "puzzle/pictureNumbers";
    static constexpr auto kSpeedKey = "puzzle/watchSpeed";

    explicit Settings(kit::Preferences& preferences) : m_preferences(preferences) {}

    Size size() const;
    void setSize(Size size);
    bool coloursTiles() const;
    bool movesOnHover() const;
    bool usesPicture() const;
    bool numbersPicture() const;

    /// What W, A, S, D or an arrow key does.
    std::optional<Move> moveForKey(Qt::Key key) const;

    /// The controls for the Settings page.
    QWidget* createEditor() const;

private:
    kit::Preferences& m_preferences;
};

} // namespace ui::puzzle
