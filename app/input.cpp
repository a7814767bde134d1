#include "app/input.h"

#include "core/api/importing.h"
#include "core/base/limits.h"
#include "core/examples/examples.h"
#include "core/maze/agent.h"
#include "core/protocol/design/design.h"

namespace cuebook {
void CommandInput::addOptionsTo(CLI::App& parser, const std::string& tablePrefix) {
    addListOption(parser, "INPUT", m_files, "FILE",
                  m_ofMaze ? Tr::tr("A .cuebook project, or a maze as text")
                           : Tr::tr("A .cuebook project, a PALMS .rw file or a calmr design; or "
                                    "event tables, logs and folders of them"))
        ->allow_extra_args();
    addTextOption(parser, "--example", m_example, "ID",
                  Tr::tr("An example that `cuebook examples` lists"));
    if (m_ofMaze) {
        addTextOption(parser, "--agents,--subjects", m_subjects, "N", Tr::tr("Agents per model"));
    } else {
        addTextOption(parser, "--design", m_design, "TEXT",
                      Tr::tr("A design, such as \"20A+ | 20AB+ | B?\""));
        addTextOption(parser, "--dt", m_dt, "S", Tr::tr("The time step, in seconds"));
        addTextOption(parser, "--subjects", m_subjects, "N", Tr::tr("Subjects per group"));
    }
    m_models.addOptionsTo(parser);
    addTextOption(parser, "--seed", m_seed, "N", Tr::tr("The random seed"));
    addTextOption(parser, "--threads", m_threads, "N", Tr::tr("The most threads to use"));
    if (!m_ofMaze)
        m_import.addOptionsTo(parser, tablePrefix);
}

namespace {

/// In English, since a script must get the same names on every machine.
Workspace buildExample(const QString& id) {
    requireExample(id); // Its refusal is for the user.
    const InLanguage english;
    return requireExample(id).build();
}

} // namespace

Workspace CommandInput::loadSource() const {
    if (int{!m_files.isEmpty()} + int{m_design.has_value()} + int{m_example.has_value()} != 1)
        throw InputError(Tr::tr("Give one input: a file, --design TEXT or --example ID."));
    if (!m_files.isEmpty() && suffixOf(m_files[0]) != u"cuebook")
        return workspaceOf(m_import.import(m_files));
    if (!m_ofMaze && m_files.size() <= 1)
        m_import.requireNone();
    if (m_example)
        return buildExample(*m_example);
    if (m_design) {
        try {
            return {{.protocol = protocolFromDesign(*m_design)}};
        } catch (const NotationError& error) {
            throw InputError(QStringLiteral("--design: ") + error.message());
        }
    }
    api::Opened opened = api::open(m_files[0]);
    if (!opened.notice.isEmpty())
        report(opened.notice);
    if (m_files.size() == 1)
        return opened.workspace;
    Project& project = opened.workspace.project;
    if (!api::takesSessions(project))
        throw InputError(
            fill(Tr::tr("%1 was not made from logs, so it takes no further files."), m_files[0]));
    m_import.addSessions(project, m_files.mid(1));
    return opened.workspace;
}

Workspace CommandInput::loadMaze() const {
    if (m_files.size() > 1)
        throw InputError(Tr::tr("Give one input: a file, --design TEXT or --example ID."));
    if (m_files.isEmpty() && !m_example)
        return buildExample("maze");
    if (m_example || suffixOf(m_files[0]) == u"cuebook") {
        Workspace workspace = loadSource();
        if (!workspace.project.maze)
            throw InputError(fill(Tr::tr("%1 has no maze."), m_example ? *m_example : m_files[0]));
        return workspace;
    }
    return api::importMaze(m_files[0]);
}

Workspace CommandInput::load() const {
    Workspace workspace = m_ofMaze ? loadMaze() : loadSource();
    Project& project = workspace.project;
    if (m_dt)
        setTimeStep(project, toMicros(api::numberIn("--dt", *m_dt, 1e-6, limits::seconds)));
    if (m_subjects && !m_ofMaze && hasRecordedSubjects(project.protocol) &&
        std::ranges::all_of(project.protocol.groups, &Group::isRecorded))
        report(fill(Tr::tr("warning: %1"),
                    Tr::tr("--subjects has no effect, since every subject here was recorded.")));
    if (m_subjects)
        (m_ofMaze ? project.maze->agents : project.protocol.subjects) =
            static_cast<int>(api::numberIn(m_ofMaze ? "--agents" : "--subjects", *m_subjects, 1,
                                           limits::subjects, true));
    if (m_seed)
        (m_ofMaze ? project.maze->seed : project.protocol.seed) =
            static_cast<std::uint64_t>(api::numberIn("--seed", *m_seed, 0, limits::seed, true));
    m_models.applyTo(project);
    return workspace;
}

void CommandInput::checkOutputs(const QStringList& outputs, const QStringList& otherInputs) const {
    api::checkOutputs(outputs, m_files + otherInputs);
}

void CommandInput::checkTableOrProject(const std::optional<QString>& path,
                                       const QStringList& otherInputs) const {
    if (!path)
        return;
    if (!QStringList{"csv", "xlsx", "cuebook"}.contains(suffixOf(*path)))
        throw InputError(fill(Tr::tr("%1 must end in .csv, .xlsx or .cuebook."), *path));
    if (suffixOf(*path) == u"cuebook")
        api::checkOutputs({*path}, otherInputs);
    else
        checkOutputs({*path}, otherInputs);
}

void CommandInput::accept(const RunPlan& plan, const Project& project) const {
    api::requireRunnable(plan);
    if (!hasTrials(project.protocol) && !project.maze && project.pages.empty())
        throw InputError(Tr::tr("The design has no trials."));
    if (m_threads)
        m_threadLimit.emplace(
            tbb::global_control::max_allowed_parallelism,
            static_cast<std::size_t>(api::numberIn("--threads", *m_threads, 1, 4096, true)));

    // A model's warning matters more than a note on rounding, so it is never among those left out.
    Problems problems = plan.problems;
    std::ranges::stable_partition(problems, [](const Problem& each) { return !each.place.event; });
    constexpr int mostWarnings = 5;
    for (int i = 0; i < std::min<std::ptrdiff_t>(std::ssize(plan.problems), mostWarnings); ++i)
        report(fill(Tr::tr("warning: %1"), problems[i].message));
    if (const int more = static_cast<int>(plan.problems.size()) - mostWarnings; more > 0)
        report(Tr::tr("and %n more warning(s).", nullptr, more));
}

ExitStatus CommandInput::simulate(const RunPlan& plan, Workspace& workspace) const {
    const Project& project = workspace.project;
    accept(plan, project);
    Problems failures;
    showingProgress([&](Progress& progress) { failures = api::run(workspace, plan, progress); });
    for (const Problem& failure : failures)
        report(failure.message);
    return failures.empty() ? ExitStatus::Done : ExitStatus::ResultFailed;
}

void addFigureIfNone(Project& project) {
    const InLanguage english;
    if (project.figures.empty())
        addDefaultFigure(project);
}

} // namespace cuebook
