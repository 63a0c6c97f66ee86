#include "editor/docks/link_rows.h"

#include "editor/document/objects.h"
#include "editor/document/selected_properties.h"
#include "editor/operations/linking.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"

namespace fuseyard {

void addLinkRows(FormRows& rows, Document& document, const QString& key, const QString& help) {
    Q_ASSERT(firstSelectedObject(document));
    const LinkSource source{document.levelIndex(), document.selection().objects, key};
    const QString id = fieldText(document, *firstSelectedObject(document), key);
    const std::optional<ObjectRef> target = findLinkTarget(document.map(), source.level, key, id);
    std::vector<ObjectRef> targets = likelyTargets(document, source);
    if (target && std::ranges::count(targets, *target) == 0)
        targets.insert(targets.begin(), *target);

    // The value of an entry is its index in `targets`.
    const QString nothing = "-1";
    const QString missing = "-2";
    std::vector<std::pair<QString, QString>> entries{{nothing, phrase("(nothing)")}};
    std::optional<QString> chosen = id.isEmpty() ? nothing : missing;
    if (!target && !id.isEmpty())
        entries.emplace_back(missing, phrase("(an object that is gone)"));
    for (int index = 0; index < countOf(targets); ++index) {
        entries.emplace_back(QString::number(index), describeObject(document, at(targets, index)));
        if (at(targets, index) == target)
            chosen = entries.back().first;
    }
    if (mixedPropertyKeys(document).contains(key))
        chosen.reset();
    const auto choose = [&document, source, targets](const QString& value) {
        const int index = value.toInt();
        setLink(document, source, hasIndex(targets, index) ? std::optional(at(targets, index)) : std::nullopt);
    };
    rows.push_back(listRow(translated(qUtf8Printable(labelForName(key))), chosen, entries, choose));
    rows.back().help = help;

    std::vector<std::pair<QString, std::function<void()>>> buttons;
    buttons.emplace_back(target ? phrase("Pick...") : phrase("Pick on the Canvas..."),
                         [&document, key] { emit document.linkPickRequested(key); });
    if (target)
        buttons.emplace_back(phrase("Go There"),
                             [&document, place = *target] { emit document.revealRequested(place.level, place.id); });
    if (chosen != nothing)
        buttons.emplace_back(phrase("Clear"), [&document, source] { setLink(document, source, std::nullopt); });
    rows.push_back(buttonsRow(buttons));
}

void addIncomingLinksRow(FormRows& rows, const Document& document, const Object& object) {
    constexpr qsizetype mostNamed = 5;
    QStringList sources;
    for (const ObjectLink& link : allLinks(document.map()))
        if (link.target == ObjectRef{document.levelIndex(), object.id} && sources.size() < mostNamed)
            sources << describeObject(document, link.source);
    if (!sources.isEmpty())
        rows.push_back(hintRow(phrase("Linked from: %1", sources.join("; "))));
}

} // namespace fuseyard
