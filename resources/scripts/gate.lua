-- A wall that another script opens, with entity:get("gate"):setOpen(true).
---@class Gate: Script
---@field open boolean
local Gate = {
    properties = { open = false },
}

function Gate:show()
    self.entity:add("block").enabled = not self.open
    self.entity:setAnimation(self.open and "gate-open" or "gate")
end

function Gate:init()
    self:show()
end

---@param open boolean
function Gate:setOpen(open)
    if open ~= self.open then
        self.open = open
        self:show()
        self.entity:playSound("gate")
    end
end

return Gate
