#pragma once

#include "editor/together/live_session.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace fuseyard {

/// Shows who is in a shared map, its chat and its notes.
class TogetherPanel final : public QWidget {
    Q_OBJECT

public:
    explicit TogetherPanel(QWidget* parent);

    /// The session may be null.
    void setSession(LiveSession* session);
    const LiveSession* session() const { return m_session; }

private:
    QWidget* makePeopleColumn();
    QWidget* makeChatColumn();
    QWidget* makeNotesColumn();
    void showState();
    void showPeople();
    void showChat();
    void showNotes();
    /// Returns null if none is selected.
    const collab::Note* selectedNote() const;

    QPointer<LiveSession> m_session;
    QLabel* m_state;
    QListWidget* m_people;
    QPlainTextEdit* m_chat;
    QLineEdit* m_message;
    QListWidget* m_notes;
    QPushButton* m_removeNote;
};

} // namespace fuseyard
