#include "hostpanel/server/config/config_parser.h"

#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/yaml.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/postgres_url.h"
#include "hostpanel/server/classic/formats/classic_files.h"
#include "hostpanel/server/config/config_fields.h"
#include "hostpanel/server/library/hosted_map.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

void addGameSetting(Properties& settings, const ConfigSetting& setting) {
    if (const Result<> checked = checkHostSetting(setting.key, setting.value); !checked)
        throwAtLine(setting.line, checked.error().cause, checked.error().remedy);
    settings[setting.key] = setting.value;
}

// Each of these leaves `value` as it is if the key is missing.

void readConfigValue(const ConfigField& field, const YamlNode& root, QString& value) {
    if (field.secret && root.find(field.key))
        value = root.require(field.key).secret();
    else
        value = root.textOr(field.key, value);
}

void readConfigValue(const ConfigField& field, const YamlNode& root, int& value) {
    value = root.integerOr(field.key, field.minimum, field.maximum, value);
}

void readConfigValue(const ConfigField& field, const YamlNode& root, bool& value) {
    value = root.flagOr(field.key, value);
}

void readConfigValue(const ConfigField& field, const YamlNode& root, Properties& value) {
    if (const YamlNode* settings = root.find(field.key))
        for (const YamlNode& setting : settings->entries())
            addGameSetting(value, {setting.name, setting.property(), setting.line});
}

void checkConfigKeys(const YamlNode& root) {
    const YamlNode* format = root.find("format");
    if (format && format->integer(1, 1'000'000) > 1)
        format->refuse(phrase("the file has a newer format than this program reads"));
    for (const YamlNode* entry : root.others({"format"})) {
        const auto field = findConfigField(entry->name);
        if (!field)
            entry->refuse(field.error().cause, field.error().remedy);
    }
}

void readOwnConfig(const YamlNode& root, const QString& folder, ServerConfig& config) {
    constexpr int maxNameLength = 60;
    checkConfigKeys(root);
    for (const ConfigField& field : configFields())
        std::visit([&](auto member) { readConfigValue(field, root, config.*member); }, field.member);
    config.name = cleanText(config.name, maxNameLength);

    config.database = config.database.trimmed();
    const YamlNode* database = root.find("database");
    // The message does not quote the value, which may hold a password.
    if (database && !config.database.isEmpty() && !isValidPostgresUrl(config.database))
        database->refuse(phrase("\"database\" must be empty, or a URL like postgresql://USER@HOST:PORT/NAME"),
                         phrase("Percent-encode any / @ or % in a password, and use only parameters that libpq knows"));

    for (QString* file : {&config.certificate, &config.privateKey})
        if (!file->isEmpty())
            *file = resolvePath(folder, *file);
    const YamlNode* privateKey = root.find("private-key");
    if (privateKey && config.certificate.isEmpty() && !config.privateKey.isEmpty())
        privateKey->refuse(phrase("\"private-key\" needs a \"certificate\""));
}

} // namespace

Result<ServerConfig> parseServerConfig(const QByteArray& text, const QString& path, Warnings& warnings,
                                       const ServerConfig& defaults) {
    return catchDiagnostic(path, [&] {
        const YamlNode root = parseYaml(text);
        ServerConfig config = defaults;
        if (!isClassicConfig(root)) {
            readOwnConfig(root, QFileInfo(path).absolutePath(), config);
            return config;
        }
        Warnings classicWarnings;
        for (const ConfigSetting& setting : readClassicConfig(root, classicWarnings))
            addGameSetting(config.settings, setting);
        for (const Diagnostic& warning : classicWarnings)
            warnings.push_back(warning.inFile(path));
        return config;
    });
}

Result<ServerConfig> readServerConfig(const QString& path, Warnings& warnings, const ServerConfig& defaults) {
    return readFile(path).and_then(
        [&](const QByteArray& text) { return parseServerConfig(text, path, warnings, defaults); });
}

} // namespace fuseyard
