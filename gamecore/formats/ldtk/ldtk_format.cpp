#include "gamecore/formats/ldtk/ldtk_format.h"

#include "gamecore/formats/ldtk/reader.h"
#include "gamecore/formats/ldtk/writer.h"

#include <QRegularExpression>

namespace fuseyard::ldtk {

namespace {

/// Recognises a project, and also the file of a single level, which the reader refuses with advice.
class ProjectFormat final : public MapFormat {
public:
    using MapFormat::MapFormat;

    bool probe(MapSource& source) const override {
        static const QRegularExpression key(
            R"re("(jsonVersion|defaultGridSize|layerInstances)"\s*:|"app"\s*:\s*"LDtk")re");
        return source.syntax() == MapSource::Syntax::Json && source.beginning().contains(key);
    }

    void read(MapSource& source, const OpenOptions& options, OpenedMap& opened) const override {
        ldtk::read(source.takeBytes(), opened, options.progress);
    }

    void write(const Map& map, const SwatchPainter&, const Progress& progress, Export& prepared) const override {
        ldtk::write(map, progress, prepared);
    }
};

} // namespace

const MapFormat& projectFormat() {
    static const ProjectFormat format({.format = Format("ldtk"),
                                       .label = QT_TRANSLATE_NOOP("Fuseyard", "LDtk project"),
                                       .ending = ".ldtk",
                                       .impliedByEndings = {".ldtk"},
                                       .storesRules = true,
                                       .onlyRewrites = true});
    return format;
}

} // namespace fuseyard::ldtk
