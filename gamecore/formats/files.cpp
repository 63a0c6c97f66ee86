#include "gamecore/formats/files.h"

#include "gamecore/base/limits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace fuseyard {
namespace {

int firstLineNotUtf8(const QByteArray& text) {
    int line = 1;
    for (qsizetype start = 0; start < text.size(); ++line) {
        const qsizetype newline = text.indexOf('\n', start);
        const qsizetype end = newline < 0 ? text.size() : newline;
        if (!QByteArrayView(text).sliced(start, end - start).isValidUtf8())
            break;
        start = end + 1;
    }
    return line;
}

} // namespace

Result<QByteArray> readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure({phrase("cannot be read: %1", file.errorString()), {}, path});
    // A pipe or a device has no size, so the limit is also checked while reading.
    QByteArray bytes;
    while (file.size() <= limits::fileBytes && bytes.size() <= limits::fileBytes) {
        const QByteArray part = file.read(std::max<qint64>(file.bytesAvailable(), 1 << 16));
        if (file.error() != QFile::NoError)
            return failure({phrase("cannot be read: %1", file.errorString()), {}, path});
        if (part.isEmpty())
            return bytes;
        bytes += part;
    }
    return failure({phrase("is larger than the limit of %1 MiB", limits::fileBytes >> 20), {}, path});
}

Result<QByteArray> readPlainFile(const QString& path) {
    return QFileInfo(path).isFile() ? readFile(path) : failure({phrase("there is no such file"), {}, path});
}

Result<> writeFile(const QString& path, const QByteArray& bytes, Readers readers) {
    QSaveFile file(path);
    const bool secret = readers == Readers::Owner && !QFileInfo::exists(path);
    if (file.open(QIODevice::WriteOnly) && (!secret || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)) &&
        file.write(bytes) == bytes.size() && file.commit())
        return {};
    return failure({phrase("cannot be written: %1", file.errorString()), {}, path});
}

QString resolvePath(const QString& folder, const QString& named) {
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString(named).replace(u'\\', u'/')));
}

Result<QByteArray> normaliseText(QByteArray text, StrayBytes stray) {
    if (const auto encoding = QStringConverter::encodingForData(text)) {
        if (*encoding == QStringConverter::Utf8)
            text.remove(0, 3);
        else
            text = QString(QStringDecoder(*encoding).decode(text)).toUtf8();
    }
    if (text.contains('\r'))
        text.replace("\r\n", "\n").replace('\r', '\n');
    if (text.contains('\0'))
        return failure(phrase("is not a text file"), phrase("If it is one, save it as UTF-8"));
    if (text.isValidUtf8())
        return text;
    if (stray == StrayBytes::ReadAsLatin1)
        return QString::fromLatin1(text).toUtf8();
    return failure(
        {phrase("the text is not valid UTF-8"), phrase("Save the file as UTF-8"), {}, firstLineNotUtf8(text)});
}

} // namespace fuseyard
