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
</context>
</TS>
