#include "tests/support/campaign_brute_force.h"

#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/board.h"

#include <QSet>

#include <deque>

namespace fuseyard::test {

Properties bruteForceSettings(int lives) {
    return {{"bombeirb.step-ticks", "1"},
            {"bombeirb.fuse-ticks", "7"},
            {"bombeirb.flame-ticks", "1"},
            {"bombeirb.invulnerable-ticks", "3"},
            {"bombeirb.lives", QString::number(lives)}};
}

QString campaignStateOf(const World& world) {
    using namespace bombeirb;
    QString key = QString::number(world.match.teamItems);
    for (int level = 0; level < countOf(world.tiles); ++level)
        forEachCell(at(world.tiles, level)[0].size(),
                    [&](Cell cell) { key += QChar(at(world.tiles, level)[0].at(cell)); });
    for (const Entity& each : world.entities) {
        const auto& bomber = each.getOrDefault<Bomber>();
        const Tick due = std::max({each.getOrDefault<Bomb>().explodesAt, each.getOrDefault<Flame>().endsAt,
                                   bomber.invulnerableUntil, world.tick}) -
                         world.tick;
        for (const int value : {each.prefab, each.body().level, bombeirb::cellOf(each).x, bombeirb::cellOf(each).y, due,
                                each.getOrDefault<Bomb>().range, bomber.lives, bomber.bombs, bomber.range,
                                int{each.getOrDefault<Walker>().arrivesAt != 0},
                                int{has(each.getOrDefault<Player>().held, Action::Bomb)}})
            key += QChar(value);
    }
    return key;
}

Solution::Verdict bruteForce(const Content& content, const World& start) {
    QSet<QString> seen;
    for (std::deque<World> open{start}; !open.empty(); open.pop_front()) {
        for (int input = 0; input < 10; ++input) {
            World world = open.front();
            const Actions direction = input / 2 < 4 ? only(static_cast<Action>(input / 2)) : Actions::None;
            const Actions bomb = input % 2 == 1 ? only(Action::Bomb) : Actions::None;
            stepSolo(content, world, direction | bomb);
            if (world.match.status == Status::Won)
                return Solution::Solved;
            if (world.match.status != Status::Playing)
                continue;
            const qsizetype seenBefore = seen.size();
            seen.insert(campaignStateOf(world));
            if (seen.size() > seenBefore)
                open.push_back(std::move(world));
        }
        if (seen.size() > (qEnvironmentVariableIsSet("FUSEYARD_THOROUGH") ? 60'000 : 1500))
            return Solution::Unknown;
    }
    return Solution::Impossible;
}

} // namespace fuseyard::test
