#include "editor/document/document.h"

#include "editor/document/medium_layers.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/identity.h"
#include "gamecore/patch/map_shape.h"
#include "gamecore/patch/patch.h"
#include "gamecore/script/scripts.h"

#include <QDir>
#include <QSet>

#include <ranges>

namespace fuseyard {
namespace {

/// Returns the layer that most likely holds the ground. Painting on a hidden one would show nothing.
int frontSolidLayer(const Level& level) {
    const auto rankOf = [&](int index) {
        const Layer& layer = at(level.layers, index);
        const bool isGround = layer.solid && !layer.front && !mediumOf(layer) && !layer.collision;
        return std::tuple(stateOf(level, layer).visible, isGround, !layer.image, isGround ? index : -index);
    };
    return std::ranges::max(std::views::iota(0, countOf(level.layers)), {}, rankOf);
}

std::vector<Prefab> prefabsOrNone(const Map& map) {
    return builtin::prefabsFor(map).value_or(std::vector<Prefab>());
}

[[maybe_unused]] bool turnsInto(const MapPatch& patch, Map map, const Map& expected) {
    return apply(patch, map) && map == expected;
}

} // namespace

/// One committed gesture: its patch, and where the designer was before and after it.
class Document::UndoStep final : public QUndoCommand {
public:
    UndoStep(Document& document, const QString& label, MapPatch patch, Cursor before)
        : QUndoCommand(label), m_document(document), m_patch(std::move(patch)), m_before(std::move(before)),
          m_after(document.m_cursor) {}

    // QUndoStack removes an obsolete step from the history.
    void undo() override { setObsolete(!m_document.applyPatch(inverse(m_patch), m_before)); }

    void redo() override {
        // QUndoStack also calls this when the step is pushed, but `commit` has changed the map by then.
        if (m_isPushed)
            setObsolete(!m_document.applyPatch(m_patch, m_after));
        m_isPushed = true;
    }

private:
    Document& m_document;
    MapPatch m_patch;
    Cursor m_before;
    Cursor m_after;
    bool m_isPushed = false;
};

Document::Document(const OpenedMap& opened, QString source, QObject* parent)
    : QObject(parent), m_committed(opened.map), m_working(opened.map), m_ownPrefabs(opened.map.prefabs),
      m_prefabs(prefabsOrNone(opened.map)), m_catalogue(compilePrefabs(m_prefabs).value_or(Catalogue())),
      m_externalFiles(opened, m_prefabs), m_location(opened.place), m_source(std::move(source)) {
    m_cursor.layer = frontSolidLayer(level());
    m_externalFiles.overlayOnto(m_working);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::changeFinished);
}

Document::~Document() {
    m_history.disconnect(this);
}

const script::Schema* Document::schemaOf(const QString& script) const {
    PackedFiles sources = scriptsOf(map());
    if (m_schemas.empty() || sources != m_schemaSources) {
        m_schemaSources = std::move(sources);
        m_schemas = script::Scripts(map()).schemas();
    }
    const auto found = m_schemas.find(script);
    return found == m_schemas.end() ? nullptr : &found->second;
}

void Document::change(const std::function<void(Map&)>& edit) {
    if (!inGesture())
        m_cursorBeforeGesture = m_cursor;
    edit(m_working);
    updateAndEmit();
}

void Document::changeLevel(const std::function<void(Level&)>& edit) {
    change([&](Map& map) { edit(at(map.levels, levelIndex())); });
}

void Document::replaceGesture(const std::function<void(Map&)>& edit) {
    if (inGesture()) {
        m_working = m_committed;
        m_externalFiles.overlayOnto(m_working);
    }
    change(edit);
}

void Document::commit(const QString& label) {
    if (!inGesture()) {
        updateAndEmit();
        return;
    }
    if (const Result<> shape = checkMapShape(m_working); !shape) {
        revert();
        emit noticeRequested({shape.error().cause});
        return;
    }
    if (m_sharing) {
        commitShared(label);
        return;
    }
    Map edited = m_working;
    m_externalFiles.removeOverlay(edited, m_committed);
    MapPatch patch = diff(m_committed, edited);
    // Applying the patch would give an equal map. Taking this one saves writing every changed cell again.
    Q_ASSERT(turnsInto(patch, m_committed, edited));
    m_committed = std::move(edited);

    Cursor before = m_cursorBeforeGesture.value_or(m_cursor);
    m_cursorBeforeGesture.reset();
    updateDerivedState();
    // The step is pushed before anyone hears of it, so that an edit made in response comes after it in the history.
    if (!patch.isEmpty())
        m_history.push(new UndoStep(*this, label, std::move(patch), std::move(before)));
    emitChanged();
}

void Document::revert() {
    if (m_cursorBeforeGesture)
        resetWorkingCopy(*m_cursorBeforeGesture);
}

void Document::edit(const QString& label, const std::function<void(Map&)>& edit) {
    change(edit);
    commit(label);
}

void Document::editLevel(const QString& label, const std::function<void(Level&)>& edit) {
    changeLevel(edit);
    commit(label);
}

void Document::refreshTileset(const Tileset& tileset) {
    m_externalFiles.setTileset(tileset);
    updateAndEmit();
}

void Document::refreshRuleSet(const RuleSet& rules) {
    m_externalFiles.setRuleSet(rules);
    updateAndEmit();
}

void Document::readNearbyFiles() {
    if (!m_externalFiles.readNearbyFiles(map()))
        return;
    updateAndEmit();
    emit filesChanged();
}

void Document::setAllowedPaths(const QStringList& paths) {
    if (m_externalFiles.setAllowedPaths(paths))
        updateAndEmit();
}

const Level& Document::level() const {
    return at(map().levels, levelIndex());
}

void Document::setLevelIndex(int index) {
    if (index == levelIndex() || !hasIndex(map().levels, index))
        return;
    m_cursor = {.level = index, .layer = frontSolidLayer(at(map().levels, index))};
    updateAndEmit();
}

const Layer& Document::layer() const {
    return at(level().layers, layerIndex());
}

void Document::setLayerIndex(int index) {
    if (index != layerIndex() && hasIndex(level().layers, index))
        setCurrentLayerNode(LayerKind::Tiles, index);
}

int Document::objectLayerIndex() const {
    const auto chosen = static_cast<int>(idsOf(level().objectLayers).indexOf(m_cursor.objectLayer));
    return chosen >= 0 ? chosen : countOf(level().objectLayers) - 1;
}

LayerNode Document::currentLayerNode() const {
    if (m_cursor.chosenKind == LayerKind::Objects && objectLayerIndex() >= 0)
        return {LayerKind::Objects, objectLayerIndex()};
    const auto group = static_cast<int>(idsOf(level().groups).indexOf(m_cursor.group));
    if (m_cursor.chosenKind == LayerKind::Group && group >= 0)
        return {LayerKind::Group, group};
    return {LayerKind::Tiles, layerIndex()};
}

void Document::setCurrentLayerNode(LayerKind kind, int index) {
    m_cursor.chosenKind = kind;
    if (kind == LayerKind::Tiles)
        m_cursor.layer = index;
    else if (kind == LayerKind::Objects)
        m_cursor.objectLayer = idsOf(level().objectLayers).at(index);
    else
        m_cursor.group = idsOf(level().groups).at(index);
    updateAndEmit();
}

void Document::select(const Selection& selection) {
    if (selection == m_cursor.selection)
        return;
    m_cursor.selection = selection;
    updateAndEmit();
}

bool Document::ensureFolder() {
    if (folder().isEmpty() && !m_sharing)
        emit saveNeeded();
    return !folder().isEmpty();
}

QString Document::title() const {
    if (!m_location.path.isEmpty())
        return QFileInfo(m_location.path).fileName();
    return m_source.isEmpty() ? map().name : QFileInfo(QDir::cleanPath(m_source)).fileName();
}

void Document::markSaved(const Export& written) {
    const bool hasMoved = written.place.path != m_location.path;
    // Others decide which files a shared map names, so it must never read any from a folder.
    if (!m_sharing)
        m_externalFiles.setFolder(hasMoved ? QFileInfo(written.place.path).absolutePath() : folder());
    m_location = written.place;
    m_acceptedLosses = written.losses;
    m_acceptedLostThings = written.lostThings;
    m_history.setClean();
    readNearbyFiles();
    updateDerivedState();
    emit saved();
    emit changeFinished();
}

bool Document::applyPatch(const MapPatch& patch, const Cursor& cursor) {
    if (const Result<> applied = apply(patch, m_committed); !applied) {
        revert();
        m_history.resetClean();
        emit noticeRequested({tr("This step was removed from the history: %1").arg(applied.error().toString())});
        return false;
    }
    resetWorkingCopy(cursor);
    return true;
}

void Document::resetWorkingCopy(Cursor cursor) {
    m_cursorBeforeGesture.reset();
    m_working = m_committed;
    m_cursor = std::move(cursor);
    updateAndEmit();
}

void Document::updateDerivedState() {
    m_externalFiles.overlayOnto(m_working);
    updatePrefabs();
    // This walks over all objects and may read files, which is too slow for each move of the mouse.
    if (!inGesture()) {
        m_externalFiles.followNamedFiles(m_working, m_prefabs);
        m_externalFiles.overlayOnto(m_working);
    }
    clampCursor();
}

void Document::updatePrefabs() {
    // The first prefab is a character, and tells whether an imported map was given to another game.
    if (!m_prefabs.empty() && m_ownPrefabs == map().prefabs && builtin::hasPrefab(map().game, m_prefabs.front().name))
        return;
    m_ownPrefabs = map().prefabs;
    m_prefabs = prefabsOrNone(map());
    m_catalogue = compilePrefabs(m_prefabs).value_or(Catalogue());
}

void Document::clampCursor() {
    m_cursor.level = std::min(m_cursor.level, countOf(map().levels) - 1);
    m_cursor.layer = std::min(m_cursor.layer, countOf(level().layers) - 1);
    m_cursor.selection.cells &= QRect(0, 0, level().size.width, level().size.height);
    if (m_cursor.selection.objects.isEmpty())
        return;
    const ObjectLayerLookup layers(level());
    QSet<QString> selectable;
    for (const Object& object : *level().objects)
        if (layers.stateOf(object).isEditable())
            selectable.insert(object.id);
    m_cursor.selection.objects.removeIf([&](const QString& id) { return !selectable.contains(id); });
}

void Document::emitChanged() {
    emit changed();
    if (!inGesture())
        emit changeFinished();
}

void Document::updateAndEmit() {
    updateDerivedState();
    emitChanged();
}

} // namespace fuseyard
