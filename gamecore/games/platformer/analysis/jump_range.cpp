#include "gamecore/games/platformer/analysis/jump_range.h"

#include "gamecore/games/platformer/analysis/move_controller.h"
#include "gamecore/games/platformer/rules/movement.h"

namespace fuseyard::platformer {

JumpRange::JumpRange(const PlatformerSettings& settings, const Entity& hero, const Special* special)
    : m_moves(tableSize.area()) {
    HeroState state{hero, 0, {}};
    state.hero.get<Hero>() = Hero();
    state.hero.get<Hero>().hasDoubleJump = true;
    state.hero.get<Health>().stunnedUntil = 0;
    state.hero.get<Player>().held = Actions::None;
    state.hero.get<Special>() = special ? *special : Special();
    const auto flies = [&](const Move& move) {
        const bool leavesGround = move.kind == Move::Jump || move.kind == Move::LateJump || move.kind == Move::Run;
        return leavesGround && !move.grabs && (special != nullptr || move.tier != Move::WithSpecial);
    };
    forEachMove(movesWhere(flies), [&](int move) {
        addFlight(settings, state, move, false);
        if (moveAt(move).specialAt == 0)
            addFlight(settings, state, move, true);
    });
    // A move that gets somewhere also gets to what is nearer or lower.
    for (int y = 0; y < tableSize.height; ++y) {
        for (int x = tableSize.width - 1; x >= 0; --x) {
            for (const Cell better : {Cell{x + 1, y}, Cell{x, y - 1}})
                if (tableSize.contains(better))
                    m_moves[tableSize.indexOf({x, y})] |= m_moves[tableSize.indexOf(better)];
        }
    }
}

Cell JumpRange::entryOf(Fixed aside, Fixed drop) {
    const Fixed depth = drop + tileLength * mostCellsUp;
    return {aside.raw() / grain.raw(), depth < 0_u ? -1 : depth.raw() / grain.raw()};
}

MoveSet JumpRange::movesTo(Fixed aside, Fixed drop) const {
    Q_ASSERT(aside >= 0_u);
    const Cell entry = entryOf(aside, drop);
    return tableSize.contains(entry) ? m_moves[tableSize.indexOf(entry)] : MoveSet();
}

void JumpRange::addFlight(const PlatformerSettings& settings, HeroState state, int move, bool floorGoesOn) {
    constexpr Tick longestFlight = 10 * ticksPerSecond;
    constexpr GridSize size{mostCellsAside * 8, (mostCellsUp + mostCellsDown) * 4};
    const Move& pattern = moveAt(move);
    const Vec start = boxOf(size).centre();
    Body& body = state.hero.body();
    body.moveTo({start.x - body.width / 2, start.y - body.height, body.width, body.height});
    body.grounded = true;
    body.vx = settings.runSpeed * pattern.side / (pattern.atSpeed ? 1 : 3);
    body.vy = 0_u;
    const Fixed halfFloor = floorGoesOn ? start.x : tileLength;
    Terrain terrain(size, {}, {});
    terrain.limitKindsTo({});
    terrain.add({{start.x - halfFloor, start.y, halfFloor * 2, tileLength}});

    MoveController controller(settings, pattern, state);
    auto& player = state.hero.get<Player>();
    for (Fixed drop; state.tick < longestFlight && drop < tileLength * mostCellsDown;) {
        const Actions held = controller.nextActions(state);
        player.pressed = without(held, player.held);
        player.held = held;
        ++state.tick;
        if (controller.hasTakenOff() && !floorGoesOn && !body.grounded)
            terrain.moveObstacle(0, {});
        moveHero(settings, terrain, state.tick, state.hero);
        const Fixed aside = (body.box().centre().x - start.x).abs();
        drop = body.box().bottom() - start.y;
        // A hero steps up onto a ledge that is a little too high.
        const Fixed step = body.vx.abs();
        m_moves[tableSize.indexOf(tableSize.clamped(entryOf(aside, drop - step)))] |= onlyMove(move);
        m_extent = {std::max(m_extent.x, aside), std::max(m_extent.y, step - drop)};
        if (floorGoesOn && body.grounded && state.tick > state.hero.get<Special>().endsAt)
            break;
    }
}

} // namespace fuseyard::platformer
