import QtQuick
import Fuseyard

Section {
    id: section

    readonly property var modes: host.modes
    property int mode: 0

    exports: true
    onModeChanged: dashboard.query = {mode: modes[mode].name}
    filters: Choice {
        labels: section.modes.map(each => each.label)
        current: section.mode
        small: true
        onPicked: index => section.mode = index
    }

    Leaders {
        anchors.fill: parent
        race: section.modes[section.mode].race
        records: section.dashboard.rows
    }
}
