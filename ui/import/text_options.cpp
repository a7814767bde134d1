#include "ui/import/text_options.h"

#include "ui/widgets/plain_text.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace cuebook {

bool askTextOptions(QWidget* parent, const UndecidedImport& doubt, TextOptions& options) {
    const bool sheet = doubt.decidedBy == UndecidedImport::Setting::Sheet;
    QDialog dialog(parent);
    dialog.setWindowTitle(sheet ? Tr::tr("Choose a sheet") : Tr::tr("Choose an encoding"));
    auto* choice = new QComboBox;
    choice->setObjectName("textOption");
    choice->setEditable(!sheet);
    choice->addItems(sheet ? doubt.choices
                           : QStringList{"Windows-1252", "Windows-1250", "Windows-1251",
                                         "Macintosh", "Shift_JIS", "GB18030", "UTF-16LE"});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(plainLabel(doubt.message()));
    form->addRow(sheet ? Tr::tr("Sheet") : Tr::tr("Encoding"), choice);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setMinimumWidth(460);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    (sheet ? options.sheet : options.encoding) = choice->currentText();
    return true;
}

} // namespace cuebook
