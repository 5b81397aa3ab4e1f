#include "ui/omok/common/OmokPage.h"

#include "core/omok/StoredGame.h"
#include "ui/kit/Badge.h"
#include "ui/kit/Segmented.h"
#include "ui/kit/Theme.h"
#include "ui/kit/Widgets.h"

#include <QAbstractButton>
#include <QApplication>
#include <QStackedWidget>

namespace ui::omok {

namespace {

constexpr int kTabWidth = 100;
constexpr const char* kLocalModePreference = "omok/mode";

QList<kit::Option> tabOptions(const QList<ModeEntry>& modes)
{
    QList<kit::Option> options;
    for (const ModeEntry& mode : modes)
        options << kit::Option{mode.key, mode.title};
    return options;
}

bool isLocalMode(const QString& key)
{
    return key == core::omok::kComputerMode || key == core::omok::kTwoPlayerMode;
}

} // namespace

OmokPage::OmokPage(kit::Services& services, QList<ModeEntry> modes)
    : m_services(services), m_entries(std::move(modes)),
      m_tabs(new kit::Segmented("mode", tabOptions(m_entries))), m_bar(new QHBoxLayout),
      m_stack(new QStackedWidget)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 16);
    column->setSpacing(10);
    column->addLayout(m_bar);
    m_bar->setSpacing(10);
    m_bar->addWidget(m_tabs, 1);
    m_bar->addStretch();
    kit::onThemeChange(this, [this] {
        m_tabs->setMaximumWidth(kit::scaled(kTabWidth) * static_cast<int>(m_entries.size()));
    });
    addTool(kit::checkBox(services.preferences, kNumbersPreference, false,
                          [] { return tr("Move numbers"); }));
    column->addWidget(m_stack, 1);

    connect(m_tabs, &kit::Segmented::chosen, this,
            [this](const QVariant& key) { showMode(key.toString()); });
    showMode(modeToResume());
}

Mode& OmokPage::showMode(const QString& key)
{
    const ModeEntry& entry = entryFor(key);
    Mode* mode = m_modes.value(entry.key);
    if (!mode) {
        mode = entry.create(m_services);
        mode->setObjectName(entry.key);
        m_modes.insert(entry.key, mode);
        m_stack->addWidget(mode);
        connect(mode, &Mode::studyRequested, this,
                [this](const NamedGame& game) { showMode(kAnalysisMode).study(game); });
        connect(mode, &Mode::attentionWanted, this, [this, mode] {
            kit::markUntilSelected(
                m_tabs->findChild<QAbstractButton*>("mode/" + mode->objectName()));
            emit attentionWanted();
        });
    }
    const bool walkingTabs = m_tabs->isAncestorOf(QApplication::focusWidget());
    m_tabs->setValue(entry.key);
    m_stack->setCurrentWidget(mode);
    setFocusProxy(mode);
    if (isVisible() && !walkingTabs)
        mode->setFocus();
    if (isLocalMode(entry.key))
        m_services.preferences.set(kLocalModePreference, entry.key);
    return *mode;
}

Mode& OmokPage::currentMode() const
{
    return *static_cast<Mode*>(m_stack->currentWidget());
}

void OmokPage::addTool(QWidget* tool)
{
    m_bar->addWidget(tool);
}

void OmokPage::launch(const kit::Launch& request)
{
    showMode(modeFor(request)).launch(request);
}

bool OmokPage::stepBack()
{
    return currentMode().stepBack();
}

bool OmokPage::mayQuit()
{
    for (Mode* mode : std::as_const(m_modes)) {
        if (!mode->mayQuit()) {
            showMode(mode->objectName());
            return false;
        }
    }
    return true;
}

const ModeEntry& OmokPage::entryFor(const QString& key) const
{
    for (const ModeEntry& entry : m_entries) {
        if (entry.key == key)
            return entry;
    }
    return m_entries.constFirst();
}

QString OmokPage::modeToResume() const
{
    for (const Mode* mode : m_modes) {
        if (mode->wantsFront())
            return mode->objectName();
    }
    if (const auto saved = m_services.store.unfinished(core::omok::kGameKey))
        return QString::fromStdString(saved->mode);
    // Only a game in progress may open LAN play unasked.
    const QString last = m_services.preferences.text(kLocalModePreference);
    return isLocalMode(last) ? last : core::omok::kComputerMode;
}

QString OmokPage::modeFor(const kit::Launch& request) const
{
    if (request.host || !request.join.isEmpty())
        return core::omok::kLanMode;
    if (request.review || !request.file.isEmpty())
        return kAnalysisMode;
    return request.seed ? core::omok::kComputerMode : modeToResume();
}

} // namespace ui::omok
