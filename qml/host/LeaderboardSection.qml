import QtQuick
import Fuseyard

// The server's leaderboard for each mode and period.
Section {
    id: section

    readonly property var query: ({mode: filter.mode.name, period: filter.period})

    exports: true
    hint: qsTr("Guests count for tonight, which is the last twelve hours, and for an event.")
    onQueryChanged: dashboard.query = query

    LeaderboardFilter {
        id: filter

        width: parent.width
        modes: section.host.modes
    }
    LeaderboardTable {
        anchors { fill: parent; topMargin: filter.height + 10 }
        race: filter.mode.race
        records: section.dashboard.rows
    }
}
