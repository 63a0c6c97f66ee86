#pragma once

#include "gamecore/analysis/script_effects.h"
#include "gamecore/analysis/validation_report.h"

namespace fuseyard {

/// An object of the map, as the rules would place it.
struct Placed {
    const Object& object;
    const Prefab& prefab;
    Entity entity;

    Box box() const { return entity.body().box(); }
};

/// A survey in the making. Its content is peaceful.
class Validator {
public:
    /// `peaceful` says whether the map is to be played so too.
    Validator(ContentPtr content, bool peaceful);

    const Content& content() const { return *m_content; }
    /// With its enemies, unless it is to be played without them.
    Content contentAsPlayed() const;
    const ScriptEffects& scripts() const { return m_scripts; }
    /// As the designer has it.
    const Map& map() const { return m_content->source; }
    /// Those whose prefabs are known.
    std::vector<Placed> objectsOn(int level) const;

    /// It becomes `undecided` when a script of the map has any of the powers that could make it untrue.
    void add(Problem problem, Powers undoneBy = {});
    void setReach(int level, std::shared_ptr<const Reach> reach);
    ValidationReport finish();

private:
    ContentPtr m_content;
    bool m_peaceful;
    ScriptEffects m_scripts;
    ValidationReport m_survey;
    std::map<std::string_view, int> m_counts;
};

Problem::Fix changing(const QString& label, int level, const Object& object,
                      const std::function<void(Object&)>& change);
Problem::Fix moving(const QString& label, const Map& map, int level, const Object& object, Vec by);
Problem::Fix removal(int level, const Object& object);
/// Empties every cell of a layer that has this value.
Problem::Fix clearing(int level, int layer, TileValue value);
Problem::Fix adding(const QString& label, int level, const QString& prefab, Vec corner);

/// Warns where there are fewer spawns than seats.
void checkCapacity(Validator& validator, int level, std::span<const Box> spawns);
/// How far a spawn is from the items, from the time to each that it can get to. Negative for none.
Tick meanOfNearest(std::vector<Tick> ticksToItems);
/// Warns of the spawns that are much further from the items than the nearest is. A negative time is for never.
void checkFairness(Validator& validator, int level, std::span<const Box> spawns, std::span<const Tick> ticksToItems);

} // namespace fuseyard
