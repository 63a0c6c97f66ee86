-- Sends a player to the object that it is linked to. Two that are linked to each other lead both ways.
---@class Teleporter: Script
---@field target Entity?
---@field arrivals table<Entity, integer> The tick in which each player last came out here.
local Teleporter = {
    properties = { target = link() },
}

function Teleporter:init()
    self.arrivals = {}
end

---@param player Entity
function Teleporter:onTrigger(player)
    local target = self.target
    if not player.isPlayer or not target or not target.exists then
        return
    end
    -- Coming out of a teleporter enters it too.
    if self.arrivals[player] == game.tick() - 1 then
        return
    end
    local exit = target:get("teleporter") --[[@as Teleporter?]]
    if exit then
        exit.arrivals[player] = game.tick()
    end
    player:moveTo(target.x, target.y + (target.height - player.height) / 2)
    player:setVelocity(0, 0)
    target:playSound("teleport")
end

return Teleporter
