#include "gamecore/games/bombeirb/rules/board.h"
#include "gamecore/games/bombeirb/rules/continuing.h"
#include "gamecore/games/bombeirb/rules/modes.h"

namespace fuseyard::bombeirb {
namespace {

/// The players go through the levels together. They win when one of them steps onto the princess, and lose when all are
/// out.
class CampaignMode final : public BombeirbMode {
public:
    CampaignMode()
        : BombeirbMode(
              {.name = "campaign",
               .label = QT_TRANSLATE_NOOP("Fuseyard", "Campaign"),
               .goal = QT_TRANSLATE_NOOP(
                   "Fuseyard",
                   "Find the keys, pass the doors and reach the princess. Push or bomb the boxes in your way."),
               .localPlayers = 4,
               .matchSettings = "bombeirb.lives",
               .isCooperative = true}) {}

    bool seeksPrincess() const override { return true; }
    bool revivesOnNewLevel() const override { return true; }
    bool newcomerWaits(const World&) const override { return false; }
    bool prefers(const Spawn& spawn) const override { return spawn.campaignStart; }

    bool suits(const Map& map) const override {
        bool hasPrincess = false;
        const Dialect dialect = dialectOf(map);
        for (const Level& level : map.levels)
            forEachCell(level.size, [&](Cell cell) {
                hasPrincess |= dialect.cellTypeOf(level.layers.front().tiles.at(cell), 0).kind == Kind::Princess;
            });
        return hasPrincess;
    }

    Cell startCell(TickContext& context, Team) const override {
        const int level = context.world.match.level;
        const Board board(context.world, level);
        for (const Entity* spawn : spawnsInOrder(context.content))
            if (spawn->body().level == level)
                return board.nearestFree(cellOf(*spawn));
        // A playtest may begin on a level without a spawn point. The player then starts near the door from the last
        // level.
        const std::optional<Cell> door = level > 0 ? board.doorTo(level - 1) : std::nullopt;
        return board.nearestFree(door.value_or(Cell()));
    }

    void advance(TickContext& context) const override {
        World& world = context.world;
        if (world.match.status == Status::Playing && !world.roster.empty() && livingPlayers(context) == 0)
            world.match.status = Status::Lost;
    }

    bool canContinue() const override { return true; }
    void continueMatch(TickContext& context) const override { continueCampaign(context); }

    int levelReached(const World& world) const override {
        const Entity* leader = leadingPlayer(world);
        return leader ? leader->body().level : world.match.level;
    }
};

} // namespace

const BombeirbMode& campaignMode() {
    static const CampaignMode mode;
    return mode;
}

} // namespace fuseyard::bombeirb
