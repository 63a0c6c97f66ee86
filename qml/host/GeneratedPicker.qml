pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// Picks a kind of map that the server generates: the level of the day, or a mode with a difficulty.
Column {
    id: picker

    required property Dashboard dashboard
    property int difficulty: 3

    // `name` is what the server's commands take as the name of a map.
    signal picked(name: string, title: string)

    spacing: 8

    Heading { text: qsTr("Difficulty") }
    SegmentedControl {
        width: picker.width
        labels: [qsTr("1 Very easy"), qsTr("2 Easy"), qsTr("3 Medium"), qsTr("4 Hard"), qsTr("5 Very hard")]
        current: picker.difficulty - 1
        small: true
        onPicked: index => picker.difficulty = index + 1
    }
    Heading { text: qsTr("A new map each time") }
    Flow {
        width: picker.width
        spacing: 6

        Repeater {
            model: picker.dashboard.generators

            Button {
                required property var record

                text: record.title
                iconName: "random"
                small: true
                onClicked: picker.picked(record.id + ":" + picker.difficulty,
                                         qsTr("Generated %1 (difficulty %2)").arg(record.modeLabel).arg(picker.difficulty))
            }
        }
    }
    Heading { text: qsTr("The same race for everyone, all day") }
    Button {
        text: qsTr("Level of the day")
        iconName: "clock"
        small: true
        onClicked: picker.picked("daily", text)
    }
}
