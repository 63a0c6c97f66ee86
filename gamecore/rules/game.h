#pragma once

#include "gamecore/rules/mode.h"
#include "gamecore/rules/script_adapter.h"

#include <QJsonObject>
#include <QStringList>

namespace fuseyard {

/// How the state of an entity shows in its art.
struct StateArt {
    QString art; ///< It is empty for the art of its prefab.
    bool hidden = false;
};

/// The rules of one game. It has no state of its own: all of that is in the world.
class Game {
public:
    virtual ~Game() = default;

    virtual const char* name() const = 0;
    virtual QString label() const = 0;
    virtual std::span<const Mode* const> modes() const = 0;
    /// Returns null if this game has no such mode.
    const Mode* findMode(const QString& name) const;
    /// The mode of a map that names none.
    virtual const Mode& defaultMode(const Map& map) const = 0;
    virtual std::span<const Action> actions() const = 0;

    /// Whether its players aim, and shoot, with the mouse.
    virtual bool aims() const { return false; }
    virtual const ScriptAdapter& scriptAdapter() const = 0;

    /// Returns the map in the form that the rules play, for instance with some of its cells turned into objects.
    virtual Map prepare(const Map& map) const = 0;
    virtual int firstLevel(const Content& content) const = 0;

    /// Puts the content's objects into a new world.
    virtual void populate(TickContext& context) const = 0;
    /// Places and equips a player who is about to be added.
    virtual void initPlayer(TickContext& context, Entity& player) const = 0;
    /// Moves a player to the free place that is nearest to `place`, for a playtest.
    virtual void placePlayer(TickContext& context, Entity& player, int level, Vec place) const = 0;
    /// Carries out any cheat but the two that only switch a flag of the Player.
    virtual void cheat(TickContext& context, Entity& player, Cheat cheat) const = 0;
    /// What the player keeps for later matches. It is empty in a mode that keeps nothing.
    virtual Career careerOf(const Content&, const Entity& /*player*/) const { return {}; }
    virtual void resumeCareer(const Content&, Entity& /*player*/, const Career&) const {}

    /// What a click on that cell would order. A view previews it with the prefab of the order's name.
    virtual std::optional<OrderCommand> orderAt(const Entity& /*player*/, Cell) const { return std::nullopt; }
    /// Returns why an order is refused, or an empty text if `executeOrder` may be given it.
    virtual QString whyRefused(const Content&, const World&, const Entity& /*player*/, const OrderCommand&) const {
        return phrase("this game takes no orders");
    }
    virtual void executeOrder(TickContext&, Entity& /*player*/, const OrderCommand&) const {}

    /// One tick of play, in any mode. `Mode::advance` follows it.
    virtual void advance(TickContext& context) const = 0;

    /// The part of a tick that follows from one player's own actions, on a world that has only what clients are sent.
    virtual void predict(TickContext& context, Entity& player) const = 0;
    /// Whether a view shows the entity from that prediction, because it must agree with where the player is.
    virtual bool isPredicted(const Entity& entity, PlayerId player) const = 0;
    /// Whether players' shots can hit the entity now, so that `LagCompensation` must keep its place.
    virtual bool isShotTarget(const Entity& /*entity*/) const { return false; }

    /// Returns the art of an entity whose state has an animation of its own, such as an open gate. `ownArt` is what its
    /// `Appearance` names, and is returned for any other entity.
    virtual StateArt artInState(const Entity&, const QString& ownArt) const { return {ownArt}; }

    /// What an unprepared map and each of its levels hold, for `fuseyard info`.
    virtual QJsonObject describeMap(const Map&) const { return {}; }
    virtual QJsonObject describeLevel(const Map& map, int level) const;
    /// The present state of a level and of a player, for `fuseyard simulate` and the HUD.
    virtual QJsonObject describeState(const World&, int /*level*/) const { return {}; }
    virtual QJsonObject describePlayer(const Content& content, const World& world, const Entity& player) const = 0;
    /// The same for what concerns all players, such as a boss. The HUD asks for it and for its players in each frame.
    virtual QJsonObject describeMatch(const Content&, const World&) const { return {}; }
    /// Returns the HUD's line about an event that only the game understands, or an empty text.
    virtual QString describeEvent(const Content&, const World&, const Event&) const { return {}; }
    /// Returns a sentence for each part of this map that a new player needs to have explained.
    virtual QStringList tipsFor(const Content&) const { return {}; }
};

/// The part of a tick that the game and its mode play, without scripts.
void advanceRules(TickContext& context);

/// Call it as the program starts. `game` must live as long as the program.
void registerGame(const Game& game);
/// In the order in which they were registered.
std::span<const Game* const> allGames();
/// Returns null for an unknown name.
const Game* findGame(const QString& name);

/// Looks in every game. Returns null for an unknown name.
const Mode* findMode(const QString& name);

/// The modes that menus offer for a map: the content's own, and any other that suits it.
std::vector<QString> modesOf(const Content& content);

/// The prefabs that players can be.
std::vector<const Prefab*> charactersOf(const Content& content);

} // namespace fuseyard
