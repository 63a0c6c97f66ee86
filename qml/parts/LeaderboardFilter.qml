import QtQuick
import Fuseyard

// Chooses the mode and the period of a leaderboard.
Column {
    id: filter

    // Records of {name, label, race}.
    required property var modes
    property int modeIndex: 0
    property int periodIndex: 0
    readonly property var mode: modes[modeIndex]
    readonly property string period: ["all", "tonight", "event"][periodIndex]

    spacing: 10

    SegmentedControl {
        width: filter.width
        labels: filter.modes.map(each => each.label)
        current: filter.modeIndex
        small: true
        onPicked: index => filter.modeIndex = index
    }
    SegmentedControl {
        labels: [qsTr("All time"), qsTr("Tonight"), qsTr("The latest event")]
        current: filter.periodIndex
        small: true
        onPicked: index => filter.periodIndex = index
    }
}
