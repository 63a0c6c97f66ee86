pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

MenuPage {
    id: page

    required property Shell shell
    readonly property HostController host: shell.host
    readonly property Dashboard dashboard: host.dashboard
    readonly property var sections: [
        {name: "matches", file: "Matches", glyph: "play", label: qsTr("Matches")},
        {name: "online", file: "Players", glyph: "user", label: qsTr("Players")},
        {name: "maps", file: "Maps", glyph: "map", label: qsTr("Maps")},
        {name: "log", file: "Log", glyph: "speak", label: qsTr("Chat and log")},
        {name: "graphs", file: "Graphs", glyph: "graph", label: qsTr("Graphs")},
        {name: "results", file: "Results", glyph: "clock", label: qsTr("Results")},
        {name: "leaderboard", file: "Leaderboard", glyph: "crown", label: qsTr("Leaderboard")},
        {name: "accounts", file: "Accounts", glyph: "card", label: qsTr("Accounts")},
        {name: "bans", file: "Bans", glyph: "ban", label: qsTr("Bans")},
        {name: "audit", file: "Audit", glyph: "list", label: qsTr("Audit trail"), restricted: true},
        {name: "config", file: "Config", glyph: "sliders", label: qsTr("Settings"), restricted: true},
        {name: "help", file: "Help", glyph: "help", label: qsTr("Inviting")}
    ]
    property string section: "matches"

    // Behind the editor or a game, the panel asks the server nothing.
    function load(): void {
        const shown = sections.find(each => each.name === page.section)
        body.source = ""
        dashboard.section = shell.shown ? section : ""
        if (shell.shown)
            body.setSource("../host/" + shown.file + "Section.qml", {shell: shell, forms: forms})
    }

    title: dashboard.serverName === "" ? qsTr("Host") : dashboard.serverName
    error: host.outage || host.error || dashboard.trouble
    onBack: shell.screen = Shell.Start
    onSectionChanged: load()
    Component.onCompleted: load()
    Component.onDestruction: if (dashboard) dashboard.section = ""
    tools: [
        Button {
            visible: page.shell.editing !== ""
            text: qsTr("Back to the editor")
            glyph: "brush"
            onClicked: page.shell.editorRequested()
        },
        Button {
            text: page.host.remote ? qsTr("Detach") : qsTr("Another server...")
            glyph: "host"
            onClicked: page.host.remote ? page.host.detach() : forms.attach()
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

        function onSectionWanted(wanted: string): void {
            page.section = wanted
        }
    }
    HostForms {
        id: forms
        parent: page
        host: page.host
    }
    ServerBar {
        id: bar
        width: parent.width
        focus: true
        host: page.host
        forms: forms
    }
    Scroller {
        id: rail
        anchors { left: parent.left; top: bar.bottom; bottom: parent.bottom; topMargin: 8; leftMargin: -4 }
        width: 184
        spacing: 4

        Repeater {
            model: page.sections

            Button {
                required property var modelData

                width: rail.rowWidth
                visible: !modelData.restricted || page.host.administers
                text: modelData.label
                glyph: modelData.glyph
                leading: true
                chosen: modelData.name === page.section
                onClicked: {
                    page.host.clearMessages()
                    page.section = modelData.name
                }
            }
        }
    }
    // Below the section, whose fields must not move under the mouse.
    Label {
        id: notice
        anchors { left: rail.right; right: parent.right; bottom: parent.bottom; leftMargin: 4 }
        topPadding: 8
        text: page.host.notice
        color: Theme.good
        wrapMode: Text.Wrap
    }
    Loader {
        id: body
        anchors { left: rail.right; right: parent.right; top: bar.bottom; bottom: notice.text === "" ? parent.bottom : notice.top; topMargin: 12; leftMargin: 4 }
    }
}
