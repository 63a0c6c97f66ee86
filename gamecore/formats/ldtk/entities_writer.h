#pragma once

#include "gamecore/formats/export.h"
#include "gamecore/formats/ldtk/level_text.h"

namespace fuseyard::ldtk {

/// Makes the entities of a project's levels those of a map. An entity whose object is unchanged keeps its text.
class EntitiesWriter {
public:
    /// `saved` is the map that the project holds so far. The arguments must outlive the writer.
    EntitiesWriter(const Map& edited, const Map& saved, const Json& definitions, std::span<const LevelText> levels,
                   Export& prepared);

    /// `layers` are the texts of the level's layer instances.
    void put(const LevelText& level, QByteArrayList& layers);
    bool changedAny() const { return m_changedAny; }

private:
    /// An entity as the project has it.
    struct SavedEntity {
        QByteArray text;
        int level = 0; ///< The index in the edited map of the level that it is in.
    };

    /// Returns the figure of an object without its prefab. An object that was made in Fuseyard gets the kind of entity
    /// that is guessed to be its prefab, if there is one.
    std::optional<Object> figureOf(Object object) const;
    std::optional<Json> definitionNamed(const QString& name) const;
    QString iidFor(const Object& figure, const LevelText& level);
    /// Returns the text to start from for a figure. `unclaimed` are the entities of its layer that have no iid.
    std::optional<QByteArray> modelFor(const Object& figure, const QString& iid, QByteArrayList& unclaimed) const;
    QByteArray placed(QByteArray model, const Object& figure, const QString& iid, const Json& level, const Json& layer);

    const Map& m_edited;
    Json m_definitions;
    Export& m_export;
    std::vector<Prefab> m_prefabs;
    std::map<QString, SavedEntity> m_byIid;
    std::map<QString, QString> m_kindsByPrefab;
    std::set<QString> m_usedIids;
    int m_level = 0; ///< The index in the edited map of the level that is being written.
    bool m_changedAny = false;
};

} // namespace fuseyard::ldtk
