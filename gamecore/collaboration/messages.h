#pragma once

#include "gamecore/base/diagnostic.h"

#include <QByteArray>

#include <array>
#include <tuple>
#include <variant>

/// The messages between the designers of a shared map and its server, which docs/protocol.md describes. They follow the
/// rules of gamecore/protocol, and travel inside its EditingPart.
namespace fuseyard::collab {

/// What an invite allows. Each role may do all that those before it may.
enum Role : std::uint8_t { Viewer = 0, Editor = 1, Owner = 2 };
inline constexpr std::array roleNames{"view", "edit", "owner"};

inline constexpr int mostDesigners = 32;
inline constexpr int mostNotes = 500;
inline constexpr int mostInvites = 1000;
inline constexpr int longestLabel = 80;
inline constexpr int longestNote = 300;
inline constexpr int historyPage = 200;

/// Names a revision together with all that led to it. Numbers alone come again after a backup was restored.
struct RevisionMark {
    int number = 0;
    QByteArray digest = {}; ///< It is empty where no revision is known.
    static auto fields(auto& m) { return std::tie(m.number, m.digest); }
};

/// The first message of a designer. The server answers with Welcome.
struct Join {
    static constexpr int header = 0;
    QByteArray replica;   ///< Sixteen random bytes. With an edit's sequence number, they tell it from all other edits.
    bool passing = false; ///< It is a program that only syncs, and is not shown to the others.
    RevisionMark known = {}; ///< The latest revision that the replica has had.
    static auto fields(auto& m) { return std::tie(m.replica, m.passing, m.known); }
};

/// An edit. A designer sends the next one only when this one has its Receipt.
struct Submit {
    static constexpr int header = 1;
    int sequence = 0; ///< It rises with each edit of a replica.
    int base = 0;     ///< The revision that the patch applies to.
    QString label;
    QByteArray patch;
    bool yields = false;              ///< It is an undo or a redo, which must not overwrite what came first.
    std::vector<QString> losses = {}; ///< What the designer's editor had to leave out of the patch.
    static auto fields(auto& m) { return std::tie(m.sequence, m.base, m.label, m.patch, m.yields, m.losses); }
};

/// Says what became of an edit. The server sends it only once that is on the disk.
struct Receipt {
    static constexpr int header = 2;
    int sequence = 0;
    std::vector<QString> losses = {}; ///< A sentence for each part that was not applied.
    bool refused = false;             ///< None of it was applied.
    bool stale = false;               ///< Its base is too old, so it must be sent again.
    static auto fields(auto& m) { return std::tie(m.sequence, m.losses, m.refused, m.stale); }
};

/// Gives a designer the map as it is now.
struct Welcome {
    static constexpr int header = 3;
    int revision = 0;
    QByteArray snapshot; ///< The patch that makes the map from nothing.
    Receipt last = {};   ///< That of the replica's latest edit, if the server has seen one.
    int role = Viewer;
    QString name = {};   ///< The server's name for the map.
    QByteArray id = {};  ///< Tells the shared map from all others.
    QString author = {}; ///< The name under which this designer's edits are listed.
    QByteArray digest = {};
    bool wentBack = false; ///< The revision that Join named is not in the history.
    static auto fields(auto& m) {
        return std::tie(m.revision, m.snapshot, m.last, m.role, m.name, m.id, m.author, m.digest, m.wentBack);
    }
};

/// The next revision, which everyone gets in the same order. Its patch fits the revision before it exactly.
struct Update {
    static constexpr int header = 4;
    int revision = 0;
    QByteArray patch;
    int sequence = 0; ///< It is 0 unless the edit is the receiver's own. Its Receipt then follows.
    QByteArray digest = {};
    static auto fields(auto& m) { return std::tie(m.revision, m.patch, m.sequence, m.digest); }
};

/// A rectangle, in units or in cells. In a stroke it is a run of equal tiles.
struct Area {
    static constexpr int longestList = 1024;
    qint64 x = 0;
    qint64 y = 0;
    int width = 0;
    int height = 0;
    qint64 tile = 0;
    bool operator==(const Area&) const = default;
    static auto fields(auto& m) { return std::tie(m.x, m.y, m.width, m.height, m.tile); }
};

/// Where a designer is, and what they are doing. It is passed on and never stored.
struct Presence {
    static constexpr int header = 5;
    int designer = 0; ///< The server fills in this and the next two.
    QString name = {};
    int role = Viewer;
    QString level = {}; ///< Its id.
    bool hasCursor = false;
    Area cursor = {}; ///< In units, as are the next two.
    Area view = {};
    std::vector<Area> outlines = {};  ///< The selected objects, and the shapes that a tool is about to draw.
    std::vector<Area> selection = {}; ///< In cells, as is the stroke.
    std::vector<Area> stroke = {};    ///< What a gesture has painted so far.
    bool operator==(const Presence&) const = default;
    static auto fields(auto& m) {
        return std::tie(m.designer, m.name, m.role, m.level, m.hasCursor, m.cursor, m.view, m.outlines, m.selection,
                        m.stroke);
    }
};

/// A designer has left.
struct Departure {
    static constexpr int header = 6;
    int designer = 0;
    static auto fields(auto& m) { return std::tie(m.designer); }
};

/// A line of the chat. The server fills in the author.
struct ChatLine {
    static constexpr int header = 7;
    QString text;
    QString author = {};
    static auto fields(auto& m) { return std::tie(m.text, m.author); }
};

/// A text that is pinned to a place. A designer sends it with the id 0 to pin it, and with only its id to remove it.
struct Note {
    static constexpr int header = 8;
    static constexpr int longestList = mostNotes;
    int id = 0;
    QString text = {};
    QString level = {};
    qint64 x = 0; ///< The cell, counted from the level's origin, so that the note follows a resize.
    qint64 y = 0;
    QString author = {};
    static auto fields(auto& m) { return std::tie(m.id, m.text, m.level, m.x, m.y, m.author); }
};

/// All notes of the map.
struct Notes {
    static constexpr int header = 9;
    std::vector<Note> notes;
    static auto fields(auto& m) { return std::tie(m.notes); }
};

/// Who made a revision, and what it changed.
struct Revision {
    static constexpr int longestList = 2000;
    int number = 0;
    qint64 time = 0; ///< In seconds since 1970.
    QString author = {};
    QString label = {};
    QString summary = {};
    QByteArray digest = {}; ///< A hash of its patch and of the digest before it.
    static auto fields(auto& m) { return std::tie(m.number, m.time, m.author, m.label, m.summary, m.digest); }
};

/// Asks for a page of the history, and carries it back.
struct History {
    static constexpr int header = 10;
    int before = 0; ///< Only revisions below this one are listed. With 0, the newest are.
    std::vector<Revision> revisions = {};
    static auto fields(auto& m) { return std::tie(m.before, m.revisions); }
};

/// The owner asks for a new revision that equals an earlier one.
struct Restore {
    static constexpr int header = 11;
    int revision = 0;
    static auto fields(auto& m) { return std::tie(m.revision); }
};

/// The owner asks for a new revision without one person's edits.
struct TakeBack {
    static constexpr int header = 12;
    QString author;
    static auto fields(auto& m) { return std::tie(m.author); }
};

/// The owner asks for an invite. The answer is the same message with the secret, which is never told again.
struct NewInvite {
    static constexpr int header = 13;
    int role = Viewer;
    QByteArray secret = {};
    static auto fields(auto& m) { return std::tie(m.role, m.secret); }
};

/// An invite without its secret.
struct InviteSummary {
    static constexpr int longestList = mostInvites;
    int id = 0;
    int role = Viewer;
    qint64 madeAt = 0;
    QString lastUser = {};
    std::vector<QString> earlierUsers = {};
    static auto fields(auto& m) { return std::tie(m.id, m.role, m.madeAt, m.lastUser, m.earlierUsers); }
};

/// The owner asks for the list of invites, after revoking one unless `revoke` is 0. It also carries the list back.
struct Invites {
    static constexpr int header = 14;
    int revoke = 0;
    std::vector<InviteSummary> invites = {};
    static auto fields(auto& m) { return std::tie(m.revoke, m.invites); }
};

/// Asks for a match on a level. The server sends it to everyone in the map, with the way into that match.
struct Playtest {
    static constexpr int header = 15;
    QString level;
    QString starter = {};
    int match = 0;
    QString password = {};
    QByteArray ticket = {};
    bool ends = false; ///< Whoever began the playtest sends this on leaving it, which brings everyone back.
    static auto fields(auto& m) { return std::tie(m.level, m.starter, m.match, m.password, m.ticket, m.ends); }
};

/// Asks which revision a map is closest to. The answer is the same message, with the snapshot of that revision.
struct FindBase {
    static constexpr int header = 16;
    QByteArray snapshot;
    static auto fields(auto& m) { return std::tie(m.snapshot); }
};

/// A sentence for the designer, such as why a request was not carried out.
struct Notice {
    static constexpr int header = 17;
    QString text;
    static auto fields(auto& m) { return std::tie(m.text); }
};

using Message = std::variant<Join, Submit, Receipt, Welcome, Update, Presence, Departure, ChatLine, Note, Notes,
                             History, Restore, TakeBack, NewInvite, Invites, Playtest, FindBase, Notice>;

QByteArray encode(const Message& message);
/// Returns nothing for a message of a later version.
Result<std::optional<Message>> decode(QByteArrayView bytes);

} // namespace fuseyard::collab
