pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// The host panel: the server's status bar, a list of sections, and the selected section.
MenuPage {
    id: page

    required property Shell shell
    readonly property HostController host: shell.host
    readonly property Dashboard dashboard: host.dashboard
    readonly property var sections: [
        {name: "matches", file: "Matches", iconName: "play", label: qsTr("Matches")},
        {name: "event", file: "Event", iconName: "flag", label: qsTr("Event")},
        {name: "online", file: "Players", iconName: "user", label: qsTr("Players")},
        {name: "maps", file: "Maps", iconName: "map", label: qsTr("Maps")},
        {name: "shared-maps", file: "SharedMaps", iconName: "brush", label: qsTr("Shared maps")},
        {name: "log", file: "Log", iconName: "speak", label: qsTr("Chat and log")},
        {name: "graphs", file: "Graphs", iconName: "graph", label: qsTr("Graphs")},
        {name: "results", file: "Results", iconName: "clock", label: qsTr("Results")},
        {name: "leaderboard", file: "Leaderboard", iconName: "crown", label: qsTr("Leaderboard")},
        {name: "records", file: "Records", iconName: "flag", label: qsTr("Records")},
        {name: "accounts", file: "Accounts", iconName: "card", label: qsTr("Accounts")},
        {name: "bans", file: "Bans", iconName: "ban", label: qsTr("Bans")},
        {name: "audit", file: "Audit", iconName: "list", label: qsTr("Audit trail"), restricted: true},
        {name: "config", file: "Config", iconName: "sliders", label: qsTr("Settings"), restricted: true},
        {name: "help", file: "Help", iconName: "help", label: qsTr("Inviting")}
    ]
    property string section: "matches"

    // While the editor or a game covers the panel, no section is loaded, so the server is not polled.
    function load(): void {
        const shown = sections.find(each => each.name === page.section)
        body.source = ""
        dashboard.section = shell.shown ? section : ""
        if (shell.shown)
            body.setSource("../host/" + shown.file + "Section.qml", {shell: shell, dialogs: dialogs})
    }

    title: dashboard.serverName === "" ? qsTr("Host") : dashboard.serverName
    error: host.connectionError || host.error || dashboard.error
    onBack: {
        if (shell.returnsToEditor)
            shell.editorRequested()
        else
            shell.screen = Shell.Start
    }
    onSectionChanged: load()
    Component.onCompleted: load()
    Component.onDestruction: if (dashboard) dashboard.section = ""
    tools: [
        Button {
            visible: page.shell.editedTitle !== ""
            text: qsTr("Back to the editor")
            iconName: "brush"
            onClicked: page.shell.editorRequested()
        },
        Button {
            enabled: page.host.running
            whyDisabled: qsTr("The server is not running.")
            text: qsTr("Big screen")
            iconName: "screen"
            onClicked: page.host.bigScreenRequested()
        },
        Button {
            text: page.host.remote ? qsTr("Detach") : qsTr("Another server...")
            iconName: "host"
            onClicked: {
                if (page.host.remote)
                    page.host.detach()
                else
                    dialogs.attach()
            }
        }
    ]

    Connections {
        target: page.shell

        function onShownChanged(): void {
            page.load()
        }
    }
    Connections {
        target: page.host

        function onSectionRequested(wanted: string): void {
            page.section = wanted
        }
    }
    HostDialogs {
        id: dialogs
        parent: page
        host: page.host
    }
    ServerBar {
        id: bar
        width: parent.width
        focus: true
        host: page.host
        dialogs: dialogs
    }
    ForwardingBanner {
        id: banner
        anchors { top: bar.bottom; topMargin: banner.visible ? 6 : 0 }
        width: parent.width
        host: page.host
    }
    ScrollColumn {
        id: sidebar
        anchors { left: parent.left; top: banner.bottom; bottom: parent.bottom; topMargin: 8; leftMargin: -4 }
        width: 184
        spacing: 4

        Repeater {
            model: page.sections

            Button {
                required property var modelData

                width: sidebar.rowWidth
                visible: !modelData.restricted || page.host.isAdministrator
                text: modelData.name === "maps" && page.dashboard.waiting.count > 0
                      ? qsTr("Maps (%1 new)").arg(page.dashboard.waiting.count) : modelData.label
                iconName: modelData.iconName
                alignLeft: true
                selected: modelData.name === page.section
                onClicked: {
                    page.host.clearMessages()
                    page.section = modelData.name
                }
            }
        }
    }
    // The notice is below the section, so that its appearance does not move the fields under the mouse.
    Label {
        id: notice
        anchors { left: sidebar.right; right: parent.right; bottom: parent.bottom; leftMargin: 4 }
        topPadding: 8
        text: page.host.notice
        color: Theme.good
        wrapMode: Text.Wrap
    }
    Loader {
        id: body
        anchors { left: sidebar.right; right: parent.right; top: banner.bottom; bottom: notice.text === "" ? parent.bottom : notice.top; topMargin: 12; leftMargin: 4 }
    }
}
