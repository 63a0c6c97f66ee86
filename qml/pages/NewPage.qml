pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// Asks which kind of map to create.
MenuPage {
    id: page

    required property Shell shell

    title: qsTr("Which kind of map do you want to make?")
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
