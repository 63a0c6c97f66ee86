-- Keeps references to gadgets in self, and uses them much later.
local Keeper = {}

function Keeper:init()
    self:after(2, "build")
    self:after(800, "report")
end

function Keeper:build()
    local made = game.spawn("gate", 480, 48)
    local pad = game.spawn("teleporter", 250, 40)
    pad:get("teleporter").target = made
    self.wall = game.find("wall"):get("gate")
    self.parts = { made = made:get("gate"), pad = pad:get("teleporter") }
end

function Keeper:report()
    self.parts.made:setOpen(true)
    print(self.wall.open, self.parts.made.entity:get("block").enabled, self.parts.pad.target == self.parts.made.entity)
end

return Keeper
