#include "core/protocol/design/checks.h"
#include "core/protocol/schedule/schedule.h"
#include "tests/support/dice.h"
#include "tests/support/importing.h"
#include "tests/support/suite.h"

namespace cuebook {

class SessionLogTest : public QObject {
    Q_OBJECT

    using Replayed = std::vector<std::tuple<Micros, QString, Micros>>;
    static constexpr StimulusKind cue = StimulusKind::Cue;
    static constexpr StimulusKind outcome = StimulusKind::Outcome;

    static Protocol read(const QByteArray& file, LogMapping options) {
        options.format = guessFormat(file);
        return importProtocol(file, "log", options);
    }

    /// What a subject gets, in milliseconds from its first event.
    static Replayed replay(const Protocol& protocol) {
        const GroupPlan plan(protocol, 0);
        Schedule schedule;
        schedule.draw(plan, 0);
        Replayed events;
        for (const ScheduledTrial& trial : schedule.trials())
            for (const ScheduledEvent& event : schedule.eventsOf(trial))
                if (event.delivered)
                    events.emplace_back((trial.start + event.onset) / 1000,
                                        protocol.stimuli[event.stimulus].symbol,
                                        event.duration / 1000);
        std::ranges::sort(events);
        for (const Micros first = std::get<0>(events.at(0)); auto& event : events)
            std::get<0>(event) -= first;
        return events;
    }

    static QByteArray medPcSession(const QByteArray& subject, const QByteArray& arrays) {
        return "\r\r\nStart Date: 01/02/27\r\nSubject: " + subject +
               "\nStart Time: 9:00:00\r\nMSN: mine\r\nA:  3.000\r\n" + arrays;
    }

private Q_SLOTS:
    void anySessionIsReplayedWithEveryGapIntact() {
        Dice dice(1);
        for (int session = 0; session < 200; ++session) {
            QByteArray file = "onset (ms)\tduration (ms)\ttrial_type\n";
            Replayed expected;
            const int start = dice.between(-5000, 5000);
            for (const char* name : {"tone", "light", "reward"}) {
                for (int time = expected.empty() ? 0 : dice.between(1, 3000), i = 0; i < 8; ++i) {
                    const int duration = dice.oneOf({0, 300, 2500});
                    expected.emplace_back(time, name, duration);
                    file += fill("%1\t%2\t%3\n", start + time, duration, QString(name)).toUtf8();
                    time += duration + dice.oneOf({100, 700, 9000});
                }
            }
            std::ranges::sort(expected);
            const Protocol protocol = read(file, {.cutAt = {dice.oneOf({"tone", "light"})},
                                                  .lead = dice.oneOf<Micros>({0, oneSecond})});
            QVERIFY(replay(protocol) == expected);
            for (const Problem& problem : checkProtocol(protocol))
                QVERIFY2(!problem.isError(), qPrintable(problem.message));
        }
    }

    void pyControlStatesLastUntilTheNext() {
        const QByteArray file =
            "time\ttype\tsubtype\tcontent\n0.000\tinfo\ttask_name\tpav\n0.000\tvariable\trun_"
            "start\t{\"a\": 1, \"b\": 2}\n"
            "0.000\tstate\t\titi\n5.000\tstate\t\ttone\n6.200\tevent\tinput\tpoke\n7."
            "000\tstate\t\tdrop\n7.050\tstate\t\titi\n"
            "20.000\tstate\t\ttone\n22.000\tinfo\tend_time\tnow\n";
        VERIFY_CONTAINS(errorFrom([&] { read(file, {}); }),
                        "iti (2), tone (2), poke (1), drop (1)");
        const Protocol protocol =
            read(file, {.stimuli = {{"tone", cue, "tone"}, {"water", outcome, "DROP"}},
                        .cutAt = {"tone"}});
        QVERIFY(replay(protocol) ==
                (Replayed{{0, "tone", 2000}, {2000, "water", 50}, {15'000, "tone", 2000}}));
        QCOMPARE(protocol.trialTypes.at(0).name, "tone+");
        QCOMPARE(protocol.trialTypes.at(1).name, "tone-");
    }

    void medPcCodesMayBeApartOrPacked() {
        const QByteArray file =
            "File: C:\\DATA\\x\r\n" +
            medPcSession("R1", "D:\r\n 0: 500.000 700.000 700.000\r\n 3: 900.000 0.000\r\nE:\r\n "
                               "0: 2.000 3.000 60.000\r\n 3: 10.000 0.000\r\n") +
            medPcSession("R2", "D:\r\n 0: 500.002 700.003 700.060 900.010 0.000\r\n");
        LogMapping options{.stimuli = {{"tone", cue, "2", "3"}, {"pellet", outcome, "60"}},
                           .cutAt = {"tone"}};
        const auto refusal = [&] { return errorFrom([&] { read(file, options); }); };
        options.session = 3;
        VERIFY_CONTAINS(refusal(), "2 (R2, 2027-01-02T09:00:00)");
        options.session = 2;
        VERIFY_CONTAINS(refusal(), "D (5)");
        options.timeArray = "d";
        VERIFY_CONTAINS(refusal(), "one tick");
        options.tick = 0.01;
        const Replayed expected{{0, "tone", 2000}, {2000, "pellet", 0}};
        QVERIFY(replay(read(file, options)) == expected);
        options.session = 1;
        options.codeArray = "E";
        QVERIFY(replay(read(file, options)) == expected);
        options.stimuli[0] = {"tone", cue, "10", "3"};
        VERIFY_CONTAINS(refusal(), "tone starts at 9 s, and no “3” ends it");
    }

    void aLogWithATrialColumnIsNotTakenForAnEventTable() {
        const QByteArray file =
            "trial;stimulus;onset\n1;tone;0,5\n2;US;30\n3;tone;61\n4;tone;1.230,5\n";
        VERIFY_CONTAINS(errorFrom([&] { read(file, {}); }), "session's clock");
        const Protocol protocol =
            importProtocol(file, "log", {.format = ImportFormat::SessionTable, .cutAt = {"tone"}});
        QCOMPARE(std::get<0>(replay(protocol).back()), 1'230'000);
    }

    void columnsCanHaveOtherNames() {
        const Protocol protocol =
            importProtocol("No;What;When (ms);onset\n1;tone;500;9\n1;US;1500;9\n", "t",
                           {.columns = {{"trial", "no"}, {"stimulus", "What"}, {"onset", "when"}}});
        QVERIFY(replay(protocol) == (Replayed{{0, "tone", 0}, {1000, "US", 0}}));
        VERIFY_CONTAINS(errorFrom([] {
                            importProtocol("trial,stimulus,onset\n1,US,1\n", "t",
                                           {.columns = {{"duration", "lasts"}}});
                        }),
                        "no column lasts");
    }
};

CUEBOOK_SUITE(SessionLogTest)

} // namespace cuebook

#include "session_log_test.moc"
