#include "gamecore/analysis/script_checks.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/images.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"
#include "gamecore/script/lint.h"

namespace fuseyard {
namespace {

class ScriptCheck {
public:
    explicit ScriptCheck(Validator& validator) : m_validator(validator), m_map(validator.map()) {
        if (const auto& scripts = validator.content().scripts)
            m_schemas = scripts->schemas();
    }

    void checkSources() {
        const PackedFiles own = m_schemas.empty() ? PackedFiles() : scriptsOf(m_map);
        if (countOf(own) > limits::scripts)
            m_validator.add(
                {Problem::Error, "script-error", phrase("A map can have at most %1 scripts.", limits::scripts)});
        for (const auto& [name, schema] : m_schemas) {
            for (const script::Finding& finding : own.contains(name)
                                                      ? lint(schema, m_validator.content().scripts->sources())
                                                      : std::vector<script::Finding>()) {
                Problem problem{finding.isError ? Problem::Error : Problem::Warning, finding.code,
                                finding.said.toString()};
                problem.script = name;
                problem.line = finding.said.line;
                m_validator.add(std::move(problem));
            }
        }
    }

    void checkMap() {
        m_subject = {phrase("The map"), 0, {}, nullptr};
        check(m_map.properties);
    }

    void checkObject(int level, const Object& object) {
        const Prefab* prefab = findNamed(m_validator.content().prefabs, object.prefab);
        if (!prefab || (object.properties.empty() && prefab->properties.empty()))
            return;
        m_subject = {prefab->label, level, m_map.boxOf(object, prefab), &object};
        const Properties properties = propertiesOf(object, prefab);
        if (prefab->components.contains(Spawn::info.name) && !scriptsIn(properties).isEmpty())
            add(Problem::Warning, "bad-property",
                phrase("a spawn is no part of a running game, so its scripts never run"));
        check(properties);
        if (const QString art = propertyOf(properties, reserved::art); !art.isEmpty() && !hasArt(art))
            add(Problem::Error, "missing-image", phrase("there is no image \"%1\"", excerpt(art)), reserved::art);
        if (const QString sound = propertyOf(properties, reserved::sound);
            prefab->components.contains(Emitter::info.name) && !sound.isEmpty() && !hasSound(sound))
            add(Problem::Error, "missing-sound", phrase("there is no sound \"%1\"", excerpt(sound)), reserved::sound);
    }

private:
    struct Subject {
        QString label;
        int level = 0;
        Box place;
        const Object* object = nullptr; ///< Null for the map.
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

    /// The fix renames `key`, or with no new name removes it.
    void add(Problem::Severity severity, const char* code, const QString& cause, const QString& key = {},
             const QString& renamed = {}) {
        const auto mend = [key, renamed](Properties& properties) {
            auto entry = properties.extract(key);
            if (entry && !renamed.isEmpty())
                properties.emplace(renamed, entry.mapped());
        };
        const QString label = renamed.isEmpty() ? phrase("Remove it") : phrase("Make it \"%1\"", renamed);
        Problem::Fix fix;
        if (m_subject.object && m_subject.object->properties.contains(key))
            fix = changing(label, m_subject.level, *m_subject.object,
                           [mend](Object& object) { mend(object.properties); });
        else if (!m_subject.object && m_map.properties.contains(key))
            fix = {label, [mend](Map& map) { mend(map.properties); }};
        m_validator.add(
            {severity, code, phrase("%1: %2.", m_subject.label, cause), m_subject.level, m_subject.place, fix});
    }

    void check(const Properties& properties) {
        const QStringList scripts = scriptsIn(properties);
        QStringList keys;
        bool allKnown = true;
        for (const QString& name : scripts) {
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
        for (const auto& [key, text] : allKnown && !scripts.isEmpty() ? properties : Properties()) {
            const QString bare = keys.filter(u'.' + key).value(0);
            const QString meant =
                bare.endsWith(u'.' + key) && key != reserved::name && key != reserved::sound && !isField(key)
                    ? bare
                    : script::nearestName(key, keys);
            if (!keys.contains(key) && (!meant.isEmpty() || scripts.contains(key.section(u'.', 0, -2))))
                add(Problem::Warning, "unknown-property", phrase("its scripts have no property \"%1\"", excerpt(key)),
                    key, meant);
        }
    }

    bool isField(const QString& key) const {
        const Archetype* archetype =
            m_subject.object ? findNamed(*m_validator.content().catalogue, m_subject.object->prefab) : nullptr;
        return archetype && std::ranges::count(archetype->entity.properties(), key, &PropertyValue::name) > 0;
    }

    void checkValue(const script::Property& property, const QString& key, const Properties& properties) {
        if (!properties.contains(key))
            return;
        const QString& text = properties.at(key);
        const auto holdsIt = [&](const Level& level) { return level.findObject(text) != nullptr; };
        if (const auto value = property.parse(text); !value)
            add(Problem::Warning, "bad-property", value.error().cause, key);
        else if (property.type == script::Property::Link && !text.isEmpty() &&
                 !(m_subject.object ? holdsIt(at(m_map.levels, m_subject.level))
                                    : std::ranges::any_of(m_map.levels, holdsIt)))
            add(Problem::Error, "missing-link", phrase("its link \"%1\" leads to an object that is gone", key), key);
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
