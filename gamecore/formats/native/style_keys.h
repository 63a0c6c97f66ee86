#pragma once

#include "gamecore/formats/yaml/mapping_writer.h"
#include "gamecore/formats/yaml/yaml.h"

/// The keys of the native format for how layers and texts are drawn. The readers throw DiagnosticError.
namespace fuseyard {

/// Reads the key `style` of a tile layer or an object layer.
LayerStyle readLayerStyle(const YamlNode& layer);
FlowMapping flowOf(const LayerStyle& style);

/// Reads and writes a figure's anchor and the style of its text.
void readFigureStyle(const YamlNode& node, Figure& figure);
void writeFigureStyle(FlowMapping& flow, const Figure& figure);

std::optional<std::uint32_t> readColour(const YamlNode& parent, const char* key);

} // namespace fuseyard
