import QtQuick
import Fuseyard

Table {
    columns: [
        {key: "place", label: qsTr("Place"), width: 70},
        {key: "name", label: qsTr("Name")},
        {key: "wins", label: qsTr("Wins"), width: 80},
        {key: "matches", label: qsTr("Matches"), width: 100},
        {key: "points", label: qsTr("Points"), width: 90},
        {key: "best", label: qsTr("Best"), width: 70}
    ]
    emptyText: qsTr("No account has finished a match in this mode yet.")
}
