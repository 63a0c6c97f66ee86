#include "gamecore/base/indexing.h"
#include "gamecore/formats/native/native.h"
#include "tests/support/drawn_game.h"
#include "tests/support/formats.h"

#include <QStringEncoder>
#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks that saving a Tiled map over its own file changes only the bytes of what was edited.
class TiledInPlaceTest : public QObject {
    Q_OBJECT

    /// It has no ids, like the files of old versions, and many habits that the writer does not have.
    const QByteArray m_xml = sampleFile("tmx/habits.tmx");

    /// This is laid out as Tiled does it.
    const QByteArray m_json = sampleFile("tmj/habits.tmj");

    const QByteArray m_tileset = "<tileset name='rocks' tilewidth='8' tileheight='8' tilecount='20' columns='5' />";
    Folder m_folder;

    using Edit = std::function<void(Map&)>;

    /// Returns the file after each of the edits was made and saved, without opening it again in between.
    QByteArray saved(const QByteArray& file, const std::vector<Edit>& edits) const {
        OpenedMap opened = must(openMap(m_folder.write("room.map", file)));
        for (const Edit& edit : edits) {
            edit(opened.map);
            exportTo(opened.map, opened.place);
        }
        return m_folder.read("room.map");
    }

    static QByteArray replaced(const QByteArray& text, const QByteArray& from, const QByteArray& to) {
        if (text.count(from) != 1)
            throw std::runtime_error("the sample does not have this once: " + from.toStdString());
        return QByteArray(text).replace(from, to);
    }

    static std::vector<Object>& objectsIn(Map& map) { return map.levels[0].objects.edit(); }
    static void paintGround(Map& map) { map.levels[0].layers.back().tiles.set({2, 1}, 12); }

    /// Describes all that `makeRandomEdit` can change.
    static QStringList summaryOf(const Map& map) {
        QStringList lines;
        const auto addProperties = [&](const Properties& properties) {
            for (const auto& [name, value] : properties)
                lines << name + u'=' + value;
        };
        addProperties(map.properties);
        for (const Layer& layer : map.levels[0].layers) {
            lines << QString("%1 %2 %3").arg(layer.name).arg(layer.opacity).arg(layer.locked);
            forEachCell(layer.tiles.size(), [&](Cell cell) { lines << QString::number(layer.tiles.at(cell)); });
        }
        for (const Object& object : *map.levels[0].objects) {
            lines << QString("%1 %2 %3").arg(object.figure.name).arg(object.x).arg(object.y);
            addProperties(object.properties);
        }
        return lines;
    }

    static void makeRandomEdit(Map& map) {
        Level& level = map.levels[0];
        std::vector<Object>& objects = objectsIn(map);
        const auto below = [](int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); };
        const QString text = *rc::gen::element("", "it's <\"b\">", "two\nlines", "a/b\\c", "1,2", "\xc3\xa9");
        Layer& layer = at(level.layers, below(countOf(level.layers)));
        Object spare;
        Object& object = objects.empty() ? spare : at(objects, below(countOf(objects)));
        const std::vector<std::function<void()>> edits{
            [&] { layer.tiles.set({below(3), below(2)}, static_cast<TileValue>(below(20))); },
            [&] { layer.opacity = below(5) / 4.0; },
            [&] { layer.locked = !layer.locked; },
            [&] { layer.name += u'x'; },
            [&] { std::ranges::reverse(level.layers); },
            [&] {
                level.layers.push_back({"New" + QString::number(level.layers.size()), TileGrid(level.size), false});
            },
            [&] { map.resizeLevel(0, {3 + below(2), 2 + below(2)}, {}); },
            [&] { map.properties["zone"] = text; },
            [&] { map.properties.clear(); },
            [&] { object.x = below(50) / 2.0; },
            [&] { object.properties[QString(QChar(u'p' + below(3)))] = text; },
            [&] { object.properties.clear(); },
            [&] { std::ranges::reverse(objects); },
            [&] { std::erase_if(objects, [id = object.id](const Object& other) { return other.id == id; }); },
            [&] {
                if (!objects.empty())
                    level.addObject(object, 1);
            }};
        at(edits, below(countOf(edits)))();
    }

private slots:
    void initTestCase() { m_folder.write("rocks.tsx", m_tileset); }
    void cleanup() { QCOMPARE(m_folder.read("rocks.tsx"), m_tileset); }

    void anUnchangedMapIsNotWritten() {
        for (const QByteArray& file : {m_xml, m_json}) {
            const OpenedMap opened = must(openMap(m_folder.write("room.map", file)));
            QCOMPARE(filesReplacedBy(must(prepareExport(opened.map, opened.place, {}))), QStringList());
        }
    }

    void aPaintedTileChangesOneNumber() {
        QCOMPARE(saved(m_xml, {paintGround}), replaced(m_xml, "01, 1<", "01, 12<"));
        QCOMPARE(saved(m_json, {paintGround}), replaced(m_json, "1, 1],", "1, 12],"));
    }

    void aCompressedLayerChangesOnlyItsOwnLine() {
        const QByteArrayList lines = m_xml.split('\n');
        QByteArrayList changed = saved(m_xml, {[](Map& map) { map.levels[0].layers[0].tiles.set({}, 2); }}).split('\n');
        QCOMPARE(must(openMap(m_folder.filePath("room.map"))).map.levels[0].layers[0].tiles.at({}), 2U);
        constexpr int dataLine = 10;
        QVERIFY(changed.at(dataLine).startsWith("\t\t\te"));
        changed[dataLine] = lines[dataLine];
        QCOMPARE(changed, lines);
    }

    void aMovedObjectChangesOneValue() {
        const Edit move = [](Map& map) { objectsIn(map).at(1).x = 7.5; };
        QCOMPARE(saved(m_xml, {move}), replaced(m_xml, R"(x="3")", R"(x="7.5")"));
        QCOMPARE(saved(m_json, {move}), replaced(m_json, R"("x":3)", R"("x":7.5)"));
    }

    void aRemovedObjectLeavesTheOthersAndTheCommentsAlone() {
        const auto removing = [](int index) {
            return [index](Map& map) { objectsIn(map).erase(objectsIn(map).begin() + index); };
        };
        const QByteArray without = replaced(m_xml, "\n\t\t<object name=\"a\" y=\"4\" x=\"3\" rotation=\"0\"/>", "");
        QCOMPARE(saved(m_xml, {removing(1)}), without);
        QCOMPARE(saved(m_xml, {removing(1), paintGround}), replaced(without, "01, 1<", "01, 12<"));
        const qsizetype start = m_json.indexOf("{\n                 \"id\":1");
        QCOMPARE(saved(m_json, {removing(0)}),
                 QByteArray(m_json).remove(start, m_json.indexOf('{', start + 1) - start));
    }

    void whatIsAddedFollowsTheFilesLayout() {
        const Edit add = [](Map& map) { objectsIn(map).at(0).properties["mood"] = "calm"; };
        QCOMPARE(saved(m_xml, {add}), replaced(m_xml, R"(y="2.50"/>)",
                                               "y=\"2.50\">\n"
                                               "\t\t\t<properties>\n"
                                               "\t\t\t\t<property name=\"mood\" value=\"calm\"/>\n"
                                               "\t\t\t</properties>\n"
                                               "\t\t</object>"));
        QCOMPARE(saved(m_json, {add}), replaced(m_json, "\"y\":2\n",
                                                "\"y\":2,\n"
                                                "                 \"properties\":[\n"
                                                "                  {\n"
                                                "                   \"name\":\"mood\",\n"
                                                "                   \"type\":\"string\",\n"
                                                "                   \"value\":\"calm\"\n"
                                                "                  }\n"
                                                "                 ]\n"));
        const Edit remove = [](Map& map) { objectsIn(map).at(0).properties.clear(); };
        for (const QByteArray& file : {m_xml, m_json})
            QCOMPARE(saved(file, {add, remove}), file);
    }

    void aValueKeepsItsQuotesAndADefaultItsPlace() {
        const Edit edit = [](Map& map) {
            map.properties["zone"] = "Ada's";
            map.levels[0].layers[0].opacity = 0.5;
        };
        QCOMPARE(saved(m_xml, {edit}),
                 replaced(replaced(m_xml, "'caf&#233;'", "'Ada&apos;s'"), R"(opacity="1.0")", R"(opacity="0.5")"));
    }

    void theTargetOfALinkGetsAnId() {
        const Edit link = [](Map& map) { map.properties["zone"] = objectsIn(map).at(2).id; };
        QCOMPARE(saved(m_xml, {link}), replaced(replaced(m_xml, "caf&#233;", "t3"), R"(<object name="a" x="5")",
                                                R"(<object id="3" name="a" x="5")"));
    }

    void theEncodingAndTheLineEndsStay() {
        const std::vector<std::function<QByteArray(QByteArray)>> forms{
            [](const QByteArray& text) -> QByteArray { return QByteArray(text).replace("\n", "\r\n"); },
            [](const QByteArray& text) -> QByteArray { return "\xef\xbb\xbf" + text; },
            [](const QByteArray& text) -> QByteArray {
                return QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(QString(text));
            },
            [](const QByteArray& text) {
                return QString(QByteArray(text).replace("'1.0'?>", "'1.0' encoding='ISO-8859-1'?>")).toLatin1();
            }};
        const Edit edit = [](Map& map) { objectsIn(map).at(0).properties["mood"] = "gr\u00fcn"; };
        for (const QByteArray& file : {m_xml, m_json}) {
            const QByteArray expected = saved(file, {edit});
            for (const auto& form : std::span(forms).first(file == m_xml ? 4 : 3))
                QCOMPARE(saved(form(file), {edit}), form(expected));
        }
    }

    void anInfiniteMapKeepsItsOtherChunks() {
        const auto chunk = [](const char* x, const char* first) -> QByteArray {
            return QByteArray("<chunk x='") + x + "' y='0' width='4' height='4'>" + first +
                   QByteArray(",0").repeated(15) + "</chunk>";
        };
        const auto file = [&](const char* first, const char* second) -> QByteArray {
            return "<map orientation='orthogonal' infinite='1' width='4' height='4' tilewidth='8' tileheight='8'>"
                   "<editorsettings><chunksize width='4' height='4'/></editorsettings>"
                   "<tileset firstgid='1' source='rocks.tsx'/><layer name='Ground'><data encoding='csv'>" +
                   chunk("-4", first) + chunk("0", second) + "</data></layer></map>";
        };
        const auto painting = [](int x) { return [x](Map& map) { map.levels[0].layers[0].tiles.set({x, 0}, 7); }; };
        QCOMPARE(saved(file("1", "0"), {painting(0)}), file("7", "0"));
        QCOMPARE(saved(file("1", "0"), {painting(4)}), file("1", "7"));
    }

    void cellsThatAreElementsChangeOneByOne() {
        const QByteArray file =
            replaced(m_xml, "<data encoding=\"csv\">0, 0, 0,\n\t\t\t1, 01, 1",
                     "<data><tile/><tile gid='0'/><tile/> <tile gid='1'/><tile gid='1'/><tile gid='2'/>");
        const Edit edit = [](Map& map) {
            map.levels[0].layers[1].tiles.set({1, 0}, 5);
            paintGround(map);
        };
        QCOMPARE(saved(file, {edit}), replaced(replaced(file, "gid='0'", "gid='5'"), "gid='2'", "gid='12'"));
    }

    void fuseyardsOwnObjectsKeepTheirNumbers() {
        exportTo(platformerMap({"P.c.c.c.X", "#########"}),
                 {.format = Format::Tmx, .path = m_folder.filePath("room.map"), .startsAfresh = true});
        const QByteArray file = m_folder.read("room.map");
        const qsizetype start = file.indexOf("<object id=\"2\"");
        const QByteArray expected = QByteArray(file).remove(start, file.indexOf("<object id=\"3\"") - start);
        QCOMPARE(saved(file, {[](Map& map) { objectsIn(map).erase(objectsIn(map).begin() + 1); }}), expected);
    }

    void aMapThatIsWrittenOverAnotherTakesNothingFromIt() {
        const Map map = must(openMap(m_folder.write("room.map", m_xml))).map;
        exportTo(map, {Format::Tmx, m_folder.filePath("new.tmx")});
        exportTo(map, {.format = Format::Tmx, .path = m_folder.write("other.tmx", m_xml), .startsAfresh = true});
        QCOMPARE(m_folder.read("other.tmx"), m_folder.read("new.tmx"));
        exportTo(map, {Format::Tmx, m_folder.write("broken.tmx", "<map")});
        QCOMPARE(m_folder.read("broken.tmx"), m_folder.read("new.tmx"));
    }

    void anyEditsComeBackAndLeaveTheRestOfTheFile() {
        QVERIFY(rc::check([&](bool isJson) {
            OpenedMap opened = must(openMap(m_folder.write("room.map", isJson ? m_json : m_xml)));
            for (int save = 0; save < 2; ++save) {
                for (int count = *rc::gen::inRange(1, 6); count > 0; --count)
                    makeRandomEdit(opened.map);
                exportTo(opened.map, opened.place);
                const QByteArray file = m_folder.read("room.map");
                RC_LOG(file.toStdString());
                RC_ASSERT(summaryOf(must(openMap(opened.place.path)).map) == summaryOf(opened.map));
                RC_ASSERT(
                    file.contains(isJson ? "\"mine\":[1, 2]," : "<?xml version='1.0'?>\n<!-- The first room -->"));
            }
        }));
    }
};

FUSEYARD_SUITE(TiledInPlaceTest);
#include "tiled_in_place_test.moc"
