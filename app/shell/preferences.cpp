#include "app/shell/preferences.h"

#include "app/play/pad_keys.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/script/declared_actions.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

constexpr int formatVersion = 1;

} // namespace

Preferences::Preferences(const QString& path, QObject* parent) : QObject(parent), m_path(path), m_file(path) {
    for (const KeyBindings::Binding& binding : m_bindings.all())
        m_bindings.restore(binding.id(), storedKeys(binding.id()));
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
    const auto firstAddressOf = [](const QString& line) {
        return parseInvite(line.section(u' ', 0, 0)).value_or(Invite()).address;
    };
    lines.removeIf([&](const QString& line) { return firstAddressOf(line) == firstAddressOf(address); });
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

QList<int> Preferences::storedKeys(const QString& id) const {
    QList<int> keys;
    for (const QString& code : m_file.value("keys/" + id).toStringList())
        if (!isReservedKey(code.toInt()))
            keys << code.toInt();
    return keys;
}

void Preferences::storeKeys(const QString& id, const QList<int>& keys) {
    QStringList codes;
    for (const int code : keys)
        codes << QString::number(code);
    m_file.setValue("keys/" + id, codes.isEmpty() ? QStringList("none") : codes);
}

MapBindings Preferences::storedMapBindings(MapBindings defaults) const {
    for (const MapBindings::Binding& binding : defaults.all())
        if (m_file.value("keys/" + binding.id).isValid())
            defaults.restore(binding.id, storedKeys(binding.id));
    return defaults;
}

void Preferences::useMap(const Content& content) {
    m_mapDefaults = MapBindings(content.map.name, propertyOf(content.map.properties, script::declaredActionsKey));
    m_mapKeyboardSeats = m_bindings.keyboardSeats(*content.game);
    const bool hadActions = !m_bindings.ofMap().all().empty();
    m_bindings.ofMap() = storedMapBindings(m_mapDefaults);
    if (hadActions || !m_mapDefaults.all().empty())
        emit keysChanged();
}

QVariantList Preferences::mapKeys(const QString& mapName, const QString& declaration) const {
    return storedMapBindings(MapBindings(mapName, declaration)).records(2);
}

bool Preferences::rebind(const QString& id, int key, quint32 scanCode) {
    if (m_bindings.rebind(id, {key, scanCode})) {
        for (const KeyBindings::Binding& binding : m_bindings.all())
            storeKeys(binding.id(), binding.keys);
    } else if (m_bindings.ofMap().rebind(id, {key, scanCode})) {
        for (const MapBindings::Binding& binding : m_bindings.ofMap().all())
            storeKeys(binding.id, binding.keys);
    } else {
        return false;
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
    m_bindings.ofMap() = m_mapDefaults;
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

QString addressToRemember(const Invite& invite) {
    if (invite.encrypted && invite.alternatives.isEmpty())
        return invite.address.toString();
    return Invite{.address = invite.address, .encrypted = invite.encrypted, .alternatives = invite.alternatives}
        .toString();
}

} // namespace fuseyard
