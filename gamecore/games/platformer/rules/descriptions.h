#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/world/event.h"

#include <QJsonObject>
#include <QStringList>

/// What the HUD and `fuseyard simulate` are told of a platformer game. `Game` explains the four functions.
namespace fuseyard::platformer {

QJsonObject describeHero(const Content& content, const World& world, const Entity& player);
QJsonObject describePlatformerMatch(const Content& content, const World& world);
QString feedLineFor(const Content& content, const World& world, const Event& event);
QStringList tipsForParts(const Content& content);

} // namespace fuseyard::platformer
