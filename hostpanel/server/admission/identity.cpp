#include "hostpanel/server/admission/identity.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/storage/files.h"

#include <QDir>

namespace fuseyard {
namespace {

Result<> createIdentityIfMissing(const QString& path) {
    if (QFileInfo::exists(path))
        return {};
    QDir().mkpath(QFileInfo(path).path());
    const QByteArray identity = makeSelfSignedPem();
    if (identity.isEmpty())
        return failure({phrase("no certificate could be made"), {}, path});
    return writeFile(path, identity, Readers::Owner);
}

Result<TlsContext> readIdentity(const QString& certificatePath, const QString& keyPath) {
    const auto certificate = readFile(certificatePath);
    if (!certificate)
        return failure(certificate.error());
    const auto key = readFile(keyPath);
    if (!key)
        return failure(key.error());
    return TlsContext::forServer(*certificate, *key).map_error([&](const Diagnostic& fault) {
        return fault.inFile(certificatePath);
    });
}

} // namespace

Result<std::optional<TlsContext>> loadServerIdentity(const ServerConfig& config, const QString& dataFolder) {
    if (!config.tls)
        return std::nullopt;
    if (!config.certificate.isEmpty())
        return readIdentity(config.certificate, config.privateKey.isEmpty() ? config.certificate : config.privateKey);
    const QString path = QDir(dataFolder).filePath("identity.pem");
    return createIdentityIfMissing(path).and_then([&] { return readIdentity(path, path); });
}

} // namespace fuseyard
