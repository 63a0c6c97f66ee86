#include "hostpanel/client/map_downloads.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/protocol/framing.h"

#include <QDateTime>
#include <QDir>

namespace fuseyard {
namespace {

constexpr qint64 largestCache = qint64{256} << 20;
/// Once the maps in memory have more cells or files than this, they are all dropped before the next is parsed.
constexpr std::int64_t mostCellsInMemory = 1 << 24;
constexpr std::int64_t mostAttachedBytesInMemory = 2 * limits::attachedBytes;

std::int64_t cellsIn(const std::map<protocol::MapHash, Map>& maps) {
    std::int64_t cells = 0;
    for (const auto& [hash, map] : maps)
        cells += map.cellCount();
    return cells;
}

std::int64_t attachedBytesIn(const std::map<protocol::MapHash, Map>& maps) {
    std::int64_t bytes = 0;
    for (const auto& [hash, map] : maps)
        bytes += attachedBytesOf(map);
    return bytes;
}

} // namespace

QString MapDownloads::cachePathOf(const protocol::MapHash& hash) const {
    return m_cacheFolder.isEmpty() ? QString() : m_cacheFolder + '/' + hash.left(32).toHex();
}

bool MapDownloads::mayFetchThumbnail(const protocol::OfferedMap& map) const {
    constexpr int largestFile = 256 << 10;
    constexpr int mostMaps = 100;
    return map.size > 0 && map.size <= largestFile && m_attempts < mostMaps && m_partial.size() < 2 &&
           cellsIn(m_maps) < mostCellsInMemory;
}

std::optional<protocol::MapRequest> MapDownloads::request(const protocol::OfferedMap& map) {
    if (m_maps.contains(map.hash) || m_partial.contains(map.hash))
        return std::nullopt;
    ++m_attempts;
    const auto cached = readPlainFile(cachePathOf(map.hash));
    if (cached && verifyAndParse(map.hash, *cached)) {
        markAsUsed(map.hash);
        return std::nullopt;
    }
    m_partial[map.hash] = {map.size};
    return protocol::MapRequest{map.hash, 0};
}

Result<std::optional<protocol::MapRequest>> MapDownloads::receive(const protocol::MapPart& part) {
    auto download = m_partial.extract(part.map);
    if (!download)
        return std::nullopt;
    auto& [size, file] = download.mapped();
    if (part.size == 0)
        return failure(phrase("the server no longer has this map"));
    const bool hasRightSize = part.size == size && size <= limits::fileBytes;
    const bool fitsNext =
        part.offset == file.size() && !part.bytes.isEmpty() && part.bytes.size() <= size - file.size();
    if (!hasRightSize || !fitsNext)
        return failure(phrase("the map arrived damaged"));
    file += part.bytes;
    if (file.size() < size) {
        protocol::MapRequest next{part.map, static_cast<int>(file.size())};
        m_partial.insert(std::move(download));
        return next;
    }
    const Result<> parsed = verifyAndParse(part.map, file);
    if (!parsed)
        return failure(parsed.error());
    storeInCache(part.map, file);
    return std::nullopt;
}

Result<> MapDownloads::verifyAndParse(const protocol::MapHash& hash, const QByteArray& file) {
    if (protocol::hashOf(file) != hash)
        return failure(phrase("the map arrived damaged"));
    if (cellsIn(m_maps) > mostCellsInMemory || attachedBytesIn(m_maps) > mostAttachedBytesInMemory)
        m_maps.clear();
    Warnings ignored;
    auto map = parseNative(file, ignored);
    if (!map)
        return failure(map.error().inFile(phrase("the server's map")));
    m_maps.emplace(hash, *std::move(map));
    return {};
}

void MapDownloads::markAsUsed(const protocol::MapHash& hash) const {
    QFile file(cachePathOf(hash));
    if (file.open(QIODevice::ReadWrite))
        file.setFileTime(QDateTime::currentDateTime(), QFileDevice::FileModificationTime);
}

/// Failures are ignored, because a cache that cannot be written only costs another download.
void MapDownloads::storeInCache(const protocol::MapHash& hash, const QByteArray& file) const {
    if (m_cacheFolder.isEmpty() || !QDir().mkpath(m_cacheFolder) || !writeFile(cachePathOf(hash), file))
        return;
    // The newest files come first, so the oldest are removed.
    qint64 total = 0;
    for (const QFileInfo& cached : QDir(m_cacheFolder).entryInfoList(QDir::Files, QDir::Time)) {
        total += cached.size();
        if (total > largestCache)
            QFile::remove(cached.filePath());
    }
}

const Map* MapDownloads::find(const protocol::MapHash& hash) const {
    const auto found = m_maps.find(hash);
    return found != m_maps.end() ? &found->second : nullptr;
}

qsizetype MapDownloads::bytesOf(const protocol::MapHash& hash) const {
    const auto found = m_partial.find(hash);
    return found != m_partial.end() ? found->second.bytes.size() : 0;
}

} // namespace fuseyard
