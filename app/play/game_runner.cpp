#include "app/play/game_runner.h"

#include "app/play/quick_save.h"
#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"
#include "gamecore/session/trail.h"

#include <QRandomGenerator>

namespace fuseyard {
namespace {

/// Time to see how the game ended, and to let go of the keys, before the results take them.
constexpr int ticksBeforeResults = 75;

QuickSave quickSaveOf(const Session& session, GameRunner::Kind kind) {
    return {session.content(), kind == GameRunner::Playtest ? QuickSave::Use::Playtest : QuickSave::Use::Play};
}

/// What a saved game or a recording of it lacks, to follow the notice of its name.
QString omissionsOf(const Content& content) {
    if (content.source.outsideFiles.empty())
        return {};
    return phrase(", without the pictures from outside the map's folder");
}

} // namespace

GameRunner::GameRunner(GameView& view, const KeyBindings& bindings, Gamepads& pads, Library& library, QObject* parent)
    : QObject(parent), m_view(view), m_library(library), m_controls(view, bindings, pads) {
    connect(&pads, &Gamepads::plugged, this,
            [this](const QString& name) { emit noticed(tr("Plugged in: %1").arg(name)); });
    connect(&pads, &Gamepads::unplugged, this, [this](const QString& name) {
        emit noticed(tr("Unplugged: %1").arg(name));
        if (m_session && runsHere() && m_overlay == NoOverlay)
            setOverlay(Menu);
    });
    connect(&m_ticker, &Ticker::due, this, &GameRunner::advance);
    connect(&m_pace, &PlaybackControl::jumped, this, &GameRunner::cut);
}

void GameRunner::play(ContentPtr content, World world, Kind kind, Trail trail) {
    m_trail = std::move(trail);
    const auto cheats = kind == Playtest ? LocalSession::Cheats::Allowed : LocalSession::Cheats::Forbidden;
    begin(std::make_shared<LocalSession>(std::move(content), std::move(world), cheats), kind, kind == Alone);
}

void GameRunner::follow(std::shared_ptr<Session> replica, bool asGuest) {
    const bool keepsCareer = asGuest && !replica->mayCheat();
    begin(std::move(replica), Online, keepsCareer);
}

void GameRunner::watch(Recording recording) {
    begin(std::make_shared<Playback>(std::move(recording)), Watching);
}

void GameRunner::begin(std::shared_ptr<Session> session, Kind kind, bool keepsCareer) {
    m_session = std::move(session);
    m_kind = kind;
    m_pace.reset(std::dynamic_pointer_cast<Playback>(m_session));
    m_ticksSinceEnd = 0;
    m_musicLevel = -1;
    m_view.showCrosshair(m_session->content().game->aims() && kind != Watching);
    m_controls.reset();
    m_overlay = NoOverlay;
    m_career = CareerKeeper(keepsCareer ? &m_library : nullptr);
    emit hasCareerChanged();
    setHitboxes(m_hitboxes && kind == Playtest);
    m_speaker.open();
    cut();
    emit began();
    setOverlay(NoOverlay);
    m_ticker.start();
}

void GameRunner::stop() {
    m_ticker.stop();
    m_speaker.close();
    m_pace.reset(nullptr);
    m_session.reset();
}

/// Shows the session as it is, with nothing left of what was on screen.
void GameRunner::cut() {
    m_hud.clear();
    m_view.reset();
    present(0);
}

void GameRunner::advance(int ticks) {
    m_controls.refresh();
    const bool heldUp = m_pace.paused() || (m_overlay != NoOverlay && m_overlay != Results &&
                                            m_overlay != CareerSheet && m_kind != Online);
    for (int due = heldUp ? 0 : m_pace.ticksFor(ticks); due > 0; --due)
        tickOnce();
    present(heldUp ? 0 : ticks * m_pace.speed() / ticksPerSecond);
    m_pace.noteProgress();

    const bool ended = m_session->world().match.status != Status::Playing;
    m_ticksSinceEnd = ended ? m_ticksSinceEnd + ticks : 0;
    followCareer();
    if (m_ticksSinceEnd >= ticksBeforeResults && (m_overlay == NoOverlay || m_overlay == CareerSheet) &&
        m_kind != Watching)
        setOverlay(Results);
    else if (!ended && m_overlay == Results)
        setOverlay(NoOverlay);
}

void GameRunner::tickOnce() {
    const auto countOfSeconds = [&] { return wholeSeconds(m_session->world().match.countdown); };
    const int countBefore = countOfSeconds();
    const int stepsBefore = m_session->world().steps;
    const auto controls = m_controls.take(*m_session, ownPlayer(), m_overlay != NoOverlay);
    if (controls.order)
        give(*controls.order);
    const Events events = m_session->tick(controls.seats);
    if (m_session->world().steps != stepsBefore)
        passOnRemarks();
    m_view.worldScene().addEvents(events, *m_session);
    m_hud.addEvents(events, *m_session);
    if (m_kind == Playtest)
        m_trail.follow(m_session->world(), events);
    m_speaker.play(events, m_session->content().map, m_session->world(), m_view.worldScene().level(),
                   m_view.visibleArea());
    if (countOfSeconds() != countBefore)
        m_speaker.play(countOfSeconds() > 0 ? "count" : "go");
}

const Entity* GameRunner::ownPlayer() const {
    const std::vector<PlayerId> locals =
        m_session && m_kind != Watching ? m_session->localPlayers() : std::vector<PlayerId>();
    return locals.empty() ? nullptr : m_session->world().findPlayer(locals.front());
}

void GameRunner::give(const OrderCommand& order) {
    const Entity* player = ownPlayer();
    if (!player)
        return;
    const Content& content = m_session->content();
    if (const QString objection = content.game->objectionTo(content, m_session->world(), *player, order);
        objection.isEmpty())
        m_session->command(order);
    else
        emit noticed(tr("Not now: %1.").arg(objection));
}

void GameRunner::followCareer() {
    const bool had = hasCareer();
    if (const Result<> kept = m_career.follow(m_session->content(), m_session->world(), ownPlayer()); !kept)
        emit noticed(kept.error().toString());
    if (had != hasCareer())
        emit hasCareerChanged();
}

void GameRunner::passOnRemarks() {
    for (const ScriptLogLine& logLine : std::vector(m_session->world().scripts->logLines)) {
        if (logLine.isError)
            emit noticed(logLine.toString());
        else if (m_kind == Playtest)
            m_hud.addChat(logLine.toString(), *m_session);
        emit remarked(logLine);
    }
}

void GameRunner::click(const QString& element) {
    if (m_session)
        m_session->command(ClickCommand{element});
}

void GameRunner::present(double seconds) {
    m_view.present(*m_session, seconds);
    const int level = m_view.worldScene().level();
    m_hud.show(*m_session, m_view.worldScene().watched(), level);
    if (std::exchange(m_musicLevel, level) != level)
        m_speaker.playMusic(audio::musicOf(m_session->content().map, level));
    m_speaker.followEmitters(m_session->content().map, m_session->world(), seconds > 0 ? level : -1,
                             m_view.visibleArea());
}

QStringList GameRunner::cheatNames() {
    return {tr("Full ammo"), tr("Full health"), tr("Invincible"), tr("Revive"), tr("Endless ammo"), tr("Kill all")};
}

void GameRunner::cheat(Cheat cheat) {
    if (!mayCheat())
        return;
    m_session->command(CheatCommand{cheat});
    emit noticed(tr("Cheat: %1").arg(cheatNames()[static_cast<int>(cheat)]));
}

void GameRunner::restart() {
    if (!m_session || !runsHere())
        return;
    std::vector<JoinCommand> players;
    BotSeats bots;
    for (const Profile& profile : m_session->world().roster) {
        if (isBot(profile.id))
            bots = {bots.count + 1, strengthOf(profile.id)};
        else
            players.push_back({profile.name, profile.character,
                               m_kind == Alone ? m_library.career(m_session->content().mode->name) : Career()});
    }
    const ContentPtr content = static_cast<LocalSession&>(*m_session).sharedContent();
    const Countdown countdown =
        m_kind == Playtest ? Countdown::Skip : countdownOf(*content, countOf(players) + bots.count);
    play(content, startWorld(*content, players, QRandomGenerator::global()->generate(), countdown, bots), m_kind);
}

void GameRunner::save(const QString& name) {
    if (!m_session || !runsHere()) {
        emit noticed(tr("Only a game that runs on this computer can be saved."));
        return;
    }
    const auto saved = m_library.save(name, m_session->content(), m_session->world());
    emit noticed(saved ? tr("Saved as \"%1\"").arg(name.simplified()) + omissionsOf(m_session->content())
                       : saved.error().toString());
    if (saved && m_overlay == Saves)
        setOverlay(NoOverlay);
}

void GameRunner::load(const QString& path) {
    if (!runsHere())
        return;
    if (auto saved = openSavedGame(path))
        play(saved->content, std::move(saved->world), m_kind);
    else
        emit noticed(saved.error().toString());
}

void GameRunner::quickSave() {
    if (m_session)
        save(quickSaveOf(*m_session, m_kind).name());
}

void GameRunner::quickLoad() {
    if (!m_session || !runsHere())
        return;
    if (const QString path = quickSaveOf(*m_session, m_kind).find(m_library); !path.isEmpty())
        load(path);
    else
        emit noticed(tr("This map has no quick save yet. F6 makes one."));
}

void GameRunner::saveRecording() {
    if (!m_session)
        return;
    const auto path = m_library.keep(m_session->recording());
    emit noticed(path ? tr("The recording is saved as %1").arg(*path) + omissionsOf(m_session->content())
                      : path.error().toString());
}

void GameRunner::setOverlay(Overlay overlay) {
    // Its orders need steps, so the game is paused instead of held up.
    if (m_session && runsHere() && (overlay == CareerSheet) != (m_overlay == CareerSheet))
        m_session->command(PauseCommand{overlay == CareerSheet});
    m_overlay = overlay;
    m_controls.releaseAll();
    if (overlay == Saves)
        m_library.refresh();
    emit overlayChanged();
}

void GameRunner::setHitboxes(bool shown) {
    m_hitboxes = shown;
    m_view.worldScene().setHitboxesShown(shown);
    emit hitboxesChanged();
}

void GameRunner::stepOneTick() {
    if (!m_pace.paused())
        return m_pace.setPaused(true);
    tickOnce();
    present(1.0 / ticksPerSecond);
}

} // namespace fuseyard
