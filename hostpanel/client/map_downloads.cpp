#include "hostpanel/client/map_downloads.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/native.h"
#include "gamecore/protocol/framing.h"

#include <QDateTime>
#include <QDir>

namespace fuseyard {
namespace {

constexpr qint64 largestCache = qint64{256} << 20;
/// Past this, the maps in memory make room for the next.
constexpr std::int64_t mostCellsKept = 1 << 24;

std::int64_t cellsIn(const std::map<protocol::MapHash, Map>& maps) {
    std::int64_t cells = 0;
    for (const auto& [hash, map] : maps)
        cells += map.cellCount();
    return cells;
}

} // namespace

QString MapDownloads::pathOf(const protocol::MapHash& hash) const {
    return m_cacheFolder.isEmpty() ? QString() : m_cacheFolder + '/' + hash.left(32).toHex();
}

bool MapDownloads::hasRoomForAPicture(const protocol::OfferedMap& map) const {
    constexpr int largestFile = 256 << 10;
    constexpr int mostMaps = 100;
    return map.size > 0 && map.size <= largestFile && m_attempts < mostMaps && m_partial.size() < 2 &&
           cellsIn(m_maps) < mostCellsKept;
}

std::optional<protocol::MapRequest> MapDownloads::want(const protocol::OfferedMap& map) {
    if (m_maps.contains(map.hash) || m_partial.contains(map.hash))
        return std::nullopt;
    ++m_attempts;
    if (const auto cached = readPlainFile(pathOf(map.hash)); cached && adopt(map.hash, *cached)) {
        if (QFile file(pathOf(map.hash)); file.open(QIODevice::ReadWrite))
            file.setFileTime(QDateTime::currentDateTime(), QFileDevice::FileModificationTime);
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
    if (part.size != size || size > limits::fileBytes || part.offset != file.size() || part.bytes.isEmpty() ||
        part.bytes.size() > size - file.size())
        return failure(phrase("the map arrived damaged"));
    file += part.bytes;
    if (file.size() < size) {
        protocol::MapRequest next{part.map, static_cast<int>(file.size())};
        m_partial.insert(std::move(download));
        return next;
    }
    if (const auto adopted = adopt(part.map, file); !adopted)
        return failure(adopted.error());
    keep(part.map, file);
    return std::nullopt;
}

Result<> MapDownloads::adopt(const protocol::MapHash& hash, const QByteArray& file) {
    if (protocol::hashOf(file) != hash)
        return failure(phrase("the map arrived damaged"));
    if (cellsIn(m_maps) > mostCellsKept)
        m_maps.clear();
    Warnings ignored;
    auto map = parseNative(file, ignored);
    if (!map)
        return failure(map.error().inFile(phrase("the server's map")));
    m_maps.emplace(hash, *std::move(map));
    return {};
}

/// A cache that cannot be written only costs another download.
void MapDownloads::keep(const protocol::MapHash& hash, const QByteArray& file) const {
    if (m_cacheFolder.isEmpty() || !QDir().mkpath(m_cacheFolder) || !writeFile(pathOf(hash), file))
        return;
    qint64 total = 0;
    for (const QFileInfo& newestFirst : QDir(m_cacheFolder).entryInfoList(QDir::Files, QDir::Time)) {
        total += newestFirst.size();
        if (total > largestCache)
            QFile::remove(newestFirst.filePath());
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
