#include "gamecore/formats/tiled/image_elements.h"

#include "gamecore/formats/assets/images.h"
#include "gamecore/formats/assets/letter_case.h"

namespace fuseyard::tiled {
namespace {

QString pathOfImage(Node image, const QString& folder) {
    const QString source = textOf(image, "source");
    return source.isEmpty() || folder.isEmpty() ? QString() : locateFile(folder, source);
}

bool isEmbedded(Node image) {
    return image.child("data") && textOf(image, "source").isEmpty();
}

} // namespace

QByteArray embeddedImageOf(Node image) {
    const QByteArray bytes =
        isEmbedded(image) ? QByteArray::fromBase64(image.child("data").text().get()) : QByteArray();
    return imageSizeOf(bytes).area() > 0 ? bytes : QByteArray();
}

ImageFile readImageElement(Node image, const QString& folder, Attachments& attachments, Warnings& warnings) {
    ImageFile file = attachments.image(pathOfImage(image, folder), textOf(image, "trans").remove(u'#'));
    if (!isEmbedded(image))
        return file;
    file.bytes = embeddedImageOf(image);
    if (file.bytes.isEmpty())
        warnings.push_back({.cause = phrase("the image inside the file is not a PNG, JPEG, GIF, BMP or WebP image"),
                            .remedy = phrase("The map keeps it, and its tiles"),
                            .line = lineOf(image)});
    return file;
}

bool namesImage(Node image, const QString& folder, const ImageFile& file) {
    return file.path.isEmpty() ? embeddedImageOf(image) == file.bytes : pathOfImage(image, folder) == file.path;
}

} // namespace fuseyard::tiled
