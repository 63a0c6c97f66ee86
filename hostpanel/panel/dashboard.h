#pragma once

#include "hostpanel/panel/match_previews.h"
#include "hostpanel/panel/record_model.h"

#include <QJsonArray>

namespace fuseyard {

/// What the host panel shows of a server, local or remote. It asks only for what is on screen, and never again
/// before the answer has come.
class Dashboard : public QObject {
    Q_OBJECT
    /// The command whose answer is on screen; empty while the panel is not.
    Q_PROPERTY(QString section MEMBER m_section WRITE setSection NOTIFY sectionChanged)
    /// Its arguments.
    Q_PROPERTY(QVariantMap query MEMBER m_query WRITE setQuery NOTIFY sectionChanged)
    /// What that answer holds beside its list.
    Q_PROPERTY(QVariantMap answer MEMBER m_answer NOTIFY answered)
    Q_PROPERTY(QString trouble MEMBER m_trouble NOTIFY answered)
    /// That list, where it is none of those below.
    Q_PROPERTY(fuseyard::RecordModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString serverName MEMBER m_serverName NOTIFY statusChanged)
    /// -1 unless it is draining.
    Q_PROPERTY(int drainSeconds MEMBER m_drainSeconds NOTIFY statusChanged)
    Q_PROPERTY(int playerCount MEMBER m_playerCount NOTIFY statusChanged)
    Q_PROPERTY(fuseyard::RecordModel* matches READ matches CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* online READ online CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* maps READ maps CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* offered READ offered CONSTANT)
    Q_PROPERTY(fuseyard::MatchPreviews* glimpses READ glimpses CONSTANT)

public:
    explicit Dashboard(QObject* parent = nullptr);

    /// Null for none. Call it before the line is destroyed.
    void setLine(RpcClient* line);
    /// While the server cannot be reached, it is not asked, and what it last said stays on screen.
    void setReachable(bool reachable);
    /// Whether the server changes by itself. If not, it is asked only in `refresh`.
    void setLive(bool live);
    void setSection(const QString& section);
    void setQuery(const QVariantMap& query);
    void refresh();

    /// The names of the others who are online and whom a ban of this player's address would hit too.
    Q_INVOKABLE QStringList othersAtAddressOf(const QString& name) const;

    /// The section's list, as the server gave it.
    QJsonArray listed() const { return m_section == "online" ? m_status["online"].toArray() : m_listed; }
    RecordModel* rows() { return &m_rows; }
    RecordModel* matches() { return &m_matches; }
    RecordModel* online() { return &m_online; }
    RecordModel* maps() { return &m_maps; }
    RecordModel* offered() { return &m_offered; }
    MatchPreviews* glimpses() { return &m_glimpses; }

signals:
    void sectionChanged();
    void answered();
    void statusChanged();

private:
    using Show = void (Dashboard::*)(const Result<QJsonObject>&);

    void beat();
    void pace();
    void ask(const QString& command, const QJsonObject& arguments, Show show);
    void askForSection();
    void showStatus(const Result<QJsonObject>& status);
    void showMaps(const Result<QJsonObject>& maps);
    void showSection(const Result<QJsonObject>& answer);
    QVariantMap withThumbnail(QVariantMap record, const QString& hash);

    RpcClient* m_line = nullptr;
    bool m_reachable = true;
    bool m_live = false;
    QTimer m_timer{this};
    int m_beats = 0;
    /// The commands whose answers are awaited, and whether each is to be asked again at once.
    std::shared_ptr<std::map<QString, bool>> m_awaited = std::make_shared<std::map<QString, bool>>();
    QString m_section;
    QVariantMap m_query;
    QVariantMap m_answer;
    QString m_trouble;
    QJsonObject m_status;
    QJsonArray m_listed;
    QString m_serverName;
    int m_drainSeconds = -1;
    int m_playerCount = 0;
    RecordModel m_rows{this};
    RecordModel m_matches{this};
    RecordModel m_online{this};
    RecordModel m_maps{this};
    RecordModel m_offered{this};
    MatchPreviews m_glimpses{this};
};

} // namespace fuseyard
