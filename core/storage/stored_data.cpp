#include "core/storage/stored_data.h"

#include "core/storage/npy.h"

#include <cmath>

namespace cuebook {

namespace {

/// Calls `visit(name, member)` for each field of an observation.
void forEachObservationField(auto visit) {
    visit("value", &Observation::value);
    visit("subject", &Observation::subject);
    visit("group", &Observation::group);
    visit("phase", &Observation::phase);
    visit("trial_type", &Observation::type);
    visit("number", &Observation::number);
    visit("time", &Observation::time);
    visit("duration", &Observation::duration);
    visit("line", &Observation::line);
    visit("session", &Observation::session);
}

std::string entryName(const DataSet& data, const char* field) {
    return "data/" + std::to_string(data.id.value) + '/' + field + ".npy";
}

std::string folderOf(const SharedRecord& record) {
    return "sessions/" + record.digest.toStdString() + '/';
}

std::string folderOf(const Signal& signal) {
    return "signals/" + std::to_string(signal.id.value) + '/';
}

InputError unsoundPart(const std::string& name) {
    return InputError(
        fill(Tr::tr("its part “%1” is missing or damaged"), QString::fromStdString(name)));
}

std::vector<double> arrayIn(ZipReader& zip, const std::string& name) {
    auto array = fromNpy(zip.read(name));
    if (!array)
        throw unsoundPart(name);
    return *std::move(array);
}

template <class Field>
bool fitsIn(double number) {
    return std::is_floating_point_v<Field> ||
           (number == std::trunc(number) &&
            std::abs(number) < static_cast<double>(std::numeric_limits<Field>::max()));
}

} // namespace

void storeObservations(const DataSet& data, std::vector<ZipEntry>& entries) {
    std::vector<double> column(data.observations.all->size());
    forEachObservationField([&]<class Field>(const char* name, Field Observation::*member) {
        std::ranges::transform(
            *data.observations.all, column.begin(),
            [member](const Observation& each) { return static_cast<double>(each.*member); });
        entries.push_back({.name = entryName(data, name),
                           .bytes = toNpy(column),
                           .compress = std::is_integral_v<Field>});
    });
}

std::map<QString, SharedRecord> recordsIn(const Project& project) {
    std::map<QString, SharedRecord> records;
    const auto add = [&](const Session& session) {
        records.try_emplace(session.record.digest, session.record);
    };
    forEachSession(project.protocol, add);
    for (const KeptRun& kept : project.keptRuns)
        forEachSession(kept.frozen->protocol, add);
    return records;
}

void storeRecord(const SharedRecord& record, std::vector<ZipEntry>& entries) {
    entries.push_back({folderOf(record) + "trials.npy", toNpy(record->trialRows())});
    entries.push_back({folderOf(record) + "events.npy", toNpy(record->eventRows())});
}

void loadRecord(ZipReader& zip, SharedRecord& record) {
    record.contents =
        SessionRecord::fromRows(arrayIn(zip, folderOf(record) + "trials.npy"),
                                arrayIn(zip, folderOf(record) + "events.npy"), record.lead);
    if (!record.contents || record->digest() != record.digest)
        throw unsoundPart(folderOf(record));
}

void storeSamples(const Signal& signal, std::vector<ZipEntry>& entries) {
    entries.push_back({.name = folderOf(signal) + "times.npy",
                       .bytes = toNpy(signal.samples.all->times),
                       .compress = false});
    entries.push_back({.name = folderOf(signal) + "values.npy",
                       .bytes = toNpy(signal.samples.all->values),
                       .compress = false});
}

void loadSamples(ZipReader& zip, Signal& signal) {
    signal.samples.all =
        std::make_shared<const Samples>(Samples{arrayIn(zip, folderOf(signal) + "times.npy"),
                                                arrayIn(zip, folderOf(signal) + "values.npy")});
    if (!signal.samples.all->isSound())
        throw unsoundPart(folderOf(signal));
}

void loadObservations(ZipReader& zip, DataSet& data) {
    std::optional<std::vector<Observation>> all;
    forEachObservationField([&]<class Field>(const char* name, Field Observation::*member) {
        const auto column = fromNpy(zip.read(entryName(data, name)));
        if (column && !all)
            all.emplace(column->size());
        if (!column || column->size() != all->size() ||
            !std::ranges::all_of(*column, fitsIn<Field>))
            throw unsoundPart(entryName(data, name));
        for (std::size_t i = 0; i < column->size(); ++i)
            (*all)[i].*member = static_cast<Field>((*column)[i]);
    });
    data.observations = {std::make_shared<const std::vector<Observation>>(*std::move(all))};
}

} // namespace cuebook
