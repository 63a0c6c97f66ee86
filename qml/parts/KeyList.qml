pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// Shows the key bindings of one seat. Seat -1 stands for the gamepads.
Flow {
    id: list

    property var keys: []
    property int seat: 0
    property int capWidth: 190

    spacing: 6

    Repeater {
        model: list.keys.filter(binding => binding.seat === list.seat)

        KeyCap {
            required property var modelData

            width: list.capWidth
            keys: modelData.keys
            label: modelData.label
        }
    }
}
