#include "tests/bench/goals.h"

#include <QGuiApplication>

#include <vector>

namespace fuseyard::test {

std::span<const Goal> allGoals() {
    const double frame = qGuiApp->devicePixelRatio() > 1 ? 16 : 6;
    // clang-format off
    static const std::vector<Goal> goals{
        {"Start page up", {"windowUp/start", "ms"}, "ms", 500},
        {"Editor, game or host panel up", {"windowUp/(editor|game|panel)", "ms"}, "ms", 500},
        {"Idle window", {"idleWindow|editorAtRest", "percent"}, "% of a core", 1},
        {"Idle server", {"idleServer", "percent"}, "% of a core", 1},

        {"Tick: 8 players, 12 enemies, 100 bullets", {"tick/1$", "cpu_ms", 1000}, "µs", 20},
        {"Tick: ten times that", {"tick/10", "cpu_ms", 1000}, "µs", 12, {"tick/1$", "cpu_ms", 1000}, "the above"},
        {"Tick: 1000 scripted entities", {"scriptedTick/1000"}, "ms", 1},
        {"Tick: the same without scripts", {"scriptedTick/0"}, "ms"},
        {"Tick: 500 monsters, mean", {"hordeTick"}, "ms", 1},
        {"Tick: 500 monsters, worst", {"hordeTick", "worst_ms"}, "ms", 4},
        {"Game frame: Sunny Meadow", {"frameOfAnArena"}, "ms", frame},
        {"Game frame: the same over 4096 by 1024 cells", {"frameOfAHugeLevel"}, "ms", frame},
        {"Game frame: Crate Garden", {"frameOfBombeirb"}, "ms", frame},
        {"Game frame: Pumpkin Yard", {"frameOfADefence"}, "ms", frame},

        {"Editor frame: panning", {"editorPan"}, "ms", 8},
        {"Editor frame: zooming", {"editorZoom"}, "ms", 8},
        {"Editor frame: painting", {"editorPaint"}, "ms", 8},
        {"Bucket preview or fill", {"editorBucket"}, "ms", 50},
        {"Editor's memory", {"editorAtRest", "MiB"}, "MiB", 150},
        {"Undo step of 1 cell", {"editorUndoStep/side:1/", "bytes_a_step", 0.001}, "kB"},
        {"Undo step of 262,144 cells", {"editorUndoStep/side:512", "bytes_a_step", 0.001}, "kB"},
        {"TMX conversion: CPU", {"convertTmx/fuseyard", "cpu_s"}, "s", 0.25, {"convertTmx/tiled", "cpu_s"}, "Tiled's"},
        {"TMX conversion: memory", {"convertTmx/fuseyard", "peak_MiB"}, "MiB", 2.0 / 3, {"convertTmx/tiled", "peak_MiB"}, "Tiled's"},

        {"Checks and reach: a course", {"surveyLevel/0"}, "ms", 100},
        {"Checks and reach: four arenas", {"surveyLevel/1"}, "ms", 100},
        {"Checks and reach: random ledges", {"surveyLevel/2"}, "ms", 100},
        {"Solving a campaign", {"solveCampaigns", "longest_ms"}, "ms", 2000},
        {"A* problem", {"routeRooms"}, "ms", 2},
        {"100 matches of 8 bots", {"botMatches", "cpu_ms", 0.001}, "s", 60},

        {"Server, one match: CPU", {"serveMatches/1/", "cpu_ms_per_s"}, "ms/s", 1, {"serveDdnet", "cpu_ms_per_s"}, "DDNet's"},
        {"Server: bytes to a client", {"serveMatches/1/", "bytes_per_s"}, "B/s", 0.5, {"serveDdnet", "bytes_per_s"}, "DDNet's"},
        {"Server, 50 matches: CPU a player", {"serveMatches/50/", "cpu_per_player"}, "ms/s", 1.0 / 3, {"serveDdnet", "cpu_per_player"}, "DDNet's"},
        {"Server, 50 matches: memory a match", {"serveMatches/50/", "MiB_per_match"}, "MiB", 2},
        {"Server, 200 matches: CPU", {"serveMatches/200/", "cpu_ms_per_s"}, "ms/s"},
        {"Server, 200 matches: ticks", {"serveMatches/200/", "ticks_per_s"}, "a second"},
        {"Longest wait for memory during a login", {"loginBesideTicks", "longest_wait_ms"}, "ms", 1000.0 / 60},
        {"Host panel shown: frames", {"hostPanel", "shown_frames_per_s"}, "a second"},
        {"Host panel scrolled: frames", {"hostPanel", "scrolled_frames_per_s"}, "a second"},
        {"Host panel scrolled: slowest frame of 100", {"hostPanel", "scrolled_frame_p99_ms"}, "ms"},
        {"Host panel hidden: server's tick", {"hostPanel", "hidden_tick_ms"}, "ms", 1000.0 / 60},
        {"Host panel scrolled: server's tick", {"hostPanel", "scrolled_tick_ms"}, "ms", 1000.0 / 60},
    };
    // clang-format on
    return goals;
}

} // namespace fuseyard::test
