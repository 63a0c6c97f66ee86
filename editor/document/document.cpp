#include "editor/document/document.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/nearby_files.h"
#include "gamecore/formats/outside_files.h"
#include "gamecore/map/assets.h"
#include "gamecore/script/scripts.h"

#include <QDir>
#include <QSet>

namespace fuseyard {
namespace {

int frontSolidLayer(const Level& level) {
    int index = countOf(level.layers) - 1;
    while (index > 0 && !at(level.layers, index).solid)
        --index;
    return index;
}

/// Empty while the map is within the limits that its file will be read with.
QString passedLimit(const Map& map) {
    int objects = 0;
    for (const Level& level : map.levels) {
        objects += countOf(*level.objects);
        if (countOf(level.layers) > limits::layers)
            return phrase("A level can have at most %1 layers.", limits::layers);
        if (countOf(*level.objects) > limits::objectsPerLevel)
            return phrase("A level can have at most %1 objects.", limits::objectsPerLevel);
    }
    if (objects > limits::objectsPerMap)
        return phrase("A map can have at most %1 objects.", limits::objectsPerMap);
    if (countOf(map.levels) > limits::levels)
        return phrase("A map can have at most %1 levels.", limits::levels);
    return map.cellCount() > limits::cells ? phrase("A map can have at most %1 cells in all its layers.", limits::cells)
                                           : QString();
}

} // namespace

class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, const QString& label, State before)
        : QUndoCommand(label), m_document(document), m_before(std::move(before)), m_after(document.m_now) {}

    void undo() override { m_document.restore(m_before); }
    void redo() override { m_document.restore(m_after); }

private:
    Document& m_document;
    State m_before;
    State m_after;
};

Document::Document(const OpenedMap& opened, QString source, QObject* parent)
    : QObject(parent), m_now{opened.map}, m_nearby(opened.map.nearby), m_place(opened.place), m_folder(opened.folder),
      m_source(std::move(source)), m_givenFolders(opened.allowedFolders) {
    m_now.layer = frontSolidLayer(level());
    followPrefabs();
    m_namesUsed = namesUsedBy(map(), m_prefabs);
    // A recovered draft comes without them.
    if (!m_namesUsed.empty() && takeNearbyFiles())
        m_now.map.nearby = m_nearby;
    findOutsideFiles();
    m_now.map.outsideFiles = m_outsideFiles;
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::settled);
}

Document::~Document() {
    m_history.disconnect(this);
}

void Document::change(const std::function<void(Map&)>& apply) {
    if (!m_beforeGesture)
        m_beforeGesture = m_now;
    apply(m_now.map);
    announce();
}

void Document::changeLevel(const std::function<void(Level&)>& apply) {
    change([&](Map& map) { apply(at(map.levels, levelIndex())); });
}

void Document::changeAnew(const std::function<void(Map&)>& apply) {
    if (m_beforeGesture)
        m_now.map = m_beforeGesture->map;
    change(apply);
}

void Document::commit(const QString& label) {
    if (const QString excess = passedLimit(map()); !excess.isEmpty()) {
        revert();
        emit noticed({excess});
    } else if (auto before = std::exchange(m_beforeGesture, std::nullopt); before && before->map != map()) {
        m_history.push(new Step(*this, label, *std::move(before)));
    } else {
        announce();
    }
}

void Document::revert() {
    if (const auto before = m_beforeGesture)
        restore(*before);
}

void Document::edit(const QString& label, const std::function<void(Map&)>& apply) {
    change(apply);
    commit(label);
}

void Document::editLevel(const QString& label, const std::function<void(Level&)>& apply) {
    changeLevel(apply);
    commit(label);
}

void Document::refreshTileset(const Tileset& tileset) {
    m_freshTilesets[tileset.path].edit() = tileset;
    announce();
}

void Document::followPrefabs() {
    if (!m_prefabs.empty() && m_ownPrefabs == map().prefabs)
        return;
    m_ownPrefabs = map().prefabs;
    m_prefabs = builtin::prefabsFor(map()).value_or(std::vector<Prefab>());
    m_catalogue = compilePrefabs(m_prefabs).value_or(Catalogue());
}

bool Document::takeNearbyFiles() {
    if (m_folder.isEmpty())
        return false;
    Warnings shownAsProblems;
    PackedFiles files = fuseyard::readNearbyFiles(map(), m_folder, shownAsProblems);
    if (files == m_nearby)
        return false;
    m_nearby = std::move(files);
    return true;
}

void Document::findOutsideFiles() {
    const std::set<QString> named = filesNamedBy(map());
    std::map<QString, const char*> files;
    for (const QString& path : named)
        files[path] = nullptr;
    for (const ImageFile& image : map().images())
        files[image.path] = image.bytes.constData();
    if (m_checkedFiles == files)
        return;
    m_checkedFiles = std::move(files);
    m_outsideFiles = filesOutside(named, trustedPlacesAround(m_folder) + m_givenFolders + m_allowedPlaces);
}

void Document::setAllowedPlaces(const QStringList& places) {
    if (std::exchange(m_allowedPlaces, places) == places)
        return;
    m_checkedFiles.reset();
    announce();
}

void Document::readNearbyFiles() {
    if (!takeNearbyFiles())
        return;
    if (m_beforeGesture)
        m_beforeGesture->map.nearby = m_nearby;
    announce();
    emit filesChanged();
}

const script::Schema* Document::schemaOf(const QString& script) const {
    if (PackedFiles own = scriptsOf(map()); m_schemas.empty() || own != m_shapedScripts) {
        m_shapedScripts = std::move(own);
        m_schemas = script::Scripts(map()).schemas();
    }
    const auto found = m_schemas.find(script);
    return found == m_schemas.end() ? nullptr : &found->second;
}

const Level& Document::level() const {
    return at(map().levels, levelIndex());
}

void Document::setLevelIndex(int index) {
    if (index == levelIndex() || !hasIndex(map().levels, index))
        return;
    m_now.level = index;
    m_now.selection = {};
    m_now.layer = frontSolidLayer(level());
    announce();
}

const Layer& Document::layer() const {
    return at(level().layers, m_now.layer);
}

void Document::setLayerIndex(int index) {
    if (hasIndex(level().layers, index) && std::exchange(m_now.layer, index) != index)
        announce();
}

void Document::select(const Selection& selection) {
    if (std::exchange(m_now.selection, selection) != selection)
        announce();
}

QString Document::title() const {
    if (!m_place.path.isEmpty())
        return QFileInfo(m_place.path).fileName();
    return m_source.isEmpty() ? map().name : QFileInfo(QDir::cleanPath(m_source)).fileName();
}

bool Document::ensureFolder() {
    if (m_folder.isEmpty())
        emit saveNeeded();
    return !m_folder.isEmpty();
}

void Document::markSaved(const Export& written) {
    if (written.place.path != m_place.path)
        m_folder = QFileInfo(written.place.path).absolutePath();
    m_place = written.place;
    m_acceptedLosses = written.losses;
    m_history.setClean();
    m_checkedFiles.reset();
    findOutsideFiles();
    m_now.map.outsideFiles = m_outsideFiles;
    readNearbyFiles();
    emit saved();
    emit settled();
}

void Document::restore(const State& state) {
    m_beforeGesture.reset();
    m_now = state;
    announce();
}

void Document::announce() {
    for (MapTileset& entry : m_now.map.tilesets)
        if (const auto fresh = m_freshTilesets.find(entry.tileset->path); fresh != m_freshTilesets.end())
            entry.tileset = fresh->second;
    followPrefabs();
    if (!m_beforeGesture) {
        std::set<QString> names = namesUsedBy(map(), m_prefabs);
        if (names != m_namesUsed)
            takeNearbyFiles();
        m_namesUsed = std::move(names);
        findOutsideFiles();
    }
    m_now.map.outsideFiles = m_outsideFiles;
    m_now.map.nearby = m_nearby;
    m_now.level = std::min(m_now.level, countOf(map().levels) - 1);
    m_now.layer = std::min(m_now.layer, countOf(level().layers) - 1);
    m_now.selection.cells &= QRect(0, 0, level().size.width, level().size.height);
    if (!m_now.selection.objects.isEmpty()) {
        QSet<QString> present;
        for (const Object& object : *level().objects)
            present.insert(object.id);
        m_now.selection.objects.removeIf([&](const QString& id) { return !present.contains(id); });
    }
    emit changed();
    if (!m_beforeGesture)
        emit settled();
}

} // namespace fuseyard
