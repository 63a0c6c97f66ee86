import QtQuick
import Fuseyard

// The people who have played one mode, the best first.
Table {
    // A race is decided by times, and its points are only coins.
    required property bool race

    columns: [
        {key: "place", label: qsTr("Place"), width: 70},
        {key: "name", label: qsTr("Name")},
        {key: "wins", label: qsTr("Wins"), width: 80},
        {key: "matches", label: qsTr("Matches"), width: 100},
        race ? {key: "finishes", label: qsTr("Finished"), width: 90} : {key: "points", label: qsTr("Points"), width: 90},
        race ? {key: "best_ticks", label: qsTr("Best time"), width: 120} : {key: "best", label: qsTr("Best"), width: 70}
    ]
    emptyText: qsTr("Nobody is on this leaderboard yet.")
}
