import QtQuick
import Fuseyard

// The root of the menus. It shows the page that belongs to the shell's current screen.
Rectangle {
    id: menus

    required property Shell shell
    readonly property string joinPage: {
        if (shell.join.stage <= JoinController.Connecting)
            return "Address"
        return shell.join.stage === JoinController.Browsing ? "Matches" : "Lobby"
    }

    color: Theme.window

    Loader {
        // These are in the order of Shell.Screen.
        readonly property string page: ["Start", "Play", menus.joinPage, "Host", "Saved", "Settings"][menus.shell.screen]

        anchors.fill: parent
        focus: true
        onPageChanged: setSource("pages/" + page + "Page.qml", {shell: menus.shell})
    }
}
