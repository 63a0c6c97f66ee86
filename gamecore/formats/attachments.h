#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

#include <set>

namespace fuseyard {

/// Refuses what is not a PNG, JPEG, GIF or BMP file, so that a map cannot make a host send some other file to players.
Result<QByteArray> readImage(const QString& path);
/// From its header, in pixels. Empty when that cannot be told.
GridSize imageSizeOf(QByteArrayView bytes);
/// Whether art that a script or an object names is an image that is safe to decode: at most 4096 pixels a side.
bool isUsablePicture(QByteArrayView bytes);
/// A name that only this image has.
QString nameByContent(const QByteArray& image);

/// Finds the files that a map names: packed into it, or else on the disk. Each is read once.
class Attachments {
public:
    /// With no folder, as for a stranger's map, no file is touched.
    Attachments(QString folder, PackedFiles packed, Warnings& warnings)
        : m_folder(std::move(folder)), m_packed(std::move(packed)), m_warnings(warnings) {}

    const QString& folder() const { return m_folder; }
    /// A missing image is only a warning. Throws Refusal past the limit on all of them.
    ImageFile image(const QString& name, const QString& transparent = {});
    /// The packed files that no call of `image` asked for.
    PackedFiles unclaimed() const;

private:
    QString m_folder;
    PackedFiles m_packed;
    Warnings& m_warnings;
    std::map<QString, QByteArray> m_read;
    std::set<QString> m_claimed;
    std::int64_t m_bytes = 0;
};

/// Names the images of a map that is being written, and collects those that must go inside it.
class AttachmentNames {
public:
    /// With no folder, all go inside.
    explicit AttachmentNames(QString folder) : m_folder(std::move(folder)) {}

    const QString& folder() const { return m_folder; }
    /// Empty for an image that has neither a place nor any content.
    QString nameOf(const ImageFile& image);

    PackedFiles packed;

private:
    QString m_folder;
    std::map<const char*, QString> m_names;
};

/// `map` with the sounds, scripts and images in `folder` that its properties and settings name.
Result<Map> withNamedFiles(Map map, const QString& folder, Warnings& missing);

} // namespace fuseyard
