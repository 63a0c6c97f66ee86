#include "editor/docks/component_rows.h"

#include "editor/docks/link_rows.h"
#include "editor/document/objects.h"
#include "editor/document/selected_properties.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/identity.h"

namespace fuseyard {
namespace {

bool declares(const ComponentType& component, const PropertyValue& property) {
    return std::ranges::any_of(component.fields, [&](const FieldInfo& field) { return &field == property.info; });
}

/// A mover has either one far end or a path, and only a path can loop.
bool isUnused(const Entity& entity, const PropertyValue& property) {
    const auto* mover = entity.tryGet<Mover>();
    if (!mover || !declares(componentType<Mover>(), property))
        return false;
    return mover->path != 0 ? property.name == u"travel-x" || property.name == u"travel-y" : property.name == u"loops";
}

/// Makes the rows for the fields of the selected objects.
class FieldRows {
public:
    FieldRows(FormRows& rows, const SetterFactory& setters, const Object& first)
        : m_rows(rows), m_setters(setters), m_document(setters.document()), m_first(first),
          m_mixed(mixedPropertyKeys(m_document)) {}

    void add(const PropertyValue& property) {
        const FieldInfo& field = *property.info;
        if (field.type == FieldType::Link) {
            addLinkRows(m_rows, m_document, property.name, translated(field.description));
            return;
        }
        if (field.type == FieldType::Level)
            m_rows.push_back(levelRow(property));
        else if (field.holdsTextKey())
            m_rows.push_back(writtenRow(property));
        else
            m_rows.push_back(fieldRow(property.name, field, property.raw, setterFor(property)));
        if (m_mixed.contains(property.name))
            m_rows.back().value.clear();
        if (field.type == FieldType::Path)
            m_rows.push_back(
                hintRow(phrase("On the canvas, drag a plus to add a point, and right-click a point to delete it.")));
    }

    void addBehaviour(const ComponentType& behaviour, const Entity& entity) {
        const bool isOn = entity.components().isEnabled(behaviour.number);
        const QString label = translated(qUtf8Printable(labelForName(behaviour.name)));
        const auto set = [&document = m_document, &behaviour](Object& object, const QString& text) {
            setBehaviour(document, object, behaviour, text == u"true");
        };
        const auto differs = [&](const Object* other) {
            return entityOf(m_document, *other).components().isEnabled(behaviour.number) != isOn;
        };
        const bool isMixed = std::ranges::any_of(selectedObjects(m_document), differs);
        m_rows.push_back(flagRow(label, isOn, m_setters.forSelectedObjects(phrase("a behaviour"), set)));
        m_rows.back().isWide = true;
        if (isMixed)
            m_rows.back().value.clear();
        m_rows.push_back(hintRow(translated(behaviour.description)));
        for (const PropertyValue& property : entity.properties())
            if (!isMixed && declares(behaviour, property))
                add(property);
    }

private:
    static QString labelOf(const PropertyValue& property) {
        return translated(qUtf8Printable(labelForName(property.name)));
    }

    FormRow::Setter setterFor(const PropertyValue& property) const {
        const auto set = [&document = m_document, name = property.name](Object& object, const QString& text) {
            setObjectProperty(document, object, name, text);
        };
        return m_setters.forSelectedObjects(labelOf(property).toLower(), set);
    }

    /// The row for a text or a path. It refuses what the field cannot hold, and says why.
    FormRow writtenRow(const PropertyValue& property) const {
        const auto setIfValid = [&document = m_document, field = property.info,
                                 set = setterFor(property)](const QString& text) {
            const Result<std::int32_t> parsed = field->parse(text);
            if (parsed)
                set(text.trimmed());
            else
                emit document.noticeRequested({phrase("Nothing changed: %1", parsed.error().toString())});
        };
        const QString text = fieldText(m_document, m_first, property.name);
        const QString help = translated(property.info->description);
        if (property.name == u"text")
            return paragraphRow(labelOf(property), text, setIfValid, help);
        return textRow(labelOf(property), text, setIfValid, help);
    }

    FormRow levelRow(const PropertyValue& property) const {
        const Map& map = m_document.map();
        const QStringList ids = idsOf(map.levels);
        std::vector<std::pair<QString, QString>> entries{{QString(), phrase("(the next level)")}};
        for (int level = 0; level < countOf(map.levels); ++level)
            entries.emplace_back(ids[level], excerpt(at(map.levels, level).name));
        QString chosen = fieldText(m_document, m_first, property.name);
        if (const std::optional<int> level = chosen.isEmpty() ? std::nullopt : map.findLevel(chosen))
            chosen = ids[*level];
        else if (!chosen.isEmpty())
            entries.emplace_back(chosen, phrase("%1 (there is no such level)", excerpt(chosen)));
        FormRow row = listRow(labelOf(property), chosen, entries, setterFor(property));
        row.help = translated(property.info->description);
        return row;
    }

    FormRows& m_rows;
    const SetterFactory& m_setters;
    Document& m_document;
    const Object& m_first;
    QSet<QString> m_mixed;
};

} // namespace

void addComponentRows(FormRows& rows, const SetterFactory& setters, const Object& first) {
    const Entity entity = entityOf(setters.document(), first);
    const std::vector<const ComponentType*> behaviours = entity.possibleBehaviours();
    FieldRows fields(rows, setters, first);
    for (const PropertyValue& property : entity.properties()) {
        const auto declaresIt = [&](const ComponentType* behaviour) { return declares(*behaviour, property); };
        if (std::ranges::none_of(behaviours, declaresIt) && !isUnused(entity, property))
            fields.add(property);
    }
    if (behaviours.empty())
        return;
    rows.push_back(headingRow(phrase("Behaviours")));
    for (const ComponentType* behaviour : behaviours)
        fields.addBehaviour(*behaviour, entity);
    rows.push_back(headingRow(phrase("Art and scripts")));
}

} // namespace fuseyard
