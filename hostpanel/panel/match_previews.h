#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/scene/sprite_cache.h"
#include "hostpanel/client/rpc_client.h"

#include <QTimer>

#include <set>

namespace fuseyard {

/// A server's maps, and the worlds of those of its matches that are on screen.
class MatchPreviews : public QObject {
    Q_OBJECT

public:
    struct Glimpse {
        ContentPtr content;
        World world;
    };

    explicit MatchPreviews(QObject* parent = nullptr);

    /// Null for none. Call it before the line is destroyed.
    void setLine(RpcClient* line);
    /// Whether the map with that hash, in hexadecimal, is here. If not, it is fetched.
    bool has(const QString& hash);

    /// Each call of the first is undone by one of the second.
    void watch(int match);
    void unwatch(int match);
    SpriteCache& sprites() { return m_sprites; }

signals:
    void mapArrived(const QString& hash, const fuseyard::Map& map);
    void glimpsed(int match, const fuseyard::MatchPreviews::Glimpse& glimpse);

private:
    void fetchNext();
    void poll();
    ContentPtr contentOf(const QString& hash, const QString& mode);

    RpcClient* m_line = nullptr;
    int m_generation = 0;
    std::map<QString, Map> m_maps;
    std::set<QString> m_asked;
    std::deque<QString> m_toFetch;
    std::map<std::pair<QString, QString>, ContentPtr> m_contents;
    std::multiset<int> m_watched;
    bool m_polling = false;
    QTimer m_timer{this};
    SpriteCache m_sprites;
};

} // namespace fuseyard
