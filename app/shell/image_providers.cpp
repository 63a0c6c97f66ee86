#include "app/shell/image_providers.h"

#include "editor/widgets/icons.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/level_scene.h"

#include <QQmlEngine>
#include <QQuickImageProvider>

namespace fuseyard {
namespace {

/// An image provider that calls a function. Qt requests pixmaps only on the GUI thread, but it requests the image of an
/// asynchronous item on another thread.
class Provider final : public QQuickImageProvider {
public:
    using Draw = std::function<QImage(const QString& id, QSize size)>;

    Provider(ImageType type, Draw draw) : QQuickImageProvider(type), m_draw(std::move(draw)) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requested) override {
        QImage image = m_draw(id, requested.expandedTo({1, 1}));
        *size = image.size();
        return image;
    }
    QPixmap requestPixmap(const QString& id, QSize* size, const QSize& requested) override {
        return QPixmap::fromImage(requestImage(id, size, requested));
    }

private:
    Draw m_draw;
};

QImage drawStartBanner(QSize size) {
    // The banner has a cache of its own. It is drawn on another thread, nothing else is drawn at its scale, and its sky
    // alone takes megabytes.
    SpriteCache sprites;
    const std::array<Art, 10> characters{{{"bombeirb/juno", "idle-down"},
                                          {"bombeirb/pip", "walk-side", 1},
                                          {"bombeirb/objects", "fuse3"},
                                          {"bombeirb/monster", "idle-down"},
                                          {"platformer/spaz", "run", 1},
                                          {"platformer/jazz", "taunt"},
                                          {"platformer/lori", "shoot"},
                                          {"platformer/items", "coin"},
                                          {"platformer/mad-hatter", "walk"},
                                          {"platformer/lizard-goon", "idle"}}};
    constexpr double height = 116;
    constexpr double ground = 96;
    constexpr double spacing = 52;
    const double scale = size.height() / height;
    const double width = size.width() / scale;
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(scale, scale);
    Canvas canvas(painter, sprites);
    constexpr QSizeF backdrop(960, 540);
    constexpr double shrink = 0.25;
    canvas.draw({"backdrop/meadow", "sky"}, {0, -0.3 * backdrop.height()}, Plain, width / backdrop.width());
    for (const char* layer : {"far", "near"})
        for (int copy = 0; copy * (backdrop.width() * shrink - 1) < width; ++copy)
            canvas.draw({"backdrop/meadow", layer},
                        {copy * (backdrop.width() * shrink - 1), height - backdrop.height() * shrink}, Plain, shrink);
    for (int column = 0; column * unitsPerTile < width; ++column)
        canvas.draw({"terrain/meadow", "ground", 1}, QPointF(column * unitsPerTile, ground), AsTile);
    double x = (width - spacing * (characters.size() - 1)) / 2;
    // The last two are enemies, and face the heroes.
    constexpr std::size_t firstMirrored = 8;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        canvas.draw(characters[index], {x, ground}, index >= firstMirrored ? Mirrored : Plain);
        x += spacing;
    }
    return image;
}

} // namespace

void ImageProviders::addMap(const QString& id, const Map& map) {
    const auto known = m_maps.find(id);
    m_maps.emplace(id, known != m_maps.end() ? known->second : map);
}

void ImageProviders::removeMap(const QString& id) {
    m_maps.extract(id);
}

void ImageProviders::registerWith(QQmlEngine& engine) {
    const auto add = [&](const char* name, Provider::Draw draw) {
        engine.addImageProvider(name, new Provider(Provider::Pixmap, std::move(draw)));
    };
    add("art", [this](const QString& id, QSize size) {
        return m_sprites.icon({id.section(u'/', 0, -2), id.section(u'/', -1)}, size.width());
    });
    add("icon", [](const QString& id, QSize size) {
        return tintedIcon(id.section(u'/', 0, 0), size, QColor('#' + id.section(u'/', 1)));
    });
    engine.addImageProvider(
        "banner", new Provider(Provider::Image, [](const QString&, QSize size) { return drawStartBanner(size); }));
    add("map", [this](const QString& id, QSize size) {
        const auto found = m_maps.find(id);
        return found == m_maps.end() ? m_sprites.icon({}, 1) : renderThumbnail(m_sprites, found->second, size);
    });
}

} // namespace fuseyard
