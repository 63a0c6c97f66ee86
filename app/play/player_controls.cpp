#include "app/play/player_controls.h"

#include "gamecore/base/indexing.h"

#include <QCursor>

namespace fuseyard {

void PlayerControls::reset() {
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
        // In a game that does not use the aim, a moving mouse or stick should cause no network traffic.
        if (underMenu || (!session.content().scripts && !game.aims()))
            controls.aim = noAim;
        else if (seat == 0)
            input.order = aimFirstSeat(controls, shootsByPad, game, player);
    }
    return input;
}

std::optional<OrderCommand> PlayerControls::aimFirstSeat(Controls& controls, bool shootsByPad, const Game& game,
                                                         const Entity* player) {
    constexpr Fixed stickReach = 80_u;
    const bool shoots = has(controls.held, Action::Shoot);
    const bool clicked = shoots && !m_wasShooting;
    m_wasShooting = shoots;
    if (controls.aim != noAim)
        m_idleMousePosition = QCursor::pos();
    else if (m_idleMousePosition != QCursor::pos() || (shoots && !shootsByPad))
        m_idleMousePosition.reset();
    if (!player)
        return std::nullopt;
    const Vec centre = player->body().box().centre();
    const QPointF mouse = m_view.mousePosition();
    const Vec target = m_idleMousePosition ? centre + vectorAtAngle(player->get<Player>().aim, stickReach)
                                           : Vec{Fixed::nearest(mouse.x()), Fixed::nearest(mouse.y())};
    if (!m_idleMousePosition)
        controls.aim = angleOf(target - centre);
    m_view.worldScene().pointAt(cellAt(target));
    return clicked ? game.orderAt(*player, cellAt(target)) : std::nullopt;
}

QVariantList PlayerControls::keyRecords(const Session& session) const {
    const Game& game = *session.content().game;
    QVariantList records =
        m_bindings.records(&game, std::min(countOf(session.localPlayers()), m_bindings.keyboardSeats(game)));
    records.removeIf([this](const QVariant& record) {
        return m_pads.all().empty() && record.toMap()["seat"] == KeyBindings::padSeat;
    });
    return records;
}

} // namespace fuseyard
