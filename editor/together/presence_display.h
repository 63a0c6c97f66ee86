#pragma once

#include "editor/canvas/map_view.h"
#include "gamecore/collaboration/messages.h"

#include <QElapsedTimer>

namespace fuseyard {

/// Returns the colour by which a designer is known.
QColor colourOfDesigner(int designer);

/// Draws the other designers and the notes of a shared map on its canvas, and can follow one of them. It also tells
/// what this designer is doing.
class PresenceDisplay final : public QObject {
    Q_OBJECT

public:
    /// The references must outlive it.
    PresenceDisplay(MapView& view, SpriteCache& sprites);

    const std::map<int, collab::Presence>& others() const { return m_others; }
    void update(const collab::Presence& presence);
    void remove(int designer);
    /// Forgets the others, and announces this designer anew, as is needed for a new connection.
    void reset();

    /// With 0, it follows nobody. A click or a turn of the wheel on the canvas ends following too.
    void follow(int designer);
    int followed() const { return m_followed; }

    const std::vector<collab::Note>& notes() const { return m_notes; }
    void setNotes(std::vector<collab::Note> notes);
    /// Returns a note on the cell at that point of the current level.
    collab::Note noteAt(QPointF point, const QString& text) const;
    void reveal(const collab::Note& note);

signals:
    void ownPresenceChanged(const fuseyard::collab::Presence& presence);
    /// Someone has come, gone or changed the level, or following has begun or ended.
    void peopleChanged();
    void notesChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void scheduleAnnouncement();
    void announce();
    void lookThrough(const collab::Presence& presence);
    QString currentLevelId() const;
    /// The note must be on the current level.
    QPointF placeOf(const collab::Note& note) const;
    void draw(QPainter& painter, const QRectF& exposed);
    void drawWork(QPainter& painter, const collab::Presence& presence, const QRectF& exposed);

    MapView& m_view;
    SpriteCache& m_sprites;
    std::map<int, collab::Presence> m_others;
    std::vector<collab::Note> m_notes;
    int m_followed = 0;
    collab::Presence m_announced;
    QElapsedTimer m_sinceAnnouncement;
    QTimer m_delay{this};
};

} // namespace fuseyard
