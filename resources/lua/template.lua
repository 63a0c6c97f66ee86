-- Hooks: init, fixedUpdate, update, lateUpdate, onCollision, onTrigger.
---@class MyScript: Script
---@field greeting string
local Script = {
    -- These appear in the Properties panel.
    properties = { greeting = "Hello" },
}

function Script:init()
    print(self.greeting)
end

return Script
