#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

#include <set>

namespace fuseyard {

Diagnostic tooManyAttachedBytes();

/// Finds the files that a map names: packed into it, or else on the disk. Each is read once.
class Attachments {
public:
    /// With no folder, as for a stranger's map, no file is touched.
    Attachments(QString folder, PackedFiles packed, Warnings& warnings)
        : m_folder(std::move(folder)), m_packed(std::move(packed)), m_warnings(warnings) {}

    const QString& folder() const { return m_folder; }
    /// A missing image is only a warning. Throws Refusal past the limit on all of them.
    ImageFile image(const QString& name, const QString& transparent = {});
    /// Counts an image that was read elsewhere towards that limit.
    void count(const ImageFile& image);
    /// The packed files that no call of `image` asked for.
    PackedFiles unclaimed() const;

private:
    void spend(std::int64_t bytes);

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

} // namespace fuseyard
