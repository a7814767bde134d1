#pragma once

#include "core/project/figure.h"

namespace cuebook {

using PageId = Id<struct NotebookPage>;
using NotebookCellId = Id<struct NotebookCell>;

/// One thing in the project, pinned to a page as a slider or a list.
struct Control {
    enum class Target : std::uint8_t {
        Parameter, ///< `key` of `model`.
        Rule,      ///< Of `model`. `key` may list the rules to offer, with spaces between.
        TimeStep,
        // The rest are of `event` in `trialType`.
        Onset,
        Duration,
        Magnitude,
        Spread, ///< How far the magnitude strays either way, uniformly.
        Probability,
    };

    Target target = Target::Parameter;
    ModelId model;
    QString key;
    TrialTypeId trialType;
    EventId event;
    double low = 0; ///< The slider's ends.
    double high = 1;
    bool operator==(const Control&) const = default;
};

struct NotebookCell {
    enum class Kind : std::uint8_t {
        Note,     ///< `text`, in Markdown.
        Chart,    ///< `panel`.
        Table,    ///< The numbers of `panel`.
        Readout,  ///< The measures of `panel` on its trial.
        Figure,   ///< `figure`.
        Timeline, ///< Of the trial type of `panel`.
        Control,  ///< `control`, labelled `text` if that is set.
        Player,   ///< The trial slider with Play, which the page's charts then follow.
        Maze,     ///< The maze's agents, animated.
        KeptRun,  ///< The kept run of `panel`, with how it differs from the project now.
        Equation, ///< Of the model of `panel`.
    };

    NotebookCellId id;
    Kind kind = Kind::Note;
    bool half = false; ///< Two such cells in a row stand side by side.
    QString text;
    Panel panel;
    FigureId figure;
    Control control;
    bool byStep = false; ///< How a player starts out.
    QString date;        ///< When a note was begun or a report made, in ISO 8601.
    QString answer; ///< Of a note that asks a question. It stays folded away until it is wanted.
    bool withNumbers = true; ///< An equation has those of the step in view under its terms.
    bool locked = false;     ///< A note of a report, which cannot be edited.

    /// Whether it stays as it is when the project changes, as against a live cell or a user's note.
    bool isFrozen() const { return locked || panel.chart.frozen || kind == Kind::KeptRun; }

    /// Its date, and whether it is frozen. Nothing if it has no date.
    QString stamp() const;

    bool hasChart() const {
        return kind == Kind::Chart || kind == Kind::Table || kind == Kind::Readout ||
               kind == Kind::KeptRun || kind == Kind::Equation;
    }
    bool operator==(const NotebookCell&) const = default;
};

struct NotebookPage {
    PageId id;
    QString title;
    std::vector<NotebookCell> cells;

    /// The positions of the cells in each row: one, or two halves.
    std::vector<std::vector<int>> rows() const;
    /// A cell's panel as the page shows it: on the trial in view, if the page has a player.
    Panel panelOf(const NotebookCell& cell, const ChartView& view) const;
    bool operator==(const NotebookPage&) const = default;
};

/// A record of one run. Only its name can change afterwards.
struct KeptRun {
    struct Frozen {
        QString date; ///< ISO 8601, with the offset from UTC.
        QString version;
        Protocol protocol;
        std::vector<Model> models;
        ResultSet results; ///< With the plain recording. Empty only if its file was damaged.

        bool operator==(const Frozen& other) const {
            return date == other.date && version == other.version && protocol == other.protocol &&
                   models == other.models;
        }
    };

    KeptRunId id;
    QString name;
    std::shared_ptr<const Frozen> frozen; ///< Shared by every snapshot of the project.

    bool operator==(const KeptRun& other) const {
        return id == other.id && name == other.name &&
               (frozen == other.frozen || *frozen == *other.frozen);
    }
};

/// The present moment in ISO 8601, with the offset from UTC.
QString dateNow();

QString cellKindName(NotebookCell::Kind kind);

} // namespace cuebook
