#include "app/shell/preferences.h"

#include "app/play/pad_keys.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

constexpr int formatVersion = 1;

} // namespace

Preferences::Preferences(const QString& path, QObject* parent) : QObject(parent), m_path(path), m_file(path) {
    for (const KeyBindings::Binding& binding : m_bindings.all()) {
        QList<int> keys;
        for (const QString& code : m_file.value("keys/" + binding.id()).toStringList())
            if (!isReservedKey(code.toInt()))
                keys << code.toInt();
        m_bindings.restore(binding.id(), keys);
    }
}

Preferences::~Preferences() {
    m_file.sync();
}

QString Preferences::playerName() const {
    const QString name = m_file.value("player/name").toString().simplified().left(limits::nameLength);
    return name.isEmpty() ? tr("Player") : name;
}

QList<std::pair<QString, QString>> Preferences::recentServers() const {
    QList<std::pair<QString, QString>> servers;
    for (const QString& line : m_file.value("player/servers").toStringList())
        servers.emplace_back(line.section(u' ', 0, 0), line.section(u' ', 1));
    return servers;
}

void Preferences::addRecentServer(const QString& address, const QString& name) {
    constexpr int maxEntries = 6;
    QStringList lines = m_file.value("player/servers").toStringList();
    lines.removeIf([&](const QString& line) { return line.section(u' ', 0, 0) == address; });
    lines.prepend(address + u' ' + name.simplified());
    store("player/servers", lines.mid(0, maxEntries));
}

void Preferences::setDarkTheme(bool dark) {
    store("window/theme", dark ? "dark" : "light");
    emit themeChanged();
}

double Preferences::volume(const char* key, double fallback) const {
    return std::clamp(parseNumber(m_file.value(key).toString()).value_or(fallback), 0.0, 1.0);
}

bool Preferences::rebind(const QString& id, int key, quint32 scanCode) {
    if (!m_bindings.rebind(id, {key, scanCode}))
        return false;
    for (const KeyBindings::Binding& binding : m_bindings.all()) {
        QStringList codes;
        for (const int code : binding.keys)
            codes << QString::number(code);
        m_file.setValue("keys/" + binding.id(), codes);
    }
    write();
    emit keysChanged();
    return true;
}

bool Preferences::cancelsBinding(const QString& id, int key) {
    return key == Qt::Key_Escape || key == PadStart || (isPadKey(key) && !id.startsWith("gamepad"));
}

int Preferences::keyboardSeats(const QString& game) const {
    return findGame(game) ? m_bindings.keyboardSeats(*findGame(game)) : 1;
}

void Preferences::resetKeys() {
    m_file.removeGroup("keys");
    write();
    m_bindings = {};
    emit keysChanged();
}

void Preferences::addRecentFile(const QString& path) {
    constexpr int maxEntries = 8;
    QStringList files = recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    store("editor/recent", files.mid(0, maxEntries));
    emit recentFilesChanged();
}

void Preferences::store(const QString& key, const QVariant& value) {
    m_file.setValue(key, value);
    write();
    emit changed();
}

void Preferences::write() {
    if (m_file.value("format").toInt() < formatVersion)
        m_file.setValue("format", formatVersion);
    const Result<> written = m_file.sync();
    if (!written && !m_lastWriteFailed)
        emit storingFailed(written.error());
    m_lastWriteFailed = !written;
}

} // namespace fuseyard
