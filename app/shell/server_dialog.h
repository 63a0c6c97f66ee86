#pragma once

#include "app/shell/shell.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace fuseyard {

/// Asks for a server and a login, connects without taking a seat, and runs one errand there. It stays open, with the
/// reason, if that fails.
class ServerDialog final : public QDialog {
    Q_OBJECT

public:
    using Done = std::function<void(const Result<>&)>;
    /// Gets a client that is connected, and must call `done` once.
    using Errand = std::function<void(GameClient&, const Done& done)>;

    /// `shell` must outlive it. It deletes itself when it is closed.
    ServerDialog(Shell& shell, const QString& title, const QString& note, const QString& confirmText, Errand errand,
                 QWidget* parent);

private:
    void connectToServer();
    void runErrand();
    void showFailure(const QString& message);

    Shell& m_shell;
    Errand m_errand;
    QLineEdit* m_address;
    QLineEdit* m_name;
    QLineEdit* m_secret;
    QLineEdit* m_password;
    QLabel* m_status;
    QPushButton* m_confirm = nullptr;
    GameClient m_client;
    bool m_awaitsAcceptance = false;
};

} // namespace fuseyard
