#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/first_release.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/native/tileset_file.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/formats/classic_format.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/map/own_prefabs.h"
#include "gamecore/rules/report.h"
#include "tests/support/formats.h"
#include "tests/support/scripted_game.h"

#include <QJsonDocument>

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Maps that release 1.0 wrote keep their meaning, and maps that it would misread say so.
class FirstReleaseTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& name) { return dataPath("release-1.0/" + name); }
    static QByteArray bytesOf(const QString& name) { return must(readFile(pathOf(name))); }
    static Map mapOf(const QString& name) { return must(openMap(pathOf(name))).map; }
    static QJsonObject jsonOf(const QString& name) { return QJsonDocument::fromJson(bytesOf(name)).object(); }
    static QByteArray formatLineOf(const Map& map) { return writeNative(map).left(9); }

    static QJsonValue countsIn(const QJsonObject& report) { return report["levels"][0][u"counts"]; }

    static QStringList tileNamesOf(const Map& map) {
        QStringList names;
        for (const int column : {0, 4, 8, 12}) {
            const TileRef found = map.tileOf(map.levels[0].layers[0].tiles.at({column, 7}));
            names << (found.tile ? found.tileset->name + u'/' + found.tile->name : QString());
        }
        return names;
    }

    static Map mapOfNewParts() {
        Map map = platformerMap({"P.y.L.D.M..f", "|~%_<>######"});
        map.levels[0].settings["bottomless"] = "true";
        objectOf(map, "platform").properties["path"] = "64,0 64,-32";
        objectOf(map, "key").properties["colour"] = "blue";
        return map;
    }

private slots:
    void anUnchangedMapSavesWithNoByteChanged_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"gadgets", "keeper", "names", "dense"})
            QTest::newRow(name) << QString(name) + nativeSuffix;
    }

    void anUnchangedMapSavesWithNoByteChanged() {
        QFETCH(const QString, name);
        const OpenedMap opened = must(openMap(pathOf(name)));
        QVERIFY(opened.warnings.empty());
        QCOMPARE(writeNative(opened.map, pathOf({})), bytesOf(name));
        QCOMPARE(writeVerbatim(must(parseVerbatim(bytesOf(name)))), bytesOf(name));
        QVERIFY(packForPlay(opened.map).startsWith("format: 1\n"));
        // The switch in names.fuse.yaml never had a link.
        const QStringList expected{"few-spawns", name.startsWith("names") ? "unlinked-switch" : ""};
        for (const Problem& problem : validateMap(opened.map).problems)
            QVERIFY2(expected.contains(problem.code), qPrintable(problem.message));
    }

    void ownPrefabsScriptsAndSettingsKeepTheirNames() {
        ScriptedGame game(mapOf("names.fuse.yaml"));
        QVERIFY(game.content->warnings.empty());
        QCOMPARE(countsIn(describeMap(*game.content)), countsIn(jsonOf("names.json")));
        game.play(90, "right");
        QCOMPARE(game.errors, QStringList());
        const QJsonObject now = describePlayer(*game.content, game.world, game.player());
        for (const char* key : {"points", "x", "y"})
            QCOMPARE(now.value(key), jsonOf("names-played.json").value("players")[0][key]);
        QVERIFY(game.all<Key>().empty());
    }

    void aShadowedPrefabCanStillBeUsed() {
        Map map = mapOf("names.fuse.yaml");
        addObject(map, "real", shadowedPrefabName("key"), {9, 2});
        map.prefabs.push_back({.id = "blue-key", .prefab = "key", .properties = {{"colour", "blue"}}});
        addObject(map, "blue", "blue-key", {10, 2});
        QCOMPARE(DrawnGame(map, {.mode = "adventure"}).run(5).all<Key>().size(), 2U);
        QCOMPARE(formatLineOf(map), "format: 2");
    }

    void ownPropertiesSetNoFieldAlsoOnceTheMapHasFormat2() {
        Map map = mapOf("names.fuse.yaml");
        map.levels[0].settings["bottomless"] = "true";
        Warnings warnings;
        for (const Map& each : {mapOf("names.fuse.yaml"), must(parseNative(packForPlay(map), warnings))}) {
            DrawnGame game(each);
            QCOMPARE(game.first<Mover>().get<Mover>().path, 0);
            QVERIFY(game.all<Flying>().empty());
            QCOMPARE(each.levels[0].findObject("f")->properties,
                     (Properties{{"own/loops", "3"}, {"own/own/path", "x"}, {"own/path", "0,64 64,64"}}));
        }
    }

    void aFileOfFormat1WithNewerPartsMeansTheirFields() {
        Warnings warnings;
        const QByteArray bytes = writeNative(mapOfNewParts()).replace("format: 2", "format: 1");
        QCOMPARE(writeNative(must(parseNative(bytes, warnings))), writeNative(mapOfNewParts()));
    }

    void classesKeepTheirMeaningInAFileWithStoredAnswers() {
        const QByteArray answers = "<properties><property name='fuseyard.map' value='{format: 1, game: platformer, "
                                   "levels: [{width: 8, height: 2}]}'/></properties><layer ";
        const Map map = must(openMap(Folder().write("a.tmx", bytesOf("classes.tmx").replace("<layer ", answers)))).map;
        // Release 1.0 counted the objects that have no prefab under an empty name.
        QJsonObject counts = countsIn(jsonOf("classes.json")).toObject();
        counts.insert("figure", counts.take(""));
        QCOMPARE(countsIn(describeMap(*must(buildContent(map)))).toObject(), counts);
    }

    void classesOfOtherEditorsComeBackUnchanged() {
        const Map map = mapOf("classes.tmx");
        QVERIFY(must(buildContent(map))->warnings.empty());
        const Folder folder;
        QCOMPARE(exportTo(map, {Format::Tmx, folder.filePath("classes.tmx")}), "");
        QCOMPARE(folder.read("classes.tmx"), bytesOf("classes.tmx"));
    }

    void aTilesetThatGrewEndsWhereTheNextBegins() {
        const QStringList expected{"meadow/ground", "castle/ground", "castle/brick", "circuit/ground"};
        for (const char* name : {"dense.fuse.yaml", "dense.tmx"}) {
            const Map map = mapOf(name);
            QCOMPARE(tileNamesOf(map), expected);
            QCOMPARE(map.collisions().at(12), Collision::Solid);
            QCOMPARE(map.idOf("meadow", "ladder"), 0U);
        }
        Warnings warnings;
        VERIFY_CONTAINS(
            errorOf(parseNative(bytesOf("dense.fuse.yaml").replace("first-id: 12", "first-id: 11"), warnings)),
            "must come after");
    }

    void newerTilesJoinSuchAMapUnderOtherIds() {
        Map map = mapOf("dense.fuse.yaml");
        Shared<Tileset> whole;
        whole.edit() = must(builtin::tileset("meadow"));
        QCOMPARE(map.addTileset(whole), std::optional<TileValue>(100'000));
        Warnings warnings;
        QCOMPARE(must(parseNative(writeNative(map), warnings)).idOf("meadow", "ladder"), 100'011U);
    }

    void aTilesetThatWasAddedInTiledKeepsItsNumbers() {
        const Folder folder;
        const QByteArray bytes = R"(<map width="1" height="1" tilewidth="32" tileheight="32" orientation="orthogonal">
            <properties><property name="fuseyard.map">{format: 1, game: platformer,
            tilesets: [{first-id: 101, source: castle}], levels: [{width: 1, height: 1}]}</property></properties>
            <tileset firstgid="113" name="Mine" tilewidth="32" tileheight="32" tilecount="4" columns="2"/>
            <layer id="1" name="Ground" width="1" height="1"><data encoding="csv">113</data></layer></map>)";
        const Map map = must(openMap(folder.write("a.tmx", bytes))).map;
        QCOMPARE(map.levels[0].layers[0].tiles.at({0, 0}), 113U);
        QCOMPARE(map.tileOf(113).tileset->label, "Mine");
    }

    void eachNewerPartRaisesTheFormat() {
        const std::map<QString, std::function<void(Map&)>> changes{
            {"mode", [](Map& map) { map.mode = "adventure"; }},
            {"tile", [](Map& map) { map.levels[0].layers[0].tiles.set({1, 0}, map.idOf("meadow", "ladder")); }},
            {"object", [](Map& map) { addObject(map, "a", "crate", {1, 0}); }},
            {"own prefab", [](Map& map) { map.prefabs.push_back({.id = "mine", .prefab = "saw"}); }},
            {"property", [](Map& map) { objectOf(map, "platform").properties["path"] = "32,0"; }},
            {"setting", [](Map& map) { map.settings["jazz.double-jump"] = "true"; }},
            {"level setting", [](Map& map) { map.levels[0].settings["bottomless"] = "true"; }},
            {"backdrop", [](Map& map) { map.levels[0].backdrop = "caves"; }},
            {"music", [](Map& map) { map.levels[0].music = "boss"; }},
            {"art", [](Map& map) { objectOf(map, "platform").properties["art"] = "platformer/parts/sign"; }},
            {"sound", [](Map& map) { addObject(map, "a", "emitter", {1, 0}, {{"sound", "splash"}}); }},
        };
        const Map plain = platformerMap({"P.M.wATu", "########"});
        QCOMPARE(formatLineOf(plain), "format: 1");
        for (const auto& [name, change] : changes) {
            Map map = plain;
            change(map);
            QVERIFY2(formatLineOf(map) == "format: 2", qPrintable(name));
        }
    }

    void aNewerCollisionRaisesTheFormatOfItsTilesetAndOfTheMap() {
        const Folder folder;
        for (const char* name : {"keep.fuse.yaml", "stone.tileset.yaml", "stone.png"})
            folder.write(name, must(readFile(dataPath(QString("format-1/") + name))));
        Tileset tileset = must(openTileset(folder.filePath("stone.tileset.yaml")));
        must(saveTileset(tileset));
        QVERIFY(folder.read("stone.tileset.yaml").startsWith("format: 1\n"));
        tileset.editTile(0).collision = Collision::Water;
        must(saveTileset(tileset));
        QVERIFY(folder.read("stone.tileset.yaml").startsWith("format: 2\n"));
        QCOMPARE(formatLineOf(must(openMap(folder.filePath("keep.fuse.yaml"))).map), "format: 2");
    }

    void tiledCarriesTheNewerParts() {
        const Folder folder;
        for (Map map : {mapOfNewParts(), platformerMap({"P.M.", "####"})}) {
            objectOf(map, "platform").properties["loops"] = "true";
            for (const auto& [name, format] : {std::pair("a.tmx", Format::Tmx), {"a.tmj", Format::Tmj}}) {
                QCOMPARE(exportTo(map, {format, folder.filePath(name)}), "");
                VERIFY_CONTAINS(folder.read(name), "format: 2");
                QCOMPARE(writeNative(must(openMap(folder.filePath(name))).map), writeNative(map));
            }
        }
    }

    void theClassicFormatReportsTheNewerParts() {
        const Folder folder;
        const QString losses = exportTo(mapOfNewParts(), {classic::fileFormat, folder.filePath("a.yaml")});
        for (const char* loss : {"ladder tiles are left out", "water tiles are left out", "lava tiles are left out",
                                 "ice tiles become plain solid", "conveyor-left tiles become plain solid",
                                 "\"key\" are left out", "\"flyer\" are left out", "settings of levels are left out"})
            VERIFY_CONTAINS(losses, loss);
        QVERIFY(!losses.contains("scenery"));
        const Map back = must(openMap(folder.filePath("a.yaml"))).map;
        const auto isPainted = [](const Layer& layer) { return layer.tiles.at({0, 1}) != 0; };
        QVERIFY(std::ranges::none_of(back.levels[0].layers, isPainted));
    }

    /// If this fails, list the new setting or property in resources/releases/1.0.yaml.
    void everySettingIsEitherOfTheFirstReleaseOrListedAsNewer() {
        const QStringList old = QString(bytesOf("settings.txt")).split(u'\n');
        for (const QString& game : builtin::gameNames()) {
            const Map map = must(builtin::starterMap(game));
            const ContentPtr content = must(buildContent(map));
            QStringList keys;
            for (const PropertyValue& value : content->settings.list())
                if (value.name.startsWith("match.") || value.name.startsWith(game + u'.'))
                    keys << value.name;
            for (const Archetype& archetype : *content->catalogue)
                for (const PropertyValue& value : archetype.entity.properties())
                    keys << archetype.name + u'.' + value.name;
            for (const QString& key : keys)
                QVERIFY2(first_release::isNewerSetting(map, key) != old.contains(game + u' ' + key), qPrintable(key));
        }
    }
};

FUSEYARD_SUITE(FirstReleaseTest);
#include "first_release_test.moc"
