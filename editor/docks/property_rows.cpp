#include "editor/docks/property_rows.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {

FormRow::Setter SetterFactory::guarded(FormRow::Setter set) const {
    return [isBlocked = m_isBlocked, set = std::move(set)](const QString& value) {
        if (!isBlocked())
            set(value);
    };
}

FormRow::Setter SetterFactory::forMap(const QString& what, std::function<void(Map&, const QString&)> set) const {
    return guarded([&document = m_document, what, set = std::move(set)](const QString& value) {
        document.edit(phrase("Change %1", what), [&](Map& map) { set(map, value); });
    });
}

FormRow::Setter SetterFactory::forLevel(const QString& what, std::function<void(Level&, const QString&)> set) const {
    return forMap(what, [&document = m_document, set = std::move(set)](Map& map, const QString& value) {
        set(at(map.levels, document.levelIndex()), value);
    });
}

FormRow::Setter SetterFactory::forLayer(std::function<void(Layer&, const QString&)> set) const {
    return forLevel(phrase("a layer"),
                    [&document = m_document, set = std::move(set)](Level& level, const QString& value) {
                        set(at(level.layers, document.layerIndex()), value);
                    });
}

FormRow::Setter SetterFactory::forSelectedObjects(const QString& what,
                                                  std::function<void(Object&, const QString&)> set) const {
    return forLevel(what, [&document = m_document, set = std::move(set)](Level& level, const QString& value) {
        for (Object& object : level.objects.edit())
            if (document.selection().objects.contains(object.id))
                set(object, value);
    });
}

void addUndeclaredRows(FormRows& rows, const Properties& properties,
                       const std::function<FormRow::Setter(const QString& key)>& setterFor) {
    // An imported map may have very many properties, or very long ones, which would make the panel slow.
    constexpr int mostRows = 50;
    constexpr qsizetype longestText = 10'000;
    int shown = 0;
    for (const auto& [key, value] : properties) {
        if (shown == mostRows)
            break;
        if (value.size() >= longestText)
            continue;
        rows.push_back(textRow(excerpt(key).left(18), value, setterFor(key), "<p>" + key.toHtmlEscaped() + "</p>"));
        ++shown;
    }
}

} // namespace fuseyard
