#include "ui/baseball/Field.h"

#include "ui/kit/Widgets.h"

#include <QScrollBar>

namespace ui::baseball {

Field::Field(QWidget* parent) : QWidget(parent), m_main(new SheetView), m_rival(new SheetView)
{
    m_main->setObjectName("sheet");
    m_rival->setObjectName("rivalSheet");
    m_rival->setFocusPolicy(Qt::NoFocus);
    kit::onRetranslate(this, [this] {
        m_main->setAccessibleName(tr("Guesses"));
        m_rival->setAccessibleName(tr("The computer's guesses"));
    });

    auto* sheets = new QWidget;
    QHBoxLayout* row = kit::equalRow({m_main, m_rival});
    row->setContentsMargins({});
    sheets->setLayout(row);
    m_area = kit::scrolling(sheets);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(m_area);
    setFocusProxy(m_main);

    connect(m_main, &SheetView::rowPicked, this, &Field::rowPicked);
    connect(m_area->verticalScrollBar(), &QScrollBar::rangeChanged, this, &Field::revealCurrentRow);
}

void Field::setScenes(SheetScene main, std::optional<SheetScene> rival)
{
    m_main->setScene(std::move(main));
    m_rival->setVisible(rival.has_value());
    m_rival->setScene(std::move(rival).value_or(SheetScene()));
    revealCurrentRow();
}

void Field::shake()
{
    m_main->shake();
    m_rival->shake();
}

void Field::revealCurrentRow()
{
    for (const SheetView* sheet : {m_main, m_rival}) {
        if (sheet->scene().current != SheetScene::kNoRow) {
            const QRect row = sheet->rowRect(sheet->scene().current).toRect();
            m_area->ensureVisible(0, row.center().y(), 0, row.height());
        }
    }
}

} // namespace ui::baseball
