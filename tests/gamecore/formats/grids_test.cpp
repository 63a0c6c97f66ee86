#include "gamecore/formats/map_file.h"
#include "gamecore/games/conversions/bombeirb_to_topdown.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/formats/grid_format.h"
#include "gamecore/games/topdown/rules/ground.h"
#include "tests/support/drawn_game.h"
#include "tests/support/program.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks what can become a top-down map: walkability grids, and Bombeirb levels.
class GridsTest : public QObject {
    Q_OBJECT

    const QByteArray m_unity = "startpos=(-4.5, 0, 2)\nheight=2\nwide=3\naccuracy=0.5\n{0,1,1,},\n{1,1,0,},\n";

    static QString wallsOf(const Map& map) {
        const DrawnGame game(map, {}, {});
        const topdown::Ground ground(*game.content, game.world);
        QStringList rows(ground.size().height);
        forEachCell(ground.size(), [&](Cell cell) { rows[cell.y] += ground.isWalkable(cell) ? '.' : '#'; });
        return rows.join(u'|');
    }

private slots:
    void bothKindsOpenAsPeopleSaveThem() {
        const Folder folder;
        const QByteArray movingAi = "type octile\nheight 2\nwidth 3\nmap\n@.G\nS.T\n";
        for (const QByteArray& clean : {m_unity, movingAi}) {
            for (const QByteArray& bytes : {clean, "\xef\xbb\xbf" + QByteArray(clean).replace("\n", " \r\n") + "\r\n",
                                            QByteArray(clean).replace(",}", "}").replace(",", ", ").trimmed()}) {
                const Map map = must(openMap(folder.write("grid.txt", bytes))).map;
                QCOMPARE(map.game, "topdown");
                QCOMPARE(wallsOf(map), "#..|..#");
            }
        }
        QCOMPARE(must(topdown::readGrid(m_unity, "a")).properties.at("startpos"), "(-4.5, 0, 2)");
    }

    void aBadGridNamesItsLineAndItsFault() {
        const auto errorWith = [&](const char* before, const char* after) {
            return errorOf(topdown::readGrid(QByteArray(m_unity).replace(before, after), "a"));
        };
        VERIFY_CONTAINS(errorWith("{1,1,0,},", "{1,1,},"), "6: this row has 2 cells, and the header says 3");
        VERIFY_CONTAINS(errorWith("{0,1,1,}", "{0,2,1,}"), "5: a cell is 0 or 1, not \"2\"");
        VERIFY_CONTAINS(errorWith("height=2", "height=3"), "ends before its last row");
        VERIFY_CONTAINS(errorWith("height=2", "height=1"), "do not fit the size");
        VERIFY_CONTAINS(errorWith("wide=3", "wide=3000000"), "wide must be a number from 1 to");
    }

    void aBombeirbLevelBecomesADefence() {
        const Map source = bombeirbMap({{"PQ"}, {"P.#M", "cTk0"}});
        const Map map = must(topdown::fromBombeirb(source, 1));
        QCOMPARE(wallsOf(map), "..#.|.#..");
        DrawnGame game(map);
        QCOMPARE(game.content->mode->name, "defence");
        QVERIFY(game.all<topdown::MonsterGate>().size() == 2);
        QVERIFY(game.all<topdown::Kit>().size() == 1);
        QCOMPARE(cellAt(game.body().box().centre()), Cell(0, 0));
        VERIFY_CONTAINS(errorOf(topdown::fromBombeirb(map, 0)), "only a level of a Bombeirb map");

        const Folder folder;
        QCOMPARE(runProgram(folder, "convert princess-quest yard.fuse.yaml --topdown --level 2").status, 0);
        QCOMPARE(must(openMap(folder.filePath("yard.fuse.yaml"))).map.game, "topdown");
    }
};

FUSEYARD_SUITE(GridsTest);
#include "grids_test.moc"
