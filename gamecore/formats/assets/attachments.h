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

    /// Also touches no file, but keeps each name as its image's path.
    static Attachments verbatim(PackedFiles packed, Warnings& warnings);

    const QString& folder() const { return m_folder; }
    bool isVerbatim() const { return m_verbatim; }
    /// Whether names of files mean anything. They do not in a stranger's map.
    bool hasPaths() const { return m_verbatim || !m_folder.isEmpty(); }
    QString pathOf(const QString& name) const;
    /// A missing image is only a warning. Throws DiagnosticError past the limit on all of them.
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
    bool m_verbatim = false;
};

/// Names the images of a map that is being written, and collects those that must go inside it.
class AttachmentNames {
public:
    /// With no folder, all go inside but those whose paths are `withheld`.
    explicit AttachmentNames(QString folder, std::set<QString> withheld = {})
        : m_folder(std::move(folder)), m_withheld(std::move(withheld)) {}

    /// For a map that was read by `Attachments::verbatim`.
    static AttachmentNames verbatim();

    bool packsAll() const { return m_folder.isEmpty() && !m_verbatim; }
    /// How a map that is not packed names a file.
    QString nameOfPath(const QString& path) const;
    /// Empty for an image that has neither a place nor any content.
    QString nameOf(const ImageFile& image);

    PackedFiles packed;

private:
    QString m_folder;
    std::set<QString> m_withheld;
    std::map<const char*, QString> m_names;
    bool m_verbatim = false;
};

} // namespace fuseyard
