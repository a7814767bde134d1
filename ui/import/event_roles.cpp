#include "ui/import/event_roles.h"

#include "ui/widgets/plain_text.h"
#include "ui/widgets/steady_combo_box.h"

#include <QCheckBox>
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
enum EventMeaning : std::uint8_t { IsLeftOut, IsCue, IsOutcome, IsResponse };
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

void EventRoles::setNames(LoggedNames names, bool cues, bool alone,
                          const QSet<QString>& inOutcomeColumn) {
    // A task may print a line of its own for each trial.
    if (names.size() > mostMappedNames && !cues)
        std::erase_if(names, [](const auto& each) { return each.second == 1; });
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
        auto* meaning = new SteadyComboBox;
        auto* name = new QLineEdit;
        auto* end = new SteadyComboBox;
        auto* begins = new QCheckBox;
        meaning->addItems({Tr::tr("Left out"), kindName(StimulusKind::Cue),
                           kindName(StimulusKind::Outcome), Tr::tr("Response")});
        begins->setStyleSheet("margin-left: 8px");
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
            name->setEnabled(index != IsLeftOut);
            end->setEnabled(index == IsCue || index == IsOutcome);
            const QSignalBlocker quiet(begins);
            begins->setChecked(index == IsCue || (index == IsOutcome && only));
        };
        const UsualRole role = usualRoleOf(logged, names);
        const bool outcome = role == UsualRole::Outcome || role == UsualRole::LikelyOutcome;
        if (outcome && cues)
            meaning->setCurrentIndex(IsOutcome);
        else if (cues && role != UsualRole::End && !inOutcomeColumn.contains(logged.toCaseFolded()))
            meaning->setCurrentIndex(role == UsualRole::Response ? IsResponse : IsCue);
        end->setCurrentIndex(
            static_cast<int>(std::max<qsizetype>(ends.indexOf(usualEndOf(logged, names)), 0)));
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
        if (meaning != IsLeftOut)
            (meaning == IsResponse ? options.responses : options.stimuli)
                .push_back({name.isEmpty() ? logged : name,
                            meaning == IsCue ? StimulusKind::Cue : StimulusKind::Outcome, logged,
                            end > 0 && meaning != IsResponse ? m_names[end - 1].first : QString()});
        if (static_cast<QCheckBox*>(cellWidget(row, BeginsTrial))->isChecked())
            options.cutAt << logged;
    }
}

} // namespace cuebook
