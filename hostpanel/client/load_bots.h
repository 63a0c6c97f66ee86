#pragma once

#include "hostpanel/client/game_client.h"
#include "hostpanel/net/ticker.h"

namespace fuseyard {

struct LoadPlan {
    Invite invite;
    int matches = 1;
    int playersPerMatch = 2;
    double seconds = 10;
    QString map; ///< The name or title of one that the server offers.
    QString mode = {};
    QString password = {};
};

struct LoadReport {
    int connected = 0;
    int dropped = 0;
    int moved = 0;
    double snapshotsPerSecond = 0; ///< Per player, as is `serverTicksPerSecond`.
    double serverTicksPerSecond = 0;
    double bytesPerSecond = 0; ///< Received by each, with those of TLS.
    QString trouble;           ///< The first thing that went wrong, if any did.
};

/// Players without a window, over real connections. They run, jump and shoot at random, to load a server.
class LoadBots : public QObject {
    Q_OBJECT

public:
    explicit LoadBots(LoadPlan plan, QObject* parent = nullptr);

    void start();

signals:
    /// All are playing, and the seconds begin.
    void measuring();
    void finished(const fuseyard::LoadReport& report);

private:
    struct Bot {
        std::unique_ptr<GameClient> link;
        int number = 0;
        bool connected = false;
        bool asked = false;
        bool voted = false;
        bool readied = false;
        bool moved = false;
        bool dropped = false;
        Vec firstPlace;
        Actions held = Actions::None;
        int snapshots = 0;
        int steps = 0;
        int firstSteps = 0;
        qint64 firstBytes = 0;
    };

    void connectNext();
    void advance(Bot& bot);
    void ask(Bot& bot);
    void observe(Bot& bot);
    void play(int ticks);
    void beginMeasuringIfAllPlay();
    void abandon(const QString& trouble);
    void finish();
    Bot& leaderOf(const Bot& bot);

    LoadPlan m_plan;
    std::vector<Bot> m_bots;
    int m_opened = 0;
    Ticker m_ticker{10};

    QTimer m_deadline;
    QElapsedTimer m_measuring;
    Random m_random;
    QString m_trouble;
    bool m_finished = false;
};

} // namespace fuseyard
