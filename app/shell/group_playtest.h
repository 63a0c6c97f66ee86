#pragma once

#include "app/shell/page_switcher.h"
#include "gamecore/collaboration/messages.h"

namespace fuseyard {

class LiveSession;

/// Takes a designer from the editor into the match of a playtest together, past its lobby, and back when it is over.
class GroupPlaytest final : public QObject {
    Q_OBJECT

public:
    /// The references must outlive it.
    GroupPlaytest(PageSwitcher& pages, Shell& shell);

    /// Enters the match at once, or asks first if the designer is busy with something else.
    void offer(LiveSession& session, const Invite& server, const collab::Playtest& playtest);

private:
    void enter(LiveSession& session, const Invite& server, const collab::Playtest& playtest);
    void followClient();
    void finish(const QString& trouble);

    PageSwitcher& m_pages;
    Shell& m_shell;
    GameClient& m_client;
    QPointer<LiveSession> m_session;
    std::optional<collab::Playtest> m_playtest; ///< It is set while the client is busy with one.
    bool m_hasAskedToJoin = false;
    bool m_hasEntered = false;
    bool m_hasPlayed = false;
};

} // namespace fuseyard
