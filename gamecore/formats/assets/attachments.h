#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

#include <set>

namespace fuseyard {

/// Returns the error for a map whose files together pass `limits::attachedBytes`.
Diagnostic tooManyAttachedBytes();
/// Returns the size of all the images, sounds and scripts that go with the map when it is packed.
std::int64_t attachedBytesOf(const Map& map);

/// Loads the images that a map names while it is being read. It looks among the files packed into the map first, and
/// then on the disk. Each file is read once.
class Attachments {
public:
    /// If `folder` is empty, as for a map from the network, no file on the disk is touched.
    Attachments(QString folder, PackedFiles packed, Warnings& warnings)
        : m_folder(std::move(folder)), m_packed(std::move(packed)), m_warnings(warnings) {}

    /// Returns a loader that touches no file either, but keeps each name as its image's path. Merging needs this.
    static Attachments verbatim(PackedFiles packed, Warnings& warnings);

    const QString& folder() const { return m_folder; }
    bool isVerbatim() const { return m_verbatim; }
    /// Returns whether names may be treated as paths. They may not in a map from the network.
    bool hasPaths() const { return m_verbatim || !m_folder.isEmpty(); }
    /// `hasPaths` must be true.
    QString pathOf(const QString& name) const;
    /// A missing image is only a warning. Throws DiagnosticError if all images together are too large.
    ImageFile image(const QString& name, const QString& transparent = {});
    /// Counts an image that was read elsewhere towards that limit.
    void count(const ImageFile& image);
    /// Returns the packed files that no call of `image` asked for.
    PackedFiles unclaimed() const;

private:
    void spend(std::int64_t bytes);

    QString m_folder;
    PackedFiles m_packed;
    Warnings& m_warnings;
    std::map<QString, QByteArray> m_read; ///< The contents of files, by their absolute paths.
    std::set<QString> m_claimed;
    std::int64_t m_bytes = 0;
    bool m_verbatim = false;
};

/// Names the images of a map that is being written, and collects those that must go inside it.
class AttachmentNames {
public:
    /// If `folder` is empty, every image is packed, except those whose paths are in `withheld`.
    explicit AttachmentNames(QString folder, std::set<QString> withheld = {})
        : m_folder(std::move(folder)), m_withheld(std::move(withheld)) {}

    /// Use this for a map that was read with `Attachments::verbatim`.
    static AttachmentNames verbatim();

    bool packsAll() const { return m_folder.isEmpty() && !m_verbatim; }
    /// Returns the path relative to the map's folder. `packsAll` must be false.
    QString nameOfPath(const QString& path) const;
    /// Adds the image to `packed` if it must go inside the map. Returns an empty text if it has neither a path nor
    /// content.
    QString nameOf(const ImageFile& image);

    PackedFiles packed;

private:
    QString m_folder;
    std::set<QString> m_withheld;
    std::map<const char*, QString>
        m_names; ///< The key is the address of an image's shared bytes, so each is hashed once.
    bool m_verbatim = false;
};

} // namespace fuseyard
