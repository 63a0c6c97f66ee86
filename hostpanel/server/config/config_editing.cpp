#include "hostpanel/server/config/config_editing.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/formats/yaml/yaml.h"
#include "hostpanel/server/classic/formats/classic_files.h"
#include "hostpanel/server/config/config_fields.h"

#include <QRegularExpression>

namespace fuseyard {
namespace {

bool beginsAKey(const QString& line) {
    return !line.isEmpty() && !line.front().isSpace() && !line.startsWith(u'#') && !line.startsWith(u'}');
}

/// Returns the comment at the end of a line "key: value", with the space before it. A # within quotes begins none.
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
    if (first == lines.end()) {
        lines << entry;
        return (lines.join(u'\n') + u'\n').toUtf8();
    }
    const QString comment = commentAfterValue(*first);
    const qsizetype endOfFirstLine = entry.section(u'\n', 0, 0).size();
    *first = QString(entry).insert(endOfFirstLine, comment);
    // The other lines of the old value go, but the comments and blank lines among them stay.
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

/// Parses a list such as "a: 1, b=2".
Properties settingsIn(const QString& list) {
    static const QRegularExpression sign("[:=]");
    Properties settings;
    for (const QString& pair : list.trimmed().split(u',', Qt::SkipEmptyParts)) {
        const QString value = pair.section(sign, 1).trimmed();
        if (value.isEmpty())
            throwAtLine(0, phrase("the setting \"%1\" has no value", excerpt(pair.trimmed())));
        settings[pair.section(sign, 0, 0).trimmed()] = value;
    }
    return settings;
}

/// Returns the key at the top level whose entry includes that line, or an empty string if the text does not parse.
QString keyAtLine(const QByteArray& text, int line) {
    const auto find = [&] {
        const YamlNode root = parseYaml(text);
        QString key;
        for (const YamlNode& entry : root.entries())
            if (entry.line <= line)
                key = entry.name.toLower();
        return key;
    };
    return catchDiagnostic({}, find).value_or(QString());
}

/// Words an error in the value of `key` for someone who sees the label of its field, and not the file.
Diagnostic asErrorOfField(const Diagnostic& error, const QString& key) {
    const auto field = findConfigField(key);
    if (!field)
        return error;
    const QString quotedKey = '"' + key + '"';
    const QString label = translated((*field)->label);
    if (error.cause.startsWith(quotedKey))
        return {'"' + label + '"' + error.cause.mid(quotedKey.size()), error.remedy};
    return {phrase("in \"%1\", %2", label, error.cause), error.remedy};
}

} // namespace

Result<QByteArray> withConfigValue(const QByteArray& text, const QString& key, const QString& value) {
    return catchDiagnostic({}, [&] {
        QByteArray plain = valueOrThrow(normaliseText(text));
        if (plain.trimmed().isEmpty())
            plain = "format: 1\n";
        // A file that does not parse may be mended by this very change.
        const auto root = catchDiagnostic({}, [&] { return parseYaml(plain); });
        if (root && isClassicConfig(*root))
            throwAtLine(0, phrase("this is the classic game's config.yaml, which has other keys"),
                        phrase("Edit its text"));
        if (key.contains(u'.')) {
            Properties settings = valueOrThrow(root).propertiesOf("settings");
            settings[key] = value.trimmed();
            return withSettings(plain, settings);
        }
        const ConfigField& field = *valueOrThrow(findConfigField(key));
        if (std::holds_alternative<Properties ServerConfig::*>(field.member))
            return withSettings(plain, settingsIn(value));
        const bool isText = std::holds_alternative<QString ServerConfig::*>(field.member);
        const bool isBare = !isText && (parseInteger(value.trimmed()) || parseFlag(value.trimmed()));
        const QString scalar = isBare ? value.trimmed() : QString(yamlScalar(value));
        return withEntry(plain, field.key, field.key + (": " + scalar));
    });
}

Result<QByteArray> withConfigValues(const QByteArray& text, const Properties& values) {
    QByteArray edited = text;
    for (const auto& [key, value] : values) {
        const Result<QByteArray> next = withConfigValue(edited, key, value);
        if (!next)
            return failure(next.error().line == 0 ? asErrorOfField(next.error(), key) : next.error());
        edited = *next;
    }
    Warnings ignored;
    const Result<ServerConfig> config = parseServerConfig(edited, {}, ignored);
    const QString faultyKey = config ? QString() : keyAtLine(edited, config.error().line);
    if (!config && values.contains(faultyKey))
        return failure(asErrorOfField(config.error(), faultyKey));
    // An error elsewhere in the text is left for the caller, who can name the file.
    return edited;
}

} // namespace fuseyard
