---@class Bonus: Script
---@field points integer
local Bonus = { properties = { points = 1 } }

---@param other Entity
function Bonus:onTrigger(other)
    other:score(self.points)
    self.entity:destroy()
end

return Bonus
