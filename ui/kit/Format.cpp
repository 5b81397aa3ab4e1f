#include "ui/kit/Format.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

namespace ui::kit {

QString formatNumber(double value, int places)
{
    return QLocale().toString(value, 'f', places);
}

QString formatWinRate(const core::common::Tally& tally)
{
    if (tally.games() == 0)
        return QStringLiteral("–");
    return QString::number(qRound(100.0 * tally.wins / tally.games())) + '%';
}

QString formatDuration(qint64 milliseconds, bool tenths)
{
    const qint64 seconds = milliseconds / 1000;
    const auto padded = [](qint64 value) { return QString::number(value).rightJustified(2, '0'); };
    const QString minutes = seconds < 3600
                                ? QString::number(seconds / 60)
                                : QString::number(seconds / 3600) + ':' + padded(seconds / 60 % 60);
    const QString text = minutes + ':' + padded(seconds % 60);
    return tenths ? text + '.' + QString::number(milliseconds / 100 % 10) : text;
}

QString formatDay(qint64 time)
{
    //: A date format: MMM is the month's short name, and d the day.
    const QString format = QCoreApplication::translate("ui::kit", "MMM d");
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(time).date(), format);
}

} // namespace ui::kit
