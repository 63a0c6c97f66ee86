#include "gamecore/base/angle.h"

#include "gamecore/base/indexing.h"

#include <cmath>
#include <numbers>

namespace fuseyard {
namespace {

constexpr std::int64_t unitSine = 1 << 20;
constexpr int quarterTurn = fullTurn / 4;

/// The sines of 0 to 90 degrees, in steps of half a degree. The compiler sums their Taylor series, so that they do not
/// depend on a C library.
constexpr std::array<std::int64_t, 2 * quarterTurn + 1> sines = [] {
    std::array<std::int64_t, 2 * quarterTurn + 1> table{};
    for (std::size_t half = 0; half < table.size(); ++half) {
        const double x = static_cast<double>(half) * std::numbers::pi / fullTurn;
        double sum = 0;
        double term = x;
        for (int power = 2; power < 30; power += 2) {
            sum += term;
            term *= -x * x / (power * (power + 1));
        }
        table[half] = (static_cast<std::int64_t>(sum * 2 * unitSine) + 1) / 2;
    }
    return table;
}();

std::int64_t sineOf(int degrees) {
    const int turned = (degrees % fullTurn + fullTurn) % fullTurn;
    const int within = turned % (2 * quarterTurn);
    const std::int64_t magnitude = at(sines, 2 * std::min(within, 2 * quarterTurn - within));
    return turned == within ? magnitude : -magnitude;
}

} // namespace

Vec vectorAtAngle(int degrees, Fixed length) {
    return {length.scaled(sineOf(degrees + quarterTurn), unitSine), length.scaled(sineOf(degrees), unitSine)};
}

/// In the first quadrant, the angle exceeds a + 0.5 degrees exactly when down * cos(a + 0.5) > across * sin(a + 0.5).
/// A binary search finds the least whole a for which that is false. The signs then give the quadrant.
int angleOf(Vec vector) {
    const std::int64_t across = vector.x.abs().raw();
    const std::int64_t down = vector.y.abs().raw();
    int least = 0;
    for (int most = quarterTurn; least < most;) {
        const int middle = (least + most) / 2;
        if (down * at(sines, 2 * (quarterTurn - middle) - 1) > across * at(sines, 2 * middle + 1))
            least = middle + 1;
        else
            most = middle;
    }
    const int mirrored = vector.x < 0_u ? 2 * quarterTurn - least : least;
    return vector.y < 0_u ? (fullTurn - mirrored) % fullTurn : mirrored;
}

Fixed lengthOf(Vec vector) {
    const std::int64_t square =
        std::int64_t{vector.x.raw()} * vector.x.raw() + std::int64_t{vector.y.raw()} * vector.y.raw();
    // Every machine rounds a square root alike, and the last step makes it exact.
    const auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
    return Fixed::fromRaw(static_cast<std::int32_t>(root * root > square ? root - 1 : root));
}

Vec scaledTo(Vec vector, Fixed length) {
    const int present = std::max(1, lengthOf(vector).raw());
    return {vector.x.scaled(length.raw(), present), vector.y.scaled(length.raw(), present)};
}

} // namespace fuseyard
