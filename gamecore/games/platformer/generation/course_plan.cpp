#include "gamecore/games/platformer/generation/course_plan.h"

#include "gamecore/games/platformer/generation/hall_sections.h"
#include "gamecore/games/platformer/generation/jump_sections.h"
#include "gamecore/games/platformer/generation/rest_sections.h"

namespace fuseyard::platformer::generation {
namespace {

template <Foothold Kind>
Stretch jumpsOn(const Brief& brief, Dice& dice) {
    return jumpRow(brief, Kind, brief.style.danger, dice);
}

template <Foothold Kind, Pit Danger>
Stretch jumpsOver(const Brief& brief, Dice& dice) {
    return jumpRow(brief, Kind, Danger, dice);
}

/// A part that an act can be about.
struct Feature {
    const char* part;
    Section section;
    int leastDifficulty;
    bool isJumps; ///< Whether its own jumps can be as tight as a test needs.
};

constexpr std::array features{
    Feature{"gaps", jumpsOn<Foothold::Island>, 1, true},
    Feature{"spikes", jumpsOver<Foothold::Pillar, Pit::Spikes>, 1, true},
    Feature{"lava", jumpsOver<Foothold::Pier, Pit::Lava>, 2, true},
    Feature{"ledges", jumpsOn<Foothold::Trestle>, 1, true},
    Feature{"crumble", jumpsOn<Foothold::Crumble>, 2, true},
    Feature{"ice", jumpsOn<Foothold::Ice>, 2, true},
    Feature{"springs", springs, 1, false},
    Feature{"platforms", ferries, 2, false},
    Feature{"saws", sawHall, 2, false},
    Feature{"conveyors", conveyorHall, 1, false},
    Feature{"ladders", tower, 1, false},
    Feature{"water", lake, 1, false},
};
constexpr Feature plainFeature{"", jumpsOn<Foothold::Pillar>, 1, true};

constexpr int columnsPerAct = 100;
constexpr int columnsForTwoLessons = 50;
constexpr int columnsForAnAct = 80;

const Feature& chooseFeature(const Style& style, bool prefersJumps, std::set<QString>& featured, Dice& dice) {
    std::vector<const Feature*> allowed;
    std::vector<const Feature*> suitable;
    for (const Feature& feature : features) {
        if (!style.allows(feature.part))
            continue;
        allowed.push_back(&feature);
        const bool isNew = !featured.contains(feature.part) && (feature.isJumps || !prefersJumps);
        if (isNew && feature.leastDifficulty <= style.recipe.difficulty)
            suitable.push_back(&feature);
    }
    if (allowed.empty())
        return plainFeature;
    const Feature& chosen = *dice.pick(suitable.empty() ? allowed : suitable);
    featured.insert(chosen.part);
    return chosen;
}

/// A part that has no tight jumps of its own is tested by leading straight into some.
Stretch testOf(const Feature& feature, const Brief& brief, Dice& dice) {
    constexpr int columnsForJumps = 24;
    constexpr int leastColumnsForPart = 14;
    if (feature.isJumps)
        return feature.section(brief, dice);
    Stretch stretch;
    if (brief.width >= columnsForJumps + leastColumnsForPart) {
        Brief first = brief;
        first.width -= columnsForJumps;
        stretch = feature.section(first, dice);
        stretch.append(restingPlace(false));
    }
    Brief rest = brief;
    rest.width -= stretch.width();
    stretch.append(jumpRow(rest, dice.chance(50) ? Foothold::Pillar : Foothold::Pier, brief.style.danger, dice));
    return stretch;
}

Slot lessonSlot(const Feature& feature, Lesson lesson) {
    constexpr std::array shares{14, 26, 38};
    const int share = at(shares, static_cast<int>(lesson));
    if (lesson == Lesson::Test)
        return {[&feature](const Brief& brief, Dice& dice) { return testOf(feature, brief, dice); }, lesson, share};
    return {feature.section, lesson, share};
}

Slot practiceSlot() {
    constexpr int share = 6;
    return {plainFeature.section, Lesson::Introduce, share};
}

Slot restSlot(Lesson next, const Style& style) {
    const bool hasMeat = next == Lesson::Test && style.recipe.difficulty < hardest;
    return {.build = [hasMeat](const Brief&, Dice&) { return restingPlace(hasMeat); }, .fixedColumns = 4};
}

std::vector<Section> shuffledInterludes(const Style& style, Dice& dice) {
    std::vector<Section> sections{hills, tunnelFork, houseFork, viaduct, staircase};
    dice.shuffle(sections);
    if (style.allows("secrets")) {
        const Section secret = dice.chance(50) ? secretKnoll : secretCellar;
        sections.insert(sections.begin() + dice.between(0, 1), secret);
    }
    return sections;
}

/// The keys and locks of one act. A second key lies behind the first one's lock, or opens a second lock on the way.
enum class LockGraph : std::uint8_t { Single, Chain, Pair };

/// Returns the slots of a graph around a section that lies between its first key and its locks. Every key has a colour
/// of its own, and all between it and its lock can be crossed both ways, so no player can spoil the level.
std::vector<Slot> lockSlots(LockGraph graph, int firstNumber, std::vector<Slot> between, const Style& style,
                            Dice& dice) {
    constexpr int sideRoomColumns = 18;
    constexpr int gatehouseColumns = 13;
    const auto opener = [&](int number) {
        return Opener{number, style.allows("switches") && (!style.allows("keys") || dice.chance(30))};
    };
    const auto roomSlot = [](Opener prize, std::optional<Opener> guard) {
        const auto build = [=](const Brief& brief, Dice& rolls) { return sideRoom(brief, prize, guard, rolls); };
        return Slot{.build = build, .fixedColumns = sideRoomColumns};
    };
    const Opener first = opener(firstNumber);
    std::vector<Opener> barriers{first};
    std::vector<Slot> plan{roomSlot(first, std::nullopt)};
    for (Slot& slot : between) {
        slot.isTwoWay = true;
        plan.push_back(std::move(slot));
    }
    if (graph != LockGraph::Single) {
        const Opener second = opener(firstNumber + 1);
        plan.push_back(roomSlot(second, graph == LockGraph::Chain ? std::optional(first) : std::nullopt));
        if (graph == LockGraph::Chain)
            barriers.clear();
        barriers.push_back(second);
    }
    plan.push_back({.build = [barriers](const Brief& brief, Dice&) { return gatehouse(barriers, brief.style); },
                    .fixedColumns = gatehouseColumns});
    return plan;
}

} // namespace

std::vector<Part> courseParts() {
    return {{"gaps", QT_TRANSLATE_NOOP("Fuseyard", "Gaps and chasms")},
            {"slopes", QT_TRANSLATE_NOOP("Fuseyard", "Slopes")},
            {"ledges", QT_TRANSLATE_NOOP("Fuseyard", "Ledges")},
            {"spikes", QT_TRANSLATE_NOOP("Fuseyard", "Spikes")},
            {"lava", QT_TRANSLATE_NOOP("Fuseyard", "Lava")},
            {"water", QT_TRANSLATE_NOOP("Fuseyard", "Water")},
            {"ice", QT_TRANSLATE_NOOP("Fuseyard", "Ice")},
            {"ladders", QT_TRANSLATE_NOOP("Fuseyard", "Ladders")},
            {"springs", QT_TRANSLATE_NOOP("Fuseyard", "Springs")},
            {"platforms", QT_TRANSLATE_NOOP("Fuseyard", "Moving platforms")},
            {"crumble", QT_TRANSLATE_NOOP("Fuseyard", "Crumbling platforms")},
            {"conveyors", QT_TRANSLATE_NOOP("Fuseyard", "Conveyors")},
            {"saws", QT_TRANSLATE_NOOP("Fuseyard", "Saws")},
            {"enemies", QT_TRANSLATE_NOOP("Fuseyard", "Enemies")},
            {"secrets", QT_TRANSLATE_NOOP("Fuseyard", "Secrets")},
            {"keys", QT_TRANSLATE_NOOP("Fuseyard", "Keys and locks")}};
}

QStringList allowedCourseParts(const Recipe& recipe) {
    QStringList names;
    for (const Part& part : courseParts())
        if (recipe.allows(part.name))
            names << part.name;
    return names;
}

std::vector<Slot> planCourse(int columns, int lockedActs, const Style& style, std::set<QString>& featured, Dice& dice) {
    if (columns < columnsForAnAct) {
        const Feature& feature = chooseFeature(style, false, featured, dice);
        if (columns < columnsForTwoLessons)
            return {lessonSlot(feature, Lesson::Test)};
        return {lessonSlot(feature, Lesson::Develop), restSlot(Lesson::Test, style), lessonSlot(feature, Lesson::Test)};
    }
    constexpr int mostLockedActs = 2;
    constexpr int columnsForTwoKeys = 220;
    const int acts = std::max(1, columns / columnsPerAct);
    const bool mayLock = (style.allows("keys") || style.allows("switches")) && columns >= columnsPerAct;
    std::vector<int> order(static_cast<std::size_t>(acts));
    std::iota(order.begin(), order.end(), 0);
    dice.shuffle(order);
    const std::vector<Section> interludes = shuffledInterludes(style, dice);
    std::vector<Slot> plan;
    int interludesUsed = 0;
    int nextKey = 1;
    bool wasJumps = true;
    for (int act = 0; act < acts; ++act) {
        // After an act of halls or lakes, the next is out in the open.
        const Feature& feature = chooseFeature(style, !wasJumps, featured, dice);
        wasJumps = feature.isJumps;
        // Every test has jumps, so the first of them must have been practised.
        if (act == 0 && !feature.isJumps)
            plan.push_back(practiceSlot());
        plan.push_back(lessonSlot(feature, Lesson::Introduce));
        std::vector<Slot> middle{restSlot(Lesson::Develop, style), lessonSlot(feature, Lesson::Develop)};
        if (mayLock && at(order, act) < std::min(lockedActs, mostLockedActs)) {
            const auto graph = static_cast<LockGraph>(dice.between(0, columns >= columnsForTwoKeys ? 2 : 0));
            middle = lockSlots(graph, nextKey, std::move(middle), style, dice);
            nextKey += 2;
        } else {
            middle.push_back({.build = at(interludes, interludesUsed % countOf(interludes)), .share = 24});
            ++interludesUsed;
        }
        plan.insert(plan.end(), middle.begin(), middle.end());
        plan.push_back(restSlot(Lesson::Test, style));
        plan.push_back(lessonSlot(feature, Lesson::Test));
    }
    return plan;
}

} // namespace fuseyard::platformer::generation
