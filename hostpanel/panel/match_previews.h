#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/scene/sprite_cache.h"
#include "hostpanel/client/rpc_client.h"

#include <QTimer>

#include <set>

namespace fuseyard {

/// Downloads a server's maps for thumbnails, and polls the worlds of the matches that the panel has on screen.
class MatchPreviews : public QObject {
    Q_OBJECT

public:
    /// One match at one moment.
    struct Preview {
        ContentPtr content;
        World world;
    };

    explicit MatchPreviews(QObject* parent = nullptr);

    /// Chooses the server. Call it with another client, or with null, before the current one is destroyed.
    void setRpcClient(RpcClient* rpc);
    /// Returns whether the map with that hexadecimal hash has been downloaded. If not, it queues the download.
    bool ensureMap(const QString& hash);
    /// Forgets the maps that were last asked for before `time`. Each download does that for a time some minutes ago,
    /// because a server that generates maps has ever new ones.
    void forgetMapsUnusedSince(std::chrono::steady_clock::time_point time);

    /// A match is polled until each call of `watch` has been undone by a call of `unwatch`.
    void watch(int match);
    void unwatch(int match);
    void setInterval(std::chrono::milliseconds interval) { m_timer.setInterval(interval); }
    SpriteCache& sprites() { return m_sprites; }

signals:
    void mapArrived(const QString& hash, const fuseyard::Map& map);
    void mapForgotten(const QString& hash);
    void previewArrived(int match, const fuseyard::MatchPreviews::Preview& preview);

private:
    void downloadNext();
    void poll();
    ContentPtr contentOf(const QString& hash, const QString& mode);

    RpcClient* m_rpc = nullptr;
    int m_generation = 0; ///< It counts the calls of `setRpcClient`, so that late answers can be ignored.
    std::map<QString, Map> m_maps;
    std::map<QString, std::chrono::steady_clock::time_point> m_lastUses; ///< It has the keys of `m_maps`.
    std::set<QString> m_requestedHashes;
    std::deque<QString> m_downloadQueue;
    std::map<std::pair<QString, QString>, ContentPtr> m_contents;
    std::multiset<int> m_watched;
    bool m_polling = false;
    QTimer m_timer{this};
    SpriteCache m_sprites;
};

} // namespace fuseyard
