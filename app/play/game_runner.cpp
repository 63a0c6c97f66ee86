#include "app/play/game_runner.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

#include <QCursor>
#include <QRandomGenerator>

namespace fuseyard {
namespace {

/// Time to see how the game ended, and to let go of the keys, before the results take them.
constexpr int ticksBeforeResults = 75;

QString quickSaveName() {
    return QStringLiteral("Quick save");
}

} // namespace

GameRunner::GameRunner(GameView& view, const KeyBindings& bindings, Gamepads& pads, Library& library, QObject* parent)
    : QObject(parent), m_view(view), m_bindings(bindings), m_pads(pads), m_library(library) {
    connect(&pads, &Gamepads::plugged, this,
            [this](const QString& name) { emit noticed(tr("Plugged in: %1").arg(name)); });
    connect(&pads, &Gamepads::unplugged, this, [this](const QString& name) {
        emit noticed(tr("Unplugged: %1").arg(name));
        if (m_session && runsHere() && m_overlay == NoOverlay)
            setOverlay(Menu);
    });
    connect(&m_ticker, &Ticker::due, this, &GameRunner::advance);
}

void GameRunner::play(ContentPtr content, World world, Kind kind, Trail trail) {
    m_trail = std::move(trail);
    const auto cheats = kind == Playtest ? LocalSession::Cheats::Allowed : LocalSession::Cheats::Forbidden;
    m_keepsCareer = kind == Alone;
    begin(std::make_shared<LocalSession>(std::move(content), std::move(world), cheats), kind);
}

void GameRunner::follow(std::shared_ptr<Session> replica, bool asGuest) {
    m_keepsCareer = asGuest && !replica->mayCheat();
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
    m_view.showCrosshair(m_session->content().game->aims() && kind != Watching);
    m_restingMouse = QCursor::pos();
    m_padSeats = {};
    m_overlay = NoOverlay;
    m_career.clear();
    emit hasCareerChanged();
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
    if (!m_pads.all().empty())
        m_pads.poll();
    const bool heldUp =
        m_paused || (m_overlay != NoOverlay && m_overlay != Results && m_overlay != CareerSheet && m_kind != Online);
    for (m_ticksOwed += heldUp ? 0 : ticks * (playback() ? 1 : m_speed); m_ticksOwed >= 1; --m_ticksOwed)
        tickOnce();
    present(heldUp ? 0 : ticks * m_speed / ticksPerSecond);

    const bool ended = m_session->world().match.status != Status::Playing;
    m_ticksSinceEnd = ended ? m_ticksSinceEnd + ticks : 0;
    followCareer();
    if (m_ticksSinceEnd >= ticksBeforeResults && (m_overlay == NoOverlay || m_overlay == CareerSheet) && !playback())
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
    const Events events = m_session->tick(takeControls());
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
    const std::vector<PlayerId> locals = m_session && !playback() ? m_session->localPlayers() : std::vector<PlayerId>();
    return locals.empty() ? nullptr : m_session->world().findPlayer(locals.front());
}

std::vector<Controls> GameRunner::takeControls() {
    const Game& game = *m_session->content().game;
    const std::vector<Actions> keys = m_keyboard.take(m_bindings, seats(), game);
    if (m_overlay != NoOverlay || !m_view.isActiveWindow())
        m_padSeats.ignoreHeld(m_pads.all());
    std::vector<Controls> controls = m_padSeats.take(m_pads.all(), m_bindings, seats(), game);
    for (std::size_t seat = 0; seat < controls.size(); ++seat) {
        const bool shootsByPad = has(controls[seat].held, Action::Shoot);
        controls[seat].held = controls[seat].held | keys[seat];
        // Where nothing reads it, a moving mouse or stick should cost no traffic.
        if (m_overlay != NoOverlay || (!m_session->content().scripts && !game.aims()))
            controls[seat].aim = noAim;
        else if (seat == 0)
            point(controls[seat], shootsByPad);
    }
    return controls;
}

void GameRunner::point(Controls& controls, bool shootsByPad) {
    constexpr Fixed armsLength = 80_u;
    const Content& content = m_session->content();
    const Entity* player = ownPlayer();
    const bool shoots = has(controls.held, Action::Shoot);
    const bool clicked = shoots && !m_wasShooting;
    m_wasShooting = shoots;
    if (controls.aim != noAim)
        m_restingMouse = QCursor::pos();
    else if (m_restingMouse != QCursor::pos() || (shoots && !shootsByPad))
        m_restingMouse.reset();
    if (!player)
        return;
    const Vec middle = player->body().box().centre();
    const QPointF mouse = m_view.pointedAt();
    const Vec place = m_restingMouse ? middle + headingOf(player->get<Player>().aim, armsLength)
                                     : Vec{Fixed::nearest(mouse.x()), Fixed::nearest(mouse.y())};
    if (!m_restingMouse)
        controls.aim = angleOf(place - middle);
    m_view.worldScene().pointAt(cellAt(place));
    if (const auto order = clicked ? content.game->orderAt(*player, cellAt(place)) : std::nullopt)
        give(*order);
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
    const Entity* player = ownPlayer();
    const Content& content = m_session->content();
    const Career career = player ? content.game->careerOf(content, *player) : Career();
    if (career == m_career)
        return;
    if (std::exchange(m_career, career).empty() != career.empty())
        emit hasCareerChanged();
    if (!m_keepsCareer || m_session->world().match.cheated)
        return;
    if (const Result<> kept = m_library.keepCareer(content.mode->name, career); !kept) {
        m_keepsCareer = false;
        emit noticed(kept.error().toString());
    }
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
    if (!m_session)
        return {};
    const Game& game = *m_session->content().game;
    QVariantList records = m_bindings.records(&game, std::min(seats(), m_bindings.keyboardSeats(game)));
    records.removeIf([this](const QVariant& record) {
        return m_pads.all().empty() && record.toMap()["seat"] == KeyBindings::padSeat;
    });
    return records;
}

void GameRunner::setOverlay(Overlay overlay) {
    // Its orders need steps, so the game is paused instead of held up.
    if (m_session && runsHere() && (overlay == CareerSheet) != (m_overlay == CareerSheet))
        m_session->command(PauseCommand{overlay == CareerSheet});
    m_overlay = overlay;
    m_keyboard.releaseAll();
    m_padSeats.ignoreHeld(m_pads.all());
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
