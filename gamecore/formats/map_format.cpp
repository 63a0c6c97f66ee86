#include "gamecore/formats/map_format.h"

#include "gamecore/base/named_table.h"
#include "gamecore/formats/ldtk/ldtk_format.h"
#include "gamecore/formats/native/native_format.h"
#include "gamecore/formats/tiled/tiled_format.h"

namespace fuseyard {

namespace {

/// Lists all formats: first the engine's, and then those that the games have registered.
struct FormatTable {
    FormatTable() {
        add(nativeFormat());
        add(packedFormat());
        add(tiled::tmxFormat());
        add(tiled::tmjFormat());
        add(ldtk::projectFormat());
    }

    void add(const MapFormat& format) {
        byName.add(format.info().name, format);
        if (format.info().writable)
            writable.push_back(format.info());
    }

    NamedTable<MapFormat> byName;
    std::vector<FormatInfo> writable;
};

FormatTable& formatTable() {
    static FormatTable table;
    return table;
}

} // namespace

void MapFormat::write(const Map&, const SwatchPainter&, const Progress&, Export&) const {
    qFatal("the format \"%s\" cannot be written", m_info.name);
}

bool MapFormat::hasTooManyValues(const QByteArray&) const {
    return false;
}

void registerFormat(const MapFormat& format) {
    formatTable().add(format);
}

const MapFormat& mapFormatOf(Format format) {
    return formatTable().byName.get(format.name());
}

const MapFormat& detectFormat(MapSource& source) {
    const auto formats = formatTable().byName.all();
    for (const ProbePass pass : {ProbePass::Signature, ProbePass::Syntax, ProbePass::YamlKeys})
        for (const MapFormat* format : formats)
            if (format->info().probePass == pass && format->probe(source))
                return *format;

    QStringList labels;
    for (const MapFormat* format : formats)
        labels << translated(format->info().label);
    throwAtLine(source.yaml().line, phrase("this is not a map in a format that Fuseyard knows"),
                phrase("These formats can be opened: %1", labels.join(", ")));
}

std::span<const FormatInfo> allFormats() {
    return formatTable().writable;
}

const FormatInfo& infoOf(Format format) {
    return mapFormatOf(format).info();
}

Result<Format> chooseFormat(const QString& name, const QString& path) {
    QStringList names;
    for (const FormatInfo& info : allFormats()) {
        if (name.toLower() == QLatin1String(info.name))
            return info.format;
        names << info.name;
    }
    if (!name.isEmpty())
        return failure(phrase("there is no format \"%1\"", excerpt(name)), phrase("Choose from: %1", names.join(", ")));
    for (const FormatInfo& info : allFormats())
        for (const QString& ending : info.impliedByEndings)
            if (path.endsWith(ending, Qt::CaseInsensitive))
                return info.format;
    return failure({phrase("its ending names no format"),
                    phrase("End it in .fuse.yaml, .tmx or .tmj, or give --to with one of: %1", names.join(", ")),
                    path});
}

} // namespace fuseyard
