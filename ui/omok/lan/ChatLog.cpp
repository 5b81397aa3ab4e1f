#include "ui/omok/lan/ChatLog.h"

#include "ui/kit/Keys.h"
#include "ui/kit/Theme.h"

#include <QCache>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

#include <cmath>

namespace ui::omok {

namespace {

constexpr int kMaxLogLines = 500;
constexpr int kVoiceRole = Qt::UserRole;
constexpr int kBubbleGap = 3;
constexpr QMarginsF kBubblePadding(10, 5, 10, 5);
constexpr double kBubbleShare = 0.85;

enum class Voice { Event, Mine, Theirs };

/// One row's text, wrapped for a list of a given width.
class WrappedLine {
public:
    WrappedLine(const QModelIndex& index, QFont font, int listWidth)
        : m_voice(static_cast<Voice>(index.data(kVoiceRole).toInt())),
          m_layout(index.data().toString().replace('\n', QChar::LineSeparator))
    {
        const bool isEvent = m_voice == Voice::Event;
        if (isEvent && font.pointSizeF() > 0)
            font.setPointSizeF(font.pointSizeF() * 0.88);
        QTextOption option(isEvent ? Qt::AlignHCenter : Qt::AlignLeft | Qt::AlignAbsolute);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_layout.setFont(font);
        m_layout.setTextOption(option);
        wrap(isEvent ? listWidth : listWidth * kBubbleShare - 2 * kBubblePadding.left());
    }

    int rowHeight() const
    {
        const QSizeF size = m_voice == Voice::Event ? m_size : m_size.grownBy(kBubblePadding);
        return static_cast<int>(std::ceil(size.height())) + 2 * kBubbleGap;
    }

    void paint(QPainter& painter, const QRectF& row) const
    {
        const kit::Colors& colors = kit::colors();
        QPointF origin = row.topLeft() + QPointF(0, kBubbleGap);
        if (m_voice != Voice::Event) {
            QRectF bubble(origin, m_size.grownBy(kBubblePadding));
            if (m_voice == Voice::Mine)
                bubble.moveRight(row.right());
            painter.setPen(Qt::NoPen);
            painter.setBrush(m_voice == Voice::Mine ? colors.accentSoft : colors.sunken);
            painter.drawRoundedRect(bubble, 9, 9);
            origin = bubble.marginsRemoved(kBubblePadding).topLeft();
        }
        painter.setPen(m_voice == Voice::Event ? colors.muted : colors.text);
        m_layout.draw(&painter, origin);
    }

private:
    void wrap(double width)
    {
        m_layout.beginLayout();
        for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
            line.setLineWidth(width);
            line.setPosition({0, m_size.height()});
            m_size = {std::max(m_size.width(), line.naturalTextWidth()),
                      m_size.height() + line.height()};
        }
        m_layout.endLayout();
    }

    Voice m_voice;
    QTextLayout m_layout;
    QSizeF m_size{0, 0};
};

class BubbleDelegate : public QStyledItemDelegate {
public:
    explicit BubbleDelegate(QListView* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        // The list asks about every row after each new one, so heights are remembered.
        const int width = m_list->viewport()->width();
        const QString key = QString::number(width) + option.font.key() +
                            index.data(kVoiceRole).toString() + index.data().toString();
        if (!m_heights.contains(key))
            m_heights.insert(key, new int(WrappedLine(index, option.font, width).rowHeight()));
        return {width, *m_heights.object(key)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setClipRect(option.rect); // Stacked accents must not spill over other rows.
        WrappedLine(index, option.font, option.rect.width()).paint(*painter, option.rect);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(kit::colors().accent, 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6);
        }
        painter->restore();
    }

private:
    QListView* m_list;
    mutable QCache<QString, int> m_heights{2 * kMaxLogLines};
};

} // namespace

ChatLog::ChatLog(QWidget* parent) : QListWidget(parent)
{
    setObjectName("chatLog");
    setItemDelegate(new BubbleDelegate(this));
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this,
            [this, bar](int value) { m_following = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_following)
            bar->setValue(bar->maximum());
    });
    kit::onRetranslate(this, [this] {
        setAccessibleName(tr("Chat and events"));
        for (int row = 0; row < count(); ++row)
            item(row)->setText(m_texts.at(static_cast<std::size_t>(row))());
    });
}

void ChatLog::addChat(bool mine, const QString& speaker, const QString& text)
{
    m_following = m_following || mine;
    QListWidgetItem* line = append(kit::verbatim(text));
    line->setData(kVoiceRole, static_cast<int>(mine ? Voice::Mine : Voice::Theirs));
    line->setData(Qt::AccessibleTextRole, QString(speaker + ": " + text));
}

void ChatLog::addEvent(const kit::Text& text)
{
    append(text);
}

QListWidgetItem* ChatLog::append(const kit::Text& text)
{
    if (count() == kMaxLogLines) {
        delete takeItem(0);
        m_texts.pop_front();
    }
    m_texts.push_back(text);
    return new QListWidgetItem(text(), this);
}

/// Letters are the page's shortcuts; a list would use them up searching its rows.
void ChatLog::keyPressEvent(QKeyEvent* event)
{
    if (const Qt::Key key = kit::plainKey(*event); key >= Qt::Key_A && key <= Qt::Key_Z)
        event->ignore();
    else
        QListWidget::keyPressEvent(event);
}

QSize ChatLog::sizeHint() const
{
    return {kit::scaled(120), kit::scaled(64)};
}

} // namespace ui::omok
