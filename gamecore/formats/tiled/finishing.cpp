#include "gamecore/formats/tiled/finishing.h"

#include "gamecore/formats/assets/letter_case.h"

#include <QDir>
#include <QRegularExpression>

namespace fuseyard::tiled {

namespace {

void removeInternalAttributes(Node node) {
    pugi::xml_attribute attribute = node.first_attribute();
    while (attribute) {
        const pugi::xml_attribute next = attribute.next_attribute();
        if (QByteArrayView(attribute.name()).startsWith("fuseyard-"))
            node.remove_attribute(attribute);
        attribute = next;
    }
}

/// Returns the text without the control characters that XML cannot hold, or nothing if it has none.
std::optional<QByteArray> withoutControlCharacters(QByteArrayView text, Export& prepared) {
    const auto isControl = [](char c) { return c > 0 && c < ' ' && c != '\t' && c != '\n' && c != '\r'; };
    if (std::ranges::none_of(text, isControl))
        return std::nullopt;
    prepared.lose(phrase("control characters in texts are left out"));
    return text.toByteArray().removeIf(isControl);
}

void removeControlCharacters(Node node, Export& prepared) {
    for (pugi::xml_attribute attribute : node.attributes())
        if (const auto cleaned = withoutControlCharacters(attribute.value(), prepared))
            attribute = cleaned->constData();
    if (!is(node, "property") && !is(node, "text"))
        return;
    if (const auto cleaned = withoutControlCharacters(node.text().get(), prepared))
        node.text().set(cleaned->constData());
}

/// Returns a null attribute for an element that names no file.
pugi::xml_attribute pathAttributeOf(Node node) {
    if ((is(node, "property") || is(node, "item")) && textOf(node, "type") == "file")
        return node.attribute("value");
    if (is(node, "object"))
        return node.attribute("template");
    if (is(node, "export"))
        return node.attribute("target");
    if (is(node, "image") || is(node, "tileset"))
        return node.attribute("source");
    return {};
}

void rebasePath(Node node, const QString& oldFolder, const QString& newFolder) {
    static const QRegularExpression absoluteOrUrl(R"(\A([/\\:]|[a-zA-Z]+:))");
    pugi::xml_attribute attribute = pathAttributeOf(node);
    const QString path = QString::fromUtf8(attribute.value());
    if (path.isEmpty() || path.contains(absoluteOrUrl))
        return;
    // A property that names no file from here may be meant for the folder of the designer's own game.
    const QString file = locateFile(oldFolder, path);
    if (!node.attribute("value") || QFileInfo::exists(file))
        attribute = QDir(newFolder).relativeFilePath(file).toUtf8().constData();
}

} // namespace

void finishTree(Node root, const QString& folder, Export& prepared) {
    const QString newFolder = QFileInfo(prepared.place.path).path();
    const bool isXml = prepared.place.format == Format::Tmx;
    for (const Node node : descendantsOf(root)) {
        removeInternalAttributes(node);
        if (isXml)
            removeControlCharacters(node, prepared);
        if (folder != newFolder)
            rebasePath(node, folder, newFolder);
    }
}

} // namespace fuseyard::tiled
