import QtQuick
import Fuseyard

// Chooses whether bots fill the free seats, how many, and how strong they are.
Column {
    id: picker

    // The index of the bots' strength, or -1 for no bots.
    property int strength: -1
    // How many bots the mode is usually played with. The choice follows it.
    property int usual: 0
    property int most: 15
    readonly property int count: strength < 0 ? 0 : Math.min(slider.value, most)

    spacing: 6
    onUsualChanged: {
        strength = usual > 0 ? 1 : -1
        if (usual > 0)
            slider.value = usual
    }

    Heading { text: picker.count === 0 ? qsTr("Bots") : qsTr("Bots: up to %1").arg(picker.count) }
    SegmentedControl {
        labels: [qsTr("None"), qsTr("Easy"), qsTr("Normal"), qsTr("Hard")]
        current: picker.strength + 1
        small: true
        onPicked: index => picker.strength = index - 1
    }
    Slider {
        id: slider
        width: picker.width
        visible: picker.strength >= 0
        from: 1
        to: Math.max(picker.most, picker.usual, 3)
        value: 3
        stepSize: 1
        Accessible.name: qsTr("Bots")
    }
}
