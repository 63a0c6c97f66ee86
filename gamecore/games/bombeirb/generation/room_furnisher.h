#pragma once

#include "gamecore/games/bombeirb/generation/board_rating.h"
#include "gamecore/games/bombeirb/generation/floor_plan.h"

namespace fuseyard::bombeirb {

/// What one level of a campaign should ask of its players.
struct Lesson {
    int stage = 0; ///< See campaign_plan.h.
    int score = 0; ///< The measured difficulty to aim at.
    LevelConditions conditions;
    bool endsCampaign = false;
};

/// Turns a floor plan into walls, puzzles, furniture, bonuses and monsters. The caller places the doors and keys.
class RoomFurnisher {
public:
    /// All arguments must outlive it.
    RoomFurnisher(BoardSketch& board, const std::vector<PlannedRoom>& rooms, const generation::Recipe& recipe,
                  generation::Dice& dice);

    /// Draws walls around the rooms, and a wood on the rest of the area.
    void drawWalls(const QRect& area);

    /// Keeps cells free of all that is added later.
    void reserve(const QRect& cells) { m_reserved.add(cells); }
    bool isSpare(Cell cell) const { return m_board.isOpenFloor(cell) && !m_reserved.contains(cell); }
    /// Puts a key or a bonus as near to the middle of a room as it can. Returns false if the room is full.
    bool putInMiddle(int room, CellType type);

    /// Adds the puzzles, the furniture and the boxes in the gateways.
    void furnish(const Lesson& lesson);
    /// Adds the loot, and then monsters until the level has the lesson's score.
    void populate(const Lesson& lesson);

    int puzzleCount() const { return countOf(m_puzzleRooms); }

private:
    int score(const Lesson& lesson) const { return rateCampaignLevel(m_board, lesson.conditions).score; }
    std::optional<Cell> puzzleExitOf(int room) const;
    void addPuzzles(const Lesson& lesson);
    void blockGateways(const Lesson& lesson);
    void fillBoxes(const Lesson& lesson);
    void addMonsters(const Lesson& lesson);

    BoardSketch& m_board;
    const std::vector<PlannedRoom>& m_rooms;
    const generation::Recipe& m_recipe;
    generation::Dice& m_dice;
    generation::CellSet m_reserved;
    std::set<int> m_puzzleRooms;
};

} // namespace fuseyard::bombeirb
