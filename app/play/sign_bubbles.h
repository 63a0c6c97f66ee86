#pragma once

#include "gamecore/scene/models/record_model.h"
#include "gamecore/world/input.h"

#include <QRectF>

namespace fuseyard {

/// The texts that players are reading, as records for SignBubble.qml. Players who read the same text share a bubble.
///
/// A bubble stays where it appeared until its reader has moved well away in the view. Text that stands still is easier
/// to read, and the HUD need not be drawn again in each frame.
class SignBubbles {
public:
    /// A player who stands in front of a text.
    struct Reader {
        PlayerId player = 0;
        QString text;
        QRectF box; ///< In units.
    };

    /// `owner` becomes the parent of the model, so that QML does not take it over.
    explicit SignBubbles(QObject* owner) : m_bubbles(owner) {}

    /// `view` is the area that the camera shows.
    void show(const std::vector<Reader>& readers, const QRectF& view);

    RecordModel* model() { return &m_bubbles; }

private:
    RecordModel m_bubbles;
};

} // namespace fuseyard
