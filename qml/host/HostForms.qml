import QtQuick
import Fuseyard

// The questions that the host panel asks before it acts.
Prompt {
    id: forms

    required property HostController host
    readonly property var roles: [{label: qsTr("Player"), value: "player"}, {label: qsTr("Moderator"), value: "moderator"},
                                  {label: qsTr("Administrator"), value: "administrator"}]
    readonly property var reason: ({key: "reason", label: qsTr("The reason, which they are told")})
    readonly property var newPassword: ({key: "new-password", label: qsTr("New password"), hint: qsTr("8 characters or more"), secret: true})
    readonly property Connections answers: Connections {
        target: forms.host

        function onSettled(outcome: string): void {
            forms.settle(outcome)
        }
    }

    function command(name: string, given: var, what: var): void {
        what.act = values => forms.host.submit(name, Object.assign({}, given, values))
        ask(what)
    }

    function attach(): void {
        ask({
            title: qsTr("Another server"), verb: qsTr("Attach"),
            note: qsTr("Steer a server that runs elsewhere, as its administrator or moderator. Your own goes on meanwhile."),
            fields: [{key: "address", label: qsTr("Its invite or address")}, {key: "name", label: qsTr("Your account")},
                     {key: "password", label: qsTr("Its password"), secret: true}],
            act: values => forms.host.attach(values.address, values.name, values.password)
        })
    }

    function stop(): void {
        ask({
            title: qsTr("Stop the server"), verb: qsTr("Drop everyone and stop"),
            note: qsTr("Players connected: %1. Their results so far are kept. To let them finish, drain it instead.").arg(host.dashboard.playerCount),
            act: () => {
                forms.host.stop()
                forms.settle("")
            }
        })
    }

    function drain(): void {
        command("drain", {}, {
            title: qsTr("Drain the server"), verb: qsTr("Drain"),
            note: qsTr("No match begins any more. The server stops when those in play are over."),
            fields: [{key: "seconds", label: qsTr("At the latest"), value: 600,
                      choices: [{label: qsTr("Now"), value: 0}, {label: qsTr("In a minute"), value: 60},
                                {label: qsTr("In 10 minutes"), value: 600}, {label: qsTr("In an hour"), value: 3600}]}]
        })
    }

    function announce(): void {
        command("announce", {}, {title: qsTr("Announce"), verb: qsTr("Tell everyone"), fields: [{key: "text", label: qsTr("Your words")}]})
    }

    function endMatch(match: var): void {
        command("end", {match: match.id}, {
            title: qsTr("End match %1").arg(match.id), verb: qsTr("End it"),
            note: qsTr("Its players go back to the list of matches, and its result so far is kept.")
        })
    }

    function setBots(match: var): void {
        command("bots", {match: match.id}, {
            title: qsTr("Bots in match %1").arg(match.id), verb: qsTr("Seat them"), note: qsTr("They take free seats, and give way to people."),
            fields: [{key: "count", label: qsTr("How many"), value: String(match.capacity - match.people)},
                     {key: "strength", label: qsTr("Strength"), value: "normal",
                      choices: [{label: qsTr("Easy"), value: "easy"}, {label: qsTr("Normal"), value: "normal"}, {label: qsTr("Hard"), value: "hard"}]}]
        })
    }

    function kick(person: var): void {
        command("kick", {name: person.name}, {
            title: qsTr("Kick %1").arg(person.name), verb: qsTr("Kick them"), note: qsTr("They can come back at once."), fields: [reason]
        })
    }

    // A school may have hundreds behind one address.
    function namesOf(names: var): string {
        const most = 12
        const shown = names.slice(0, most).join(", ")
        return names.length > most ? qsTr("%1 and %2 more").arg(shown).arg(names.length - most) : shown
    }

    // `kind` is "ban" or "mute". Without a person, it asks for any name or range.
    function restrict(kind: string, person: var): void {
        const target = {key: "target", label: qsTr("Whom"), hint: qsTr("An account, an address, or a range such as 192.0.2.0/24")}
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
        command(kind, {}, {
            title: (kind === "ban" ? qsTr("Ban %1") : qsTr("Mute %1")).arg(person ? person.name : ""),
            verb: kind === "ban" ? qsTr("Ban them") : qsTr("Mute them"),
            note: notes.join(" "),
            fields: [target, reason, length]
        })
    }

    function addAccount(): void {
        command("add-account", {}, {
            title: qsTr("New account"), verb: qsTr("Make it"),
            fields: [{key: "name", label: qsTr("Name")}, newPassword, {key: "role", label: qsTr("Role"), value: "player", choices: roles}]
        })
    }

    function setRole(account: var): void {
        command("set-role", {name: account.name}, {
            title: account.name, verb: qsTr("Change the role"),
            note: qsTr("Moderators steer matches and players. Administrators also change maps, settings and accounts."),
            fields: [{key: "role", label: qsTr("Role"), value: account.role, choices: roles}]
        })
    }

    function reset(account: var): void {
        command("reset-password", {name: account.name}, {
            title: account.name, verb: qsTr("Set the password"), note: qsTr("Whoever is logged in with it is logged out."), fields: [newPassword]
        })
    }

    function removeAccount(account: var): void {
        command("remove-account", {name: account.name}, {
            title: qsTr("Delete %1").arg(account.name), verb: qsTr("Delete it for good"),
            note: qsTr("Its totals go with it, and anyone may take the name.")
        })
    }

    function removeMap(map: var): void {
        command("remove-map", {map: map.name}, {
            title: qsTr("Remove %1").arg(map.title), verb: qsTr("Remove it"),
            note: qsTr("The server's copy is deleted. The file that it came from is not.")
        })
    }
}
