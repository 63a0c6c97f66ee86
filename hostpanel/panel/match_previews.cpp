#include "hostpanel/panel/match_previews.h"

#include "gamecore/formats/native/native.h"
#include "gamecore/protocol/framing.h"
#include "gamecore/replay/snapshot.h"

#include <QJsonArray>

namespace fuseyard {

MatchPreviews::MatchPreviews(QObject* parent) : QObject(parent) {
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &MatchPreviews::poll);
}

void MatchPreviews::setRpcClient(RpcClient* rpc) {
    m_rpc = rpc;
    ++m_generation;
    m_polling = false;
    m_requestedHashes.clear();
    m_downloadQueue.clear();
}

bool MatchPreviews::ensureMap(const QString& hash) {
    if (m_maps.contains(hash)) {
        m_lastUses[hash] = std::chrono::steady_clock::now();
        return true;
    }
    if (m_rpc && !hash.isEmpty() && m_requestedHashes.insert(hash).second) {
        m_downloadQueue.push_back(hash);
        if (m_downloadQueue.size() == 1)
            downloadNext();
    }
    return false;
}

void MatchPreviews::forgetMapsUnusedSince(std::chrono::steady_clock::time_point time) {
    QStringList unused;
    for (const auto& [hash, lastUse] : m_lastUses)
        if (lastUse < time)
            unused << hash;
    for (const QString& hash : std::as_const(unused)) {
        m_maps.erase(hash);
        m_lastUses.erase(hash);
        m_requestedHashes.erase(hash);
        std::erase_if(m_contents, [&](const auto& entry) { return entry.first.first == hash; });
        emit mapForgotten(hash);
    }
}

void MatchPreviews::downloadNext() {
    Q_ASSERT(m_rpc && !m_downloadQueue.empty());
    const QString hash = m_downloadQueue.front();
    m_rpc->download("map", {{"hash", hash}}, [this, hash, generation = m_generation](const Result<QByteArray>& file) {
        if (generation != m_generation)
            return;
        m_downloadQueue.pop_front();
        if (!m_downloadQueue.empty())
            downloadNext();
        if (!file || protocol::hashOf(*file).toHex() != hash)
            return;
        Warnings ignored;
        if (const auto map = parseNative(*file, ignored)) {
            constexpr std::chrono::minutes timeToKeep(10);
            forgetMapsUnusedSince(std::chrono::steady_clock::now() - timeToKeep);
            m_maps[hash] = *map;
            m_lastUses[hash] = std::chrono::steady_clock::now();
            emit mapArrived(hash, *map);
        }
    });
}

void MatchPreviews::watch(int match) {
    m_watched.insert(match);
    if (!m_timer.isActive())
        m_timer.start();
}

void MatchPreviews::unwatch(int match) {
    m_watched.extract(match);
    if (m_watched.empty())
        m_timer.stop();
}

ContentPtr MatchPreviews::contentOf(const QString& hash, const QString& mode) {
    if (!ensureMap(hash))
        return nullptr;
    const auto [entry, isNew] = m_contents.try_emplace({hash, mode});
    if (isNew)
        entry->second = buildContent(m_maps[hash], {mode}).value_or(nullptr);
    return entry->second;
}

void MatchPreviews::poll() {
    if (!m_rpc || m_polling)
        return;
    m_polling = true;
    QJsonArray ids;
    for (const int match : m_watched)
        ids << match;
    m_rpc->call("glimpse", {{"matches", ids}}, [this, generation = m_generation](const Result<QJsonObject>& result) {
        if (generation != m_generation)
            return;
        m_polling = false;
        for (const QJsonValue match : result.value_or(QJsonObject()).value("matches").toArray()) {
            const ContentPtr content = contentOf(match["hash"].toString(), match["mode"].toString());
            if (!content)
                continue;
            Preview preview{content, blankWorld(*content)};
            if (applySnapshot(preview.world, QByteArray::fromBase64(match["snapshot"].toString().toLatin1())))
                emit previewArrived(match["id"].toInt(), preview);
        }
    });
}

} // namespace fuseyard
