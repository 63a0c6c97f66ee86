#pragma once

#include "gamecore/world/script_state.h"

#include <QStringList>

namespace fuseyard::script {

enum class Hook : std::uint8_t { Init, FixedUpdate, Update, LateUpdate, OnCollision, OnTrigger };
inline constexpr std::array hookNames{"init", "fixedUpdate", "update", "lateUpdate", "onCollision", "onTrigger"};

/// Something of a script that designers set. An object's value for it is under the key SCRIPT.NAME.
struct Property {
    enum Type : std::uint8_t { Flag, Number, Text, Choice, Link };

    std::string name;
    Type type = Text;
    ScriptValue usual = {};
    QStringList choices = {};

    /// A link stays the id of an object.
    Result<ScriptValue> parse(const QString& text) const;
    QString usualText() const;
};

/// What a script's file returns.
struct Schema {
    QString name;
    std::optional<Diagnostic> fault = {}; ///< Why it did not load.
    std::vector<Property> properties = {};
    QStringList functions = {};
    QStringList otherKeys = {};

    QString file() const { return name + ".lua"; }
    QString keyOf(const Property& property) const { return name + u'.' + QString::fromStdString(property.name); }
};

} // namespace fuseyard::script
