-- Sells things for points, through buttons that only the players at the stall see.
---@class Shop: Script
---@field lanternPrice number
---@field mealPrice number
---@field customers table<Entity, boolean>
local Shop = {
    properties = { lanternPrice = 30, mealPrice = 20 },
}

local wares = {
    { id = "lantern", label = "Bright lantern", art = "props/torch", x = 0.38 },
    { id = "meal", label = "Hot meal", art = "platformer/items/meat", x = 0.62 },
}

---@param id string
---@return number
function Shop:priceOf(id)
    return id == "lantern" and self.lanternPrice or self.mealPrice
end

---@param player Entity
function Shop:showWares(player)
    hud.text("shop", { player = player, text = "You have " .. player.points .. " points", y = 0.17 })
    for _, ware in ipairs(wares) do
        local price = self:priceOf(ware.id)
        hud.image(ware.id .. " picture", { player = player, image = ware.art, x = ware.x, y = 0.26, size = 0.08 })
        hud.button(ware.id, {
            player = player,
            text = ware.label .. ": " .. price,
            colour = player.points >= price and "#fff4dc" or "#8b84a8",
            x = ware.x,
            y = 0.35,
            size = 0.028,
            onClick = "buy",
        })
    end
end

---@param player Entity
local function hideWares(player)
    hud.remove("shop", player)
    for _, ware in ipairs(wares) do
        hud.remove(ware.id, player)
        hud.remove(ware.id .. " picture", player)
    end
end

---@param player Entity
---@param id string
function Shop:buy(player, id)
    if player.points < self:priceOf(id) then
        return self.entity:playSound("setback")
    end
    player:score(-self:priceOf(id))
    self.entity:playSound("buy")
    if id == "lantern" then
        player:add("light", { radius = 340, colour = "#ffe9b8" })
    else
        player:heal(100)
    end
end

function Shop:init()
    self.customers = {}
end

function Shop:update()
    local present = {}
    for _, other in ipairs(self.entity:overlapping()) do
        if other.isPlayer then
            present[other] = true
            self:showWares(other)
        end
    end
    for player in pairs(self.customers) do
        if not present[player] and player.exists then
            hideWares(player)
        end
    end
    self.customers = present
end

return Shop
