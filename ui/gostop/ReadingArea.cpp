#include "ui/gostop/ReadingArea.h"

#include "ui/kit/Widgets.h"

#include <QScrollBar>

namespace ui::gostop {

QScrollArea* readingArea(QWidget* content, const kit::Text& name)
{
    QScrollArea* area = kit::scrolling(content);
    kit::setRole(area, "reading");
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    kit::onRetranslate(area, [area, name] { area->setAccessibleName(name()); });
    QObject::connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, area,
                     [area](int /*least*/, int most) {
                         area->setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus);
                     });
    return area;
}

} // namespace ui::gostop
