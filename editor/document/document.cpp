#include "editor/document/document.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"

#include <QFileInfo>

#include <set>

namespace fuseyard {
namespace {

int frontSolidLayer(const Level& level) {
    int index = countOf(level.layers) - 1;
    while (index > 0 && !at(level.layers, index).solid)
        --index;
    return index;
}

} // namespace

class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, const QString& label, Map before)
        : QUndoCommand(label), m_document(document), m_before(std::move(before)), m_after(document.m_map),
          m_level(document.m_level) {}

    void undo() override { m_document.restore(m_before, m_level); }
    void redo() override { m_document.restore(m_after, m_level); }

private:
    Document& m_document;
    Map m_before;
    Map m_after;
    int m_level;
};

Document::Document(const OpenedMap& opened, QString source, QObject* parent)
    : QObject(parent), m_map(opened.map), m_prefabs(builtin::prefabs(m_map.game).value_or(std::vector<Prefab>())),
      m_catalogue(compilePrefabs(m_prefabs).value_or(Catalogue())), m_path(opened.nativePath),
      m_source(std::move(source)), m_layer(frontSolidLayer(level())) {
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::settled);
}

Document::~Document() {
    m_history.disconnect(this);
}

void Document::change(const std::function<void(Map&)>& apply) {
    if (!m_beforeGesture)
        m_beforeGesture = m_map;
    apply(m_map);
    announce();
}

void Document::changeLevel(const std::function<void(Level&)>& apply) {
    change([&](Map& map) { apply(at(map.levels, m_level)); });
}

void Document::commit(const QString& label) {
    if (auto before = std::exchange(m_beforeGesture, std::nullopt); before && *before != m_map)
        m_history.push(new Step(*this, label, *std::move(before)));
    else
        announce();
}

void Document::revert() {
    if (m_beforeGesture)
        restore(Map(*m_beforeGesture), m_level);
}

void Document::edit(const QString& label, const std::function<void(Map&)>& apply) {
    change(apply);
    commit(label);
}

void Document::editLevel(const QString& label, const std::function<void(Level&)>& apply) {
    changeLevel(apply);
    commit(label);
}

const Level& Document::level() const {
    return at(m_map.levels, m_level);
}

void Document::setLevelIndex(int index) {
    if (index == m_level || !hasIndex(m_map.levels, index))
        return;
    m_level = index;
    m_layer = frontSolidLayer(level());
    m_selection.clear();
    announce();
}

const Layer& Document::layer() const {
    return at(level().layers, m_layer);
}

void Document::setLayerIndex(int index) {
    if (hasIndex(level().layers, index) && std::exchange(m_layer, index) != index)
        announce();
}

void Document::select(const QStringList& ids) {
    if (std::exchange(m_selection, ids) != ids)
        announce();
}

QString Document::title() const {
    if (!m_path.isEmpty())
        return QFileInfo(m_path).fileName();
    return m_source.isEmpty() ? m_map.name : QFileInfo(m_source).fileName();
}

Result<> Document::saveTo(const QString& path) {
    return saveMap(m_map, path).map([&] {
        m_path = QFileInfo(path).absoluteFilePath();
        m_history.setClean();
        emit settled();
    });
}

void Document::restore(const Map& map, int level) {
    m_beforeGesture.reset();
    m_map = map;
    m_level = level;
    announce();
}

void Document::announce() {
    m_level = std::min(m_level, countOf(m_map.levels) - 1);
    m_layer = std::min(m_layer, countOf(level().layers) - 1);
    if (!m_selection.isEmpty()) {
        std::set<QString> present;
        for (const Object& object : *level().objects)
            present.insert(object.id);
        m_selection.removeIf([&](const QString& id) { return !present.contains(id); });
    }
    emit changed();
    if (!m_beforeGesture)
        emit settled();
}

} // namespace fuseyard
