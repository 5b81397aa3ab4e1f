#include "network/TableOptions.h"

#include <QRegularExpression>

namespace network {

std::optional<TimeControl> TimeControl::parse(const QString& text)
{
    static const QRegularExpression form(QStringLiteral(R"(^([0-9]{1,6})(?:\+([0-9]{1,4}))?$)"));
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const int base = match.captured(1).toInt();
    return TimeControl{base, base > 0 ? match.captured(2).toInt() : 0};
}

QString TimeControl::toText() const
{
    return isTimed() ? QStringLiteral("%1+%2").arg(seconds).arg(increment) : QStringLiteral("0");
}

} // namespace network
