#include "gamecore/analysis/validation_report.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/merge/merge.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/yaml/yaml.h"
#include "gamecore/map/own_art.h"
#include "tests/support/drawn_game.h"
#include "tests/support/formats.h"
#include "tests/support/media.h"

#include <QDir>

using namespace fuseyard;
using namespace fuseyard::test;

/// How front layers, and a map's own pictures and music, are stored, packed and checked.
class OwnArtTest : public QObject {
    Q_OBJECT

    const QByteArray m_picture = stripImage({8, 8}, {Qt::red});
    const QByteArray m_song = noiseFile(100);

    static Map plainMap() {
        Map map = platformerMap({"....", "P.c#"});
        map.settings["match.capacity"] = "1";
        return map;
    }

    /// Returns a map that names a file in each of the ways there are, with `prefix` before each name.
    static Map mapNaming(const QString& prefix) {
        Map map = plainMap();
        map.levels[0].backdrop = prefix + "sky.png";
        map.levels[0].music = prefix + "song.wav";
        map.properties["art/jazz"] = prefix + "hero.png";
        map.properties[animationKey(prefix + "hero.png", "run")] = prefix + "run";
        return map;
    }

    void writeFiles(const Folder& folder, const QString& prefix) const {
        QDir(folder.path()).mkpath(prefix + '.');
        for (const char* name : {"sky.png", "hero.png", "run.png", "unused.png"})
            folder.write(prefix + name, m_picture);
        folder.write(prefix + "song.wav", m_song);
    }

    static Map parsed(const QByteArray& bytes) {
        Warnings warnings;
        return must(parseNative(bytes, warnings));
    }

    static QString packedNames(const Map& map) {
        QStringList names;
        for (const auto& [name, bytes] : parsed(packForPlay(map)).files)
            names << name;
        return names.join(u' ');
    }

    static QString codesOf(const Map& map) {
        QStringList codes;
        for (const Problem& problem : validateMap(map).problems)
            codes << problem.code;
        return codes.join(u' ');
    }

private slots:
    void aFrontLayerMakesAMapFormat2AlsoForPlay() {
        Map map = plainMap();
        QVERIFY(writeNative(map).startsWith("format: 1\n"));
        map.levels[0].layers[0].front = true;
        map.levels[0].layers[0].fades = true;
        VERIFY_CONTAINS(writeNative(map), "        front: true\n        fades: true\n");
        QVERIFY(writeNative(map).startsWith("format: 2\n"));
        QVERIFY(packForPlay(map).startsWith("format: 2\n"));
        QVERIFY(parsed(packForPlay(map)).levels[0].layers == map.levels[0].layers);
    }

    void inFormat1OnlyAFlagNamedFrontIsTheKey() {
        const auto withFront = [](const QByteArray& value) {
            return writeNative(plainMap()).replace("        tiles:", "        front: " + value + "\n        tiles:");
        };
        QVERIFY(parsed(withFront("true")).levels[0].layers[0].front);
        QCOMPARE(parsed(withFront("north")).levels[0].layers[0].properties.at("front"), "north");
        Warnings warnings;
        VERIFY_CONTAINS(errorOf(parseNative(withFront("north").replace("format: 1", "format: 2"), warnings)),
                        "true or false");
    }

    void frontAndFadesMergeOneByOne() {
        Map base = plainMap();
        base.levels[0].layers[0].fades = true;
        Map ours = base;
        ours.levels[0].layers[0].opacity = 0.5;
        Map theirs = base;
        theirs.levels[0].layers[0].front = true;
        theirs.levels[0].layers[0].fades = false;
        const MergeResult merged = mergeMaps(base, ours, theirs);
        QCOMPARE(merged.conflicts, QStringList());
        theirs.levels[0].layers[0].opacity = 0.5;
        QVERIFY(merged.favouringOurs.levels[0].layers == theirs.levels[0].layers);
    }

    void allOfItComesBackFromTiled() {
        const Folder folder;
        writeFiles(folder, {});
        Map map = mapNaming({});
        map.levels[0].layers[0].front = true;
        map.levels[0].layers[0].fades = true;
        for (const auto& [format, name] : {std::pair(Format::Tmx, "map.tmx"), {Format::Tmj, "map.tmj"}}) {
            const Map back = throughFile(map, format, folder.filePath(name));
            QVERIFY(back.levels[0].layers[0].front);
            QVERIFY(back.levels[0].layers[0].fades);
            QVERIFY(back.levels[0].layers[0].solid);
            QCOMPARE(packedNames(back), "hero.png run.png sky.png song.wav");
        }
    }

    void exactlyTheNamedFilesGoWithTheMap() {
        const Folder folder;
        writeFiles(folder, "art/");
        const Map map = throughFile(mapNaming("art/"), Format::Native, folder.filePath("map.fuse.yaml"));
        QCOMPARE(packedNames(map), "art/hero.png art/run.png art/sky.png art/song.wav");
        QCOMPARE(codesOf(map), "");
        const Folder other;
        must(saveMap(map, other.filePath("map.fuse.yaml")));
        QCOMPARE(other.read("art/song.wav"), m_song);
    }

    void noNameLeadsOutOfTheMapsFolder() {
        const Folder folder;
        writeFiles(folder, {});
        QVERIFY(QDir(folder.path()).mkpath("maps"));
        QVERIFY(QFile::link(folder.path(), folder.filePath("maps/link")));
        for (const char* name : {"sky.png", "hero.png", "run.png", "song.wav"})
            QVERIFY(QFile::link(folder.filePath(name), folder.filePath("maps/") + name));
        for (const QString& prefix :
             {QString("../"), folder.path() + '/', QString("link/"), QString("..\\"), QString()}) {
            const Map map = throughFile(mapNaming(prefix), Format::Native, folder.filePath("maps/map.fuse.yaml"));
            Warnings missing;
            QCOMPARE(packedNames(must(withNamedFiles(map, folder.filePath("maps"), missing))), "");
            QCOMPARE(codesOf(map), "missing-image missing-sound missing-image missing-image");
        }
    }

    void theCheckNamesAFileThatIsMissingOrOfAnotherKindAndItsFixRemovesIt() {
        Map map = mapNaming({});
        map.files = {{"sky.png", m_song}, {"song.wav", m_picture}, {"hero.png", m_picture}};
        const std::vector<Problem> problems = validateMap(map).problems;
        QCOMPARE(problems.size(), 3U);
        VERIFY_CONTAINS(problems[0].message, "\"sky.png\" is not a PNG");
        VERIFY_CONTAINS(problems[1].message, "\"song.wav\" is not a WAV");
        VERIFY_CONTAINS(problems[2].message, "\"run\" is not in the map's folder");
        for (const Problem& problem : problems)
            problem.fix.apply(map);
        QCOMPARE(codesOf(map), "");
        map.levels[0].music = "song.mp3";
        QCOMPARE(codesOf(map), "unknown-music");
    }

    void musicPastTheLimitIsLeftOutWithItsReason() {
        const Folder folder;
        QVERIFY(QFile::resize(folder.write("song.wav", m_song), limits::attachedBytes + 1));
        Map map = plainMap();
        map.levels[0].music = "song.wav";
        must(saveMap(map, folder.filePath("map.fuse.yaml")));
        const OpenedMap opened = must(openMap(folder.filePath("map.fuse.yaml")));
        VERIFY_CONTAINS(opened.warnings.at(0).cause, "limit of 48 MiB");
        VERIFY_CONTAINS(validateMap(opened.map).problems.at(0).message, "48 MiB");
        map.files["song.wav"] = folder.read("song.wav");
        QCOMPARE(codesOf(map), "files-too-large");
    }

    void longValuesAreReadExactlyWhereverTheyStand() {
        const QByteArray run = noiseFile(6000).toBase64();
        const QByteArray line = "key: \"" + run + "\"\n";
        const QByteArray text = "# " + line + "block: |\n  " + line + line;
        for (const QByteArray& more : {QByteArray("last: 1\n"), QByteArray("last: FuseyardLongValue0=\n")}) {
            std::vector<YamlComment> comments;
            const YamlNode root = parseYaml(text + more, {}, &comments);
            VERIFY_CONTAINS(comments.at(0).text, run);
            QCOMPARE(root.textOr("block"), line);
            QCOMPARE(root.textOr("key"), run);
            QCOMPARE(root.require("last").line, 5);
            QCOMPARE("last: " + root.textOr("last") + '\n', more);
        }
    }

    void aMapSaysWhetherRelease1CanShowIt() {
        const auto isNewer = [&](const std::function<void(Map&)>& change) {
            Map map = plainMap();
            map.files = {{"a.png", m_picture}, {"a.wav", m_song}};
            change(map);
            return usesArtNewerThanRelease1(map);
        };
        QVERIFY(!isNewer([](Map& map) { map.levels[0].backdrop = "#102030"; }));
        QVERIFY(!isNewer([](Map& map) { map.properties["frames/a"] = "2"; }));
        QVERIFY(!isNewer([](Map& map) { map.levels[0].objects.edit().back().properties["art"] = "a.png"; }));
        QVERIFY(isNewer([](Map& map) { map.levels[0].layers[0].front = true; }));
        QVERIFY(isNewer([](Map& map) { map.levels[0].backdrop = "a.png"; }));
        QVERIFY(isNewer([](Map& map) { map.levels[0].music = "a.wav"; }));
        QVERIFY(isNewer([](Map& map) { map.properties["scale/a"] = "2"; }));
        QVERIFY(isNewer([](Map& map) { map.properties["art/jazz"] = "a.png"; }));
        QVERIFY(isNewer([](Map& map) { map.properties["animation/a/run"] = "a.png"; }));
    }
};

FUSEYARD_SUITE(OwnArtTest);
#include "own_art_test.moc"
