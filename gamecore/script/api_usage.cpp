#include "gamecore/script/api_usage.h"

#include "gamecore/base/indexing.h"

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
        for (int place = 0; place < countOf(tokens); ++place) {
            if (opensBracket(token(place))) {
                open.push_back(place);
            } else if (closesBracket(token(place)) && !open.empty()) {
                at(m_closers, open.back()) = place;
                open.pop_back();
            } else if (token(place).text == QLatin1String("ipairs") && !token(place - 1).is("in")) {
                m_mayRebindIpairs = true;
            }
        }
        for (int place = 0; place < countOf(tokens); ++place)
            if (token(place).kind == Token::Name && !leavesANumber(place))
                m_perhapsTexts.insert(token(place).text);
    }

    ApiUsage run() {
        for (int place = 0; place < countOf(m_tokens); ++place) {
            followNesting(token(place));
            if (token(place).kind == Token::Name && isMember(place))
                noteMember(place);
            else if (token(place).kind == Token::Name)
                noteVariable(place);
            else if (token(place).is("[") && endsAValue(token(place - 1)))
                noteIndex(place);
        }
        return m_usage;
    }

private:
    const Token& token(int place) const {
        static const Token beyond;
        return hasIndex(m_tokens, place) ? at(m_tokens, place) : beyond;
    }

    bool isMember(int place) const { return token(place - 1).isAnyOf({".", ":"}); }
    static bool endsAValue(const Token& last) {
        return last.kind == Token::Name || last.isString() || closesBracket(last);
    }

    void followNesting(const Token& next) {
        if (opensBracket(next) || next.isAnyOf({"function", "do", "if", "repeat"}))
            m_nesting.push_back(opensBracket(next));
        else if ((closesBracket(next) || next.isAnyOf({"end", "until"})) && !m_nesting.empty())
            m_nesting.pop_back();
    }

    /// Whether this use of a name makes it the counter of a loop, or surely only reads it. A variable with no other
    /// uses never holds a text.
    bool leavesANumber(int place) const {
        const Token& before = token(place - 1);
        const Token& after = token(place + 1);
        if (before.is("for") && after.is("="))
            return true;
        if (before.is("for") && after.is(",") && token(place + 3).is("in"))
            return token(place + 4).is("ipairs") && token(place + 5).is("(") &&
                   token(at(m_closers, place + 5) + 1).is("do") && !m_mayRebindIpairs;
        const auto isOperator = [](const Token& each) {
            return isArithmetic(each) || each.isAnyOf({"==", "~=", "<=", ">=", ".."});
        };
        return isMember(place) || (before.is("[") && after.is("]")) || isOperator(before) || isOperator(after);
    }

    /// Whether the key between the bracket at `open` and its closer cannot be a text.
    bool isNumericKey(int open) const {
        const int close = at(m_closers, open);
        const Token& first = token(open + 1);
        if (close == open + 2)
            return first.kind == Token::Number || (first.kind == Token::Name && !m_perhapsTexts.contains(first.text));
        // Of the operators that bind less tightly than arithmetic, only these three can give a text.
        bool calculates = first.is("#");
        for (int place = open + 1; place < close; ++place) {
            if (token(place).isAnyOf({"and", "or", ".."}))
                return false;
            calculates = calculates || isArithmetic(token(place));
            if (opensBracket(token(place)))
                place = at(m_closers, place);
        }
        return calculates;
    }

    /// Whether what ends at `last` may be assigned to: it stands before `=`, or in a list that does.
    bool mayBeAssigned(int last) const {
        if (!token(last + 1).is(","))
            return token(last + 1).is("=");
        const bool inBrackets = !m_nesting.empty() && m_nesting.back();
        for (int place = last + 1; !inBrackets && place < countOf(m_tokens); ++place) {
            const Token& next = token(place);
            const bool goesOn = next.isAnyOf({",", ".", ":"}) || next.isString() ||
                                (next.kind == Token::Name && !endsAValue(token(place - 1)));
            if (opensBracket(next))
                place = at(m_closers, place);
            else if (!goesOn)
                return next.is("=");
        }
        return false;
    }

    /// The first argument of the function that is named at `place`, if it is called there and that is written out.
    std::optional<QString> plainArgument(int place) const {
        if (token(place + 1).kind == Token::PlainString)
            return token(place + 1).text;
        if (token(place + 1).is("(") && token(place + 2).kind == Token::PlainString &&
            token(place + 3).isAnyOf({",", ")"}))
            return token(place + 2).text;
        return std::nullopt;
    }

    void noteArgument(const std::optional<QString>& argument, std::set<QString>& names) {
        if (argument)
            names.insert(*argument);
        else
            m_usage.powers = Power::All;
    }

    void noteVariable(int place) {
        const Token& name = token(place);
        if (name.is("_ENV"))
            m_usage.powers = Power::All;
        if (!name.isAnyOf({"game", "level"}) || token(place + 1).is("="))
            return;
        const Token& member = token(place + 2);
        const bool isWhole = !token(place + 1).is(".");
        if (name.is("level")) {
            if (isWhole || member.is("load"))
                m_usage.powers |= Power::Wins | Power::Teleports;
            if (isWhole || member.is("setTile"))
                m_usage.powers |= Power::SetsTiles;
        } else if (isWhole) {
            m_usage.powers = Power::All;
        } else if (member.is("spawn")) {
            noteArgument(plainArgument(place + 2), m_usage.spawned);
        } else if (member.is("finish") && plainArgument(place + 2) != QStringLiteral("lost")) {
            m_usage.powers |= Power::Wins;
        }
    }

    void noteMember(int place) {
        const Token& name = token(place);
        if (!name.isAnyOf({"add", "get"}))
            return noteEntityMember(name.text, place);
        const bool isMethod = token(place - 1).is(":");
        noteArgument(isMethod ? plainArgument(place) : std::nullopt, name.is("add") ? m_usage.added : m_usage.got);
    }

    void noteIndex(int open) {
        const int close = at(m_closers, open);
        const Token& key = token(open + 1);
        if (isNumericKey(open))
            return;
        if (close == open + 2 && key.kind == Token::PlainString && key.text != "add" && key.text != "get")
            noteEntityMember(key.text, close);
        else if (token(close + 1).is("="))
            m_usage.powers |= Power::Teleports | Power::Pushes;
        else
            m_usage.powers = Power::All;
    }

    void noteEntityMember(const QString& name, int last) {
        static const std::map<QString, Power> methods{{"moveTo", Power::Teleports}, {"setVelocity", Power::Pushes},
                                                      {"impulse", Power::Pushes},   {"setGravity", Power::Pushes},
                                                      {"hurt", Power::Hurts},       {"heal", Power::Heals},
                                                      {"destroy", Power::Removes}};
        static const std::map<QString, Power> attributes{{"x", Power::Teleports},
                                                         {"y", Power::Teleports},
                                                         {"parent", Power::Teleports},
                                                         {"vx", Power::Pushes},
                                                         {"vy", Power::Pushes}};
        if (methods.contains(name))
            m_usage.powers |= methods.at(name);
        else if (attributes.contains(name) && mayBeAssigned(last))
            m_usage.powers |= attributes.at(name);
    }

    std::span<const Token> m_tokens;
    std::vector<int> m_closers;       ///< By the place of an opening bracket.
    std::set<QString> m_perhapsTexts; ///< Variables that are more than the counters of loops.
    std::vector<bool> m_nesting;      ///< True for a bracket, and false for a block of statements.
    bool m_mayRebindIpairs = false;
    ApiUsage m_usage;
};

} // namespace

ApiUsage scanApiUsage(std::span<const Token> tokens) {
    return UsageScanner(tokens).run();
}

} // namespace fuseyard::script
