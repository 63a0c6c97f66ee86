#pragma once

#include "gamecore/rules/standings.h"
#include "gamecore/scene/models/record_model.h"
#include "hostpanel/panel/watching_item.h"

namespace fuseyard {

/// A QML item that shows a match to a room: its whole level, or what a `CameraDirector` chooses. It blends between the
/// previews, so that they move smoothly.
class BigScreenItem : public fuseyard::WatchingItem {
    Q_OBJECT
    Q_PROPERTY(bool wholeLevel MEMBER m_wholeLevel NOTIFY wholeLevelChanged)
    /// The scores {red, blue}. It is empty unless teams play.
    Q_PROPERTY(QVariantMap teams MEMBER m_teams NOTIFY teamsChanged)
    /// Records of {place, name, portrait, colour, score, health, lives, out, followed}, the best first. `health` is a
    /// share from 0 to 1. It and `lives` are -1 in a game that has none.
    Q_PROPERTY(fuseyard::RecordModel* players READ players CONSTANT)

public:
    explicit BigScreenItem(QQuickItem* parent = nullptr);
    ~BigScreenItem() override;

    void paint(QPainter* painter) override;
    RecordModel* players() { return &m_players; }

signals:
    void wholeLevelChanged();
    void teamsChanged();

private:
    struct Renderer;

    void show(const MatchPreviews::Preview& preview) override;
    void clear() override;
    void showPlayers(const MatchPreviews::Preview& preview, const Standings& standings, PlayerId followed);
    void animate();

    bool m_wholeLevel = false;
    QVariantMap m_teams;
    RecordModel m_players{this};
    QTimer m_frameTimer{this};
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace fuseyard
