#include "app/shell/map_shelf.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/rules/game.h"
#include "hostpanel/panel/records.h"

namespace fuseyard {

QVariantList characterRecords(const Content& content) {
    QVariantList records;
    for (const Prefab* character : charactersOf(content))
        records << QVariantMap{{"name", character->name},
                               {"label", character->label},
                               {"description", character->description},
                               {"portrait", portraitUrl(content.map.game, character->name)}};
    return records;
}

MapShelf::MapShelf(Pictures& pictures, QObject* parent) : QObject(parent), m_pictures(pictures) {
    const QStringList names = builtin::mapNames();
    std::for_each(names.rbegin(), names.rend(), [this](const QString& name) { add(builtin::mapPath(name)); });
    QList<QVariantMap> records = m_records.records();
    std::ranges::stable_sort(records, {}, [](const QVariantMap& record) {
        return std::ranges::find(allGames(), findGame(record["game"].toString())) - allGames().begin();
    });
    m_records.setRecords(records);

    for (const Game* game : allGames()) {
        QStringList modes;
        for (const Mode* mode : game->modes())
            modes << translated(mode->label);
        builtin::starterMap(game->name()).map([&](const Map& map) { pictures.addMap(game->name(), map); });
        m_games << QVariantMap{{"name", game->name()},
                               {"title", game->label()},
                               {"subtitle", modes.join(" · ")},
                               {"thumbnail", QString("image://map/") + game->name()}};
    }
}

Result<QVariantMap> MapShelf::add(const QString& path) {
    const auto content = openMap(path).and_then([](const OpenedMap& opened) { return buildContent(opened.map); });
    if (!content)
        return failure(content.error().inFile(path));
    const Map& map = (*content)->source;
    // A new id each time, as QML keeps pictures by their address and the file may have changed.
    QVariantMap record = mapRecord({QByteArray::number(++m_added), mapNameOf(path), map.name, map.game,
                                    (*content)->mode->name, 0, modesOf(**content)});
    record["path"] = path;
    record["characters"] = characterRecords(**content);
    m_pictures.addMap(record["id"].toString(), map);
    m_maps.insert_or_assign(path, map);

    QList<QVariantMap> records = m_records.records();
    records.removeIf([&](const QVariantMap& old) { return old["path"] == path; });
    records.prepend(record);
    m_records.setRecords(records);
    return record;
}

const Map* MapShelf::find(const QString& path) const {
    const auto found = m_maps.find(path);
    return found != m_maps.end() ? &found->second : nullptr;
}

} // namespace fuseyard
