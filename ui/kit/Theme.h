#pragma once

#include <QColor>
#include <QFont>
#include <QObject>

#include <functional>

namespace ui::kit {

struct Colors {
    bool dark = false;
    QColor background;
    QColor surface;
    /// A step below the background: the rail, wells, empty cells.
    QColor sunken;
    QColor line;
    /// The edge of something that can be operated; `line` is too faint for that.
    QColor outline;
    QColor text;
    QColor muted;
    QColor accent;
    /// Text on an accent or warning fill.
    QColor onAccent;
    QColor accentSoft;
    QColor warning;
    QColor warningSoft;
    QColor gold;
    QColor wood;
    QColor blanket;
};

const Colors& lightColors();
const Colors& darkColors();

/// The colours in force. Read them while painting: every widget repaints when they change.
const Colors& colors();

/// Restyles the whole application. `textPercent` scales all text.
void applyTheme(bool dark, int textPercent);

bool systemPrefersDark();

/// Calls `update` now and after each change of theme or text size, for as long as `owner` lives.
void onThemeChange(QObject* owner, const std::function<void()>& update);

/// A length that grows with the text-size setting.
int scaled(int pixels);

/// The application's typeface at a size of the painter's choosing.
QFont pixelFont(double pixels, QFont::Weight weight = QFont::Normal);

/// `from` moved toward `to` by `share`, between 0 and 1.
QColor mix(const QColor& from, const QColor& to, double share);

/// The WCAG ratio, from 1 to 21. Body text needs 4.5.
double contrastRatio(const QColor& first, const QColor& second);

/// Announces changes of theme and language; use onThemeChange() and onRetranslate().
class Appearance : public QObject {
    Q_OBJECT

public:
    static Appearance& instance();

signals:
    void themeChanged();
    void languageChanged();
};

} // namespace ui::kit
