#include "gamecore/formats/tiled/in_place.h"

#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/tiled/reader.h"
#include "gamecore/formats/tiled/source_patch.h"
#include "gamecore/formats/tiled/writer.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace fuseyard::tiled {
namespace {

/// Converts between a file's encoding and UTF-8, and keeps its byte-order mark and its line ends.
class FileEncoding {
public:
    explicit FileEncoding(const QByteArray& file) : m_name(declaredEncoding(file).toUpper()) {
        if (const auto marked = QStringConverter::encodingForData(file))
            m_name = QStringConverter::nameForEncoding(*marked);
    }

    QByteArray decode(const QByteArray& bytes) const {
        return isUtf8() ? bytes : QString(QStringDecoder(m_name.constData(), flags).decode(bytes)).toUtf8();
    }

    QByteArray encode(const QByteArray& text) const {
        if (isUtf8())
            return text;
        const QString characters = QStringDecoder(QStringDecoder::Utf8, flags).decode(text);
        return QStringEncoder(m_name.constData()).encode(characters);
    }

private:
    static constexpr QStringConverter::Flag flags = QStringConverter::Flag::ConvertInitialBom;

    bool isUtf8() const { return m_name.isEmpty() || m_name == "UTF-8"; }

    QByteArray m_name;
};

/// What the writer makes of the map in a file.
struct Rewrite {
    QByteArray text;
    ObjectNumbers numbers;
};

/// Returns nothing if the bytes are not a map that can be read and written.
std::optional<Rewrite> rewriteOf(const QByteArray& bytes, const MapLocation& place, const SwatchPainter& painter) {
    const SwatchPainter paintsNothing = [](const Map&, std::span<const Swatch>, int) { return QByteArray(); };
    Result<Rewrite> rewrite = catchDiagnostic(place.path, [&] {
        OpenedMap opened{.map = {}, .place = place};
        ObjectNumbers numbers = read(bytes, opened);
        Export written{place};
        write(opened.map, painter ? painter : paintsNothing, {}, written, &numbers);
        return Rewrite{written.files.back().second, std::move(numbers)};
    });
    return rewrite ? std::optional(*std::move(rewrite)) : std::nullopt;
}

} // namespace

bool writeInPlace(const Map& map, const SwatchPainter& painter, const Progress& progress, Export& prepared) {
    constexpr int steps = 3;
    const MapLocation place = prepared.place;
    const QByteArray file = place.startsAfresh ? QByteArray() : readPlainFile(place.path).value_or(QByteArray());
    const std::optional<Rewrite> before = file.isEmpty() ? std::nullopt : rewriteOf(file, place, painter);
    if (!before)
        return false;
    const FileEncoding encoding(file);
    const QByteArray original = encoding.decode(file);
    if (isXmlText(original) != (place.format == Format::Tmx))
        return false;

    write(map, painter, progress.step(1, steps), prepared, &before->numbers);
    QByteArray& result = prepared.files.back().second;
    if (result == before->text) {
        result = file;
        return true;
    }
    const QByteArray patched = encoding.encode(applyDifferences(original, before->text, result));
    progress.report(2, steps);
    const std::optional<Rewrite> achieved = rewriteOf(patched, place, painter);
    if (!achieved)
        return true;
    // Reading may put a map into another form, so the writer's text gets the same treatment before it is found to
    // differ.
    if (!haveSameContent(achieved->text, result)) {
        const std::optional<Rewrite> wanted = rewriteOf(result, place, painter);
        if (!wanted || !haveSameContent(achieved->text, wanted->text))
            return true;
    }
    result = patched;
    return true;
}

} // namespace fuseyard::tiled
