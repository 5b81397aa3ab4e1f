#include "ui/baseball/Pictures.h"

#include "ui/baseball/Pieces.h"
#include "ui/baseball/Words.h"
#include "ui/kit/Theme.h"

#include <QPainter>

#include <algorithm>

namespace ui::baseball {

namespace {

constexpr int kPicturePlaces = 3;

Code pictureCode(const QString& digits)
{
    return core::baseball::parseCode(digits.toStdString(), {}).code;
}

/// Returns the room beside the tiles.
QRectF paintPictureRow(QPainter& painter, const QRectF& row, const QString& digits, TileStyle style)
{
    const double side = std::min(row.height() * 0.82, row.width() * 0.172);
    const double left = row.center().x() - side * 2.9;
    for (int place = 0; place < kPicturePlaces; ++place) {
        paintTile(painter,
                  {left + place * side * 1.13, row.center().y() - side * 0.55, side, side * 1.1},
                  digits.mid(place, 1), style);
    }
    return {left + side * 3.55, row.top(), side * 2.25, row.height()};
}

} // namespace

kit::Illustration inningsPicture(const QString& secret, const QStringList& guesses, bool showSecret)
{
    return [=](QPainter& painter, const QRectF& frame) {
        paintCard(painter, frame, frame.width() * 0.04, kBoardColor,
                  kit::colors().dark ? kUnlitOnBoard : kBoardColor);
        const double margin = frame.width() * 0.06;
        QRectF row = frame.adjusted(margin, margin, -margin, -margin);
        row.setHeight(row.height() / static_cast<double>(guesses.size() + (showSecret ? 1 : 0)));
        if (showSecret) {
            const QRectF beside = paintPictureRow(painter, row, secret, TileStyle::Secret);
            paintText(painter, beside, Words::secret(), kit::pixelFont(beside.width() * 0.22),
                      kBoardMuted);
            row.translate(0, row.height());
        }
        for (const QString& guess : guesses) {
            paintAnswer(painter, paintPictureRow(painter, row, guess, TileStyle::OnBoard),
                        kPicturePlaces, score(pictureCode(secret), pictureCode(guess)),
                        kUnlitOnBoard);
            row.translate(0, row.height());
        }
    };
}

kit::Illustration memoPicture(const std::string& marks)
{
    return [memo = Memo::fromText(marks)](QPainter& painter, const QRectF& frame) {
        constexpr int kShownDigits = 6;
        paintCard(painter, frame, frame.width() * 0.04, kit::colors().surface, kit::colors().line);
        const double side = frame.width() / (kShownDigits + 0.6);
        const QPointF corner =
            frame.center() - QPointF(kShownDigits, kPicturePlaces * 1.2) * side / 2;
        for (int place = 0; place < kPicturePlaces; ++place) {
            for (int digit = 0; digit < kShownDigits; ++digit) {
                const QRectF cell(corner + QPointF(digit, place * 1.2) * side,
                                  QSizeF(side, side * 1.2));
                paintMemoDigit(painter, cell, digit, memo.mark(place, digit), false);
            }
        }
    };
}

} // namespace ui::baseball
