#pragma once

#include <compare>
#include <cstdint>

namespace fuseyard {

/// A length or a speed in units, exact to 1/256. The simulation uses no floats, so every machine agrees.
class Fixed {
public:
    static constexpr std::int32_t scale = 256;

    constexpr Fixed() = default;
    static constexpr Fixed fromRaw(std::int32_t raw) { return Fixed(raw); }
    static constexpr Fixed units(int whole) { return Fixed(whole * scale); }
    /// Rounds to the nearest step. Use it only for numbers that a designer wrote, as they enter a world.
    static constexpr Fixed nearest(double units) {
        return Fixed(static_cast<std::int32_t>(units * scale + (units < 0 ? -0.5 : 0.5)));
    }

    constexpr std::int32_t raw() const { return m_raw; }
    constexpr double toDouble() const { return static_cast<double>(m_raw) / scale; }
    constexpr int sign() const { return (m_raw > 0) - (m_raw < 0); }
    constexpr Fixed abs() const { return Fixed(m_raw < 0 ? -m_raw : m_raw); }
    /// This value times `numerator / denominator`, through a 64-bit product.
    constexpr Fixed scaled(std::int64_t numerator, std::int64_t denominator) const {
        return Fixed(static_cast<std::int32_t>(m_raw * numerator / denominator));
    }

    constexpr auto operator<=>(const Fixed&) const = default;
    constexpr Fixed operator-() const { return Fixed(-m_raw); }
    constexpr Fixed operator+(Fixed other) const { return Fixed(m_raw + other.m_raw); }
    constexpr Fixed operator-(Fixed other) const { return Fixed(m_raw - other.m_raw); }
    constexpr Fixed operator*(int factor) const { return Fixed(m_raw * factor); }
    constexpr Fixed operator/(int divisor) const { return Fixed(m_raw / divisor); }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

private:
    constexpr explicit Fixed(std::int32_t raw) : m_raw(raw) {}

    std::int32_t m_raw = 0;
};

/// A length in units, such as `32_u`.
consteval Fixed operator""_u(unsigned long long units) {
    return Fixed::units(static_cast<int>(units));
}

consteval Fixed operator""_u(long double units) {
    return Fixed::nearest(static_cast<double>(units));
}

/// Moves `value` towards `target` by at most `step`.
constexpr Fixed approach(Fixed value, Fixed target, Fixed step) {
    if ((target - value).abs() <= step)
        return target;
    return value < target ? value + step : value - step;
}

} // namespace fuseyard
