pragma ComponentBehavior: Bound
import QtQuick
import Fuseyard

// A dialog that asks for a few values. It stays open, and shows the error, until the request that it made succeeds.
Modal {
    id: dialog

    // The open form, as {title, note, confirmText, fields, compact, onConfirm(values)}, or null. A compact one has the
    // labels beside the fields. Each field is {key, label, value, hint, secret, choices: [{label, value}], asList}.
    property var form: null
    property string error
    property bool waiting: false

    function ask(description: var): void {
        error = ""
        waiting = false
        form = description
    }

    // Call this when the form's request has been answered. An empty `errorText` closes the dialog.
    function finish(errorText: string): void {
        if (!waiting)
            return
        waiting = false
        error = errorText
        if (errorText === "")
            form = null
    }

    z: 2
    active: form !== null

    delegate: Sheet {
        id: sheet

        readonly property var form: dialog.form ?? ({})
        readonly property var fields: form.fields ?? []
        property var values: ({})

        function set(key: string, value: var): void {
            const changed = Object.assign({}, values)
            changed[key] = value
            values = changed
        }

        function submit(): void {
            dialog.waiting = true
            form.onConfirm(values)
        }

        title: form.title ?? ""
        sheetWidth: 520
        onBack: dialog.form = null

        Hint {
            width: parent.width
            visible: text !== ""
            text: sheet.form.note ?? ""
        }
        Repeater {
            model: sheet.fields

            Grid {
                id: entry

                required property var modelData
                required property int index
                readonly property var choices: modelData.choices ?? []
                readonly property real fieldWidth: sheet.form.compact ? width - caption.width - spacing : width

                width: parent.width
                columns: sheet.form.compact ? 2 : 1
                verticalItemAlignment: Grid.AlignVCenter
                spacing: 6
                Component.onCompleted: sheet.set(modelData.key, modelData.value ?? "")

                Heading {
                    id: caption
                    width: sheet.form.compact ? 170 : entry.width
                    topPadding: sheet.form.compact ? 0 : 6
                    text: entry.modelData.label
                }
                TextField {
                    objectName: entry.modelData.key
                    width: entry.fieldWidth
                    height: sheet.form.compact ? 28 : 38
                    visible: entry.choices.length === 0
                    focus: visible && entry.index === sheet.fields.findIndex(field => !field.choices)
                    text: entry.modelData.value ?? ""
                    maximumLength: 200
                    placeholderText: entry.modelData.hint ?? ""
                    echoMode: entry.modelData.secret ? TextInput.Password : TextInput.Normal
                    Accessible.name: entry.modelData.label
                    onTextEdited: sheet.set(entry.modelData.key, text)
                    onAccepted: sheet.submit()
                }
                ScrollColumn {
                    id: list
                    width: entry.fieldWidth
                    height: Math.min(contentHeight, 200)
                    visible: entry.modelData.asList ?? false
                    spacing: 4

                    Repeater {
                        model: list.visible ? entry.choices : []

                        Button {
                            required property var modelData

                            width: list.rowWidth
                            widestText: width - 2 * horizontalPadding
                            text: modelData.label
                            alignLeft: true
                            small: true
                            selected: modelData.value === sheet.values[entry.modelData.key]
                            onClicked: sheet.set(entry.modelData.key, modelData.value)
                        }
                    }
                }
                SegmentedControl {
                    visible: labels.length > 0
                    labels: entry.modelData.asList ? [] : entry.choices.map(choice => choice.label)
                    current: entry.choices.findIndex(choice => choice.value === sheet.values[entry.modelData.key])
                    small: true
                    onPicked: picked => sheet.set(entry.modelData.key, entry.choices[picked].value)
                }
            }
        }
        Label {
            width: parent.width
            text: dialog.error
            color: Theme.bad
            wrapMode: Text.Wrap
        }
        Button {
            width: parent.width
            widestText: width - 2 * horizontalPadding
            text: sheet.form.confirmText ?? ""
            primary: true
            enabled: !dialog.waiting
            whyDisabled: qsTr("The server has not answered yet.")
            onClicked: sheet.submit()
        }
    }
}
