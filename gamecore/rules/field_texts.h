#pragma once

#include "gamecore/base/path.h"
#include "gamecore/map/level.h"
#include "gamecore/world/entity.h"

namespace fuseyard {

/// The texts and the paths that a map's components name by their `TextKey`s.
class FieldTexts {
public:
    /// Keeps those of `properties` that set such a field of `entity`. Their names begin with `prefix`.
    void collect(const Entity& entity, const Properties& properties, const QString& prefix = {});

    /// Returns an empty text for an unknown key.
    QString text(TextKey key) const;
    /// Returns null for an unknown key.
    const Path* path(TextKey key) const;
    /// Returns the key of an object's id if a link names that object, and otherwise 0.
    TextKey linkTo(const QString& objectId) const;

private:
    std::map<TextKey, QString> m_texts;
    std::map<TextKey, Path> m_paths;
    std::map<QString, TextKey> m_linkedIds;
};

} // namespace fuseyard
