#include "gamecore/formats/yaml/yaml.h"

#include "gamecore/base/indexing.h"

#include <QRegularExpression>

#include <algorithm>

namespace fuseyard {
namespace {

bool isKey(const YamlNode& node, const char* key) {
    return node.name.compare(QLatin1String(key), Qt::CaseInsensitive) == 0;
}

/// Returns what a message calls the node.
QString subjectOf(const YamlNode& node) {
    return node.name.isEmpty() ? phrase("the file") : '"' + excerpt(node.name) + '"';
}

[[noreturn]] void refuseType(const YamlNode& node, const QString& expected) {
    const QString subject = subjectOf(node);
    if (node.type != YamlNode::Type::Scalar)
        node.refuse(phrase("%1 must be %2", subject, expected));
    node.refuse(phrase("%1 must be %2, not \"%3\"", subject, expected, excerpt(node.word())));
}

/// It does not quote the value, which may be a password.
[[noreturn]] void refuseCut(const YamlNode& node) {
    node.refuse(
        phrase("YAML reads # as the start of a comment, which cuts the value of \"%1\" short", excerpt(node.name)),
        quotingAdvice() + ". " + phrase("If it is a comment, put a space after the #"));
}

} // namespace

QString quotingAdvice() {
    return phrase("If the value is text, put all of it between single quotes: 'like this'");
}

QString YamlNode::word() const {
    if (type == Type::List || type == Type::Mapping)
        refuse(phrase("%1 must be a single value", subjectOf(*this)), name.isEmpty() ? QString() : quotingAdvice());
    // A value of which nothing is left, such as #ff0000, is not a keyword with a comment after it.
    if (ambiguity == Ambiguity::CutByComment && scalar.empty())
        refuseCut(*this);
    return QString::fromStdString(scalar);
}

QString YamlNode::text() const {
    if (ambiguity == Ambiguity::CutByComment)
        refuseCut(*this);
    if (ambiguity == Ambiguity::OnlySyntax)
        refuse(phrase("YAML reads the value of \"%1\" as empty", excerpt(name)),
               quotingAdvice() + ". " + phrase("For an empty value, write ''"));
    return word();
}

QString YamlNode::property() const {
    const QString value = word();
    const bool whole = ambiguity == Ambiguity::CutByComment && (parseNumber(value) || parseFlag(value));
    return whole ? value : text();
}

QString YamlNode::secret() const {
    if (ambiguity == Ambiguity::OnlyComment)
        refuse(phrase("YAML reads # as the start of a comment, which leaves \"%1\" empty", excerpt(name)),
               quotingAdvice() + ". " + phrase("For an empty value, write ''"));
    return text();
}

int YamlNode::integer(int least, int most) const {
    const auto value = parseInteger(word());
    if (!value || *value < least || *value > most)
        refuseType(*this, phrase("a whole number from %1 to %2", least, most));
    return static_cast<int>(*value);
}

double YamlNode::number(double least, double most) const {
    const auto value = parseNumber(word());
    if (!value || *value < least || *value > most)
        refuseType(*this, phrase("a number from %1 to %2", least, most));
    return *value;
}

bool YamlNode::flag() const {
    const auto value = parseFlag(word());
    if (!value)
        refuseType(*this, phrase("true or false"));
    return *value;
}

int YamlNode::choice(std::span<const char* const> names) const {
    const QStringList list(names.begin(), names.end());
    const qsizetype index = list.indexOf(word().toLower());
    if (index < 0)
        refuseType(*this, phrase("one of %1", list.join(", ")));
    return static_cast<int>(index);
}

QString YamlNode::oneOf(const QStringList& names) const {
    QString value = word().toLower();
    if (!names.contains(value))
        refuse(phrase("there is no %1 \"%2\"", name, excerpt(word())), phrase("Choose from: %1", names.join(", ")));
    return value;
}

std::span<const YamlNode> YamlNode::items() const {
    if (type != Type::List && type != Type::Nothing)
        refuseType(*this, phrase("a list"));
    return children;
}

std::span<const YamlNode> YamlNode::entries() const {
    if (type != Type::Mapping && type != Type::Nothing)
        refuseType(*this, phrase("a set of \"key: value\" pairs"));
    return children;
}

Properties YamlNode::properties() const {
    Properties values;
    for (const YamlNode& entry : entries())
        values[entry.name] = entry.property();
    return values;
}

const YamlNode* YamlNode::find(const char* key) const {
    const YamlNode* found = nullptr;
    for (const YamlNode& entry : entries()) {
        if (!isKey(entry, key))
            continue;
        if (found)
            entry.refuse(phrase("the key \"%1\" appears twice", key), phrase("Keep one of them"));
        found = &entry;
    }
    return found;
}

const YamlNode& YamlNode::require(const char* key) const {
    const YamlNode* found = find(key);
    if (!found)
        refuse(phrase("the key \"%1\" is missing", key));
    return *found;
}

QString YamlNode::textOr(const char* key, const QString& fallback) const {
    const YamlNode* found = find(key);
    return found ? found->text() : fallback;
}

QString YamlNode::wordOr(const char* key) const {
    const YamlNode* found = find(key);
    return found ? found->word() : QString();
}

bool YamlNode::flagOr(const char* key, bool fallback) const {
    const YamlNode* found = find(key);
    return found ? found->flag() : fallback;
}

int YamlNode::integerOr(const char* key, int least, int most, int fallback) const {
    const YamlNode* found = find(key);
    return found ? found->integer(least, most) : fallback;
}

double YamlNode::numberOr(const char* key, double least, double most, double fallback) const {
    const YamlNode* found = find(key);
    return found ? found->number(least, most) : fallback;
}

void YamlNode::refuseOthers(std::initializer_list<const char*> known) const {
    for (const YamlNode* other : others(known))
        other->refuse(phrase("the key \"%1\" is unknown here", excerpt(other->name)));
}

std::span<const YamlNode> YamlNode::itemsOf(const char* key) const {
    const YamlNode* found = find(key);
    return found ? found->items() : std::span<const YamlNode>();
}

std::span<const YamlNode> YamlNode::itemsUpTo(const char* key, int most) const {
    const auto listed = itemsOf(key);
    if (countOf(listed) > most)
        at(listed, most).refuse(phrase("there are more %1 than the limit of %2", key, most));
    return listed;
}

Properties YamlNode::propertiesOf(const char* key) const {
    const YamlNode* found = find(key);
    return found ? found->properties() : Properties();
}

std::vector<const YamlNode*> YamlNode::others(std::initializer_list<const char*> known) const {
    std::vector<const YamlNode*> unknown;
    for (const YamlNode& entry : entries())
        if (std::ranges::none_of(known, [&](const char* key) { return isKey(entry, key); }))
            unknown.push_back(&entry);
    return unknown;
}

QByteArray yamlScalar(const QString& text) {
    static const QRegularExpression plain(R"(\A(?!null\z)-?[\p{L}\p{N}_]([\p{L}\p{N}_ ./'()-]*[\p{L}\p{N}_.')])?\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (plain.match(text).hasMatch())
        return text.toUtf8();
    QString quoted = "\"";
    for (const QChar character : text) {
        if (character == u'"' || character == u'\\')
            quoted += QString('\\') + character;
        else if (character == u'\n')
            quoted += "\\n";
        else if (!character.isPrint() && !character.isSurrogate())
            quoted += QString("\\u%1").arg(int{character.unicode()}, 4, 16, QChar(u'0'));
        else
            quoted += character;
    }
    return (quoted + '"').toUtf8();
}

} // namespace fuseyard
