#include "gamecore/world/component_mask.h"

#include "gamecore/world/component_type.h"

#include <bit>

namespace fuseyard {
namespace {

constexpr int bitsPerByte = 7;
constexpr unsigned continuationBit = 0x80;

} // namespace

void writeComponentMask(const ComponentMask& mask, ByteWriter& out) {
    Q_ASSERT(std::ranges::is_sorted(mask));
    int firstNumber = 0;
    unsigned bits = 0;
    for (const int number : mask) {
        for (; number >= firstNumber + bitsPerByte; firstNumber += bitsPerByte) {
            out.byte(static_cast<std::uint8_t>(bits | continuationBit));
            bits = 0;
        }
        bits |= 1U << (number - firstNumber);
    }
    out.byte(static_cast<std::uint8_t>(bits));
}

ComponentMask readComponentMask(ByteReader& in) {
    ComponentMask mask;
    for (int firstNumber = 0; firstNumber <= lastComponentNumber; firstNumber += bitsPerByte) {
        const unsigned byte = in.byte();
        for (unsigned bits = byte & ~continuationBit; bits != 0; bits &= bits - 1)
            mask.append(firstNumber + std::countr_zero(bits));
        if ((byte & continuationBit) == 0)
            return mask;
    }
    in.fail();
    return {};
}

} // namespace fuseyard
