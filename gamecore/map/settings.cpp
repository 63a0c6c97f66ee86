#include "gamecore/map/settings.h"

#include "gamecore/base/limits.h"

namespace fuseyard {
namespace {

constexpr double longestTimer = 60.0 * 60 * ticksPerSecond;
constexpr double topSpeed = 256;

template <class Self, class Visit>
void forEachGroup(Self& settings, Visit visit) {
    visit(QStringLiteral("match."), settings.match);
    visit(QStringLiteral("platformer."), settings.platformer);
    visit(QStringLiteral("bombeirb."), settings.bombeirb);
    visit(QStringLiteral("topdown."), settings.topdown);
}

} // namespace

Fields<MatchSettings> MatchSettings::fields() {
    using S = MatchSettings;
    static constexpr std::array table{
        field<&S::capacity>(0, "capacity").within(1, limits::players).property("Most players in a match"),
        field<&S::seconds>(1, "seconds").within(1, 86400).property("Length of a timed match"),
        field<&S::countdownTicks>(2, "countdown-ticks").within(0, 600).property("Wait before play begins"),
        field<&S::graceSeconds>(3, "grace-seconds").within(0, 3600).property("Time left once a race has a winner"),
        field<&S::rounds>(4, "rounds").within(1, 99).property("A versus match is the best of this many rounds"),
    };
    return table;
}

Fields<PlatformerSettings> PlatformerSettings::fields() {
    using S = PlatformerSettings;
    static constexpr std::array table{
        field<&S::walkSpeed>(0, "walk-speed").within(0, topSpeed).property("Units a tick"),
        field<&S::runSpeed>(1, "run-speed").within(0, topSpeed).property("Units a tick, with the run key held"),
        field<&S::airSpeed>(2, "air-speed").within(0, topSpeed).property("Fastest sideways speed in the air"),
        field<&S::acceleration>(3, "acceleration").within(0, topSpeed).property("Speed gained a tick on the ground"),
        field<&S::friction>(4, "friction").within(0, topSpeed).property("Speed lost a tick on the ground"),
        field<&S::airAcceleration>(5, "air-acceleration").within(0, topSpeed).property("Steering in the air"),
        field<&S::gravity>(6, "gravity").within(0, 16).property("Falling speed gained a tick"),
        field<&S::fallSpeed>(7, "fall-speed").within(0, topSpeed).property("Fastest fall"),
        field<&S::jumpSpeed>(8, "jump-speed").within(0, topSpeed).property("Upward speed as a jump begins"),
        field<&S::shortJumpPercent>(9, "short-jump-percent").within(0, 100).property("Rise kept on letting go of jump"),
        field<&S::graceTicks>(10, "grace-ticks").within(0, 60).property("How late or early a jump still counts"),
        field<&S::knockBack>(11, "knock-back").within(0, topSpeed).property("Speed given by a hit"),
        field<&S::spikeDamage>(12, "spike-damage").within(0, 10000).property("Health lost to spikes"),
        field<&S::pointsPerHit>(13, "points-per-hit").within(0, 1000).property("Points for a hit"),
        field<&S::enemyPoints>(14, "enemy-points").within(0, 1000).property("More points for killing an enemy"),
        field<&S::playerPoints>(15, "player-points").within(0, 1000).property("More points for killing a player"),
        field<&S::intoxicatedTicks>(16, "intoxicated-ticks").within(0, longestTimer).property("After a bad carrot"),
        field<&S::invincibleTicks>(17, "invincible-ticks").within(0, longestTimer).property("After a good carrot"),
        field<&S::viewTiles>(18, "view-tiles").within(6, 64).property("Rows of tiles that the camera shows"),
    };
    return table;
}

Fields<BombeirbSettings> BombeirbSettings::fields() {
    using S = BombeirbSettings;
    static constexpr std::array table{
        field<&S::lives>(0, "lives").within(1, 99).property("Lives at the start"),
        field<&S::bombs>(1, "bombs").within(1, 99).property("Bombs at the start"),
        field<&S::range>(2, "range").within(1, 99).property("Cells that a blast reaches at the start"),
        field<&S::stepTicks>(3, "step-ticks").within(1, 120).property("Time to walk one cell"),
        field<&S::fuseTicks>(4, "fuse-ticks").within(1, longestTimer).property("Time until a bomb explodes"),
        field<&S::flameTicks>(5, "flame-ticks").within(1, longestTimer).property("Time that flames last"),
        field<&S::invulnerableTicks>(6, "invulnerable-ticks").within(1, longestTimer).property("After losing a life"),
        field<&S::monsterTicks>(7, "monster-ticks").within(1, longestTimer).property("Between steps on level 0"),
        field<&S::monsterTicksPerLevel>(8, "monster-ticks-per-level").within(0, 600).property("Less on each level"),
        field<&S::fastestMonsterTicks>(9, "fastest-monster-ticks").within(1, 600).property("Least between steps"),
    };
    return table;
}

Fields<TopdownSettings> TopdownSettings::fields() {
    using S = TopdownSettings;
    constexpr double plenty = 10000;
    static constexpr std::array table{
        field<&S::health>(0, "health").within(1, plenty).property("Of a player"),
        field<&S::viewTiles>(1, "view-tiles").within(6, 64).property("Rows of tiles that the camera shows"),
        field<&S::flyingSpeed>(2, "flying-speed").within(0, 30).property("Arena: tiles a second"),
        field<&S::arenaMissileDamage>(3, "arena-missile-damage")
            .within(0, plenty)
            .property("Arena: dealt by a missile"),
        field<&S::arenaMissileTicks>(4, "arena-missile-ticks")
            .within(1, longestTimer)
            .property("Arena: between two missiles"),
        field<&S::arenaMissiles>(5, "arena-missiles").within(0, 100).property("Arena: a player's missiles in the air"),
        field<&S::returnTicks>(6, "return-ticks").within(1, longestTimer).property("Arena: from death to return"),
        field<&S::kitTicks>(7, "kit-ticks").within(1, longestTimer).property("Arena: between two repair kits"),
        field<&S::kitStep>(8, "kit-step").within(0, 1000).property("Arena: a kit gives 1, 2 or 3 times this"),
        field<&S::mostKits>(9, "most-kits").within(0, 1000).property("Arena: kits that lie about at once"),
        field<&S::speed>(10, "speed").within(0, 30).property("Defence: a player's tiles a second"),
        field<&S::money>(11, "money").within(0, 1e6).property("Defence: on joining"),
        field<&S::gunDamage>(12, "gun-damage").within(0, plenty).property("Dealt by a bullet"),
        field<&S::gunTicks>(13, "gun-ticks").within(1, longestTimer).property("Between two bullets"),
        field<&S::missileTicks>(14, "missile-ticks").within(1, longestTimer).property("Between two missiles"),
        field<&S::missileDamage>(15, "missile-damage").within(0, plenty).property("At skill 1"),
        field<&S::missileDamagePerLevel>(16, "missile-damage-per-level")
            .within(0, plenty)
            .property("More damage a level"),
        field<&S::blastRadius>(17, "blast-radius").within(0, 32).property("Tiles"),
        field<&S::friendlyPercent>(18, "friendly-percent").within(0, 100).property("Of a blast, to players"),
        field<&S::needlePrice>(19, "needle-price").within(0, plenty).property("Money"),
        field<&S::needleTicks>(20, "needle-ticks").within(1, longestTimer).property("Between two stabs"),
        field<&S::needleDamage>(21, "needle-damage").within(0, plenty).property("At skill 1"),
        field<&S::topNeedleDamage>(22, "top-needle-damage").within(0, plenty).property("At skill 10"),
        field<&S::icePrice>(23, "ice-price").within(0, plenty).property("Money"),
        field<&S::icePercent>(24, "ice-percent").within(0, 100).property("Speed left to a monster at skill 1"),
        field<&S::icePercentPerLevel>(25, "ice-percent-per-level").within(0, 100).property("Percent less a level"),
        field<&S::pointsPerLevel>(26, "points-per-level").within(0, 27).property("Skill points for a new level"),
        field<&S::releaseTicks>(27, "release-ticks").within(1, longestTimer).property("Between two monsters"),
        field<&S::restTicks>(28, "rest-ticks").within(1, longestTimer).property("From the last kill to a wave"),
        field<&S::planTicks>(29, "plan-ticks").within(1, 600).property("Between two plans of a monster"),
    };
    return table;
}

Fields<LevelSettings> LevelSettings::fields() {
    static constexpr std::array table{
        field<&LevelSettings::monstersHunt>(0, "monsters-hunt").property("Monsters head for the nearest player"),
        field<&LevelSettings::darkness>(1, "darkness").within(0, 100).property("Percent. Lights shine through it"),
    };
    return table;
}

Result<bool> Settings::set(const QString& key, const QString& text) {
    Result<bool> result = false;
    forEachGroup(*this, [&](const QString& prefix, auto& group) {
        if (key.startsWith(prefix))
            result = setProperty(group, key.mid(prefix.size()), text);
    });
    return result;
}

std::vector<PropertyValue> Settings::list() const {
    std::vector<PropertyValue> values;
    forEachGroup(*this, [&](const QString& prefix, const auto& group) { listProperties(group, prefix, values); });
    return values;
}

} // namespace fuseyard
