#pragma once

#include "gamecore/base/progress.h"

#include <pugixml.hpp>

#include <algorithm>
#include <span>

/// Tiled's files, whether TMX or JSON, are handled as an XML tree with the elements of TMX. The functions that read
/// throw DiagnosticError.
namespace fuseyard::tiled {

using Node = pugi::xml_node;

/// Owns such a tree. Each element that came from a file knows its line.
class XmlTree {
public:
    XmlTree() = default;
    /// Parses XML or JSON, whichever the content is. The names of elements and attributes become lower case.
    XmlTree(QByteArray bytes, Warnings& warnings, const Progress& progress = {});
    /// Parses what `roundTripText` returned. An empty text gives a lone element `tag`.
    XmlTree(const QString& roundTrip, const char* tag);
    Q_DISABLE_COPY_MOVE(XmlTree)
    ~XmlTree() = default;

    Node root() const { return m_document.document_element(); }

private:
    void parseXml(QByteArray text);

    QByteArray m_text; ///< The document points into it.
    pugi::xml_document m_document;
};

/// Returns the encoding that an XML file declares, or an empty text. Some programs wrongly declare UTF-16. That is
/// ignored, because the declaration could not have been read as ASCII if it were true.
QByteArray declaredEncoding(const QByteArray& bytes);

void setLine(Node node, int line);
/// Returns 0 for an element that came from no file.
int lineOf(Node node);
[[noreturn]] void refuse(Node node, const QString& cause, const QString& remedy = {});

bool is(Node node, std::string_view tag);
inline bool isLayerOrGroup(Node node) {
    return is(node, "layer") || is(node, "imagelayer") || is(node, "objectgroup") || is(node, "group");
}
/// Returns the child elements with that tag, or all of them. It is a copy, so a loop may remove them.
std::vector<Node> childrenOf(Node parent, std::string_view tag = {});
/// Parents come before their children, and `root` first.
std::vector<Node> descendantsOf(Node root);

/// Returns the first child with that tag, and appends one if there is none.
Node ensureChild(Node parent, const char* tag);
bool hasComments(Node root);
QString textOf(Node node, const char* attribute);
/// Also removes the attribute.
QString takeText(Node node, const char* attribute);
double numberOf(Node node, const char* attribute, double fallback);
/// Without a `fallback`, the attribute must be there.
int integerOf(Node node, const char* attribute, int least, int most, std::optional<int> fallback = {});
bool flagOf(Node node, const char* attribute, bool fallback);
/// `names` are those of the enumeration's values. As in Tiled, an unknown word counts as none.
template <typename Enum>
Enum choiceOf(Node node, const char* attribute, std::span<const char* const> names, Enum fallback) {
    const QString word = textOf(node, attribute).trimmed().toLower();
    const auto found = std::ranges::find_if(names, [&](const char* name) { return word == QLatin1String(name); });
    return found == names.end() ? fallback : static_cast<Enum>(found - names.begin());
}

void set(Node node, const char* attribute, const QString& value);
void set(Node node, const char* attribute, double value);
/// Removes the attribute instead when the value equals `fallback`.
void setUnless(Node node, const char* attribute, double value, double fallback);

/// Returns an element as text for a map's round-trip data. It takes one line unless `lines` is set.
QString roundTripText(Node node, bool lines);
/// Returns a whole TMX file.
QByteArray xmlBytes(Node root);

} // namespace fuseyard::tiled
