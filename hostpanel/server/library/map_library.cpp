#include "hostpanel/server/library/map_library.h"

#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/native.h"
#include "gamecore/formats/outside_files.h"
#include "gamecore/formats/storage/transaction.h"
#include "gamecore/formats/yaml.h"
#include "gamecore/games/platformer/formats/index.h"
#include "hostpanel/accounts/names.h"

#include <QDir>
#include <QUrl>

namespace fuseyard {
namespace {

Result<OpenedMap> openPacked(const QByteArray& bytes) {
    Warnings warnings;
    return parseNative(bytes, warnings).map([&](Map&& map) { return OpenedMap{std::move(map), {}, warnings}; });
}

/// Every guest can download what a server offers, so nothing may come from outside its folder, by a path or a link.
Result<OpenedMap> openWithin(const QString& folder, const QString& path, const OpenOptions& options) {
    const auto refusal = [&](const QString& file) {
        return failure({phrase("%1 lies outside the server's folder of maps, and is not sent to players",
                               QFileInfo(file).canonicalFilePath()),
                        phrase("Copy it into that folder, or add the map in the panel"), path});
    };
    if (QFileInfo::exists(path) && !liesWithin(path, folder))
        return refusal(path);
    auto opened = openMap(path, options);
    if (!opened)
        return opened;
    std::set<QString> files = filesNamedBy(opened->map);
    files.insert(opened->sources.cbegin(), opened->sources.cend());
    if (const std::set<QString> outside = filesOutside(files, {folder}); !outside.empty())
        return refusal(*outside.begin());
    // A map in a subfolder may use files from all of the server's folder.
    opened->map.outsideFiles.clear();
    return opened;
}

} // namespace

MapLibrary::MapLibrary(const QString& dataFolder, QString mapsFolder, OpenOptions opening)
    : m_rotationFile(dataFolder + "/rotation.yaml"), m_uploadsFolder(dataFolder + "/uploads"),
      m_mapsFolder(std::move(mapsFolder)), m_opening(std::move(opening)) {}

void MapLibrary::setOverrides(const PlayOptions& overrides) {
    if (std::exchange(m_overrides, overrides) != overrides)
        forget();
}

QString MapLibrary::uploadPath(const QString& name) const {
    return m_uploadsFolder + '/' + QUrl::toPercentEncoding(name, {}, ".") + nativeSuffix;
}

LibraryMap MapLibrary::examine(const QString& name, LibraryMap::Source source, const Result<OpenedMap>& opened) const {
    const auto offer = opened.and_then([&](const OpenedMap& whole) { return makeOffer(name, whole.map, m_overrides); });
    if (!offer)
        return {name, source, nullptr, {{true, offer.error().toString()}}};
    LibraryMap entry{name, source, *offer};
    // The tests hold that the built-in maps are sound as they come.
    if (source != LibraryMap::BuiltIn || m_overrides != PlayOptions())
        for (const Problem& problem :
             validateMap(opened->map, entry.offer->contents.at(entry.offer->listing.mode)->options).problems)
            entry.problems.push_back(
                {problem.severity == Problem::Error, opened->map.levels.size() > 1
                                                         ? phrase("Level %1: %2", problem.level, problem.message)
                                                         : problem.message});
    for (const Diagnostic& warning : opened->warnings)
        entry.problems.push_back({false, warning.toString()});
    return entry;
}

LibraryMap MapLibrary::read(const QString& name, LibraryMap::Source source, const QString& path) {
    const QDateTime changed = QFileInfo(path).lastModified();
    if (const auto known = m_cache.find(path); known != m_cache.end() && known->second.first == changed)
        return known->second.second;
    Result<OpenedMap> opened;
    if (source == LibraryMap::Upload)
        opened = readPlainFile(path).and_then(openPacked);
    else
        opened = source == LibraryMap::Folder ? openWithin(m_mapsFolder, path, m_opening) : openMap(path);
    return m_cache.insert_or_assign(path, std::pair(changed, examine(name, source, opened))).first->second.second;
}

Result<std::vector<LibraryMap>> MapLibrary::scan() {
    if (const auto recovered = recoverInterruptedSave(m_uploadsFolder); !recovered)
        return failure(recovered.error());
    const auto rotation = readRotation();
    if (!rotation)
        return failure(rotation.error());
    QFileInfoList files = QDir(m_uploadsFolder).entryInfoList({QString("*") + nativeSuffix}, QDir::Files, QDir::Name);
    const QFileInfoList uploads = files;
    files << QDir(m_mapsFolder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
    files.removeIf([](const QFileInfo& file) {
        return file.fileName() == QLatin1String(classic::indexName) && classic::openIndex(file.filePath());
    });
    std::ranges::stable_sort(files, std::greater(), [](const QFileInfo& file) { return file.lastModified(); });

    std::vector<LibraryMap> maps;
    const auto add = [&](const LibraryMap& entry) {
        const auto namesake = std::ranges::find(maps, entry.name, &LibraryMap::name);
        // Such as the picture beside a map.
        if (namesake != maps.end() && !namesake->offer && entry.offer)
            *namesake = entry;
        else if (namesake == maps.end())
            maps.push_back(entry);
    };
    for (const QFileInfo& file : files) {
        const QString name = mapNameOf(file.filePath());
        add(uploads.contains(file) ? read(QUrl::fromPercentEncoding(name.toUtf8()), LibraryMap::Upload, file.filePath())
                                   : read(name, LibraryMap::Folder, file.filePath()));
    }
    std::ranges::sort(maps, {}, &LibraryMap::name);
    for (const QString& name : builtin::mapNames())
        add(read(name, LibraryMap::BuiltIn, builtin::mapPath(name)));
    for (LibraryMap& entry : maps)
        entry.offered = entry.offer && !rotation->withheld.contains(entry.name);
    std::ranges::stable_sort(maps, {}, [&](const LibraryMap& entry) {
        return std::pair(!entry.offer, rotation->order.indexOf(entry.name));
    });
    return maps;
}

Result<MapLibrary::Rotation> MapLibrary::readRotation() const {
    if (!QFileInfo::exists(m_rotationFile))
        return Rotation();
    return reading(m_rotationFile, [&] {
        const YamlNode root = parseYaml(valueOrRefuse(readPlainFile(m_rotationFile)));
        // Taking it for no rotation would offer every map that was withheld.
        if (root.type == YamlNode::Type::Nothing)
            root.refuse(phrase("the file is empty, so it is not known which maps are withheld"),
                        phrase("Restore it, or remove it to offer every map"));
        if (root.integerOr("format", 1, 1'000'000, 1) > 1)
            root.require("format").refuse(phrase("the file has a newer format than this program reads"));
        root.refuseOthers({"format", "order", "withheld"});
        Rotation rotation;
        for (const YamlNode& name : root.itemsOf("order"))
            rotation.order << name.text();
        for (const YamlNode& name : root.itemsOf("withheld"))
            rotation.withheld << name.text();
        return rotation;
    });
}

QByteArray MapLibrary::textOf(const Rotation& rotation) {
    const auto listOf = [](const QStringList& names) {
        QByteArray lines;
        for (const QString& name : names)
            lines += "\n  - " + yamlScalar(name);
        return lines;
    };
    return "format: 1\norder:" + listOf(rotation.order) + "\nwithheld:" + listOf(rotation.withheld) + '\n';
}

Result<> MapLibrary::changeRotation(const QString& name,
                                    const std::function<Result<>(const LibraryMap&, Rotation&)>& change) {
    const auto maps = scan();
    auto rotation = readRotation();
    if (!maps || !rotation)
        return failure(maps ? rotation.error() : maps.error());
    const auto entry = std::ranges::find(*maps, name, &LibraryMap::name);
    if (entry == maps->end())
        return failure(phrase("the server has no map \"%1\"", excerpt(name)));
    rotation->order.clear();
    for (const LibraryMap& each : *maps)
        rotation->order << each.name;
    return change(*entry, *rotation).and_then([&] { return writeFile(m_rotationFile, textOf(*rotation)); });
}

Result<> MapLibrary::add(const QString& name, const QByteArray& packed, Offering offering) {
    constexpr int longestFileName = 240;
    if (name.isEmpty() || name != cleanText(name, 80) ||
        QFileInfo(uploadPath(name)).fileName().size() > longestFileName)
        return failure(phrase("\"%1\" is too long or too odd for a map's name", excerpt(name)));
    const auto opened = openPacked(packed);
    const LibraryMap entry = examine(name, LibraryMap::Upload, opened);
    if (!entry.offer)
        return failure(entry.problems.front().message.chopped(1));
    const auto before = readRotation();
    if (!before)
        return failure(before.error());

    Rotation rotation = *before;
    if (offering != Offering::AsBefore) {
        rotation.order.removeAll(name);
        rotation.withheld.removeAll(name);
        if (offering == Offering::Withhold || entry.hasErrors())
            rotation.withheld << name;
    }
    m_cache.erase(uploadPath(name));
    return changeFiles({{uploadPath(name), entry.offer->file, true}, {m_rotationFile, textOf(rotation)}});
}

Result<> MapLibrary::remove(const QString& name) {
    return changeRotation(name, [&](const LibraryMap& entry, Rotation& rotation) -> Result<> {
        if (entry.source != LibraryMap::Upload)
            return failure(phrase("only an uploaded map can be removed"), phrase("Withhold it instead"));
        if (QFile file(uploadPath(name)); !file.remove())
            return failure(phrase("the map cannot be removed: %1", file.errorString()));
        m_cache.erase(uploadPath(name));
        rotation.withheld.removeAll(name);
        return {};
    });
}

Result<> MapLibrary::setOffered(const QString& name, bool offered) {
    return changeRotation(name, [&](const LibraryMap& entry, Rotation& rotation) -> Result<> {
        if (offered && !entry.offer)
            return failure(entry.problems.front().message.chopped(1));
        rotation.withheld.removeAll(name);
        if (!offered)
            rotation.withheld << name;
        return {};
    });
}

Result<> MapLibrary::move(const QString& name, int place) {
    return changeRotation(name, [&](const LibraryMap&, Rotation& rotation) {
        rotation.order.move(rotation.order.indexOf(name), std::min<qsizetype>(place, rotation.order.size() - 1));
        return Result<>();
    });
}

} // namespace fuseyard
