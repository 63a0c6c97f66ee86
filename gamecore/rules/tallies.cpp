#include "gamecore/rules/tallies.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {
namespace {

void countDeath(World& world, const Event& event) {
    const bool hasKiller = event.cause != 0 && event.cause != event.player;
    if (Entity* victim = event.player != 0 ? world.findPlayer(event.player) : nullptr) {
        auto& tally = victim->add<Tally>();
        ++tally.deaths;
        tally.accidents += int{!hasKiller};
        tally.streak = 0;
        tally.knockedOutBy = hasKiller ? event.cause : 0;
    }
    Entity* killer = hasKiller ? world.findPlayer(event.cause) : nullptr;
    if (!killer)
        return;
    auto& tally = killer->add<Tally>();
    if (event.player == 0) {
        ++tally.monsters;
        return;
    }
    ++tally.kills;
    ++tally.streak;
    tally.bestStreak = std::max(tally.bestStreak, tally.streak);
}

/// An award for having the most of something.
struct AwardRule {
    int Tally::* count;
    int least; ///< Fewer than this are not worth an award.
    const char* title;
    const char* reason;
};

constexpr std::array awardRules{
    AwardRule{&Tally::kills, 2, QT_TRANSLATE_NOOP("Fuseyard", "Top hunter"), QT_TRANSLATE_NOOP("Fuseyard", "%1 kills")},
    AwardRule{&Tally::bestStreak, 3, QT_TRANSLATE_NOOP("Fuseyard", "Unstoppable"),
              QT_TRANSLATE_NOOP("Fuseyard", "%1 kills in one life")},
    AwardRule{&Tally::monsters, 3, QT_TRANSLATE_NOOP("Fuseyard", "Monster slayer"),
              QT_TRANSLATE_NOOP("Fuseyard", "%1 monsters")},
    AwardRule{&Tally::pickups, 3, QT_TRANSLATE_NOOP("Fuseyard", "Collector"),
              QT_TRANSLATE_NOOP("Fuseyard", "%1 pick-ups")},
    AwardRule{&Tally::accidents, 2, QT_TRANSLATE_NOOP("Fuseyard", "Daredevil"),
              QT_TRANSLATE_NOOP("Fuseyard", "%1 accidents")},
};

} // namespace

void countInTallies(World& world, std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.kind == EventKind::Death) {
            countDeath(world, event);
        } else if (event.kind == EventKind::Pickup || event.kind == EventKind::Power) {
            const PlayerId taker = event.player != 0 ? event.player : event.cause;
            if (Entity* player = taker != 0 ? world.findPlayer(taker) : nullptr)
                ++player->add<Tally>().pickups;
        }
    }
}

std::vector<Award> awardsOf(std::span<const Standing> rows) {
    constexpr int mostAwards = 3;
    constexpr int mostForOne = 2;
    std::vector<Award> awards;
    for (const AwardRule& rule : awardRules) {
        if (rows.size() < 2 || countOf(awards) == mostAwards)
            break;
        const auto amountOf = [&](const Standing& row) { return row.tally.*rule.count; };
        const Standing& best = *std::ranges::max_element(rows, {}, amountOf);
        const bool isAlone = std::ranges::count(rows, amountOf(best), amountOf) == 1;
        if (isAlone && amountOf(best) >= rule.least &&
            std::ranges::count(awards, best.player, &Award::player) < mostForOne)
            awards.push_back({phrase(rule.title), phrase(rule.reason, amountOf(best)), best.player});
    }
    return awards;
}

} // namespace fuseyard
