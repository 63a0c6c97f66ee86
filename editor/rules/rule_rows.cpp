#include "editor/rules/rule_rows.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/map/identity.h"

#include <QRandomGenerator>

namespace fuseyard {
namespace {

using Choices = std::vector<std::pair<QString, QString>>;

/// Adds the rows for the selected rule. Each change is one undo step.
class RuleRowMaker {
public:
    RuleRowMaker(RuleDraft& draft, TileRule rule, FormRows& rows)
        : m_draft(draft), m_rule(std::move(rule)), m_rows(rows) {}

    void addAll() {
        m_rows.push_back(headingRow(phrase("How often")));
        number(phrase("Chance in percent"), 0, 100, [](TileRule& rule) -> int& { return rule.chance; });
        addNoise();
        addPeriod();
        m_rows.push_back(headingRow(phrase("Matching")));
        flag(phrase("Also mirrored left to right"), &TileRule::flipX,
             phrase("The mirrored pattern is tried too, and places the mirrored tile"));
        flag(phrase("Also mirrored top to bottom"), &TileRule::flipY, {});
        flag(phrase("Keep later rules off its cells"), &TileRule::stops,
             phrase("Without this, the rules below it may draw behind it"));
        addOutside();
        m_rows.push_back(headingRow(phrase("Look")));
        number(phrase("Opacity in percent"), 0, 100, [](TileRule& rule) -> int& { return rule.opacity; });
        number(phrase("Jitter sideways"), 0, limits::ruleShift, [](TileRule& rule) -> int& { return rule.jitter.x; });
        m_rows.back().help = phrase("What it places is moved at random by up to this many pixels");
        number(phrase("Jitter up and down"), 0, limits::ruleShift,
               [](TileRule& rule) -> int& { return rule.jitter.y; });
        addShift(phrase("Shift right"), &Cell::x);
        addShift(phrase("Shift down"), &Cell::y);
        m_rows.push_back(headingRow(phrase("In the list")));
        text(phrase("Name"), &TileRule::name, {});
        text(phrase("Group"), &TileRule::group, phrase("A layer can switch all rules of a group off"));
    }

private:
    FormRow::Setter setter(const std::function<void(TileRule&, const QString&)>& set) const {
        return [&draft = m_draft, set](const QString& text) {
            draft.changeRule(phrase("Change a rule"), [&](TileRule& rule, RuleSet&) { set(rule, text); });
        };
    }

    void number(const QString& label, int least, int most, int& (*member)(TileRule&)) {
        const auto set = [member](TileRule& rule, const QString& text) { member(rule) = text.toInt(); };
        m_rows.push_back(numberRow(label, member(m_rule), least, most, 0, setter(set)));
    }

    void flag(const QString& label, bool TileRule::* member, const QString& help) {
        const auto set = [member](TileRule& rule, const QString& text) { rule.*member = text == "true"; };
        m_rows.push_back(flagRow(label, m_rule.*member, setter(set), help));
    }

    void text(const QString& label, QString TileRule::* member, const QString& help) {
        const auto set = [member](TileRule& rule, const QString& typed) { rule.*member = typed.trimmed(); };
        m_rows.push_back(textRow(label, m_rule.*member, setter(set), help));
    }

    void addShift(const QString& label, int Cell::* axis) {
        const auto set = [axis](TileRule& rule, const QString& text) {
            const int distance = rule.outputs.empty() ? 0 : text.toInt() - rule.outputs.front().shift.*axis;
            for (RuleOutput& output : rule.outputs)
                output.shift.*axis = std::clamp(output.shift.*axis + distance, -limits::ruleShift, limits::ruleShift);
        };
        const int shift = m_rule.outputs.empty() ? 0 : m_rule.outputs.front().shift.*axis;
        m_rows.push_back(numberRow(label, shift, -limits::ruleShift, limits::ruleShift, 0, setter(set)));
        m_rows.back().help = phrase("In pixels");
    }

    void addNoise() {
        constexpr int usualSize = 6;
        const auto set = [](TileRule& rule, const QString& text) {
            rule.noise = text == "true" ? RuleNoise{.size = usualSize, .seed = rule.id} : RuleNoise();
        };
        m_rows.push_back(flagRow(phrase("Only in patches"), m_rule.noise.size > 0, setter(set),
                                 phrase("Noise limits the rule to random patches of the level")));
        if (m_rule.noise.size == 0)
            return;
        number(phrase("Cells across a patch"), 1, limits::levelSide,
               [](TileRule& rule) -> int& { return rule.noise.size; });
        number(phrase("Percent in patches"), 0, 100, [](TileRule& rule) -> int& { return rule.noise.cover; });
        number(phrase("Seed of the patches"), 0, std::numeric_limits<int>::max(),
               [](TileRule& rule) -> int& { return rule.noise.seed; });
    }

    void addPeriod() {
        constexpr int most = limits::levelSide;
        number(phrase("Every Nth column"), 1, most, [](TileRule& rule) -> int& { return rule.period.every.width; });
        number(phrase("Every Nth row"), 1, most, [](TileRule& rule) -> int& { return rule.period.every.height; });
        if (m_rule.period.every == GridSize{1, 1})
            return;
        number(phrase("From column"), -most, most, [](TileRule& rule) -> int& { return rule.period.first.x; });
        number(phrase("From row"), -most, most, [](TileRule& rule) -> int& { return rule.period.first.y; });
        const Choices choices{{"0", phrase("In line")},
                              {"1", phrase("Every other row shifted")},
                              {"2", phrase("Every other column shifted")}};
        const auto set = [](TileRule& rule, const QString& text) {
            rule.period.stagger = static_cast<Stagger>(text.toInt());
        };
        m_rows.push_back(
            listRow(phrase("Stagger"), QString::number(static_cast<int>(m_rule.period.stagger)), choices, setter(set)));
    }

    void addOutside() {
        Choices choices{{outsideNames[0], phrase("The level's edge continues")},
                        {outsideNames[1], phrase("Empty")},
                        {outsideNames[2], phrase("Nothing matches")}};
        for (const TileKind& kind : m_draft.state().set.kinds)
            choices.emplace_back(kind.name, kind.name);
        const auto set = [](TileRule& rule, const QString& text) {
            const auto found = std::ranges::find_if(outsideNames, [&](const char* name) { return text == name; });
            rule.outside = static_cast<Outside>(found - outsideNames.begin());
            rule.outsideKind = rule.outside == Outside::Kind ? text : QString();
        };
        const QString chosen =
            m_rule.outside == Outside::Kind ? m_rule.outsideKind : at(outsideNames, static_cast<int>(m_rule.outside));
        m_rows.push_back(listRow(phrase("Outside the level"), chosen, choices, setter(set)));
    }

    RuleDraft& m_draft;
    TileRule m_rule;
    FormRows& m_rows;
};

void addSourceRow(FormRows& rows, RuleDraft& draft) {
    // A row takes an empty value for none, so each value has a prefix.
    Choices choices{{"=", phrase("All solid layers")}};
    const QStringList ids = idsOf(draft.level().layers);
    for (int index = countOf(ids) - 1; index >= 0; --index)
        if (const Layer& layer = at(draft.level().layers, index); !layer.rules)
            choices.emplace_back('=' + ids[index], layer.name);
    rows.push_back(listRow(phrase("The patterns look at"), '=' + draft.state().layer.source, choices,
                           [&draft](const QString& text) {
                               draft.change(phrase("Change what the patterns look at"),
                                            [&](RuleDraft::State& state) { state.layer.source = text.mid(1); });
                           }));
}

void addGroupRows(FormRows& rows, RuleDraft& draft) {
    QStringList groups;
    for (const TileRule& rule : draft.state().set.rules)
        if (!rule.group.isEmpty() && !groups.contains(rule.group))
            groups << rule.group;
    for (const QString& group : groups) {
        const auto set = [&draft, group](const QString& text) {
            draft.change(phrase("Switch a group"), [&](RuleDraft::State& state) {
                if (text == "true")
                    state.layer.skippedGroups.erase(group);
                else
                    state.layer.skippedGroups.insert(group);
            });
        };
        rows.push_back(
            flagRow(phrase("Use %1", excerpt(group)), !draft.state().layer.skippedGroups.contains(group), set));
    }
}

} // namespace

FormRows rowsForRule(RuleDraft& draft) {
    FormRows rows;
    if (const TileRule* rule = draft.rule())
        RuleRowMaker(draft, *rule, rows).addAll();
    rows.push_back(headingRow(phrase("This layer")));
    addSourceRow(rows, draft);
    addGroupRows(rows, draft);
    const auto reshuffle = [&draft] {
        draft.change(phrase("Reshuffle"), [](RuleDraft::State& state) {
            constexpr int seeds = 1'000'000;
            state.layer.seed = QRandomGenerator::global()->bounded(seeds);
            state.layer.savedRolls = {};
        });
    };
    rows.push_back(buttonsRow({{phrase("Reshuffle the Random Choices"), reshuffle}}));
    for (FormRow& row : rows)
        row.isWide |= row.kind == FormRow::Kind::Flag;
    return rows;
}

} // namespace fuseyard
