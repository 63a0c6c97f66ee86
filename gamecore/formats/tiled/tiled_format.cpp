#include "gamecore/formats/tiled/tiled_format.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/text/tree_limits.h"
#include "gamecore/formats/tiled/in_place.h"
#include "gamecore/formats/tiled/reader.h"
#include "gamecore/formats/tiled/writer.h"

namespace fuseyard::tiled {

namespace {

/// Reads and writes Tiled maps in one of the two syntaxes.
class TiledFormat final : public MapFormat {
public:
    TiledFormat(MapSource::Syntax syntax, FormatInfo info) : MapFormat(std::move(info)), m_syntax(syntax) {}

    bool probe(MapSource& source) const override { return source.syntax() == m_syntax; }

    void read(MapSource& source, const OpenOptions& options, OpenedMap& opened) const override {
        tiled::read(source.takeBytes(), opened, options.progress);
    }

    void write(const Map& map, const SwatchPainter& painter, const Progress& progress,
               Export& prepared) const override {
        if (!writeInPlace(map, painter, progress, prepared))
            tiled::write(map, painter, progress, prepared);
    }

    bool hasTooManyValues(const QByteArray& bytes) const override {
        if (m_syntax == MapSource::Syntax::Json)
            return isHugeTree(bytes, Notation::Json);
        // Tags are few in a large map, and skipping to each is much quicker than `count`.
        qsizetype tags = 0;
        for (qsizetype place = bytes.indexOf('<'); place >= 0; place = bytes.indexOf('<', place + 1))
            ++tags;
        return tags > limits::values && tags - bytes.count("</") > limits::values;
    }

private:
    MapSource::Syntax m_syntax;
};

} // namespace

const MapFormat& tmxFormat() {
    static const TiledFormat format(MapSource::Syntax::Xml, {.format = Format::Tmx,
                                                             .label = QT_TRANSLATE_NOOP("Fuseyard", "Tiled map (TMX)"),
                                                             .ending = ".tmx",
                                                             .impliedByEndings = {".tmx"},
                                                             .probePass = ProbePass::Syntax,
                                                             .usesNearbyFiles = true});
    return format;
}

const MapFormat& tmjFormat() {
    static const TiledFormat format(MapSource::Syntax::Json,
                                    {.format = Format::Tmj,
                                     .label = QT_TRANSLATE_NOOP("Fuseyard", "Tiled map (JSON)"),
                                     .ending = ".tmj",
                                     .impliedByEndings = {".tmj", ".json"},
                                     .probePass = ProbePass::Syntax,
                                     .usesNearbyFiles = true});
    return format;
}

} // namespace fuseyard::tiled
