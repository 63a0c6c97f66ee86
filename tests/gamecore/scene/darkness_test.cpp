#include "gamecore/base/random.h"
#include "gamecore/scene/darkness_item.h"
#include "gamecore/scene/stretched_shade.h"
#include "tests/support/suite.h"

#include <QGraphicsScene>

#include <cmath>

using namespace fuseyard;
using namespace fuseyard::test;

/// The darkness of a level, which is worked out on a coarse grid and stretched.
class DarknessTest : public QObject {
    Q_OBJECT

private slots:
    void aShadeIsInterpolatedBetweenItsSamples() {
        const QColor flat(8, 5, 22, 200);
        QImage samples(9, 7, QImage::Format_ARGB32_Premultiplied);
        samples.fill(flat);
        Random random;
        for (int count = 0; count < 12; ++count)
            samples.setPixel(random.below(9), random.below(7), qPremultiply(random.next()));
        QImage drawn(QSize(8, 6) * pixelsPerSample, QImage::Format_ARGB32_Premultiplied);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        drawStretchedShade(painter, samples, flat);
        painter.end();

        double worst = 0;
        forEachCell(GridSize{drawn.width(), drawn.height()}, [&](Cell pixel) {
            const QPoint corner(pixel.x / pixelsPerSample, pixel.y / pixelsPerSample);
            const QPointF share = QPointF(pixel.x, pixel.y) / pixelsPerSample - corner;
            for (const auto channel : std::array<int (*)(QRgb), 4>{qRed, qGreen, qBlue, qAlpha}) {
                const auto across = [&](int down) {
                    return std::lerp(channel(samples.pixel(corner + QPoint(0, down))),
                                     channel(samples.pixel(corner + QPoint(1, down))), share.x());
                };
                const double exact = std::lerp(across(0), across(1), share.y());
                worst = std::max(worst, std::abs(channel(drawn.pixel(pixel.x, pixel.y)) - exact));
            }
        });
        QVERIFY2(worst <= 1, qPrintable(QString::number(worst)));
    }

    void theDarkCoversTheLevelWithoutSeams_data() {
        QTest::addColumn<double>("ratio");
        for (const double ratio : {1.0, 1.25, 1.5, 2.0})
            QTest::addRow("%g", ratio) << ratio;
    }
    void theDarkCoversTheLevelWithoutSeams() {
        QFETCH(double, ratio);
        const QRectF shown(13.3, 7.7, 400, 200);
        QGraphicsScene scene;
        auto* darkness = new DarknessItem;
        scene.addItem(darkness);
        darkness->setLighting({0, 0, 1000, 1000}, 0.5, {{shown.center(), 90, 0xffffff}});
        QImage image((shown.size() * ratio).toSize(), QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::white);
        QPainter painter(&image);
        scene.render(&painter, QRectF({}, shown.size()), shown);
        painter.end();

        QVERIFY(qGreen(image.pixel(image.rect().center())) > 245);
        QVERIFY(std::abs(qGreen(image.pixel(0, 0)) - 130) <= 1);
        int steepest = 0;
        forEachCell(GridSize{image.width() - 1, image.height() - 1}, [&](Cell pixel) {
            for (const Cell next : {pixel + Cell{1, 0}, pixel + Cell{0, 1}})
                steepest = std::max(
                    steepest, std::abs(qGreen(image.pixel(pixel.x, pixel.y)) - qGreen(image.pixel(next.x, next.y))));
        });
        QVERIFY2(steepest <= 5, qPrintable(QString::number(steepest)));
    }
};

FUSEYARD_SUITE(DarknessTest);
#include "darkness_test.moc"
