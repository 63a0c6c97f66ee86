#include "hostpanel/server/operations/server_config.h"

#include "gamecore/formats/files.h"
#include "gamecore/formats/yaml.h"
#include "gamecore/games/platformer/formats/config.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/postgres_url.h"
#include "hostpanel/server/library/hosted_map.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

using Config = ServerConfig;

constexpr std::array configTable{
    ConfigField{"name", QT_TRANSLATE_NOOP("Fuseyard", "Name"), QT_TRANSLATE_NOOP("Fuseyard", "What players see."),
                &Config::name},
    ConfigField{"password", QT_TRANSLATE_NOOP("Fuseyard", "Server password"),
                QT_TRANSLATE_NOOP("Fuseyard", "Asked of every player. Empty for none."), &Config::password, 0, 0, false,
                true},
    ConfigField{"allow-guests", QT_TRANSLATE_NOOP("Fuseyard", "Guests"),
                QT_TRANSLATE_NOOP("Fuseyard", "Whether one may play without an account."), &Config::allowGuests},
    ConfigField{"allow-registration", QT_TRANSLATE_NOOP("Fuseyard", "Registration"),
                QT_TRANSLATE_NOOP("Fuseyard", "Whether players may make accounts themselves."),
                &Config::allowRegistration},
    ConfigField{"allow-cheats", QT_TRANSLATE_NOOP("Fuseyard", "Cheats"),
                QT_TRANSLATE_NOOP("Fuseyard", "Whether a match's creator may switch them on."), &Config::allowCheats},
    ConfigField{"classic-cheats", QT_TRANSLATE_NOOP("Fuseyard", "Classic cheats"),
                QT_TRANSLATE_NOOP("Fuseyard", "Whether they are on in matches that classic clients create."),
                &Config::classicCheats},
    ConfigField{"recordings-mib", QT_TRANSLATE_NOOP("Fuseyard", "Disk for recordings, MiB"),
                QT_TRANSLATE_NOOP("Fuseyard", "The oldest make room. With 0, nothing is recorded."),
                &Config::recordingsMebibytes, 0, 1'000'000},
    ConfigField{"settings", QT_TRANSLATE_NOOP("Fuseyard", "Game settings"),
                QT_TRANSLATE_NOOP("Fuseyard", "Overrule every map, as in match.seconds: 180, match.capacity: 4"),
                &Config::settings},
    ConfigField{"most-matches", QT_TRANSLATE_NOOP("Fuseyard", "Most matches"),
                QT_TRANSLATE_NOOP("Fuseyard", "At one time."), &Config::mostMatches, 1, 1000},
    ConfigField{"most-players", QT_TRANSLATE_NOOP("Fuseyard", "Most players"),
                QT_TRANSLATE_NOOP("Fuseyard", "At one time, with spectators."), &Config::mostPlayers, 1, 20'000},
    ConfigField{"most-per-address", QT_TRANSLATE_NOOP("Fuseyard", "Most from one address"),
                QT_TRANSLATE_NOOP("Fuseyard", "A household or a school shares one."), &Config::mostPerAddress, 1,
                20'000},
    ConfigField{"exempt-loopback", QT_TRANSLATE_NOOP("Fuseyard", "Exempt this computer"),
                QT_TRANSLATE_NOOP("Fuseyard", "From the limits on one address."), &Config::exemptLoopback},
    ConfigField{"snapshots-per-second", QT_TRANSLATE_NOOP("Fuseyard", "Snapshots a second"),
                QT_TRANSLATE_NOOP("Fuseyard", "From 10 to 60. Fewer save traffic."), &Config::snapshotsPerSecond, 10,
                ticksPerSecond},
    ConfigField{"search-port", QT_TRANSLATE_NOOP("Fuseyard", "Search port"),
                QT_TRANSLATE_NOOP("Fuseyard", "UDP, to be found on the local network. 0 for never."),
                &Config::searchPort, 0, 65535, true},
    ConfigField{"tls", QT_TRANSLATE_NOOP("Fuseyard", "Encryption"),
                QT_TRANSLATE_NOOP("Fuseyard", "Without it, passwords travel in the clear."), &Config::tls, 0, 0, true},
    ConfigField{"certificate", QT_TRANSLATE_NOOP("Fuseyard", "Certificate file"),
                QT_TRANSLATE_NOOP("Fuseyard", "PEM. Empty for the server's own."), &Config::certificate, 0, 0, true},
    ConfigField{"private-key", QT_TRANSLATE_NOOP("Fuseyard", "Private key file"),
                QT_TRANSLATE_NOOP("Fuseyard", "PEM. Empty when the certificate's file holds it."), &Config::privateKey,
                0, 0, true},
    ConfigField{"database", QT_TRANSLATE_NOOP("Fuseyard", "Shared database"),
                QT_TRANSLATE_NOOP("Fuseyard", "postgresql://USER@HOST/NAME. Empty for a file in the data folder."),
                &Config::database, 0, 0, true, true},
};

void addSetting(Properties& settings, const QString& key, const QString& value, int line) {
    if (const auto checked = checkHostSetting(key, value); !checked)
        refuseLine(line, checked.error().cause, checked.error().remedy);
    settings[key] = value;
}

void readField(const ConfigField& field, const YamlNode& root, ServerConfig& config) {
    std::visit(
        [&]<class Value>(Value ServerConfig::* member) {
            Value& value = config.*member;
            if constexpr (std::is_same_v<Value, QString>) {
                value = field.secret && root.find(field.key) ? root.require(field.key).secret()
                                                             : root.textOr(field.key, value);
            } else if constexpr (std::is_same_v<Value, int>) {
                value = root.integerOr(field.key, field.least, field.most, value);
            } else if constexpr (std::is_same_v<Value, bool>) {
                value = root.flagOr(field.key, value);
            } else if (const YamlNode* settings = root.find(field.key)) {
                for (const YamlNode& setting : settings->entries())
                    addSetting(value, setting.name, setting.property(), setting.line);
            }
        },
        field.member);
}

void readOwnConfig(const YamlNode& root, const QString& folder, ServerConfig& config) {
    if (const YamlNode* format = root.find("format"); format && format->integer(1, 1'000'000) > 1)
        format->refuse(phrase("the file has a newer format than this program reads"));
    for (const YamlNode* entry : root.others({"format"}))
        if (const auto field = findConfigField(entry->name); !field)
            entry->refuse(field.error().cause, field.error().remedy);
    for (const ConfigField& field : configTable)
        readField(field, root, config);
    config.name = cleanText(config.name, 60);
    config.database = config.database.trimmed();
    // The value is not quoted, as it may hold a password.
    if (const YamlNode* key = root.find("database");
        key && !config.database.isEmpty() && !isSoundPostgresUrl(config.database))
        key->refuse(phrase("\"database\" must be empty, or a URL like postgresql://USER@HOST:PORT/NAME"),
                    phrase("Percent-encode any / @ or % in a password, and use only parameters that libpq knows"));
    for (QString* file : {&config.certificate, &config.privateKey})
        if (!file->isEmpty())
            *file = resolvePath(folder, *file);
    if (const YamlNode* key = root.find("private-key");
        key && config.certificate.isEmpty() && !config.privateKey.isEmpty())
        key->refuse(phrase("\"private-key\" needs a \"certificate\""));
}

} // namespace

QString ConfigField::textIn(const ServerConfig& config) const {
    return std::visit(
        [&]<class Value>(Value ServerConfig::* pointer) {
            if constexpr (std::is_same_v<Value, Properties>) {
                QStringList pairs;
                for (const auto& [name, value] : config.*pointer)
                    pairs << name + ": " + value;
                return pairs.join(", ");
            } else {
                return QVariant(config.*pointer).toString();
            }
        },
        member);
}

std::span<const ConfigField> configFields() {
    return configTable;
}

Result<const ConfigField*> findConfigField(const QString& key) {
    QStringList keys;
    for (const ConfigField& field : configTable) {
        if (key.compare(QLatin1String(field.key), Qt::CaseInsensitive) == 0)
            return &field;
        keys << field.key;
    }
    return failure(phrase("the key \"%1\" is unknown here", excerpt(key)), phrase("The keys are %1", keys.join(", ")));
}

Result<ServerConfig> parseServerConfig(const QByteArray& text, const QString& path, Warnings& warnings,
                                       const ServerConfig& defaults) {
    return reading(path, [&] {
        const YamlNode root = parseYaml(text);
        ServerConfig config = defaults;
        if (!classic::isConfig(root)) {
            readOwnConfig(root, QFileInfo(path).absolutePath(), config);
            return config;
        }
        Warnings own;
        for (const auto& [key, value, line] : classic::readConfig(root, own))
            addSetting(config.settings, key, value, line);
        for (const Diagnostic& warning : own)
            warnings.push_back(warning.inFile(path));
        return config;
    });
}

Result<ServerConfig> readServerConfig(const QString& path, Warnings& warnings, const ServerConfig& defaults) {
    return readFile(path).and_then(
        [&](const QByteArray& text) { return parseServerConfig(text, path, warnings, defaults); });
}

bool isPresent(const QString& path) {
    const QFileInfo file(path);
    return file.exists() || file.isSymLink();
}

Result<QByteArray> unlessBlank(const QByteArray& text, const QString& path) {
    // A text that cannot be parsed is refused by whoever reads it, with its line.
    const auto parsed = reading(path, [&] { return parseYaml(text); });
    if (parsed ? parsed->type == YamlNode::Type::Nothing : text.count('\0') == text.size())
        return failure({phrase("is empty, or has only comments"),
                        phrase("Put the settings back. For the defaults, which let anyone in, write \"format: 1\""),
                        path});
    return text;
}

Result<QByteArray> readConfigText(const QString& path) {
    return readFile(path).and_then([&](const QByteArray& text) { return unlessBlank(text, path); });
}

Result<ServerConfig> configOf(const QString& dataFolder, const QString& namedFile) {
    const QString path = namedFile.isEmpty() ? dataFolder + "/config.yaml" : namedFile;
    if (namedFile.isEmpty() && !isPresent(path))
        return ServerConfig();
    Warnings ignored;
    return readConfigText(path).and_then(
        [&](const QByteArray& text) { return parseServerConfig(text, path, ignored); });
}

} // namespace fuseyard
