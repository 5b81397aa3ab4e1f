#include "ui/baseball/Pieces.h"

#include "ui/baseball/Words.h"
#include "ui/kit/Theme.h"

#include <QEasingCurve>
#include <QPainter>

#include <algorithm>
#include <array>

namespace ui::baseball {

namespace {

struct LampLook {
    QColor fill;
    QColor ink;
    char letter;
};

/// Yellow, green and red, as in a Korean ballpark.
constexpr std::array kLampLooks{LampLook{{0xF0, 0xB4, 0x29}, {0x23, 0x21, 0x1E}, 'S'},
                                LampLook{{0x25, 0x80, 0x4E}, {0xFF, 0xFF, 0xFF}, 'B'},
                                LampLook{{0xC8, 0x3E, 0x2A}, {0xFF, 0xFF, 0xFF}, 'O'}};

const LampLook& lookOf(Lamp lamp)
{
    return kLampLooks.at(static_cast<std::size_t>(lamp));
}

struct TileLook {
    QColor fill;
    QColor edge;
    QColor ink;
    double edgeWidth = 1;
};

TileLook lookOf(TileStyle style)
{
    const kit::Colors& colors = kit::colors();
    switch (style) {
    case TileStyle::Empty:
        return {kit::mix(colors.surface, colors.background, 0.6),
                kit::mix(colors.surface, colors.line, 0.7), colors.muted};
    case TileStyle::Digit:
        return {colors.dark ? colors.line : colors.background,
                kit::mix(colors.line, colors.outline, 0.25), colors.text};
    case TileStyle::Cursor: return {colors.surface, colors.accent, colors.text, 2};
    case TileStyle::Wrong: return {colors.warningSoft, colors.warning, colors.warning, 2};
    case TileStyle::Secret: return {kBoardColor, kUnlitOnBoard, kBoardText};
    case TileStyle::Found: return {colors.accent, colors.accent, colors.onAccent};
    case TileStyle::OnBoard: break;
    }
    return {kBoardText, kBoardText, kBoardColor};
}

double popped(double progress)
{
    return QEasingCurve(QEasingCurve::OutBack).valueForProgress(std::clamp(progress, 0.0, 1.0));
}

void paintOutBadge(QPainter& painter, QRectF rect, double radius, double progress)
{
    const LampLook& look = lookOf(Lamp::Out);
    rect = {rect.left(), rect.center().y() - radius, rect.width(), 2 * radius};
    painter.save();
    painter.setOpacity(painter.opacity() * progress);
    paintCard(painter, rect, radius, look.fill);
    paintText(painter, rect, Words::shortAnswer({}).toUpper(),
              kit::pixelFont(radius * 1.15, QFont::Bold), look.ink);
    painter.restore();
}

} // namespace

void paintText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               const QColor& color, Qt::Alignment alignment)
{
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width() + 1));
}

void paintCard(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
               const QColor& edge, double edgeWidth)
{
    const double inset = edgeWidth / 2;
    painter.setPen(QPen(edge, edgeWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void paintTile(QPainter& painter, const QRectF& rect, const QString& text, TileStyle style)
{
    const TileLook look = lookOf(style);
    paintCard(painter, rect, rect.width() * 0.2, look.fill, look.edge, look.edgeWidth);
    const double size = std::min(rect.height() * 0.58, rect.width() * 0.95);
    paintText(painter, rect, text, kit::pixelFont(size, QFont::Bold), look.ink);
}

void paintLamp(QPainter& painter, QPointF centre, double radius, Lamp lamp)
{
    const LampLook& look = lookOf(lamp);
    paintUnlitLamp(painter, centre, radius, look.fill);
    const QRectF box(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    if (radius >= 2)
        paintText(painter, box, QChar(look.letter), kit::pixelFont(radius * 1.2, QFont::Bold),
                  look.ink);
}

void paintUnlitLamp(QPainter& painter, QPointF centre, double radius, const QColor& color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(centre, radius, radius);
}

void paintAnswer(QPainter& painter, const QRectF& rect, int places, Feedback feedback,
                 const QColor& unlit, double progress)
{
    const double pitch = rect.width() / places;
    const double radius = pitch * 0.43;
    if (feedback.isOut()) {
        const double margin = pitch / 2 - radius;
        paintOutBadge(painter, rect.adjusted(margin, 0, -margin, 0), radius, progress);
        return;
    }
    const int lit = feedback.strikes + feedback.balls;
    for (int place = 0; place < places; ++place) {
        const QPointF centre(rect.left() + pitch * (place + 0.5), rect.center().y());
        const double own = place < lit ? progress * lit - place : 0;
        if (own < 1)
            paintUnlitLamp(painter, centre, radius, unlit);
        if (own > 0) {
            paintLamp(painter, centre, radius * popped(own),
                      place < feedback.strikes ? Lamp::Strike : Lamp::Ball);
        }
    }
}

void paintMemoDigit(QPainter& painter, const QRectF& cell, int digit, Mark mark, bool bold)
{
    const kit::Colors& colors = kit::colors();
    const double radius = std::min(cell.width(), cell.height()) * 0.44;
    QColor ink = colors.text;
    if (mark == Mark::Yes) {
        paintUnlitLamp(painter, cell.center(), radius, colors.accent);
        ink = colors.onAccent;
    } else if (mark == Mark::No) {
        ink = kit::mix(colors.muted, colors.surface, 0.55);
    }
    paintText(
        painter, cell, QString::number(digit),
        kit::pixelFont(radius * 1.45, bold || mark == Mark::Yes ? QFont::Bold : QFont::Normal),
        ink);
    if (mark == Mark::No) {
        const double arm = radius * 0.55;
        painter.setPen(QPen(colors.warning, 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(cell.center() + QPointF(-arm, -arm), cell.center() + QPointF(arm, arm));
        painter.drawLine(cell.center() + QPointF(-arm, arm), cell.center() + QPointF(arm, -arm));
    }
}

} // namespace ui::baseball
