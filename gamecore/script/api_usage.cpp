#include "gamecore/script/api_usage.h"

#include "gamecore/base/indexing.h"
#include "gamecore/script/modules.h"

#include <map>

namespace fuseyard::script {
namespace {

bool opensBracket(const Token& token) {
    return token.isAnyOf({"(", "[", "{"});
}

bool closesBracket(const Token& token) {
    return token.isAnyOf({")", "]", "}"});
}

/// Arithmetic does not turn texts into numbers in the sandbox, so each of these takes and gives only numbers.
bool isArithmetic(const Token& token) {
    return token.isAnyOf({"+", "-", "*", "/", "//", "%", "^"});
}

/// Goes once through the tokens of a script, and notes every use of the API.
class UsageScanner {
public:
    explicit UsageScanner(std::span<const Token> tokens) : m_tokens(tokens), m_closers(tokens.size(), countOf(tokens)) {
        std::vector<int> open;
        for (int position = 0; position < countOf(tokens); ++position) {
            if (opensBracket(token(position))) {
                open.push_back(position);
            } else if (closesBracket(token(position)) && !open.empty()) {
                at(m_closers, open.back()) = position;
                open.pop_back();
            } else if (token(position).text == QLatin1String("ipairs") && !token(position - 1).is("in")) {
                m_mayRebindIpairs = true;
            }
        }
        for (int position = 0; position < countOf(tokens); ++position)
            if (token(position).kind == Token::Name && !leavesANumber(position))
                m_mayHoldText.insert(token(position).text);
    }

    ApiUsage run() {
        for (int position = 0; position < countOf(m_tokens); ++position) {
            followNesting(token(position));
            if (token(position).kind == Token::Name && isMember(position))
                noteMember(position);
            else if (token(position).kind == Token::Name)
                noteVariable(position);
            else if (token(position).is("[") && endsAValue(token(position - 1)))
                noteIndex(position);
        }
        m_usage.required = requiredModules(m_tokens);
        return m_usage;
    }

private:
    const Token& token(int position) const {
        static const Token beyond;
        return hasIndex(m_tokens, position) ? at(m_tokens, position) : beyond;
    }

    bool isMember(int position) const { return token(position - 1).isAnyOf({".", ":"}); }
    static bool endsAValue(const Token& last) {
        return last.kind == Token::Name || last.isString() || closesBracket(last);
    }

    void followNesting(const Token& next) {
        if (opensBracket(next) || next.isAnyOf({"function", "do", "if", "repeat"}))
            m_nesting.push_back(opensBracket(next));
        else if ((closesBracket(next) || next.isAnyOf({"end", "until"})) && !m_nesting.empty())
            m_nesting.pop_back();
    }

    /// Whether this use of a name makes it the counter of a loop, or certainly only reads it. A variable that has no
    /// other kind of use can never hold a text, so indexing with it cannot name a member of the API.
    bool leavesANumber(int position) const {
        const Token& before = token(position - 1);
        const Token& after = token(position + 1);
        if (before.is("for") && after.is("="))
            return true;
        if (before.is("for") && after.is(",") && token(position + 3).is("in"))
            return token(position + 4).is("ipairs") && token(position + 5).is("(") &&
                   token(at(m_closers, position + 5) + 1).is("do") && !m_mayRebindIpairs;
        const auto isOperator = [](const Token& each) {
            return isArithmetic(each) || each.isAnyOf({"==", "~=", "<=", ">=", ".."});
        };
        return isMember(position) || (before.is("[") && after.is("]")) || isOperator(before) || isOperator(after);
    }

    /// Whether the key between the bracket at `open` and its closer cannot be a text.
    bool isNumericKey(int open) const {
        const int close = at(m_closers, open);
        const Token& first = token(open + 1);
        if (close == open + 2)
            return first.kind == Token::Number || (first.kind == Token::Name && !m_mayHoldText.contains(first.text));
        // Of the operators that bind less tightly than arithmetic, only these three can give a text.
        bool calculates = first.is("#");
        for (int position = open + 1; position < close; ++position) {
            if (token(position).isAnyOf({"and", "or", ".."}))
                return false;
            calculates = calculates || isArithmetic(token(position));
            if (opensBracket(token(position)))
                position = at(m_closers, position);
        }
        return calculates;
    }

    /// Whether what ends at `last` may be assigned to: it stands before `=`, or in a list that does.
    bool mayBeAssigned(int last) const {
        if (!token(last + 1).is(","))
            return token(last + 1).is("=");
        const bool inBrackets = !m_nesting.empty() && m_nesting.back();
        for (int position = last + 1; !inBrackets && position < countOf(m_tokens); ++position) {
            const Token& next = token(position);
            const bool goesOn = next.isAnyOf({",", ".", ":"}) || next.isString() ||
                                (next.kind == Token::Name && !endsAValue(token(position - 1)));
            if (opensBracket(next))
                position = at(m_closers, position);
            else if (!goesOn)
                return next.is("=");
        }
        return false;
    }

    /// Returns the first argument of the function that is named at `position`, if it is called there with a plain
    /// string.
    std::optional<QString> plainArgument(int position) const {
        if (token(position + 1).kind == Token::PlainString)
            return token(position + 1).text;
        if (token(position + 1).is("(") && token(position + 2).kind == Token::PlainString &&
            token(position + 3).isAnyOf({",", ")"}))
            return token(position + 2).text;
        return std::nullopt;
    }

    /// An argument that is computed could name anything, and so gives every power.
    void noteArgument(const std::optional<QString>& argument, std::set<QString>& names) {
        if (argument)
            names.insert(*argument);
        else
            m_usage.powers = Power::All;
    }

    void noteVariable(int position) {
        const Token& name = token(position);
        if (name.is("_ENV"))
            m_usage.powers = Power::All;
        if (!name.isAnyOf({"game", "level"}) || token(position + 1).is("="))
            return;
        const Token& member = token(position + 2);
        const bool isUsedAsValue = !token(position + 1).is(".");
        if (name.is("level")) {
            if (isUsedAsValue || member.is("load"))
                m_usage.powers |= Power::Wins | Power::Teleports;
            if (isUsedAsValue || member.is("setTile"))
                m_usage.powers |= Power::SetsTiles;
        } else if (isUsedAsValue) {
            m_usage.powers = Power::All;
        } else if (member.is("spawn")) {
            noteArgument(plainArgument(position + 2), m_usage.spawned);
        } else if (member.is("finish") && plainArgument(position + 2) != QStringLiteral("lost")) {
            m_usage.powers |= Power::Wins;
        }
    }

    void noteMember(int position) {
        const Token& name = token(position);
        if (!name.isAnyOf({"add", "get"})) {
            noteEntityMember(name.text, position);
            return;
        }
        const bool isMethod = token(position - 1).is(":");
        noteArgument(isMethod ? plainArgument(position) : std::nullopt,
                     name.is("add") ? m_usage.added : m_usage.fetched);
    }

    /// Handles `value[key]`. A computed key that is only written to can set an attribute. One that is read can be any
    /// method.
    void noteIndex(int open) {
        const int close = at(m_closers, open);
        const Token& key = token(open + 1);
        if (isNumericKey(open))
            return;
        if (close == open + 2 && key.kind == Token::PlainString && key.text != "add" && key.text != "get")
            noteEntityMember(key.text, close);
        else if (token(close + 1).is("="))
            m_usage.powers |= Power::Teleports | Power::Pushes | Power::Removes;
        else
            m_usage.powers = Power::All;
    }

    void noteEntityMember(const QString& name, int last) {
        static const std::map<QString, Power> methods{{"moveTo", Power::Teleports}, {"setVelocity", Power::Pushes},
                                                      {"impulse", Power::Pushes},   {"setGravity", Power::Pushes},
                                                      {"hurt", Power::Hurts},       {"heal", Power::Heals},
                                                      {"destroy", Power::Removes}};
        static const std::map<QString, Powers> attributes{
            {"x", Power::Teleports},      {"y", Power::Teleports},
            {"parent", Power::Teleports}, {"vx", Power::Pushes},
            {"vy", Power::Pushes},        {"active", Power::Removes | Power::ChangesMovers | Power::ChangesExits}};
        if (methods.contains(name))
            m_usage.powers |= methods.at(name);
        else if (attributes.contains(name) && mayBeAssigned(last))
            m_usage.powers |= attributes.at(name);
    }

    std::span<const Token> m_tokens;
    std::vector<int> m_closers;      ///< For each opening bracket, the position of its closing one.
    std::set<QString> m_mayHoldText; ///< The variables that may hold a text.
    std::vector<bool> m_nesting;     ///< True for a bracket, and false for a block of statements.
    bool m_mayRebindIpairs = false;
    ApiUsage m_usage;
};

} // namespace

ApiUsage scanApiUsage(std::span<const Token> tokens) {
    return UsageScanner(tokens).run();
}

} // namespace fuseyard::script
