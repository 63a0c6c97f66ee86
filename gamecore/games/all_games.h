#pragma once

namespace fuseyard {

/// Plugs every game into the engine. A program calls it once, before it uses anything else of gamecore.
void registerGames();

} // namespace fuseyard
