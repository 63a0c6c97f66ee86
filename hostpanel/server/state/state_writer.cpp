#include "hostpanel/server/state/state_writer.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/storage/files.h"

#include <QDir>

namespace fuseyard {

StateWriter::StateWriter(LogSink log) : m_log(std::move(log)) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(2));
    m_retry.callOnTimeout([this] { sync([](const Result<>&) {}); });
}

void StateWriter::write(const QString& path, const std::function<QByteArray()>& makeContent) {
    const auto replaceAndWrite = [this, path, makeContent] {
        m_waiting[path] = makeContent;
        return writeWaiting();
    };
    m_worker.run(replaceAndWrite, [this](const Result<>& written) { noteOutcome(written); });
}

void StateWriter::sync(const Then& then) {
    m_worker.run([this] { return writeWaiting(); },
                 [this, then](const Result<>& written) {
                     noteOutcome(written);
                     then(written);
                 });
}

bool StateWriter::flush() {
    bool isWritten = false;
    m_worker.await([&] { isWritten = writeWaiting().has_value(); });
    return isWritten;
}

void StateWriter::close() {
    QStringList lost;
    m_worker.await([&] {
        writeWaiting();
        for (const auto& [path, makeContent] : std::exchange(m_waiting, {}))
            lost << phrase("A file could not be stored. To restore it, put this into %1: %2", path,
                           QString::fromUtf8(makeContent()).simplified());
    });
    for (const QString& line : std::as_const(lost))
        m_log(line, Topic::Trouble);
}

Result<> StateWriter::writeWaiting() {
    Result<> outcome;
    std::erase_if(m_waiting, [&](const auto& entry) {
        QDir().mkpath(QFileInfo(entry.first).path());
        // The file of matches holds their passwords.
        const Result<> written = writeFile(entry.first, entry.second(), Readers::Owner);
        if (!written)
            outcome = written;
        return written.has_value();
    });
    return outcome;
}

void StateWriter::noteOutcome(const Result<>& written) {
    const bool wasFailing = std::exchange(m_isFailing, !written);
    if (written)
        return;
    m_retry.start();
    if (!wasFailing)
        m_log(phrase("%1 The server keeps trying.", written.error().toString()), Topic::Trouble);
}

} // namespace fuseyard
