#pragma once

#include "editor/document/external_files.h"
#include "editor/document/notice.h"
#include "gamecore/map/layer_tree.h"
#include "gamecore/script/schema.h"
#include "gamecore/world/entity.h"

#include <QRegion>
#include <QUndoStack>
#include <QUuid>

namespace fuseyard {

class DocumentSharing;
struct MapPatch;

/// What a paste or a move has put onto one layer, and what lay there before.
struct FloatingTiles {
    QString layer; ///< Its id.
    Cell corner;   ///< The place of the two grids in the level.
    TileGrid own;
    TileGrid under;

    bool operator==(const FloatingTiles&) const = default;
};

/// The selected objects and cells of the current level.
struct Selection {
    QStringList objects = {}; ///< The objects' ids.
    QRegion cells = {};
    /// Whether the cells are those of every visible and unlocked layer, or only of the current layer.
    bool allLayers = false;
    /// While pasted or moved cells stay selected, moving them on brings back what they covered.
    std::vector<FloatingTiles> floating = {};

    bool operator==(const Selection&) const = default;
};

/// A map that is being edited, with its undo history, its file, and the designer's current level, layer and selection.
///
/// Only patches change the committed map. A gesture, such as a brush stroke, runs functions on a working copy, which is
/// what `map` shows. `commit` takes the difference between the two as a patch, and that patch is the undo step. Undo
/// applies its inverse.
class Document : public QObject {
    Q_OBJECT

public:
    Document(const OpenedMap& opened, QString source, QObject* parent = nullptr);
    ~Document() override;

    /// The working copy: the committed map, with the current gesture and the external files.
    const Map& map() const { return m_working; }
    /// The built-in prefabs of the map's game, followed by the map's own.
    const std::vector<Prefab>& prefabs() const { return m_prefabs; }
    const Catalogue& catalogue() const { return m_catalogue; }
    /// Returns null for a script that is missing. The pointer is valid until the map changes.
    const script::Schema* schemaOf(const QString& script) const;
    QUndoStack& history() { return m_history; }

    /// Changes the working copy, and begins a gesture unless one is in progress.
    void change(const std::function<void(Map&)>& edit);
    void changeLevel(const std::function<void(Level&)>& edit);
    /// Drops what the gesture has changed so far, and then changes the working copy. It is for drags in which only the
    /// last position counts.
    void replaceGesture(const std::function<void(Map&)>& edit);
    /// Makes the gesture one undo step. A gesture that passed a limit is reverted instead, with a notice.
    void commit(const QString& label);
    /// Takes back the gesture, if there is one.
    void revert();
    bool inGesture() const { return m_cursorBeforeGesture.has_value(); }
    /// These change and commit in one call.
    void edit(const QString& label, const std::function<void(Map&)>& edit);
    void editLevel(const QString& label, const std::function<void(Level&)>& edit);

    /// Returns null unless the map is shared.
    DocumentSharing* sharing() const { return m_sharing; }
    /// Begins or ends sharing with `map` in place of the present one, and clears the history.
    void setSharing(DocumentSharing* sharing, const Map& map);
    /// Shows what others have made of a shared map. During a gesture, they may only have painted cells. Such a change
    /// emits `changeFinished` only in `finishShowingSharedMap`.
    void showSharedMap(const Map& map, bool onlyCells);
    void finishShowingSharedMap();
    /// It is true while those two emit their signals.
    bool isShowingOthersWork() const { return m_isShowingOthersWork; }
    const Map& committedMap() const { return m_committed; }

    /// These four change the external files, so they are no undo steps, and undo does not take them back.
    void refreshTileset(const Tileset& tileset);
    void refreshRuleSet(const RuleSet& rules);
    void readNearbyFiles();
    void setAllowedPaths(const QStringList& paths);

    int levelIndex() const { return m_cursor.level; }
    const Level& level() const;
    /// Ignores an index that is out of range, as does `setLayerIndex`.
    void setLevelIndex(int index);
    int layerIndex() const { return m_cursor.layer; }
    const Layer& layer() const;
    void setLayerIndex(int index);
    /// Returns the index of the object layer that gets new objects, or -1 if the level has none.
    int objectLayerIndex() const;
    /// Returns the tile layer, object layer or group that was chosen last, without its children. The commands for
    /// layers act on it.
    LayerNode currentLayerNode() const;
    /// The level must have that item. Choosing a layer also makes it the current one of its kind.
    void setCurrentLayerNode(LayerKind kind, int index);
    const Selection& selection() const { return m_cursor.selection; }
    /// Objects on hidden or locked layers are left out.
    void select(const Selection& selection);

    /// Returns an empty path until the map has a file in Fuseyard's own format.
    QString path() const { return m_location.format == Format::Native ? m_location.path : QString(); }
    /// Where the map was last read or saved, in any format.
    const MapLocation& location() const { return m_location; }
    /// Whether the designer agreed to these losses at the last save, and to losing at least as many things.
    bool hasAccepted(const Warnings& losses, std::int64_t lostThings) const {
        return m_acceptedLosses == losses && lostThings <= m_acceptedLostThings;
    }
    /// The folder of the map's scripts, art and sounds. It is empty for a map that has never been a file.
    const QString& folder() const { return m_externalFiles.folder(); }
    /// Asks the designer to save a map that has no folder. Returns false if it still has none.
    bool ensureFolder();
    /// Where the map came from, which need not be a file that it can be saved to.
    const QString& source() const { return m_source; }
    /// Tells this document from every other one, also in another running copy of the program.
    const QUuid& identity() const { return m_identity; }
    /// The name for tabs and window titles.
    QString title() const;
    /// A shared map is kept by its server, so it counts as modified only if it has a file as well.
    bool modified() const { return !m_history.isClean() && (!m_sharing || !m_location.path.isEmpty()); }
    void markSaved(const Export& written);
    /// Whether the designer has picked a mode since the map was opened.
    bool wasModePicked() const { return m_wasModePicked; }
    void markModePicked() { m_wasModePicked = true; }

signals:
    /// The map, the current level or layer, or the selection has changed. It is also emitted during a gesture.
    void changed();
    /// Follows `changed` outside a gesture. It is also emitted when the title or the modified state changes.
    void changeFinished();
    void saved();
    /// Any part of the editor may emit this to show a notice over the document's canvas.
    void noticeRequested(const fuseyard::Notice& notice);
    /// The scripts, art or sounds in the map's folder have changed.
    void filesChanged();
    /// Panels and commands emit this to show a script. `line` is 0 for no particular line.
    void scriptRequested(const QString& name, int line);
    /// A panel emits this to let the designer click the target for a link of the selected objects.
    void linkPickRequested(const QString& key);
    /// A panel emits this to scroll to an object on any level, and select it.
    void revealRequested(int level, const QString& objectId);
    /// A panel emits this to open the rule editor for the current layer.
    void ruleEditorRequested();
    /// The receiver asks the designer where to save, and saves before it returns.
    void saveNeeded();

private:
    class UndoStep;
    class SharedStep;
    struct Bookmark;

    /// Where the designer is in the map. Undo and redo return there.
    struct Cursor {
        int level = 0;
        int layer = 0;
        LayerKind chosenKind = LayerKind::Tiles;
        QString objectLayer = {}; ///< This and the group are ids, which the level may no longer have.
        QString group = {};
        Selection selection = {};
    };

    /// Drops any gesture and changes the committed map. Returns false, with a notice, if the patch does not fit.
    bool applyPatch(const MapPatch& patch, const Cursor& cursor);
    void commitShared(const QString& label);
    void resetWorkingCopy(Cursor cursor);
    /// Brings all that is derived from the working copy up to date.
    void updateDerivedState();
    void updatePrefabs();
    void clampCursor();
    void emitChanged();
    void updateAndEmit();

    Map m_committed;
    Map m_working;
    Cursor m_cursor;
    std::optional<Cursor> m_cursorBeforeGesture;
    std::vector<Object> m_ownPrefabs; ///< What `m_prefabs` and `m_catalogue` were made from.
    std::vector<Prefab> m_prefabs;
    Catalogue m_catalogue;
    ExternalFiles m_externalFiles;
    mutable PackedFiles m_schemaSources; ///< The scripts that `m_schemas` was made from.
    mutable std::map<QString, script::Schema> m_schemas;
    QUndoStack m_history;
    MapLocation m_location;
    std::optional<Warnings> m_acceptedLosses;
    std::int64_t m_acceptedLostThings = 0;
    QString m_source;
    QUuid m_identity = QUuid::createUuid();
    bool m_wasModePicked = false;
    DocumentSharing* m_sharing = nullptr;
    bool m_isShowingOthersWork = false;
};

} // namespace fuseyard
