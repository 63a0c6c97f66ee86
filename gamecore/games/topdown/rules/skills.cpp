#include "gamecore/games/topdown/rules/skills.h"

#include "gamecore/base/indexing.h"

namespace fuseyard::topdown {
namespace {

constexpr std::array levelStarts{0, 50, 150, 300, 500, 750, 1050, 1400, 1800, 2250};

QString careerKeyOf(int skill) {
    return QString("skill.") + at(skillNames, skill);
}

} // namespace

int levelOf(const Pilot& pilot) {
    return static_cast<int>(std::ranges::upper_bound(levelStarts, pilot.experience) - levelStarts.begin());
}

std::optional<int> experienceFor(int level) {
    return hasIndex(levelStarts, level - 1) ? std::optional(at(levelStarts, level - 1)) : std::nullopt;
}

int unspentPoints(const TopdownSettings& settings, const Pilot& pilot) {
    return (levelOf(pilot) - 1) * settings.pointsPerLevel -
           (pilot.missileSkill + pilot.needleSkill + pilot.iceSkill - 3);
}

int effectOf(const TopdownSettings& settings, Skill skill, int level) {
    constexpr int steps = topSkill - 1;
    if (skill == Skill::Missile)
        return settings.missileDamage + settings.missileDamagePerLevel * (level - 1);
    if (skill == Skill::Needle)
        return (2 * (settings.needleDamage * (topSkill - level) + settings.topNeedleDamage * (level - 1)) + steps) /
               (2 * steps);
    return std::max(0, settings.icePercent - settings.icePercentPerLevel * (level - 1));
}

Career careerOf(const Entity& player) {
    const auto& pilot = player.get<Pilot>();
    Career career{{"level", levelOf(pilot)},
                  {"experience", pilot.experience},
                  {"best", std::max(pilot.best, player.get<Player>().points)}};
    for (int skill = 0; skill < countOf(skillNames); ++skill)
        career[careerKeyOf(skill)] = pilot.skill(static_cast<Skill>(skill));
    return career;
}

void resumeCareer(const TopdownSettings& settings, const Career& career, Pilot& pilot) {
    const auto kept = [&](const QString& key) {
        return career.contains(key) ? std::clamp(career.at(key), 0, 1'000'000'000) : 0;
    };
    pilot.experience = kept("experience");
    pilot.best = kept("best");
    for (int skill = 0; skill < countOf(skillNames); ++skill)
        pilot.skill(static_cast<Skill>(skill)) =
            std::clamp(kept(careerKeyOf(skill)), 1, std::min(topSkill, 1 + unspentPoints(settings, pilot)));
}

} // namespace fuseyard::topdown
