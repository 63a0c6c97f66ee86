#include "app/play/player_controls.h"

#include "gamecore/base/indexing.h"

#include <QCursor>

namespace fuseyard {

void PlayerControls::reset() {
    m_restingMouse = QCursor::pos();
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

PlayerControls::Taken PlayerControls::take(const Session& session, const Entity* player, bool underMenu) {
    const Game& game = *session.content().game;
    const int seats = countOf(session.localPlayers());
    const std::vector<Actions> keys = m_keyboard.take(m_bindings, seats, game);
    if (underMenu || !m_view.isActiveWindow())
        m_padSeats.ignoreHeld(m_pads.all());
    Taken taken{m_padSeats.take(m_pads.all(), m_bindings, seats, game)};
    for (int seat = 0; seat < seats; ++seat) {
        Controls& controls = at(taken.seats, seat);
        const bool shootsByPad = has(controls.held, Action::Shoot);
        controls.held = controls.held | at(keys, seat);
        // Where nothing reads it, a moving mouse or stick should cost no traffic.
        if (underMenu || (!session.content().scripts && !game.aims()))
            controls.aim = noAim;
        else if (seat == 0)
            taken.order = point(controls, shootsByPad, game, player);
    }
    return taken;
}

std::optional<OrderCommand> PlayerControls::point(Controls& controls, bool shootsByPad, const Game& game,
                                                  const Entity* player) {
    constexpr Fixed armsLength = 80_u;
    const bool shoots = has(controls.held, Action::Shoot);
    const bool clicked = shoots && !m_wasShooting;
    m_wasShooting = shoots;
    if (controls.aim != noAim)
        m_restingMouse = QCursor::pos();
    else if (m_restingMouse != QCursor::pos() || (shoots && !shootsByPad))
        m_restingMouse.reset();
    if (!player)
        return std::nullopt;
    const Vec middle = player->body().box().centre();
    const QPointF mouse = m_view.pointedAt();
    const Vec place = m_restingMouse ? middle + headingOf(player->get<Player>().aim, armsLength)
                                     : Vec{Fixed::nearest(mouse.x()), Fixed::nearest(mouse.y())};
    if (!m_restingMouse)
        controls.aim = angleOf(place - middle);
    m_view.worldScene().pointAt(cellAt(place));
    return clicked ? game.orderAt(*player, cellAt(place)) : std::nullopt;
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
