-- A map's script, and a whole mode: whoever is alone on the hill scores each second, and the first to the target wins.
-- The hills are the objects named "hill". With several, the one that counts moves on.
---@class KingOfTheHill: Script
---@field target number
---@field moveSeconds number
---@field hills Entity[]
---@field place integer
---@field king Entity?
---@field crown Entity?
local King = {
    properties = { target = 60, moveSeconds = 30 },
}

function King:moveHill()
    self.place = self.place % #self.hills + 1
    for place, hill in ipairs(self.hills) do
        hill.opacity = place == self.place and 1 or 0.15
    end
    self.hills[self.place]:playSound("wave")
end

---@param king Entity?
function King:enthrone(king)
    if self.crown and self.crown.exists then
        self.crown:destroy()
    end
    self.king, self.crown = king, nil
    if king then
        self.crown = game.spawn("thing", king.x, king.y - king.height / 2 - 32)
        self.crown:setSprite("props/crown")
        self.crown.parent = king
    end
end

function King:pay()
    local king = self.king
    if king and king.exists then
        king:score(1)
        king:playSound("pickup-coin")
        if king.points >= self.target then
            game.finish()
        end
    end
end

function King:init()
    self.hills, self.place = game.findAll("hill"), 0
    assert(#self.hills > 0, "the level needs a Hill, or another object named hill")
    self:moveHill()
    self:every(60, "pay")
    if #self.hills > 1 then
        self:every(self.moveSeconds * 60, "moveHill")
    end
end

function King:update()
    local climbers = {}
    for _, other in ipairs(self.hills[self.place]:overlapping()) do
        if other.isPlayer then
            table.insert(climbers, other)
        end
    end
    local king = #climbers == 1 and climbers[1] or nil
    if king ~= self.king then
        self:enthrone(king)
    end
    local vacancy = #climbers > 1 and "The hill is contested" or "Take the hill!"
    local state = king and king.name .. " holds the hill" or vacancy
    hud.text("state", { text = state, y = 0.12, colour = king and "#ffc93c" or "#fff4dc" })
    hud.text("target", { text = "First to " .. self.target, y = 0.17, size = 0.025 })
end

return King
