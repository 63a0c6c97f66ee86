pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

MenuPage {
    id: page

    required property Shell shell
    property var map: shell.shelf.maps.first
    property var characters: [map.characters[0].name]

    function choose(record: var): void {
        const sameGame = record.game === map.game
        const kept = characters
        map = record
        characters = sameGame ? kept : [record.characters[0].name]
    }

    title: qsTr("Play")
    onBack: shell.screen = Shell.Start
    tools: Push {
        text: qsTr("Another map...")
        glyph: "open"
        onClicked: page.shell.browseRequested()
    }

    Connections {
        target: page.shell
        function onMapChosen(record: var): void { page.choose(record) }
    }

    MapPicker {
        anchors { left: parent.left; right: options.left; top: parent.top; bottom: parent.bottom; rightMargin: 12 }
        maps: page.shell.shelf.maps
        current: page.map.id
        onPicked: record => page.choose(record)
    }

    Scroller {
        id: options
        anchors { right: parent.right; top: parent.top; bottom: go.top; bottomMargin: 8 }
        width: 350
        spacing: 9

        ModePicker {
            id: modes
            width: options.rowWidth
            map: page.map
        }
        Choice {
            visible: modes.mode.localPlayers > 1
            labels: [qsTr("Alone"), qsTr("Two on one keyboard")]
            current: page.characters.length - 1
            onPicked: index => page.characters = [page.characters[0], page.map.characters[1].name].slice(0, index + 1)
        }
        Repeater {
            model: page.characters.length

            Column {
                id: seat

                required property int index

                spacing: 6

                Heading { text: seat.index === 0 ? qsTr("Character") : qsTr("Second player") }
                CharacterPicker {
                    characters: page.map.characters
                    current: page.characters[seat.index] ?? ""
                    onPicked: name => page.characters = page.characters.map((old, place) => place === seat.index ? name : old)
                }
            }
        }
    }

    Push {
        id: go
        anchors { left: options.left; right: parent.right; bottom: parent.bottom }
        height: 50
        text: qsTr("Start")
        glyph: "play"
        primary: true
        focus: true
        onClicked: page.shell.playRequested(page.map.path, modes.mode.name, page.characters)
    }
}
