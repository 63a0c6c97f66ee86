#include "gamecore/formats/assets/nearby_files.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/map/assets.h"

#include <QDir>
#include <QRegularExpression>

namespace fuseyard {
namespace {

/// The texts in quotes in a Lua file, comments included.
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
        texts.insert(level.music);
        add(level.properties);
        for (const Layer& layer : level.layers)
            add(layer.properties);
        for (const Object& object : *level.objects)
            add(object.properties);
    }
    return texts;
}

/// Empty unless `name` is a file in `folder`: a map from someone else must not make its new owner send off other files.
QString fileInside(const QString& folder, const QString& name) {
    const QString path = resolvePath(folder, name);
    return liesWithin(path, folder) && QFileInfo(path).isFile() ? path : QString();
}

bool namesAnAsset(const QString& text) {
    const auto ends = [&](const char* ending) { return text.endsWith(ending, Qt::CaseInsensitive); };
    // Fuseyard uses neither of the last two, but another engine's map may.
    return !text.contains(u'\n') && !text.contains(u':') &&
           (std::ranges::any_of(pictureEndings, ends) || std::ranges::any_of(soundEndings, ends) ||
            std::ranges::any_of(scriptEndings, ends) || ends(".mp3") || ends(".svg"));
}

class AssetCollector {
public:
    AssetCollector(const Map& map, const QString& folder, Warnings& warnings)
        : m_map(map), m_folder(folder), m_warnings(warnings), m_builtinScripts(builtin::scripts()) {}

    PackedFiles collect(const std::set<QString>& names) {
        for (const QString& name : names)
            want(name);
        while (!m_waiting.isEmpty())
            lookFor(m_waiting.takeLast());
        return std::move(m_found);
    }

    /// Those of the map's own files that `collect` came upon.
    const PackedFiles& usedPacked() const { return m_usedPacked; }

private:
    void want(const QString& name) {
        constexpr std::size_t mostNames = 20'000;
        if (!name.isEmpty() && name.size() <= limits::shownText && m_wanted.size() < mostNames &&
            m_wanted.insert(name).second)
            m_waiting << name;
    }

    void lookFor(const QString& name) {
        const auto each = [&](std::span<const char* const> endings, const auto& visit) {
            for (const char* ending : endings)
                if (const QString file = name.endsWith(ending, Qt::CaseInsensitive) ? name : name + ending; take(file))
                    visit(file);
        };
        each(soundEndings, [](const QString&) {});
        // The other pictures of a folder are the other animations of that art.
        each(pictureEndings, [this](const QString& file) {
            const QString folder = file.section(u'/', 0, -2);
            for (const QString& other :
                 folder.isEmpty() ? QStringList() : QDir(resolvePath(m_folder, folder)).entryList({"*.png"}))
                want(folder + u'/' + other);
            for (const auto& [other, bytes] : m_map.files)
                if (!folder.isEmpty() && other.section(u'/', 0, -2) == folder)
                    want(other);
        });
        each(scriptEndings, [](const QString&) {});
        const QString script = name.endsWith(".lua") ? name : name + ".lua";
        for (const PackedFiles* files : {&m_map.files, &std::as_const(m_found)})
            if (files->contains(script))
                return follow(files->at(script));
        if (m_builtinScripts.contains(name))
            follow(m_builtinScripts.at(name));
    }

    void follow(const QByteArray& script) {
        for (const QString& text : quotedIn(script.left(limits::scriptBytes)))
            want(text);
    }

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
        const auto bytes = m_bytes <= limits::attachedBytes
                               ? readPlainFile(file.filePath())
                               : failure(phrase("\"%1\" is left out: the map's files are together larger than the "
                                                "limit of %2 MiB",
                                                excerpt(name), limits::attachedBytes >> 20));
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
    std::set<QString> names;
    const auto add = [&](const Properties& properties) {
        for (const auto& [key, value] : properties) {
            if (key == reserved::art || key == reserved::sound || key.contains(u'.'))
                names.insert(value);
            for (const QString& script : key == reserved::scripts ? scriptsIn(properties) : QStringList())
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

PackedFiles readNearbyFiles(const Map& map, const QString& folder, Warnings& warnings) {
    if (folder.isEmpty() || !QFileInfo(folder).isDir())
        return {};
    return AssetCollector(map, folder, warnings)
        .collect(namesUsedBy(map, builtin::prefabs(map.game).value_or(std::vector<Prefab>())));
}

PackedFiles readUsedFiles(const Map& map, const QString& folder) {
    Warnings ignored;
    AssetCollector collector(map, folder, ignored);
    PackedFiles files = collector.collect(namesUsedBy(map, builtin::prefabs(map.game).value_or(std::vector<Prefab>())));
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
