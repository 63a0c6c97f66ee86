#include "gamecore/formats/native/wang_sets.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/native/tileset_file.h"
#include "gamecore/formats/yaml/mapping_writer.h"

namespace fuseyard {
namespace {

WangTile readWangTile(const YamlNode& node, const WangSet& set, const Tileset& tileset) {
    node.refuseOthers({"at", "terrains", "probability"});
    WangTile tile{.number = readTilePlace(node.require("at"), tileset),
                  .probability = node.numberOr("probability", 0, limits::tileProbability, 1)};
    const auto terrains = node.require("terrains").items();
    if (terrains.size() != compass.size())
        node.refuse(phrase("\"terrains\" must have eight numbers, clockwise from the top"));
    for (int side = 0; side < countOf(compass); ++side)
        tile.setTerrain(side, at(terrains, side).integer(0, countOf(set.terrains)));
    return tile;
}

} // namespace

std::vector<WangSet> readWangSets(const YamlNode& root, const Tileset& tileset) {
    std::vector<WangSet> sets;
    for (const YamlNode& node : root.itemsUpTo("wang-sets", limits::wangSets)) {
        node.refuseOthers({"name", "type", "flip-x", "flip-y", "rotate", "terrains", "tiles"});
        WangSet set{.name = node.textOr("name"),
                    .type = static_cast<WangType>(node.require("type").choice(wangTypeNames)),
                    .flipX = node.flagOr("flip-x", false),
                    .flipY = node.flagOr("flip-y", false),
                    .rotate = node.flagOr("rotate", false)};
        for (const YamlNode& terrain : node.itemsUpTo("terrains", limits::wangTerrains))
            set.terrains.push_back(terrain.text());
        for (const YamlNode& tile : node.itemsUpTo("tiles", Tileset::mostDescribed))
            set.tiles.push_back(readWangTile(tile, set, tileset));
        sets.push_back(std::move(set));
    }
    return sets;
}

QByteArray writeWangSets(const Tileset& tileset) {
    QByteArray out = tileset.wangSets.empty() ? "" : "wang-sets:\n";
    for (const WangSet& set : tileset.wangSets) {
        BlockMapping block(out, 1);
        block.text("name", set.name);
        block.line("type", wangTypeNames.at(static_cast<std::size_t>(set.type)));
        block.flag("flip-x", set.flipX, false);
        block.flag("flip-y", set.flipY, false);
        block.flag("rotate", set.rotate, false);
        QByteArrayList names;
        for (const QString& name : set.terrains)
            names << yamlScalar(name);
        block.line("terrains", '[' + names.join(", ") + ']');
        if (!set.tiles.empty())
            block.line("tiles");
        for (const WangTile& tile : set.tiles) {
            QByteArrayList terrains;
            for (int side = 0; side < countOf(compass); ++side)
                terrains << QByteArray::number(tile.terrainAt(side));
            block.child("- " + FlowMapping()
                                   .add("at", tilePlaceText(tileset, tile.number))
                                   .list("terrains", terrains)
                                   .number("probability", tile.probability, 1)
                                   .line());
        }
    }
    return out;
}

} // namespace fuseyard
