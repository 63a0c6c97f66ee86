#include "gamecore/games/topdown/rules/skills.h"

#include "gamecore/base/indexing.h"

namespace fuseyard::topdown {
namespace {

constexpr std::array levelStarts{0, 50, 150, 300, 500, 750, 1050, 1400, 1800, 2250};

QString careerKeyOf(Skill skill) {
    return QString("skill.") + nameOf(skill);
}

} // namespace

int levelOf(const Pilot& pilot) {
    return static_cast<int>(std::ranges::upper_bound(levelStarts, pilot.experience) - levelStarts.begin());
}

std::optional<int> experienceFor(int level) {
    return hasIndex(levelStarts, level - 1) ? std::optional(at(levelStarts, level - 1)) : std::nullopt;
}

int unspentPoints(const TopdownSettings& settings, const Pilot& pilot) {
    const int earned = (levelOf(pilot) - 1) * settings.pointsPerLevel;
    const int spent = (pilot.missileSkill - 1) + (pilot.needleSkill - 1) + (pilot.iceSkill - 1);
    return earned - spent;
}

int effectOf(const TopdownSettings& settings, Skill skill, int level) {
    constexpr int steps = topSkill - 1;
    if (skill == Skill::Missile)
        return settings.missileDamage + settings.missileDamagePerLevel * (level - 1);
    if (skill == Skill::Needle) {
        // This interpolates between the damage at the first level and at the top one, and rounds to the nearest.
        const int weighted = settings.needleDamage * (topSkill - level) + settings.topNeedleDamage * (level - 1);
        return (2 * weighted + steps) / (2 * steps);
    }
    return std::max(0, settings.icePercent - settings.icePercentPerLevel * (level - 1));
}

int priceOf(const TopdownSettings& settings, Skill skill) {
    if (skill == Skill::Missile)
        return 0;
    return skill == Skill::Ice ? settings.icePrice : settings.needlePrice;
}

Career saveCareer(const Entity& player) {
    const auto& pilot = player.get<Pilot>();
    Career career{{"level", levelOf(pilot)},
                  {"experience", pilot.experience},
                  {"best", std::max(pilot.best, player.get<Player>().points)}};
    for (const Skill skill : allSkills)
        career[careerKeyOf(skill)] = pilot.skill(skill);
    return career;
}

void loadCareer(const TopdownSettings& settings, const Career& career, Pilot& pilot) {
    const auto kept = [&](const QString& key) {
        return career.contains(key) ? std::clamp(career.at(key), 0, maxEarnings) : 0;
    };
    pilot.experience = kept("experience");
    pilot.best = kept("best");
    for (const Skill skill : allSkills) {
        const int highestEarned = std::clamp(1 + unspentPoints(settings, pilot), 1, topSkill);
        pilot.skill(skill) = std::clamp(kept(careerKeyOf(skill)), 1, highestEarned);
    }
}

} // namespace fuseyard::topdown
