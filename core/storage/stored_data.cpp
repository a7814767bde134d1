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
}

std::string entryName(const DataSet& data, const char* field) {
    return "data/" + std::to_string(data.id.value) + '/' + field + ".npy";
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

void loadObservations(ZipReader& zip, DataSet& data) {
    std::optional<std::vector<Observation>> all;
    forEachObservationField([&]<class Field>(const char* name, Field Observation::*member) {
        const auto column = fromNpy(zip.read(entryName(data, name)));
        if (column && !all)
            all.emplace(column->size());
        if (!column || column->size() != all->size() ||
            !std::ranges::all_of(*column, fitsIn<Field>))
            throw InputError(fill(Tr::tr("its part “%1” is missing or damaged"),
                                  QString::fromStdString(entryName(data, name))));
        for (std::size_t i = 0; i < column->size(); ++i)
            (*all)[i].*member = static_cast<Field>((*column)[i]);
    });
    data.observations = {std::make_shared<const std::vector<Observation>>(*std::move(all))};
}

} // namespace cuebook
