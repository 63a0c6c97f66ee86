#include "gamecore/games/bombeirb/generation/board_rating.h"
#include "gamecore/games/bombeirb/generation/campaign_level.h"
#include "gamecore/games/bombeirb/generation/campaign_revision.h"
#include "gamecore/games/bombeirb/generation/generators.h"
#include "gamecore/generation/cell_objects.h"
#include "gamecore/generation/map_builder.h"

namespace fuseyard::bombeirb {

using namespace generation;

namespace {

QString campaignName(Dice& dice) {
    constexpr std::array ventures{"Rescue at", "The Road to", "Siege of", "The Keys of", "Trouble at", "Return to"};
    constexpr std::array stems{"Alder", "Bramble", "Cinder", "Fern",  "Flint",
                               "Hazel", "Holly",   "Rowan",  "Thorn", "Yew"};
    constexpr std::array endings{"gate", "hold", "wick", "moor", "dale", "court", "wood", "field"};
    const QString venture = dice.pick(ventures);
    const QString stem = dice.pick(stems);
    return venture + ' ' + stem + dice.pick(endings);
}

/// Returns a different name for each level. They lead from the open country into the castle.
QStringList levelNames(const std::vector<PlannedLevel>& plan, Dice& dice) {
    constexpr std::array<std::array<const char*, 3>, lastStage + 1> places{{{"Meadow", "Garden", "Green"},
                                                                            {"Orchard", "Lane", "Paddock"},
                                                                            {"Gatehouse", "Mill", "Farmyard"},
                                                                            {"Market", "Stables", "Barracks"},
                                                                            {"Courtyard", "Cloister", "Bailey"},
                                                                            {"Gallery", "Armoury", "Kitchens"},
                                                                            {"Hall", "Stairs", "Ramparts"},
                                                                            {"Tower", "Keep", "Dungeon"}}};
    constexpr std::array sidePlaces{"Vault", "Cellar", "Storehouse", "Treasury"};
    std::array adjectives{"Old", "Quiet", "Crooked", "Mossy", "Lost", "High", "Sunken", "Grey", "Walled", "Windy"};
    dice.shuffle(adjectives);
    QStringList names;
    for (const PlannedLevel& level : plan) {
        const char* place = level.isSideLevel ? dice.pick(sidePlaces) : dice.pick(at(places, level.stage));
        names << QString("The %1 %2").arg(at(adjectives, countOf(names)), place);
    }
    return names;
}

/// The share of a campaign's difficulty that falls on a level rises with its stage.
int weightOf(const PlannedLevel& level) {
    return lastStage - 1 + level.stage;
}

/// Drafts campaigns that Bombeirb's own files can hold, so they have no settings and at most eight levels.
class CampaignGenerator final : public Generator {
public:
    Choices choices() const override {
        return {.usualSize = {17, 13},
                .smallestSize = {13, 11},
                .largestSize = {25, 19},
                .usualLevels = 8,
                .mostLevels = 8,
                .parts = {part::boxes, part::keys, part::monsters, part::bonuses, part::surprises, part::sideLevels}};
    }

    Result<> checkConflicts(const Recipe& recipe) const override {
        constexpr int hardestWithoutMonsters = 2;
        const bool hasBoxes = recipe.allows(part::boxes.name);
        if (recipe.allows(part::surprises.name) && !hasBoxes)
            return failure(phrase("surprises come out of boxes, but boxes are not allowed"),
                           phrase("Allow boxes, or leave out surprises"));
        const int limit = hasBoxes ? hardestWithoutMonsters : easiest;
        if (recipe.difficulty > limit && !recipe.allows(part::monsters.name))
            return failure(phrase("difficulty %1 needs monsters, which are not allowed", recipe.difficulty),
                           phrase("Allow monsters, or choose a difficulty of at most %1", limit));
        return {};
    }

    bool hasGoal() const override { return true; }

    std::optional<Map> propose(const Recipe& recipe, Dice& dice) const override {
        const std::vector<PlannedLevel> plan = planCampaign(recipe, dice);
        Map map = emptyMap(recipe, campaignName(dice));
        const QStringList names = levelNames(plan, dice);
        std::map<int, Direction> headings{{0, Direction::Right}};
        // Each level makes up for what those before it missed, so that the mean is the recipe's difficulty.
        int scoreLeft = 100 * recipe.difficulty * recipe.levels;
        int weightLeft = 0;
        for (const PlannedLevel& level : plan)
            weightLeft += weightOf(level);
        for (int index = 0; index < recipe.levels; ++index) {
            const int weight = weightOf(at(plan, index));
            const LevelBrief brief{index, scoreLeft * weight / weightLeft, headings.at(index)};
            std::optional<ProposedLevel> level = proposeCampaignLevel(plan, brief, recipe, dice);
            if (!level)
                return std::nullopt;
            addBoardLevel(map, names[index], level->board);
            if (index == 0)
                addOnCell(map, 0, "start", level->entrance, dice);
            headings.merge(level->headings);
            scoreLeft -= level->score;
            weightLeft -= weight;
        }
        return map;
    }

    std::optional<Map> proposeCells(const Map& map, int level, const CellSet& cells, const Recipe& recipe,
                                    Dice& dice) const override {
        return proposeRooms(map, level, cells, recipe, dice);
    }

    CellSet cellsToVary(const Map& map, int level, const ValidationReport&, Change change, Dice& dice) const override {
        return roomsToVary(readBoard(map, level), change, dice);
    }

    /// A campaign has the means of its levels' figures.
    Rating rate(const Map& map, const ValidationReport&, std::optional<int> level) const override {
        const int first = level.value_or(0);
        const int count = level ? 1 : countOf(map.levels);
        Rating mean;
        for (int index = first; index < first + count; ++index) {
            const Rating rating = rateCampaignLevel(readBoard(map, index), conditionsOf(map, index));
            mean.score += rating.score;
            mean.linearity += rating.linearity / count;
            mean.leniency += rating.leniency / count;
        }
        mean.score /= count;
        return mean;
    }
};

} // namespace

const Generator& campaignGenerator() {
    static const CampaignGenerator generator;
    return generator;
}

} // namespace fuseyard::bombeirb
