#include "ui/inspector/pages.h"

#include "ui/commands/command_menus.h"
#include "ui/commands/commands.h"

namespace cuebook {

void addMoveButtons(Form& form, const QString& earlier, const QString& later) {
    Document& document = form.document();
    form.addRow(
        {form.action({"earlier", earlier}, [&document] { commands::moveSelected(document, -1); }),
         form.action({"later", later}, [&document] { commands::moveSelected(document, 1); })});
}

void addEntityButtons(Form& form, bool duplicable) {
    Document& document = form.document();
    std::vector<QWidget*> buttons;
    if (duplicable)
        buttons.push_back(form.action({"duplicate", Tr::tr("Duplicate")},
                                      [&document] { commands::duplicateSelected(document); }));
    buttons.push_back(form.action({"delete", Tr::tr("Delete")}, [&document, &form] {
        confirmAndDelete(document, form.window());
    }));
    form.endSection();
    form.addRow(buttons);
}

} // namespace cuebook
