pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// One of a few options, side by side.
Row {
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
            chosen: index === choice.current
            onClicked: choice.picked(index)
        }
    }
}
