#include "gamecore/base/random.h"
#include "gamecore/formats/movingai/movingai.h"
#include "gamecore/nav/flow_field.h"
#include "gamecore/nav/octile_search.h"
#include "tests/support/suite.h"

#include <cmath>
#include <numbers>

using namespace fuseyard;
using namespace fuseyard::test;

class OctileTest : public QObject {
    Q_OBJECT

    static constexpr double endless = 1e9;

    static std::vector<double> lengthsFrom(GridSize size, Cell from, const CellTest& isFree) {
        std::vector<double> lengths(size.area(), endless);
        lengths[size.indexOf(from)] = isFree(from) ? 0 : endless;
        for (bool improved = true; std::exchange(improved, false);) {
            forEachCell(size, [&](Cell cell) {
                forEachCell(GridSize{3, 3}, [&](Cell offset) {
                    const Cell other = cell + offset - Cell{1, 1};
                    if (!isFree(cell) || !isFree(other) || !isFree({cell.x, other.y}) || !isFree({other.x, cell.y}))
                        return;
                    const double length = lengths[size.indexOf(other)] + std::sqrt(manhattan(cell, other));
                    improved |= length < lengths[size.indexOf(cell)] - 1e-9;
                    lengths[size.indexOf(cell)] = std::min(lengths[size.indexOf(cell)], length);
                });
            });
        }
        return lengths;
    }

private slots:
    void aFlowFieldLeadsTheShortestWayHoweverItIsSliced() {
        Random random;
        for (int round = 0; round < 100; ++round) {
            const GridSize size{1 + random.below(18), 1 + random.below(18)};
            const Cell goal{random.below(size.width), random.below(size.height)};
            std::vector<bool> open(size.area());
            std::generate(open.begin(), open.end(), [&] { return random.below(100) >= round % 45; });
            const CellTest isFree = [&](Cell cell) {
                return cell == goal || (size.contains(cell) && open[size.indexOf(cell)]);
            };
            FlowField field;
            for (field.restart(size, {&goal, 1}); !field.finished();)
                field.advance(1 + random.below(20), std::cref(isFree));
            const std::vector<double> lengths = lengthsFrom(size, goal, isFree);
            forEachCell(size, [&](Cell start) {
                const double shortest = lengths[size.indexOf(start)];
                QCOMPARE(field.stepFrom(start).has_value(), shortest < endless);
                double length = 0;
                for (Cell cell = start; shortest < endless && cell != goal;) {
                    const Cell next = field.stepFrom(cell).value_or(goal);
                    QVERIFY(isFree(next));
                    QVERIFY(isFree({cell.x, next.y}));
                    QVERIFY(isFree({next.x, cell.y}));
                    length += std::sqrt(manhattan(std::exchange(cell, next), next));
                }
                // The field counts a diagonal as 1.4.
                QVERIFY(length <= shortest * 1.011);
            });
        }
    }
    void lengthsAreThoseOfAPlainSearch() {
        Random random;
        for (int round = 0; round < 200; ++round) {
            const GridSize size{1 + random.below(18), 1 + random.below(18)};
            std::vector<bool> open(size.area());
            std::generate(open.begin(), open.end(), [&] { return random.below(100) >= round % 45; });
            const CellTest isFree = [&](Cell cell) { return size.contains(cell) && open[size.indexOf(cell)]; };
            OctileSearch search(size, isFree);
            const Cell from{random.below(size.width), random.below(size.height)};
            const std::vector<double> lengths = lengthsFrom(size, from, isFree);
            forEachCell(size, [&](Cell to) {
                const auto path = search.find(from, to);
                QVERIFY(std::abs((path ? path->straightSteps + path->diagonalSteps * std::numbers::sqrt2 : endless) -
                                 lengths[size.indexOf(to)]) < 1e-6);
                QVERIFY(!path || (path->turns.front() == from && path->turns.back() == to));
            });
        }
    }

    void filesAreReadAsPeopleSaveThem() {
        const movingai::Grid grid =
            must(movingai::parseGrid("\xef\xbb\xbfType octile\r\nwidth  3\r\nheight 2\r\nmap\r\n.@G \r\n\r\nT.."));
        QCOMPARE(grid.passable, (std::vector{true, false, true, false, true, true}));
        QCOMPARE(
            must(movingai::parseScenarios("version 1\n0\tmy maps/a.map\t3\t2\t0\t0\t2\t1\t2.4\n", grid.size)).at(0).to,
            (Cell{2, 1}));
        VERIFY_CONTAINS(errorOf(movingai::parseGrid("height 1\nwidth 2\nmap\n...")), "line 4");
        VERIFY_CONTAINS(errorOf(movingai::parseGrid("height 2\nwidth 1\nmap\n.")), "ends before");
        VERIFY_CONTAINS(errorOf(movingai::parseGrid("height 99999\n")), "4096");
        VERIFY_CONTAINS(errorOf(movingai::parseScenarios("0 a 3 2 0 0 3 1 2", grid.size)), "x must be");
        VERIFY_CONTAINS(errorOf(movingai::parseScenarios("0 a 9 9 0 0 1 1 2", grid.size)), "another map");
    }
};

FUSEYARD_SUITE(OctileTest);
#include "octile_test.moc"
