#include "ui/puzzle/SizeChooser.h"

#include "ui/kit/Segmented.h"
#include "ui/kit/Widgets.h"
#include "ui/puzzle/Words.h"

namespace ui::puzzle {

namespace {

constexpr int kLargestPreset = 5;
constexpr int kOtherPreset = 0;

kit::Choice* sideChoice(const QString& name, const kit::Text& description, const kit::Text& pattern)
{
    QList<kit::Option> options;
    for (int side = core::puzzle::kMinSide; side <= core::puzzle::kMaxSide; ++side)
        options.append({side, [pattern, side] { return pattern().arg(side); }});
    auto* choice = new kit::Choice(name, options);
    // After a click the arrow keys must still move tiles.
    choice->setFocusPolicy(Qt::TabFocus);
    kit::onRetranslate(choice, [choice, description] { choice->setAccessibleName(description()); });
    return choice;
}

} // namespace

SizeChooser::SizeChooser()
    : m_sides(new QWidget), m_width(sideChoice(
                                "width", [] { return tr("Width"); }, [] { return tr("%1 wide"); })),
      m_height(sideChoice(
          "height", [] { return tr("Height"); }, [] { return tr("%1 high"); }))
{
    QList<kit::Option> presets;
    for (int side = core::puzzle::kMinSide; side <= kLargestPreset; ++side)
        presets.append({side, kit::verbatim(Words::size(Size{side, side}))});
    presets.append({kOtherPreset, [] { return tr("Other"); }});
    m_presets = new kit::Segmented("size", presets);
    kit::onRetranslate(this, [this] { m_presets->setAccessibleName(tr("Size")); });

    m_sides->setLayout(kit::equalRow({m_width, m_height}));
    m_sides->layout()->setContentsMargins({});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_presets);
    column->addWidget(m_sides);

    connect(m_presets, &kit::Segmented::chosen, this, [this](const QVariant& value) {
        m_sidesWanted = value.toInt() == kOtherPreset;
        if (m_sidesWanted)
            m_sides->show();
        else
            emit chosen({value.toInt(), value.toInt()});
    });
    for (const kit::Choice* choice : {m_width, m_height}) {
        connect(choice, &kit::Choice::chosen, this, [this] {
            m_sidesWanted = true;
            emit chosen({m_width->value().toInt(), m_height->value().toInt()});
        });
    }
}

void SizeChooser::showSize(Size size)
{
    const bool preset = size.width == size.height && size.width <= kLargestPreset && !m_sidesWanted;
    m_presets->setValue(preset ? size.width : kOtherPreset);
    m_width->setValue(size.width);
    m_height->setValue(size.height);
    m_sides->setVisible(!preset);
}

} // namespace ui::puzzle
