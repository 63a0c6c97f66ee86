#include "gamecore/formats/native/native_format.h"

#include "gamecore/formats/assets/outside_files.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/formats/text/tree_limits.h"

#include <QFile>
#include <QFileInfo>

namespace fuseyard {

namespace {

/// Returns enough of a file to hold its first line, or nothing if there is no such file.
QByteArray beginningOfFile(const QString& path) {
    constexpr qint64 length = 4096;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return file.read(length);
}

/// Reads both kinds of native map, and writes the kind that names its images and tilesets by their paths.
class NativeFormat : public MapFormat {
public:
    using MapFormat::MapFormat;

    bool probe(MapSource& source) const override { return source.hasAnyYamlKey({"format", "levels"}); }

    void read(MapSource& source, const OpenOptions& options, OpenedMap& opened) const override {
        const YamlNode& root = source.yaml();
        const QString folder = QFileInfo(source.path()).absolutePath();
        opened.map = readNative(root, source.yamlComments(), opened.warnings, folder, options.progress.step(1, 2));
    }

    void write(const Map& map, const SwatchPainter&, const Progress& progress, Export& prepared) const override {
        const QString& path = prepared.place.path;
        QByteArray text = writeNative(map, QFileInfo(path).absolutePath(), progress);
        prepared.files.emplace_back(path, withLineEndsOf(std::move(text), beginningOfFile(path)));
    }

    bool hasTooManyValues(const QByteArray& bytes) const override { return isHugeTree(bytes, Notation::Yaml); }
};

/// Writes a native map that needs no other file.
class PackedFormat final : public NativeFormat {
public:
    using NativeFormat::NativeFormat;

    bool probe(MapSource&) const override { return false; }

    void write(const Map& map, const SwatchPainter&, const Progress& progress, Export& prepared) const override {
        if (const Result<> packable = checkPackable(map, allowFolderAdvice()); !packable)
            throw DiagnosticError(packable.error());
        for (const MapTileset& entry : map.tilesets)
            if (entry.tileset->fileMissing)
                prepared.lose(phrase("the tileset %1 is missing, so it is not packed", entry.tileset->path));
        for (const auto& [id, rules] : map.ruleSets)
            if (rules->fileMissing)
                prepared.lose(phrase("the rule set %1 is missing or unreadable, so it is not packed", rules->path));
        for (const ImageFile& file : map.images())
            if (file.bytes.isEmpty() && !file.path.isEmpty())
                prepared.lose(phrase("the image %1 is missing, so it is not packed", file.path));
        prepared.files.emplace_back(prepared.place.path, writeNative(map, {}, progress));
    }
};

} // namespace

const MapFormat& nativeFormat() {
    static const NativeFormat format({.format = Format::Native,
                                      .label = QT_TRANSLATE_NOOP("Fuseyard", "Fuseyard map"),
                                      .ending = nativeSuffix,
                                      .impliedByEndings = {".yaml", ".yml"},
                                      .probePass = ProbePass::YamlKeys,
                                      .storesPrefabs = true,
                                      .storesRules = true,
                                      .usesNearbyFiles = true});
    return format;
}

const MapFormat& packedFormat() {
    static const PackedFormat format({.format = Format::Packed,
                                      .label = QT_TRANSLATE_NOOP("Fuseyard", "Packed Fuseyard map"),
                                      .ending = nativeSuffix,
                                      .storesPrefabs = true,
                                      .storesRules = true});
    return format;
}

} // namespace fuseyard
