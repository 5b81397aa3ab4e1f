#include "ui/kit/Badge.h"

#include "ui/kit/Theme.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QPainter>

namespace ui::kit {

namespace {

constexpr const char* kBadgeName = "badge";

class Badge : public QWidget {
public:
    explicit Badge(QAbstractButton* tab) : QWidget(tab)
    {
        setObjectName(kBadgeName);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFixedSize(scaled(10), scaled(10));
        auto* corner = new QHBoxLayout(tab);
        corner->setContentsMargins(4, 4, 4, 4);
        corner->addWidget(this, 0, Qt::AlignTop | Qt::AlignRight);
        connect(tab, &QAbstractButton::toggled, this, &QWidget::hide);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().warning);
        painter.drawEllipse(rect());
    }
};

} // namespace

void markUntilSelected(QAbstractButton* tab)
{
    if (tab->isChecked())
        return;
    auto* badge = tab->findChild<QWidget*>(kBadgeName);
    (badge ? badge : new Badge(tab))->show();
}

} // namespace ui::kit
