#include "gamecore/games/platformer/generation/style.h"

#include "gamecore/generation/map_builder.h"

namespace fuseyard::platformer::generation {
namespace {

constexpr std::array themes{
    Theme{"meadow",
          "meadow",
          Roof::Gable,
          false,
          {"Clover", "Breezy", "Bramble", "Daisy", "Windmill", "Golden", "Badger", "Morning"}},
    Theme{"caves",
          "meadow",
          Roof::Gable,
          true,
          {"Crystal", "Mossy", "Echoing", "Glowworm", "Amber", "Sunken", "Flint", "Hidden"}},
    Theme{"castle",
          "castle",
          Roof::Battlements,
          false,
          {"Raven", "Twilight", "Banner", "Granite", "Gargoyle", "Silver", "Midnight", "Ivy"}},
    Theme{"circuit",
          "circuit",
          Roof::Sawtooth,
          false,
          {"Copper", "Dynamo", "Static", "Piston", "Laser", "Cobalt", "Voltage", "Chrome"}},
};

} // namespace

QStringList themeNames() {
    QStringList names;
    for (const Theme& theme : themes)
        names << theme.name;
    return names;
}

const Theme& themeNamed(const QString& name) {
    const Theme* theme = findNamed(themes, name);
    return theme ? *theme : themes.front();
}

QString inventName(const Theme& theme, std::span<const char* const> nouns, Dice& dice) {
    const QString adjective = dice.pick(theme.adjectives);
    return adjective + u' ' + dice.pick(nouns);
}

Level themedLevel(Map& map, const QString& name, GridSize size, const Theme& theme, Dice& dice) {
    Level level{.name = name, .size = size, .backdrop = theme.name};
    level.layers = {decorationLayer(map, theme.tileset, size, dice), {.name = "Ground", .tiles = TileGrid(size)}};
    return level;
}

Pit chooseDanger(const Recipe& recipe, bool mayBeBottomless, Dice& dice) {
    std::vector<Pit> deadly;
    if (recipe.allows("lava"))
        deadly.push_back(Pit::Lava);
    if (recipe.allows("gaps") && mayBeBottomless)
        deadly.push_back(Pit::Bottomless);
    // Spikes cost only some health, so easy levels prefer them.
    const int deadlyPercent = std::clamp((recipe.difficulty - 2) * 35, 0, 80);
    if (recipe.allows("spikes") && (deadly.empty() || !dice.chance(deadlyPercent)))
        return Pit::Spikes;
    return deadly.empty() ? Pit::Safe : dice.pick(deadly);
}

void scatterStones(Sketch& sketch, const QRect& area, Dice& dice) {
    constexpr int cellsPerStone = 40;
    for (int count = area.width() * area.height() / cellsPerStone; count > 0; --count) {
        const int x = dice.between(area.left(), area.right());
        const int y = dice.between(area.top(), area.bottom());
        const QRect stone = QRect(x, y, dice.between(1, 2), 1) & area;
        bool isBuried = true;
        forEachCellIn(stone.adjusted(-1, -2, 1, 1), [&](Cell cell) {
            const Sketch::Content content = sketch.at(sketch.size().clamped(cell));
            isBuried = isBuried && content.shape == Material::Ground && !content.hasStone;
        });
        if (isBuried)
            forEachCellIn(stone, [&](Cell cell) { sketch.draw(cell, Material::Stone); });
    }
}

} // namespace fuseyard::platformer::generation
