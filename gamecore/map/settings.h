#pragma once

#include "gamecore/base/field.h"
#include "gamecore/base/geometry.h"

#include <any>

namespace fuseyard {

/// The settings that all games share, as "match.NAME".
struct MatchSettings {
    int capacity = 8;
    int seconds = 300;
    Tick countdownTicks = 180;
    int graceSeconds = 30;
    int rounds = 5;
    int scoreLimit = 0;
    bool items = true;
    int raceSeconds = 600;
    Tick protectionTicks = 120;

    static Fields fields();
};

/// One game's struct of settings, held without knowledge of its type.
class SettingsGroup {
public:
    /// The group has the struct's defaults. Its keys are the names of the struct's fields, after `prefix`.
    template <HasFields Values>
    static SettingsGroup make(const QString& game, const QString& prefix) {
        SettingsGroup group;
        group.m_game = game;
        group.m_prefix = prefix;
        group.m_values = Values();
        group.m_fields = &Values::fields;
        group.m_open = [](std::any& values) { return StructRef(std::any_cast<Values&>(values)); };
        return group;
    }

    /// Returns null if the group holds another type.
    template <HasFields Values>
    const Values* getIf() const {
        return m_fields == &Values::fields ? std::any_cast<Values>(&m_values) : nullptr;
    }

    const QString& game() const { return m_game; }
    /// Returns false when the key is not one of this group's.
    Result<bool> set(const QString& key, const QString& text);
    void list(std::vector<PropertyValue>& into) const;

private:
    QString m_game;
    QString m_prefix;
    std::any m_values;
    Fields (*m_fields)() = nullptr; ///< Identifies the type faster than `std::any` does.
    StructRef (*m_open)(std::any&) = nullptr;
};

/// The settings that games have registered. It holds those of every game, because a server's configuration and a
/// command line may set any of them, whichever map is played.
class GameSettings {
public:
    /// `Values` must have been registered.
    template <HasFields Values>
    const Values& of() const {
        for (const SettingsGroup& group : m_groups)
            if (const Values* values = group.getIf<Values>())
                return *values;
        qFatal("these settings are not registered");
    }

    template <HasFields Values>
    Values& of() {
        return const_cast<Values&>(std::as_const(*this).of<Values>());
    }

protected:
    explicit GameSettings(std::vector<SettingsGroup> groups) : m_groups(std::move(groups)) {}

    const std::vector<SettingsGroup>& groups() const { return m_groups; }
    Result<bool> setInGroups(const QString& key, const QString& text);

private:
    std::vector<SettingsGroup> m_groups;
};

/// The numbers of the rules. Their keys are "group.name", such as "match.seconds". A game's group has the game's name.
class Settings : public GameSettings {
public:
    Settings();

    /// Call it as the program starts.
    template <HasFields Values>
    static void registerGame(const QString& game) {
        registered().push_back(SettingsGroup::make<Values>(game, game + u'.'));
    }

    /// Returns false when there is no such key.
    Result<bool> set(const QString& key, const QString& text);
    std::vector<PropertyValue> list() const;

    MatchSettings match;

private:
    static std::vector<SettingsGroup>& registered();
};

/// What each level decides for itself. Its keys have no group.
class LevelSettings : public GameSettings {
public:
    LevelSettings();

    /// Call it as the program starts.
    template <HasFields Values>
    static void registerGame(const QString& game) {
        registered().push_back(SettingsGroup::make<Values>(game, {}));
    }

    /// Returns false when there is no such key.
    Result<bool> set(const QString& key, const QString& text);
    /// The settings that have an effect in that game.
    std::vector<PropertyValue> list(const QString& game) const;

    static Fields fields();

    int darkness = 0;

private:
    static std::vector<SettingsGroup>& registered();
};

} // namespace fuseyard
