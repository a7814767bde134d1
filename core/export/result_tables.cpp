#include "core/export/result_tables.h"

#include "core/learning/model/model_checks.h"
#include "core/protocol/counterbalancing.h"
#include "core/protocol/schedule/sessions.h"
#include "core/simulation/maze_run.h"
#include "core/simulation/measures.h"

namespace cuebook {
namespace {

using Names = std::vector<std::string>;

/// A table of compounds is a table of cues from another recording.
std::size_t shapeOf(ResultTable table) {
    return static_cast<std::size_t>(std::min(table, ResultTable::Cues));
}

/// The numeric columns that end a row: the usual measures, and then the models' own. With several
/// subjects, each is followed by its standard error, and the row by its count.
Names numberColumns(const Project& project, ResultTable table, bool bySubject) {
    const Output::Per per = std::array{Output::Step, Output::Trial, Output::Cue}.at(shapeOf(table));
    Names measures;
    for (const Measure& measure : usualMeasures)
        if (measure.per == per && measure.presence == Measure::Presence::InTables)
            measures.emplace_back(measure.key);
    for (const Model& model : project.models) {
        const Rule* rule = findRule(model.rule);
        if (!model.enabled || table == ResultTable::Compounds ||
            std::ranges::any_of(checkModel(model, rule, {}, project.protocol), &Problem::isError))
            continue;
        const OwnColumns own =
            ownColumns(*rule, model, StimulusSet(project.protocol, model.hasConfiguralCues()));
        for (const QString& name : own.at(per))
            if (std::ranges::count(measures, name.toStdString()) == 0)
                measures.push_back(name.toStdString());
    }
    if (bySubject || project.protocol.mostSubjects() == 1)
        return measures;
    Names names;
    for (const std::string& measure : measures)
        names.insert(names.end(), {measure, measure + "_sem"});
    names.emplace_back("n");
    return names;
}

class GroupWriter {
public:
    GroupWriter(const Protocol& protocol, const QString& model, const Part& part,
                const GroupResults& results, TableSink& sink)
        : m_results(results), m_sink(sink), m_dt(protocol.dt), m_hasSessions(hasSessions(protocol)),
          m_whose{model.toStdString(), protocol.groupName(part.group).toStdString()} {
        if (part.subject > 0)
            m_whose.push_back(protocol.subjectName(part.group, part.subject - 1).toStdString());
        for (const Counterbalancing& set : protocol.counterbalancing)
            for (const StimulusId role : set.roles)
                if (part.subject > 0)
                    m_whose.push_back(
                        protocol.groups[part.group].isRecorded()
                            ? std::string()
                            : physicalName(protocol, role, part.subject - 1).toStdString());
        for (int phase = 0; phase < std::ssize(protocol.phases); ++phase)
            m_phases.push_back(protocol.phaseName(phase).toStdString());
        for (const QString& label : results.labels)
            m_labels.push_back(label.toStdString());
    }

    void write(ResultTable table, const Names& columns) {
        const Table& source =
            *std::array{&m_results.steps, &m_results.trials, &m_results.cues}.at(shapeOf(table));
        for (const std::string& name : columns)
            m_numbers.push_back(source[name]);
        if (table >= ResultTable::Cues)
            return writeCues();
        const TrialRows trials(m_results.trials);
        for (std::size_t row = 0; row < trials.size(); ++row) {
            const TrialRow trial = trials[row];
            if (table == ResultTable::Trials) {
                beginRow(trial);
                endRow(row);
                continue;
            }
            for (std::size_t step = 0; step < trial.steps; ++step) {
                beginRow(trial);
                m_sink.number(toSeconds(static_cast<Step>(step) * m_dt));
                endRow(trial.firstStep + step);
            }
        }
    }

private:
    void writeCues() {
        const auto phase = m_results.cues["phase"];
        const auto label = m_results.cues["label"];
        const auto presentation = m_results.cues["presentation"];
        const auto session = m_results.cues["session"];
        for (std::size_t row = 0; row < phase.size(); ++row) {
            beginRow(static_cast<int>(phase[row]), session.empty() ? 1 : session[row]);
            m_sink.text(m_labels[static_cast<std::size_t>(label[row])]);
            m_sink.number(presentation[row]);
            endRow(row);
        }
    }

    void beginRow(int phase, double session) {
        for (const std::string& name : m_whose)
            m_sink.text(name);
        m_sink.text(m_phases[phase]);
        if (m_hasSessions)
            m_sink.number(session);
    }

    void beginRow(const TrialRow& trial) {
        beginRow(trial.phase, trial.session);
        m_sink.number(trial.sharedOrder ? trial.position : missing);
        m_sink.text(m_labels[trial.label]);
        m_sink.number(trial.occurrence);
    }

    void endRow(std::size_t row) {
        for (const std::span<const double> column : m_numbers)
            m_sink.number(column.empty() ? missing : column[row]);
        m_sink.endRow();
    }

    const GroupResults& m_results;
    TableSink& m_sink;
    Micros m_dt;
    bool m_hasSessions;
    Names m_whose; ///< The model, the group, and any subject with its physical stimuli.
    Names m_phases;
    Names m_labels;
    std::vector<std::span<const double>> m_numbers;
};

} // namespace

QStringList resultTableNames() {
    return {"steps", "trials", "cues", "compounds"};
}

Recording recordingFor(ResultTable table) {
    return {.steps = table == ResultTable::Steps,
            .cues = table >= ResultTable::Cues,
            .compounds = table == ResultTable::Compounds};
}

void writeResultTable(const Project& project, const ResultSet& results, const Recording& recording,
                      ResultTable table, TableSink& sink, GroupId group) {
    const std::array<Names, 3> keys{Names{"trial", "trial_type", "occurrence", "time"},
                                    Names{"trial", "trial_type", "occurrence"},
                                    Names{"stimulus", "presentation"}};
    const Protocol& protocol = project.protocol;
    const bool bySubject = recording.apart == Apart::All || recording.subject > 0;
    const Names columns = numberColumns(project, table, bySubject);
    Names whose{"model", "group"};
    if (bySubject) {
        whose.emplace_back("subject");
        for (const Counterbalancing& set : protocol.counterbalancing)
            for (const StimulusId role : set.roles)
                whose.push_back("stimulus:" + protocol.stimulus(role).symbol.toStdString());
    }
    const std::vector<Part> parts = partsOf(protocol, recording);
    for (const Names& names :
         {whose, hasSessions(protocol) ? Names{"phase", "session"} : Names{"phase"},
          keys.at(shapeOf(table)), columns})
        for (const std::string& name : names)
            sink.text(name);
    sink.endRow();
    for (const Model& model : project.models) {
        const SharedResults own = model.enabled ? results.find(model.id, recording) : nullptr;
        for (std::size_t i = 0; own && i < own->groups.size(); ++i)
            if (!group || group == protocol.groups[parts[i].group].id)
                GroupWriter(protocol, modelKey(project, model), parts[i], own->groups[i], sink)
                    .write(table, columns);
    }
}

void writeMazeTable(const Project& project, const ResultSet& results, const QString& measure,
                    TableSink& sink) {
    const std::string column = measure.toStdString();
    for (const std::string& name : Names{"model", "episode", column, column + "_sem", "cut_short"})
        sink.text(name);
    sink.endRow();
    for (const Model& model : project.maze->models) {
        const SharedResults own = model.enabled ? results.find(model.id, {}) : nullptr;
        const std::string name = modelKey(project, model).toStdString();
        for (int episode = 0; own && !own->groups.empty() && episode < project.maze->episodes;
             ++episode) {
            sink.text(name);
            sink.number(episode + 1);
            sink.number(own->groups[0].trials[column][episode]);
            sink.number(own->groups[0].trials[column + "_sem"][episode]);
            const std::span<const double> shares = sharesCutShort(own->groups[0]);
            sink.number(shares.empty() ? missing : shares[episode]);
            sink.endRow();
        }
    }
}

} // namespace cuebook
