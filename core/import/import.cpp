#include "core/import/import.h"

#include "core/import/logs/med_pc.h"
#include "core/import/tables/event_table.h"

namespace cuebook {

ImportFormat guessFormat(const QByteArray& bytes) {
    QString text;
    try {
        text = topOf(bytes);
    } catch (const InputError&) {
        return ImportFormat::EventTable;
    }
    if (isMedPc(text))
        return ImportFormat::MedPc;
    if (hasColumns(text, {"trial", "stimulus", "onset"}))
        return ImportFormat::EventTable;
    if (hasColumns(text, {"time", "type", "content"}))
        return ImportFormat::PyControl;
    return hasColumns(text, {"onset"}) && !hasColumns(text, {"onset", "trial"})
               ? ImportFormat::SessionTable
               : ImportFormat::EventTable;
}

Protocol importProtocol(const QByteArray& bytes, const QString& name, const ImportOptions& options,
                        IdCounter ids) {
    try {
        if (options.format == ImportFormat::EventTable)
            return protocolFromRows(readEventRows(bytes, options.columns), options.outcomes, ids);
        return protocolFromRows(cutIntoTrials(readSessionLog(bytes, options), options), {}, ids);
    } catch (const UndecidedImport& error) {
        throw UndecidedImport(fill(Tr::tr("%1: %2"), name, error.message()), error.decidedBy);
    } catch (const InputError& error) {
        throw InputError(fill(Tr::tr("%1: %2"), name, error.message()));
    }
}

} // namespace cuebook
