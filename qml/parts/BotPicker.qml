import QtQuick
import Fuseyard

// Whether bots fill the free seats, how many, and how strong.
Column {
    id: picker

    // -1 for none.
    property int strength: -1
    readonly property int count: strength < 0 ? 0 : dial.value

    spacing: 6

    Heading { text: picker.count === 0 ? qsTr("Bots") : qsTr("Bots: up to %1").arg(picker.count) }
    Choice {
        labels: [qsTr("None"), qsTr("Easy"), qsTr("Normal"), qsTr("Hard")]
        current: picker.strength + 1
        small: true
        onPicked: index => picker.strength = index - 1
    }
    Slider {
        id: dial
        width: picker.width
        visible: picker.strength >= 0
        from: 1
        to: 15
        value: 3
        stepSize: 1
        Accessible.name: qsTr("Bots")
    }
}
