#include "ui/gostop/OptionsSheet.h"

#include "core/gostop/StoredGame.h"
#include "ui/gostop/PlayOptions.h"
#include "ui/gostop/table/TableView.h"

#include <QTextDocument>

namespace ui::gostop {

namespace {

using kit::ButtonRole;
using kit::LabelRole;

QString chosenRule(const kit::Preferences& preferences, const char* key)
{
    return QString::fromStdString(toProperties(PlayOptions::chosenIn(preferences).rules).at(key));
}

/// Lets a long option shrink with the sheet rather than widen it.
kit::Choice* shrinkable(kit::Choice* choice)
{
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(10);
    return choice;
}

void explain(QWidget* field, const kit::Text& meaning)
{
    kit::onRetranslate(field, [field, meaning] {
        field->setToolTip(Qt::convertFromPlainText(meaning(), Qt::WhiteSpaceNormal));
        field->setAccessibleDescription(meaning());
    });
}

} // namespace

OptionsSheet::OptionsSheet(kit::Preferences& preferences, QWidget* parent)
    : Panel(parent), m_preferences(preferences)
{
    setObjectName("optionsSheet");
    QToolButton* close = kit::iconButton("close", [] { return tr("Close"); });
    auto* header = new QHBoxLayout;
    header->addWidget(kit::label(LabelRole::Heading, [] { return tr("Options"); }), 1);
    header->addWidget(close);
    column()->addLayout(header);
    column()->addWidget(kit::scrolling(makeFields()), 1);

    QPushButton* deal = kit::button(ButtonRole::Primary, "dealNow", [] { return tr("Deal now"); });
    column()->addWidget(kit::horizontalRule());
    column()->addWidget(kit::paragraph(
        LabelRole::Caption, [] { return tr("Players and rules apply from the next deal."); }));
    column()->addWidget(deal);
    connect(close, &QToolButton::clicked, this, &OptionsSheet::closeRequested);
    connect(deal, &QPushButton::clicked, this, &OptionsSheet::dealRequested);
    setFocusProxy(findChild<kit::Choice*>(PlayOptions::kModeKey));
}

QWidget* OptionsSheet::makeFields()
{
    auto* content = new QWidget;
    auto* fields = new QVBoxLayout(content);
    fields->setContentsMargins(0, 0, 6, 0);
    fields->setSpacing(8);
    fields->addLayout(makePlayFields());

    QPushButton* lesson =
        kit::button(ButtonRole::Normal, "guidedDeal", [] { return tr("Guided deal"); });
    QPushButton* reset =
        kit::button(ButtonRole::Normal, "resetTotals", [] { return tr("Reset totals"); });
    connect(lesson, &QPushButton::clicked, this, &OptionsSheet::lessonRequested);
    connect(reset, &QPushButton::clicked, this, &OptionsSheet::newSeriesRequested);
    fields->addLayout(kit::equalRow({lesson, reset}));

    fields->addSpacing(6);
    fields->addWidget(kit::label(LabelRole::Strong, [] { return tr("House rules"); }));
    addRuleSwitches(fields);
    addRuleChoices(fields);
    fields->addStretch();
    return content;
}

QLayout* OptionsSheet::makePlayFields()
{
    auto* mode = new kit::Choice(m_preferences, PlayOptions::kModeKey, kMatgoMode,
                                 {{kMatgoMode, [] { return tr("Matgo: you and the computer"); }},
                                  {kThreeMode, [] { return tr("Go-Stop: three players"); }},
                                  {kSharedMode, [] { return tr("Matgo: two at one screen"); }}});
    QList<kit::Option> levels;
    for (const Level level : kLevels) {
        const std::string key(levelKey(level));
        if (level != Level::Random)
            levels << kit::Option{QString::fromStdString(key), [key] { return Words::level(key); }};
    }
    auto* level = new kit::Choice(m_preferences, PlayOptions::kLevelKey, "normal", levels);
    m_preferences.watch(PlayOptions::kModeKey, level, [this, level] {
        level->setEnabled(PlayOptions::chosenIn(m_preferences).mode != kSharedMode);
    });

    QFormLayout* form = kit::form();
    kit::addRow(
        form, [] { return tr("Players"); }, shrinkable(mode));
    kit::addRow(
        form, [] { return tr("Level"); }, level);
    kit::addRow(
        form, [] { return tr("Rules"); }, shrinkable(makePresetChoice()));
    addLookFields(form, m_preferences);
    return form;
}

kit::Choice* OptionsSheet::makePresetChoice()
{
    auto* preset = new kit::Choice("preset", {{"standard", [] { return tr("Standard"); }},
                                              {"basic", [] { return tr("Basic, for learners"); }},
                                              {"house", [] { return tr("House rules"); }}});
    m_preferences.watch(PlayOptions::kRulePrefix, preset, [this, preset] {
        const Rules rules = PlayOptions::chosenIn(m_preferences).rules;
        if (rules == Rules::standard(rules.players))
            preset->setValue("standard");
        else
            preset->setValue(rules == Rules::basic(rules.players) ? "basic" : "house");
    });
    connect(preset, &kit::Choice::chosen, this, [this](const QVariant& value) {
        if (value != "house")
            PlayOptions::chooseRules(m_preferences, value == "basic" ? Rules::basic(2) : Rules());
    });
    return preset;
}

void OptionsSheet::addLookFields(QFormLayout* form, kit::Preferences& preferences)
{
    kit::addRow(
        form, [] { return tr("Pace"); },
        new kit::Choice(preferences, TableView::kPaceKey, 100,
                        {{150, [] { return tr("Leisurely"); }},
                         {100, [] { return tr("Brisk"); }},
                         {60, [] { return tr("Fast"); }}}));
    kit::addRow(
        form, [] { return tr("Deck"); },
        new kit::Choice(preferences, DeckStyle::kDeckKey, "hwatu",
                        {{"hwatu", [] { return tr("Hwatu (flower cards)"); }},
                         {"large-print", [] { return tr("Large print"); }}}));
    QCheckBox* numbers = kit::checkBox(preferences, DeckStyle::kMonthNumbersKey, false,
                                       [] { return tr("Show month and kind on the cards"); });
    preferences.watch(DeckStyle::kDeckKey, numbers, [numbers, &preferences] {
        numbers->setEnabled(!DeckStyle::chosenIn(preferences).largePrint);
    });
    form->addRow(numbers);
}

void OptionsSheet::addRuleSwitches(QVBoxLayout* fields)
{
    struct Switch {
        const char* key;
        const char* name;
        const char* meaning;
    };
    static constexpr Switch kSwitches[]{
        {"multipliers", QT_TR_NOOP("Go bonus and all doubling"),
         QT_TR_NOOP("Each Go adds a point, and penalties, shakes and draws multiply.")},
        {"double-junk", QT_TR_NOOP("Double junk, and the cup as junk"),
         QT_TR_NOOP("Months 11 and 12 have a double junk; month 9's cup may be one.")},
        {"shakes-and-bombs", QT_TR_NOOP("Shakes and bombs"),
         QT_TR_NOOP("Show three of a month, or play them together, to double a win.")},
        {"two-card-bomb", QT_TR_NOOP("Two-card bombs"),
         QT_TR_NOOP("Two in hand take two of their month at once, and steal a junk.")},
        {"fixed-wins", QT_TR_NOOP("Four dealt or three ppeoks win"),
         QT_TR_NOOP("Four of a month in your first hand, or a third stuck stack, wins.")},
        {"side-payments", QT_TR_NOOP("Side payments for opening feats"),
         QT_TR_NOOP("A ppeok or ttadak on your first turn is paid on the spot.")},
        {"last-turn-stack-steals", QT_TR_NOOP("A stack steals on the last turn"),
         QT_TR_NOOP("Taking a stuck stack steals junk even on your last turn.")},
        {"zero-junk-exempt", QT_TR_NOOP("Zero junk escapes the penalty"),
         QT_TR_NOOP("A loser with no junk at all does not pay double for low junk.")},
    };
    for (const Switch& rule : kSwitches) {
        const QString preference = PlayOptions::kRulePrefix + QString(rule.key);
        QCheckBox* box = kit::checkBox(preference, [rule] { return tr(rule.name); });
        m_preferences.watch(preference, box, [this, box, rule] {
            box->setChecked(chosenRule(m_preferences, rule.key) == "on");
        });
        connect(box, &QCheckBox::toggled, this,
                [this, preference](bool on) { m_preferences.set(preference, on ? "on" : "off"); });
        explain(box, [rule] { return tr(rule.meaning); });
        fields->addWidget(box);
    }
}

void OptionsSheet::addRuleChoices(QVBoxLayout* fields)
{
    QFormLayout* form = kit::form();
    const auto add = [&](const char* key, const kit::Text& name,
                         const QList<kit::Option>& options) {
        kit::addRow(
            form, name,
            shrinkable(new kit::Choice(m_preferences, PlayOptions::kRulePrefix + QString(key),
                                       chosenRule(m_preferences, key), options)));
    };
    const kit::Text none = [] { return tr("None"); };
    const kit::Text always = [] { return tr("Always"); };
    add("bonus-cards", [] { return tr("Bonus cards"); },
        {{"0", none}, {"2", [] { return tr("Two"); }}, {"3", [] { return tr("Three"); }}});
    add("bonus-steals", [] { return tr("Bonus cards steal"); },
        {{"never", [] { return tr("Never"); }},
         {"matgo", [] { return tr("In Matgo only"); }},
         {"always", always}});
    add("four-on-table", [] { return tr("Four dealt to the table"); },
        {{"draw", [] { return tr("A draw"); }},
         {"redeal", [] { return tr("Deal again"); }},
         {"dealer", [] { return tr("The dealer wins"); }}});
    add("matgo-chongtong", [] { return tr("Four in a Matgo hand"); },
        {{"10", [] { return Words::points(10); }}, {"7", [] { return Words::points(7); }}});
    add("seven-animals", [] { return tr("Seven animals double"); },
        {{"always", always}, {"against-none", [] { return tr("Against no animal"); }}});
    add("carry-limit", [] { return tr("Doubling after draws"); },
        {{"8", [] { return tr("Up to ×8"); }}, {"2", [] { return tr("Up to ×2"); }}, {"1", none}});
    fields->addLayout(form);
}

} // namespace ui::gostop
