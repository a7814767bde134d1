#include "ui/help/shortcut_help.h"

#include "core/base/text.h"
#include "ui/widgets/sheet_dialog.h"

#include <QTextBrowser>

namespace cuebook {
namespace {

QString helpSection(const QString& title, const std::vector<std::pair<QString, QString>>& rows) {
    QString html = fill("<h3>%1</h3><table cellpadding=2>", title.toHtmlEscaped());
    for (const auto& [what, meaning] : rows)
        html += fill("<tr><td width=230><b>%1</b></td><td>%2</td></tr>", what.toHtmlEscaped(),
                     meaning.toHtmlEscaped());
    return html + QStringLiteral("</table>");
}

} // namespace

void showShortcutHelp(QWidget* parent) {
    auto* text = new QTextBrowser;
    text->setAccessibleName(Tr::tr("Notation and keys"));
    text->setHtml(
        helpSection(
            Tr::tr("Notation"),
            {{"20A+ / 20AB-",
              Tr::tr("20 trials of A with the outcome, interleaved with 20 of A and B without")},
             {"A++   A+50%   B?",
              Tr::tr("A double outcome; one on half the trials; a probe, which teaches nothing")},
             {"A>B+   (tone)+   [late]",
              Tr::tr("One cue after another; a longer name; a trial type by its name")},
             {"rand / seq / blocks",
              Tr::tr("As a part of a cell: shuffled; as listed; shuffled in blocks")},
             {"One: 20A+ | B? ; Two: …", Tr::tr("A whole design, typed into its first cell")}}) +
        helpSection(Tr::tr("Timeline"),
                    {{Tr::tr("Drag on a lane"),
                      Tr::tr("Draws an event. With Shift, or across lanes, it selects.")},
                     {Tr::tr("Drag an event, its edge, its top"),
                      Tr::tr("Moves it, resizes it, sets its magnitude. Alt turns snapping off, "
                             "and Escape cancels.")},
                     {Tr::tr("Wheel; drag the ruler"), Tr::tr("Zooms; pans. So do +, − and 0.")},
                     {Tr::tr("↑ ↓;  Ctrl ← →"), Tr::tr("The next lane; the next event")},
                     {Tr::tr("Enter; Insert"),
                      Tr::tr("Types the event's times, or adds one to an empty lane; adds one")},
                     {Tr::tr("← →;  Shift ← →;  Shift ↑ ↓"),
                      Tr::tr("Moves, resizes, changes the magnitude")}}) +
        helpSection(
            Tr::tr("Charts"),
            {{Tr::tr("The title"), Tr::tr("Opens the menu of what to show, copy and export")},
             {Tr::tr("Wheel; Ctrl+wheel; drag"),
              Tr::tr("Zooms; zooms vertically; pans. A double click resets.")},
             {Tr::tr("Click the legend; 1 to 9"), Tr::tr("Hides or shows a series")},
             {Tr::tr("← →"), Tr::tr("Moves the cursor, and with Shift pans")}}) +
        helpSection(
            Tr::tr("Notebook"),
            {{Tr::tr("↑ ↓; Enter"), Tr::tr("The next cell; writes in a note, until Escape")},
             {Tr::tr("Drag its margin; Ctrl+↑ ↓"), Tr::tr("Moves a cell")},
             {Tr::tr("Ctrl+wheel"), Tr::tr("Zooms a chart")}}) +
        helpSection(Tr::tr("Maze"), {{Tr::tr("Arrows; . # S G E + - C"),
                                      Tr::tr("Moves over the grid; draws that tile")}}) +
        helpSection(
            Tr::tr("Figures"),
            {{Tr::tr("Drag a panel; Ctrl+arrows"), Tr::tr("Reorders it")},
             {Tr::tr("Drag its handle; Shift+arrows"), Tr::tr("Spans more columns or rows")}}));
    showSheet(parent, Tr::tr("Notation and keys"), text, {780, 640});
}

} // namespace cuebook
