#include "gamecore/formats/yaml/comments.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/map/identity.h"

#include <QHash>

namespace fuseyard {
namespace {

// The keys of `Comments` are one of these, or one of the last two followed by a path.
constexpr QLatin1String atStart("at the start");
constexpr QLatin1String atEnd("at the end");
constexpr QLatin1String above("above ");
constexpr QLatin1String beside("beside ");

/// Maps each line on which a key or an item begins to the path of the first such key or item.
using Anchors = std::map<int, QString>;

QString scalarOf(const YamlNode& item, const char* key) {
    const YamlNode* value = item.type == YamlNode::Type::Mapping ? item.find(key) : nullptr;
    if (!value)
        return {};
    QString text = QString::fromStdString(value->scalar);
    for (const YamlNode& part : value->children)
        text += QString::fromStdString(part.scalar) + u',';
    return text;
}

/// Returns what tells an item without an id from its neighbours.
QString nameOf(const YamlNode& item) {
    for (const char* key : {"source", "at", "name"})
        if (QString name = scalarOf(item, key); !name.isEmpty())
            return name;
    return scalarOf(item, "prefab") + scalarOf(item, "x") + scalarOf(item, "y");
}

QStringList childNames(const YamlNode& node, const ItemIds& ids) {
    QStringList stored;
    QStringList names;
    for (const YamlNode& child : node.children) {
        if (node.type == YamlNode::Type::Mapping) {
            stored << QString();
            names << child.name.toLower();
        } else {
            stored << (ids.contains(&child) ? ids.at(&child) : scalarOf(child, "id"));
            names << nameOf(child);
        }
    }
    return completeIds(stored, names);
}

bool staysOnItsLine(const YamlNode& node) {
    return std::ranges::all_of(node.children,
                               [&](const YamlNode& child) { return child.line == node.line && staysOnItsLine(child); });
}

void collectAnchors(const YamlNode& node, const QString& prefix, const ItemIds& ids, Anchors& anchors) {
    QStringList names = childNames(node, ids);
    for (const YamlNode& child : node.children) {
        const QString path = prefix + names.takeFirst().replace(u'%', "%25").replace(u'/', "%2F");
        anchors.try_emplace(child.line, path);
        if (!staysOnItsLine(child))
            collectAnchors(child, path + u'/', ids, anchors);
    }
}

Anchors anchorsOf(const YamlNode& root, const ItemIds& ids) {
    Anchors anchors;
    collectAnchors(root, {}, ids, anchors);
    return anchors;
}

qsizetype indentOf(const QByteArray& line) {
    return std::ranges::find_if(line, [](char c) { return c != ' '; }) - line.begin();
}

/// The lines of a YAML text, to which comments are added.
class CommentedText {
public:
    explicit CommentedText(const QByteArray& yaml) : m_lines(yaml.chopped(1).split('\n')) {
        for (const auto& [line, path] : anchorsOf(parseYaml(yaml), {}))
            m_lineOfPath[path] = line - 1;
    }

    void add(const QString& key, const QString& text) {
        if (key == atStart) {
            m_above[0].prepend(text.toUtf8());
            return;
        }
        const bool isBeside = key.startsWith(beside);
        const QString path = key == atEnd ? QString() : key.section(u' ', 1);
        const int line = nearestLine(path);
        if (isBeside && line < m_lines.size() && !m_beside.contains(line))
            m_beside[line] = withSafeGap(text).toUtf8();
        else if (isBeside)
            m_above[line] += QByteArray(indentOf(m_lines.value(line)), ' ') + text.trimmed().toUtf8() + '\n';
        else
            m_above[line] += text.toUtf8();
    }

    QByteArray bytes() const {
        QByteArray out;
        for (int line = 0; line <= m_lines.size(); ++line) {
            if (const auto comments = m_above.find(line); comments != m_above.end())
                out += outsideBlock(comments->second, line);
            if (line < m_lines.size())
                out += m_lines[line] + m_beside.value(line) + '\n';
        }
        return out;
    }

private:
    /// Returns the line of the path, or else of its nearest ancestor, or else the line after the last.
    int nearestLine(QString path) const {
        while (!path.isEmpty() && !m_lineOfPath.contains(path))
            path.truncate(std::max<qsizetype>(0, path.lastIndexOf(u'/')));
        return m_lineOfPath.value(path, countOf(m_lines));
    }

    /// After a value that is written without quotes, " #1" would be refused as a part of it.
    static QString withSafeGap(const QString& comment) {
        const bool safe = comment.startsWith("  ") || comment.startsWith(" # ");
        return safe ? comment : "  " + comment.trimmed();
    }

    /// A comment that is indented as far as the rows of a "|" block before it would be one of them.
    QByteArray outsideBlock(const QByteArray& comments, int line) const {
        const qsizetype indent = indentOf(m_lines.value(line));
        int opener = line - 1;
        while (opener > 0 && indentOf(m_lines[opener]) >= indentOf(m_lines[line - 1]))
            --opener;
        const bool followsBlock = opener >= 0 && (m_lines[opener].endsWith('|') || m_lines[opener].endsWith("|-"));
        QByteArray out;
        for (const QByteArray& each : comments.chopped(1).split('\n')) {
            const bool tooDeep = followsBlock && indentOf(each) >= indentOf(m_lines[line - 1]);
            const bool moves = tooDeep || each.sliced(indentOf(each)).startsWith('\t');
            out += (moves ? QByteArray(indent, ' ') + each.trimmed() : each) + '\n';
        }
        return out;
    }

    QByteArrayList m_lines;
    QHash<QString, int> m_lineOfPath;
    std::map<int, QByteArray> m_above; ///< Both hold comments by the index of their line.
    QHash<int, QByteArray> m_beside;
};

} // namespace

Comments anchorComments(const YamlNode& root, std::span<const YamlComment> comments, const ItemIds& ids) {
    Comments anchored;
    const Anchors anchors = comments.empty() ? Anchors() : anchorsOf(root, ids);
    for (const YamlComment& comment : comments) {
        const auto next = anchors.upper_bound(comment.line);
        if (next != anchors.begin() && !comment.ownLine) {
            anchored[beside + std::prev(next)->second] += comment.text;
            continue;
        }
        QString key = atStart;
        if (next != anchors.begin())
            key = next == anchors.end() ? QString(atEnd) : above + next->second;
        anchored[key] += comment.text + (comment.blankFollows ? "\n\n" : "\n");
    }
    return anchored;
}

QByteArray withComments(const QByteArray& yaml, const Comments& comments) {
    Q_ASSERT(yaml.endsWith('\n'));
    if (comments.empty())
        return yaml;
    CommentedText text(yaml);
    for (const auto& [key, comment] : comments)
        text.add(key, comment);
    return text.bytes();
}

QByteArray withCommentsOfFile(const QByteArray& yaml, const QString& path) {
    const auto comments = catchDiagnostic(path, [&] {
        std::vector<YamlComment> found;
        const YamlNode root = parseYaml(valueOrThrow(readPlainFile(path)), {}, &found);
        return anchorComments(root, found);
    });
    return withComments(yaml, comments.value_or(Comments()));
}

} // namespace fuseyard
