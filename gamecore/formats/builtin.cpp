#include "gamecore/formats/builtin.h"

#include "gamecore/formats/first_release.h"
#include "gamecore/formats/import/import_target.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/native/rule_set_file.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/yaml.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace fuseyard::builtin {
namespace {

QStringList namesIn(const QString& folder) {
    QStringList names = QDir(folder).entryList(QDir::Files, QDir::Name);
    for (QString& name : names)
        name = name.section('.', 0, 0);
    return names;
}

/// Its texts are not translated yet.
Prefab readPrefab(const YamlNode& node) {
    Prefab prefab;
    prefab.name = node.name;
    prefab.label = node.textOr("label");
    prefab.description = node.textOr("description");
    prefab.group = node.textOr("group");
    prefab.sheet = node.textOr("sheet");
    prefab.animation = node.textOr("animation", node.name);
    prefab.resizable = node.flagOr("resizable", false);
    prefab.fit = prefab.resizable ? ArtFit::NineSlice : ArtFit::Natural;
    if (const YamlNode* fit = node.find("fit"))
        prefab.fit = static_cast<ArtFit>(fit->choice(artFitNames));
    prefab.designerOnly = node.flagOr("designer-only", false);
    prefab.centred = node.flagOr("centred", false);
    prefab.numerous = node.flagOr("numerous", false);
    prefab.anywhere = node.flagOr("anywhere", false);
    prefab.properties = node.propertiesOf("properties");
    if (const YamlNode* width = node.find("width"))
        prefab.width = width->integer(1, 4096);
    if (const YamlNode* height = node.find("height"))
        prefab.height = height->integer(1, 4096);
    prefab.artHeight = prefab.height;
    for (const YamlNode& component : node.require("components").entries())
        prefab.components[component.name] = component.properties();
    return prefab;
}

constexpr auto sharedPrefabs = "common/props";

std::map<QString, std::vector<Prefab>> readPrefabFiles() {
    std::map<QString, std::vector<Prefab>> files;
    for (const QString& name : gameNames() + QStringList(sharedPrefabs)) {
        const YamlNode root = parseYaml(valueOrThrow(readFile(":/prefabs/" + name + ".yaml")));
        std::vector<Prefab>& read = files[name];
        for (const YamlNode& node : root.entries())
            read.push_back(readPrefab(node));
    }
    return files;
}

Tile readTile(const YamlNode& node) {
    Tile tile{.name = node.require("name").text(), .label = node.require("label").text()};
    if (const YamlNode* collision = node.find("collision"))
        tile.collision = static_cast<Collision>(collision->choice(collisionNames));
    if (const YamlNode* joining = node.find("joins"))
        tile.joining = static_cast<Joining>(joining->choice(joiningNames));
    if (const YamlNode* frames = node.find("frames"))
        tile.artFrames = frames->integer(1, 64);
    if (const YamlNode* ticks = node.find("frame-ticks"))
        tile.frameTicks = ticks->integer(1, ticksPerHour);
    return tile;
}

Result<Tileset> readTilesetFile(const QString& name) {
    const QString path = ":/tilesets/" + name + ".yaml";
    return catchDiagnostic(path, [&] {
        const YamlNode root = parseYaml(valueOrThrow(readFile(path)));
        Tileset read{
            .name = name, .label = root.require("label").text(), .art = root.require("art").text(), .tiles = {}};
        for (const YamlNode& node : root.itemsOf("tiles"))
            read.tiles.push_back(readTile(node));
        return read;
    });
}

std::map<QString, Result<Tileset>> readTilesetFiles() {
    std::map<QString, Result<Tileset>> files;
    for (const QString& name : tilesetNames())
        files.emplace(name, readTilesetFile(name));
    return files;
}

/// The names that one game's built-in prefabs give a meaning to.
struct PrefabNames {
    QStringList prefabs;
    QStringList scriptComponents;
};

std::map<QString, PrefabNames> collectPrefabNames() {
    std::map<QString, PrefabNames> byGame;
    for (const QString& game : gameNames()) {
        PrefabNames& names = byGame[game];
        for (const Prefab& prefab : prefabs(game).value_or(std::vector<Prefab>())) {
            names.prefabs << prefab.name;
            for (const QString& script : scriptsIn(prefab.properties))
                if (prefab.components.contains(script))
                    names.scriptComponents << script;
        }
    }
    return byGame;
}

const PrefabNames& prefabNamesOf(const QString& game) {
    static const std::map<QString, PrefabNames> byGame = collectPrefabNames();
    static const PrefabNames none;
    const auto found = byGame.find(game);
    return found != byGame.end() ? found->second : none;
}

bool isScriptComponent(const Map& map, const QString& name) {
    return scriptComponents(map.game).contains(name) && !map.files.contains(name + ".lua") &&
           !map.nearby.contains(name + ".lua");
}

void matchScriptComponents(const Map& map, Prefab& prefab) {
    for (const QString& name : scriptComponents(map.game))
        prefab.components.erase(name);
    for (const QString& name : scriptComponentsIn(map, prefab.properties))
        prefab.components[name] = {};
}

} // namespace

QStringList gameNames() {
    static const QStringList names = namesIn(":/prefabs");
    return names;
}

Result<std::vector<Prefab>> prefabs(const QString& game) {
    return catchDiagnostic(":/prefabs/" + game + ".yaml", [&] {
        // Every map that is opened or checked needs them, and parsing is most of what that costs for a small one.
        static const std::map<QString, std::vector<Prefab>> files = readPrefabFiles();
        if (!gameNames().contains(game))
            throwAtLine(0, phrase("there is no game \"%1\"", excerpt(game)));
        std::vector<Prefab> all = files.at(game);
        std::ranges::copy(files.at(sharedPrefabs), std::back_inserter(all));
        for (Prefab& prefab : all)
            for (QString* text : {&prefab.label, &prefab.description, &prefab.group})
                *text = translated(qUtf8Printable(*text));
        return all;
    });
}

bool hasPrefab(const QString& game, const QString& name) {
    return prefabNamesOf(game).prefabs.contains(name);
}

Result<std::vector<Prefab>> prefabsFor(const Map& map) {
    return prefabs(map.game).map([&](std::vector<Prefab>&& all) {
        // A map may have given a name to a prefab of its own before a release did.
        for (Prefab& prefab : all)
            if (std::ranges::count(map.prefabs, prefab.name, &Object::id) > 0 &&
                !first_release::hasPrefab(map.game, prefab.name))
                prefab.name = shadowedPrefabName(prefab.name);
        all = withOwnPrefabs(std::move(all), map);
        for (Prefab& prefab : all)
            matchScriptComponents(map, prefab);
        return std::move(all);
    });
}

const QStringList& scriptComponents(const QString& game) {
    return prefabNamesOf(game).scriptComponents;
}

QStringList scriptComponentsIn(const Map& map, const Properties& properties) {
    QStringList names = scriptsIn(properties);
    names.removeIf([&](const QString& name) { return !isScriptComponent(map, name); });
    return names;
}

QStringList luaScriptsIn(const Map& map, const Properties& properties) {
    QStringList names = scriptsIn(properties);
    names.removeIf([&](const QString& name) { return isScriptComponent(map, name); });
    return names;
}

PackedFiles scripts() {
    PackedFiles all;
    for (const QString& name : namesIn(":/scripts"))
        all[name] = readFile(":/scripts/" + name + ".lua").value_or(QByteArray());
    return all;
}

QStringList soundNames() {
    const Result<YamlNode> root =
        catchDiagnostic({}, [] { return parseYaml(valueOrThrow(readFile(":/sounds/effects.yaml"))); });
    QStringList names;
    if (root)
        for (const YamlNode& node : root->children)
            names << node.name;
    return names;
}

bool hasArt(const QString& name) {
    const QString sheet = name.section(u'/', 0, -2);
    const QByteArray id = "id=\"" + name.section(u'/', -1).toUtf8() + "-0\"";
    return !sheet.contains("..") && readFile(":/art/" + sheet + ".svg").value_or(QByteArray()).contains(id);
}

QStringList animationsIn(const QString& sheet) {
    static const QRegularExpression firstFrame(R"re(\sid="([^"]+)-0")re");
    const QString drawing = QString::fromUtf8(readFile(":/art/" + sheet + ".svg").value_or(QByteArray()));
    QStringList animations;
    for (const QRegularExpressionMatch& match : firstFrame.globalMatch(drawing))
        animations << match.captured(1);
    return animations;
}

QStringList spriteNames() {
    const QDir art(":/art");
    QStringList names;
    for (QDirIterator file(art.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString sheet = art.relativeFilePath(file.next()).section(u'.', 0, -2);
        if (sheet.startsWith("backdrop/") || sheet.startsWith("terrain/") || sheet.endsWith("/tiles"))
            continue;
        for (const QString& animation : animationsIn(sheet))
            names << sheet + u'/' + animation;
    }
    names.sort();
    return names;
}

QStringList tilesetNames() {
    static const QStringList names = namesIn(":/tilesets");
    return names;
}

Result<Tileset> tileset(const QString& name) {
    // Most maps name several, and parsing those costs as much as parsing a small map.
    static const std::map<QString, Result<Tileset>> known = readTilesetFiles();
    const auto found = known.find(name);
    return found != known.end() ? found->second : readTilesetFile(name);
}

Result<std::vector<MapTileset>> allTilesets() {
    return starterMap(importTarget().game()).map([](Map&& map) { return std::move(map.tilesets); });
}

QStringList ruleSetNames() {
    return namesIn(":/rules");
}

Result<RuleSet> ruleSet(const QString& name) {
    const QString path = ":/rules/" + name + ruleSetSuffix;
    return catchDiagnostic(path, [&] {
        RuleSet read = valueOrThrow(parseRuleSet(valueOrThrow(readFile(path)), {}));
        read.name = name;
        return read;
    });
}

QStringList backdropNames() {
    return namesIn(":/art/backdrop");
}

QStringList floorNames() {
    QStringList names = namesIn(":/art/terrain");
    names.removeIf([](const QString& name) { return !hasArt("terrain/" + name + "/floor"); });
    return names;
}

QStringList musicNames() {
    return namesIn(":/music");
}

QStringList mapNames() {
    return namesIn(":/maps");
}

QString mapPath(const QString& name) {
    return ":/maps/" + name + nativeSuffix;
}

Result<Map> starterMap(const QString& game) {
    if (!namesIn(":/starters").contains(game))
        return failure(phrase("there is no game \"%1\"", excerpt(game)),
                       phrase("Choose from: %1", gameNames().join(", ")));
    Warnings none;
    return readFile(":/starters/" + game + nativeSuffix).and_then([&](const QByteArray& bytes) {
        return parseNative(bytes, none);
    });
}

} // namespace fuseyard::builtin
