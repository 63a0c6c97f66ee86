-- Only what the sandbox has.
std = {
    read_globals = {
        "assert", "error", "ipairs", "pairs", "print", "select", "tonumber", "tostring", "type", "math", "string",
        "table", "require", "link", "choice", "game", "level", "camera", "hud",
    },
}
max_line_length = 120
files["resources/lua/fuseyard.d.lua"] = {
    globals = { "require", "link", "choice", "game", "level", "camera", "hud" },
    ignore = { "212", "241" },
}
-- The games that release 1.0 saved there hold this script, so its unused `self` has to stay.
files["tests/data/release-1.0/main.lua"] = { ignore = { "212/self" } }
