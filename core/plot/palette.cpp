#include "core/plot/palette.h"

#include "core/protocol/schedule/plan.h"

#include <QRegularExpression>

namespace cuebook {

namespace {

/// Paul Tol's muted and vibrant schemes, which suit colour-blind readers. Stimuli have Okabe and
/// Ito's, so that a group, a model and a cue do not look alike from one chart to the next.
constexpr std::array<Rgb, 8> groupColours{0x332288, 0xCC6677, 0x44AA99, 0x999933,
                                          0xAA4499, 0x88CCEE, 0x882255, 0x117733};
constexpr std::array<Rgb, 6> modelColours{0x009988, 0xEE3377, 0xEE7733,
                                          0x0077BB, 0xCC3311, 0x33BBEE};

/// For trial types with the same cues, and for each further round of a palette.
double nthTint(std::size_t index) {
    constexpr std::array tints{1.0, 0.5, 1.5, 0.75, 1.25, 0.35};
    return tints.at(index % tints.size());
}

/// The numbers of three or more groups whose names differ in nothing else, such as doses.
std::map<GroupId, double> levelsOf(const Protocol& protocol) {
    static const QRegularExpression numbered(R"(^(\D*)(\d+(?:[.,]\d+)?)(\D*)$)");
    std::map<QString, std::map<GroupId, double>> forms;
    for (const Group& group : protocol.groups)
        if (const QRegularExpressionMatch match = numbered.match(group.name); match.hasMatch())
            forms[match.captured(1) + u'#' + match.captured(3)][group.id] =
                match.captured(2).replace(u',', u'.').toDouble();
    // Groups that are called 1, 2 and 3 are only counted.
    std::erase_if(forms, [](const auto& form) {
        const auto count = static_cast<double>(form.second.size());
        return count < 3 || std::ranges::all_of(form.second, [count](const auto& each) {
                   return each.second >= 1 && each.second <= count &&
                          each.second == std::floor(each.second);
               });
    });
    return forms.size() == 1 ? forms.begin()->second : std::map<GroupId, double>();
}

} // namespace

QString keyOf(StimulusId id) {
    return fill("stimulus %1", id.value);
}

QString keyOf(TrialTypeId id) {
    return fill("type %1", id.value);
}

QString keyOf(GroupId id) {
    return fill("group %1", id.value);
}

QString keyOf(ModelId id) {
    return fill("model %1", id.value);
}

Palette::Palette(const Project& project) {
    std::vector<std::pair<int, QString>> groups;
    std::vector<std::pair<int, QString>> models;
    std::vector<std::pair<int, QString>> agents;
    const auto list = [](auto& keys, const auto& entities) {
        for (const auto& each : entities)
            keys.emplace_back(each.id.value, keyOf(each.id));
    };
    addStimuli(project.protocol);
    list(groups, project.protocol.groups);
    list(models, project.models);
    for (const KeptRun& kept : project.keptRuns) {
        addStimuli(kept.frozen->protocol);
        list(groups, kept.frozen->protocol.groups);
        list(models, kept.frozen->models);
    }
    for (const Analysis& analysis : project.analyses)
        list(models, analysis.models);
    if (project.maze)
        list(agents, project.maze->models);
    addRamp(project);
    addInTurn(groups, HueKind::Group, project.colours);
    addInTurn(models, HueKind::Model, project.colours);
    addInTurn(agents, HueKind::Model, project.colours);
}

void Palette::addStimuli(const Protocol& protocol) {
    const auto add = [this](const QString& key, Rgb colour, double tint = 1) {
        m_tones.try_emplace(key, Tone{HueKind::Stimulus, colour, tint});
    };
    for (const Stimulus& stimulus : protocol.stimuli) {
        add(keyOf(stimulus.id), stimulus.colour);
        add(stimulus.symbol, stimulus.colour); // As the members of a measure name it.
        if (stimulus.kind == StimulusKind::Cue || stimulus.kind == StimulusKind::Outcome)
            add(stimulus.kind == StimulusKind::Cue ? "cue_error" : "outcome_error",
                stimulus.colour);
    }
    // Recorded types are all of one age, and of those the rewarded come first.
    std::map<std::pair<bool, int>, const TrialType*> byAge;
    for (const TrialType& type : protocol.trialTypes)
        byAge[{type.recorded && std::ranges::none_of(type.events,
                                                     [&](const Event& event) {
                                                         return event.probability >= 0.5 &&
                                                                protocol.stimulus(event.stimulus)
                                                                        .kind ==
                                                                    StimulusKind::Outcome;
                                                     }),
               type.id.value}] = &type;
    // A compound takes the hue of whichever of its cues has given that to the fewest others.
    std::map<int, int> uses;
    std::map<std::vector<int>, std::pair<Rgb, std::size_t>> families;
    for (const auto& [age, type] : byAge) {
        const std::vector<int> cues = cuesOf(protocol, *type);
        const auto [family, added] = families.try_emplace(cues, okabe_ito::grey, 0);
        if (added && !cues.empty()) {
            const int cue =
                *std::ranges::min_element(cues, {}, [&](int each) { return uses[each]; });
            ++uses[cue];
            family->second.first = protocol.stimuli[cue].colour;
        }
        const double tint = type->name.endsWith(u'?')
                                ? 1
                                : nthTint(family->second.second++); // A probe is of the cue itself.
        add(keyOf(type->id), family->second.first, tint);
        add(keyOf(type->id) + u'?', family->second.first, tint);
    }
}

void Palette::addRamp(const Project& project) {
    const std::map<GroupId, double> levels = levelsOf(project.protocol);
    for (const auto& own : levels) {
        // From light to dark through three stops of viridis, so that the order shows in grey too.
        const double share =
            static_cast<double>(std::ranges::count_if(
                levels, [&](const auto& each) { return each.second < own.second; })) /
            static_cast<double>(levels.size() - 1);
        if (!project.colours.contains(keyOf(own.first)))
            m_tones[keyOf(own.first)] = {HueKind::Group,
                                         share < 0.5 ? mix(0x8FD744, 0x21918C, 2 * share)
                                                     : mix(0x21918C, 0x440154, 2 * share - 1)};
    }
}

void Palette::addInTurn(std::vector<std::pair<int, QString>> keys, HueKind kind,
                        const std::map<QString, Rgb>& chosen) {
    const std::span<const Rgb> colours =
        kind == HueKind::Group ? std::span<const Rgb>(groupColours) : modelColours;
    std::ranges::sort(keys);
    std::map<Rgb, std::size_t> uses;
    for (const bool stored : {true, false}) {
        for (const auto& [id, key] : keys) {
            if (m_tones.contains(key) || chosen.contains(key) != stored)
                continue;
            const Rgb colour =
                stored
                    ? chosen.at(key)
                    : *std::ranges::min_element(colours, {}, [&](Rgb each) { return uses[each]; });
            m_tones[key] = {kind, colour, nthTint(uses[colour]++)};
        }
    }
}

std::optional<Tone> Palette::toneOf(const QString& key, HueKind kind) const {
    for (const QString& part : key.split(u'/'))
        if (const auto found = m_tones.find(part.section(u'>', 0, 0)); // A link has its source's.
            found != m_tones.end() && found->second.kind == kind)
            return found->second;
    return std::nullopt;
}

std::optional<Tone> Palette::commonTone(const QStringList& keys, HueKind kind) const {
    std::optional<Tone> common;
    for (const QString& key : keys) {
        const std::optional<Tone> own = toneOf(key, kind);
        if (own && common && own->colour != common->colour)
            return std::nullopt;
        if (own)
            common = Tone{kind, own->colour, !common || common->tint == own->tint ? own->tint : 1};
    }
    return common;
}

void keepColours(Project& project) {
    const Palette palette(project);
    const auto keep = [&](auto id, HueKind kind) {
        project.colours.try_emplace(keyOf(id), palette.toneOf(keyOf(id), kind).value().colour);
    };
    for (const Model* model : everyModel(project))
        keep(model->id, HueKind::Model);
    const std::map<GroupId, double> ramp = levelsOf(project.protocol);
    for (const Group& group : project.protocol.groups)
        if (!ramp.contains(group.id)) // A ramp is spread afresh over those that are left.
            keep(group.id, HueKind::Group);
}

} // namespace cuebook
