import QtQuick
import Fuseyard

// A dark backing that fits its one child.
Rectangle {
    default property alias content: holder.data

    width: holder.childrenRect.width + 24
    height: holder.childrenRect.height + 14
    radius: Theme.radius
    color: Theme.plate

    Item {
        id: holder
        x: 12
        y: 7
    }
}
