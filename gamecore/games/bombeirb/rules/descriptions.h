#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/world/event.h"

#include <QJsonObject>

namespace fuseyard::bombeirb {

/// These do the work of the `Game`'s functions that put the state of play into words.
QJsonObject describeBomber(const Content& content, const World& world, const Entity& player);
QJsonObject describeRound(const Content& content, const World& world);
QString feedLineFor(const World& world, const Event& event);
QStringList tipsForVersus(const Content& content);

} // namespace fuseyard::bombeirb
