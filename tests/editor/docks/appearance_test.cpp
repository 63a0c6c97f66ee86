#include "editor/canvas/labels.h"
#include "editor/canvas/overlays.h"
#include "editor/dialogs/tileset_dialog.h"
#include "editor/docks/level_thumbnailer.h"
#include "editor/widgets/dock_title.h"
#include "editor/widgets/sheet_view.h"
#include "tests/support/editing.h"

#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QQuickItem>
#include <QQuickWidget>
#include <QToolButton>

using namespace fuseyard;
using namespace fuseyard::test;

/// How the editor shares out a small window, and how it words what it shows.
class AppearanceTest : public QObject {
    Q_OBJECT

    static Tileset tilesetOf(GridSize tiles) {
        Tileset tileset;
        tileset.setImage({.file = {.bytes = sheetImage(tiles)}, .tile = {8, 8}});
        return tileset;
    }

private slots:
    void theCanvasGetsMostOfASmallWindow() {
        User user;
        user.edit(platformerCampaign({{"P.F"}, {"P.F"}}));
        const QSize canvas = user.canvas().viewport()->size();
        QCOMPARE(user.window().size(), QSize(1280, 720));
        QVERIFY2(canvas.width() * canvas.height() > 1280 * 720 / 2,
                 qPrintable(QString("%1 by %2").arg(canvas.width()).arg(canvas.height())));
    }

    void aPanelIsNamedByItsTabOrElseByItsTitle() {
        User user;
        user.edit(blankMap(3, 3));
        const auto dock = [&](const char* name) { return user.window().findChild<QDockWidget*>(name); };
        const auto hasTitle = [&](const char* name) {
            return dock(name)->titleBarWidget()->height() >= user.window().fontMetrics().height();
        };
        QVERIFY(hasTitle("minimap"));
        QVERIFY(!hasTitle("properties"));
        dock("problems")->toggleViewAction()->trigger();
        QTRY_VERIFY(hasTitle("properties"));
        user.click("Close Properties");
        QVERIFY(dock("properties")->isHidden());
    }

    void aLabelIsWrappedAndKeptOnTheCanvas() {
        QImage image(200, 120, QImage::Format_RGB32);
        QPainter painter(&image);
        SpriteCache sprites;
        const Canvas canvas(painter, sprites);
        const QString text = "This sentence is a good deal wider than the canvas that it is drawn on";
        for (const QPointF corner : {QPointF(0, 0), QPointF(199, 119)}) {
            const LabelLayout layout = layOutLabel(canvas, {text, corner}, image.rect());
            QVERIFY(QRectF(image.rect()).contains(layout.box));
            QCOMPARE(layout.lines.join(u' '), text);
        }
    }

    void longValuesAndDescriptionsAreShownWhole() {
        Map map = platformerMap({"P.."});
        map.name = "The Caverns of the Baron";
        User user;
        user.edit(map);
        const QWidget* name = propertyField(user, "Name");
        QVERIFY(name->width() > name->fontMetrics().horizontalAdvance(map.name) + 16);
        user.click("Boss");
        const QList<QLabel*> labels = user.window().findChildren<QLabel*>();
        const QLabel* caption =
            *std::ranges::find_if(labels, [](const QLabel* label) { return label->text().startsWith("Boss: "); });
        QTRY_VERIFY(caption->height() >= caption->heightForWidth(caption->width()));
    }

    void timesAreShownInSecondsAndStoredInTicks() {
        User user;
        user.edit(platformerMap({"P.."}));
        auto* countdown = qobject_cast<QDoubleSpinBox*>(propertyField(user, "Countdown time"));
        QCOMPARE(countdown->text(), "3 s");
        countdown->setValue(1.52);
        QCOMPARE(user.document().map().settings.at("match.countdown-ticks"), "91");
        QCOMPARE(countdown->text(), "1.52 s");
    }

    void menusShowWhatFitsTheGame() {
        User user;
        const auto shown = [&] {
            QStringList names;
            for (const char* name : {"Take Classic Settings", "Classic platformer map", "Bombeirb level files",
                                     "Turn a Bombeirb Level into a Top-down Map", "Tiled map (TMX)"})
                if (commandNamed(user, name).isVisible())
                    names << QString(name).section(u' ', 0, 0);
            return names.join(u' ');
        };
        user.edit(platformerMap({"P.."}));
        QCOMPARE(shown(), "Take Classic Tiled");
        user.edit(bombeirbMap({{"P.Q"}}));
        QCOMPARE(shown(), "Bombeirb Turn Tiled");
    }

    void everyDisabledButtonOfTheEditorSaysWhy() {
        User user;
        user.edit(platformerMap({"P.."}));
        int disabled = 0;
        for (const QToolButton* button : user.window().findChildren<QToolButton*>()) {
            if (button->isEnabled() || !button->defaultAction() || !button->defaultAction()->isVisible())
                continue;
            ++disabled;
            QVERIFY2(button->toolTip().endsWith(u'.'), qPrintable(button->toolTip()));
        }
        QVERIFY(disabled > 5);
    }

    void aDisabledButtonOfTheMenusSaysWhyUnderTheMouse() {
        User user;
        user.click("Host");
        user.fill("port", "0");
        user.press(Qt::Key_Backspace);
        auto* page = qobject_cast<QQuickWidget*>(user.window().currentWidget());
        const QList<QQuickItem*> items = page->rootObject()->findChildren<QQuickItem*>();
        const QQuickItem* start = *std::ranges::find_if(items, [](const QQuickItem* item) {
            return item->inherits("QQuickButton") && item->property("text") == "Start the server";
        });
        QVERIFY(!start->isEnabled());
        QTest::mouseMove(user.window().windowHandle(), start->mapToScene({10, 10}).toPoint());
        const auto hasTip = [&] {
            return std::ranges::any_of(start->findChildren<QObject*>(), [](const QObject* child) {
                return child->inherits("QQuickToolTip") && child->property("visible").toBool();
            });
        };
        QTRY_VERIFY(hasTip());
    }

    void theMinimapShowsObjectsAndAnyBackdrop() {
        Map map = platformerMap({"....", "..c.", "...."});
        map.levels[0].backdrop = "#804020";
        SpriteCache sprites;
        LevelThumbnailer thumbnailer(sprites);
        const QImage plain = thumbnailer.render(Document({map}, {}), 0, {40, 30});
        QCOMPARE(plain.pixelColor(5, 5), QColor("#804020"));
        QVERIFY(plain.pixelColor(25, 16) != QColor("#804020"));
        map.levels[0].backdrop = "sky.png";
        map.files["sky.png"] = sheetImage({1, 1});
        QCOMPARE(thumbnailer.render(Document({map}, {}), 0, {40, 30}).pixelColor(5, 5), colourAt({0, 0}));
    }

    void theGridLiesOnTheEdgesOfTheCells() {
        QImage image(100, 100, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.translate(7, 3);
        painter.scale(0.5, 0.5);
        SpriteCache sprites;
        drawGrid(painter, sprites, toRect(GridSize{4, 5}), QRectF(-14, -6, 200, 200));
        forEachCell(GridSize{100, 100}, [&](Cell pixel) {
            const Cell inLevel = pixel - Cell{7, 3};
            const bool isOnLine = GridSize{65, 81}.contains(inLevel) && (inLevel.x % 16 == 0 || inLevel.y % 16 == 0);
            QCOMPARE(image.pixelColor(pixel.x, pixel.y) != Qt::white, isOnLine);
        });
    }

    void aWideSheetIsWrappedIntoBands() {
        SheetView view(32);
        view.setWrapWidth(80);
        view.setSheet(TileSheet(tilesetOf({5, 2})));
        view.show();
        QVERIFY(view.width() <= 80);
        const QImage shown = view.grab().toImage();
        forEachCell(GridSize{5, 2}, [&](Cell place) {
            QCOMPARE(shown.pixelColor(view.rectOf(place).center()), colourAt(place));
            QTest::mouseClick(&view, Qt::LeftButton, {}, view.rectOf(place).center());
            QCOMPARE(view.selection(), QRect(place.x, place.y, 1, 1));
        });
    }

    void theTilesetDialogUndoesAndRedoes() {
        const Tileset original = tilesetOf({4, 2});
        TilesetDialog dialog(original);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        findNamedWidget<QDoubleSpinBox>(dialog, "Tile width")->setValue(16);
        const Tileset sliced = dialog.tileset();
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text() == "Make a terrain")
                button->click();
        QVERIFY(dialog.tileset() != sliced);
        dialog.findChild<SheetView*>()->setFocus();
        QTest::keySequence(dialog.windowHandle(), QKeySequence::Undo);
        QVERIFY(dialog.tileset() == sliced);
        QTest::keySequence(dialog.windowHandle(), QKeySequence::Undo);
        QVERIFY(dialog.tileset() == original);
        QCOMPARE(findNamedWidget<QDoubleSpinBox>(dialog, "Tile width")->value(), 8);
        QTest::keySequence(dialog.windowHandle(), Qt::CTRL | Qt::Key_Y);
        QVERIFY(dialog.tileset() == sliced);
    }
};

FUSEYARD_SUITE(AppearanceTest);
#include "appearance_test.moc"
