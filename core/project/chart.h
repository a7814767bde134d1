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
    Automatic, ///< Each type where the phase has several, and otherwise the history.
    Mean,      ///< The mean of each type's trials in the chart's span, whichever is chosen.
};

/// What one point of a learning curve stands for.
enum class CurveUnit : std::uint8_t {
    Automatic, ///< A session where there are several to follow, and otherwise a trial.
    Trial,
    Block,
    Session,
};

/// How a chart of data lays them out.
enum class DataView : std::uint8_t { Automatic, OverTime, Curve, Bars, HeatMap };

/// A stimulus behind the data, or with no colour a phase. Both are named above the plot.
struct Shade {
    double from = 0;
    double to = 0;
    QString label;
    std::optional<Rgb> colour;
    bool uncertain = false; ///< It may not come, or comes at some time in this range.
    bool operator==(const Shade&) const = default;
};

/// One subject's own value, beside a mean.
struct SubjectPoint {
    int mark = 0; ///< The position of that mean in its series.
    QString subject;
    double value = 0;
    bool operator==(const SubjectPoint&) const = default;
};

/// One way in which series differ: a model, a group, a trial type. The key is built from ids, so
/// a figure's styling outlives renaming.
struct Trait {
    QString key;
    QString label;
    std::optional<QString> of; ///< The key of what gives it its colour, if that is not its own.

    QString colourKey() const { return of.value_or(key); }
    /// Both traits at once.
    Trait operator+(const Trait& other) const {
        const auto joined = [](const QString& a, const QString& b, const char* between) {
            return a.isEmpty() || b.isEmpty() ? QString(a + b) : QString(a + between + b);
        };
        return {joined(key, other.key, "/"), joined(label, other.label, ", "),
                joined(colourKey(), other.colourKey(), "/")};
    }
    bool operator==(const Trait&) const = default;
};

/// The numbers of a chart of data. A report keeps them, so that its charts never change.
struct DataMarks {
    struct Line {
        Trait what;
        Trait source; ///< A model, or the data.
        std::vector<double> x;
        std::vector<double> y;
        std::vector<double> error; ///< Empty for a model, and below 0 where there is none.
        std::vector<SubjectPoint> subjects;
        bool operator==(const Line&) const = default;
    };

    QString title;
    QString context;
    QString xTitle;
    QString yTitle;
    bool overTime = false;
    bool asBars = false;
    std::vector<Trait> categories;
    std::vector<Line> lines;
    std::vector<Shade> shades;
    QStringList about; ///< As in a Plot.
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
    TrialTypeId trialType; ///< None: every type.
    PhaseId phase; ///< None: for a test, the last with probes or else the last; for data, all.
    QStringList measures; ///< None: the one in which the models' theory lies.
    bool splitByDelivery = false;
    StimulusId alignOn;

    bool withReturn =
        false; ///< On a value chart, what really was to come; with discounts, its terms.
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
    QString dataSubject; ///< One of the data's subjects alone.
    DataView view = DataView::Automatic;
    bool withData = true; ///< Beside the models, in a chart of them at the data.
    TrialSpan span;       ///< The trials that a mean is over.
    double window = 1;    ///< Seconds after an event, over which timed data give one number.
    bool withSubjects =
        false; ///< A test's bars have a point for each subject. Those of data always do.
    bool withAbsent = true;     ///< Cue strengths go on through phases that lack the cue.
    bool ofTypicalAgent = true; ///< A maze's map is otherwise of the first.
    TrialTypeId less;           ///< Bars show each subject's other types less this one.
    bool pinned = false;        ///< Its kept run only holds it still, and so goes unnamed.
    std::optional<DataMarks> frozen;

    bool isOfFit() const {
        return kind == ChartKind::Estimates || kind == ChartKind::Comparison ||
               (fit && showsModelsAtData(kind));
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
    bool splitSubjects = false;
    bool splitTypes = false;

    bool operator==(const ChartSlot&) const = default;
};

enum class Tab : std::uint8_t { Experiment, Notebook, Figures, Analysis, Maze };

inline std::array<ChartSlot, 4> realTimePanes() {
    return {{{{ChartKind::Value}},
             {{ChartKind::Error}},
             {{ChartKind::LearningCurve}, GroupsShown::Automatic},
             {{ChartKind::ErrorMap}}}};
}

/// What the window's charts show. It is saved with a project, but is no part of undo.
struct ChartView {
    GroupId group; ///< None: the first.
    int trial = 0;
    int subject = 0;
    std::array<ChartSlot, 4> panes = realTimePanes();

    KeptRunId overlay;
    Tab tab = Tab::Experiment;
    bool reading =
        false;      ///< The notebook's page stands alone, and only its controls can be worked.
    QString lesson; ///< The id of the lesson that this is, from which a reader can turn to others.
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
