#include "gamecore/formats/storage/settings_file.h"

#include "gamecore/formats/storage/durable_io.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QTemporaryDir>

namespace fuseyard {
namespace {

QVariantMap valuesIn(const QString& path) {
    const QSettings file(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : file.allKeys())
        values[key] = file.value(key);
    return values;
}

/// QSettings writes only to files, so it gets a scratch file beside `path`.
Result<QByteArray> iniTextOf(const QVariantMap& values, const QString& path) {
    const QTemporaryDir scratch(path);
    if (!scratch.isValid())
        return storage::cannotWrite(path, scratch.errorString());
    const QString draftPath = scratch.filePath("draft.ini");
    {
        QSettings draft(draftPath, QSettings::IniFormat);
        for (auto each = values.begin(); each != values.end(); ++each)
            draft.setValue(each.key(), each.value());
    }
    QByteArray text = readFile(draftPath).value_or(QByteArray());
    // It does not report a text that the disk cut short. Each value is one line, so the whole lines are counted.
    QByteArrayList lines = text.split('\n');
    lines.removeLast();
    if (std::ranges::count_if(lines, [](const QByteArray& line) { return line.contains('='); }) != values.size())
        return storage::cannotWrite(path, phrase("the disk is full or failing"));
    return text;
}

/// QSettings caches a file by its size and its time, which two quick writes may share.
Result<> writeWithLaterTime(const QString& path, const QByteArray& text) {
    const QDateTime before = QFileInfo(path).lastModified();
    Result<> written = writeFile(path, text);
    QFile file(path);
    if (before.isValid() && QFileInfo(path).lastModified() <= before &&
        file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        file.setFileTime(before.addMSecs(1), QFile::FileModificationTime);
    return written;
}

} // namespace

SettingsFile::SettingsFile(QString path) : m_path(std::move(path)), m_values(valuesIn(m_path)) {}

QStringList SettingsFile::keysIn(const QString& group) const {
    QStringList keys;
    for (const QString& key : m_values.keys())
        if (key.startsWith(group + u'/'))
            keys << key.sliced(group.size() + 1);
    return keys;
}

void SettingsFile::setValue(const QString& key, const QVariant& value) {
    Q_ASSERT(value.isValid());
    m_values[key] = value;
    m_changes[key] = value;
}

void SettingsFile::removeGroup(const QString& group) {
    for (const QString& key : keysIn(group)) {
        m_values.remove(group + u'/' + key);
        m_changes[group + u'/' + key] = QVariant();
    }
}

Result<> SettingsFile::sync() {
    constexpr int lockTimeoutMilliseconds = 2000;
    if (m_changes.isEmpty())
        return {};
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".lock");
    // However old it is, a lock is not taken from a process that still has it open.
    lock.setStaleLockTime(1);
    if (!lock.tryLock(lockTimeoutMilliseconds))
        return storage::cannotWrite(m_path, phrase("the disk is full, or the folder is read-only or locked"));
    if (const QFileInfo file(m_path); file.exists() && !file.isReadable())
        return storage::cannotWrite(m_path, phrase("what it holds cannot be read, and would be lost"));
    QVariantMap values = valuesIn(m_path);
    for (auto change = m_changes.cbegin(); change != m_changes.cend(); ++change) {
        if (change->isValid())
            values[change.key()] = *change;
        else
            values.remove(change.key());
    }
    return iniTextOf(values, m_path)
        .and_then([this](const QByteArray& text) { return writeWithLaterTime(m_path, text); })
        .map([&] {
            m_values = values;
            m_changes.clear();
        });
}

} // namespace fuseyard
