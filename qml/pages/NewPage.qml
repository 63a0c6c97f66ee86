pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

MenuPage {
    id: page

    required property Shell shell

    title: qsTr("Which game is the new map for?")
    onBack: shell.screen = Shell.Start

    Row {
        anchors.centerIn: parent
        spacing: 24

        Repeater {
            model: page.shell.shelf.games

            MapCard {
                required property int index
                required property var modelData

                record: modelData
                width: Math.min(334, (page.width - 120) / page.shell.shelf.games.length)
                focus: index === 0
                onClicked: page.shell.newRequested(record.name)
            }
        }
    }
}
