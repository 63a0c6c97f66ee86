import QtQuick
import Fuseyard

// The clock, with the teams' scores beside it, and the round or the flags below it.
HudPanel {
    id: status

    required property Hud model
    readonly property var match: model.match
    readonly property var details: model.details
    readonly property bool hasRounds: details.rounds !== undefined
    // In a game of rounds, the clock runs down to sudden death.
    readonly property int roundSeconds: details.sudden_death_seconds ?? 0

    function clockText(): string {
        if (!hasRounds || match.urgent)
            return match.clock ?? ""
        if (roundSeconds === 0)
            return qsTr("Sudden death")
        return Math.floor(roundSeconds / 60) + ":" + String(roundSeconds % 60).padStart(2, "0")
    }

    function caption(): string {
        if (hasRounds)
            return qsTr("Round %1 of %2").arg(details.round).arg(details.rounds)
        const flags = details.flags ?? {}
        return [{carried: qsTr("Red flag taken"), dropped: qsTr("Red flag dropped")}[flags.red],
                {carried: qsTr("Blue flag taken"), dropped: qsTr("Blue flag dropped")}[flags.blue]].filter(part => part).join("  ·  ")
    }

    Column {
        spacing: -3
        width: Math.max(scores.width, captionLine.visible ? captionLine.implicitWidth : 0)

        Row {
            id: scores

            x: Math.round((parent.width - width) / 2)
            spacing: 14

            HudText {
                visible: status.match.teams ?? false
                text: qsTr("Red %1").arg(status.match.red ?? 0)
                color: Theme.teamColours[1]
                font.pixelSize: status.hasRounds ? 18 : 22
            }
            HudText {
                text: status.clockText()
                color: status.match.urgent || (status.hasRounds && status.roundSeconds <= 10) ? Theme.alarm : Theme.cream
                font.pixelSize: status.hasRounds ? 18 : 22
            }
            HudText {
                visible: status.match.teams ?? false
                text: qsTr("%1 Blue").arg(status.match.blue ?? 0)
                color: Theme.teamColours[2]
                font.pixelSize: status.hasRounds ? 18 : 22
            }
        }
        HudText {
            id: captionLine

            x: Math.round((parent.width - width) / 2)
            visible: text !== ""
            text: status.caption()
            font.pixelSize: 12
        }
    }
}
