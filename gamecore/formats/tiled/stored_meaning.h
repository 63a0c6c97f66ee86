#pragma once

#include "gamecore/formats/import/guessing.h"
#include "gamecore/formats/tiled/xml_tree.h"

/// What collides and what the figures are is guessed as a Tiled map is read. The file's metadata holds the roles of all
/// layers, and the figures that differ from the guess. A file in which nothing differs needs no metadata.
namespace fuseyard::tiled {

/// The root has this attribute, and a file with metadata the property "fuseyard.guesses", unless the guesses are those
/// of release 1.0.
inline constexpr auto evidenceMark = "fuseyard-evidence";
/// The root of a map that was read without metadata has this attribute, with the `digestOfMeaning` of the guess.
inline constexpr auto guessMark = "fuseyard-guess";

/// The metadata of one level.
struct StoredMeaning {
    std::vector<std::optional<QString>> roles = {}; ///< One for each tile or image layer of the file.
    std::map<QString, QString> figures = {};        ///< By their ids.
};

/// Guesses for a map whose figures have no prefabs yet, and then puts in what its metadata says.
void applyMeaning(Map& map, std::span<const StoredMeaning> stored, Node root, bool hasMetadata,
                  const Progress& progress);

/// Returns the layer that a level gets if its file has none.
Layer madeUpLayer(GridSize size);

/// These return the texts for the metadata. That of a figure is its prefab, followed by its implied properties.
QString textOfRole(const LayerRole& role);
QString textOfFigure(const Object& object);

/// Returns what `textOfFigure` would be for each figure of each level, if the file said nothing about it.
std::vector<std::map<QString, QString>> guessedFigureTexts(Map map, Node root);
/// Whether the map's game, mode, settings and the roles of its layers are what a file without metadata would give.
bool isAsGuessed(const Map& map, const Progress& progress);
/// Returns a short text that changes whenever one of those does.
QString digestOfMeaning(const Map& map);

} // namespace fuseyard::tiled
