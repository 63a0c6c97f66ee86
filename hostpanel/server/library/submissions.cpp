#include "hostpanel/server/library/submissions.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/protocol/map_names.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QUrl>

#include <set>

namespace fuseyard {
namespace {

/// These keep one player's map from taking the server's memory, or its time for other maps.
constexpr qint64 mostSubmittedCells = 1'000'000;
constexpr int mostSecondsToCheck = 30;

Result<> checkSubmittedSize(const Map& map) {
    qint64 cells = 0;
    for (const Level& level : map.levels)
        cells += qint64{level.size.width} * level.size.height;
    if (cells > mostSubmittedCells)
        return failure(
            phrase("the map's levels have %1 cells, and a submitted map may have %2", cells, mostSubmittedCells));
    return {};
}

} // namespace

Result<> checkQuota(const QString& name, std::span<const LibraryMap> library, std::span<const LibraryMap> waiting,
                    const ServerConfig& config) {
    if (config.mapsPerPlayer == 0)
        return failure(phrase("this server takes no maps from players"));
    std::set<QString> submitted;
    for (const std::span<const LibraryMap> maps : {library, waiting})
        for (const LibraryMap& map : maps)
            if (!protocol::authorOfMap(map.name).isEmpty())
                submitted.insert(map.name);
    if (submitted.contains(name))
        return {};
    if (std::ranges::count(submitted, protocol::authorOfMap(name), protocol::authorOfMap) >= config.mapsPerPlayer)
        return failure(
            phrase("you have as many maps on this server as one player may, which is %1: ask the host to remove one",
                   config.mapsPerPlayer));
    if (std::ssize(submitted) >= config.mostSubmittedMaps)
        return failure(phrase("the server has as many maps from players as it takes: ask the host to remove some"));
    return {};
}

void Submissions::load() {
    m_waiting.clear();
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({QString("*") + nativeSuffix}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const QString name = QUrl::fromPercentEncoding(mapNameOf(file.filePath()).toUtf8());
        const Result<HostedMapPtr> hosted =
            readPlainFile(file.filePath()).and_then(openUploadedMap).and_then([&](const OpenedMap& opened) {
                return makeHostedMap(name, opened.map, m_library.overrides());
            });
        if (hosted)
            m_waiting.push_back({name, LibraryMap::Upload, *hosted});
        else
            m_waiting.push_back({name, LibraryMap::Upload, nullptr, {{true, hosted.error().toString()}}});
    }
}

Result<LibraryMap> Submissions::check(const QString& name, const QByteArray& packed) const {
    const Result<HostedMapPtr> hosted = openUploadedMap(packed).and_then([&](const OpenedMap& opened) {
        return checkSubmittedSize(opened.map).and_then([&] {
            return makeHostedMap(name, opened.map, m_library.overrides());
        });
    });
    if (!hosted)
        return failure(hosted.error());
    LibraryMap entry{name, LibraryMap::Upload, *hosted};
    const QDeadlineTimer deadline{std::chrono::seconds(mostSecondsToCheck)};
    try {
        entry.validate(Progress([deadline](double) { return !deadline.hasExpired(); }));
    } catch (const DiagnosticError&) {
        return failure(phrase("the server could not check the map within %1 seconds", mostSecondsToCheck));
    }
    if (const auto error = std::ranges::find_if(entry.problems, &LibraryMap::Problem::error);
        error != entry.problems.end())
        return failure(phrase("the map does not pass the check. %1", error->message.chopped(1)));
    return entry;
}

Result<MapAuthors> Submissions::claim(const QString& name, const MapAuthor& author,
                                      std::span<const LibraryMap> library) const {
    Result<MapAuthors> stored = readMapAuthors(authorsPath());
    if (!stored)
        return stored;
    // The authors of maps that are gone are left out, which frees those maps' names.
    MapAuthors authors;
    for (const std::span<const LibraryMap> maps : {library, std::span(m_waiting)}) {
        for (const LibraryMap& map : maps) {
            const auto known = stored->find(map.name);
            if (known != stored->end())
                authors.insert(*known);
            // Names that differ only in case are one file on some systems.
            const bool isReplaced = map.name.compare(name, Qt::CaseInsensitive) == 0;
            if (isReplaced && (known == stored->end() || !known->second.isSameAs(author)))
                return failure(phrase("the map \"%1\" was submitted by someone else, or from another computer: "
                                      "give yours another title, or ask the host to remove that one",
                                      excerpt(map.name)));
        }
    }
    // An update does not lock out the account or the computer from which the map first came.
    MapAuthor& owner = authors[name];
    if (owner.account == 0)
        owner.account = author.account;
    if (owner.keyHash.isEmpty())
        owner.keyHash = author.keyHash;
    return authors;
}

Result<> Submissions::submit(const QString& name, const QByteArray& packed, const MapAuthor& author,
                             const ServerConfig& config) {
    const Result<MapAuthors> authors = m_library.scan().and_then([&](const std::vector<LibraryMap>& library) {
        return checkQuota(name, library, m_waiting, config)
            .and_then([&] { return MapLibrary::checkUploadName(name); })
            .and_then([&] { return claim(name, author, library); });
    });
    if (!authors)
        return failure(authors.error());
    const Result<LibraryMap> entry = check(name, packed);
    if (!entry)
        return failure(entry.error());
    // The author is stored first, so that a crash leaves no map without one.
    if (Result<> noted = writeMapAuthors(authorsPath(), *authors); !noted)
        return noted;
    if (!config.approvesMaps) {
        const bool wasWaiting = std::ranges::count(m_waiting, name, &LibraryMap::name) > 0;
        return m_library.add(name, packed, MapLibrary::Offering::AsBefore).and_then([&] {
            return wasWaiting ? reject(name) : Result<>();
        });
    }
    return writeFile(pathOf(name), entry->hostedMap->file).map([&] {
        std::erase_if(m_waiting, [&](const LibraryMap& map) { return map.name == name; });
        m_waiting.push_back(*entry);
    });
}

Result<> Submissions::approve(const QString& name, const protocol::MapHash& hash) {
    const auto entry = std::ranges::find(m_waiting, name, &LibraryMap::name);
    if (entry == m_waiting.end())
        return failure(phrase("no map \"%1\" is waiting for approval", excerpt(name)));
    if (!entry->hostedMap)
        return failure(entry->readError());
    if (!hash.isEmpty() && hash != entry->hostedMap->listing.hash)
        return failure(phrase("its author has just sent another version"), phrase("Look at that one first"));
    return m_library.add(name, entry->hostedMap->file, MapLibrary::Offering::UnlessFaulty).and_then([&] {
        return reject(name);
    });
}

Result<> Submissions::reject(const QString& name) {
    const auto entry = std::ranges::find(m_waiting, name, &LibraryMap::name);
    if (entry == m_waiting.end())
        return failure(phrase("no map \"%1\" is waiting for approval", excerpt(name)));
    QFile file(pathOf(name));
    if (file.exists() && !file.remove())
        return failure(phrase("the map cannot be removed: %1", file.errorString()));
    m_waiting.erase(entry);
    return {};
}

QString Submissions::pathOf(const QString& name) const {
    return m_folder + '/' + MapLibrary::fileNameOfUpload(name);
}

} // namespace fuseyard
