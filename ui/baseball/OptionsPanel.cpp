#include "ui/baseball/OptionsPanel.h"

#include "core/baseball/StoredGame.h"
#include "ui/baseball/Words.h"

#include <QStandardItemModel>

namespace ui::baseball {

namespace {

QString preferenceKey(const std::string& option)
{
    return "baseball/" + QString::fromStdString(option);
}

QList<kit::Option> lengthChoices()
{
    QList<kit::Option> choices;
    for (int length = core::baseball::kMinLength; length <= core::baseball::kMaxLength; ++length)
        choices.append({length, [length] { return Words::variant({.length = length}); }});
    return choices;
}

QList<kit::Option> limitChoices(const kit::Text& noLimit)
{
    QList<kit::Option> choices;
    for (int limit = core::baseball::kMinGuessLimit; limit <= core::baseball::kMaxGuessLimit;
         ++limit)
        choices.append({limit, [limit] { return Words::guesses(limit); }});
    choices.append({core::baseball::kNoGuessLimit, noLimit});
    return choices;
}

QList<kit::Option> levelChoices()
{
    QList<kit::Option> choices;
    for (const Level level : {Level::Easy, Level::Normal, Level::Hard})
        choices.append(
            {QString::fromStdString(levelKey(level)), [level] { return Words::level(level); }});
    return choices;
}

} // namespace

OptionsPanel::OptionsPanel(kit::Preferences& preferences, QWidget* parent)
    : Panel(parent), m_preferences(preferences), m_form(kit::form()),
      m_deferredNote(kit::paragraph(kit::LabelRole::Caption,
                                    [] { return tr("Changes apply from the next game."); }))
{
    setObjectName("optionsPanel");
    setFocusProxy(addChoice(
        "length", [] { return tr("Length"); }, lengthChoices()));
    addChoice("digits", [] { return tr("Digits"); },
              {{"0-9", [] { return tr("0 to 9"); }}, {"1-9", [] { return tr("1 to 9"); }}});
    addChoice("repeats", [] { return tr("Repeats"); },
              {{"no", [] { return tr("Not allowed"); }}, {"yes", [] { return tr("Allowed"); }}});
    addChoice(
        "guesses", [] { return tr("Limit"); }, limitChoices([] { return tr("No limit"); }));
    addChoice("threeOuts", [] { return tr("Three outs"); },
              {{"yes", [] { return tr("Lose"); }}, {"no", [] { return tr("Play on"); }}});
    addChoice(
        "level", [] { return tr("Duel level"); }, levelChoices());
    column()->addLayout(m_form);
    column()->addWidget(m_deferredNote);
    column()->addWidget(kit::horizontalRule());
    column()->addWidget(kit::checkBox(preferences, kCountPreference, true,
                                      [] { return tr("Count the possible secrets"); }));
    showOptions();
}

Options OptionsPanel::options(Mode mode) const
{
    // Each option is taken only if it can be played with those before it. The length goes last,
    // and shrinks to fit.
    core::common::Properties accepted = core::baseball::formatOptions({});
    for (const std::string name : {"digits", "repeats", "guesses", "threeOuts", "level"}) {
        core::common::Properties tried = accepted;
        tried[name] = m_preferences.text(preferenceKey(name)).toStdString();
        if (parseOptions(mode, tried))
            accepted = tried;
    }
    Options chosen = parseOptions(mode, accepted).value_or(Options{mode});
    const int length = m_preferences.number(preferenceKey("length"), chosen.rules.length,
                                            core::baseball::kMinLength, core::baseball::kMaxLength);
    chosen.rules.length = std::min(length, chosen.rules.maxLength());
    return chosen;
}

void OptionsPanel::present(Mode mode, bool deferred)
{
    m_form->setRowVisible(m_choices["level"], mode == Mode::Duel);
    m_deferredNote->setVisible(deferred);
}

kit::Choice* OptionsPanel::addChoice(const char* name, const kit::Text& caption,
                                     const QList<kit::Option>& choices)
{
    auto* choice = new kit::Choice(preferenceKey(name), choices);
    kit::addRow(m_form, caption, choice);
    m_choices[name] = choice;
    connect(choice, &kit::Choice::chosen, this, [this, name](const QVariant& value) {
        m_preferences.set(preferenceKey(name), value);
        showOptions();
        emit changed();
    });
    return choice;
}

void OptionsPanel::showOptions()
{
    const Options chosen = options(Mode::Solo);
    for (const auto& [name, value] : formatOptions(chosen))
        m_choices[name]->setValue(QString::fromStdString(value));
    const kit::Choice* lengths = m_choices["length"];
    const auto* model = qobject_cast<QStandardItemModel*>(lengths->model());
    for (int row = 0; model && row < lengths->count(); ++row)
        model->item(row)->setEnabled(lengths->itemData(row).toInt() <= chosen.rules.maxLength());
}

} // namespace ui::baseball
