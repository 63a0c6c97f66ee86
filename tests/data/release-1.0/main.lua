local Main = {}

function Main:init()
    game.players()[1]:score(game.find("door"):get("door"):knock() + #game.ofPrefab("key"))
    game.spawn("key", 110, 212)
end

return Main
