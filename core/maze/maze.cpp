#include "core/maze/maze.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <QRegularExpression>

namespace cuebook {
namespace {

constexpr std::array<std::pair<QStringView, double Maze::*>, 5> rewardSettings{
    {{u"step", &Maze::stepReward},
     {u"goal", &Maze::goalReward},
     {u"reward", &Maze::reward},
     {u"punishment", &Maze::punishment},
     {u"cliff", &Maze::cliffReward}}};

QChar charOf(Tile tile) {
    return QChar::fromLatin1(static_cast<char>(tile));
}

bool isTile(QChar c) {
    return std::ranges::count(allTiles, c, charOf) > 0;
}

void applyWind(Maze& maze, const QString& value) {
    static const QRegularExpression separators(QStringLiteral(R"([\s,;]+)"));
    for (const QString& word : value.split(separators, Qt::SkipEmptyParts)) {
        if (word.size() != 1 || word[0] < u'0' || word[0] > u'9')
            throw InputError(
                fill(Tr::tr("wind is a number from 0 to 9 for each column, not “%1”."), word));
        maze.wind.push_back(word.toInt());
    }
}

void applySettingLine(Maze& maze, const QString& key, const QString& value) {
    if (key == u"wind")
        return applyWind(maze, value);
    if (key == u"moves" && (value == u"2" || value == u"4")) {
        maze.sidewaysOnly = value == u"2";
        return;
    }
    const auto* setting =
        std::ranges::find_if(rewardSettings, [&](const auto& each) { return each.first == key; });
    if (setting == rewardSettings.end())
        throw InputError(Tr::tr(
            "the settings are step, goal, reward, punishment, cliff, wind, and moves (2 or 4)."));
    static const QRegularExpression thousands(QStringLiteral(R"(^[-−+]?[1-9]\d{0,2},\d{3}$)"));
    const auto number =
        value.contains(thousands) ? std::nullopt : parseNumber(QString(value).replace(u',', u'.'));
    if (!number || std::abs(*number) > limits::magnitude)
        throw InputError(fill(Tr::tr("“%1” is not a number such as -0.5."), value));
    maze.*setting->second = *number;
}

void applyRow(Maze& maze, QString row) {
    static const QRegularExpression spacing(QStringLiteral(R"([\s,;])"));
    row = row.remove(spacing).replace(u'−', u'-').toUpper();
    if (const auto odd = std::ranges::find_if_not(row, isTile); odd != row.end())
        throw InputError(fill(Tr::tr("“%1”, in cell %2, is not one of . # S G E + - C."),
                              QString(*odd), odd - row.begin() + 1));
    if (row.isEmpty())
        return;
    if (!maze.rows.isEmpty() && row.size() != maze.rows[0].size())
        throw InputError(fill(Tr::tr("this row has %1 cells, and the first has %2."), row.size(),
                              maze.rows[0].size()));
    if (row.size() > Maze::mostSide || maze.height() == Maze::mostSide)
        throw InputError(
            fill(Tr::tr("a maze has at most %1 rows and %1 columns."), Maze::mostSide));
    maze.rows << row;
    if (maze.rows.join(QString()).count(charOf(Tile::Start)) > 1)
        throw InputError(Tr::tr("there is more than one start."));
}

} // namespace

QString tileName(Tile tile) {
    const std::array names{
        Tr::tr("Wall"), Tr::tr("Open", "a tile"), Tr::tr("Start", "a tile"), Tr::tr("Goal"),
        Tr::tr("Exit"), Tr::tr("Reward"),         Tr::tr("Punishment"),      Tr::tr("Cliff")};
    return names.at(std::ranges::find(allTiles, tile) - allTiles.begin());
}

void Maze::put(QPoint cell, Tile tile) {
    if (tile == Tile::Start)
        for (QString& row : rows)
            row.replace(charOf(Tile::Start), charOf(Tile::Open));
    rows[cell.y()][cell.x()] = charOf(tile);
}

void Maze::resize(int columns, int lines) {
    rows.resize(lines);
    for (QString& row : rows)
        row = row.leftJustified(columns, charOf(Tile::Open), true);
    wind.resize(columns);
}

bool Maze::isSound() const {
    const auto within = [](int value, int low, int high) { return value >= low && value <= high; };
    return within(width(), 1, mostSide) && within(height(), 1, mostSide) &&
           within(episodes, 1, mostEpisodes) && within(agents, 1, limits::subjects) &&
           within(mostSteps, 1, mostStepsLimit) &&
           std::ranges::all_of(wind, [&](int force) { return within(force, 0, mostWind); }) &&
           std::ranges::all_of(rewardSettings,
                               [this](const auto& each) {
                                   return std::abs(this->*each.second) <= limits::magnitude;
                               }) &&
           std::ranges::all_of(rows, [this](const QString& row) {
               return row.size() == width() && std::ranges::all_of(row, isTile);
           });
}

QString mazeText(const Maze& maze) {
    QStringList lines = maze.rows;
    QStringList forces;
    for (const int force : maze.wind)
        forces << QString::number(force);
    if (std::ranges::max(maze.wind) > 0)
        lines << QStringLiteral("wind: ") + forces.join(u' ');
    if (maze.sidewaysOnly)
        lines << QStringLiteral("moves: 2");
    for (const auto& [key, member] : rewardSettings)
        if (maze.*member != Maze().*member)
            lines << fill("%1: %2", key.toString(), maze.*member);
    return lines.join(u'\n') + u'\n';
}

void applyMazeText(Maze& maze, const QString& text) {
    Maze read{.episodes = maze.episodes,
              .agents = maze.agents,
              .mostSteps = maze.mostSteps,
              .seed = maze.seed,
              .models = maze.models};
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        ++number;
        try {
            if (line.contains(u':'))
                applySettingLine(read, line.section(u':', 0, 0).trimmed().toLower(),
                                 line.section(u':', 1).trimmed());
            else
                applyRow(read, line);
        } catch (const InputError& error) {
            throw InputError(fill(Tr::tr("Line %1: %2"), number, error.message()));
        }
    }
    if (read.rows.isEmpty())
        throw InputError(Tr::tr(
            "There is no grid. Draw one in . and #, with S for the start and G for the goal."));
    if (!read.wind.empty() && read.width() != read.rows[0].size())
        throw InputError(fill(Tr::tr("The wind has %1 numbers, and the grid %2 columns."),
                              read.width(), read.rows[0].size()));
    read.wind.resize(read.rows[0].size());
    maze = read;
}

} // namespace cuebook
