#include "ui/omok/lan/HostList.h"

#include "ui/kit/Theme.h"
#include "ui/omok/lan/LanWording.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace ui::omok {

namespace {

enum HostRole { NameRole = Qt::UserRole, AddressRole, StateRole, BusyRole };

constexpr QMargins kCardPadding(10, 6, 10, 6);
constexpr int kCardGap = 4;

class HostCardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return QSize(0, 2 * option.fontMetrics.lineSpacing() + kCardGap).grownBy(kCardPadding);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const kit::Colors& colors = kit::colors();
        const bool busy = index.data(BusyRole).toBool();
        const bool marked =
            option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver);
        const QRect card = option.rect.adjusted(1, 1, -1, -kCardGap);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(marked ? QPen(colors.accent, 2) : QPen(Qt::NoPen));
        painter->setBrush(busy ? colors.sunken : colors.accentSoft);
        painter->drawRoundedRect(card, 8, 8);

        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(busy ? colors.muted : colors.accent);
        QRect area = card.marginsRemoved(kCardPadding);
        QRect state;
        painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, index.data(StateRole).toString(),
                          &state);
        area.setRight(state.left() - kCardPadding.right());
        painter->setPen(colors.text);
        drawLine(*painter, area, Qt::AlignTop, index.data(NameRole).toString());
        painter->setFont(option.font);
        painter->setPen(colors.muted);
        drawLine(*painter, area, Qt::AlignBottom, index.data(AddressRole).toString());
        painter->restore();
    }

private:
    static void drawLine(QPainter& painter, const QRect& area, int alignment, const QString& text)
    {
        painter.drawText(area, alignment,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
    }
};

} // namespace

HostList::HostList(QWidget* parent) : QListWidget(parent)
{
    setObjectName("hosts");
    setItemDelegate(new HostCardDelegate(this));
    setSelectionMode(NoSelection);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    kit::onThemeChange(this, [this] { setMinimumHeight(kit::scaled(56)); });
    kit::onRetranslate(this, [this] { setAccessibleName(tr("Players nearby")); });

    const auto choose = [this](const QListWidgetItem* host) {
        emit hostChosen(host->data(AddressRole).toString());
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void HostList::setHosts(const QList<network::FoundHost>& hosts)
{
    const int current = currentRow();
    clear();
    for (const network::FoundHost& host : hosts) {
        const QString name = LanWording::playerName(host.announcement.name, network::Role::Host);
        const QString address = host.endpoint().toText();
        const QString action = host.announcement.busy ? tr("Busy") : tr("Join");
        auto* card = new QListWidgetItem(QStringList{name, address, action}.join(' '), this);
        card->setData(NameRole, name);
        card->setData(AddressRole, address);
        card->setData(StateRole, action);
        card->setData(BusyRole, host.announcement.busy);
    }
    setCurrentRow(std::min(current, count() - 1));
}

} // namespace ui::omok
