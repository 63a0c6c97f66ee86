#pragma once

namespace fuseyard {

/// Tells the scene how every game is drawn. A program that draws calls it once, after `registerGames`.
void registerGameVisuals();

} // namespace fuseyard
