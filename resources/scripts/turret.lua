-- Fires at the nearest player that it can see.
---@class Turret: Script
---@field range number
---@field restTicks number
---@field shellSpeed number
---@field damage number
local Turret = {
    properties = { range = 320, restTicks = 90, shellSpeed = 4, damage = 15 },
}

---@return Entity? player
---@return number distance
function Turret:findTarget()
    local here = self.entity
    local target, nearest = nil, self.range
    for _, player in ipairs(game.players()) do
        local distance = math.sqrt((player.x - here.x) ^ 2 + (player.y - here.y) ^ 2)
        if distance > 0 and distance < nearest and player.level == here.level then
            local hit = game.raycast(here.x, here.y, player.x, player.y)
            if hit and hit.entity == player then
                target, nearest = player, distance
            end
        end
    end
    return target, nearest
end

function Turret:fire()
    local here = self.entity
    local target, distance = self:findTarget()
    if not target then
        return
    end
    local across, down = (target.x - here.x) / distance, (target.y - here.y) / distance
    local shell = game.spawn("shell", here.x + across * 16, here.y + down * 8)
    shell:setVelocity(across * self.shellSpeed, down * self.shellSpeed)
    shell:add("shell", { damage = self.damage })
    here.facing = across < 0 and "left" or "right"
    here:setAnimation("turret-firing")
    here:playSound("shoot")
    self:after(12, "rest")
end

function Turret:rest()
    self.entity:setAnimation("turret")
end

function Turret:init()
    self:every(self.restTicks, "fire")
end

return Turret
