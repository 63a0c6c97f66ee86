#include "editor/operations/clip_files.h"

#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/storage/transaction.h"
#include "gamecore/map/assets.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

bool hasAnyEnding(const QString& name, std::span<const char* const> endings) {
    return std::ranges::any_of(endings, [&](const char* ending) { return name.endsWith(ending, Qt::CaseInsensitive); });
}

QString stemOf(const QString& file) {
    return file.section(u'.', 0, -2);
}

/// Returns nothing if the target has no such file. A built-in script counts, because a copy would replace it
/// everywhere.
std::optional<QByteArray> existingFile(const Map& target, const QString& folder, const QString& name) {
    if (target.files.contains(name))
        return target.files.at(name);
    const QString path = resolvePath(folder, name);
    if (!folder.isEmpty() && QFileInfo::exists(path))
        return readPlainFile(path).value_or(QByteArray());
    const PackedFiles builtIn = builtin::scripts();
    if (name.endsWith(".lua") && builtIn.contains(stemOf(name)))
        return builtIn.at(stemOf(name));
    return std::nullopt;
}

Properties withScriptRenamed(const Properties& properties, const QString& from, const QString& to) {
    QStringList scripts = scriptsIn(properties);
    if (!scripts.contains(from))
        return properties;
    scripts[scripts.indexOf(from)] = to;
    Properties renamed;
    for (const auto& [key, value] : properties)
        renamed[key.startsWith(from + u'.') ? to + key.sliced(from.size()) : key] = value;
    renamed[reserved::scripts] = scripts.join(", ");
    return renamed;
}

Properties withFileRenamed(Properties properties, const QString& from, const QString& to) {
    if (from.endsWith(".lua"))
        return withScriptRenamed(properties, stemOf(from), stemOf(to));
    const char* key = hasAnyEnding(from, pictureEndings) ? reserved::art : reserved::sound;
    const QString value = propertyOf(properties, key);
    if (value == from || value == stemOf(from))
        properties[key] = to;
    return properties;
}

/// Returns false if no object names the file. Then only a script names it, and a script's text is not rewritten.
bool renameInObjects(Map& clip, const QString& from, const QString& to) {
    bool named = false;
    for (std::vector<Object>* objects : {&clip.levels.front().objects.edit(), &clip.prefabs}) {
        for (Object& object : *objects) {
            Properties renamed = withFileRenamed(object.properties, from, to);
            named = named || renamed != object.properties;
            object.properties = std::move(renamed);
        }
    }
    return named;
}

/// Returns the first of "ghost.png", "ghost-2.png" and so on that the target lacks, or has with the same content.
QString freeNameFor(const Map& target, const QString& folder, const QString& name, const QByteArray& bytes) {
    QString candidate = name;
    for (int number = 2; existingFile(target, folder, candidate).value_or(bytes) != bytes; ++number)
        candidate = stemOf(name) + u'-' + QString::number(number) + name.sliced(stemOf(name).size());
    return candidate;
}

/// The clipboard may hold anything, and only assets may be written to the map's folder.
bool isAssetName(const QString& name) {
    return isPlainName(name) && (hasAnyEnding(name, pictureEndings) || hasAnyEnding(name, soundEndings) ||
                                 hasAnyEnding(name, scriptEndings));
}

} // namespace

void packFilesIntoClip(const Document& document, Map& clip) {
    clip.files = document.map().files;
    clip.files = readUsedFiles(clip, document.folder());
    for (const auto& [name, bytes] : clip.files)
        if (const int frames = frameCountOf(document.map(), name); frames > 0)
            clip.properties[frameCountKey(name)] = QString::number(frames);
}

Result<> importClipFiles(Document& document, Map& clip, Map& target) {
    const QString& folder = document.folder();
    std::vector<FileChange> copies;
    QStringList copied;
    QStringList clashing;
    for (const auto& [name, bytes] : clip.files) {
        if (!isAssetName(name))
            continue;
        const QString ownName = freeNameFor(target, folder, name, bytes);
        if (ownName != name && !renameInObjects(clip, name, ownName)) {
            clashing << excerpt(name);
            continue;
        }
        if (const int frames = frameCountOf(clip, name); frames > 0)
            target.properties.try_emplace(frameCountKey(ownName), QString::number(frames));
        if (existingFile(target, folder, ownName))
            continue;
        copied << excerpt(ownName);
        if (folder.isEmpty())
            target.files[ownName] = bytes;
        else
            copies.push_back({resolvePath(folder, ownName), bytes, true});
    }
    if (Result<> written = changeFiles(copies); !written)
        return failure(written.error().file + u' ' + written.error().cause);
    if (!copied.isEmpty())
        emit document.noticeRequested(
            {phrase("These files were copied with the pasted objects: %1.", copied.join(", "))});
    if (!clashing.isEmpty())
        emit document.noticeRequested(
            {phrase("This map has files of its own with these names, and the pasted objects use "
                    "those: %1.",
                    clashing.join(", ")),
             {},
             {{phrase("OK")}}});
    return {};
}

} // namespace fuseyard
