#include "gamecore/rules/field_texts.h"

#include "gamecore/map/assets.h"

namespace fuseyard {

void FieldTexts::collect(const Entity& entity, const Properties& properties, const QString& prefix) {
    if (properties.empty())
        return;
    for (const ComponentStorage::Slot& slot : entity.components().stored()) {
        for (const FieldInfo& field : slot.type().fields) {
            const QString text =
                field.holdsTextKey() ? propertyOf(properties, prefix + field.name).trimmed() : QString();
            if (text.isEmpty())
                continue;
            const TextKey key = textKeyOf(text);
            m_texts[key] = text;
            if (field.type == FieldType::Link)
                m_linkedIds[text] = key;
            if (const std::optional<Path> path = field.type == FieldType::Path ? Path::parse(text) : std::nullopt)
                m_paths.emplace(key, *path);
        }
    }
}

QString FieldTexts::text(TextKey key) const {
    const auto found = m_texts.find(key);
    return found != m_texts.end() ? found->second : QString();
}

const Path* FieldTexts::path(TextKey key) const {
    const auto found = m_paths.find(key);
    return found != m_paths.end() ? &found->second : nullptr;
}

TextKey FieldTexts::linkTo(const QString& objectId) const {
    const auto found = m_linkedIds.find(objectId);
    return found != m_linkedIds.end() ? found->second : 0;
}

} // namespace fuseyard
