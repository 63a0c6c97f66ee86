pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// What a platformer game has to tell all players: the boss's health, the wait at a goal, and new abilities.
Column {
    id: notices

    required property GameRunner runner
    readonly property var details: runner.hud.details
    readonly property var leaving: details.leaving ?? null
    readonly property var ownSeat: runner.hud.seats.first
    readonly property var match: runner.hud.match
    readonly property bool playing: match.status === "playing"
    readonly property bool alone: runner.hud.seats.count === 1
    readonly property var abilityHints: ({
        "double-jump": [qsTr("Double jump!"), qsTr("Press Jump again while you are in the air.")],
        "wall-jump": [qsTr("Wall jump!"), qsTr("Jump at a wall, and press Jump again while you touch it.")]
    })
    property var hint: ["", ""]

    function findsText(finds: var): string {
        return [finds.all_coins > 0 ? qsTr("Coins: %1 of %2").arg(finds.coins).arg(finds.all_coins) : "",
                finds.all_secrets > 0 ? qsTr("Secrets: %1 of %2").arg(finds.secrets).arg(finds.all_secrets) : ""]
            .filter(part => part !== "").join("   ·   ")
    }

    // Returns a headline and its explanation.
    function situation(): var {
        if (!playing)
            return ["", ""]
        if (leaving && leaving.awaited === 0)
            return [qsTr("Level complete!"), findsText(leaving)]
        if (leaving) {
            const hurries = alone && ownSeat.out === false
            return [hurries ? qsTr("Head for the goal!") : qsTr("Waiting for the others"),
                    qsTr("Everyone moves on in %1").arg(leaving.wait_seconds)]
        }
        if (alone && ownSeat.lives === 0 && ownSeat.health === 0)
            return [qsTr("No lives left"), runner.hud.ranking.count > 1 ? qsTr("You return when the others reach another level.") : ""]
        return ["", ""]
    }

    width: 340
    spacing: 6

    BossBar {
        visible: notices.details.boss !== undefined
        boss: notices.details.boss ?? ({})
    }
    Announcement {
        readonly property var lines: notices.situation()

        headline: lines[0]
        detail: lines[1]
    }
    Announcement {
        headline: hintTimer.running ? notices.hint[0] : ""
        detail: notices.hint[1]
    }

    Repeater {
        model: notices.runner.hud.seats

        // Watches one player's abilities for new ones.
        Item {
            required property var record
            property var known: null

            function noteAbilities(): void {
                const abilities = Array.from(record.abilities ?? [])
                const gained = known ? abilities.find(name => !known.includes(name)) : undefined
                known = abilities
                if (!notices.abilityHints[gained])
                    return
                notices.hint = notices.abilityHints[gained]
                hintTimer.restart()
            }

            onRecordChanged: noteAbilities()
            Component.onCompleted: noteAbilities()
        }
    }
    Timer {
        id: hintTimer
        interval: 6000
    }
    Connections {
        target: notices.runner
        function onStarted(): void { hintTimer.stop() }
    }
}
