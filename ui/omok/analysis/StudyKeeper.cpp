#include "ui/omok/analysis/StudyKeeper.h"

#include "core/omok/record/Reader.h"
#include "core/omok/record/SgfWriter.h"

namespace ui::omok::analysis {

namespace {

constexpr const char* kStudyGroup = "omok/analysis";
constexpr int kStudyPauseMs = 250;

} // namespace

StudyKeeper::StudyKeeper(Study& study, core::common::GameStore& store)
    : m_study(study), m_store(store)
{
    const core::common::Properties stored = store.progress(kStudyGroup);
    auto records = core::omok::record::readRecords(core::common::textOf(stored, "sgf")).records;
    if (!records.empty()) {
        study.replace(std::move(records));
        study.setUnsavedWork(core::common::numberOf(stored, "unsaved") != 0);
    }
    m_pause.setSingleShot(true);
    m_pause.setInterval(kStudyPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &StudyKeeper::write);
    connect(&study, &Study::edited, &m_pause, qOverload<>(&QTimer::start));
}

void StudyKeeper::flush()
{
    if (m_pause.isActive())
        write();
}

void StudyKeeper::write()
{
    m_pause.stop();
    Study::Record kept = m_study.record();
    // A record that would be read back under another rule has to name this one.
    kept.usualRule = Study::Record{}.usualRule;
    if (playingRule(kept) != m_study.rule())
        kept.rule = m_study.rule();
    m_store.setProgress(kStudyGroup, "sgf", writeSgf(kept));
    m_store.setProgress(kStudyGroup, "unsaved", m_study.hasUnsavedWork() ? "1" : "0");
}

} // namespace ui::omok::analysis
