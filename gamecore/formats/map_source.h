#pragma once

#include "gamecore/formats/yaml/yaml.h"

namespace fuseyard {

/// The file or folder that is being opened as a map. It reads and parses the file only once, however many formats
/// probe it.
class MapSource {
public:
    /// What the first characters of the file look like.
    enum class Syntax : std::uint8_t { Folder, Xml, Json, Other };

    /// Throws DiagnosticError if the file cannot be read or is not text. Parsing YAML reports the first half of
    /// `progress`.
    MapSource(const QString& path, Progress progress);

    const QString& path() const { return m_path; }
    Syntax syntax() const { return m_syntax; }

    /// The file as it is on the disk. It is empty for a folder.
    const QByteArray& bytes() const { return m_bytes; }
    /// Gives the bytes away, so that a reader can parse a large file in place without copying it.
    QByteArray takeBytes() { return std::move(m_bytes); }

    /// The first 64 KiB of the file, decoded and with LF line ends.
    const QString& beginning() const { return m_beginning; }

    /// Parses the file on the first call. Throws DiagnosticError.
    const YamlNode& yaml();
    /// Returns whether the file is a YAML mapping with any of these keys. Throws DiagnosticError.
    bool hasAnyYamlKey(std::initializer_list<const char*> keys);
    /// Call `yaml` first.
    std::span<const YamlComment> yamlComments() const;

private:
    QString m_path;
    Progress m_progress;
    Syntax m_syntax = Syntax::Folder;
    QByteArray m_bytes;
    QString m_beginning;
    std::optional<YamlNode> m_yaml;
    std::vector<YamlComment> m_comments;
};

} // namespace fuseyard
