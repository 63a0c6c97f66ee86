#include "editor/canvas/reach_overlay.h"
#include "tests/support/editing.h"

#include <QSignalSpy>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

constexpr GridSize stagedSize{40, 6};

/// A level in which a key opens the columns from 10 on, and a switch those from 20 to 29. The last column is a pit.
struct StagedReach : Reach {
    Shade shadeOf(Cell cell) const override {
        if (cell.x == stagedSize.width - 1)
            return Shade::CutOff;
        return cell.x < 30 ? Shade::Reached : Shade::None;
    }
    std::vector<Unlock> unlocks() const override {
        return {{"Red key", boxOf(Cell{3, 3})}, {"Switch <b>& more", boxOf(Cell{15, 3})}};
    }
    int unlocksBefore(Cell cell) const override { return cell.x / 10; }
    std::vector<TimedLeg> timedRoute() const override {
        std::vector<TimedLeg> legs;
        int column = 0;
        for (const Tick window : windows) {
            const Vec from = boxOf(Cell{column, 5}).centre();
            column += 5;
            legs.push_back({{from, boxOf(Cell{column, 5}).centre()}, window});
        }
        return legs;
    }

    std::vector<Tick> windows{0, widestWindow, 0, 2, 8, 0};
};

} // namespace

/// The shading in stages, the timed route, and the bar that explains them.
class ReachOverlayTest : public QObject {
    Q_OBJECT

    static QImage drawn(ReachOverlay& overlay) {
        QImage image(toRect(stagedSize).size().toSize(), QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        overlay.draw(painter, image.rect());
        return image;
    }

    static QString textsOf(const std::vector<CanvasLabel>& labels) {
        QStringList texts;
        for (const CanvasLabel& label : labels)
            texts << label.text;
        return texts.join(", ");
    }

private slots:
    void eachStageHasItsTintAndItsNumber() {
        ReachOverlay overlay(nullptr);
        overlay.setReach(std::make_shared<StagedReach>(), 0, stagedSize);
        const QImage image = drawn(overlay);
        std::set<QRgb> colours;
        for (const int column : {1, 11, 21, 31, 39})
            colours.insert(image.pixel(column * unitsPerTile + 4, 4));
        QCOMPARE(colours.size(), 5U);

        const StagedReach reach;
        for (const int spacing : {1, 4, 64}) {
            std::set<int> numbers;
            for (const ReachShading::Badge& badge : ReachShading(reach, stagedSize).badges(spacing)) {
                QCOMPARE(badge.stage, reach.unlocksBefore(badge.cell));
                numbers.insert(badge.stage);
            }
            QCOMPARE(numbers, std::set({1, 2}));
        }
    }

    void theLegendNamesWhatIsShadedAndLeadsToAnUnlock() {
        ReachOverlay overlay(nullptr);
        overlay.setReach(std::make_shared<StagedReach>(), 0, stagedSize);
        ReachLegend& legend = overlay.legend();
        QCOMPARE(legend.accessibleDescription(), "Open at first, Red key, Switch <b>& more, Cut off");
        legend.resize(200, legend.height());
        QVERIFY(legend.entryBoxes().back().right() < 200);
        std::vector<Box> chosen;
        connect(&legend, &ReachLegend::unlockChosen, this, [&](const Box& place) { chosen.push_back(place); });
        for (const QRect& box : legend.entryBoxes())
            QTest::mouseClick(&legend, Qt::LeftButton, {}, box.center());
        QVERIFY(chosen == std::vector({boxOf(Cell{3, 3}), boxOf(Cell{15, 3})}));
    }

    void jumpsAreColouredByTheirWindowsAndNarrowOnesLabelled() {
        ReachOverlay overlay(nullptr);
        overlay.setReach(std::make_shared<StagedReach>(), 0, stagedSize);
        const QImage image = drawn(overlay);
        const auto colourAt = [&](int column) {
            return image.pixelColor(toPoint(boxOf(Cell{column, 5}).centre()).toPoint()).rgb();
        };
        QCOMPARE(colourAt(7), colourOfWindow(widestWindow).rgb());
        QCOMPARE(colourAt(17), colourOfWindow(2).rgb());
        QCOMPARE(colourOfWindow(1), colourOfWindow(narrowestFairWindow - 1));
        QVERIFY(colourOfWindow(narrowestFairWindow) != colourOfWindow(narrowestFairWindow - 1));
        QCOMPARE(textsOf(overlay.labels(32)), "0.03 s, 0.13 s");
        QCOMPARE(textsOf(overlay.labels(4)), "0.03 s");
    }

    void theStripPeaksAtHardJumpsAndLeadsToThem() {
        ReachOverlay overlay(nullptr);
        overlay.setReach(std::make_shared<StagedReach>(), 0, stagedSize);
        DifficultyStrip& strip = overlay.strip();
        strip.resize(600, strip.height());
        QCOMPARE(strip.accessibleDescription(), "0.03 s");
        QVERIFY(strip.peakOf(1).y() < strip.peakOf(2).y());
        QVERIFY(strip.peakOf(2).y() < strip.peakOf(0).y());

        const QSignalSpy chosen(&strip, &DifficultyStrip::jumpChosen);
        QTest::mouseClick(&strip, Qt::LeftButton, {}, strip.peakOf(0).toPoint());
        QCOMPARE(chosen.back().front().toRectF().left(), 5.5 * unitsPerTile);
        VERIFY_CONTAINS(textsOf(overlay.labels(32)), "0.50 s or more");
        for (int press = 0; press < 5; ++press)
            QTest::keyClick(&strip, Qt::Key_Right);
        QCOMPARE(strip.chosen(), 2);
        QTest::mouseClick(&strip, Qt::LeftButton, {}, {20, 20});
        QCOMPARE(strip.chosen(), 1);
    }

    void theStripOutlastsABrokenRouteButNotItsLevel() {
        ReachOverlay overlay(nullptr);
        const auto broken = std::make_shared<StagedReach>();
        broken->windows.clear();
        overlay.setReach(std::make_shared<StagedReach>(), 0, stagedSize);
        overlay.setReach(broken, 0, stagedSize);
        QVERIFY(!overlay.strip().isHidden());
        QCOMPARE(overlay.strip().accessibleDescription(), "No route is known");
        overlay.setReach(broken, 1, stagedSize);
        QVERIFY(overlay.strip().isHidden());
    }

    void theShadingFollowsTheBrushBeforeTheStrokeEnds() {
        User designer;
        designer.edit(platformerMap({"...#....", "P......c", "########"}));
        MapView& canvas = designer.canvas();
        QTRY_VERIFY(canvas.validator().isUpToDate());
        designer.press(Qt::Key_J);
        const auto shadeAt = [&](Cell cell) { return canvas.reachOverlay().shading()->tintAt(cell).shade; };
        QCOMPARE(shadeAt({6, 1}), Reach::Shade::Reached);
        const QPoint gap = canvas.mapFromScene(QPointF(3.5, 1.5) * unitsPerTile);
        QTest::mousePress(canvas.viewport(), Qt::LeftButton, {}, gap);
        QTRY_COMPARE(shadeAt({6, 1}), Reach::Shade::None);
        QCOMPARE(shadeAt({2, 1}), Reach::Shade::Reached);
        QVERIFY(designer.document().inGesture());
        QVERIFY(!canvas.validator().isUpToDate());
        QTest::mouseRelease(canvas.viewport(), Qt::LeftButton, {}, gap);
        designer.press(QKeySequence::Undo);
        QTRY_COMPARE(shadeAt({6, 1}), Reach::Shade::Reached);
    }

    void theBarLiesBelowTheLevelAndPaintsNothing() {
        User designer;
        designer.edit(platformerMap({"......", "P....c"}));
        MapView& canvas = designer.canvas();
        QTRY_VERIFY(canvas.validator().isUpToDate());
        const QRect whole = canvas.viewport()->geometry();
        designer.press(Qt::Key_J);
        const ReachOverlay& bar = canvas.reachOverlay();
        QVERIFY(bar.isVisible());
        QVERIFY(!bar.geometry().intersects(canvas.viewport()->geometry()));
        QCOMPARE(bar.geometry() | canvas.viewport()->geometry(), whole);
        QTest::mouseClick(designer.window().windowHandle(), Qt::LeftButton, {},
                          bar.mapTo(&designer.window(), bar.rect().center()));
        QVERIFY(!designer.document().modified());
        designer.press(Qt::Key_J);
        QCOMPARE(canvas.viewport()->geometry(), whole);
    }
};

FUSEYARD_SUITE(ReachOverlayTest);
#include "reach_overlay_test.moc"
