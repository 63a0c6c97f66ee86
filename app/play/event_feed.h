#pragma once

#include "gamecore/scene/models/record_model.h"
#include "gamecore/session/session.h"

namespace fuseyard {

/// The short-lived lines in the corner of the HUD that report knock-outs, finishes and chat.
class EventFeed {
public:
    /// `owner` becomes the parent of the model, so that QML does not take it over.
    explicit EventFeed(QObject* owner) : m_lines(owner) {}

    void clear() { m_lines.setRecords({}); }
    /// Call this in every tick, because it also removes the lines that have expired.
    void addEvents(const Events& events, const Session& session);
    void addChat(const QString& text, const Session& session);

    RecordModel* model() { return &m_lines; }

private:
    QVariantMap makeLine(const QString& text, int lastStep);

    RecordModel m_lines;
    int m_lastId = 0;
};

} // namespace fuseyard
