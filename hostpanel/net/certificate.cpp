#include "hostpanel/net/certificate.h"

#include "hostpanel/net/openssl_pointer.h"

#include <QCryptographicHash>
#include <QHostAddress>
#include <QUrl>
#include <openssl/err.h>
#include <openssl/x509v3.h>

namespace fuseyard {
namespace {

/// Returns the SHA-256 of the DER form that `encode` gives an object.
template <class T>
Fingerprint hashOfDer(const T* object, int (*encode)(const T*, unsigned char**)) {
    unsigned char* der = nullptr;
    const int size = encode(object, &der);
    if (size <= 0)
        return {};
    Fingerprint hash = QCryptographicHash::hash(QByteArrayView(der, size), QCryptographicHash::Sha256);
    OPENSSL_free(der);
    return hash;
}

bool expectHost(X509_VERIFY_PARAM* parameters, const QString& host) {
    if (const QHostAddress address(host); !address.isNull())
        return X509_VERIFY_PARAM_set1_ip_asc(parameters, address.toString().toLatin1()) == 1;
    // To OpenSSL, an empty name stands for every name, and one that begins with a dot for all of a domain.
    const QByteArray name = QUrl::toAce(host);
    if (name.isEmpty() || name.startsWith('.'))
        return false;
    X509_VERIFY_PARAM_set_hostflags(parameters,
                                    X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS | X509_CHECK_FLAG_NEVER_CHECK_SUBJECT);
    return X509_VERIFY_PARAM_set1_host(parameters, name.constData(), static_cast<std::size_t>(name.size())) == 1;
}

} // namespace

void CertificateChain::append(X509* certificate) {
    if (certificate && X509_up_ref(certificate) == 1)
        m_certificates.emplace_back(certificate, X509_free);
}

Fingerprints CertificateChain::fingerprints() const {
    if (m_certificates.empty())
        return {};
    const X509* own = m_certificates.front().get();
    return {.certificate = hashOfDer(own, i2d_X509),
            .key = hashOfDer<X509_PUBKEY>(X509_get_X509_PUBKEY(own), i2d_X509_PUBKEY)};
}

bool CertificateChain::isCertifiedFor(const QString& host) const {
    // It rules out SHA-1, and RSA keys of under 2048 bits.
    constexpr int securityLevel = 2;
    if (m_certificates.empty())
        return false;
    const auto authorities = owned(X509_STORE_new(), X509_STORE_free);
    const auto sent = owned(sk_X509_new_null(), [](STACK_OF(X509) * stack) { sk_X509_free(stack); });
    for (const std::shared_ptr<X509>& certificate : m_certificates)
        sk_X509_push(sent.get(), certificate.get());
    const auto check = owned(X509_STORE_CTX_new(), X509_STORE_CTX_free);
    bool isCertified = X509_STORE_set_default_paths(authorities.get()) == 1 &&
                       X509_STORE_CTX_init(check.get(), authorities.get(), m_certificates[0].get(), sent.get()) == 1 &&
                       X509_STORE_CTX_set_default(check.get(), "ssl_server") == 1;
    if (isCertified) {
        X509_VERIFY_PARAM* parameters = X509_STORE_CTX_get0_param(check.get());
        X509_VERIFY_PARAM_set_auth_level(parameters, securityLevel);
        isCertified = expectHost(parameters, host) && X509_verify_cert(check.get()) == 1;
    }
    ERR_clear_error();
    return isCertified;
}

QString CertificateChain::certifiedName() const {
    if (m_certificates.empty())
        return {};
    void* extension = X509_get_ext_d2i(m_certificates.front().get(), NID_subject_alt_name, nullptr, nullptr);
    const auto names = owned(static_cast<GENERAL_NAMES*>(extension), GENERAL_NAMES_free);
    for (int index = 0; index < sk_GENERAL_NAME_num(names.get()); ++index) {
        const GENERAL_NAME* entry = sk_GENERAL_NAME_value(names.get(), index);
        if (entry->type != GEN_DNS)
            continue;
        const ASN1_STRING* text = entry->d.dNSName;
        const QString name = QString::fromLatin1(QByteArrayView(ASN1_STRING_get0_data(text), ASN1_STRING_length(text)));
        if (!name.contains(u'*'))
            return isCertifiedFor(name) ? name : QString();
    }
    return {};
}

} // namespace fuseyard
