#include "app/play/game_runner.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

#include <QRandomGenerator>
#include <QThreadPool>

namespace fuseyard {
namespace {

/// The player gets this long to see how the game ended, and to release the keys, before the results take the keyboard.
constexpr int ticksBeforeResults = 75;

} // namespace

GameRunner::GameRunner(GameView& view, const KeyBindings& bindings, Gamepads& pads, PlayerStorage& storage,
                       QObject* parent)
    : QObject(parent), m_view(view), m_storage(storage), m_controls(view, bindings, pads),
      m_saves(*this, storage, this), m_autoSave(*storage.progress(), this), m_ghosts(storage.ghosts(), this) {
    connect(&m_ghosts, &GhostControl::storingFailed, this,
            [this](const Diagnostic& error) { showNotice(tr("Your time was not saved. %1").arg(error.toString())); });
    connect(&pads, &Gamepads::plugged, this,
            [this](const QString& name) { showNotice(tr("Plugged in: %1").arg(name)); });
    connect(&pads, &Gamepads::unplugged, this, [this](const QString& name) {
        showNotice(tr("Unplugged: %1").arg(name));
        if (m_session && isLocal() && m_overlay == NoOverlay)
            setOverlay(Menu);
    });
    connect(&m_playback, &PlaybackControl::jumped, this, &GameRunner::resetPresentation);
    connect(&m_autoSave, &AutoSave::permissionNeeded, this, [this] { setOverlay(ProgressQuestion); });
    connect(storage.progress(), &ProgressStore::saved, this, [this] {
        if (m_session && m_kind == Offline)
            m_hud.addChat(tr("Your progress is saved"), *m_session);
    });
    connect(storage.progress(), &ProgressStore::savingFailed, this, [this](const Diagnostic& error) {
        showNotice(tr("Your progress was not saved. %1").arg(error.toString()));
    });
}

void GameRunner::play(ContentPtr content, World world, Kind kind, MovementTrail trail) {
    m_trail = std::move(trail);
    const auto cheats = kind == Playtest ? LocalSession::Cheats::Allowed : LocalSession::Cheats::Forbidden;
    // Searching all the levels of an adventure for its bots would freeze the window for seconds.
    const Executor inBackground = [](std::function<void()> work) {
        QThreadPool::globalInstance()->start(std::move(work));
    };
    const Executor executor = content->mode->hasTitleCards() ? inBackground : Executor();
    begin(std::make_shared<LocalSession>(content, std::move(world), cheats, executor), kind, kind == Offline);
    if (kind == Offline)
        m_autoSave.begin(std::move(content), m_session->world());
}

void GameRunner::playOnline(std::shared_ptr<Session> replica, bool asGuest) {
    const bool storesCareer = asGuest && !replica->mayCheat();
    begin(std::move(replica), Online, storesCareer);
}

void GameRunner::watch(Recording recording, ReplayOptions options) {
    m_replay = std::move(options);
    begin(std::make_shared<Playback>(std::move(recording)), Replay);
}

void GameRunner::previewTitleCard() {
    constexpr int ticksToRead = 150;
    Q_ASSERT(m_session);
    m_titleCardTicksLeft = ticksToRead;
    present(0);
}

int GameRunner::barHeight() const {
    constexpr int controlsHeight = 54;
    constexpr int captionHeight = 42;
    if (m_kind != Replay)
        return 0;
    return controlsHeight + (caption().isEmpty() ? 0 : captionHeight);
}

void GameRunner::begin(std::shared_ptr<Session> session, Kind kind, bool storesCareer) {
    m_session = std::move(session);
    m_kind = kind;
    m_autoSave.stop();
    m_playback.reset(std::dynamic_pointer_cast<Playback>(m_session));
    m_ghosts.follow(kind == Offline || kind == Online ? m_session : nullptr);
    m_ticksSinceEnd = 0;
    m_titleCardTicksLeft = 0;
    m_musicLevel = -1;
    m_view.showCrosshair(m_session->content().game->aims() && kind != Replay);
    m_view.setAvoidsHud(
        m_session->content().game->describeMatch(m_session->content(), m_session->world()).contains("rounds"));
    m_controls.reset(m_session->content());
    m_overlay = NoOverlay;
    m_career = CareerTracker(storesCareer ? &m_storage : nullptr);
    emit hasCareerChanged();
    setHitboxes(m_hitboxes && kind == Playtest);
    m_audio.open();
    resetPresentation();
    emit started();
    setOverlay(NoOverlay);
    m_frameTimer.start();
}

void GameRunner::stop() {
    m_frameTimer.stop();
    m_autoSave.stop();
    m_audio.close();
    m_playback.reset(nullptr);
    m_ghosts.follow(nullptr);
    m_session.reset();
}

void GameRunner::resetPresentation() {
    m_hud.clear();
    m_view.reset();
    present(0);
}

void GameRunner::advance(int ticks) {
    m_controls.refresh();
    if (isSuspended()) {
        present(0);
    } else {
        for (int due = m_playback.ticksFor(ticks); due > 0 && !isSuspended(); --due)
            tickOnce();
        present(ticks * m_playback.speed() / ticksPerSecond);
    }
    m_playback.updatePosition();
    updateCareer();
    updateResultsOverlay(ticks);
}

bool GameRunner::isSuspended() const {
    // An online match goes on behind any overlay. The results and the skills screen need ticks as well.
    const bool overlaySuspends = m_overlay != NoOverlay && m_overlay != Results && m_overlay != CareerSheet;
    return m_playback.paused() || (overlaySuspends && m_kind != Online);
}

void GameRunner::updateResultsOverlay(int ticks) {
    const bool ended = m_session->world().match.status != Status::Playing;
    m_ticksSinceEnd = ended ? m_ticksSinceEnd + ticks : 0;
    const bool mayShowResults = (m_overlay == NoOverlay || m_overlay == CareerSheet) && m_kind != Replay;
    if (m_ticksSinceEnd >= ticksBeforeResults && mayShowResults)
        setOverlay(Results);
    else if (!ended && m_overlay == Results)
        setOverlay(NoOverlay);
}

void GameRunner::tickOnce() {
    const auto countdownSeconds = [&] { return wholeSeconds(m_session->world().match.countdown); };
    const int countdownBefore = countdownSeconds();
    const int stepsBefore = m_session->world().steps;
    const auto controls = m_controls.take(*m_session, ownPlayer(), m_overlay != NoOverlay);
    if (controls.order)
        sendOrder(*controls.order);
    const bool hasInput =
        std::ranges::any_of(controls.seats, [](const Controls& seat) { return seat.held != Actions::None; });
    m_titleCardTicksLeft = hasInput ? 0 : std::max(0, m_titleCardTicksLeft - 1);
    const Events events = m_session->tick(controls.seats);
    if (m_session->world().steps != stepsBefore)
        forwardScriptLog();
    m_view.worldScene().addEvents(events, *m_session);
    m_hud.addEvents(events, *m_session);
    if (m_kind == Playtest)
        m_trail.follow(m_session->world(), events);
    m_audio.playEvents(events, m_session->content().map, m_session->world(), m_view.worldScene().level(),
                       m_view.visibleArea());
    if (countdownSeconds() != countdownBefore && !m_session->content().mode->hasTitleCards())
        m_audio.playEffect(countdownSeconds() > 0 ? "count" : "go");
    m_ghosts.update();
    m_autoSave.update(m_session->world());
}

const Entity* GameRunner::ownPlayer() const {
    if (!m_session || m_kind == Replay)
        return nullptr;
    const std::vector<PlayerId> locals = m_session->localPlayers();
    return locals.empty() ? nullptr : m_session->world().findPlayer(locals.front());
}

void GameRunner::sendOrder(const OrderCommand& order) {
    const Entity* player = ownPlayer();
    if (!player)
        return;
    const Content& content = m_session->content();
    const QString objection = content.game->whyRefused(content, m_session->world(), *player, order);
    if (objection.isEmpty())
        m_session->command(order);
    else
        showNotice(tr("You cannot do that now: %1.").arg(objection));
}

void GameRunner::updateCareer() {
    const bool had = hasCareer();
    const Result<> stored = m_career.update(m_session->content(), m_session->world(), ownPlayer());
    if (!stored)
        showNotice(stored.error().toString());
    if (had != hasCareer())
        emit hasCareerChanged();
}

void GameRunner::forwardScriptLog() {
    for (const ScriptLogLine& logLine : std::vector(m_session->world().scripts->logLines)) {
        if (logLine.isError)
            showNotice(logLine.toString());
        else if (m_kind == Playtest)
            m_hud.addChat(logLine.toString(), *m_session);
        emit scriptLogged(logLine);
    }
}

void GameRunner::click(const QString& element) {
    if (m_session)
        m_session->command(ClickCommand{element});
}

void GameRunner::present(double seconds) {
    m_view.worldScene().setGhosts(m_ghosts.sprites());
    m_view.present(*m_session, seconds);
    const int level = m_view.worldScene().level();
    m_hud.setPreviewsTitleCard(m_titleCardTicksLeft > 0);
    std::vector<QRectF> flags;
    for (const Sprite& sprite : m_view.worldScene().sprites())
        if (sprite.pointer == Sprite::Pointer::Flag)
            flags.push_back(sprite.box);
    m_hud.setFlags(std::move(flags));
    m_hud.show(*m_session, m_view.worldScene().watched(), level, m_view.visibleArea());
    const Map& map = m_session->content().map;
    if (level != m_musicLevel) {
        m_musicLevel = level;
        m_audio.playMusic(audio::musicOf(map, level));
    }
    if (seconds > 0)
        m_audio.playEmitters(map, m_session->world(), level, m_view.visibleArea());
    else
        m_audio.stopEmitters();
}

QStringList GameRunner::cheatNames() {
    return {tr("Full ammo"), tr("Full health"), tr("Invincible"), tr("Revive"), tr("Endless ammo"), tr("Kill all")};
}

void GameRunner::cheat(Cheat cheat) {
    if (!mayCheat())
        return;
    m_session->command(CheatCommand{cheat});
    showNotice(tr("Cheat: %1").arg(cheatNames()[static_cast<int>(cheat)]));
}

void GameRunner::restart() {
    if (!m_session || !isLocal())
        return;
    std::vector<JoinCommand> players;
    BotSeats bots;
    for (const Profile& profile : m_session->world().roster) {
        if (isBot(profile.id))
            bots = {bots.count + 1, strengthOf(profile.id)};
        else
            players.push_back({profile.name, profile.character,
                               m_kind == Offline ? m_storage.career(m_session->content().mode->name) : Career()});
    }
    const ContentPtr content = static_cast<LocalSession&>(*m_session).sharedContent();
    const Countdown countdown =
        m_kind == Playtest ? Countdown::Skip : countdownOf(*content, countOf(players) + bots.count);
    World world = startWorld(*content, players, QRandomGenerator::global()->generate(), countdown, bots);
    if (m_kind == Playtest && m_playtestSetup)
        m_playtestSetup(*content, world);
    play(content, std::move(world), m_kind);
}

void GameRunner::continueMatch() {
    if (m_session && isLocal())
        static_cast<LocalSession&>(*m_session).continueMatch();
}

QStringList GameRunner::tips() const {
    return m_session ? m_session->content().game->tipsFor(m_session->content()) : QStringList();
}

void GameRunner::setOverlay(Overlay overlay) {
    // The skills screen sends orders, which need the simulation to step. So it pauses the game instead of suspending
    // it.
    if (m_session && isLocal() && (overlay == CareerSheet) != (m_overlay == CareerSheet))
        m_session->command(PauseCommand{overlay == CareerSheet});
    m_overlay = overlay;
    m_controls.releaseAll();
    if (overlay == Saves)
        m_storage.refresh();
    emit overlayChanged();
}

void GameRunner::setHitboxes(bool shown) {
    m_hitboxes = shown;
    m_view.worldScene().setHitboxesShown(shown);
    emit hitboxesChanged();
}

void GameRunner::stepOneTick() {
    if (!m_playback.paused()) {
        m_playback.setPaused(true);
        return;
    }
    tickOnce();
    present(1.0 / ticksPerSecond);
}

} // namespace fuseyard
