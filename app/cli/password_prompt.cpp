#include "app/cli/password_prompt.h"

#include <openssl/evp.h>

#include <array>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace fuseyard::cli {
namespace {

bool inputIsTerminal() {
    return isatty(0) != 0;
}

} // namespace

Result<QString> askPassword(const char* variable, const QString& prompt) {
    if (qEnvironmentVariableIsSet(variable))
        return qEnvironmentVariable(variable);
    std::array<char, 1024> line{};
    // OpenSSL restores the terminal's echo even after Ctrl+C.
    if (inputIsTerminal())
        EVP_read_pw_string(line.data(), line.size() - 1, prompt.toLocal8Bit().constData(), 0);
    else
        std::cin.getline(line.data(), line.size());
    QString password = QString::fromLocal8Bit(line.data()).remove(u'\r');
    if (password.isEmpty())
        return failure(phrase("no password was given"), phrase("Type it, or set %1", variable));
    return password;
}

Result<QString> askNewPassword(const char* variable) {
    auto password = askPassword(variable, phrase("New password: "));
    if (password && inputIsTerminal() && askPassword(variable, phrase("Repeat the password: ")) != password)
        return failure(phrase("the two passwords differ"));
    return password;
}

} // namespace fuseyard::cli
