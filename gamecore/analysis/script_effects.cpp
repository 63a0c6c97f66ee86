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
    // A file that is refused never runs.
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
    struct Reading {
        ApiUsage usage;
        QString original; ///< The built-in script that has the same tokens, if one has.
    };

    /// What follows from a built-in component that a script has got hold of.
    Powers powersOverComponent(const QString& name) const { return componentPowers(name).whenChanged; }

    /// What follows from a component that a script brings into play, on a thing that is there or on a new one.
    Powers powersOfNewComponent(const QString& name) const {
        const ComponentPowers powers = componentPowers(name);
        return powers.whenChanged | powers.whenAdded;
    }

    ComponentPowers componentPowers(const QString& name) const {
        if (name == QLatin1String(Solid::info.name))
            return {Power::Removes, Power::AddsBlocks};
        if (name == QLatin1String(Mover::info.name))
            return {Power::ChangesMovers};
        if (name == QLatin1String(Physics::info.name))
            return {Power::Teleports};
        return analysisOf(m_content.game->name()).componentPowers(name);
    }

    const script::Origin& originOf(const Entity& entity) const {
        Q_ASSERT(hasIndex(m_content.origins, entity.body().origin - 1));
        return at(m_content.origins, entity.body().origin - 1);
    }

    bool exists(const QString& name) const { return m_content.scripts->sources().contains(name); }

    const Reading& readingOf(const QString& name) {
        Q_ASSERT(exists(name));
        const auto [entry, isNew] = m_readings.try_emplace(name);
        if (!isNew)
            return entry->second;
        const Tokens tokens = tokensOf(m_content.scripts->sources().at(name));
        entry->second.usage = tokens ? script::scanApiUsage(*tokens) : ApiUsage{Power::All};
        for (const auto& [builtinName, builtin] : builtinTokens())
            if (tokens && tokens == builtin)
                entry->second.original = builtinName;
        return entry->second;
    }

    /// Whether every script that this one calls on is still the built-in one of that name.
    bool hasItsOwnPartners(const ApiUsage& usage) {
        const auto isUnchanged = [this](const QString& name) {
            return !exists(name) || readingOf(name).original == name;
        };
        return std::ranges::all_of(usage.added, isUnchanged) && std::ranges::all_of(usage.got, isUnchanged);
    }

    /// `carrier` is null for the map.
    void addUse(const QString& name, const Entity* carrier) {
        if (!exists(name))
            return;
        const Reading& reading = readingOf(name);
        if (!hasItsOwnPartners(reading.usage) || !addGadget(reading.original, name, carrier))
            addAnyUse(name);
    }

    /// What each built-in script does. False for any other, and for one that is put to an unusual use.
    bool addGadget(const QString& gadget, const QString& name, const Entity* carrier) {
        static const std::map<QString, Powers> unbound{
            {"candles", {}}, {"king-of-the-hill", Power::Wins}, {"shop", Power::Heals}, {"turret", Power::Hurts}};
        if (unbound.contains(gadget)) {
            m_effects.powers |= unbound.at(gadget);
            return true;
        }
        if (!carrier)
            return false;
        const QString link =
            propertyOf(originOf(*carrier).properties, name + (gadget == "switch" ? ".gate" : ".target"));
        if (gadget == "switch") {
            for (const Entity* gate : linkedFrom(*carrier, link))
                m_effects.openedBlocks.insert(gate->body().origin);
            return true;
        }
        if (gadget == "teleporter")
            return addTeleporter(*carrier, link);
        if ((gadget != "gate" && gadget != "crumble") || !carrier->has<Solid>())
            return false;
        if (gadget == "crumble" || parseFlag(propertyOf(originOf(*carrier).properties, name + ".open")).value_or(false))
            m_effects.openedBlocks.insert(carrier->body().origin);
        return true;
    }

    bool addTeleporter(const Entity& entrance, const QString& link) {
        const ScriptAdapter& scriptAdapter = m_content.game->scriptAdapter();
        for (const Entity* exit : linkedFrom(entrance, link)) {
            if (scriptAdapter.moves(entrance) || scriptAdapter.moves(*exit))
                return false;
            m_effects.teleporters.push_back({entrance.body().level, entrance.body().box(), exit->body().box()});
        }
        return true;
    }

    std::vector<const Entity*> linkedFrom(const Entity& from, const QString& object) const {
        std::vector<const Entity*> targets;
        const auto [first, last] = m_byObject.equal_range(object);
        for (auto each = first; each != last && !object.isEmpty(); ++each)
            if (each->second->body().level == from.body().level)
                targets.push_back(each->second);
        return targets;
    }

    /// For a script that may be on any entity, with any values.
    void addAnyUse(const QString& name) {
        if (!exists(name) || !m_followed.insert(name).second)
            return;
        const ApiUsage& usage = readingOf(name).usage;
        m_effects.powers |= usage.powers;
        for (const QString& component : usage.got) {
            m_effects.powers |= powersOverComponent(component);
            addAnyUse(component);
        }
        for (const QString& component : usage.added) {
            m_effects.powers |= powersOfNewComponent(component);
            addAnyUse(component);
        }
        for (const QString& prefabName : usage.spawned)
            if (const Prefab* prefab = findNamed(m_content.prefabs, prefabName))
                addSpawning(*prefab);
    }

    void addSpawning(const Prefab& prefab) {
        for (const auto& [component, values] : prefab.components)
            m_effects.powers |= powersOfNewComponent(component);
        for (const QString& name : scriptsIn(prefab.properties))
            addAnyUse(name);
    }

    const Content& m_content;
    ScriptEffects& m_effects;
    std::multimap<QString, const Entity*> m_byObject;
    std::map<QString, Reading> m_readings;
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

Powers ScriptEffects::allPowers() const {
    return teleporters.empty() ? powers : powers | Power::Teleports;
}

} // namespace fuseyard
