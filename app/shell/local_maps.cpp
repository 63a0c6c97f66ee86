#include "app/shell/local_maps.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/briefing.h"
#include "gamecore/rules/game.h"
#include "gamecore/scene/models/image_urls.h"
#include "gamecore/script/declared_actions.h"
#include "hostpanel/panel/records.h"

#include <ranges>

namespace fuseyard {
namespace {

Result<ContentPtr> contentAt(const QString& path) {
    return openMap(path).and_then([](const OpenedMap& opened) { return buildContent(opened.map); });
}

} // namespace

QVariantList characterRecords(const Content& content) {
    QVariantList records;
    for (const Prefab* character : charactersOf(content))
        records << QVariantMap{{"name", character->name},
                               {"label", character->label},
                               {"description", character->description},
                               {"portrait", portraitUrl(content.map.game, character->name)}};
    return records;
}

LocalMaps::LocalMaps(ImageProviders& images, QObject* parent)
    : QObject(parent), m_images(images), m_builtIn(std::async(std::launch::deferred, readBuiltIn)) {}

LocalMaps::BuiltIn LocalMaps::readBuiltIn() {
    BuiltIn builtIn;
    for (const QString& name : builtin::mapNames())
        if (const Result<ContentPtr> content = contentAt(builtin::mapPath(name)))
            builtIn.emplace_back(builtin::mapPath(name), *content);
    return builtIn;
}

void LocalMaps::preload() {
    if (m_builtIn.valid() && !std::exchange(m_isPreloading, true))
        m_builtIn = std::async(std::launch::async, readBuiltIn);
}

void LocalMaps::takeBuiltIn() {
    if (!m_builtIn.valid())
        return;
    const BuiltIn builtIn = m_builtIn.get();
    for (const auto& [path, content] : std::views::reverse(builtIn))
        insert(path, *content);
    QList<QVariantMap> records = m_records.records();
    std::ranges::stable_sort(records, {}, [](const QVariantMap& record) {
        return std::ranges::find(allGames(), findGame(record["game"].toString())) - allGames().begin();
    });
    m_records.setRecords(records);
}

RecordModel* LocalMaps::maps() {
    takeBuiltIn();
    return &m_records;
}

Result<QVariantMap> LocalMaps::add(const QString& path) {
    takeBuiltIn();
    const Result<ContentPtr> content = contentAt(path);
    if (!content)
        return failure(content.error().inFile(path));
    return insert(path, **content);
}

QVariantMap LocalMaps::addUnlisted(const QString& path, const Content& content) {
    const Map& map = content.source;
    // Each call uses a new id in place of a hash, because QML caches images by URL and the file may have changed.
    ++m_added;
    QVariantMap record = mapRecord({.hash = QByteArray::number(m_added),
                                    .name = mapNameOf(path),
                                    .title = map.name,
                                    .game = map.game,
                                    .mode = content.mode->name,
                                    .size = 0,
                                    .modes = modesOf(content),
                                    .modeTitle = ownModeTitleOf(content),
                                    .goal = ownGoalTextOf(content)});
    record["path"] = path;
    record["capacity"] = content.settings.match.capacity;
    record["mapName"] = map.name;
    record["actions"] = propertyOf(map.properties, script::declaredActionsKey);
    record["characters"] = characterRecords(content);
    m_images.addMap(record["id"].toString(), map);
    m_maps.insert_or_assign(path, map);
    return record;
}

QVariantMap LocalMaps::insert(const QString& path, const Content& content) {
    QVariantMap record = addUnlisted(path, content);
    QList<QVariantMap> records = m_records.records();
    records.removeIf([&](const QVariantMap& old) { return old["path"] == path; });
    records.prepend(record);
    m_records.setRecords(records);
    return record;
}

const Map* LocalMaps::find(const QString& path) {
    takeBuiltIn();
    const auto found = m_maps.find(path);
    return found != m_maps.end() ? &found->second : nullptr;
}

} // namespace fuseyard
