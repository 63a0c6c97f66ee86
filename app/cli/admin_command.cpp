#include "app/cli/commands.h"
#include "app/cli/password_prompt.h"
#include "app/cli/user_folders.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native.h"
#include "gamecore/formats/outside_files.h"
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

/// The words of the command line, under the names of the command's arguments. The last takes all that are left.
Result<QJsonObject> callArgumentsOf(const ServerCommand& command, const Arguments& arguments) {
    QStringList names = QString(command.arguments).split(u' ', Qt::SkipEmptyParts);
    const bool setsPassword = names.removeOne("new-password");
    const bool takesProse =
        !names.isEmpty() && QStringList{"[reason]", "[search]", "text", "value"}.contains(names.back());
    QStringList words(arguments.words.begin(), arguments.words.end());
    const QString usage = phrase("The form is: %1", usageOf(command));
    QJsonObject named;
    for (const QString& name : names) {
        const QString key = QString(name).remove(u'[').remove(u']');
        if (words.isEmpty() && key == name)
            return failure(phrase("%1 is missing", key.toUpper()), usage);
        if (!words.isEmpty())
            named[key] = takesProse && name == names.back() ? std::exchange(words, {}).join(u' ') : words.takeFirst();
    }
    if (!words.isEmpty())
        return failure(phrase("\"%1\" is one word too many", excerpt(words.front())), usage);
    if (const auto length = named.contains("for") ? parseDuration(named["for"].toString()) : 0; !length)
        return failure(length.error());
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

void finish(const Arguments& arguments, const Result<QJsonObject>& result) {
    if (!result) {
        refuse(result.error());
        return QCoreApplication::exit(AnswerIsNo);
    }
    const auto list =
        std::find_if(result->begin(), result->end(), [](const QJsonValue& value) { return value.isArray(); });
    if (arguments.csv && list != result->end())
        std::cout << toCsv(list->toArray()).toStdString() << std::flush;
    else
        print(*result);
    QCoreApplication::exit(Success);
}

using Errand = std::function<void(RpcClient&)>;

/// All that can fail without a server fails here.
Result<Errand> errandOf(const Arguments& arguments) {
    const auto command = findServerCommand(arguments.command);
    if (!command || !command->help)
        return failure(phrase("there is no command \"%1\"", excerpt(arguments.command)),
                       phrase("\"fuseyard admin --help\" lists them"));
    auto named = callArgumentsOf(*command, arguments);
    if (!named)
        return failure(named.error());
    const auto then = [&arguments](const Result<QJsonObject>& result) { finish(arguments, result); };
    if (arguments.command == "add-map") {
        const QString path = named->value("name").toString();
        (*named)["name"] = mapNameOf(path);
        const auto opened =
            openMap(path, {.allowedFolders = {arguments.allowedFolders.begin(), arguments.allowedFolders.end()}});
        if (!opened)
            return failure(opened.error());
        if (const Result<> packable = checkPackable(opened->map, allowFolderAdvice()); !packable)
            return failure(packable.error().inFile(path));
        return [=, file = packForPlay(opened->map)](RpcClient& line) { line.upload("add-map", *named, file, then); };
    }
    if (arguments.command != "recording")
        return [=, name = arguments.command](RpcClient& line) { line.call(name, *named, then); };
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
    const auto errand = invite.and_then([&](const Invite&) { return errandOf(arguments); });
    const auto password = errand.and_then(
        [&](const Errand&) { return askPassword("FUSEYARD_PASSWORD", phrase("Password of %1: ", arguments.user)); });
    if (!password)
        return refuse(password.error());

    // On this computer servers come and go, and no network lies between.
    const bool remote = invite->address.host != "localhost" && !QHostAddress(invite->address.host).isLoopback();
    const Pins pins(UserFolders::standard().settingsFile());
    const Fingerprint pinned = remote && invite->fingerprint.isEmpty() ? pins.of(invite->address) : Fingerprint();
    AdminClient link({*invite, arguments.user, *password, pinned});
    QObject::connect(&link, &AdminClient::opened, [&] {
        if (remote && pinned.isEmpty() && invite->encrypted)
            pins.set(invite->address, link.fingerprint()).or_else([](const Diagnostic& error) { warn({error}); });
        QObject::disconnect(&link, &AdminClient::ended, nullptr, nullptr);
        (*errand)(link.line());
    });
    QObject::connect(&link, &AdminClient::ended, [&](const Trouble& trouble) {
        const bool doubtful = trouble.kind == Trouble::Certificate;
        finish(arguments,
               failure(trouble.reason,
                       doubtful ? phrase("If that is as it should be, give the server's new invite") : QString()));
    });
    return static_cast<ExitStatus>(QCoreApplication::exec());
}

} // namespace fuseyard::cli
