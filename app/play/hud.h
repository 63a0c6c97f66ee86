#pragma once

#include "app/play/event_feed.h"
#include "app/play/script_hud.h"
#include "app/play/sign_bubbles.h"
#include "gamecore/rules/scoreboard.h"

namespace fuseyard {

/// The model behind the QML HUD. Each part signals only when it changes, so an unchanged HUD is not redrawn.
class Hud : public QObject {
    Q_OBJECT
    /// A record of {game, map, mode, goal, level, watching, clock, urgent, banner, status, headline, race, teams, red,
    /// blue, awards, ending, canContinue}.
    Q_PROPERTY(QVariantMap match READ match NOTIFY matchChanged)
    /// Who has just knocked a local player out, as {text, portrait, colour}. It is empty at other times.
    Q_PROPERTY(QVariantMap knockout MEMBER m_knockout NOTIFY knockoutChanged)
    /// The level that is shown, as a record of {number, name, subtitle, titleCard}.
    Q_PROPERTY(QVariantMap level MEMBER m_level NOTIFY levelChanged)
    /// What `fuseyard simulate` prints as "match", with times in seconds. Its keys depend on the game.
    Q_PROPERTY(QVariantMap details MEMBER m_details NOTIFY detailsChanged)
    /// Records of {id, text, x, top, bottom}. The last three say where the reader is, as fractions of the view.
    Q_PROPERTY(fuseyard::RecordModel* signs READ signs CONSTANT)
    /// Where the heads of the local and the watched players and of the flags are, as points in fractions of the view.
    /// They move in steps.
    Q_PROPERTY(QVariantList heads MEMBER m_heads NOTIFY headsChanged)
    /// One record for each local player. It holds what `fuseyard simulate` prints of a player, with times in seconds.
    Q_PROPERTY(fuseyard::RecordModel* seats READ seats CONSTANT)
    /// Records of {id, place, name, portrait, score, colour, team, indexInTeam, kills, deaths, progress, mine}.
    Q_PROPERTY(fuseyard::RecordModel* ranking READ ranking CONSTANT)
    /// Records of {id, text}.
    Q_PROPERTY(fuseyard::RecordModel* feed READ feed CONSTANT)

    /// The scripts' elements, as records of {id, digit, name, kind, text, image, builtIn, x, y, size, wrap, anchor,
    /// colour, depth}.
    Q_PROPERTY(fuseyard::RecordModel* elements READ elements CONSTANT)

public:
    using QObject::QObject;

    void clear();
    /// Has `show` put up the title card although the game is not waiting for it.
    void setPreviewsTitleCard(bool previews) { m_previewsTitleCard = previews; }
    /// A server may end a game at a tick of which the world knows nothing. With 0 it does not.
    void setTimeLimit(Tick tick) { m_timeLimit = tick; }
    /// Has `show` count these boxes among the `heads`.
    void setFlags(std::vector<QRectF> flags) { m_flags = std::move(flags); }
    void addEvents(const Events& events, const Session& session);
    void addChat(const QString& line, const Session& session) { m_feed.addChat(line, session); }
    /// `watched` is the player whom the camera follows. The camera shows the area `view` of `level`.
    void show(const Session& session, PlayerId watched, int level, const QRectF& view = {});

    const QVariantMap& match() const { return m_match; }
    RecordModel* seats() { return &m_seats; }
    RecordModel* signs() { return m_signs.model(); }
    RecordModel* ranking() { return &m_ranking; }
    RecordModel* feed() { return m_feed.model(); }
    RecordModel* elements() { return m_scriptHud.model(); }
    QString buttonForDigit(int digit) const { return m_scriptHud.buttonForDigit(digit); }

signals:
    void matchChanged();
    void knockoutChanged();
    void levelChanged();
    void detailsChanged();
    void headsChanged();

private:
    void showPlayers(const Session& session, const std::vector<PlayerId>& locals, PlayerId watched, const QRectF& view);
    void setKnockout(const QVariantMap& knockout);
    void showLevel(const Content& content, const World& world, int level);
    void showDetails(const Content& content, const World& world);
    void showRanking(const Session& session, const Standings& standings, const std::vector<PlayerId>& locals);

    QVariantMap m_match;
    QVariantMap m_knockout;
    QVariantMap m_level;
    bool m_previewsTitleCard = false;
    Tick m_timeLimit = 0;
    QVariantMap m_details;
    std::vector<QRectF> m_flags;
    QVariantList m_heads;
    RecordModel m_seats{this};
    SignBubbles m_signs{this};
    Scoreboard m_scoreboard;
    RecordModel m_ranking{this};
    EventFeed m_feed{this};
    ScriptHud m_scriptHud{this};
};

} // namespace fuseyard
