---@meta
-- Fuseyard's scripting API, for the Lua Language Server.
-- Lengths are units, 32 to a tile, with y growing downwards. Times are ticks, 60 to a second.

---@alias Action "left"|"right"|"up"|"down"|"jump"|"shoot"|"run"|"bomb"|"weapon"|"special"|"taunt"|"trap"
---@alias PointerButton "pointer-left"|"pointer-right"|"pointer-middle"

---@class Component
---@field entity Entity Nil in a map's script.
---@field enabled boolean
---@field exists boolean
---@field [string] any Its properties, and for a script whatever it keeps.

---@class Script: Component
local Script = {}

---Calls a function of this script once, later. Setting its timer again replaces it.
---@param ticks number
---@param name string
function Script:after(ticks, name) end

---@param ticks number
---@param name string
function Script:every(ticks, name) end

---@param name string
function Script:cancel(name) end

---@class GateComponent: Component
---@field open boolean
local GateComponent = {}

---Opens the gate at once, or shuts it as soon as nothing is in it.
---@param open boolean
function GateComponent:setOpen(open) end

---@class SwitchComponent: Component
---@field gate Entity?
---@field resetTicks integer Ticks until it springs back, or 0 for never.
---@field colour KeyColour Without a gate, it flips the on/off blocks of this colour.
---@field on boolean Setting it does not work a linked gate.
local SwitchComponent = {}

---Moves the lever, and works its gate.
---@param on boolean
function SwitchComponent:set(on) end

---The same as `set(false)`.
function SwitchComponent:reset() end

---@alias KeyColour "red"|"blue"|"green"|"yellow"

---@class TeleporterComponent: Component
---@field target Entity?

---@class CrumbleComponent: Component
---@field holdTicks integer
---@field returnTicks integer
---@field shaking boolean From a touch until it is back. It can only be read.

---@class DoorComponent: Component
---@field target Entity?
---@field one_way boolean

---@class PlateComponent: Component
---@field gate Entity?
---@field colour KeyColour
---@field hold_ticks integer
---@field pressed boolean It can only be read.

---@class KeyComponent: Component
---@field colour KeyColour
---@field carried boolean It can only be read.

---@class LockComponent: Component
---@field colour KeyColour
---@field open boolean It can only be read.

---@class OnOffComponent: Component
---@field colour KeyColour
---@field solid boolean Whether it is solid until it is flipped.

---@class HazardComponent: Component
---@field damage integer
---@field deadly boolean

---@class SignComponent: Component
---@field text string It can only be read.

---@class FlyingComponent: Component
---@field bob number
---@field swoop_range number

---@class HoppingComponent: Component
---@field hop_speed number
---@field hop_rest_ticks integer

---@class ShootingComponent: Component
---@field shot_range number
---@field shot_rest_ticks integer
---@field shot_speed number
---@field shot_damage integer
---@field aims boolean

---@class ShieldedComponent: Component
---@field turn_ticks integer

---@class BossComponent: Component
---@field title string It can only be read.
---@field phases integer
---@field wake_range number
---@field warning_ticks integer
---@field boss_rest_ticks integer
---@field gate Entity?

---@class Entity
---@field id integer
---@field exists boolean Only this and `id` can be read of one that is gone.
---@field name string
---@field prefab string
---@field x number Of its middle.
---@field y number
---@field vx number Units a tick.
---@field vy number
---@field width number
---@field height number
---@field level integer
---@field grounded boolean
---@field facing "left"|"right"|"up"|"down"
---@field visible boolean
---@field opacity number From 0 to 1.
---@field parent Entity? It follows its parent, and goes with it.
---@field health integer 0 for the dead, and for what cannot be hurt.
---@field isPlayer boolean
---@field points integer Of a player.
---@field aim integer Of a player: degrees, clockwise from the right.
---@field rotation number Of its art, in degrees clockwise.
---@field scale number Of its art, from 0 to 16.
---@field active boolean An inactive entity takes no part in the game, and its scripts pause.
local Entity = {}

---@param x number
---@param y number
function Entity:moveTo(x, y) end

---@param vx number
---@param vy number
function Entity:setVelocity(vx, vy) end

---Adds to its velocity, divided by its mass if it has one.
---@param vx number
---@param vy number
function Entity:impulse(vx, vy) end

---@param gravity number? Speed gained a tick; nil for the usual.
function Entity:setGravity(gravity) end

---It goes at the end of the tick.
function Entity:destroy() end

---@param name string Of a script or a built-in component.
---@return Component?
function Entity:get(name) end

---Adds the component unless it has it, and sets those of its values.
---@param name string
---@param values table<string, any>?
---@return Component
function Entity:add(name, values) end

---@param art string? An image of the map, or built-in SHEET/ANIMATION; nil for its prefab's.
function Entity:setSprite(art) end

---Replaces the last part of its art's name.
---@param animation string
function Entity:setAnimation(animation) end

---@param sound string? Nil for an emitter's own.
function Entity:playSound(sound) end

---@param sound string? Nil for silence.
function Entity:loopSound(sound) end

---Plays a sound beside the entity's others. One that is playing begins again.
---@param sound string
---@param options { loop: boolean?, volume: number? }? The volume is in percent.
function Entity:startSound(sound, options) end

---@param sound string? Nil for all of its sounds.
function Entity:pauseSound(sound) end

---@param sound string? Nil for all of its sounds.
function Entity:resumeSound(sound) end

---@param sound string? Nil for all of its sounds.
function Entity:stopSound(sound) end

---@param amount number
---@param attacker Entity? The hooks are told of it, and a player scores as for a hit.
function Entity:hurt(amount, attacker) end

---@param amount number
function Entity:heal(amount) end

---@param points number
function Entity:score(points) end

---@param action Action|PointerButton|string A string names an action that the map declares.
---@return boolean
function Entity:pressed(action) end

---@param action Action|PointerButton|string A string names an action that the map declares.
---@return boolean
function Entity:held(action) end

---@param action Action|PointerButton|string A string names an action that the map declares.
---@return boolean
function Entity:released(action) end

---Where a player points in the level.
---@return number x
---@return number y
function Entity:pointerPosition() end

---Where a player points in the window, from 0 to 1.
---@return number x
---@return number y
function Entity:pointerOnScreen() end

---@return Entity[]
function Entity:overlapping() end

---@return Entity[]
function Entity:children() end

---A property that a designer drags to another object. It reads as that entity, or as nil.
---@return any
function link() end

---A property that is one of these texts, by default the first.
---@param ... string
---@return any
function choice(...) end

---Returns the table that another script's file returns. It is read-only.
---@param name string It must be written as one quoted string.
---@return any
function require(name) end

game = {}

---@return integer
function game.tick() end

---@return string
function game.mode() end

---@return Entity[]
function game.players() end

---@param name string
---@return Entity?
function game.find(name) end

---@param name string
---@return Entity[]
function game.findAll(name) end

---@param prefab string
---@return Entity[]
function game.ofPrefab(prefab) end

---One of the map's own scripts.
---@param name string
---@return Script?
function game.script(name) end

---It can be set up at once, and enters the game at the end of the tick.
---@param prefab string
---@param x number
---@param y number
---@return Entity
function game.spawn(prefab, x, y) end

---The first wall, block or living thing on the way. What the ray begins in is passed.
---@param fromX number
---@param fromY number
---@param toX number
---@param toY number
---@return { x: number, y: number, entity: Entity? }?
function game.raycast(fromX, fromY, toX, toY) end

---@param sound string
---@param x number
---@param y number
function game.playSound(sound, x, y) end

---@param ticks number? Until the match ends; nil for no clock.
function game.setClock(ticks) end

---@param outcome ("won"|"lost"|"finished")? By default it is finished, and the points decide.
function game.finish(outcome) end

level = {}

---@return integer
function level.number() end

---@return integer columns
---@return integer rows
function level.size() end

---@param which integer|string Its number, from 0, or its name.
function level.load(which) end

---@param column number
---@param row number
---@param layer (integer|string)? By default the first solid one.
---@return integer
function level.tile(column, row, layer) end

---@param name string Such as "meadow/ground".
---@return integer
function level.tileId(name) end

---@param column number
---@param row number
---@param tile integer|string 0 for none.
---@param layer (integer|string)?
function level.setTile(column, row, tile, layer) end

---@param darkness number? From 0 to 1; nil for the level's own.
function level.setDarkness(darkness) end

camera = {}

---@param entity Entity
---@param player Entity? Whose camera; by default everyone's.
function camera.follow(entity, player) end

---@param x number
---@param y number
---@param player Entity?
function camera.lookAt(x, y, player) end

---@param factor number From 0.25 to 4.
---@param player Entity?
function camera.zoom(factor, player) end

---@param player Entity?
function camera.reset(player) end

---Where a position in the level is in a player's window. From 0 to 1, it is in view.
---@param x number
---@param y number
---@param player Entity
---@return number x
---@return number y
function camera.worldToScreen(x, y, player) end

---@param x number From 0 at the left of the player's window to 1 at its right.
---@param y number
---@param player Entity
---@return number x
---@return number y
function camera.screenToWorld(x, y, player) end

---What is left out stays as it was.
---@class HudOptions
---@field text (string|number)?
---@field image string?
---@field x number? From 0 at the left to 1 at the right.
---@field y number? From 0 at the top to 1 at the bottom.
---@field size number? The height of its letters or image, as a share of the window's.
---@field colour string? Such as "#ffc93c".
---@field align ("centre"|"left"|"right")?
---@field depth integer? Higher is in front.
---@field visible boolean?
---@field player Entity? The only one who sees it.
---@field onClick string? A function of this script. It gets the player and the id.
---@field wrap number? The width at which a text is wrapped, as a share of the window's.
---@field attachTo (Entity|false)? It is shown at this entity, instead of at x and y.
---@field offsetX number? In units, from the centre of that entity.
---@field offsetY number?

hud = {}

---@param id string
---@param options HudOptions
function hud.text(id, options) end

---@param id string
---@param options HudOptions
function hud.image(id, options) end

---@param id string
---@param options HudOptions
function hud.button(id, options) end

---@param id string
---@param player Entity? Nil for every element of that id, whoever sees it.
function hud.remove(id, player) end
