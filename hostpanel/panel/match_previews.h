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

    /// A match is polled until each call of `watch` has been undone by a call of `unwatch`.
    void watch(int match);
    void unwatch(int match);
    void setInterval(std::chrono::milliseconds interval) { m_timer.setInterval(interval); }
    SpriteCache& sprites() { return m_sprites; }

signals:
    void mapArrived(const QString& hash, const fuseyard::Map& map);
    void previewArrived(int match, const fuseyard::MatchPreviews::Preview& preview);

private:
    void downloadNext();
    void poll();
    ContentPtr contentOf(const QString& hash, const QString& mode);

    RpcClient* m_rpc = nullptr;
    int m_generation = 0; ///< It counts the calls of `setRpcClient`, so that late answers can be ignored.
    std::map<QString, Map> m_maps;
    std::set<QString> m_requestedHashes;
    std::deque<QString> m_downloadQueue;
    std::map<std::pair<QString, QString>, ContentPtr> m_contents;
    std::multiset<int> m_watched;
    bool m_polling = false;
    QTimer m_timer{this};
    SpriteCache m_sprites;
};

} // namespace fuseyard
