#include "tests/support/authority.h"

#include <QProcess>

namespace fuseyard::test {

Authority::Authority() {
    openssl(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=root -keyout root.key -out root.pem");
    sign("issuer", "issuer", "root", "basicConstraints=critical,CA:true", 30);
}

Authority::~Authority() {
    qunsetenv("SSL_CERT_FILE");
    qunsetenv("SSL_CERT_DIR");
}

void Authority::install() const {
    qputenv("SSL_CERT_FILE", m_folder.filePath("root.pem").toUtf8());
    qputenv("SSL_CERT_DIR", m_folder.path().toUtf8());
}

QString Authority::issue(const QString& host, const QString& keyName, int days) {
    ++m_issued;
    const QString name = QString("server%1").arg(m_issued);
    sign(name, keyName, "issuer", "subjectAltName=DNS:" + host, days);
    const QByteArray chain = m_folder.read(name + ".pem") + m_folder.read("issuer.pem");
    return m_folder.write(name + "-all.pem", chain + m_folder.read(keyName + ".key"));
}

void Authority::sign(const QString& name, const QString& keyName, const QString& issuer, const QString& extension,
                     int days) const {
    if (!QFile::exists(m_folder.filePath(keyName + ".key")))
        openssl(QString("genpkey -algorithm ec -pkeyopt ec_paramgen_curve:P-256 -out %1.key").arg(keyName));
    m_folder.write("extension", extension.toUtf8());
    m_folder.write("index", {});
    m_folder.write("ca.cnf",
                   "[own]\ndatabase=index\nserial=serial\nnew_certs_dir=.\npolicy=any\n[any]\ncommonName=supplied\n");
    const QDateTime end = QDateTime::currentDateTimeUtc().addDays(days);
    openssl(QString("req -new -key %1.key -subj /CN=%2 -out request").arg(keyName, name));
    openssl(QString("ca -batch -notext -config ca.cnf -name own -md sha256 -rand_serial -in request -extfile extension "
                    "-cert %1.pem -keyfile %1.key -startdate 20200101000000Z -enddate %2Z -out %3.pem")
                .arg(issuer, end.toString("yyyyMMddHHmmss"), name));
}

void Authority::openssl(const QString& arguments) const {
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.start("openssl", QProcess::splitCommand(arguments));
    if (!process.waitForFinished(60'000) || process.exitCode() != 0)
        throw std::runtime_error("openssl failed: " + process.readAllStandardError().toStdString());
}

} // namespace fuseyard::test
