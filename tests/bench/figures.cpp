#include "tests/bench/figures.h"

#include <vector>

namespace fuseyard::test {

std::span<const Figure> allFigures() {
    static const std::vector<Figure> figures{
        {"Start page up", "windowUp/start", "ms", "ms"},
        {"Editor, game or host panel up", "windowUp/(editor|game|panel)", "ms", "ms"},
        {"Idle window", "idleWindow|editorAtRest", "% of a core", "percent"},
        {"Idle server", "idleServer", "% of a core", "percent"},

        {"Tick: 8 players, 12 enemies, 100 bullets", "tick/1$", "µs", "cpu_ms", 1000},
        {"Tick: ten times that", "tick/10", "µs", "cpu_ms", 1000},
        {"Tick: 1000 scripted entities", "scriptedTick/1000"},
        {"Tick: the same without scripts", "scriptedTick/0"},
        {"Tick: 500 monsters, mean", "hordeTick"},
        {"Tick: 500 monsters, worst", "hordeTick", "ms", "worst_ms"},
        {"Game frame: Sunny Meadow", "frameOfAnArena"},
        {"Game frame: the same over 4096 by 1024 cells", "frameOfAHugeLevel"},
        {"Game frame: Fuse Quest", "frameOfAnAdventure"},
        {"Game frame: Crate Garden", "frameOfBombeirb"},
        {"Game frame: Pumpkin Yard", "frameOfADefence"},

        {"Editor frame: panning", "editorPan"},
        {"Editor frame: zooming", "editorZoom"},
        {"Editor frame: painting", "editorPaint"},
        {"Bucket preview or fill", "editorBucket"},
        {"Editor's memory", "editorAtRest", "MiB", "MiB"},
        {"Undo step of 1 cell", "editorUndoStep/side:1/", "kB", "bytes_a_step", 0.001},
        {"Undo step of 262,144 cells", "editorUndoStep/side:512", "kB", "bytes_a_step", 0.001},
        {"Undo step of 1 object", "editorObjectUndoStep", "kB", "bytes_a_step", 0.001},
        {"Rules: a brush dab", "rulesDab/"},
        {"Rules: a whole layer", "rulesWholeLayer"},
        {"Rules: an editor frame while painting", "rulesDabInTheEditor/rules:1"},
        {"Rules: the same without the rule layer", "rulesDabInTheEditor/rules:0"},
        {"TMX conversion: CPU", "convertTmx/fuseyard", "s", "cpu_s"},
        {"TMX conversion: CPU, Tiled", "convertTmx/tiled", "s", "cpu_s"},
        {"TMX conversion: memory", "convertTmx/fuseyard", "MiB", "peak_MiB"},
        {"TMX conversion: memory, Tiled", "convertTmx/tiled", "MiB", "peak_MiB"},

        {"Checks and reach: a course", "surveyLevel/0"},
        {"Checks and reach: four arenas", "surveyLevel/1"},
        {"Checks and reach: random ledges", "surveyLevel/2"},
        {"Shading after a one-tile edit: a course", "followBrush/0", "ms", "median_ms"},
        {"Shading after a one-tile edit: four arenas", "followBrush/1", "ms", "median_ms"},
        {"Shading after a one-tile edit: random ledges", "followBrush/2", "ms", "median_ms"},
        {"Solving a campaign", "solveCampaigns", "ms", "longest_ms"},
        {"Solving Fuse Quest", "solveAdventure", "s", "cpu_ms", 0.001},
        {"A* problem", "routeRooms"},
        {"100 matches of 8 bots", "botMatches", "s", "cpu_ms", 0.001},

        {"Generating: seeds that failed", "generateMaps", "", "failed"},
        {"Generating a race: longest", "generateMaps/race", "ms", "ms_most"},
        {"Generating a campaign: longest", "generateMaps/campaign", "ms", "ms_most"},

        {"Server, one match: CPU", "serveMatches/1/", "ms/s", "cpu_ms_per_s"},
        {"Server, one match: CPU, DDNet", "serveDdnet", "ms/s", "cpu_ms_per_s"},
        {"Server: bytes to a client", "serveMatches/1/", "B/s", "bytes_per_s"},
        {"Server: bytes to a client, DDNet", "serveDdnet", "B/s", "bytes_per_s"},
        {"Server, 50 matches: CPU a player", "serveMatches/50/", "ms/s", "cpu_per_player"},
        {"Server, 50 matches: CPU a player, DDNet", "serveDdnet", "ms/s", "cpu_per_player"},
        {"Server, 50 matches: memory a match", "serveMatches/50/", "MiB", "MiB_per_match"},
        {"Server, 200 matches: CPU", "serveMatches/200/", "ms/s", "cpu_ms_per_s"},
        {"Server, 200 matches: ticks", "serveMatches/200/", "a second", "ticks_per_s"},
        {"Simulated matches that one thread holds", "scaleMatches", "matches", "one_thread"},
        {"Simulated matches that two threads hold", "scaleMatches", "matches", "two_threads"},
        {"Event of 200 players: ticks lost", "changeRounds", "", "lost_ticks"},
        {"Event of 200 players: longest tick", "changeRounds", "ms", "longest_tick_ms"},
        {"Longest wait for memory during a login", "loginBesideTicks", "ms", "longest_wait_ms"},
        {"300 maps: until the server listens", "serveManyMaps", "ms", "start_ms"},
        {"300 maps: until all are checked", "serveManyMaps", "s", "checks_ms", 0.001},
        {"300 maps: memory", "serveManyMaps", "MiB", "MiB"},
        {"300 maps: changing a setting", "serveManyMaps", "ms", "setting_ms"},
        {"Preparing a map for its first match", "prepareMaps", "ms", "longest_ms"},
        {"Change to one of 2000 accounts: SQLite", "changeAccounts/sqlite/2000/", "ms", "slowest_ms"},
        {"Change to one of 200,000 accounts: SQLite", "changeAccounts/sqlite/200000/", "ms", "slowest_ms"},
        {"Change to one of 2000 accounts: PostgreSQL", "changeAccounts/postgres/2000/", "ms", "slowest_ms"},
        {"Change to one of 200,000 accounts: PostgreSQL", "changeAccounts/postgres/200000/", "ms", "slowest_ms"},
        {"Host panel shown: frames", "hostPanel", "a second", "shown_frames_per_s"},
        {"Host panel scrolled: frames", "hostPanel", "a second", "scrolled_frames_per_s"},
        {"Host panel scrolled: slowest frame of 100", "hostPanel", "ms", "scrolled_frame_p99_ms"},
        {"Host panel hidden: server's tick", "hostPanel", "ms", "hidden_tick_ms"},
        {"Host panel scrolled: server's tick", "hostPanel", "ms", "scrolled_tick_ms"},
    };
    return figures;
}

} // namespace fuseyard::test
