#pragma once

#include "core/learning/model/model.h"
#include "core/project/reading_options.h"
#include "core/project/signal.h"

namespace cuebook {

using DataSetId = Id<struct DataSet>;

/// One measurement. Its keys are positions in the data set's lists of names.
struct Observation {
    int subject = 0;
    int group = 0;
    int phase = 0;
    int type = 0;
    int number = -1; ///< Of its trial, occurrence or block. -1: all the trials that its keys pick.
    Micros time = 0; ///< Within the trial, where the data set is timed.
    Micros duration = 0; ///< Over which it is a mean. 0: one step.
    double value = 0;
    int line = 0; ///< In the file that it came from.
    int session = 0;
    bool operator==(const Observation&) const = default;
};

/// They never change once read, so every copy of a project shares them.
struct SharedObservations {
    std::shared_ptr<const std::vector<Observation>> all =
        std::make_shared<const std::vector<Observation>>();
    std::size_t cutKey = 0; ///< A hash of all that they were cut from, if they were.
    bool operator==(const SharedObservations& other) const {
        return all == other.all || *all == *other.all;
    }
};

/// A name in the data, and what it stands for in the design. It is bound by name at first, and
/// from then on follows its entities through any renaming. An empty name stands for all.
template <class Entity>
struct DataName {
    QString name;
    std::vector<Id<Entity>> ids;
    bool operator==(const DataName&) const = default;
};

enum class Likelihood : std::uint8_t { Normal, Bernoulli, Poisson };

/// From a model's measure to the data's units: offset + scale × measure, and then the logistic
/// function for Bernoulli data or the exponential for Poisson data.
struct DataScale {
    ModelId model;
    Likelihood likelihood = Likelihood::Normal;
    double scale = 1;
    double offset = 0;

    double expected(double measure) const;
    bool operator==(const DataScale&) const = default;
};

/// What the numbers in a data set count.
enum class TrialCounting : std::uint8_t {
    Trial,        ///< Through its session, or through all of them.
    Occurrence,   ///< Among the trials that the other keys pick.
    Block,        ///< Of occurrences. Block 0 is the first trial alone.
    TrialInPhase, ///< Among all the trials of its phase.
};

/// The file that a data set came from, and how it was read.
struct DataSource {
    QString fileName;    ///< Without its folder, which a project that is passed on must not carry.
    QString fingerprint; ///< A hash of its bytes.
    DataOptions options;
    TrialCounting counting = TrialCounting::Trial; ///< As found, before any change by the user.
    QStringList account;
    bool operator==(const DataSource&) const = default;
};

/// What animals or people did, to set beside what the models do.
struct DataSet {
    using Counting = TrialCounting;

    DataSetId id;
    QString name;
    QString label;                                ///< Of what was measured, for an axis.
    QString measure = QStringLiteral("response"); ///< The models' column that it is set beside.
    Counting counting = Counting::Trial;
    int blockSize = 0;
    bool timed = false;
    Micros timeShift = 0; ///< The time in the trial that the data call 0.
    QStringList subjects;
    QStringList sessions{QString()};
    std::vector<DataName<Group>> groups;
    std::vector<DataName<Phase>> phases;
    std::vector<DataName<TrialType>> types;
    SharedObservations observations;
    int missingValues = 0;
    std::vector<DataScale> scales;   ///< From fits that were applied.
    std::optional<SignalCut> cut;    ///< Then its names and observations follow the signals.
    bool restartsInSessions = false; ///< Then its numbers mean nothing in a design without any.
    std::optional<DataSource> source;

    bool countsAllTypes() const {
        return counting == Counting::Trial || counting == Counting::TrialInPhase;
    }
    bool hasScaleFor(ModelId model) const {
        return std::ranges::count(scales, model, &DataScale::model) > 0;
    }
    DataScale scaleFor(ModelId model) const;
    /// How many values and subjects it has, in words.
    QString summary() const;
    bool hasSoundSettings() const;
    bool hasSoundObservations() const;
    bool operator==(const DataSet&) const = default;
};

/// Binds the names that stand for nothing yet, and frees those whose entities are gone.
void bindNames(DataSet& data, const Protocol& protocol);

/// Whether a name in the data is this trial type's, in any case and with any minus sign.
bool namesTrialType(const QString& name, const QString& label);

} // namespace cuebook
