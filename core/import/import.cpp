#include "core/import/import.h"

#include "core/base/parallel.h"
#include "core/import/logs/log_events.h"
#include "core/import/tables/event_table.h"

#include <QFileInfo>
#include <set>

namespace cuebook {

namespace {

QStringList skippedNotes(const ImportFiles& files) {
    QStringList names;
    for (const QString& path : files.skipped.mid(0, 10))
        names << QFileInfo(path).fileName();
    return names.isEmpty()
               ? names
               : QStringList{fill(Tr::tr("%n file(s) held no events or signals: %1.", nullptr,
                                         static_cast<int>(files.skipped.size())),
                                  names.join(u", "))};
}

QString nameAmong(const ImportFiles& files, const LogFile& file) {
    return files.logs.size() > 1 ? QFileInfo(file.path).fileName() : QString();
}

void describeRows(const std::vector<EventRow>& rows, const Protocol& protocol, Account& account) {
    using Whose = std::tuple<QString, QString, QString>;
    std::map<Whose, std::set<std::pair<QString, std::int64_t>>> sessions;
    std::map<QString, int> counts;
    const EventRow* before = nullptr;
    for (const EventRow& row : rows) {
        counts[row.stimulus] += row.delivered ? 1 : 0;
        if (!before || std::tie(row.trial, row.phase, row.session, row.subject, row.group) !=
                           std::tie(before->trial, before->phase, before->session, before->subject,
                                    before->group))
            sessions[{row.group.toCaseFolded(), row.subject.toCaseFolded(),
                      row.session.toCaseFolded()}]
                .emplace(row.phase.toCaseFolded(), row.trial);
        before = &row;
    }
    std::set<std::pair<QString, QString>> subjects;
    std::size_t trials = 0;
    for (const auto& [whose, own] : sessions) {
        subjects.emplace(std::get<0>(whose), std::get<1>(whose));
        trials += own.size();
    }
    account.say(fill(Tr::tr("Subjects: %1. Sessions: %2. Trials: %3."), subjects.size(),
                     sessions.size(), trials));
    QHash<QString, int> folded;
    for (const auto& [name, count] : counts)
        folded[name.toCaseFolded()] += count;
    std::array<LoggedNames, 2> byKind;
    for (const Stimulus& stimulus : protocol.stimuli)
        byKind.at(stimulus.kind == StimulusKind::Outcome ? 1 : 0)
            .emplace_back(stimulus.symbol, folded.value(stimulus.symbol.toCaseFolded()));
    if (!byKind[0].empty())
        account.say(fill(Tr::tr("Cues: %1."), countedNames(byKind[0])));
    if (!byKind[1].empty())
        account.say(fill(Tr::tr("Outcomes: %1."), countedNames(byKind[1])));
    account.say(Tr::tr(
        "Trials run in the order of their numbers, and times count from each trial's start."));
}

Protocol protocolFromTables(const ImportFiles& files, const LogMapping& mapping, IdCounter ids,
                            Account& account) {
    std::vector<EventRow> rows;
    Account ofFiles;
    for (const LogFile& file : files.logs) {
        naming(file.path, [&] {
            Account own;
            for (EventRow& row : readEventRows(file.bytes, mapping, own)) {
                if (files.logs.size() > 1) {
                    row.subject = row.subject.isEmpty() ? file.labels.subject : row.subject;
                    row.session = row.session.isEmpty() ? file.labels.session : row.session;
                }
                rows.push_back(std::move(row));
            }
            ofFiles.add(own, nameAmong(files, file));
        });
    }
    Protocol protocol;
    naming(files.logs.size() > 1 ? Tr::tr("One of the tables") : files.logs.at(0).path,
           [&] { protocol = protocolFromRows(rows, mapping, ids); });
    describeRows(rows, protocol, account);
    account.add(ofFiles);
    return protocol;
}

/// The counts come first, then the events, and last what was left out.
QStringList accountOfLogs(const QStringList& added, const std::vector<SessionLog>& logs,
                          const LogMapping& mapping, const Account& ofFiles) {
    Account account;
    account.say(added.at(0));
    describeEvents(mapping, logs, account);
    for (const QString& sentence : added)
        account.say(sentence);
    account.add(ofFiles);
    return account.sentences();
}

} // namespace

std::vector<SessionLog> readLogs(const ImportFiles& files, const LogMapping& mapping,
                                 Account* account) {
    std::vector<std::vector<SessionLog>> each(files.logs.size());
    std::vector<Account> accounts(each.size());
    inParallel(static_cast<int>(each.size()), [&](int i) {
        const LogFile& file = files.logs[i];
        naming(file.path, [&] {
            each[i] = readSessionLogs(file.bytes, file.path, file.labels, mapping, accounts[i]);
        });
    });
    std::vector<SessionLog> logs;
    for (std::size_t i = 0; i < each.size(); ++i) {
        std::ranges::move(each[i], std::back_inserter(logs));
        if (account)
            account->add(accounts[i], nameAmong(files, files.logs[i]));
    }
    return logs;
}

QStringList importFiles(Project& project, const ImportFiles& files, LogMapping mapping) {
    Protocol protocol{.ids = project.protocol.ids};
    std::vector<SessionLog> logs;
    Account account = files.account;
    mapping.text = files.text;
    if (mapping.format == ImportFormat::EventTable) {
        protocol = protocolFromTables(files, mapping, protocol.ids, account);
    } else {
        logs = readLogs(files, mapping, &account);
        naming(files.logs.at(0).path, [&] {
            // Codes that are not the expected ones may come of another layout.
            completeMapping(mapping, logs,
                            mapping.format == ImportFormat::MedPc ? account.sentences().value(0)
                                                                  : QString());
        });
    }
    protocol.dt = project.protocol.dt;
    protocol.seed = project.protocol.seed;
    project.protocol = std::move(protocol);
    project.recordings.clear();
    project.mapping = logs.empty() ? std::nullopt : std::optional(std::move(mapping));
    if (!logs.empty()) {
        const QStringList added = addLogs(project, logs, files.signalFiles);
        return accountOfLogs(added, logs, project.mapping.value(), account) + skippedNotes(files);
    }
    if (!files.signalFiles.empty())
        throw InputError(
            fill(Tr::tr("%1: a signal needs a log on the same clock, and an event table has none."),
                 files.signalFiles[0].file));
    return account.sentences() + skippedNotes(files);
}

QStringList addFiles(Project& project, const ImportFiles& files) {
    LogMapping& mapping = project.mapping.value();
    Account account = files.account;
    const std::vector<SessionLog> logs = readLogs(files, mapping, &account);
    const QStringList unmapped = mapNewEvents(mapping, logs);
    if (!logs.empty() && std::ranges::all_of(logs, [&](const SessionLog& log) {
            return eventsIn(log, mapping).cuts.empty();
        }))
        throw InputError(
            fill(Tr::tr("%1: it has none of the events that begin this project's trials."),
                 logs[0].file));
    const QStringList added = addLogs(project, logs, files.signalFiles);
    return unmapped + accountOfLogs(added, logs, mapping, account) + skippedNotes(files);
}

} // namespace cuebook
