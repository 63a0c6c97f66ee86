#include "editor/together/outbox.h"

#include "gamecore/collaboration/stored_records.h"
#include "gamecore/formats/storage/files.h"

#include <QDir>
#include <QUuid>

namespace fuseyard {
namespace {

constexpr collab::StoredFormat outboxFormat{"fuseyard outbox", 1};
constexpr auto outboxEnding = ".outbox";
constexpr int outboxDelayMilliseconds = 200;
constexpr int outboxRetryMilliseconds = 3000;

/// The one record of the file.
struct StoredOutbox {
    QString invite;
    int role = 0;
    QByteArray replica;
    static auto fields(auto& m) { return std::tie(m.invite, m.role, m.replica); }
};

Result<> writeOutbox(const Membership& membership, const QString& file) {
    if (membership.replica.pendingCount() == 0) {
        QFile::remove(file);
        return {};
    }
    QDir().mkpath(QFileInfo(file).path());
    const StoredOutbox stored{membership.invite, membership.role, membership.replica.save()};
    return writeFile(file, outboxFormat.heading() + collab::storedRecord(stored), Readers::Owner);
}

bool lockOutbox(QLockFile& lock) {
    // A lock is stale only when its process has ended, however old it is.
    lock.setStaleLockTime(0);
    return lock.isLocked() || lock.tryLock();
}

} // namespace

Outbox::Outbox(const Membership& membership, const QString& file)
    : m_membership(membership), m_file(file), m_lock(file + ".lock"), m_mayExist(QFileInfo::exists(file)) {
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Outbox::writeInBackground);
    QDir().mkpath(QFileInfo(file).path());
    lockOutbox(m_lock);
}

Outbox::~Outbox() {
    static_cast<void>(writeNow());
}

void Outbox::scheduleWrite() {
    if (!m_delay.isActive())
        m_delay.start(outboxDelayMilliseconds);
}

Result<> Outbox::writeNow() {
    m_writer.clear();
    m_writer.waitForDone();
    m_mayExist = true;
    return m_isDiscarded ? Result<>() : writeOutbox(m_membership, m_file);
}

void Outbox::discard() {
    m_isDiscarded = true;
    m_writer.clear();
    m_writer.waitForDone();
    QFile::remove(m_file);
}

void Outbox::writeInBackground() {
    const bool hasEdits = m_membership.replica.pendingCount() > 0;
    if (m_isDiscarded || (!hasEdits && !m_mayExist))
        return;
    m_mayExist = hasEdits;
    lockOutbox(m_lock);
    m_writer.clear();
    m_writer.start([this, membership = m_membership] {
        const Result<> written = writeOutbox(membership, m_file);
        QMetaObject::invokeMethod(this, [this, trouble = written ? QString() : written.error().toString()] {
            if (!trouble.isEmpty())
                m_delay.start(outboxRetryMilliseconds);
            if (std::exchange(m_trouble, trouble) != trouble)
                emit troubleChanged(trouble);
        });
    });
}

QString Outbox::newFileIn(const QString& folder) {
    return QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + outboxEnding);
}

QStringList Outbox::abandonedIn(const QString& folder) {
    QStringList files;
    for (const QFileInfo& file : QDir(folder).entryInfoList({QString('*') + outboxEnding}, QDir::Files)) {
        QLockFile lock(file.filePath() + ".lock");
        if (lockOutbox(lock))
            files << file.filePath();
    }
    return files;
}

Result<Membership> Outbox::read(const QString& file) {
    return collab::readRecordFile<StoredOutbox>(file, outboxFormat)
        .and_then([&](const StoredOutbox& stored) -> Result<Membership> {
            Result<collab::MapReplica> replica = collab::MapReplica::load(stored.replica);
            if (!replica)
                return failure(replica.error().inFile(file));
            return Membership{stored.invite, stored.role, *std::move(replica)};
        });
}

} // namespace fuseyard
