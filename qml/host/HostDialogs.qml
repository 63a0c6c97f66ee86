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
        ask({
            title: qsTr("Stop the server"), confirmText: qsTr("Disconnect everyone and stop"),
            note: qsTr("Players connected: %1. Their results so far are kept. To let them finish their matches, drain the server instead.").arg(host.dashboard.playerCount),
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
