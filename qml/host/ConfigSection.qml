pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Fuseyard

// Edits the server's config.yaml, as a form or as text.
Section {
    id: section

    readonly property var config: dashboard.answer
    property bool asText: false
    // The edited values that differ from the server's, by their keys.
    property var changes: ({})
    readonly property bool changed: asText ? source.text !== (config.text ?? "") : Object.keys(changes).length > 0

    function set(field: var, value: string): void {
        const next = Object.assign({}, changes)
        next[field.key] = value
        if (value === field.value)
            delete next[field.key]
        changes = next
    }

    function apply(): void {
        host.run("configure", asText ? {text: source.text} : {values: changes})
    }

    hint: config.file ?? ""
    onConfigChanged: {
        changes = {}
        source.text = config.text ?? ""
    }
    filters: SegmentedControl {
        labels: [qsTr("Form"), qsTr("Text")]
        current: section.asText ? 1 : 0
        small: true
        onPicked: index => section.asText = index === 1
    }
    tools: [
        Button {
            text: qsTr("Back up now")
            iconName: "save"
            onClicked: section.host.run("backup", {})
        },
        Button {
            text: qsTr("Restore...")
            iconName: "undo"
            onClicked: section.host.query("backups", {})
        },
        Button {
            enabled: section.changed
            whyDisabled: section.host.reachable ? qsTr("You have changed no setting.") : qsTr("The server cannot be reached.")
            text: qsTr("Apply")
            iconName: "check"
            primary: true
            onClicked: section.apply()
        }
    ]

    ScrollColumn {
        id: form
        anchors.fill: parent
        visible: !section.asText
        spacing: 6

        Repeater {
            model: section.config.fields ?? []

            RowLayout {
                id: entry

                required property var modelData
                readonly property string value: section.changes[modelData.key] ?? modelData.value

                width: form.rowWidth
                spacing: 12

                Label {
                    Layout.preferredWidth: 190
                    text: entry.modelData.label
                    font.bold: entry.value !== entry.modelData.value
                }
                TextField {
                    objectName: entry.modelData.key
                    implicitWidth: 250
                    visible: entry.modelData.type !== "flag"
                    text: entry.modelData.value
                    echoMode: entry.modelData.secret ? TextInput.PasswordEchoOnEdit : TextInput.Normal
                    Accessible.name: entry.modelData.label
                    onTextEdited: section.set(entry.modelData, text)
                    onAccepted: section.apply()
                }
                SegmentedControl {
                    Layout.preferredWidth: 250
                    visible: entry.modelData.type === "flag"
                    labels: [qsTr("On"), qsTr("Off")]
                    current: entry.value === "true" ? 0 : 1
                    onPicked: index => section.set(entry.modelData, index === 0 ? "true" : "false")
                }
                Hint {
                    Layout.fillWidth: true
                    text: entry.modelData.help + (entry.modelData.needs_restart ? " " + qsTr("This takes effect at the next start.") : "")
                    font.pixelSize: 13
                }
            }
        }
    }
    Rectangle {
        anchors.fill: parent
        visible: section.asText
        radius: Theme.radius
        color: Theme.base

        Flickable {
            id: textArea
            anchors { fill: parent; margins: 10 }
            contentWidth: Math.max(width, source.x + source.contentWidth + 10)
            contentHeight: source.height
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            T.ScrollBar.vertical: ScrollBar {}

            Label {
                width: 30
                horizontalAlignment: Text.AlignRight
                text: Array.from({length: source.lineCount}, (_, index) => index + 1).join("\n")
                color: Theme.mutedText
                font: source.font
            }
            TextEdit {
                id: source
                objectName: "config text"
                x: 44
                width: textArea.contentWidth - x
                height: Math.max(contentHeight, textArea.height)
                color: Theme.text
                selectionColor: Theme.accent
                selectedTextColor: Theme.accentText
                selectByMouse: true
                activeFocusOnTab: true
                textFormat: TextEdit.PlainText
                font { family: "monospace"; pixelSize: 14 }
                Accessible.name: qsTr("The text of config.yaml")
                Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
                onCursorRectangleChanged: {
                    textArea.contentY = Math.min(cursorRectangle.top, Math.max(textArea.contentY, cursorRectangle.bottom - textArea.height))
                    textArea.contentX = Math.min(cursorRectangle.left, Math.max(textArea.contentX, x + cursorRectangle.right - textArea.width))
                }
            }
        }
    }
}
