import QtQuick
import Fuseyard

// The results of past matches, and their recordings.
PagedTableSection {
    id: section

    readonly property var answer: dashboard.answer

    searchHint: qsTr("Map, mode or player")
    emptyText: qsTr("No match has been played to its end yet.")
    hint: answer.recordings_budget_bytes > 0
        ? qsTr("Recordings take %1 of %2 MiB.").arg((answer.recordings_bytes / 1048576).toFixed(1)).arg(answer.recordings_budget_bytes / 1048576)
        : qsTr("Matches are not recorded. To record them, give recordings some disk space in the settings.")
    columns: Array.from([
        {key: "ended_at", label: qsTr("Ended"), width: 165, rigid: true},
        {key: "title", label: qsTr("Map"), width: 140},
        {key: "mode", label: qsTr("Mode"), width: 135},
        {key: "seconds", label: qsTr("Time"), width: 60},
        {key: "outcome", label: qsTr("End"), width: 80},
        {key: "players_text", label: qsTr("Places and scores")}
    ]).filter(column => section.width > 800 || !["seconds", "outcome"].includes(column.key))
    actionsWidth: answer.recordings_bytes > 0 ? 70 : 0
    actions: [{label: result => result.recording ? qsTr("Watch") : "", run: result => section.host.watch(result.recording)}]
}
