#pragma once

#include "gamecore/formats/map_file.h"
#include "gamecore/formats/map_source.h"

namespace fuseyard {

/// A file format for maps. To add one, implement this interface and call `registerFormat`; opening, exporting, the
/// menus and the command line then know it. An implementation has no state, because several threads may use it at once.
class MapFormat {
public:
    explicit MapFormat(FormatInfo info) : m_info(std::move(info)) {}
    virtual ~MapFormat() = default;
    Q_DISABLE_COPY_MOVE(MapFormat)

    const FormatInfo& info() const { return m_info; }

    /// Returns whether the source is meant to be in this format. A damaged file should be accepted too, so that `read`
    /// can say what is wrong with it.
    virtual bool probe(MapSource& source) const = 0;

    /// Fills `opened`, whose location is that of the source. Throws DiagnosticError.
    virtual void read(MapSource& source, const OpenOptions& options, OpenedMap& opened) const = 0;

    /// Adds the files for `prepared.place` to `prepared`, and lists what they cannot hold. It does not change the disk.
    /// Every writable format overrides it. Throws DiagnosticError.
    virtual void write(const Map& map, const SwatchPainter& painter, const Progress& progress, Export& prepared) const;

    /// Returns whether `read` would refuse these bytes, which `write` produced, for having too many values.
    virtual bool hasTooManyValues(const QByteArray& bytes) const;

private:
    FormatInfo m_info;
};

/// Adds a game's format to the table, after the engine's own. Call it as the program starts. The object must live as
/// long as the program.
void registerFormat(const MapFormat& format);

/// The format must have been registered.
const MapFormat& mapFormatOf(Format format);

/// Returns the first format whose probe accepts the source. Throws DiagnosticError if there is none.
const MapFormat& detectFormat(MapSource& source);

} // namespace fuseyard
