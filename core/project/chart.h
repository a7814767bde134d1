#pragma once

#include "core/project/chart_kind.h"
#include "core/project/data_set.h"
#include "core/simulation/measures.h"
#include "core/simulation/results.h"

namespace cuebook {

/// Which trials a chart over time shows, given the chosen one.
enum class TrialChoice : std::uint8_t {
    History,   ///< It and some earlier ones with the same cues, in graded colour.
    One,       ///< It alone.
    EachType,  ///< The latest of each type in its phase.
    Automatic, ///< Each type where the phase mixes different cues, and otherwise the history.
};

/// What one point of a learning curve stands for.
enum class CurveUnit : std::uint8_t {
    Automatic, ///< A session where there are several to follow, and otherwise a trial.
    Trial,
    Block,
    Session,
};

/// The numbers of a chart of data. A report keeps them, so that its charts never change.
struct DataMarks {
    struct Line {
        QString hueKey;
        QString hueLabel;
        QString patternKey;
        QString patternLabel;
        std::vector<double> x;
        std::vector<double> y;
        std::vector<double> error; ///< Empty for a model, and below 0 where there is none.
        bool operator==(const Line&) const = default;
    };

    QString title;
    QString context;
    QString xTitle;
    QString yTitle;
    bool overTime = false;
    bool asBars = false;
    QStringList categories;
    std::vector<Line> lines;
    bool operator==(const DataMarks&) const = default;
};

/// What a chart shows. Unless it is frozen it holds no numbers, and so follows the project's
/// results. Its kind's `ChartKindInfo::settings` say which of the fields have any effect.
struct Chart {
    ChartKind kind = ChartKind::Value;
    ModelId model;   ///< None: every model that is switched on.
    GroupId group;   ///< None: every group.
    int trial = 0;   ///< From 1. 0: the last.
    int subject = 0; ///< From 1. 0: the mean of all.
    TrialChoice trials = TrialChoice::Automatic;
    TrialTypeId trialType; ///< For heat maps and diagrams. None: every type.
    PhaseId phase;         ///< For bars. None: the last phase with probes, or else the last.
    QStringList measures;  ///< None: the one in which the models' theory lies.
    bool splitByDelivery = false;
    StimulusId alignOn;

    bool withReturn = false; ///< On a value chart: what really was to come.
    /// For a sweep: one gives curves, and two a heat map.
    std::vector<Variation> varied{{"alpha"}};
    KeptRunId kept; ///< Overlaid on the project's own results.
    bool keptOnly = false;
    /// A model's own output, in place of what a trace, a heat map or the cue strengths show.
    QString output;
    DataSetId data; ///< Overlaid; or, for a chart of data, the one to show. None there: the first.
    std::optional<TrialSummary> summary; ///< None: the mean for bars, and the last for a sweep.
    CurveUnit unit = CurveUnit::Automatic;
    int blockSize = 4;
    StimulusId splitByRole; ///< Subjects apart, by the physical stimulus that they have in it.
    /// For a chart of data: the models are shown as this fit has them, applied or not.
    Id<struct Analysis> fit;
    QString fitSubject;  ///< One of that fit's subjects alone.
    bool pinned = false; ///< Its kept run only holds it still, and so goes unnamed.
    std::optional<DataMarks> frozen;

    bool isOfFit() const {
        return fit && (kind == ChartKind::Predicted || kind == ChartKind::Residuals);
    }
    bool shows(const Model& candidate) const {
        return model ? model == candidate.id : candidate.enabled;
    }
    bool operator==(const Chart&) const = default;
};

enum class GroupsShown : std::uint8_t {
    InView,
    Automatic, ///< Overlaid while they are few enough to tell apart, and otherwise the one in view.
    Overlaid,
    SideBySide,
};

/// What one of the window's four chart panes shows.
struct ChartSlot {
    Chart chart;
    GroupsShown groups = GroupsShown::InView;
    bool splitModels = false;

    bool operator==(const ChartSlot&) const = default;
};

enum class Tab : std::uint8_t { Experiment, Notebook, Figures, Analysis, Maze };

/// What the window's charts show. It is saved with a project, but is no part of undo.
struct ChartView {
    GroupId group; ///< None: the first.
    int trial = 0;
    int subject = 0;
    std::array<ChartSlot, 4> panes{{{{ChartKind::Value}},
                                    {{ChartKind::Error}},
                                    {{ChartKind::LearningCurve}, GroupsShown::Automatic},
                                    {{ChartKind::ErrorMap}}}};

    KeptRunId overlay;
    Tab tab = Tab::Experiment;
    Id<struct Analysis> analysis; ///< The one on its tab.

    /// The position of the group in view, if there are any groups.
    std::optional<int> groupIndex(const Protocol& protocol) const {
        if (protocol.groups.empty())
            return std::nullopt;
        return indexOf(protocol.groups, group).value_or(0);
    }
    bool operator==(const ChartView&) const = default;
};

} // namespace cuebook
