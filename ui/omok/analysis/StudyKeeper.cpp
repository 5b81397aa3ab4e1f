#include "ui/omok/analysis/StudyKeeper.h"

#include "core/omok/record/Reader.h"
#include "core/omok/record/SgfWriter.h"

namespace ui::omok::analysis {

namespace {

constexpr const char* kStudyGroup = "omok/analysis";
constexpr int kStudyPauseMs = 250;

/// A record that would be read back under another rule has to name its own.
std::string keptSgf(Study::Record record, core::omok::Rule rule)
{
    record.usualRule = Study::Record{}.usualRule;
    if (playingRule(record) != rule)
        record.rule = rule;
    return writeSgf(record);
}

} // namespace

StudyKeeper::StudyKeeper(Study& study, core::common::GameStore& store)
    : m_study(study), m_store(store)
{
    const core::common::Properties stored = store.progress(kStudyGroup);
    auto records = core::omok::record::readRecords(core::common::textOf(stored, "sgf")).records;
    if (!records.empty()) {
        for (std::size_t index = 0; index < records.size(); ++index)
            m_games.insert(index);
        study.replace(std::move(records));
        if (const auto shown = static_cast<std::size_t>(core::common::numberOf(stored, "shown"));
            shown > 0 && m_games.contains(shown))
            study.showGame(shown);
        study.setUnsavedWork(core::common::numberOf(stored, "unsaved") != 0);
    }
    m_pause.setSingleShot(true);
    m_pause.setInterval(kStudyPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &StudyKeeper::write);
    connect(&study, &Study::edited, this, [this] {
        if (!m_study.hasUnsavedWork())
            m_games.clear();
        m_games.insert(m_study.gameIndex());
        m_pause.start();
    });
}

void StudyKeeper::flush()
{
    if (m_pause.isActive())
        write();
}

void StudyKeeper::write()
{
    m_pause.stop();
    std::string sgf;
    for (const std::size_t index : m_games) {
        const Study::Record& record = m_study.records().at(index);
        sgf += keptSgf(record, index == m_study.gameIndex() ? m_study.rule() : playingRule(record));
    }
    const auto shown = std::distance(m_games.begin(), m_games.find(m_study.gameIndex()));
    // Each value is committed alone. A kill between them must not leave work marked as saved.
    const bool unsaved = m_study.hasUnsavedWork();
    if (unsaved)
        m_store.setProgress(kStudyGroup, "unsaved", "1");
    m_store.setProgress(kStudyGroup, "sgf", sgf);
    m_store.setProgress(kStudyGroup, "shown", std::to_string(shown));
    if (!unsaved)
        m_store.setProgress(kStudyGroup, "unsaved", "0");
}

} // namespace ui::omok::analysis
