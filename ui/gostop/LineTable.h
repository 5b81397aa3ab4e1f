#pragma once

#include <QList>
#include <QWidget>

class QGridLayout;

namespace ui::gostop {

/// A name with a figure against it.
struct Line {
    QString name;
    QString value;
    bool strong = false;

    bool operator==(const Line&) const = default;
};

/// Lines one under another, as on a bill.
class LineTable : public QWidget {
public:
    LineTable();
    void setLines(const QList<Line>& lines);

private:
    QGridLayout* m_grid;
    QList<Line> m_lines;
};

} // namespace ui::gostop
