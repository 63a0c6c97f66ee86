-- A platform that gives way soon after a player stands on it, and comes back later.
---@class Crumble: Script
---@field holdTicks number
---@field returnTicks number
---@field shaking boolean?
local Crumble = {
    properties = { holdTicks = 40, returnTicks = 180 },
}

---@param whole boolean
function Crumble:setWhole(whole)
    self.entity:add("block").enabled = whole
    self.entity.visible = whole
end

function Crumble:mend()
    self.shaking = false
    self:setWhole(true)
    self.entity:setAnimation("crumble")
end

function Crumble:fall()
    self:setWhole(false)
    self:after(self.returnTicks, "mend")
end

---@param other Entity?
function Crumble:onCollision(other)
    if other and other.isPlayer and other.y < self.entity.y and not self.shaking then
        self.shaking = true
        self.entity:setAnimation("crumble-shaking")
        self.entity:playSound("crumble")
        self:after(self.holdTicks, "fall")
    end
end

return Crumble
