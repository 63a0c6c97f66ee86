#include "gamecore/games/platformer/analysis/link_checks.h"

#include "gamecore/analysis/problem_fixes.h"
#include "gamecore/games/platformer/analysis/component_features.h"
#include "gamecore/games/platformer/analysis/part_names.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/map/assets.h"

#include <set>

namespace fuseyard::platformer {
namespace {

/// Checks the parts of one level that need another part.
class LinkCheck {
public:
    LinkCheck(Validator& validator, const Content& content, const MapLinks& links)
        : m_validator(validator), m_content(content), m_links(links), m_level(content.firstLevel),
          m_spansLevels(modeOf(content).spansLevels()) {}

    void run() {
        for (const PlacedObject& placed : m_validator.objectsOn(m_level)) {
            const Entity& entity = placed.entity;
            if (entity.has<Switch>())
                checkGateLink(placed, entity.get<Switch>().gate, "switch.gate");
            if (entity.has<Plate>())
                checkGateLink(placed, entity.get<Plate>().gate, "gate");
            checkWorksSomething(placed, entity.tryGet<Switch>(), "switch.gate");
            checkWorksSomething(placed, entity.tryGet<Plate>(), "gate");
            if (entity.has<Boss>())
                checkGateLink(placed, entity.get<Boss>().gate, "gate");
            if (entity.has<Teleporter>())
                checkTeleporter(placed);
            if (entity.has<Door>())
                checkDoor(placed);
            if (entity.has<Goal>() && m_spansLevels)
                checkGoal(placed);
            if (entity.has<Lock>() && m_checkedLocks.insert(entity.get<Lock>().colour).second)
                checkLock(placed);
            if (entity.has<OnOffBlock>() && m_checkedBlocks.insert(entity.get<OnOffBlock>().colour).second)
                checkOnOffBlock(placed);
        }
        if (m_spansLevels && !m_links.leadsTo(0, m_level))
            m_validator.add({.severity = Problem::Warning,
                             .code = "unused-level",
                             .message = phrase("No goal or door leads from the first level to this one."),
                             .level = m_level},
                            endingPowers);
    }

private:
    void report(Problem::Severity severity, const char* code, const QString& message, const PlacedObject& placed,
                Problem::Fix fix = {}, Powers undoneBy = {}) {
        m_validator.add({severity, code, message, m_level, placed.box(), std::move(fix)}, undoneBy);
    }

    Problem::Fix clearFix(const QString& label, const PlacedObject& placed, const char* property) const {
        if (!placed.object.properties.contains(property))
            return {};
        return changeObjectFix(label, m_level, placed.object,
                               [property](Object& object) { object.properties.erase(property); });
    }

    void reportWrongLink(const QString& message, const PlacedObject& placed, const char* property) {
        report(Problem::Warning, "wrong-link", message, placed, clearFix(phrase("Remove the link"), placed, property));
    }

    /// Returns what the link names. It reports a link that the rules cannot follow, and then returns null.
    const Entity* follow(const PlacedObject& placed, TextKey link, const char* property) {
        const Entity* target = m_links.targetOf(link, m_level);
        if (target || link == 0)
            return target;
        const QString id = m_content.texts.text(link);
        const auto hasObject = [&](const Level& level) { return level.findObject(id) != nullptr; };
        const QString& label = placed.prefab.label;
        if (std::ranges::none_of(m_content.map.levels, hasObject))
            report(Problem::Error, "missing-link", phrase("%1 is linked to an object that is gone.", label), placed,
                   clearFix(phrase("Remove the link"), placed, property));
        else if (m_spansLevels || hasObject(at(m_content.map.levels, m_level)))
            reportWrongLink(
                phrase("%1 is linked to an object that takes no part in the game, such as a spawn point.", label),
                placed, property);
        else
            reportWrongLink(phrase("%1 is linked to another level, which works only in an adventure.", label), placed,
                            property);
        return nullptr;
    }

    /// A script may make a gate of anything.
    void checkGateLink(const PlacedObject& placed, TextKey link, const char* property) {
        const Entity* target = follow(placed, link, property);
        if (target && !target->has<Gate>() && !m_validator.scripts().can(Power::Removes))
            reportWrongLink(phrase("%1 is linked to an object that is not a gate.", placed.prefab.label), placed,
                            property);
    }

    /// `part` is a `Switch` or a `Plate`, or null. A script may read it, or be carried by it.
    template <typename Part>
    void checkWorksSomething(const PlacedObject& placed, const Part* part, const char* property) {
        const auto isFlippedByIt = [&](const Entity& block) {
            return block.has<OnOffBlock>() && block.get<OnOffBlock>().colour == part->colour &&
                   block.body().level == m_level;
        };
        if (!part || part->gate != 0 || std::ranges::any_of(m_content.placed, isFlippedByIt) ||
            m_validator.scripts().can(Power::Removes) || !scriptsIn(placed.object.properties).isEmpty())
            return;
        report(Problem::Warning, "unlinked-switch",
               phrase("%1 does nothing. Link it to a gate, or add %2 on/off blocks.", placed.prefab.label,
                      nameOf(part->colour)),
               placed, linkFix(placed, property));
    }

    /// Links the object to the nearest gate that nothing works. If there is none, it removes the object.
    Problem::Fix linkFix(const PlacedObject& placed, const char* property) const {
        std::multimap<int, QString> gates;
        for (const PlacedObject& other : m_validator.objectsOn(m_level))
            if (other.entity.has<Gate>() && m_content.texts.linkTo(other.object.id) == 0)
                gates.emplace(manhattan(cellAt(other.box().centre()), cellAt(placed.box().centre())), other.object.id);
        if (gates.empty())
            return removeObjectFix(m_level, placed.object);
        const auto link = [property, id = gates.begin()->second](Object& object) { object.properties[property] = id; };
        return changeObjectFix(phrase("Link it to the nearest gate"), m_level, placed.object, link);
    }

    void checkTeleporter(const PlacedObject& placed) {
        const Entity* target = follow(placed, placed.entity.get<Teleporter>().target, "teleporter.target");
        if (target && target->body().level != m_level)
            reportWrongLink(
                phrase("%1 is linked to another level, but only a door can lead there.", placed.prefab.label), placed,
                "teleporter.target");
    }

    void checkDoor(const PlacedObject& placed) {
        const TextKey link = placed.entity.get<Door>().target;
        const Entity* target = follow(placed, link, "target");
        if (target && !target->has<Door>())
            reportWrongLink(phrase("%1 is linked to an object that is not a door.", placed.prefab.label), placed,
                            "target");
        // A door that a link names is where players come out, even if it does not lead back.
        if (link == 0 && m_content.texts.linkTo(placed.object.id) == 0)
            report(Problem::Error, "door-to-nowhere",
                   phrase("%1 leads nowhere. Link it to another door.", placed.prefab.label), placed,
                   removeObjectFix(m_level, placed.object), Power::ChangesExits);
    }

    void checkGoal(const PlacedObject& placed) {
        const auto& goal = placed.entity.get<Goal>();
        const QString name = m_content.texts.text(goal.level);
        if (goal.level != 0 && !goal.wins && !m_content.map.findLevel(name))
            report(Problem::Error, "missing-level",
                   phrase("%1 leads to the level \"%2\", which the map does not have.", placed.prefab.label,
                          excerpt(name)),
                   placed, clearFix(phrase("Lead to the next level"), placed, "level"));
    }

    /// It counts the keys and the locks on this level and on those before it.
    void checkLock(const PlacedObject& placed) {
        const Colour colour = placed.entity.get<Lock>().colour;
        int keys = 0;
        int locks = 0;
        for (const Entity& entity : m_content.placed) {
            if (!m_links.leadsTo(entity.body().level, m_level))
                continue;
            keys += int{entity.has<Key>() && entity.get<Key>().colour == colour};
            locks += int{entity.has<Lock>() && entity.get<Lock>().colour == colour};
        }
        if (keys >= locks)
            return;
        const QString message =
            keys == 0
                ? phrase("There is no %1 key for this lock.", nameOf(colour))
                : phrase("There are more %1 locks than keys up to here, so a lock stays shut. Locks: %2. Keys: %3.",
                         nameOf(colour), locks, keys);
        report(Problem::Warning, "too-few-keys", message, placed, {}, Power::Removes);
    }

    void checkOnOffBlock(const PlacedObject& placed) {
        const Colour colour = placed.entity.get<OnOffBlock>().colour;
        if (!isFlipped(m_content, m_level, colour))
            report(Problem::Warning, "never-flipped",
                   phrase("Nothing flips the %1 on/off blocks. They need a %1 switch or plate that has no link.",
                          nameOf(colour)),
                   placed, {}, Power::Removes);
    }

    Validator& m_validator;
    const Content& m_content;
    const MapLinks& m_links;
    int m_level;
    bool m_spansLevels;
    std::set<Colour> m_checkedLocks;
    std::set<Colour> m_checkedBlocks;
};

} // namespace

void checkLinks(Validator& validator, const Content& content, const MapLinks& links) {
    LinkCheck(validator, content, links).run();
}

} // namespace fuseyard::platformer
