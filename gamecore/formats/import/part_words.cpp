#include "gamecore/formats/import/part_words.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/import/keywords.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

/// The words that games commonly use for one kind of part.
struct PartRule {
    QRegularExpression words;
    Part part;
};

PartRule ruleFor(PartKind kind, const char* words) {
    return {anyKeywordOf(words), {.kind = kind}};
}

PartRule areaRule(Collision collision, QRegularExpression words) {
    return {std::move(words), {.kind = PartKind::Area, .collision = collision}};
}

PartRule spawnRule(SpawnCertainty certainty, QRegularExpression words) {
    return {std::move(words), {.kind = PartKind::Spawn, .certainty = certainty}};
}

/// The first rule that matches wins. So "enemy trigger" is a marker, "coin spawn" a coin and "floor spikes" a hazard.
const std::vector<PartRule>& partRules() {
    using enum PartKind;
    static const std::vector<PartRule> rules{
        {sceneryKeywords(), {.kind = Marker}},
        ruleFor(KillZone, "kill|killing|killzone|killbox|instakill|death|deathzone|dead ?zone|abyss|out of bounds"),
        {onlyKeywordOf("pit|void", "bottomless"), {.kind = KillZone}},
        ruleFor(Checkpoint, "check ?point|save ?point|respawn ?point"),
        {onlyKeywordOf("goal|exit|finish|end|flag|flagpole|win|victory|next ?level",
                       "goal|exit|finish|end|flag|trigger|line|pole|post|sign|game|stage|of|player"),
         {.kind = Goal}},
        ruleFor(Marker, "path|way ?point|track|route|patrol|trigger|camera|bound|limit|region|cutscene|spawner|respawn|"
                        "target|turn|reverse|sound|music|light|particle|text|label|ui|hud"),
        areaRule(Collision::Solid, anyKeywordOf("(player|invisible) (wall|block|blocker|clip)")),
        ruleFor(Marker, "(enemy|monster|mob) (wall|block|blocker|barrier|collision|collider|stop)"),
        ruleFor(Marker, "boss (fight|battle|room|arena|area|zone)"),
        ruleFor(Saw, "saw|sawblade|buzzsaw|blade"),
        ruleFor(Hazard, "spike|thorn|hazard|trap|danger|damage|hurt|injure|harmful|deadly|lethal"),
        ruleFor(Boss, "boss"),
        ruleFor(Shooter, "turret|cannon|shooter|archer"),
        ruleFor(Flyer, "bat|bee|wasp|fly|flyer|ghost|eagle|drone|flying (enemy|monster)"),
        ruleFor(Hopper, "frog|hopper|jumping (enemy|monster)"),
        ruleFor(Walker, "enemy|enemies|monster|mob|foe|badguy|baddie|slime|goblin|orc|skeleton|zombie|spider|snake|"
                        "crab|snail|rat|worm|beetle|blob|dog|wolf|boar|mole|bug|scorpion|troll|ogre|mummy|robot"),
        ruleFor(Door, "door|doorway|portal|warp|transition"),
        ruleFor(Teleporter, "teleport|teleporter"),
        ruleFor(Key, "key|keycard"),
        ruleFor(Lock, "lock|locked"),
        ruleFor(Switch, "switch|lever|button"),
        ruleFor(Gate, "gate"),
        ruleFor(Sign, "sign|signpost|info|hint|message"),
        ruleFor(Health, "health|heart|food|potion|consumable|medkit|life|meat"),
        ruleFor(Ammunition, "ammo|ammunition|weapon"),
        ruleFor(Coin, "coin|gem|star|gold|silver|diamond|jewel|crystal|ring|money|treasure|chest|bonus|fruit|cherry|"
                      "collect[ai]ble|pick ?up|item|material"),
        ruleFor(Spring, "spring|springboard|bouncer|trampoline|jump ?pad|bounce ?pad"),
        ruleFor(MovingPlatform, "(moving|movable) ?(platform|block)|platform moving|elevator|lift"),
        ruleFor(CrumblingPlatform, "(falling|crumbling|collapsing|disappearing) ?(platform|block)"),
        areaRule(Collision::OneWay, anyKeywordOf("one ?way|semi ?solid|(jump|pass|drop) ?thr(ough|u)|ledge")),
        areaRule(Collision::Breakable, anyKeywordOf("breakable|destructible")),
        areaRule(Collision::Ladder, anyKeywordOf("ladder|climbable")),
        areaRule(Collision::Lava, onlyKeywordOf("lava|magma|acid", "body|pool|pit|lake")),
        areaRule(Collision::Water, onlyKeywordOf("water", "body|pool|lake|deep|volume")),
        ruleFor(Crate, "crate|pushable"),
        ruleFor(Platform, "platform"),
        areaRule(Collision::Solid, collisionKeywords()),
        areaRule(Collision::Solid, onlyKeywordOf("solid|ground|terrain|wall|floor|ceiling|block|obstacle|barrier|slope|"
                                                 "ramp|brick|pipe",
                                                 "solid|ground|wall|block|static|slope|up|down")),
        spawnRule(SpawnCertainty::OfThePlayer, anyKeywordOf("player|hero|playerstart|playerspawn")),
        spawnRule(SpawnCertainty::Start,
                  onlyKeywordOf("start|starting|startpoint|startpos|entrance|entry", "spawn|game|flag|here")),
        spawnRule(SpawnCertainty::AnySpawn, onlyKeywordOf("spawn|spawnpoint", "initial|default")),
    };
    return rules;
}

/// Whether `later` tells more exactly what a figure is whose first name is a general one, such as "item".
bool refines(const Part& first, const Part& later) {
    if (later.kind == PartKind::Unknown || later.kind == PartKind::Marker)
        return false;
    switch (first.kind) {
    case PartKind::Unknown:
        return true;
    case PartKind::Spawn:
        return later.kind == PartKind::Spawn ? later.certainty > first.certainty
                                             : first.certainty == SpawnCertainty::AnySpawn;
    case PartKind::Coin:
        return later.kind == PartKind::Key || later.kind == PartKind::Health || later.kind == PartKind::Ammunition;
    case PartKind::Walker:
        return isEnemyPart(later.kind);
    case PartKind::Hazard:
        return later.kind == PartKind::Saw;
    case PartKind::Crate:
        return later.kind == PartKind::Area;
    case PartKind::Platform:
        return later.kind == PartKind::MovingPlatform || later.kind == PartKind::CrumblingPlatform ||
               later.kind == PartKind::Area;
    case PartKind::Area:
        return first.collision == Collision::Solid && later.kind == PartKind::Area;
    default:
        return false;
    }
}

/// Whether a value names a whole category, which it then does under any key.
bool isCategory(const QString& value) {
    static const QRegularExpression category(
        R"(\A(platform|collision|solid|item|pickup|collect[ai]ble|damage|hazard|enemy|water|ladder)\z)",
        QRegularExpression::CaseInsensitiveOption);
    return value.contains(category);
}

/// Whether a layer holds the routes of other things. Their ends are often called "start" and "end".
bool isLayerOfRoutes(const QString& words) {
    static const QRegularExpression routes = anyKeywordOf("path|way ?point|track|route|patrol|rail");
    return words.contains(routes);
}

bool isTerrainPart(PartKind kind) {
    return kind == PartKind::Area || kind == PartKind::Platform || kind == PartKind::Hazard ||
           kind == PartKind::KillZone;
}

} // namespace

Part PartClassifier::partNamed(const QString& name) {
    constexpr int longestName = 80;
    if (name.isEmpty() || name.size() > longestName)
        return {};
    if (const auto known = m_known.constFind(name); known != m_known.cend())
        return *known;
    const QString words = wordsOf(name);
    const auto rule =
        std::ranges::find_if(partRules(), [&](const PartRule& each) { return words.contains(each.words); });
    Part part = rule != partRules().end() ? rule->part : Part();
    part.words = words;
    m_known.insert(name, part);
    return part;
}

QStringList PartClassifier::namesOfFigure(const Object& object, const QString& layerName) const {
    const Figure& figure = object.figure;
    // A figure without a class or a name has that of its layer as its kind.
    QStringList names{figure.kind == layerName ? QString() : figure.kind, figure.name, figure.templateName};
    if (const TileRef shown = m_map.tileOf(figure.tile); shown.tileset) {
        const auto picture = shown.tileset->pictures.find(shown.number);
        if (picture != shown.tileset->pictures.end() && picture->second.corner == Cell{} && names[0].isEmpty())
            names << QFileInfo(picture->second.file.path).completeBaseName();
    }
    for (const auto& [key, value] : object.properties)
        if (namesAType(key) || isCategory(value))
            names << value;
    names.removeAll(QString());
    return names;
}

Part PartClassifier::partFromProperties(const Properties& properties) {
    for (const auto& [key, value] : properties) {
        const Part named = partNamed(key);
        const bool isSet = value.compare(u"true", Qt::CaseInsensitive) == 0;
        if ((isSet && isTerrainPart(named.kind)) || (namesAType(key) && key.startsWith("enemy", Qt::CaseInsensitive)))
            return isSet ? named : Part{.kind = PartKind::Walker};
    }
    return solidFlagOf(properties).value_or(false) ? Part{.kind = PartKind::Area} : Part();
}

Part PartClassifier::partFromTile(const Figure& figure) const {
    const TileRef shown = m_map.tileOf(figure.tile);
    if (!shown.tile || (shown.tile->collision == shown.tileset->defaultCollision && shown.tile->shapes.empty()))
        return {};
    switch (const Collision collision = shown.tile->collision) {
    case Collision::None:
        return {};
    case Collision::Spikes:
        return {.kind = PartKind::Hazard};
    case Collision::SlopeUp:
    case Collision::SlopeDown:
        return {.kind = PartKind::Area};
    default:
        return {.kind = PartKind::Area, .collision = collision};
    }
}

Part PartClassifier::partFromLayer(const Object& object, const QString& layerName, bool isNameless) {
    Part part = partNamed(layerName);
    // A layer such as "Spawn points" holds all sorts of things, so it speaks only for those that have no name.
    const bool holdsAllSorts = part.kind == PartKind::Spawn && part.certainty != SpawnCertainty::OfThePlayer;
    if ((holdsAllSorts && !isNameless) || (part.kind == PartKind::Goal && object.figure.tile != 0 && !isNameless))
        return {};
    part.certainty = SpawnCertainty::ByItsLayer;
    return part;
}

Part PartClassifier::classify(const Object& object, const ObjectLayer* layer) {
    const Figure& figure = object.figure;
    if (figure.shape.isEmpty() || figure.shape == u"text")
        return {.kind = PartKind::Marker};
    const QString layerName = layer ? layer->name : QString();
    const QStringList names = namesOfFigure(object, layerName);
    QStringList words;
    Part part;
    for (const QString& name : names) {
        const Part named = partNamed(name);
        words << named.words;
        if (part.kind == PartKind::Unknown || refines(part, named))
            part = named;
    }
    for (const Part& later : {partFromProperties(object.properties), partFromTile(figure)})
        if (refines(part, later))
            part = later;
    const Part ofLayer = partFromLayer(object, layerName, names.isEmpty());
    const bool isScenery = figure.tile != 0 && ofLayer.words.contains(sceneryKeywords());
    if (part.kind == PartKind::Unknown || (part.kind == PartKind::Area && refines(part, ofLayer)))
        part = ofLayer;
    const bool isWall = part.kind == PartKind::Area && part.collision == Collision::Solid;
    const bool isStartOrEnd =
        part.kind == PartKind::Goal || (part.kind == PartKind::Spawn && part.certainty != SpawnCertainty::OfThePlayer);
    const bool isEndOfRoute = isStartOrEnd && isLayerOfRoutes(ofLayer.words);
    if (isScenery || isEndOfRoute || (isWall && solidFlagOf(object.properties) == false))
        part = {.kind = PartKind::Marker};
    part.words = words.isEmpty() ? ofLayer.words : words.join(u' ');
    return part;
}

} // namespace fuseyard
