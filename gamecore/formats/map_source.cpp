#include "gamecore/formats/map_source.h"

#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/text/text_encoding.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace fuseyard {

namespace {

MapSource::Syntax syntaxOfText(const QString& beginning) {
    // YAML can be written between braces too. It is told from JSON by the key with which a YAML map begins.
    static const QRegularExpression yamlInBraces(R"re(\A\s*\{\s*"?(format|map_width)"?\s*:)re");
    const QStringView start = QStringView(beginning).trimmed();
    const bool isConflictMarker = start.startsWith(u"<<<<<<<");
    if (start.startsWith(u'<') && !isConflictMarker)
        return MapSource::Syntax::Xml;
    if (start.startsWith(u"//") || (start.startsWith(u'{') && !beginning.contains(yamlInBraces)))
        return MapSource::Syntax::Json;
    return MapSource::Syntax::Other;
}

} // namespace

MapSource::MapSource(const QString& path, Progress progress) : m_path(path), m_progress(std::move(progress)) {
    // The length is even, so that UTF-16 is cut between code units.
    constexpr qsizetype beginningBytes = 1 << 16;
    if (QFileInfo(path).isDir())
        return;
    m_bytes = valueOrThrow(readFile(path));
    m_beginning = QString::fromUtf8(valueOrThrow(normaliseText(m_bytes.left(beginningBytes), Undecodable::Replace)));
    m_syntax = syntaxOfText(m_beginning);
}

const YamlNode& MapSource::yaml() {
    if (!m_yaml)
        m_yaml = parseYaml(m_bytes, m_progress.step(0, 2), &m_comments);
    return *m_yaml;
}

bool MapSource::hasAnyYamlKey(std::initializer_list<const char*> keys) {
    const YamlNode& root = yaml();
    return root.type == YamlNode::Type::Mapping &&
           std::ranges::any_of(keys, [&](const char* key) { return root.find(key) != nullptr; });
}

std::span<const YamlComment> MapSource::yamlComments() const {
    Q_ASSERT(m_yaml);
    return m_comments;
}

} // namespace fuseyard
