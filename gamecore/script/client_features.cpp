#include "gamecore/script/client_features.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/script/declared_actions.h"
#include "gamecore/script/program.h"
#include "gamecore/script/tokens.h"

namespace fuseyard::script {
namespace {

/// A token of a script, with the means to look at its neighbours.
struct Occurrence {
    std::span<const Token> tokens;
    int position = 0;

    const Token& token(int offset = 0) const {
        static const Token beyond;
        return hasIndex(tokens, position + offset) ? at(tokens, position + offset) : beyond;
    }

    /// Whether it is one of these members, as in `a.name`, `a:name` or `a["name"]`, of anything but `self`.
    bool isMember(std::initializer_list<const char*> names) const {
        const bool isKey = token().kind == Token::PlainString && token(-1).is("[");
        const bool isField = token().kind == Token::Name && token(-1).isAnyOf({".", ":"});
        return (isKey || isField) && !token(-2).is("self") &&
               std::ranges::any_of(names, [this](const char* name) { return token().text == QLatin1String(name); });
    }

    /// Whether a member stands before `=`, or in a list that might.
    bool mayBeAssigned() const { return token(token().isString() ? 2 : 1).isAnyOf({"=", ","}); }
    bool isTableKey(std::initializer_list<const char*> names) const {
        return token().isAnyOf(names) && token(-1).isAnyOf({"{", ",", ";"}) && token(1).is("=");
    }
};

bool isPointerOrView(const Occurrence& word) {
    return word.isMember({"pointerPosition", "pointerOnScreen", "worldToScreen", "screenToWorld"});
}

bool isUnknownToFirstRelease(const Occurrence& word) {
    const bool isPointerButton = word.token().kind == Token::PlainString && word.token().text.startsWith("pointer-");
    const bool isSound = word.isMember({"startSound", "pauseSound", "resumeSound", "stopSound"});
    const bool isAssigned = word.isMember({"rotation", "scale", "active", "wrap", "attachTo"}) && word.mayBeAssigned();
    return isPointerButton || isSound || isAssigned || word.isTableKey({"wrap", "attachTo"}) || isPointerOrView(word);
}

bool anyScriptHas(const Map& map, bool (*matches)(const Occurrence&)) {
    for (const auto& [name, source] : scriptsOf(map)) {
        // A file that is refused, or is not valid Lua, never runs.
        const auto tokens = tokenize(acceptSource(source).value_or(QByteArray()));
        for (int position = 0; tokens && position < countOf(*tokens); ++position)
            if (matches({*tokens, position}))
                return true;
    }
    return false;
}

} // namespace

bool readsPointerOrView(const Map& map) {
    return anyScriptHas(map, isPointerOrView);
}

bool needsNewerClient(const Map& map) {
    return !declaredActionsOf(map).empty() || anyScriptHas(map, isUnknownToFirstRelease);
}

} // namespace fuseyard::script
