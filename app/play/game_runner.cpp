#include "app/play/game_runner.h"

#include "gamecore/base/indexing.h"

#include "gamecore/scene/canvas.h"
#include <QRandomGenerator>
#include <QtMath>

namespace fuseyard {
namespace {

/// Time to see how the game ended, and to let go of the keys, before the results take them.
constexpr int ticksBeforeResults = 75;

QString quickSaveName() {
    return QStringLiteral("Quick save");
}

} // namespace

GameRunner::GameRunner(GameView& view, const KeyBindings& bindings, Library& library, QObject* parent)
    : QObject(parent), m_view(view), m_bindings(bindings), m_library(library) {
    connect(&m_ticker, &Ticker::due, this, &GameRunner::advance);
}

void GameRunner::play(ContentPtr content, World world, Kind kind, Trail trail) {
    m_trail = std::move(trail);
    const auto cheats = kind == Playtest ? LocalSession::Cheats::Allowed : LocalSession::Cheats::Forbidden;
    begin(std::make_shared<LocalSession>(std::move(content), std::move(world), cheats), kind);
}

void GameRunner::follow(std::shared_ptr<Session> replica) {
    begin(std::move(replica), Online);
}

void GameRunner::watch(Recording recording) {
    begin(std::make_shared<Playback>(std::move(recording)), Watching);
}

void GameRunner::begin(std::shared_ptr<Session> session, Kind kind) {
    m_session = std::move(session);
    m_kind = kind;
    m_paused = false;
    m_speed = 1;
    m_ticksSinceEnd = 0;
    m_musicLevel = -1;
    m_hud.clearFeed();
    m_view.reset();
    setHitboxes(m_hitboxes && kind == Playtest);
    m_speaker.open();
    present(0);
    emit began();
    emit paceChanged();
    setOverlay(NoOverlay);
    m_ticker.start();
}

void GameRunner::stop() {
    m_ticker.stop();
    m_speaker.close();
    m_session.reset();
}

void GameRunner::advance(int ticks) {
    const bool heldUp = m_paused || (m_overlay != NoOverlay && m_overlay != Results && m_kind != Online);
    for (m_ticksOwed += heldUp ? 0 : ticks * (playback() ? 1 : m_speed); m_ticksOwed >= 1; --m_ticksOwed)
        tickOnce();
    present(heldUp ? 0 : ticks * m_speed / ticksPerSecond);

    const bool ended = m_session->world().match.status != Status::Playing;
    m_ticksSinceEnd = ended ? m_ticksSinceEnd + ticks : 0;
    if (m_ticksSinceEnd >= ticksBeforeResults && m_overlay == NoOverlay && !playback())
        setOverlay(Results);
    else if (!ended && m_overlay == Results)
        setOverlay(NoOverlay);
    if (playback() && !m_paused && position() >= length())
        setPaused(true);
}

void GameRunner::tickOnce() {
    const auto countOfSeconds = [&] {
        return (m_session->world().match.countdown + ticksPerSecond - 1) / ticksPerSecond;
    };
    const int countBefore = countOfSeconds();
    const int stepsBefore = m_session->world().steps;
    const std::vector<Actions> held = m_keyboard.take(m_bindings, seats(), *m_session->content().game);
    std::vector<Controls> controls(held.begin(), held.end());
    if (!controls.empty())
        controls.front().aim = aim();
    const Events events = m_session->tick(controls);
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

int GameRunner::aim() const {
    const Entity* player = m_session->world().findPlayer(m_session->localPlayers().front());
    // Where nothing reads it, a moving mouse should cost no traffic.
    if (!player || !m_session->content().scripts)
        return 0;
    const QPointF way = m_view.pointedAt() - toRect(player->body().box()).center();
    return (qRound(qRadiansToDegrees(std::atan2(way.y(), way.x()))) + fullTurn) % fullTurn;
}

void GameRunner::passOnRemarks() {
    for (const Remark& remark : std::vector(m_session->world().scripts->remarks)) {
        if (remark.isError)
            emit noticed(remark.toString());
        else if (m_kind == Playtest)
            m_hud.addChat(remark.toString(), *m_session);
        emit remarked(remark);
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
    if (playback())
        emit positionChanged();
}

int GameRunner::seats() const {
    return countOf(m_session->localPlayers());
}

bool GameRunner::isBound(int key) const {
    return m_session && m_bindings.actionsOf(key, 0, 1, *m_session->content().game) != Actions::None;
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
            players.push_back({profile.name, profile.character});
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
    emit noticed(saved ? tr("Saved as \"%1\"").arg(name.simplified()) : saved.error().toString());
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
    save(quickSaveName());
}

void GameRunner::quickLoad() {
    if (m_library.hasSave(quickSaveName()))
        load(m_library.pathOfSave(quickSaveName()));
    else
        emit noticed(tr("There is no quick save yet. F6 makes one."));
}

void GameRunner::saveRecording() {
    if (!m_session)
        return;
    const auto path = m_library.keep(m_session->recording());
    emit noticed(path ? tr("The recording is saved as %1").arg(*path) : path.error().toString());
}

QVariantList GameRunner::keys() const {
    return m_session ? m_bindings.records(m_session->content().game, seats()) : QVariantList();
}

void GameRunner::setOverlay(Overlay overlay) {
    m_overlay = overlay;
    m_keyboard.releaseAll();
    if (overlay == Saves)
        m_library.refresh();
    emit overlayChanged();
}

Playback* GameRunner::playback() const {
    return m_kind == Watching ? static_cast<Playback*>(m_session.get()) : nullptr;
}

void GameRunner::setHitboxes(bool shown) {
    m_hitboxes = shown;
    m_view.worldScene().setHitboxesShown(shown);
    emit paceChanged();
}

void GameRunner::stepOneTick() {
    if (!m_paused)
        return setPaused(true);
    tickOnce();
    present(1.0 / ticksPerSecond);
}

void GameRunner::toggleSlowMotion() {
    setSpeed(m_speed < 1 ? 1 : 0.25);
}

void GameRunner::setPaused(bool paused) {
    if (!paused && playback() && position() >= length())
        seek(0);
    m_paused = paused;
    emit paceChanged();
}

void GameRunner::setSpeed(double speed) {
    m_speed = std::clamp(speed, 0.125, 8.0);
    if (playback())
        playback()->setSpeed(m_speed);
    emit paceChanged();
}

double GameRunner::position() const {
    return playback() ? playback()->position() / ticksPerSecond : 0;
}

double GameRunner::length() const {
    return playback() ? static_cast<double>(playback()->length()) / ticksPerSecond : 0;
}

void GameRunner::seek(double seconds) {
    if (!playback())
        return;
    playback()->seek(seconds * ticksPerSecond);
    m_hud.clearFeed();
    m_view.reset();
    present(0);
}

} // namespace fuseyard
