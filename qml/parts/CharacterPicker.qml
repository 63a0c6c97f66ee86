pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// A row of portraits from which a player picks a character.
Row {
    id: picker

    property var characters: []
    property string current

    signal picked(name: string)

    spacing: 8

    Repeater {
        model: picker.characters

        Card {
            id: card

            required property var modelData

            text: modelData.label
            selected: modelData.name === picker.current
            onClicked: picker.picked(modelData.name)

            contentItem: Column {
                SquareImage {
                    side: 60
                    source: card.modelData.portrait
                }
                Label {
                    width: 60
                    text: card.text
                    font.pixelSize: 13
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
}
