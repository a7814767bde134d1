<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich: %1.</translation>
    </message>
    <message>
        <source>%1 must end in .csv or .xlsx.</source>
        <translation>%1 muss auf .csv oder .xlsx enden.</translation>
    </message>
    <message>
        <source>%1 is the input. Write the output to another file.</source>
        <translation>%1 ist die Eingabe. Schreiben Sie die Ausgabe in eine andere Datei.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”.</source>
        <translation>%1 muss einer der Werte %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>List the examples</source>
        <translation>Beispiele auflisten</translation>
    </message>
    <message>
        <source>--all cannot go with --figure, --data, --methods or --bibtex.</source>
        <translation>--all lässt sich nicht mit --figure, --data, --methods oder --bibtex kombinieren.</translation>
    </message>
    <message>
        <source>--all must be one of %1, not “%2”.</source>
        <translation>--all muss einer der Werte %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 must end in .pdf, .svg or .png.</source>
        <translation>%1 muss auf .pdf, .svg oder .png enden.</translation>
    </message>
    <message>
        <source>There is no figure “%1”. The figures are %2.</source>
        <translation>Es gibt keine Abbildung „%1“. Die Abbildungen sind %2.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>The page is too small for the panels of %1.</source>
        <translation>Die Seite ist zu klein für die Panels von %1.</translation>
    </message>
    <message>
        <source>Export a figure as PDF, SVG or PNG</source>
        <translation>Eine Abbildung als PDF, SVG oder PNG exportieren</translation>
    </message>
    <message>
        <source>A .pdf, .svg or .png file; with --all, a folder</source>
        <translation>Eine .pdf-, .svg- oder .png-Datei; mit --all ein Ordner</translation>
    </message>
    <message>
        <source>The figure to export (default: the first)</source>
        <translation>Die zu exportierende Abbildung (Standard: die erste)</translation>
    </message>
    <message>
        <source>Export every figure, in this format</source>
        <translation>Alle Abbildungen in diesem Format exportieren</translation>
    </message>
    <message>
        <source>The page&apos;s width</source>
        <translation>Die Seitenbreite</translation>
    </message>
    <message>
        <source>The page&apos;s height</source>
        <translation>Die Seitenhöhe</translation>
    </message>
    <message>
        <source>The resolution of a PNG (default: %1)</source>
        <translation>Die Auflösung eines PNG (Standard: %1)</translation>
    </message>
    <message>
        <source>Use greys and dashes in place of colours</source>
        <translation>Grautöne und Strichmuster statt Farben verwenden</translation>
    </message>
    <message>
        <source>Also write each panel&apos;s numbers, as .csv or .xlsx</source>
        <translation>Auch die Zahlen jedes Panels schreiben, als .csv oder .xlsx</translation>
    </message>
    <message>
        <source>Also write a methods paragraph</source>
        <translation>Auch einen Methodenabsatz schreiben</translation>
    </message>
    <message>
        <source>Also write its references as BibTeX</source>
        <translation>Auch dessen Literaturangaben als BibTeX schreiben</translation>
    </message>
    <message>
        <source>write NAME or NAME=LOW:HIGH.</source>
        <translation>schreiben Sie NAME oder NAME=LOW:HIGH.</translation>
    </message>
    <message>
        <source>it is given twice.</source>
        <translation>er ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>A parameter to fit</source>
        <translation>Ein anzupassender Parameter</translation>
    </message>
    <message>
        <source>The models&apos; column (default: response)</source>
        <translation>Die Spalte der Modelle (Standard: response)</translation>
    </message>
    <message>
        <source>By default, normal</source>
        <translation>Standard: normal</translation>
    </message>
    <message>
        <source>--sd applies only to the normal likelihood.</source>
        <translation>--sd gilt nur für die Likelihood normal.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Missing values, which are left out: %1.</source>
        <translation>Fehlende Werte, die ausgelassen werden: %1.</translation>
    </message>
    <message>
        <source>Give the observations with --data FILE.</source>
        <translation>Geben Sie die Beobachtungen mit --data FILE an.</translation>
    </message>
    <message>
        <source>%1, subject %2</source>
        <translation>%1, Versuchstier %2</translation>
    </message>
    <message>
        <source>warning: %1: %2 is %3.</source>
        <translation>Warnung: %1: %2 ist %3.</translation>
    </message>
    <message>
        <source>Fit the models to observations, and compare them</source>
        <translation>Die Modelle an Beobachtungen anpassen und vergleichen</translation>
    </message>
    <message>
        <source>Hold it at this value, and do not fit it</source>
        <translation>Auf diesem Wert halten und nicht anpassen</translation>
    </message>
    <message>
        <source>Fit each subject alone</source>
        <translation>Für jedes Versuchstier einzeln anpassen</translation>
    </message>
    <message>
        <source>A .csv, .xlsx or .cuebook file, in place of standard output</source>
        <translation>Eine .csv-, .xlsx- oder .cuebook-Datei statt der Standardausgabe</translation>
    </message>
    <message>
        <source>A table of observations (default: the project&apos;s first)</source>
        <translation>Eine Tabelle mit Beobachtungen (Standard: die erste des Projekts)</translation>
    </message>
    <message>
        <source>The measurements&apos; column, or a key&apos;s</source>
        <translation>Die Spalte der Messwerte oder eines Schlüssels</translation>
    </message>
    <message>
        <source>What a group, phase or trial_type is called in the design</source>
        <translation>Wie group, phase oder trial_type im Versuchsplan heißt</translation>
    </message>
    <message>
        <source>What a wide table&apos;s columns are</source>
        <translation>Wofür die Spalten einer breiten Tabelle stehen</translation>
    </message>
    <message>
        <source>They are samples at this rate</source>
        <translation>Sie sind Abtastwerte mit dieser Rate</translation>
    </message>
    <message>
        <source>Trials in a block</source>
        <translation>Durchgänge pro Block</translation>
    </message>
    <message>
        <source>The time in the trial that the data call 0</source>
        <translation>Der Zeitpunkt im Durchgang, der in den Daten 0 ist</translation>
    </message>
    <message>
        <source>Reading data</source>
        <translation>Daten einlesen</translation>
    </message>
    <message>
        <source>Reading tables and logs</source>
        <translation>Tabellen und Logdateien einlesen</translation>
    </message>
    <message>
        <source>“%1” must be NAME, NAME=EVENT or NAME=START:END.</source>
        <translation>„%1“ muss die Form NAME, NAME=EVENT oder NAME=START:END haben.</translation>
    </message>
    <message>
        <source>A column that has another name</source>
        <translation>Eine Spalte, die anders heißt</translation>
    </message>
    <message>
        <source>An outcome, and in a log its events</source>
        <translation>Eine Konsequenz und, in einer Logdatei, ihre Ereignisse</translation>
    </message>
    <message>
        <source>A cue in a log, and its events</source>
        <translation>Ein Hinweisreiz in einer Logdatei und seine Ereignisse</translation>
    </message>
    <message>
        <source>A stimulus or event of a log that begins a trial</source>
        <translation>Reiz oder Ereignis einer Logdatei, womit ein Durchgang beginnt</translation>
    </message>
    <message>
        <source>How long before it the trial starts (default: 1)</source>
        <translation>Wie lange davor der Durchgang beginnt (Standard: 1)</translation>
    </message>
    <message>
        <source>Med-PC&apos;s unit of time</source>
        <translation>Die Zeiteinheit von Med-PC</translation>
    </message>
    <message>
        <source>%1 applies only to an event table or a log.</source>
        <translation>%1 gilt nur für eine Ereignistabelle oder eine Logdatei.</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>--column must be ROLE=HEADER, with one of the roles %1.</source>
        <translation>--column muss die Form ROLE=HEADER haben, mit einer der Rollen %1.</translation>
    </message>
    <message>
        <source>A .cuebook project, or a maze as text</source>
        <translation>Ein .cuebook-Projekt oder ein Labyrinth als Text</translation>
    </message>
    <message>
        <source>An example that `cuebook examples` lists</source>
        <translation>Ein Beispiel, das `cuebook examples` auflistet</translation>
    </message>
    <message>
        <source>Agents per model</source>
        <translation>Agenten pro Modell</translation>
    </message>
    <message>
        <source>A design, such as &quot;20A+ | 20AB+ | B?&quot;</source>
        <translation>Ein Versuchsplan, etwa &quot;20A+ | 20AB+ | B?&quot;</translation>
    </message>
    <message>
        <source>The time step, in seconds</source>
        <translation>Der Zeitschritt in Sekunden</translation>
    </message>
    <message>
        <source>Subjects per group</source>
        <translation>Tiere pro Gruppe</translation>
    </message>
    <message>
        <source>The random seed</source>
        <translation>Der Zufalls-Seed</translation>
    </message>
    <message>
        <source>The most threads to use</source>
        <translation>Die Höchstzahl an Threads</translation>
    </message>
    <message>
        <source>Give one input: a file, --design TEXT or --example ID.</source>
        <translation>Geben Sie genau eine Eingabe an: eine Datei, --design TEXT oder --example ID.</translation>
    </message>
    <message>
        <source>%1 has no maze.</source>
        <translation>%1 hat kein Labyrinth.</translation>
    </message>
    <message>
        <source>%1 must end in .csv, .xlsx or .cuebook.</source>
        <translation>%1 muss auf .csv, .xlsx oder .cuebook enden.</translation>
    </message>
    <message>
        <source>The design has no trials.</source>
        <translation>Der Versuchsplan hat keine Durchgänge.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more warning(s).</source>
        <translation>
            <numerusform>und %n weitere Warnung.</numerusform>
            <numerusform>und %n weitere Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file. See cuebook --help.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei. Siehe cuebook --help.</translation>
    </message>
    <message>
        <source>The window needs a display. See cuebook --help for what works without one.</source>
        <translation>Das Fenster braucht ein Display. Was ohne eines möglich ist, zeigt cuebook --help.</translation>
    </message>
    <message>
        <source>A lab notebook for conditioning experiments. With no command, it opens the window.</source>
        <translation>Ein Laborbuch für Konditionierungsexperimente. Ohne Befehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>A project, an event table or a design to open</source>
        <translation>Ein Projekt, eine Ereignistabelle oder ein Versuchsplan zum Öffnen</translation>
    </message>
    <message>
        <source>%1. See cuebook --help.</source>
        <translation>%1. Siehe cuebook --help.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. See cuebook --help.</source>
        <translation>Unerwartetes Argument „%1“. Siehe cuebook --help.</translation>
    </message>
    <message>
        <source>Run agents in a maze; by default, lesson 6&apos;s</source>
        <translation>Agenten durch ein Labyrinth laufen lassen; standardmäßig das aus Lektion 6</translation>
    </message>
    <message>
        <source>Episodes per agent</source>
        <translation>Episoden pro Agent</translation>
    </message>
    <message>
        <source>What to report (default: steps)</source>
        <translation>Was ausgegeben wird (Standard: steps)</translation>
    </message>
    <message>
        <source>Join the shards of a sweep</source>
        <translation>Die Shards eines Sweeps zusammenführen</translation>
    </message>
    <message>
        <source>Every shard, in any order</source>
        <translation>Alle Shards, in beliebiger Reihenfolge</translation>
    </message>
    <message>
        <source>A .csv file, in place of standard output</source>
        <translation>Eine .csv-Datei statt der Standardausgabe</translation>
    </message>
    <message>
        <source>%1 must end in .csv.</source>
        <translation>%1 muss auf .csv enden.</translation>
    </message>
    <message>
        <source>write NAME=VALUE or NAME:STIMULUS=VALUE.</source>
        <translation>schreiben Sie NAME=VALUE oder NAME:STIMULUS=VALUE.</translation>
    </message>
    <message>
        <source>there is no stimulus “%1”. The stimuli are %2.</source>
        <translation>es gibt keinen Reiz „%1“. Die Reize sind %2.</translation>
    </message>
    <message>
        <source>no model here has a parameter “%1”. The parameters are %2.</source>
        <translation>kein Modell hier hat einen Parameter „%1“. Die Parameter sind %2.</translation>
    </message>
    <message>
        <source>A model to run in place of the input&apos;s own</source>
        <translation>Ein Modell, das statt der Modelle der Eingabe läuft</translation>
    </message>
    <message>
        <source>A set of values that `cuebook models ID` lists</source>
        <translation>Ein Satz von Werten, den `cuebook models ID` auflistet</translation>
    </message>
    <message>
        <source>Set a parameter</source>
        <translation>Einen Parameter festlegen</translation>
    </message>
    <message>
        <source>
Output %1, in the %2 table
    %3. %4</source>
        <translation>
Ausgabe %1, in der Tabelle %2
    %3. %4</translation>
    </message>
    <message>
        <source>List the rules, or one rule&apos;s parameters</source>
        <translation>Die Regeln oder die Parameter einer Regel auflisten</translation>
    </message>
    <message>
        <source>The rule to describe</source>
        <translation>Die zu beschreibende Regel</translation>
    </message>
    <message>
        <source>Describe every rule, as Markdown</source>
        <translation>Alle Regeln als Markdown beschreiben</translation>
    </message>
    <message>
        <source>%1	%2, for mazes (%3)</source>
        <translation>%1	%2, für Labyrinthe (%3)</translation>
    </message>
    <message>
        <source>Export the notebook as PDF or HTML</source>
        <translation>Das Laborbuch als PDF oder HTML exportieren</translation>
    </message>
    <message>
        <source>A .pdf or .html file</source>
        <translation>Eine .pdf- oder .html-Datei</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 bei %2: %3</translation>
    </message>
    <message>
        <source>Score the models against 30 experiments with animals</source>
        <translation>Die Modelle an 30 Tierexperimenten messen</translation>
    </message>
    <message>
        <source>A .csv or .xlsx file, in place of standard output</source>
        <translation>Eine .csv- oder .xlsx-Datei statt der Standardausgabe</translation>
    </message>
    <message>
        <source>Find whether a design could tell the models apart</source>
        <translation>Prüfen, ob ein Versuchsplan die Modelle unterscheiden könnte</translation>
    </message>
    <message>
        <source>Of the simulated data</source>
        <translation>Für die simulierten Daten</translation>
    </message>
    <message>
        <source>Subjects per group in each experiment (default: 8)</source>
        <translation>Versuchstiere pro Gruppe in jedem Experiment (Standard: 8)</translation>
    </message>
    <message>
        <source>For each model (default: 40)</source>
        <translation>Für jedes Modell (Standard: 40)</translation>
    </message>
    <message>
        <source>Draw the true values from the free parameters&apos; bounds</source>
        <translation>Die wahren Werte innerhalb der Grenzen der freien Parameter ziehen</translation>
    </message>
    <message>
        <source>The design has no trials. For its maze, use cuebook maze.</source>
        <translation>Der Versuchsplan hat keine Durchgänge. Verwenden Sie für das Labyrinth cuebook maze.</translation>
    </message>
    <message>
        <source>Simulate, and write a table or a project</source>
        <translation>Simulieren und eine Tabelle oder ein Projekt schreiben</translation>
    </message>
    <message>
        <source>The table to write (default: trials)</source>
        <translation>Die zu schreibende Tabelle (Standard: trials)</translation>
    </message>
    <message>
        <source>Submit this with sbatch, again if need be: a finished shard is skipped. Then run</source>
        <translation>Mit sbatch einreichen, bei Bedarf erneut: Fertige Shards werden übersprungen. Danach ausführen:</translation>
    </message>
    <message>
        <source>write NAME=FROM:TO:COUNT, as in alpha=0.1:0.5:5.</source>
        <translation>schreiben Sie NAME=FROM:TO:COUNT, etwa alpha=0.1:0.5:5.</translation>
    </message>
    <message>
        <source>--shard must be I/N, as in 2/10.</source>
        <translation>--shard muss die Form I/N haben, etwa 2/10.</translation>
    </message>
    <message>
        <source>--slurm chooses the shards itself, so leave out --shard.</source>
        <translation>--slurm wählt die Shards selbst; lassen Sie --shard weg.</translation>
    </message>
    <message>
        <source>%1 is already finished.</source>
        <translation>%1 ist bereits fertig.</translation>
    </message>
    <message>
        <source>it is varied twice.</source>
        <translation>dies wird doppelt variiert.</translation>
    </message>
    <message>
        <source>Points that diverged: %1. They have 1 in the column diverged.</source>
        <translation>Divergierte Punkte: %1. Sie haben eine 1 in der Spalte diverged.</translation>
    </message>
    <message>
        <source>Run over a grid of values</source>
        <translation>Über ein Raster von Werten simulieren</translation>
    </message>
    <message>
        <source>A parameter, or isi, delay, iti, dt, probability, magnitude, onset or duration</source>
        <translation>Ein Parameter oder isi, delay, iti, dt, probability, magnitude, onset oder duration</translation>
    </message>
    <message>
        <source>A column of the trials table (default: prediction)</source>
        <translation>Eine Spalte der Tabelle trials (Standard: prediction)</translation>
    </message>
    <message>
        <source>Run only this part, for `cuebook merge`</source>
        <translation>Nur diesen Teil ausführen, für `cuebook merge`</translation>
    </message>
    <message>
        <source>Write a job-array script for N shards (default: 100)</source>
        <translation>Ein Job-Array-Skript für N Shards schreiben (Standard: 100)</translation>
    </message>
    <message>
        <source>A .csv or .xlsx file, a shard or the script, in place of standard output</source>
        <translation>Eine .csv- oder .xlsx-Datei, ein Shard oder das Skript statt der Standardausgabe</translation>
    </message>
    <message>
        <source>Rerun a project, and compare with its stored results</source>
        <translation>Ein Projekt neu berechnen und mit seinen gespeicherten Ergebnissen vergleichen</translation>
    </message>
    <message>
        <source>A .cuebook project</source>
        <translation>Ein .cuebook-Projekt</translation>
    </message>
    <message>
        <source>%1 holds no results to compare with.</source>
        <translation>%1 enthält keine Ergebnisse zum Vergleichen.</translation>
    </message>
    <message>
        <source>All stored results agree with a rerun to 1e-9. Runs compared: %1.</source>
        <translation>Alle gespeicherten Ergebnisse stimmen bis auf 1e-9 mit der Neuberechnung überein. Verglichene Läufe: %1.</translation>
    </message>
    <message>
        <source>%1 values are too few to fit %2 numbers.</source>
        <translation>%1 Werte sind zu wenige, um %2 Parameter anzupassen.</translation>
    </message>
    <message>
        <source>it diverged at every value that was tried. Narrow the bounds.</source>
        <translation>es divergierte bei jedem geprüften Wert. Engen Sie die Grenzen ein.</translation>
    </message>
    <message>
        <source>Choose the data to fit.</source>
        <translation>Wählen Sie die Daten für die Anpassung.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Nothing in %1 matches the design. %2</source>
        <translation>Nichts in %1 passt zum Versuchsplan. %2</translation>
    </message>
    <message>
        <source>at a bound</source>
        <translation>an einer Grenze</translation>
    </message>
    <message>
        <source>not identified</source>
        <translation>nicht identifiziert</translation>
    </message>
    <message>
        <source>a Bernoulli likelihood takes only 0 and 1, not %1.</source>
        <translation>eine Bernoulli-Likelihood erlaubt nur 0 und 1, nicht %1.</translation>
    </message>
    <message>
        <source>a Poisson likelihood takes only counts, not %1.</source>
        <translation>eine Poisson-Likelihood erlaubt nur Anzahlen, nicht %1.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Bernoulli (0 or 1)</source>
        <translation>Bernoulli (0 oder 1)</translation>
    </message>
    <message>
        <source>Poisson (counts)</source>
        <translation>Poisson (Anzahlen)</translation>
    </message>
    <message>
        <source>the time is before the trial&apos;s start</source>
        <translation>der Zeitpunkt liegt vor dem Beginn des Durchgangs</translation>
    </message>
    <message>
        <source>the time is past the trial&apos;s end</source>
        <translation>der Zeitpunkt liegt nach dem Ende des Durchgangs</translation>
    </message>
    <message>
        <source>no group is named, and the design has several</source>
        <translation>es ist keine Gruppe genannt, und der Versuchsplan hat mehrere</translation>
    </message>
    <message>
        <source>the design has no group “%1”</source>
        <translation>der Versuchsplan hat keine Gruppe „%1“</translation>
    </message>
    <message>
        <source>the design has no phase “%1”</source>
        <translation>der Versuchsplan hat keine Phase „%1“</translation>
    </message>
    <message>
        <source>that group has no trials in that phase</source>
        <translation>diese Gruppe hat in dieser Phase keine Durchgänge</translation>
    </message>
    <message>
        <source>the design has no trials “%1” in that group and phase</source>
        <translation>der Versuchsplan hat in dieser Gruppe und Phase keine Durchgänge „%1“</translation>
    </message>
    <message>
        <source>the number of trials in a block is not set</source>
        <translation>die Zahl der Durchgänge pro Block ist nicht festgelegt</translation>
    </message>
    <message>
        <source>the subjects&apos; orders differ there, so trials must be given by type and occurrence</source>
        <translation>die Reihenfolge ist dort je nach Versuchstier verschieden, daher müssen Durchgänge nach Typ und Vorkommen angegeben werden</translation>
    </message>
    <message>
        <source>the design has no trial of that number with that group, phase and type</source>
        <translation>der Versuchsplan hat keinen Durchgang dieser Nummer mit dieser Gruppe, dieser Phase und diesem Typ</translation>
    </message>
    <message>
        <source>the design has fewer such trials than that number needs</source>
        <translation>der Versuchsplan hat weniger solche Durchgänge, als diese Nummer erfordert</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) not matched, from line %1: %2.</source>
        <translation>
            <numerusform>%n Wert nicht zugeordnet, in Zeile %1: %2.</numerusform>
            <numerusform>%n Werte nicht zugeordnet, ab Zeile %1: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) with no trial number: each is set beside the mean of its trials.</source>
        <translation>
            <numerusform>%n Wert ohne Durchgangsnummer: Er wird dem Mittelwert seiner Durchgänge gegenübergestellt.</numerusform>
            <numerusform>%n Werte ohne Durchgangsnummer: Jeder wird dem Mittelwert seiner Durchgänge gegenübergestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No model here has the parameter %1.</source>
        <translation>Kein Modell hier hat den Parameter %1.</translation>
    </message>
    <message>
        <source>%1 is a choice or a whole number, so it cannot be fitted. Compare one model for each value.</source>
        <translation>%1 ist eine Auswahl oder eine ganze Zahl und lässt sich daher nicht anpassen. Vergleichen Sie je ein Modell pro Wert.</translation>
    </message>
    <message>
        <source>%1 has no effect with this model&apos;s other settings.</source>
        <translation>%1 hat bei den übrigen Einstellungen dieses Modells keine Wirkung.</translation>
    </message>
    <message>
        <source>the lower bound of %1 must be below its upper bound.</source>
        <translation>die Untergrenze von %1 muss unter der Obergrenze liegen.</translation>
    </message>
    <message>
        <source>it has no %1 at %2 of the data&apos;s %3 points.</source>
        <translation>an %2 der %3 Datenpunkte hat es keinen Wert für %1.</translation>
    </message>
    <message>
        <source>Add a model, or switch one on.</source>
        <translation>Fügen Sie ein Modell hinzu oder schalten Sie eines ein.</translation>
    </message>
    <message>
        <source>it diverges, so it can make no data.</source>
        <translation>es divergiert und kann daher keine Daten erzeugen.</translation>
    </message>
    <message>
        <source>Each experiment would have %1 values, and the limit is %2. Use fewer subjects or trials.</source>
        <translation>Jedes Experiment hätte %1 Werte, die Grenze liegt bei %2. Verwenden Sie weniger Versuchstiere oder Durchgänge.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>die Datei überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this catalogue&apos;s own language</comment>
        <translatorcomment>This whole catalogue is machine-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>tone</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Blockierung</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Single cue</source>
        <translation>Einzelreiz</translation>
    </message>
    <message>
        <source>Compound</source>
        <translation>Verbundreiz</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>clicker</source>
        <translation>Klicker</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>Acquisition</source>
        <translation>Erwerb</translation>
    </message>
    <message>
        <source>Extinction</source>
        <translation>Löschung</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Simultaneous</source>
        <translation>Simultan</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>First order</source>
        <translation>Erste Ordnung</translation>
    </message>
    <message>
        <source>Second order</source>
        <translation>Zweite Ordnung</translation>
    </message>
    <message>
        <source>Elements only</source>
        <translation>Nur Elemente</translation>
    </message>
    <message>
        <source>With a configural cue</source>
        <translation>Mit konfiguralem Reiz</translation>
    </message>
    <message>
        <source>Conditioning</source>
        <translation>Konditionierung</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>Schock</translation>
    </message>
    <message>
        <source>no fear</source>
        <translation>keine Furcht</translation>
    </message>
    <message>
        <source>striped box</source>
        <translation>Streifenbox</translation>
    </message>
    <message>
        <source>dotted box</source>
        <translation>Punktebox</translation>
    </message>
    <message>
        <source>The tone already predicts the food, so there is no error left when the light joins it, and the light learns almost nothing. In the control group, tone and light share the value.</source>
        <translation>Der Ton sagt das Futter bereits vorher. Wenn das Licht hinzukommt, bleibt daher kein Fehler, und über das Licht wird fast nichts gelernt. In der Kontrollgruppe teilen sich Ton und Licht den Wert.</translation>
    </message>
    <message>
        <source>Acquisition and extinction</source>
        <translation>Erwerb und Löschung</translation>
    </message>
    <message>
        <source>The prediction climbs while food follows the tone, and falls back when it stops. Both rules treat extinction as unlearning, driven by a negative error.</source>
        <translation>Die Vorhersage steigt, solange auf den Ton Futter folgt, und sinkt wieder, wenn es ausbleibt. Beide Regeln behandeln Löschung als Verlernen, angetrieben von einem negativen Fehler.</translation>
    </message>
    <message>
        <source>Delay, trace, simultaneous and backward</source>
        <translation>Verzögerungs-, Spuren-, Simultan- und Rückwärtskonditionierung</translation>
    </message>
    <message>
        <source>One tone and one food, arranged four ways. With a feature that is on only while the tone is, delay conditioning is strongest and trace is weaker. A tone that does not come before the food gains nothing.</source>
        <translation>Ein Ton und ein Futter in vier Anordnungen. Mit einem Merkmal, das nur während des Tons aktiv ist, ist die Verzögerungskonditionierung am stärksten und die Spurenkonditionierung schwächer. Ein Ton, der dem Futter nicht vorausgeht, gewinnt nichts.</translation>
    </message>
    <message>
        <source>Overshadowing</source>
        <translation>Überschattung</translation>
    </message>
    <message>
        <source>Trained together with a tone that is twice as salient, the light gains only a third of what it gains alone.</source>
        <translation>Wird das Licht zusammen mit einem doppelt so salienten Ton trainiert, gewinnt es nur ein Drittel dessen, was es allein gewinnt.</translation>
    </message>
    <message>
        <source>Conditioned inhibition</source>
        <translation>Konditionierte Hemmung</translation>
    </message>
    <message>
        <source>The tone is followed by food unless the light is on too. The light&apos;s strength turns negative until it cancels the tone&apos;s.</source>
        <translation>Auf den Ton folgt Futter, außer wenn auch das Licht an ist. Die Stärke des Lichts wird negativ, bis sie die des Tons aufhebt.</translation>
    </message>
    <message>
        <source>Overexpectation</source>
        <translation>Übererwartung</translation>
    </message>
    <message>
        <source>Two cues each predict the food. Together they predict twice what comes, so each loses half its strength although the food never stops.</source>
        <translation>Zwei Hinweisreize sagen jeder für sich das Futter vorher. Zusammen sagen sie doppelt so viel vorher, wie kommt; so verliert jeder die Hälfte seiner Stärke, obwohl das Futter nie ausbleibt.</translation>
    </message>
    <message>
        <source>Second-order conditioning</source>
        <translation>Konditionierung zweiter Ordnung</translation>
    </message>
    <message>
        <source>The light comes before a trained tone, and never before food. Under TD it gains value for a while, until the tone extinguishes. Rescorla-Wagner, blind to order, makes it an inhibitor.</source>
        <translation>Das Licht kommt vor einem trainierten Ton, aber nie vor Futter. Unter TD gewinnt es eine Zeit lang an Wert, bis der Ton gelöscht ist. Rescorla-Wagner ist blind für die Reihenfolge und macht es zum Inhibitor.</translation>
    </message>
    <message>
        <source>Negative patterning</source>
        <translation>Negatives Patterning</translation>
    </message>
    <message>
        <source>Each cue alone brings food, and both together do not. No sum of two strengths can do that, but a configural cue for the compound solves it.</source>
        <translation>Jeder Hinweisreiz allein bringt Futter, beide zusammen nicht. Keine Summe zweier Stärken leistet das, doch ein konfiguraler Reiz für den Verbundreiz löst die Aufgabe.</translation>
    </message>
    <message>
        <source>Fear conditioning</source>
        <translation>Furchtkonditionierung</translation>
    </message>
    <message>
        <source>A 20 s tone ends in a shock. Value turns negative, and the suppression ratio falls from 0.5 towards 0, then recovers in extinction. The discount&apos;s timescale is lengthened to span the tone.</source>
        <translation>Ein Ton von 20 s endet mit einem Schock. Der Wert wird negativ, und der Suppressionsquotient fällt von 0,5 gegen 0 und erholt sich in der Löschung. Die Zeitskala der Diskontierung ist so verlängert, dass sie den Ton überspannt.</translation>
    </message>
    <message>
        <source>Two contexts</source>
        <translation>Zwei Kontexte</translation>
    </message>
    <message>
        <source>A tone is trained in one box and extinguished in another. The second box becomes an inhibitor and protects the tone, so responding returns in the first box: renewal.</source>
        <translation>Ein Ton wird in einer Box trainiert und in einer anderen gelöscht. Die zweite Box wird zum Inhibitor und schützt den Ton, sodass die Reaktion in der ersten Box zurückkehrt: Erneuerung (Renewal).</translation>
    </message>
    <message>
        <source>Omission</source>
        <translation>Auslassung</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Value spreads back to the cue</source>
        <translation>Der Wert wandert zum Hinweisreiz</translation>
    </message>
    <message>
        <source>Value, *V*</source>
        <translation>Wert, *V*</translation>
    </message>
    <message>
        <source>Value over training</source>
        <translation>Wert im Trainingsverlauf</translation>
    </message>
    <message>
        <source>The error moves to the cue</source>
        <translation>Der Fehler wandert zum Hinweisreiz</translation>
    </message>
    <message>
        <source>TD error, *δ*</source>
        <translation>TD-Fehler, *δ*</translation>
    </message>
    <message>
        <source>Omission gives a dip</source>
        <translation>Einbruch bei Auslassung</translation>
    </message>
    <message>
        <source>Error over training</source>
        <translation>Fehler im Trainingsverlauf</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>CS+</source>
        <translation>CS+</translation>
    </message>
    <message>
        <source>CS−</source>
        <translation>CS−</translation>
    </message>
    <message>
        <source>sucrose</source>
        <translation>Saccharose</translation>
    </message>
    <message>
        <source>Jeong et al. 2022</source>
        <translation>Jeong et al. 2022</translation>
    </message>
    <message>
        <source>Dopamine sensor</source>
        <translation>Dopaminsensor</translation>
    </message>
    <message>
        <source>TD dopamine readout and photometry</source>
        <translation>TD-Dopaminsignal und Photometrie</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Testdurchgänge</translation>
    </message>
    <message>
        <source>early</source>
        <translation>früh</translation>
    </message>
    <message>
        <source>late</source>
        <translation>spät</translation>
    </message>
    <message>
        <source>omitted</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>Reward %1</source>
        <translation>Belohnung %1</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>No laser</source>
        <translation>Ohne Laser</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>First compound trial</source>
        <translation>Erster Verbunddurchgang</translation>
    </message>
    <message>
        <source>Dopamine and the TD error</source>
        <translation>Dopamin und der TD-Fehler</translation>
    </message>
    <message>
        <source>A tone predicts food. Over training, the error moves from the food back to the tone, as the firing of dopamine neurons does. When the food is omitted, the error dips at the moment it was due.</source>
        <translation>Ein Ton sagt Futter vorher. Im Lauf des Trainings wandert der Fehler vom Futter zurück zum Ton, ebenso wie das Feuern der Dopaminneurone. Wird das Futter ausgelassen, bricht der Fehler in dem Moment ein, in dem es fällig war.</translation>
    </message>
    <message>
        <source>Early, late and omitted reward</source>
        <translation>Frühe, späte und ausgelassene Belohnung</translation>
    </message>
    <message>
        <source>After training, three probes move or omit the food. A reward at a new time gives a burst, and all three give a dip at the usual time. Dopamine neurons show no dip after an early reward, so this is where the plain delay line fails.</source>
        <translation>Nach dem Training verschieben drei Testdurchgänge das Futter oder lassen es aus. Eine Belohnung zu einer neuen Zeit erzeugt einen Burst, und alle drei erzeugen einen Einbruch zur gewohnten Zeit. Dopaminneurone zeigen nach einer frühen Belohnung keinen Einbruch; hier versagt also die einfache Verzögerungskette.</translation>
    </message>
    <message>
        <source>Reward probability</source>
        <translation>Wahrscheinlichkeit der Belohnung</translation>
    </message>
    <message>
        <source>Five groups get food with a probability from 0 to 1. The error at the cue grows in proportion to it, while the error at a delivered reward is one minus the probability.</source>
        <translation>Fünf Gruppen erhalten Futter mit einer Wahrscheinlichkeit von 0 bis 1. Der Fehler beim Hinweisreiz wächst proportional dazu, während der Fehler bei einer dargebotenen Belohnung eins minus die Wahrscheinlichkeit beträgt.</translation>
    </message>
    <message>
        <source>A variable delay</source>
        <translation>Variable Verzögerung</translation>
    </message>
    <message>
        <source>Food always comes, but 1 to 3 s after a brief tone. Its moment cannot be predicted, so a large error stays at the food however long training goes on. The error chart is aligned on the food, over 50 subjects.</source>
        <translation>Futter kommt immer, aber 1 bis 3 s nach einem kurzen Ton. Sein Zeitpunkt ist nicht vorhersagbar, daher bleibt beim Futter ein großer Fehler, wie lange das Training auch dauert. Das Fehlerdiagramm ist am Futter ausgerichtet und über 50 Versuchstiere gemittelt.</translation>
    </message>
    <message>
        <source>Optogenetic unblocking</source>
        <translation>Optogenetische Entblockierung</translation>
    </message>
    <message>
        <source>The tone already predicts the food, so an added light is blocked. A laser that adds to the error at the moment of the food lets the light gain value after all.</source>
        <translation>Der Ton sagt das Futter bereits vorher, daher wird ein hinzugefügtes Licht blockiert. Ein Laser, der im Moment des Futters den Fehler erhöht, lässt das Licht doch an Wert gewinnen.</translation>
    </message>
    <message>
        <source>Fitting photometry</source>
        <translation>Anpassung an Photometrie</translation>
    </message>
    <message>
        <source>Mean dopamine in seven mice (Jeong et al. 2022, shared under CC0 with photometry_FLMM), under TD&apos;s dopamine readout. The data give only the cue&apos;s onset: the 2 s cue, the reward 3 s after its onset, the 30 s intervals and the earlier training are assumed. Run the fit on the Analysis tab.</source>
        <translation>Mittleres Dopamin von sieben Mäusen (Jeong et al. 2022, unter CC0 mit photometry_FLMM veröffentlicht), darüber das Dopaminsignal von TD. Die Daten nennen nur den Beginn des Hinweisreizes: Seine Dauer von 2 s, die Belohnung 3 s nach seinem Beginn, die Intervalle von 30 s und das frühere Training sind Annahmen. Starten Sie die Anpassung im Reiter „Analyse“.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Empty project</source>
        <translation>Leeres Projekt</translation>
    </message>
    <message>
        <source>One cue, one outcome and a TD model. Draw a trial on the timeline, or type into the design.</source>
        <translation>Ein Hinweisreiz, eine Konsequenz und ein TD-Modell. Zeichnen Sie einen Durchgang in die Zeitleiste oder tippen Sie in den Versuchsplan.</translation>
    </message>
    <message>
        <source>Training and test</source>
        <translation>Training und Test</translation>
    </message>
    <message>
        <source>One group: a cue is paired with an outcome, and then probed.</source>
        <translation>Eine Gruppe: Ein Hinweisreiz wird mit einer Konsequenz gepaart und dann getestet.</translation>
    </message>
    <message>
        <source>Discrimination</source>
        <translation>Diskrimination</translation>
    </message>
    <message>
        <source>One group: a rewarded and an unrewarded cue in shuffled order, with 20 subjects.</source>
        <translation>Eine Gruppe: ein belohnter und ein unbelohnter Hinweisreiz in gemischter Reihenfolge, mit 20 Versuchstieren.</translation>
    </message>
    <message>
        <source>Two groups, two phases and a test</source>
        <translation>Zwei Gruppen, zwei Phasen und ein Test</translation>
    </message>
    <message>
        <source>An experimental and a control group, with TD and Rescorla-Wagner overlaid.</source>
        <translation>Eine Experimental- und eine Kontrollgruppe, TD und Rescorla-Wagner überlagert.</translation>
    </message>
    <message>
        <source>Experimental</source>
        <translation>Experimental</translation>
    </message>
    <message>
        <source>There is no example “%1”. The examples are %2.</source>
        <translation>Es gibt kein Beispiel „%1“. Die Beispiele sind %2.</translation>
    </message>
    <message>
        <source>cue</source>
        <translation>Hinweisreiz</translation>
    </message>
    <message>
        <source>reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source># Order matters</source>
        <translation># Die Reihenfolge zählt</translation>
    </message>
    <message>
        <source># The Rescorla-Wagner rule</source>
        <translation># Die Rescorla-Wagner-Regel</translation>
    </message>
    <message>
        <source>Mean reward</source>
        <translation>Mittlere Belohnung</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>punishment</source>
        <translation>Bestrafung</translation>
    </message>
    <message>
        <source># Value is discounted reward</source>
        <translation># Wert ist diskontierte Belohnung</translation>
    </message>
    <message>
        <source>Value of the first moment</source>
        <translation>Wert des ersten Moments</translation>
    </message>
    <message>
        <source>What TD learns</source>
        <translation>Was TD lernt</translation>
    </message>
    <message>
        <source># How long is a moment?</source>
        <translation># Wie lang ist ein Moment?</translation>
    </message>
    <message>
        <source>1981 rule</source>
        <translation>Regel von 1981</translation>
    </message>
    <message>
        <source>TD, no discount</source>
        <translation>TD, undiskontiert</translation>
    </message>
    <message>
        <source>TD, discounted</source>
        <translation>TD, diskontiert</translation>
    </message>
    <message>
        <source># Evolution of the rule</source>
        <translation># Die Entwicklung der Regel</translation>
    </message>
    <message>
        <source>The same, on log scales</source>
        <translation>Dasselbe, logarithmisch</translation>
    </message>
    <message>
        <source>Value at the cycle&apos;s start</source>
        <translation>Wert zu Zyklusbeginn</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>TD(0)</source>
        <translation>TD(0)</translation>
    </message>
    <message>
        <source># Can so simple a rule do anything useful?</source>
        <translation># Kann eine so einfache Regel etwas Nützliches leisten?</translation>
    </message>
    <message>
        <source>TD(0) rate α</source>
        <translation>TD(0)-Lernrate α</translation>
    </message>
    <message>
        <source>Monte-Carlo rate α</source>
        <translation>Monte-Carlo-Lernrate α</translation>
    </message>
    <message>
        <source>Steps to reach the goal</source>
        <translation>Schritte bis zum Ziel</translation>
    </message>
    <message>
        <source>1. Order matters</source>
        <translation>1. Die Reihenfolge zählt</translation>
    </message>
    <message>
        <source>A cue gains value only if it comes before the reward. Three rules agree, and one is blind to it.</source>
        <translation>Ein Hinweisreiz gewinnt nur an Wert, wenn er vor der Belohnung kommt. Drei Regeln sind sich einig, eine ist dafür blind.</translation>
    </message>
    <message>
        <source>2. Rescorla-Wagner</source>
        <translation>2. Rescorla-Wagner</translation>
    </message>
    <message>
        <source>Value moves a share of the way towards each reward, and so settles on their mean.</source>
        <translation>Der Wert legt einen Teil des Weges zu jeder Belohnung zurück und pendelt sich so bei deren Mittelwert ein.</translation>
    </message>
    <message>
        <source>3. Value is discounted reward</source>
        <translation>3. Wert ist diskontierte Belohnung</translation>
    </message>
    <message>
        <source>Drag rewards and a punishment through a minute, and see what the present moment is worth.</source>
        <translation>Ziehen Sie Belohnungen und eine Bestrafung durch eine Minute und sehen Sie, was der jetzige Moment wert ist.</translation>
    </message>
    <message>
        <source>4. How long is a moment?</source>
        <translation>4. Wie lang ist ein Moment?</translation>
    </message>
    <message>
        <source>Watch the TD error travel back from the reward to the cue, one step at a time.</source>
        <translation>Sehen Sie zu, wie der TD-Fehler Schritt für Schritt von der Belohnung zum Hinweisreiz zurückwandert.</translation>
    </message>
    <message>
        <source>5. Evolution of the rule</source>
        <translation>5. Die Entwicklung der Regel</translation>
    </message>
    <message>
        <source>When rewards never end, why the rule needed a reward term and then a discount.</source>
        <translation>Warum die Regel bei endlosen Belohnungen erst einen Belohnungsterm und dann eine Diskontierung brauchte.</translation>
    </message>
    <message>
        <source>6. Can it do anything useful?</source>
        <translation>6. Leistet sie etwas Nützliches?</translation>
    </message>
    <message>
        <source>TD(0) and Monte-Carlo agents learn the same maze, side by side.</source>
        <translation>Ein TD(0)- und ein Monte-Carlo-Agent lernen nebeneinander dasselbe Labyrinth.</translation>
    </message>
    <message>
        <source>Planning %1</source>
        <translation>Planung %1</translation>
    </message>
    <message>
        <source>Random walk</source>
        <translation>Irrfahrt (Random Walk)</translation>
    </message>
    <message>
        <source>Five cells, a coin toss at each, and a reward only at the right end. The true values are 1/6 to 5/6, and TD(0) nears them sooner than Monte-Carlo.</source>
        <translation>Fünf Felder, auf jedem ein Münzwurf, und eine Belohnung nur am rechten Ende. Die wahren Werte sind 1/6 bis 5/6, und TD(0) nähert sich ihnen früher als Monte-Carlo.</translation>
    </message>
    <message>
        <source>Dyna maze</source>
        <translation>Dyna-Labyrinth</translation>
    </message>
    <message>
        <source>Replaying remembered moves finds the short way in three episodes, where learning from real ones alone takes about 25.</source>
        <translation>Das Wiederholen erinnerter Züge findet den kurzen Weg in drei Episoden; Lernen allein aus echten Zügen braucht etwa 25.</translation>
    </message>
    <message>
        <source>Windy gridworld</source>
        <translation>Windige Gitterwelt</translation>
    </message>
    <message>
        <source>A wind blows the agent upwards in the middle columns. The shortest way, 15 steps, goes past the goal and comes back.</source>
        <translation>In den mittleren Spalten weht ein Wind den Agenten nach oben. Der kürzeste Weg, 15 Schritte, führt am Ziel vorbei und wieder zurück.</translation>
    </message>
    <message>
        <source>Cliff walking</source>
        <translation>Klippenwanderung</translation>
    </message>
    <message>
        <source>Q-learning finds the shortest way, along the edge, and now and then explores itself off it. Sarsa allows for its own slips, keeps clear, and earns more.</source>
        <translation>Q-Learning findet den kürzesten Weg entlang der Kante und stürzt beim Explorieren hin und wieder ab. Sarsa rechnet mit eigenen Fehltritten, hält Abstand und erhält mehr Belohnung.</translation>
    </message>
    <message>
        <source>Pre-exposed</source>
        <translation>Präexponiert</translation>
    </message>
    <message>
        <source>Novel</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Pre-exposure</source>
        <translation>Präexposition</translation>
    </message>
    <message>
        <source>box A</source>
        <translation>Box A</translation>
    </message>
    <message>
        <source>box B</source>
        <translation>Box B</translation>
    </message>
    <message>
        <source>Filled gap</source>
        <translation>Gefüllte Lücke</translation>
    </message>
    <message>
        <source>B alone</source>
        <translation>B allein</translation>
    </message>
    <message>
        <source>Egger-Miller</source>
        <translation>Egger-Miller</translation>
    </message>
    <message>
        <source>Primacy</source>
        <translation>Primacy</translation>
    </message>
    <message>
        <source>Pretraining</source>
        <translation>Vortraining</translation>
    </message>
    <message>
        <source>long A</source>
        <translation>langes A</translation>
    </message>
    <message>
        <source>Always rewarded</source>
        <translation>Immer belohnt</translation>
    </message>
    <message>
        <source>90% rewarded</source>
        <translation>Zu 90 % belohnt</translation>
    </message>
    <message>
        <source>odour</source>
        <translation>Geruch</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Extra rewards</source>
        <translation>Zusatzbelohnungen</translation>
    </message>
    <message>
        <source>Degradation</source>
        <translation>Degradierung</translation>
    </message>
    <message>
        <source>Latent inhibition</source>
        <translation>Latente Hemmung</translation>
    </message>
    <message>
        <source>A tone that has long meant nothing is slow to condition. Rescorla-Wagner learns nothing from pre-exposure. Under Pearce-Kaye-Hall the tone loses attention, and under the Kalman filter it loses uncertainty.</source>
        <translation>Ein Ton, der lange nichts bedeutet hat, lässt sich nur langsam konditionieren. Rescorla-Wagner lernt aus der Präexposition nichts. Unter Pearce-Kaye-Hall verliert der Ton an Aufmerksamkeit, unter dem Kalman-Filter an Unsicherheit.</translation>
    </message>
    <message>
        <source>Backward blocking</source>
        <translation>Rückwärtsblockierung</translation>
    </message>
    <message>
        <source>Renewal</source>
        <translation>Erneuerung (Renewal)</translation>
    </message>
    <message>
        <source>Extinction in a second box is put down to a new latent cause, so the response returns in full in the first box. Under Rescorla-Wagner, where the second box becomes an inhibitor, only part of it does.</source>
        <translation>Die Löschung in einer zweiten Box wird einer neuen latenten Ursache zugeschrieben, daher kehrt die Reaktion in der ersten Box vollständig zurück. Unter Rescorla-Wagner, wo die zweite Box zum Inhibitor wird, kehrt sie nur teilweise zurück.</translation>
    </message>
    <message>
        <source>Timing effects of Sutton and Barto</source>
        <translation>Timing-Effekte nach Sutton und Barto</translation>
    </message>
    <message>
        <source>Filling the gap with B strengthens A. A longer, earlier A takes most of B&apos;s strength (Egger and Miller), even when B was trained first (primacy). No trial-level rule tells these groups apart by their timing.</source>
        <translation>Füllt B die Lücke, wird A stärker. Ein längeres, früheres A nimmt B den Großteil seiner Stärke (Egger und Miller), selbst wenn B zuerst trainiert wurde (Primacy). Keine Regel auf Durchgangsebene unterscheidet diese Gruppen nach ihrem Timing.</translation>
    </message>
    <message>
        <source>Three representations of time</source>
        <translation>Drei Repräsentationen der Zeit</translation>
    </message>
    <message>
        <source>TD with the values of Ludvig, Sutton and Kehoe&apos;s 2012 program. A delay line rises exponentially to the outcome, a presence feature is nearly flat, and microstimuli come close to the delay line.</source>
        <translation>TD mit den Werten des Programms von Ludvig, Sutton und Kehoe (2012). Eine Verzögerungskette steigt exponentiell bis zur Konsequenz, ein Präsenzmerkmal bleibt fast flach, und Mikrostimuli kommen der Verzögerungskette nahe.</translation>
    </message>
    <message>
        <source>Hidden-state timing</source>
        <translation>Timing mit verborgenem Zustand</translation>
    </message>
    <message>
        <source>Water comes 1.2 to 2.8 s after an odour. If it always comes, a late reward surprises least. If it is sometimes omitted, a subject that infers a hidden state gives up, and a late reward surprises most.</source>
        <translation>Wasser kommt 1,2 bis 2,8 s nach einem Geruch. Kommt es immer, überrascht eine späte Belohnung am wenigsten. Wird es manchmal ausgelassen, gibt ein Versuchstier, das einen verborgenen Zustand erschließt, die Erwartung auf, und eine späte Belohnung überrascht am meisten.</translation>
    </message>
    <message>
        <source>Degraded contingency</source>
        <translation>Degradierte Kontingenz</translation>
    </message>
    <message>
        <source>The tone always predicts sucrose, and then extra rewards come between trials. Under TD with no context, the tone keeps its response. Under ANCCR the tone now precedes few of the rewards, and its dopamine response falls.</source>
        <translation>Der Ton sagt immer Saccharose vorher; dann kommen zwischen den Durchgängen Zusatzbelohnungen hinzu. Unter TD ohne Kontext behält der Ton seine Reaktion. Unter ANCCR geht der Ton nun nur wenigen Belohnungen voraus, und seine Dopaminreaktion sinkt.</translation>
    </message>
    <message>
        <source>Partial reinforcement</source>
        <translation>Partielle Verstärkung</translation>
    </message>
    <message>
        <source>Overshadowing and blocking</source>
        <translation>Überschattung und Blockierung</translation>
    </message>
    <message>
        <source>Relative validity</source>
        <translation>Relative Validität</translation>
    </message>
    <message>
        <source>Superconditioning</source>
        <translation>Superkonditionierung</translation>
    </message>
    <message>
        <source>Unblocking</source>
        <translation>Entblockierung</translation>
    </message>
    <message>
        <source>Biconditional discrimination</source>
        <translation>Bikonditionale Diskrimination</translation>
    </message>
    <message>
        <source>Feature-negative discrimination</source>
        <translation>Feature-negative Diskrimination</translation>
    </message>
    <message>
        <source>Feature-positive discrimination</source>
        <translation>Feature-positive Diskrimination</translation>
    </message>
    <message>
        <source>Negative patterning, common cue</source>
        <translation>Negatives Patterning, gemeinsamer Reiz</translation>
    </message>
    <message>
        <source>Negative patterning, three cues</source>
        <translation>Negatives Patterning, drei Reize</translation>
    </message>
    <message>
        <source>Positive patterning</source>
        <translation>Positives Patterning</translation>
    </message>
    <message>
        <source>Simple discrimination</source>
        <translation>Einfache Diskrimination</translation>
    </message>
    <message>
        <source>Extinction after partial reinforcement</source>
        <translation>Löschung nach partieller Verstärkung</translation>
    </message>
    <message>
        <source>Adding and removing cues</source>
        <translation>Hinzufügen und Entfernen von Reizen</translation>
    </message>
    <message>
        <source>External and conditioned inhibition</source>
        <translation>Externe und konditionierte Hemmung</translation>
    </message>
    <message>
        <source>Sensory preconditioning</source>
        <translation>Sensorische Vorkonditionierung</translation>
    </message>
    <message>
        <source>Extinction of inhibition</source>
        <translation>Löschung der Hemmung</translation>
    </message>
    <message>
        <source>Latent inhibition and context</source>
        <translation>Latente Hemmung und Kontext</translation>
    </message>
    <message>
        <source>Outcome pre-exposure</source>
        <translation>Präexposition der Konsequenz</translation>
    </message>
    <message>
        <source>External disinhibition</source>
        <translation>Externe Enthemmung</translation>
    </message>
    <message>
        <source>Recovery from latent inhibition</source>
        <translation>Erholung von latenter Hemmung</translation>
    </message>
    <message>
        <source>Recovery from overshadowing</source>
        <translation>Erholung von Überschattung</translation>
    </message>
    <message>
        <source>Reinstatement</source>
        <translation>Wiedereinsetzung (Reinstatement)</translation>
    </message>
    <message>
        <source>Spontaneous recovery</source>
        <translation>Spontanerholung</translation>
    </message>
    <message>
        <source>Reacquisition</source>
        <translation>Wiedererwerb</translation>
    </message>
    <message>
        <source>A calmr design holds no timings or parameters. Each period lasts 1 s, with 1 s between periods and 30 s between trials.</source>
        <translation>Ein calmr-Versuchsplan enthält weder Zeiten noch Parameter. Jede Periode dauert 1 s, mit 1 s zwischen Perioden und 30 s zwischen Durchgängen.</translation>
    </message>
    <message>
        <source>Names here do not differ by case alone, so %1 is %2.</source>
        <translation>Namen unterscheiden sich hier nicht allein durch Groß- und Kleinschreibung, daher wird %1 zu %2.</translation>
    </message>
    <message>
        <source>Variants such as (A_lo) are one stimulus. Give each its intensity as the event&apos;s magnitude.</source>
        <translation>Varianten wie (A_lo) sind ein einziger Reiz. Geben Sie ihre Intensität jeweils als Größe des Ereignisses an.</translation>
    </message>
    <message>
        <source>each ( needs its own ), before the next (, &gt; or /.</source>
        <translation>jede ( braucht ihre eigene ), vor dem nächsten (, &gt; oder /.</translation>
    </message>
    <message>
        <source>a pair of brackets has no name in it.</source>
        <translation>ein Klammerpaar enthält keinen Namen.</translation>
    </message>
    <message>
        <source>calmr has no + or -. Write an outcome as a stimulus, as in 10A&gt;(US).</source>
        <translation>calmr kennt weder + noch -. Schreiben Sie eine Konsequenz als Reiz, etwa 10A&gt;(US).</translation>
    </message>
    <message>
        <source>“%1” is not a stimulus. A stimulus is a letter, or a name in brackets.</source>
        <translation>„%1“ ist kein Reiz. Ein Reiz ist ein Buchstabe oder ein Name in Klammern.</translation>
    </message>
    <message>
        <source>a period has the same stimulus twice.</source>
        <translation>eine Periode enthält denselben Reiz zweimal.</translation>
    </message>
    <message>
        <source>it must start with a count from 1 to %1.</source>
        <translation>am Anfang muss eine Anzahl von 1 bis %1 stehen.</translation>
    </message>
    <message>
        <source>a probe has one #.</source>
        <translation>ein Testdurchgang hat genau ein #.</translation>
    </message>
    <message>
        <source>it has no stimuli.</source>
        <translation>es sind keine Reize enthalten.</translation>
    </message>
    <message>
        <source>in “%1”, %2</source>
        <translation>in „%1“: %2</translation>
    </message>
    <message>
        <source>there are no trials for the ! to shuffle.</source>
        <translation>es gibt keine Durchgänge, die das ! mischen könnte.</translation>
    </message>
    <message>
        <source>a calmr design needs a header that names every phase, above one row for each group.</source>
        <translation>ein calmr-Versuchsplan braucht eine Kopfzeile, die jede Phase nennt, und darunter eine Zeile pro Gruppe.</translation>
    </message>
    <message>
        <source>line %1: there is already a group “%2”. Give each group one row.</source>
        <translation>Zeile %1: Es gibt bereits eine Gruppe „%2“. Geben Sie jeder Gruppe genau eine Zeile.</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>it has over %1 values, which is the limit.</source>
        <translation>die Datei überschreitet die Grenze von %1 Werten.</translation>
    </message>
    <message>
        <source>this is beyond the limit of %1.</source>
        <translation>dies überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>there are no values below the header.</source>
        <translation>unter der Kopfzeile stehen keine Werte.</translation>
    </message>
    <message>
        <source>say whether the columns from %1 to %2 are trials, blocks, times, or samples at some rate.</source>
        <translation>geben Sie an, ob die Spalten von %1 bis %2 Durchgänge, Blöcke, Zeiten oder Abtastwerte mit einer bestimmten Rate sind.</translation>
    </message>
    <message>
        <source>a %1 must be a whole number, not %2.</source>
        <translation>%1 muss eine ganze Zahl sein, nicht %2.</translation>
    </message>
    <message>
        <source>this cell is empty.</source>
        <translation>diese Zelle ist leer.</translation>
    </message>
    <message>
        <source>it holds no table.</source>
        <translation>die Datei enthält keine Tabelle.</translation>
    </message>
    <message>
        <source>no row names the columns %1.</source>
        <translation>keine Zeile nennt die Spalten %1.</translation>
    </message>
    <message>
        <source>line %1: there are %2 cells, but the header has %3. A cell that holds the separator must be in quotes.</source>
        <translation>Zeile %1: Es sind %2 Zellen, die Kopfzeile hat aber %3. Eine Zelle, die das Trennzeichen enthält, muss in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is never closed.</source>
        <translation>Zeile %1: Ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>the header has the unit “%1”. Times can be in s, ms or min.</source>
        <translation>die Kopfzeile hat die Einheit „%1“. Zeiten sind in s, ms oder min möglich.</translation>
    </message>
    <message>
        <source>“%1” could have decimals or thousands. Write numbers with one decimal mark throughout, and no thousands separator.</source>
        <translation>„%1“ könnte Nachkommastellen oder Tausender bedeuten. Schreiben Sie Zahlen mit einheitlichem Dezimalzeichen und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>there are no events below the header.</source>
        <translation>unter der Kopfzeile stehen keine Ereignisse.</translation>
    </message>
    <message>
        <source>a time must be from 0 to %1 s, not %2.</source>
        <translation>eine Zeit muss zwischen 0 und %1 s liegen, nicht bei %2.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>„%1“ ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>write 1 for yes or 0 for no, not “%1”.</source>
        <translation>schreiben Sie 1 für ja oder 0 für nein, nicht „%1“.</translation>
    </message>
    <message>
        <source>each row needs its trial&apos;s number, a whole number.</source>
        <translation>jede Zeile braucht die Nummer ihres Durchgangs, eine ganze Zahl.</translation>
    </message>
    <message>
        <source>the trial numbers of phases “%1” and “%2” are mixed. A phase is one unbroken run of trials.</source>
        <translation>die Durchgangsnummern der Phasen „%1“ und „%2“ sind vermischt. Eine Phase ist eine ununterbrochene Folge von Durchgängen.</translation>
    </message>
    <message>
        <source>the groups meet the phases in different orders. Name the phases by their place instead, such as 1 and 2.</source>
        <translation>die Gruppen durchlaufen die Phasen in verschiedener Reihenfolge. Benennen Sie die Phasen stattdessen nach ihrer Position, etwa 1 und 2.</translation>
    </message>
    <message>
        <source>%1 is of another kind on another line.</source>
        <translation>%1 hat in einer anderen Zeile eine andere Art.</translation>
    </message>
    <message>
        <source>there is no stimulus “%1” to be an outcome. The stimuli are %2.</source>
        <translation>es gibt keinen Reiz „%1“, der eine Konsequenz sein könnte. Die Reize sind %2.</translation>
    </message>
    <message>
        <source>trial %1 has another %2 on another line.</source>
        <translation>Durchgang %1 hat in einer anderen Zeile einen anderen Wert für %2.</translation>
    </message>
    <message>
        <source>two events of %1 overlap in trial %2.</source>
        <translation>zwei Ereignisse von %1 überlappen sich in Durchgang %2.</translation>
    </message>
    <message>
        <source>a background outcome is an instant, before the next trial starts.</source>
        <translation>eine Hintergrundkonsequenz ist ein Zeitpunkt vor dem Beginn des nächsten Durchgangs.</translation>
    </message>
    <message>
        <source>%1 passes the end of trial %2, at %3.</source>
        <translation>%1 reicht über das Ende von Durchgang %2 bei %3 hinaus.</translation>
    </message>
    <message>
        <source>line %1: the array goes on at position %2, where %3 is due.</source>
        <translation>Zeile %1: Das Array geht an Position %2 weiter, erwartet war %3.</translation>
    </message>
    <message>
        <source>line %1: “%2” is not a number.</source>
        <translation>Zeile %1: „%2“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>it has no line “Start Date:”, as a Med-PC file does.</source>
        <translation>die Zeile „Start Date:“ einer Med-PC-Datei fehlt.</translation>
    </message>
    <message>
        <source>choose one of its sessions: %1.</source>
        <translation>wählen Sie eine der Sitzungen: %1.</translation>
    </message>
    <message>
        <source>say which arrays hold the times and the codes. Its arrays, with their lengths, are %1.</source>
        <translation>geben Sie an, welche Arrays die Zeiten und die Codes enthalten. Die Arrays mit ihren Längen sind %1.</translation>
    </message>
    <message>
        <source>say how long one tick of its times is, such as 0.01 s.</source>
        <translation>geben Sie an, wie lang ein Tick der Zeiten ist, etwa 0.01 s.</translation>
    </message>
    <message>
        <source>it has %1 times in %2, but %3 codes in %4.</source>
        <translation>die Datei hat %1 Zeiten in %2, aber %3 Codes in %4.</translation>
    </message>
    <message>
        <source>line %1: a time must be from 0 to %2 s, not %3.</source>
        <translation>Zeile %1: Eine Zeit muss zwischen 0 und %2 s liegen, nicht bei %3.</translation>
    </message>
    <message>
        <source>%1 throughout</source>
        <translation>%1 durchgehend</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1 at %2 from the onset of %3</source>
        <translation>%1 bei %2 ab Beginn von %3</translation>
    </message>
    <message>
        <source>%1 at %2 from the end of %3</source>
        <translation>%1 bei %2 ab Ende von %3</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>magnitude %1</source>
        <translation>Größe %1</translation>
    </message>
    <message>
        <source>probability %1</source>
        <translation>Wahrscheinlichkeit %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>Konsequenz</translation>
    </message>
    <message>
        <source>context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>stimulation</source>
        <translation>Stimulation</translation>
    </message>
    <message>
        <source>replacing the error</source>
        <translation>ersetzt den Fehler</translation>
    </message>
    <message>
        <source>added to the error</source>
        <translation>zum Fehler addiert</translation>
    </message>
    <message>
        <source>The stimuli were %1.</source>
        <translation>Die Reize waren %1.</translation>
    </message>
    <message>
        <source>Trials of type %1 lasted %2, with no events.</source>
        <translation>Durchgänge vom Typ %1 dauerten %2 und enthielten keine Ereignisse.</translation>
    </message>
    <message>
        <source>Trials of type %1 lasted %2, with %3.</source>
        <translation>Durchgänge vom Typ %1 dauerten %2 und enthielten %3.</translation>
    </message>
    <message>
        <source>in phase %1, %2</source>
        <translation>in Phase %1: %2</translation>
    </message>
    <message>
        <source>Group %1 received, %2.</source>
        <translation>Gruppe %1 erhielt %2.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a value, and what it applies to</comment>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Simulations were run in Cuebook %1 with a time step of %2 and random seed %3.</source>
        <translation>Die Simulationen wurden in Cuebook %1 mit einem Zeitschritt von %2 und dem Zufalls-Seed %3 durchgeführt.</translation>
    </message>
    <message>
        <source>Each group had one subject.</source>
        <translation>Jede Gruppe umfasste ein Versuchstier.</translation>
    </message>
    <message>
        <source>Each group had %1 subjects; results are means, and bands and error bars are one standard error.</source>
        <translation>Jede Gruppe umfasste %1 Versuchstiere; die Ergebnisse sind Mittelwerte, Bänder und Fehlerbalken zeigen einen Standardfehler.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Real-time.</source>
        <translation>Echtzeit.</translation>
    </message>
    <message>
        <source>Trial-level.</source>
        <translation>Durchgangsebene.</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>Shared parameters: %1.</source>
        <translation>Gemeinsame Parameter: %1.</translation>
    </message>
    <message>
        <source>- Preset `%1`. %2</source>
        <translation>- Voreinstellung `%1`. %2</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Model reference</source>
        <translation>Modellreferenz</translation>
    </message>
    <message>
        <source>Shared parameters</source>
        <translation>Gemeinsame Parameter</translation>
    </message>
    <message>
        <source>the default is for steps of 0.1 s</source>
        <translation>der Standard gilt für Schritte von 0.1 s</translation>
    </message>
    <message>
        <source>can be set per stimulus</source>
        <translation>pro Reiz einstellbar</translation>
    </message>
    <message>
        <source>with %1=%2</source>
        <translation>bei %1=%2</translation>
    </message>
    <message>
        <source>at steps of %1</source>
        <translation>bei Schritten von %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation>die Standardwerte</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Two groups are called “%1”, so the later one is “%2”.</source>
        <translation>Zwei Gruppen heißen „%1“, daher heißt die spätere „%2“.</translation>
    </message>
    <message>
        <source>As in PALMS, a /cc group does not use the value given for %1.</source>
        <translation>Wie in PALMS verwendet eine /cc-Gruppe den für %1 angegebenen Wert nicht.</translation>
    </message>
    <message>
        <source>As in PALMS, %1_%2 is ignored, since its cue is not in capitals.</source>
        <translation>Wie in PALMS wird %1_%2 ignoriert, da der Hinweisreiz nicht großgeschrieben ist.</translation>
    </message>
    <message>
        <source>The hybrid&apos;s σ follows the size of the error, as on PALMS&apos;s formula sheet. PALMS&apos;s program uses the signed error, so results differ after overprediction.</source>
        <translation>Das σ des Hybridmodells folgt dem Betrag des Fehlers, wie im Formelblatt von PALMS. Das PALMS-Programm verwendet den Fehler mit Vorzeichen, daher weichen die Ergebnisse nach einer zu hohen Vorhersage ab.</translation>
    </message>
    <message>
        <source>Cues with primes or carets start at the common values. PALMS raises those to the length of the cue&apos;s name.</source>
        <translation>Hinweisreize mit Strich oder Zirkumflex beginnen mit den gemeinsamen Werten. PALMS potenziert diese mit der Länge des Reiznamens.</translation>
    </message>
    <message>
        <source>A phase&apos;s own beta also serves excitatory learning on its - trials, where PALMS uses the common one.</source>
        <translation>Das eigene beta einer Phase gilt auch für exzitatorisches Lernen in ihren Durchgängen mit -, wo PALMS das gemeinsame verwendet.</translation>
    </message>
    <message>
        <source>Each subject keeps its own state after a shuffled phase. PALMS averages the states, so later means can differ slightly.</source>
        <translation>Jedes Versuchstier behält nach einer gemischten Phase seinen eigenen Zustand. PALMS mittelt die Zustände, daher können spätere Mittelwerte leicht abweichen.</translation>
    </message>
    <message>
        <source>no line holds a group with trials, such as Blocking|20A+|20AB+.</source>
        <translation>keine Zeile enthält eine Gruppe mit Durchgängen, etwa Blockierung|20A+|20AB+.</translation>
    </message>
    <message>
        <source>“%1” is taken as it reads, which PALMS does not do.</source>
        <translation>„%1“ wird so aufgefasst, wie es dasteht, anders als in PALMS.</translation>
    </message>
    <message>
        <source>%1 must be a number, not “%2”.</source>
        <translation>%1 muss eine Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are %2.</source>
        <translation>Es gibt kein Modell „%1“. Die Modelle sind %2.</translation>
    </message>
    <message>
        <source>“%1” must be KEY=VALUE, with a semicolon before the next.</source>
        <translation>„%1“ muss die Form KEY=VALUE haben, mit einem Semikolon vor dem nächsten Paar.</translation>
    </message>
    <message>
        <source>PALMS has no setting “%1”.</source>
        <translation>PALMS hat keine Einstellung „%1“.</translation>
    </message>
    <message>
        <source>Line %1 has no phases, and is passed over.</source>
        <translation>Zeile %1 hat keine Phasen und wird übersprungen.</translation>
    </message>
    <message>
        <source>a group&apos;s name can end in /cc, but not in “/%1”.</source>
        <translation>ein Gruppenname kann auf /cc enden, aber nicht auf „/%1“.</translation>
    </message>
    <message>
        <source>line %1, phase %2: %3</source>
        <translation>Zeile %1, Phase %2: %3</translation>
    </message>
    <message>
        <source>a phase can set beta and lambda, but not “%1”.</source>
        <translation>eine Phase kann beta und lambda festlegen, aber nicht „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not a count, cues and +, ++ or -, as in 10AB+.</source>
        <translation>„%1“ besteht nicht aus Anzahl, Hinweisreizen und +, ++ oder -, wie in 10AB+.</translation>
    </message>
    <message>
        <source>“%1” is past the limit of %2 trials.</source>
        <translation>„%1“ überschreitet die Grenze von %2 Durchgängen.</translation>
    </message>
    <message>
        <source>“%1” has the same cue twice.</source>
        <translation>„%1“ enthält denselben Hinweisreiz zweimal.</translation>
    </message>
    <message>
        <source>this is beyond the limit of %1 s.</source>
        <translation>dies überschreitet die Grenze von %1 s.</translation>
    </message>
    <message>
        <source>a duration cannot be negative.</source>
        <translation>eine Dauer kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>there are no events in it.</source>
        <translation>die Datei enthält keine Ereignisse.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Datenreihe</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standardfehler</translation>
    </message>
    <message>
        <source>Stimulus</source>
        <translation>Reiz</translation>
    </message>
    <message>
        <source>Onset (s)</source>
        <translation>Beginn (s)</translation>
    </message>
    <message>
        <source>Offset (s)</source>
        <translation>Ende (s)</translation>
    </message>
    <message>
        <source>Earliest onset (s)</source>
        <translation>Frühester Beginn (s)</translation>
    </message>
    <message>
        <source>Latest offset (s)</source>
        <translation>Spätestes Ende (s)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 is not a shard of a sweep.</source>
        <translation>%1 ist kein Shard eines Sweeps.</translation>
    </message>
    <message>
        <source>%1 is cut short or was changed.</source>
        <translation>%1 ist unvollständig oder wurde verändert.</translation>
    </message>
    <message>
        <source>%1 is foreign: it is shard %2/%3 of another sweep.</source>
        <translation>%1 gehört nicht dazu: Es ist Shard %2/%3 eines anderen Sweeps.</translation>
    </message>
    <message>
        <source>Shard %1 is repeated: %2.</source>
        <translation>Shard %1 kommt mehrfach vor: %2.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>Shard %1 von %2 fehlt.</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are missing.</source>
        <translation>Die Shards %1 von %2 fehlen.</translation>
    </message>
    <message>
        <source>Its events, with their counts, are %1.</source>
        <translation>Die Ereignisse mit ihrer Anzahl sind %1.</translation>
    </message>
    <message>
        <source>it has no event “%1”. %2</source>
        <translation>die Datei hat kein Ereignis „%1“. %2</translation>
    </message>
    <message>
        <source>say which events are cues and which outcomes. %1</source>
        <translation>geben Sie an, welche Ereignisse Hinweisreize und welche Konsequenzen sind. %1</translation>
    </message>
    <message>
        <source>line %1: %2 starts at %3, and no “%4” ends it.</source>
        <translation>Zeile %1: %2 beginnt bei %3 und wird von keinem „%4“ beendet.</translation>
    </message>
    <message>
        <source>its times are on the session&apos;s clock, so say which events begin a trial. %1</source>
        <translation>die Zeiten folgen der Uhr der Sitzung; geben Sie daher an, mit welchen Ereignissen ein Durchgang beginnt. %1</translation>
    </message>
    <message>
        <source>Cannot write the spreadsheet: %1</source>
        <translation>Die Arbeitsmappe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>A spreadsheet holds at most %1 rows. Export this table as CSV.</source>
        <translation>Ein Tabellenblatt fasst höchstens %1 Zeilen. Exportieren Sie diese Tabelle als CSV.</translation>
    </message>
    <message>
        <source>Starting α</source>
        <translation>Anfangs-α</translation>
    </message>
    <message>
        <source>A cue&apos;s associability before any training.</source>
        <translation>Die Assoziierbarkeit eines Hinweisreizes vor jedem Training.</translation>
    </message>
    <message>
        <source>Surprise weight γ</source>
        <translation>Überraschung γ</translation>
    </message>
    <message>
        <source>How far associability moves towards the size of the latest error.</source>
        <translation>Wie weit sich die Assoziierbarkeit dem Betrag des letzten Fehlers annähert.</translation>
    </message>
    <message>
        <source>Attention rate θE</source>
        <translation>Aufmerksamkeit θE</translation>
    </message>
    <message>
        <source>How fast associability changes when the outcome is underpredicted.</source>
        <translation>Wie schnell sich die Assoziierbarkeit ändert, wenn die Konsequenz unterschätzt wird.</translation>
    </message>
    <message>
        <source>Attention rate θI</source>
        <translation>Aufmerksamkeit θI</translation>
    </message>
    <message>
        <source>How fast associability changes when the outcome is overpredicted.</source>
        <translation>Wie schnell sich die Assoziierbarkeit ändert, wenn die Konsequenz überschätzt wird.</translation>
    </message>
    <message>
        <source>Associability</source>
        <translation>Assoziierbarkeit</translation>
    </message>
    <message>
        <source>The cue&apos;s α before the trial.</source>
        <translation>Das α des Hinweisreizes vor dem Durchgang.</translation>
    </message>
    <message>
        <source>Excitatory strength</source>
        <translation>Exzitatorische Stärke</translation>
    </message>
    <message>
        <source>Before the trial.</source>
        <translation>Vor dem Durchgang.</translation>
    </message>
    <message>
        <source>Inhibitory strength</source>
        <translation>Inhibitorische Stärke</translation>
    </message>
    <message>
        <source>the microstimuli last too many steps to fit in memory. Lower decay or microstimuli, or use a longer time step.</source>
        <translation>die Mikrostimuli dauern zu viele Schritte, um in den Speicher zu passen. Verringern Sie decay oder microstimuli oder verwenden Sie einen längeren Zeitschritt.</translation>
    </message>
    <message>
        <source>a Kalman filter takes up to %1 weights. Use a longer time step, a shorter memory or microstimuli.</source>
        <translation>ein Kalman-Filter fasst bis zu %1 Gewichte. Verwenden Sie einen längeren Zeitschritt, ein kürzeres Gedächtnis oder Mikrostimuli.</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation>Diffusion</translation>
    </message>
    <message>
        <source>The variance by which each weight is believed to drift in a step.</source>
        <translation>Die angenommene Varianz, mit der jedes Gewicht pro Schritt driftet.</translation>
    </message>
    <message>
        <source>The variance by which each weight is believed to drift in a trial.</source>
        <translation>Die angenommene Varianz, mit der jedes Gewicht pro Durchgang driftet.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>The variance that outcomes are believed to have round their prediction.</source>
        <translation>Die angenommene Varianz der Konsequenzen um ihre Vorhersage.</translation>
    </message>
    <message>
        <source>Prior variance</source>
        <translation>A-priori-Varianz</translation>
    </message>
    <message>
        <source>How uncertain a weight is before training. Set per stimulus, it acts as that cue&apos;s salience.</source>
        <translation>Wie unsicher ein Gewicht vor dem Training ist. Pro Reiz festgelegt, wirkt sie als dessen Salienz.</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>%1 trials</source>
        <translation>Durchgangstyp %1</translation>
    </message>
    <message>
        <source>%1: the %2 from cue to outcome in %3 is over three times the discount&apos;s timescale of %4 s, so the cue&apos;s onset gains almost no value. A timescale of %2 needs gamma = %5.</source>
        <translation>%1: Der Abstand von %2 zwischen Hinweisreiz und Konsequenz in %3 ist mehr als dreimal so lang wie die Zeitskala der Diskontierung von %4 s, daher gewinnt der Reizbeginn fast keinen Wert. Eine Zeitskala von %2 erfordert gamma = %5.</translation>
    </message>
    <message>
        <source>Set the timescale to %1</source>
        <translation>Zeitskala auf %1 setzen</translation>
    </message>
    <message>
        <source>a cue&apos;s strength cannot pass 1 under this rule, so it takes outcomes above 1 as never fully predicted. Scale the outcomes to 1 or less.</source>
        <translation>unter dieser Regel kann die Stärke eines Hinweisreizes 1 nicht übersteigen, daher gelten Konsequenzen über 1 als nie ganz vorhergesagt. Skalieren Sie die Konsequenzen auf höchstens 1.</translation>
    </message>
    <message>
        <source>this rule relates every stimulus to every other. It takes up to %1, and there are %2.</source>
        <translation>diese Regel verknüpft jeden Reiz mit jedem anderen. Sie erlaubt bis zu %1, es sind aber %2.</translation>
    </message>
    <message>
        <source>%1 cannot be set per stimulus.</source>
        <translation>%1 lässt sich nicht pro Reiz festlegen.</translation>
    </message>
    <message>
        <source>%1 cannot be set per group.</source>
        <translation>%1 lässt sich nicht pro Gruppe festlegen.</translation>
    </message>
    <message>
        <source>%1 cannot be set per phase.</source>
        <translation>%1 lässt sich nicht pro Phase festlegen.</translation>
    </message>
    <message>
        <source>%1 cannot be set per trial type.</source>
        <translation>%1 lässt sich nicht pro Durchgangstyp festlegen.</translation>
    </message>
    <message>
        <source>this version of Cuebook does not have that rule. It stays in the project.</source>
        <translation>diese Version von Cuebook kennt diese Regel nicht. Sie bleibt im Projekt erhalten.</translation>
    </message>
    <message>
        <source>this version of Cuebook does not have the parameter “%1”. It stays in the project.</source>
        <translation>diese Version von Cuebook kennt den Parameter „%1“ nicht. Er bleibt im Projekt erhalten.</translation>
    </message>
    <message>
        <source>Asymptote λ</source>
        <translation>Asymptote λ</translation>
    </message>
    <message>
        <source>The association that a stimulus of size 1 supports.</source>
        <translation>Die Assoziation, die ein Reiz der Größe 1 trägt.</translation>
    </message>
    <message>
        <source>Present rate β</source>
        <translation>Rate β, anwesend</translation>
    </message>
    <message>
        <source>Scales learning about a stimulus when it comes.</source>
        <translation>Skaliert das Lernen über einen Reiz, wenn er kommt.</translation>
    </message>
    <message>
        <source>Absent rate β</source>
        <translation>Rate β, abwesend</translation>
    </message>
    <message>
        <source>Scales learning about a stimulus when it does not come.</source>
        <translation>Skaliert das Lernen über einen Reiz, wenn er ausbleibt.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Of each outcome, where there are several.</source>
        <translation>Für jede Konsequenz, wenn es mehrere gibt.</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>Assoziation</translation>
    </message>
    <message>
        <source>From each stimulus to each other, before the trial.</source>
        <translation>Von jedem Reiz zu jedem anderen, vor dem Durchgang.</translation>
    </message>
    <message>
        <source>Dopamine at cue</source>
        <translation>Dopamin bei Hinweisreiz</translation>
    </message>
    <message>
        <source>Dopamine at outcome</source>
        <translation>Dopamin bei Konsequenz</translation>
    </message>
    <message>
        <source>Dopamine readout</source>
        <translation>Dopaminsignal</translation>
    </message>
    <message>
        <source>Strength for each outcome</source>
        <translation>Stärke je Konsequenz</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>%1 et al. %2</source>
        <translation>%1 et al. %2</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>Averaging rate α</source>
        <translation>Mittelungsrate α</translation>
    </message>
    <message>
        <source>How fast the averages of what preceded an event, and of the baseline, move. Where it decays, its final value.</source>
        <translation>Wie schnell sich die Mittelwerte dessen, was einem Ereignis vorausging, und der Baseline ändern. Bei abklingender Rate ihr Endwert.</translation>
    </message>
    <message>
        <source>Causal weight rate</source>
        <translation>Kausalgewichtsrate</translation>
    </message>
    <message>
        <source>How fast the size of what an event causes is learned.</source>
        <translation>Wie schnell die Größe dessen gelernt wird, was ein Ereignis verursacht.</translation>
    </message>
    <message>
        <source>Time constant T</source>
        <translation>Zeitkonstante T</translation>
    </message>
    <message>
        <source>How long an event is remembered. 0 takes it from the mean time between outcomes.</source>
        <translation>Wie lange ein Ereignis erinnert wird. Bei 0 ergibt sie sich aus der mittleren Zeit zwischen Konsequenzen.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Threshold θ</source>
        <translation>Schwelle θ</translation>
    </message>
    <message>
        <source>The net contingency above which one event counts as a cause of another.</source>
        <translation>Die Nettokontingenz, oberhalb derer ein Ereignis als Ursache eines anderen gilt.</translation>
    </message>
    <message>
        <source>Forward weight w</source>
        <translation>Vorwärtsgewicht w</translation>
    </message>
    <message>
        <source>The share of the prospective contingency in the net contingency.</source>
        <translation>Der Anteil der prospektiven Kontingenz an der Nettokontingenz.</translation>
    </message>
    <message>
        <source>Baseline factor k</source>
        <translation>Baseline-Faktor k</translation>
    </message>
    <message>
        <source>Omissions are events</source>
        <translation>Auslassungen sind Ereignisse</translation>
    </message>
    <message>
        <source>An outcome that is due and does not come is an event of its own, written ~US, once the outcome has had a cause.</source>
        <translation>Eine fällige Konsequenz, die ausbleibt, ist ein eigenes Ereignis, geschrieben ~US, sobald die Konsequenz eine Ursache hatte.</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>Mittelung</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstant</translation>
    </message>
    <message>
        <source>Decaying</source>
        <translation>Abklingend</translation>
    </message>
    <message>
        <source>Exact mean</source>
        <translation>Exakter Mittelwert</translation>
    </message>
    <message>
        <source>Starting rate</source>
        <translation>Anfangsrate</translation>
    </message>
    <message>
        <source>The averaging rate before the first event.</source>
        <translation>Die Mittelungsrate vor dem ersten Ereignis.</translation>
    </message>
    <message>
        <source>Fall per event</source>
        <translation>Abfall pro Ereignis</translation>
    </message>
    <message>
        <source>How fast the averaging rate nears its final value.</source>
        <translation>Wie schnell sich die Mittelungsrate ihrem Endwert nähert.</translation>
    </message>
    <message>
        <source>T per interval</source>
        <translation>T pro Intervall</translation>
    </message>
    <message>
        <source>Where T is 0, it is this times the mean time between outcomes in the first phase that has any.</source>
        <translation>Ist T gleich 0, gilt dieses Vielfache der mittleren Zeit zwischen Konsequenzen in der ersten Phase, die welche hat.</translation>
    </message>
    <message>
        <source>Innate meaning b</source>
        <translation>Eigenbedeutung b</translation>
    </message>
    <message>
        <source>Of each outcome. A cue has none unless it is given its own.</source>
        <translation>Die angeborene Bedeutung jeder Konsequenz. Ein Hinweisreiz hat keine, sofern er keinen eigenen Wert erhält.</translation>
    </message>
    <message>
        <source>Meaning adds to dopamine</source>
        <translation>Bedeutung erhöht Dopamin</translation>
    </message>
    <message>
        <source>The authors&apos; second variant.</source>
        <translation>Die zweite Variante der Autoren.</translation>
    </message>
    <message>
        <source>Sampling step</source>
        <translation>Abtastschritt</translation>
    </message>
    <message>
        <source>The time between samples of the baseline.</source>
        <translation>Die Zeit zwischen zwei Abtastungen der Baseline.</translation>
    </message>
    <message>
        <source>Lowest base rate</source>
        <translation>Kleinste Basisrate</translation>
    </message>
    <message>
        <source>An event that is rarer than this, per second, predicts nothing.</source>
        <translation>Ein Ereignis, das pro Sekunde seltener auftritt, sagt nichts vorher.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Jitter</translation>
    </message>
    <message>
        <source>The SD by which simultaneous events are moved apart. At 0 they come in alphabetical order, cues first.</source>
        <translation>Die SD, mit der gleichzeitige Ereignisse auseinandergerückt werden. Bei 0 kommen sie in alphabetischer Reihenfolge, Hinweisreize zuerst.</translation>
    </message>
    <message>
        <source>For each pair, at the trial&apos;s last event.</source>
        <translation>Für jedes Paar, beim letzten Ereignis des Durchgangs.</translation>
    </message>
    <message>
        <source>ANCCR</source>
        <translation>ANCCR</translation>
    </message>
    <message>
        <source>Looks back from each outcome for its causes. Dopamine says that an event is a meaningful cause, and is no prediction error.</source>
        <translation>Sucht von jeder Konsequenz aus rückblickend nach ihren Ursachen. Dopamin zeigt an, dass ein Ereignis eine bedeutsame Ursache ist, und ist kein Vorhersagefehler.</translation>
    </message>
    <message>
        <source>Jeong et al. 2022, slow baseline</source>
        <translation>Jeong et al. 2022, langsame Baseline</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>Of each type of event, at the trial&apos;s last event.</source>
        <translation>Für jeden Ereignistyp, beim letzten Ereignis des Durchgangs.</translation>
    </message>
    <message>
        <source>Retrospective contingency</source>
        <translation>Retrospektive Kontingenz</translation>
    </message>
    <message>
        <source>Prospective contingency</source>
        <translation>Prospektive Kontingenz</translation>
    </message>
    <message>
        <source>Net contingency</source>
        <translation>Nettokontingenz</translation>
    </message>
    <message>
        <source>Adjusted contingency</source>
        <translation>Bereinigte Kontingenz</translation>
    </message>
    <message>
        <source>Causal weight</source>
        <translation>Kausalgewicht</translation>
    </message>
    <message>
        <source>Comparator (SOCR)</source>
        <translation>Komparator (SOCR)</translation>
    </message>
    <message>
        <source>Cues learn by contiguity and compete only at test. Blocking shows in the response, and extinguishing the rival cue undoes it.</source>
        <translation>Hinweisreize lernen durch Kontiguität und konkurrieren erst im Test. Blockierung zeigt sich in der Reaktion, und die Löschung des konkurrierenden Reizes hebt sie auf.</translation>
    </message>
    <message>
        <source>Salience α</source>
        <translation>Salienz α</translation>
    </message>
    <message>
        <source>Two stimuli become linked at the product of their saliences.</source>
        <translation>Zwei Reize werden mit dem Produkt ihrer Salienzen als Rate verknüpft.</translation>
    </message>
    <message>
        <source>Extinction ω</source>
        <translation>Löschung ω</translation>
    </message>
    <message>
        <source>How fast links to a stimulus weaken when it does not come.</source>
        <translation>Wie schnell Verknüpfungen zu einem Reiz schwächer werden, wenn er ausbleibt.</translation>
    </message>
    <message>
        <source>Comparator weight γ</source>
        <translation>Komparatorgewicht γ</translation>
    </message>
    <message>
        <source>How much the indirect link through a cue counts.</source>
        <translation>Wie stark die indirekte Verknüpfung über einen Hinweisreiz zählt.</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>first or higher</comment>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>How many times over comparators have comparators of their own.</source>
        <translation>Die Ordnung des Modells: über wie viele Stufen Komparatoren eigene Komparatoren haben.</translation>
    </message>
    <message>
        <source>Switch rate τ</source>
        <translation>Umschaltrate τ</translation>
    </message>
    <message>
        <source>How fast an indirect link turns from helping to competing.</source>
        <translation>Wie schnell eine indirekte Verknüpfung von Förderung zu Konkurrenz umschlägt.</translation>
    </message>
    <message>
        <source>Presence weight ρ</source>
        <translation>Präsenzgewicht ρ</translation>
    </message>
    <message>
        <source>How much a comparator is activated by being there.</source>
        <translation>Wie stark ein Komparator durch seine Anwesenheit aktiviert wird.</translation>
    </message>
    <message>
        <source>Indirect activation</source>
        <translation>Indirekte Aktivierung</translation>
    </message>
    <message>
        <source>What the comparators take from the prediction to give the response.</source>
        <translation>Was die Komparatoren von der Vorhersage abziehen, sodass sich die Reaktion ergibt.</translation>
    </message>
    <message>
        <source>HeiDI</source>
        <translation>HeiDI</translation>
    </message>
    <message>
        <source>Associations run both ways and form chains. Responding is shared between cue and outcome by how intense each seems, as in calmr.</source>
        <translation>Assoziationen verlaufen in beide Richtungen und bilden Ketten. Die Reaktion verteilt sich nach der wahrgenommenen Intensität auf Hinweisreiz und Konsequenz, wie in calmr.</translation>
    </message>
    <message>
        <source>Both how fast a stimulus learns and the association that it supports.</source>
        <translation>Bestimmt sowohl, wie schnell ein Reiz lernt, als auch die Assoziation, die er trägt.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>In the 2022 version, a retrieved stimulus passes a chain on only as far as it resembles the real one.</source>
        <translation>In der Version von 2022 setzt ein abgerufener Reiz eine Kette nur so weit fort, wie er dem echten ähnelt.</translation>
    </message>
    <message>
        <source>2022 (HD2022)</source>
        <translation>2022 (HD2022)</translation>
    </message>
    <message>
        <source>2020 (HDI2020)</source>
        <translation>2020 (HDI2020)</translation>
    </message>
    <message>
        <source>Perceived salience</source>
        <translation>Wahrgenommene Salienz</translation>
    </message>
    <message>
        <source>Of each stimulus, whether present or retrieved.</source>
        <translation>Für jeden Reiz, ob anwesend oder abgerufen.</translation>
    </message>
    <message>
        <source>Response by form</source>
        <translation>Reaktion nach Form</translation>
    </message>
    <message>
        <source>The response in the first stimulus&apos;s form to the second as a target. As in calmr, it is 0 for a target that is in the trial.</source>
        <translation>Die Reaktion in der Form des ersten Reizes auf den zweiten als Zielreiz. Wie in calmr ist sie 0 für einen Zielreiz, der im Durchgang vorkommt.</translation>
    </message>
    <message>
        <source>Kalman filter</source>
        <translation>Kalman-Filter</translation>
    </message>
    <message>
        <source>Rescorla-Wagner with a belief about its own weights. Uncertain cues learn fast, and news about one cue revises those that it came with.</source>
        <translation>Rescorla-Wagner mit einer Überzeugung über die eigenen Gewichte. Unsichere Hinweisreize lernen schnell, und Neues über einen Hinweisreiz revidiert jene, mit denen er auftrat.</translation>
    </message>
    <message>
        <source>Gershman 2015</source>
        <translation>Gershman 2015</translation>
    </message>
    <message>
        <source>Variance of the prediction</source>
        <translation>Varianz der Vorhersage</translation>
    </message>
    <message>
        <source>Covariance</source>
        <translation>Kovarianz</translation>
    </message>
    <message>
        <source>Between the weights of each pair of cues, before the trial.</source>
        <translation>Zwischen den Gewichten je zweier Hinweisreize, vor dem Durchgang.</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>The variance of the cue&apos;s weight before the trial.</source>
        <translation>Die Varianz des Gewichts des Hinweisreizes vor dem Durchgang.</translation>
    </message>
    <message>
        <source>Latent causes</source>
        <translation>Latente Ursachen</translation>
    </message>
    <message>
        <source>Sorts trials by their hidden cause. Extinction in a new context opens a new cause and leaves the old one whole, so responding renews.</source>
        <translation>Ordnet Durchgänge nach ihrer verborgenen Ursache. Löschung in einem neuen Kontext eröffnet eine neue Ursache und lässt die alte unberührt, sodass die Reaktion sich erneuert.</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Konzentration</translation>
    </message>
    <message>
        <source>How readily a new cause is supposed. 0 allows only one.</source>
        <translation>Wie leicht eine neue Ursache angenommen wird. 0 lässt nur eine zu.</translation>
    </message>
    <message>
        <source>Stickiness</source>
        <translation>Beharrung</translation>
    </message>
    <message>
        <source>Extra prior weight, in trials, for the cause of the last trial.</source>
        <translation>Zusätzliches A-priori-Gewicht, in Durchgängen, für die Ursache des letzten Durchgangs.</translation>
    </message>
    <message>
        <source>Most causes</source>
        <translation>Max. Ursachen</translation>
    </message>
    <message>
        <source>How many causes there can be.</source>
        <translation>Wie viele Ursachen es geben kann.</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>The one that took the trial, from 1.</source>
        <translation>Die Ursache, der der Durchgang zugeordnet wurde, gezählt ab 1.</translation>
    </message>
    <message>
        <source>Probability of each cause</source>
        <translation>Wahrscheinlichkeit je Ursache</translation>
    </message>
    <message>
        <source>Given the trial&apos;s cues and outcome.</source>
        <translation>Gegeben die Hinweisreize und die Konsequenz des Durchgangs.</translation>
    </message>
    <message>
        <source>Pearce-Hall associability</source>
        <translation>Pearce-Hall-Assoziierbarkeit</translation>
    </message>
    <message>
        <source>The cue&apos;s σ before the trial.</source>
        <translation>Das σ des Hinweisreizes vor dem Durchgang.</translation>
    </message>
    <message>
        <source>Le Pelley&apos;s hybrid</source>
        <translation>Le Pelleys Hybridmodell</translation>
    </message>
    <message>
        <source>Two kinds of attention multiply: Mackintosh&apos;s, for the best predictor, and Pearce and Hall&apos;s, for surprise.</source>
        <translation>Zwei Arten von Aufmerksamkeit werden multipliziert: die nach Mackintosh für den besten Prädiktor und die nach Pearce und Hall für Überraschung.</translation>
    </message>
    <message>
        <source>Starting σ</source>
        <translation>Anfangs-σ</translation>
    </message>
    <message>
        <source>A cue&apos;s Pearce-Hall associability before any training.</source>
        <translation>Die Pearce-Hall-Assoziierbarkeit eines Hinweisreizes vor jedem Training.</translation>
    </message>
    <message>
        <source>Mackintosh 1975</source>
        <translation>Mackintosh 1975</translation>
    </message>
    <message>
        <source>Attention rate θ</source>
        <translation>Aufmerksamkeit θ</translation>
    </message>
    <message>
        <source>How fast a cue&apos;s associability changes.</source>
        <translation>Wie schnell sich die Assoziierbarkeit eines Hinweisreizes ändert.</translation>
    </message>
    <message>
        <source>Attention follows</source>
        <translation>Aufmerksamkeit für</translation>
    </message>
    <message>
        <source>What a cue must predict well to gain attention: every stimulus, as in calmr, or only the outcomes, as in the classical model.</source>
        <translation>Was ein Hinweisreiz gut vorhersagen muss, um Aufmerksamkeit zu gewinnen: jeden Reiz, wie in calmr, oder nur die Konsequenzen, wie im klassischen Modell.</translation>
    </message>
    <message>
        <source>All stimuli</source>
        <translation>Alle Reize</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Konsequenzen</translation>
    </message>
    <message>
        <source>Target weight γ</source>
        <translation>Zielgewicht γ</translation>
    </message>
    <message>
        <source>How much it counts to predict this stimulus well.</source>
        <translation>Wie viel es zählt, diesen Reiz gut vorherzusagen.</translation>
    </message>
    <message>
        <source>Lowest α</source>
        <translation>Kleinstes α</translation>
    </message>
    <message>
        <source>Associability is raised to this.</source>
        <translation>Die Assoziierbarkeit wird auf diesen Wert angehoben.</translation>
    </message>
    <message>
        <source>Highest α</source>
        <translation>Größtes α</translation>
    </message>
    <message>
        <source>Associability is lowered to this.</source>
        <translation>Die Assoziierbarkeit wird auf diesen Wert gesenkt.</translation>
    </message>
    <message>
        <source>Mackintosh, extended</source>
        <translation>Mackintosh, erweitert</translation>
    </message>
    <message>
        <source>Attention goes to the cue that predicts best. The cues also share one error, so they can become inhibitors.</source>
        <translation>Die Aufmerksamkeit geht an den Hinweisreiz, der am besten vorhersagt. Die Hinweisreize teilen sich zudem einen Fehler und können daher Inhibitoren werden.</translation>
    </message>
    <message>
        <source>MLAB</source>
        <translation>MLAB</translation>
    </message>
    <message>
        <source>Rescorla-Wagner with an associability that fades with exposure, and grows while a cue with some strength is still in error.</source>
        <translation>Rescorla-Wagner mit einer Assoziierbarkeit, die mit der Darbietung abnimmt und wächst, solange ein Hinweisreiz mit einiger Stärke noch Fehler macht.</translation>
    </message>
    <message>
        <source>Retention d</source>
        <translation>Retention d</translation>
    </message>
    <message>
        <source>What is left of a cue&apos;s associability after a presentation.</source>
        <translation>Was nach einer Darbietung von der Assoziierbarkeit eines Hinweisreizes bleibt.</translation>
    </message>
    <message>
        <source>Monte-Carlo</source>
        <translation>Monte-Carlo</translation>
    </message>
    <message>
        <source>Waits for the trial to end, then moves each moment&apos;s value towards the discounted outcome that really followed it.</source>
        <translation>Wartet das Ende des Durchgangs ab und nähert dann den Wert jedes Moments der diskontierten Konsequenz an, die tatsächlich folgte.</translation>
    </message>
    <message>
        <source>The share of the error that the presented pattern learns at once.</source>
        <translation>Der Anteil des Fehlers, den das dargebotene Muster auf einmal lernt.</translation>
    </message>
    <message>
        <source>Pearce, configural</source>
        <translation>Pearce, konfigural</translation>
    </message>
    <message>
        <source>Learns about whole patterns, and generalises between them by how much they share. It solves patterning, and shows no summation.</source>
        <translation>Lernt über ganze Muster und generalisiert zwischen ihnen je nach ihrer Überlappung. Löst Patterning und zeigt keine Summation.</translation>
    </message>
    <message>
        <source>Salience</source>
        <translation>Salienz</translation>
    </message>
    <message>
        <source>A stimulus&apos;s weight within a pattern. Only the ratios between stimuli matter.</source>
        <translation>Das Gewicht eines Reizes in einem Muster. Nur die Verhältnisse zwischen den Reizen zählen.</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Spezifität</translation>
    </message>
    <message>
        <source>The higher, the less one pattern generalises to another. At 2, similarity is the product of the two shared proportions.</source>
        <translation>Je höher, desto weniger generalisiert ein Muster auf ein anderes. Bei 2 ist die Ähnlichkeit das Produkt der beiden gemeinsamen Anteile.</translation>
    </message>
    <message>
        <source>The pattern&apos;s own strength</source>
        <translation>Eigene Stärke des Musters</translation>
    </message>
    <message>
        <source>Generalised strength</source>
        <translation>Generalisierte Stärke</translation>
    </message>
    <message>
        <source>What the other patterns add to the prediction.</source>
        <translation>Was die anderen Muster zur Vorhersage beitragen.</translation>
    </message>
    <message>
        <source>Pearce-Kaye-Hall</source>
        <translation>Pearce-Kaye-Hall</translation>
    </message>
    <message>
        <source>A cue is learned about to the extent that its consequences were lately surprising. Pre-exposure therefore slows learning.</source>
        <translation>Über einen Hinweisreiz wird in dem Maß gelernt, in dem seine Folgen zuletzt überraschten. Präexposition verlangsamt daher das Lernen.</translation>
    </message>
    <message>
        <source>Salience S</source>
        <translation>Salienz S</translation>
    </message>
    <message>
        <source>A cue&apos;s fixed share in the rate of learning.</source>
        <translation>Der feste Anteil eines Hinweisreizes an der Lernrate.</translation>
    </message>
    <message>
        <source>Rescorla-Wagner</source>
        <translation>Rescorla-Wagner</translation>
    </message>
    <message>
        <source>The cues of a trial share one error, so they compete for strength. Order and timing play no part.</source>
        <translation>Die Hinweisreize eines Durchgangs teilen sich einen Fehler und konkurrieren daher um Stärke. Reihenfolge und Timing spielen keine Rolle.</translation>
    </message>
    <message>
        <source>PALMS defaults</source>
        <translation>PALMS-Standardwerte</translation>
    </message>
    <message>
        <source>calmr defaults</source>
        <translation>calmr-Standardwerte</translation>
    </message>
    <message>
        <source>Rescorla-Wagner network</source>
        <translation>Rescorla-Wagner-Netz</translation>
    </message>
    <message>
        <source>Every stimulus learns to predict every other that comes with it or just after it, as in calmr&apos;s RW1972.</source>
        <translation>Jeder Reiz lernt, jeden anderen vorherzusagen, der mit ihm oder kurz nach ihm kommt, wie in RW1972 von calmr.</translation>
    </message>
    <message>
        <source>Sutton-Barto 1981</source>
        <translation>Sutton-Barto 1981</translation>
    </message>
    <message>
        <source>Outcome weight</source>
        <translation>Konsequenzgewicht</translation>
    </message>
    <message>
        <source>What an outcome of size 1 adds to the output while it is on.</source>
        <translation>Was eine Konsequenz der Größe 1 zur Ausgabe beiträgt, solange sie andauert.</translation>
    </message>
    <message>
        <source>Output trace</source>
        <translation>Ausgabespur</translation>
    </message>
    <message>
        <source>What is left of the expected output after one step. 0 expects the last step&apos;s.</source>
        <translation>Was nach einem Schritt von der erwarteten Ausgabe bleibt. Bei 0 wird die des letzten Schritts erwartet.</translation>
    </message>
    <message>
        <source>Scales all learning.</source>
        <translation>Skaliert alles Lernen.</translation>
    </message>
    <message>
        <source>Sutton-Barto 1990</source>
        <translation>Sutton-Barto 1990</translation>
    </message>
    <message>
        <source>The TD model of classical conditioning, with one weight and one fading trace for each cue.</source>
        <translation>Das TD-Modell der klassischen Konditionierung, mit einem Gewicht und einer abklingenden Spur pro Hinweisreiz.</translation>
    </message>
    <message>
        <source>Sutton&apos;s 1996 program</source>
        <translation>Suttons Code, 1996</translation>
    </message>
    <message>
        <source>Ludvig et al. 2012, %1</source>
        <translation>Ludvig et al. 2012, %1</translation>
    </message>
    <message>
        <source>delay line</source>
        <translation>Verzögerungskette</translation>
    </message>
    <message>
        <source>presence</source>
        <translation>Präsenz</translation>
    </message>
    <message>
        <source>microstimuli</source>
        <translation>Mikrostimuli</translation>
    </message>
    <message>
        <source>TD(λ)</source>
        <translation>TD(λ)</translation>
    </message>
    <message>
        <source>Learns, moment by moment, the discounted outcome still to come. Its error is the classic model of phasic dopamine.</source>
        <translation>Lernt Moment für Moment die noch kommende diskontierte Konsequenz. Der Fehler ist das klassische Modell des phasischen Dopamins.</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Whether a feature adds to its trace, resets it to its own height, or follows the online λ-return exactly.</source>
        <translation>Ob ein Merkmal seine Spur erhöht, sie auf die eigene Höhe zurücksetzt oder exakt dem Online-λ-Return folgt.</translation>
    </message>
    <message>
        <source>Accumulating</source>
        <translation>Akkumulierend</translation>
    </message>
    <message>
        <source>Replacing</source>
        <translation>Ersetzend</translation>
    </message>
    <message>
        <source>True online</source>
        <translation>True Online</translation>
    </message>
    <message>
        <source>TD 1981, simplified</source>
        <translation>TD 1981, vereinfacht</translation>
    </message>
    <message>
        <source>The first temporal-difference rule, without its stimulus traces. An outcome fixes the value, and nothing is discounted.</source>
        <translation>Die erste Temporal-Difference-Regel, ohne ihre Reizspuren. Eine Konsequenz legt den Wert fest, und nichts wird diskontiert.</translation>
    </message>
    <message>
        <source>Average-reward TD</source>
        <translation>Average-Reward-TD</translation>
    </message>
    <message>
        <source>Values a moment by how much better it is than the long-run rate of reward, which has been linked to tonic dopamine.</source>
        <translation>Bewertet einen Moment danach, wie viel besser er ist als die langfristige Belohnungsrate, die mit tonischem Dopamin in Verbindung gebracht wird.</translation>
    </message>
    <message>
        <source>Rate for ρ</source>
        <translation>Rate für ρ</translation>
    </message>
    <message>
        <source>How far the average reward moves on each step.</source>
        <translation>Wie weit sich die mittlere Belohnung pro Schritt bewegt.</translation>
    </message>
    <message>
        <source>ρ follows</source>
        <translation>ρ lernt über</translation>
    </message>
    <message>
        <source>Whether the average learns from the rewards themselves, or from the TD error.</source>
        <translation>Ob der Mittelwert aus den Belohnungen selbst oder aus dem TD-Fehler lernt.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Belohnungen</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Average reward per second</source>
        <translation>Mittlere Belohnung pro Sekunde</translation>
    </message>
    <message>
        <source>At the trial&apos;s start.</source>
        <translation>Zu Beginn des Durchgangs.</translation>
    </message>
    <message>
        <source>ρ over the time step.</source>
        <translation>ρ geteilt durch den Zeitschritt.</translation>
    </message>
    <message>
        <source>Belief-state TD</source>
        <translation>Belief-State-TD</translation>
    </message>
    <message>
        <source>Infers whether an outcome is still to come, from the delays and omissions in its protocol, and learns the value of that belief.</source>
        <translation>Erschließt aus den Verzögerungen und Auslassungen im Protokoll, ob noch eine Konsequenz kommt, und lernt den Wert dieser Überzeugung.</translation>
    </message>
    <message>
        <source>Starkweather et al. 2017</source>
        <translation>Starkweather et al. 2017</translation>
    </message>
    <message>
        <source>Belief that an outcome is coming</source>
        <translation>Überzeugung: Konsequenz kommt</translation>
    </message>
    <message>
        <source>1 less the belief in the state between trials.</source>
        <translation>1 minus die Überzeugung, im Zustand zwischen den Durchgängen zu sein.</translation>
    </message>
    <message>
        <source>Distributional TD</source>
        <translation>Distributionales TD</translation>
    </message>
    <message>
        <source>Optimistic and pessimistic channels weigh good and bad news differently, and together learn the spread of the outcomes.</source>
        <translation>Optimistische und pessimistische Kanäle gewichten gute und schlechte Nachrichten verschieden und lernen zusammen die Streuung der Konsequenzen.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>How many there are. Their optimism τ is spread evenly between 0 and 1.</source>
        <translation>Wie viele es gibt. Ihr Optimismus τ ist gleichmäßig zwischen 0 und 1 verteilt.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Whether a channel learns from the error&apos;s size, and finds an expectile, or only from its sign, and finds a quantile.</source>
        <translation>Ob ein Kanal aus der Größe des Fehlers lernt und ein Expektil findet oder nur aus dem Vorzeichen und ein Quantil findet.</translation>
    </message>
    <message>
        <source>Expectiles</source>
        <translation>Expektile</translation>
    </message>
    <message>
        <source>Quantiles</source>
        <translation>Quantile</translation>
    </message>
    <message>
        <source>Reversal point</source>
        <translation>Umkehrpunkt</translation>
    </message>
    <message>
        <source>Each channel&apos;s value on the step before the outcome is due.</source>
        <translation>Der Wert jedes Kanals im Schritt, bevor die Konsequenz fällig ist.</translation>
    </message>
    <message>
        <source>Value by channel</source>
        <translation>Wert je Kanal</translation>
    </message>
    <message>
        <source>Channels are named by their τ.</source>
        <translation>Die Kanäle sind nach ihrem τ benannt.</translation>
    </message>
    <message>
        <source>Error by channel</source>
        <translation>Fehler je Kanal</translation>
    </message>
    <message>
        <source>After the channel&apos;s own scaling.</source>
        <translation>Nach der eigenen Skalierung des Kanals.</translation>
    </message>
    <message>
        <source>Kalman TD</source>
        <translation>Kalman-TD</translation>
    </message>
    <message>
        <source>TD with a belief about its own weights. News about one cue or moment revises the others that it was learned with.</source>
        <translation>TD mit einer Überzeugung über die eigenen Gewichte. Neues über einen Hinweisreiz oder Moment revidiert die anderen, mit denen er gelernt wurde.</translation>
    </message>
    <message>
        <source>Variance of the value</source>
        <translation>Varianz des Werts</translation>
    </message>
    <message>
        <source>Before the step&apos;s update.</source>
        <translation>Vor der Aktualisierung in diesem Schritt.</translation>
    </message>
    <message>
        <source>The variance of the weight of the cue&apos;s first feature, before the trial.</source>
        <translation>Die Varianz des Gewichts für das erste Merkmal des Hinweisreizes, vor dem Durchgang.</translation>
    </message>
    <message>
        <source>Valence</source>
        <translation>Valenz</translation>
    </message>
    <message>
        <source>Whether the response grows with positive or with negative value. Automatic is aversive when every outcome is.</source>
        <translation>Ob die Reaktion mit positivem oder negativem Wert wächst. „Automatisch“ ist aversiv, wenn jede Konsequenz aversiv ist.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Appetitive</source>
        <translation>Appetitiv</translation>
    </message>
    <message>
        <source>Aversive</source>
        <translation>Aversiv</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>How a cue is represented in time: one feature per step since its onset, one while it is on, or a few that broaden as its memory fades.</source>
        <translation>Wie ein Hinweisreiz zeitlich repräsentiert wird: ein Merkmal pro Schritt seit seinem Beginn, eines, solange er andauert, oder einige, die breiter werden, während die Erinnerung verblasst.</translation>
    </message>
    <message>
        <source>Delay line (CSC)</source>
        <translation>Verzögerungskette (CSC)</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Präsenz</translation>
    </message>
    <message>
        <source>Microstimuli</source>
        <translation>Mikrostimuli</translation>
    </message>
    <message>
        <source>How many features each stimulus has.</source>
        <translation>Wie viele Merkmale jeder Reiz hat.</translation>
    </message>
    <message>
        <source>Memory decay</source>
        <translation>Gedächtniszerfall</translation>
    </message>
    <message>
        <source>What is left of a stimulus&apos;s memory trace after one step.</source>
        <translation>Was nach einem Schritt von der Gedächtnisspur eines Reizes bleibt.</translation>
    </message>
    <message>
        <source>Width σ</source>
        <translation>Breite σ</translation>
    </message>
    <message>
        <source>The breadth of each microstimulus, on the trace&apos;s scale of 0 to 1.</source>
        <translation>Die Breite jedes Mikrostimulus, auf der Skala der Spur von 0 bis 1.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>How long a delay line runs on after its cue ends, within the trial.</source>
        <translation>Wie lange eine Verzögerungskette nach dem Ende ihres Hinweisreizes innerhalb des Durchgangs weiterläuft.</translation>
    </message>
    <message>
        <source>Outcomes have features</source>
        <translation>Konsequenzen haben Merkmale</translation>
    </message>
    <message>
        <source>Lets an outcome act as a cue for what follows it.</source>
        <translation>Lässt eine Konsequenz als Hinweisreiz für das wirken, was ihr folgt.</translation>
    </message>
    <message>
        <source>Scale of dips</source>
        <translation>Einbruchsfaktor</translation>
    </message>
    <message>
        <source>Multiplies negative errors in the dopamine readout. Learning is not affected.</source>
        <translation>Multipliziert negative Fehler im Dopaminsignal. Das Lernen bleibt unberührt.</translation>
    </message>
    <message>
        <source>Sensor rise</source>
        <translation>Sensoranstieg</translation>
    </message>
    <message>
        <source>The time constant with which the sensor&apos;s signal rises. 0 is at once.</source>
        <translation>Die Zeitkonstante, mit der das Sensorsignal ansteigt. 0 heißt sofort.</translation>
    </message>
    <message>
        <source>Sensor decay</source>
        <translation>Sensorabfall</translation>
    </message>
    <message>
        <source>The time constant with which the sensor&apos;s signal fades. 0 is at once.</source>
        <translation>Die Zeitkonstante, mit der das Sensorsignal abklingt. 0 heißt sofort.</translation>
    </message>
    <message>
        <source>Learning rate α</source>
        <translation>Lernrate α</translation>
    </message>
    <message>
        <source>The share of the error that is learned at once. Set per stimulus, it is that cue&apos;s salience.</source>
        <translation>Der Anteil des Fehlers, der auf einmal gelernt wird. Pro Reiz festgelegt, ist er dessen Salienz.</translation>
    </message>
    <message>
        <source>Discount γ</source>
        <translation>Diskontfaktor γ</translation>
    </message>
    <message>
        <source>What an outcome is worth one step earlier. 1 is no discounting.</source>
        <translation>Was eine Konsequenz einen Schritt früher wert ist. 1 heißt keine Diskontierung.</translation>
    </message>
    <message>
        <source>Trace decay λ</source>
        <translation>Spurzerfall λ</translation>
    </message>
    <message>
        <source>How far back in time an error reaches. 0 gives TD(0).</source>
        <translation>Wie weit ein Fehler zeitlich zurückreicht. 0 ergibt TD(0).</translation>
    </message>
    <message>
        <source>Stimulus trace</source>
        <translation>Reizspur</translation>
    </message>
    <message>
        <source>What is left of a cue&apos;s trace after one step.</source>
        <translation>Was nach einem Schritt von der Spur eines Hinweisreizes bleibt.</translation>
    </message>
    <message>
        <source>Outcome rate β</source>
        <translation>β mit Konsequenz</translation>
    </message>
    <message>
        <source>Scales learning on trials with an outcome.</source>
        <translation>Skaliert das Lernen in Durchgängen mit Konsequenz.</translation>
    </message>
    <message>
        <source>No-outcome rate β</source>
        <translation>β ohne Konsequenz</translation>
    </message>
    <message>
        <source>Scales learning on trials with no outcome.</source>
        <translation>Skaliert das Lernen in Durchgängen ohne Konsequenz.</translation>
    </message>
    <message>
        <source>Context salience</source>
        <translation>Kontextsalienz</translation>
    </message>
    <message>
        <source>How salient a context is beside a cue, unless it has a value of its own.</source>
        <translation>Wie salient ein Kontext im Vergleich zu einem Hinweisreiz ist, sofern er keinen eigenen Wert hat.</translation>
    </message>
    <message>
        <source>Configural cues</source>
        <translation>Konfigurale Reize</translation>
    </message>
    <message>
        <source>Gives each compound a cue of its own, written (AB).</source>
        <translation>Gibt jedem Verbundreiz einen eigenen Hinweisreiz, geschrieben (AB).</translation>
    </message>
    <message>
        <source>Whether different outcomes, such as food and shock, add up to one prediction or are each predicted by a learner of their own.</source>
        <translation>Ob verschiedene Konsequenzen, etwa Futter und Schock, sich zu einer Vorhersage addieren oder jeweils von einem eigenen Lernsystem vorhergesagt werden.</translation>
    </message>
    <message>
        <source>Summed</source>
        <translation>Summiert</translation>
    </message>
    <message>
        <source>Trials are episodes</source>
        <translation>Durchgänge sind Episoden</translation>
    </message>
    <message>
        <source>Skips the intervals, and starts each trial with no traces and no memory of earlier onsets.</source>
        <translation>Überspringt die Intervalle und beginnt jeden Durchgang ohne Spuren und ohne Erinnerung an frühere Reizbeginne.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The value above which there is a response.</source>
        <translation>Der Wert, oberhalb dessen eine Reaktion auftritt.</translation>
    </message>
    <message>
        <source>Response decay</source>
        <translation>Reaktionszerfall</translation>
    </message>
    <message>
        <source>What is left of the response after one step. 0 follows the value at once.</source>
        <translation>Was nach einem Schritt von der Reaktion bleibt. Bei 0 folgt sie dem Wert sofort.</translation>
    </message>
    <message>
        <source>Chosen on the 30 phenomena</source>
        <translation>Anhand der 30 Phänomene gewählt</translation>
    </message>
    <message>
        <source>trial type %1 has over %2 cues that may or may not come, which is too many compounds to tell apart.</source>
        <translation>Durchgangstyp %1 hat mehr als %2 Hinweisreize, die kommen oder ausbleiben können; das sind zu viele Verbundreize, um sie zu unterscheiden.</translation>
    </message>
    <message>
        <source>The share of the error that is learned at once.</source>
        <translation>Der Anteil des Fehlers, der auf einmal gelernt wird.</translation>
    </message>
    <message>
        <source>What a reward is worth one move earlier.</source>
        <translation>Was eine Belohnung einen Zug früher wert ist.</translation>
    </message>
    <message>
        <source>Exploration ε</source>
        <translation>Exploration ε</translation>
    </message>
    <message>
        <source>The chance of a random move in place of the best one.</source>
        <translation>Die Wahrscheinlichkeit eines zufälligen Zugs statt des besten.</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <source>What everything is thought to be worth before any learning.</source>
        <translation>Der Wert, der vor jedem Lernen für alles angenommen wird.</translation>
    </message>
    <message>
        <source>wind is a number from 0 to 9 for each column, not “%1”.</source>
        <translation>wind ist eine Zahl von 0 bis 9 pro Spalte, nicht „%1“.</translation>
    </message>
    <message>
        <source>the settings are step, goal, reward, punishment, cliff, wind, and moves (2 or 4).</source>
        <translation>die Einstellungen sind step, goal, reward, punishment, cliff, wind und moves (2 oder 4).</translation>
    </message>
    <message>
        <source>“%1” is not a number such as -0.5.</source>
        <translation>„%1“ ist keine Zahl wie -0.5.</translation>
    </message>
    <message>
        <source>“%1”, in cell %2, is not one of . # S G E + - C.</source>
        <translation>„%1“ in Feld %2 ist keines der Zeichen . # S G E + - C.</translation>
    </message>
    <message>
        <source>this row has %1 cells, and the first has %2.</source>
        <translation>diese Zeile hat %1 Felder, die erste aber %2.</translation>
    </message>
    <message>
        <source>a maze has at most %1 rows and %1 columns.</source>
        <translation>ein Labyrinth hat höchstens %1 Zeilen und %1 Spalten.</translation>
    </message>
    <message>
        <source>there is more than one start.</source>
        <translation>es gibt mehr als einen Start.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a tile</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a tile</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Punishment</source>
        <translation>Bestrafung</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Klippe</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>There is no grid. Draw one in . and #, with S for the start and G for the goal.</source>
        <translation>Es gibt kein Gitter. Zeichnen Sie eines aus . und #, mit S für den Start und G für das Ziel.</translation>
    </message>
    <message>
        <source>The wind has %1 numbers, and the grid %2 columns.</source>
        <translation>Der Wind hat %1 Zahlen, das Gitter aber %2 Spalten.</translation>
    </message>
    <message>
        <source>Dyna-Q</source>
        <translation>Dyna-Q</translation>
    </message>
    <message>
        <source>Q-learning that also plans, by replaying moves that it remembers.</source>
        <translation>Q-Learning, das zusätzlich plant, indem es erinnerte Züge wiederholt.</translation>
    </message>
    <message>
        <source>Planning steps</source>
        <translation>Planungsschritte</translation>
    </message>
    <message>
        <source>How many remembered moves it replays after each real one.</source>
        <translation>Wie viele erinnerte Züge nach jedem echten wiederholt werden.</translation>
    </message>
    <message>
        <source>Expected Sarsa</source>
        <translation>Expected Sarsa</translation>
    </message>
    <message>
        <source>Learns from the average over the moves that it might take next.</source>
        <translation>Lernt aus dem Mittel über die möglichen nächsten Züge.</translation>
    </message>
    <message>
        <source>Learns only when an episode ends, from the discounted reward that followed each move.</source>
        <translation>Lernt erst am Ende einer Episode, aus der diskontierten Belohnung, die jedem Zug folgte.</translation>
    </message>
    <message>
        <source>Monte-Carlo prediction</source>
        <translation>Monte-Carlo-Vorhersage</translation>
    </message>
    <message>
        <source>Walks at random, and when an episode ends learns what each cell on the way was worth.</source>
        <translation>Läuft zufällig und lernt am Ende einer Episode, was jedes Feld auf dem Weg wert war.</translation>
    </message>
    <message>
        <source>Q-learning</source>
        <translation>Q-Learning</translation>
    </message>
    <message>
        <source>Learns from the best next move, whether or not it then takes it.</source>
        <translation>Lernt aus dem besten nächsten Zug, ob er dann gewählt wird oder nicht.</translation>
    </message>
    <message>
        <source>Sarsa (TD)</source>
        <translation>Sarsa (TD)</translation>
    </message>
    <message>
        <source>Learns after every move, from the value of the move that it takes next.</source>
        <translation>Lernt nach jedem Zug aus dem Wert des als Nächstes gewählten Zugs.</translation>
    </message>
    <message>
        <source>How far back along the path an error reaches. 0 gives TD(0).</source>
        <translation>Wie weit ein Fehler entlang des Wegs zurückreicht. 0 ergibt TD(0).</translation>
    </message>
    <message>
        <source>TD(0) prediction</source>
        <translation>TD(0)-Vorhersage</translation>
    </message>
    <message>
        <source>Walks at random, and after every move learns what the cell it left is worth.</source>
        <translation>Läuft zufällig und lernt nach jedem Zug, was das verlassene Feld wert ist.</translation>
    </message>
    <message>
        <source>The maze has no start. Put one (S) on an open cell.</source>
        <translation>Das Labyrinth hat keinen Start. Setzen Sie einen (S) auf ein offenes Feld.</translation>
    </message>
    <message>
        <source>The maze has no goal. Put one (G) on an open cell.</source>
        <translation>Das Labyrinth hat kein Ziel. Setzen Sie eines (G) auf ein offenes Feld.</translation>
    </message>
    <message>
        <source>No goal can be reached from the start. Open a way, or weaken the wind.</source>
        <translation>Vom Start aus ist kein Ziel erreichbar. Öffnen Sie einen Weg oder schwächen Sie den Wind ab.</translation>
    </message>
    <message>
        <source>The numbers kept with %1 were damaged, so these are computed again.</source>
        <translation>Die mit %1 gemerkten Zahlen waren beschädigt, daher sind diese neu berechnet.</translation>
    </message>
    <message>
        <source>This version&apos;s rule gives other numbers than were kept in %1. This view uses the new ones.</source>
        <translation>Die Regel dieser Version liefert andere Zahlen, als in %1 gemerkt wurden. Diese Ansicht verwendet die neuen.</translation>
    </message>
    <message>
        <source>no result.</source>
        <translation>kein Ergebnis.</translation>
    </message>
    <message>
        <source>subject %1</source>
        <translation>Versuchstier %1</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>This chart&apos;s kept run was deleted.</source>
        <translation>Der gemerkte Lauf dieses Diagramms wurde gelöscht.</translation>
    </message>
    <message>
        <source>This chart&apos;s group was deleted.</source>
        <translation>Die Gruppe dieses Diagramms wurde gelöscht.</translation>
    </message>
    <message>
        <source>No trials yet. Type some into the design, such as 20A+.</source>
        <translation>Noch keine Durchgänge. Tippen Sie welche in den Versuchsplan, etwa 20A+.</translation>
    </message>
    <message>
        <source>This chart&apos;s model was deleted.</source>
        <translation>Das Modell dieses Diagramms wurde gelöscht.</translation>
    </message>
    <message>
        <source>Add a model, or switch one on, to see what it learns.</source>
        <translation>Fügen Sie ein Modell hinzu oder schalten Sie eines ein, um zu sehen, was es lernt.</translation>
    </message>
    <message>
        <source>delivered</source>
        <translation>dargeboten</translation>
    </message>
    <message>
        <source>Time from %1 (s)</source>
        <translation>Zeit ab %1 (s)</translation>
    </message>
    <message>
        <source>Time from trial start (s)</source>
        <translation>Zeit im Durchgang (s)</translation>
    </message>
    <message>
        <source>A chart can show a sweep of one or two things.</source>
        <translation>Ein Diagramm kann einen Sweep über eine oder zwei Variablen zeigen.</translation>
    </message>
    <message>
        <source>These trials have nothing for this chart to show.</source>
        <translation>Diese Durchgänge enthalten nichts, was dieses Diagramm zeigen könnte.</translation>
    </message>
    <message>
        <source>%1 cannot be shown split or aligned.</source>
        <translation>%1 lässt sich nicht aufgeteilt oder ausgerichtet zeigen.</translation>
    </message>
    <message>
        <source>%1 has times within trials, so it goes on a chart over time.</source>
        <translation>%1 hat Zeiten innerhalb der Durchgänge und gehört daher in ein Diagramm über die Zeit.</translation>
    </message>
    <message>
        <source>%1 has no times within trials, so it goes on a learning curve or a test.</source>
        <translation>%1 hat keine Zeiten innerhalb der Durchgänge und gehört daher in eine Lernkurve oder einen Test.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Trial of its type</source>
        <translation>Durchgang je Typ</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Observed − model</source>
        <translation>Beobachtet − Modell</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Only the prediction rules, which walk at random, have true values to be held to.</source>
        <translation>Nur für die Vorhersageregeln, die zufällig laufen, gibt es wahre Werte zum Vergleich.</translation>
    </message>
    <message>
        <source>Add an agent to the maze, or switch one on.</source>
        <translation>Fügen Sie dem Labyrinth einen Agenten hinzu oder schalten Sie einen ein.</translation>
    </message>
    <message>
        <source>Episode</source>
        <translation>Episode</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation>
            <numerusform>%n Durchgang</numerusform>
            <numerusform>%n Durchgänge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (probe)</source>
        <translation>%1 (Test)</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, dann </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>The first %1 of %2 trial types</source>
        <translation>Die ersten %1 von %2 Durchgangstypen</translation>
    </message>
    <message>
        <source>%1:  %2</source>
        <translation>%1:  %2</translation>
    </message>
    <message>
        <source>There are no events to draw.</source>
        <translation>Es gibt keine Ereignisse zum Zeichnen.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>No model here has a discount.</source>
        <translation>Kein Modell hier hat einen Diskontfaktor.</translation>
    </message>
    <message>
        <source>Wait (s)</source>
        <translation>Wartezeit (s)</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Timescale τ</source>
        <translation>Zeitskala τ</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>divergiert</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Konsequenz</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Teaching signal</source>
        <translation>Lernsignal</translation>
    </message>
    <message>
        <source>TD error</source>
        <translation>TD-Fehler</translation>
    </message>
    <message>
        <source>Prediction error</source>
        <translation>Vorhersagefehler</translation>
    </message>
    <message>
        <source>Trial %1, %2</source>
        <translation>Durchgang %1, %2</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Durchgang %1</translation>
    </message>
    <message>
        <source>%1 (varies)</source>
        <translation>%1 (variiert)</translation>
    </message>
    <message>
        <source>True return</source>
        <translation>Wahrer Return</translation>
    </message>
    <message>
        <source>%1 by trial</source>
        <translation>%1 je Durchgang</translation>
    </message>
    <message>
        <source>%1 trial</source>
        <translation>Durchgang (%1)</translation>
    </message>
    <message>
        <source>Value by trial</source>
        <translation>Wert je Durchgang</translation>
    </message>
    <message>
        <source>TD error by trial</source>
        <translation>TD-Fehler je Durchgang</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>Cue strength</source>
        <translation>Assoziationsstärke</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Model at the data</source>
        <translation>Modell an den Datenpunkten</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Discounting</source>
        <translation>Diskontierung</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Versuchsplan</translation>
    </message>
    <message>
        <source>Maze learning curve</source>
        <translation>Labyrinth-Lernkurve</translation>
    </message>
    <message>
        <source>Maze values</source>
        <translation>Labyrinth-Werte</translation>
    </message>
    <message>
        <source>With earlier trials</source>
        <translation>Mit früheren Durchgängen</translation>
    </message>
    <message>
        <source>This trial only</source>
        <translation>Nur dieser Durchgang</translation>
    </message>
    <message>
        <source>Each trial type</source>
        <translation>Jeder Durchgangstyp</translation>
    </message>
    <message>
        <source>Suppression ratio</source>
        <translation>Suppressionsquotient</translation>
    </message>
    <message>
        <source>Compound strength</source>
        <translation>Stärke des Verbundreizes</translation>
    </message>
    <message>
        <source>Value at cue onset</source>
        <translation>Wert bei Reizbeginn</translation>
    </message>
    <message>
        <source>True return at cue onset</source>
        <translation>Wahrer Return bei Reizbeginn</translation>
    </message>
    <message>
        <source>Error at cue</source>
        <translation>Fehler bei Hinweisreiz</translation>
    </message>
    <message>
        <source>Error at outcome</source>
        <translation>Fehler bei Konsequenz</translation>
    </message>
    <message>
        <source>Steps per episode</source>
        <translation>Schritte pro Episode</translation>
    </message>
    <message>
        <source>Reward per episode</source>
        <translation>Belohnung pro Episode</translation>
    </message>
    <message>
        <source>RMS error of values</source>
        <translation>RMS-Fehler der Werte</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Onset of %1</source>
        <translation>Beginn von %1</translation>
    </message>
    <message>
        <source>Duration of %1</source>
        <translation>Dauer von %1</translation>
    </message>
    <message>
        <source>Size of %1</source>
        <translation>Größe von %1</translation>
    </message>
    <message>
        <source>Spread of %1</source>
        <translation>Streuung von %1</translation>
    </message>
    <message>
        <source>Probability of %1</source>
        <translation>Wahrscheinlichkeit von %1</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Trial type %1</source>
        <translation>Durchgangstyp %1</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Values: %1. Missing: %2. Subjects: %3.</source>
        <translation>Werte: %1. Fehlend: %2. Versuchstiere: %3.</translation>
    </message>
    <message>
        <source>Row %1, cell %2 of the pasted block, “%3”. %4</source>
        <translation>Zeile %1, Zelle %2 des eingefügten Blocks, „%3“. %4</translation>
    </message>
    <message>
        <source>One column, 89 mm</source>
        <translation>Eine Spalte, 89 mm</translation>
    </message>
    <message>
        <source>1½ columns, 120 mm</source>
        <translation>1½ Spalten, 120 mm</translation>
    </message>
    <message>
        <source>Two columns, 183 mm</source>
        <translation>Zwei Spalten, 183 mm</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>Folie, 16:9</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Zufalls-Seed</translation>
    </message>
    <message>
        <source>Largest outcome</source>
        <translation>Größte Konsequenz</translation>
    </message>
    <message>
        <source>Kind of %1</source>
        <translation>Art von %1</translation>
    </message>
    <message>
        <source>Stimulation that replaces the error</source>
        <translation>Stimulation, die den Fehler ersetzt</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Place of %1</source>
        <translation>Position von %1</translation>
    </message>
    <message>
        <source>Trial type</source>
        <translation>Durchgangstyp</translation>
    </message>
    <message>
        <source>Length of %1</source>
        <translation>Länge von %1</translation>
    </message>
    <message>
        <source>Event in %1</source>
        <translation>Ereignis in %1</translation>
    </message>
    <message>
        <source>%1 from the onset of %2</source>
        <translation>%1 ab Beginn von %2</translation>
    </message>
    <message>
        <source>%1 from the end of %2</source>
        <translation>%1 ab Ende von %2</translation>
    </message>
    <message>
        <source>Onset of %1 in %2</source>
        <translation>Beginn von %1 in %2</translation>
    </message>
    <message>
        <source>Duration of %1 in %2</source>
        <translation>Dauer von %1 in %2</translation>
    </message>
    <message>
        <source>Magnitude of %1 in %2</source>
        <translation>Größe von %1 in %2</translation>
    </message>
    <message>
        <source>Probability of %1 in %2</source>
        <translation>Wahrscheinlichkeit von %1 in %2</translation>
    </message>
    <message>
        <source>%1 for %2 in %3</source>
        <translation>%1 für %2 in %3</translation>
    </message>
    <message>
        <source>There is no run to keep: no model has results for any trials.</source>
        <translation>Es gibt keinen Lauf zum Merken: Kein Modell hat Ergebnisse für Durchgänge.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Kept on %1 by Cuebook %2, with seed %3</source>
        <translation>Gemerkt am %1 mit Cuebook %2, Seed %3</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1 added: %2</source>
        <translation>%1 hinzugefügt: %2</translation>
    </message>
    <message>
        <source>%1 removed: %2</source>
        <translation>%1 entfernt: %2</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Readout</source>
        <translation>Wertanzeige</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Control</source>
        <comment>a slider</comment>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Trial slider</source>
        <translation>Durchgangsregler</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Kept run</source>
        <translation>Gemerkter Lauf</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Abbildung %1</translation>
    </message>
    <message>
        <source>Sweep %1</source>
        <translation>Sweep %1</translation>
    </message>
    <message>
        <source>Fit %1</source>
        <translation>Anpassung %1</translation>
    </message>
    <message>
        <source>Recovery %1</source>
        <translation>Recovery %1</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>they do not match the protocol</source>
        <translation>sie passen nicht zum Protokoll</translation>
    </message>
    <message>
        <source>it is not a Cuebook project</source>
        <translation>es ist kein Cuebook-Projekt</translation>
    </message>
    <message>
        <source>Cuebook %1 saved it in format %2, and this version reads up to format %3. Install a newer Cuebook</source>
        <translation>Cuebook %1 hat es im Format %2 gespeichert, diese Version liest nur bis Format %3. Installieren Sie ein neueres Cuebook</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>%1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>The results stored in %1 cannot be used (%2), so they are computed again. The protocol and models are whole.</source>
        <translation>Die in %1 gespeicherten Ergebnisse sind nicht verwendbar (%2) und werden neu berechnet. Protokoll und Modelle sind unversehrt.</translation>
    </message>
    <message>
        <source>its document is damaged near line %1</source>
        <translation>das Dokument ist nahe Zeile %1 beschädigt</translation>
    </message>
    <message>
        <source>%1 Or vary fewer values, or use more shards.</source>
        <translation>%1 Oder variieren Sie weniger Werte oder verwenden Sie mehr Shards.</translation>
    </message>
    <message>
        <source>this version cannot run it.</source>
        <translation>diese Version kann es nicht ausführen.</translation>
    </message>
    <message>
        <source>group %1, table %2, column %3</source>
        <translation>Gruppe %1, Tabelle %2, Spalte %3</translation>
    </message>
    <message>
        <source>%1 has %2 rows stored, and %3 now.</source>
        <translation>%1 hat gespeichert %2 Zeilen, jetzt aber %3.</translation>
    </message>
    <message>
        <source>%1, row %2 is %3 as stored, and %4 now.</source>
        <translation>%1, Zeile %2 ist gespeichert %3, jetzt aber %4.</translation>
    </message>
    <message>
        <source>it is cut short or damaged</source>
        <translation>die Datei ist unvollständig oder beschädigt</translation>
    </message>
    <message>
        <source>its part “%1” is missing or damaged</source>
        <translation>der Teil „%1“ fehlt oder ist beschädigt</translation>
    </message>
    <message>
        <source>is beyond the limit of %1</source>
        <translation>überschreitet die Grenze von %1</translation>
    </message>
    <message>
        <source>is negative</source>
        <translation>ist negativ</translation>
    </message>
    <message>
        <source>%1 has %2 steps, and the limit is %3. Use a longer time step.</source>
        <translation>%1 hat %2 Schritte, die Grenze liegt bei %3. Verwenden Sie einen längeren Zeitschritt.</translation>
    </message>
    <message>
        <source>The length of trial type %1 %2.</source>
        <translation>Die Länge von Durchgangstyp %1 %2.</translation>
    </message>
    <message>
        <source>%1 is shorter than the time step of %2.</source>
        <translation>%1 ist kürzer als der Zeitschritt von %2.</translation>
    </message>
    <message>
        <source>%1 in trial type %2</source>
        <translation>%1 in Durchgangstyp %2</translation>
    </message>
    <message>
        <source>The magnitude of %1 %2.</source>
        <translation>Die Größe von %1 %2.</translation>
    </message>
    <message>
        <source>The probability of %1 must be from 0 to 1.</source>
        <translation>Die Wahrscheinlichkeit von %1 muss zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>The onset of %1 %2.</source>
        <translation>Der Beginn von %1 %2.</translation>
    </message>
    <message>
        <source>The duration of %1 %2.</source>
        <translation>Die Dauer von %1 %2.</translation>
    </message>
    <message>
        <source>The anchors of %1 go round in a circle.</source>
        <translation>Die Anker von %1 verweisen im Kreis aufeinander.</translation>
    </message>
    <message>
        <source>%1 starts before the trial does, at %2.</source>
        <translation>%1 beginnt vor dem Durchgang, bei %2.</translation>
    </message>
    <message>
        <source>%1 reaches %2, which does not fit in the trial&apos;s %3 at steps of %4. Move it or lengthen the trial.</source>
        <translation>%1 reicht bis %2 und passt bei Schritten von %4 nicht in die Durchgangslänge von %3. Verschieben Sie das Ereignis oder verlängern Sie den Durchgang.</translation>
    </message>
    <message>
        <source>%1 is shorter than the time step, and lasts one step of %2.</source>
        <translation>%1 ist kürzer als der Zeitschritt und dauert einen Schritt von %2.</translation>
    </message>
    <message>
        <source>%1 is rounded to whole time steps, and is on from %2 to %3.</source>
        <translation>%1 wird auf ganze Zeitschritte gerundet und dauert von %2 bis %3.</translation>
    </message>
    <message>
        <source>Two events of %1 overlap, near %2.</source>
        <translation>Zwei Ereignisse von %1 überlappen sich, etwa bei %2.</translation>
    </message>
    <message>
        <source>group %1, phase %2</source>
        <translation>Gruppe %1, Phase %2</translation>
    </message>
    <message>
        <source>The interval in %1 %2.</source>
        <translation>Das Intervall in %1 %2.</translation>
    </message>
    <message>
        <source>The interval in %1</source>
        <translation>Das Intervall in %1</translation>
    </message>
    <message>
        <source>The background outcomes in %1 have a rate or magnitude out of range.</source>
        <translation>Rate oder Größe der Hintergrundkonsequenzen in %1 liegt außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>The trials in %1 cannot be shuffled with a longest run of %2. Allow longer runs, or balance the counts.</source>
        <translation>Die Durchgänge in %1 lassen sich nicht so mischen, dass höchstens %2 gleiche aufeinanderfolgen. Erlauben Sie längere Serien oder gleichen Sie die Anzahlen an.</translation>
    </message>
    <message>
        <source>The time step must be at least a microsecond.</source>
        <translation>Der Zeitschritt muss mindestens eine Mikrosekunde betragen.</translation>
    </message>
    <message>
        <source>The number of subjects must be from 1 to %1.</source>
        <translation>Die Zahl der Versuchstiere muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>Group %1 has %2 trials, and the limit is %3.</source>
        <translation>Gruppe %1 hat %2 Durchgänge, die Grenze liegt bei %3.</translation>
    </message>
    <message>
        <source>Group %1 has about %2 events, and the limit is %3. Use fewer trials or a lower background rate.</source>
        <translation>Gruppe %1 hat etwa %2 Ereignisse, die Grenze liegt bei %3. Verwenden Sie weniger Durchgänge oder eine niedrigere Hintergrundrate.</translation>
    </message>
    <message>
        <source>there is no trial type called “%1”.</source>
        <translation>es gibt keinen Durchgangstyp namens „%1“.</translation>
    </message>
    <message>
        <source>The name “%1” is already in use.</source>
        <translation>Der Name „%1“ wird bereits verwendet.</translation>
    </message>
    <message>
        <source>That event already follows this one.</source>
        <translation>Jenes Ereignis folgt bereits diesem.</translation>
    </message>
    <message>
        <source>A stimulus needs a symbol.</source>
        <translation>Ein Reiz braucht ein Symbol.</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>the design is empty. Try 20A+ | 20A-.</source>
        <translation>der Versuchsplan ist leer. Versuchen Sie 20A+ | 20A-.</translation>
    </message>
    <message>
        <source>a phase takes only one of rand, seq and blocks.</source>
        <translation>eine Phase erlaubt nur eines von rand, seq und blocks.</translation>
    </message>
    <message>
        <source>unexpected “%1”. Put / between trial types, and write a numbered cue as A^1.</source>
        <translation>unerwartetes „%1“. Setzen Sie / zwischen Durchgangstypen und schreiben Sie einen nummerierten Hinweisreiz als A^1.</translation>
    </message>
    <message>
        <source>unexpected “%1”. Put / between trial types.</source>
        <translation>unerwartetes „%1“. Setzen Sie / zwischen Durchgangstypen.</translation>
    </message>
    <message>
        <source>unexpected “%1”.</source>
        <translation>unerwartetes „%1“.</translation>
    </message>
    <message>
        <source>there is already a group called “%1”.</source>
        <translation>es gibt bereits eine Gruppe namens „%1“.</translation>
    </message>
    <message>
        <source>a count must be from 1 to %1.</source>
        <translation>eine Anzahl muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>a cue must follow &gt;.</source>
        <translation>auf &gt; muss ein Hinweisreiz folgen.</translation>
    </message>
    <message>
        <source>a trial is missing here, such as A+ or AB-.</source>
        <translation>hier fehlt ein Durchgang, etwa A+ oder AB-.</translation>
    </message>
    <message>
        <source>write a probability as +50%, and put / between trial types.</source>
        <translation>schreiben Sie eine Wahrscheinlichkeit als +50% und setzen Sie / zwischen Durchgangstypen.</translation>
    </message>
    <message>
        <source>a probability must be from 0% to 100%.</source>
        <translation>eine Wahrscheinlichkeit muss zwischen 0% und 100% liegen.</translation>
    </message>
    <message>
        <source>%1 is in this compound twice. A name of several letters goes in brackets, as in (tone).</source>
        <translation>%1 kommt in diesem Verbundreiz zweimal vor. Ein Name aus mehreren Buchstaben steht in Klammern, etwa (Ton).</translation>
    </message>
    <message>
        <source>a number must follow ^.</source>
        <translation>auf ^ muss eine Zahl folgen.</translation>
    </message>
    <message>
        <source>the name in these brackets is empty.</source>
        <translation>der Name in diesen Klammern ist leer.</translation>
    </message>
    <message>
        <source>this “%1” is never closed.</source>
        <translation>dieses „%1“ wird nie geschlossen.</translation>
    </message>
    <message>
        <source>%1 × %2 as probes without learning</source>
        <translation>%1 × %2 als Testdurchgänge ohne Lernen</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 trials to a block</source>
        <translation>%1 Durchgänge pro Block</translation>
    </message>
    <message>
        <source>with at most %1 of one type in a row</source>
        <translation>mit höchstens %1 desselben Typs in Folge</translation>
    </message>
    <message>
        <source>with intervals of %1</source>
        <translation>mit Intervallen von %1</translation>
    </message>
    <message>
        <source>in context %1</source>
        <translation>im Kontext %1</translation>
    </message>
    <message>
        <source>with %1 (magnitude %2) at a Poisson rate of %3 per s throughout</source>
        <translation>durchgehend mit %1 (Größe %2) bei einer Poisson-Rate von %3 pro s</translation>
    </message>
    <message>
        <source>with %1 (magnitude %2) at a Poisson rate of %3 per s in the intervals</source>
        <translation>in den Intervallen mit %1 (Größe %2) bei einer Poisson-Rate von %3 pro s</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Hinweisreiz</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Stimulation</source>
        <translation>Stimulation</translation>
    </message>
    <message>
        <source>Interleaved</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>Wie aufgeführt</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Shuffled in blocks</source>
        <translation>Blockweise gemischt</translation>
    </message>
    <message>
        <source>needs a list of values with weights above 0</source>
        <translation>braucht eine Liste von Werten mit Gewichten über 0</translation>
    </message>
    <message>
        <source>has a lower bound above its upper bound</source>
        <translation>hat eine Untergrenze über der Obergrenze</translation>
    </message>
    <message>
        <source>needs a standard deviation above 0</source>
        <translation>braucht eine Standardabweichung über 0</translation>
    </message>
    <message>
        <source>has a mean outside its bounds</source>
        <translation>hat einen Mittelwert außerhalb der Grenzen</translation>
    </message>
    <message>
        <source>needs a mean above its lower bound</source>
        <translation>braucht einen Mittelwert über der Untergrenze</translation>
    </message>
    <message>
        <source>%1 (normal, mean %2, SD %3)</source>
        <translation>%1 (normalverteilt, Mittelwert %2, SD %3)</translation>
    </message>
    <message>
        <source>%1 (exponential, mean %2)</source>
        <translation>%1 (exponentialverteilt, Mittelwert %2)</translation>
    </message>
    <message>
        <source>%1 (weight %2)</source>
        <translation>%1 (Gewicht %2)</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>there is not enough memory. Use fewer trials or a longer time step.</source>
        <translation>der Arbeitsspeicher reicht nicht aus. Verwenden Sie weniger Durchgänge oder einen längeren Zeitschritt.</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>Durchgang %1</translation>
    </message>
    <message>
        <source>%1 of group %2</source>
        <translation>%1 von Gruppe %2</translation>
    </message>
    <message>
        <source>the values diverged on %1. Lower %2, or else lambda.</source>
        <translation>die Werte divergierten in %1. Verringern Sie %2 oder aber lambda.</translation>
    </message>
    <message>
        <source>the values diverged on %1. Lower %2.</source>
        <translation>die Werte divergierten in %1. Verringern Sie %2.</translation>
    </message>
    <message>
        <source>a sweep can vary up to %1 things at once.</source>
        <translation>ein Sweep kann bis zu %1 Variablen zugleich variieren.</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>bei %1: %2</translation>
    </message>
    <message>
        <source>%1 needs a stimulus that some trial type has.</source>
        <translation>%1 braucht einen Reiz, der in einem Durchgangstyp vorkommt.</translation>
    </message>
    <message>
        <source>%1 needs a trial with both a cue and an outcome.</source>
        <translation>%1 braucht einen Durchgang mit Hinweisreiz und Konsequenz.</translation>
    </message>
    <message>
        <source>Interstimulus interval</source>
        <translation>Interstimulusintervall</translation>
    </message>
    <message>
        <source>Delay of the outcome</source>
        <translation>Verzögerung der Konsequenz</translation>
    </message>
    <message>
        <source>Intertrial interval</source>
        <translation>Intertrialintervall</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Onset</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>a sweep takes from 1 to %1 values of %2.</source>
        <translation>ein Sweep erlaubt 1 bis %1 Werte von %2.</translation>
    </message>
    <message>
        <source>the stimulus whose %1 was swept has been deleted.</source>
        <translation>der Reiz, für den %1 variiert wurde, ist gelöscht worden.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The results would need %1 GB of memory, and the limit is %2 GB. Use fewer trials or a longer time step.</source>
        <translation>Die Ergebnisse bräuchten %1 GB Arbeitsspeicher, die Grenze liegt bei %2 GB. Verwenden Sie weniger Durchgänge oder einen längeren Zeitschritt.</translation>
    </message>
    <message>
        <source>The run would take %1 steps, and the limit is %2. Use fewer subjects or trials, or a longer time step.</source>
        <translation>Der Lauf bräuchte %1 Schritte, die Grenze liegt bei %2. Verwenden Sie weniger Versuchstiere oder Durchgänge oder einen längeren Zeitschritt.</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>+%1 weitere</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows.</source>
        <translation>Die ersten %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>This kept run was deleted.</source>
        <translation>Dieser gemerkte Lauf wurde gelöscht.</translation>
    </message>
    <message>
        <source>The set-up is still the same.</source>
        <translation>Der Aufbau ist unverändert.</translation>
    </message>
    <message>
        <source>Since then:</source>
        <translation>Seitdem:</translation>
    </message>
    <message>
        <source>%1 must end in .pdf or .html.</source>
        <translation>%1 muss auf .pdf oder .html enden.</translation>
    </message>
    <message>
        <source>This project&apos;s notebook has no pages.</source>
        <translation>Das Laborbuch dieses Projekts hat keine Seiten.</translation>
    </message>
    <message>
        <source>An image of %1 × %2 pixels is too large. Lower the resolution, or export as PDF.</source>
        <translation>Ein Bild mit %1 × %2 Pixeln ist zu groß. Verringern Sie die Auflösung oder exportieren Sie als PDF.</translation>
    </message>
    <message>
        <source>the image could not be encoded</source>
        <translation>das Bild konnte nicht kodiert werden</translation>
    </message>
    <message>
        <source>Run or cancel this analysis</source>
        <translation>Diese Analyse starten oder abbrechen</translation>
    </message>
    <message>
        <source>Apply to the models</source>
        <translation>In Modelle übernehmen</translation>
    </message>
    <message>
        <source>Send to…</source>
        <translation>Senden an…</translation>
    </message>
    <message>
        <source>+ Analysis</source>
        <translation>+ Analyse</translation>
    </message>
    <message>
        <source>Add a sweep, a fit or a recovery study</source>
        <translation>Einen Sweep, eine Anpassung oder eine Recovery-Studie hinzufügen</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Versuchstier</translation>
    </message>
    <message>
        <source>Apply fit</source>
        <translation>Anpassung übernehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Use + Analysis to sweep a parameter or a timing, or to ask whether this design could tell the models apart. Import data to lay them over the charts and fit the models to them.</source>
        <translation>Mit „+ Analyse“ variieren Sie einen Parameter oder ein Timing in einem Sweep oder prüfen, ob dieser Versuchsplan die Modelle unterscheiden könnte. Importieren Sie Daten, um sie über die Diagramme zu legen und die Modelle daran anzupassen.</translation>
    </message>
    <message>
        <source>To fit the models to these data, use + Analysis.</source>
        <translation>Mit „+ Analyse“ passen Sie die Modelle an diese Daten an.</translation>
    </message>
    <message>
        <source>Tick the free parameters on the right, then press Run.</source>
        <translation>Haken Sie rechts die freien Parameter an und drücken Sie dann „Starten“.</translation>
    </message>
    <message>
        <source>Further causes of values being left out: %1.</source>
        <translation>Weitere Gründe für ausgelassene Werte: %1.</translation>
    </message>
    <message>
        <source>Load sweep point</source>
        <translation>Sweep-Punkt laden</translation>
    </message>
    <message>
        <source>Export numbers…</source>
        <translation>Zahlen exportieren…</translation>
    </message>
    <message>
        <source>Phenomena</source>
        <translation>Phänomene</translation>
    </message>
    <message>
        <source>&amp;Open as a project</source>
        <translation>Als &amp;Projekt öffnen</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Ergebnistafel</translation>
    </message>
    <message>
        <source>A deleted model</source>
        <translation>Ein gelöschtes Modell</translation>
    </message>
    <message>
        <source>Fitted numbers</source>
        <translation>Freie Parameter</translation>
    </message>
    <message>
        <source>−log L</source>
        <translation>−log L</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzwert</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>True model</source>
        <translation>Wahres Modell</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>%1 gewählt</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>RMS error</source>
        <translation>RMS-Fehler</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Schätzwerte</translation>
    </message>
    <message>
        <source>Parameter recovery</source>
        <translation>Parameter-Recovery</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>And also</source>
        <translation>Und außerdem</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Maße</translation>
    </message>
    <message>
        <source>First model</source>
        <translation>Erstes Modell</translation>
    </message>
    <message>
        <source>All models</source>
        <translation>Alle Modelle</translation>
    </message>
    <message>
        <source>First data set</source>
        <translation>Erster Datensatz</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>The kept run alone</source>
        <translation>Nur der gemerkte Lauf</translation>
    </message>
    <message>
        <source>First group</source>
        <translation>Erste Gruppe</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Alle Gruppen</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Alle Typen</translation>
    </message>
    <message>
        <source>The last test</source>
        <translation>Der letzte Test</translation>
    </message>
    <message>
        <source>Align on</source>
        <translation>Ausrichten an</translation>
    </message>
    <message>
        <source>Trial start</source>
        <translation>Durchgangsbeginn</translation>
    </message>
    <message>
        <source>Split delivered and omitted</source>
        <translation>Dargeboten und ausgelassen trennen</translation>
    </message>
    <message>
        <source>Show what was really to come</source>
        <translation>Zeigen, was tatsächlich folgte</translation>
    </message>
    <message>
        <source>Choose what this chart shows</source>
        <translation>Wählen, was dieses Diagramm zeigt</translation>
    </message>
    <message>
        <source>The group in view</source>
        <translation>Die angezeigte Gruppe</translation>
    </message>
    <message>
        <source>Enlarge or restore</source>
        <translation>Vergrößern oder wiederherstellen</translation>
    </message>
    <message>
        <source>Show the numbers</source>
        <translation>Zahlen anzeigen</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Copy the numbers</source>
        <translation>Zahlen kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>C&amp;opy all</source>
        <translation>Alles &amp;kopieren</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>The trial in view</source>
        <translation>Der angezeigte Durchgang</translation>
    </message>
    <message>
        <source>How Play advances</source>
        <translation>Wie das Abspielen voranschreitet</translation>
    </message>
    <message>
        <source>The subject in view</source>
        <translation>Das angezeigte Versuchstier</translation>
    </message>
    <message>
        <source>By trial</source>
        <translation>Je Durchgang</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>Je Schritt</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Subject </source>
        <translation>Tier </translation>
    </message>
    <message>
        <source>Trial %1 of %2</source>
        <translation>Durchgang %1 von %2</translation>
    </message>
    <message>
        <source>No trials</source>
        <translation>Keine Durchgänge</translation>
    </message>
    <message>
        <source>interval %1 s</source>
        <translation>Intervall %1 s</translation>
    </message>
    <message>
        <source>background %1</source>
        <translation>Hintergrund %1</translation>
    </message>
    <message>
        <source>Type trials, such as 20A+</source>
        <translation>Durchgänge, z. B. 20A+</translation>
    </message>
    <message>
        <source>+ phase</source>
        <translation>+ Phase</translation>
    </message>
    <message>
        <source>+ group</source>
        <translation>+ Gruppe</translation>
    </message>
    <message>
        <source>Edit design</source>
        <translation>Versuchsplan bearbeiten</translation>
    </message>
    <message>
        <source>20A+ / 20AB-</source>
        <translation>20A+ / 20AB-</translation>
    </message>
    <message>
        <source>D&amp;uplicate group</source>
        <translation>Gruppe &amp;duplizieren</translation>
    </message>
    <message>
        <source>Move group u&amp;p</source>
        <translation>Gruppe nach &amp;oben</translation>
    </message>
    <message>
        <source>Move group d&amp;own</source>
        <translation>Gruppe nach &amp;unten</translation>
    </message>
    <message>
        <source>Delete &amp;group</source>
        <translation>&amp;Gruppe löschen</translation>
    </message>
    <message>
        <source>Move phase &amp;earlier</source>
        <translation>Phase nach &amp;vorn</translation>
    </message>
    <message>
        <source>Move phase &amp;later</source>
        <translation>Phase nach &amp;hinten</translation>
    </message>
    <message>
        <source>Delete p&amp;hase</source>
        <translation>&amp;Phase löschen</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>Paste design</source>
        <translation>Versuchsplan einfügen</translation>
    </message>
    <message>
        <source>New stimulus</source>
        <translation>Neuer Reiz</translation>
    </message>
    <message>
        <source>Real-time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>Trial-level</source>
        <translation>Durchgangsebene</translation>
    </message>
    <message>
        <source>Interstimulus-interval curve</source>
        <translation>Interstimulusintervall-Kurve</translation>
    </message>
    <message>
        <source>Fit (import data first)</source>
        <translation>Anpassung (zuerst Daten importieren)</translation>
    </message>
    <message>
        <source>Fit the models to data</source>
        <translation>Modelle an Daten anpassen</translation>
    </message>
    <message>
        <source>Parameter and model recovery</source>
        <translation>Parameter- und Modell-Recovery</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add to a new figure</source>
        <translation>Zu neuer Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>Zum Laborbuch hinzufügen</translation>
    </message>
    <message>
        <source>%1 is in use. Delete it?</source>
        <translation>%1 wird verwendet. Trotzdem löschen?</translation>
    </message>
    <message>
        <source>This is in use. Delete it?</source>
        <translation>Dies wird verwendet. Trotzdem löschen?</translation>
    </message>
    <message>
        <source>Undo brings it all back.</source>
        <translation>„Rückgängig“ stellt alles wieder her.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Add stimulus</source>
        <translation>Reiz hinzufügen</translation>
    </message>
    <message>
        <source>Add trial type</source>
        <translation>Durchgangstyp hinzufügen</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation>Phase hinzufügen</translation>
    </message>
    <message>
        <source>Add model</source>
        <translation>Modell hinzufügen</translation>
    </message>
    <message>
        <source>Add figure</source>
        <translation>Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>Add page</source>
        <translation>Seite hinzufügen</translation>
    </message>
    <message>
        <source>Add maze</source>
        <translation>Labyrinth hinzufügen</translation>
    </message>
    <message>
        <source>Add agent</source>
        <translation>Agent hinzufügen</translation>
    </message>
    <message>
        <source>Add cell</source>
        <translation>Zelle hinzufügen</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Lauf merken</translation>
    </message>
    <message>
        <source>Add analysis</source>
        <translation>Analyse hinzufügen</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Daten importieren</translation>
    </message>
    <message>
        <source>Add panel</source>
        <translation>Panel hinzufügen</translation>
    </message>
    <message>
        <source>Detach timing</source>
        <translation>Timing entkoppeln</translation>
    </message>
    <message>
        <source>Use the usual timing</source>
        <translation>Standardtiming verwenden</translation>
    </message>
    <message>
        <source>Duplicate trial type</source>
        <translation>Durchgangstyp duplizieren</translation>
    </message>
    <message>
        <source>Duplicate events</source>
        <translation>Ereignisse duplizieren</translation>
    </message>
    <message>
        <source>Duplicate group</source>
        <translation>Gruppe duplizieren</translation>
    </message>
    <message>
        <source>Duplicate model</source>
        <translation>Modell duplizieren</translation>
    </message>
    <message>
        <source>Duplicate figure</source>
        <translation>Abbildung duplizieren</translation>
    </message>
    <message>
        <source>Duplicate analysis</source>
        <translation>Analyse duplizieren</translation>
    </message>
    <message>
        <source>Duplicate panel</source>
        <translation>Panel duplizieren</translation>
    </message>
    <message>
        <source>Delete stimulus</source>
        <translation>Reiz löschen</translation>
    </message>
    <message>
        <source>Delete trial type</source>
        <translation>Durchgangstyp löschen</translation>
    </message>
    <message>
        <source>Delete events</source>
        <translation>Ereignisse löschen</translation>
    </message>
    <message>
        <source>Delete group</source>
        <translation>Gruppe löschen</translation>
    </message>
    <message>
        <source>Delete phase</source>
        <translation>Phase löschen</translation>
    </message>
    <message>
        <source>Delete model</source>
        <translation>Modell löschen</translation>
    </message>
    <message>
        <source>Delete page</source>
        <translation>Seite löschen</translation>
    </message>
    <message>
        <source>Delete cell</source>
        <translation>Zelle löschen</translation>
    </message>
    <message>
        <source>Delete kept run</source>
        <translation>Gemerkten Lauf löschen</translation>
    </message>
    <message>
        <source>Delete data</source>
        <translation>Daten löschen</translation>
    </message>
    <message>
        <source>Delete analysis</source>
        <translation>Analyse löschen</translation>
    </message>
    <message>
        <source>Delete maze</source>
        <translation>Labyrinth löschen</translation>
    </message>
    <message>
        <source>Delete figure</source>
        <translation>Abbildung löschen</translation>
    </message>
    <message>
        <source>Delete panel</source>
        <translation>Panel löschen</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umordnen</translation>
    </message>
    <message>
        <source>Its events are removed from the trial types %1.</source>
        <translation>Die zugehörigen Ereignisse werden aus diesen Durchgangstypen entfernt: %1.</translation>
    </message>
    <message>
        <source>It is removed from the design in %1.</source>
        <translation>Es wird an diesen Stellen aus dem Versuchsplan entfernt: %1.</translation>
    </message>
    <message>
        <source>Its own parameter values are dropped: %1.</source>
        <translation>Die eigenen Parameterwerte entfallen: %1.</translation>
    </message>
    <message>
        <source>Panels that show it change in %1.</source>
        <translation>Panels, die es zeigen, ändern sich in %1.</translation>
    </message>
    <message>
        <source>Cells that show it change on the pages %1.</source>
        <translation>Zellen, die es zeigen, ändern sich auf diesen Seiten: %1.</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Kommagetrennte Werte</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>There are no results yet. %1</source>
        <translation>Es gibt noch keine Ergebnisse. %1</translation>
    </message>
    <message>
        <source>Waiting for the results…</source>
        <translation>Warten auf die Ergebnisse…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>The export was cancelled</source>
        <translation>Der Export wurde abgebrochen</translation>
    </message>
    <message>
        <source>Export as PNG</source>
        <translation>Als PNG exportieren</translation>
    </message>
    <message>
        <source>Resolution in dots per inch:</source>
        <translation>Auflösung in dpi:</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Export all figures</source>
        <translation>Alle Abbildungen exportieren</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n figure(s)</source>
        <translation>
            <numerusform>%n Abbildung exportiert</numerusform>
            <numerusform>%n Abbildungen exportiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied as an image, and as SVG and PDF for programs that take them</source>
        <translation>Als Bild kopiert, und als SVG und PDF für Programme, die sie annehmen</translation>
    </message>
    <message>
        <source>Export source data</source>
        <translation>Quelldaten exportieren</translation>
    </message>
    <message>
        <source>%1 data</source>
        <translation>%1 Daten</translation>
    </message>
    <message>
        <source>Export numbers</source>
        <translation>Zahlen exportieren</translation>
    </message>
    <message>
        <source>schedule of subject %1</source>
        <translation>Ablaufplan von Versuchstier %1</translation>
    </message>
    <message>
        <source>Export the notebook</source>
        <translation>Laborbuch exportieren</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>Laborbuch</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Paragraph</source>
        <translation>Absatz</translation>
    </message>
    <message>
        <source>BibTeX</source>
        <translation>BibTeX</translation>
    </message>
    <message>
        <source>Save methods</source>
        <translation>Methoden speichern</translation>
    </message>
    <message>
        <source>methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Figure preview</source>
        <translation>Abbildungsvorschau</translation>
    </message>
    <message>
        <source>The figure shows once its results are up to date.</source>
        <translation>Die Abbildung erscheint, sobald ihre Ergebnisse aktuell sind.</translation>
    </message>
    <message>
        <source>No figure yet. Choose “New figure”, or open a chart&apos;s menu and add it to one.</source>
        <translation>Noch keine Abbildung. Wählen Sie „Neue Abbildung“ oder fügen Sie ein Diagramm über sein Menü zu einer hinzu.</translation>
    </message>
    <message>
        <source>Add a panel with “+ Panel” above.</source>
        <translation>Fügen Sie oben mit „+ Panel“ ein Panel hinzu.</translation>
    </message>
    <message>
        <source>Span panel</source>
        <translation>Panelgröße ändern</translation>
    </message>
    <message>
        <source>Move note or line</source>
        <translation>Notiz oder Linie verschieben</translation>
    </message>
    <message>
        <source>Reorder panels</source>
        <translation>Panels umordnen</translation>
    </message>
    <message>
        <source>Choose the figure</source>
        <translation>Abbildung wählen</translation>
    </message>
    <message>
        <source>New figure</source>
        <translation>Neue Abbildung</translation>
    </message>
    <message>
        <source>+ Panel</source>
        <translation>+ Panel</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>Ein Panel hinzufügen</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>%1: too small for these panels</source>
        <translation>%1: zu klein für diese Panels</translation>
    </message>
    <message>
        <source>Cuebook manual</source>
        <translation>Cuebook-Handbuch</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Notation and keys</source>
        <translation>Notation und Tasten</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notation</translation>
    </message>
    <message>
        <source>20 trials of A with the outcome, interleaved with 20 of A and B without</source>
        <translation>20 Durchgänge mit A und der Konsequenz, abwechselnd mit 20 mit A und B ohne sie</translation>
    </message>
    <message>
        <source>A double outcome; one on half the trials; a probe, which teaches nothing</source>
        <translation>Eine doppelte Konsequenz; eine in der Hälfte der Durchgänge; ein Testdurchgang, in dem nichts gelernt wird</translation>
    </message>
    <message>
        <source>One cue after another; a longer name; a trial type by its name</source>
        <translation>Ein Hinweisreiz nach dem anderen; ein längerer Name; ein Durchgangstyp mit seinem Namen</translation>
    </message>
    <message>
        <source>As a part of a cell: shuffled; as listed; shuffled in blocks</source>
        <translation>Als Teil einer Zelle: gemischt; wie aufgeführt; blockweise gemischt</translation>
    </message>
    <message>
        <source>A whole design, typed into its first cell</source>
        <translation>Ein ganzer Versuchsplan, in seine erste Zelle getippt</translation>
    </message>
    <message>
        <source>Drag on a lane</source>
        <translation>Auf einer Bahn ziehen</translation>
    </message>
    <message>
        <source>Draws an event. With Shift, or across lanes, it selects.</source>
        <translation>Zeichnet ein Ereignis. Mit Umschalt oder über mehrere Bahnen wird ausgewählt.</translation>
    </message>
    <message>
        <source>Drag an event, its edge, its top</source>
        <translation>Ereignis, Rand, Oberkante ziehen</translation>
    </message>
    <message>
        <source>Moves it, resizes it, sets its magnitude. Alt turns snapping off, and Escape cancels.</source>
        <translation>Verschiebt es, ändert seine Dauer, legt seine Größe fest. Alt schaltet das Einrasten aus, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Wheel; drag the ruler</source>
        <translation>Mausrad; Lineal ziehen</translation>
    </message>
    <message>
        <source>Zooms; pans. So do +, − and 0.</source>
        <translation>Zoomt; verschiebt die Ansicht. Ebenso +, − und 0.</translation>
    </message>
    <message>
        <source>↑ ↓;  Ctrl ← →</source>
        <translation>↑ ↓;  Strg ← →</translation>
    </message>
    <message>
        <source>The next lane; the next event</source>
        <translation>Nächste Bahn; nächstes Ereignis</translation>
    </message>
    <message>
        <source>Enter; Insert</source>
        <translation>Eingabe; Einfg</translation>
    </message>
    <message>
        <source>Types the event&apos;s times, or adds one to an empty lane; adds one</source>
        <translation>Zeiten des Ereignisses eingeben oder auf leerer Bahn eines hinzufügen; eines hinzufügen</translation>
    </message>
    <message>
        <source>← →;  Shift ← →;  Shift ↑ ↓</source>
        <translation>← →;  Umschalt ← →;  Umschalt ↑ ↓</translation>
    </message>
    <message>
        <source>Moves, resizes, changes the magnitude</source>
        <translation>Verschiebt, ändert die Dauer, ändert die Größe</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>Der Titel</translation>
    </message>
    <message>
        <source>Opens the menu of what to show, copy and export</source>
        <translation>Öffnet das Menü zum Anzeigen, Kopieren und Exportieren</translation>
    </message>
    <message>
        <source>Wheel; Ctrl+wheel; drag</source>
        <translation>Mausrad; Strg+Mausrad; Ziehen</translation>
    </message>
    <message>
        <source>Zooms; zooms vertically; pans. A double click resets.</source>
        <translation>Zoomt; zoomt vertikal; verschiebt die Ansicht. Ein Doppelklick setzt zurück.</translation>
    </message>
    <message>
        <source>Click the legend; 1 to 9</source>
        <translation>Legende anklicken; 1 bis 9</translation>
    </message>
    <message>
        <source>Hides or shows a series</source>
        <translation>Blendet eine Datenreihe aus oder ein</translation>
    </message>
    <message>
        <source>← →</source>
        <translation>← →</translation>
    </message>
    <message>
        <source>Moves the cursor, and with Shift pans</source>
        <translation>Bewegt den Cursor, mit Umschalt die Ansicht</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Laborbuch</translation>
    </message>
    <message>
        <source>↑ ↓; Enter</source>
        <translation>↑ ↓; Eingabe</translation>
    </message>
    <message>
        <source>The next cell; writes in a note, until Escape</source>
        <translation>Nächste Zelle; in einer Notiz schreiben, bis Esc</translation>
    </message>
    <message>
        <source>Drag its margin; Ctrl+↑ ↓</source>
        <translation>Am Rand ziehen; Strg+↑ ↓</translation>
    </message>
    <message>
        <source>Moves a cell</source>
        <translation>Verschiebt eine Zelle</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Strg+Mausrad</translation>
    </message>
    <message>
        <source>Zooms a chart</source>
        <translation>Zoomt ein Diagramm</translation>
    </message>
    <message>
        <source>Arrows; . # S G E + - C</source>
        <translation>Pfeiltasten; . # S G E + - C</translation>
    </message>
    <message>
        <source>Moves over the grid; draws that tile</source>
        <translation>Bewegt den Cursor im Gitter; zeichnet dieses Feld</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Drag a panel; Ctrl+arrows</source>
        <translation>Panel ziehen; Strg+Pfeiltasten</translation>
    </message>
    <message>
        <source>Reorders it</source>
        <translation>Ordnet es um</translation>
    </message>
    <message>
        <source>Drag its handle; Shift+arrows</source>
        <translation>Griff ziehen; Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Spans more columns or rows</source>
        <translation>Dehnt es über mehr Spalten oder Zeilen aus</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Wide columns are</source>
        <translation>Breite Spalten sind</translation>
    </message>
    <message>
        <source>As their headings say</source>
        <translation>Laut Überschrift</translation>
    </message>
    <message>
        <source>Or samples, per second</source>
        <translation>Oder Abtastwerte pro Sekunde</translation>
    </message>
    <message>
        <source>such as 25</source>
        <translation>z. B. 25</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>Dauer (s)</translation>
    </message>
    <message>
        <source>The file is</source>
        <translation>Die Datei ist</translation>
    </message>
    <message>
        <source>A table of trials</source>
        <translation>Eine Durchgangstabelle</translation>
    </message>
    <message>
        <source>A session&apos;s table, or BIDS</source>
        <translation>Eine Sitzungstabelle oder BIDS</translation>
    </message>
    <message>
        <source>A pyControl log</source>
        <translation>Eine pyControl-Logdatei</translation>
    </message>
    <message>
        <source>A Med-PC log</source>
        <translation>Eine Med-PC-Logdatei</translation>
    </message>
    <message>
        <source>US, reward</source>
        <translation>US, reward</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Array of times</source>
        <translation>Array der Zeiten</translation>
    </message>
    <message>
        <source>its letter</source>
        <translation>sein Buchstabe</translation>
    </message>
    <message>
        <source>Array of codes</source>
        <translation>Array der Codes</translation>
    </message>
    <message>
        <source>One tick (s)</source>
        <translation>Ein Tick (s)</translation>
    </message>
    <message>
        <source>such as 0.01</source>
        <translation>z. B. 0.01</translation>
    </message>
    <message>
        <source>Trials start earlier by (s)</source>
        <translation>Vorlauf der Durchgänge (s)</translation>
    </message>
    <message>
        <source>Choose which of these events are cues, and which are outcomes.</source>
        <translation>Wählen Sie, welche dieser Ereignisse Hinweisreize und welche Konsequenzen sind.</translation>
    </message>
    <message>
        <source>The log&apos;s events</source>
        <translation>Die Ereignisse der Logdatei</translation>
    </message>
    <message>
        <source>Event (count)</source>
        <translation>Ereignis (Anzahl)</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Call it</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>Endet bei</translation>
    </message>
    <message>
        <source>Begins a trial</source>
        <translation>Beginnt Durchgang</translation>
    </message>
    <message>
        <source>It has %1 different events, and this list holds %2. Check the columns, or use the command line.</source>
        <translation>Die Datei hat %1 verschiedene Ereignisse, diese Liste fasst %2. Prüfen Sie die Spalten oder verwenden Sie die Befehlszeile.</translation>
    </message>
    <message>
        <source>Its own end</source>
        <translation>Eigenes Ende</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>By its name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 to %2.</source>
        <translation>„%1“ ist keine Zahl von 0 bis %2.</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Free in %1</source>
        <translation>Frei in %1</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Likelihood</translation>
    </message>
    <message>
        <source>fitted</source>
        <translation>angepasst</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Noise SD</source>
        <translation>Rausch-SD</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Draw true values from the bounds</source>
        <translation>Wahre Werte aus den Grenzen ziehen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>The first outcome</source>
        <translation>Die erste Konsequenz</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Models&apos; measure</source>
        <translation>Maß der Modelle</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Axis label</source>
        <translation>Achsentitel</translation>
    </message>
    <message>
        <source>Numbers count</source>
        <translation>Nummern zählen</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>Alle Durchgänge</translation>
    </message>
    <message>
        <source>Each type&apos;s trials</source>
        <translation>Durchgänge je Typ</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Trial types in the design</source>
        <translation>Durchgangstypen im Versuchsplan</translation>
    </message>
    <message>
        <source>Groups in the design</source>
        <translation>Gruppen im Versuchsplan</translation>
    </message>
    <message>
        <source>Phases in the design</source>
        <translation>Phasen im Versuchsplan</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>A test that leaves no mark: nothing is learned on it</source>
        <translation>Ein Testdurchgang hinterlässt nichts: In ihm wird nicht gelernt</translation>
    </message>
    <message>
        <source>Remove trials</source>
        <translation>Durchgänge entfernen</translation>
    </message>
    <message>
        <source>%1 more. Edit them as text in the table.</source>
        <translation>%1 weitere. Bearbeiten Sie sie als Text in der Tabelle.</translation>
    </message>
    <message>
        <source>Add trials…</source>
        <translation>Durchgänge hinzufügen…</translation>
    </message>
    <message>
        <source>Add trials</source>
        <translation>Durchgänge hinzufügen</translation>
    </message>
    <message>
        <source>New trial type</source>
        <translation>Neuer Durchgangstyp</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Trials per block</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>fewest</source>
        <translation>minimal</translation>
    </message>
    <message>
        <source>Longest run of one type</source>
        <translation>Max. gleiche in Folge</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>New context</source>
        <translation>Neuer Kontext</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Outcomes that come at random, whatever the cues</source>
        <translation>Konsequenzen, die zufällig kommen, unabhängig von den Hinweisreizen</translation>
    </message>
    <message>
        <source>Rate per second</source>
        <translation>Rate pro Sekunde</translation>
    </message>
    <message>
        <source>During trials too</source>
        <translation>Auch in Durchgängen</translation>
    </message>
    <message>
        <source>Interval, context and background</source>
        <translation>Intervall, Kontext und Hintergrund</translation>
    </message>
    <message>
        <source>Give these settings to…</source>
        <translation>Einstellungen übertragen auf…</translation>
    </message>
    <message>
        <source>Copy interval, context and background</source>
        <translation>Intervall, Kontext und Hintergrund kopieren</translation>
    </message>
    <message>
        <source>Every group in this phase</source>
        <translation>Jede Gruppe in dieser Phase</translation>
    </message>
    <message>
        <source>Every phase of this group</source>
        <translation>Jede Phase dieser Gruppe</translation>
    </message>
    <message>
        <source>The whole design</source>
        <translation>Den ganzen Versuchsplan</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Write *italic*, **bold**, V_{A}, x^{2} or \delta. A lone - hides the text.</source>
        <translation>Schreiben Sie *kursiv*, **fett**, V_{A}, x^{2} oder \delta. Ein einzelnes - blendet den Text aus.</translation>
    </message>
    <message>
        <source>last</source>
        <translation>letzter</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Legend and series</source>
        <translation>Legende und Datenreihen</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>On the lines</source>
        <translation>An den Linien</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Show this series</source>
        <translation>Diese Datenreihe anzeigen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Line style</source>
        <translation>Linienstil</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Durchgezogen</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Gestrichelt</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Gepunktet</translation>
    </message>
    <message>
        <source>Dash-dot</source>
        <translation>Strichpunkt</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>No marker</source>
        <translation>Kein Marker</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Kreise</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Rauten</translation>
    </message>
    <message>
        <source>Horizontal line</source>
        <translation>Horizontale Linie</translation>
    </message>
    <message>
        <source>Vertical line</source>
        <translation>Vertikale Linie</translation>
    </message>
    <message>
        <source>Notes and reference lines</source>
        <translation>Notizen und Referenzlinien</translation>
    </message>
    <message>
        <source>Remove note or line</source>
        <translation>Notiz oder Linie entfernen</translation>
    </message>
    <message>
        <source>at</source>
        <translation>bei</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Add a note or line…</source>
        <translation>Notiz oder Linie hinzufügen…</translation>
    </message>
    <message>
        <source>Add note or line</source>
        <translation>Notiz oder Linie hinzufügen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Of the automatic labels, the source data and the methods. Names stay as they were typed.</source>
        <translation>Der automatischen Beschriftungen, der Quelldaten und des Methodentexts. Namen bleiben, wie sie eingegeben wurden.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Seitengröße</translation>
    </message>
    <message>
        <source>Custom size</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>At most. A narrow page gets fewer.</source>
        <translation>Höchstens. Eine schmale Seite erhält weniger.</translation>
    </message>
    <message>
        <source>Panels that measure the same thing get one range, and neighbours one set of labels</source>
        <translation>Panels, die dasselbe messen, erhalten denselben Bereich, und benachbarte eine gemeinsame Beschriftung</translation>
    </message>
    <message>
        <source>Share x axes</source>
        <translation>Gemeinsame x-Achsen</translation>
    </message>
    <message>
        <source>Share y axes</source>
        <translation>Gemeinsame y-Achsen</translation>
    </message>
    <message>
        <source>Share a common legend</source>
        <translation>Gemeinsame Legende</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Type size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Linienbreite</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Gitterlinien</translation>
    </message>
    <message>
        <source>Use this style in all figures</source>
        <translation>Stil für alle Abbildungen</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>Panel %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Horizontale Achse</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Vertikale Achse</translation>
    </message>
    <message>
        <source>Colour bar</source>
        <translation>Farbskala</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>Type a number, such as %1.</source>
        <translation>Geben Sie eine Zahl ein, etwa %1.</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Vermilion</source>
        <translation>Zinnoberrot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Himmelblau</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
    <message>
        <source>Another view of γ: the wait over which an outcome&apos;s worth falls to 37%</source>
        <translation>Eine andere Sicht auf γ: die Wartezeit, in der der Wert einer Konsequenz auf 37 % fällt</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>Remove this value</source>
        <translation>Diesen Wert entfernen</translation>
    </message>
    <message>
        <source>Per stimulus, group, phase…</source>
        <translation>Pro Reiz, Gruppe, Phase…</translation>
    </message>
    <message>
        <source>Per group or phase…</source>
        <translation>Pro Gruppe oder Phase…</translation>
    </message>
    <message>
        <source>Per group…</source>
        <translation>Pro Gruppe…</translation>
    </message>
    <message>
        <source>Give it another value in part of the experiment</source>
        <translation>In einem Teil des Experiments einen anderen Wert verwenden</translation>
    </message>
    <message>
        <source>Add parameter value</source>
        <translation>Parameterwert hinzufügen</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Configural cue</source>
        <translation>Konfiguraler Reiz</translation>
    </message>
    <message>
        <source>Your own values</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Voreinstellung</translation>
    </message>
    <message>
        <source>Sets every value below at once</source>
        <translation>Legt alle folgenden Werte auf einmal fest</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>It reads the last trial, or with a trial slider on the page, the one in view.</source>
        <translation>Abgelesen wird der letzte Durchgang oder, wenn die Seite einen Durchgangsregler hat, der angezeigte.</translation>
    </message>
    <message>
        <source>Overlay on the charts</source>
        <translation>Über die Diagramme legen</translation>
    </message>
    <message>
        <source>Stop overlaying</source>
        <translation>Nicht mehr überlagern</translation>
    </message>
    <message>
        <source>Restore this set-up</source>
        <translation>Aufbau wiederherstellen</translation>
    </message>
    <message>
        <source>Puts its protocol and models in place of the current ones. This can be undone.</source>
        <translation>Ersetzt das aktuelle Protokoll und die Modelle durch die dieses Laufs. Dies lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Export its tables…</source>
        <translation>Tabellen exportieren…</translation>
    </message>
    <message>
        <source>By time &amp;step…</source>
        <translation>Je &amp;Zeitschritt…</translation>
    </message>
    <message>
        <source>By &amp;trial…</source>
        <translation>Je &amp;Durchgang…</translation>
    </message>
    <message>
        <source>By &amp;cue…</source>
        <translation>Je &amp;Hinweisreiz…</translation>
    </message>
    <message>
        <source>Click a cell to set it up, and drag it by its margin to move it. Double-click a note to write in it.</source>
        <translation>Klicken Sie auf eine Zelle, um sie einzurichten, und ziehen Sie sie am Rand, um sie zu verschieben. Doppelklicken Sie auf eine Notiz, um darin zu schreiben.</translation>
    </message>
    <message>
        <source>Half the page&apos;s width</source>
        <translation>Halbe Seitenbreite</translation>
    </message>
    <message>
        <source>The selected one</source>
        <translation>Der ausgewählte</translation>
    </message>
    <message>
        <source>Opens on playing step by step</source>
        <translation>Anfangs schrittweise abspielen</translation>
    </message>
    <message>
        <source>Offers from</source>
        <translation>Bereich von</translation>
    </message>
    <message>
        <source>Offers up to</source>
        <translation>Bereich bis</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>Änderungen seitdem</translation>
    </message>
    <message>
        <source>Only left and right</source>
        <translation>Nur links und rechts</translation>
    </message>
    <message>
        <source>Each step</source>
        <translation>Jeder Schritt</translation>
    </message>
    <message>
        <source>Reaching a goal</source>
        <translation>Ziel erreicht</translation>
    </message>
    <message>
        <source>Entering a reward</source>
        <translation>Belohnungsfeld</translation>
    </message>
    <message>
        <source>Entering a punishment</source>
        <translation>Bestrafungsfeld</translation>
    </message>
    <message>
        <source>Falling off a cliff</source>
        <translation>Klippensturz</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Lernkurven</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>Episoden</translation>
    </message>
    <message>
        <source>Agents to average</source>
        <translation>Gemittelte Agenten</translation>
    </message>
    <message>
        <source>Most steps in an episode</source>
        <translation>Max. Schritte/Episode</translation>
    </message>
    <message>
        <source>This timing belongs to this trial type alone.</source>
        <translation>Dieses Timing gilt nur für diesen Durchgangstyp.</translation>
    </message>
    <message>
        <source>This is the usual timing, which other trial types will share.</source>
        <translation>Dies ist das Standardtiming, das auch andere Durchgangstypen übernehmen werden.</translation>
    </message>
    <message>
        <source>This timing is shared with %1.</source>
        <translation>Dieses Timing gilt auch für %1.</translation>
    </message>
    <message>
        <source>Lets you retime it in this trial type alone</source>
        <translation>Erlaubt ein eigenes Timing nur in diesem Durchgangstyp</translation>
    </message>
    <message>
        <source>End of %1</source>
        <translation>Ende von %1</translation>
    </message>
    <message>
        <source>Counted from</source>
        <translation>Gezählt ab</translation>
    </message>
    <message>
        <source>An anchored event follows the other one, on the timeline and on each trial</source>
        <translation>Ein verankertes Ereignis folgt dem anderen, in der Zeitleiste und in jedem Durchgang</translation>
    </message>
    <message>
        <source>What this experiment asks</source>
        <translation>Die Fragestellung dieses Experiments</translation>
    </message>
    <message>
        <source>They differ only where the protocol has something random</source>
        <translation>Die Versuchstiere unterscheiden sich nur, wo das Protokoll Zufall enthält</translation>
    </message>
    <message>
        <source>The same seed gives the same schedules on any machine</source>
        <translation>Derselbe Seed ergibt auf jedem Rechner dieselben Ablaufpläne</translation>
    </message>
    <message>
        <source>Usual trial length</source>
        <translation>Durchgangslänge</translation>
    </message>
    <message>
        <source>Changing the time step converts each model&apos;s rates, so that its timescales stay the same.</source>
        <translation>Eine Änderung des Zeitschritts rechnet die Raten jedes Modells um, sodass seine Zeitskalen gleich bleiben.</translation>
    </message>
    <message>
        <source>What suppression is scaled by. Negative if outcomes are aversive.</source>
        <translation>Bezugswert für die Suppression. Negativ, wenn die Konsequenzen aversiv sind.</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>What the notation calls it</source>
        <translation>Der Name in der Notation</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>such as tone</source>
        <translation>z. B. Ton</translation>
    </message>
    <message>
        <source>Replaces the error</source>
        <translation>Ersetzt den Fehler</translation>
    </message>
    <message>
        <source>Otherwise its magnitude is added to the error, like a laser pulse on dopamine neurons.</source>
        <translation>Andernfalls wird ihre Größe zum Fehler addiert, wie bei einem Laserpuls auf Dopaminneurone.</translation>
    </message>
    <message>
        <source>A context is on through a trial and its interval. Select a cell of the design to give it to a phase.</source>
        <translation>Ein Kontext ist während eines Durchgangs und seines Intervalls aktiv. Wählen Sie eine Zelle des Versuchsplans, um ihn einer Phase zuzuweisen.</translation>
    </message>
    <message>
        <source>Usual timing</source>
        <translation>Standardtiming</translation>
    </message>
    <message>
        <source>No trial type uses this timing yet.</source>
        <translation>Noch kein Durchgangstyp verwendet diese Zeiten.</translation>
    </message>
    <message>
        <source>This timing is used in %1.</source>
        <translation>Diese Zeiten gelten in %1.</translation>
    </message>
    <message>
        <source>Leave it empty for a name that follows the events</source>
        <translation>Leer lassen, damit sich der Name nach den Ereignissen richtet</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Shares the usual length</source>
        <translation>Standardlänge verwenden</translation>
    </message>
    <message>
        <source>Add an event…</source>
        <translation>Ereignis hinzufügen…</translation>
    </message>
    <message numerus="yes">
        <source>Used in %n cell(s) of the design.</source>
        <translation>
            <numerusform>In %n Zelle des Versuchsplans verwendet.</numerusform>
            <numerusform>In %n Zellen des Versuchsplans verwendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>No group gets it yet. Select a cell of the design and add these trials, or type its name there.</source>
        <translation>Noch keine Gruppe erhält ihn. Wählen Sie eine Zelle des Versuchsplans und fügen Sie diese Durchgänge hinzu, oder tippen Sie dort seinen Namen ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n Ereignis</numerusform>
            <numerusform>%n Ereignisse</numerusform>
        </translation>
    </message>
    <message>
        <source>0 is an instant</source>
        <translation>0 ist ein Zeitpunkt</translation>
    </message>
    <message>
        <source>A cue&apos;s intensity, or an outcome&apos;s total. Negative is aversive.</source>
        <translation>Die Intensität eines Hinweisreizes oder die Gesamtmenge einer Konsequenz. Negativ heißt aversiv.</translation>
    </message>
    <message>
        <source>Fixed, or drawn anew on each trial</source>
        <translation>Fest oder in jedem Durchgang neu gezogen</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichverteilt</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Remove value</source>
        <translation>Wert entfernen</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>Wert hinzufügen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 Schritte/s</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Make one move</source>
        <translation>Einen Zug machen</translation>
    </message>
    <message>
        <source>Finish this episode</source>
        <translation>Diese Episode zu Ende führen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Forget everything and start again</source>
        <translation>Alles vergessen und neu beginnen</translation>
    </message>
    <message>
        <source>Press Play</source>
        <translation>Auf Abspielen drücken</translation>
    </message>
    <message>
        <source>Episode %1, step %2</source>
        <translation>Episode %1, Schritt %2</translation>
    </message>
    <message>
        <source>%1; the last took %2</source>
        <translation>%1; die letzte brauchte %2</translation>
    </message>
    <message>
        <source>The maze as text</source>
        <translation>Das Labyrinth als Text</translation>
    </message>
    <message>
        <source>. open   # wall   S start   G goal   E exit   + reward   - punishment   C cliff
Below the grid, lines such as “step: -1” or “wind: 0 1 2” set the rest.</source>
        <translation>. offen   # Wand   S Start   G Ziel   E Ausgang   + Belohnung   - Bestrafung   C Klippe
Unter dem Gitter legen Zeilen wie „step: -1“ oder „wind: 0 1 2“ den Rest fest.</translation>
    </message>
    <message>
        <source>Edit the maze as text</source>
        <translation>Labyrinth als Text bearbeiten</translation>
    </message>
    <message>
        <source>Add a maze</source>
        <translation>Labyrinth hinzufügen</translation>
    </message>
    <message>
        <source>In a maze, a learning rule has to find the way as well as predict the reward.
Draw your own, or open one of the examples.</source>
        <translation>In einem Labyrinth muss eine Lernregel nicht nur die Belohnung vorhersagen, sondern auch den Weg finden.
Zeichnen Sie ein eigenes oder öffnen Sie eines der Beispiele.</translation>
    </message>
    <message>
        <source>Export the numbers…</source>
        <translation>Zahlen exportieren…</translation>
    </message>
    <message>
        <source>Draw: %1 (or type %2)</source>
        <translation>Zeichnen: %1 (oder %2 tippen)</translation>
    </message>
    <message>
        <source>As text…</source>
        <translation>Als Text…</translation>
    </message>
    <message>
        <source>+ Agent</source>
        <translation>+ Agent</translation>
    </message>
    <message>
        <source>Add an agent</source>
        <translation>Einen Agenten hinzufügen</translation>
    </message>
    <message>
        <source>Draw on any grid. Click under a column to change its wind.</source>
        <translation>Zeichnen Sie in ein beliebiges Gitter. Klicken Sie unter eine Spalte, um ihren Wind zu ändern.</translation>
    </message>
    <message>
        <source>Change the wind</source>
        <translation>Wind ändern</translation>
    </message>
    <message>
        <source>Draw in the maze</source>
        <translation>Im Labyrinth zeichnen</translation>
    </message>
    <message>
        <source>Note, in Markdown</source>
        <translation>Notiz, in Markdown</translation>
    </message>
    <message>
        <source>An empty note. Double-click to write.</source>
        <translation>Eine leere Notiz. Zum Schreiben doppelklicken.</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>What this control was pinned to is no longer in the project.</source>
        <translation>Woran dieser Regler gebunden war, ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>Nothing to read yet. Select this cell to choose a measure.</source>
        <translation>Noch nichts abzulesen. Wählen Sie diese Zelle aus, um ein Maß festzulegen.</translation>
    </message>
    <message>
        <source>Select this cell to choose a figure.</source>
        <translation>Wählen Sie diese Zelle aus, um eine Abbildung festzulegen.</translation>
    </message>
    <message>
        <source>Choose the page</source>
        <translation>Seite wählen</translation>
    </message>
    <message>
        <source>Nothing here yet. Add notes, live charts and controls with “+ Cell”, or record the current results with “Keep this run”.</source>
        <translation>Hier ist noch nichts. Fügen Sie mit „+ Zelle“ Notizen, Live-Diagramme und Regler hinzu oder halten Sie die aktuellen Ergebnisse mit „Lauf merken“ fest.</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>Neue Seite</translation>
    </message>
    <message>
        <source>+ Cell</source>
        <translation>+ Zelle</translation>
    </message>
    <message>
        <source>Add a cell below the selected one</source>
        <translation>Eine Zelle unter der ausgewählten hinzufügen</translation>
    </message>
    <message>
        <source>Move cell</source>
        <translation>Zelle verschieben</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>The charts are out of date. This run will take about %1 s.</source>
        <translation>Die Diagramme sind veraltet. Dieser Lauf wird etwa %1 s dauern.</translation>
    </message>
    <message>
        <source>The charts are out of date. %1</source>
        <translation>Die Diagramme sind veraltet. %1</translation>
    </message>
    <message>
        <source>Another program or window has changed %1 since it was opened here.</source>
        <translation>Ein anderes Programm oder Fenster hat %1 geändert, seit die Datei hier geöffnet wurde.</translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation>%1 ist in einem anderen Fenster geöffnet.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Hide the examples</source>
        <translation>Beispiele ausblenden</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open e&amp;xample…</source>
        <translation>B&amp;eispiel öffnen…</translation>
    </message>
    <message>
        <source>&amp;Phenomena…</source>
        <translation>&amp;Phänomene…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import a table or a log…</source>
        <translation>Tabelle oder Logdatei &amp;importieren…</translation>
    </message>
    <message>
        <source>Import &amp;data…</source>
        <translation>&amp;Daten importieren…</translation>
    </message>
    <message>
        <source>&amp;Export charts…</source>
        <translation>Diagramme e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export nu&amp;mbers</source>
        <translation>Za&amp;hlen exportieren</translation>
    </message>
    <message>
        <source>The subject&apos;s sc&amp;hedule…</source>
        <translation>&amp;Ablaufplan des Versuchstiers…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Ein&amp;stellungen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Go to &amp;project</source>
        <translation>Zum &amp;Projekt</translation>
    </message>
    <message>
        <source>Go to &amp;design</source>
        <translation>Zum &amp;Versuchsplan</translation>
    </message>
    <message>
        <source>Go to &amp;timeline</source>
        <translation>Zur &amp;Zeitleiste</translation>
    </message>
    <message>
        <source>Go to &amp;charts</source>
        <translation>Zu den &amp;Diagrammen</translation>
    </message>
    <message>
        <source>Go to &amp;inspector</source>
        <translation>Zum &amp;Inspektor</translation>
    </message>
    <message>
        <source>Go to &amp;notebook</source>
        <translation>Zum &amp;Laborbuch</translation>
    </message>
    <message>
        <source>Go to &amp;figures</source>
        <translation>Zu den &amp;Abbildungen</translation>
    </message>
    <message>
        <source>Go to anal&amp;ysis</source>
        <translation>Zur Anal&amp;yse</translation>
    </message>
    <message>
        <source>Go to &amp;maze</source>
        <translation>Zum Labyrint&amp;h</translation>
    </message>
    <message>
        <source>List pro&amp;blems</source>
        <translation>P&amp;robleme auflisten</translation>
    </message>
    <message>
        <source>P&amp;lay or pause</source>
        <translation>Ab&amp;spielen oder anhalten</translation>
    </message>
    <message>
        <source>&amp;Zoom to fit</source>
        <translation>Ei&amp;npassen</translation>
    </message>
    <message>
        <source>&amp;Examples at the side</source>
        <translation>&amp;Beispiele am Rand</translation>
    </message>
    <message>
        <source>E&amp;xperiment</source>
        <translation>E&amp;xperiment</translation>
    </message>
    <message>
        <source>Add &amp;stimulus</source>
        <translation>&amp;Reiz hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;trial type</source>
        <translation>&amp;Durchgangstyp hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;event</source>
        <translation>&amp;Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;group</source>
        <translation>&amp;Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;phase</source>
        <translation>&amp;Phase hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;model</source>
        <translation>&amp;Modell hinzufügen</translation>
    </message>
    <message>
        <source>S&amp;ubjects, seed and time step</source>
        <translation>&amp;Versuchstiere, Seed und Zeitschritt</translation>
    </message>
    <message>
        <source>Start the &amp;run</source>
        <translation>Lauf &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Cancel the run</source>
        <translation>Lauf &amp;abbrechen</translation>
    </message>
    <message>
        <source>&amp;Notebook</source>
        <translation>&amp;Laborbuch</translation>
    </message>
    <message>
        <source>&amp;New page</source>
        <translation>&amp;Neue Seite</translation>
    </message>
    <message>
        <source>Add &amp;cell</source>
        <translation>&amp;Zelle hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Keep this run</source>
        <translation>Lauf &amp;merken</translation>
    </message>
    <message>
        <source>Export as &amp;PDF…</source>
        <translation>Als &amp;PDF exportieren…</translation>
    </message>
    <message>
        <source>Export as &amp;HTML…</source>
        <translation>Als &amp;HTML exportieren…</translation>
    </message>
    <message>
        <source>Fi&amp;gure</source>
        <translation>Abbildun&amp;g</translation>
    </message>
    <message>
        <source>&amp;New figure</source>
        <translation>&amp;Neue Abbildung</translation>
    </message>
    <message>
        <source>Add &amp;panel</source>
        <translation>&amp;Panel hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Source &amp;data…</source>
        <translation>&amp;Quelldaten…</translation>
    </message>
    <message>
        <source>&amp;Methods…</source>
        <translation>&amp;Methoden…</translation>
    </message>
    <message>
        <source>Export &amp;all figures</source>
        <translation>&amp;Alle Abbildungen exportieren</translation>
    </message>
    <message>
        <source>As %1…</source>
        <translation>Als %1…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;Notation and keys</source>
        <translation>&amp;Notation und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Cuebook</source>
        <translation>Über &amp;Cuebook</translation>
    </message>
    <message>
        <source>About Cuebook</source>
        <translation>Über Cuebook</translation>
    </message>
    <message>
        <source>Cuebook %1
A lab notebook for conditioning experiments.

Free software under the GNU General Public License, version 3 or later. It includes Liberation Sans, under the SIL Open Font License.</source>
        <translation>Cuebook %1
Ein Laborbuch für Konditionierungsexperimente.

Freie Software unter der GNU General Public License, Version 3 oder neuer. Enthält Liberation Sans unter der SIL Open Font License.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>The language changes when Cuebook next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Cuebook.</translation>
    </message>
    <message>
        <source>This is a machine translation. The manual is in English.</source>
        <translation>Dies ist eine maschinelle Übersetzung. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import a table or a log</source>
        <translation>Tabelle oder Logdatei importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Cuebook project</source>
        <translation>Cuebook-Projekt</translation>
    </message>
    <message>
        <source>Save under another &amp;name…</source>
        <translation>Unter anderem &amp;Namen speichern…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Not saved. Any earlier file is unchanged.</source>
        <translation>Nicht gespeichert. Eine frühere Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 The project is still open, and any earlier file is unchanged.</source>
        <translation>%1 Das Projekt ist noch geöffnet, und eine frühere Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Cuebook stopped with unsaved changes to “%1”, last edited on %2.</source>
        <translation>Cuebook wurde mit ungespeicherten Änderungen an „%1“ beendet, zuletzt bearbeitet am %2.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard them</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Stimuli</source>
        <translation>Reize</translation>
    </message>
    <message>
        <source>Trial types</source>
        <translation>Durchgangstypen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>Analysen</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>Gemerkte Läufe</translation>
    </message>
    <message>
        <source>Maze agents</source>
        <translation>Labyrinth-Agenten</translation>
    </message>
    <message>
        <source>Switch model on</source>
        <translation>Modell einschalten</translation>
    </message>
    <message>
        <source>Switch model off</source>
        <translation>Modell ausschalten</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Waiting to start</source>
        <translation>Wartet auf Start</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Nicht ausführbar</translation>
    </message>
    <message>
        <source>%1 · %2 × %3 · seed %4 · step %5</source>
        <translation>%1 · %2 × %3 · Seed %4 · Schritt %5</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n Gruppe</numerusform>
            <numerusform>%n Gruppen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subject(s)</source>
        <translation>
            <numerusform>%n Versuchstier</numerusform>
            <numerusform>%n Versuchstiere</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>List the problems</source>
        <translation>Probleme auflisten</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Subject %1</source>
        <translation>Versuchstier %1</translation>
    </message>
    <message>
        <source>The trials show here once the design can run.</source>
        <translation>Die Durchgänge erscheinen hier, sobald der Versuchsplan ausführbar ist.</translation>
    </message>
    <message>
        <source>(tall: reinforced)</source>
        <translation>(hoch: verstärkt)</translation>
    </message>
    <message>
        <source>Reorder phases</source>
        <translation>Phasen umordnen</translation>
    </message>
    <message>
        <source>Move events</source>
        <translation>Ereignisse verschieben</translation>
    </message>
    <message>
        <source>Resize events</source>
        <translation>Ereignisdauer ändern</translation>
    </message>
    <message>
        <source>Change magnitude</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Change trial length</source>
        <translation>Durchgangslänge ändern</translation>
    </message>
    <message>
        <source>Draw event</source>
        <translation>Ereignis zeichnen</translation>
    </message>
    <message>
        <source>Paste events</source>
        <translation>Ereignisse einfügen</translation>
    </message>
    <message>
        <source>&amp;Add event on this lane</source>
        <translation>Ereignis auf dieser Bahn &amp;hinzufügen</translation>
    </message>
    <message>
        <source>De&amp;tach timing</source>
        <translation>&amp;Timing entkoppeln</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>Ein&amp;passen</translation>
    </message>
    <message>
        <source>throughout</source>
        <translation>durchgehend</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Drag along a lane to draw an event, or double-click to drop one.</source>
        <translation>Ziehen Sie entlang einer Bahn, um ein Ereignis zu zeichnen, oder setzen Sie eines per Doppelklick.</translation>
    </message>
    <message>
        <source>Add an event with “+ Event” above.</source>
        <translation>Fügen Sie oben mit „+ Ereignis“ ein Ereignis hinzu.</translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation>p = %1</translation>
    </message>
    <message>
        <source>detached</source>
        <translation>entkoppelt</translation>
    </message>
    <message>
        <source>Trial length</source>
        <translation>Durchgangslänge</translation>
    </message>
    <message>
        <source>variable timing</source>
        <translation>variables Timing</translation>
    </message>
    <message>
        <source>Choose the trial type</source>
        <translation>Durchgangstyp wählen</translation>
    </message>
    <message>
        <source>+ Event</source>
        <translation>+ Ereignis</translation>
    </message>
    <message>
        <source>Add an event at its stimulus&apos;s usual time</source>
        <translation>Ein Ereignis zur Standardzeit seines Reizes hinzufügen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Zoom to fit the trial</source>
        <translation>Den Durchgang in die Ansicht einpassen</translation>
    </message>
    <message>
        <source>Hold Alt to drag freely</source>
        <translation>Alt halten, um frei zu ziehen</translation>
    </message>
    <message>
        <source>Show one trial</source>
        <translation>Einen Durchgang zeigen</translation>
    </message>
    <message>
        <source>Show the whole session</source>
        <translation>Die ganze Sitzung zeigen</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>Raster %1</translation>
    </message>
    <message>
        <source>Drag to change the trial&apos;s length</source>
        <translation>Ziehen, um die Durchgangslänge zu ändern</translation>
    </message>
    <message numerus="yes">
        <source>Its timing is shared with %n other trial type(s).</source>
        <translation>
            <numerusform>Das Timing gilt auch für %n anderen Durchgangstyp.</numerusform>
            <numerusform>Das Timing gilt auch für %n andere Durchgangstypen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace the existing file(s)?</source>
        <translation>
            <numerusform>Vorhandene Datei ersetzen?</numerusform>
            <numerusform>Vorhandene Dateien ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>All that has not been revised agrees with a rerun to 1e-9. Runs compared: %1.</source>
        <translation>Alles, was nicht überarbeitet wurde, stimmt mit einem neuen Lauf auf 1e-9 überein. Verglichene Läufe: %1.</translation>
    </message>
    <message>
        <source>These results are outdated. Cuebook %1 computed them, and these have been revised since: %2.</source>
        <translation>Diese Ergebnisse sind veraltet. Cuebook %1 hat sie berechnet, und seither wurde Folgendes überarbeitet: %2.</translation>
    </message>
    <message>
        <source>These results are outdated, because the project has changed since.</source>
        <translation>Diese Ergebnisse sind veraltet, weil sich das Projekt seither geändert hat.</translation>
    </message>
    <message>
        <source>These data sets refer to it: %1.</source>
        <translation>Diese Datensätze verweisen darauf: %1.</translation>
    </message>
    <message>
        <source>These analyses use it: %1.</source>
        <translation>Diese Analysen verwenden es: %1.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>es gibt keinen Ordner %1</translation>
    </message>
    <message>
        <source>it or its folder is read-only</source>
        <translation>die Datei oder ihr Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>The results stored in %1 are those of Cuebook %2, so this version computes them again.</source>
        <translation>Die in %1 gespeicherten Ergebnisse stammen von Cuebook %2, daher berechnet diese Version sie neu.</translation>
    </message>
    <message>
        <source>Some numbers will change, because these have been revised: %1. Kept runs stay as they were.</source>
        <translation>Einige Zahlen werden sich ändern, weil Folgendes überarbeitet wurde: %1. Gemerkte Läufe bleiben, wie sie waren.</translation>
    </message>
    <message>
        <source>%1 is named for two outputs. Give each a file of its own.</source>
        <translation>%1 ist für zwei Ausgaben angegeben. Geben Sie jeder eine eigene Datei.</translation>
    </message>
    <message>
        <source>no model here has “%1”. The presets are %2.</source>
        <translation>kein Modell hier hat „%1“. Die Voreinstellungen sind %2.</translation>
    </message>
    <message>
        <source>%1: not compared in what has been revised since Cuebook %2: %3.</source>
        <translation>%1: nicht verglichen in dem, was seit Cuebook %2 überarbeitet wurde: %3.</translation>
    </message>
    <message>
        <source>Some results stored in %1 cannot be read: %2.</source>
        <translation>Einige in %1 gespeicherte Ergebnisse sind nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, and try again.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus. Schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cuebook met a fault of its own (%1).</source>
        <translation>In Cuebook ist ein interner Fehler aufgetreten (%1).</translation>
    </message>
    <message>
        <source>No stimulus looks like an outcome, so nothing is predicted. Name one as an outcome, or change its kind.</source>
        <translation>Kein Reiz sieht nach einer Konsequenz aus, daher wird nichts vorhergesagt. Benennen Sie einen als Konsequenz oder ändern Sie seine Art.</translation>
    </message>
    <message>
        <source>Taken as outcomes: %1. Name others as outcomes, or change their kind.</source>
        <translation>Als Konsequenzen genommen: %1. Benennen Sie andere als Konsequenzen oder ändern Sie ihre Art.</translation>
    </message>
    <message>
        <source>none of the stimuli (%1) is marked as an outcome. Add a column “kind”, call one US or reward, or name it as an outcome.</source>
        <translation>keiner der Reize (%1) ist als Konsequenz markiert. Fügen Sie eine Spalte „kind“ hinzu, nennen Sie einen US oder reward, oder benennen Sie ihn als Konsequenz.</translation>
    </message>
    <message>
        <source>its onsets rise from each trial to the next, as on a session&apos;s clock. If so, import it as a session&apos;s table. If they count from each trial&apos;s start, add a column trial_length.</source>
        <translation>ihre Anfangszeiten steigen von Durchgang zu Durchgang, wie auf der Uhr einer Sitzung. Falls das so ist, importieren Sie sie als Tabelle einer Sitzung. Zählen sie ab dem Beginn jedes Durchgangs, fügen Sie eine Spalte trial_length hinzu.</translation>
    </message>
    <message>
        <source>There are no data yet. Import some to see them here.</source>
        <translation>Es gibt noch keine Daten. Importieren Sie welche, um sie hier zu sehen.</translation>
    </message>
    <message>
        <source>This project has no maze.</source>
        <translation>Dieses Projekt hat kein Labyrinth.</translation>
    </message>
    <message>
        <source>the time step, the usual trial length or the largest outcome is out of range</source>
        <translation>der Zeitschritt, die übliche Durchgangslänge oder die größte Konsequenz liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>the stimulus “%1”</source>
        <translation>der Reiz „%1“</translation>
    </message>
    <message>
        <source>the trial type “%1”</source>
        <translation>der Durchgangstyp „%1“</translation>
    </message>
    <message>
        <source>the model “%1”</source>
        <translation>das Modell „%1“</translation>
    </message>
    <message>
        <source>the figure “%1”</source>
        <translation>die Abbildung „%1“</translation>
    </message>
    <message>
        <source>the page “%1”</source>
        <translation>die Seite „%1“</translation>
    </message>
    <message>
        <source>the data set “%1”</source>
        <translation>der Datensatz „%1“</translation>
    </message>
    <message>
        <source>the analysis “%1”</source>
        <translation>die Analyse „%1“</translation>
    </message>
    <message>
        <source>the maze</source>
        <translation>das Labyrinth</translation>
    </message>
    <message>
        <source>the id %1 is out of range, or is used twice</source>
        <translation>die Kennung %1 liegt außerhalb des Bereichs oder wird doppelt verwendet</translation>
    </message>
    <message>
        <source>%1 has a number that is infinite or missing</source>
        <translation>%1 hat eine Zahl, die unendlich ist oder fehlt</translation>
    </message>
    <message>
        <source>%1 has a setting that is out of range</source>
        <translation>%1 hat eine Einstellung außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>%1 refers to something that is not in the project</source>
        <translation>%1 verweist auf etwas, das nicht im Projekt ist</translation>
    </message>
    <message>
        <source>the kept run “%1”: %2</source>
        <translation>der gemerkte Lauf „%1“: %2</translation>
    </message>
    <message>
        <source>the data set “%1” has an observation that is out of range</source>
        <translation>der Datensatz „%1“ hat eine Beobachtung außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>Strength before the trial</source>
        <translation>Stärke vor dem Durchgang</translation>
    </message>
    <message>
        <source>the rule %1</source>
        <translation>die Regel %1</translation>
    </message>
    <message>
        <source>the measure “%1”</source>
        <translation>das Maß „%1“</translation>
    </message>
    <message>
        <source>the values diverged on %1.</source>
        <translation>die Werte divergierten in %1.</translation>
    </message>
    <message>
        <source>A sweep&apos;s results would not fit in memory. Use fewer values, or write the sweep to a file.</source>
        <translation>Die Ergebnisse eines Sweeps würden nicht in den Speicher passen. Verwenden Sie weniger Werte oder schreiben Sie den Sweep in eine Datei.</translation>
    </message>
    <message>
        <source>its document is larger than the limit of %1 MB</source>
        <translation>ihr Dokument überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>its document is damaged at line %1, where &lt;%2&gt; should come</source>
        <translation>ihr Dokument ist in Zeile %1 beschädigt, wo &lt;%2&gt; stehen müsste</translation>
    </message>
    <message>
        <source>its part “%1” unpacks to %2 MB, and the limit is %3 MB</source>
        <translation>ihr Teil „%1“ ist entpackt %2 MB groß, und die Grenze ist %3 MB</translation>
    </message>
    <message>
        <source>%1 Press Run to bring them up to date.</source>
        <translation>%1 Drücken Sie Starten, um sie zu aktualisieren.</translation>
    </message>
    <message>
        <source>That change is refused, since it would damage the project: %1.</source>
        <translation>Diese Änderung wird abgelehnt, da sie das Projekt beschädigen würde: %1.</translation>
    </message>
    <message>
        <source>Data&apos;s time 0 at</source>
        <translation>Zeit 0 der Daten bei</translation>
    </message>
    <message>
        <source>%1 Your project is still open.</source>
        <translation>%1 Ihr Projekt ist weiterhin geöffnet.</translation>
    </message>
    <message>
        <source>Which of a type&apos;s trials in a phase to read (default: last)</source>
        <translation>Welcher Durchgang eines Typs in einer Phase gelesen wird (Standard: last)</translation>
    </message>
    <message>
        <source>%1 shows, for each subject, the mean of each type&apos;s trials in the phase.</source>
        <translation>%1 zeigt für jedes Versuchstier den Mittelwert der Durchgänge jedes Typs in der Phase.</translation>
    </message>
    <message>
        <source>%1 shows the first trial of each type in the phase.</source>
        <translation>%1 zeigt den ersten Durchgang jedes Typs in der Phase.</translation>
    </message>
    <message>
        <source>%1 shows the last trial of each type in the phase.</source>
        <translation>%1 zeigt den letzten Durchgang jedes Typs in der Phase.</translation>
    </message>
    <message>
        <source>The chart “%1”</source>
        <translation>Das Diagramm „%1“</translation>
    </message>
    <message>
        <source>mean of trials</source>
        <translation>Mittel der Durchgänge</translation>
    </message>
    <message>
        <source>first trial</source>
        <translation>erster Durchgang</translation>
    </message>
    <message>
        <source>last trial</source>
        <translation>letzter Durchgang</translation>
    </message>
    <message>
        <source>Mean response over the cue</source>
        <translation>Mittlere Reaktion während des Reizes</translation>
    </message>
    <message>
        <source>Baseline before the cue</source>
        <translation>Grundlinie vor dem Reiz</translation>
    </message>
    <message>
        <source>Elevation over baseline</source>
        <translation>Anstieg über die Grundlinie</translation>
    </message>
    <message>
        <source>by line %1 its texts and white space are longer than the limit of %2 MB</source>
        <translation>bis Zeile %1 überschreiten ihre Texte und ihr Leerraum die Grenze von %2 MB</translation>
    </message>
    <message>
        <source>The numbers of these kept runs are lost, so their charts show a rerun by this version: %1.</source>
        <translation>Die Zahlen dieser gemerkten Läufe sind verloren, daher zeigen ihre Diagramme einen neuen Lauf dieser Version: %1.</translation>
    </message>
    <message>
        <source>with the one that begins “%1”, its texts are longer than the limit of %2 MB</source>
        <translation>mit dem, der mit „%1“ beginnt, überschreiten ihre Texte die Grenze von %2 MB</translation>
    </message>
    <message>
        <source>Each point is a whole run (%1 of each type). Click one to load its values.</source>
        <translation>Jeder Punkt ist ein ganzer Lauf (je Typ: %1). Klicken Sie auf einen, um seine Werte zu laden.</translation>
    </message>
    <message>
        <source>Mean of the phase&apos;s trials</source>
        <translation>Mittel der Durchgänge der Phase</translation>
    </message>
    <message>
        <source>First trial</source>
        <translation>Erster Durchgang</translation>
    </message>
    <message>
        <source>Last trial</source>
        <translation>Letzter Durchgang</translation>
    </message>
    <message>
        <source>The recovery copy is not up to date, so save your work. %1</source>
        <translation>Die Wiederherstellungskopie ist nicht aktuell, speichern Sie daher Ihre Arbeit. %1</translation>
    </message>
    <message>
        <source>What the subject did, such as licks, to keep as a signal</source>
        <translation>Was das Versuchstier tat, etwa Lecken, als Signal aufzubewahren</translation>
    </message>
    <message>
        <source>How long after it the trial ends (default: 2 s past the usual outcome)</source>
        <translation>Wie lange danach der Durchgang endet (Vorgabe: 2 s nach der üblichen Konsequenz)</translation>
    </message>
    <message>
        <source>A silence that starts a new session (default: 4)</source>
        <translation>Eine Pause, die eine neue Sitzung beginnt (Vorgabe: 4)</translation>
    </message>
    <message>
        <source>One session of a Med-PC file (default: all)</source>
        <translation>Eine Sitzung einer Med-PC-Datei (Vorgabe: alle)</translation>
    </message>
    <message>
        <source>--cue, --response, --lead, --window and --session-gap apply only to a log, with --cut-at.</source>
        <translation>--cue, --response, --lead, --window und --session-gap gelten nur für ein Log, mit --cut-at.</translation>
    </message>
    <message>
        <source>A .cuebook project, a PALMS .rw file or a calmr design; or event tables, logs and folders of them</source>
        <translation>Ein .cuebook-Projekt, eine .rw-Datei von PALMS oder ein calmr-Design; oder Ereignistabellen, Logs und Ordner davon</translation>
    </message>
    <message>
        <source>%1 was not made from logs, so it takes no further files.</source>
        <translation>%1 wurde nicht aus Logs erstellt und nimmt daher keine weiteren Dateien auf.</translation>
    </message>
    <message>
        <source>--subjects has no effect, since every subject here was recorded.</source>
        <translation>--subjects hat keine Wirkung, da hier alle Versuchstiere aufgezeichnet wurden.</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>Fails to show</source>
        <translation>Zeigt nicht</translation>
    </message>
    <message>
        <source>A row for each subject, in place of means</source>
        <translation>Eine Zeile je Versuchstier statt Mittelwerten</translation>
    </message>
    <message>
        <source>One subject alone, by its name or number</source>
        <translation>Ein Versuchstier allein, nach Name oder Nummer</translation>
    </message>
    <message>
        <source>Write what subjects get, as an event table or a run sheet</source>
        <translation>Schreiben, was Versuchstiere erhalten, als Ereignistabelle oder Ablaufplan</translation>
    </message>
    <message>
        <source>Its name or number (default: 1, or all that were recorded)</source>
        <translation>Sein Name oder seine Nummer (Vorgabe: 1, oder alle aufgezeichneten)</translation>
    </message>
    <message>
        <source>A row for each trial of every subject, with clock times and physical stimuli</source>
        <translation>Eine Zeile je Durchgang jedes Versuchstiers, mit Uhrzeiten und physischen Reizen</translation>
    </message>
    <message>
        <source>No subject in the data has a recorded subject&apos;s name, so each is set beside its group&apos;s mean.</source>
        <translation>Kein Versuchstier der Daten heißt wie ein aufgezeichnetes, daher steht jedes neben dem Mittel seiner Gruppe.</translation>
    </message>
    <message>
        <source>that group has no subject “%1”</source>
        <translation>diese Gruppe hat kein Versuchstier „%1“</translation>
    </message>
    <message>
        <source>there are no such trials in session “%1”</source>
        <translation>in Sitzung „%1“ gibt es keine solchen Durchgänge</translation>
    </message>
    <message>
        <source>the own value of a configural cue or a physical stimulus cannot be fitted.</source>
        <translation>der eigene Wert eines konfiguralen Hinweisreizes oder eines physischen Reizes lässt sich nicht anpassen.</translation>
    </message>
    <message>
        <source>the own value of a configural cue or a physical stimulus cannot be swept.</source>
        <translation>der eigene Wert eines konfiguralen Hinweisreizes oder eines physischen Reizes lässt sich nicht variieren.</translation>
    </message>
    <message>
        <source>trials %1–%2</source>
        <translation>Durchgänge %1–%2</translation>
    </message>
    <message>
        <source>blocks %1–%2</source>
        <translation>Blöcke %1–%2</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>The animals&apos; suppression ratio is lower in “%1” than in “%2”.</source>
        <translation>Der Suppressionsquotient der Tiere ist in „%1“ niedriger als in „%2“.</translation>
    </message>
    <message>
        <source>The animals respond more in “%1” than in “%2”.</source>
        <translation>Die Tiere reagieren in „%1“ stärker als in „%2“.</translation>
    </message>
    <message>
        <source>%1 shows the reverse: %2 against %3.</source>
        <translation>%1 zeigt das Gegenteil: %2 gegen %3.</translation>
    </message>
    <message>
        <source>%1 responds above its baseline in neither: %2 against %3.</source>
        <translation>%1 reagiert in keinem von beiden über der Grundlinie: %2 gegen %3.</translation>
    </message>
    <message>
        <source>%1 shows no difference: %2 against %3.</source>
        <translation>%1 zeigt keinen Unterschied: %2 gegen %3.</translation>
    </message>
    <message>
        <source>Leaky mean</source>
        <translation>Gleitendes Mittel</translation>
    </message>
    <message>
        <source>Random numbers agree in %1% of draws.</source>
        <translation>Zufallszahlen stimmen in %1% der Ziehungen überein.</translation>
    </message>
    <message>
        <source>%1 shows the effect. With two points, only its direction is judged.</source>
        <translation>%1 zeigt den Effekt. Bei zwei Punkten wird nur seine Richtung beurteilt.</translation>
    </message>
    <message>
        <source>%1 shows the effect, and follows the results with r = %2.</source>
        <translation>%1 zeigt den Effekt und folgt den Ergebnissen mit r = %2.</translation>
    </message>
    <message>
        <source>%1 shows the effect, but follows the results only with r = %2.</source>
        <translation>%1 zeigt den Effekt, folgt den Ergebnissen aber nur mit r = %2.</translation>
    </message>
    <message>
        <source>These trials were listed in a table. Change the table, and import it again.</source>
        <translation>Diese Durchgänge standen in einer Tabelle. Ändern Sie die Tabelle und importieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>A subject needs a name.</source>
        <translation>Ein Versuchstier braucht einen Namen.</translation>
    </message>
    <message>
        <source>That group follows a design, so it takes no recorded subjects.</source>
        <translation>Diese Gruppe folgt einem Design und nimmt daher keine aufgezeichneten Versuchstiere auf.</translation>
    </message>
    <message>
        <source>Several groups have a subject “%1”. Rename one of them.</source>
        <translation>Mehrere Gruppen haben ein Versuchstier „%1“. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>There is no subject “%1”. The subjects are %2.</source>
        <translation>Es gibt kein Versuchstier „%1“. Die Versuchstiere sind %2.</translation>
    </message>
    <message>
        <source>line %1: there are more cells than the header has.</source>
        <translation>Zeile %1: Es gibt mehr Zellen als in der Kopfzeile.</translation>
    </message>
    <message>
        <source>in the test</source>
        <translation>im Test</translation>
    </message>
    <message>
        <source>%1 shows this: %2, “%3” is above “%4”.</source>
        <translation>%1 zeigt dies: %2 liegt „%3“ über „%4“.</translation>
    </message>
    <message>
        <source>%1 fails to show this: %2, “%3” should be above “%4”, and is not.</source>
        <translation>%1 zeigt dies nicht: %2 sollte „%3“ über „%4“ liegen, tut es aber nicht.</translation>
    </message>
    <message>
        <source>in a context</source>
        <translation>in einem Kontext</translation>
    </message>
    <message>
        <source>with random intervals of about %1</source>
        <translation>mit zufälligen Intervallen von etwa %1</translation>
    </message>
    <message>
        <source>with %1 times the trials</source>
        <translation>mit %1-mal so vielen Durchgängen</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>There is no effect “%1”. The effects are %2.</source>
        <translation>Es gibt keinen Effekt „%1“. Die Effekte sind %2.</translation>
    </message>
    <message>
        <source>Simulated magazine entries</source>
        <translation>Simulierte Magazinbesuche</translation>
    </message>
    <message>
        <source>Simulated entries per minute</source>
        <translation>Simulierte Besuche pro Minute</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Simulated dopamine</source>
        <translation>Simuliertes Dopamin</translation>
    </message>
    <message>
        <source>Sixteen rats, eight sessions</source>
        <translation>Sechzehn Ratten, acht Sitzungen</translation>
    </message>
    <message>
        <source>Is a blocked cue, X, stronger than an uncorrelated one, Y? Sixteen rats get eight daily sessions and a test, with B, C, X and Y counterbalanced. File ▸ Export numbers writes their run sheet. The observations are simulated, and come from no animal.</source>
        <translation>Ist ein blockierter Hinweisreiz X stärker als ein unkorrelierter Y? Sechzehn Ratten erhalten acht tägliche Sitzungen und einen Test, wobei B, C, X und Y ausbalanciert sind. Datei ▸ Zahlen exportieren schreibt ihren Ablaufplan. Die Beobachtungen sind simuliert und stammen von keinem Tier.</translation>
    </message>
    <message>
        <source>A recorded cohort</source>
        <translation>Eine aufgezeichnete Kohorte</translation>
    </message>
    <message>
        <source>%1, strong</source>
        <translation>%1, stark</translation>
    </message>
    <message>
        <source>%1, weak</source>
        <translation>%1, schwach</translation>
    </message>
    <message>
        <source>A cue gains little beside another that already predicts the outcome.</source>
        <translation>Ein Hinweisreiz gewinnt wenig neben einem anderen, der die Konsequenz schon vorhersagt.</translation>
    </message>
    <message>
        <source>Lasting blocking</source>
        <translation>Dauerhafte Blockierung</translation>
    </message>
    <message>
        <source>A blocked cue stays weak however long the compound is trained.</source>
        <translation>Ein blockierter Hinweisreiz bleibt schwach, wie lange der Verbund auch trainiert wird.</translation>
    </message>
    <message>
        <source>An added cue escapes blocking if the outcome grows when it is added.</source>
        <translation>Ein hinzugefügter Hinweisreiz entgeht der Blockierung, wenn die Konsequenz dabei wächst.</translation>
    </message>
    <message>
        <source>A cue gains less in a compound than it does alone.</source>
        <translation>Ein Hinweisreiz gewinnt im Verbund weniger als allein.</translation>
    </message>
    <message>
        <source>Two trained cues lose strength when together they bring only the same outcome.</source>
        <translation>Zwei trainierte Hinweisreize verlieren an Stärke, wenn sie zusammen nur dieselbe Konsequenz bringen.</translation>
    </message>
    <message>
        <source>A cue that signals an omission lowers the response to another trained cue more than a novel cue does.</source>
        <translation>Ein Hinweisreiz, der eine Auslassung anzeigt, senkt die Reaktion auf einen anderen trainierten stärker als ein neuer.</translation>
    </message>
    <message>
        <source>A cue gains more beside an inhibitor than beside a neutral cue.</source>
        <translation>Ein Hinweisreiz gewinnt neben einem Inhibitor mehr als neben einem neutralen.</translation>
    </message>
    <message>
        <source>A cue that is reinforced half the time gains less if the cues beside it predict the outcome better.</source>
        <translation>Ein zur Hälfte verstärkter Hinweisreiz gewinnt weniger, wenn die Reize neben ihm die Konsequenz besser vorhersagen.</translation>
    </message>
    <message>
        <source>Extra outcomes between trials weaken a cue, though it is still always reinforced.</source>
        <translation>Zusätzliche Konsequenzen zwischen den Durchgängen schwächen einen Hinweisreiz, obwohl er weiter immer verstärkt wird.</translation>
    </message>
    <message>
        <source>Degraded contingency, in dopamine</source>
        <translation>Verminderte Kontingenz, im Dopamin</translation>
    </message>
    <message>
        <source>Extra rewards between trials lower dopamine at a cue that is still always rewarded.</source>
        <translation>Zusätzliche Belohnungen zwischen den Durchgängen senken das Dopamin bei einem Hinweisreiz, der weiter immer belohnt wird.</translation>
    </message>
    <message>
        <source>After a compound is trained, reinforcing one cue alone weakens the other.</source>
        <translation>Nach dem Training eines Verbunds schwächt die Verstärkung des einen Hinweisreizes den anderen.</translation>
    </message>
    <message>
        <source>After a compound is trained, extinguishing one cue strengthens the other.</source>
        <translation>Nach dem Training eines Verbunds stärkt die Löschung des einen Hinweisreizes den anderen.</translation>
    </message>
    <message>
        <source>A cue that is never reinforced gains a response by coming before a trained cue.</source>
        <translation>Ein nie verstärkter Hinweisreiz gewinnt eine Reaktion, indem er einem trainierten vorausgeht.</translation>
    </message>
    <message>
        <source>After two neutral cues are paired, training one gives the other a response.</source>
        <translation>Nach der Paarung zweier neutraler Hinweisreize verleiht das Training des einen dem anderen eine Reaktion.</translation>
    </message>
    <message>
        <source>A cue that has long meant nothing is slow to condition.</source>
        <translation>Ein Hinweisreiz, der lange nichts bedeutet hat, wird nur langsam konditioniert.</translation>
    </message>
    <message>
        <source>Learned irrelevance</source>
        <translation>Gelernte Irrelevanz</translation>
    </message>
    <message>
        <source>A cue that has had no bearing on the outcome is slow to condition.</source>
        <translation>Ein Hinweisreiz, der nichts mit der Konsequenz zu tun hatte, wird nur langsam konditioniert.</translation>
    </message>
    <message>
        <source>Less attention to an irrelevant cue</source>
        <translation>Irrelevanter Reiz verliert Beachtung</translation>
    </message>
    <message>
        <source>A cue that was no help in a discrimination is slow to condition.</source>
        <translation>Ein Hinweisreiz, der bei einer Diskrimination nicht half, wird nur langsam konditioniert.</translation>
    </message>
    <message>
        <source>Hall-Pearce negative transfer</source>
        <translation>Negativer Transfer nach Hall und Pearce</translation>
    </message>
    <message>
        <source>A cue that has long predicted a weak outcome is slow to learn of a strong one.</source>
        <translation>Ein Hinweisreiz, der lange eine schwache Konsequenz vorhersagte, lernt eine starke nur langsam.</translation>
    </message>
    <message>
        <source>Less attention to a blocked cue</source>
        <translation>Blockierter Reiz verliert Beachtung</translation>
    </message>
    <message>
        <source>A cue that has been blocked is slow to learn even when the outcome grows.</source>
        <translation>Ein blockierter Hinweisreiz lernt langsam, selbst wenn die Konsequenz wächst.</translation>
    </message>
    <message>
        <source>Summation</source>
        <translation>Summation</translation>
    </message>
    <message>
        <source>Two cues that were trained apart evoke more together than either alone.</source>
        <translation>Zwei getrennt trainierte Hinweisreize lösen zusammen mehr aus als jeder allein.</translation>
    </message>
    <message>
        <source>External inhibition</source>
        <translation>Externe Hemmung</translation>
    </message>
    <message>
        <source>Adding a novel cue lowers the response to a trained one.</source>
        <translation>Ein neuer Hinweisreiz senkt die Reaktion auf einen trainierten.</translation>
    </message>
    <message>
        <source>Animals learn to respond to each of two cues, and less to both together.</source>
        <translation>Tiere lernen, auf jeden von zwei Hinweisreizen zu reagieren, und weniger auf beide zusammen.</translation>
    </message>
    <message>
        <source>A trained cue loses its response when the outcome stops.</source>
        <translation>Ein trainierter Hinweisreiz verliert seine Reaktion, wenn die Konsequenz ausbleibt.</translation>
    </message>
    <message>
        <source>Partial-reinforcement effect</source>
        <translation>Effekt partieller Verstärkung</translation>
    </message>
    <message>
        <source>A cue that was reinforced half the time outlasts, in extinction, one that always was.</source>
        <translation>Ein zur Hälfte verstärkter Hinweisreiz überdauert in der Löschung einen immer verstärkten.</translation>
    </message>
    <message>
        <source>Partial-reinforcement effect, with a changed cue</source>
        <translation>Partielle Verstärkung, mit Reizwechsel</translation>
    </message>
    <message>
        <source>A cue that was reinforced half the time outlasts one that always was, when the cue beside it changes as extinction begins.</source>
        <translation>Ein zur Hälfte verstärkter Hinweisreiz überdauert einen immer verstärkten, wenn der Reiz neben ihm zu Beginn der Löschung wechselt.</translation>
    </message>
    <message>
        <source>A response that was extinguished in a second context returns in the first.</source>
        <translation>Eine in einem zweiten Kontext gelöschte Reaktion kehrt im ersten zurück.</translation>
    </message>
    <message>
        <source>After the compound, the tone alone proves enough, and the absent light loses its response. The Kalman filter revises the light&apos;s weight, the comparator model only its expression, and Rescorla-Wagner nothing. The comparator weight is raised to 0.9, which enlarges the effect.</source>
        <translation>Nach dem Verbund erweist sich der Ton allein als ausreichend, und das abwesende Licht verliert seine Reaktion. Der Kalman-Filter ändert das Gewicht des Lichts, das Komparatormodell nur dessen Ausdruck und Rescorla-Wagner nichts. Das Komparatorgewicht ist auf 0,9 erhöht, was den Effekt vergrößert.</translation>
    </message>
    <message>
        <source>The results are those of %1 (%2, %3), as CCNLab compiled them (Bhattasali, Tomov and Gershman 2021).</source>
        <translation>Die Ergebnisse sind die von %1 (%2, %3), wie CCNLab sie zusammengestellt hat (Bhattasali, Tomov und Gershman 2021).</translation>
    </message>
    <message>
        <source>A cue that is always reinforced gains a stronger response than one that is reinforced half the time.</source>
        <translation>Ein immer verstärkter Hinweisreiz gewinnt eine stärkere Reaktion als ein zur Hälfte verstärkter.</translation>
    </message>
    <message>
        <source>After AB+, reinforcing B alone weakens the response to A.</source>
        <translation>Nach AB+ schwächt die Verstärkung von B allein die Reaktion auf A.</translation>
    </message>
    <message>
        <source>Reinforcing two trained cues together weakens the response to each.</source>
        <translation>Die gemeinsame Verstärkung zweier trainierter Hinweisreize schwächt die Reaktion auf jeden.</translation>
    </message>
    <message>
        <source>A gains less when it is trained with B than alone, and less still if B was trained first.</source>
        <translation>A gewinnt mit B weniger als allein, und noch weniger, wenn B zuerst trainiert wurde.</translation>
    </message>
    <message>
        <source>X is reinforced half the time in both groups, but gains less where A and B predict the outcome better.</source>
        <translation>X wird in beiden Gruppen zur Hälfte verstärkt, gewinnt aber weniger, wo A und B die Konsequenz besser vorhersagen.</translation>
    </message>
    <message>
        <source>A gains more when it is reinforced together with an inhibitor than with a neutral cue.</source>
        <translation>A gewinnt mehr, wenn es zusammen mit einem Inhibitor verstärkt wird als mit einem neutralen Hinweisreiz.</translation>
    </message>
    <message>
        <source>A trained cue blocks an added one less if the outcome changes, whether it grows or shrinks.</source>
        <translation>Ein trainierter Hinweisreiz blockiert einen hinzugefügten weniger, wenn sich die Konsequenz ändert, ob sie wächst oder schrumpft.</translation>
    </message>
    <message>
        <source>Animals learn AC+, BD+, AD− and BC−, though every cue is reinforced equally often.</source>
        <translation>Tiere lernen AC+, BD+, AD− und BC−, obwohl jeder Hinweisreiz gleich oft verstärkt wird.</translation>
    </message>
    <message>
        <source>Animals learn that A is not reinforced when B comes with it, or just before it.</source>
        <translation>Tiere lernen, dass A nicht verstärkt wird, wenn B mit ihm oder kurz davor kommt.</translation>
    </message>
    <message>
        <source>Animals learn that A is reinforced only when B comes with it, or just before it.</source>
        <translation>Tiere lernen, dass A nur verstärkt wird, wenn B mit ihm oder kurz davor kommt.</translation>
    </message>
    <message>
        <source>With A+, B+ and AB−, animals come to respond less to the compound than to either cue.</source>
        <translation>Mit A+, B+ und AB− reagieren Tiere schließlich auf den Verbund weniger als auf jeden Hinweisreiz.</translation>
    </message>
    <message>
        <source>Negative patterning is learned more slowly when a common cue, C, is added to every trial.</source>
        <translation>Negative Musterbildung wird langsamer gelernt, wenn jeder Durchgang einen gemeinsamen Hinweisreiz C enthält.</translation>
    </message>
    <message>
        <source>With A+, BC+ and ABC−, animals learn to withhold the response to ABC, and respond more to A than to BC.</source>
        <translation>Mit A+, BC+ und ABC− lernen Tiere, auf ABC nicht zu reagieren, und reagieren auf A stärker als auf BC.</translation>
    </message>
    <message>
        <source>With A−, B− and AB+, animals come to respond to the compound and little to either cue.</source>
        <translation>Mit A−, B− und AB+ reagieren Tiere schließlich auf den Verbund und kaum auf die einzelnen Hinweisreize.</translation>
    </message>
    <message>
        <source>Animals come to respond more to a reinforced cue than to an unreinforced one. CCNLab has the two curves&apos; labels swapped, which is corrected here.</source>
        <translation>Tiere reagieren schließlich auf einen verstärkten Hinweisreiz stärker als auf einen unverstärkten. CCNLab hat die Beschriftungen der beiden Kurven vertauscht, was hier berichtigt ist.</translation>
    </message>
    <message>
        <source>A response extinguishes more slowly after partial than after continuous reinforcement.</source>
        <translation>Eine Reaktion erlischt nach partieller Verstärkung langsamer als nach kontinuierlicher.</translation>
    </message>
    <message>
        <source>Adding a cue to a trained compound weakens the response, and removing one weakens it more.</source>
        <translation>Ein Hinweisreiz mehr in einem trainierten Verbund schwächt die Reaktion, einer weniger schwächt sie stärker.</translation>
    </message>
    <message>
        <source>A new cue, C, weakens the response to A, and a trained inhibitor, X, weakens it more.</source>
        <translation>Ein neuer Hinweisreiz C schwächt die Reaktion auf A, ein trainierter Inhibitor X schwächt sie stärker.</translation>
    </message>
    <message>
        <source>After A+, a few AB− trials give B a response, and many do not. As compiled, the control group gets 170 AB+ trials and yet does not respond, so this experiment is not counted.</source>
        <translation>Nach A+ verleihen wenige AB−-Durchgänge B eine Reaktion, viele nicht. In der Zusammenstellung erhält die Kontrollgruppe 170 AB+-Durchgänge und reagiert doch nicht, daher zählt dieses Experiment nicht.</translation>
    </message>
    <message>
        <source>After AB−, reinforcing A gives B a response too.</source>
        <translation>Nach AB− verleiht die Verstärkung von A auch B eine Reaktion.</translation>
    </message>
    <message>
        <source>After A+ and AX−, X inhibits the response to A, and reinforcing AX removes that inhibition.</source>
        <translation>Nach A+ und AX− hemmt X die Reaktion auf A, und die Verstärkung von AX hebt diese Hemmung auf.</translation>
    </message>
    <message>
        <source>Pre-exposure to a cue slows learning in the same context, and speeds it in a new one.</source>
        <translation>Vorexposition eines Hinweisreizes verlangsamt das Lernen im selben Kontext und beschleunigt es in einem neuen.</translation>
    </message>
    <message>
        <source>Outcomes that come unsignalled beforehand weaken the conditioning of a cue.</source>
        <translation>Konsequenzen, die vorab unangekündigt kommen, schwächen die Konditionierung eines Hinweisreizes.</translation>
    </message>
    <message>
        <source>A new cue just before an extinguished one brings the response back, most of all at first.</source>
        <translation>Ein neuer Hinweisreiz kurz vor einem gelöschten bringt die Reaktion zurück, vor allem anfangs.</translation>
    </message>
    <message>
        <source>Pre-exposure to a cue weakens its conditioning, and time in the context after training undoes this.</source>
        <translation>Vorexposition eines Hinweisreizes schwächt seine Konditionierung, und Zeit im Kontext nach dem Training macht dies rückgängig.</translation>
    </message>
    <message>
        <source>B overshadows A, and extinguishing B then restores the response to A.</source>
        <translation>B überschattet A, und die Löschung von B stellt dann die Reaktion auf A wieder her.</translation>
    </message>
    <message>
        <source>Unsignalled outcomes after extinction bring back the response to the cue.</source>
        <translation>Unangekündigte Konsequenzen nach der Löschung bringen die Reaktion auf den Hinweisreiz zurück.</translation>
    </message>
    <message>
        <source>An extinguished response returns outside the context in which it was extinguished.</source>
        <translation>Eine gelöschte Reaktion kehrt außerhalb des Kontexts ihrer Löschung zurück.</translation>
    </message>
    <message>
        <source>An extinguished response returns after a delay. CCNLab puts the delay before extinction, and here it comes after.</source>
        <translation>Eine gelöschte Reaktion kehrt nach einer Pause zurück. CCNLab setzt die Pause vor die Löschung, hier kommt sie danach.</translation>
    </message>
    <message>
        <source>A cue is relearned faster than a new one after brief extinction, and more slowly after long extinction.</source>
        <translation>Ein Hinweisreiz wird nach kurzer Löschung schneller wieder gelernt als ein neuer, nach langer langsamer.</translation>
    </message>
    <message>
        <source>Less learning at long delays</source>
        <translation>Weniger Lernen bei langer Verzögerung</translation>
    </message>
    <message>
        <source>A cue gains less the longer the wait from its onset to the outcome.</source>
        <translation>Ein Hinweisreiz gewinnt umso weniger, je länger es von seinem Beginn bis zur Konsequenz dauert.</translation>
    </message>
    <message>
        <source>Long delay</source>
        <translation>Lange Verzögerung</translation>
    </message>
    <message>
        <source>Less learning across a gap</source>
        <translation>Weniger Lernen über eine Lücke</translation>
    </message>
    <message>
        <source>A cue that ends before the outcome gains less than one that lasts until it.</source>
        <translation>Ein Hinweisreiz, der vor der Konsequenz endet, gewinnt weniger als einer, der bis zu ihr dauert.</translation>
    </message>
    <message>
        <source>Filling the gap</source>
        <translation>Die Lücke füllen</translation>
    </message>
    <message>
        <source>A cue that ends before the outcome gains more if another fills the gap.</source>
        <translation>Ein Hinweisreiz, der vor der Konsequenz endet, gewinnt mehr, wenn ein anderer die Lücke füllt.</translation>
    </message>
    <message>
        <source>A trained cue loses strength to a new one that starts earlier.</source>
        <translation>Ein trainierter Hinweisreiz verliert Stärke an einen neuen, der früher beginnt.</translation>
    </message>
    <message>
        <source>Trial spacing</source>
        <translation>Abstand der Durchgänge</translation>
    </message>
    <message>
        <source>A cue gains more from trials that are far apart than from massed ones.</source>
        <translation>Ein Hinweisreiz gewinnt durch verteilte Durchgänge mehr als durch massierte.</translation>
    </message>
    <message>
        <source>Spaced</source>
        <translation>Verteilt</translation>
    </message>
    <message>
        <source>Massed</source>
        <translation>Massiert</translation>
    </message>
    <message>
        <source>Dopamine at a trained cue</source>
        <translation>Dopamin bei einem trainierten Hinweisreiz</translation>
    </message>
    <message>
        <source>A cue that predicts reward comes to evoke dopamine, and an unrewarded one does not.</source>
        <translation>Ein Hinweisreiz, der Belohnung vorhersagt, löst schließlich Dopamin aus, ein unbelohnter nicht.</translation>
    </message>
    <message>
        <source>Less dopamine at a predicted reward</source>
        <translation>Weniger Dopamin bei vorhergesagter Belohnung</translation>
    </message>
    <message>
        <source>A reward evokes less dopamine after a cue that predicts it than after one that does not.</source>
        <translation>Eine Belohnung löst nach einem Hinweisreiz, der sie vorhersagt, weniger Dopamin aus als nach einem anderen.</translation>
    </message>
    <message>
        <source>A dip at an omitted reward</source>
        <translation>Ein Einbruch bei ausgelassener Belohnung</translation>
    </message>
    <message>
        <source>Dopamine dips at the moment when a predicted reward fails to come.</source>
        <translation>Das Dopamin bricht in dem Moment ein, in dem eine vorhergesagte Belohnung ausbleibt.</translation>
    </message>
    <message>
        <source>No dip after an early reward</source>
        <translation>Kein Einbruch nach früher Belohnung</translation>
    </message>
    <message>
        <source>Dopamine dips at the usual time if a reward is omitted, but not if it came early.</source>
        <translation>Das Dopamin bricht zur üblichen Zeit ein, wenn eine Belohnung ausbleibt, aber nicht, wenn sie früh kam.</translation>
    </message>
    <message>
        <source>Early reward</source>
        <translation>Frühe Belohnung</translation>
    </message>
    <message>
        <source>Waiting for a sure reward</source>
        <translation>Warten auf eine sichere Belohnung</translation>
    </message>
    <message>
        <source>If reward always comes, after a variable delay, a late one evokes less dopamine.</source>
        <translation>Kommt die Belohnung immer, nach variabler Verzögerung, löst eine späte weniger Dopamin aus.</translation>
    </message>
    <message>
        <source>Waiting for an unsure reward</source>
        <translation>Warten auf eine unsichere Belohnung</translation>
    </message>
    <message>
        <source>If reward is sometimes omitted, a late one evokes more dopamine than an early one.</source>
        <translation>Bleibt die Belohnung manchmal aus, löst eine späte mehr Dopamin aus als eine frühe.</translation>
    </message>
    <message>
        <source>Optimistic and pessimistic cells</source>
        <translation>Optimistische und pessimistische Zellen</translation>
    </message>
    <message>
        <source>The most optimistic dopamine cells expect more of a gamble than of a sure reward with the same mean.</source>
        <translation>Die optimistischsten Dopaminzellen erwarten von einer Lotterie mehr als von einer sicheren Belohnung mit gleichem Mittel.</translation>
    </message>
    <message>
        <source>Tonic dopamine and reward rate</source>
        <translation>Tonisches Dopamin und Belohnungsrate</translation>
    </message>
    <message>
        <source>The slow level of dopamine is higher when rewards come more often.</source>
        <translation>Der langsame Dopaminspiegel ist höher, wenn Belohnungen häufiger kommen.</translation>
    </message>
    <message>
        <source>More dopamine as free rewards repeat</source>
        <translation>Mehr Dopamin bei Wiederholung</translation>
    </message>
    <message>
        <source>Dopamine at rewards that no cue predicts grows with experience of them.</source>
        <translation>Das Dopamin bei Belohnungen, die kein Hinweisreiz vorhersagt, wächst mit der Erfahrung.</translation>
    </message>
    <message>
        <source>A session</source>
        <translation>Eine Sitzung</translation>
    </message>
    <message>
        <source>%1 s (%2 to %3)</source>
        <translation>%1 s (%2 bis %3)</translation>
    </message>
    <message>
        <source>%1 at %2 for %3</source>
        <translation>%1 bei %2 für %3</translation>
    </message>
    <message>
        <source>Recorded trials of type %1 usually had %2.</source>
        <translation>Aufgezeichnete Durchgänge des Typs %1 hatten üblicherweise %2.</translation>
    </message>
    <message>
        <source>Each recorded subject&apos;s models met its own events on the session&apos;s clock. Trials were windows from %1 before to %2 after each cut, and outcomes outside them were background. An omitted outcome was due at its median delay over the cue&apos;s last 15 reinforced trials.</source>
        <translation>Die Modelle jedes aufgezeichneten Versuchstiers erlebten dessen eigene Ereignisse auf der Uhr der Sitzung. Durchgänge waren Fenster von %1 vor bis %2 nach jedem Schnitt, und Konsequenzen außerhalb galten als Hintergrund. Eine ausgelassene Konsequenz war nach dem Median ihrer Verzögerung in den letzten 15 verstärkten Durchgängen des Hinweisreizes fällig.</translation>
    </message>
    <message>
        <source>Between sessions, traces ended and what had been learned stayed.</source>
        <translation>Zwischen den Sitzungen endeten die Spuren, und das Gelernte blieb.</translation>
    </message>
    <message>
        <source>Across each group&apos;s subjects, %1.</source>
        <translation>Über die Versuchstiere jeder Gruppe hinweg galt: %1.</translation>
    </message>
    <message>
        <source>The groups had %1 subjects; results are means, and bands and error bars are one standard error.</source>
        <translation>Die Gruppen hatten %1 Versuchstiere; Ergebnisse sind Mittelwerte, Bänder und Fehlerbalken ein Standardfehler.</translation>
    </message>
    <message>
        <source>`cuebook models --markdown` writes this page from the rules&apos; own tables. [Models](models.md) has the equations in full, and [Effects](effects.md) says how to open what a rule shows.</source>
        <translation>`cuebook models --markdown` schreibt diese Seite aus den eigenen Tabellen der Regeln. [Modelle](models.md) enthält die vollständigen Gleichungen, und [Effekte](effects.md) erklärt, wie man öffnet, was eine Regel zeigt.</translation>
    </message>
    <message>
        <source>%1 holds over %2 files, which is the limit.</source>
        <translation>%1 enthält über %2 Dateien, was die Grenze ist.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) held no events or signals: %1.</source>
        <translation>
            <numerusform>%n Datei enthielt weder Ereignisse noch Signale: %1.</numerusform>
            <numerusform>%n Dateien enthielten weder Ereignisse noch Signale: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of the tables</source>
        <translation>Eine der Tabellen</translation>
    </message>
    <message>
        <source>%1 holds no table of events and no log.</source>
        <translation>%1 enthält weder eine Ereignistabelle noch ein Log.</translation>
    </message>
    <message>
        <source>%1: a signal needs a log on the same clock, and an event table has none.</source>
        <translation>%1: Ein Signal braucht ein Log auf derselben Uhr, und eine Ereignistabelle hat keine.</translation>
    </message>
    <message>
        <source>%1: it has none of the events that begin this project&apos;s trials.</source>
        <translation>%1: Es enthält keines der Ereignisse, die die Durchgänge dieses Projekts beginnen.</translation>
    </message>
    <message>
        <source>%1 cannot be both a cue and an outcome.</source>
        <translation>%1 kann nicht zugleich Hinweisreiz und Konsequenz sein.</translation>
    </message>
    <message>
        <source>%1: nothing begins a trial in session %2, so it is left out.</source>
        <translation>%1: In Sitzung %2 beginnt nichts einen Durchgang, daher entfällt sie.</translation>
    </message>
    <message>
        <source>%1: no session has this file&apos;s subject and session, so its signals are left out.</source>
        <translation>%1: Keine Sitzung passt zu Versuchstier und Sitzung dieser Datei, daher entfallen ihre Signale.</translation>
    </message>
    <message>
        <source>The signals would have %1 samples in all, and the limit is %2.</source>
        <translation>Die Signale hätten insgesamt %1 Abtastwerte, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Subjects: %1. Sessions: %2. Trials: %3. Signals: %4.</source>
        <translation>Versuchstiere: %1. Sitzungen: %2. Durchgänge: %3. Signale: %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n outcome(s) fell outside every window, as background.</source>
        <translation>
            <numerusform>%n Konsequenz lag außerhalb aller Fenster und gilt als Hintergrund.</numerusform>
            <numerusform>%n Konsequenzen lagen außerhalb aller Fenster und gelten als Hintergrund.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silence(s) of over %1 started a new session.</source>
        <translation>
            <numerusform>%n Pause von über %1 begann eine neue Sitzung.</numerusform>
            <numerusform>%n Pausen von über %1 begannen eine neue Sitzung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n session(s) were in the project already.</source>
        <translation>
            <numerusform>%n Sitzung war schon im Projekt.</numerusform>
            <numerusform>%n Sitzungen waren schon im Projekt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 already has a session %3, with other events. Name the file as in sub-%2_ses-11, or remove that session first.</source>
        <translation>%1: %2 hat schon eine Sitzung %3, mit anderen Ereignissen. Benennen Sie die Datei wie sub-%2_ses-11, oder entfernen Sie zuerst jene Sitzung.</translation>
    </message>
    <message>
        <source>trial %1 has a length of 0.</source>
        <translation>Durchgang %1 hat die Länge 0.</translation>
    </message>
    <message>
        <source>the time goes backwards here. A signal&apos;s file holds one session, in order.</source>
        <translation>die Zeit läuft hier rückwärts. Die Datei eines Signals enthält eine Sitzung, der Reihe nach.</translation>
    </message>
    <message>
        <source>with no traces, value moves back along a delay line one step at a time, so it takes another number of trials at steps of %1 than at 0.1 s. Compare runs only at the same step.</source>
        <translation>ohne Spuren wandert der Wert auf einer Verzögerungskette Schritt für Schritt zurück und braucht daher bei Schritten von %1 eine andere Zahl von Durchgängen als bei 0,1 s. Vergleichen Sie Läufe nur bei gleichem Schritt.</translation>
    </message>
    <message>
        <source>Defaults of Cuebook 0.1</source>
        <translation>Vorgaben von Cuebook 0.1</translation>
    </message>
    <message>
        <source>Scales the rate at which the baseline is averaged. 0 gives it the pace of the other averages, from the mean time between outcomes.</source>
        <translation>Skaliert die Rate, mit der die Grundlinie gemittelt wird. 0 gibt ihr das Tempo der anderen Mittel, aus der mittleren Zeit zwischen Konsequenzen.</translation>
    </message>
    <message>
        <source>In seconds: as set, or as derived from the subject&apos;s first reinforced phase or session.</source>
        <translation>In Sekunden: wie eingestellt oder aus der ersten verstärkten Phase oder Sitzung des Versuchstiers abgeleitet.</translation>
    </message>
    <message>
        <source>Outcome size</source>
        <translation>Größe der Konsequenz</translation>
    </message>
    <message>
        <source>What the chance of an outcome is multiplied by. 0 takes the largest outcome of the subject&apos;s first reinforced phase.</source>
        <translation>Womit die Wahrscheinlichkeit einer Konsequenz multipliziert wird. 0 nimmt die größte Konsequenz der ersten verstärkten Phase des Versuchstiers.</translation>
    </message>
    <message>
        <source>Each cue learns from its own error. Attention grows for a cue that predicts the outcome better than the others.</source>
        <translation>Jeder Hinweisreiz lernt aus seinem eigenen Fehler. Die Aufmerksamkeit wächst für einen Reiz, der die Konsequenz besser vorhersagt als die anderen.</translation>
    </message>
    <message>
        <source>Cues leave traces, and learn from changes in the output. An outcome&apos;s end undoes its onset, so a brief one is held on.</source>
        <translation>Hinweisreize hinterlassen Spuren und lernen aus Änderungen der Ausgabe. Das Ende einer Konsequenz hebt ihren Beginn auf, daher wird eine kurze gehalten.</translation>
    </message>
    <message>
        <source>Outcome lasts at least</source>
        <translation>Konsequenz dauert mindestens</translation>
    </message>
    <message>
        <source>A briefer outcome adds to the output for this long. At 0, an instant one teaches almost nothing.</source>
        <translation>Eine kürzere Konsequenz trägt so lange zur Ausgabe bei. Bei 0 lehrt eine augenblickliche fast nichts.</translation>
    </message>
    <message>
        <source>Scales the learning rate of the state between trials, unless its context has a rate of its own.</source>
        <translation>Skaliert die Lernrate des Zustands zwischen den Durchgängen, sofern sein Kontext keine eigene Rate hat.</translation>
    </message>
    <message>
        <source>Linear zone</source>
        <translation>Lineare Zone</translation>
    </message>
    <message>
        <source>An error smaller than this counts in proportion, so that a quantile settles. At 0 only the sign counts, and it jumps about.</source>
        <translation>Ein kleinerer Fehler zählt anteilig, damit ein Quantil zur Ruhe kommt. Bei 0 zählt nur das Vorzeichen, und es springt umher.</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 als %2</translation>
    </message>
    <message>
        <source>This group has no such subject.</source>
        <translation>Diese Gruppe hat kein solches Versuchstier.</translation>
    </message>
    <message>
        <source>Some agents cut short at %1 steps</source>
        <translation>Einige Agenten bei %1 Schritten abgebrochen</translation>
    </message>
    <message>
        <source>%1 × (%2)</source>
        <translation>%1 × (%2)</translation>
    </message>
    <message>
        <source>after %1: %2</source>
        <translation>nach %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Block of %n trial(s)</source>
        <translation>
            <numerusform>Block aus %n Durchgang</numerusform>
            <numerusform>Block aus %n Durchgängen</numerusform>
        </translation>
    </message>
    <message>
        <source>This group&apos;s sessions were recorded, so they are not edited as text. Type a design into another row.</source>
        <translation>Die Sitzungen dieser Gruppe wurden aufgezeichnet und werden daher nicht als Text bearbeitet. Tippen Sie ein Design in eine andere Zeile.</translation>
    </message>
    <message>
        <source>the counterbalancing</source>
        <translation>die Ausbalancierung</translation>
    </message>
    <message>
        <source>the mapping of its logs</source>
        <translation>die Zuordnung seiner Logs</translation>
    </message>
    <message>
        <source>These trials were recorded, and stay as they happened. To try another timing, duplicate the trial type and give it to a new group.</source>
        <translation>Diese Durchgänge wurden aufgezeichnet und bleiben, wie sie geschahen. Um andere Zeiten zu erproben, duplizieren Sie den Durchgangstyp und geben ihn einer neuen Gruppe.</translation>
    </message>
    <message>
        <source>Counterbalancing</source>
        <translation>Ausbalancierung</translation>
    </message>
    <message>
        <source>%1 would have over %2 values, which is the limit. Use wider bins.</source>
        <translation>%1 hätte über %2 Werte, was die Grenze ist. Verwenden Sie breitere Intervalle.</translation>
    </message>
    <message>
        <source>%1 per second</source>
        <translation>%1 pro Sekunde</translation>
    </message>
    <message>
        <source>flash</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>siren</source>
        <translation>Sirene</translation>
    </message>
    <message>
        <source>stimulus</source>
        <translation>Reiz</translation>
    </message>
    <message>
        <source>The trials in %1 take %2 without their intervals, so they do not fit in a session of %3.</source>
        <translation>Die Durchgänge in %1 dauern ohne ihre Intervalle %2 und passen daher nicht in eine Sitzung von %3.</translation>
    </message>
    <message>
        <source>Session %1 of %2</source>
        <translation>Sitzung %1 von %2</translation>
    </message>
    <message>
        <source>%1 has a trial that is shorter than the time step of %2.</source>
        <translation>%1 hat einen Durchgang, der kürzer ist als der Zeitschritt von %2.</translation>
    </message>
    <message>
        <source>A trial in %1</source>
        <translation>Ein Durchgang in %1</translation>
    </message>
    <message>
        <source>The counterbalancing needs a multiple of %1 subjects in each group, and there are %2.</source>
        <translation>Die Ausbalancierung braucht in jeder Gruppe ein Vielfaches von %1 Versuchstieren, und es sind %2.</translation>
    </message>
    <message>
        <source>%1 is not a context. Give the context another name.</source>
        <translation>%1 ist kein Kontext. Geben Sie dem Kontext einen anderen Namen.</translation>
    </message>
    <message>
        <source>a set can have up to %1 roles.</source>
        <translation>ein Satz kann bis zu %1 Rollen haben.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 wird zweimal genannt.</translation>
    </message>
    <message>
        <source>the design has no stimulus %1.</source>
        <translation>das Design hat keinen Reiz %1.</translation>
    </message>
    <message>
        <source>%1 is in recorded sessions, which stay as they happened.</source>
        <translation>%1 kommt in aufgezeichneten Sitzungen vor, die bleiben, wie sie geschahen.</translation>
    </message>
    <message>
        <source>Recorded subjects cannot be duplicated.</source>
        <translation>Aufgezeichnete Versuchstiere lassen sich nicht duplizieren.</translation>
    </message>
    <message>
        <source>a rest or a session needs trials, as in wait 1d / 4A-.</source>
        <translation>eine Pause oder Sitzung braucht Durchgänge, wie in wait 1d / 4A-.</translation>
    </message>
    <message>
        <source>write a time as a number and then s, min, h or d, such as 21d.</source>
        <translation>schreiben Sie eine Zeit als Zahl und dann s, min, h oder d, etwa 21d.</translation>
    </message>
    <message>
        <source>a rest comes once, before a phase&apos;s trials. Put | before it to start another phase.</source>
        <translation>eine Pause steht einmal, vor den Durchgängen einer Phase. Setzen Sie | davor, um eine weitere Phase zu beginnen.</translation>
    </message>
    <message>
        <source>the brackets of sessions hold all of a phase&apos;s trials. Put | between phases.</source>
        <translation>die Klammern der Sitzungen enthalten alle Durchgänge einer Phase. Setzen Sie | zwischen Phasen.</translation>
    </message>
    <message>
        <source>a phase can have from 1 to %1 sessions.</source>
        <translation>eine Phase kann 1 bis %1 Sitzungen haben.</translation>
    </message>
    <message>
        <source>the sessions&apos; trials go in brackets, as in 8*(4A+/4B-).</source>
        <translation>die Durchgänge der Sitzungen stehen in Klammern, wie in 8*(4A+/4B-).</translation>
    </message>
    <message>
        <source>for %1 sessions of those trials, write %1*(%2).</source>
        <translation>für %1 Sitzungen dieser Durchgänge schreiben Sie %1*(%2).</translation>
    </message>
    <message>
        <source>a context must follow @, as in @Y or @(box 2).</source>
        <translation>auf @ muss ein Kontext folgen, wie in @Y oder @(box 2).</translation>
    </message>
    <message>
        <source>a phase has one context. Put | between phases.</source>
        <translation>eine Phase hat einen Kontext. Setzen Sie | zwischen Phasen.</translation>
    </message>
    <message>
        <source>name two or more roles, and a stimulus for each, as in balance AB = tone, light.</source>
        <translation>nennen Sie zwei oder mehr Rollen und für jede einen Reiz, wie in balance AB = Ton, Licht.</translation>
    </message>
    <message>
        <source>a gap leads to an outcome, as in A~3s+.</source>
        <translation>eine Lücke führt zu einer Konsequenz, wie in A~3s+.</translation>
    </message>
    <message>
        <source>%1 sessions, %2 apart, of %3</source>
        <translation>%1 Sitzungen im Abstand von %2 mit %3</translation>
    </message>
    <message>
        <source>one session of %1</source>
        <translation>eine Sitzung mit %1</translation>
    </message>
    <message>
        <source>after a rest of %1</source>
        <translation>nach einer Pause von %1</translation>
    </message>
    <message>
        <source>with intervals of %1 scaled to fill %2</source>
        <translation>mit Intervallen von %1, skaliert auf %2</translation>
    </message>
    <message>
        <source>evenly spaced over %1</source>
        <translation>gleichmäßig verteilt über %1</translation>
    </message>
    <message numerus="yes">
        <source>%n other type(s)</source>
        <translation>
            <numerusform>%n weiterer Typ</numerusform>
            <numerusform>%n weitere Typen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with %2 in all</source>
        <translation>%1, mit insgesamt %2</translation>
    </message>
    <message numerus="yes">
        <source>%n recorded session(s)</source>
        <translation>
            <numerusform>%n aufgezeichnete Sitzung</numerusform>
            <numerusform>%n aufgezeichnete Sitzungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 recorded sessions</source>
        <translation>%1 bis %2 aufgezeichnete Sitzungen</translation>
    </message>
    <message>
        <source>%1 took the stimuli %2 in every order</source>
        <translation>%1 erhielten die Reize %2 in jeder Reihenfolge</translation>
    </message>
    <message>
        <source>%1 took the stimuli %2 by a Latin square</source>
        <translation>%1 erhielten die Reize %2 nach einem lateinischen Quadrat</translation>
    </message>
    <message>
        <source>session %1 of %2 does not match the protocol</source>
        <translation>Sitzung %1 von %2 passt nicht zum Protokoll</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Under %1, %2 of the agents&apos; %3 episodes reached the limit of %4 steps and were cut short, so the mean steps are too low.</source>
        <translation>Unter %1 erreichten %2 der %3 Episoden der Agenten die Grenze von %4 Schritten und wurden abgebrochen, daher sind die mittleren Schritte zu niedrig.</translation>
    </message>
    <message>
        <source>%1 cannot be varied, since recorded sessions stay as they happened.</source>
        <translation>%1 lässt sich nicht variieren, da aufgezeichnete Sitzungen bleiben, wie sie geschahen.</translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>Ihr %1</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>Stimmt überein</translation>
    </message>
    <message>
        <source>Poor fit</source>
        <translation>Passt schlecht</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Kein Effekt</translation>
    </message>
    <message>
        <source>Reversed</source>
        <translation>Umgekehrt</translation>
    </message>
    <message>
        <source>Diverges</source>
        <translation>Divergiert</translation>
    </message>
    <message>
        <source>On the scoreboard: %1</source>
        <translation>In der Rangliste: %1</translation>
    </message>
    <message>
        <source>Of %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>A model agrees if it shows the experiment&apos;s effect and Pearson&apos;s r is above 0.8; a poor fit has the effect alone. A model should beat noise, and a leaky mean of the outcomes after each set of cues. * Not counted: it has only two points, or a doubtful design.</source>
        <translation>Ein Modell stimmt überein, wenn es den Effekt des Experiments zeigt und Pearsons r über 0,8 liegt; passt es schlecht, zeigt es nur den Effekt. Ein Modell sollte Rauschen schlagen, ebenso ein gleitendes Mittel der Konsequenzen nach jeder Reizkombination. * Nicht gezählt: Es hat nur zwei Punkte oder ein zweifelhaftes Design.</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>Each point is a</source>
        <translation>Jeder Punkt ist</translation>
    </message>
    <message>
        <source>Split by the stimulus of</source>
        <translation>Aufteilen nach dem Reiz von</translation>
    </message>
    <message>
        <source>%1 a session</source>
        <translation>%1 je Sitzung</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s): %1</source>
        <translation>
            <numerusform>%n Sitzung: %1</numerusform>
            <numerusform>%n Sitzungen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>schedule</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Add sessions</source>
        <translation>Sitzungen hinzufügen</translation>
    </message>
    <message>
        <source>%1 Nothing was added. For a new project, use File ▸ Open.</source>
        <translation>%1 Nichts wurde hinzugefügt. Für ein neues Projekt verwenden Sie Datei ▸ Öffnen.</translation>
    </message>
    <message>
        <source>These could not be recovered, so import them again: %1.</source>
        <translation>Folgendes ließ sich nicht wiederherstellen, importieren Sie es erneut: %1.</translation>
    </message>
    <message>
        <source>Omitted</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Trials end later by (s)</source>
        <translation>Durchgänge enden später um (s)</translation>
    </message>
    <message>
        <source>2 s past the usual outcome</source>
        <translation>2 s nach der üblichen Konsequenz</translation>
    </message>
    <message>
        <source>New session after (h)</source>
        <translation>Neue Sitzung nach (h)</translation>
    </message>
    <message>
        <source>4 with no event</source>
        <translation>4 ohne Ereignis</translation>
    </message>
    <message>
        <source>Tick the events that begin a trial.</source>
        <translation>Haken Sie die Ereignisse an, die einen Durchgang beginnen.</translation>
    </message>
    <message>
        <source>They will replace the project&apos;s protocol, which Undo brings back.</source>
        <translation>Sie ersetzen das Protokoll des Projekts, das Rückgängig zurückbringt.</translation>
    </message>
    <message>
        <source>Cut by the trials</source>
        <translation>Nach Durchgängen geschnitten</translation>
    </message>
    <message>
        <source>Times count from each trial&apos;s start.</source>
        <translation>Zeiten zählen ab dem Beginn jedes Durchgangs.</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Wie aufgezeichnet</translation>
    </message>
    <message>
        <source>Less the baseline</source>
        <translation>Abzüglich Grundlinie</translation>
    </message>
    <message>
        <source>z, by the session&apos;s SD</source>
        <translation>z, nach SD der Sitzung</translation>
    </message>
    <message>
        <source>z, by the baseline&apos;s SD</source>
        <translation>z, nach SD der Grundlinie</translation>
    </message>
    <message>
        <source>Baseline from</source>
        <translation>Grundlinie von</translation>
    </message>
    <message>
        <source>Baseline to</source>
        <translation>Grundlinie bis</translation>
    </message>
    <message>
        <source>Window from</source>
        <translation>Fenster von</translation>
    </message>
    <message>
        <source>Window to</source>
        <translation>Fenster bis</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Zeitklassen</translation>
    </message>
    <message>
        <source>Each value is a mean, or a rate of events, over this long. 0 is one time step.</source>
        <translation>Jeder Wert ist ein Mittel oder eine Ereignisrate über diese Dauer. 0 ist ein Zeitschritt.</translation>
    </message>
    <message>
        <source>Add a mean for each trial</source>
        <translation>Mittel je Durchgang hinzufügen</translation>
    </message>
    <message>
        <source>Add data</source>
        <translation>Daten hinzufügen</translation>
    </message>
    <message>
        <source>%1 in a window</source>
        <translation>%1 in einem Fenster</translation>
    </message>
    <message>
        <source>Known effects</source>
        <translation>Bekannte Effekte</translation>
    </message>
    <message>
        <source>Click one to open it as a project</source>
        <translation>Ein Klick öffnet einen als Projekt</translation>
    </message>
    <message>
        <source>Physical stimulus</source>
        <translation>Physischer Reiz</translation>
    </message>
    <message>
        <source>Give this timing to…</source>
        <translation>Diese Zeiten übertragen auf…</translation>
    </message>
    <message>
        <source>Copy timing</source>
        <translation>Zeiten kopieren</translation>
    </message>
    <message>
        <source>All of its kind</source>
        <translation>Alle seiner Art</translation>
    </message>
    <message>
        <source>These trials were recorded. The timeline shows their usual timing and its spread, and the Session view shows each one as it happened.</source>
        <translation>Diese Durchgänge wurden aufgezeichnet. Die Zeitleiste zeigt ihre üblichen Zeiten und deren Streuung, die Sitzungsansicht jeden so, wie er geschah.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Satz %1</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>Lateinisches Quadrat</translation>
    </message>
    <message>
        <source>Every order</source>
        <translation>Jede Reihenfolge</translation>
    </message>
    <message>
        <source>Each physical stimulus needs a name of its own.</source>
        <translation>Jeder physische Reiz braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Stimulus %1</source>
        <translation>Reiz %1</translation>
    </message>
    <message>
        <source>Sessions and rests</source>
        <translation>Sitzungen und Pausen</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <source>Each has these trials, in an order of its own</source>
        <translation>Jede hat diese Durchgänge, in eigener Reihenfolge</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Each lasts</source>
        <translation>Jede dauert</translation>
    </message>
    <message>
        <source>Such as 50 min. The intervals are scaled to fit.</source>
        <translation>Etwa 50 min. Die Intervalle werden passend skaliert.</translation>
    </message>
    <message>
        <source>Rest before</source>
        <translation>Pause davor</translation>
    </message>
    <message>
        <source>Such as 21 d or 90 min</source>
        <translation>Etwa 21 d oder 90 min</translation>
    </message>
    <message>
        <source>Rest between</source>
        <translation>Pause dazwischen</translation>
    </message>
    <message>
        <source>All cues last</source>
        <translation>Hinweisreize dauern</translation>
    </message>
    <message>
        <source>What follows the cues moves with their end</source>
        <translation>Was auf die Hinweisreize folgt, wandert mit ihrem Ende</translation>
    </message>
    <message>
        <source>The roles in a set take its physical stimuli in turn, from subject to subject.</source>
        <translation>Die Rollen eines Satzes erhalten seine physischen Reize reihum, von Versuchstier zu Versuchstier.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Verschieben nach</translation>
    </message>
    <message>
        <source>A new group</source>
        <translation>Eine neue Gruppe</translation>
    </message>
    <message>
        <source>Move subject</source>
        <translation>Versuchstier verschieben</translation>
    </message>
    <message>
        <source>Had these cues the other way round</source>
        <translation>Hatte diese Hinweisreize vertauscht</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Exchange cues</source>
        <translation>Hinweisreize tauschen</translation>
    </message>
    <message>
        <source>Remove a session</source>
        <translation>Eine Sitzung entfernen</translation>
    </message>
    <message>
        <source>Remove session</source>
        <translation>Sitzung entfernen</translation>
    </message>
    <message>
        <source>Remove this subject</source>
        <translation>Dieses Versuchstier entfernen</translation>
    </message>
    <message>
        <source>Remove subject</source>
        <translation>Versuchstier entfernen</translation>
    </message>
    <message>
        <source>Trials of all logs</source>
        <translation>Durchgänge aller Logs</translation>
    </message>
    <message>
        <source>Before the cut</source>
        <translation>Vor dem Schnitt</translation>
    </message>
    <message>
        <source>After the cut</source>
        <translation>Nach dem Schnitt</translation>
    </message>
    <message>
        <source>A delay line lasts this long. Later outcomes are background.</source>
        <translation>So lange dauert eine Verzögerungskette. Spätere Konsequenzen sind Hintergrund.</translation>
    </message>
    <message>
        <source>Start a new phase at…</source>
        <translation>Neue Phase beginnen bei…</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>Sitzung %1</translation>
    </message>
    <message>
        <source>There is only one session</source>
        <translation>Es gibt nur eine Sitzung</translation>
    </message>
    <message>
        <source>Drop further logs on the window to add them.</source>
        <translation>Ziehen Sie weitere Logs auf das Fenster, um sie hinzuzufügen.</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Versuchstiere</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s)</source>
        <translation>
            <numerusform>%n Sitzung</numerusform>
            <numerusform>%n Sitzungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Subject&apos;s name</source>
        <translation>Name des Versuchstiers</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weiteres.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add &amp;further sessions…</source>
        <translation>&amp;Weitere Sitzungen hinzufügen…</translation>
    </message>
    <message>
        <source>By s&amp;ubject and trial…</source>
        <translation>Nach &amp;Versuchstier und Durchgang…</translation>
    </message>
    <message>
        <source>subjects</source>
        <translation>Versuchstiere</translation>
    </message>
    <message>
        <source>On the session&apos;s cloc&amp;k…</source>
        <translation>Auf der &amp;Uhr der Sitzung…</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>The &amp;run sheet…</source>
        <translation>Der Ablauf&amp;plan…</translation>
    </message>
    <message>
        <source>run sheet</source>
        <translation>Ablaufplan</translation>
    </message>
    <message>
        <source>%1 · %2 · step %3</source>
        <translation>%1 · %2 · Schritt %3</translation>
    </message>
    <message>
        <source>Recorded session</source>
        <translation>Aufgezeichnete Sitzung</translation>
    </message>
    <message>
        <source>Click a session or a trial to show it. The wheel zooms in on the trial in view.</source>
        <translation>Klicken Sie auf eine Sitzung oder einen Durchgang, um sie zu zeigen. Das Rad zoomt auf den gezeigten Durchgang.</translation>
    </message>
    <message>
        <source>%1 in %2. Short marks are outside the trials.</source>
        <translation>%1 in %2. Kurze Marken liegen außerhalb der Durchgänge.</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s) of %1</source>
        <translation>
            <numerusform>%n Sitzung von %1</numerusform>
            <numerusform>%n Sitzungen von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial %1, %2, in session %3, which lasts %4</source>
        <translation>Durchgang %1, %2, in Sitzung %3, die %4 dauert</translation>
    </message>
    <message>
        <source>%1. Drag to reorder the phases, drag its right end to add sessions, or right-click for a rest.</source>
        <translation>%1. Ziehen ordnet die Phasen um, Ziehen am rechten Ende fügt Sitzungen hinzu, und ein Rechtsklick setzt eine Pause.</translation>
    </message>
    <message>
        <source>Change sessions</source>
        <translation>Sitzungen ändern</translation>
    </message>
    <message>
        <source>Change rest</source>
        <translation>Pause ändern</translation>
    </message>
    <message>
        <source>%1: its name fits several sessions. Name it as in sub-3_ses-2_photometry.</source>
        <translation>%1: Ihr Name passt zu mehreren Sitzungen. Benennen Sie sie wie sub-3_ses-2_photometry.</translation>
    </message>
    <message>
        <source>The sessions of %1 run in the order %2. Number the files for another order.</source>
        <translation>Die Sitzungen von %1 laufen in der Reihenfolge %2. Nummerieren Sie die Dateien für eine andere.</translation>
    </message>
    <message>
        <source>These events are new, and are left out: %1.</source>
        <translation>Diese Ereignisse sind neu und entfallen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n recorded subject(s)</source>
        <translation>
            <numerusform>Mittel aus %n aufgezeichneten Tier</numerusform>
            <numerusform>Mittel aus %n aufgezeichneten Tieren</numerusform>
        </translation>
    </message>
    <message>
        <source>These events are new to the project. Say what they are.</source>
        <translation>Diese Ereignisse sind neu im Projekt. Geben Sie an, was sie sind.</translation>
    </message>
    <message>
        <source>To fill the session, the intervals are scaled to a mean of %1 s.</source>
        <translation>Um die Sitzung zu füllen, werden die Intervalle auf ein Mittel von %1 s skaliert.</translation>
    </message>
    <message>
        <source>Hazard of the outcome</source>
        <translation>Hazardrate der Konsequenz</translation>
    </message>
    <message>
        <source>The chance of it on this step, if it is still to come, as the subject knows it for the latest cue.</source>
        <translation>Ihre Wahrscheinlichkeit in diesem Schritt, wenn sie noch aussteht, wie das Versuchstier sie für den letzten Hinweisreiz kennt.</translation>
    </message>
    <message>
        <source>only after brief training</source>
        <translation>nur nach kurzem Training</translation>
    </message>
    <message>
        <source>Whether the averaging rate is constant, falls with each event, or gives the exact mean. An unbiased average is the constant one, without the 0 that it starts from.</source>
        <translation>Ob die Mittelungsrate konstant ist, mit jedem Ereignis fällt oder den exakten Mittelwert ergibt. Ein unverzerrtes Mittel ist das konstante, ohne die 0, von der es ausgeht.</translation>
    </message>
    <message>
        <source>Unbiased</source>
        <translation>Unverzerrt</translation>
    </message>
    <message>
        <source>so many cues come together that their comparisons diverge. Lower comparator_weight.</source>
        <translation>so viele Hinweisreize treten gemeinsam auf, dass ihre Vergleiche divergieren. Senken Sie comparator_weight.</translation>
    </message>
    <message>
        <source>How the column baseline enters (default: difference)</source>
        <translation>Wie die Spalte baseline eingeht (Vorgabe: difference)</translation>
    </message>
    <message>
        <source>What the trial numbers count (default: what fits the design)</source>
        <translation>Was die Durchgangsnummern zählen (Vorgabe: was zum Design passt)</translation>
    </message>
    <message>
        <source>The number of the first trial</source>
        <translation>Die Nummer des ersten Durchgangs</translation>
    </message>
    <message>
        <source>A further cell that stands for no value</source>
        <translation>Ein weiterer Zelleninhalt, der für keinen Wert steht</translation>
    </message>
    <message>
        <source>Take rows that fall on one observation as repeats of it</source>
        <translation>Zeilen, die auf eine Beobachtung fallen, als deren Wiederholungen nehmen</translation>
    </message>
    <message>
        <source>--combine needs a second column. Name it with --column baseline=HEADER.</source>
        <translation>--combine braucht eine zweite Spalte. Nennen Sie sie mit --column baseline=HEADER.</translation>
    </message>
    <message>
        <source>These values take the place of the project&apos;s “%1”, and were read in the same way.</source>
        <translation>Diese Werte ersetzen „%1“ im Projekt und wurden auf dieselbe Weise gelesen.</translation>
    </message>
    <message>
        <source>Run it though it has none</source>
        <translation>Ausführen, obwohl es keine hat</translation>
    </message>
    <message>
        <source>Of columns whose heading has none (default: s)</source>
        <translation>Für Spalten, deren Überschrift keine hat (Vorgabe: s)</translation>
    </message>
    <message>
        <source>Whether a new session starts where the times go back</source>
        <translation>Ob dort, wo die Zeiten zurückspringen, eine neue Sitzung beginnt</translation>
    </message>
    <message>
        <source>Med-PC&apos;s arrays; one alone holds its codes too</source>
        <translation>Die Arrays von Med-PC; eines allein enthält auch seine Codes</translation>
    </message>
    <message>
        <source>What its array holds (default: what fits the header)</source>
        <translation>Was das Array enthält (Vorgabe: was zum Kopf passt)</translation>
    </message>
    <message>
        <source>--arrays, --tick, --layout and --session apply only to a Med-PC file.</source>
        <translation>--arrays, --tick, --layout und --session gelten nur für eine Med-PC-Datei.</translation>
    </message>
    <message>
        <source>%1 is another finished shard, which would be lost. Choose another name, or delete it.</source>
        <translation>%1 ist ein anderer fertiger Shard, der verloren ginge. Wählen Sie einen anderen Namen, oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or number</source>
        <translation>Das Blatt einer Arbeitsmappe, nach Name oder Nummer</translation>
    </message>
    <message>
        <source>Such as windows-1252 (default: UTF-8)</source>
        <translation>Etwa windows-1252 (Vorgabe: UTF-8)</translation>
    </message>
    <message>
        <source>Keep only such rows; also with !=, &lt; or &gt;, and * for any text</source>
        <translation>Nur solche Zeilen behalten; auch mit !=, &lt; oder &gt;, und * für beliebigen Text</translation>
    </message>
    <message>
        <source>%1 This decides it: %2.</source>
        <translation>%1 Das entscheidet: %2.</translation>
    </message>
    <message>
        <source>the data count by sessions, and the design has none, so reload them</source>
        <translation>die Daten zählen nach Sitzungen, das Design hat aber keine; laden Sie sie neu</translation>
    </message>
    <message>
        <source>its rows are numbered from 0, and there is one more than the design has. Say whether the first trial is 0 or 1.</source>
        <translation>die Zeilen zählen ab 0, und es ist eine mehr, als das Design hat. Geben Sie an, ob der erste Durchgang 0 oder 1 ist.</translation>
    </message>
    <message>
        <source>the design gives the numbers of %1 of its values to other types or phases. Say what the numbers count.</source>
        <translation>das Design gibt die Nummern von %1 der Werte anderen Typen oder Phasen. Geben Sie an, was die Nummern zählen.</translation>
    </message>
    <message>
        <source>Groups: %1. Phases: %2. Trial types: %3. Stimuli: %4.</source>
        <translation>Gruppen: %1. Phasen: %2. Durchgangstypen: %3. Reize: %4.</translation>
    </message>
    <message>
        <source>there is no encoding called “%1”.</source>
        <translation>es gibt keine Kodierung namens „%1“.</translation>
    </message>
    <message>
        <source>line %1: this is not UTF-8 text. Save it as UTF-8, or name its encoding. From a spreadsheet on Windows, that is usually Windows-1252.</source>
        <translation>Zeile %1: Das ist kein UTF-8-Text. Speichern Sie ihn als UTF-8, oder nennen Sie seine Kodierung. Aus einer Tabellenkalkulation unter Windows ist das meist Windows-1252.</translation>
    </message>
    <message>
        <source>line %1: this is not text in the encoding %2.</source>
        <translation>Zeile %1: Das ist kein Text in der Kodierung %2.</translation>
    </message>
    <message>
        <source>Name the shards of one sweep, as the comment in its script does.</source>
        <translation>Nennen Sie die Shards eines Sweeps, wie der Kommentar in seinem Skript.</translation>
    </message>
    <message>
        <source>the headings “%1” and “%2” are not of one kind.</source>
        <translation>die Überschriften „%1“ und „%2“ sind nicht von einer Art.</translation>
    </message>
    <message>
        <source>The headings from “%1” to “%2” give each value&apos;s %3.</source>
        <translation>Die Überschriften von „%1“ bis „%2“ geben zu jedem Wert: %3.</translation>
    </message>
    <message>
        <source>they are jsPsych&apos;s screens with no such value</source>
        <translation>es sind Bildschirme von jsPsych ohne einen solchen Wert</translation>
    </message>
    <message>
        <source>jsPsych has a row for each screen, and these may not all be trials: %1. Keep the rows that are.</source>
        <translation>jsPsych hat eine Zeile je Bildschirm, und diese sind vielleicht nicht alle Durchgänge: %1. Behalten Sie die Zeilen, die es sind.</translation>
    </message>
    <message>
        <source>they sum up the others</source>
        <translation>sie fassen die anderen zusammen</translation>
    </message>
    <message>
        <source>they have no number and no value</source>
        <translation>sie haben weder Nummer noch Wert</translation>
    </message>
    <message>
        <source>“%1” has rows of several kinds: %2. Keep those that are trials, as with %1=%3*.</source>
        <translation>„%1“ hat Zeilen mehrerer Arten: %2. Behalten Sie die Durchgänge, etwa mit %1=%3*.</translation>
    </message>
    <message>
        <source>line %1: %2 lies far from every other value. Say whether it stands for a missing one.</source>
        <translation>Zeile %1: %2 liegt weit von jedem anderen Wert. Geben Sie an, ob es für einen fehlenden steht.</translation>
    </message>
    <message>
        <source>they come before the first trial</source>
        <translation>sie liegen vor dem ersten Durchgang</translation>
    </message>
    <message>
        <source>No column names the subjects, so all values are taken as one subject&apos;s.</source>
        <translation>Keine Spalte nennt die Versuchstiere, also gelten alle Werte als die eines einzigen.</translation>
    </message>
    <message>
        <source>Groups: %1.</source>
        <translation>Gruppen: %1.</translation>
    </message>
    <message>
        <source>Phases: %1.</source>
        <translation>Phasen: %1.</translation>
    </message>
    <message>
        <source>Trial types: %1.</source>
        <translation>Durchgangstypen: %1.</translation>
    </message>
    <message>
        <source>Values are worked out as in %1.</source>
        <translation>Die Werte werden berechnet wie in %1.</translation>
    </message>
    <message>
        <source>True is read as 1, and false as 0.</source>
        <translation>Wahr wird als 1 gelesen und falsch als 0.</translation>
    </message>
    <message>
        <source>Percentages keep their numbers, so 30% is 30.</source>
        <translation>Prozentangaben behalten ihre Zahl, 30% ist also 30.</translation>
    </message>
    <message>
        <source>lines %1 and %2 fall on one observation, and such rows differ in %3. Keep one kind of row, give that column a role, or pool them.</source>
        <translation>die Zeilen %1 und %2 fallen auf eine Beobachtung, und solche Zeilen unterscheiden sich in %3. Behalten Sie eine Art von Zeilen, geben Sie der Spalte eine Rolle, oder legen Sie sie zusammen.</translation>
    </message>
    <message>
        <source>lines %1 and %2 are one subject&apos;s values for one trial, and most trials have several. If the numbers start again, add a column for the session or phase. Otherwise pool them.</source>
        <translation>die Zeilen %1 und %2 sind Werte eines Versuchstiers für einen Durchgang, und die meisten Durchgänge haben mehrere. Wenn die Nummern neu beginnen, fügen Sie eine Spalte für Sitzung oder Phase hinzu. Sonst legen Sie sie zusammen.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) fall on the observation of an earlier one, and count as repeats of it, from line %1.</source>
        <translation>
            <numerusform>%n Zeile fällt auf die Beobachtung einer früheren und zählt als deren Wiederholung, ab Zeile %1.</numerusform>
            <numerusform>%n Zeilen fallen auf die Beobachtung einer früheren und zählen als deren Wiederholungen, ab Zeile %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those rows differ in %1.</source>
        <translation>Diese Zeilen unterscheiden sich in %1.</translation>
    </message>
    <message>
        <source>The numbers start again in each block, and are counted on.</source>
        <translation>Die Nummern beginnen in jedem Block neu und werden weitergezählt.</translation>
    </message>
    <message>
        <source>The numbers count all of a subject&apos;s trials.</source>
        <translation>Die Nummern zählen alle Durchgänge eines Versuchstiers.</translation>
    </message>
    <message>
        <source>The numbers count all trials within each phase.</source>
        <translation>Die Nummern zählen alle Durchgänge innerhalb jeder Phase.</translation>
    </message>
    <message>
        <source>The numbers count the trials of each type within each phase.</source>
        <translation>Die Nummern zählen die Durchgänge jedes Typs innerhalb jeder Phase.</translation>
    </message>
    <message>
        <source>The numbers count blocks of each type&apos;s trials.</source>
        <translation>Die Nummern zählen Blöcke der Durchgänge jedes Typs.</translation>
    </message>
    <message>
        <source>some rows are numbered 0. Say whether the first trial is 0 or 1.</source>
        <translation>einige Zeilen haben die Nummer 0. Geben Sie an, ob der erste Durchgang 0 oder 1 ist.</translation>
    </message>
    <message>
        <source>Each type&apos;s rows are numbered in their order.</source>
        <translation>Die Zeilen jedes Typs werden in ihrer Reihenfolge nummeriert.</translation>
    </message>
    <message>
        <source>No column numbers the trials, so each value is set beside the mean of its session.</source>
        <translation>Keine Spalte nummeriert die Durchgänge, also steht jeder Wert neben dem Mittel seiner Sitzung.</translation>
    </message>
    <message>
        <source>No column numbers the trials, so each value is set beside the mean of its trials.</source>
        <translation>Keine Spalte nummeriert die Durchgänge, also steht jeder Wert neben dem Mittel seiner Durchgänge.</translation>
    </message>
    <message>
        <source>The design has no sessions, so each session of the data is a block of trials.</source>
        <translation>Das Design hat keine Sitzungen, also ist jede Sitzung der Daten ein Block von Durchgängen.</translation>
    </message>
    <message>
        <source>no heading has “%1”. Beside their numbers, they say %2.</source>
        <translation>keine Überschrift enthält „%1“. Neben ihren Nummern steht %2.</translation>
    </message>
    <message>
        <source>its columns hold several measures: %1. Say which is observed, and which is its baseline if any is.</source>
        <translation>die Spalten enthalten mehrere Maße: %1. Geben Sie an, welches beobachtet ist und welches gegebenenfalls seine Grundlinie.</translation>
    </message>
    <message>
        <source>the column “%1” has no baseline beside it.</source>
        <translation>neben der Spalte „%1“ steht keine Grundlinie.</translation>
    </message>
    <message>
        <source>Subjects: %1. Sessions: %2. Trials: %3.</source>
        <translation>Versuchstiere: %1. Sitzungen: %2. Durchgänge: %3.</translation>
    </message>
    <message>
        <source>Cues: %1.</source>
        <translation>Hinweisreize: %1.</translation>
    </message>
    <message>
        <source>Outcomes: %1.</source>
        <translation>Konsequenzen: %1.</translation>
    </message>
    <message>
        <source>Trials run in the order of their numbers, and times count from each trial&apos;s start.</source>
        <translation>Die Durchgänge laufen in der Reihenfolge ihrer Nummern, und die Zeiten zählen ab dem Beginn jedes Durchgangs.</translation>
    </message>
    <message>
        <source>Most models add the outcomes up, unless they are set to keep them separate.</source>
        <translation>Die meisten Modelle addieren die Konsequenzen, wenn sie nicht so eingestellt sind, dass sie sie getrennt halten.</translation>
    </message>
    <message>
        <source>line %1: the times go back from %2 to %3. Say whether a new session starts there, or the rows are only out of order.</source>
        <translation>Zeile %1: Die Zeiten springen von %2 auf %3 zurück. Geben Sie an, ob dort eine neue Sitzung beginnt oder die Zeilen nur ungeordnet sind.</translation>
    </message>
    <message>
        <source>say whether these are outcomes: %1. %2</source>
        <translation>geben Sie an, ob dies Konsequenzen sind: %1. %2</translation>
    </message>
    <message>
        <source>no event is marked as an outcome, so the models would have nothing to learn. Name one, or say that there is none. %1</source>
        <translation>kein Ereignis ist als Konsequenz markiert, die Modelle hätten also nichts zu lernen. Nennen Sie eines, oder geben Sie an, dass es keine gibt. %1</translation>
    </message>
    <message>
        <source>Responses: %1.</source>
        <translation>Reaktionen: %1.</translation>
    </message>
    <message>
        <source>Events left out: %1.</source>
        <translation>Ausgelassene Ereignisse: %1.</translation>
    </message>
    <message>
        <source>A trial begins at each %1, and trials are numbered in order of time.</source>
        <translation>Ein Durchgang beginnt bei jedem %1, und die Durchgänge werden nach der Zeit nummeriert.</translation>
    </message>
    <message>
        <source>%1: the session ends during the %2 at %3, so that trial is left out.</source>
        <translation>%1: Die Sitzung endet während %2 bei %3, also wird dieser Durchgang ausgelassen.</translation>
    </message>
    <message>
        <source>a code × %1 plus a time</source>
        <translation>einen Code × %1 plus eine Zeit</translation>
    </message>
    <message>
        <source>times from the session&apos;s start</source>
        <translation>Zeiten ab Sitzungsbeginn</translation>
    </message>
    <message>
        <source>intervals from the event before</source>
        <translation>Abstände zum vorigen Ereignis</translation>
    </message>
    <message>
        <source>Each event has an array of %1, in ticks of %2 s.</source>
        <translation>Jedes Ereignis hat ein Array; es enthält %1, in Ticks von %2 s.</translation>
    </message>
    <message>
        <source>The array holds %1, in ticks of %2 s.</source>
        <translation>Das Array enthält %1, in Ticks von %2 s.</translation>
    </message>
    <message>
        <source>The events of %1 end after %2 s of a session of %3 s. Check the tick.</source>
        <translation>Die Ereignisse von %1 enden nach %2 s einer Sitzung von %3 s. Prüfen Sie den Tick.</translation>
    </message>
    <message>
        <source>It is a Med-PC file with no labels, one number to a line.</source>
        <translation>Es ist eine Med-PC-Datei ohne Beschriftungen, mit einer Zahl je Zeile.</translation>
    </message>
    <message>
        <source>line %1: an event would come at %2 s, but the header says that the session lasted %3 s.</source>
        <translation>Zeile %1: Ein Ereignis käme bei %2 s, aber laut Kopf dauerte die Sitzung %3 s.</translation>
    </message>
    <message>
        <source>line %1: the times would run backwards, from %2 s to %3 s.</source>
        <translation>Zeile %1: Die Zeiten liefen rückwärts, von %2 s auf %3 s.</translation>
    </message>
    <message>
        <source>a code plus a time needs one array that holds both.</source>
        <translation>ein Code plus eine Zeit braucht ein Array, das beides enthält.</translation>
    </message>
    <message>
        <source>Check the tick, or say how the array is laid out.</source>
        <translation>Prüfen Sie den Tick, oder geben Sie an, wie das Array aufgebaut ist.</translation>
    </message>
    <message>
        <source>line %1: this is a Med-PC file with no labels, and the sizes of its arrays do not fit its length. It may be cut short.</source>
        <translation>Zeile %1: Das ist eine Med-PC-Datei ohne Beschriftungen, und die Größen ihrer Arrays passen nicht zu ihrer Länge. Vielleicht ist sie abgeschnitten.</translation>
    </message>
    <message>
        <source>“%1” is not a time in milliseconds.</source>
        <translation>„%1“ ist keine Zeit in Millisekunden.</translation>
    </message>
    <message>
        <source>no state or event has the id “%1”.</source>
        <translation>kein Zustand und kein Ereignis hat die Kennung „%1“.</translation>
    </message>
    <message>
        <source>they are no state, event or printed line</source>
        <translation>sie sind weder Zustand noch Ereignis noch gedruckte Zeile</translation>
    </message>
    <message>
        <source>This is a log of pyControl 1, with times in ms.</source>
        <translation>Das ist ein Protokoll von pyControl 1, mit Zeiten in ms.</translation>
    </message>
    <message>
        <source>Two kinds of line are called “%1”, so one kind is now “%2”.</source>
        <translation>Zwei Arten von Zeilen heißen „%1“, also heißt eine Art jetzt „%2“.</translation>
    </message>
    <message>
        <source>No column names the events, so each is called “event”.</source>
        <translation>Keine Spalte nennt die Ereignisse, also heißt jedes „event“.</translation>
    </message>
    <message>
        <source>“%1” says where each event starts and ends.</source>
        <translation>„%1“ sagt, wo jedes Ereignis beginnt und endet.</translation>
    </message>
    <message>
        <source>they have no onset</source>
        <translation>sie haben keinen Beginn</translation>
    </message>
    <message>
        <source>they name no event</source>
        <translation>sie nennen kein Ereignis</translation>
    </message>
    <message>
        <source>they are no trials, since “%1” is blank</source>
        <translation>sie sind keine Durchgänge, denn „%1“ ist leer</translation>
    </message>
    <message>
        <source>No column gives a duration or an end, so an event is an instant unless another ends it.</source>
        <translation>Keine Spalte gibt eine Dauer oder ein Ende, also ist ein Ereignis ein Zeitpunkt, wenn kein anderes es beendet.</translation>
    </message>
    <message>
        <source>Each cue is taken to last %1.</source>
        <translation>Für jeden Hinweisreiz wird eine Dauer von %1 angenommen.</translation>
    </message>
    <message>
        <source>Each row is a trial, and “%1” gives its outcome.</source>
        <translation>Jede Zeile ist ein Durchgang, und „%1“ gibt seine Konsequenz.</translation>
    </message>
    <message>
        <source>nothing says when an outcome comes. Give its delay from the cue, or the column that holds its onset.</source>
        <translation>nichts sagt, wann eine Konsequenz kommt. Geben Sie ihre Verzögerung ab dem Hinweisreiz an, oder die Spalte mit ihrem Beginn.</translation>
    </message>
    <message>
        <source>An outcome comes %1 after its cue starts.</source>
        <translation>Eine Konsequenz kommt %1 nach dem Beginn ihres Hinweisreizes.</translation>
    </message>
    <message>
        <source>An outcome is taken to come as its cue ends.</source>
        <translation>Es wird angenommen, dass eine Konsequenz mit dem Ende ihres Hinweisreizes kommt.</translation>
    </message>
    <message>
        <source>the event ends before it starts.</source>
        <translation>das Ereignis endet, bevor es beginnt.</translation>
    </message>
    <message>
        <source>the outcome comes before its cue, so these times are not on one clock.</source>
        <translation>die Konsequenz kommt vor ihrem Hinweisreiz, diese Zeiten liegen also nicht auf einer Uhr.</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Ausgelassene Spalten: %1.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out, from %1: %2.</source>
        <translation>
            <numerusform>%n Zeile ausgelassen, ab %1: %2.</numerusform>
            <numerusform>%n Zeilen ausgelassen, ab %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>line %1: the header has no column %2. It has %3.</source>
        <translation>Zeile %1: Die Kopfzeile hat keine Spalte %2. Sie hat %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) above the header are taken as a title.</source>
        <translation>
            <numerusform>%n Zeile über der Kopfzeile gilt als Titel.</numerusform>
            <numerusform>%n Zeilen über der Kopfzeile gelten als Titel.</numerusform>
        </translation>
    </message>
    <message>
        <source>the header has two columns for %1: “%2” and “%3”.</source>
        <translation>die Kopfzeile hat zwei Spalten für %1: „%2“ und „%3“.</translation>
    </message>
    <message>
        <source>%1 from “%2”</source>
        <translation>%1 aus „%2“</translation>
    </message>
    <message>
        <source>they do not pass %1</source>
        <translation>sie erfüllen %1 nicht</translation>
    </message>
    <message>
        <source>no row passes %1. That column holds %2.</source>
        <translation>keine Zeile erfüllt %1. Diese Spalte enthält %2.</translation>
    </message>
    <message>
        <source>Times are in %1: %2.</source>
        <translation>Zeiten in %1: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it as h:mm:ss, or as a number.</source>
        <translation>„%1“ ist keine Zeit. Schreiben Sie sie als h:mm:ss oder als Zahl.</translation>
    </message>
    <message>
        <source>Columns taken: %1.</source>
        <translation>Verwendete Spalten: %1.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but “%3” has no unit. Say which it is in.</source>
        <translation>„%1“ ist in %2, aber „%3“ hat keine Einheit. Geben Sie sie an.</translation>
    </message>
    <message>
        <source>they have no trial, stimulus or onset</source>
        <translation>sie haben weder Durchgang noch Reiz noch Beginn</translation>
    </message>
    <message>
        <source>write a column, then =, !=, &lt;, &lt;=, &gt; or &gt;=, and a value.</source>
        <translation>schreiben Sie eine Spalte, dann =, !=, &lt;, &lt;=, &gt; oder &gt;=, und einen Wert.</translation>
    </message>
    <message>
        <source>name one of the columns %1.</source>
        <translation>nennen Sie eine der Spalten %1.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>this is a MATLAB file. Export its table as CSV with writetable.</source>
        <translation>das ist eine MATLAB-Datei. Exportieren Sie ihre Tabelle mit writetable als CSV.</translation>
    </message>
    <message>
        <source>this is a Neurodata Without Borders file. Export its trials or events as CSV, as with nwb.trials.to_dataframe().to_csv() in PyNWB.</source>
        <translation>das ist eine Datei von Neurodata Without Borders. Exportieren Sie ihre Durchgänge oder Ereignisse als CSV, etwa mit nwb.trials.to_dataframe().to_csv() in PyNWB.</translation>
    </message>
    <message>
        <source>this is a pyPhotometry file. Export it as CSV, with a column of times and one for each signal.</source>
        <translation>das ist eine pyPhotometry-Datei. Exportieren Sie sie als CSV, mit einer Spalte für die Zeiten und einer je Signal.</translation>
    </message>
    <message>
        <source>this is an old Excel workbook (.xls), or one with a password. Save it as .xlsx with no password, or as CSV.</source>
        <translation>das ist eine alte Excel-Arbeitsmappe (.xls) oder eine mit Kennwort. Speichern Sie sie als .xlsx ohne Kennwort oder als CSV.</translation>
    </message>
    <message>
        <source>this is an OpenDocument spreadsheet. Save it as .xlsx or as CSV.</source>
        <translation>das ist eine OpenDocument-Tabelle. Speichern Sie sie als .xlsx oder als CSV.</translation>
    </message>
    <message>
        <source>this workbook cannot be read: %1.</source>
        <translation>diese Arbeitsmappe lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>this workbook unpacks to over %1 MB, which is the limit. Save the sheet alone, or as CSV.</source>
        <translation>diese Arbeitsmappe ist entpackt größer als die Grenze von %1 MB. Speichern Sie das Blatt allein oder als CSV.</translation>
    </message>
    <message>
        <source>this is a zip archive, and no .xlsx workbook. Unpack it first.</source>
        <translation>das ist ein Zip-Archiv und keine .xlsx-Arbeitsmappe. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>a cell lies outside the sheet</source>
        <translation>eine Zelle liegt außerhalb des Blatts</translation>
    </message>
    <message>
        <source>some of its text is missing</source>
        <translation>ein Teil ihres Texts fehlt</translation>
    </message>
    <message>
        <source>choose one of its sheets: %1.</source>
        <translation>wählen Sie eines der Blätter: %1.</translation>
    </message>
    <message>
        <source>it has no sheet “%1”. Its sheets are %2.</source>
        <translation>es gibt kein Blatt „%1“. Die Blätter sind %2.</translation>
    </message>
    <message>
        <source>The sheet is “%1”.</source>
        <translation>Das Blatt ist „%1“.</translation>
    </message>
    <message>
        <source>The sheet is “%1”. Sheets left out: %2.</source>
        <translation>Das Blatt ist „%1“. Ausgelassene Blätter: %2.</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>Wo ist %1?</translation>
    </message>
    <message>
        <source>Reload data</source>
        <translation>Daten neu laden</translation>
    </message>
    <message>
        <source>Projects, tables and designs (*.cuebook *.csv *.tsv *.txt *.xlsx *.rw)</source>
        <translation>Projekte, Tabellen und Designs (*.cuebook *.csv *.tsv *.txt *.xlsx *.rw)</translation>
    </message>
    <message>
        <source>A value is</source>
        <translation>Ein Wert ist</translation>
    </message>
    <message>
        <source>Measurement − baseline</source>
        <translation>Messwert − Grundlinie</translation>
    </message>
    <message>
        <source>Measurement / their sum</source>
        <translation>Messwert / Summe beider</translation>
    </message>
    <message>
        <source>Measurement / baseline</source>
        <translation>Messwert / Grundlinie</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>What fits the design</source>
        <translation>Was zum Design passt</translation>
    </message>
    <message>
        <source>Each phase&apos;s trials</source>
        <translation>Durchgänge je Phase</translation>
    </message>
    <message>
        <source>Only the rows&apos; order</source>
        <translation>Nur die Reihenfolge</translation>
    </message>
    <message>
        <source>The first trial is</source>
        <translation>Der erste Durchgang ist</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 oder 1</translation>
    </message>
    <message>
        <source>of one type</source>
        <translation>eines Typs</translation>
    </message>
    <message>
        <source>Also missing</source>
        <translation>Auch fehlend</translation>
    </message>
    <message>
        <source>-999, or none</source>
        <translation>-999 oder none</translation>
    </message>
    <message>
        <source>Pool repeated rows</source>
        <translation>Zeilen zusammenlegen</translation>
    </message>
    <message>
        <source>Times are in</source>
        <translation>Zeiten sind in</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Where times go back</source>
        <translation>Bei Rücksprung der Zeit</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Nachfragen</translation>
    </message>
    <message>
        <source>A new session starts</source>
        <translation>Neue Sitzung</translation>
    </message>
    <message>
        <source>Rows are out of order</source>
        <translation>Zeilen sind ungeordnet</translation>
    </message>
    <message>
        <source>Outcome comes after (s)</source>
        <translation>Konsequenz nach (s)</translation>
    </message>
    <message>
        <source>the cue&apos;s end</source>
        <translation>Ende des Hinweisreizes</translation>
    </message>
    <message>
        <source>none if it has both</source>
        <translation>keines, wenn es beides hat</translation>
    </message>
    <message>
        <source>Or an array for each event</source>
        <translation>Oder ein Array je Ereignis</translation>
    </message>
    <message>
        <source>The array holds</source>
        <translation>Das Array enthält</translation>
    </message>
    <message>
        <source>What fits the header</source>
        <translation>Was zum Kopf passt</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Abstände</translation>
    </message>
    <message>
        <source>A code plus a time</source>
        <translation>Code plus Zeit</translation>
    </message>
    <message>
        <source>It has no outcome</source>
        <translation>Es hat keine Konsequenz</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>Its baseline</source>
        <translation>Seine Grundlinie</translation>
    </message>
    <message>
        <source>Run of a session</source>
        <translation>Lauf einer Sitzung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Endzeit</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Gegeben</translation>
    </message>
    <message>
        <source>Reinforced</source>
        <translation>Verstärkt</translation>
    </message>
    <message>
        <source>Outcome&apos;s onset</source>
        <translation>Beginn der Konsequenz</translation>
    </message>
    <message>
        <source>Show &amp;all settings</source>
        <translation>&amp;Alle Einstellungen zeigen</translation>
    </message>
    <message>
        <source>By its heading</source>
        <translation>Nach Überschrift</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Keine Spalte</translation>
    </message>
    <message>
        <source>Keep rows where</source>
        <translation>Zeilen behalten mit</translation>
    </message>
    <message>
        <source>column=value; trial&gt;2</source>
        <translation>Spalte=Wert; trial&gt;2</translation>
    </message>
    <message>
        <source>Choose a sheet</source>
        <translation>Blatt wählen</translation>
    </message>
    <message>
        <source>Choose an encoding</source>
        <translation>Kodierung wählen</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>How the file was read</source>
        <translation>Wie die Datei gelesen wurde</translation>
    </message>
    <message>
        <source>Reload the file…</source>
        <translation>Datei neu laden…</translation>
    </message>
    <message>
        <source>Reads it again with the same settings, which you can change</source>
        <translation>Liest sie erneut mit denselben Einstellungen, die Sie ändern können</translation>
    </message>
    <message>
        <source>Some names are not the design&apos;s. --match ROLE:NAME=DESIGN says what one stands for, and --column ROLE= ignores its column.</source>
        <translation>Einige Namen sind nicht die des Designs. --match ROLE:NAME=DESIGN sagt, wofür einer steht, und --column ROLE= übergeht seine Spalte.</translation>
    </message>
    <message>
        <source>From its cue, where it has no time of its own</source>
        <translation>Ab ihrem Hinweisreiz, wenn sie keine eigene Zeit hat</translation>
    </message>
    <message>
        <source>--where, --time-unit and --clock apply only to a table.</source>
        <translation>--where, --time-unit und --clock gelten nur für eine Tabelle.</translation>
    </message>
    <message>
        <source>--match %1: write ROLE:NAME=DESIGN, with a name that the data have: %2.</source>
        <translation>--match %1: Schreiben Sie ROLE:NAME=DESIGN, mit einem Namen, den die Daten haben: %2.</translation>
    </message>
    <message>
        <source>each value stands for several trials. Say how many trials of one type make a block, or give the design its sessions.</source>
        <translation>jeder Wert steht für mehrere Durchgänge. Geben Sie an, wie viele Durchgänge eines Typs einen Block bilden, oder geben Sie dem Design seine Sitzungen.</translation>
    </message>
    <message>
        <source>its numbers start again in each session or block, and those do not add up to the design&apos;s trials, so some may be lacking. Give the design its sessions, as in 3*(4A+), or say what the numbers count.</source>
        <translation>die Nummern beginnen in jeder Sitzung oder jedem Block neu, und diese ergeben zusammen nicht die Durchgänge des Designs; es könnten also welche fehlen. Geben Sie dem Design seine Sitzungen, wie in 3*(4A+), oder geben Sie an, was die Nummern zählen.</translation>
    </message>
    <message>
        <source>the design draws the order of its trial types, and no column says which each value is of. Choose that column, or say that the numbers count the design&apos;s own order.</source>
        <translation>das Design lost die Reihenfolge seiner Durchgangstypen aus, und keine Spalte sagt, zu welchem ein Wert gehört. Wählen Sie diese Spalte, oder geben Sie an, dass die Nummern die Reihenfolge des Designs zählen.</translation>
    </message>
    <message>
        <source>no column is called “%1”. Say which holds the measurements: %2.</source>
        <translation>keine Spalte heißt „%1“. Geben Sie an, welche die Messwerte enthält: %2.</translation>
    </message>
    <message>
        <source>Subjects: %1. Sessions: %2. Values: %3. Missing: %4.</source>
        <translation>Versuchstiere: %1. Sitzungen: %2. Werte: %3. Fehlend: %4.</translation>
    </message>
    <message>
        <source>Trials of all subjects: %1.</source>
        <translation>Durchgänge insgesamt: %1.</translation>
    </message>
    <message>
        <source>the order of the sessions %1 depends on whether the day or the month comes first. Write them as in 2027-01-31.</source>
        <translation>die Reihenfolge der Sitzungen %1 hängt davon ab, ob der Tag oder der Monat zuerst steht. Schreiben Sie sie wie 2027-01-31.</translation>
    </message>
    <message>
        <source>The numbers start again in each session. The design has no sessions, so they are counted on through %1.</source>
        <translation>Die Nummern beginnen in jeder Sitzung neu. Das Design hat keine Sitzungen, also werden sie durch %1 weitergezählt.</translation>
    </message>
    <message>
        <source>The numbers count from %1 in the file, and from 1 here.</source>
        <translation>Die Nummern zählen in der Datei ab %1 und hier ab 1.</translation>
    </message>
    <message>
        <source>Each trial is a window from %1 before that event to %2 after it.</source>
        <translation>Jeder Durchgang ist ein Fenster von %1 vor diesem Ereignis bis %2 danach.</translation>
    </message>
    <message>
        <source>one column cannot name both the cues and the outcomes. Make the event of a reinforced trial both a cue and an outcome instead.</source>
        <translation>eine Spalte kann nicht zugleich die Hinweisreize und die Konsequenzen nennen. Machen Sie stattdessen das Ereignis eines verstärkten Durchgangs zu beidem.</translation>
    </message>
    <message>
        <source>The onsets are not on a session&apos;s clock, so the trials follow one another.</source>
        <translation>Die Anfangszeiten liegen nicht auf der Uhr einer Sitzung, also folgen die Durchgänge aufeinander.</translation>
    </message>
    <message>
        <source>No column is taken for the onset, so the trials follow one another. If one has the cues&apos; times, choose it.</source>
        <translation>Keine Spalte gilt als Beginn, also folgen die Durchgänge aufeinander. Wenn eine die Zeiten der Hinweisreize hat, wählen Sie sie.</translation>
    </message>
    <message>
        <source>They are put %1 apart.</source>
        <translation>Ihr Abstand wird auf %1 gesetzt.</translation>
    </message>
    <message>
        <source>“%1” has no unit, and its numbers are large enough to be milliseconds. Say which unit they are in.</source>
        <translation>„%1“ hat keine Einheit, und seine Zahlen sind groß genug für Millisekunden. Geben Sie ihre Einheit an.</translation>
    </message>
    <message>
        <source>they end an event that has not started</source>
        <translation>sie beenden ein Ereignis, das nicht begonnen hat</translation>
    </message>
    <message>
        <source>The role %1 plays no part in this kind of file.</source>
        <translation>Die Rolle %1 spielt in dieser Art von Datei nicht mit.</translation>
    </message>
    <message>
        <source>give each condition by itself. In the window, a semicolon parts them.</source>
        <translation>geben Sie jede Bedingung einzeln an. Im Fenster trennt sie ein Semikolon.</translation>
    </message>
    <message>
        <source>Reload %1 in place of its earlier values</source>
        <translation>%1 anstelle der früheren Werte neu laden</translation>
    </message>
    <message>
        <source>--report goes into a notebook, so it needs --out FILE.cuebook.</source>
        <translation>--report schreibt ins Notizbuch und braucht daher --out DATEI.cuebook.</translation>
    </message>
    <message>
        <source>One sensor for all models</source>
        <translation>Ein Sensor für alle Modelle</translation>
    </message>
    <message>
        <source>By default, estimates</source>
        <translation>Standard: estimates</translation>
    </message>
    <message>
        <source>Add a report to the notebook</source>
        <translation>Einen Bericht ins Notizbuch einfügen</translation>
    </message>
    <message>
        <source>How much subjects differ (default: 0.2)</source>
        <translation>Wie stark sich Versuchstiere unterscheiden (Standard: 0.2)</translation>
    </message>
    <message>
        <source>Between neighbouring trials (default: 0.3)</source>
        <translation>Zwischen benachbarten Durchgängen (Standard: 0.3)</translation>
    </message>
    <message>
        <source>Only %1 of the %2 values in %3 match the design. Mend that, or keep only the rows that you mean to fit. %4</source>
        <translation>Nur %1 der %2 Werte in %3 passen zum Versuchsplan. Beheben Sie das, oder behalten Sie nur die Zeilen, die angepasst werden sollen. %4</translation>
    </message>
    <message>
        <source>from too few subjects for an interval</source>
        <translation>aus zu wenigen Versuchstieren für ein Intervall</translation>
    </message>
    <message>
        <source>from a search that did not converge</source>
        <translation>aus einer Suche, die nicht konvergierte</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>Vor %1</translation>
    </message>
    <message>
        <source>Figures of predictions stay as they were. They now show the kept run “%1”.</source>
        <translation>Abbildungen von Vorhersagen bleiben, wie sie waren. Sie zeigen jetzt den behaltenen Lauf „%1“.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>The times are on the logs&apos; clock, so the trace was cut by their trials into %1 values, each less its trial&apos;s baseline if there is one.</source>
        <translation>Die Zeiten folgen der Uhr der Protokolle. Die Spur wurde daher nach deren Durchgängen in %1 Werte geschnitten, jeweils abzüglich der Grundlinie des Durchgangs, falls es eine gibt.</translation>
    </message>
    <message>
        <source>%1%, about %2 s left</source>
        <translation>%1 %, noch etwa %2 s</translation>
    </message>
    <message>
        <source>%1%, about %2 min left</source>
        <translation>%1 %, noch etwa %2 min</translation>
    </message>
    <message>
        <source>The models&apos; measure “%1” was fitted to the %2 values of “%3” by maximum likelihood, with bounded BOBYQA searches from several starts.</source>
        <translation>Das Maß „%1“ der Modelle wurde per Maximum Likelihood an die %2 Werte von „%3“ angepasst, mit beschränkten BOBYQA-Suchen von mehreren Startpunkten.</translation>
    </message>
    <message>
        <source>The models&apos; measure “%1” was fitted to the %2 values of “%3” by maximum likelihood, for each of %4 subjects alone, with bounded BOBYQA searches from several starts.</source>
        <translation>Das Maß „%1“ der Modelle wurde per Maximum Likelihood an die %2 Werte von „%3“ angepasst, für jedes von %4 Versuchstieren einzeln, mit beschränkten BOBYQA-Suchen von mehreren Startpunkten.</translation>
    </message>
    <message>
        <source>The models&apos; measure “%1” was fitted to the %2 values of “%3” by maximum likelihood, for %4 subjects together, with bounded BOBYQA searches from several starts.</source>
        <translation>Das Maß „%1“ der Modelle wurde per Maximum Likelihood an die %2 Werte von „%3“ angepasst, für %4 Versuchstiere gemeinsam, mit beschränkten BOBYQA-Suchen von mehreren Startpunkten.</translation>
    </message>
    <message>
        <source>The likelihood was normal, with a mean of offset + scale × measure.</source>
        <translation>Die Likelihood war normal, mit dem Mittelwert offset + scale × Maß.</translation>
    </message>
    <message>
        <source>The likelihood was Bernoulli, with a logit of offset + scale × measure.</source>
        <translation>Die Likelihood war Bernoulli, mit dem Logit offset + scale × Maß.</translation>
    </message>
    <message>
        <source>The likelihood was Poisson, with a log mean of offset + scale × measure.</source>
        <translation>Die Likelihood war Poisson, mit dem Log-Mittelwert offset + scale × Maß.</translation>
    </message>
    <message>
        <source>These were held fixed: %1.</source>
        <translation>Festgehalten wurden: %1.</translation>
    </message>
    <message>
        <source>Estimates are means over subjects, with Student&apos;s t intervals.</source>
        <translation>Die Schätzwerte sind Mittel über Versuchstiere, mit Student-t-Intervallen.</translation>
    </message>
    <message>
        <source>Intervals are from the profile likelihood, with observations taken as independent.</source>
        <translation>Die Intervalle stammen aus der Profil-Likelihood, wobei die Beobachtungen als unabhängig gelten.</translation>
    </message>
    <message>
        <source>Intervals are from the profile likelihood, calibrated by a linearised jackknife over subjects.</source>
        <translation>Die Intervalle stammen aus der Profil-Likelihood, kalibriert mit einem linearisierten Jackknife über Versuchstiere.</translation>
    </message>
    <message>
        <source>Intervals are from the profile likelihood, calibrated by the spread between trials.</source>
        <translation>Die Intervalle stammen aus der Profil-Likelihood, kalibriert an der Streuung zwischen Durchgängen.</translation>
    </message>
    <message>
        <source>Intervals are from the profile likelihood, calibrated for first-order autoregressive noise.</source>
        <translation>Die Intervalle stammen aus der Profil-Likelihood, kalibriert für autoregressives Rauschen erster Ordnung.</translation>
    </message>
    <message>
        <source>The subjects&apos; own schedules were not known, so predictions were means over up to %1 random ones.</source>
        <translation>Die eigenen Abfolgen der Versuchstiere waren nicht bekannt. Die Vorhersagen waren daher Mittel über bis zu %1 zufällige.</translation>
    </message>
    <message>
        <source>All models had one sensor, whose values came from the model that fitted all subjects best.</source>
        <translation>Alle Modelle hatten einen Sensor, dessen Werte von dem Modell stammten, das zu allen Versuchstieren am besten passte.</translation>
    </message>
    <message>
        <source>The estimates for %1 were %2.</source>
        <translation>Die Schätzwerte für %1 waren %2.</translation>
    </message>
    <message>
        <source>Whole subjects were held out in up to five folds.</source>
        <translation>Ganze Versuchstiere wurden in bis zu fünf Teilen zurückgehalten.</translation>
    </message>
    <message>
        <source>Whole trials were held out in up to five folds.</source>
        <translation>Ganze Durchgänge wurden in bis zu fünf Teilen zurückgehalten.</translation>
    </message>
    <message>
        <source>Models were compared by a paired t interval for the subjects&apos; held-out log likelihoods.</source>
        <translation>Die Modelle wurden mit einem gepaarten t-Intervall für die Log-Likelihoods der zurückgehaltenen Daten je Versuchstier verglichen.</translation>
    </message>
    <message>
        <source>Models were compared by a paired t interval for the held-out log likelihoods of up to ten stretches of trials.</source>
        <translation>Die Modelle wurden mit einem gepaarten t-Intervall für die Log-Likelihoods der zurückgehaltenen Daten in bis zu zehn Abschnitten von Durchgängen verglichen.</translation>
    </message>
    <message>
        <source>%1 as fitted</source>
        <translation>%1 wie angepasst</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>Held-out −log L</source>
        <translation>Validiertes −log L</translation>
    </message>
    <message>
        <source>Held-out R²</source>
        <translation>Validiertes R²</translation>
    </message>
    <message>
        <source>Worse by</source>
        <translation>Schlechter um</translation>
    </message>
    <message>
        <source>preferred</source>
        <translation>bevorzugt</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>Model comparison: means over subjects. A lower −log L is better.</source>
        <translation>Modellvergleich: Mittel über Versuchstiere. Ein kleineres −log L ist besser.</translation>
    </message>
    <message>
        <source>Model comparison: means over stretches of trials. A lower −log L is better.</source>
        <translation>Modellvergleich: Mittel über Abschnitte von Durchgängen. Ein kleineres −log L ist besser.</translation>
    </message>
    <message>
        <source>Estimates: means over subjects</source>
        <translation>Schätzwerte: Mittel über Versuchstiere</translation>
    </message>
    <message>
        <source>Subjects per group for ±10%</source>
        <translation>Versuchstiere je Gruppe für ±10 %</translation>
    </message>
    <message>
        <source>There are too few subjects to compare the models. That takes %1.</source>
        <translation>Es gibt zu wenige Versuchstiere, um die Modelle zu vergleichen. Dazu braucht es %1.</translation>
    </message>
    <message>
        <source>%1 predicts held-out data clearly better than every other model.</source>
        <translation>%1 sagt zurückgehaltene Daten deutlich besser voraus als jedes andere Modell.</translation>
    </message>
    <message>
        <source>These data do not tell %1 from %2. The first is preferred only because it has fewer fitted numbers.</source>
        <translation>Diese Daten unterscheiden %1 nicht von %2. Das erste wird nur bevorzugt, weil es weniger angepasste Zahlen hat.</translation>
    </message>
    <message>
        <source>These data do not tell %1 from %2.</source>
        <translation>Diese Daten unterscheiden %1 nicht von %2.</translation>
    </message>
    <message>
        <source>95% interval %1</source>
        <translation>95-%-Intervall %1</translation>
    </message>
    <message>
        <source>Sensor latency</source>
        <translation>Sensorlatenz</translation>
    </message>
    <message>
        <source>How long after an error the sensor&apos;s signal starts.</source>
        <translation>Wie lange nach einem Fehler das Signal des Sensors beginnt.</translation>
    </message>
    <message>
        <source>Fitted models</source>
        <translation>Angepasste Modelle</translation>
    </message>
    <message>
        <source>This chart&apos;s fit was deleted.</source>
        <translation>Die Anpassung dieses Diagramms wurde gelöscht.</translation>
    </message>
    <message>
        <source>Run the fit again to see this chart.</source>
        <translation>Führen Sie die Anpassung erneut aus, um dieses Diagramm zu sehen.</translation>
    </message>
    <message>
        <source>Frozen on %1</source>
        <translation>Eingefroren am %1</translation>
    </message>
    <message>
        <source>The logs have no session “%1” of subject “%2”.</source>
        <translation>Die Protokolle haben keine Sitzung „%1“ von Versuchstier „%2“.</translation>
    </message>
    <message>
        <source>This trace runs through a whole session, and the logs have several. Give it the columns subject and session, or import it with the logs.</source>
        <translation>Diese Spur läuft durch eine ganze Sitzung, und die Protokolle haben mehrere. Geben Sie ihr die Spalten subject und session, oder importieren Sie sie mit den Protokollen.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Add a dated, frozen account of this fit to the notebook</source>
        <translation>Einen datierten, eingefrorenen Bericht über diese Anpassung ins Notizbuch einfügen</translation>
    </message>
    <message>
        <source>All subjects</source>
        <translation>Alle Versuchstiere</translation>
    </message>
    <message>
        <source>An earlier version took every value as independent, so these intervals may be too narrow. Press Run.</source>
        <translation>Eine frühere Version nahm jeden Wert als unabhängig an, daher können diese Intervalle zu eng sein. Führen Sie die Anpassung erneut aus.</translation>
    </message>
    <message>
        <source>Add report</source>
        <translation>Bericht einfügen</translation>
    </message>
    <message>
        <source>Export the comparison…</source>
        <translation>Vergleich exportieren…</translation>
    </message>
    <message>
        <source>Export each subject&apos;s scores…</source>
        <translation>Werte je Versuchstier exportieren…</translation>
    </message>
    <message>
        <source>Spread of subjects</source>
        <translation>Streuung der Versuchstiere</translation>
    </message>
    <message>
        <source>Noise correlation</source>
        <translation>Rauschkorrelation</translation>
    </message>
    <message>
        <source>To share the sensor, make %1 free in every model.</source>
        <translation>Um den Sensor zu teilen, geben Sie %1 in jedem Modell frei.</translation>
    </message>
    <message>
        <source>without the subjects whose fits were not identified</source>
        <translation>ohne die Versuchstiere, deren Anpassung nicht identifiziert war</translation>
    </message>
    <message>
        <source>The bounds were %1.</source>
        <translation>Die Grenzen waren %1.</translation>
    </message>
    <message>
        <source>Each subject, with held-out scores</source>
        <translation>Jedes Versuchstier, mit validierten Werten</translation>
    </message>
    <message>
        <source>r with the truth</source>
        <translation>r mit dem wahren Wert</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Überdeckung</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Konkurrent</translation>
    </message>
    <message>
        <source>Clearly better in</source>
        <translation>Klar besser in</translation>
    </message>
    <message>
        <source>Subjects per group for 80%</source>
        <translation>Versuchstiere je Gruppe für 80 %</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Wahrer Wert</translation>
    </message>
    <message>
        <source>Model recovery: how often each model was preferred. A tie goes to the one with fewer fitted numbers.</source>
        <translation>Modell-Recovery: wie oft jedes Modell bevorzugt wurde. Bei Gleichstand gewinnt das mit weniger angepassten Zahlen.</translation>
    </message>
    <message>
        <source>Power: how often the true model clearly beat each rival</source>
        <translation>Teststärke: wie oft das wahre Modell jeden Konkurrenten klar schlug</translation>
    </message>
    <message>
        <source>X against Y, with each rat</source>
        <translation>X gegen Y, mit jeder Ratte</translation>
    </message>
    <message>
        <source>Eight mice have ten sessions each of trace conditioning, with omissions and free rewards. The models meet each mouse&apos;s own events. Choose a subject under the charts, or Session above the timeline. The logs and the signal are simulated, and come from no animal. The signal is from TD, with rates from 0.02 to 0.055 in steps of 0.005. The fit on the Analysis tab gets them back.</source>
        <translation>Acht Mäuse haben je zehn Sitzungen Spurenkonditionierung, mit Auslassungen und freien Belohnungen. Die Modelle erleben die eigenen Ereignisse jeder Maus. Wählen Sie unter den Diagrammen ein Versuchstier oder über der Zeitleiste „Sitzung“. Die Logdateien und das Signal sind simuliert und stammen von keinem Tier. Das Signal stammt von TD, mit Raten von 0,02 bis 0,055 in Schritten von 0,005. Die Anpassung im Reiter Analyse findet sie wieder.</translation>
    </message>
    <message>
        <source>with %1 exceptions</source>
        <translation>mit %1 Ausnahmen</translation>
    </message>
    <message>
        <source>The model %1 (%2) had %3.</source>
        <translation>Das Modell %1 (%2) hatte %3.</translation>
    </message>
    <message>
        <source>The model %1 (%2) had its default values.</source>
        <translation>Das Modell %1 (%2) hatte seine Standardwerte.</translation>
    </message>
    <message>
        <source>The model %1 (%2) had its default values, except for %3.</source>
        <translation>Das Modell %1 (%2) hatte seine Standardwerte, bis auf %3.</translation>
    </message>
    <message>
        <source>The models were %1.</source>
        <translation>Die Modelle waren %1.</translation>
    </message>
    <message>
        <source>There were %1 models.</source>
        <translation>Es gab %1 Modelle.</translation>
    </message>
    <message>
        <source>%1 shows, for each subject, the mean of %2.</source>
        <translation>%1 zeigt für jedes Versuchstier den Mittelwert über %2.</translation>
    </message>
    <message>
        <source>For estimates and model comparisons, grey points are subjects and bars are 95% intervals.</source>
        <translation>Bei Schätzungen und Modellvergleichen sind graue Punkte Versuchstiere und Balken 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>Data are means over subjects of each subject&apos;s mean, and their bands and error bars are one standard error over subjects.</source>
        <translation>Die Daten sind Mittelwerte über die Mittelwerte der Versuchstiere; ihre Bänder und Fehlerbalken sind ein Standardfehler über die Versuchstiere.</translation>
    </message>
    <message>
        <source>Where data are of one subject, their bands and error bars are one standard error of its values.</source>
        <translation>Bei Daten eines einzelnen Versuchstiers sind Bänder und Fehlerbalken ein Standardfehler seiner Werte.</translation>
    </message>
    <message>
        <source>For each model, %1 agents ran %2 episodes of at most %3 steps in Cuebook %4, with random seed %5; bands are one standard error. Each step gave %6 and the goal a further %7.</source>
        <translation>Für jedes Modell liefen %1 Agenten %2 Episoden von höchstens %3 Schritten in Cuebook %4, mit dem Zufalls-Seed %5; Bänder sind ein Standardfehler. Jeder Schritt brachte %6 und das Ziel weitere %7.</translation>
    </message>
    <message>
        <source>The maze, row by row, was: %1.</source>
        <translation>Das Labyrinth, Zeile für Zeile, war: %1.</translation>
    </message>
    <message>
        <source>The design differed.</source>
        <translation>Der Versuchsplan war ein anderer.</translation>
    </message>
    <message>
        <source>Some panels show earlier runs, with settings of their own.</source>
        <translation>Einige Panels zeigen frühere Läufe mit eigenen Einstellungen.</translation>
    </message>
    <message>
        <source>The project file has every detail.</source>
        <translation>Die Projektdatei enthält alle Einzelheiten.</translation>
    </message>
    <message>
        <source>There were %1 fits, by maximum likelihood.</source>
        <translation>Es gab %1 Anpassungen nach Maximum Likelihood.</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>There were %1 stimuli.</source>
        <translation>Es gab %1 Reize.</translation>
    </message>
    <message>
        <source>There were %1 trial types.</source>
        <translation>Es gab %1 Durchgangstypen.</translation>
    </message>
    <message>
        <source>The design, with bars between phases, was %1.</source>
        <translation>Der Versuchsplan, mit Strichen zwischen den Phasen, war %1.</translation>
    </message>
    <message>
        <source>The number of groups was %1, and of phases %2.</source>
        <translation>Die Zahl der Gruppen war %1 und die der Phasen %2.</translation>
    </message>
    <message>
        <source>95% interval from</source>
        <translation>95-%-Intervall von</translation>
    </message>
    <message>
        <source>95% interval to</source>
        <translation>95-%-Intervall bis</translation>
    </message>
    <message>
        <source>A graph has room for %1 stimuli.</source>
        <translation>Ein Graph hat Platz für %1 Reize.</translation>
    </message>
    <message>
        <source>before trial %1</source>
        <translation>vor Durchgang %1</translation>
    </message>
    <message>
        <source>after trial %1</source>
        <translation>nach Durchgang %1</translation>
    </message>
    <message>
        <source>Associations</source>
        <translation>Assoziationen</translation>
    </message>
    <message>
        <source>Model comparison</source>
        <translation>Modellvergleich</translation>
    </message>
    <message>
        <source>all trials</source>
        <translation>alle Durchgänge</translation>
    </message>
    <message>
        <source>sessions from %1</source>
        <translation>Sitzungen ab %1</translation>
    </message>
    <message>
        <source>trials from %1</source>
        <translation>Durchgänge ab %1</translation>
    </message>
    <message>
        <source>session %1</source>
        <translation>Sitzung %1</translation>
    </message>
    <message>
        <source>sessions %1–%2</source>
        <translation>Sitzungen %1–%2</translation>
    </message>
    <message>
        <source>At the cue</source>
        <translation>Beim Hinweisreiz</translation>
    </message>
    <message>
        <source>At the outcome</source>
        <translation>Bei der Konsequenz</translation>
    </message>
    <message>
        <source>For the mean of data over trials, choose the chart “Model at the data”.</source>
        <translation>Wählen Sie für den Mittelwert von Daten über Durchgänge das Diagramm „Modell an den Datenpunkten“.</translation>
    </message>
    <message>
        <source>mean of %1 from %2</source>
        <translation>Mittel über %1 ab %2</translation>
    </message>
    <message>
        <source>mean of %1</source>
        <translation>Mittel über %1</translation>
    </message>
    <message>
        <source>The data have no values for these trials.</source>
        <translation>Die Daten haben für diese Durchgänge keine Werte.</translation>
    </message>
    <message>
        <source>This model was not in the fit.</source>
        <translation>Dieses Modell war nicht Teil der Anpassung.</translation>
    </message>
    <message>
        <source>The data show once the design has trials and no errors.</source>
        <translation>Die Daten erscheinen, sobald der Versuchsplan Durchgänge und keine Fehler hat.</translation>
    </message>
    <message>
        <source>With 95% intervals</source>
        <translation>Mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>Subjects, mean and 95% interval</source>
        <translation>Versuchstiere, Mittel und 95-%-Intervall</translation>
    </message>
    <message>
        <source>There is no fit yet. Make one on the Analysis tab.</source>
        <translation>Es gibt noch keine Anpassung. Legen Sie im Reiter Analyse eine an.</translation>
    </message>
    <message>
        <source>This chart shows once “%1” has run.</source>
        <translation>Dieses Diagramm erscheint, sobald „%1“ gelaufen ist.</translation>
    </message>
    <message>
        <source>This model has no such estimate.</source>
        <translation>Dieses Modell hat keine solche Schätzung.</translation>
    </message>
    <message>
        <source>A comparison takes two fitted models and %1 subjects.</source>
        <translation>Ein Vergleich braucht zwei angepasste Modelle und %1 Versuchstiere.</translation>
    </message>
    <message>
        <source>%1
better in %2 of %3</source>
        <translation>%1
besser bei %2 von %3</translation>
    </message>
    <message>
        <source>Held-out log likelihood, less that of %1</source>
        <translation>Log-Likelihood zurückgehaltener Daten, minus die von %1</translation>
    </message>
    <message>
        <source>Stretches of trials, mean and 95% interval</source>
        <translation>Abschnitte, Mittel und 95-%-Intervall</translation>
    </message>
    <message>
        <source>Subjects&apos; points and the errors of contrasts are for up to %1 subjects.</source>
        <translation>Punkte je Versuchstier und Fehler von Kontrasten gibt es für bis zu %1 Versuchstiere.</translation>
    </message>
    <message>
        <source>Mean of each type&apos;s trials</source>
        <translation>Mittel der Durchgänge jedes Typs</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>First fit</source>
        <translation>Erste Anpassung</translation>
    </message>
    <message>
        <source>None: the models as they are</source>
        <translation>Keine: die Modelle, wie sie sind</translation>
    </message>
    <message>
        <source>Mean over time</source>
        <translation>Mittel über die Zeit</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>Zeigen als</translation>
    </message>
    <message>
        <source>With the data</source>
        <translation>Mit den Daten</translation>
    </message>
    <message>
        <source>Mean of all</source>
        <translation>Mittel aller</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>Alle Phasen</translation>
    </message>
    <message>
        <source>Window after</source>
        <translation>Fenster nach</translation>
    </message>
    <message>
        <source>Cue and outcome</source>
        <translation>Hinweisreiz und Konsequenz</translation>
    </message>
    <message>
        <source>Each subject&apos;s points</source>
        <translation>Punkte je Versuchstier</translation>
    </message>
    <message>
        <source>Follow cues while they are absent</source>
        <translation>Abwesende Hinweisreize verfolgen</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>The preferred model</source>
        <translation>Das bevorzugte Modell</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Which trials…</source>
        <translation>Welche Durchgänge…</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>Overlay the groups</source>
        <translation>Gruppen überlagern</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>Senden an</translation>
    </message>
    <message>
        <source>Copy or export</source>
        <translation>Kopieren oder exportieren</translation>
    </message>
    <message>
        <source>Which trials</source>
        <translation>Welche Durchgänge</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>first</source>
        <translation>erste</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Split panel</source>
        <translation>Panel aufteilen</translation>
    </message>
    <message>
        <source>The printer or its file cannot be written to.</source>
        <translation>Auf den Drucker oder in seine Datei kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>Abbildung kopieren</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom to fit the page</source>
        <translation>Seite einpassen</translation>
    </message>
    <message>
        <source>Zoom in. Ctrl and the wheel do so too.</source>
        <translation>Vergrößern. Das geht auch mit Strg und dem Mausrad.</translation>
    </message>
    <message>
        <source>No page has those words.</source>
        <translation>Keine Seite enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Last session</source>
        <translation>Letzte Sitzung</translation>
    </message>
    <message>
        <source>Each value is the mean over this long after the event</source>
        <translation>Jeder Wert ist der Mittelwert über diese Dauer nach dem Ereignis</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Farbe nach</translation>
    </message>
    <message>
        <source>Colour stands for one kind of thing in all panels. The rest differ by dash or lightness.</source>
        <translation>Farbe steht in allen Panels für eine Art von Dingen. Der Rest unterscheidet sich durch Strichart oder Helligkeit.</translation>
    </message>
    <message>
        <source>Cue and trial type</source>
        <translation>Hinweisreiz und Durchgangstyp</translation>
    </message>
    <message>
        <source>Split into panels by…</source>
        <translation>In Panels aufteilen nach…</translation>
    </message>
    <message>
        <source>Search the examples</source>
        <translation>Beispiele durchsuchen</translation>
    </message>
    <message>
        <source>No example has those words.</source>
        <translation>Kein Beispiel enthält diese Wörter.</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>Neues Fens&amp;ter</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Enlar&amp;ge or restore</source>
        <translation>Ver&amp;größern oder zurück</translation>
    </message>
    <message>
        <source>Project at the &amp;side</source>
        <translation>Pro&amp;jekt am Rand</translation>
    </message>
    <message>
        <source>Inspect&amp;or at the side</source>
        <translation>Inspekt&amp;or am Rand</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Show the whole note</source>
        <translation>Die ganze Notiz zeigen</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Show the lanes of the stimuli that this trial type lacks</source>
        <translation>Die Bahnen der Reize zeigen, die in diesem Durchgangstyp fehlen</translation>
    </message>
    <message>
        <source>Short steps let TD say what the animal expects at every moment, but its learning is no longer a simple exponential curve. **Press Play, and watch the value grow in and before the reward.** The equation shows each update as it happens. When it is paused, point at a chart to choose the step. The reward lasts four steps, so each has a quarter of it.</source>
        <translation>Kurze Schritte lassen TD sagen, was das Tier in jedem Moment erwartet, doch sein Lernen ist keine einfache Exponentialkurve mehr. **Drücken Sie Abspielen und sehen Sie zu, wie der Wert in und vor der Belohnung wächst.** Die Gleichung zeigt jede Aktualisierung, während sie geschieht. In der Pause wählen Sie den Schritt, indem Sie auf ein Diagramm zeigen. Die Belohnung dauert vier Schritte, also entfällt auf jeden ein Viertel.</translation>
    </message>
    <message>
        <source>**Set the reward&apos;s duration to 0.** Only the last step before it learns along the Rescorla-Wagner curve. Each earlier step must wait for the one after it, so the error travels back towards the cue, and the value at the cue&apos;s onset rises in an S. **Then shorten the time step**, which adds links to the chain. An animal has no such setting, so TD is usually run with traces. **Raise $\lambda$** to carry each error back over many steps at once.</source>
        <translation>**Setzen Sie die Dauer der Belohnung auf 0.** Nur der letzte Schritt vor ihr lernt entlang der Rescorla-Wagner-Kurve. Jeder frühere Schritt muss auf den nächsten warten, also wandert der Fehler zum Hinweisreiz zurück, und der Wert an dessen Beginn steigt in einem S. **Verkürzen Sie dann den Zeitschritt**, was der Kette Glieder hinzufügt. Ein Tier hat keine solche Einstellung, daher läuft TD meist mit Spuren. **Erhöhen Sie $\lambda$**, um jeden Fehler über viele Schritte auf einmal zurückzutragen.</translation>
    </message>
    <message>
        <source>Just before the reward</source>
        <translation>Kurz vor der Belohnung</translation>
    </message>
    <message>
        <source>## Dopamine</source>
        <translation>## Dopamin</translation>
    </message>
    <message>
        <source>Dopamine neurons behave much like $\delta$ (Schultz, Dayan and Montague 1997). They fire at a reward that comes as a surprise. After training they fire at the cue instead, and no longer at the reward. If the reward is then left out, they pause at the moment when it was due. **Change the size of the reward**, and find all three below. If you moved the controls above, press **Reset** first.</source>
        <translation>Dopaminneuronen verhalten sich ganz ähnlich wie $\delta$ (Schultz, Dayan und Montague 1997). Sie feuern bei einer überraschenden Belohnung. Nach dem Training feuern sie stattdessen beim Hinweisreiz und nicht mehr bei der Belohnung. Bleibt die Belohnung dann aus, pausieren sie in dem Moment, in dem sie fällig war. **Ändern Sie die Größe der Belohnung** und finden Sie unten alle drei. Wenn Sie die Regler oben verschoben haben, drücken Sie zuerst **Zurücksetzen**.</translation>
    </message>
    <message>
        <source>A surprise reward</source>
        <translation>Eine überraschende Belohnung</translation>
    </message>
    <message>
        <source>After training</source>
        <translation>Nach dem Training</translation>
    </message>
    <message>
        <source>The reward is left out</source>
        <translation>Die Belohnung bleibt aus</translation>
    </message>
    <message>
        <source>## Questions</source>
        <translation>## Fragen</translation>
    </message>
    <message>
        <source>**1.** Set the reward&apos;s duration to 0 and $\alpha$ to 1. After how many trials does the cue&apos;s onset first have value? What if you halve the time step?</source>
        <translation>**1.** Setzen Sie die Dauer der Belohnung auf 0 und $\alpha$ auf 1. Nach wie vielen Durchgängen hat der Beginn des Hinweisreizes erstmals einen Wert? Und mit halbem Zeitschritt?</translation>
    </message>
    <message>
        <source>After 10, since value moves back one step in each trial and the cue is 10 steps long. With steps of 0.05 s it takes 20.</source>
        <translation>Nach 10, denn der Wert wandert in jedem Durchgang einen Schritt zurück, und der Hinweisreiz ist 10 Schritte lang. Mit Schritten von 0,05 s dauert es 20.</translation>
    </message>
    <message>
        <source>**2.** How many does it take with $\lambda = 1$?</source>
        <translation>**2.** Wie viele braucht es mit $\lambda = 1$?</translation>
    </message>
    <message>
        <source>One, at any time step. The trace reaches all the way back to the cue.</source>
        <translation>Einen, bei jedem Zeitschritt. Die Spur reicht ganz bis zum Hinweisreiz zurück.</translation>
    </message>
    <message>
        <source>Sutton and Barto&apos;s first rule had three problems. Two of them were solved within a few years.</source>
        <translation>Die erste Regel von Sutton und Barto hatte drei Probleme. Zwei davon wurden binnen weniger Jahre gelöst.</translation>
    </message>
    <message>
        <source>**1. Reward and value were not kept apart.** The 1981 rule pulls each state&apos;s value towards the next one&apos;s. Reward has no term, so a rewarded state must be a special case, with its value held at $r$.</source>
        <translation>**1. Belohnung und Wert waren nicht getrennt.** Die Regel von 1981 zieht den Wert jedes Zustands zu dem des nächsten. Die Belohnung hat keinen Term, also muss ein belohnter Zustand ein Sonderfall sein, dessen Wert bei $r$ festgehalten wird.</translation>
    </message>
    <message>
        <source>**2. Values could grow for ever.** Giving the reward a term of its own does away with the special case. But where rewards keep coming, their sum has no end, and the value rises for as long as the animal stays.</source>
        <translation>**2. Werte konnten endlos wachsen.** Ein eigener Term für die Belohnung beseitigt den Sonderfall. Wo aber ständig Belohnungen kommen, hat ihre Summe kein Ende, und der Wert steigt, solange das Tier bleibt.</translation>
    </message>
    <message>
        <source>The cure is a **discount factor**, $0 &lt; \gamma &lt; 1$. Each value is pulled towards the next reward plus a little less than the next value, so it cannot run away. This is the rule as it is used today.</source>
        <translation>Abhilfe schafft ein **Abwertungsfaktor**, $0 &lt; \gamma &lt; 1$. Jeder Wert wird zur nächsten Belohnung plus etwas weniger als dem nächsten Wert gezogen und kann so nicht davonlaufen. Das ist die Regel, wie sie heute verwendet wird.</translation>
    </message>
    <message>
        <source>Below, a reward returns every five steps for ever. The 1981 rule stays at 1, since it cannot see past the next reward. With no discount the value reaches 20 after 1,000 cycles and 41 after 2,000. With $\gamma = 0.9$ it settles at 1.78. **Push $\gamma$ to 1, and watch it run away.**</source>
        <translation>Unten kehrt eine Belohnung alle fünf Schritte wieder, für immer. Die Regel von 1981 bleibt bei 1, weil sie nicht über die nächste Belohnung hinaussieht. Ohne Abwertung erreicht der Wert nach 1000 Zyklen 20 und nach 2000 Zyklen 41. Mit $\gamma = 0.9$ pendelt er sich bei 1,78 ein. **Schieben Sie $\gamma$ auf 1 und sehen Sie ihn davonlaufen.**</translation>
    </message>
    <message>
        <source>**3. Nobody knew whether so simple a rule could do anything useful.** Sutton and Barto raised this themselves, at the close of their paper, and it was the most serious of the three. The next lesson puts the rule in a maze.</source>
        <translation>**3. Niemand wusste, ob eine so einfache Regel etwas Nützliches leisten kann.** Sutton und Barto warfen das am Schluss ihres Aufsatzes selbst auf, und es war das ernsteste der drei Probleme. Die nächste Lektion setzt die Regel in ein Labyrinth.</translation>
    </message>
    <message>
        <source>**1.** Halve the reward. Does the value with no discount now settle?</source>
        <translation>**1.** Halbieren Sie die Belohnung. Pendelt sich der Wert ohne Abwertung jetzt ein?</translation>
    </message>
    <message>
        <source>No. It climbs half as fast, to 20 after 2,000 cycles, and goes on climbing.</source>
        <translation>Nein. Er steigt halb so schnell, auf 20 nach 2000 Zyklen, und steigt weiter.</translation>
    </message>
    <message>
        <source>**2.** With a reward of 1, where does the discounted value settle at $\gamma = 0.5$?</source>
        <translation>**2.** Wo pendelt sich der abgewertete Wert bei einer Belohnung von 1 und $\gamma = 0.5$ ein?</translation>
    </message>
    <message>
        <source>At 0.129. The rewards to come add up to $\gamma^3 + \gamma^8 + \cdots = \frac{\gamma^3}{1 - \gamma^5}$.</source>
        <translation>Bei 0,129. Die kommenden Belohnungen summieren sich zu $\gamma^3 + \gamma^8 + \cdots = \frac{\gamma^3}{1 - \gamma^5}$.</translation>
    </message>
    <message>
        <source>Two agents know nothing of this maze, and only the goal gives a reward. Each learns a value for every move and mostly takes the best. **TD(0)** learns after each move, from the value of the next. **Monte-Carlo** waits for the goal, and learns from the discounted reward that really followed. Each is the most typical of 100 agents with its rule.</source>
        <translation>Zwei Agenten wissen nichts über dieses Labyrinth, und nur das Ziel gibt eine Belohnung. Jeder lernt für jeden Zug einen Wert und nimmt meist den besten. **TD(0)** lernt nach jedem Zug aus dem Wert des nächsten. **Monte-Carlo** wartet auf das Ziel und lernt aus der abgewerteten Belohnung, die wirklich folgte. Jeder ist der typischste von 100 Agenten mit seiner Regel.</translation>
    </message>
    <message>
        <source>## An open question</source>
        <translation>## Eine offene Frage</translation>
    </message>
    <message>
        <source>So learning a guess from a guess can be useful. Decades after 1981, the rule helped to train programs that beat the best human players of Go. But those programs had much else in them, and an animal has more to do than find one goal. How far so simple a rule can go by itself is still not settled.</source>
        <translation>Eine Schätzung aus einer Schätzung zu lernen kann also nützlich sein. Jahrzehnte nach 1981 half die Regel, Programme zu trainieren, die die besten menschlichen Go-Spieler schlugen. Doch in diesen Programmen steckte noch viel anderes, und ein Tier hat mehr zu tun, als ein Ziel zu finden. Wie weit eine so einfache Regel allein kommt, ist noch immer nicht geklärt.</translation>
    </message>
    <message>
        <source>**1.** Is faster always better? Set TD(0)&apos;s rate to 1.</source>
        <translation>**1.** Ist schneller immer besser? Setzen Sie die Rate von TD(0) auf 1.</translation>
    </message>
    <message>
        <source>No. Each move then overwrites what was known, and at episode 100 the agents still take over 1,000 steps on average.</source>
        <translation>Nein. Jeder Zug überschreibt dann das Gewusste, und in Episode 100 brauchen die Agenten im Mittel noch über 1000 Schritte.</translation>
    </message>
    <message>
        <source>**2.** Can a rate of 0.02, 0.5 or 1 make Monte-Carlo catch up by episode 100?</source>
        <translation>**2.** Kann Monte-Carlo mit einer Rate von 0,02, 0,5 oder 1 bis Episode 100 aufholen?</translation>
    </message>
    <message>
        <source>No. With each of them it needs over 2,000 steps on average.</source>
        <translation>Nein. Mit jeder davon braucht es im Mittel über 2000 Schritte.</translation>
    </message>
    <message>
        <source>Temporal-difference (TD) learning is now a standard part of artificial intelligence, but it began as a theory of animal learning. In 1981, in *Psychological Review*, Richard Sutton and Andrew Barto pointed out what the rules of the day had missed: only what comes **before** a reward can forecast it. Click and then feed, and a dog soon pricks up its ears at the click. Feed and then click, and it learns little.</source>
        <translation>Temporal-Difference-Lernen (TD) gehört heute zum Grundbestand der künstlichen Intelligenz, begann aber als Theorie des tierischen Lernens. 1981 zeigten Richard Sutton und Andrew Barto im *Psychological Review*, was die damaligen Regeln übersahen: Nur was **vor** einer Belohnung kommt, kann sie vorhersagen. Wer erst klickt und dann füttert, dessen Hund spitzt beim Klick bald die Ohren. Wer erst füttert und dann klickt, bringt ihm wenig bei.</translation>
    </message>
    <message>
        <source>The chart shows the **value** that a cue has gained after 400 pairings, which is its forecast of the reward to come. **Drag the size of the reward, and then change the rule.** Under the chart is the rule that learned it.</source>
        <translation>Das Diagramm zeigt den **Wert**, den ein Hinweisreiz nach 400 Paarungen gewonnen hat, also seine Vorhersage der kommenden Belohnung. **Ziehen Sie an der Größe der Belohnung und wechseln Sie dann die Regel.** Unter dem Diagramm steht die Regel, die ihn gelernt hat.</translation>
    </message>
    <message>
        <source>Here $s_t$ is the situation at time $t$, and $\hat{v}(s_t)$ is its value. The change $\Delta \hat{v}$ is a share $\alpha$ of the error in brackets, $r$ is the reward, and $\gamma$ makes a later reward count for less. The next lessons build this up piece by piece.</source>
        <translation>Dabei ist $s_t$ die Situation zur Zeit $t$ und $\hat{v}(s_t)$ ihr Wert. Die Änderung $\Delta \hat{v}$ ist ein Anteil $\alpha$ des Fehlers in der Klammer, $r$ ist die Belohnung, und $\gamma$ lässt eine spätere Belohnung weniger zählen. Die nächsten Lektionen bauen das Stück für Stück auf.</translation>
    </message>
    <message>
        <source>Under TD, value climbs as the reward nears: $N$ steps before it, it is $r \gamma^{N-1}$. Monte-Carlo waits for the return $G_t$ that really followed, and ends up the same. The 1981 rule has no $\gamma$, so it is flat at $r$, and so is Rescorla-Wagner.</source>
        <translation>Unter TD steigt der Wert, je näher die Belohnung rückt: $N$ Schritte vor ihr beträgt er $r \gamma^{N-1}$. Monte-Carlo wartet auf den Ertrag $G_t$, der wirklich folgte, und landet am selben Punkt. Die Regel von 1981 hat kein $\gamma$ und bleibt flach bei $r$, ebenso Rescorla-Wagner.</translation>
    </message>
    <message>
        <source>**Now slide the cue past the reward**, to 4 s, and try each rule again. The reward comes at 3 s.</source>
        <translation>**Schieben Sie nun den Hinweisreiz hinter die Belohnung**, auf 4 s, und probieren Sie wieder jede Regel. Die Belohnung kommt nach 3 s.</translation>
    </message>
    <message>
        <source>**1.** With the cue at 4 s, which rule still gives it value?</source>
        <translation>**1.** Welche Regel gibt dem Hinweisreiz bei 4 s noch einen Wert?</translation>
    </message>
    <message>
        <source>Only Rescorla-Wagner. It sees that both were in the same trial, and not which came first. The other three learn nothing about a cue that comes too late. The spike under the 1981 rule is the reward itself.</source>
        <translation>Nur Rescorla-Wagner. Die Regel sieht, dass beide im selben Durchgang waren, aber nicht, was zuerst kam. Die anderen drei lernen nichts über einen Hinweisreiz, der zu spät kommt. Die Spitze bei der Regel von 1981 ist die Belohnung selbst.</translation>
    </message>
    <message>
        <source>**2.** Under TD, start the cue at 2.5 s, so that the reward comes in the middle of it. Which part of the cue has value?</source>
        <translation>**2.** Lassen Sie den Hinweisreiz unter TD bei 2,5 s beginnen, sodass die Belohnung mitten hineinfällt. Welcher Teil hat einen Wert?</translation>
    </message>
    <message>
        <source>Only the half second before the reward. The rest has nothing left to forecast.</source>
        <translation>Nur die halbe Sekunde vor der Belohnung. Der Rest hat nichts mehr vorherzusagen.</translation>
    </message>
    <message>
        <source>TD learning owes much of its early success to the older rule of Rescorla and Wagner. Both learn from surprise, the **reward prediction error** $\delta_t$, and both nudge the prediction in proportion to it.</source>
        <translation>TD-Lernen verdankt viel von seinem frühen Erfolg der älteren Regel von Rescorla und Wagner. Beide lernen aus der Überraschung, dem **Belohnungsvorhersagefehler** $\delta_t$, und beide verschieben die Vorhersage proportional dazu.</translation>
    </message>
    <message>
        <source>what came</source>
        <translation>was kam</translation>
    </message>
    <message>
        <source>what was expected</source>
        <translation>was erwartet war</translation>
    </message>
    <message>
        <source>They differ in how long it is from $t$ to $t+1$. For Rescorla and Wagner, one step is a whole pairing of cue and reward, several seconds long. So $\hat{v}$ is simply how much reward the animal expects from one presentation of the cue.</source>
        <translation>Sie unterscheiden sich darin, wie lange es von $t$ bis $t+1$ dauert. Für Rescorla und Wagner ist ein Schritt eine ganze Paarung von Hinweisreiz und Belohnung, mehrere Sekunden lang. $\hat{v}$ ist also einfach, wie viel Belohnung das Tier von einer Darbietung des Hinweisreizes erwartet.</translation>
    </message>
    <message>
        <source>**Move the mean reward, and then set its spread to 0.** The value settles round the mean. With no spread the error shrinks by the same share each time, so the value follows an exponential curve: after $n$ pairings it is $r\,(1 - (1 - \alpha)^n)$.</source>
        <translation>**Verschieben Sie die mittlere Belohnung und setzen Sie dann ihre Streuung auf 0.** Der Wert pendelt sich um den Mittelwert ein. Ohne Streuung schrumpft der Fehler jedes Mal um denselben Anteil, der Wert folgt also einer Exponentialkurve: Nach $n$ Paarungen beträgt er $r\,(1 - (1 - \alpha)^n)$.</translation>
    </message>
    <message>
        <source>Reward and value</source>
        <translation>Belohnung und Wert</translation>
    </message>
    <message>
        <source>**Drag the trial slider** to see each update with its own numbers.</source>
        <translation>**Ziehen Sie den Durchgangsregler**, um jede Aktualisierung mit ihren eigenen Zahlen zu sehen.</translation>
    </message>
    <message>
        <source>## What it cannot say</source>
        <translation>## Was sie nicht sagen kann</translation>
    </message>
    <message>
        <source>One number for a whole pairing has a price. The rule cannot say what the animal expects before the cue begins, while it waits for the reward, or once the reward is over. **Move the reward** into the cue, or well past its end. The value, drawn here for as long as the cue lasts, takes no notice.</source>
        <translation>Eine Zahl für eine ganze Paarung hat ihren Preis. Die Regel kann nicht sagen, was das Tier erwartet, bevor der Hinweisreiz beginnt, während es auf die Belohnung wartet oder wenn sie vorbei ist. **Schieben Sie die Belohnung** in den Hinweisreiz hinein oder weit hinter sein Ende. Der Wert, hier für die Dauer des Hinweisreizes gezeichnet, bleibt davon unberührt.</translation>
    </message>
    <message>
        <source>Value within the last trial</source>
        <translation>Wert im letzten Durchgang</translation>
    </message>
    <message>
        <source>**1.** With a mean of 1, no spread and $\alpha = 0.5$, how many pairings bring the value above 0.9?</source>
        <translation>**1.** Wie viele Paarungen bringen den Wert bei Mittelwert 1, ohne Streuung und mit $\alpha = 0.5$ über 0,9?</translation>
    </message>
    <message>
        <source>Four. The error halves each time, so the value goes 0.5, 0.75, 0.875 and 0.9375.</source>
        <translation>Vier. Der Fehler halbiert sich jedes Mal, der Wert geht also auf 0,5, 0,75, 0,875 und 0,9375.</translation>
    </message>
    <message>
        <source>**2.** Bring the spread back, and set $\alpha$ to 1. What does the value show now?</source>
        <translation>**2.** Stellen Sie die Streuung wieder her und setzen Sie $\alpha$ auf 1. Was zeigt der Wert jetzt?</translation>
    </message>
    <message>
        <source>Just the last reward. A high rate learns fast and chases every fluctuation, and a low one is slow and steady.</source>
        <translation>Nur die letzte Belohnung. Eine hohe Rate lernt schnell und folgt jeder Schwankung, eine niedrige ist langsam und stetig.</translation>
    </message>
    <message>
        <source>For TD, a step can be any length, and is usually far shorter than a pairing. In psychology and neuroscience it is often as long as one reward. A moment that short seldom holds a reward of its own, so its value is the sum of all that is to come, with each step of waiting weighted by a further $\gamma$.</source>
        <translation>Für TD kann ein Schritt beliebig lang sein, meist viel kürzer als eine Paarung. In Psychologie und Neurowissenschaft ist er oft so lang wie eine Belohnung. Ein so kurzer Moment enthält selten selbst eine Belohnung, daher ist sein Wert die Summe alles Kommenden, wobei jeder Schritt des Wartens mit einem weiteren $\gamma$ gewichtet wird.</translation>
    </message>
    <message>
        <source>**Drag the rewards and the punishment, and move $\gamma$.** The timescale $\tau$ is the wait that cuts a weight to 37%.</source>
        <translation>**Ziehen Sie die Belohnungen und die Strafe und verändern Sie $\gamma$.** Die Zeitskala $\tau$ ist die Wartezeit, die ein Gewicht auf 37 % senkt.</translation>
    </message>
    <message>
        <source>## A guess from a guess</source>
        <translation>## Eine Schätzung aus einer Schätzung</translation>
    </message>
    <message>
        <source>No animal can wait for that sum to finish. But everything after the first reward is just the value of the next moment, discounted once, and the animal already has a guess at that. Leaning on its own guess is called **bootstrapping**.</source>
        <translation>Kein Tier kann warten, bis diese Summe fertig ist. Doch alles nach der ersten Belohnung ist nur der Wert des nächsten Moments, einmal abgewertet, und dafür hat das Tier bereits eine Schätzung. Sich auf die eigene Schätzung zu stützen heißt **Bootstrapping**.</translation>
    </message>
    <message>
        <source>all the reward to come, on average</source>
        <translation>alle kommende Belohnung, im Mittel</translation>
    </message>
    <message>
        <source>bootstrapped estimate</source>
        <translation>Bootstrap-Schätzung</translation>
    </message>
    <message>
        <source>That estimate takes the place of “what came” in the Rescorla-Wagner rule. The error is then the change in the prediction from one moment to the next, which is why it is called the **temporal-difference error**.</source>
        <translation>Diese Schätzung tritt in der Rescorla-Wagner-Regel an die Stelle von „was kam“. Der Fehler ist dann die Änderung der Vorhersage von einem Moment zum nächsten und heißt deshalb **Temporal-Difference-Fehler**.</translation>
    </message>
    <message>
        <source>prediction one step later</source>
        <translation>Vorhersage einen Schritt später</translation>
    </message>
    <message>
        <source>prediction now</source>
        <translation>Vorhersage jetzt</translation>
    </message>
    <message>
        <source>**Move $\gamma$ again.** TD never adds up the future, and yet the value that it learns lies on the true sum.</source>
        <translation>**Verändern Sie $\gamma$ noch einmal.** TD summiert die Zukunft nie auf, und doch liegt der gelernte Wert auf der wahren Summe.</translation>
    </message>
    <message>
        <source>**1.** What is the first moment worth at $\gamma = 1$, and does it matter where the events are?</source>
        <translation>**1.** Was ist der erste Moment bei $\gamma = 1$ wert, und spielt es eine Rolle, wo die Ereignisse liegen?</translation>
    </message>
    <message>
        <source>It is worth 1 + 2 − 1.5 = 1.5, wherever they are in the minute to come. With no discount, waiting costs nothing.</source>
        <translation>Er ist 1 + 2 − 1,5 = 1,5 wert, wo auch immer sie in der kommenden Minute liegen. Ohne Abwertung kostet Warten nichts.</translation>
    </message>
    <message>
        <source>**2.** Can you place the punishment so that the minute is bad for an impatient animal and good for a patient one?</source>
        <translation>**2.** Können Sie die Strafe so legen, dass die Minute für ein ungeduldiges Tier schlecht und für ein geduldiges gut ist?</translation>
    </message>
    <message>
        <source>Put it first. At 2 s, the first moment is worth about −1 with $\gamma = 0.9$, and 1.5 with $\gamma = 1$.</source>
        <translation>Legen Sie sie an den Anfang. Bei 2 s ist der erste Moment mit $\gamma = 0.9$ etwa −1 wert und mit $\gamma = 1$ dann 1,5.</translation>
    </message>
    <message>
        <source>already explained</source>
        <translation>bereits erklärt</translation>
    </message>
    <message>
        <source>“%1” is out of place</source>
        <translation>„%1“ steht an der falschen Stelle</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>“%1” comes twice on one symbol</source>
        <translation>„%1“ steht zweimal an einem Symbol</translation>
    </message>
    <message>
        <source>a command or a script has nothing to apply to</source>
        <translation>einem Befehl oder Index fehlt das Argument</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>sie ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>\left and \right each need a bracket</source>
        <translation>\left und \right brauchen je eine Klammer</translation>
    </message>
    <message>
        <source>“%1” is not known</source>
        <translation>„%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>a colour must be written as #RRGGBB</source>
        <translation>eine Farbe wird als #RRGGBB geschrieben</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>sie ist länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>%1 (not typeset: %2)</source>
        <translation>%1 (nicht gesetzt: %2)</translation>
    </message>
    <message>
        <source>%1: the error is %2</source>
        <translation>%1: der Fehler ist %2</translation>
    </message>
    <message>
        <source>%1, a typical agent</source>
        <translation>%1, ein typischer Agent</translation>
    </message>
    <message>
        <source>Weight × outcome</source>
        <translation>Gewicht × Konsequenz</translation>
    </message>
    <message>
        <source>The solid bars add up to %1</source>
        <translation>Die vollen Balken ergeben zusammen %1</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>Gleichung</translation>
    </message>
    <message>
        <source>Offer only these</source>
        <translation>Nur diese anbieten</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>An answer to fold away under the note</source>
        <translation>Eine Antwort, die unter der Notiz eingeklappt wird</translation>
    </message>
    <message>
        <source>With the numbers of the step in view</source>
        <translation>Mit den Zahlen des gezeigten Schritts</translation>
    </message>
    <message>
        <source>Automatic speed</source>
        <translation>Automatisches Tempo</translation>
    </message>
    <message>
        <source>Their steps per episode</source>
        <translation>Ihre Schritte je Episode</translation>
    </message>
    <message>
        <source>Write in Markdown: # heading, **bold**, *italic*, - lists, $\alpha \delta_t$. Escape ends.</source>
        <translation>Schreiben Sie in Markdown: # Überschrift, **fett**, *kursiv*, - Listen, $\alpha \delta_t$. Escape beendet.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>Antwort verbergen</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Show the page alone, as a reader meets it</source>
        <translation>Nur die Seite zeigen, wie ein Leser sie sieht</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Put the controls back as they were</source>
        <translation>Die Regler auf ihre Anfangswerte stellen</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Weiter ›</translation>
    </message>
    <message>
        <source>Leave reading</source>
        <translation>Lesen beenden</translation>
    </message>
    <message>
        <source>Show the whole window, where everything can be changed</source>
        <translation>Das ganze Fenster zeigen, in dem sich alles ändern lässt</translation>
    </message>
    <message>
        <source>Start lesson 1</source>
        <translation>Lektion 1 beginnen</translation>
    </message>
    <message>
        <source>New to TD learning? Six short lessons explain it.</source>
        <translation>TD-Lernen ist neu für Sie? Sechs kurze Lektionen erklären es.</translation>
    </message>
    <message>
        <source>[The project has changed since this fit ran. Run it again before you use this text.]</source>
        <translation>[Das Projekt hat sich seit dieser Anpassung geändert. Führen Sie sie erneut aus, bevor Sie diesen Text verwenden.]</translation>
    </message>
    <message>
        <source>Best for</source>
        <translation>Am besten bei</translation>
    </message>
    <message>
        <source>**Press Play, and watch their two curves.** Under TD, value creeps back from the goal and the trips grow shorter, until by episode 50 the agent goes almost straight there. Monte-Carlo credits every move of a long random walk, the useless ones too, and is trapped by its own bad habits. For those 50 episodes it mostly runs out of steps. When it does escape, it is all at once.</source>
        <translation>**Drücken Sie Abspielen und achten Sie auf die beiden Kurven.** Bei TD kriecht der Wert vom Ziel zurück und die Wege werden kürzer, bis der Agent in Episode 50 fast geradewegs dorthin läuft. Monte-Carlo schreibt jedem Zug eines langen Irrwegs etwas gut, auch den nutzlosen, und bleibt in seinen schlechten Gewohnheiten gefangen. In diesen 50 Episoden gehen ihm meist die Schritte aus. Wenn es sich befreit, dann auf einen Schlag.</translation>
    </message>
    <message>
        <source>Averaged over all 100 agents, both rules start at about 2,900 steps. By episode 100, TD(0) needs about 35. Monte-Carlo&apos;s mean of about 2,000 hides a split: six in ten have found the way, and the rest are still lost when they are stopped at 5,000 steps. **Move the learning rates** to see whether that depends on them.</source>
        <translation>Im Mittel aller 100 Agenten beginnen beide Regeln bei etwa 2900 Schritten. In Episode 100 braucht TD(0) etwa 35. Das Mittel von etwa 2000 bei Monte-Carlo verbirgt eine Spaltung: Sechs von zehn haben den Weg gefunden, die übrigen irren noch umher, wenn sie nach 5000 Schritten angehalten werden. **Verschieben Sie die Lernraten**, um zu sehen, ob es daran liegt.</translation>
    </message>
    <message>
        <source>Press **Reset** first, at the top of the page.</source>
        <translation>Drücken Sie zuerst oben auf der Seite **Zurücksetzen**.</translation>
    </message>
    <message>
        <source>The fault was there from the start, since the 1981 rule had no discount either. Only its special case hid it.</source>
        <translation>Der Fehler bestand von Anfang an, denn auch die Regel von 1981 diskontierte nicht. Nur ihr Sonderfall verbarg ihn.</translation>
    </message>
    <message>
        <source>**3.** Under TD, start the cue at 3 s, together with the reward. Is that early enough?</source>
        <translation>**3.** Lassen Sie den Hinweisreiz bei TD nach 3 s beginnen, zugleich mit der Belohnung. Ist das früh genug?</translation>
    </message>
    <message>
        <source>No. A cue that comes with the reward gives no warning of it, and gains no value.</source>
        <translation>Nein. Ein Hinweisreiz, der mit der Belohnung kommt, kündigt sie nicht an und gewinnt keinen Wert.</translation>
    </message>
    <message>
        <source>nothing learns at this step</source>
        <translation>in diesem Schritt lernt nichts</translation>
    </message>
    <message>
        <source>Trial %1, where $t+1$ is at %2</source>
        <translation>Durchgang %1, wobei $t+1$ bei %2 liegt</translation>
    </message>
</context>
</TS>
