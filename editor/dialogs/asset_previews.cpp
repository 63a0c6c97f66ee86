#include "editor/dialogs/asset_previews.h"

#include "gamecore/formats/assets/images.h"
#include "gamecore/map/own_art.h"
#include "gamecore/scene/backdrop.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/frame_strip.h"
#include "gamecore/scene/sprites_item.h"

#include <cmath>

namespace fuseyard {
namespace {

constexpr QColor previewBackground(0x5d, 0x68, 0x8c);

/// Returns a map that has nothing but the choice.
Map mapWithChoice(const Map& map, const AssetChoice& choice) {
    Map scratch{.name = {}, .game = map.game, .tilePixels = map.tilePixels};
    if (!choice.file.bytes.isEmpty())
        scratch.files[choice.file.name] = choice.file.bytes;
    scratch.properties[frameCountKey(choice.file.name)] = QString::number(choice.frames);
    scratch.properties[scaleKey(choice.file.name)] = formatNumber(choice.scale);
    return scratch;
}

Sprite chosenSprite(const Map& map, const AssetRequest& request, const AssetChoice& choice, int frame) {
    Sprite sprite = request.subject;
    sprite.art.index = frame;
    applyArt(sprite, mapWithChoice(map, choice), choice.file.name, frame);
    return sprite;
}

void drawSpritePreview(QPainter& painter, SpriteCache& sprites, const Sprite& sprite, QSize size) {
    constexpr double margin = 20;
    const QRectF shown = (sprite.box | pictureAreaOf(sprite)).adjusted(-margin, -margin, margin, margin);
    const double scale = std::min(size.width() / shown.width(), size.height() / shown.height());
    painter.translate(size.width() / 2.0, size.height() / 2.0);
    painter.scale(scale, scale);
    painter.translate(-shown.center());
    Canvas canvas(painter, sprites);
    drawSprite(canvas, sprites, sprite, shown);
    painter.setPen(QPen(QColor(255, 255, 255, 170), 1, Qt::DashLine));
    painter.drawRect(QRect(canvas.toDevice(sprite.box.topLeft()), canvas.toDevice(sprite.box.bottomRight())));
}

void drawBackdropPreview(QPainter& painter, SpriteCache& sprites, const AssetFile& file, QSize size) {
    const Level level{.name = {}, .size = {30, 17}, .backdrop = file.name};
    Backdrop backdrop(sprites);
    backdrop.setLevel(mapWithChoice({}, {file}), level);
    const QSizeF units = QSizeF(size).scaled(toRect(level.size).size(), Qt::KeepAspectRatio);
    const QRectF view(QPointF(0, toRect(level.size).height() - units.height()), units);
    painter.scale(size.width() / units.width(), size.width() / units.width());
    painter.translate(-view.topLeft());
    backdrop.draw(painter, view, view, ink);
}

QImage wholePicture(const QByteArray& file, QSize most) {
    const QImage image = decodeImage({.bytes = file});
    if (image.isNull())
        return {};
    const QSize size = image.size().scaled(most, Qt::KeepAspectRatio).expandedTo({1, 1});
    const bool shrinks = size.width() < image.width();
    return image.scaled(size, Qt::IgnoreAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
}

void drawCentred(QPainter& painter, const QImage& image, QSize size) {
    painter.drawImage((size.width() - image.width()) / 2, (size.height() - image.height()) / 2, image);
}

} // namespace

QImage assetThumbnail(SpriteCache& sprites, const AssetRequest& request, const AssetFile& file, int side) {
    if (request.kind == AssetRequest::Kind::Sprite && file.bytes.isEmpty())
        return sprites.icon({file.name.section(u'/', 0, -2), file.name.section(u'/', -1)}, side);
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    if (file.bytes.isEmpty())
        drawBackdropPreview(painter, sprites, file, image.size());
    else
        drawCentred(painter, wholePicture(file.bytes, image.size()), image.size());
    return image;
}

int previewFrameCount(SpriteCache& sprites, const Map& map, const AssetRequest& request, const AssetChoice& choice) {
    if (request.kind != AssetRequest::Kind::Sprite)
        return 1;
    const Sprite sprite = chosenSprite(map, request, choice, 0);
    return sprite.picture.isEmpty() ? sprites.frameCount(sprite.art.sheet, sprite.art.animation) : sprite.frames;
}

QImage previewFrame(SpriteCache& sprites, const Map& map, const AssetRequest& request, const AssetChoice& choice,
                    int frame, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(previewBackground);
    QPainter painter(&image);
    if (request.kind == AssetRequest::Kind::Sprite)
        drawSpritePreview(painter, sprites, chosenSprite(map, request, choice, frame), size);
    else if (request.kind == AssetRequest::Kind::Backdrop)
        drawBackdropPreview(painter, sprites, choice.file, size);
    else
        drawCentred(painter, wholePicture(choice.file.bytes, size), size);
    return image;
}

double fittingScale(const Map& map, const AssetRequest& request, const AssetFile& file) {
    const double heightAtOne = chosenSprite(map, request, {file, 1, 1}, 0).pictureSize.height();
    const double scale = request.subject.box.height() / heightAtOne;
    return std::clamp(std::round(scale * 100) / 100, 0.01, largestPictureScale);
}

AssetChoice withSpriteDefaults(const Map& map, const AssetRequest& request, const AssetFile& file) {
    const GridSize pixels = imageSizeOf(file.bytes);
    const QSizeF hitbox = request.subject.box.size();
    AssetChoice choice{file, frameCountOf(map, file.name), request.fixedScale.value_or(scaleOf(map, file.name))};
    if (choice.frames == 0)
        choice.frames = guessFrameCount({pixels.width, pixels.height}, hitbox);
    // A picture that the map shows already stays as it is, and that of a wall must grow with the wall.
    const bool isShown = !findAsset(map, file.name, pictureEndings).isEmpty();
    const bool fillsBox = request.subject.fit == ArtFit::NineSlice || request.subject.fit == ArtFit::Tiled;
    if (request.fixedScale || choice.scale > 0 || isShown || fillsBox)
        return choice;
    constexpr double unnoticed = 0.05;
    const double distortion = hitbox.width() / hitbox.height() * pixels.height * choice.frames / pixels.width;
    // Seen from above, a picture must turn, which it does only at a scale.
    if (std::abs(distortion - 1) > unnoticed || request.subject.centred)
        choice.scale = fittingScale(map, request, file);
    return choice;
}

} // namespace fuseyard
