#pragma once

#include "core/project/project.h"

namespace cuebook {

/// The keys by which charts, and a figure's styles, know things.
QString keyOf(StimulusId id);
QString keyOf(TrialTypeId id);
QString keyOf(GroupId id);
QString keyOf(ModelId id);
inline const QString dataKey = QStringLiteral("data");

/// How one thing looks, wherever colour stands for things of its kind.
struct Tone {
    HueKind kind = HueKind::Stimulus;
    Rgb colour = 0;
    double tint = 1;
    bool operator==(const Tone&) const = default;
};

/// The one colour of each thing in a project. It follows the order in which things were made, so
/// adding, moving or switching one off changes no other.
class Palette {
public:
    explicit Palette(const Project& project);

    /// Of the first thing of that kind in a trait's key.
    std::optional<Tone> toneOf(const QString& key, HueKind kind) const;
    /// The hue that all such things among these keys share, if they do.
    std::optional<Tone> commonTone(const QStringList& keys, HueKind kind) const;

private:
    void addStimuli(const Protocol& protocol);
    void addRamp(const Project& project);
    void addInTurn(std::vector<std::pair<int, QString>> keys, HueKind kind,
                   const std::map<QString, Rgb>& chosen);

    std::map<QString, Tone> m_tones;
};

/// Stores the colours that groups and models have now, so that deleting one changes no other.
void keepColours(Project& project);

} // namespace cuebook
