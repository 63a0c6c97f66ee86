#include "gamecore/formats/assets/nearby_files.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_art.h"

#include <QDir>
#include <QRegularExpression>

namespace fuseyard {
namespace {

/// Returns the quoted texts in a Lua file, including those in comments.
std::set<QString> quotedIn(const QByteArray& script) {
    static const QRegularExpression quoted(R"re("([^"\n]*)"|'([^'"\n]*)')re");
    std::set<QString> texts;
    const QString source = normaliseText(script, Undecodable::Replace).value_or(QByteArray());
    for (const QRegularExpressionMatch& match : quoted.globalMatch(source))
        texts.insert(match.captured(match.lastCapturedIndex()));
    return texts;
}

std::set<QString> textsIn(const Map& map) {
    std::set<QString> texts;
    const auto add = [&](const Properties& properties) {
        for (const auto& [name, value] : properties)
            texts.insert(value);
    };
    add(map.settings);
    add(map.properties);
    for (const Level& level : map.levels) {
        texts.insert(level.backdrop);
        texts.insert(level.music);
        add(level.properties);
        for (const Layer& layer : level.layers)
            add(layer.properties);
        for (const Object& object : *level.objects)
            add(object.properties);
    }
    return texts;
}

/// Returns the path of `name` if that is a file inside `folder`, and otherwise an empty text. A map from someone else
/// must not be able to make its new owner send out other files.
QString fileInside(const QString& folder, const QString& name) {
    const QString path = resolvePath(folder, name);
    return liesWithin(path, folder) && QFileInfo(path).isFile() ? path : QString();
}

bool namesAnAsset(const QString& text) {
    // Fuseyard uses neither of these, but another engine's map may.
    constexpr std::array foreignEndings{".mp3", ".svg"};
    return !text.contains(u'\n') && !text.contains(u':') &&
           (hasAnyEnding(text, pictureEndings) || hasAnyEnding(text, soundEndings) ||
            hasAnyEnding(text, scriptEndings) || hasAnyEnding(text, foreignEndings));
}

/// Returns the names of the scripts, art and sounds of the map and its objects.
std::set<QString> searchedNames(const Map& map, std::span<const Prefab> prefabs) {
    std::set<QString> names;
    const auto add = [&](const Properties& properties) {
        for (const auto& [key, value] : properties) {
            if (key == reserved::art || key == reserved::sound || key.contains(u'.'))
                names.insert(value);
            if (key == reserved::scripts)
                for (const QString& script : scriptsIn(properties))
                    names.insert(script);
        }
    };
    add(map.properties);
    std::set<QString> used;
    const auto addAll = [&](const std::vector<Object>& objects) {
        for (const Object& object : objects) {
            if (!object.prefab.isEmpty())
                add(object.properties);
            used.insert(object.prefab);
        }
    };
    addAll(map.prefabs);
    for (const Level& level : map.levels)
        addAll(*level.objects);
    // A file in the folder takes the place of a built-in one.
    for (const Prefab& prefab : prefabs)
        if (used.contains(prefab.name))
            add(prefab.properties);
    return names;
}

/// Searches for the files that some names refer to. A script that is found adds the texts that it quotes to the names,
/// and a picture adds the other pictures in its folder. The search ends when no name is new.
class AssetCollector {
public:
    AssetCollector(const Map& map, const QString& folder, Warnings& warnings)
        : m_map(map), m_folder(folder), m_warnings(warnings), m_builtinScripts(builtin::scripts()) {}

    PackedFiles collect() {
        for (const QString& name : searchedNames(m_map, builtin::prefabs(m_map.game).value_or(std::vector<Prefab>())))
            want(name);
        while (!m_waiting.isEmpty())
            lookFor(m_waiting.takeLast());
        // These stand for one file each: a backdrop does not bring the other pictures of its folder along.
        for (const QString& name : ownArtNamesOf(m_map)) {
            if (hasAnyEnding(name, soundEndings))
                take(name);
            else
                takeWithEndings(name, pictureEndings);
        }
        return std::move(m_found);
    }

    /// Returns those of the map's packed files that `collect` came across.
    const PackedFiles& usedPacked() const { return m_usedPacked; }

private:
    void want(const QString& name) {
        constexpr std::size_t mostNames = 20'000;
        if (!name.isEmpty() && name.size() <= limits::shownText && m_wanted.size() < mostNames &&
            m_wanted.insert(name).second)
            m_waiting << name;
    }

    void lookFor(const QString& name) {
        takeWithEndings(name, soundEndings);
        for (const QString& picture : takeWithEndings(name, pictureEndings))
            wantOtherAnimations(picture);
        takeWithEndings(name, scriptEndings);

        const QString script = name.endsWith(".lua") ? name : name + ".lua";
        if (m_map.files.contains(script))
            follow(m_map.files.at(script));
        else if (m_found.contains(script))
            follow(m_found.at(script));
        else if (m_builtinScripts.contains(name))
            follow(m_builtinScripts.at(name));
    }

    /// Tries the name with each of the endings, and returns the files that were newly found.
    QStringList takeWithEndings(const QString& name, std::span<const char* const> endings) {
        QStringList taken;
        for (const char* ending : endings) {
            const QString file = name.endsWith(ending, Qt::CaseInsensitive) ? name : name + ending;
            if (take(file))
                taken << file;
        }
        return taken;
    }

    /// The other pictures in a picture's subfolder are the other animations of that art.
    void wantOtherAnimations(const QString& picture) {
        const QString folder = picture.section(u'/', 0, -2);
        if (folder.isEmpty())
            return;
        for (const QString& other : QDir(resolvePath(m_folder, folder)).entryList({"*.png"}))
            want(folder + u'/' + other);
        for (const auto& [other, bytes] : m_map.files)
            if (other.section(u'/', 0, -2) == folder)
                want(other);
    }

    void follow(const QByteArray& script) {
        for (const QString& text : quotedIn(script.left(limits::scriptBytes)))
            want(text);
    }

    /// Returns whether the file exists and had not been found before.
    bool take(const QString& name) {
        // It is written under this name again when the map is saved in another folder.
        if (!isPlainName(name) || m_found.contains(name))
            return false;
        if (const auto packed = m_map.files.find(name); packed != m_map.files.end())
            return m_usedPacked.insert(*packed).second;
        const QFileInfo file(fileInside(m_folder, name));
        if (file.filePath().isEmpty())
            return false;
        m_bytes += file.size();
        if (m_bytes > limits::attachedBytes) {
            m_warnings.push_back(
                {phrase("\"%1\" is left out: the map's files are together larger than the limit of %2 MiB",
                        excerpt(name), limits::attachedBytes >> 20)});
            return false;
        }
        const auto bytes = readPlainFile(file.filePath());
        if (bytes)
            m_found[name] = *bytes;
        else
            m_warnings.push_back(bytes.error());
        return bytes.has_value();
    }

    const Map& m_map;
    QString m_folder;
    Warnings& m_warnings;
    PackedFiles m_builtinScripts;
    std::set<QString> m_wanted;
    QStringList m_waiting;
    PackedFiles m_found;
    PackedFiles m_usedPacked;
    std::int64_t m_bytes = 0;
};

} // namespace

std::set<QString> namesUsedBy(const Map& map, std::span<const Prefab> prefabs) {
    std::set<QString> names = searchedNames(map, prefabs);
    names.merge(ownArtNamesOf(map));
    return names;
}

PackedFiles readNearbyFiles(const Map& map, const QString& folder, Warnings& warnings) {
    if (folder.isEmpty() || !QFileInfo(folder).isDir())
        return {};
    return AssetCollector(map, folder, warnings).collect();
}

PackedFiles readUsedFiles(const Map& map, const QString& folder) {
    Warnings ignored;
    AssetCollector collector(map, folder, ignored);
    PackedFiles files = collector.collect();
    files.insert(collector.usedPacked().begin(), collector.usedPacked().end());
    return files;
}

bool isPlainName(const QString& name) {
    return name == QDir::cleanPath(name) && !QDir::isAbsolutePath(name) && !name.startsWith("..") &&
           !name.contains(u'\\');
}

Result<Map> withNamedFiles(Map map, const QString& folder, Warnings& missing) {
    std::int64_t total = 0;
    for (const QString& name : textsIn(map)) {
        if (map.files.contains(name) || !namesAnAsset(name))
            continue;
        const auto bytes = readPlainFile(fileInside(folder, name));
        if (!bytes) {
            missing.push_back({phrase("\"%1\" is not packed, as it is no file in the map's folder", excerpt(name))});
            continue;
        }
        total += bytes->size();
        if (total > limits::attachedBytes)
            return failure(tooManyAttachedBytes());
        map.files[name] = *bytes;
    }
    return map;
}

} // namespace fuseyard
