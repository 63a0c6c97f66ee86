#include "editor/together/outbox.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "hostpanel/server/sharing/shared_map_store.h"
#include "tests/support/suite.h"

#include <QDirIterator>

using namespace fuseyard;
using namespace fuseyard::test;

/// The first version of the files of editing together still opens. They hold patches, so this fails when the version of
/// those rises and the reader forgets the earlier one. Never change tests/data/editing-1.
class EditingFilesTest : public QObject {
    Q_OBJECT

    const QDir m_stored{dataPath("editing-1")};

    QByteArray expectedMap() const { return must(readFile(m_stored.filePath("cave.fuse.yaml"))); }

private slots:
    void aSharedMapOpensWithItsHistoryInvitesAndNotes() {
        const Folder data;
        for (QDirIterator files(m_stored.filePath("shared"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            data.write(m_stored.relativeFilePath(path), must(readFile(path)));
        }
        SharedMapStore store;
        Warnings warnings = store.open(data.path());
        const QString id = must(store.idOf("cave"));
        QCOMPARE(store.all().at(id).invites.size(), 1U);
        QCOMPARE(store.all().at(id).notes.at(0).text, "Too wide");
        collab::SharedMap& map = *must(store.load(id, warnings));
        QVERIFY(warnings.empty());
        QCOMPARE(writeNative(map.map()), expectedMap());
        QCOMPARE(must(map.history(0, 1)).at(0).author, "Bo");
    }

    void anOutboxOpensWithItsEdit() {
        Membership membership = must(Outbox::read(m_stored.filePath("unsent.outbox")));
        QCOMPARE(membership.replica.pendingCount(), 1);
        QCOMPARE(writeNative(membership.replica.map()), expectedMap());
    }

    void aLaterVersionIsRefusedByName() {
        const Folder folder;
        VERIFY_CONTAINS(errorOf(Outbox::read(folder.write("new.outbox", "fuseyard outbox 2\n"))), "newer Fuseyard");
    }
};

FUSEYARD_SUITE(EditingFilesTest);
#include "editing_files_test.moc"
