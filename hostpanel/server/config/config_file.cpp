#include "hostpanel/server/config/config_file.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/yaml.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

Result<QByteArray> unlessBlank(const QByteArray& text, const QString& path) {
    // Any other text that cannot be parsed is refused later, with its line.
    const auto parsed = catchDiagnostic(path, [&] { return parseYaml(text); });
    const bool blank = parsed ? parsed->type == YamlNode::Type::Nothing : text.count('\0') == text.size();
    if (blank)
        return failure({phrase("is empty, or has only comments"),
                        phrase("Put the settings back. For the defaults, which let anyone in, write \"format: 1\""),
                        path});
    return text;
}

} // namespace

ConfigFile::ConfigFile(const QString& dataFolder, const QString& namedPath, ServerConfig defaults)
    : m_path(namedPath.isEmpty() ? dataFolder + "/config.yaml" : namedPath), m_markerPath(dataFolder + "/config.used"),
      m_isNamed(!namedPath.isEmpty()), m_defaults(std::move(defaults)) {}

Result<QByteArray> ConfigFile::text() const {
    return isExpected() ? readFile(m_path) : QByteArray();
}

Result<ServerConfig> ConfigFile::load(bool inUse, Warnings& warnings) const {
    return intactText(inUse).and_then(
        [&](const QByteArray& intact) { return parseServerConfig(intact, m_path, warnings, m_defaults); });
}

Result<ServerConfig> ConfigFile::edit(const Edit& edit, Basis basis, bool inUse) const {
    const Result<QByteArray> before = basis == Basis::CurrentText ? intactText(inUse) : text();
    Result<QByteArray> after = before.and_then(edit);
    if (after && (basis == Basis::Nothing || *after != *before))
        after = unlessBlank(*after, m_path);
    if (!after)
        return failure(after.error());

    Warnings ignored;
    Result<ServerConfig> config = parseServerConfig(*after, m_path, ignored, m_defaults);
    if (!config || *after == *before)
        return config;
    return writeFile(m_path, *after, Readers::Owner).map([&] { return *config; });
}

Result<> ConfigFile::markAsUsed() const {
    if (m_isNamed || !isExpected() || QFileInfo::exists(m_markerPath))
        return {};
    return writeFile(m_markerPath, "While this file exists, the server does not start without its config.yaml.\n");
}

/// A link that leads nowhere counts too, because its target may be on a disk that is not mounted.
bool ConfigFile::isExpected() const {
    const QFileInfo file(m_path);
    return m_isNamed || file.exists() || file.isSymLink();
}

Result<QByteArray> ConfigFile::intactText(bool inUse) const {
    if (isExpected())
        return readFile(m_path).and_then([this](const QByteArray& read) { return unlessBlank(read, m_path); });
    if (inUse)
        return failure({phrase("is gone or empty"), phrase("Put it back, or apply a whole text"), m_path});
    if (QFileInfo::exists(m_markerPath))
        return failure({phrase("is gone, although this server has used it before"),
                        phrase("Put it back. For the defaults, which let anyone in, write \"format: 1\" into it"),
                        m_path});
    return QByteArray();
}

Result<ServerConfig> loadServerConfig(const QString& dataFolder, const QString& namedFile) {
    Warnings ignored;
    return ConfigFile(dataFolder, namedFile, {}).load(false, ignored);
}

} // namespace fuseyard
