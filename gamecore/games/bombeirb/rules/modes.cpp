#include "gamecore/games/bombeirb/rules/modes.h"

#include "gamecore/games/bombeirb/rules/matches.h"

namespace fuseyard::bombeirb {
namespace {

/// The players go through the levels together, to the princess.
class CampaignMode final : public Mode {
public:
    CampaignMode()
        : Mode({.name = "campaign",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Campaign"),
                .goal = QT_TRANSLATE_NOOP(
                    "Fuseyard",
                    "Find the keys, pass the doors and reach the princess. Push or bomb the boxes in your way."),
                .localPlayers = 4}) {}

    bool suits(const Map& map) const override {
        bool hasPrincess = false;
        const Dialect dialect = dialectOf(map);
        for (const Level& level : map.levels)
            forEachCell(level.size, [&](Cell cell) {
                hasPrincess |= dialect.meaningOf(level.layers.front().tiles.at(cell), 0).kind == Kind::Princess;
            });
        return hasPrincess;
    }

    void advance(TickContext& context) const override { judge(context); }
};

/// The players bomb each other on one level, in rounds.
class VersusMode final : public Mode {
public:
    VersusMode()
        : Mode({.name = "versus",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Versus"),
                .goal = QT_TRANSLATE_NOOP("Fuseyard",
                                          "Be the last one alive to take the round. Most rounds wins the match."),
                .localPlayers = 4,
                .leastPlayers = 2}) {}

    void advance(TickContext& context) const override { judge(context); }
};

} // namespace

const Mode& campaignMode() {
    static const CampaignMode mode;
    return mode;
}

const Mode& versusMode() {
    static const VersusMode mode;
    return mode;
}

} // namespace fuseyard::bombeirb
