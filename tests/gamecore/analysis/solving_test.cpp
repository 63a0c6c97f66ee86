#include "gamecore/games/platformer/analysis/solving/script_search.h"
#include "tests/support/random_levels.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::platformer;
using namespace fuseyard::test;

/// Tests that the solver wins with other characters than the first, and with the help of a map's own scripts.
class SolvingTest : public QObject {
    Q_OBJECT

    /// Returns the solution if its inputs win the real game, and otherwise one that says why not.
    static Solution provenSolutionOf(const Map& map) {
        const ContentPtr content = must(buildContent(map));
        Solution solution = solve(content, 1);
        const World end = replay(*content, soloWorld(*content, 1, solution.character), solution.inputs);
        if (solution.verdict == Solution::Solved && (end.match.status != Status::Won || !solution.tightestTicks))
            return {Solution::Unknown, "the solution is incomplete"};
        return solution;
    }

    /// Adds a trigger area in a cell of the first level, which runs `code` for the player `p` who enters it.
    static void addTrigger(Map& map, const QString& name, Cell cell, const QByteArray& code) {
        map.files[name + ".lua"] = scriptOf("function S:onTrigger(p) if p.isPlayer then " + code + " end end");
        addObject(map, name, "trigger", cell, {{"scripts", name}});
    }

    static Drawing corridor(std::string_view above, std::string_view floor) {
        Drawing rows(11, above);
        rows.push_back(floor);
        return rows;
    }

    /// Returns a level whose goal and coin are on the right, behind an obstacle that only its script overcomes.
    static Map scriptedLevel(const QString& kind) {
        Map map = platformerMap(corridor("..............##........", "......P.......##...c...F"));
        if (kind == "teleporter") {
            addTrigger(map, "port", {10, 11}, "p:moveTo(560, 340)");
        } else if (kind == "teleporter in the air") {
            addTrigger(map, "port", {2, 7}, "p:moveTo(560, 40)");
        } else if (kind == "tiles") {
            addTrigger(map, "lever", {1, 11}, "for x = 14, 15 do for y = 9, 11 do level.setTile(x, y, 0) end end");
        } else if (kind == "line") {
            map = withScript(map, "function S:update() local p = game.players()[1] "
                                  "if p.x < 40 then p:moveTo(560, 340) end end");
        } else if (kind == "jump pad") {
            Drawing rows = corridor("..............##........", "......P.......##...c...F");
            rows.insert(rows.begin(), 4, "........................");
            map = platformerMap(rows);
            addTrigger(map, "pad", {11, 15}, "p:setVelocity(p.vx, -22)");
        } else {
            map = platformerMap(corridor("........................", "......P............c...F"));
            Object& wall = addObject(map, "wall", "block", {14, 0});
            wall.y = 0;
            wall.height = 384;
            const QByteArray open = "local w = game.find('wall') if w then w:destroy() end";
            if (kind == "lever") {
                addTrigger(map, "lever", {1, 11}, open);
            } else {
                map = withScript(map, "function S:init() self.pulled = {} end function S:open() " + open +
                                          " end function S:pull(n) self.pulled[n] = true "
                                          "if self.pulled[1] and self.pulled[2] then self:after(150, 'open') end end");
                addTrigger(map, "first", {1, 11}, "game.script('main'):pull(1)");
                addTrigger(map, "second", {10, 7}, "game.script('main'):pull(2)");
            }
        }
        return map;
    }

    /// Returns how many of a map's interactables the short search of a check reaches.
    static std::size_t countReached(const Map& map) {
        LevelTour tour(must(buildContent(map, {.peaceful = true})), {0});
        tour.begin();
        return reachedWithScripts(*tour.visits().front(), {0, 1}, {}).size();
    }

private slots:
    void itWinsWithTheCharacterThatIsNeeded() {
        const std::string air(40, '.');
        const std::string gap(21, '.');
        const std::string top = "P......" + gap + "...........F";
        const std::string ground = "#######" + gap + "############";
        Drawing rows(6, air);
        rows.emplace_back(top);
        rows.insert(rows.end(), 14, ground);
        for (Map map : {platformerMap(rows), platformerCampaign({{"...", "P.F"}, rows})}) {
            map.settings = {{"jazz.special-lift", "0"}, {"spaz.special-ticks", "45"}};
            const Solution solution = provenSolutionOf(map);
            QCOMPARE(solution.reason, "");
            QCOMPARE(solution.character, "spaz");
        }
        QCOMPARE(provenSolutionOf(platformerMap({"...", "P.F"})).character, "");
    }

    void itFollowsTheMapsScripts_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind :
             {"lever", "two levers and a timer", "tiles", "teleporter", "teleporter in the air", "jump pad", "line"})
            QTest::newRow(kind) << kind;
    }
    void itFollowsTheMapsScripts() {
        QFETCH(const QString, kind);
        const Map map = scriptedLevel(kind);
        QCOMPARE(provenSolutionOf(map).reason, "");
        QCOMPARE(countReached(map), 2U);
    }

    void aScriptCanEndTheMatch() {
        Map map = roomMap();
        map.mode = "race";
        addTrigger(map, "end", {12, 1}, "game.finish('won')");
        QCOMPARE(provenSolutionOf(map).reason, "");
    }

    void aScriptCanOpenALevelOfAnAdventure() {
        Map map = platformerCampaign({corridor("......##....", "P.....##...F"), {"....", "P..F"}});
        addTrigger(map, "port", {4, 11}, "p:moveTo(290, 340)");
        QCOMPARE(provenSolutionOf(map).reason, "");
    }

    void aScriptThatDoesNotHelpSolvesNothing() {
        Map map = platformerMap({"....##....", "P...##.c.F"});
        addTrigger(map, "port", {3, 1}, "p:moveTo(16, 40)");
        QCOMPARE(provenSolutionOf(map).verdict, Solution::Unknown);
        QCOMPARE(countReached(map), 0U);
    }
};

FUSEYARD_SUITE(SolvingTest);
#include "solving_test.moc"
