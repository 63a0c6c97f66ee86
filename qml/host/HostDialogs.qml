import QtQuick
import Fuseyard

// The dialogs that the host panel shows before it runs a command. Each function opens one of them.
FormDialog {
    id: dialogs

    required property HostController host
    readonly property var roles: [{label: qsTr("Player"), value: "player"}, {label: qsTr("Moderator"), value: "moderator"},
                                  {label: qsTr("Administrator"), value: "administrator"}]
    readonly property var reason: ({key: "reason", label: qsTr("Reason (shown to the player)")})
    readonly property var newPassword: ({key: "new-password", label: qsTr("New password"), hint: qsTr("8 characters or more"), secret: true})
    readonly property Connections answers: Connections {
        target: dialogs.host

        function onRequestFinished(outcome: string): void {
            dialogs.finish(outcome)
        }
        function onQueryAnswered(command: string, answer: var): void {
            if (command === "match")
                dialogs.configureMatch(answer)
            else if (command === "backups")
                dialogs.restore(answer.backups)
        }
    }

    // Shows a form, and then runs the server command `name` with the form's values and `fixedArguments`.
    function askAndRun(name: string, fixedArguments: var, description: var): void {
        description.onConfirm = values => dialogs.host.submit(name, Object.assign({}, fixedArguments, values))
        ask(description)
    }

    function attach(): void {
        ask({
            title: qsTr("Another server"), confirmText: qsTr("Attach"),
            note: qsTr("Manage a server that runs elsewhere, as its administrator or moderator. Your own server keeps running meanwhile."),
            fields: [{key: "address", label: qsTr("The server's invite or address")}, {key: "name", label: qsTr("Your account")},
                     {key: "password", label: qsTr("Your password"), secret: true}],
            onConfirm: values => dialogs.host.attach(values.address, values.name, values.password)
        })
    }

    function stop(): void {
        const players = qsTr("Players connected: %1. Their results so far are kept, and a round of an event is played again. To let them finish their matches, drain the server instead.")
        const designers = qsTr("Designers connected: %1. They can go on working, and their edits are applied when the server is back.")
        const ofPlayers = host.dashboard.playerCount > 0 ? players.arg(host.dashboard.playerCount) : ""
        const ofDesigners = host.dashboard.designerCount > 0 ? designers.arg(host.dashboard.designerCount) : ""
        ask({
            title: qsTr("Stop the server"), confirmText: qsTr("Disconnect everyone and stop"),
            note: (ofPlayers + " " + ofDesigners).trim(),
            onConfirm: () => {
                dialogs.host.stop()
                dialogs.finish("")
            }
        })
    }

    function drain(): void {
        askAndRun("drain", {}, {
            title: qsTr("Drain the server"), confirmText: qsTr("Drain"),
            note: qsTr("No new matches can begin. The server stops when the running matches are over."),
            fields: [{key: "seconds", label: qsTr("Stop at the latest"), value: 600,
                      choices: [{label: qsTr("Now"), value: 0}, {label: qsTr("In a minute"), value: 60},
                                {label: qsTr("In 10 minutes"), value: 600}, {label: qsTr("In an hour"), value: 3600}]}]
        })
    }

    function announce(): void {
        askAndRun("announce", {}, {title: qsTr("Announce"), confirmText: qsTr("Send to everyone"), fields: [{key: "text", label: qsTr("Message")}]})
    }

    function endMatch(match: var): void {
        askAndRun("end", {match: match.id}, {
            title: qsTr("End match %1").arg(match.id), confirmText: qsTr("End the match now"),
            note: qsTr("Its players go back to the list of matches, and its result so far is kept.")
        })
    }

    function setBots(match: var): void {
        askAndRun("bots", {match: match.id}, {
            title: qsTr("Bots in match %1").arg(match.id), confirmText: qsTr("Set the bots"), note: qsTr("Bots take free seats, and leave when people join."),
            fields: [{key: "count", label: qsTr("How many"), value: String(match.capacity - match.people)},
                     {key: "strength", label: qsTr("Strength"), value: "normal",
                      choices: [{label: qsTr("Easy"), value: "easy"}, {label: qsTr("Normal"), value: "normal"}, {label: qsTr("Hard"), value: "hard"}]}]
        })
    }

    // Returns the field for one of a match's settings, which is {key, type, value, default}.
    function settingField(setting: var): var {
        const labels = {"seconds": qsTr("Time, in seconds"), "score-limit": qsTr("Score limit"), "rounds": qsTr("Versus: best of"),
                        "lives": qsTr("Lives"), "items": qsTr("Items"), "specials": qsTr("Special attacks"),
                        "captures": qsTr("Captures to win"), "power-percent": qsTr("Boxes with powers, %"),
                        "sudden-death-seconds": qsTr("Sudden death after, s")}
        const field = {key: setting.key, label: labels[setting.key] ?? setting.key, value: setting.value ?? ""}
        if (setting.type !== "flag")
            field.hint = setting.default ? qsTr("As the map says: %1").arg(setting.default) : qsTr("As the map says")
        else
            field.choices = [{label: qsTr("As the map says"), value: ""}, {label: qsTr("On"), value: "true"}, {label: qsTr("Off"), value: "false"}]
        return field
    }

    // `match` is the answer to the command of that name.
    function configureMatch(match: var): void {
        ask({
            title: qsTr("Settings of match %1").arg(match.id), confirmText: qsTr("Apply to the match"), compact: true,
            note: qsTr("A game in play keeps the rules that it began with."),
            fields: [{key: "name", label: qsTr("Name"), value: match.name},
                     {key: "start", label: qsTr("A game begins"), value: match.start,
                      choices: [{label: qsTr("When all are ready"), value: "ready"}, {label: qsTr("When I start it"), value: "host"}]},
                     {key: "capacity", label: qsTr("Seats"), value: String(match.capacity ?? ""), hint: qsTr("As the map says: %1").arg(match.seats)},
                     ...match.settings.map(settingField)],
            onConfirm: values => dialogs.host.submit("configure-match", {match: match.id, values: values})
        })
    }

    function configureEvent(event: var): void {
        const settings = [["seconds", "number"], ["score-limit", "number"], ["rounds", "number"], ["lives", "number"],
                          ["power-percent", "number"], ["items", "flag"], ["specials", "flag"]]
        ask({
            title: qsTr("Settings of the event"), confirmText: qsTr("Apply to the next rounds"), compact: true,
            fields: [{key: "name", label: qsTr("Name"), value: event.name},
                     {key: "break", label: qsTr("Break, in seconds"), value: event.break === "host" ? "" : String(event.break), hint: qsTr("Until I start the round")},
                     {key: "size", label: qsTr("Players in a match"), value: String(event.size ?? ""), hint: qsTr("As many as the map holds")},
                     ...Array.from(settings).map(([key, type]) => dialogs.settingField({key: key, type: type, value: event.settings[key]}))],
            onConfirm: values => dialogs.host.submit("configure-event", {values: Object.assign({}, values, {break: values.break || "host"})})
        })
    }

    function rejectMap(map: var): void {
        askAndRun("reject-map", {map: map.name}, {
            title: qsTr("Reject %1").arg(map.title), confirmText: qsTr("Delete it from the server"), note: qsTr("Its author can submit it again."),
            fields: [{key: "reason", label: qsTr("Reason (shown to the author if they are online)")}]
        })
    }

    function revokeLogins(account: var): void {
        askAndRun("revoke-logins", {name: account.name}, {
            title: qsTr("Forget the logins of %1").arg(account.name), confirmText: qsTr("Forget them"),
            note: qsTr("Every computer then asks for this account's password again.")
        })
    }

    function endRound(): void {
        askAndRun("end-round", {}, {
            title: qsTr("End the round"), confirmText: qsTr("End its matches now"), note: qsTr("The places so far count for the standings.")
        })
    }

    function endEvent(): void {
        askAndRun("end-event", {}, {
            title: qsTr("End the event"), confirmText: qsTr("Make the standings final"),
            note: qsTr("A round in play ends with its places so far, and no more rounds are played.")
        })
    }

    function seat(person: var): void {
        const matches = Array.from(host.dashboard.matches.all).filter(match => match.people < match.capacity)
        const choices = matches.map(match => ({label: [match.label, match.title, match.people + "/" + match.capacity].join("  ·  "), value: match.id}))
        askAndRun("seat", {name: person.name}, {
            title: qsTr("Seat %1").arg(person.name), confirmText: qsTr("Give them the seat"),
            note: choices.length > 0 ? qsTr("They leave the match that they are in.") : qsTr("No match has a free seat."),
            fields: choices.length > 0 ? [{key: "match", label: qsTr("Match"), value: choices[0].value, choices: choices, asList: true}] : []
        })
    }

    function restore(backups: var): void {
        const labelOf = backup => new Date(backup.made_at).toLocaleString(Qt.locale(), "yyyy-MM-dd HH:mm:ss")
            + (backup.name.endsWith("-before-restore") ? "  " + qsTr("(before a restore)") : "")
        const choices = backups.map(backup => ({label: labelOf(backup), value: backup.name}))
        if (choices.length === 0) {
            ask({title: qsTr("Restore"), confirmText: qsTr("Close"), onConfirm: () => dialogs.finish(""),
                 note: qsTr("This server has no backups. To restore one from elsewhere, copy its folder into the server's folder \"backups\".")})
            return
        }
        askAndRun("restore", {}, {
            title: qsTr("Restore"), confirmText: qsTr("Disconnect the players and restore"),
            note: qsTr("Accounts, results, events, maps, shared maps and settings go back to that time. The server keeps its name and the invites to shared maps, and what it has now becomes a backup."),
            fields: [{key: "backup", label: qsTr("Backup"), value: choices[0].value, choices: choices, asList: true}]
        })
    }

    function kick(person: var): void {
        askAndRun("kick", {name: person.name}, {
            title: qsTr("Kick %1").arg(person.name), confirmText: qsTr("Kick them"), note: qsTr("A kicked player can reconnect at once."), fields: [reason]
        })
    }

    // Shortens a long list of names. A school may have hundreds of players behind one address.
    function namesOf(names: var): string {
        const most = 12
        const shown = names.slice(0, most).join(", ")
        return names.length > most ? qsTr("%1 and %2 more").arg(shown).arg(names.length - most) : shown
    }

    // `kind` is "ban" or "mute". If `person` is null, the form asks for any name or address range.
    function restrict(kind: string, person: var): void {
        const target = {key: "target", label: qsTr("Target"), hint: qsTr("An account, an address, or a range such as 192.0.2.0/24")}
        const others = person ? host.dashboard.othersAtAddressOf(person.name) : []
        const notes = []
        if (others.length > 0)
            notes.push(qsTr("Also at this address: %1. Choosing the address affects them too.").arg(namesOf(others)))
        if (person && person.role === "guest")
            notes.push(others.length > 0 ? qsTr("A guest can come back under another name.")
                                         : qsTr("A guest can come back under another name. Nobody else who is online has this address."))
        if (person) {
            target.choices = [{label: person.role === "guest" ? qsTr("The name") : qsTr("The account"), value: person.name}]
            if (person.address)
                target.choices.push({label: person.address, value: person.address})
            target.value = person.role === "guest" && person.address && others.length === 0 ? person.address : person.name
        }
        const length = {key: "for", label: qsTr("For how long"), value: kind === "ban" ? "1d" : "1h", hint: qsTr("Such as 30m, 12h, 7d or forever")}
        length.label += " (" + length.hint + ")"
        askAndRun(kind, {}, {
            title: (kind === "ban" ? qsTr("Ban %1") : qsTr("Mute %1")).arg(person ? person.name : ""),
            confirmText: kind === "ban" ? qsTr("Ban them") : qsTr("Mute them"),
            note: notes.join(" "),
            fields: [target, reason, length]
        })
    }

    function addAccount(): void {
        askAndRun("add-account", {}, {
            title: qsTr("New account"), confirmText: qsTr("Create account"),
            fields: [{key: "name", label: qsTr("Name")}, newPassword, {key: "role", label: qsTr("Role"), value: "player", choices: roles}]
        })
    }

    function setRole(account: var): void {
        askAndRun("set-role", {name: account.name}, {
            title: account.name, confirmText: qsTr("Change the role"),
            note: qsTr("Moderators manage matches and players. Administrators can also change maps, settings and accounts."),
            fields: [{key: "role", label: qsTr("Role"), value: account.role, choices: roles}]
        })
    }

    function resetPassword(account: var): void {
        askAndRun("reset-password", {name: account.name}, {
            title: account.name, confirmText: qsTr("Set the password"), note: qsTr("Anyone who is logged in to this account is logged out."), fields: [newPassword]
        })
    }

    function removeAccount(account: var): void {
        askAndRun("remove-account", {name: account.name}, {
            title: qsTr("Delete %1").arg(account.name), confirmText: qsTr("Delete permanently"),
            note: qsTr("The account's totals are deleted too, and anyone can then register its name.")
        })
    }

    function removeMap(map: var): void {
        askAndRun("remove-map", {map: map.name}, {
            title: qsTr("Remove %1").arg(map.title), confirmText: qsTr("Remove the map"),
            note: qsTr("The server's copy is deleted. The original file is kept.")
        })
    }
}
