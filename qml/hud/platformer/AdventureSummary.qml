import QtQuick
import Fuseyard

// The time that an adventure took, and what its players found.
Row {
    id: row

    required property GameRunner runner
    readonly property var match: runner.hud.match
    readonly property var details: runner.hud.details
    readonly property var summary: details.summary ?? ({})

    component Figure: Rectangle {
        id: figure

        property string art
        property string label
        property string value

        width: 180
        height: 62
        radius: Theme.radius
        color: Theme.card

        SquareImage {
            x: 12
            y: 11
            side: 40
            source: "image://art/platformer/" + figure.art
        }
        Column {
            x: 62
            anchors.verticalCenter: parent.verticalCenter

            Label {
                text: figure.label
                color: Theme.mutedText
                font.pixelSize: 13
            }
            Label {
                width: figure.width - 68
                text: figure.value
                fontSizeMode: Text.HorizontalFit
                font { pixelSize: 20; bold: true }
            }
        }
    }

    spacing: 8

    Figure {
        art: "objects/goal"
        label: qsTr("Time")
        value: row.match.clock ?? ""
    }
    Figure {
        visible: row.summary.all_coins > 0
        art: "items/coin"
        label: qsTr("Coins")
        value: qsTr("%1 of %2").arg(row.summary.coins ?? 0).arg(row.summary.all_coins ?? 0)
    }
    Figure {
        visible: row.summary.all_secrets > 0
        art: "parts/secret"
        label: qsTr("Secrets")
        value: qsTr("%1 of %2").arg(row.summary.secrets ?? 0).arg(row.summary.all_secrets ?? 0)
    }
}
