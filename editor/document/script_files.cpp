#include "editor/document/script_files.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/map/assets.h"

#include <QDir>
#include <QRegularExpression>

namespace fuseyard {
namespace {

/// Returns an empty path if the map has no folder, or if the name would lead out of it.
QString scriptPathOf(const Document& document, const QString& name) {
    const QString& folder = document.folder();
    const QString path = resolvePath(folder, name + ".lua");
    const bool isOutside =
        QDir(folder).relativeFilePath(path).startsWith("../") ||
        (QFileInfo::exists(path) && !QFileInfo(path).canonicalFilePath().startsWith(QDir(folder).canonicalPath()));
    return folder.isEmpty() || isOutside ? QString() : path;
}

Result<QByteArray> readScriptBytes(const Document& document, const QString& name) {
    const ScriptLocation location = locateScript(document, name);
    if (location == ScriptLocation::Packed)
        return document.map().files.at(name + ".lua");
    if (location == ScriptLocation::BuiltIn)
        return builtin::scripts().at(name);
    return readPlainFile(scriptPathOf(document, name));
}

} // namespace

ScriptLocation locateScript(const Document& document, const QString& name) {
    if (document.map().files.contains(name + ".lua"))
        return ScriptLocation::Packed;
    if (QFileInfo(scriptPathOf(document, name)).isFile())
        return ScriptLocation::Folder;
    return builtin::scripts().contains(name) ? ScriptLocation::BuiltIn : ScriptLocation::Missing;
}

QStringList scriptNames(const Document& document) {
    QStringList names;
    for (const auto& [name, source] : scriptsOf(document.map()))
        names << name;
    if (const QString& folder = document.folder(); !folder.isEmpty())
        for (const QString& file : QDir(folder).entryList({"*.lua"}, QDir::Files | QDir::CaseSensitive))
            if (!file.endsWith(".d.lua") && !file.contains(u','))
                names << file.chopped(4);
    names.sort();
    for (const auto& [name, source] : builtin::scripts())
        names << name;
    names.removeDuplicates();
    return names;
}

Result<QString> readScript(const Document& document, const QString& name) {
    const Result<QByteArray> bytes = readScriptBytes(document, name);
    if (bytes && bytes->size() > qsizetype{16} * limits::scriptBytes)
        return failure(phrase("it is far larger than the limit of %1 KiB", limits::scriptBytes >> 10));
    return bytes.and_then([](const QByteArray& text) { return normaliseText(text); }).map([](const QByteArray& text) {
        return QString::fromUtf8(text);
    });
}

Result<> writeScript(Document& document, const QString& name, const QString& text) {
    if (locateScript(document, name) == ScriptLocation::Packed || document.sharing()) {
        document.edit(phrase("Change %1.lua", name), [&](Map& map) { map.files[name + ".lua"] = text.toUtf8(); });
        return {};
    }
    const QString path = scriptPathOf(document, name);
    if (path.isEmpty())
        return failure(phrase("scripts are kept beside their map"), phrase("Save the map first"));
    return writeFile(path, text.toUtf8()).map([&] { document.readNearbyFiles(); });
}

Result<> createScript(Document& document, const QString& name) {
    static const QRegularExpression validName(R"(\A[\p{L}\p{N}_-]{1,40}\z)");
    if (!name.contains(validName))
        return failure(phrase("a script's name has up to 40 letters, digits and dashes"));
    if (locateScript(document, name) != ScriptLocation::Missing)
        return failure(phrase("there is a script \"%1\" already", name));
    return readFile(":/lua/template.lua").and_then([&](const QByteArray& text) {
        return writeScript(document, name, text);
    });
}

} // namespace fuseyard
