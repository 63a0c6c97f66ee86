#pragma once

#include "gamecore/rules/content.h"

#include <QJsonObject>

/// The JSON that the commands print. Its keys are a promise to scripts: add to them, never rename or remove.
namespace fuseyard {

QJsonObject describeMap(const Content& content);
QJsonObject describePlayer(const Content& content, const World& world, const Entity& player);
QJsonObject describeWorld(const Content& content, const World& world);

} // namespace fuseyard
