#pragma once

#include "gamecore/world/script_state.h"

#include <QStringList>

namespace fuseyard::script {

/// The functions of a script that the engine calls.
enum class Hook : std::uint8_t { Init, FixedUpdate, Update, LateUpdate, OnCollision, OnTrigger, OnHurt, OnDeath };
inline constexpr std::array hookNames{"init",        "fixedUpdate", "update", "lateUpdate",
                                      "onCollision", "onTrigger",   "onHurt", "onDeath"};

/// A value of a script that designers can set. An object stores it under the key SCRIPT.NAME.
struct Property {
    enum Type : std::uint8_t { Flag, Number, Text, Choice, Link };

    std::string name;
    Type type = Text;
    ScriptValue defaultValue = {};
    QStringList choices = {};

    /// Parses what a designer wrote. For a link, the result is the id of an object as a text.
    Result<ScriptValue> parse(const QString& text) const;
    QString defaultText() const;
};

/// A description of the table that a script's file returns.
struct Schema {
    QString name;
    std::optional<Diagnostic> fault = {}; ///< Why it did not load.
    std::vector<Property> properties = {};
    QStringList functions = {};
    QStringList otherKeys = {};                     ///< The entries that are neither functions nor the properties.
    bool isModule = false;                          ///< Another file requires it.
    std::map<QString, QString> refusedModules = {}; ///< Why `require` fails, for each name that it fails for.

    QString file() const { return name + ".lua"; }
    QString keyOf(const Property& property) const { return name + u'.' + QString::fromStdString(property.name); }
};

} // namespace fuseyard::script
