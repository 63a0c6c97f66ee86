-- A turret's shot.
---@class Shell: Script
---@field damage number
local Shell = {
    properties = { damage = 15 },
}

function Shell:burst()
    self.entity:playSound("impact")
    self.entity:destroy()
end

function Shell:init()
    self:after(300, "burst")
end

---@param other Entity? Nil for a wall.
function Shell:onCollision(other)
    if other and other.isPlayer then
        other:hurt(self.damage)
    end
    if not other or other.isPlayer or other:get("block") and other:get("block").enabled then
        self:burst()
    end
end

return Shell
