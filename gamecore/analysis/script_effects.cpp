#include "gamecore/analysis/script_effects.h"

#include "gamecore/analysis/game_analysis.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/script_adapter.h"
#include "gamecore/script/program.h"

namespace fuseyard {
namespace {

using script::ApiUsage;
using Tokens = std::optional<std::vector<script::Token>>;

Tokens tokensOf(const QByteArray& source) {
    // A file that the sandbox refuses never runs, so it counts as empty.
    return script::tokenize(script::acceptSource(source).value_or(QByteArray()));
}

const std::map<QString, Tokens>& builtinTokens() {
    static const auto all = [] {
        std::map<QString, Tokens> tokens;
        for (const auto& [name, source] : builtin::scripts())
            tokens[name] = tokensOf(source);
        return tokens;
    }();
    return all;
}

/// Gathers the effects of every use of a script in one content.
class EffectFinder {
public:
    EffectFinder(const Content& content, ScriptEffects& effects) : m_content(content), m_effects(effects) {
        for (const Entity& entity : content.placed)
            m_byObject.emplace(originOf(entity).object, &entity);
    }

    void run() {
        for (const QString& name : scriptsIn(m_content.map.properties))
            addUse(name, nullptr);
        for (const Entity& entity : m_content.placed)
            for (const QString& name : scriptsIn(originOf(entity).properties))
                addUse(name, &entity);
    }

private:
    /// What is known of one script's file.
    struct ScriptInfo {
        ApiUsage usage;
        QString builtinName; ///< The built-in script that has the same tokens, if one has.
    };

    /// Returns the powers of a script that gets this built-in component from an entity.
    Powers powersOverComponent(const QString& name) const { return componentPowers(name).whenChanged; }

    /// Returns the powers of a script that adds this component to an entity, or spawns an entity that has it.
    Powers powersOfNewComponent(const QString& name) const {
        const ComponentPowers powers = componentPowers(name);
        return powers.whenChanged | powers.whenAdded;
    }

    ComponentPowers componentPowers(const QString& name) const {
        if (name == QLatin1String(Solid::info.name))
            return {.whenChanged = Power::Removes, .whenAdded = Power::AddsBlocks};
        if (name == QLatin1String(Mover::info.name))
            return {.whenChanged = Power::ChangesMovers};
        if (name == QLatin1String(Physics::info.name))
            return {.whenChanged = Power::Teleports};
        return analysisOf(m_content.game->name()).componentPowers(name);
    }

    const script::EntityOrigin& originOf(const Entity& entity) const {
        Q_ASSERT(hasIndex(m_content.origins, entity.body().origin - 1));
        return at(m_content.origins, entity.body().origin - 1);
    }

    bool exists(const QString& name) const { return m_content.scripts->sources().contains(name); }

    const ScriptInfo& infoOf(const QString& name) {
        Q_ASSERT(exists(name));
        const auto [entry, isNew] = m_infos.try_emplace(name);
        if (!isNew)
            return entry->second;
        const Tokens tokens = tokensOf(m_content.scripts->sources().at(name));
        entry->second.usage = tokens ? script::scanApiUsage(*tokens) : ApiUsage{Power::All};
        for (const auto& [candidate, builtin] : builtinTokens())
            if (tokens && tokens == builtin)
                entry->second.builtinName = candidate;
        return entry->second;
    }

    /// Whether every script that this one calls on is still the built-in one of that name.
    bool usesOnlyUnchangedScripts(const ApiUsage& usage) {
        const auto isUnchanged = [this](const QString& name) {
            return !exists(name) || infoOf(name).builtinName == name;
        };
        return std::ranges::all_of(usage.added, isUnchanged) && std::ranges::all_of(usage.fetched, isUnchanged);
    }

    /// Adds the effects of one script on one entity. `carrier` is null for a script of the map itself.
    void addUse(const QString& name, const Entity* carrier) {
        if (!exists(name))
            return;
        const ScriptInfo& info = infoOf(name);
        if (usesOnlyUnchangedScripts(info.usage)) {
            const bool isKnown = addGadget(info.builtinName, name, carrier);
            if (isKnown)
                return;
        }
        addWorstCase(name);
    }

    /// Adds exactly what the built-in script `gadget` does, which the map calls `name`. Returns false for any other
    /// script, and for one that is put to an unusual use.
    bool addGadget(const QString& gadget, const QString& name, const Entity* carrier) {
        static const std::map<QString, Powers> powersOfSimpleGadgets{
            {"candles", {}}, {"king-of-the-hill", Power::Wins}, {"shop", Power::Heals}, {"turret", Power::Hurts}};
        if (powersOfSimpleGadgets.contains(gadget)) {
            m_effects.powers |= powersOfSimpleGadgets.at(gadget);
            return true;
        }
        if (!carrier)
            return false;
        const auto property = [&](const char* key) {
            return propertyOf(originOf(*carrier).properties, name + u'.' + QLatin1String(key));
        };
        if (gadget == "switch") {
            for (const Entity* gate : linkedFrom(*carrier, property("gate")))
                m_effects.openedBlocks.insert(gate->body().origin);
            return true;
        }
        if (gadget != "gate" || !carrier->has<Solid>())
            return false;
        if (parseFlag(property("open")).value_or(false))
            m_effects.openedBlocks.insert(carrier->body().origin);
        return true;
    }

    std::vector<const Entity*> linkedFrom(const Entity& from, const QString& object) const {
        std::vector<const Entity*> targets;
        if (object.isEmpty())
            return targets;
        const auto [first, last] = m_byObject.equal_range(object);
        for (auto each = first; each != last; ++each)
            if (each->second->body().level == from.body().level)
                targets.push_back(each->second);
        return targets;
    }

    /// Adds all that a script could do on any entity and with any values, and the same for the scripts that it uses.
    void addWorstCase(const QString& name) {
        if (!exists(name) || !m_followed.insert(name).second)
            return;
        const ApiUsage& usage = infoOf(name).usage;
        m_effects.powers |= usage.powers;
        for (const QString& component : usage.fetched) {
            m_effects.powers |= powersOverComponent(component);
            addWorstCase(component);
        }
        for (const QString& component : usage.added) {
            m_effects.powers |= powersOfNewComponent(component);
            addWorstCase(component);
        }
        for (const QString& required : usage.required)
            addWorstCase(required);
        for (const QString& prefabName : usage.spawned)
            if (const Prefab* prefab = findNamed(m_content.prefabs, prefabName))
                addSpawning(*prefab);
    }

    void addSpawning(const Prefab& prefab) {
        for (const auto& [component, values] : prefab.components)
            m_effects.powers |= powersOfNewComponent(component);
        for (const QString& name : scriptsIn(prefab.properties))
            addWorstCase(name);
    }

    const Content& m_content;
    ScriptEffects& m_effects;
    std::multimap<QString, const Entity*> m_byObject;
    std::map<QString, ScriptInfo> m_infos;
    std::set<QString> m_followed;
};

} // namespace

ScriptEffects::ScriptEffects(const Content& content) {
    if (content.scripts)
        EffectFinder(content, *this).run();
}

bool ScriptEffects::mayOpen(const Entity& block) const {
    return can(Power::Removes | Power::Pushes | Power::Teleports) || openedBlocks.contains(block.body().origin);
}

} // namespace fuseyard
