pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// One of a few options, side by side.
Row {
    id: choice

    property var labels: []
    property int current: 0

    signal picked(index: int)

    spacing: 6

    Repeater {
        model: choice.labels

        Push {
            required property int index
            required property string modelData

            text: modelData
            primary: index === choice.current
            onClicked: choice.picked(index)
        }
    }
}
