#include "gamecore/games/platformer/formats/import_target.h"

#include "gamecore/formats/import/keywords.h"

namespace fuseyard::platformer {

namespace {

/// A prefab, and the words that other editors' maps use for it.
struct PrefabKeywords {
    const char* prefab;
    QRegularExpression keywords;
};

/// A named portal is the way in or the way out only if its name says so.
QString prefabForPortal(const QString& words) {
    static const QRegularExpression wayIn(R"( (main|start|entrance|entry)$)");
    static const QRegularExpression wayOut(R"( (next|exit|end|goal|finish)$)");
    if (words.contains(wayIn))
        return "spawn";
    if (words.contains(wayOut) || words.startsWith("exit"))
        return "goal";
    return {};
}

} // namespace

QString PlatformerImportTarget::prefabForWords(const QString& words) const {
    // The first match wins. The first row keeps areas such as "enemy trigger" from becoming what they are about.
    static const std::array table{
        PrefabKeywords{"", anyKeywordOf("kill|killing|death|trigger|camera|path|bound")},
        PrefabKeywords{"lizard-goon",
                       anyKeywordOf("enemy|enemies|monster|mob|foe|badguy|baddie|boss|slime|goblin|skeleton|zombie")},
        PrefabKeywords{"checkpoint", anyKeywordOf("check ?point|save ?point")},
        PrefabKeywords{"meat", anyKeywordOf("health|heart|food|potion|consumable|medkit|life")},
        PrefabKeywords{
            "coin", anyKeywordOf("coin|gem|star|gold|ring|treasure|chest|collect[ai]ble|pickup|item|material|fruit")},
        PrefabKeywords{"ammo1", anyKeywordOf("ammo|ammunition|weapon")},
        PrefabKeywords{"spring", anyKeywordOf("spring|bouncer|trampoline|jump ?pad")},
        PrefabKeywords{"platform", anyKeywordOf("moving ?platform|elevator|lift")},
        PrefabKeywords{"spawn", anyKeywordOf("player|hero|start|entrance|entry|spawn|spawn ?point")},
        PrefabKeywords{"goal", anyKeywordOf("goal|exit|finish|end|flag")},
    };
    if (words.contains(portalKeywords()) && words.contains(u' '))
        return prefabForPortal(words);
    for (const PrefabKeywords& entry : table)
        if (words.contains(entry.keywords))
            return entry.prefab;
    return {};
}

} // namespace fuseyard::platformer
