#include "ui/design/design_model.h"

#include "core/project/design_entry.h"
#include "core/protocol/design/notation.h"
#include "core/protocol/schedule/plan.h"
#include "core/protocol/schedule/sessions.h"
#include "ui/document/id_sync.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/plain_text.h"

#include <QApplication>
#include <QPalette>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace cuebook {
namespace {

QString extrasOf(const Protocol& protocol, const Group& group, const Cell& cell) {
    if (group.isRecorded())
        return cell.entries.empty() ? QString()
                                    : Tr::tr("mean of %n recorded subject(s)", nullptr,
                                             static_cast<int>(group.recorded.size()));
    QStringList extras;
    if (cell.sessions > 0 && !cell.sessionLength && !cell.entries.empty())
        extras << fill(Tr::tr("%1 a session"), durationText(usualSessionLength(protocol, cell)));
    if (cell.sessionLength && !cell.entries.empty())
        extras << fill(Tr::tr("interval %1 s"),
                       roundedText(toSeconds(meanInterval(protocol, cell))));
    else if (cell.interval != Cell().interval)
        extras << fill(Tr::tr("interval %1 s"), describe(cell.interval, oneSecond));
    if (cell.background.outcome)
        extras << fill(Tr::tr("background %1"), protocol.stimulus(cell.background.outcome).symbol);
    return extras.join(u", ");
}

/// Of a long list of trials, only the start would fit anyway.
QString shownText(const Protocol& protocol, const Cell& cell) {
    static const QRegularExpression minus(QStringLiteral(R"(-(?=$| /| @| in |\)$|\) ))"));
    constexpr std::size_t mostEntries = 24;
    Cell start = cell;
    start.entries.resize(std::min(cell.entries.size(), mostEntries));
    return cellText(protocol, start).replace(minus, QStringLiteral("−")) +
           (cell.entries.size() > mostEntries ? " / …" : "");
}

/// Its counts are means over the subjects, each through all its sessions.
QString recordedText(const Protocol& protocol, const Group& group, int phase) {
    std::set<int> sessions;
    std::map<std::pair<TrialTypeId, bool>, double> counts;
    for (const RecordedSubject& subject : group.recorded) {
        for (const Session& session : subject.sessions) {
            for (const SessionRecord::Count& count : session.record->counts()) {
                if (count.phase == protocol.phases[phase].id) {
                    sessions.insert(session.number);
                    counts[{count.type, count.probe}] += count.trials;
                }
            }
        }
    }
    QStringList parts;
    for (const auto& [type, count] : counts)
        parts << fill("%1 %2",
                      std::round(10 * count / static_cast<double>(group.recorded.size())) / 10,
                      typeset(labelOf(*find(protocol.trialTypes, type.first), type.second)));
    const QString trials = parts.mid(0, 24).join(u" / ");
    return sessions.size() > 1
               ? fill(Tr::tr("%n session(s): %1", nullptr, static_cast<int>(sessions.size())),
                      trials)
               : trials;
}

} // namespace

DesignModel::DesignModel(Document& document, const Runner& runner, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_runner(runner) {
    connect(&document, &Document::replaced, this, [this] { setRejected({}); });
    connect(&runner, &Runner::stateChanged, this, &DesignModel::sync);
    sync();
}

void DesignModel::sync() {
    const QScopedValueRollback guard(m_syncing, true);
    syncIds(
        m_groups, idValuesOf(m_document.protocol().groups),
        [this](int at, auto change) {
            beginRemoveRows({}, at, at);
            change();
            endRemoveRows();
        },
        [this](int at, auto change) {
            beginInsertRows({}, at, at);
            change();
            endInsertRows();
        });
    syncIds(
        m_phases, idValuesOf(m_document.protocol().phases),
        [this](int at, auto change) {
            beginRemoveColumns({}, at, at);
            change();
            endRemoveColumns();
        },
        [this](int at, auto change) {
            beginInsertColumns({}, at, at);
            change();
            endInsertColumns();
        });
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

int DesignModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_groups.size()) + 1;
}

int DesignModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_phases.size()) + 1;
}

GroupId DesignModel::groupAt(int row) const {
    return {row >= 0 && row < std::ssize(m_groups) ? m_groups[row] : 0};
}

PhaseId DesignModel::phaseAt(int column) const {
    return {column >= 0 && column < std::ssize(m_phases) ? m_phases[column] : 0};
}

const Problem* DesignModel::problemAt(const QModelIndex& index) const {
    const Place place{.group = groupAt(index.row()), .phase = phaseAt(index.column())};
    const auto found = std::ranges::find(m_runner.problems(), place, &Problem::place);
    return found == m_runner.problems().end() ? nullptr : &*found;
}

QVariant DesignModel::data(const QModelIndex& index, int role) const {
    if (m_rejected && m_rejected->cell == index) {
        if (role == Qt::ForegroundRole)
            return problemColour(true);
        return role == Qt::DisplayRole || role == Qt::EditRole ? m_rejected->text : QVariant();
    }
    const Protocol& protocol = m_document.protocol();
    const Group* group = find(protocol.groups, groupAt(index.row()));
    const std::optional<int> phase = indexOf(protocol.phases, phaseAt(index.column()));
    if (!group || !phase)
        return {};
    const Cell& cell = group->cells[*phase];
    const auto shown = [&] {
        return group->isRecorded() ? recordedText(protocol, *group, *phase)
                                   : shownText(protocol, cell);
    };
    switch (role) {
    case Qt::DisplayRole:
        return shown() + (problemAt(index) ? " (!)" : "");
    case Qt::EditRole:
        return cellText(protocol, cell);
    case extrasRole:
        return group->trialCount() == 0 && phase == 0 ? Tr::tr("Type trials, such as 20A+")
                                                      : extrasOf(protocol, *group, cell);
    case Qt::ForegroundRole:
        return problemAt(index) ? problemColour(true) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(problemAt(index)
                                ? problemAt(index)->message
                                : (shown() + u'\n' + extrasOf(protocol, *group, cell)).trimmed());
    default:
        return {};
    }
}

QVariant DesignModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const Protocol& protocol = m_document.protocol();
    const bool isPhase = orientation == Qt::Horizontal;
    const std::optional<int> index = isPhase ? indexOf(protocol.phases, phaseAt(section))
                                             : indexOf(protocol.groups, groupAt(section));
    if (role == Qt::FontRole) {
        QFont font = QApplication::font();
        font.setBold(index.has_value());
        return font;
    }
    if (role == Qt::ForegroundRole)
        return QApplication::palette().color(!index ? QPalette::PlaceholderText : QPalette::Text);
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignLeft | Qt::AlignVCenter).toInt();
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    QString title = isPhase ? Tr::tr("+ phase") : Tr::tr("+ group");
    if (index)
        title = isPhase ? protocol.phaseTitle(*index) : protocol.groupTitle(*index);
    return role == Qt::ToolTipRole ? plainToolTip(title) : title;
}

Qt::ItemFlags DesignModel::flags(const QModelIndex& index) const {
    if (const Group* group = find(m_document.protocol().groups, groupAt(index.row()));
        group && group->isRecorded())
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                           : Qt::ItemFlags();
}

bool DesignModel::setData(const QModelIndex& edited, const QVariant& value, int role) {
    const QModelIndex index =
        edited; // The caller's may be persistent, and move when a row is added.
    if (role != Qt::EditRole || !index.isValid())
        return false;
    const QString text = value.toString();
    setRejected({});
    m_lastEdited = index;
    if (text == data(index, role).toString())
        return true;
    int position = static_cast<int>(text.size());
    const QString refusal = m_document.edit(Tr::tr("Edit design"), [&](Project& project) {
        try {
            typeIntoDesign(project, index.row(), index.column(), text);
        } catch (const NotationError& error) {
            position = static_cast<int>(error.position());
            throw;
        }
    });
    m_lastEdited = this->index(index.row(), index.column());
    if (!refusal.isEmpty())
        setRejected(Rejected{index, text, refusal, position});
    return refusal.isEmpty();
}

void DesignModel::setRejected(const std::optional<Rejected>& rejected) {
    if (!rejected && !m_rejected)
        return;
    m_rejected = rejected;
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    Q_EMIT rejectedChanged();
}

} // namespace cuebook
