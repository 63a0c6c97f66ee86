#include "gamecore/games/platformer/formats/config.h"

#include "gamecore/formats/storage/files.h"

namespace fuseyard::classic {
namespace {

/// One of the classic's numbers, and the settings that it decides, each as a multiple of it.
struct ConfigKey {
    const char* key;
    std::vector<std::pair<const char*, double>> settings;
};

std::vector<ConfigKey> configKeys() {
    return {
        {"match.max_players", {{"match.capacity", 1}}},
        {"match.kill_points_enemy", {{"platformer.enemy-points", 1}}},
        {"match.kill_points_player", {{"platformer.player-points", 1}}},
        {"match.coin_points", {{"coin.amount", 1}}},
        {"match.match_duration", {{"match.seconds", 1}}},
        {"player.health", {{"jazz.health", 1}, {"spaz.health", 1}, {"lori.health", 1}}},
        {"player.speed_x", {{"platformer.walk-speed", 1}}},
        {"player.sprint_speed", {{"platformer.run-speed", 1}}},
        {"player.jump_force", {{"platformer.jump-speed", 1}}},
        {"player.falling_speed", {{"platformer.fall-speed", 1}}},
        {"player.respawn_time", {{"jazz.return-ticks", 1}, {"spaz.return-ticks", 1}, {"lori.return-ticks", 1}}},
        {"player.invulnerability_time", {{"platformer.invincible-ticks", 1}}},
        {"player.intoxication_time", {{"platformer.intoxicated-ticks", 1}}},
        {"enemy.health", {{"mad-hatter.health", 1}, {"lizard-goon.health", 1}}},
        {"enemy.damage", {{"mad-hatter.damage", 1}, {"lizard-goon.damage", 1}}},
        {"enemy.speed",
         {{"mad-hatter.speed", 1},
          {"lizard-goon.speed", 1},
          {"mad-hatter.charge-speed", 1},
          {"lizard-goon.charge-speed", 1}}},
        {"enemy.respawn_time", {{"mad-hatter.return-ticks", 1}, {"lizard-goon.return-ticks", 1}}},
        {"enemy.movement_range", {{"mad-hatter.patrol", 1}, {"lizard-goon.patrol", 1}}},
        {"bullet.base_damage",
         {{"weapon0.damage", 2}, {"weapon1.damage", 1}, {"weapon2.damage", 4}, {"weapon3.damage", 3}}},
        {"bullet.base_speed",
         {{"weapon0.speed", 1}, {"weapon1.speed", 0.5}, {"weapon2.speed", 2}, {"weapon3.speed", 0.5}}},
        {"bullet.base_ammo", {{"weapon1.start-ammo", 10}, {"weapon2.start-ammo", 1}, {"weapon3.start-ammo", 2}}},
        {"bullet.base_max_ammo", {{"weapon1.most-ammo", 10}, {"weapon2.most-ammo", 1.5}, {"weapon3.most-ammo", 3}}},
        {"bullet.base_shoot_rate",
         {{"weapon0.pause", 1}, {"weapon1.pause", 0.5}, {"weapon2.pause", 3}, {"weapon3.pause", 0.5}}},
        {"item.respawn_time",
         {{"coin.return-ticks", 1},
          {"meat.return-ticks", 1},
          {"carrot.return-ticks", 1},
          {"ammo1.return-ticks", 1},
          {"ammo2.return-ticks", 1},
          {"ammo3.return-ticks", 1}}},
    };
}

} // namespace

Properties movement() {
    return {{"platformer.walk-speed", "14"}, {"platformer.run-speed", "20"},
            {"platformer.air-speed", "7"},   {"platformer.acceleration", "20"},
            {"platformer.friction", "1"},    {"platformer.air-acceleration", "14"},
            {"platformer.gravity", "1"},     {"platformer.fall-speed", "9"},
            {"platformer.jump-speed", "25"}, {"platformer.short-jump-percent", "100"},
            {"platformer.view-tiles", "19"}};
}

bool isConfig(const YamlNode& root) {
    return root.type == YamlNode::Type::Mapping &&
           std::ranges::any_of(std::array{"match", "player", "enemy", "bullet", "item", "map_editor"},
                               [&](const char* key) { return root.find(key); });
}

std::vector<Setting> readConfig(const YamlNode& root, Warnings& warnings) {
    std::vector<Setting> settings;
    // The classic game's speeds have the right effect only together with its gravity and friction.
    if (root.find("player"))
        for (const auto& [key, value] : movement())
            settings.push_back({key, value, root.line});
    const std::vector<ConfigKey> keys = configKeys();
    QStringList unused;
    for (const YamlNode& section : root.entries()) {
        for (const YamlNode& entry : section.entries()) {
            const QString key = (section.name + u'.' + entry.name).toLower();
            const auto mapping =
                std::ranges::find_if(keys, [&](const ConfigKey& known) { return key == QLatin1String(known.key); });
            if (mapping == keys.end())
                unused << excerpt(key);
            else
                for (const auto& [name, factor] : mapping->settings)
                    settings.push_back(
                        {name, formatNumber(std::ceil(entry.integer(0, 1'000'000) * factor)), entry.line});
        }
    }
    if (!unused.isEmpty())
        warnings.push_back({phrase("these have no effect in Fuseyard: %1", unused.join(", "))});
    return settings;
}

} // namespace fuseyard::classic
