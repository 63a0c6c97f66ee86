#include "gamecore/formats/native/native.h"
#include "gamecore/formats/native/tileset_file.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/yaml.h"
#include "gamecore/games/platformer/formats/classic_format.h"
#include "gamecore/map/identity.h"
#include "hostpanel/server/config/config_file.h"
#include "tests/support/editing.h"
#include "tests/support/formats.h"

#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks that values which YAML would misread are refused, and that comments survive saving.
class YamlTest : public QObject {
    Q_OBJECT

    const QByteArray m_commented = R"(# By Ada, under CC-BY.
# Ask before you move the goal.

format: 1
name: "Tiny #1"  # working title
game: platformer
settings:
  # Short, for the tournament.
  match.seconds: 60 # was 90
tilesets:
  - {first-id: 1, source: meadow}
levels:
  # The only level so far.
  - name: One
    width: 4
    height: 2
    layers:
      - name: Ground
        tiles: | # the floor is one high
          0*4
          1*4
    # Who is here:
    objects:
      - {id: b2c3d4, prefab: spawn, x: 4, y: -12, properties: {note: "a # b"}} # start
      # Hard to get.
      - {id: c3d4f5, prefab: coin, x: 70, y: 2}
      # - {prefab: coin, x: 90, y: 2}
# The end.
)";

    static Map parse(const QByteArray& text) {
        Warnings warnings;
        return must(parseNative(text, warnings));
    }

    /// Returns the value of the key "value", from a file in which it stands on line 2.
    static Result<QString> valueOf(const QByteArray& spelling) {
        return catchDiagnostic(
            {}, [&] { return parseYaml("first: 1\nvalue: " + spelling + "\nlast: 2\n").textOr("value"); });
    }

private slots:
    void aValueThatYamlWouldMisreadIsRefusedWithItsLineAndHowToQuoteIt_data() {
        QTest::addColumn<QByteArray>("spelling");
        for (const char* spelling : {"!secret",
                                     "!secret word",
                                     "!",
                                     "!!secret",
                                     "!!str",
                                     "&secret",
                                     "&secret word",
                                     "*secret",
                                     "#1secret",
                                     "#ff8800",
                                     "#my secret",
                                     "Level #1",
                                     "pass #word",
                                     "@secret",
                                     "%secret",
                                     "`secret`",
                                     "{secret}",
                                     "[secret]",
                                     "|",
                                     ">",
                                     "|secret",
                                     "~",
                                     "null",
                                     "a: b",
                                     "{colour: #ff8800}",
                                     "{strength: 12,5}",
                                     "{text: Hello, world}",
                                     "{strength:12}"})
            QTest::newRow(spelling) << QByteArray(spelling);
    }

    void aValueThatYamlWouldMisreadIsRefusedWithItsLineAndHowToQuoteIt() {
        QFETCH(const QByteArray, spelling);
        const auto value = valueOf(spelling);
        QVERIFY2(!value, qPrintable(value.value_or(QString())));
        QCOMPARE(value.error().line, 2);
        VERIFY_CONTAINS(value.error().remedy, "single quotes");
        QCOMPARE(must(valueOf('\'' + spelling + '\'')), spelling);
    }

    void whatIsMeantAsItIsReadStaysAccepted_data() {
        QTest::addColumn<QByteArray>("spelling");
        QTest::addColumn<QString>("value");
        const auto row = [](const char* spelling, const char* value) {
            QTest::newRow(spelling) << QByteArray(spelling) << value;
        };
        row("", "");
        row("# none yet", "");
        row("\"\" #none", "");
        row("word # a comment", "word");
        row("word   #aligned", "word");
        row("word #a longer comment", "word");
        row("C#", "C#");
        row("Tom & Jerry!", "Tom & Jerry!");
        row("!!str 007", "007");
        row("12,5", "12,5");
    }

    void whatIsMeantAsItIsReadStaysAccepted() {
        QFETCH(const QByteArray, spelling);
        QFETCH(const QString, value);
        QCOMPARE(must(valueOf(spelling)), value);
    }

    void aServersPasswordIsNeverReadAsEmptyByMistake() {
        Warnings warnings;
        for (const QByteArray password : {"!secret", "&secret", "#1secret", "# secret", "~", ">"}) {
            const auto config = parseServerConfig("format: 1\npassword: " + password + '\n', "config.yaml", warnings);
            VERIFY_CONTAINS(errorOf(config), "config.yaml:2:");
            VERIFY_CONTAINS(errorOf(config), "single quotes");
            QCOMPARE(must(parseServerConfig("password: '" + password + "'\n", "config.yaml", warnings)).password,
                     password);
        }
    }

    void aServersConfigWithNoKeyIsAsAnEmptyOne() {
        const Folder data;
        for (const char* text : {"# My club\n", "---\n", "# password: secret\n"}) {
            data.write("config.yaml", text);
            VERIFY_CONTAINS(errorOf(loadServerConfig(data.path(), {})), "is empty");
        }
    }

    void aKeywordOrANumberMayHaveAnyCommentBesideIt() {
        const Map map =
            parse("format: 1 #first\ngame: platformer #todo\nmode: race #1\nsettings: #few\n  match.seconds: 9 #short\n"
                  "levels:\n  - width: 1 #cells\n    height: 1\n    objects: #none\n");
        QCOMPARE(map.mode, "race");
        QCOMPARE(map.settings.at("match.seconds"), "9");
    }

    void aColourWithoutQuotesIsRefusedInAMapAndInAList() {
        Warnings warnings;
        const auto backdrop =
            parseNative(QByteArray(m_commented).replace("height: 2\n", "height: 2\n    backdrop: #336699\n"), warnings);
        VERIFY_CONTAINS(errorOf(backdrop), "start of a comment");
        QCOMPARE(backdrop.error().line, 17);
        const auto item = catchDiagnostic(
            {}, [] { return parseYaml("withheld:\n  - #1map\n  - b\n").itemsOf("withheld")[0].text(); });
        VERIFY_CONTAINS(errorOf(item), "start of a comment");
    }

    void aCommentedMapSavesWithNoByteChanged() { QCOMPARE(writeNative(parse(m_commented)), m_commented); }

    void aMapWithWindowsLineEndsSavesWithNoByteChanged() {
        const Folder folder;
        const QByteArray text = QByteArray(m_commented).replace("\n", "\r\n");
        const QString path = folder.write("m.fuse.yaml", text);
        must(saveMap(must(openMap(path)).map, path));
        QCOMPARE(folder.read("m.fuse.yaml"), text);
    }

    void commentsFollowWhatTheyStandBy() {
        Map map = parse(m_commented);
        editKeepingIds(map.levels, [&] {
            map.levels[0].name = "Renamed";
            map.levels.insert(map.levels.begin(), platformerMap({"P"}).levels[0]);
        });
        std::ranges::reverse(map.levels[1].objects.edit());
        const QByteArray text = writeNative(map);
        VERIFY_CONTAINS(text, "  # The only level so far.\n  - name: Renamed\n");
        VERIFY_CONTAINS(text, "      # Hard to get.\n      - {id: c3d4f5,");
        VERIFY_CONTAINS(text, "\"a # b\"}} # start\n");
    }

    void aCommentOnAnObjectWithoutAnIdStaysWithIt() {
        const QByteArray text = writeNative(parse(QByteArray(m_commented).replace("id: c3d4f5, ", "")));
        QVERIFY(QString(text).contains(QRegularExpression("# Hard to get.\n +- \\{id: \\w+, prefab: coin")));
    }

    void noCommentIsLostWhereverItStandsAndWhateverIsRemoved() {
        const QByteArrayList lines = writeNative(platformerMap({"P.c", "###"}))
                                         .append("kept:\n  format: x\n  text: |-\n    # text\n")
                                         .split('\n');
        QVERIFY(rc::check([&](const std::vector<std::uint8_t>& places, bool dropsObjects) {
            QByteArrayList marked = lines;
            QByteArrayList comments;
            for (const std::uint8_t place : places) {
                QByteArray& line = marked[place % (marked.size() - 1)];
                if (!line.contains(':'))
                    continue;
                comments << "# note " + QByteArray::number(comments.size()) + '.';
                line = place < 128 ? comments.last() + '\n' + line : line + ' ' + comments.last();
            }
            Map map = parse(marked.join('\n'));
            if (dropsObjects)
                map.levels[0].objects = {};
            const QByteArray text = writeNative(map);
            for (const QByteArray& comment : comments)
                RC_ASSERT(text.count(comment) == 1);
            Map again = parse(text);
            RC_ASSERT(writeNative(again) == text);
            again.comments = map.comments;
            RC_ASSERT(again == map);
        }));
    }

    void playersGetNeitherCommentsNorANewerFormat() {
        Map map = parse(m_commented);
        map.resizeLevel(0, {6, 2}, {2, 0});
        QVERIFY(writeNative(map).contains("format: 2\n"));
        QVERIFY(packForPlay(map).startsWith("format: 1\n"));
        QVERIFY(!packForPlay(map).contains("CC-BY"));
    }

    void aTilesetATiledMapAndAClassicMapKeepTheirComments() {
        const Folder folder;
        folder.write("a.png", sheetImage({2, 2}));
        Tileset tileset = must(
            openTileset(folder.write("a.tileset.yaml", "# CC0\nformat: 1\nimage: a.png\ntile-width: 8\ntile-height: "
                                                       "8\ntiles:\n  - {at: [1, 0], collision: solid} # wall\n")));
        tileset.editTile(0).collision = Collision::Spikes;
        must(saveTileset(tileset));
        QVERIFY(folder.read("a.tileset.yaml").startsWith("# CC0\n"));
        VERIFY_CONTAINS(folder.read("a.tileset.yaml"), "[1, 0], collision: solid} # wall\n");

        exportTo(platformerMap({"P.c", "###"}), {Format::Tmx, folder.filePath("m.tmx")});
        folder.write(
            "m.tmx",
            folder.read("m.tmx").replace("<map ", "<!-- CC-BY -->\n<map ").replace("</data>", "<!-- rows --></data>"));
        exportTo(platformerMap({"P.c", "###"}), {classic::fileFormat, folder.filePath("m.yaml")});
        folder.write("m.yaml", "# CC-BY\n" + folder.read("m.yaml") + "# rows\n");
        for (const char* name : {"m.tmx", "m.yaml"}) {
            OpenedMap opened = must(openMap(folder.filePath(name)));
            opened.map.levels[0].layers.back().tiles.set({1, 1}, 0);
            exportTo(opened.map, opened.place);
            VERIFY_CONTAINS(folder.read(name), "CC-BY");
            VERIFY_CONTAINS(folder.read(name), "rows");
        }
    }

    void aFormatWithNoPlaceForCommentsSaysSo() {
        const Folder folder;
        VERIFY_CONTAINS(exportTo(parse(m_commented), {Format::Tmj, folder.filePath("m.tmj")}), "comments");
    }
};

FUSEYARD_SUITE(YamlTest);
#include "yaml_test.moc"
