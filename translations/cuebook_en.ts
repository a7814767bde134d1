<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>and %n more warning(s).</source>
        <translation>
            <numerusform>and %n more warning.</numerusform>
            <numerusform>and %n more warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation>
            <numerusform>%n trial</numerusform>
            <numerusform>%n trials</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n figure(s)</source>
        <translation>
            <numerusform>Exported %n figure</numerusform>
            <numerusform>Exported %n figures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Used in %n cell(s) of the design.</source>
        <translation>
            <numerusform>Used in %n cell of the design.</numerusform>
            <numerusform>Used in %n cells of the design.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n event</numerusform>
            <numerusform>%n events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n group</numerusform>
            <numerusform>%n groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subject(s)</source>
        <translation>
            <numerusform>%n subject</numerusform>
            <numerusform>%n subjects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its timing is shared with %n other trial type(s).</source>
        <translation>
            <numerusform>Its timing is shared with %n other trial type.</numerusform>
            <numerusform>Its timing is shared with %n other trial types.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace the existing file(s)?</source>
        <translation>
            <numerusform>Replace the existing file?</numerusform>
            <numerusform>Replace the existing files?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) not matched, from line %1: %2.</source>
        <translation>
            <numerusform>%n value not matched, from line %1: %2.</numerusform>
            <numerusform>%n values not matched, from line %1: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) with no trial number: each is set beside the mean of its trials.</source>
        <translation>
            <numerusform>%n value with no trial number: each is set beside the mean of its trials.</numerusform>
            <numerusform>%n values with no trial number: each is set beside the mean of its trials.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) held no events or signals: %1.</source>
        <translation>
            <numerusform>%n file held no events or signals: %1.</numerusform>
            <numerusform>%n files held no events or signals: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n outcome(s) fell outside every window, as background.</source>
        <translation>
            <numerusform>%n outcome fell outside every window, as background.</numerusform>
            <numerusform>%n outcomes fell outside every window, as background.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silence(s) of over %1 started a new session.</source>
        <translation>
            <numerusform>%n silence of over %1 started a new session.</numerusform>
            <numerusform>%n silences of over %1 started a new session.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n session(s) were in the project already.</source>
        <translation>
            <numerusform>%n session was in the project already.</numerusform>
            <numerusform>%n sessions were in the project already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Block of %n trial(s)</source>
        <translation>
            <numerusform>Block of %n trial</numerusform>
            <numerusform>Block of %n trials</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other type(s)</source>
        <translation>
            <numerusform>%n other type</numerusform>
            <numerusform>%n other types</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recorded session(s)</source>
        <translation>
            <numerusform>%n recorded session</numerusform>
            <numerusform>%n recorded sessions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n session(s): %1</source>
        <translation>
            <numerusform>%n session: %1</numerusform>
            <numerusform>%n sessions: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n session(s)</source>
        <translation>
            <numerusform>%n session</numerusform>
            <numerusform>%n sessions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n session(s) of %1</source>
        <translation>
            <numerusform>%n session of %1</numerusform>
            <numerusform>%n sessions of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mean of %n recorded subject(s)</source>
        <translation>
            <numerusform>mean of %n recorded subject</numerusform>
            <numerusform>mean of %n recorded subjects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) fall on the observation of an earlier one, and count as repeats of it, from line %1.</source>
        <translation>
            <numerusform>%n row falls on the observation of an earlier one, and counts as a repeat of it, from line %1.</numerusform>
            <numerusform>%n rows fall on the observation of an earlier one, and count as repeats of it, from line %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out, from %1: %2.</source>
        <translation>
            <numerusform>%n row left out, from %1: %2.</numerusform>
            <numerusform>%n rows left out, from %1: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) above the header are taken as a title.</source>
        <translation>
            <numerusform>%n row above the header is taken as a title.</numerusform>
            <numerusform>%n rows above the header are taken as a title.</numerusform>
        </translation>
    </message>
</context>
</TS>
