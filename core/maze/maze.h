#pragma once

#include "core/learning/model/model.h"

#include <QPoint>

namespace cuebook {

/// Each is written as its character.
enum class Tile : char {
    Open = '.',
    Wall = '#',
    Start = 'S',
    Goal = 'G',   ///< Ends the episode, with the goal's reward.
    Exit = 'E',   ///< Ends it with none.
    Reward = '+', ///< Paid on each entry.
    Punishment = '-',
    Cliff = 'C', ///< Back to the start, with the cliff's reward in place of the step's.
};
inline constexpr std::array allTiles{Tile::Wall, Tile::Open,   Tile::Start,      Tile::Goal,
                                     Tile::Exit, Tile::Reward, Tile::Punishment, Tile::Cliff};
QString tileName(Tile tile);

/// A grid world, and the agents that learn it.
struct Maze {
    QStringList rows;      ///< Of tiles, from the top, all of one length.
    std::vector<int> wind; ///< For each column: how many cells it blows an agent up as it leaves.
    bool sidewaysOnly = false; ///< Two moves instead of four, as in a corridor.
    double stepReward = 0;
    double goalReward = 1;
    double reward = 0.1;
    double punishment = -1;
    double cliffReward = -100;

    int episodes = 200;
    int agents = 100;     ///< Per model, to average over.
    int mostSteps = 5000; ///< After which an episode is cut short.
    std::uint64_t seed = 1;
    std::vector<Model> models;

    static constexpr int mostSide = 100;
    static constexpr int mostWind = 9;
    static constexpr int mostEpisodes = 100'000;
    static constexpr int mostStepsLimit = 1'000'000;

    int width() const { return static_cast<int>(wind.size()); }
    int height() const { return static_cast<int>(rows.size()); }
    Tile at(QPoint cell) const { return static_cast<Tile>(rows[cell.y()][cell.x()].toLatin1()); }
    /// There is one start, so putting it somewhere takes it from where it was.
    void put(QPoint cell, Tile tile);
    void resize(int columns, int lines);
    /// Whether its sizes and tiles are such as editing can make.
    bool isSound() const;

    bool operator==(const Maze&) const = default;
};

/// The grid, and then a line for each setting that is not at its default, such as `step: -1`.
QString mazeText(const Maze& maze);

/// Sets the grid and its rewards from such text. Throws InputError, which names the line.
void applyMazeText(Maze& maze, const QString& text);

} // namespace cuebook
