#pragma once

#include "hostpanel/client/game_client.h"
#include "hostpanel/net/ticker.h"

namespace fuseyard {

/// The load that LoadBots put on a server.
struct LoadPlan {
    Invite invite;
    int matches = 1;
    int playersPerMatch = 2;
    double seconds = 10; ///< How long to measure, once all are playing.
    QString map;         ///< The name or the title of a map that the server offers.
    QString mode = {};
    QString password = {};
};

/// What LoadBots have measured. The counts are of bots, and the rates are averages for one bot.
struct LoadReport {
    int connected = 0;
    int dropped = 0;
    int moved = 0;
    double snapshotsPerSecond = 0;
    double serverTicksPerSecond = 0;
    double stallsPerMinute = 0; ///< A stall is a gap of over 120 ms between two snapshots of one game.
    double bytesPerSecond = 0;  ///< The bytes received, including the overhead of encryption.
    QString error;              ///< The first thing that went wrong, if anything did.
};

/// Loads a server with players that have no window, but real connections, and that press keys at random.
///
/// The bots are divided into groups of one match each. The first of a group, its leader, creates the match, and the
/// others join it. Measuring begins when all bots are playing.
class LoadBots : public QObject {
    Q_OBJECT

public:
    explicit LoadBots(LoadPlan plan, QObject* parent = nullptr);

    void start();

signals:
    /// All bots are playing, and the planned seconds begin.
    void measuring();
    void finished(const fuseyard::LoadReport& report);

private:
    /// One simulated player: its client, how far it has come, and what was measured of it.
    struct Bot {
        std::unique_ptr<GameClient> client;
        int number = 0;
        bool connected = false;
        bool askedToEnter = false;
        bool voted = false;
        bool sentReady = false;
        bool dropped = false;
        Actions held = Actions::None;

        Vec firstPlace;
        bool moved = false;
        int snapshots = 0;
        int stalls = 0;
        QElapsedTimer sinceSnapshot; ///< It is invalid unless the last snapshot was of a game in play.
        int steps = 0;               ///< The step of the newest snapshot.
        int stepsAtStart = 0; ///< The step at which measuring began, counted from the start of the present match.
        qint64 bytesAtStart = 0;
    };

    void connectNext();
    /// Takes whichever step towards playing the bot's state now allows.
    void react(Bot& bot);
    void enterMatch(Bot& bot);
    void createMatch(Bot& leader);
    void getReady(Bot& bot);
    static void voteForRematch(Bot& bot);
    void countSnapshot(Bot& bot);
    void handleFailure(Bot& bot, const ConnectionError& error);
    void play(int ticks);
    void beginMeasuringIfAllPlay();
    void finishWithError(const QString& error);
    void finish();
    LoadReport makeReport() const;
    Bot& leaderOf(const Bot& bot);

    LoadPlan m_plan;
    std::vector<Bot> m_bots;
    int m_opened = 0; ///< How many bots have begun to connect.
    Ticker m_ticker{10};
    QTimer m_deadline;         ///< It ends first the setup, and then the measuring.
    QElapsedTimer m_measuring; ///< It is invalid during the setup.
    Random m_random;
    QString m_error;
    bool m_finished = false;
};

} // namespace fuseyard
