#pragma once

#include "editor/canvas/map_view.h"

namespace fuseyard {

/// Shows why a map cannot be won. It marks the blockers on the canvas, and keeps up a notice that leads from one to the
/// next. It ends when the notice is closed, the map is edited, or another tour begins.
class BlockerTour final : public QObject {
    Q_OBJECT

public:
    /// `blockers` must not be empty.
    static void begin(MapView& view, const QString& text, std::vector<Blocker> blockers);
    /// Does nothing if the view has no tour.
    static void endAny(MapView& view);

private:
    BlockerTour(MapView& view, QString text, std::vector<Blocker> blockers);

    void visit(int index);
    void end();

    MapView& m_view;
    Map m_map; ///< The map that the blockers are in.
    QString m_text;
    std::vector<Blocker> m_blockers;
};

} // namespace fuseyard
