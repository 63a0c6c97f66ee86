#include "hostpanel/link/map_downloads.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/native.h"
#include "gamecore/protocol/framing.h"

namespace fuseyard {

std::optional<protocol::MapRequest> MapDownloads::want(const protocol::MapHash& hash) {
    if (m_maps.contains(hash) || !m_partial.try_emplace(hash).second)
        return std::nullopt;
    return protocol::MapRequest{hash, 0};
}

Result<std::optional<protocol::MapRequest>> MapDownloads::receive(const protocol::MapPart& part) {
    auto download = m_partial.extract(part.map);
    if (!download)
        return std::nullopt;
    QByteArray& file = download.mapped();
    if (part.size == 0)
        return failure(phrase("the server no longer has this map"));
    if (part.size > limits::fileBytes || part.offset != file.size() || part.bytes.isEmpty())
        return failure(phrase("the map arrived damaged"));
    file += part.bytes;
    if (file.size() < part.size) {
        protocol::MapRequest next{part.map, static_cast<int>(file.size())};
        m_partial.insert(std::move(download));
        return next;
    }
    if (protocol::hashOf(file) != part.map)
        return failure(phrase("the map arrived damaged"));
    Warnings ignored;
    auto map = parseNative(file, ignored);
    if (!map)
        return failure(map.error().inFile(phrase("the server's map")));
    m_maps.emplace(part.map, *std::move(map));
    return std::nullopt;
}

const Map* MapDownloads::find(const protocol::MapHash& hash) const {
    const auto found = m_maps.find(hash);
    return found != m_maps.end() ? &found->second : nullptr;
}

qsizetype MapDownloads::bytesOf(const protocol::MapHash& hash) const {
    const auto found = m_partial.find(hash);
    return found != m_partial.end() ? found->second.size() : 0;
}

} // namespace fuseyard
