#include "app/play/player_controls.h"

#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/script/client_features.h"
#include "gamecore/script/declared_actions.h"

#include <QCursor>

namespace fuseyard {
namespace {

constexpr int pointerButtons = (1 << script::pointerButtonNames.size()) - 1;

void setViewAndPointer(ScriptControls& controls, const QRectF& view, QPointF pointer) {
    controls.viewX = std::max(0, qRound(view.center().x()));
    controls.viewY = std::max(0, qRound(view.center().y()));
    controls.viewWidth = qRound(view.width());
    controls.viewHeight = qRound(view.height());
    // The pointer is measured in the rounded view, so that the rounding does not move its place in the level.
    const auto partsOf = [](double place, int centre, int length) {
        const double share = 0.5 + (place - centre) / std::max(1, length);
        return qRound(std::clamp(share, 0.0, 1.0) * ScriptControls::wholeView);
    };
    controls.pointerX = partsOf(pointer.x(), controls.viewX, controls.viewWidth);
    controls.pointerY = partsOf(pointer.y(), controls.viewY, controls.viewHeight);
}

} // namespace

void PlayerControls::reset(const Content& content) {
    m_reportsViews = content.scripts != nullptr && script::readsPointerOrView(content.map);
    m_idleMousePosition = QCursor::pos();
    m_padSeats = {};
}

void PlayerControls::releaseAll() {
    m_keyboard.releaseAll();
    m_padSeats.ignoreHeld(m_pads.all());
}

void PlayerControls::refresh() {
    if (!m_pads.all().empty())
        m_pads.poll();
}

PlayerControls::TickInput PlayerControls::take(const Session& session, const Entity* player, bool underMenu) {
    const Game& game = *session.content().game;
    const int seats = countOf(session.localPlayers());
    const std::vector<Actions> keys = m_keyboard.take(m_bindings, seats, game);
    if (underMenu || !m_view.isActiveWindow())
        m_padSeats.ignoreHeld(m_pads.all());
    TickInput input{m_padSeats.take(m_pads.all(), m_bindings, seats, game)};
    for (int seat = 0; seat < seats; ++seat) {
        Controls& controls = at(input.seats, seat);
        const bool shootsByPad = has(controls.held, Action::Shoot);
        controls.held = controls.held | at(keys, seat);
        if (session.content().scripts)
            controls.script.buttons |= m_keyboard.scriptButtons(m_bindings.ofMap(), seat, seats);
        // In a game that does not use the aim, a moving mouse or stick should cause no network traffic.
        if (underMenu || (!session.content().scripts && !game.aims()))
            controls.aim = noAim;
        else if (seat == 0)
            input.order = aimFirstSeat(controls, shootsByPad, game, player);
    }
    if (m_reportsViews && !underMenu)
        reportViews(session, input.seats);
    return input;
}

void PlayerControls::reportViews(const Session& session, std::vector<Controls>& seats) const {
    const std::vector<PlayerId> locals = session.localPlayers();
    for (int seat = 0; seat < countOf(seats); ++seat)
        if (const Entity* player = session.world().findPlayer(at(locals, seat)))
            setViewAndPointer(at(seats, seat).script, m_view.visibleArea(), toPoint(targetOf(*player, seat)));
}

Vec PlayerControls::targetOf(const Entity& player, int seat) const {
    constexpr Fixed stickReach = 80_u;
    if (seat != 0 || m_idleMousePosition)
        return player.body().box().centre() + vectorAtAngle(player.get<Player>().aim, stickReach);
    const QPointF mouse = m_view.mousePosition();
    return {Fixed::nearest(mouse.x()), Fixed::nearest(mouse.y())};
}

std::optional<OrderCommand> PlayerControls::aimFirstSeat(Controls& controls, bool shootsByPad, const Game& game,
                                                         const Entity* player) {
    const bool holdsMouseButton = (controls.script.buttons & pointerButtons) != 0;
    const bool shoots = has(controls.held, Action::Shoot);
    const bool clicked = shoots && !m_wasShooting;
    m_wasShooting = shoots;
    if (controls.aim != noAim)
        m_idleMousePosition = QCursor::pos();
    else if (m_idleMousePosition != QCursor::pos() || (shoots && !shootsByPad) || holdsMouseButton)
        m_idleMousePosition.reset();
    if (!player)
        return std::nullopt;
    const Vec centre = player->body().box().centre();
    const Vec target = targetOf(*player, 0);
    if (!m_idleMousePosition)
        controls.aim = angleOf(target - centre);
    m_view.worldScene().pointAt(cellAt(target));
    return clicked ? game.orderAt(*player, cellAt(target)) : std::nullopt;
}

QVariantList PlayerControls::keyRecords(const Session& session) const {
    const Game& game = *session.content().game;
    const int seats = std::min(countOf(session.localPlayers()), m_bindings.keyboardSeats(game));
    QVariantList records = m_bindings.recordsFor(session.content(), seats) + m_bindings.ofMap().records(seats);
    records.removeIf([this](const QVariant& record) {
        return m_pads.all().empty() && record.toMap()["seat"] == KeyBindings::padSeat;
    });
    return records;
}

} // namespace fuseyard
