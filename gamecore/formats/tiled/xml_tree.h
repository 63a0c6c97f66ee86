#pragma once

#include "gamecore/base/progress.h"

#include <pugixml.hpp>

/// Tiled's files, TMX or JSON, are handled as one tree in the words of TMX. Reading functions throw DiagnosticError.
namespace fuseyard::tiled {

using Node = pugi::xml_node;

class XmlTree {
public:
    XmlTree() = default;
    /// XML or JSON, told from the content. The names of elements and attributes become lower case.
    XmlTree(QByteArray bytes, Warnings& warnings, const Progress& progress = {});
    /// What `roundTripText` made; or, for an empty text, a lone element `tag`.
    XmlTree(const QString& kept, const char* tag);
    Q_DISABLE_COPY_MOVE(XmlTree)
    ~XmlTree() = default;

    Node root() const { return m_document.document_element(); }

private:
    void parseXml(QByteArray text);

    QByteArray m_text; ///< The document points into it.
    pugi::xml_document m_document;
};

void setLine(Node node, int line);
/// 0 for an element that came from no file.
int lineOf(Node node);
[[noreturn]] void refuse(Node node, const QString& cause, const QString& remedy = {});

bool is(Node node, std::string_view tag);
inline bool isLayerOrGroup(Node node) {
    return is(node, "layer") || is(node, "imagelayer") || is(node, "objectgroup") || is(node, "group");
}
/// A copy, so that the loop may remove them. With no tag, all child elements.
std::vector<Node> childrenOf(Node parent, std::string_view tag = {});
/// Parents come before their children, and `root` first.
std::vector<Node> descendantsOf(Node root);

bool hasComments(Node root);
QString textOf(Node node, const char* attribute);
/// Also removes the attribute.
QString takeText(Node node, const char* attribute);
double numberOf(Node node, const char* attribute, double usual);
/// Without `usual`, the attribute must be there.
int integerOf(Node node, const char* attribute, int least, int most, std::optional<int> usual = {});
bool flagOf(Node node, const char* attribute, bool usual);

void set(Node node, const char* attribute, const QString& value);
void set(Node node, const char* attribute, double value);
/// Removes the attribute instead when the value is the usual one.
void setUnless(Node node, const char* attribute, double value, double usual);

/// An element as text to keep in a map; on one line, unless `lines`.
QString roundTripText(Node node, bool lines);
/// A whole TMX file.
QByteArray xmlBytes(Node root);

} // namespace fuseyard::tiled
