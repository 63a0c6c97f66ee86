#include "gamecore/formats/attachments.h"

#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/refusal.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

namespace fuseyard {
namespace {

/// Null for what is no picture.
const char* endingOf(QByteArrayView image) {
    for (const auto& [magic, ending] :
         {std::pair("\x89PNG", ".png"), {"\xff\xd8\xff", ".jpg"}, {"GIF8", ".gif"}, {"BM", ".bmp"}})
        if (image.startsWith(QByteArrayView(magic)))
            return ending;
    return nullptr;
}

GridSize jpegSizeOf(QByteArrayView bytes) {
    const auto word = [&](qsizetype place) { return int{qFromBigEndian<quint16>(bytes.data() + place)}; };
    for (qsizetype place = 2; place + 9 <= bytes.size(); place += 2 + word(place + 2))
        if (word(place) >= 0xffc0 && word(place) <= 0xffc2)
            return {word(place + 7), word(place + 5)};
    return {};
}

Diagnostic tooManyBytes() {
    return {phrase("the files that the map names are together larger than the limit of %1 MiB",
                   limits::attachedBytes >> 20)};
}

std::set<QString> textsIn(const Map& map) {
    std::set<QString> texts;
    const auto add = [&](const Properties& properties) {
        for (const auto& [name, value] : properties)
            texts.insert(value);
    };
    add(map.settings);
    add(map.properties);
    for (const Level& level : map.levels) {
        texts.insert(level.music);
        add(level.properties);
        for (const Layer& layer : level.layers)
            add(layer.properties);
        for (const Object& object : *level.objects)
            add(object.properties);
    }
    return texts;
}

} // namespace

Result<QByteArray> readImage(const QString& path) {
    return readPlainFile(path).and_then([&](QByteArray&& bytes) -> Result<QByteArray> {
        if (!endingOf(bytes))
            return failure({phrase("this is not a PNG, JPEG, GIF or BMP image"), {}, path});
        return std::move(bytes);
    });
}

GridSize imageSizeOf(QByteArrayView bytes) {
    constexpr qsizetype header = 26;
    const QLatin1String ending(bytes.size() >= header ? endingOf(bytes) : nullptr);
    const auto side = [](std::int64_t pixels) {
        return static_cast<int>(std::min<std::int64_t>(std::abs(pixels), 1 << 20));
    };
    const char* data = bytes.data();
    if (ending == QLatin1String(".png"))
        return {side(qFromBigEndian<quint32>(data + 16)), side(qFromBigEndian<quint32>(data + 20))};
    if (ending == QLatin1String(".gif"))
        return {qFromLittleEndian<quint16>(data + 6), qFromLittleEndian<quint16>(data + 8)};
    if (ending == QLatin1String(".bmp"))
        return {side(qFromLittleEndian<qint32>(data + 18)), side(qFromLittleEndian<qint32>(data + 22))};
    return ending.isEmpty() ? GridSize{} : jpegSizeOf(bytes);
}

bool isUsablePicture(QByteArrayView bytes) {
    constexpr int largestSide = 4096;
    const GridSize size = imageSizeOf(bytes);
    return size.area() > 0 && std::max(size.width, size.height) <= largestSide;
}

QString nameByContent(const QByteArray& image) {
    return QCryptographicHash::hash(image, QCryptographicHash::Sha256).toHex().left(16) + QByteArray(endingOf(image));
}

ImageFile Attachments::image(const QString& name, const QString& transparent) {
    ImageFile file{{}, {}, transparent};
    if (const auto packed = m_packed.find(name); packed != m_packed.end()) {
        m_claimed.insert(name);
        file.bytes = packed->second;
    } else if (!m_folder.isEmpty() && !name.isEmpty()) {
        file.path = resolvePath(m_folder, name);
        const auto [entry, isNew] = m_read.try_emplace(file.path);
        if (isNew) {
            m_bytes += QFileInfo(file.path).size();
            if (m_bytes > limits::attachedBytes)
                throw Refusal(tooManyBytes());
            const auto bytes = readImage(file.path);
            entry->second = bytes.value_or(QByteArray());
            if (!bytes)
                m_warnings.push_back({bytes.error().cause, phrase("The map keeps the tiles of this image"), file.path});
        }
        file.bytes = entry->second;
    }
    return file;
}

PackedFiles Attachments::unclaimed() const {
    PackedFiles files = m_packed;
    std::erase_if(files, [this](const auto& file) { return m_claimed.contains(file.first); });
    return files;
}

QString AttachmentNames::nameOf(const ImageFile& image) {
    if (!m_folder.isEmpty() && !image.path.isEmpty())
        return QDir(m_folder).relativeFilePath(image.path);
    if (image.bytes.isEmpty())
        return {};
    QString& name = m_names[image.bytes.constData()];
    if (name.isEmpty())
        name = nameByContent(image.bytes);
    packed[name] = image.bytes;
    return name;
}

Result<Map> withNamedFiles(Map map, const QString& folder, Warnings& missing) {
    static const QRegularExpression asset(R"(\A[^\n:]+\.(lua|wav|ogg|mp3|flac|png|jpe?g|gif|bmp|svg)\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString inside = QDir(folder).canonicalPath() + '/';
    std::int64_t total = 0;
    for (const QString& name : textsIn(map)) {
        if (map.files.contains(name) || !asset.match(name).hasMatch())
            continue;
        // A map that came from someone else must not make its new owner send off files from elsewhere.
        const QString path = QFileInfo(resolvePath(folder, name)).canonicalFilePath();
        const auto bytes = readPlainFile(path.startsWith(inside) ? path : QString());
        if (!bytes) {
            missing.push_back({phrase("\"%1\" is not packed, as it is no file in the map's folder", excerpt(name))});
            continue;
        }
        total += bytes->size();
        if (total > limits::attachedBytes)
            return failure(tooManyBytes());
        map.files[name] = *bytes;
    }
    return map;
}

} // namespace fuseyard
