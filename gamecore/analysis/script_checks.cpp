#include "gamecore/analysis/script_checks.h"

#include "gamecore/analysis/problem_fixes.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"
#include "gamecore/script/declared_actions.h"
#include "gamecore/script/lint.h"

namespace fuseyard {
namespace {

/// Checks the map's scripts, and then the properties of the map and of each object in turn.
class ScriptCheck {
public:
    explicit ScriptCheck(Validator& validator) : m_validator(validator), m_map(validator.map()) {
        if (const auto& scripts = validator.content().scripts)
            m_schemas = scripts->schemas();
    }

    void checkSources() {
        if (m_schemas.empty())
            return;
        const PackedFiles ownScripts = scriptsOf(m_map);
        if (countOf(ownScripts) > limits::scripts)
            m_validator.add({.severity = Problem::Error,
                             .code = "script-error",
                             .message = phrase("A map can have at most %1 scripts.", limits::scripts)});
        for (const auto& [name, schema] : m_schemas) {
            if (!ownScripts.contains(name))
                continue;
            for (const script::Finding& finding : lint(schema, m_validator.content().scripts->sources()))
                m_validator.add({.severity = finding.isError ? Problem::Error : Problem::Warning,
                                 .code = finding.code,
                                 .message = finding.diagnostic.toString(),
                                 .script = name,
                                 .line = finding.diagnostic.line});
        }
    }

    void checkMap() {
        m_subject = {.label = phrase("The map")};
        checkProperties(m_map.properties);
        Warnings warnings;
        script::parseDeclaredActions(propertyOf(m_map.properties, script::declaredActionsKey), warnings);
        for (const Diagnostic& warning : warnings)
            add(Problem::Warning, "bad-property", warning.cause);
    }

    void checkObject(int level, const Object& object) {
        const Prefab* prefab = findNamed(m_validator.content().prefabs, object.prefab);
        if (!prefab || (object.properties.empty() && prefab->properties.empty()))
            return;
        m_subject = {.label = prefab->label, .level = level, .place = m_map.boxOf(object, prefab), .object = &object};
        const Properties properties = propertiesOf(object, prefab);
        if (prefab->components.contains(Spawn::info.name) && !scriptsIn(properties).isEmpty())
            add(Problem::Warning, "bad-property",
                phrase("a spawn point is not part of the running game, so its scripts never run"));
        checkProperties(properties);
        const QString art = propertyOf(properties, reserved::art);
        if (!art.isEmpty() && !hasArt(art))
            add(Problem::Error, "missing-image", phrase("there is no image \"%1\"", excerpt(art)), reserved::art);
        const QString sound = propertyOf(properties, reserved::sound);
        if (prefab->components.contains(Emitter::info.name) && !sound.isEmpty() && !hasSound(sound))
            add(Problem::Error, "missing-sound", phrase("there is no sound \"%1\"", excerpt(sound)), reserved::sound);
    }

private:
    /// The map or the object whose properties are being checked.
    struct Subject {
        QString label = {};
        int level = 0;
        Box place = {};
        const Object* object = nullptr; ///< It is null for the map.
    };

    bool hasArt(const QString& name) {
        const auto [known, isNew] = m_art.try_emplace(name);
        if (isNew)
            known->second = isUsablePicture(findAsset(m_map, name, pictureEndings)) || builtin::hasArt(name);
        return known->second;
    }

    bool hasSound(const QString& name) {
        if (m_builtinSounds.isEmpty())
            m_builtinSounds = builtin::soundNames();
        return m_builtinSounds.contains(name) || !findAsset(m_map, name, soundEndings).isEmpty();
    }

    /// Reports a problem of the subject. If the subject sets `key` itself, the fix renames that property, or removes it
    /// if `renamed` is empty.
    void add(Problem::Severity severity, const char* code, const QString& cause, const QString& key = {},
             const QString& renamed = {}) {
        const auto editProperties = [key, renamed](Properties& properties) {
            auto entry = properties.extract(key);
            if (entry && !renamed.isEmpty())
                properties.emplace(renamed, entry.mapped());
        };
        const QString label = renamed.isEmpty() ? phrase("Remove it") : phrase("Make it \"%1\"", renamed);
        Problem::Fix fix;
        if (m_subject.object && m_subject.object->properties.contains(key))
            fix = changeObjectFix(label, m_subject.level, *m_subject.object,
                                  [editProperties](Object& object) { editProperties(object.properties); });
        else if (!m_subject.object && m_map.properties.contains(key))
            fix = {label, [editProperties](Map& map) { editProperties(map.properties); }};
        m_validator.add({.severity = severity,
                         .code = code,
                         .message = phrase("%1: %2.", m_subject.label, cause),
                         .level = m_subject.level,
                         .place = m_subject.place,
                         .fix = fix});
    }

    void checkProperties(const Properties& properties) {
        const QStringList scripts = scriptsIn(properties);
        const QStringList components =
            m_subject.object ? builtin::scriptComponentsIn(m_map, properties) : QStringList();
        QStringList keys;
        bool allKnown = true;
        for (const QString& name : scripts) {
            if (components.contains(name)) {
                for (const FieldInfo& field : findComponentType(name)->fields)
                    if (field.authored)
                        keys << field.name;
                continue;
            }
            const auto schema = m_schemas.find(name);
            allKnown = allKnown && schema != m_schemas.end() && !schema->second.fault;
            if (schema == m_schemas.end()) {
                add(Problem::Error, "missing-script",
                    phrase("there is no script \"%1.lua\" in the map's folder", excerpt(name)));
                continue;
            }
            for (const script::Property& property : schema->second.properties) {
                keys << schema->second.keyOf(property);
                checkValue(property, keys.back(), properties);
            }
        }
        // Without the schema of every script, there is no telling which properties are unknown.
        if (allKnown && !scripts.isEmpty())
            checkUnknownKeys(properties, scripts, keys);
    }

    /// Other tools may store their own properties in a map. So this reports only a key that has the prefix of one of
    /// the scripts, or that looks like a mistake for one of their keys.
    void checkUnknownKeys(const Properties& properties, const QStringList& scripts, const QStringList& knownKeys) {
        for (const auto& [key, text] : properties) {
            if (knownKeys.contains(key))
                continue;
            const QString meant = intendedKey(key, knownKeys);
            const bool hasScriptPrefix = scripts.contains(key.section(u'.', 0, -2));
            if (!meant.isEmpty() || hasScriptPrefix)
                add(Problem::Warning, "unknown-property", phrase("its scripts have no property \"%1\"", excerpt(key)),
                    key, meant);
        }
    }

    /// Returns the known key that `key` is without its script's prefix, or else one that is spelt much like it. Returns
    /// an empty string if there is neither.
    QString intendedKey(const QString& key, const QStringList& knownKeys) const {
        const QString suffix = u'.' + key;
        QString prefixed = knownKeys.filter(suffix).value(0);
        if (prefixed.endsWith(suffix) && key != reserved::name && key != reserved::sound && !isField(key))
            return prefixed;
        return script::nearestName(key, knownKeys);
    }

    /// Whether one of the subject's built-in components has a property of that name.
    bool isField(const QString& key) const {
        const Archetype* archetype =
            m_subject.object ? findNamed(*m_validator.content().catalogue, m_subject.object->prefab) : nullptr;
        return archetype && std::ranges::count(archetype->entity.properties(), key, &PropertyValue::name) > 0;
    }

    void checkValue(const script::Property& property, const QString& key, const Properties& properties) {
        if (!properties.contains(key))
            return;
        const QString& text = properties.at(key);
        const auto value = property.parse(text);
        if (!value)
            add(Problem::Warning, "bad-property", value.error().cause, key);
        else if (property.type == script::Property::Link && !text.isEmpty() && !canLinkTo(text))
            add(Problem::Error, "missing-link", phrase("its link \"%1\" leads to an object that is gone", key), key);
    }

    /// An object can link to the objects of its own level, and the map to those of any level.
    bool canLinkTo(const QString& objectId) const {
        const auto hasObject = [&](const Level& level) { return level.findObject(objectId) != nullptr; };
        if (m_subject.object)
            return hasObject(at(m_map.levels, m_subject.level));
        return std::ranges::any_of(m_map.levels, hasObject);
    }

    Validator& m_validator;
    const Map& m_map;
    std::map<QString, script::Schema> m_schemas;
    Subject m_subject;
    std::map<QString, bool> m_art;
    QStringList m_builtinSounds;
};

} // namespace

void checkScripts(Validator& validator) {
    ScriptCheck check(validator);
    check.checkSources();
    check.checkMap();
    for (int level = 0; level < countOf(validator.map().levels); ++level)
        for (const Object& object : *at(validator.map().levels, level).objects)
            check.checkObject(level, object);
}

} // namespace fuseyard
