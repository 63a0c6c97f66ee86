#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native/native.h"
#include "tests/support/drawn_game.h"

#include <QStringEncoder>
#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks reading and writing `.fuse.yaml` files.
class NativeTest : public QObject {
    Q_OBJECT

    const QByteArray m_sample = R"(format: 1
name: Tiny
game: platformer
settings:
  match.seconds: 60
tilesets:
  - {first-id: 1, source: meadow}
levels:
  - name: One
    width: 4
    height: 2
    layers:
      - name: Ground
        tiles: |
          0*3 4h
          1*4
    objects:
      - {id: b2c3d4, prefab: spawn, x: 4.5, y: -12, properties: {mood: calm}}
)";

    static Result<Map> parse(const QByteArray& bytes) {
        Warnings warnings;
        return parseNative(bytes, warnings);
    }

private slots:
    void savingAnUnchangedMapChangesNoByte() {
        const Map map = must(parse(m_sample));
        QCOMPARE(map.levels[0].layers[0].tiles.at({3, 0}), 4 | tile::flippedHorizontally);
        QCOMPARE(map.levels[0].objects->front().x, 4.5);
        QCOMPARE(writeNative(map), m_sample);
    }

    void changingOneTileChangesOneLine() {
        Map map = must(parse(m_sample));
        map.levels[0].layers[0].tiles.set({1, 1}, 7);
        QCOMPARE(writeNative(map), QByteArray(m_sample).replace("1*4", "1 7 1*2"));
    }

    void anyTextComesBackAsItWasWritten() {
        const QStringList pieces{"a",    " ", ":",   "#", "\"", "'", "\\", "\n", "\t", "-",
                                 "null", "~", "007", "é", "🙂", "{", ",",  "*",  "%1", "\u2028"};
        QVERIFY(rc::check([&](const std::vector<std::uint8_t>& picks) {
            QString text = "";
            for (const std::uint8_t pick : picks)
                text += pieces[pick % pieces.size()];
            Map map = must(parse(m_sample));
            map.name = text;
            map.levels[0].name = text;
            map.levels[0].layers[0].name = text;
            map.levels[0].objects.edit()[0].properties["note"] = text;
            map.properties = {{QString::fromUtf8(text.left(40).toUtf8()), text}};
            RC_ASSERT(must(parse(writeNative(map))) == map);
        }));
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne() {
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(m_sample));
        for (const QByteArray& variant :
             {"\xef\xbb\xbf" + m_sample, QByteArray(m_sample).replace("\n", "\r\n"), utf16, m_sample.chopped(1),
              QByteArray(m_sample).replace("\n", "  \n"), "---\n" + m_sample})
            QCOMPARE(writeNative(must(parse(variant))), m_sample);
        QCOMPARE(writeNative(must(parse("# mine\n---\n" + m_sample))), "# mine\n" + m_sample);
    }

    void anUnknownKeyIsKeptAndReported() {
        Warnings warnings;
        const Map map = must(parseNative(m_sample + "author: me\n", warnings));
        QCOMPARE(map.properties.at("author"), "me");
        QCOMPARE(warnings.at(0).line, 19);
    }

    void aLevelsKeyNamedIdIsTheDesignersOwnInVersion1() {
        const QByteArray text = QByteArray(m_sample).replace("name: One\n", "name: One\n    id: intro\n");
        QCOMPARE(must(parse(text)).levels[0].properties.at("id"), "intro");
        const QByteArray later = QByteArray(text).replace("format: 1", "format: 2");
        QCOMPARE(must(parse(later)).levels[0].id, "intro");
        QCOMPARE(writeNative(must(parse(later))), later);
    }

    void aFaultIsNamedWithItsFileAndLineAndTheFileIsLeftAlone_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* from, const char* to, int line, const char* cause) {
            QTest::newRow(cause) << QByteArray(from) << QByteArray(to) << line << cause;
        };
        row("format: 1", "format: 3", 1, "has format 3");
        row("platformer", "chess", 3, "no game \"chess\"");
        row("width: 4", "width: 4097", 10, "from 1 to 4096");
        row("1*4", "1*5", 16, "5 cells");
        row("1*4", "1*3 x", 16, "\"x\" is not a tile");
        row("x: 4.5", "x: 4,5", 18, "decimals with a point");
        row("name: Tiny", "name: Tiny\nname: Again", 3, "appears twice");
        row("name: One", "name: \"One", 9, "never closed");
        row("name: Tiny", "name: &a Tiny\nmode: *a", 2, "as an anchor");
        row("format: 1", "format:\u00a01", 2, "non-breaking spaces");
        row("Tiny", "Tin\xe9", 2, "not valid UTF-8");
    }
    void aFaultIsNamedWithItsFileAndLineAndTheFileIsLeftAlone() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const Folder folder;
        const QByteArray bytes = QByteArray(m_sample).replace(from, to);
        const QString path = folder.write("bad.fuse.yaml", bytes);
        const QString error = errorOf(openMap(path));
        VERIFY_CONTAINS(error, path + ':' + QString::number(line) + ':');
        VERIFY_CONTAINS(error, cause);
        QCOMPARE(folder.read("bad.fuse.yaml"), bytes);
    }

    void aMangledFileIsReadOrRefusedWithACause() {
        QVERIFY(rc::check([&](const std::vector<std::pair<std::uint16_t, char>>& edits) {
            QByteArray bytes = m_sample;
            for (std::size_t index = 0; index < std::min<std::size_t>(edits.size(), 3); ++index)
                bytes[edits[index].first % bytes.size()] = edits[index].second;
            const auto map = parse(bytes);
            RC_ASSERT((map ? must(parse(writeNative(*map))) == *map : !map.error().cause.isEmpty()));
        }));
    }
};

FUSEYARD_SUITE(NativeTest);
#include "native_test.moc"
