pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// A row of buttons of which one is selected. Its user sets `current` in response to `picked`. If it is given a
// width, the buttons wrap.
Flow {
    id: choice

    property var labels: []
    property int current: 0
    property bool small: false

    signal picked(index: int)

    spacing: 6

    Repeater {
        model: choice.labels

        Button {
            required property int index
            required property string modelData

            text: modelData
            small: choice.small
            selected: index === choice.current
            onClicked: choice.picked(index)
        }
    }
}
