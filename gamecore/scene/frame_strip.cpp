#include "gamecore/scene/frame_strip.h"

#include <cmath>

namespace fuseyard {

int guessFrameCount(QSize picture, QSizeF hitbox) {
    constexpr double tolerance = 0.05;
    if (picture.isEmpty() || hitbox.isEmpty() || picture.width() < 2 * picture.height())
        return 1;
    // How many hitboxes the picture is wide, when it is as high as one.
    const double widths = picture.width() * hitbox.height() / picture.height() / hitbox.width();
    const int fitting = qRound(widths);
    if (fitting >= 1 && picture.width() % fitting == 0 && std::abs(widths / fitting - 1) <= tolerance)
        return fitting;
    const int squares = picture.width() / picture.height();
    // Square frames must also be nearer to the hitbox's shape than the whole picture is.
    const bool isRowOfSquares = picture.width() % picture.height() == 0 && widths * widths > squares;
    return isRowOfSquares ? squares : 1;
}

} // namespace fuseyard
