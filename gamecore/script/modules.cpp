#include "gamecore/script/modules.h"

#include "gamecore/base/indexing.h"

namespace fuseyard::script {

QString moduleNameOf(const QString& argument) {
    return argument.endsWith(".lua") ? argument.chopped(4) : argument;
}

QStringList requiredModules(std::span<const Token> tokens) {
    const auto token = [tokens](int position) { return hasIndex(tokens, position) ? at(tokens, position) : Token(); };
    QStringList names;
    for (int position = 0; position < countOf(tokens); ++position) {
        if (!at(tokens, position).is("require") || token(position - 1).isAnyOf({".", ":"}))
            continue;
        const bool isInBrackets = token(position + 1).is("(") && token(position + 3).is(")");
        const Token argument = token(position + (isInBrackets ? 2 : 1));
        if (argument.kind == Token::PlainString)
            names << moduleNameOf(argument.text);
    }
    names.removeDuplicates();
    return names;
}

} // namespace fuseyard::script
