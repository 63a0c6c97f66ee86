#include "hostpanel/panel/match_previews.h"

#include "gamecore/formats/native.h"
#include "gamecore/protocol/framing.h"
#include "gamecore/replay/snapshot.h"

#include <QJsonArray>

namespace fuseyard {

MatchPreviews::MatchPreviews(QObject* parent) : QObject(parent) {
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &MatchPreviews::poll);
}

void MatchPreviews::setLine(RpcClient* line) {
    m_line = line;
    ++m_generation;
    m_polling = false;
    m_asked.clear();
    m_toFetch.clear();
}

bool MatchPreviews::has(const QString& hash) {
    if (m_maps.contains(hash))
        return true;
    if (m_line && !hash.isEmpty() && m_asked.insert(hash).second) {
        m_toFetch.push_back(hash);
        if (m_toFetch.size() == 1)
            fetchNext();
    }
    return false;
}

void MatchPreviews::fetchNext() {
    const QString hash = m_toFetch.front();
    m_line->download("map", {{"hash", hash}}, [this, hash, generation = m_generation](const Result<QByteArray>& file) {
        if (generation != m_generation)
            return;
        m_toFetch.pop_front();
        if (!m_toFetch.empty())
            fetchNext();
        Warnings ignored;
        if (file && protocol::hashOf(*file).toHex() == hash)
            parseNative(*file, ignored).map([&](const Map& map) { emit mapArrived(hash, m_maps[hash] = map); });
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
    if (!has(hash))
        return nullptr;
    const auto [entry, isNew] = m_contents.try_emplace({hash, mode});
    if (isNew)
        entry->second = buildContent(m_maps[hash], {mode}).value_or(nullptr);
    return entry->second;
}

void MatchPreviews::poll() {
    if (!m_line || std::exchange(m_polling, true))
        return;
    QJsonArray ids;
    for (const int match : m_watched)
        ids << match;
    m_line->call("glimpse", {{"matches", ids}}, [this, generation = m_generation](const Result<QJsonObject>& result) {
        if (generation != m_generation)
            return;
        m_polling = false;
        for (const QJsonValue match : result.value_or(QJsonObject()).value("matches").toArray()) {
            const ContentPtr content = contentOf(match["hash"].toString(), match["mode"].toString());
            if (!content)
                continue;
            Glimpse glimpse{content, blankWorld(*content)};
            if (applySnapshot(glimpse.world, QByteArray::fromBase64(match["snapshot"].toString().toLatin1())))
                emit glimpsed(match["id"].toInt(), glimpse);
        }
    });
}

} // namespace fuseyard
