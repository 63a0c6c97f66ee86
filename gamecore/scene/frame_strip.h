#pragma once

#include <QSize>

namespace fuseyard {

/// Into how many frames a picture is cut, side by side, when its designer has not said. It is more than one only for
/// what is clearly a strip: at least twice as wide as high, and a whole number of frames that are shaped as the hitbox,
/// or are square.
int guessFrameCount(QSize picture, QSizeF hitbox);

} // namespace fuseyard
