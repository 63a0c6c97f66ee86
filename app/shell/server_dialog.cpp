#include "app/shell/server_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>

namespace fuseyard {

ServerDialog::ServerDialog(Shell& shell, const QString& title, const QString& note, const QString& confirmText,
                           Errand errand, QWidget* parent)
    : QDialog(parent), m_shell(shell), m_errand(std::move(errand)),
      m_address(new QLineEdit(shell.preferences()->lastAddress())),
      m_name(new QLineEdit(shell.preferences()->playerName())), m_secret(new QLineEdit), m_password(new QLineEdit),
      m_status(new QLabel(note)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(480);
    m_secret->setEchoMode(QLineEdit::Password);
    m_secret->setPlaceholderText(tr("None for a guest, or for a remembered login"));
    m_password->setEchoMode(QLineEdit::Password);
    m_password->setPlaceholderText(tr("Only if it has one"));
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_confirm = buttons->addButton(confirmText, QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    for (const auto& [label, field] : {std::pair(tr("Invite or address"), m_address),
                                       {tr("Your name"), m_name},
                                       {tr("Your password"), m_secret},
                                       {tr("The server's password"), m_password}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
    }
    form->addRow(m_status);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &ServerDialog::connectToServer);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_client, &GameClient::failed, this, [this](const ConnectionError& error) {
        const bool isUntrusted = error.kind == ConnectionError::Certificate;
        const QString advice =
            isUntrusted ? tr("Join the server from the start page first, to compare its fingerprint.") : QString();
        showFailure(tr("Not connected: %1. %2").arg(error.reason, advice));
    });
    connect(&m_client, &GameClient::stateChanged, this, [this] {
        if (m_client.state() < GameClient::State::Browsing || !std::exchange(m_awaitsAcceptance, false))
            return;
        const Invite& invite = m_client.login().invite;
        m_shell.join()->login()->pinServerOf(m_client);
        m_shell.preferences()->setLastAddress(addressToRemember(invite));
        m_shell.preferences()->setPlayerName(m_name->text());
        runErrand();
    });
}

void ServerDialog::connectToServer() {
    const Result<Invite> invite = parseInvite(m_address->text());
    if (!invite) {
        showFailure(invite.error().toString());
        return;
    }
    m_confirm->setEnabled(false);
    m_status->setText(tr("Waiting for the server..."));
    GameClient::Login login{*invite,
                            m_name->text(),
                            m_password->text(),
                            m_shell.preferences()->pins().of(invite->address),
                            m_secret->text().isEmpty() ? protocol::AsGuest : protocol::LogIn,
                            m_secret->text()};
    login.onlyCalls = true;
    m_shell.join()->login()->complete(login);
    m_awaitsAcceptance = true;
    m_client.open(login);
}

void ServerDialog::runErrand() {
    m_errand(m_client, [dialog = QPointer(this)](const Result<>& outcome) {
        if (dialog && outcome)
            dialog->accept();
        else if (dialog)
            dialog->showFailure(tr("That did not work: %1").arg(outcome.error().toString()));
    });
}

void ServerDialog::showFailure(const QString& message) {
    m_status->setText(message);
    m_confirm->setEnabled(true);
    adjustSize();
}

} // namespace fuseyard
