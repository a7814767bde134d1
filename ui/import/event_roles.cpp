#include "ui/import/event_roles.h"

#include "core/import/tables/event_rows.h"
#include "ui/widgets/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>

namespace cuebook {
namespace {

enum MappingColumn : std::uint8_t {
    LoggedName,
    Meaning,
    OwnName,
    EndedBy,
    BeginsTrial,
    MappingColumns
};
constexpr std::size_t mostMappedNames = 200;

} // namespace

EventRoles::EventRoles() : QTableWidget(0, MappingColumns) {
    setAccessibleName(Tr::tr("The log's events"));
    setHorizontalHeaderLabels({Tr::tr("Event (count)"), Tr::tr("Is"), Tr::tr("Call it"),
                               Tr::tr("Ends at"), Tr::tr("Begins a trial")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->hide();
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
}

void EventRoles::setNames(const std::vector<std::pair<QString, int>>& names, bool cues,
                          bool alone) {
    if (names.size() > mostMappedNames)
        throw InputError(fill(Tr::tr("It has %1 different events, and this list holds %2. Check "
                                     "the columns, or use the command line."),
                              names.size(), mostMappedNames));
    if (std::exchange(m_names, names) == names)
        return;
    setRowCount(0);
    setRowCount(static_cast<int>(names.size()));
    QStringList ends{Tr::tr("Its own end")};
    std::ranges::transform(names, std::back_inserter(ends),
                           [](const auto& each) { return each.first; });
    QWidget* previous = this;
    for (int row = 0; row < rowCount(); ++row) {
        const auto& [logged, count] = names[row];
        setItem(row, LoggedName, new QTableWidgetItem(fill("%1 (%2)", logged, count)));
        auto* meaning = new QComboBox;
        auto* name = new QLineEdit;
        auto* end = new QComboBox;
        auto* begins = new QCheckBox;
        meaning->addItems({Tr::tr("Left out"), kindName(StimulusKind::Cue),
                           kindName(StimulusKind::Outcome), Tr::tr("Response")});
        name->setPlaceholderText(logged);
        end->addItems(ends);
        const std::array<std::pair<const char*, QWidget*>, 4> fields{
            {{"is", meaning}, {"name", name}, {"end", end}, {"begins", begins}}};
        for (int column = Meaning; const auto& [id, field] : fields) {
            field->setObjectName(QString(id) + u'.' + logged);
            setSpokenName(field, fill("%1: %2", logged, horizontalHeaderItem(column)->text()));
            setCellWidget(row, column++, field);
            setTabOrder(std::exchange(previous, field), field);
        }
        const auto follow = [=, only = alone && names.size() == 1](int index) {
            name->setEnabled(index > 0);
            end->setEnabled(index == 1 || index == 2);
            const QSignalBlocker quiet(begins);
            begins->setChecked(index == 1 || (index == 2 && only));
        };
        meaning->setCurrentIndex(!cues                                             ? 0
                                 : isUsualOutcomeName(logged)                      ? 2
                                 : logged.startsWith(u"lick", Qt::CaseInsensitive) ? 3
                                                                                   : 1);
        follow(meaning->currentIndex());
        connect(meaning, &QComboBox::currentIndexChanged, this, follow);
        connect(meaning, &QComboBox::currentIndexChanged, this, &EventRoles::edited);
        connect(name, &QLineEdit::textChanged, this, &EventRoles::edited);
        connect(end, &QComboBox::currentIndexChanged, this, &EventRoles::edited);
        connect(begins, &QCheckBox::toggled, this, &EventRoles::edited);
    }
}

void EventRoles::writeTo(LogMapping& options) const {
    for (int row = 0; row < rowCount(); ++row) {
        const QString& logged = m_names[row].first;
        const int meaning = static_cast<QComboBox*>(cellWidget(row, Meaning))->currentIndex();
        const QString name = static_cast<QLineEdit*>(cellWidget(row, OwnName))->text().simplified();
        const int end = static_cast<QComboBox*>(cellWidget(row, EndedBy))->currentIndex();
        if (meaning > 0)
            (meaning == 3 ? options.responses : options.stimuli)
                .push_back({name.isEmpty() ? logged : name,
                            meaning == 1 ? StimulusKind::Cue : StimulusKind::Outcome, logged,
                            end > 0 && meaning != 3 ? m_names[end - 1].first : QString()});
        if (static_cast<QCheckBox*>(cellWidget(row, BeginsTrial))->isChecked())
            options.cutAt << logged;
    }
}

} // namespace cuebook
