#include "hostpanel/server/admission/identity.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/files.h"

#include <QDir>
#include <QLockFile>

namespace fuseyard {
namespace {

Result<> makeIdentityAt(const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    // Two servers may start on one folder at once.
    QLockFile lock(path + ".lock");
    lock.tryLock(5000);
    if (QFileInfo::exists(path))
        return {};
    const QByteArray identity = makeIdentity();
    if (identity.isEmpty())
        return failure({phrase("no certificate could be made"), {}, path});
    return writeFile(path, identity, Readers::Owner);
}

Result<TlsContext> identityIn(const QString& certificatePath, const QString& keyPath) {
    const auto certificate = readFile(certificatePath);
    const auto key = readFile(keyPath);
    if (!certificate || !key)
        return failure(certificate ? key.error() : certificate.error());
    return TlsContext::forServer(*certificate, *key).map_error([&](const Diagnostic& fault) {
        return fault.inFile(certificatePath);
    });
}

} // namespace

Result<std::optional<TlsContext>> identityOf(const ServerConfig& config, const QString& dataFolder) {
    if (!config.tls)
        return std::nullopt;
    if (!config.certificate.isEmpty())
        return identityIn(config.certificate, config.privateKey.isEmpty() ? config.certificate : config.privateKey);
    const QString path = QDir(dataFolder).filePath("identity.pem");
    return (QFileInfo::exists(path) ? Result<>() : makeIdentityAt(path)).and_then([&] {
        return identityIn(path, path);
    });
}

} // namespace fuseyard
