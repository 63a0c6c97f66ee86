-- A lever. A player who passes it opens or shuts the gate that it is linked to.
---@class Switch: Script
---@field gate Entity?
---@field resetTicks number After which it springs back; 0 for never.
---@field on boolean?
local Switch = {
    properties = { gate = link(), resetTicks = 0 },
}

---@param on boolean
function Switch:set(on)
    self.on = on
    self.entity:setAnimation(on and "switch-on" or "switch")
    self.entity:playSound("switch")
    local gate = self.gate and self.gate.exists and self.gate:get("gate") --[[@as Gate?]]
    if gate then
        gate:setOpen(on)
    end
end

function Switch:reset()
    self:set(false)
end

---@param other Entity
function Switch:onTrigger(other)
    if other.isPlayer and self.resetTicks > 0 then
        self:set(true)
        self:after(self.resetTicks, "reset")
    elseif other.isPlayer then
        self:set(not self.on)
    end
end

return Switch
