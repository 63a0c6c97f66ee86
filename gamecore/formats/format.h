#pragma once

#include <QStringList>

#include <string_view>

namespace fuseyard {

/// Identifies a file format for maps. The engine's writable formats are listed here, and a game declares its own.
class Format {
public:
    /// `name` must be a string literal.
    constexpr explicit Format(const char* name) : m_name(name) {}

    constexpr const char* name() const { return m_name; }
    constexpr bool operator==(const Format& other) const { return std::string_view(m_name) == other.m_name; }

    static const Format Native;
    static const Format Packed; ///< The native format, with the map's images, scripts and sounds inside the file.
    static const Format Tmx;
    static const Format Tmj;

private:
    const char* m_name;
};

inline constexpr Format Format::Native{"native"};
inline constexpr Format Format::Packed{"packed"};
inline constexpr Format Format::Tmx{"tmx"};
inline constexpr Format Format::Tmj{"tmj"};

/// Detection asks the formats in these passes, so the order in which they were registered matters only within a pass.
enum class ProbePass : std::uint8_t {
    Signature, ///< The format recognises something that only its own files have.
    Syntax,    ///< The format takes any remaining XML or JSON file.
    YamlKeys,  ///< The format looks at the parsed YAML. This comes last, because a syntax error ends the detection.
};

/// The facts about a format that menus, detection and exporting need.
struct FormatInfo {
    Format format;
    const char* name = format.name();  ///< What the command line calls it.
    const char* label;                 ///< What menus call it, before translation.
    const char* ending = "";           ///< The usual ending of its files. It is empty if the format writes a folder.
    QStringList impliedByEndings = {}; ///< An output path with one of these endings gets this format by default.
    ProbePass probePass = ProbePass::Signature;
    bool writable = true;
    bool storesPrefabs = false;   ///< Whether it can hold the map's own prefabs.
    bool storesRules = false;     ///< Whether it can hold rule layers. Other formats get the tiles that they derive.
    bool usesNearbyFiles = false; ///< Whether the map's scripts, art and sounds belong beside the file.
    bool onlyRewrites = false;    ///< It can write only a map that was read from it, so menus offer no export.
};

} // namespace fuseyard
