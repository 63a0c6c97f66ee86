#include "gamecore/script/lint.h"

#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/script/api.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace fuseyard::script {
namespace {

/// The Levenshtein distance. Only one row of its table is kept, and `diagonal` holds the entry above and to the left.
qsizetype editDistance(const QString& first, const QString& second) {
    QList<qsizetype> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : first) {
        qsizetype diagonal = row[0];
        ++row[0];
        for (qsizetype index = 0; index < second.size(); ++index) {
            const qsizetype above = row[index + 1];
            const qsizetype bySubstitution = diagonal + (letter == second[index] ? 0 : 1);
            row[index + 1] = std::min({row[index] + 1, above + 1, bySubstitution});
            diagonal = above;
        }
    }
    return row.back();
}

/// Looks for misspelt names in a script that has loaded. It goes by the words in all sources, and reports a name only
/// if no script could be calling or setting it.
class Linter {
public:
    Linter(const Schema& schema, const PackedFiles& sources)
        : m_schema(schema), m_code(codeOf(sources.at(schema.name))) {
        static const QRegularExpression word(R"(\w+)");
        static const QRegularExpression assigned(R"([.{,]\s*(\w+)\s*(?:,\s*[\w.]+\s*)*=(?!=))");
        for (const auto& [name, source] : sources) {
            const QString code = codeOf(source);
            for (const QRegularExpressionMatch& match : word.globalMatch(code))
                ++m_mentions[match.captured()];
            for (const QRegularExpressionMatch& match : assigned.globalMatch(code))
                for (const QRegularExpressionMatch& part : word.globalMatch(match.captured()))
                    m_assigned.insert(part.captured());
        }
    }

    std::vector<Finding> run() {
        checkModules();
        // The functions of a module need not be hooks, and its `self` is whatever its callers pass.
        if (!m_schema.isModule) {
            checkHooks();
            checkSelf();
        }
        return std::move(m_findings);
    }

private:
    /// The file has loaded, so these are calls of `require` inside its functions, unless it has a `require` of its own.
    void checkModules() {
        static const QRegularExpression ownRequire(R"(\bfunction\s+require\b|\brequire\s*=(?!=))");
        if (m_code.contains(ownRequire))
            return;
        for (const auto& [name, cause] : m_schema.refusedModules)
            add("script-error", true, name, cause, {});
    }

    void checkHooks() {
        const QStringList hooks(hookNames.begin(), hookNames.end());
        for (const QString& function : m_schema.functions) {
            const QString meant = nearestName(function, hooks);
            if (hooks.contains(function) || m_mentions[function] > 1)
                continue;
            add("unknown-hook", !meant.isEmpty(), function,
                phrase("\"%1\" is not a hook, and nothing calls it", excerpt(function)),
                meant.isEmpty() ? phrase("The hooks are: %1", hooks.join(", "))
                                : phrase("Perhaps it should be \"%1\"", meant));
        }
        for (const QString& key : m_schema.otherKeys) {
            const QString meant = nearestName(key, hooks + QStringList{"properties"});
            if (meant.isEmpty())
                continue;
            const QString remedy = meant == key ? phrase("A hook is a function, and properties are a table")
                                                : phrase("Perhaps it should be \"%1\"", meant);
            add("unknown-hook", true, key, phrase("\"%1\" has no effect", excerpt(key)), remedy);
        }
    }

    void checkSelf() {
        constexpr std::size_t mostReported = 20;
        static const QRegularExpression member(R"(\bself[.:](\w+))");
        QStringList known = m_schema.functions + m_schema.otherKeys;
        for (const Property& property : m_schema.properties)
            known << QString::fromStdString(property.name);
        std::set<QString> reported;
        for (const QRegularExpressionMatch& match : member.globalMatch(m_code)) {
            const QString name = match.captured(1);
            if (known.contains(name) || isMemberOfSelf(name.toStdString()) || m_assigned.contains(name) ||
                reported.contains(name) || reported.size() >= mostReported)
                continue;
            reported.insert(name);
            const QString meant = nearestName(name, known + QStringList{"entity", "enabled", "after", "every"});
            add("unknown-property", false, match.captured(),
                phrase("self has no \"%1\", and nothing sets it", excerpt(name)),
                meant.isEmpty() ? QString() : phrase("Perhaps it should be \"%1\"", meant));
        }
    }

    void add(const char* code, bool isError, const QString& word, const QString& cause, const QString& remedy) {
        const qsizetype position = m_code.indexOf(QRegularExpression("\\b" + QRegularExpression::escape(word) + "\\b"));
        const int line = position < 0 ? 0 : static_cast<int>(m_code.left(position).count(u'\n')) + 1;
        m_findings.push_back({code, isError, {cause, remedy, m_schema.file(), line}});
    }

    const Schema& m_schema;
    QString m_code;
    std::map<QString, int> m_mentions; ///< How often each word occurs in all sources.
    std::set<QString> m_assigned;      ///< The names of the fields that any source assigns to.
    std::vector<Finding> m_findings;
};

} // namespace

QString codeOf(const QByteArray& source) {
    static const QRegularExpression token(
        R"re("(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|(--\[\[[\s\S]*?(?:\]\]|\z)|--.*))re");
    QString code = normaliseText(source.left(1 << 17), Undecodable::Replace).value_or(QByteArray());
    for (const QRegularExpressionMatch& match : token.globalMatch(QString(code)))
        for (qsizetype position = match.capturedStart(1); position < match.capturedEnd(1); ++position)
            code[position] = code[position] == u'\n' ? u'\n' : u' ';
    return code;
}

QString nearestName(const QString& typed, const QStringList& names) {
    QString nearest;
    qsizetype fewest = typed.size() < 5 ? 2 : 3;
    for (const QString& name : names) {
        if (std::abs(name.size() - typed.size()) > 2 || name.size() > 40)
            continue;
        const qsizetype edits = editDistance(typed.toLower(), name.toLower());
        if (edits < fewest) {
            fewest = edits;
            nearest = name;
        }
    }
    return nearest;
}

std::vector<Finding> lint(const Schema& schema, const PackedFiles& sources) {
    if (schema.fault)
        return {{"script-error", true, *schema.fault}};
    return Linter(schema, sources).run();
}

} // namespace fuseyard::script
