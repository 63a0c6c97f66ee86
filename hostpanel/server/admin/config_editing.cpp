#include "hostpanel/server/admin/config_editing.h"

#include "gamecore/formats/text_encoding.h"
#include "gamecore/formats/yaml.h"
#include "gamecore/games/platformer/formats/config.h"

#include <QRegularExpression>

namespace fuseyard {
namespace {

bool beginsAKey(const QString& line) {
    return !line.isEmpty() && !line.front().isSpace() && !line.startsWith(u'#') && !line.startsWith(u'}');
}

/// With the space before it.
QString commentAfterValue(const QString& line) {
    static const QRegularExpression comment(R"(^[^:]*:\s*?(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^"'\s#].*?)?(\s+#.*)$)");
    return comment.match(line).captured(1);
}

/// Puts `entry` in place of the lines of a key at the top level, or else at the end.
QByteArray withEntry(const QByteArray& text, const QString& key, const QString& entry) {
    const QRegularExpression start("^[\"']?" + key + "[\"']?\\s*:", QRegularExpression::CaseInsensitiveOption);
    QStringList lines = QString(text).split(u'\n');
    if (lines.back().isEmpty())
        lines.removeLast();
    const auto first = std::ranges::find_if(lines, [&](const QString& line) { return start.match(line).hasMatch(); });
    if (first == lines.end())
        return ((lines << entry).join(u'\n') + u'\n').toUtf8();
    const QString logLine = commentAfterValue(*first);
    *first = QString(entry).insert(entry.section(u'\n', 0, 0).size(), logLine);
    const auto next = std::find_if(first + 1, lines.end(), beginsAKey);
    const auto isValue = [](const QString& line) {
        return !line.trimmed().isEmpty() && !line.trimmed().startsWith(u'#');
    };
    lines.erase(std::remove_if(first + 1, next, isValue), next);
    return (lines.join(u'\n') + u'\n').toUtf8();
}

QByteArray withSettings(const QByteArray& text, const Properties& settings) {
    QByteArray entry = "settings:";
    for (const auto& [key, value] : settings) {
        const QRegularExpression line("^ +[\"']?" + QRegularExpression::escape(key) + "[\"']? *:.*$",
                                      QRegularExpression::MultilineOption);
        if (!value.isEmpty())
            entry += "\n  " + yamlScalar(key) + ": " + yamlScalar(value) +
                     commentAfterValue(line.match(QString(text)).captured()).toUtf8();
    }
    return withEntry(text, "settings", entry);
}

/// "a: 1, b=2"
Properties settingsIn(const QString& list) {
    static const QRegularExpression sign("[:=]");
    Properties settings;
    for (const QString& pair : list.trimmed().split(u',', Qt::SkipEmptyParts)) {
        const QString value = pair.section(sign, 1).trimmed();
        if (value.isEmpty())
            refuseLine(0, phrase("the setting \"%1\" has no value", excerpt(pair.trimmed())));
        settings[pair.section(sign, 0, 0).trimmed()] = value;
    }
    return settings;
}

} // namespace

Result<QByteArray> withConfigValue(const QByteArray& text, const QString& key, const QString& value) {
    return reading({}, [&] {
        QByteArray plain = valueOrRefuse(normaliseText(text));
        if (plain.trimmed().isEmpty())
            plain = "format: 1\n";
        // A file that does not parse may be mended by this very change.
        const auto root = reading({}, [&] { return parseYaml(plain); });
        if (root && classic::isConfig(*root))
            refuseLine(0, phrase("this is the classic game's config.yaml, which has other keys"),
                       phrase("Edit its text"));
        if (key.contains(u'.')) {
            Properties settings = valueOrRefuse(root).propertiesOf("settings");
            settings[key] = value.trimmed();
            return withSettings(plain, settings);
        }
        const ConfigField& field = *valueOrRefuse(findConfigField(key));
        if (std::holds_alternative<Properties ServerConfig::*>(field.member))
            return withSettings(plain, settingsIn(value));
        const bool isText = std::holds_alternative<QString ServerConfig::*>(field.member);
        const bool isBare = !isText && (parseInteger(value.trimmed()) || parseFlag(value.trimmed()));
        return withEntry(plain, field.key,
                         field.key + (": " + (isBare ? value.trimmed() : QString(yamlScalar(value)))));
    });
}

} // namespace fuseyard
