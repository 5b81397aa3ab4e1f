#include "ui/kit/Chart.h"

#include "ui/kit/Theme.h"

#include <QHelpEvent>
#include <QLocale>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

#include <algorithm>
#include <array>
#include <cmath>

namespace ui::kit {

namespace {

QFont chartFont()
{
    return pixelFont(scaled(12));
}

double chartLineHeight()
{
    return scaled(19);
}

QColor seriesColor(int look)
{
    return std::array{colors().accent, colors().warning, colors().gold}[look % 3];
}

QPen seriesPen(int look)
{
    return {seriesColor(look), 2, std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}[look % 3],
            Qt::RoundCap, Qt::RoundJoin};
}

void paintBar(QPainter& painter, const QRectF& bar, int look)
{
    const std::array patterns{Qt::SolidPattern, Qt::BDiagPattern, Qt::NoBrush};
    painter.setPen(QPen(seriesColor(look), 1.2));
    painter.setBrush(QBrush(seriesColor(look), patterns[look % 3]));
    painter.drawRoundedRect(bar, 2, 2);
}

/// The least of 1, 2 or 5 times a power of ten that is not under `rough`.
double roundStep(double rough)
{
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= rough)
            return factor * power;
    }
    return 10 * power;
}

} // namespace

Chart::Chart(QWidget* parent) : ItemCanvas(parent)
{
    setFocusPolicy(Qt::NoFocus);
    onThemeChange(this, [this] { chooseScale(); });
}

void Chart::setData(ChartData data)
{
    m_data = std::move(data);
    chooseScale();
    update();
    itemsChanged();
}

void Chart::chooseScale()
{
    QList<double> values;
    for (const ChartSeries& series : std::as_const(m_data.series))
        values += series.values;
    if (values.isEmpty() || m_data.kind == ChartData::Kind::Bars)
        values << 0;
    const auto [least, most] = std::minmax_element(values.cbegin(), values.cend());
    const bool whole = std::all_of(values.cbegin(), values.cend(),
                                   [](double value) { return value == std::floor(value); });
    const double span = *most > *least ? *most - *least : std::max(1.0, std::abs(*most) / 10);
    double step = std::max(roundStep(span / 4), whole ? 1.0 : 0.0);
    // A format that rounds, such as whole seconds, would give finer grid lines the same name.
    const auto namesDiffer = [this, from = *least](double by) {
        const auto name = [&](int line) { return valueText((std::floor(from / by) + line) * by); };
        return name(0) != name(1) && name(1) != name(2) && name(2) != name(3) && name(3) != name(4);
    };
    for (int widenings = 0; widenings < 12 && !namesDiffer(step); ++widenings)
        step = roundStep(step * 1.5);
    m_ticks = {std::floor(*least / step) * step};
    while (m_ticks.size() < 2 || m_ticks.last() < *most)
        m_ticks << m_ticks.last() + step;

    m_axisWidth = 0;
    const QFontMetricsF metrics(chartFont());
    for (const double tick : std::as_const(m_ticks))
        m_axisWidth = std::max(m_axisWidth, metrics.horizontalAdvance(valueText(tick)) + 8);
}

QSize Chart::sizeHint() const
{
    return {scaled(360), scaled(200)};
}

QSize Chart::minimumSizeHint() const
{
    return {scaled(160), scaled(110)};
}

int Chart::itemCount() const
{
    return static_cast<int>(m_data.labels.size());
}

ItemCanvas::Item Chart::item(int index) const
{
    QStringList values;
    for (const ChartSeries& series : m_data.series)
        values << (series.name + ' ' + valueText(series.values.value(index))).trimmed();
    return {m_data.labels[index] + ": " + values.join(", "), slotRect(index)};
}

QString Chart::valueText(double value) const
{
    return m_data.format ? m_data.format(value) : QLocale().toString(value, 'g', 7);
}

QRectF Chart::plotRect() const
{
    const double line = chartLineHeight();
    const bool header = !m_data.yTitle.isEmpty() || m_data.series.size() > 1;
    return QRectF(rect()).adjusted(m_axisWidth, header ? 1.7 * line : 0.7 * line, -4,
                                   m_data.xTitle.isEmpty() ? -line : -2 * line);
}

QRectF Chart::slotRect(int index) const
{
    const QRectF plot = plotRect();
    const double each = plot.width() / std::max(1, itemCount());
    return {plot.left() + index * each, plot.top(), each, plot.height()};
}

double Chart::heightOf(double value) const
{
    const QRectF plot = plotRect();
    return plot.bottom() -
           plot.height() * (value - m_ticks.first()) / (m_ticks.last() - m_ticks.first());
}

bool Chart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return ItemCanvas::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (int index = 0; index < itemCount(); ++index) {
        if (slotRect(index).contains(help->pos()))
            QToolTip::showText(help->globalPos(), Qt::convertFromPlainText(item(index).name), this);
    }
    return true;
}

void Chart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(chartFont());
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    for (int series = 0; series < m_data.series.size(); ++series) {
        if (m_data.kind == ChartData::Kind::Lines)
            paintLine(painter, series);
        else
            paintBars(painter, series);
    }
}

void Chart::paintAxes(QPainter& painter) const
{
    const QRectF plot = plotRect();
    const double line = chartLineHeight();
    for (const double tick : m_ticks) {
        const double level = heightOf(tick);
        painter.setPen(colors().line);
        painter.drawLine(QPointF(plot.left(), level), QPointF(plot.right(), level));
        painter.setPen(colors().muted);
        painter.drawText(QRectF(0, level - line / 2, m_axisWidth - 6, line),
                         Qt::AlignRight | Qt::AlignVCenter, valueText(tick));
    }
    painter.drawText(QRectF(0, 0, width(), line), Qt::AlignVCenter, m_data.yTitle);
    painter.drawText(QRectF(plot.left(), plot.bottom() + line, plot.width(), line), Qt::AlignCenter,
                     m_data.xTitle);

    const QFontMetricsF metrics(painter.font());
    double widest = 0;
    for (const QString& text : m_data.labels)
        widest = std::max(widest, metrics.horizontalAdvance(text));
    // A few bars are categories, and each needs its name even if shortened.
    const bool nameAll = m_data.kind == ChartData::Kind::Bars && slotRect(0).width() > 2 * line;
    const int stride =
        nameAll ? 1 : static_cast<int>((widest + 10) / std::max(0.01, slotRect(0).width())) + 1;
    for (int index = 0; index < itemCount(); index += stride) {
        const QRectF place = slotRect(index);
        const QString text =
            metrics.elidedText(m_data.labels[index], Qt::ElideRight, place.width() * stride);
        const double length = metrics.horizontalAdvance(text);
        const double left = std::min(place.center().x() - length / 2, width() - length);
        painter.drawText(QRectF(std::max(0.0, left), plot.bottom(), length + 1, line),
                         Qt::AlignVCenter, text);
    }
}

void Chart::paintLegend(QPainter& painter) const
{
    if (m_data.series.size() < 2)
        return;
    const double line = chartLineHeight();
    double right = plotRect().right();
    for (int series = static_cast<int>(m_data.series.size()) - 1; series >= 0; --series) {
        const QString& name = m_data.series[series].name;
        right -= painter.fontMetrics().horizontalAdvance(name) + 1;
        painter.setPen(colors().muted);
        painter.drawText(QRectF(right, 0, width(), line), Qt::AlignVCenter, name);
        const QRectF swatch(right - 21, line / 2 - 5, 16, 10);
        if (m_data.kind == ChartData::Kind::Bars) {
            paintBar(painter, swatch, lookOf(series));
        } else {
            painter.setPen(seriesPen(lookOf(series)));
            painter.drawLine(QPointF(swatch.left(), line / 2), QPointF(swatch.right(), line / 2));
        }
        right = swatch.left() - 12;
    }
}

void Chart::paintLine(QPainter& painter, int series) const
{
    QPolygonF points;
    for (const double value : m_data.series[series].values)
        points << QPointF(slotRect(static_cast<int>(points.size())).center().x(), heightOf(value));
    painter.setPen(seriesPen(lookOf(series)));
    painter.drawPolyline(points);
    if (slotRect(0).width() < 12)
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(seriesColor(lookOf(series)));
    for (const QPointF& point : std::as_const(points))
        painter.drawEllipse(point, 3, 3);
}

void Chart::paintBars(QPainter& painter, int series) const
{
    const auto count = static_cast<double>(m_data.series.size());
    const double each = std::min(slotRect(0).width() * 0.75 / count, 1.0 * scaled(34));
    for (int index = 0; index < itemCount(); ++index) {
        const double value = m_data.series[series].values.value(index);
        const double left = slotRect(index).center().x() + (series - count / 2 + 0.05) * each;
        const QRectF bar(QPointF(left, heightOf(value)), QPointF(left + 0.9 * each, heightOf(0)));
        if (value != 0)
            paintBar(painter, bar.normalized(), lookOf(series));
    }
}

} // namespace ui::kit
