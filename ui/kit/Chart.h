#pragma once

#include "ui/kit/ItemCanvas.h"

namespace ui::kit {

struct ChartSeries {
    /// Shown in the legend when there are several series.
    QString name;
    /// One for each of ChartData::labels.
    QList<double> values;
    /// The second series is red, as for losses, unless it is neutral.
    bool neutral = false;
};

struct ChartData {
    enum class Kind { Lines, Bars };

    Kind kind = Kind::Lines;
    /// What the two axes measure. Either may be empty.
    QString xTitle{};
    QString yTitle{};
    /// A name for each place along the x axis. Those that would collide are left out.
    QStringList labels{};
    /// At most three. Bars stand side by side; the series differ in pattern as well as colour.
    QList<ChartSeries> series{};
    /// Words a value; plain numbers if empty.
    std::function<QString(double)> format{};
};

/// A labelled line or bar chart. Pointing at a place tells its values, and so does a screen reader.
class Chart : public ItemCanvas {
    Q_OBJECT

public:
    explicit Chart(QWidget* parent = nullptr);

    void setData(ChartData data);
    const ChartData& data() const { return m_data; }
    const QList<double>& gridValues() const { return m_ticks; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

    int itemCount() const override;
    Item item(int index) const override;
    void pressItem(int /*index*/) override {}

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void chooseScale();
    QString valueText(double value) const;
    int lookOf(int series) const { return m_data.series[series].neutral ? 2 : series; }
    QRectF plotRect() const;
    QRectF slotRect(int index) const;
    double heightOf(double value) const;
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintLine(QPainter& painter, int series) const;
    void paintBars(QPainter& painter, int series) const;

    ChartData m_data;
    /// The values of the grid lines, ascending; at least two.
    QList<double> m_ticks{0, 1};
    double m_axisWidth = 0;
};

} // namespace ui::kit
