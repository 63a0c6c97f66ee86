#include "gamecore/formats/ldtk/entities_writer.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/guessing.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/formats/json/json_text.h"
#include "gamecore/formats/ldtk/fields_writer.h"
#include "gamecore/formats/ldtk/schema.h"
#include "gamecore/map/assets.h"

#include <QUuid>

#include <cmath>

namespace fuseyard::ldtk {
namespace {

constexpr auto iidKey = "iid";

QByteArray pairText(QPoint point) {
    return json_text::numbers({point.x(), point.y()});
}

/// Returns an entity of that definition with all its defaults, which has no place yet.
QByteArray textOfNewEntity(const Json& definition) {
    QByteArrayList fields;
    std::ranges::transform(definition["fieldDefs"].items(), std::back_inserter(fields), textOfNewField);
    QByteArrayList tags;
    for (const Json& tag : definition["tags"].items())
        tags << json_text::quoted(tag.text());
    QByteArray picture = "null";
    if (const Json rectangle = definition["tileRect"]; !rectangle["tilesetUid"].isNull()) {
        const QRect area = areaOfPicture(rectangle);
        picture = QString(R"({ "tilesetUid": %1, "x": %2, "y": %3, "w": %4, "h": %5 })")
                      .arg(rectangle["tilesetUid"].integer(0, lastUid))
                      .arg(area.x())
                      .arg(area.y())
                      .arg(area.width())
                      .arg(area.height())
                      .toUtf8();
    }
    const auto number = [&](const char* key) { return formatNumber(definition[key].numberOr(0, lastUid, 0)).toUtf8(); };
    return R"({ "__identifier": )" + json_text::quoted(definition["identifier"].text()) +
           R"(, "__grid": [], "__pivot": [)" + number("pivotX") + ',' + number("pivotY") + R"(], "__tags": [)" +
           tags.join(',') + R"(], "__tile": )" + picture + R"(, "__smartColor": )" +
           json_text::quoted(definition["color"].text()) + R"(, "iid": "", "width": )" + number("width") +
           R"(, "height": )" + number("height") + R"(, "defUid": )" + number("uid") +
           R"(, "px": [-1,-1], "fieldInstances": [)" + fields.join(", ") + R"(], "__worldX": 0, "__worldY": 0 })";
}

/// Returns a kind of entity for each prefab. Those that the project uses come before those that it only defines.
std::map<QString, QString> kindsOfPrefabs(const Map& saved, const Json& definitions) {
    std::map<QString, QString> kinds;
    for (const Level& level : saved.levels)
        for (const Object& object : *level.objects)
            kinds.emplace(object.prefab, object.figure.kind);
    for (const Json& definition : definitions["entities"].items()) {
        Map sample{.name = {}, .game = saved.game};
        Level& level = sample.levels.emplace_back(Level{.name = {}, .size = {8, 8}});
        const Figure figure{.shape = "rectangle", .kind = definition["identifier"].text()};
        level.objects.edit().push_back({"a", {}, 96, 96, unitsPerTile, unitsPerTile, {}, figure});
        guessFigures(sample);
        kinds.emplace(sample.levels.front().objects->front().prefab, figure.kind);
    }
    kinds.erase(QString());
    return kinds;
}

} // namespace

EntitiesWriter::EntitiesWriter(const Map& edited, const Map& saved, const Json& definitions,
                               std::span<const LevelText> levels, Export& prepared)
    : m_edited(edited), m_definitions(definitions), m_export(prepared),
      m_prefabs(valueOrThrow(builtin::prefabs(edited.game))), m_kindsByPrefab(kindsOfPrefabs(saved, definitions)) {
    for (const LevelText& level : levels) {
        QByteArrayList layers = json_text::items(json_text::member(level.text, "layerInstances"));
        for (const Json& layer : level.node["layerInstances"].items()) {
            QByteArrayList texts = json_text::items(json_text::member(layers.takeFirst(), "entityInstances"));
            for (const Json& entity : layer["entityInstances"].items()) {
                const QByteArray text = texts.takeFirst();
                if (!entity[iidKey].isNull())
                    m_byIid.emplace(entity[iidKey].text(), SavedEntity{text, level.edited});
            }
        }
    }
}

std::optional<Json> EntitiesWriter::definitionNamed(const QString& name) const {
    for (const Json& definition : m_definitions["entities"].items())
        if (definition["identifier"].text() == name)
            return definition;
    return std::nullopt;
}

std::optional<Object> EntitiesWriter::figureOf(Object object) const {
    if (object.figure.shape.isEmpty()) {
        const auto kind = m_kindsByPrefab.find(object.prefab);
        const std::optional<Json> definition =
            kind != m_kindsByPrefab.end() ? definitionNamed(kind->second) : std::nullopt;
        if (!definition)
            return std::nullopt;
        const Prefab* prefab = findNamed(m_prefabs, object.prefab);
        const QSize size = sizeOfEntity(*definition, *definition);
        if (!prefab || !prefab->resizable || object.width <= 0 || object.height <= 0) {
            object.width = size.width();
            object.height = size.height();
        }
        object.figure = {.shape = "rectangle", .kind = kind->second};
    }
    setFigurePrefab(m_edited, object, {}, {}, m_prefabs);
    return object;
}

/// A copy has the iid of its original. The one that is still in the original's level keeps it, and the other gets one
/// that follows from its id, so that the next save finds it again.
QString EntitiesWriter::iidFor(const Object& figure, const LevelText& level) {
    const QString derived =
        QUuid::createUuidV5({}, level.node["uid"].text() + u' ' + level.node[iidKey].text() + u' ' + figure.id)
            .toString(QUuid::WithoutBraces);
    const QString own = propertyOf(figure.properties, iidKey);
    const auto hasIt = [&](const Object& object) { return propertyOf(object.properties, iidKey) == own; };
    const auto original = m_byIid.find(own);
    const int home = original != m_byIid.end() ? original->second.level : -1;
    const bool staysAtHome =
        home >= 0 && home != level.edited && std::ranges::any_of(*at(m_edited.levels, home).objects, hasIt);
    const bool keepsOwn = !own.isEmpty() && !staysAtHome && !m_usedIids.contains(own);
    return *m_usedIids.insert(keepsOwn ? own : derived).first;
}

std::optional<QByteArray> EntitiesWriter::modelFor(const Object& figure, const QString& iid,
                                                   QByteArrayList& unclaimed) const {
    for (const QString& known : {iid, propertyOf(figure.properties, iidKey)})
        if (const auto saved = m_byIid.find(known); saved != m_byIid.end())
            return saved->second.text;
    const auto isOfItsKind = [&](const QByteArray& text) {
        return json_text::member(text, "__identifier") == json_text::quoted(figure.figure.kind);
    };
    if (const auto found = std::ranges::find_if(unclaimed, isOfItsKind); found != unclaimed.end())
        return unclaimed.takeAt(found - unclaimed.begin());
    const std::optional<Json> definition = definitionNamed(figure.figure.kind);
    return definition ? std::optional(textOfNewEntity(*definition)) : std::nullopt;
}

QByteArray EntitiesWriter::placed(QByteArray model, const Object& figure, const QString& iid, const Json& level,
                                  const Json& layer) {
    const JsonDocument document(model, JsonDocument::Mode::Large);
    const Json entity = document.root();
    const Json definition = definitionNamed(figure.figure.kind).value_or(entity["definition"]);
    const QPointF pivot = pivotOfEntity(entity, definition);
    const QSize size = QSizeF(figure.width, figure.height).toSize();
    if (size != sizeOfEntity(entity, definition)) {
        json_text::replaceMember(model, "width", QByteArray::number(size.width()));
        json_text::replaceMember(model, "height", QByteArray::number(size.height()));
    }
    const QPoint inLevel = QPointF(figure.x + pivot.x() * size.width(), figure.y + pivot.y() * size.height()).toPoint();
    const QPoint place = inLevel - offsetOfLayer(layer);
    const bool isNew = entity[iidKey].exists() && entity[iidKey].text() != iid;
    const auto saved = m_byIid.find(iid);
    if (isNew || place != pointOf(entity["px"]).toPoint() ||
        (saved != m_byIid.end() && saved->second.level != m_level)) {
        const double grid = layer["__gridSize"].integer(1, largestGrid);
        // LDtk counts an entity whose pivot is on its right or bottom edge to the cell that it lies in.
        const auto cellOf = [grid](int pixels, double share) {
            return static_cast<int>(std::floor((pixels - (share == 1 ? 1 : 0)) / grid));
        };
        json_text::replaceMember(model, iidKey, json_text::quoted(iid));
        json_text::replaceMember(model, "px", pairText(place));
        json_text::replaceMember(model, "__grid",
                                 pairText({cellOf(place.x(), pivot.x()), cellOf(place.y(), pivot.y())}));
        for (const auto& [key, origin, pixels] :
             {std::tuple("__worldX", "worldX", inLevel.x()), {"__worldY", "worldY", inLevel.y()}})
            json_text::replaceMember(
                model, key, QByteArray::number(qint64{level[origin].integerOr(-lastUid, lastUid, 0)} + pixels));
    }
    Properties wanted = figure.properties;
    wanted.erase(iidKey);
    const Properties present = fieldsOf(entity);
    // An object that was made in Fuseyard leaves the fields at their defaults.
    if (!figure.properties.contains(iidKey) && entity[iidKey].exists())
        wanted.insert(present.begin(), present.end());
    putFields(entity, wanted, present, model, m_export);
    return model;
}

void EntitiesWriter::put(const LevelText& level, QByteArrayList& layers) {
    const Level& edited = at(m_edited.levels, level.edited);
    const std::vector<Json> instances = level.node["layerInstances"].items();
    m_level = level.edited;
    std::map<QString, int> indices;
    std::map<int, QByteArrayList> unclaimed;
    for (int index = 0; index < countOf(instances); ++index) {
        if (at(instances, index)["__type"].text() != u"Entities")
            continue;
        indices.emplace(at(instances, index)["__identifier"].text(), index);
        unclaimed[index] = json_text::items(json_text::member(layers[index], "entityInstances"));
        unclaimed[index].removeIf([](const QByteArray& text) { return !json_text::member(text, iidKey).isEmpty(); });
    }
    std::map<int, QByteArrayList> entities;
    for (const Object& object : *edited.objects) {
        const std::optional<Object> figure = unclaimed.empty() ? std::nullopt : figureOf(object);
        std::optional<QByteArray> model;
        if (figure) {
            const int index = indices.contains(object.layer) ? indices.at(object.layer) : unclaimed.begin()->first;
            const QString iid = iidFor(*figure, level);
            model = modelFor(*figure, iid, unclaimed[index]);
            if (model)
                entities[index] << placed(*model, *figure, iid, level.node, at(instances, index));
        }
        if (!model)
            m_export.lose(phrase("the objects \"%1\" are left out, as the project defines no such entity",
                                 excerpt(object.prefab.isEmpty() ? object.figure.kind : object.prefab)));
    }
    for (const auto& [name, index] : indices) {
        const QByteArray before = json_text::member(layers[index], "entityInstances");
        const QByteArray after = json_text::withItems(before, entities[index]);
        m_changedAny |= after != before;
        json_text::replaceMember(layers[index], "entityInstances", after);
    }
}

} // namespace fuseyard::ldtk
