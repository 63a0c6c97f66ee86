#include "hostpanel/server/library/map_library.h"

#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/storage/transaction.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/classic/formats/classic_files.h"
#include "hostpanel/server/library/companion_files.h"
#include "hostpanel/server/library/generated_names.h"
#include "hostpanel/server/library/rotation_file.h"

#include <QDir>
#include <QThreadPool>
#include <QUrl>

namespace fuseyard {
namespace {

/// Of entries with one name, the first stays, unless it cannot be read.
void addUnlessShadowed(std::vector<LibraryMap>& maps, const LibraryMap& entry) {
    const auto namesake = std::ranges::find(maps, entry.name, &LibraryMap::name);
    if (namesake == maps.end())
        maps.push_back(entry);
    else if (!namesake->hostedMap && entry.hostedMap)
        *namesake = entry;
}

/// Adds an entry if the name stands for generated maps, and no other map has it.
void addIfGenerated(std::vector<LibraryMap>& maps, const QString& name) {
    if (!isGeneratedName(name) || std::ranges::count(maps, name, &LibraryMap::name) > 0)
        return;
    maps.push_back({name, LibraryMap::Generated});
    if (const Result<> known = checkGeneratedName(name); !known)
        maps.back().problems.push_back({true, known.error().toString()});
}

} // namespace

MapLibrary::MapLibrary(const QString& dataFolder, QString mapsFolder, OpenOptions opening)
    : m_rotationPath(dataFolder + "/rotation.yaml"), m_uploadsFolder(dataFolder + "/uploads"),
      m_mapsFolder(std::move(mapsFolder)), m_opening(std::move(opening)) {}

Result<std::vector<LibraryMap>> MapLibrary::scan() {
    if (const auto recovered = recoverInterruptedSave(m_uploadsFolder); !recovered)
        return failure(recovered.error());
    const Result<RotationFile> rotation = RotationFile::read(m_rotationPath);
    if (!rotation)
        return failure(rotation.error());
    std::vector<LibraryMap> maps = readAll();
    for (const QString& name : rotation->order)
        addIfGenerated(maps, name);
    for (LibraryMap& entry : maps)
        entry.offered = !entry.isUnreadable() && !rotation->withheld.contains(entry.name);
    std::ranges::stable_sort(maps, {}, [&](const LibraryMap& entry) {
        return std::pair(entry.isUnreadable(), rotation->order.indexOf(entry.name));
    });
    return maps;
}

void MapLibrary::setOverrides(const PlayOptions& overrides) {
    if (overrides == m_overrides)
        return;
    m_overrides = overrides;
    clearCache();
}

QString MapLibrary::fileNameOfUpload(const QString& name) {
    return QUrl::toPercentEncoding(name, {}, ".") + QString(nativeSuffix);
}

Result<> MapLibrary::checkUploadName(const QString& name) {
    constexpr int maxNameLength = 80;
    constexpr int maxFileNameLength = 240;
    if (name.isEmpty() || name != cleanText(name, maxNameLength) || fileNameOfUpload(name).size() > maxFileNameLength)
        return failure(
            phrase("\"%1\" cannot be a map's name: it is empty, too long, or has invisible characters", excerpt(name)));
    return {};
}

Result<> MapLibrary::add(const QString& name, const QByteArray& packed, Offering offering) {
    if (Result<> named = checkUploadName(name); !named)
        return named;
    const QString path = uploadPath(name);
    LibraryMap entry = makeLibraryMap(name, LibraryMap::Upload, openUploadedMap(packed), m_overrides);
    if (!entry.hostedMap)
        return failure(entry.readError());
    entry.validate();
    Result<RotationFile> rotation = RotationFile::read(m_rotationPath);
    if (!rotation)
        return failure(rotation.error());

    if (offering != Offering::AsBefore) {
        rotation->order.removeAll(name);
        rotation->withheld.removeAll(name);
        if (offering == Offering::Withhold || entry.hasErrors())
            rotation->withheld << name;
    }
    m_cache.erase(path);
    return changeFiles({{path, entry.hostedMap->file, true}, {m_rotationPath, rotation->toYaml()}}).map([&] {
        m_cache[path] = {QFileInfo(path).lastModified(), entry};
    });
}

Result<> MapLibrary::remove(const QString& name) {
    return editRotation(name, [&](const LibraryMap& entry, RotationFile& rotation) -> Result<> {
        if (entry.source != LibraryMap::Upload && entry.source != LibraryMap::Generated)
            return failure(phrase("only an uploaded map or a generated one can be removed"),
                           phrase("Withhold it instead"));
        QFile file(uploadPath(name));
        if (entry.source == LibraryMap::Upload && !file.remove())
            return failure(phrase("the map cannot be removed: %1", file.errorString()));
        m_cache.erase(uploadPath(name));
        rotation.withheld.removeAll(name);
        // Left in the order, such a name would go on standing for generated maps.
        if (isGeneratedName(name))
            rotation.order.removeAll(name);
        return {};
    });
}

Result<> MapLibrary::setOffered(const QString& name, bool offered) {
    const auto edit = [&](const LibraryMap& entry, RotationFile& rotation) -> Result<> {
        if (offered && entry.isUnreadable())
            return failure(entry.readError());
        rotation.withheld.removeAll(name);
        if (!offered)
            rotation.withheld << name;
        return {};
    };
    return editRotation(name, edit, offered ? IfMissing::AddGenerated : IfMissing::Fail);
}

Result<> MapLibrary::move(const QString& name, int place) {
    Q_ASSERT(place >= 0);
    return editRotation(name, [&](const LibraryMap&, RotationFile& rotation) {
        rotation.order.move(rotation.order.indexOf(name), std::min<qsizetype>(place, rotation.order.size() - 1));
        return Result<>();
    });
}

/// Returns the uploads and the contents of the maps folder, the newest first.
std::vector<MapLibrary::Candidate> MapLibrary::findHostsMaps() const {
    std::vector<Candidate> found;
    for (const QFileInfo& file :
         QDir(m_uploadsFolder).entryInfoList({QString("*") + nativeSuffix}, QDir::Files, QDir::Name)) {
        const QString name = QUrl::fromPercentEncoding(mapNameOf(file.filePath()).toUtf8());
        found.push_back({name, LibraryMap::Upload, file.filePath(), file.lastModified()});
    }
    for (const QFileInfo& file : QDir(m_mapsFolder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name))
        if (!isCompanionOfMaps(file) && !isClassicMapIndex(file.filePath()))
            found.push_back({mapNameOf(file.filePath()), LibraryMap::Folder, file.filePath(), file.lastModified()});
    std::ranges::stable_sort(found, std::greater(), &Candidate::modified);
    return found;
}

/// Returns the host's maps by name, and then the built-in ones.
std::vector<LibraryMap> MapLibrary::readAll() {
    std::vector<Candidate> candidates = findHostsMaps();
    for (const QString& name : builtin::mapNames())
        candidates.push_back({name, LibraryMap::BuiltIn, builtin::mapPath(name)});
    updateCache(candidates);

    std::vector<LibraryMap> maps;
    for (const Candidate& candidate : candidates)
        if (candidate.source != LibraryMap::BuiltIn)
            addUnlessShadowed(maps, m_cache.at(candidate.path).map);
    std::ranges::sort(maps, {}, &LibraryMap::name);
    for (const Candidate& candidate : candidates)
        if (candidate.source == LibraryMap::BuiltIn)
            addUnlessShadowed(maps, m_cache.at(candidate.path).map);
    return maps;
}

/// Reads the maps that are new or have changed, several at a time, and forgets those that are gone.
void MapLibrary::updateCache(std::span<const Candidate> candidates) {
    // More threads would take too much memory if the maps are large.
    constexpr int mostThreads = 4;
    std::map<QString, Cached> before = std::exchange(m_cache, {});
    QThreadPool readers;
    readers.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostThreads));
    for (const Candidate& candidate : candidates) {
        const auto [slot, isFirst] = m_cache.try_emplace(candidate.path);
        if (!isFirst)
            continue;
        Cached& cached = slot->second;
        const auto known = before.find(candidate.path);
        if (known != before.end() && known->second.modified == candidate.modified) {
            cached = std::move(known->second);
            continue;
        }
        readers.start([this, &candidate, &cached] {
            const Result<OpenedMap> opened = open(candidate.source, candidate.path);
            cached = {candidate.modified, makeLibraryMap(candidate.name, candidate.source, opened, m_overrides)};
        });
    }
    readers.waitForDone();
}

Result<OpenedMap> MapLibrary::open(LibraryMap::Source source, const QString& path) const {
    if (source == LibraryMap::Upload)
        return readPlainFile(path).and_then(openUploadedMap);
    if (source == LibraryMap::Folder)
        return openMapWithin(m_mapsFolder, path, m_opening);
    return openMap(path);
}

/// `edit` gets the named map, and a rotation whose order names every map.
Result<> MapLibrary::editRotation(const QString& name, const RotationEdit& edit, IfMissing ifMissing) {
    auto maps = scan();
    if (!maps)
        return failure(maps.error());
    if (ifMissing == IfMissing::AddGenerated)
        addIfGenerated(*maps, name);
    Result<RotationFile> rotation = RotationFile::read(m_rotationPath);
    if (!rotation)
        return failure(rotation.error());
    const auto entry = std::ranges::find(*maps, name, &LibraryMap::name);
    if (entry == maps->end())
        return failure(phrase("the server has no map \"%1\"", excerpt(name)));
    rotation->order.clear();
    for (const LibraryMap& each : *maps)
        rotation->order << each.name;
    return edit(*entry, *rotation).and_then([&] { return writeFile(m_rotationPath, rotation->toYaml()); });
}

QString MapLibrary::uploadPath(const QString& name) const {
    return m_uploadsFolder + '/' + fileNameOfUpload(name);
}

} // namespace fuseyard
