#include "gamecore/analysis/validator.h"
#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/analysis/bombeirb_analysis.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/matches.h"
#include "gamecore/games/bombeirb/settings.h"
#include "gamecore/nav/grid_search.h"
#include "gamecore/rules/game.h"

#include <set>

namespace fuseyard::bombeirb {
namespace {

class RoomReach final : public Reach {
public:
    explicit RoomReach(GridSize size) : shades(size, Shade::None) {}
    Shade shadeOf(Cell cell) const override { return shades.size.contains(cell) ? shades[cell] : Shade::None; }

    CellMap<Shade> shades;
};

class MapCheck {
public:
    explicit MapCheck(Validator& validator)
        : m_validator(validator), m_content(validator.content()), m_map(validator.map()), m_dialect(dialectOf(m_map)),
          m_campaign(isCampaign(m_content)), m_played(validator.contentAsPlayed()), m_world(soloWorld(m_played, 1)),
          m_start{m_content.firstLevel, cellOf(*m_world.findPlayer(1))} {}

    void run(const Progress& progress) {
        for (int level = 0; level < countOf(m_map.levels); ++level) {
            checkCells(level, progress);
            checkObjects(level);
        }
        for (const auto& [link, door] : m_links)
            if (m_campaign && !m_links.contains({link.second, link.first}))
                add(Problem::Warning, "no-door-back",
                    phrase("This door leads to level %1, which has no door back.", link.second), door,
                    placing(phrase("Make the door back"), {link.second, door.cell},
                            {Kind::Door, Prize::None, link.first, true}));
        checkSpawns();
        if (m_campaign && !m_hasPrincess) {
            const int last = countOf(m_map.levels) - 1;
            const GridSize size = m_map.levels.back().size;
            m_validator.add({Problem::Error,
                             "no-princess",
                             phrase("There is no princess to rescue."),
                             last,
                             {},
                             placing(phrase("Add her to the last level"), {last, {size.width - 1, size.height - 1}},
                                     {Kind::Princess})},
                            winning);
        }
        if (!isSearchable(m_content))
            m_validator.add(
                {Problem::Warning, "undecided",
                 phrase("A map of over %1 cells is not searched for what is in reach.", mostCellsSearched)});
        else if (m_campaign)
            checkCampaign(progress);
        else
            checkArena();
    }

private:
    void add(Problem::Severity severity, const char* code, const QString& message, Site site,
             const Problem::Fix& fix = {}) {
        m_validator.add({severity, code, message, site.level, boxOf(site.cell), fix});
    }

    void addCutOff(Problem::Severity severity, const QString& message, Site site, const Problem::Fix& fix) {
        const Powers undoneBy = severity == Problem::Error ? changingRooms | winning : changingRooms;
        m_validator.add({severity, "unreachable", message, site.level, boxOf(site.cell), fix}, undoneBy);
    }

    TileValue valueAt(Site site) const { return at(m_map.levels, site.level).layers.front().tiles.at(site.cell); }
    Meaning meaningAt(Site site) const { return m_dialect.meaningOf(valueAt(site), site.level); }

    static Problem::Fix painting(const QString& label, const std::vector<std::pair<Site, TileValue>>& cells) {
        return {label, [cells](Map& map) {
                    for (const auto& [site, value] : cells)
                        at(map.levels, site.level).layers.front().tiles.set(site.cell, value);
                }};
    }

    /// The nearest bare floor with no door beside it, or nothing.
    std::optional<Site> freeSite(Site near, const std::function<bool(Site)>& wanted = {}) {
        constexpr int mostSearches = 200;
        const Board board(m_world, near.level);
        const auto cell =
            ++m_searches > mostSearches ? std::nullopt : nearestCell(board.size(), near.cell, [&](Cell each) {
                return valueAt({near.level, each}) == 0 && (!wanted || wanted({near.level, each})) &&
                       board.isBare(each) && !doorBeside({near.level, each});
            });
        return cell ? std::optional(Site{near.level, *cell}) : std::nullopt;
    }

    Problem::Fix placing(const QString& label, Site near, const Meaning& meaning) {
        const auto site = freeSite(near);
        const auto value = m_dialect.valueOf(meaning, near.level);
        return site && value ? painting(label, {{*site, *value}}) : Problem::Fix();
    }

    Problem::Fix shifting(const QString& label, Site from, const std::function<bool(Site)>& wanted = {}) {
        const auto site = freeSite(from, wanted);
        return site ? painting(label, {{from, 0}, {*site, valueAt(from)}}) : Problem::Fix();
    }

    bool doorBeside(Site site) const {
        return std::ranges::any_of(allDirections, [&](Direction direction) {
            return meaningAt({site.level, site.cell + offsetOf(direction)}).kind == Kind::Door;
        });
    }

    void checkCells(int level, const Progress& progress) {
        const TileGrid& grid = at(m_map.levels, level).layers.front().tiles;
        std::map<TileValue, std::pair<Cell, int>> undefined;
        grid.forEachDifference(TileGrid(grid.size()), [&](Cell cell) {
            progress.report(0, 1);
            const Site site{level, cell};
            const Meaning meaning = meaningAt(site);
            m_hasPrincess |= meaning.kind == Kind::Princess;
            const bool emptyBonus =
                meaning.kind == Kind::Bonus && (meaning.prize == Prize::None || meaning.prize == Prize::Monster);
            if (meaning.kind == Kind::Unknown || meaning.kind == Kind::UnknownScenery || emptyBonus)
                ++undefined.try_emplace(grid.at(cell), cell, 0).first->second.second;
            else if (meaning.kind == Kind::Monster && m_campaign && doorBeside(site))
                add(Problem::Warning, "monster-beside-door",
                    phrase("A monster stands beside a door, where players arrive."), site,
                    shifting(phrase("Move it away"), site));
            else if (meaning.kind == Kind::Door && m_campaign && !hasIndex(m_map.levels, meaning.target))
                add(Problem::Error, "door-to-nowhere",
                    phrase("This door leads to level %1, which the map does not have.", meaning.target), site,
                    painting(phrase("Remove it"), {{site, 0}}));
            else if (meaning.kind == Kind::Door && hasIndex(m_map.levels, meaning.target))
                m_links.try_emplace({level, meaning.target}, site);
        });
        for (const auto& [value, use] : undefined)
            add(Problem::Warning, "undefined-cell",
                phrase("The value %1 means nothing in the dialect %2, and is played as %3. Cells with it: %4.", value,
                       m_dialect.name,
                       m_dialect.meaningOf(value, level).kind == Kind::UnknownScenery ? phrase("stone")
                                                                                      : phrase("floor"),
                       use.second),
                {level, use.first}, clearing(level, 0, value));
    }

    void checkObjects(int level) {
        for (const Placed& placed : m_validator.objectsOn(level)) {
            const Site site{level, cellAt(placed.box().centre())};
            const Kind kind = meaningAt(site).kind;
            const auto report = [&](Problem::Severity severity, const char* code, const QString& message) {
                const auto free = freeSite(site);
                add(severity, code, message, site,
                    free ? moving(phrase("Move it to the nearest free cell"), m_map, level, placed.object,
                                  boxOf(free->cell).centre() - placed.box().centre())
                         : removal(level, placed.object));
            };
            if (!at(m_map.levels, level).size.contains(site.cell))
                report(Problem::Error, "outside-level", phrase("%1 is outside the level.", placed.prefab.label));
            else if (kind == Kind::Stone || kind == Kind::Tree || kind == Kind::Box || kind == Kind::UnknownScenery ||
                     kind == Kind::Princess)
                report(Problem::Error, "in-wall", phrase("%1 is on a cell that is taken.", placed.prefab.label));
            else if (placed.entity.has<Monster>() && m_campaign && doorBeside(site))
                report(Problem::Warning, "monster-beside-door",
                       phrase("A monster stands beside a door, where players arrive."));
        }
    }

    std::vector<Box> spawnsInPlay() const {
        std::vector<Box> spawns;
        for (const Entity& spawn : m_content.spawns)
            if (spawn.body().level == m_start.level && at(m_map.levels, m_start.level).size.contains(cellOf(spawn)))
                spawns.push_back(boxOf(cellOf(spawn)));
        return spawns;
    }

    void checkSpawns() {
        const Box first = boxOf(m_start.cell);
        if (m_content.spawns.empty())
            m_validator.add(
                {Problem::Error,
                 "no-spawn",
                 m_campaign ? phrase("The campaign has no start.") : phrase("This level has no spawn for its players."),
                 m_start.level,
                 {},
                 adding(phrase("Add one"), m_start.level, m_campaign ? "start" : "spawn", {first.x, first.y})});
        else if (!m_campaign)
            checkCapacity(m_validator, m_start.level, spawnsInPlay());
    }

    void checkArena() {
        constexpr std::size_t mostSpawns = 64;
        const Yard yard(m_world, m_start.level);
        std::vector<Box> spawns = spawnsInPlay();
        spawns.resize(std::min(spawns.size(), mostSpawns));
        std::vector<Tick> means;
        for (const Box& spawn : spawns) {
            const CellMap<int> effort = effortTo(yard, std::array{cellAt(spawn.centre())});
            if (effort[cellAt(spawns.front().centre())] == noWay && yard[cellAt(spawns.front().centre())].clearable())
                m_validator.add({Problem::Error, "unreachable",
                                 phrase("Stones and trees cut this spawn off from the first."), m_start.level, spawn},
                                Power::Teleports | Power::SetsTiles);
            std::vector<Tick> ticks;
            for (std::size_t index = 0; index < effort.values.size(); ++index)
                if (yard.values[index].isBoon() && effort.values[index] != noWay)
                    ticks.push_back(effort.values[index] * settingsOf(m_content).stepTicks);
            means.push_back(meanOfNearest(std::move(ticks)));
        }
        checkFairness(m_validator, m_start.level, spawns, means);
    }

    void checkCutOff(const Rooms& rooms, const Rooms::Outlook& outlook, int level) {
        const Yard& yard = at(rooms.yards(), level);
        const auto entered = [&](Site site) { return rooms.isEntered(outlook, site); };
        const auto reach = std::make_shared<RoomReach>(yard.size);
        bool visited = false;
        forEachCell(yard.size, [&](Cell cell) { visited |= entered({level, cell}); });
        if (!visited)
            m_validator.add({Problem::Warning, "unreachable", phrase("No player can get to level %1.", level), level},
                            changingRooms);
        forEachCell(yard.size, [&](Cell cell) {
            const Spot spot = yard[cell];
            const Site site{level, cell};
            if (rooms.isReached(outlook, site))
                return;
            if (spot.clearable())
                reach->shades[cell] = Reach::Shade::CutOff;
            if (spot.hasKey())
                addCutOff(Problem::Warning, phrase("This key is out of every player's reach."), site,
                          visited ? shifting(phrase("Move it into reach"), site, entered) : Problem::Fix());
            else if (visited && (spot.kind == Kind::Door || spot.kind == Kind::Bonus))
                addCutOff(Problem::Warning,
                          spot.kind == Kind::Door ? phrase("This door is out of every player's reach.")
                                                  : phrase("This bonus is out of every player's reach."),
                          site, shifting(phrase("Move it into reach"), site, entered));
            else if (spot.kind == Kind::Princess)
                addCutOff(outlook.errand ? Problem::Warning : Problem::Error,
                          phrase("The princess is out of every player's reach."), site,
                          visited ? shifting(phrase("Move her into reach"), site, entered) : Problem::Fix());
        });
        m_validator.setReach(level, reach);
    }

    void checkCampaign(const Progress& progress) {
        const Rooms rooms(yardsOf(m_world), m_world, Rooms::Arrivals::AnyPossible);
        const Rooms::Outlook outlook = rooms.explore(m_start, 0, 50'000, true);
        if (m_hasPrincess)
            checkVerdict(outlook.errand.has_value(), progress);
        for (int level = 0; outlook.whole && level < countOf(m_map.levels); ++level)
            checkCutOff(rooms, outlook, level);
    }

    void checkVerdict(bool roomsAllowIt, const Progress& progress) {
        // A win is looked for without monsters, which is quicker. But they may open a way, so a proof needs them.
        Judgement judgement = judgeCampaign(m_content, 1, Effort::Hasty, progress.step(0, 2));
        if (judgement.solution.verdict == Solution::Impossible && !m_played.options.peaceful)
            judgement = judgeCampaign(m_played, 1, Effort::Hasty, progress.step(1, 2));
        const Site place = judgement.obstacle.value_or(m_start);
        if (judgement.solution.verdict == Solution::Unknown)
            add(Problem::Warning, "undecided",
                phrase("It is not known whether the campaign can be won: %1.", judgement.solution.reason), place);
        else if (judgement.lacksKeys)
            add(Problem::Error, "too-few-keys", phrase("The campaign cannot be won: %1.", judgement.solution.reason),
                place, placing(phrase("Add a key near the start"), m_start, {Kind::Key}));
        else if (judgement.solution.verdict == Solution::Impossible && roomsAllowIt)
            add(Problem::Error, "unreachable", phrase("The campaign cannot be won: %1.", judgement.solution.reason),
                place,
                meaningAt(place).kind == Kind::Box ? painting(phrase("Remove the box"), {{place, 0}}) : Problem::Fix());
    }

    Validator& m_validator;
    const Content& m_content;
    const Map& m_map;
    Dialect m_dialect;
    bool m_campaign;
    Content m_played; ///< With its monsters, which may change where a player starts and arrives.
    World m_world;
    Site m_start;
    std::map<std::pair<int, int>, Site> m_links; ///< The first door from one level to another.
    bool m_hasPrincess = false;
    int m_searches = 0;
};

} // namespace

void Analysis::validate(Validator& validator, const Progress& progress) const {
    MapCheck(validator).run(progress);
}

} // namespace fuseyard::bombeirb
