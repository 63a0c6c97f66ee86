#pragma once

#include "gamecore/analysis/script_effects.h"
#include "gamecore/analysis/validation_report.h"

namespace fuseyard {

/// An object of the map, together with the entity that the rules would make of it.
struct PlacedObject {
    const Object& object;
    const Prefab& prefab;
    Entity entity;

    Box box() const { return entity.body().box(); }
};

/// Collects the problems that the checks find in one map, and gives the checks what they need to know about it.
class Validator {
public:
    /// `content` must be peaceful, so that the worlds of the checks have no enemies. `playedPeacefully` says whether
    /// the map is also going to be played that way.
    Validator(ContentPtr content, bool playedPeacefully);

    const Content& content() const { return *m_content; }
    const ContentPtr& sharedContent() const { return m_content; }
    /// Returns the content with its enemies, unless it is going to be played without them.
    Content contentAsPlayed() const;
    const ScriptEffects& scripts() const { return m_scripts; }
    /// Returns the map as the designer has it, before the game prepared it for play.
    const Map& map() const { return m_content->source; }
    /// Returns the objects of a level, except for those whose prefab is unknown or cannot be placed.
    std::vector<PlacedObject> objectsOn(int level) const;

    /// Reports a problem. If a script of the map has one of the powers `undoneBy`, which could make it untrue, it
    /// becomes an `undecided` warning.
    void add(Problem problem, Powers undoneBy = {});
    /// Takes back the doubts about a place, once there is a proof.
    void removeUndecided(int level, const Box& place);
    void setReach(int level, std::shared_ptr<const Reach> reach);
    /// Hands over the report. Do not use the validator afterwards.
    ValidationReport finish();

private:
    ContentPtr m_content;
    bool m_playedPeacefully;
    ScriptEffects m_scripts;
    ValidationReport m_report;
    std::map<std::string_view, int> m_countsByCode;
};

} // namespace fuseyard
