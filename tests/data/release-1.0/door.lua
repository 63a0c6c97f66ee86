local Door = { properties = { target = 0 } }

function Door:knock()
    return self.target
end

return Door
