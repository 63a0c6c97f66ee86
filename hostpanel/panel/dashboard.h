#pragma once

#include "gamecore/scene/models/record_model.h"
#include "hostpanel/panel/match_previews.h"

#include <QJsonArray>

namespace fuseyard {

/// The data that the host panel shows of a local or remote server. It polls only for what is on screen, and does not
/// repeat a request before its answer has arrived.
class Dashboard : public QObject {
    Q_OBJECT
    /// The name of the server command whose answer is on screen. It is empty while the panel is hidden.
    Q_PROPERTY(QString section MEMBER m_section WRITE setSection NOTIFY sectionChanged)
    /// The arguments of that command.
    Q_PROPERTY(QVariantMap query MEMBER m_query WRITE setQuery NOTIFY sectionChanged)
    /// Everything in the answer other than its list.
    Q_PROPERTY(QVariantMap answer MEMBER m_answer NOTIFY answered)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY answered)
    /// The answer's list, for the sections that have no model of their own below.
    Q_PROPERTY(fuseyard::RecordModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString serverName MEMBER m_serverName NOTIFY statusChanged)
    /// The time left until a draining server stops, or -1 if it is not draining.
    Q_PROPERTY(int drainSeconds MEMBER m_drainSeconds NOTIFY statusChanged)
    Q_PROPERTY(int designerCount MEMBER m_designerCount NOTIFY statusChanged)
    Q_PROPERTY(int playerCount MEMBER m_playerCount NOTIFY statusChanged)
    Q_PROPERTY(fuseyard::RecordModel* matches READ matches CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* online READ online CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* maps READ maps CONSTANT)
    /// The players' maps that wait for approval.
    Q_PROPERTY(fuseyard::RecordModel* waiting READ waiting CONSTANT)
    /// Records of {likes, plays}, by the names of the maps that have any.
    Q_PROPERTY(QVariantMap popularity MEMBER m_popularity NOTIFY popularityChanged)
    Q_PROPERTY(fuseyard::RecordModel* offered READ offered CONSTANT)
    /// Records of {id, title, modeLabel} for the modes that the server generates maps for. The id stands for those
    /// maps.
    Q_PROPERTY(fuseyard::RecordModel* generators READ generators CONSTANT)
    Q_PROPERTY(fuseyard::MatchPreviews* previews READ previews CONSTANT)

public:
    explicit Dashboard(QObject* parent = nullptr);

    /// Chooses the server to show. Call it with another client, or with null, before the current one is destroyed.
    void setRpcClient(RpcClient* rpc);
    /// While the server is unreachable, no requests are sent, and its last answers stay on screen.
    void setReachable(bool reachable);
    /// A live server changes by itself and is polled. One that is stopped is asked only by `refresh`.
    void setLive(bool live);
    void setSection(const QString& section);
    void setQuery(const QVariantMap& query);
    void refresh();

    /// Says that a long list has just moved. The status is then asked for less often, so that it moves smoothly.
    Q_INVOKABLE void noteScrolling() { m_hasScrolled = true; }
    /// Returns the players in the `status` of a record of `matches`. Listing them only for the cards that are in view
    /// keeps a full server from stalling the window.
    Q_INVOKABLE static QVariantList playersOf(const QJsonObject& match);
    /// Returns the names of the other online players whom a ban of this player's address would also affect.
    Q_INVOKABLE QStringList othersAtAddressOf(const QString& name) const;

    QByteArray sectionAsCsv() const;

    RecordModel* rows() { return &m_rows; }
    RecordModel* matches() { return &m_matches; }
    RecordModel* online() { return &m_online; }
    RecordModel* maps() { return &m_maps; }
    RecordModel* waiting() { return &m_waiting; }
    RecordModel* offered() { return &m_offered; }
    RecordModel* generators() { return &m_generators; }
    MatchPreviews* previews() { return &m_previews; }

signals:
    void sectionChanged();
    void answered();
    void statusChanged();
    void popularityChanged();

private:
    using Handler = void (Dashboard::*)(const Result<QJsonObject>&);

    void poll();
    void updateTimer();
    void request(const QString& command, const QJsonObject& arguments, Handler handler);
    void requestSection();
    void showStatus(const Result<QJsonObject>& status);
    void showMaps(const Result<QJsonObject>& maps);
    void showPopularity(const Result<QJsonObject>& answer);
    void showSection(const Result<QJsonObject>& answer);
    QVariantMap withThumbnail(QVariantMap record, const QString& hash);

    RpcClient* m_rpc = nullptr;
    bool m_reachable = true;
    bool m_hasScrolled = false; ///< Since the last poll.
    bool m_live = false;
    QTimer m_timer{this};
    QTimer m_mapsTimer{this};
    int m_pollCount = 0;
    /// The commands that await an answer, each with whether it is to be sent again when that arrives. The map is
    /// replaced when the connection changes, which is how a late answer is recognised and ignored.
    std::shared_ptr<std::map<QString, bool>> m_pending = std::make_shared<std::map<QString, bool>>();
    QString m_section;
    QVariantMap m_query;
    QVariantMap m_answer;
    QString m_error;
    QJsonObject m_status;
    QJsonArray m_sectionList;
    QString m_serverName;
    int m_drainSeconds = -1;
    int m_playerCount = 0;
    int m_designerCount = 0;
    RecordModel m_rows{this};
    RecordModel m_matches{this};
    RecordModel m_online{this};
    RecordModel m_maps{this};
    RecordModel m_waiting{this};
    QVariantMap m_popularity;
    RecordModel m_offered{this};
    RecordModel m_generators{this};
    MatchPreviews m_previews{this};
};

} // namespace fuseyard
