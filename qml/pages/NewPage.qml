pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// Asks for which game to create a new map.
MenuPage {
    id: page

    required property Shell shell

    title: qsTr("Which game is the new map for?")
    onBack: shell.screen = Shell.Start

    Row {
        anchors.centerIn: parent
        spacing: 24

        Repeater {
            model: page.shell.localMaps.games

            MapCard {
                required property int index
                required property var modelData

                record: modelData
                width: Math.min(334, (page.width - 120) / page.shell.localMaps.games.length)
                focus: index === 0
                onClicked: page.shell.newRequested(record.name)
            }
        }
    }
}
