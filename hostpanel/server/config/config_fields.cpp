#include "hostpanel/server/config/config_fields.h"

#include "gamecore/base/text.h"

#include <QVariant>

namespace fuseyard {
namespace {

constexpr std::array configTable{
    ConfigField{.key = "name",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Name"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "The name under which players see this server."),
                .member = &ServerConfig::name},
    ConfigField{.key = "password",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Server password"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "Every player must enter it. Leave it empty for no password."),
                .member = &ServerConfig::password,
                .secret = true},
    ConfigField{.key = "allow-guests",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Guests"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "Whether people may play without an account."),
                .member = &ServerConfig::allowGuests},
    ConfigField{.key = "allow-registration",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Registration"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "Whether players may make accounts themselves."),
                .member = &ServerConfig::allowRegistration},
    ConfigField{.key = "allow-cheats",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Cheats"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "Whether a match's creator may switch cheats on."),
                .member = &ServerConfig::allowCheats},
    ConfigField{.key = "classic-cheats",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Classic cheats"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "Whether cheats are on in matches that classic clients create."),
                .member = &ServerConfig::classicCheats},
    ConfigField{.key = "recordings-mib",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Disk for recordings, MiB"),
                .help = QT_TRANSLATE_NOOP(
                    "Fuseyard", "The oldest recordings are deleted to make room. With 0, nothing is recorded."),
                .member = &ServerConfig::recordingsMebibytes,
                .minimum = 0,
                .maximum = 1'000'000},
    ConfigField{.key = "settings",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Game settings"),
                .help = QT_TRANSLATE_NOOP(
                    "Fuseyard", "They override every map. An example is match.seconds: 180, match.capacity: 4"),
                .member = &ServerConfig::settings},
    ConfigField{.key = "contact",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Whom to ask"),
                .help =
                    QT_TRANSLATE_NOOP("Fuseyard", "Players who have forgotten their password are sent to this person."),
                .member = &ServerConfig::contact},
    ConfigField{.key = "approve-maps",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Approve players' maps"),
                .help =
                    QT_TRANSLATE_NOOP("Fuseyard", "Whether a player's map waits for the host before it is offered."),
                .member = &ServerConfig::approvesMaps},
    ConfigField{.key = "maps-per-player",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Maps for each player"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "How many maps one player may submit. With 0, nobody may."),
                .member = &ServerConfig::mapsPerPlayer,
                .minimum = 0,
                .maximum = 100},
    ConfigField{.key = "submission-mib",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Size of a player's map, MiB"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "A larger map is refused."),
                .member = &ServerConfig::submissionMebibytes,
                .minimum = 1,
                .maximum = 64},
    ConfigField{.key = "most-submitted-maps",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Most maps from players"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "How many maps all players together may submit."),
                .member = &ServerConfig::mostSubmittedMaps,
                .minimum = 1,
                .maximum = 1000},
    ConfigField{.key = "most-matches",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Most matches"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "How many matches may run at once."),
                .member = &ServerConfig::mostMatches,
                .minimum = 1,
                .maximum = 1000},
    ConfigField{.key = "most-players",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Most players"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "How many players and spectators may be online at once."),
                .member = &ServerConfig::mostPlayers,
                .minimum = 1,
                .maximum = 20'000},
    ConfigField{.key = "most-per-address",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Most from one address"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "A household or a school usually shares one address."),
                .member = &ServerConfig::mostPerAddress,
                .minimum = 1,
                .maximum = 20'000},
    ConfigField{.key = "exempt-loopback",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Exempt this computer"),
                .help =
                    QT_TRANSLATE_NOOP("Fuseyard", "Whether this computer is exempt from the limits on one address."),
                .member = &ServerConfig::exemptLoopback},
    ConfigField{.key = "snapshots-per-second",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Snapshots a second"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "It can be from 10 to 60. A lower rate saves traffic."),
                .member = &ServerConfig::snapshotsPerSecond,
                .minimum = 10,
                .maximum = ticksPerSecond},
    ConfigField{.key = "search-port",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Search port"),
                .help = QT_TRANSLATE_NOOP(
                    "Fuseyard", "The UDP port on which the local network finds this server. 0 switches that off."),
                .member = &ServerConfig::searchPort,
                .minimum = 0,
                .maximum = 65535,
                .needsRestart = true},
    ConfigField{.key = "tls",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Encryption"),
                .help = QT_TRANSLATE_NOOP("Fuseyard", "Without it, passwords travel in the clear."),
                .member = &ServerConfig::tls,
                .needsRestart = true},
    ConfigField{.key = "certificate",
                .label = QT_TRANSLATE_NOOP("Fuseyard", "Certificate file"),
                .help =
                    QT_TRANSLATE_NOOP("Fuseyard", "A PEM file. Leave it empty to use the server's own certificate."),
                .member = &ServerConfig::certificate,
                .needsRestart = true},
    ConfigField{
        .key = "private-key",
        .label = QT_TRANSLATE_NOOP("Fuseyard", "Private key file"),
        .help = QT_TRANSLATE_NOOP("Fuseyard", "A PEM file. Leave it empty if the certificate's file holds the key."),
        .member = &ServerConfig::privateKey,
        .needsRestart = true},
    ConfigField{
        .key = "database",
        .label = QT_TRANSLATE_NOOP("Fuseyard", "Shared database"),
        .help = QT_TRANSLATE_NOOP(
            "Fuseyard", "A URL like postgresql://USER@HOST/NAME. Leave it empty to use a file in the data folder."),
        .member = &ServerConfig::database,
        .needsRestart = true,
        .secret = true},
};

} // namespace

QString ConfigField::textIn(const ServerConfig& config) const {
    return std::visit(
        [&]<typename Value>(Value ServerConfig::* pointer) {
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

} // namespace fuseyard
