#pragma once

#include "editor/canvas/labels.h"
#include "editor/document/document.h"

#include <QPolygonF>

namespace fuseyard {

/// The paths of a level's moving objects, and the labels that say where its goals, doors and links to other levels
/// lead. Finding them visits all objects of the map, so that is skipped for edits that cannot affect them, such as
/// painting.
class Annotations {
public:
    void update(const Document& document);

    /// In units.
    const std::vector<QPolygonF>& paths() const { return m_paths; }
    const std::vector<CanvasLabel>& labels() const { return m_labels; }

private:
    /// All that the annotations are made from.
    struct Inputs {
        int level = -1;
        std::vector<Shared<std::vector<Object>>> objects = {};
        QStringList levelNames = {};
        QString mode = {};
        GridSize tilePixels = {};
        Properties settings = {};
        std::vector<Object> prefabs = {};
        std::vector<ObjectLayer> objectLayers = {};
        std::vector<LayerGroup> groups = {};

        bool operator==(const Inputs&) const = default;
    };

    Inputs m_inputs;
    std::vector<QPolygonF> m_paths;
    std::vector<CanvasLabel> m_labels;
};

} // namespace fuseyard
