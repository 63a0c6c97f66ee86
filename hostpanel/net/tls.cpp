#include "hostpanel/net/tls.h"

#include "hostpanel/net/openssl_pointer.h"

#include <QRandomGenerator>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include <array>

namespace fuseyard {
namespace {

auto readerOf(const QByteArray& text) {
    return owned(BIO_new_mem_buf(text.constData(), static_cast<int>(text.size())), BIO_free);
}

void drainInto(BIO* source, QByteArray& bytes) {
    const auto count = static_cast<int>(BIO_ctrl_pending(source));
    if (count == 0)
        return;
    bytes.resize(bytes.size() + count);
    BIO_read(source, bytes.data() + bytes.size() - count, count);
}

CertificateChain chainOf(X509* own, const STACK_OF(X509) * issuers) {
    CertificateChain chain;
    if (!own)
        return chain;
    chain.append(own);
    for (int index = 0; index < sk_X509_num(issuers); ++index)
        chain.append(sk_X509_value(issuers, index));
    return chain;
}

/// Without this callback, OpenSSL would ask for a passphrase on the terminal.
int withoutPassphrase(char*, int, int, void*) {
    return 0;
}

} // namespace

TlsContext::TlsContext(bool server)
    : m_context(SSL_CTX_new(server ? TLS_server_method() : TLS_client_method()), SSL_CTX_free), m_server(server) {
    SSL_CTX_set_min_proto_version(m_context.get(), TLS1_3_VERSION);
    SSL_CTX_set_num_tickets(m_context.get(), 0);
}

TlsContext TlsContext::forClients() {
    return TlsContext(false);
}

Result<TlsContext> TlsContext::forServer(const QByteArray& certificates, const QByteArray& privateKey) {
    TlsContext result(true);
    SSL_CTX* context = result.m_context.get();
    const auto chain = readerOf(certificates);
    const auto nextCertificate = [&] {
        return owned(PEM_read_bio_X509(chain.get(), nullptr, withoutPassphrase, nullptr), X509_free);
    };
    const auto certificate = nextCertificate();
    const auto key =
        owned(PEM_read_bio_PrivateKey(readerOf(privateKey).get(), nullptr, withoutPassphrase, nullptr), EVP_PKEY_free);
    const bool usable = certificate && key && SSL_CTX_use_certificate(context, certificate.get()) == 1 &&
                        SSL_CTX_use_PrivateKey(context, key.get()) == 1 && SSL_CTX_check_private_key(context) == 1;
    // OpenSSL keeps a chain for each type of key, and adds to that of the certificate that was set last.
    while (const auto issuer = nextCertificate())
        SSL_CTX_add1_chain_cert(context, issuer.get());
    ERR_clear_error();
    if (usable)
        return result;
    if (!certificate)
        return failure(phrase("there is no certificate in PEM form"));
    if (!key)
        return failure(phrase("there is no private key in PEM form without a passphrase"));
    return failure(phrase("the private key is too weak, or not the certificate's"));
}

CertificateChain TlsContext::certificates() const {
    STACK_OF(X509)* issuers = nullptr;
    SSL_CTX_get0_chain_certs(m_context.get(), static_cast<void*>(&issuers));
    return chainOf(SSL_CTX_get0_certificate(m_context.get()), issuers);
}

QByteArray makeSelfSignedPem() {
    constexpr int daysValid = 36500;
    const auto key = owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    const auto certificate = owned(X509_new(), X509_free);
    X509_set_version(certificate.get(), X509_VERSION_3);
    ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate.get()), QRandomGenerator::system()->generate64() >> 1);
    X509_time_adj_ex(X509_getm_notBefore(certificate.get()), -1, 0, nullptr);
    X509_time_adj_ex(X509_getm_notAfter(certificate.get()), daysValid, 0, nullptr);
    X509_NAME* name = X509_get_subject_name(certificate.get());
    X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, reinterpret_cast<const unsigned char*>("Fuseyard server"), -1,
                               -1, 0);
    X509_set_issuer_name(certificate.get(), name);
    X509_set_pubkey(certificate.get(), key.get());
    X509_sign(certificate.get(), key.get(), EVP_sha256());

    const auto text = owned(BIO_new(BIO_s_mem()), BIO_free);
    PEM_write_bio_X509(text.get(), certificate.get());
    PEM_write_bio_PrivateKey(text.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr);
    QByteArray pem;
    drainInto(text.get(), pem);
    return pem;
}

TlsStream::TlsStream(const TlsContext& context) : m_ssl(SSL_new(context.m_context.get()), SSL_free) {
    SSL_set_bio(m_ssl.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    if (context.m_server) {
        SSL_set_accept_state(m_ssl.get());
    } else {
        SSL_set_connect_state(m_ssl.get());
        SSL_do_handshake(m_ssl.get());
    }
}

bool TlsStream::decrypt(QByteArrayView received, QByteArray& plain) {
    BIO* incoming = SSL_get_rbio(m_ssl.get());
    BIO_write(incoming, received.data(), static_cast<int>(received.size()));
    std::array<char, SSL3_RT_MAX_PLAIN_LENGTH> record;
    while (BIO_ctrl_pending(incoming) > 0 || SSL_pending(m_ssl.get()) > 0) {
        const int count = SSL_read(m_ssl.get(), record.data(), static_cast<int>(record.size()));
        if (count > 0) {
            plain.append(record.data(), count);
            continue;
        }
        const bool needsMoreBytes =
            SSL_want_read(m_ssl.get()) && ERR_peek_error() == 0 && SSL_get_shutdown(m_ssl.get()) == 0;
        ERR_clear_error();
        return needsMoreBytes;
    }
    return true;
}

void TlsStream::encrypt(QByteArray& plain, QByteArray& outgoing) {
    if (!plain.isEmpty() && established()) {
        if (SSL_write(m_ssl.get(), plain.constData(), static_cast<int>(plain.size())) <= 0)
            ERR_clear_error();
        plain.resize(0);
    }
    drainInto(SSL_get_wbio(m_ssl.get()), outgoing);
}

bool TlsStream::established() const {
    return SSL_is_init_finished(m_ssl.get()) == 1;
}

QByteArray TlsStream::exportKeyingMaterial(QByteArrayView label, qsizetype size) const {
    Q_ASSERT(established());
    QByteArray material(size, 0);
    if (SSL_export_keying_material(m_ssl.get(), reinterpret_cast<unsigned char*>(material.data()),
                                   static_cast<std::size_t>(size), label.data(), static_cast<std::size_t>(label.size()),
                                   nullptr, 0, 0) != 1)
        return {};
    return material;
}

CertificateChain TlsStream::peerCertificates() const {
    return chainOf(SSL_get0_peer_certificate(m_ssl.get()), SSL_get_peer_cert_chain(m_ssl.get()));
}

} // namespace fuseyard
