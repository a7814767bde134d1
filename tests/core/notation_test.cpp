#include "core/project/design_entry.h"
#include "core/protocol/design/design.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/design/event_editing.h"
#include "core/protocol/trial_timing.h"
#include "tests/support/dice.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class NotationTest : public QObject {
    Q_OBJECT

    static QString textOf(const Protocol& protocol) {
        QStringList groups;
        for (int i = 0; i < std::ssize(protocol.groups); ++i) {
            QStringList cells;
            for (const Cell& cell : protocol.groups[i].cells)
                cells << cellText(protocol, cell);
            groups << protocol.groupName(i) + ": " + cells.join(" | ");
        }
        return groups.join(" ; ");
    }

    static QString textOf(Draft& draft) { return textOf(draft.finish().project.protocol); }

private Q_SLOTS:
    void reads_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("meant");
        const auto row = [](const char* typed, const char* meant) {
            QTest::newRow(typed) << typed << meant;
        };
        row("Blocking: 20A+|20AB+|B?;Control: 20C+ | 20AB+ | B?",
            "Blocking: 20 A+ | 20 AB+ | B? ; Control: 20 C+ | 20 AB+ | B?");
        row(" 10 a b + / Rand/ 5a − ", "1: rand / 10 AB+ / 5 A-");
        row("SEQ/A'+/A’’++/A^12+12,5%", "1: seq / A'+ / A''++ / A^12+12.5%");
        row("(Tone)>(dim (red) light)+ | (TONE)", "1: (Tone)>(dim (red) light)+ | (Tone)");
        row("3+ / 2- || A", "1: 3 + / 2 - |  | A");
        row("A+\r\n\r\nTwo: | B+;", "1: A+ |  ; Two:  | B+");
        row("A+ | 2[a+]?", "1: A+ | 2 [A+]?");
    }

    void reads() {
        QFETCH(QString, typed);
        QFETCH(QString, meant);
        QCOMPARE(textOf(protocolFromDesign(typed)), meant);
        QCOMPARE(textOf(protocolFromDesign(meant)), meant);
    }

    void pointsAtMistakes_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* typed, const char* message) {
            QTest::newRow(typed) << typed << message;
        };
        row("20A+ 20B-", "Column 6: write a probability as +50%");
        row("A+B-", "Column 3: unexpected “B”");
        row("A1+", "Column 2: unexpected “1”");
        row("20A+ / ", "Column 8: a trial is missing");
        row("A+150%", "Column 3: a probability must be from 0% to 100%");
        row("(tone+", "Column 1: this “(” is never closed");
        row("AA+", "Column 2: A is in this compound twice");
        row("A>+", "Column 3: a cue must follow >");
        row("999999999999A+", "Column 1: a count must be from 1 to");
        row("0A+", "Column 1: a count must be from 1 to");
        row("A+\n3[late]", "Line 2, column 1: there is no trial type called “late”");
        row("G: A+ ; g: B+", "Column 9: there is already a group called “g”");
        row("rand/seq/A+", "Column 6: a phase takes only one");
        row(" ; ", "the design is empty");
    }

    void pointsAtMistakes() {
        QFETCH(QString, typed);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorFrom([&] { protocolFromDesign(typed); }), message);
    }

    void anyTextIsReadOrRefused() {
        Dice dice(1);
        const QString alphabet = QStringLiteral("AAB+++-?/|;>()[]\\^'%:12 \n");
        int read = 0;
        for (int i = 0; i < 20'000; ++i) {
            QString text;
            for (int length = dice.between(1, 8); length > 0; --length)
                text += dice.among(alphabet);
            Protocol protocol;
            if (errorFrom([&] { protocol = protocolFromDesign(text); }) != u"no error")
                continue;
            ++read;
            for (const Cell& cell : protocol.groups[0].cells) {
                Project project{.protocol = protocol};
                typeIntoDesign(project, 0,
                               static_cast<int>(&cell - protocol.groups[0].cells.data()),
                               cellText(protocol, cell));
                QVERIFY2(project.protocol == protocol, qPrintable(text));
            }
        }
        QVERIFY(read > 500);
    }

    void eachPeriodAddsTwoSeconds() {
        const Protocol protocol = protocolFromDesign("A>BC>D+ | B?");
        const auto onsets = [&](int type) {
            std::vector<double> seconds;
            const TrialTiming timing(protocol, protocol.trialTypes[type]);
            for (const TimedEvent& timed : timing.events())
                seconds.push_back(toSeconds(timed.onset.typical));
            seconds.push_back(toSeconds(timing.length()));
            return seconds;
        };
        QCOMPARE(onsets(0), (std::vector<double>{1, 3, 3, 5, 7, 9}));
        QCOMPARE(onsets(1), (std::vector<double>{1, 5}));
    }

    void timingIsSharedUnlessDetached() {
        Draft draft("A+ | AB+ | B+", {});
        draft.event("B+", "US").ownTiming = Draft::timing(3, 0);
        moveEvents(draft.protocol(), draft.type("A+").id, {draft.event("A+", "US").id},
                   3 * oneSecond);
        QCOMPARE(draft.protocol().timingOf(draft.event("AB+", "US")).onset.value, 6e6);
        QCOMPARE(draft.protocol().timingOf(draft.event("B+", "US")).onset.value, 3e6);
        QCOMPARE(draft.protocol().usualLength, 7 * oneSecond);
    }

    void namesFollowEventsButNotTiming() {
        Draft draft("5AB+ | 5A+ | B?", {});
        draft.stimulus("B").usual = Draft::timing(3, 1);
        QCOMPARE(textOf(draft), "1: 5 AB+ | 5 A+ | B?");
        draft.event("A+", "US").probability = 0.25;
        renameStimulus(draft.protocol(), draft.stimulus("B").id, awkwardName);
        QCOMPARE(textOf(draft), R"(1: 5 A>(A<B & "C" δ)+ | 5 A+25% | (A<B & "C" δ)?)");
        removeStimulus(draft.protocol(), draft.stimulus(awkwardName).id);
        draft.event("A+25%", "US").probability = 1;
        QCOMPARE(textOf(draft), "1: 5 A+ | 5 [A+ 2] | ?");
    }

    void retypingKeepsWhatWasMadeByHand() {
        Draft draft("A+ / B+ / C+", {});
        draft.event("B+", "US").ownTiming = Draft::timing(4, 0);
        draft.cell(0, 0).interval = Quantity::fixed(oneSecond);
        draft.typeInto(0, 0, "7A+");
        QVERIFY(draft.protocol().trialTypeNamed("B+"));
        QVERIFY(!draft.protocol().trialTypeNamed("C+"));
        QCOMPARE(draft.cell(0, 0).interval, Quantity::fixed(oneSecond));
    }

    void aSpreadsheetBlockBringsItsNames() {
        Project project = emptyProject();
        pasteIntoDesign(
            project, 0, 0,
            "Group\tPhase A\tTest\r\nBlocking\t20A+\tB?\r\n\t\t\r\nControl 2\t\tB?\r\n");
        QCOMPARE(textOf(project.protocol), "Blocking: 20 A+ | B? ; Control 2:  | B?");
        QCOMPARE(project.protocol.phaseName(0), "Phase A");
        pasteIntoDesign(project, 1, 0, "10C\t5C-\tC?");
        QCOMPARE(textOf(project.protocol), "Blocking: 20 A+ | B? |  ; Control 2: 10 C | 5 C- | C?");
        VERIFY_CONTAINS(errorFrom([&] { pasteIntoDesign(project, 0, 0, "A+\tB+\nA+\tB+*"); }),
                        "Row 2, cell 2");
    }

    void removingAnAnchorLeavesItsFollowerInPlace() {
        Draft draft("A>B+", {});
        TrialType& type = draft.type("A>B+");
        const EventId outcome = draft.event("A>B+", "US").id;
        removeEvent(draft.protocol(), type, draft.event("A>B+", "B").id);
        QCOMPARE(TrialTiming(draft.protocol(), type).find(outcome)->onset.typical, 5 * oneSecond);
    }
};

CUEBOOK_SUITE(NotationTest)

} // namespace cuebook

#include "notation_test.moc"
