pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The few titles that a match's results give to players.
Row {
    id: awards

    property var records: []

    visible: records.length > 0

    Repeater {
        model: awards.records

        Column {
            id: award

            required property var modelData

            width: awards.width / awards.records.length

            Label {
                width: award.width
                text: award.modelData.title + ": " + award.modelData.name
                color: Theme.accent
                horizontalAlignment: Text.AlignHCenter
                font { pixelSize: 13; bold: true }
            }
            Label {
                width: award.width
                text: award.modelData.reason
                color: Theme.mutedText
                horizontalAlignment: Text.AlignHCenter
                font.pixelSize: 12
            }
        }
    }
}
