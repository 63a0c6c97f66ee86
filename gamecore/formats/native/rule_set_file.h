#pragma once

#include "gamecore/formats/assets/attachments.h"

namespace fuseyard {

struct YamlNode;

/// The file that holds a rule set. Several maps may share one.
inline constexpr auto ruleSetSuffix = ".rules.yaml";

Result<RuleSet> openRuleSet(const QString& path);
/// Reads the bytes of such a file. If `folder` is empty, the paths of its tilesets are left out.
Result<RuleSet> parseRuleSet(const QByteArray& bytes, const QString& folder);
/// Writes to the set's path, and keeps the comments that are in that file.
Result<> saveRuleSet(const RuleSet& rules);

/// These two handle the keys of that file except for its version, because a map may hold the same keys itself. Reading
/// throws DiagnosticError.
QByteArray writeRuleSet(const RuleSet& rules, const AttachmentNames& names);
RuleSet readRuleSet(const YamlNode& root, const Attachments& attachments);

} // namespace fuseyard
