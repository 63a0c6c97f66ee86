import QtQuick
import Fuseyard

Rectangle {
    id: menus

    required property Shell shell
    readonly property string joinPage: shell.join.stage <= JoinController.Connecting ? "Address"
                                     : shell.join.stage === JoinController.Browsing ? "Matches" : "Lobby"

    color: Theme.window

    Loader {
        // In the order of Shell.Screen.
        readonly property string page: ["Start", "New", "Play", menus.joinPage, "Host", "Saved", "Settings"][menus.shell.screen]

        anchors.fill: parent
        focus: true
        onPageChanged: setSource("pages/" + page + "Page.qml", {shell: menus.shell})
    }
}
