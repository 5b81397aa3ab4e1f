#include "ui/omok/local/MatchOptions.h"

#include "core/omok/Notation.h"
#include "core/omok/engine/Levels.h"
#include "ui/kit/Choice.h"
#include "ui/omok/common/Wording.h"

namespace ui::omok {

using core::omok::Stone;
using core::omok::engine::kLowestLevel;
using core::omok::engine::kTopLevel;

namespace {

constexpr const char* kLevelPreference = "omok/computer/level";
constexpr const char* kSecondsPreference = "omok/computer/seconds";
constexpr const char* kColourPreference = "omok/computer/colour";
/// Also caps the lower levels, which finish long before it.
constexpr int kUsualSeconds = 3;
constexpr int kMostSeconds = 30;

} // namespace

MatchOptions::MatchOptions(kit::Preferences& preferences, bool againstComputer)
    : OptionsPanel(preferences), m_preferences(preferences), m_againstComputer(againstComputer)
{
    if (againstComputer)
        addComputerRows();
}

MatchSettings MatchOptions::settings(Stone colourByTurn) const
{
    MatchSettings chosen{preferredOptions(m_preferences), colourByTurn};
    if (!m_againstComputer)
        return chosen;
    const auto colour = core::omok::parseStone(m_preferences.text(kColourPreference).toStdString());
    if (colour == Stone::Black || colour == Stone::White)
        chosen.player = *colour;
    chosen.level = chosenLevel();
    const int seconds = m_preferences.number(kSecondsPreference, kUsualSeconds, 1, kMostSeconds);
    chosen.thinkingMs = 1000 * (chosen.level == kTopLevel ? seconds : kUsualSeconds);
    return chosen;
}

void MatchOptions::suggestLevel(int level)
{
    m_suggestedLevel = level;
    if (m_againstComputer)
        showLevelExtras();
}

void MatchOptions::addComputerRows()
{
    QList<kit::Option> levels;
    for (int level = kLowestLevel; level <= kTopLevel; ++level)
        levels << kit::Option{level, [level] { return Wording::level(level); }};
    QList<kit::Option> times;
    for (const int seconds : {1, kUsualSeconds, 10, kMostSeconds})
        times << kit::Option{seconds, [seconds] { return tr("%1 s a move").arg(seconds); }};
    const QList<kit::Option> colours{{"turns", [] { return tr("Winner takes White"); }},
                                     {"black", [] { return tr("Always Black"); }},
                                     {"white", [] { return tr("Always White"); }}};

    kit::addRow(
        form(), [] { return tr("Opponent"); },
        new kit::Choice(m_preferences, kLevelPreference, kLowestLevel, levels));
    m_suggestion = kit::button(kit::ButtonRole::Flat, "suggestion");
    form()->addRow(m_suggestion);
    m_thinking = new kit::Choice(m_preferences, kSecondsPreference, kUsualSeconds, times);
    kit::addRow(
        form(), [] { return tr("Thinking"); }, m_thinking);
    kit::addRow(
        form(), [] { return tr("My stone"); },
        new kit::Choice(m_preferences, kColourPreference, "turns", colours));

    connect(m_suggestion, &QPushButton::clicked, this,
            [this] { m_preferences.set(kLevelPreference, m_suggestedLevel); });
    kit::onRetranslate(this, [this] { showLevelExtras(); });
    m_preferences.watch("omok/computer/", this, [this] {
        showLevelExtras();
        emit changed();
    });
}

int MatchOptions::chosenLevel() const
{
    return m_preferences.number(kLevelPreference, kLowestLevel, kLowestLevel, kTopLevel);
}

void MatchOptions::showLevelExtras()
{
    m_suggestion->setText(tr("Suggested: %1").arg(Wording::level(m_suggestedLevel)));
    form()->setRowVisible(m_suggestion, m_suggestedLevel != chosenLevel());
    form()->setRowVisible(m_thinking, chosenLevel() == kTopLevel);
}

} // namespace ui::omok
