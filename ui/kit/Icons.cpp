#include "ui/kit/Icons.h"

#include "ui/kit/Theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace ui::kit {

namespace {

class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QColor tint = state == QIcon::On ? colors().accent : colors().muted;
        if (mode == QIcon::Disabled)
            tint = mix(colors().muted, colors().surface, 0.6);
        const QString key = m_name + tint.name() + QString::number(size.width());
        QPixmap drawn;
        if (!size.isEmpty() && !QPixmapCache::find(key, &drawn)) {
            drawn = render(size, tint);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QPixmap render(const QSize& size, const QColor& tint) const
    {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawn.rect(), tint);
        return drawn;
    }

    QString m_name;
};

} // namespace

QIcon icon(const QString& name)
{
    return QIcon(new TintedIconEngine(name));
}

} // namespace ui::kit
