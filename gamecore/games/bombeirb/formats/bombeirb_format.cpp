#include "gamecore/games/bombeirb/formats/bombeirb_format.h"

#include "gamecore/formats/game_hooks.h"
#include "gamecore/formats/map_format.h"
#include "gamecore/games/bombeirb/formats/campaign_file.h"
#include "gamecore/games/bombeirb/formats/door_links.h"
#include "gamecore/games/bombeirb/formats/reader.h"
#include "gamecore/games/bombeirb/formats/writer.h"

namespace fuseyard::bombeirb {

namespace {

/// Reads and writes level files, campaign files and folders of them.
class BombeirbFormat final : public MapFormat {
public:
    using MapFormat::MapFormat;

    bool probe(MapSource& source) const override {
        if (source.syntax() != MapSource::Syntax::Other)
            return source.syntax() == MapSource::Syntax::Folder;
        std::vector<TextLine> lines = splitIntoLines(source.beginning());
        // An empty file is taken for a damaged level, which can be repaired.
        if (lines.empty() || looksLikeCampaign(lines))
            return true;
        if (lines.front().text.startsWith("<<<<<<<"))
            lines.erase(lines.begin());
        return looksLikeLevel(lines);
    }

    void read(MapSource& source, const OpenOptions& options, OpenedMap& opened) const override {
        if (source.syntax() == MapSource::Syntax::Folder)
            readFolder(options, opened);
        else if (looksLikeCampaign(splitIntoLines(source.beginning())))
            readCampaign(source.path(), linesOf(source.bytes()), options, opened);
        else
            readSingleLevel(source.bytes(), options, opened);
    }

    void write(const Map& map, const SwatchPainter&, const Progress&, Export& prepared) const override {
        bombeirb::write(map, prepared);
    }
};

/// Tells the engine's formats what the cells of a Bombeirb map mean.
class BombeirbFormatHooks final : public GameFormatHooks {
public:
    std::vector<GameOption> options() const override { return {dialectOption(), doorsOption()}; }

    bool hasRawCells() const override { return true; }

    /// Returns one value for each thing that a level file can hold.
    std::vector<TileValue> paintableCells(const Map& map) const override {
        const Dialect dialect = dialectOf(map);
        std::vector<TileValue> values;
        for (TileValue value = 0; value < 256; ++value) {
            const CellType meaning = dialect.cellTypeOf(value, 0);
            if (meaning.kind < Kind::Bomb && dialect.valueOf(meaning, 0) == value)
                values.push_back(value);
        }
        return values;
    }

    std::unique_ptr<merge::LevelLinks> makeLevelLinks(const Map& map) const override {
        return std::make_unique<DoorLinks>(dialectOf(map));
    }

    QString uniquePrefab() const override { return "start"; }

private:
    static GameOption dialectOption() {
        return {.key = dialectKey, .noun = QT_TRANSLATE_NOOP("Fuseyard", "dialect"), .values = dialectNames()};
    }

    static GameOption doorsOption() {
        return {.key = doorsKey,
                .noun = QT_TRANSLATE_NOOP("Fuseyard", "door scheme"),
                .values = QStringList(doorSchemeNames.begin(), doorSchemeNames.end()),
                .defaultValue = doorSchemeNames.front()};
    }
};

} // namespace

void registerFormats() {
    static const BombeirbFormat format(
        {.format = fileFormat, .label = QT_TRANSLATE_NOOP("Fuseyard", "Bombeirb level files")});
    static const BombeirbFormatHooks hooks;
    registerFormat(format);
    registerFormatHooks("bombeirb", hooks);
}

} // namespace fuseyard::bombeirb
