#include "gamecore/formats/assets/attachments.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/formats/assets/letter_case.h"

#include <QDir>

namespace fuseyard {

Diagnostic tooManyAttachedBytes() {
    return {phrase("the files that the map names are together larger than the limit of %1 MiB",
                   limits::attachedBytes >> 20)};
}

std::int64_t attachedBytesOf(const Map& map) {
    std::int64_t total = 0;
    std::set<const char*> counted;
    for (const ImageFile& image : map.images())
        if (counted.insert(image.bytes.constData()).second)
            total += image.bytes.size();
    for (const auto& [name, bytes] : map.files)
        total += bytes.size();
    for (const auto& [name, bytes] : map.nearby)
        total += map.files.contains(name) ? 0 : bytes.size();
    return total;
}

Attachments Attachments::verbatim(PackedFiles packed, Warnings& warnings) {
    Attachments attachments({}, std::move(packed), warnings);
    attachments.m_verbatim = true;
    return attachments;
}

QString Attachments::pathOf(const QString& name) const {
    Q_ASSERT(hasPaths());
    return m_verbatim ? name : locateFile(m_folder, name);
}

void Attachments::spend(std::int64_t bytes) {
    m_bytes += bytes;
    if (m_bytes > limits::attachedBytes)
        throw DiagnosticError(tooManyAttachedBytes());
}

void Attachments::count(const ImageFile& image) {
    if (!image.bytes.isEmpty() && m_read.try_emplace(image.path, image.bytes).second)
        spend(image.bytes.size());
}

ImageFile Attachments::image(const QString& name, const QString& transparent) {
    ImageFile file{.transparent = transparent};
    if (const auto packed = m_packed.find(name); packed != m_packed.end()) {
        m_claimed.insert(name);
        file.bytes = packed->second;
    } else if (m_verbatim) {
        file.path = name;
    } else if (!m_folder.isEmpty() && !name.isEmpty()) {
        file.path = locateFile(m_folder, name);
        const auto [entry, isNew] = m_read.try_emplace(file.path);
        if (isNew) {
            spend(QFileInfo(file.path).size());
            const auto bytes = readImage(file.path);
            entry->second = bytes.value_or(QByteArray());
            if (!bytes)
                m_warnings.push_back({bytes.error().cause, phrase("The map keeps the tiles of this image"), file.path});
        }
        file.bytes = entry->second;
    }
    return file;
}

PackedFiles Attachments::unclaimed() const {
    PackedFiles files = m_packed;
    std::erase_if(files, [this](const auto& file) { return m_claimed.contains(file.first); });
    return files;
}

AttachmentNames AttachmentNames::verbatim() {
    AttachmentNames names{QString()};
    names.m_verbatim = true;
    return names;
}

QString AttachmentNames::nameOfPath(const QString& path) const {
    Q_ASSERT(!packsAll());
    return m_verbatim ? path : QDir(m_folder).relativeFilePath(path);
}

QString AttachmentNames::nameOf(const ImageFile& image) {
    if (!packsAll() && !image.path.isEmpty())
        return nameOfPath(image.path);
    if (image.bytes.isEmpty() || m_withheld.contains(image.path))
        return {};
    QString& name = m_names[image.bytes.constData()];
    if (name.isEmpty())
        name = nameByContent(image.bytes);
    packed[name] = image.bytes;
    return name;
}

} // namespace fuseyard
