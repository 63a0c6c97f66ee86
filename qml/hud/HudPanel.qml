import QtQuick
import Fuseyard

// A dark background that fits itself around its one child.
Rectangle {
    default property alias content: container.data

    width: container.childrenRect.width + 24
    height: container.childrenRect.height + 14
    radius: Theme.radius
    color: Theme.hudBackground

    Item {
        id: container
        x: 12
        y: 7
    }
}
