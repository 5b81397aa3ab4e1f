#include "ui/gostop/table/CardArt.h"

#include "core/gostop/Notation.h"
#include "ui/gostop/table/LargePrint.h"
#include "ui/kit/Preferences.h"

#include <QPainter>
#include <QSvgRenderer>

#include <cmath>

namespace ui::gostop {

namespace {

/// Narrower than this, in logical pixels, a kind's name could not be read.
constexpr double kLeastWidthForKind = 48;

void paintShadow(QPainter& painter, const QRectF& card, double reach)
{
    constexpr int kLayers = 4;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 26));
    for (int layer = 1; layer <= kLayers; ++layer) {
        const double spread = reach * 0.6 * layer / kLayers;
        const double radius = card.width() * 0.06 + spread;
        painter.drawRoundedRect(card.adjusted(-spread, 0, spread, spread + reach * 0.3), radius,
                                radius);
    }
}

} // namespace

DeckStyle DeckStyle::chosenIn(const kit::Preferences& preferences)
{
    return {preferences.text(kDeckKey) == "large-print", preferences.flag(kMonthNumbersKey)};
}

QRectF cardRect(QPointF centre, double width)
{
    const QSizeF size(width, width * kCardAspect);
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QString picturePath(Face face)
{
    std::string name = face == kPassFace ? "pass" : "back";
    if (face < kCardCount)
        name = Card(face).isBonus() ? cardCode(Card(face)) : cardName(Card(face));
    return QString(":/cards/%1.svg").arg(QString::fromStdString(name));
}

void paintFace(QPainter& painter, const QRectF& rect, Face face, DeckStyle style)
{
    const bool isCard = face < kCardCount;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / 100, rect.height() / 163);
    if (isCard && style.largePrint) {
        paintLargePrint(painter, Card(face));
    } else {
        QSvgRenderer(picturePath(face)).render(&painter, QRectF(0, 0, 100, 163));
        if (isCard && style.monthNumbers)
            paintMonthOverlay(painter, Card(face), rect.width() >= kLeastWidthForKind);
    }
    painter.restore();
}

void CardArt::setStyle(DeckStyle style)
{
    if (std::exchange(m_style, style) != style)
        clear();
}

QPixmap CardArt::pixmap(Face face, double width, double ratio)
{
    const int pixels = std::max(1, qRound(width * ratio));
    QPixmap& cached = m_pixmaps[{face, pixels}];
    if (!cached.isNull() && cached.devicePixelRatio() == ratio)
        return cached;

    const int margin = 2 + pixels / 16;
    const QRect card(margin, margin, pixels, qRound(pixels * kCardAspect));
    cached = QPixmap(card.size().grownBy({margin, margin, margin, margin}));
    cached.setDevicePixelRatio(ratio);
    cached.fill(Qt::transparent);
    QPainter painter(&cached);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF logical(QPointF(card.topLeft()) / ratio, QSizeF(card.size()) / ratio);
    paintShadow(painter, logical, margin / ratio);
    paintFace(painter, logical, face, m_style);
    painter.end();
    return cached;
}

void CardArt::draw(QPainter& painter, Face face, QPointF centre, double width)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QPixmap picture = pixmap(face, width, ratio);
    const QPointF corner = centre * ratio - QPointF(picture.width(), picture.height()) / 2;
    painter.drawPixmap(QPointF(corner.toPoint()) / ratio, picture);
}

void CardArt::draw(QPainter& painter, Face face, double width, const QTransform& transform)
{
    const QPixmap picture = pixmap(face, width, painter.device()->devicePixelRatioF());
    const QSizeF size = picture.deviceIndependentSize();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    // The rendering's clear margin already smooths the edges, at a fraction of the cost.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setTransform(transform, true);
    painter.drawPixmap(QPointF(-size.width(), -size.height()) / 2, picture);
    painter.restore();
}

} // namespace ui::gostop
