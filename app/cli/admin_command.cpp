#include "app/cli/commands.h"
#include "app/cli/password_prompt.h"
#include "app/cli/user_folders.h"
#include "gamecore/collaboration/shareable.h"
#include "gamecore/formats/assets/outside_files.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/client/admin_client.h"
#include "hostpanel/client/csv.h"
#include "hostpanel/client/pins.h"
#include "hostpanel/server/admin/command.h"

#include <QCoreApplication>

#include <iostream>

namespace fuseyard::cli {
namespace {

/// Assigns the words of the command line to the command's named arguments. A last argument that is free text takes all
/// the remaining words.
Result<QJsonObject> callArgumentsOf(const ServerCommand& command, const Arguments& arguments) {
    QStringList names = QString(command.arguments).split(u' ', Qt::SkipEmptyParts);
    const bool setsPassword = names.removeOne("new-password");
    const bool lastTakesRest =
        !names.isEmpty() && QStringList{"[reason]", "[search]", "text", "value"}.contains(names.back());
    QStringList words(arguments.words.begin(), arguments.words.end());
    const QString usage = phrase("Usage: %1", usageOf(command));
    QJsonObject named;
    for (const QString& name : names) {
        const QString key = QString(name).remove(u'[').remove(u']').remove(u'.');
        if (words.isEmpty() && !name.startsWith(u'['))
            return failure(phrase("%1 is missing", key.toUpper()), usage);
        if (words.isEmpty())
            continue;
        if (name.endsWith("...")) {
            named[key] = QJsonArray::fromStringList(std::exchange(words, {}));
        } else if (lastTakesRest && name == names.back()) {
            named[key] = words.join(u' ');
            words.clear();
        } else {
            named[key] = words.takeFirst();
        }
    }
    if (!words.isEmpty())
        return failure(phrase("the argument \"%1\" is not expected", excerpt(words.front())), usage);
    if (named.contains("for")) {
        const auto length = parseDuration(named["for"].toString());
        if (!length)
            return failure(length.error());
    }
    if (arguments.limit > 0)
        named["limit"] = arguments.limit;
    if (arguments.before > 0)
        named["before"] = arguments.before;
    if (!setsPassword)
        return named;
    return askNewPassword("FUSEYARD_NEW_PASSWORD").map([&](const QString& password) {
        named["new-password"] = password;
        return named;
    });
}

/// A server behind a router does not know the address at which it was reached, which will work for others too.
QJsonObject withDialledAddress(QJsonObject answer, const Address& dialled) {
    if (dialled.host == "localhost" || QHostAddress(dialled.host).isLoopback())
        return answer;
    for (const char* key : {"invite", "view_invite", "owner_invite"}) {
        Result<Invite> invite = parseInvite(answer.value(key).toString());
        if (!invite || invite->mapSecret.isEmpty() || invite->addresses().contains(dialled))
            continue;
        invite->prepend(dialled);
        answer[key] = invite->toString();
    }
    return answer;
}

void printAnswerAndExit(const Arguments& arguments, const Result<QJsonObject>& result) {
    if (!result) {
        reportError(result.error());
        QCoreApplication::exit(AnswerIsNo);
        return;
    }
    const QString listKey = listKeyOf(arguments.subcommand);
    if (arguments.csv && !listKey.isEmpty())
        std::cout << toCsv(listKey, result->value(listKey).toArray()).toStdString() << std::flush;
    else
        print(withDialledAddress(*result, parseInvite(arguments.address).value_or(Invite()).address));
    QCoreApplication::exit(Success);
}

/// Sends the command once the connection is open.
using AdminRequest = std::function<void(RpcClient&)>;

/// Prepares the request, so that every error that needs no server is found before connecting.
Result<AdminRequest> adminRequestOf(const Arguments& arguments) {
    const auto command = findServerCommand(arguments.subcommand);
    if (!command || !command->help)
        return failure(phrase("there is no command \"%1\"", excerpt(arguments.subcommand)),
                       phrase("\"fuseyard admin --help\" lists them"));
    auto named = callArgumentsOf(*command, arguments);
    if (!named)
        return failure(named.error());
    const auto then = [&arguments](const Result<QJsonObject>& result) { printAnswerAndExit(arguments, result); };
    if (arguments.subcommand == "add-map" || arguments.subcommand == "share-map") {
        const QString path = named->value("name").toString();
        (*named)["name"] = mapNameOf(path);
        const auto opened =
            openMap(path, {.allowedFolders = {arguments.allowedFolders.begin(), arguments.allowedFolders.end()}});
        if (!opened)
            return failure(opened.error());
        if (const Result<> packable = checkPackable(opened->map, allowFolderAdvice()); !packable)
            return failure(packable.error().inFile(path));
        if (arguments.subcommand == "share-map")
            return collab::packForSharing(opened->map).map([&](const Map& packed) -> AdminRequest {
                return
                    [=, file = writeNative(packed)](RpcClient& line) { line.upload("share-map", *named, file, then); };
            });
        return [=, file = packForPlay(opened->map)](RpcClient& line) { line.upload("add-map", *named, file, then); };
    }
    if (arguments.subcommand != "recording")
        return [=, name = arguments.subcommand](RpcClient& line) { line.call(name, *named, then); };
    if (arguments.output.isEmpty())
        return failure(phrase("--out must name the file to write"));
    return [=, out = arguments.output](RpcClient& line) {
        line.download(
            "recording", *named,
            [=](const Result<QByteArray>& file) {
                then(file.and_then([&](const QByteArray& bytes) { return writeFile(out, bytes); }).map([&] {
                    return QJsonObject{{"file", out}};
                }));
            },
            limits::fetchedRecordingBytes);
    };
}

} // namespace

QString usageOf(const ServerCommand& command) {
    return (command.name + (' ' + QString(command.arguments).remove("new-password").toUpper())).trimmed();
}

ExitStatus runAdmin(const Arguments& arguments) {
    const auto invite = parseInvite(arguments.address);
    const auto request = invite.and_then([&](const Invite&) { return adminRequestOf(arguments); });
    const auto password = request.and_then([&](const AdminRequest&) {
        return askPassword("FUSEYARD_PASSWORD", phrase("Password of %1: ", arguments.user));
    });
    if (!password)
        return reportError(password.error());

    // A server on this computer is not pinned: such servers are often replaced, and no network lies in between.
    const bool remote = invite->address.host != "localhost" && !QHostAddress(invite->address.host).isLoopback();
    const Pins pins(UserFolders::standard().settingsFile());
    const Fingerprint pinned = remote && !invite->hasFingerprint() ? pins.of(invite->address) : Fingerprint();
    AdminClient client({*invite, arguments.user, *password, pinned});
    QObject::connect(&client, &AdminClient::opened, [&] {
        if (remote && pinned != client.fingerprints().key && invite->encrypted)
            pins.set(invite->address, client.fingerprints()).or_else([](const Diagnostic& error) {
                printWarnings({error});
            });
        QObject::disconnect(&client, &AdminClient::ended, nullptr, nullptr);
        (*request)(client.rpc());
    });
    QObject::connect(&client, &AdminClient::ended, [&](const ConnectionError& trouble) {
        const bool certificateChanged = trouble.kind == ConnectionError::Certificate;
        printAnswerAndExit(
            arguments, failure(trouble.reason, certificateChanged
                                                   ? phrase("If you expected this change, use the server's new invite")
                                                   : QString()));
    });
    return static_cast<ExitStatus>(QCoreApplication::exec());
}

} // namespace fuseyard::cli
