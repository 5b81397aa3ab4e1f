#include "ui/omok/lan/LanController.h"

#include "core/omok/engine/Engine.h"
#include "ui/omok/lan/LanPreferences.h"

namespace ui::omok {

namespace {

constexpr int kLanHintMs = 700;

} // namespace

LanController::LanController(kit::Services& services, network::Clock clock)
    : m_preferences(services.preferences), m_portWasGiven(services.port.has_value()),
      m_archive(services.store, services.dataFolder), m_peer(std::move(clock))
{
    if (!services.bindAddress.isEmpty())
        m_listenOptions.address = QHostAddress(services.bindAddress);
    m_listenOptions.port = services.port.value_or(network::kDefaultPort);

    connect(&m_peer, &network::Peer::happened, this, &LanController::react);
    connect(&m_peer, &network::Peer::changed, this, &LanController::changed);
    connect(&m_hintJob, &kit::JobRunner::busyChanged, this, &LanController::changed);
    m_preferences.watch("omok/", this, [this] {
        m_peer.setName(m_preferences.text(kNicknamePreference));
        m_peer.setOptions(preferredTable(m_preferences));
    });
}

LanController::~LanController()
{
    m_peer.disconnect(this);
    m_hintJob.disconnect();
    if (!session().table().isPlaying())
        m_peer.act(&network::Session::leave);
}

bool LanController::open()
{
    return m_archive.open(m_peer, m_listenOptions, m_portWasGiven);
}

bool LanController::isAtTable() const
{
    return session().phase() == network::Phase::Seated ||
           session().phase() == network::Phase::Dropped;
}

void LanController::requestHint()
{
    namespace engine = core::omok::engine;
    if (!session().canHint() || isFindingHint())
        return;
    m_hintJob.start(
        [game = session().table().match.value().game](const kit::Job& job) {
            return engine::findHint(game, {kLanHintMs}, engine::suggestedThreads(), job.stop());
        },
        [this](const engine::Hint& hint) {
            if (!session().canHint())
                return;
            m_peer.act(&network::Session::noteHint);
            emit hintFound(hint);
        });
}

void LanController::react(const network::Event& event)
{
    using Kind = network::Event::Kind;
    if (event.kind == Kind::Moved || event.kind == Kind::TookBack || event.kind == Kind::GameEnded)
        m_hintJob.cancel();
    if (event.kind == Kind::Joined && session().role() == network::Role::Guest)
        rememberHost(m_preferences, m_peer.guest().hostEndpoint());
}

} // namespace ui::omok
