#pragma once

#include "editor/document/links.h"

/// Makes and mends links by the rules of the map's game.
namespace fuseyard {

/// One link of some objects of a level.
struct LinkSource {
    int level = 0;
    QStringList objects; ///< Their ids.
    QString key;
};

/// Returns why a link cannot lead to `target`, or an empty text if it can. The target must exist.
QString whyNotLinkable(const Document& document, const LinkSource& source, const ObjectRef& target);
/// Returns the likely targets of a link, for a list. Those on its own level come first.
std::vector<ObjectRef> likelyTargets(const Document& document, const LinkSource& source);
/// Links the objects to `target`, or clears their link, as one undo step.
void setLink(Document& document, const LinkSource& source, const std::optional<ObjectRef>& target);

/// Returns the ids that links name, and that no object of the map has.
QSet<QString> missingLinkTargets(const Map& map);
/// Clears the links of these objects of the current level, and the levels that they name, where those lead nowhere.
/// This is part of a gesture, which the caller commits.
void clearBrokenReferences(Document& document, const QStringList& ids);

} // namespace fuseyard
