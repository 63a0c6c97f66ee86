#pragma once

#include "gamecore/formats/map_file.h"
#include "gamecore/script/schema.h"
#include "gamecore/world/entity.h"

#include <QRegion>
#include <QUndoStack>
#include <QUuid>

#include <functional>
#include <set>

namespace fuseyard {

/// Of the present level.
struct Selection {
    QStringList objects = {}; ///< Their ids.
    QRegion cells = {};
    bool allLayers =
        false; ///< Whether the cells are those of every layer that is shown and unlocked, or of the present one.

    bool operator==(const Selection&) const = default;
};

/// Something to tell the designer without stopping them. One with no choices goes by itself.
struct Notice {
    struct Choice {
        QString label;
        std::function<void()> act;
    };

    QString text;       ///< Empty to take back the notice of its topic.
    QString topic = {}; ///< It replaces any other of the same topic.
    std::vector<Choice> choices = {};
};

/// A map being edited, with its history and the designer's place in it.
/// An undo step is a pair of whole maps: they share all that the step did not change.
class Document : public QObject {
    Q_OBJECT

public:
    Document(const OpenedMap& opened, QString source, QObject* parent = nullptr);
    ~Document() override;

    const Map& map() const { return m_now.map; }
    const std::vector<Prefab>& prefabs() const { return m_prefabs; }
    const Catalogue& catalogue() const { return m_catalogue; }
    QUndoStack& history() { return m_history; }

    /// Changes the map as part of a gesture, which `commit` makes one undo step and `revert` takes back.
    void change(const std::function<void(Map&)>& apply);
    void changeLevel(const std::function<void(Level&)>& apply);
    /// The same, but on the map as it was before the gesture: for one whose last position alone counts.
    void changeAnew(const std::function<void(Map&)>& apply);
    /// A gesture that passed a limit is reverted, with a notice.
    void commit(const QString& label);
    void revert();
    bool inGesture() const { return m_beforeGesture.has_value(); }
    /// A whole gesture at once.
    void edit(const QString& label, const std::function<void(Map&)>& apply);
    void editLevel(const QString& label, const std::function<void(Level&)>& apply);
    /// Takes up what a tileset's file now says. The file is not the map's, so this is no undo step, and outlasts undo.
    void refreshTileset(const Tileset& tileset);

    /// Reads the scripts, art and sounds in the map's folder again. This too is no undo step.
    void readNearbyFiles();
    /// Null for a script that is missing. It holds until the map changes.
    const script::Schema* schemaOf(const QString& script) const;

    int levelIndex() const { return m_now.level; }
    const Level& level() const;
    void setLevelIndex(int index);
    int layerIndex() const { return m_now.layer; }
    const Layer& layer() const;
    void setLayerIndex(int index);
    const Selection& selection() const { return m_now.selection; }
    void select(const Selection& selection);

    /// Empty until the map has a file in Fuseyard's own format.
    QString path() const { return m_place.format == Format::Native ? m_place.path : QString(); }
    /// Where it was last read or saved, in any format.
    const MapLocation& place() const { return m_place; }
    /// What the designer agreed to lose when saving there; nothing before the first time.
    const std::optional<Warnings>& acceptedLosses() const { return m_acceptedLosses; }
    /// Where the scripts, art and sounds that it names are. Empty for a map that has never been a file.
    const QString& folder() const { return m_folder; }
    /// Has the designer save a map that has no folder. False when it still has none.
    bool ensureFolder();
    /// Where the map came from, which need not be a file that it can be saved to.
    const QString& source() const { return m_source; }
    /// Tells this document from every other one, also in another copy of the program.
    const QUuid& identity() const { return m_identity; }
    /// Lets the map's files in these folders, or these files themselves, be packed with it. It is no undo step.
    void setAllowedPlaces(const QStringList& places);
    /// What tabs and titles call it.
    QString title() const;
    bool modified() const { return !m_history.isClean(); }
    void markSaved(const Export& written);

signals:
    /// The map, or the place in it. Also comes in the middle of a gesture.
    void changed();
    /// The same, but not in the middle of a gesture; and the title or the modified state.
    void settled();
    void saved();
    void noticed(const fuseyard::Notice& notice);
    /// The scripts, art or sounds in its folder.
    void filesChanged();
    /// For panels and commands to emit. `line` is 0 for none.
    void scriptRequested(const QString& name, int line);
    /// The designer has answered when it returns.
    void saveNeeded();

private:
    class Step;
    struct State {
        Map map;
        int level = 0;
        int layer = 0;
        Selection selection = {};
    };

    void restore(const State& state);
    void announce();
    void followPrefabs();
    /// True when they are not what they were.
    bool takeNearbyFiles();
    void findOutsideFiles();

    State m_now;
    std::optional<State> m_beforeGesture;
    std::map<QString, Shared<Tileset>> m_freshTilesets;
    std::vector<Prefab> m_prefabs;
    Catalogue m_catalogue;
    std::vector<Object> m_ownPrefabs; ///< What those two were made with.
    PackedFiles m_nearby;
    std::set<QString> m_namesUsed;
    mutable PackedFiles m_shapedScripts;
    mutable std::map<QString, script::Schema> m_schemas;
    QUndoStack m_history;
    MapLocation m_place;
    std::optional<Warnings> m_acceptedLosses;
    QString m_folder;
    QString m_source;
    QUuid m_identity = QUuid::createUuid();
    QStringList m_givenFolders; ///< Allowed for packing when the map was opened.
    QStringList m_allowedPlaces;
    /// The files that `m_outsideFiles` was found among, each with the address of the bytes that were read from it.
    std::optional<std::map<QString, const char*>> m_checkedFiles;
    std::set<QString> m_outsideFiles;
};

} // namespace fuseyard
