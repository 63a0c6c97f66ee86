-- A map's script for dark levels: every player carries a small light.
---@class Candles: Script
---@field radius number
local Candles = {
    properties = { radius = 130 },
}

function Candles:update()
    for _, player in ipairs(game.players()) do
        if not player:get("light") then
            player:add("light", { radius = self.radius })
        end
    end
end

return Candles
