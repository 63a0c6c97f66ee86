#pragma once

#include "gamecore/formats/import/part.h"
#include "gamecore/map/map.h"

#include <QHash>

namespace fuseyard {

/// Tells what a figure is from the words in its class, name, template, picture, properties and layer, in that order. It
/// looks at one figure at a time, and remembers the words that it has met.
class PartClassifier {
public:
    /// The map must outlive it.
    explicit PartClassifier(const Map& map) : m_map(map) {}

    /// `layer` is the figure's object layer, or null.
    Part classify(const Object& object, const ObjectLayer* layer);

private:
    Part partNamed(const QString& name);
    /// Returns the names that the figure has for itself, with the most telling first.
    QStringList namesOfFigure(const Object& object, const QString& layerName) const;
    Part partFromProperties(const Properties& properties);
    Part partFromTile(const Figure& figure) const;
    Part partFromLayer(const Object& object, const QString& layerName, bool isNameless);

    const Map& m_map;
    QHash<QString, Part> m_known;
};

} // namespace fuseyard
