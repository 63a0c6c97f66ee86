#include "editor/commands/menu_builder.h"
#include "editor/dialogs/dialogs.h"
#include "editor/editor.h"
#include "editor/together/session_dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QPointer>

namespace fuseyard {
namespace {

void askForInvite(Editor& editor) {
    const QString copied = QGuiApplication::clipboard()->text().trimmed();
    bool accepted = false;
    const QString invite =
        QInputDialog::getText(&editor, phrase("Join a shared map"), phrase("Paste the invite that you were sent:"),
                              QLineEdit::Normal, copied.contains("/map=") ? copied : QString(), &accepted);
    if (accepted)
        emit editor.joiningRequested(invite);
}

void pinNote(LiveSession& session) {
    const QPointer<LiveSession> alive(&session);
    collab::Note note = session.presence().noteAt(session.view().cursorPosition(), {});
    bool accepted = false;
    note.text =
        QInputDialog::getText(&session.view(), phrase("Pin a note"), phrase("Note:"), QLineEdit::Normal, {}, &accepted)
            .left(collab::longestNote);
    if (accepted && alive && !note.text.trimmed().isEmpty())
        session.request(note);
}

void leaveSharedMap(LiveSession& session) {
    const QPointer<LiveSession> alive(&session);
    if (session.pendingCount() > 0) {
        PlainMessageBox box(
            QMessageBox::Warning,
            phrase(
                "Edits that the others have not got: %1. If you leave now, those stay only in this tab. Leave anyway?",
                session.pendingCount()),
            QMessageBox::Yes | QMessageBox::Cancel, &session.view());
        if (box.exec() != QMessageBox::Yes || !alive)
            return;
    }
    session.end(phrase("You have left the shared map."));
}

/// Adds a command that needs a shared map, and at least that role in it.
QAction* addSessionCommand(MenuBuilder& menus, const char* icon, const QString& text, const QString& key,
                           collab::Role role, const std::function<void(LiveSession&)>& run) {
    QAction* action = menus.addCommand(icon, text, key, [run](MapView& view) {
        if (LiveSession* session = LiveSession::of(&view))
            run(*session);
    });
    menus.disableWhen(action, [&editor = menus.editor, role](const Document&) {
        const LiveSession* session = LiveSession::of(editor.view());
        if (!session)
            return phrase("This map is not shared. Choose Edit Together first.");
        if (session->role() >= role)
            return QString();
        return role == collab::Owner ? phrase("Only the map's owner can do this.")
                                     : phrase("Your invite only lets you look.");
    });
    return action;
}

} // namespace

void addTogetherCommands(MenuBuilder& menus) {
    Editor& editor = menus.editor;
    menus.beginMenu(phrase("To&gether"));
    menus.addCommand("user", phrase("&Edit Together"), {}, [&editor](MapView& view) {
        if (LiveSession* session = LiveSession::of(&view))
            session->invite(collab::Editor);
        else
            emit editor.sharingRequested(&view);
    });
    addSessionCommand(menus, "link", phrase("&Copy an Invite to Look"), {}, collab::Owner,
                      [](LiveSession& session) { session.invite(collab::Viewer); });
    menus.addCommand("join", phrase("&Join a Shared Map..."), {}, [&editor](MapView&) { askForInvite(editor); });
    menus.addSeparator();
    addSessionCommand(menus, "play", phrase("&Playtest Together"), "Ctrl+Shift+F5", collab::Editor,
                      &LiveSession::playtestTogether);
    QAction* pin = addSessionCommand(menus, "speak", phrase("Pin a &Note..."), "Ctrl+Alt+N", collab::Editor, pinNote);
    menus.context.canvas << pin;
    addSessionCommand(menus, "clock", phrase("Shared &History..."), {}, collab::Viewer, showSharedHistory);
    addSessionCommand(menus, "list", phrase("&Invites..."), {}, collab::Owner, showInvites);
    menus.addSeparator();
    addSessionCommand(menus, nullptr, phrase("&Leave the Shared Map"), {}, collab::Viewer, leaveSharedMap);
}

} // namespace fuseyard
