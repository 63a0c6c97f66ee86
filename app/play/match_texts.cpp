#include "app/play/match_texts.h"

#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/teams.h"

namespace fuseyard {

QString endingOf(const Content& content, const World& world) {
    if (world.match.status != Status::Won)
        return {};
    const QString own = propertyOf(content.map.properties, "ending").trimmed();
    const bool needsDefault = own.isEmpty() && content.mode->hasTitleCards();
    return needsDefault ? phrase("Your adventure is complete. Thank you for playing!") : own;
}

QString bannerOf(const Mode& mode, const World& world) {
    if (world.match.status != Status::Playing)
        return {};
    if (world.match.paused)
        return phrase("Paused");
    if (world.match.countdown > 0)
        return mode.hasTitleCards() ? QString() : QString::number(wholeSeconds(world.match.countdown));
    if (world.match.roundEndsAt == 0)
        return {};
    for (const Entity& entity : world.entities)
        if (const auto* player = entity.tryGet<Player>(); player && !player->out)
            return phrase("%1 takes the round", mode.hasTeams ? labelOf(player->team) : world.nameOf(player->id));
    return phrase("A draw");
}

QString headlineOf(const Mode& mode, const World& world, const Standings& standings) {
    const std::vector<Standing>& table = standings.rows;
    // The rules call a race won once its last racer has finished, even if the others have left.
    const bool contested = standings.byTime && table.size() > 1;
    if (world.match.status == Status::Won && !contested)
        return phrase("You made it!");
    if (world.match.status == Status::Lost)
        return phrase("Game over");
    if (standings.byTime && !table.empty() && table.front().finishedAt == 0)
        return phrase("Nobody finished");
    if (table.size() < 2 || table.front().left)
        return phrase("Match over");
    if (mode.hasTeams && world.match.redScore == world.match.blueScore)
        return phrase("A tie!");
    if (mode.hasTeams)
        return phrase("%1 wins!", labelOf(world.match.redScore > world.match.blueScore ? Team::Red : Team::Blue));
    return table[1].place == 1 ? phrase("A tie!") : phrase("%1 wins!", table.front().name);
}

} // namespace fuseyard
