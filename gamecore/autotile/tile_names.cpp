#include "gamecore/autotile/tile_names.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {
namespace {

template <class IsTaken>
QString numberedUntilFree(const QString& name, IsTaken isTaken) {
    QString free = name;
    for (int number = 2; isTaken(free); ++number)
        free = name + u'#' + QString::number(number);
    return free;
}

} // namespace

QStringList tilesetNamesOf(const Map& map) {
    QStringList names;
    for (const MapTileset& entry : map.tilesets)
        names << entry.tileset->name;
    const auto isTaken = [&](const QString& name) { return name.isEmpty() || names.contains(name); };
    for (int index = 0; index < countOf(names); ++index)
        if (names[index].isEmpty())
            names[index] = numberedUntilFree(at(map.tilesets, index).tileset->label, isTaken);
    return names;
}

std::vector<int> findTilesets(const Map& map, const RuleSet& rules, const QString& name) {
    std::vector<int> found;
    if (const auto file = rules.tilesetFiles.find(name); file != rules.tilesetFiles.end())
        for (int index = 0; index < countOf(map.tilesets); ++index)
            if (at(map.tilesets, index).tileset->path == file->second)
                found.push_back(index);
    if (!found.empty())
        return found;
    const QStringList names = tilesetNamesOf(map);
    for (int index = 0; index < countOf(names); ++index)
        if (names[index] == name)
            found.push_back(index);
    return found;
}

std::vector<TileValue> TileResolver::idsOf(const RuleTile& tile) {
    const auto [known, isNew] = m_tilesets.try_emplace(tile.tileset);
    if (isNew)
        known->second = findTilesets(m_map, m_rules, tile.tileset);
    std::vector<TileValue> ids;
    for (const int index : known->second) {
        const MapTileset& entry = at(m_map.tilesets, index);
        if (const TileValue id = entry.firstId + static_cast<TileValue>(tile.number); entry.holds(id))
            ids.push_back(id);
    }
    return ids;
}

TileValue TileResolver::valueOf(const RuleTile& tile) {
    const std::vector<TileValue> ids = idsOf(tile);
    return ids.empty() ? 0 : ids.front() | (tile.flips & ~tile::idMask);
}

std::optional<RuleTile> nameTile(const Map& map, TileValue value, RuleSet& rules) {
    const TileValue id = value & tile::idMask;
    const auto entry = std::ranges::find_if(map.tilesets, [id](const MapTileset& each) { return each.holds(id); });
    if (entry == map.tilesets.end())
        return std::nullopt;
    RuleTile named{tilesetNamesOf(map)[entry - map.tilesets.begin()], static_cast<int>(id - entry->firstId),
                   value - id};
    const QString& path = entry->tileset->path;
    if (path.isEmpty())
        return named;
    const auto listed = std::ranges::find_if(rules.tilesetFiles, [&](const auto& file) { return file.second == path; });
    if (listed != rules.tilesetFiles.end()) {
        named.tileset = listed->first;
        return named;
    }
    named.tileset =
        numberedUntilFree(named.tileset, [&](const QString& name) { return rules.tilesetFiles.contains(name); });
    rules.tilesetFiles[named.tileset] = path;
    return named;
}

QStringList missingTilesets(const Map& map, const RuleSet& rules) {
    QStringList names;
    for (const TileRule& rule : rules.rules)
        for (const RuleOutput& output : rule.outputs)
            for (const RulePiece& piece : output.pieces)
                names << piece.tile.tileset;
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return !findTilesets(map, rules, name).empty(); });
    return names;
}

RuleSet withoutTilesetFiles(const Map& map, RuleSet rules) {
    const QStringList names = tilesetNamesOf(map);
    std::map<QString, QString> renamed;
    for (const auto& [name, path] : rules.tilesetFiles)
        if (const std::vector<int> found = findTilesets(map, rules, name); !found.empty())
            renamed[name] = names[found.front()];
    forEachRuleTile(rules, [&](RuleTile& tile) {
        if (const auto found = renamed.find(tile.tileset); found != renamed.end())
            tile.tileset = found->second;
    });
    rules.tilesetFiles.clear();
    return rules;
}

} // namespace fuseyard
