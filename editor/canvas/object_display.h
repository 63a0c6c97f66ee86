#pragma once

#include "editor/document/document.h"

#include <QLineF>

namespace fuseyard {

class LevelScene;

/// Keeps a scene's objects, and the arrows for their links, up to date with a document.
/// Rebuilding them is slow on a crowded level, so it is skipped for edits that cannot affect them, such as painting.
class ObjectDisplay {
public:
    /// The scene must show the document's current level already.
    void update(const Document& document, LevelScene& scene);
    /// Each arrow runs from the centre of an object to the centre of its target, in units.
    const std::vector<QLineF>& linkArrows() const { return m_linkArrows; }

private:
    /// All that the objects are drawn from.
    struct Inputs {
        Shared<std::vector<Object>> objects;
        GridSize tilePixels;
        GridSize levelSize;
        Properties levelSettings;
        std::vector<Object> prefabs;
        PackedFiles pictures;
        Properties mapProperties; ///< They say how pictures are cut into frames, and how large they are drawn.

        std::vector<ObjectLayer> objectLayers;
        std::vector<LayerGroup> groups;
        QStringList tileLayers; ///< Their ids and which are in front decide the planes of the object layers.
        bool hasRules = false;

        bool operator==(const Inputs&) const = default;
    };

    Inputs m_shown;
    std::vector<QLineF> m_linkArrows;
};

} // namespace fuseyard
