#include "gamecore/formats/ldtk/writer.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/json/json_text.h"
#include "gamecore/formats/ldtk/cells_writer.h"
#include "gamecore/formats/ldtk/entities_writer.h"
#include "gamecore/formats/ldtk/fields_writer.h"
#include "gamecore/formats/ldtk/project_losses.h"
#include "gamecore/formats/ldtk/reader.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/map/identity.h"

#include <QDir>

#include <deque>

namespace fuseyard::ldtk {
namespace {

/// Returns the project to start from, which is the one at `output` if the map's own has moved.
QString originalProjectOf(const Map& map, const QString& output) {
    if (map.roundTrip.format != QLatin1String(roundTripFormat))
        throwAtLine(0, phrase("only a map that came from an LDtk project can be saved as one"),
                    phrase("Save it as a Fuseyard map or a Tiled map"));
    QString own = QDir(map.roundTrip.folder).filePath(QFileInfo(map.roundTrip.text).fileName());
    if (!map.roundTrip.folder.isEmpty() && QFileInfo(own).isFile())
        return own;
    if (!QFileInfo(output).isFile())
        throwAtLine(0, phrase("the project \"%1\" that the map came from is gone", excerpt(map.roundTrip.text)),
                    phrase("Save it as a Fuseyard map"));
    return output;
}

/// Only UTF-8 can be edited in place, so a file in another encoding is converted.
QByteArray editableTextOf(const QString& path) {
    const QByteArray bytes = valueOrThrow(readPlainFile(path));
    return bytes.contains('\0') ? valueOrThrow(normaliseText(bytes)) : bytes;
}

Map mapInProject(const QByteArray& bytes, const QString& path, const Progress& progress) {
    OpenedMap opened{.map = {}, .place = {.path = path}};
    read(bytes, opened, progress);
    return std::move(opened.map);
}

/// Puts the edits of a map into the files of its project.
class ProjectWriter {
public:
    ProjectWriter(const Map& map, const Progress& progress, Export& prepared)
        : m_map(map), m_export(prepared), m_original(originalProjectOf(map, prepared.place.path)),
          m_output(prepared.place.path), m_text(editableTextOf(m_original.filePath())),
          m_saved(mapInProject(m_text, m_original.absoluteFilePath(), progress)),
          m_document(m_text, JsonDocument::Mode::Large) {}

    void write() {
        forEachLevelText([this](const QByteArray& text) { loadLevel(text); });
        const Json definitions = m_document.root()["defs"];
        EntitiesWriter entities(m_map, m_saved, definitions, m_levels, m_export);
        auto level = m_levels.begin();
        forEachLevelText([&](QByteArray& text) {
            writeLevel(*level, text, entities);
            ++level;
        });
        if (entities.changedAny() && !m_document.root()["toc"].items().empty())
            m_export.lose(phrase("the project's table of contents is out of date until LDtk saves it"));
        rebaseDefinitions();
        listProjectLosses(m_map, m_saved, m_export);
        m_export.files.emplace(m_export.files.begin(), m_output.filePath(), m_text);
    }

private:
    /// Lets `edit` change each item of the list that is a member of `object`.
    template <typename Edit>
    static void editItems(QByteArray& object, const char* key, Edit edit) {
        const QByteArray list = json_text::member(object, key);
        QByteArrayList items = json_text::items(list);
        std::ranges::for_each(items, edit);
        json_text::replaceMember(object, key, json_text::withItems(list, items));
    }

    /// Visits the levels in the order of `levelsOf`.
    template <typename Edit>
    void forEachLevelText(Edit edit) {
        editItems(m_text, "levels", std::ref(edit));
        editItems(m_text, "worlds", [&](QByteArray& world) { editItems(world, "levels", std::ref(edit)); });
    }

    void loadLevel(const QByteArray& listed) {
        const Json entry = m_documents.emplace_back(listed, JsonDocument::Mode::Large).root();
        LevelText level{.text = listed, .node = entry};
        if (!entry["externalRelPath"].text().isEmpty() && entry["layerInstances"].isNull()) {
            level.path = resolvePath(m_original.absolutePath(), entry["externalRelPath"].text());
            level.text = editableTextOf(level.path);
            level.node = m_documents.emplace_back(level.text, JsonDocument::Mode::Large).root();
        }
        m_names << level.node["identifier"].text();
        const QString id = completeIds(QStringList(m_names.size()), m_names).back();
        level.edited = static_cast<int>(idsOf(m_map.levels).indexOf(id));
        level.saved = static_cast<int>(idsOf(m_saved.levels).indexOf(id));
        m_levels.push_back(std::move(level));
    }

    void writeLevel(const LevelText& level, QByteArray& listed, EntitiesWriter& entities) {
        QByteArray text = level.text;
        if (level.edited >= 0 && level.saved >= 0)
            putEdits(level, text, entities);
        rebase(text, "bgRelPath");
        if (isMoved())
            editItems(text, "layerInstances", [this](QByteArray& layer) { rebase(layer, "__tilesetRelPath"); });
        if (level.path.isEmpty()) {
            listed = text;
            return;
        }
        // The project repeats all but the layers of a level that has a file of its own.
        const QByteArray fields = json_text::member(text, "fieldInstances");
        if (fields != json_text::member(level.text, "fieldInstances"))
            json_text::replaceMember(listed, "fieldInstances", fields);
        rebase(listed, "bgRelPath");
        QString path = level.path;
        if (m_output != m_original) {
            const QString name = m_output.completeBaseName() + u'/' + QFileInfo(level.path).fileName();
            json_text::replaceMember(listed, "externalRelPath", json_text::quoted(name));
            path = m_output.dir().filePath(name);
        }
        if (QFileInfo(path).dir().exists())
            m_export.files.emplace_back(path, text);
        else
            m_export.companions[path] = text;
    }

    void putEdits(const LevelText& level, QByteArray& text, EntitiesWriter& entities) {
        const Level& edited = at(m_map.levels, level.edited);
        const Level& saved = at(m_saved.levels, level.saved);
        if (edited.size != saved.size || edited.origin.value_or(LevelOrigin()).cell != Cell{})
            throwAtLine(0, phrase("the level \"%1\" has another size than in the project", excerpt(edited.name)),
                        phrase("Resize it in LDtk, or save the map as a Fuseyard map"));
        const QByteArray list = json_text::member(text, "layerInstances");
        QByteArrayList layers = json_text::items(list);
        putCells(m_map, m_saved, level, m_document.root()["defs"], layers, m_export);
        entities.put(level, layers);
        json_text::replaceMember(text, "layerInstances", json_text::withItems(list, layers));
        putFields(level.node, edited.properties, saved.properties, text, m_export);
    }

    bool isMoved() const { return m_output.absoluteDir() != m_original.absoluteDir(); }

    /// Makes a path that is a member of `object` lead to the same file from the project's new folder.
    void rebase(QByteArray& object, const char* key) const {
        const QByteArray value = isMoved() ? json_text::member(object, key) : QByteArray();
        if (!value.startsWith('"'))
            return;
        const JsonDocument path('[' + value + ']', JsonDocument::Mode::Large);
        const QString file = resolvePath(m_original.absolutePath(), path.root().items().front().text());
        json_text::replaceMember(object, key, json_text::quoted(m_output.absoluteDir().relativeFilePath(file)));
    }

    void rebaseDefinitions() {
        if (!isMoved())
            return;
        QByteArray definitions = json_text::member(m_text, "defs");
        editItems(definitions, "tilesets", [this](QByteArray& tileset) { rebase(tileset, "relPath"); });
        editItems(definitions, "externalEnums", [this](QByteArray& values) { rebase(values, "externalRelPath"); });
        json_text::replaceMember(m_text, "defs", definitions);
    }

    const Map& m_map;
    Export& m_export;
    QFileInfo m_original;
    QFileInfo m_output;
    QByteArray m_text;
    Map m_saved;
    JsonDocument m_document;
    std::deque<JsonDocument> m_documents; ///< The nodes of `m_levels` lie in these.
    std::vector<LevelText> m_levels;
    QStringList m_names;
};

} // namespace

void write(const Map& map, const Progress& progress, Export& prepared) {
    ProjectWriter(map, progress, prepared).write();
}

} // namespace fuseyard::ldtk
