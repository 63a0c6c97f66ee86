#include "editor/operations/clip_files.h"

#include "editor/document/asset_files.h"
#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/storage/transaction.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_art.h"

namespace fuseyard {
namespace {

QString stemOf(const QString& file) {
    return file.section(u'.', 0, -2);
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

bool renameInAnimations(Map& clip, const QString& from, const QString& to) {
    bool named = false;
    for (auto& [key, value] : clip.properties) {
        if (namesArt(key) && (value == from || value == stemOf(from))) {
            value = to;
            named = true;
        }
    }
    return named;
}

bool renameInClip(Map& clip, const QString& from, const QString& to) {
    const bool isNamedByObject = renameInObjects(clip, from, to);
    const bool isNamedByAnimation = renameInAnimations(clip, from, to);
    return isNamedByObject || isNamedByAnimation;
}

/// Gives the picture `ownName` of `target` the frames, the scale and the animations that `name` has in `source`, unless
/// it has its own.
void copyPictureProperties(const Map& source, const QString& name, Map& target, const QString& ownName) {
    if (const int frames = frameCountOf(source, name); frames > 0)
        target.properties.try_emplace(frameCountKey(ownName), QString::number(frames));
    if (const double scale = scaleOf(source, name); scale > 0)
        target.properties.try_emplace(scaleKey(ownName), formatNumber(scale));
    for (const auto& [animation, picture] : animationPicturesOf(source, name))
        target.properties.try_emplace(animationKey(ownName, animation), picture);
}

} // namespace

void packFilesIntoClip(const Document& document, Map& clip) {
    clip.files = document.map().files;
    // The second round finds the pictures of the animations, which the first has named.
    for (int round = 0; round < 2; ++round)
        for (const auto& [name, bytes] : readUsedFiles(clip, document.folder()))
            copyPictureProperties(document.map(), name, clip, name);
    clip.files = readUsedFiles(clip, document.folder());
}

Result<> importClipFiles(Document& document, Map& clip, Map& target) {
    const QString& folder = document.folder();
    std::vector<FileChange> copies;
    QStringList copied;
    QStringList clashing;
    std::map<QString, QString> ownNames;
    for (const auto& [name, bytes] : clip.files) {
        // The clipboard may hold anything, and only assets may be written to the map's folder.
        if (!isAssetName(name))
            continue;
        const QString ownName = freeNameFor(target, folder, name, bytes);
        if (ownName != name && !renameInClip(clip, name, ownName)) {
            clashing << excerpt(name);
            continue;
        }
        ownNames[name] = ownName;
        if (existingFile(target, folder, ownName))
            continue;
        copied << excerpt(ownName);
        if (folder.isEmpty())
            target.files[ownName] = bytes;
        else
            copies.push_back({resolvePath(folder, ownName), bytes, true});
    }
    for (const auto& [name, ownName] : ownNames)
        copyPictureProperties(clip, name, target, ownName);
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
