#pragma once

#include "gamecore/rules/scoreboard.h"
#include "gamecore/session/session.h"
#include "hostpanel/panel/record_model.h"

namespace fuseyard {

/// What the HUD shows of a session. Each part signals only when it changes, so a quiet HUD is never drawn anew.
class Hud : public QObject {
    Q_OBJECT
    /// {game, map, mode, goal, level, clock, urgent, banner, status, headline}
    Q_PROPERTY(QVariantMap match READ match NOTIFY matchChanged)
    /// The players whose health and items are shown: what `fuseyard simulate` prints of them, with times in seconds.
    Q_PROPERTY(fuseyard::RecordModel* seats READ seats CONSTANT)
    /// {id, place, name, portrait, score, mine}
    Q_PROPERTY(fuseyard::RecordModel* ranking READ ranking CONSTANT)
    /// {id, text}
    Q_PROPERTY(fuseyard::RecordModel* feed READ feed CONSTANT)

    /// What scripts show: {id, digit, name, kind, text, image, builtIn, x, y, size, anchor, colour, depth}
    Q_PROPERTY(fuseyard::RecordModel* elements READ elements CONSTANT)

public:
    using QObject::QObject;

    void clear();
    void addEvents(const Events& events, const Session& session);
    void addChat(const QString& line, const Session& session);
    /// `watched` is whom the camera follows, on `level`.
    void show(const Session& session, PlayerId watched, int level);

    const QVariantMap& match() const { return m_match; }
    RecordModel* seats() { return &m_seats; }
    RecordModel* ranking() { return &m_ranking; }
    RecordModel* feed() { return &m_feed; }

    RecordModel* elements() { return &m_elements; }
    /// The script's button that Alt and this digit press; empty for none.
    QString buttonOf(int digit) const { return m_buttons.value(digit - 1); }

signals:
    void matchChanged();

private:
    void showElements(const Map& map, const PresentationState& presentation, PlayerId viewer);

    RecordModel m_elements{this};
    std::vector<HudElement> m_shownElements;
    QStringList m_buttons;
    std::map<QString, QString> m_pictures; ///< The map's own, as URLs.
    QVariantMap m_match;
    RecordModel m_seats{this};
    Scoreboard m_scoreboard;
    RecordModel m_ranking{this};
    RecordModel m_feed{this};
    int m_lastFeedId = 0;
};

} // namespace fuseyard
