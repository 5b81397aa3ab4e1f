#include "ui/kit/Theme.h"

#include "ui/kit/StyleSheet.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QStyleHints>

#include <algorithm>
#include <cmath>

namespace ui::kit {

namespace {

bool darkInForce = false;
int textPercentInForce = 100;

QPalette paletteOf(const Colors& scheme)
{
    QPalette palette(scheme.surface, scheme.background);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, mix(scheme.muted, scheme.surface, 0.4));
    }
    palette.setColor(QPalette::Base, scheme.surface);
    palette.setColor(QPalette::AlternateBase, scheme.background);
    palette.setColor(QPalette::PlaceholderText, scheme.muted);
    palette.setColor(QPalette::Highlight, scheme.accent);
    palette.setColor(QPalette::HighlightedText, scheme.onAccent);
    palette.setColor(QPalette::Link, scheme.accent);
    return palette;
}

QFont bodyFont(int textPercent)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
#if !defined(Q_OS_MACOS)
    // The usual desktop fonts lack Hangul, and mixing two typefaces in a line looks uneven.
    font.setFamilies(
        {"Malgun Gothic", "Noto Sans CJK KR", "NanumBarunGothic", "NanumGothic", font.family()});
#endif
    font.setPointSizeF(std::max(font.pointSizeF(), 10.5) * textPercent / 100);
    return font;
}

double relativeLuminance(const QColor& color)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
           0.0722 * linear(color.blueF());
}

} // namespace

const Colors& lightColors()
{
    static const Colors scheme{.dark = false,
                               .background = 0xF6F1E7,
                               .surface = 0xFFFDF8,
                               .sunken = 0xEFE8DA,
                               .line = 0xE2DACB,
                               .outline = 0x8F877A,
                               .text = 0x23211E,
                               .muted = 0x6E675C,
                               .accent = 0x1F6F68,
                               .onAccent = 0xFFFFFF,
                               .accentSoft = 0xE0EEEB,
                               .warning = 0xB53A25,
                               .warningSoft = 0xFAE8E2,
                               .gold = 0x8A5F00,
                               .wood = 0xE2B66B,
                               .blanket = 0x2F5D46};
    return scheme;
}

const Colors& darkColors()
{
    static const Colors scheme{.dark = true,
                               .background = 0x1B1C1E,
                               .surface = 0x26282B,
                               .sunken = 0x141517,
                               .line = 0x383B3F,
                               .outline = 0x7A7D82,
                               .text = 0xECE7DD,
                               .muted = 0xA39D92,
                               .accent = 0x5CB8AE,
                               .onAccent = 0x10201E,
                               .accentSoft = 0x203634,
                               .warning = 0xE8755F,
                               .warningSoft = 0x3A2522,
                               .gold = 0xE3B552,
                               .wood = 0xC79A52,
                               .blanket = 0x244836};
    return scheme;
}

const Colors& colors()
{
    return darkInForce ? darkColors() : lightColors();
}

void applyTheme(bool dark, int textPercent)
{
    const QFont font = bodyFont(textPercent);
    const QString sheet = styleSheet(dark ? darkColors() : lightColors(), font.pointSizeF());
    if (sheet == qApp->styleSheet())
        return;
    darkInForce = dark;
    textPercentInForce = textPercent;
    if (qApp->styleSheet().isEmpty()) {
        // Before the font: the first sheet brings back the system's own fonts for lists and menus.
        QApplication::setStyle("Fusion");
        qApp->setStyleSheet("* {}");
    }
    QApplication::setPalette(paletteOf(colors()));
    QApplication::setFont(font);
    qApp->setStyleSheet(sheet);
    emit Appearance::instance().themeChanged();
}

bool systemPrefersDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    // The desktop's own palette, seen on the first call, before applyTheme() replaces it.
    static const bool dark = QGuiApplication::palette().window().color().lightness() < 128;
    return dark;
#endif
}

void onThemeChange(QObject* owner, const std::function<void()>& update)
{
    update();
    QObject::connect(&Appearance::instance(), &Appearance::themeChanged, owner, update);
}

int scaled(int pixels)
{
    return pixels * textPercentInForce / 100;
}

QFont pixelFont(double pixels, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

QColor mix(const QColor& from, const QColor& to, double share)
{
    const auto between = [share](int start, int end) {
        return std::clamp(qRound(start + (end - start) * share), 0, 255);
    };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue()), between(from.alpha(), to.alpha())};
}

double contrastRatio(const QColor& first, const QColor& second)
{
    const double ratio = (relativeLuminance(first) + 0.05) / (relativeLuminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

Appearance& Appearance::instance()
{
    static Appearance appearance;
    return appearance;
}

} // namespace ui::kit
