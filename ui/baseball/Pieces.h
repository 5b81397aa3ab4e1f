#pragma once

#include "ui/baseball/Core.h"

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

// The tiles and lamps that every baseball picture is made of.
namespace ui::baseball {

/// The stadium scoreboard is dark in both themes.
inline constexpr QColor kBoardColor(0x22, 0x30, 0x2D);
inline constexpr QColor kBoardText(0xF6, 0xF1, 0xE7);
inline constexpr QColor kBoardMuted(0xA9, 0xB8, 0xB2);
inline constexpr QColor kUnlitOnBoard(0x3F, 0x4F, 0x4B);

enum class TileStyle { Empty, Digit, Cursor, Wrong, Secret, Found, OnBoard };
enum class Lamp { Strike, Ball, Out };

void paintText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               const QColor& color, Qt::Alignment alignment = Qt::AlignCenter);
void paintCard(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
               const QColor& edge = Qt::transparent, double edgeWidth = 1);

void paintTile(QPainter& painter, const QRectF& rect, const QString& text, TileStyle style);
/// A lit lamp carries its letter, so that colour is never the only sign.
void paintLamp(QPainter& painter, QPointF centre, double radius, Lamp lamp);
void paintUnlitLamp(QPainter& painter, QPointF centre, double radius, const QColor& color);

/// `places` lamps across `rect`: strikes, balls, then unlit ones; or one badge for an out.
/// They light one after another as `progress` goes from 0 to 1.
void paintAnswer(QPainter& painter, const QRectF& rect, int places, Feedback feedback,
                 const QColor& unlit, double progress = 1);

void paintMemoDigit(QPainter& painter, const QRectF& cell, int digit, Mark mark, bool bold);

} // namespace ui::baseball
