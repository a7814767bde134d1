#include "ui/charts/span_dialog.h"

#include "core/base/limits.h"
#include "core/protocol/schedule/sessions.h"
#include "ui/charts/chart_options.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace cuebook {

std::optional<Chart> askSpan(QWidget* parent, const Project& project, Chart chart) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Which trials"));
    auto* form = new QFormLayout(&dialog);
    auto* unit = new QComboBox;
    unit->addItem(Tr::tr("Trials"));
    if (hasSessions(project.protocol))
        unit->addItem(Tr::tr("Sessions"));
    unit->setCurrentIndex(chart.span.ofSessions || chart.span == TrialSpan() ? unit->count() - 1
                                                                             : 0);
    form->addRow(Tr::tr("Count"), unit);
    const auto addEnd = [&](const char* id, const QString& label, const QString& open, int value) {
        auto* end = new QSpinBox;
        end->setObjectName(id);
        end->setRange(0, limits::trialsPerSubject);
        end->setSpecialValueText(open);
        end->setValue(value);
        form->addRow(label, end);
        return end;
    };
    QSpinBox* first = addEnd("first", Tr::tr("From"), Tr::tr("first"), chart.span.first);
    QSpinBox* last = addEnd("last", Tr::tr("To"), Tr::tr("last"), chart.span.last);
    QDoubleSpinBox window;
    window.setDecimals(3);
    window.setRange(0.001, limits::seconds);
    window.setValue(chart.window);
    if (hasWindow(project, chart))
        form->addRow(fill(Tr::tr("%1 (%2)"), Tr::tr("Window"), Tr::tr("s")), &window);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    first->setFocus();
    first->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    chart.span = {first->value(), last->value(), unit->currentIndex() == 1};
    chart.window = window.value();
    return chart;
}

} // namespace cuebook
