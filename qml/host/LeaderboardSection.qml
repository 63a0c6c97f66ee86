import QtQuick
import Fuseyard

// The server's leaderboard for each mode.
Section {
    id: section

    readonly property var modes: host.modes
    property int mode: 0

    exports: true
    onModeChanged: dashboard.query = {mode: modes[mode].name}
    filters: SegmentedControl {
        labels: section.modes.map(each => each.label)
        current: section.mode
        small: true
        onPicked: index => section.mode = index
    }

    LeaderboardTable {
        anchors.fill: parent
        race: section.modes[section.mode].race
        records: section.dashboard.rows
    }
}
