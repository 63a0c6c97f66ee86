#include "gamecore/games/platformer/formats/classic_format.h"

#include "gamecore/formats/map_format.h"
#include "gamecore/formats/text/tree_limits.h"
#include "gamecore/formats/yaml/comments.h"
#include "gamecore/games/platformer/formats/config.h"
#include "gamecore/games/platformer/formats/reader.h"
#include "gamecore/games/platformer/formats/writer.h"

namespace fuseyard::classic {

namespace {

/// Reads and writes classic maps. It also recognises the classic game's settings file, to refuse it with advice.
class ClassicFormat final : public MapFormat {
public:
    using MapFormat::MapFormat;

    bool probe(MapSource& source) const override { return isMap(source) || isConfig(source.yaml()); }

    void read(MapSource& source, const OpenOptions&, OpenedMap& opened) const override {
        const YamlNode& root = source.yaml();
        if (!isMap(source))
            root.refuse(phrase("this is the classic game's settings file, not a map"),
                        phrase("Give it to --config, or choose Level, Take Classic Settings"));
        opened.map = classic::read(root, opened.warnings);
        opened.map.name = mapNameOf(source.path());
        opened.map.comments = anchorComments(root, source.yamlComments());
    }

    void write(const Map& map, const SwatchPainter&, const Progress&, Export& prepared) const override {
        classic::write(map, prepared);
    }

    bool hasTooManyValues(const QByteArray& bytes) const override { return isHugeTree(bytes, Notation::Yaml); }

private:
    static bool isMap(MapSource& source) {
        return source.hasAnyYamlKey({"map_width", "map_height", "player_spawnpoints"});
    }
};

} // namespace

void registerFormats() {
    static const ClassicFormat format({.format = fileFormat,
                                       .label = QT_TRANSLATE_NOOP("Fuseyard", "Classic platformer map"),
                                       .ending = ".yaml",
                                       .probePass = ProbePass::YamlKeys});
    registerFormat(format);
}

} // namespace fuseyard::classic
