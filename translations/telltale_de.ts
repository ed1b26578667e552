<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Ui</name>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>--%1 takes one of these: %2.</source>
        <translation>--%1 nimmt einen dieser Werte: %2.</translation>
    </message>
    <message>
        <source>See how your model runs on Arm Ethos-U</source>
        <translation>So läuft Ihr Modell auf Arm Ethos-U</translation>
    </message>
    <message>
        <source>A model to open. A compiled one may be followed by its source and their debug database.</source>
        <translation>Das zu öffnende Modell. Auf ein kompiliertes dürfen sein Quellmodell und die Debug-Datenbank folgen.</translation>
    </message>
    <message>
        <source>system, light or dark.</source>
        <translation>system, light oder dark.</translation>
    </message>
    <message>
        <source>One of these: %1.</source>
        <translation>Eines von: %1.</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1280x720.</source>
        <translation>Die Fenstergröße, etwa 1280x720.</translation>
    </message>
    <message>
        <source>Select the first operator that this search finds.</source>
        <translation>Den ersten Operator auswählen, den diese Suche findet.</translation>
    </message>
    <message>
        <source>Then run the command with these keys, such as Alt+2. May be repeated.</source>
        <translation>Danach den Befehl mit diesen Tasten ausführen, etwa Alt+2. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Save a picture of the window once it has settled, and quit.</source>
        <translation>Ein Bild des Fensters speichern, sobald es fertig ist, und beenden.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Only one model can be opened at a time.</source>
        <translation>Es lässt sich nur ein Modell auf einmal öffnen.</translation>
    </message>
    <message>
        <source>--size takes a width and a height, such as 1280x720.</source>
        <translation>--size nimmt Breite und Höhe, etwa 1280x720.</translation>
    </message>
    <message>
        <source>A graph is exported as .svg or .png.</source>
        <translation>Ein Graph wird als .svg oder .png exportiert.</translation>
    </message>
    <message>
        <source>No command that can run now has the keys %1.</source>
        <translation>Kein jetzt ausführbarer Befehl hat die Tasten %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. telltale-cli works without one.</source>
        <translation>Es gibt keine Anzeige für ein Fenster. telltale-cli kommt ohne aus.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose the &amp;target</source>
        <translation>&amp;Ziel wählen</translation>
    </message>
    <message>
        <source>&amp;Named targets</source>
        <translation>Be&amp;nannte Ziele</translation>
    </message>
    <message>
        <source>&amp;Pin to the CPU</source>
        <translation>An die C&amp;PU binden</translation>
    </message>
    <message>
        <source>Pa&amp;sses</source>
        <translation>&amp;Durchläufe</translation>
    </message>
    <message>
        <source>Keep as the &amp;baseline</source>
        <translation>Als &amp;Referenz behalten</translation>
    </message>
    <message>
        <source>Verify on my own &amp;inputs…</source>
        <translation>Mit eigenen &amp;Eingaben prüfen…</translation>
    </message>
    <message>
        <source>&amp;Cancel, or clear the selection</source>
        <translation>&amp;Abbrechen oder Auswahl aufheben</translation>
    </message>
    <message>
        <source>&amp;Save this target…</source>
        <translation>Dieses Ziel &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Forget %1</source>
        <translation>%1 &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>Link through a &amp;debug database…</source>
        <translation>Über eine &amp;Debug-Datenbank verknüpfen…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Bee&amp;nden</translation>
    </message>
    <message>
        <source>Export for &amp;firmware…</source>
        <translation>Für Firm&amp;ware exportieren…</translation>
    </message>
    <message>
        <source>Export the &amp;graph as an image…</source>
        <translation>&amp;Graph als Bild exportieren…</translation>
    </message>
    <message>
        <source>Copy the co&amp;mmand line</source>
        <translation>Befehlszeile &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Next finding</source>
        <translation>&amp;Nächster Befund</translation>
    </message>
    <message>
        <source>Previous finding</source>
        <translation>Vorheriger Befund</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Next &amp;hit</source>
        <translation>Nächster &amp;Treffer</translation>
    </message>
    <message>
        <source>Previous hit</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>&amp;Offset, index or UID…</source>
        <translation>&amp;Offset, Index oder UID…</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>Erzeuger</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>Verbraucher</translation>
    </message>
    <message>
        <source>Left neighbour</source>
        <translation>Linker Nachbar</translation>
    </message>
    <message>
        <source>Right neighbour</source>
        <translation>Rechter Nachbar</translation>
    </message>
    <message>
        <source>Counterpart</source>
        <translation>Gegenstück</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Compile</source>
        <translation>&amp;Kompilieren</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;About Telltale</source>
        <translation>Über &amp;Telltale</translation>
    </message>
    <message>
        <source>About Telltale</source>
        <translation>Über Telltale</translation>
    </message>
    <message>
        <source>Telltale %1

An inspector, compiler and simulator for models on Arm Ethos-U NPUs. Times are estimates, and nothing runs on hardware.

Licensed under Apache 2.0. Built with Qt and Graphviz.</source>
        <translation>Telltale %1

Inspektor, Compiler und Simulator für Modelle auf Arm-Ethos-U-NPUs. Zeiten sind Schätzungen, und nichts läuft auf Hardware.

Lizenziert unter Apache 2.0. Gebaut mit Qt und Graphviz.</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Actual si&amp;ze</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>Fit &amp;all</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>&amp;Fit the selection</source>
        <translation>Aus&amp;wahl einpassen</translation>
    </message>
    <message>
        <source>&amp;Model properties</source>
        <translation>&amp;Modelleigenschaften</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Next panel</source>
        <translation>Nächster Bereich</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Colouring</source>
        <translation>&amp;Färbung</translation>
    </message>
    <message>
        <source>Show attributes</source>
        <translation>Attribute zeigen</translation>
    </message>
    <message>
        <source>Show weights</source>
        <translation>Gewichte zeigen</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Namen zeigen</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>Von links nach rechts</translation>
    </message>
    <message>
        <source>The wheel zooms</source>
        <translation>Mausrad zoomt</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Farbs&amp;chema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>%1 is on the CPU</source>
        <translation>%1 läuft auf der CPU</translation>
    </message>
    <message numerus="yes">
        <source>%n operator(s) on the CPU</source>
        <translation>
            <numerusform>%n Operator auf der CPU</numerusform>
            <numerusform>%n Operatoren auf der CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>The first: %1</source>
        <translation>Der erste: %1</translation>
    </message>
    <message>
        <source>Cannot decode</source>
        <translation>Nicht dekodierbar</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>Keine Empfehlungen</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>Nicht kompilierbar</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Kaskade</translation>
    </message>
    <message numerus="yes">
        <source>%n operator(s)</source>
        <translation>
            <numerusform>%n Operator</numerusform>
            <numerusform>%n Operatoren</numerusform>
        </translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>nicht gezählt</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>%1 in the baseline</source>
        <translation>%1 in der Referenz</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MACs</translation>
    </message>
    <message>
        <source>MAC use</source>
        <translation>MAC-Last</translation>
    </message>
    <message>
        <source>Time (est.)</source>
        <translation>Zeit (geschätzt)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>The model has no operators.</source>
        <translation>Das Modell hat keine Operatoren.</translation>
    </message>
    <message>
        <source>This file is already compiled. Open its source model to see this.</source>
        <translation>Diese Datei ist schon kompiliert. Öffnen Sie dafür ihr Quellmodell.</translation>
    </message>
    <message>
        <source>Not compiled yet.</source>
        <translation>Noch nicht kompiliert.</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Every operator meets every rule.</source>
        <translation>Jeder Operator erfüllt jede Regel.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Nothing runs on the NPU, so there are no commands.</source>
        <translation>Nichts läuft auf der NPU, also gibt es keine Befehle.</translation>
    </message>
    <message>
        <source>No operator matches.</source>
        <translation>Kein Operator passt.</translation>
    </message>
    <message>
        <source>Decoding…</source>
        <translation>Dekodiere…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Kompiliere…</translation>
    </message>
    <message>
        <source>Cancelled: compile again</source>
        <translation>Abgebrochen: neu kompilieren</translation>
    </message>
    <message>
        <source>%1 of %2 on NPU</source>
        <translation>%1 von %2 auf NPU</translation>
    </message>
    <message>
        <source>Operators folded away: %1</source>
        <translation>Wegoptimierte Operatoren: %1</translation>
    </message>
    <message>
        <source>%1 on CPU</source>
        <translation>%1 auf CPU</translation>
    </message>
    <message>
        <source>Go to the next one (F8)</source>
        <translation>Zum nächsten (F8)</translation>
    </message>
    <message>
        <source>Time unknown</source>
        <translation>Zeit unbekannt</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>about %1 + CPU time</source>
        <translation>etwa %1 + CPU-Zeit</translation>
    </message>
    <message>
        <source>SRAM %1</source>
        <translation>SRAM %1</translation>
    </message>
    <message>
        <source>Flash %1</source>
        <translation>Flash %1</translation>
    </message>
    <message>
        <source>DRAM %1</source>
        <translation>DRAM %1</translation>
    </message>
    <message>
        <source>against the baseline</source>
        <translation>gegenüber der Referenz</translation>
    </message>
    <message>
        <source>The baseline has SRAM %1 and takes %2. Click to drop it.</source>
        <translation>Die Referenz hat %1 SRAM und braucht %2. Ein Klick verwirft sie.</translation>
    </message>
    <message>
        <source>Linked to its source</source>
        <translation>Mit der Quelle verknüpft</translation>
    </message>
    <message>
        <source>Link to the source…</source>
        <translation>Mit Quelle verknüpfen…</translation>
    </message>
    <message>
        <source>With the source model and its debug database, each operation is traced to its layer.</source>
        <translation>Mit dem Quellmodell und seiner Debug-Datenbank wird jede Operation ihrer Schicht zugeordnet.</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Prüfe…</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Verify on the simulator (Ctrl+R)</source>
        <translation>Im Simulator prüfen (Strg+R)</translation>
    </message>
    <message>
        <source>Could not verify</source>
        <translation>Prüfung nicht möglich</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Results differ</source>
        <translation>Ergebnisse weichen ab</translation>
    </message>
    <message>
        <source>Breaks a rule</source>
        <translation>Verletzt eine Regel</translation>
    </message>
    <message>
        <source>Partly verified</source>
        <translation>Teilweise geprüft</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>Skalar</translation>
    </message>
    <message>
        <source>axis %1</source>
        <translation>Achse %1</translation>
    </message>
    <message>
        <source>subgraph %1</source>
        <translation>Teilgraph %1</translation>
    </message>
    <message>
        <source>constant %1</source>
        <translation>konstant: %1</translation>
    </message>
    <message>
        <source>view</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>A binary file of %1.</source>
        <translation>Eine Binärdatei mit %1.</translation>
    </message>
    <message>
        <source>Tensor arena:</source>
        <translation>Tensor-Arena:</translation>
    </message>
    <message numerus="yes">
        <source>%n NPU operation(s)</source>
        <translation>
            <numerusform>%n NPU-Operation</numerusform>
            <numerusform>%n NPU-Operationen</numerusform>
        </translation>
    </message>
    <message>
        <source>This graph is too large for a PNG picture. Export it as SVG.</source>
        <translation>Dieser Graph ist zu groß für ein PNG-Bild. Exportieren Sie ihn als SVG.</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>läuft nicht</translation>
    </message>
    <message>
        <source>Rolling buffer</source>
        <translation>Ringpuffer</translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s)</source>
        <translation>
            <numerusform>%n weiterer Befund</numerusform>
            <numerusform>%n weitere Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Remedy:</source>
        <translation>Abhilfe:</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>UID %1</source>
        <translation>UID %1</translation>
    </message>
    <message numerus="yes">
        <source>made from %n operator(s)</source>
        <translation>
            <numerusform>aus %n Operator entstanden</numerusform>
            <numerusform>aus %n Operatoren entstanden</numerusform>
        </translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>SRAM traffic</source>
        <translation>SRAM-Verkehr</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>SRAM in use</source>
        <translation>SRAM belegt</translation>
    </message>
    <message>
        <source>Encoded weights</source>
        <translation>Kodierte Gewichte</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>custom options</source>
        <translation>eigene Optionen</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Ablaufplan</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Memory mode</source>
        <translation>Speichermodus</translation>
    </message>
    <message>
        <source>Weights in</source>
        <translation>Gewichte in</translation>
    </message>
    <message>
        <source>Tensors in</source>
        <translation>Tensoren in</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Subgraphs</source>
        <translation>Teilgraphen</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>Eingabe %1</translation>
    </message>
    <message>
        <source>Per channel</source>
        <translation>Je Kanal</translation>
    </message>
    <message>
        <source>%1 along axis %2</source>
        <translation>%1 entlang Achse %2</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>Nullpunkt</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Values (sampled)</source>
        <translation>Werte (Stichprobe)</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation>Deklariert als</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>encoded</source>
        <translation>kodiert</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>konstant</translation>
    </message>
    <message>
        <source>save</source>
        <translation>speichern</translation>
    </message>
    <message>
        <source>(tensor %1)</source>
        <translation>(Tensor %1)</translation>
    </message>
    <message>
        <source>Image classifier</source>
        <translation>Bildklassifikator</translation>
    </message>
    <message>
        <source>Object detector</source>
        <translation>Objektdetektor</translation>
    </message>
    <message>
        <source>Too little SRAM</source>
        <translation>Zu wenig SRAM</translation>
    </message>
    <message>
        <source>Keyword spotter</source>
        <translation>Stichworterkenner</translation>
    </message>
    <message>
        <source>Left in float32, which the NPU cannot run.</source>
        <translation>In float32, das die NPU nicht ausführen kann.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>slowest</source>
        <translation>am langsamsten</translation>
    </message>
    <message>
        <source>most SRAM</source>
        <translation>meiste SRAM</translation>
    </message>
    <message>
        <source>most MACs</source>
        <translation>meiste MACs</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>A TOSA model has no CPU fallback: all of it must run on the NPU.</source>
        <translation>Ein TOSA-Modell kann nicht auf die CPU ausweichen: Es muss ganz auf der NPU laufen.</translation>
    </message>
    <message>
        <source>The model does not compile. Findings says why.</source>
        <translation>Das Modell lässt sich nicht kompilieren. Der Grund steht unter Befunde.</translation>
    </message>
    <message>
        <source>%1 cannot run</source>
        <translation>%1 nicht lauffähig</translation>
    </message>
    <message>
        <source>Cannot run on this NPU</source>
        <translation>Läuft nicht auf dieser NPU</translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation>%1 exportieren…</translation>
    </message>
    <message>
        <source>CPU and &amp;limits…</source>
        <translation>CPU und &amp;Grenzen…</translation>
    </message>
    <message>
        <source>Allow &amp;approximate lowerings</source>
        <translation>N&amp;äherungen erlauben</translation>
    </message>
    <message>
        <source>Allow live &amp;weights, untried on hardware</source>
        <translation>Live-Ge&amp;wichte erlauben, auf Hardware unerprobt</translation>
    </message>
    <message>
        <source>Judge with&amp;out the NPU</source>
        <translation>&amp;Ohne die NPU beurteilen</translation>
    </message>
    <message>
        <source>%1 cycles, %2 of the time</source>
        <translation>%1 Zyklen, %2 der Zeit</translation>
    </message>
    <message>
        <source>About %1 instructions, %2 of the time</source>
        <translation>Etwa %1 Befehle, %2 der Zeit</translation>
    </message>
    <message>
        <source>Time: %1.</source>
        <translation>Zeit: %1.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The arena takes %1.</source>
        <translation>Die Arena belegt %1.</translation>
    </message>
    <message>
        <source>The NPU&apos;s cache.</source>
        <translation>Der Cache der NPU.</translation>
    </message>
    <message>
        <source>The file takes %1.</source>
        <translation>Die Datei belegt %1.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>CPU-Befehle</translation>
    </message>
    <message>
        <source>Assumes</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Compare with another &amp;file…</source>
        <translation>Mit anderer Datei &amp;vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Verify again</source>
        <translation>Erne&amp;ut prüfen</translation>
    </message>
    <message>
        <source>&amp;Run on a picture, sound or array…</source>
        <translation>Mit &amp;Bild, Ton oder Array ausführen…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Change the input &amp;size…</source>
        <translation>Eingabe&amp;größe ändern…</translation>
    </message>
    <message>
        <source>Use &amp;integer inputs and outputs</source>
        <translation>Gan&amp;zzahlige Ein- und Ausgaben verwenden</translation>
    </message>
    <message>
        <source>Use channels-&amp;last inputs and outputs</source>
        <translation>Ein- und Ausgaben mit Kanälen zu&amp;letzt</translation>
    </message>
    <message>
        <source>&amp;Keep one signature</source>
        <translation>Nur eine Signatur &amp;behalten</translation>
    </message>
    <message>
        <source>&amp;Quantise…</source>
        <translation>&amp;Quantisieren…</translation>
    </message>
    <message>
        <source>&amp;Measure the error against a float model…</source>
        <translation>Fehler gegenüber einem Float-Modell &amp;messen…</translation>
    </message>
    <message>
        <source>S&amp;tand-in</source>
        <translation>&amp;Platzhalter</translation>
    </message>
    <message>
        <source>Remove &amp;all edits</source>
        <translation>&amp;Alle Änderungen entfernen</translation>
    </message>
    <message>
        <source>Sa&amp;ve the edited model…</source>
        <translation>Geändertes Modell &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;End the model at this operator</source>
        <translation>Modell bei diesem Operator b&amp;eenden</translation>
    </message>
    <message>
        <source>Start the model a&amp;fter this operator</source>
        <translation>Modell &amp;nach diesem Operator beginnen</translation>
    </message>
    <message>
        <source>&amp;Cut at tensors…</source>
        <translation>An &amp;Tensoren schneiden…</translation>
    </message>
    <message>
        <source>Cut the &amp;decoding</source>
        <translation>&amp;Dekodierung abschneiden</translation>
    </message>
    <message>
        <source>ReLU for %1</source>
        <translation>ReLU statt %1</translation>
    </message>
    <message>
        <source>int8 for int16 or float</source>
        <translation>int8 statt int16 oder Float</translation>
    </message>
    <message>
        <source>Other channels in this layer…</source>
        <translation>Andere Kanalzahl in dieser Schicht…</translation>
    </message>
    <message>
        <source>Click to remove this edit</source>
        <translation>Ein Klick entfernt diese Änderung</translation>
    </message>
    <message>
        <source>Model in the C fi&amp;le</source>
        <translation>Modell in der &amp;C-Datei</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>Vorherige Phase</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Nächste Phase</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Vorherige Änderung</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Edits: %1</source>
        <translation>Änderungen: %1</translation>
    </message>
    <message>
        <source>&amp;User guide</source>
        <translation>Benutzer&amp;handbuch</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Tasten&amp;kürzel</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Layers under the graph</source>
        <translation>Schichten unter dem Graphen</translation>
    </message>
    <message>
        <source>&amp;Groups</source>
        <translation>Gru&amp;ppen</translation>
    </message>
    <message>
        <source>Expand or collapse</source>
        <translation>Auf- oder zuklappen</translation>
    </message>
    <message>
        <source>Collapse group</source>
        <translation>Gruppe zuklappen</translation>
    </message>
    <message>
        <source>Collapse into blocks</source>
        <translation>Zu Blöcken zuklappen</translation>
    </message>
    <message>
        <source>Collapse every NPU subgraph</source>
        <translation>Alle NPU-Teilgraphen zuklappen</translation>
    </message>
    <message>
        <source>Expand every group</source>
        <translation>Alle Gruppen aufklappen</translation>
    </message>
    <message>
        <source>Give this graph the whole width</source>
        <translation>Diesem Graphen die ganze Breite geben</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>Block ×%1</source>
        <translation>Block ×%1</translation>
    </message>
    <message>
        <source>NPU subgraph %1</source>
        <translation>NPU-Teilgraph %1</translation>
    </message>
    <message>
        <source>This takes a change of setting.</source>
        <translation>Das erfordert eine andere Einstellung.</translation>
    </message>
    <message>
        <source>This takes an edit of the model, which Telltale can make.</source>
        <translation>Das erfordert eine Änderung des Modells, die Telltale vornehmen kann.</translation>
    </message>
    <message>
        <source>This takes a change to the firmware.</source>
        <translation>Das erfordert eine Änderung der Firmware.</translation>
    </message>
    <message>
        <source>This takes a new export of the model.</source>
        <translation>Das erfordert einen neuen Export des Modells.</translation>
    </message>
    <message>
        <source>This takes retraining.</source>
        <translation>Das erfordert ein Neutraining.</translation>
    </message>
    <message>
        <source>Estimated from a compile with the change: %1.</source>
        <translation>Geschätzt aus einer Kompilierung mit der Änderung: %1.</translation>
    </message>
    <message>
        <source>Quantisation error</source>
        <translation>Quantisierungsfehler</translation>
    </message>
    <message>
        <source>Check after the edits</source>
        <translation>Nach den Änderungen zu prüfen</translation>
    </message>
    <message>
        <source>Quantise…</source>
        <translation>Quantisieren…</translation>
    </message>
    <message>
        <source>Try a stand-in</source>
        <translation>Platzhalter testen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>A compiled model does not keep its inner tensors. Open its source model to see them.</source>
        <translation>Ein kompiliertes Modell behält seine inneren Tensoren nicht. Öffnen Sie sein Quellmodell, um sie zu sehen.</translation>
    </message>
    <message>
        <source>Choose a file to compare with, or keep a result as the baseline (Ctrl+B).</source>
        <translation>Wählen Sie eine Datei zum Vergleich, oder behalten Sie ein Ergebnis als Referenz (Strg+B).</translation>
    </message>
    <message>
        <source># there</source>
        <translation># dort</translation>
    </message>
    <message>
        <source># here</source>
        <translation># hier</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Time there</source>
        <translation>Zeit dort</translation>
    </message>
    <message>
        <source>Time here</source>
        <translation>Zeit hier</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Begrenzung</translation>
    </message>
    <message>
        <source>SNR, accumulated</source>
        <translation>SNR, kumuliert</translation>
    </message>
    <message>
        <source>SNR, own</source>
        <translation>SNR, eigenes</translation>
    </message>
    <message>
        <source>No error has been measured. In the Edit menu, quantise a float model, or measure a quantised one against its float model.</source>
        <translation>Es wurde kein Fehler gemessen. Quantisieren Sie im Menü Bearbeiten ein Float-Modell, oder messen Sie ein quantisiertes gegen sein Float-Modell.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Choose a command to see the registers that it sets.</source>
        <translation>Wählen Sie einen Befehl, um die Register zu sehen, die er setzt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %n row(s)</source>
        <translation>
            <numerusform>%1 × %n Zeile</numerusform>
            <numerusform>%1 × %n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 rows</source>
        <translation>%1 von %2 Zeilen</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Whole output</source>
        <translation>Ganze Ausgabe</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Skalierungen</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Zugriffe</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>Gelesen aus</translation>
    </message>
    <message>
        <source>a buffer in SRAM, filled by DMA</source>
        <translation>einem Puffer im SRAM, per DMA gefüllt</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>dem Modell</translation>
    </message>
    <message>
        <source>+pad</source>
        <translation>+Pad</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>KiB</source>
        <translation>KiB</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>Made-up weights</source>
        <translation>Erfundene Gewichte</translation>
    </message>
    <message>
        <source>A stand-in gives time, SRAM and flash. It cannot be run, verified, saved or exported.</source>
        <translation>Ein Platzhalter liefert Zeit, SRAM und Flash. Er lässt sich nicht ausführen, prüfen, speichern oder exportieren.</translation>
    </message>
    <message numerus="yes">
        <source>%n NPU subgraph(s)</source>
        <translation>
            <numerusform>%n NPU-Teilgraph</numerusform>
            <numerusform>%n NPU-Teilgraphen</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegenüber %1</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>Gegenüber %1: %2</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>{field}: choose a file or folder.</source>
        <translation>{field}: Wählen Sie eine Datei oder einen Ordner.</translation>
    </message>
    <message>
        <source>&quot;{path}&quot; does not exist.</source>
        <translation>„{path}“ existiert nicht.</translation>
    </message>
    <message>
        <source>Choose the samples</source>
        <translation>Beispieldaten wählen</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispieldaten</translation>
    </message>
    <message>
        <source>Samples for %1</source>
        <translation>Beispieldaten für %1</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Cut at tensors</source>
        <translation>An Tensoren schneiden</translation>
    </message>
    <message>
        <source>Give tensors by index or name, with commas between them. The inspector shows both. Operators that are no longer needed are dropped.</source>
        <translation>Geben Sie Tensoren mit Index oder Namen an, durch Kommas getrennt. Der Inspektor zeigt beides. Nicht mehr benötigte Operatoren entfallen.</translation>
    </message>
    <message>
        <source>as they are</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>New inputs</source>
        <translation>Neue Eingaben</translation>
    </message>
    <message>
        <source>New outputs</source>
        <translation>Neue Ausgaben</translation>
    </message>
    <message>
        <source>Change the input size</source>
        <translation>Eingabegröße ändern</translation>
    </message>
    <message>
        <source>Every shape is inferred anew, and the weights stay as they are. Check the model&apos;s accuracy at the new size.</source>
        <translation>Jede Form wird neu abgeleitet, die Gewichte bleiben unverändert. Prüfen Sie die Genauigkeit des Modells bei der neuen Größe.</translation>
    </message>
    <message>
        <source>Stand-in with other channels</source>
        <translation>Platzhalter mit anderer Kanalzahl</translation>
    </message>
    <message>
        <source>This gives the time, SRAM and flash that the model would have if #%1 %2 were retrained with that many channels. The weights are made up.</source>
        <translation>Das liefert Zeit, SRAM und Flash, die das Modell bräuchte, wenn #%1 %2 mit so vielen Kanälen neu trainiert würde. Die Gewichte sind erfunden.</translation>
    </message>
    <message>
        <source>Quantise</source>
        <translation>Quantisieren</translation>
    </message>
    <message>
        <source>Give 100 or more typical inputs: a folder of pictures, sounds or arrays, or a .npy file whose first axis counts them. A fifth is kept back to measure the error.</source>
        <translation>Geben Sie mindestens 100 typische Eingaben an: einen Ordner mit Bildern, Tönen oder Arrays, oder eine .npy-Datei, deren erste Achse sie zählt. Ein Fünftel wird zurückbehalten, um den Fehler zu messen.</translation>
    </message>
    <message>
        <source>int8</source>
        <translation>int8</translation>
    </message>
    <message>
        <source>int16 (16x8): more accurate, but slower and larger</source>
        <translation>int16 (16x8): genauer, aber langsamer und größer</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Measure the quantisation error</source>
        <translation>Quantisierungsfehler messen</translation>
    </message>
    <message>
        <source>Both models run on the samples, and each layer of this one is compared with its counterpart in the float model.</source>
        <translation>Beide Modelle laufen mit den Beispieldaten, und jede Schicht dieses Modells wird mit ihrem Gegenstück im Float-Modell verglichen.</translation>
    </message>
    <message>
        <source>Float model</source>
        <translation>Float-Modell</translation>
    </message>
    <message>
        <source>Choose the float model</source>
        <translation>Float-Modell wählen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Models (*.tflite *.tosa *.pte *.npz)</source>
        <translation>Modelle (*.tflite *.tosa *.pte *.npz)</translation>
    </message>
    <message>
        <source>Models kept as C arrays (*.c *.cc *.cpp *.h *.hpp *.inc)</source>
        <translation>Modelle als C-Arrays (*.c *.cc *.cpp *.h *.hpp *.inc)</translation>
    </message>
    <message>
        <source>Pictures, sounds and arrays (*.png *.jpg *.jpeg *.wav *.npy)</source>
        <translation>Bilder, Töne und Arrays (*.png *.jpg *.jpeg *.wav *.npy)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>User guide</source>
        <translation>Benutzerhandbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Double-click or press Enter to expand it</source>
        <translation>Zum Aufklappen doppelklicken oder die Eingabetaste drücken</translation>
    </message>
    <message>
        <source>It has no counterpart in the optimised graph.</source>
        <translation>Er hat kein Gegenstück im optimierten Graphen.</translation>
    </message>
    <message>
        <source>External traffic</source>
        <translation>Externer Verkehr</translation>
    </message>
    <message>
        <source>counted in another operator, or none</source>
        <translation>bei einem anderen Operator gezählt, oder keine</translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s) from %1</source>
        <translation>
            <numerusform>%n Operation ab %1</numerusform>
            <numerusform>%n Operationen ab %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Compiled</source>
        <translation>Kompiliert</translation>
    </message>
    <message>
        <source>It fits and verifies, with one operator on the CPU.</source>
        <translation>Passt und besteht die Prüfung, mit einem Operator auf der CPU.</translation>
    </message>
    <message>
        <source>In int8, and 100% on the NPU.</source>
        <translation>In int8 und zu 100% auf der NPU.</translation>
    </message>
    <message>
        <source>With only 8 KiB, the classifier does not fit.</source>
        <translation>Mit nur 8 KiB passt der Klassifikator nicht.</translation>
    </message>
    <message>
        <source>Detector that will not load</source>
        <translation>Nicht ladbarer Detektor</translation>
    </message>
    <message>
        <source>TFLite Micro has no kernel for its TOPK_V2.</source>
        <translation>TFLite Micro hat keinen Kernel für sein TOPK_V2.</translation>
    </message>
    <message>
        <source>noisiest</source>
        <translation>meistes Rauschen</translation>
    </message>
    <message>
        <source>Its neighbours read and write the data in place.</source>
        <translation>Seine Nachbarn lesen und schreiben die Daten an Ort und Stelle.</translation>
    </message>
    <message>
        <source>%1 operations:</source>
        <translation>%1 Operationen:</translation>
    </message>
    <message>
        <source>Run the model on this picture, sound, array or folder.</source>
        <translation>Das Modell auf diesem Bild, Ton, Array oder Ordner ausführen.</translation>
    </message>
    <message>
        <source>A&amp;pply the first finding</source>
        <translation>Ersten &amp;Befund anwenden</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>{mistake}. Run {program} --help for the commands and options.</source>
        <translation>{mistake}. {program} --help zeigt die Befehle und Optionen.</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; stays on the CPU. {reason} {remedy}</source>
        <translation>{type} „{name}“ bleibt auf der CPU. {reason} {remedy}</translation>
    </message>
    <message>
        <source>{count} operators stay on the CPU by the rule {rule}, the first being {type} &quot;{name}&quot;. {reason} {remedy}</source>
        <translation>{count} Operatoren bleiben wegen der Regel {rule} auf der CPU, zuerst {type} „{name}“. {reason} {remedy}</translation>
    </message>
    <message>
        <source>{overflow} Nothing was written; --allow-overflow writes the model anyway.</source>
        <translation>{overflow} Nichts wurde geschrieben; --allow-overflow schreibt das Modell trotzdem.</translation>
    </message>
    <message>
        <source>The model is already compiled, for {accelerator}, so it is copied as it is. Its memory mode and SRAM cannot change without the source model.</source>
        <translation>Das Modell ist schon für {accelerator} kompiliert und wird unverändert kopiert. Speichermodus und SRAM lassen sich ohne das Quellmodell nicht ändern.</translation>
    </message>
    <message>
        <source>This is Telltale {version}, with the command line of Vela {followed}.</source>
        <translation>Dies ist Telltale {version}, mit der Befehlszeile von Vela {followed}.</translation>
    </message>
    <message>
        <source>Cannot write to the standard output.</source>
        <translation>Auf die Standardausgabe lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>No pass &quot;{name}&quot; was run; the choices are {names}.</source>
        <translation>Kein Durchlauf „{name}“ wurde ausgeführt; zur Wahl stehen {names}.</translation>
    </message>
    <message>
        <source>Output {index} changes its shape between steps, so one file cannot hold it.</source>
        <translation>Ausgabe {index} ändert ihre Form zwischen den Schritten und passt daher nicht in eine Datei.</translation>
    </message>
    <message>
        <source>It has no first axis of steps.</source>
        <translation>Ihr fehlt die erste Achse für die Schritte.</translation>
    </message>
    <message>
        <source>It holds {shape} {type}, but the input &quot;{name}&quot; is {wanted} {wanted_type}.</source>
        <translation>Sie enthält {shape} {type}, aber die Eingabe „{name}“ ist {wanted} {wanted_type}.</translation>
    </message>
    <message>
        <source>Cannot use &quot;{path}&quot;. {cause}</source>
        <translation>„{path}“ ist nicht verwendbar. {cause}</translation>
    </message>
    <message>
        <source>&quot;{path}&quot; is not a compiled model. Compile it first, and give the result.</source>
        <translation>„{path}“ ist kein kompiliertes Modell. Kompilieren Sie es zuerst und geben Sie das Ergebnis an.</translation>
    </message>
    <message>
        <source>The model needs one --input for each of its inputs: {wanted}, not {given}.</source>
        <translation>Das Modell braucht ein --input je Eingabe: {wanted}, nicht {given}.</translation>
    </message>
    <message>
        <source>The inputs have different numbers of steps.</source>
        <translation>Die Eingaben haben verschieden viele Schritte.</translation>
    </message>
    <message>
        <source>And {count} more, which --json lists.</source>
        <translation>Und {count} weitere, die --json auflistet.</translation>
    </message>
    <message>
        <source>Option {name} is deprecated, and has no effect.</source>
        <translation>Die Option {name} ist veraltet und ohne Wirkung.</translation>
    </message>
    <message>
        <source>--tensor-allocator has no effect: Telltale has one allocator, which reuses memory.</source>
        <translation>--tensor-allocator ist ohne Wirkung: Telltale hat nur einen Allokator, der Speicher wiederverwendet.</translation>
    </message>
    <message>
        <source>--experimental-softmax-int16-neg-exp-range has no effect: the range stays TFLite&apos;s, 10.</source>
        <translation>--experimental-softmax-int16-neg-exp-range ist ohne Wirkung: Der Bereich bleibt der von TFLite, 10.</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; has no kernel and was not run. Both models got the same seeded values for its outputs.</source>
        <translation>{type} „{name}“ hat keinen Kernel und wurde nicht ausgeführt. Beide Modelle erhielten für seine Ausgaben dieselben Zufallswerte.</translation>
    </message>
    <message>
        <source>Look for advice</source>
        <translation>Empfehlungen suchen</translation>
    </message>
    <message>
        <source>The model does not compile.</source>
        <translation>Das Modell lässt sich nicht kompilieren.</translation>
    </message>
    <message>
        <source>{verdict} The model will not load.</source>
        <translation>{verdict} Das Modell wird sich nicht laden lassen.</translation>
    </message>
    <message>
        <source>TFLite&apos;s own kernels take over, which may be slower.</source>
        <translation>Die eigenen Kernel von TFLite übernehmen, was langsamer sein kann.</translation>
    </message>
    <message>
        <source>{runtime} does not support {type}.</source>
        <translation>{runtime} unterstützt {type} nicht.</translation>
    </message>
    <message>
        <source>{runtime} lists every operator of the model as supported.</source>
        <translation>{runtime} führt jeden Operator des Modells als unterstützt.</translation>
    </message>
    <message>
        <source>Try it on the device: an operator may still fall back because of its parameters.</source>
        <translation>Testen Sie es auf dem Gerät: Ein Operator kann wegen seiner Parameter trotzdem zurückfallen.</translation>
    </message>
    <message>
        <source>{first} and {count} more</source>
        <translation>{first} und {count} weitere</translation>
    </message>
    <message>
        <source>The model needs {needed} of SRAM, and the limit is {limit}.</source>
        <translation>Das Modell braucht {needed} SRAM, die Grenze ist {limit}.</translation>
    </message>
    <message>
        <source>It fits with no operator pinned to the CPU and no pass left out.</source>
        <translation>Es passt, wenn kein Operator an die CPU gebunden und kein Durchlauf ausgelassen ist.</translation>
    </message>
    <message>
        <source>Run that operator on the CPU, or export the model without it.</source>
        <translation>Führen Sie diesen Operator auf der CPU aus, oder exportieren Sie das Modell ohne ihn.</translation>
    </message>
    <message>
        <source>Narrow the layers with the most weights, or prune or cluster them: the NPU&apos;s compression gains from both.</source>
        <translation>Verschmälern Sie die Schichten mit den meisten Gewichten, oder nutzen Sie Pruning oder Clustering: Beides hilft der Kompression der NPU.</translation>
    </message>
    <message>
        <source>The limits are met with room to spare.</source>
        <translation>Die Grenzen werden mit Reserve eingehalten.</translation>
    </message>
    <message>
        <source>Only the weights are quantised, so {count} of {total} operators compute in float on the CPU.</source>
        <translation>Nur die Gewichte sind quantisiert, daher rechnen {count} von {total} Operatoren in Gleitkomma auf der CPU.</translation>
    </message>
    <message>
        <source>The model is float, so {count} of {total} operators run on the CPU.</source>
        <translation>Das Modell rechnet in Gleitkomma, daher laufen {count} von {total} Operatoren auf der CPU.</translation>
    </message>
    <message>
        <source>Part of the model is float, so {count} of {total} operators run on the CPU.</source>
        <translation>Ein Teil des Modells rechnet in Gleitkomma, daher laufen {count} von {total} Operatoren auf der CPU.</translation>
    </message>
    <message>
        <source>The model is already compiled, for {accelerator}.</source>
        <translation>Das Modell ist schon für {accelerator} kompiliert.</translation>
    </message>
    <message>
        <source>Another target, and advice on time and memory, need the source model.</source>
        <translation>Ein anderes Ziel und Empfehlungen zu Zeit und Speicher erfordern das Quellmodell.</translation>
    </message>
    <message>
        <source>The model is already compiled, for {own}, and the driver of {chosen} will refuse it.</source>
        <translation>Das Modell ist schon für {own} kompiliert, und der Treiber von {chosen} wird es ablehnen.</translation>
    </message>
    <message>
        <source>Compile the source model for {chosen}, or choose {own}.</source>
        <translation>Kompilieren Sie das Quellmodell für {chosen}, oder wählen Sie {own}.</translation>
    </message>
    <message>
        <source>Float inputs or outputs are converted on the CPU, by {operators}.</source>
        <translation>Gleitkomma-Ein- oder Ausgaben werden auf der CPU umgerechnet, von {operators}.</translation>
    </message>
    <message>
        <source>Input &quot;{name}&quot; has the dynamic shape {shape}. Operators on the CPU for that: {count}.</source>
        <translation>Die Eingabe „{name}“ hat die dynamische Form {shape}. Operatoren, die deshalb auf der CPU laufen: {count}.</translation>
    </message>
    <message>
        <source>Sizes that are only known while the model runs keep {operators} on the CPU.</source>
        <translation>Größen, die erst zur Laufzeit feststehen, halten {operators} auf der CPU.</translation>
    </message>
    <message>
        <source>Export the model with a fixed size for every axis.</source>
        <translation>Exportieren Sie das Modell mit fester Größe für jede Achse.</translation>
    </message>
    <message>
        <source>its stride of {stride}</source>
        <translation>ihres Strides von {stride}</translation>
    </message>
    <message>
        <source>its dilation of {dilation}</source>
        <translation>ihrer Dilatation von {dilation}</translation>
    </message>
    <message>
        <source>its {count} groups</source>
        <translation>ihrer {count} Gruppen</translation>
    </message>
    <message>
        <source>its depth multiplier</source>
        <translation>ihres Tiefenmultiplikators</translation>
    </message>
    <message>
        <source>its batch of {size}</source>
        <translation>ihrer Batchgröße von {size}</translation>
    </message>
    <message>
        <source>Round down to {fewer}, or up to {more} at little cost.</source>
        <translation>Runden Sie auf {fewer} ab oder fast ohne Kosten auf {more} auf.</translation>
    </message>
    <message>
        <source>Use fewer classes or channels, prune or cluster the weights, or keep them in a faster memory. More MACs will not help.</source>
        <translation>Verwenden Sie weniger Klassen oder Kanäle, Pruning oder Clustering, oder einen schnelleren Speicher für die Gewichte. Mehr MACs helfen nicht.</translation>
    </message>
    <message>
        <source>Optimise for performance, which spends SRAM on fetching weights ahead.</source>
        <translation>Optimieren Sie auf Tempo; dann wird SRAM genutzt, um Gewichte vorab zu laden.</translation>
    </message>
    <message>
        <source>Early in the network, an ordinary convolution with 8 or more channels does more in about the same time.</source>
        <translation>Früh im Netz leistet eine gewöhnliche Faltung mit 8 oder mehr Kanälen in etwa derselben Zeit mehr.</translation>
    </message>
    <message>
        <source>Use int8 activations where the accuracy allows.</source>
        <translation>Verwenden Sie int8-Aktivierungen, wo die Genauigkeit es erlaubt.</translation>
    </message>
    <message>
        <source>This is a fault in Telltale, not in the model: {detail}.</source>
        <translation>Das ist ein Fehler in Telltale, nicht im Modell: {detail}.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>There is not enough memory for this model.</source>
        <translation>Für dieses Modell reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Cannot read &quot;{path}&quot;: {cause}.</source>
        <translation>„{path}“ lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>Cannot write &quot;{path}&quot;: {cause}.</source>
        <translation>„{path}“ lässt sich nicht schreiben: {cause}.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>Es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>Es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it is larger than 2 GiB</source>
        <translation>Es ist größer als 2 GiB</translation>
    </message>
    <message>
        <source>Cannot write &quot;{path}&quot;: it is not an ordinary file.</source>
        <translation>„{path}“ lässt sich nicht schreiben: Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The bias of channel {channel} is {bias}; the limit is {limit} either side of 0.</source>
        <translation>Der Bias von Kanal {channel} ist {bias}; die Grenze ist {limit} beiderseits von 0.</translation>
    </message>
    <message>
        <source>The padded kernel is {kernel}, on {type}; the limit is 8x8, or for 8 bits 1024 elements in 64 rows.</source>
        <translation>Der Kernel mit Padding ist {kernel}, auf {type}; die Grenze ist 8x8, bei 8 Bit 1024 Elemente in 64 Zeilen.</translation>
    </message>
    <message>
        <source>It resizes {from} to {to}; the NPU can only enlarge by 1, 2, 4 or 8.</source>
        <translation>Er skaliert {from} auf {to}; die NPU kann nur um den Faktor 1, 2, 4 oder 8 vergrößern.</translation>
    </message>
    <message>
        <source>It resizes {from} to {to}; for uint8, a single pixel can only grow by a power of two.</source>
        <translation>Er skaliert {from} auf {to}; bei uint8 kann ein einzelnes Pixel nur um eine Zweierpotenz wachsen.</translation>
    </message>
    <message>
        <source>Input {position} is omitted, so there are fewer than four gates.</source>
        <translation>Eingabe {position} fehlt, also gibt es weniger als vier Gates.</translation>
    </message>
    <message>
        <source>Input {position} is not a constant {type} tensor with one symmetric scale.</source>
        <translation>Eingabe {position} ist kein konstanter {type}-Tensor mit einer symmetrischen Skalierung.</translation>
    </message>
    <message>
        <source>Input {position} asks for a peephole, a projection or layer normalisation.</source>
        <translation>Eingabe {position} verlangt Peephole, Projektion oder Layer-Normalisierung.</translation>
    </message>
    <message>
        <source>The state is not held in int8 and int16 variables, with five quantised intermediates.</source>
        <translation>Der Zustand liegt nicht in int8- und int16-Variablen mit fünf quantisierten Zwischenwerten.</translation>
    </message>
    <message>
        <source>The cell&apos;s scale is {scale}; it must be a power of two, at most 2^-9.</source>
        <translation>Die Skalierung der Zelle ist {scale}; sie muss eine Zweierpotenz von höchstens 2^-9 sein.</translation>
    </message>
    <message>
        <source>Beta is {beta}; it must be above 0.</source>
        <translation>Beta ist {beta}; es muss über 0 liegen.</translation>
    </message>
    <message>
        <source>Use two or more layers with smaller kernels.</source>
        <translation>Verwenden Sie zwei oder mehr Schichten mit kleineren Kerneln.</translation>
    </message>
    <message>
        <source>Pool in two steps, each with a smaller kernel.</source>
        <translation>Poolen Sie in zwei Schritten mit je einem kleineren Kernel.</translation>
    </message>
    <message>
        <source>The padding before the input</source>
        <translation>Das Padding vor der Eingabe</translation>
    </message>
    <message>
        <source>Pad with a PAD operator and use VALID padding.</source>
        <translation>Füllen Sie mit einem PAD-Operator auf und verwenden Sie VALID-Padding.</translation>
    </message>
    <message>
        <source>Reduce the input first, for example by pooling.</source>
        <translation>Verkleinern Sie zuerst die Eingabe, etwa durch Pooling.</translation>
    </message>
    <message>
        <source>The sum of one channel&apos;s absolute weights</source>
        <translation>Die Summe der Gewichtsbeträge eines Kanals</translation>
    </message>
    <message>
        <source>Split the layer in two along its input, and add the results.</source>
        <translation>Teilen Sie die Schicht entlang ihrer Eingabe in zwei und addieren Sie die Ergebnisse.</translation>
    </message>
    <message>
        <source>Quantise again: a bias this large means that the channel&apos;s weights are almost zero.</source>
        <translation>Quantisieren Sie neu: Ein so großer Bias bedeutet, dass die Gewichte des Kanals fast null sind.</translation>
    </message>
    <message>
        <source>The kernel&apos;s height</source>
        <translation>Die Kernelhöhe</translation>
    </message>
    <message>
        <source>The kernel&apos;s area</source>
        <translation>Die Kernelfläche</translation>
    </message>
    <message>
        <source>For int16, the kernel&apos;s area</source>
        <translation>Die Kernelfläche bei int16</translation>
    </message>
    <message>
        <source>A padded kernel is at most 8x8, or for 8 bits has at most 1024 elements in 64 rows.</source>
        <translation>Ein Kernel mit Padding ist höchstens 8x8 oder hat bei 8 Bit höchstens 1024 Elemente in 64 Zeilen.</translation>
    </message>
    <message>
        <source>Use VALID padding, or a smaller kernel.</source>
        <translation>Verwenden Sie VALID-Padding oder einen kleineren Kernel.</translation>
    </message>
    <message>
        <source>The product of the two strides</source>
        <translation>Das Produkt der beiden Strides</translation>
    </message>
    <message>
        <source>Upsample in two steps.</source>
        <translation>Vergrößern Sie in zwei Schritten.</translation>
    </message>
    <message>
        <source>Reduce in two steps.</source>
        <translation>Reduzieren Sie in zwei Schritten.</translation>
    </message>
    <message>
        <source>The length of a reduced axis</source>
        <translation>Die Länge einer reduzierten Achse</translation>
    </message>
    <message>
        <source>The number of 8-bit values in one sum</source>
        <translation>Die Zahl der 8-Bit-Werte in einer Summe</translation>
    </message>
    <message>
        <source>The number of int16 values in one sum</source>
        <translation>Die Zahl der int16-Werte in einer Summe</translation>
    </message>
    <message>
        <source>The number of classes</source>
        <translation>Die Zahl der Klassen</translation>
    </message>
    <message>
        <source>Leave the SOFTMAX out if only the best class is needed.</source>
        <translation>Lassen Sie SOFTMAX weg, wenn nur die beste Klasse gebraucht wird.</translation>
    </message>
    <message>
        <source>Beta is above 0.</source>
        <translation>Beta liegt über 0.</translation>
    </message>
    <message>
        <source>Negate the input instead.</source>
        <translation>Negieren Sie stattdessen die Eingabe.</translation>
    </message>
    <message>
        <source>Each axis is enlarged by 1, 2, 4 or 8, or has one pixel. For uint8, a single pixel grows by a power of two unless the other axis needs no mixing.</source>
        <translation>Jede Achse wird um den Faktor 1, 2, 4 oder 8 vergrößert oder hat ein Pixel. Bei uint8 wächst ein einzelnes Pixel um eine Zweierpotenz, außer die andere Achse braucht keine Interpolation.</translation>
    </message>
    <message>
        <source>Resize by 2, 4 or 8, or use nearest-neighbour resizing, which takes any size.</source>
        <translation>Skalieren Sie um 2, 4 oder 8, oder verwenden Sie Nearest-Neighbour, das jede Größe annimmt.</translation>
    </message>
    <message>
        <source>The number of batch axes</source>
        <translation>Die Zahl der Batch-Achsen</translation>
    </message>
    <message>
        <source>Gather from each batch on its own.</source>
        <translation>Führen Sie das Gather für jeden Batch einzeln aus.</translation>
    </message>
    <message>
        <source>There are four gates with constant int8 weights, tanh, and no peephole, projection or layer normalisation.</source>
        <translation>Es gibt vier Gates mit konstanten int8-Gewichten, tanh und weder Peephole noch Projektion noch Layer-Normalisierung.</translation>
    </message>
    <message>
        <source>Use a plain LSTM layer.</source>
        <translation>Verwenden Sie eine einfache LSTM-Schicht.</translation>
    </message>
    <message>
        <source>The state is held in an int8 variable and an int16 one whose scale is a power of two.</source>
        <translation>Der Zustand liegt in einer int8-Variablen und einer int16-Variablen, deren Skalierung eine Zweierpotenz ist.</translation>
    </message>
    <message>
        <source>Export the model with full integer quantisation (int8 or 16x8), using sample data.</source>
        <translation>Exportieren Sie das Modell mit voller Ganzzahl-Quantisierung (int8 oder 16x8) und Beispieldaten.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is a custom operator.</source>
        <translation>„{name}“ ist ein benutzerdefinierter Operator.</translation>
    </message>
    <message>
        <source>Operator code {code} is unknown; it may be from a newer TFLite.</source>
        <translation>Der Operatorcode {code} ist unbekannt; er stammt vielleicht aus einem neueren TFLite.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is empty.</source>
        <translation>Der Tensor „{name}“ ist leer.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is both state and a constant.</source>
        <translation>Der Tensor „{name}“ ist zugleich Zustand und Konstante.</translation>
    </message>
    <message>
        <source>The shape of &quot;{name}&quot; ({shape}) is only known while the model runs.</source>
        <translation>Die Form von „{name}“ ({shape}) steht erst zur Laufzeit fest.</translation>
    </message>
    <message>
        <source>Export the model with a fixed size for every axis of its inputs.</source>
        <translation>Exportieren Sie das Modell mit fester Größe für jede Achse seiner Eingaben.</translation>
    </message>
    <message>
        <source>No tensor is empty, and the shapes and parameters agree with each other.</source>
        <translation>Kein Tensor ist leer, und Formen und Parameter passen zueinander.</translation>
    </message>
    <message>
        <source>Export the model again from its training framework.</source>
        <translation>Exportieren Sie das Modell erneut aus seinem Trainings-Framework.</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot;: {fault}</source>
        <translation>{type} „{name}“: {fault}</translation>
    </message>
    <message>
        <source>{what} is at most {limit}.</source>
        <translation>{what} ist höchstens {limit}.</translation>
    </message>
    <message>
        <source>{what} is {value}; the limit is {limit}.</source>
        <translation>{what} ist {value}; die Grenze ist {limit}.</translation>
    </message>
    <message>
        <source>Input {position} is missing.</source>
        <translation>Eingabe {position} fehlt.</translation>
    </message>
    <message>
        <source>There are {count} inputs; at most {most} are taken.</source>
        <translation>Es gibt {count} Eingaben; höchstens {most} sind erlaubt.</translation>
    </message>
    <message>
        <source>There are {count} outputs.</source>
        <translation>Es gibt {count} Ausgaben.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has scale {scale}.</source>
        <translation>Der Tensor „{name}“ hat die Skalierung {scale}.</translation>
    </message>
    <message>
        <source>An operator has the inputs and outputs that its type takes.</source>
        <translation>Ein Operator hat die Ein- und Ausgaben, die sein Typ verlangt.</translation>
    </message>
    <message>
        <source>The scale of a quantised feature map is a finite number above 0.</source>
        <translation>Die Skalierung einer quantisierten Feature-Map ist eine endliche Zahl über 0.</translation>
    </message>
    <message>
        <source>Quantise the model again, with sample data that exercises this tensor.</source>
        <translation>Quantisieren Sie das Modell neu, mit Beispieldaten, die diesen Tensor anregen.</translation>
    </message>
    <message>
        <source>The output&apos;s shape follows from the input&apos;s, the kernel, the stride and the padding.</source>
        <translation>Die Form der Ausgabe folgt aus der Eingabe, dem Kernel, dem Stride und dem Padding.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is {type}; the NPU takes {allowed} here.</source>
        <translation>Der Tensor „{name}“ ist {type}; die NPU nimmt hier {allowed}.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is {type}; the NPU computes only with integers.</source>
        <translation>Der Tensor „{name}“ ist {type}; die NPU rechnet nur mit ganzen Zahlen.</translation>
    </message>
    <message>
        <source>The inputs and outputs have one type, out of {types}.</source>
        <translation>Ein- und Ausgaben haben denselben Typ, einen von {types}.</translation>
    </message>
    <message>
        <source>The input is one of {inputs}, and the output one of {outputs}.</source>
        <translation>Die Eingabe ist eines von {inputs}, die Ausgabe eines von {outputs}.</translation>
    </message>
    <message>
        <source>Export the model with int8 tensors here.</source>
        <translation>Exportieren Sie das Modell hier mit int8-Tensoren.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has no usable scale and zero point.</source>
        <translation>Der Tensor „{name}“ hat keine brauchbare Skalierung mit Nullpunkt.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has {count} scales along axis {axis}.</source>
        <translation>Der Tensor „{name}“ hat {count} Skalierungen entlang Achse {axis}.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has zero point {value}; it must be {lowest} to {highest}.</source>
        <translation>Der Tensor „{name}“ hat den Nullpunkt {value}; erlaubt ist {lowest} bis {highest}.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is sparse or block-quantised.</source>
        <translation>Der Tensor „{name}“ ist dünn besetzt oder blockweise quantisiert.</translation>
    </message>
    <message>
        <source>The weights are stored in a shuffled order.</source>
        <translation>Die Gewichte sind in umgeordneter Reihenfolge gespeichert.</translation>
    </message>
    <message>
        <source>The fused activation is {activation}, on {type} values.</source>
        <translation>Die verschmolzene Aktivierung ist {activation}, auf {type}-Werten.</translation>
    </message>
    <message>
        <source>Feature maps are integers.</source>
        <translation>Feature-Maps sind ganzzahlig.</translation>
    </message>
    <message>
        <source>Export the model with int8 inputs and outputs, and convert in your firmware. In the middle of a model, replace the float operator next to it.</source>
        <translation>Exportieren Sie das Modell mit int8-Ein- und Ausgaben und rechnen Sie in der Firmware um. Ersetzen Sie mitten im Modell den benachbarten Gleitkomma-Operator.</translation>
    </message>
    <message>
        <source>The tensors of an operator that rescales have a scale and a zero point.</source>
        <translation>Die Tensoren eines umskalierenden Operators haben Skalierung und Nullpunkt.</translation>
    </message>
    <message>
        <source>Only weights have several scales, one for each output channel.</source>
        <translation>Nur Gewichte haben mehrere Skalierungen, eine je Ausgabekanal.</translation>
    </message>
    <message>
        <source>Quantise this tensor with one scale.</source>
        <translation>Quantisieren Sie diesen Tensor mit einer einzigen Skalierung.</translation>
    </message>
    <message>
        <source>Quantise this tensor symmetrically.</source>
        <translation>Quantisieren Sie diesen Tensor symmetrisch.</translation>
    </message>
    <message>
        <source>Export the model without sparse, blockwise or shuffled weights; the NPU&apos;s own compression does as well.</source>
        <translation>Exportieren Sie das Modell ohne dünn besetzte, blockweise oder umgeordnete Gewichte; die Kompression der NPU leistet dasselbe.</translation>
    </message>
    <message>
        <source>Axes, sizes, amounts and indices are constant.</source>
        <translation>Achsen, Größen, Beträge und Indizes sind konstant.</translation>
    </message>
    <message>
        <source>The weights and the bias are constant.</source>
        <translation>Gewichte und Bias sind konstant.</translation>
    </message>
    <message>
        <source>Freeze them, or express the product as a BATCH_MATMUL and the bias as an ADD.</source>
        <translation>Frieren Sie sie ein, oder schreiben Sie das Produkt als BATCH_MATMUL und den Bias als ADD.</translation>
    </message>
    <message>
        <source>With int16 data, the weights and the bias are constant.</source>
        <translation>Bei int16-Daten sind Gewichte und Bias konstant.</translation>
    </message>
    <message>
        <source>Weights are uint8 for uint8 data, and otherwise int8 or int4.</source>
        <translation>Gewichte sind uint8 bei uint8-Daten, sonst int8 oder int4.</translation>
    </message>
    <message>
        <source>A bias is int32, or for int16 data int32 or int64.</source>
        <translation>Ein Bias ist int32, bei int16-Daten int32 oder int64.</translation>
    </message>
    <message>
        <source>The output has the input&apos;s type, or is int16 for an int8 input.</source>
        <translation>Die Ausgabe hat den Typ der Eingabe oder ist int16 bei int8-Eingabe.</translation>
    </message>
    <message>
        <source>Convert the result with a QUANTIZE of its own.</source>
        <translation>Wandeln Sie das Ergebnis mit einem eigenen QUANTIZE um.</translation>
    </message>
    <message>
        <source>A fused activation is RELU, RELU6 or RELU_N1_TO_1, on 8 or 16 bits, and not on a CONCATENATION.</source>
        <translation>Eine verschmolzene Aktivierung ist RELU, RELU6 oder RELU_N1_TO_1, auf 8 oder 16 Bit und nicht an einer CONCATENATION.</translation>
    </message>
    <message>
        <source>Make the activation an operator of its own.</source>
        <translation>Machen Sie die Aktivierung zu einem eigenen Operator.</translation>
    </message>
    <message>
        <source>Output {output} overwrites input {input}: read it before writing the next input.</source>
        <translation>Ausgabe {output} überschreibt Eingabe {input}: Lesen Sie sie, bevor Sie die nächste Eingabe schreiben.</translation>
    </message>
    <message>
        <source>Output {index} comes out as {actual}, but the model gives it as {declared}.</source>
        <translation>Ausgabe {index} ergibt {actual}, das Modell gibt sie aber als {declared} an.</translation>
    </message>
    <message>
        <source>On the simulator, the compiled model fails its own self-test. Verify it to see where.</source>
        <translation>Im Simulator besteht das kompilierte Modell seinen eigenen Selbsttest nicht. Prüfen Sie es, um die Stelle zu finden.</translation>
    </message>
    <message>
        <source>The Ethos-U core driver refuses COP2, so firmware needs a model compiled for COP1.</source>
        <translation>Der Ethos-U-Kerntreiber lehnt COP2 ab, daher braucht Firmware ein für COP1 kompiliertes Modell.</translation>
    </message>
    <message>
        <source>&quot;{symbol}&quot; cannot start a name in C. Try &quot;{other}&quot;.</source>
        <translation>Mit „{symbol}“ kann in C kein Name beginnen. Versuchen Sie „{other}“.</translation>
    </message>
    <message>
        <source>Give the NPU&apos;s driver a fast memory of {size}. Without it the results are wrong, with no error.</source>
        <translation>Geben Sie dem NPU-Treiber einen schnellen Speicher von {size}. Ohne ihn sind die Ergebnisse falsch, ohne Fehlermeldung.</translation>
    </message>
    <message>
        <source>{verdict} The model will not load, so the resolver stops the build.</source>
        <translation>{verdict} Das Modell wird sich nicht laden lassen, daher bricht der Resolver den Build ab.</translation>
    </message>
    <message>
        <source>TFLite Micro has no kernel for &quot;{code}&quot;. Your firmware must define {function}().</source>
        <translation>TFLite Micro hat keinen Kernel für „{code}“. Ihre Firmware muss {function}() definieren.</translation>
    </message>
    <message>
        <source>The array that holds the model has no end: the file is truncated.</source>
        <translation>Das Array mit dem Modell hat kein Ende: Die Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Line {line} of the array that holds the model has &quot;{word}&quot;, which is not a byte.</source>
        <translation>Zeile {line} des Arrays mit dem Modell enthält „{word}“, was kein Byte ist.</translation>
    </message>
    <message>
        <source>The debug database has no table &quot;{name}&quot;.</source>
        <translation>Die Debug-Datenbank hat keine Tabelle „{name}“.</translation>
    </message>
    <message>
        <source>This is not a debug database: its XML breaks off at byte {offset} ({cause}).</source>
        <translation>Das ist keine Debug-Datenbank: Ihr XML bricht bei Byte {offset} ab ({cause}).</translation>
    </message>
    <message>
        <source>This is not a debug database. Compile with --enable-debug-db to get one.</source>
        <translation>Das ist keine Debug-Datenbank. Kompilieren Sie mit --enable-debug-db, um eine zu erhalten.</translation>
    </message>
    <message>
        <source>This is a Keras zip archive. Convert it to TFLite, with full int8 quantisation.</source>
        <translation>Das ist ein Keras-Zip-Archiv. Konvertieren Sie es nach TFLite, voll int8-quantisiert.</translation>
    </message>
    <message>
        <source>This is a PyTorch file. Convert it to TFLite, with full int8 quantisation.</source>
        <translation>Das ist eine PyTorch-Datei. Konvertieren Sie sie nach TFLite, voll int8-quantisiert.</translation>
    </message>
    <message>
        <source>This is a zip archive, not a model. Extract the model from it.</source>
        <translation>Das ist ein Zip-Archiv, kein Modell. Entpacken Sie das Modell daraus.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model. Run &quot;git lfs pull&quot; to fetch it.</source>
        <translation>Das ist ein Git-LFS-Zeiger, nicht das Modell. Holen Sie es mit „git lfs pull“.</translation>
    </message>
    <message>
        <source>This is an HTML page, not the model. Download the raw file.</source>
        <translation>Das ist eine HTML-Seite, nicht das Modell. Laden Sie die Rohdatei herunter.</translation>
    </message>
    <message>
        <source>This is a Keras HDF5 file. Convert it to TFLite, with full int8 quantisation.</source>
        <translation>Das ist eine Keras-HDF5-Datei. Konvertieren Sie sie nach TFLite, voll int8-quantisiert.</translation>
    </message>
    <message>
        <source>This is a gzip archive, not a model. Extract the model from it.</source>
        <translation>Das ist ein gzip-Archiv, kein Modell. Entpacken Sie das Modell daraus.</translation>
    </message>
    <message>
        <source>This is an ONNX model. Convert it to TFLite, with full int8 quantisation.</source>
        <translation>Das ist ein ONNX-Modell. Konvertieren Sie es nach TFLite, voll int8-quantisiert.</translation>
    </message>
    <message>
        <source>The file is damaged: its bytes have shifted, as after a transfer in text mode. Copy it again.</source>
        <translation>Die Datei ist beschädigt: Ihre Bytes sind verschoben, wie nach einer Übertragung im Textmodus. Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>This is not a TFLite model: it lacks the identifier TFL3.</source>
        <translation>Das ist kein TFLite-Modell: Die Kennung TFL3 fehlt.</translation>
    </message>
    <message>
        <source>The .npy file&apos;s header is damaged.</source>
        <translation>Der Kopf der .npy-Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>This is not a .npy file. Save the array with numpy.save.</source>
        <translation>Das ist keine .npy-Datei. Speichern Sie das Array mit numpy.save.</translation>
    </message>
    <message>
        <source>The .npy file&apos;s element type &quot;{type}&quot; is not a little-endian number.</source>
        <translation>Der Elementtyp „{type}“ der .npy-Datei ist keine Little-Endian-Zahl.</translation>
    </message>
    <message>
        <source>The .npy file has {found} bytes of data, but its shape {shape} needs {needed}.</source>
        <translation>Die .npy-Datei hat {found} Bytes Daten, ihre Form {shape} braucht aber {needed}.</translation>
    </message>
    <message>
        <source>A .npy file cannot hold {type} values.</source>
        <translation>Eine .npy-Datei kann keine {type}-Werte aufnehmen.</translation>
    </message>
    <message>
        <source>The file is truncated or damaged. Download or copy it again, in binary mode.</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt. Laden oder kopieren Sie sie erneut im Binärmodus.</translation>
    </message>
    <message>
        <source>The file has TFLite schema version {version}; only 3 is in use.</source>
        <translation>Die Datei hat die TFLite-Schemaversion {version}; nur 3 ist in Gebrauch.</translation>
    </message>
    <message>
        <source>The model has no subgraph.</source>
        <translation>Das Modell hat keinen Teilgraphen.</translation>
    </message>
    <message>
        <source>The model&apos;s constants are compressed for TFLite Micro. Open the model from before compression.</source>
        <translation>Die Konstanten des Modells sind für TFLite Micro komprimiert. Öffnen Sie das Modell von vor der Kompression.</translation>
    </message>
    <message>
        <source>Metadata &quot;{name}&quot;</source>
        <translation>Der Metadateneintrag „{name}“</translation>
    </message>
    <message>
        <source>{user} uses buffer {index}, and there are {count}.</source>
        <translation>{user} verwendet Puffer {index}, es gibt aber {count}.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has {scales} scales for {channels} channels.</source>
        <translation>Der Tensor „{name}“ hat {scales} Skalierungen für {channels} Kanäle.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has {scales} scales but {points} zero points.</source>
        <translation>Der Tensor „{name}“ hat {scales} Skalierungen, aber {points} Nullpunkte.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has {rank} axes; the limit is {limit}.</source>
        <translation>Der Tensor „{name}“ hat {rank} Achsen; die Grenze ist {limit}.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has shape {shape}; sizes must be fixed and hold fewer than 2^31 elements.</source>
        <translation>Der Tensor „{name}“ hat die Form {shape}; Größen müssen fest sein und weniger als 2^31 Elemente ergeben.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has a quantisation or sparsity scheme that is damaged, or newer than Telltale.</source>
        <translation>Das Quantisierungs- oder Sparsity-Schema des Tensors „{name}“ ist beschädigt oder neuer als Telltale.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is stored in another file. Export the model as one file.</source>
        <translation>Der Tensor „{name}“ liegt in einer anderen Datei. Exportieren Sie das Modell als eine Datei.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot;</source>
        <translation>Der Tensor „{name}“</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; needs {needed} bytes and its buffer has {found}.</source>
        <translation>Der Tensor „{name}“ braucht {needed} Bytes, sein Puffer hat {found}.</translation>
    </message>
    <message>
        <source>{user} refers to tensor {index}, and there are {count}.</source>
        <translation>{user} verweist auf Tensor {index}, es gibt aber {count}.</translation>
    </message>
    <message>
        <source>Operator {index} uses operator code entry {entry}, and there are {count}.</source>
        <translation>Operator {index} verwendet den Operatorcode-Eintrag {entry}, es gibt aber {count}.</translation>
    </message>
    <message>
        <source>Operator {index} ({type})</source>
        <translation>Operator {index} ({type})</translation>
    </message>
    <message>
        <source>{user} calls subgraph {index}, and there are {count}.</source>
        <translation>{user} ruft Teilgraph {index} auf, es gibt aber {count}.</translation>
    </message>
    <message>
        <source>Subgraph {index}</source>
        <translation>Teilgraph {index}</translation>
    </message>
    <message>
        <source>Signature &quot;{key}&quot; refers to a subgraph or tensor that the model lacks.</source>
        <translation>Die Signatur „{key}“ verweist auf einen Teilgraphen oder Tensor, den das Modell nicht hat.</translation>
    </message>
    <message>
        <source>The file is damaged: an operator&apos;s options lie outside it.</source>
        <translation>Die Datei ist beschädigt: Die Optionen eines Operators liegen außerhalb von ihr.</translation>
    </message>
    <message>
        <source>The compiled model would be larger than 2 GiB.</source>
        <translation>Das kompilierte Modell wäre größer als 2 GiB.</translation>
    </message>
    <message>
        <source>The memory plan does not have one entry for each of the {count} tensors.</source>
        <translation>Der Speicherplan hat nicht für jeden der {count} Tensoren einen Eintrag.</translation>
    </message>
    <message>
        <source>Axis {axis} is not one of the tensor&apos;s {rank}.</source>
        <translation>Achse {axis} ist keine der {rank} Achsen des Tensors.</translation>
    </message>
    <message>
        <source>Input {position} must be {count} constant integers, not {found}.</source>
        <translation>Eingabe {position} muss aus {count} konstanten ganzen Zahlen bestehen, nicht aus {found}.</translation>
    </message>
    <message>
        <source>A kernel size, stride or dilation is below 1.</source>
        <translation>Eine Kernelgröße, ein Stride oder eine Dilatation ist kleiner als 1.</translation>
    </message>
    <message>
        <source>A size, stride or dilation is absurdly large.</source>
        <translation>Eine Größe, ein Stride oder eine Dilatation ist unsinnig groß.</translation>
    </message>
    <message>
        <source>A slice has a stride of 0.</source>
        <translation>Ein Ausschnitt hat den Stride 0.</translation>
    </message>
    <message>
        <source>A slice&apos;s bounds and strides must be short int32 vectors.</source>
        <translation>Grenzen und Strides eines Ausschnitts müssen kurze int32-Vektoren sein.</translation>
    </message>
    <message>
        <source>A slice names more axes than the tensor has.</source>
        <translation>Ein Ausschnitt nennt mehr Achsen, als der Tensor hat.</translation>
    </message>
    <message>
        <source>The input, output and weights must have four axes.</source>
        <translation>Eingabe, Ausgabe und Gewichte müssen vier Achsen haben.</translation>
    </message>
    <message>
        <source>The slice reaches outside its input.</source>
        <translation>Der Ausschnitt reicht über seine Eingabe hinaus.</translation>
    </message>
    <message>
        <source>An amount of padding is negative or absurdly large.</source>
        <translation>Ein Padding-Betrag ist negativ oder unsinnig groß.</translation>
    </message>
    <message>
        <source>The permutation names an axis twice.</source>
        <translation>Die Permutation nennt eine Achse zweimal.</translation>
    </message>
    <message>
        <source>A {output} output cannot be made from a {input} input.</source>
        <translation>Aus einer Eingabe {input} kann keine Ausgabe {output} entstehen.</translation>
    </message>
    <message>
        <source>The shape {shape} of &quot;{name}&quot; does not fit the other tensors.</source>
        <translation>Die Form {shape} von „{name}“ passt nicht zu den anderen Tensoren.</translation>
    </message>
    <message>
        <source>An index lies outside the input.</source>
        <translation>Ein Index liegt außerhalb der Eingabe.</translation>
    </message>
    <message>
        <source>Nothing produces tensor &quot;{name}&quot;.</source>
        <translation>Nichts erzeugt den Tensor „{name}“.</translation>
    </message>
    <message>
        <source>The graph has a cycle through &quot;{first}&quot; and &quot;{second}&quot;.</source>
        <translation>Der Graph hat einen Zyklus durch „{first}“ und „{second}“.</translation>
    </message>
    <message>
        <source>The operators are out of order: &quot;{reader}&quot; reads &quot;{name}&quot; before it is produced.</source>
        <translation>Die Operatoren stehen in falscher Reihenfolge: „{reader}“ liest „{name}“, bevor es erzeugt wird.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is produced by an operator, but already has a value.</source>
        <translation>Der Tensor „{name}“ wird von einem Operator erzeugt, hat aber schon einen Wert.</translation>
    </message>
    <message>
        <source>It would take more than {limit} NPU operations.</source>
        <translation>Er bräuchte mehr als {limit} NPU-Operationen.</translation>
    </message>
    <message>
        <source>An axis has {size} elements; the limit is {limit}.</source>
        <translation>Eine Achse hat {size} Elemente; die Grenze ist {limit}.</translation>
    </message>
    <message>
        <source>The input&apos;s scale of {scale} is too coarse for this function.</source>
        <translation>Die Skalierung {scale} der Eingabe ist für diese Funktion zu grob.</translation>
    </message>
    <message>
        <source>The scales give a factor of {factor}, which the NPU cannot multiply by.</source>
        <translation>Die Skalierungen ergeben den Faktor {factor}, mit dem die NPU nicht multiplizieren kann.</translation>
    </message>
    <message>
        <source>The {accelerator} has no command {word}, or it is cut short.</source>
        <translation>{accelerator} hat keinen Befehl {word}, oder er ist abgeschnitten.</translation>
    </message>
    <message>
        <source>STOP is not the last command.</source>
        <translation>STOP ist nicht der letzte Befehl.</translation>
    </message>
    <message>
        <source>{register} holds the value {value}, which has no defined meaning.</source>
        <translation>{register} enthält den Wert {value}, der keine festgelegte Bedeutung hat.</translation>
    </message>
    <message>
        <source>The stream uses {feature}, which no known compiler emits and the simulator cannot check.</source>
        <translation>Der Befehlsstrom verwendet {feature}; das erzeugt kein bekannter Compiler, und der Simulator kann es nicht prüfen.</translation>
    </message>
    <message>
        <source>{command} sets the reserved bits {bits}.</source>
        <translation>{command} setzt die reservierten Bits {bits}.</translation>
    </message>
    <message>
        <source>The driver takes an interrupt before STOP for a fault.</source>
        <translation>Der Treiber hält einen Interrupt vor STOP für einen Fehler.</translation>
    </message>
    <message>
        <source>PARALLEL_MODE must be set to {value} before any operation.</source>
        <translation>PARALLEL_MODE muss vor jeder Operation auf {value} gesetzt sein.</translation>
    </message>
    <message>
        <source>The command stream has more than {count} operations.</source>
        <translation>Der Befehlsstrom hat mehr als {count} Operationen.</translation>
    </message>
    <message>
        <source>The operation uses {register}, which this stream has not set.</source>
        <translation>Die Operation verwendet {register}, das dieser Befehlsstrom nicht gesetzt hat.</translation>
    </message>
    <message>
        <source>sub-kernels of 4x4</source>
        <translation>Teilkernel von 4x4</translation>
    </message>
    <message>
        <source>a 2D or 3D DMA</source>
        <translation>einen 2D- oder 3D-DMA</translation>
    </message>
    <message>
        <source>a DMA out of the internal RAM</source>
        <translation>einen DMA aus dem internen RAM</translation>
    </message>
    <message>
        <source>a DMA to the internal RAM of only some cores</source>
        <translation>einen DMA in das interne RAM nur einiger Kerne</translation>
    </message>
    <message>
        <source>The NPU has no {type} feature maps.</source>
        <translation>Die NPU kennt keine {type}-Feature-Maps.</translation>
    </message>
    <message>
        <source>The value {value} does not fit the NPU&apos;s {register} command.</source>
        <translation>Der Wert {value} passt nicht in den NPU-Befehl {register}.</translation>
    </message>
    <message>
        <source>The NPU&apos;s driver would refuse this payload: {cause}</source>
        <translation>Der NPU-Treiber würde diesen Datenblock ablehnen: {cause}</translation>
    </message>
    <message>
        <source>it is cut short.</source>
        <translation>Er ist abgeschnitten.</translation>
    </message>
    <message>
        <source>its command stream is not aligned to 16 bytes.</source>
        <translation>Sein Befehlsstrom ist nicht auf 16 Bytes ausgerichtet.</translation>
    </message>
    <message>
        <source>its command stream is longer than 16 MiB.</source>
        <translation>Sein Befehlsstrom ist länger als 16 MiB.</translation>
    </message>
    <message>
        <source>no Ethos-U has the configuration {word}.</source>
        <translation>Keine Ethos-U hat die Konfiguration {word}.</translation>
    </message>
    <message>
        <source>the {accelerator} does not have architecture {major}.{minor}.</source>
        <translation>{accelerator} hat nicht die Architektur {major}.{minor}.</translation>
    </message>
    <message>
        <source>it holds more than one command stream.</source>
        <translation>Er enthält mehr als einen Befehlsstrom.</translation>
    </message>
    <message>
        <source>it holds the unknown action {code}.</source>
        <translation>Er enthält die unbekannte Aktion {code}.</translation>
    </message>
    <message>
        <source>it does not name its accelerator.</source>
        <translation>Er nennt seinen Beschleuniger nicht.</translation>
    </message>
    <message>
        <source>it holds no command stream.</source>
        <translation>Er enthält keinen Befehlsstrom.</translation>
    </message>
    <message>
        <source>it is an unknown kind of COP2 payload.</source>
        <translation>Er ist eine unbekannte Art von COP2-Datenblock.</translation>
    </message>
    <message>
        <source>it has an unknown layout of inputs and outputs.</source>
        <translation>Er hat eine unbekannte Anordnung der Ein- und Ausgaben.</translation>
    </message>
    <message>
        <source>its length is not a multiple of 4 bytes.</source>
        <translation>Seine Länge ist kein Vielfaches von 4 Bytes.</translation>
    </message>
    <message>
        <source>it does not start with COP1.</source>
        <translation>Er beginnt nicht mit COP1.</translation>
    </message>
    <message>
        <source>The weight stream is malformed: {cause}</source>
        <translation>Der Gewichtsstrom ist fehlerhaft: {cause}</translation>
    </message>
    <message>
        <source>a spare slot is not 0.</source>
        <translation>Ein freier Platz ist nicht 0.</translation>
    </message>
    <message>
        <source>something follows its end marker.</source>
        <translation>Auf seine Endmarke folgt noch etwas.</translation>
    </message>
    <message>
        <source>it ends without an end marker.</source>
        <translation>Er endet ohne Endmarke.</translation>
    </message>
    <message>
        <source>a slice has a reserved code.</source>
        <translation>Ein Abschnitt hat einen reservierten Code.</translation>
    </message>
    <message>
        <source>a slice has more than 32767 indices.</source>
        <translation>Ein Abschnitt hat mehr als 32767 Indizes.</translation>
    </message>
    <message>
        <source>a slice lacks the palette that it needs.</source>
        <translation>Einem Abschnitt fehlt die nötige Palette.</translation>
    </message>
    <message>
        <source>an index is out of range.</source>
        <translation>Ein Index liegt außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>it holds more than {count} weights.</source>
        <translation>Er enthält mehr als {count} Gewichte.</translation>
    </message>
    <message>
        <source>its length is not a multiple of 16 bytes.</source>
        <translation>Seine Länge ist kein Vielfaches von 16 Bytes.</translation>
    </message>
    <message>
        <source>There are too many weights for one stream.</source>
        <translation>Es sind zu viele Gewichte für einen Strom.</translation>
    </message>
    <message>
        <source>A weight lies outside the NPU&apos;s range of -255 to 255.</source>
        <translation>Ein Gewicht liegt außerhalb des NPU-Bereichs von -255 bis 255.</translation>
    </message>
    <message>
        <source>Fold constants</source>
        <translation>Konstanten falten</translation>
    </message>
    <message>
        <source>Remove dead code</source>
        <translation>Toten Code entfernen</translation>
    </message>
    <message>
        <source>Drops operators whose results nothing reads.</source>
        <translation>Entfernt Operatoren, deren Ergebnisse nichts liest.</translation>
    </message>
    <message>
        <source>Merge dilation</source>
        <translation>Dilatation vereinen</translation>
    </message>
    <message>
        <source>Turns SPACE_TO_BATCH_ND, a convolution and BATCH_TO_SPACE_ND into one dilated convolution.</source>
        <translation>Macht aus SPACE_TO_BATCH_ND, einer Faltung und BATCH_TO_SPACE_ND eine dilatierte Faltung.</translation>
    </message>
    <message>
        <source>Place operators</source>
        <translation>Operatoren verteilen</translation>
    </message>
    <message>
        <source>Gives the NPU every operator that meets all of its rules, and the CPU the rest.</source>
        <translation>Gibt der NPU jeden Operator, der alle ihre Regeln erfüllt, und der CPU den Rest.</translation>
    </message>
    <message>
        <source>Merges transposes and reshapes that follow each other, and drops those that move nothing.</source>
        <translation>Vereint aufeinanderfolgende Transpositionen und Umformungen und entfernt solche, die nichts bewegen.</translation>
    </message>
    <message>
        <source>Fold padding</source>
        <translation>Padding einfalten</translation>
    </message>
    <message>
        <source>Lets a convolution pad its input as it reads, so that a PAD before it is not copied through memory.</source>
        <translation>Lässt eine Faltung ihre Eingabe beim Lesen auffüllen, sodass ein PAD davor nicht durch den Speicher kopiert wird.</translation>
    </message>
    <message>
        <source>Fuse activations</source>
        <translation>Aktivierungen fusionieren</translation>
    </message>
    <message>
        <source>Order operators</source>
        <translation>Operatoren ordnen</translation>
    </message>
    <message>
        <source>Brings the CPU&apos;s operators together, so that the NPU is started as few times as possible.</source>
        <translation>Rückt die Operatoren der CPU zusammen, damit die NPU möglichst selten gestartet wird.</translation>
    </message>
    <message>
        <source>Use views</source>
        <translation>Sichten verwenden</translation>
    </message>
    <message>
        <source>Lets neighbours read and write reshapes, slices and concatenations in place, instead of copying them.</source>
        <translation>Lässt Nachbarn Umformungen, Ausschnitte und Verkettungen direkt lesen und schreiben, statt sie zu kopieren.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a pass that can be turned off; the choices are {names}.</source>
        <translation>„{name}“ ist kein abschaltbarer Durchlauf; zur Wahl stehen {names}.</translation>
    </message>
    <message>
        <source>The model needs {bytes} bytes of memory, more than the simulator takes on.</source>
        <translation>Das Modell braucht {bytes} Bytes Speicher, mehr als der Simulator übernimmt.</translation>
    </message>
    <message>
        <source>The model is already compiled. Another target needs the source model.</source>
        <translation>Das Modell ist schon kompiliert. Ein anderes Ziel erfordert das Quellmodell.</translation>
    </message>
    <message>
        <source>The model is already compiled, for {accelerator}. Another target needs the source model.</source>
        <translation>Das Modell ist schon für {accelerator} kompiliert. Ein anderes Ziel erfordert das Quellmodell.</translation>
    </message>
    <message>
        <source>Remove that setting.</source>
        <translation>Entfernen Sie diese Einstellung.</translation>
    </message>
    <message>
        <source>There is no operator with UID {uid}; the model has {count}.</source>
        <translation>Es gibt keinen Operator mit der UID {uid}; das Modell hat {count}.</translation>
    </message>
    <message>
        <source>Change the operator&apos;s sizes or scales, or leave it on the CPU.</source>
        <translation>Ändern Sie die Größen oder Skalierungen des Operators, oder lassen Sie ihn auf der CPU.</translation>
    </message>
    <message>
        <source>Lower operators</source>
        <translation>Operatoren übersetzen</translation>
    </message>
    <message>
        <source>The tensor alignment must be a power of two, 16 or more, not {alignment}.</source>
        <translation>Die Tensorausrichtung muss eine Zweierpotenz ab 16 sein, nicht {alignment}.</translation>
    </message>
    <message>
        <source>Write the model</source>
        <translation>Modell schreiben</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>The file as it is.</source>
        <translation>Die Datei, wie sie ist.</translation>
    </message>
    <message>
        <source>The compiler that made this file left it on the CPU.</source>
        <translation>Der Compiler, der diese Datei erzeugt hat, ließ ihn auf der CPU.</translation>
    </message>
    <message>
        <source>Check the source model to see why.</source>
        <translation>Untersuchen Sie das Quellmodell, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>The plan puts &apos;{tensor}&apos; at {offset}, which is not a multiple of 16.</source>
        <translation>Der Plan legt ‚{tensor}‘ auf {offset}, was kein Vielfaches von 16 ist.</translation>
    </message>
    <message>
        <source>The plan puts &apos;{tensor}&apos; on top of &apos;{other}&apos;, which is still needed.</source>
        <translation>Der Plan legt ‚{tensor}‘ über ‚{other}‘, das noch gebraucht wird.</translation>
    </message>
    <message>
        <source>Subgraph {subgraph} writes over &apos;{tensor}&apos;, which is still needed.</source>
        <translation>Teilgraph {subgraph} überschreibt ‚{tensor}‘, das noch gebraucht wird.</translation>
    </message>
    <message>
        <source>The operator&apos;s options must be a flexbuffer that holds the integer 1.</source>
        <translation>Die Optionen des Operators müssen ein Flexbuffer mit der Zahl 1 sein.</translation>
    </message>
    <message>
        <source>The data of &apos;{tensor}&apos; does not start on a 16-byte boundary of the file.</source>
        <translation>Die Daten von ‚{tensor}‘ beginnen nicht an einer 16-Byte-Grenze der Datei.</translation>
    </message>
    <message>
        <source>The plan gives &apos;{tensor}&apos; no place, so the stream cannot find it.</source>
        <translation>Der Plan gibt ‚{tensor}‘ keinen Platz, daher findet der Befehlsstrom es nicht.</translation>
    </message>
    <message>
        <source>The stream writes over &apos;{tensor}&apos;, which is still needed.</source>
        <translation>Der Befehlsstrom überschreibt ‚{tensor}‘, das noch gebraucht wird.</translation>
    </message>
    <message>
        <source>A row of the debug database has no number for &quot;{column}&quot;.</source>
        <translation>Eine Zeile der Debug-Datenbank hat keine Zahl für „{column}“.</translation>
    </message>
    <message>
        <source>The debug database is for another source model: its operator {index} is a {type} that this one lacks.</source>
        <translation>Die Debug-Datenbank gehört zu einem anderen Quellmodell: Ihr Operator {index} ist ein {type}, der diesem fehlt.</translation>
    </message>
    <message>
        <source>The model is compiled for the {actual}, not the {chosen}.</source>
        <translation>Das Modell ist für {actual} kompiliert, nicht für {chosen}.</translation>
    </message>
    <message>
        <source>The command stream asks for too much work to estimate.</source>
        <translation>Der Befehlsstrom verlangt zu viel Arbeit für eine Schätzung.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is state, which has no place in separate input and output regions. Leave its operator on the CPU, or do without --separate-io-regions.</source>
        <translation>„{name}“ ist Zustand, der in getrennten Ein- und Ausgaberegionen keinen Platz hat. Lassen Sie seinen Operator auf der CPU, oder verzichten Sie auf --separate-io-regions.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{faults} Further faults: {count}.</source>
        <translation>{faults} Weitere Fehler: {count}.</translation>
    </message>
    <message>
        <source>The batch size of input &quot;{name}&quot; is dynamic, and is taken as {size}.</source>
        <translation>Die Batchgröße der Eingabe „{name}“ ist dynamisch und wird als {size} angenommen.</translation>
    </message>
    <message>
        <source>Input &quot;{name}&quot; has the dynamic shape {shape}, so what depends on it cannot run on the NPU. Export it with a fixed size.</source>
        <translation>Die Eingabe „{name}“ hat die dynamische Form {shape}; was von ihr abhängt, kann nicht auf der NPU laufen. Exportieren Sie sie mit fester Größe.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>Its first four inputs must be uint8 tensors.</source>
        <translation>Seine ersten vier Eingaben müssen uint8-Tensoren sein.</translation>
    </message>
    <message>
        <source>It is for another accelerator than the first.</source>
        <translation>Er ist für einen anderen Beschleuniger als der erste.</translation>
    </message>
    <message>
        <source>It lays out its inputs and outputs otherwise than the first.</source>
        <translation>Er ordnet seine Ein- und Ausgaben anders an als der erste.</translation>
    </message>
    <message>
        <source>The ethos-u operator {index} of subgraph {subgraph} cannot run. {cause}</source>
        <translation>Der ethos-u-Operator {index} von Teilgraph {subgraph} kann nicht laufen. {cause}</translation>
    </message>
    <message>
        <source>Subgraph {subgraph}, operator {index}: {message} [{rule}]</source>
        <translation>Teilgraph {subgraph}, Operator {index}: {message} [{rule}]</translation>
    </message>
    <message>
        <source>Subgraph {subgraph}, operator {index}, command at byte {offset}: {message} [{rule}]</source>
        <translation>Teilgraph {subgraph}, Operator {index}, Befehl bei Byte {offset}: {message} [{rule}]</translation>
    </message>
    <message>
        <source>The provenance table does not fit the source model.</source>
        <translation>Die Herkunftstabelle passt nicht zum Quellmodell.</translation>
    </message>
    <message>
        <source>With separate input and output regions, only plain tensors can be simulated, and no state.</source>
        <translation>Mit getrennten Ein- und Ausgaberegionen lassen sich nur einfache Tensoren simulieren, kein Zustand.</translation>
    </message>
    <message>
        <source>The tensor &apos;{tensor}&apos; is too large to simulate.</source>
        <translation>Der Tensor ‚{tensor}‘ ist zu groß für die Simulation.</translation>
    </message>
    <message>
        <source>compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>weight decoder</source>
        <translation>Dekoder</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
    <message>
        <source>flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>The model needs at least {needed} bytes of SRAM ({rounded}), and the limit is {limit} bytes.</source>
        <translation>Das Modell braucht mindestens {needed} Bytes SRAM ({rounded}), die Grenze ist {limit} Bytes.</translation>
    </message>
    <message>
        <source>change that operator so that it runs on the NPU, where its tensors need not be stored whole</source>
        <translation>ändern Sie diesen Operator so, dass er auf der NPU läuft, wo seine Tensoren nicht ganz gespeichert werden müssen</translation>
    </message>
    <message>
        <source>{need} The peak is at {type} &quot;{name}&quot;. Raise the limit to {enough}, or {help}.</source>
        <translation>{need} Die Spitze liegt bei {type} „{name}“. Erhöhen Sie die Grenze auf {enough}, oder {help}.</translation>
    </message>
    <message>
        <source>{need} Raise the limit to {enough}.</source>
        <translation>{need} Erhöhen Sie die Grenze auf {enough}.</translation>
    </message>
    <message>
        <source>&apos;{tensor}&apos;</source>
        <translation>‚{tensor}‘</translation>
    </message>
    <message>
        <source>&apos;{tensor}&apos;, the result of {type} (subgraph {subgraph}, operator {index})</source>
        <translation>‚{tensor}‘, dem Ergebnis von {type} (Teilgraph {subgraph}, Operator {index})</translation>
    </message>
    <message>
        <source>The simulator found broken rules ({count}), so this file may fail on a device.</source>
        <translation>Der Simulator fand verletzte Regeln ({count}), daher kann diese Datei auf einem Gerät versagen.</translation>
    </message>
    <message>
        <source>On the simulator, the compiled model differs from its source by up to {largest}.</source>
        <translation>Im Simulator weicht das kompilierte Modell um bis zu {largest} von seiner Quelle ab.</translation>
    </message>
    <message>
        <source>Nothing in this model runs on the NPU. Its CPU operators match the source (values compared: {values}).</source>
        <translation>Nichts in diesem Modell läuft auf der NPU. Seine CPU-Operatoren stimmen mit der Quelle überein (verglichene Werte: {values}).</translation>
    </message>
    <message>
        <source>On the simulator, the compiled model matches its source exactly and breaks no rule (values compared: {values}, inputs: {inputs}).</source>
        <translation>Im Simulator stimmt das kompilierte Modell exakt mit seiner Quelle überein und verletzt keine Regel (verglichene Werte: {values}, Eingaben: {inputs}).</translation>
    </message>
    <message>
        <source>On the simulator, the compiled model is within {largest} of its source and breaks no rule (values compared: {values}, inputs: {inputs}).</source>
        <translation>Im Simulator weicht das kompilierte Modell um höchstens {largest} von seiner Quelle ab und verletzt keine Regel (verglichene Werte: {values}, Eingaben: {inputs}).</translation>
    </message>
    <message>
        <source>The model has no subgraph to run.</source>
        <translation>Das Modell hat keinen ausführbaren Teilgraphen.</translation>
    </message>
    <message>
        <source>The two models differ in the number, type, size or quantisation of their inputs or outputs. Was this file compiled from this source?</source>
        <translation>Die beiden Modelle unterscheiden sich in Zahl, Typ, Größe oder Quantisierung ihrer Ein- oder Ausgaben. Wurde diese Datei aus dieser Quelle kompiliert?</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Prüfe</translation>
    </message>
    <message>
        <source>The source model is already compiled. Give the original first, then the compiled file.</source>
        <translation>Das Quellmodell ist schon kompiliert. Geben Sie zuerst das Original an, dann die kompilierte Datei.</translation>
    </message>
    <message>
        <source>Its inputs differ in type.</source>
        <translation>Seine Eingaben haben verschiedene Typen.</translation>
    </message>
    <message>
        <source>It divides by zero.</source>
        <translation>Er teilt durch null.</translation>
    </message>
    <message>
        <source>An integer cannot be raised to a negative power.</source>
        <translation>Eine ganze Zahl lässt sich nicht mit negativem Exponenten potenzieren.</translation>
    </message>
    <message>
        <source>Its input has no scale.</source>
        <translation>Seine Eingabe hat keine Skalierung.</translation>
    </message>
    <message>
        <source>Its inputs differ in shape.</source>
        <translation>Seine Eingaben haben verschiedene Formen.</translation>
    </message>
    <message>
        <source>Its condition is not boolean.</source>
        <translation>Seine Bedingung ist kein Wahrheitswert.</translation>
    </message>
    <message>
        <source>Its input {position} is missing.</source>
        <translation>Seine Eingabe {position} fehlt.</translation>
    </message>
    <message>
        <source>Its input {position} has the shape {shape}, but needs {rank} axes.</source>
        <translation>Seine Eingabe {position} hat die Form {shape}, braucht aber {rank} Achsen.</translation>
    </message>
    <message>
        <source>Its input {position} must be a single number.</source>
        <translation>Seine Eingabe {position} muss eine einzelne Zahl sein.</translation>
    </message>
    <message>
        <source>The depth of its weights does not fit that of its input.</source>
        <translation>Die Tiefe seiner Gewichte passt nicht zu der seiner Eingabe.</translation>
    </message>
    <message>
        <source>The first axis of depthwise weights must have size 1.</source>
        <translation>Die erste Achse von Depthwise-Gewichten muss die Größe 1 haben.</translation>
    </message>
    <message>
        <source>Its output shape does not fit its input and weights.</source>
        <translation>Seine Ausgabeform passt nicht zu Eingabe und Gewichten.</translation>
    </message>
    <message>
        <source>Its custom options are damaged.</source>
        <translation>Seine eigenen Optionen sind beschädigt.</translation>
    </message>
    <message>
        <source>Its boxes, scores and anchors do not fit each other.</source>
        <translation>Seine Boxen, Bewertungen und Anker passen nicht zueinander.</translation>
    </message>
    <message>
        <source>Its weights have more scales than it has output channels.</source>
        <translation>Seine Gewichte haben mehr Skalierungen, als er Ausgabekanäle hat.</translation>
    </message>
    <message>
        <source>Its bias does not have one value for each output channel.</source>
        <translation>Sein Bias hat nicht einen Wert je Ausgabekanal.</translation>
    </message>
    <message>
        <source>Its input is quantised, but its output is not.</source>
        <translation>Seine Eingabe ist quantisiert, seine Ausgabe aber nicht.</translation>
    </message>
    <message>
        <source>Its scales give a factor that is not a finite number.</source>
        <translation>Seine Skalierungen ergeben keinen endlichen Faktor.</translation>
    </message>
    <message>
        <source>The shape of its indices does not fit its data.</source>
        <translation>Die Form seiner Indizes passt nicht zu seinen Daten.</translation>
    </message>
    <message>
        <source>Index {index} lies outside an axis of size {size}.</source>
        <translation>Index {index} liegt außerhalb einer Achse der Größe {size}.</translation>
    </message>
    <message>
        <source>Its condition is not a single boolean.</source>
        <translation>Seine Bedingung ist kein einzelner Wahrheitswert.</translation>
    </message>
    <message>
        <source>The model has {expected} inputs, but {given} were given.</source>
        <translation>Das Modell hat {expected} Eingaben, angegeben wurden aber {given}.</translation>
    </message>
    <message>
        <source>Input {position} ({name}) is {shape} {type}, but was given {given} {given_type}.</source>
        <translation>Eingabe {position} ({name}) ist {shape} {type}, angegeben wurde aber {given} {given_type}.</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>Führe das Modell aus</translation>
    </message>
    <message>
        <source>It has the wrong number of outputs.</source>
        <translation>Er hat die falsche Zahl von Ausgaben.</translation>
    </message>
    <message>
        <source>It names a subgraph that the model lacks.</source>
        <translation>Er nennt einen Teilgraphen, den das Modell nicht hat.</translation>
    </message>
    <message>
        <source>Its subgraphs call themselves, or are nested too deeply.</source>
        <translation>Seine Teilgraphen rufen sich selbst auf oder sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>It has not ended after {count} calls of subgraphs.</source>
        <translation>Er ist nach {count} Aufrufen von Teilgraphen nicht zu Ende.</translation>
    </message>
    <message>
        <source>Its subgraph {index} takes another number of inputs.</source>
        <translation>Sein Teilgraph {index} nimmt eine andere Zahl von Eingaben.</translation>
    </message>
    <message>
        <source>It needs the handle of a variable, and one value.</source>
        <translation>Er braucht das Handle einer Variablen und einen Wert.</translation>
    </message>
    <message>
        <source>A tensor of type {type} cannot have an activation.</source>
        <translation>Ein Tensor vom Typ {type} kann keine Aktivierung haben.</translation>
    </message>
    <message>
        <source>Its input {position} does not hold {shape} values of type {type}.</source>
        <translation>Seine Eingabe {position} enthält nicht {shape} Werte vom Typ {type}.</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; cannot run. {cause}</source>
        <translation>{type} „{name}“ kann nicht laufen. {cause}</translation>
    </message>
    <message>
        <source>There is no reference kernel for it with these inputs: {types}.</source>
        <translation>Es gibt für ihn keinen Referenzkernel mit diesen Eingaben: {types}.</translation>
    </message>
    <message>
        <source>It computes {computed}, but its output is {declared}.</source>
        <translation>Er berechnet {computed}, seine Ausgabe ist aber {declared}.</translation>
    </message>
    <message>
        <source>Its block size does not divide its input.</source>
        <translation>Seine Blockgröße teilt seine Eingabe nicht.</translation>
    </message>
    <message>
        <source>It needs two margins for each axis.</source>
        <translation>Er braucht zwei Ränder je Achse.</translation>
    </message>
    <message>
        <source>Its margins are wider than what they mirror.</source>
        <translation>Seine Ränder sind breiter als das, was sie spiegeln.</translation>
    </message>
    <message>
        <source>It names an axis twice.</source>
        <translation>Er nennt eine Achse zweimal.</translation>
    </message>
    <message>
        <source>It needs one value for each axis of its input.</source>
        <translation>Er braucht einen Wert je Achse seiner Eingabe.</translation>
    </message>
    <message>
        <source>It needs a positive block size for each of one or two spatial axes.</source>
        <translation>Er braucht eine positive Blockgröße für jede von ein oder zwei räumlichen Achsen.</translation>
    </message>
    <message>
        <source>Its input {position} must have {count} elements.</source>
        <translation>Seine Eingabe {position} muss {count} Elemente haben.</translation>
    </message>
    <message>
        <source>Its cell state&apos;s scale must be 2^-15 to 2^-9.</source>
        <translation>Die Skalierung seines Zellzustands muss 2^-15 bis 2^-9 sein.</translation>
    </message>
    <message>
        <source>Its inputs need at least two axes.</source>
        <translation>Seine Eingaben brauchen mindestens zwei Achsen.</translation>
    </message>
    <message>
        <source>Its matrices differ in their shared size.</source>
        <translation>Seine Matrizen unterscheiden sich in ihrer gemeinsamen Größe.</translation>
    </message>
    <message>
        <source>Its input needs at least one axis.</source>
        <translation>Seine Eingabe braucht mindestens eine Achse.</translation>
    </message>
    <message>
        <source>The axis that it searches is empty.</source>
        <translation>Die Achse, die er durchsucht, ist leer.</translation>
    </message>
    <message>
        <source>It asks for more values than a row has.</source>
        <translation>Er verlangt mehr Werte, als eine Zeile hat.</translation>
    </message>
    <message>
        <source>It needs a positive height and width, before and after.</source>
        <translation>Er braucht vorher und nachher eine positive Höhe und Breite.</translation>
    </message>
    <message>
        <source>It cannot move values that are not whole bytes.</source>
        <translation>Er kann keine Werte bewegen, die keine ganzen Bytes sind.</translation>
    </message>
    <message>
        <source>Its permutation does not name each axis once.</source>
        <translation>Seine Permutation nennt nicht jede Achse genau einmal.</translation>
    </message>
    <message>
        <source>The shapes {first} and {second} do not broadcast.</source>
        <translation>Die Formen {first} und {second} lassen sich nicht per Broadcast angleichen.</translation>
    </message>
    <message>
        <source>A tensor of shape {from} cannot take the shape {to}.</source>
        <translation>Ein Tensor der Form {from} kann nicht die Form {to} annehmen.</translation>
    </message>
    <message>
        <source>Its step does not lead from its start to its limit.</source>
        <translation>Seine Schrittweite führt nicht vom Anfang zur Grenze.</translation>
    </message>
    <message>
        <source>Its parts do not add up to the axis that it splits.</source>
        <translation>Seine Teile ergeben zusammen nicht die Achse, die er teilt.</translation>
    </message>
    <message>
        <source>It has a stride of 0.</source>
        <translation>Er hat den Stride 0.</translation>
    </message>
    <message>
        <source>Tensor {name} is not stored as plain values.</source>
        <translation>Der Tensor {name} ist nicht als einfache Werte gespeichert.</translation>
    </message>
    <message>
        <source>Tensor {name} is read before anything has written it.</source>
        <translation>Der Tensor {name} wird gelesen, bevor etwas ihn geschrieben hat.</translation>
    </message>
    <message>
        <source>Tensor {name} is {declared}, but is given {given}.</source>
        <translation>Der Tensor {name} ist {declared}, erhält aber {given}.</translation>
    </message>
    <message>
        <source>Tensor {name} has grown to {shape}, beyond the memory planned for it.</source>
        <translation>Der Tensor {name} ist auf {shape} gewachsen, über den für ihn geplanten Speicher hinaus.</translation>
    </message>
    <message>
        <source>Its output scale is too fine for its input scale.</source>
        <translation>Die Skalierung seiner Ausgabe ist für die seiner Eingabe zu fein.</translation>
    </message>
    <message>
        <source>One of its tensors cannot be {type}.</source>
        <translation>Einer seiner Tensoren kann nicht {type} sein.</translation>
    </message>
    <message>
        <source>A tensor would have a negative size.</source>
        <translation>Ein Tensor hätte eine negative Größe.</translation>
    </message>
    <message>
        <source>A tensor would have more than {limit} elements.</source>
        <translation>Ein Tensor hätte mehr als {limit} Elemente.</translation>
    </message>
    <message>
        <source>A tensor of rank {rank} has no axis {axis}.</source>
        <translation>Ein Tensor vom Rang {rank} hat keine Achse {axis}.</translation>
    </message>
    <message>
        <source>Tensor {name} needs one scale, not one for each channel.</source>
        <translation>Der Tensor {name} braucht eine einzige Skalierung, nicht eine je Kanal.</translation>
    </message>
    <message>
        <source>Tensor {name} lacks a scale or a zero point.</source>
        <translation>Dem Tensor {name} fehlt Skalierung oder Nullpunkt.</translation>
    </message>
    <message>
        <source>Tensor {name} has the scale {scale}.</source>
        <translation>Der Tensor {name} hat die Skalierung {scale}.</translation>
    </message>
    <message>
        <source>The zero point of tensor {name} lies outside its type.</source>
        <translation>Der Nullpunkt des Tensors {name} liegt außerhalb seines Typs.</translation>
    </message>
    <message>
        <source>Its kernel size, stride and dilation must be positive.</source>
        <translation>Kernelgröße, Stride und Dilatation müssen positiv sein.</translation>
    </message>
    <message>
        <source>{runtime} does not know the custom operator &quot;{code}&quot;.</source>
        <translation>{runtime} kennt den benutzerdefinierten Operator „{code}“ nicht.</translation>
    </message>
    <message>
        <source>&quot;{code}&quot; is a TensorFlow (Flex) operator, which TFLite Micro cannot run.</source>
        <translation>„{code}“ ist ein TensorFlow-Operator (Flex), den TFLite Micro nicht ausführen kann.</translation>
    </message>
    <message>
        <source>&quot;{code}&quot; is a TensorFlow (Flex) operator, which needs the Flex delegate.</source>
        <translation>„{code}“ ist ein TensorFlow-Operator (Flex), der das Flex-Delegate braucht.</translation>
    </message>
    <message>
        <source>TFLite Micro has no kernel for {type}.</source>
        <translation>TFLite Micro hat keinen Kernel für {type}.</translation>
    </message>
    <message>
        <source>TFLite Micro refuses {type} with float data and quantised weights.</source>
        <translation>TFLite Micro lehnt {type} mit Gleitkommadaten und quantisierten Gewichten ab.</translation>
    </message>
    <message>
        <source>TFLite Micro has a kernel, but CMSIS-NN does not speed it up when it broadcasts.</source>
        <translation>TFLite Micro hat einen Kernel, aber CMSIS-NN beschleunigt ihn bei Broadcast nicht.</translation>
    </message>
    <message>
        <source>TFLite Micro has a kernel, and CMSIS-NN speeds it up for {type}.</source>
        <translation>TFLite Micro hat einen Kernel, und CMSIS-NN beschleunigt ihn für {type}.</translation>
    </message>
    <message>
        <source>{runtime} supports it.</source>
        <translation>{runtime} unterstützt ihn.</translation>
    </message>
    <message>
        <source>{runtime} does not support {type} with the fused activation {used}; it supports {allowed}.</source>
        <translation>{runtime} unterstützt {type} nicht mit der verschmolzenen Aktivierung {used}; unterstützt sind {allowed}.</translation>
    </message>
    <message>
        <source>There is no table for Arm NN {version}; the choices are {versions}.</source>
        <translation>Für Arm NN {version} gibt es keine Tabelle; zur Wahl stehen {versions}.</translation>
    </message>
    <message>
        <source>constant weights and bias</source>
        <translation>konstanten Gewichten und konstantem Bias</translation>
    </message>
    <message>
        <source>a bias</source>
        <translation>einem Bias</translation>
    </message>
    <message>
        <source>constant sizes, axes and amounts</source>
        <translation>konstanten Größen, Achsen und Beträgen</translation>
    </message>
    <message>
        <source>2 to 4 parts</source>
        <translation>2 bis 4 Teilen</translation>
    </message>
    <message>
        <source>4 axes, averaged over the width or the plane</source>
        <translation>4 Achsen, gemittelt über die Breite oder die Fläche</translation>
    </message>
    <message>
        <source>a stride of 1 if the kernel is 1x1</source>
        <translation>Stride 1, wenn der Kernel 1x1 ist</translation>
    </message>
    <message>
        <source>a beta of 1</source>
        <translation>einem Beta von 1</translation>
    </message>
    <message>
        <source>strides of 1, and no axis added or dropped</source>
        <translation>Strides von 1 und ohne hinzugefügte oder entfernte Achse</translation>
    </message>
    <message>
        <source>XNNPACK does not support {type} on {data}.</source>
        <translation>XNNPACK unterstützt {type} auf {data} nicht.</translation>
    </message>
    <message>
        <source>XNNPACK supports {type} only with {condition}.</source>
        <translation>XNNPACK unterstützt {type} nur mit {condition}.</translation>
    </message>
    <message>
        <source>{figure} {before} to {after}</source>
        <translation>{figure} von {before} auf {after}</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <translation>{first}; {second}</translation>
    </message>
    <message>
        <source>the same memory and time</source>
        <translation>gleicher Speicher und gleiche Zeit</translation>
    </message>
    <message>
        <source>blocker</source>
        <translation>Blocker</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>re-export</source>
        <translation>Neuexport</translation>
    </message>
    <message>
        <source>retraining</source>
        <translation>Neutraining</translation>
    </message>
    <message>
        <source>{pass}: removed.</source>
        <translation>{pass}: entfernt.</translation>
    </message>
    <message>
        <source>{pass}: became {type}, UID {uid}.</source>
        <translation>{pass}: wurde zu {type}, UID {uid}.</translation>
    </message>
    <message>
        <source>It needs no commands: its neighbours read and write the data in place.</source>
        <translation>Er braucht keine Befehle: Seine Nachbarn lesen und schreiben die Daten direkt.</translation>
    </message>
    <message>
        <source>Placed on the NPU.</source>
        <translation>Der NPU zugeteilt.</translation>
    </message>
    <message>
        <source>Left on the CPU.</source>
        <translation>Auf der CPU belassen.</translation>
    </message>
    <message>
        <source>Runs in stripes, in a cascade of {count} operators.</source>
        <translation>Läuft in Streifen, in einer Kaskade aus {count} Operatoren.</translation>
    </message>
    <message>
        <source>{model} on {accelerator}</source>
        <translation>{model} auf {accelerator}</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Empfehlungen</translation>
    </message>
    <message>
        <source>Change ({effort})</source>
        <translation>Änderung ({effort})</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>The model&apos;s tensors need {bytes} bytes at once; a memory plan can hold 2 GiB.</source>
        <translation>Die Tensoren des Modells brauchen {bytes} Bytes zugleich; ein Speicherplan fasst 2 GiB.</translation>
    </message>
    <message>
        <source>Encode weights</source>
        <translation>Gewichte kodieren</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Ablaufplan</translation>
    </message>
    <message>
        <source>Emit commands</source>
        <translation>Befehle erzeugen</translation>
    </message>
    <message>
        <source>Several elements of the output have the same address.</source>
        <translation>Mehrere Elemente der Ausgabe haben dieselbe Adresse.</translation>
    </message>
    <message>
        <source>The output overwrites the operation&apos;s own weights or scales.</source>
        <translation>Die Ausgabe überschreibt die eigenen Gewichte oder Skalierungen der Operation.</translation>
    </message>
    <message>
        <source>A block of the output overwrites input that a later block reads.</source>
        <translation>Ein Block der Ausgabe überschreibt Eingabedaten, die ein späterer Block liest.</translation>
    </message>
    <message>
        <source>{what} covers bytes {begin} to {end} of region {region}, which has {size}.</source>
        <translation>{what} umfasst die Bytes {begin} bis {end} der Region {region}, die {size} hat.</translation>
    </message>
    <message>
        <source>{what} lies in region {region}, which holds constants.</source>
        <translation>{what} liegt in Region {region}, die Konstanten enthält.</translation>
    </message>
    <message>
        <source>{what} has an address, stride or length of {value}, which is not a multiple of {multiple}.</source>
        <translation>{what} hat eine Adresse, einen Stride oder eine Länge von {value}, was kein Vielfaches von {multiple} ist.</translation>
    </message>
    <message>
        <source>The DMA has no bytes to copy.</source>
        <translation>Der DMA hat keine Bytes zu kopieren.</translation>
    </message>
    <message>
        <source>This operation cannot turn {input} into {output}.</source>
        <translation>Diese Operation kann {input} nicht in {output} umwandeln.</translation>
    </message>
    <message>
        <source>The inputs are {first} and {second}, but must have one type.</source>
        <translation>Die Eingaben sind {first} und {second}, müssen aber denselben Typ haben.</translation>
    </message>
    <message>
        <source>IFM2_SCALAR cannot stand for {value} as {type}.</source>
        <translation>IFM2_SCALAR kann {value} nicht als {type} darstellen.</translation>
    </message>
    <message>
        <source>The {type} {map} cannot have the zero point {value}.</source>
        <translation>Die {map} vom Typ {type} kann nicht den Nullpunkt {value} haben.</translation>
    </message>
    <message>
        <source>40-bit accumulators are only for a 16-bit input.</source>
        <translation>40-Bit-Akkumulatoren gibt es nur bei 16-Bit-Eingaben.</translation>
    </message>
    <message>
        <source>A 32-bit reduce-sum needs an NHWC input.</source>
        <translation>Eine 32-Bit-Summenreduktion braucht eine NHWC-Eingabe.</translation>
    </message>
    <message>
        <source>What a scale does to max pooling or to a padded average is not defined.</source>
        <translation>Was eine Skalierung bei Max-Pooling oder einem Mittelwert mit Padding bewirkt, ist nicht festgelegt.</translation>
    </message>
    <message>
        <source>This elementwise operation needs the global scale bit.</source>
        <translation>Diese elementweise Operation braucht das Bit für die globale Skalierung.</translation>
    </message>
    <message>
        <source>A 32-bit ADD or SUB cannot scale its operands.</source>
        <translation>Ein 32-Bit-ADD oder -SUB kann seine Operanden nicht skalieren.</translation>
    </message>
    <message>
        <source>The built-in tanh and sigmoid need an int16 output with zero point 0.</source>
        <translation>Das eingebaute tanh und Sigmoid brauchen eine int16-Ausgabe mit Nullpunkt 0.</translation>
    </message>
    <message>
        <source>The limits {lowest} to {highest} are not a range of {type}.</source>
        <translation>Die Grenzen {lowest} bis {highest} sind kein Bereich von {type}.</translation>
    </message>
    <message>
        <source>The block needs {needed} banks of the internal RAM, which has {banks}.</source>
        <translation>Der Block braucht {needed} Bänke des internen RAM, das {banks} hat.</translation>
    </message>
    <message>
        <source>{register} is {actual}, but this block needs {expected}.</source>
        <translation>{register} ist {actual}, dieser Block braucht aber {expected}.</translation>
    </message>
    <message>
        <source>The block {height}x{width}x{depth} is not made of whole micro-blocks.</source>
        <translation>Der Block {height}x{width}x{depth} besteht nicht aus ganzen Mikroblöcken.</translation>
    </message>
    <message>
        <source>Blocks that split the depth must be a multiple of 16 deep, not {depth}.</source>
        <translation>Blöcke, die die Tiefe teilen, müssen ein Vielfaches von 16 tief sein, nicht {depth}.</translation>
    </message>
    <message>
        <source>An operation has too many weights to simulate.</source>
        <translation>Eine Operation hat zu viele Gewichte für die Simulation.</translation>
    </message>
    <message>
        <source>The stream holds {actual} weights, but the operation takes {expected}.</source>
        <translation>Der Strom enthält {actual} Gewichte, die Operation nimmt aber {expected}.</translation>
    </message>
    <message>
        <source>The weight stream&apos;s padding is not all zeros.</source>
        <translation>Die Füllwerte des Gewichtsstroms sind nicht alle null.</translation>
    </message>
    <message>
        <source>One channel&apos;s weights add up to {sum}, but may reach only {limit}.</source>
        <translation>Die Gewichte eines Kanals summieren sich zu {sum}, dürfen aber nur {limit} erreichen.</translation>
    </message>
    <message>
        <source>The scale records take {actual} bytes, but {channels} channels need {expected}.</source>
        <translation>Die Skalierungssätze belegen {actual} Bytes, {channels} Kanäle brauchen aber {expected}.</translation>
    </message>
    <message>
        <source>The operation can collide with the DMA at byte {offset}: it needs DMA_WAIT {count}.</source>
        <translation>Die Operation kann mit dem DMA bei Byte {offset} kollidieren: Sie braucht DMA_WAIT {count}.</translation>
    </message>
    <message>
        <source>The operation before may still be writing these weights or scales: they need KERNEL_WAIT 0.</source>
        <translation>Die Operation davor schreibt diese Gewichte oder Skalierungen vielleicht noch: Sie brauchen KERNEL_WAIT 0.</translation>
    </message>
    <message>
        <source>BLOCKDEP is {actual}, but after the operation before only {safe} is safe.</source>
        <translation>BLOCKDEP ist {actual}, aber nach der Operation davor ist nur {safe} sicher.</translation>
    </message>
    <message>
        <source>The DMA&apos;s source and destination overlap.</source>
        <translation>Quelle und Ziel des DMA überlappen sich.</translation>
    </message>
    <message>
        <source>The DMA can collide with the operation at byte {offset}: it needs KERNEL_WAIT {count}.</source>
        <translation>Der DMA kann mit der Operation bei Byte {offset} kollidieren: Er braucht KERNEL_WAIT {count}.</translation>
    </message>
    <message>
        <source>The DMA can collide with the DMA at byte {offset}: it needs DMA_WAIT 0.</source>
        <translation>Der DMA kann mit dem DMA bei Byte {offset} kollidieren: Er braucht DMA_WAIT 0.</translation>
    </message>
    <message>
        <source>The {accelerator} has no DMA_WAIT {count}.</source>
        <translation>{accelerator} hat kein DMA_WAIT {count}.</translation>
    </message>
    <message>
        <source>No stream that is known to work shifts by more than 31 bits.</source>
        <translation>Kein nachweislich funktionierender Befehlsstrom verschiebt um mehr als 31 Bit.</translation>
    </message>
    <message>
        <source>A sum with its bias exceeds 40 bits. The simulator keeps every bit; a device may not.</source>
        <translation>Eine Summe mit ihrem Bias übersteigt 40 Bit. Der Simulator behält jedes Bit, ein Gerät vielleicht nicht.</translation>
    </message>
    <message>
        <source>A sum overflows the {bits}-bit accumulators.</source>
        <translation>Eine Summe lässt die {bits}-Bit-Akkumulatoren überlaufen.</translation>
    </message>
    <message>
        <source>An ADD or SUB overflows 32 bits.</source>
        <translation>Ein ADD oder SUB läuft über 32 Bit hinaus.</translation>
    </message>
    <message>
        <source>A result overflows the 32-bit output.</source>
        <translation>Ein Ergebnis lässt die 32-Bit-Ausgabe überlaufen.</translation>
    </message>
    <message>
        <source>A shift&apos;s amount is out of range.</source>
        <translation>Der Betrag einer Verschiebung liegt außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>No stream that is known to work has a bias beyond 32 bits.</source>
        <translation>Kein nachweislich funktionierender Befehlsstrom hat einen Bias über 32 Bit.</translation>
    </message>
    <message>
        <source>No stream that is known to work has {feature}.</source>
        <translation>Kein nachweislich funktionierender Befehlsstrom hat {feature}.</translation>
    </message>
    <message>
        <source>a uint16 feature map</source>
        <translation>eine uint16-Feature-Map</translation>
    </message>
    <message>
        <source>NHCWB16 with another STRIDE_X than one brick</source>
        <translation>NHCWB16 mit einem anderen STRIDE_X als einem Brick</translation>
    </message>
    <message>
        <source>left and right tiles of different heights</source>
        <translation>linke und rechte Kacheln verschiedener Höhe</translation>
    </message>
    <message>
        <source>a negative stride, other than for an NHWC output</source>
        <translation>einen negativen Stride, außer bei einer NHWC-Ausgabe</translation>
    </message>
    <message>
        <source>a convolution without scale records</source>
        <translation>eine Faltung ohne Skalierungssätze</translation>
    </message>
    <message>
        <source>Arm documents no kernel that is more than 64 high or 4096 in area.</source>
        <translation>Arm dokumentiert keinen Kernel, der höher als 64 ist oder mehr als 4096 Fläche hat.</translation>
    </message>
    <message>
        <source>a reduce-sum with scale records</source>
        <translation>eine Summenreduktion mit Skalierungssätzen</translation>
    </message>
    <message>
        <source>Arm has recorded a fault in reduce-sums of an NHCWB16 input on two cores.</source>
        <translation>Arm hat einen Fehler bei Summenreduktionen einer NHCWB16-Eingabe auf zwei Kernen vermerkt.</translation>
    </message>
    <message>
        <source>so much padding for its window</source>
        <translation>so viel Padding für sein Fenster</translation>
    </message>
    <message>
        <source>a multiplier for a 32-bit output of narrower inputs</source>
        <translation>einen Multiplikator für eine 32-Bit-Ausgabe schmalerer Eingaben</translation>
    </message>
    <message>
        <source>ABS of another type than int8 or int16</source>
        <translation>ABS mit einem anderen Typ als int8 oder int16</translation>
    </message>
    <message>
        <source>LRELU of another type than int16</source>
        <translation>LRELU mit einem anderen Typ als int16</translation>
    </message>
    <message>
        <source>MIN or MAX that changes the zero point</source>
        <translation>MIN oder MAX mit Änderung des Nullpunkts</translation>
    </message>
    <message>
        <source>different 16-bit multipliers for the operands</source>
        <translation>verschiedene 16-Bit-Multiplikatoren für die Operanden</translation>
    </message>
    <message>
        <source>rounding towards zero</source>
        <translation>Rundung gegen null</translation>
    </message>
    <message>
        <source>a PMU_MASK command</source>
        <translation>einen PMU_MASK-Befehl</translation>
    </message>
    <message>
        <source>a DMA that is not aligned to 16 bytes</source>
        <translation>einen DMA, der nicht auf 16 Bytes ausgerichtet ist</translation>
    </message>
    <message>
        <source>an output that overlaps its input other than element for element</source>
        <translation>eine Ausgabe, die ihre Eingabe anders als elementweise überlappt</translation>
    </message>
    <message>
        <source>weights or scales that the operation before writes</source>
        <translation>Gewichte oder Skalierungen, die die Operation davor schreibt</translation>
    </message>
    <message>
        <source>The stride is {stride}, but may be at most 3.</source>
        <translation>Der Stride ist {stride}, darf aber höchstens 3 sein.</translation>
    </message>
    <message>
        <source>Pooling cannot be dilated.</source>
        <translation>Pooling kann nicht dilatiert werden.</translation>
    </message>
    <message>
        <source>The padding is {pad}, but may be at most 128.</source>
        <translation>Das Padding ist {pad}, darf aber höchstens 128 sein.</translation>
    </message>
    <message>
        <source>The padding leaves a window nothing to read.</source>
        <translation>Das Padding lässt einem Fenster nichts zu lesen.</translation>
    </message>
    <message>
        <source>The kernel spans {height}x{width}, but may be {rows} high, {columns} wide and {area} in area.</source>
        <translation>Der Kernel umspannt {height}x{width}, darf aber nur {rows} hoch, {columns} breit und {area} in der Fläche sein.</translation>
    </message>
    <message>
        <source>This operation cannot upscale its input in this way.</source>
        <translation>Diese Operation kann ihre Eingabe nicht auf diese Weise vergrößern.</translation>
    </message>
    <message>
        <source>The output has {actual} channels, but must have {expected}.</source>
        <translation>Die Ausgabe hat {actual} Kanäle, muss aber {expected} haben.</translation>
    </message>
    <message>
        <source>The command stream asks for more work than the simulator takes on.</source>
        <translation>Der Befehlsstrom verlangt mehr Arbeit, als der Simulator übernimmt.</translation>
    </message>
    <message>
        <source>above 0 and at most 1e12</source>
        <translation>über 0 und höchstens 1e12</translation>
    </message>
    <message>
        <source>{lowest} to {highest}</source>
        <translation>{lowest} bis {highest}</translation>
    </message>
    <message>
        <source>{section} lacks the key {key}.</source>
        <translation>In {section} fehlt der Schlüssel {key}.</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>eines von {choices}</translation>
    </message>
    <message>
        <source>{key} is unknown and is ignored; {nearest} is probably meant.</source>
        <translation>{key} ist unbekannt und wird ignoriert; gemeint ist wohl {nearest}.</translation>
    </message>
    <message>
        <source>{key} is unknown and is ignored.</source>
        <translation>{key} ist unbekannt und wird ignoriert.</translation>
    </message>
    <message>
        <source>{key} must be {wanted}, not &quot;{value}&quot;.</source>
        <translation>{key} muss {wanted} sein, nicht „{value}“.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number such as 0.5</source>
        <translation>eine Zahl wie 0.5</translation>
    </message>
    <message>
        <source>There is no {section}, nor any other section of that kind.</source>
        <translation>Es gibt weder {section} noch einen anderen Abschnitt dieser Art.</translation>
    </message>
    <message>
        <source>There is no {section}; the choices are {names}.</source>
        <translation>Es gibt kein {section}; zur Wahl stehen {names}.</translation>
    </message>
    <message>
        <source>{section} inherits from {parent}, which is not defined.</source>
        <translation>{section} erbt von {parent}, das nicht definiert ist.</translation>
    </message>
    <message>
        <source>{first} and {second} inherit from each other.</source>
        <translation>{first} und {second} erben voneinander.</translation>
    </message>
    <message>
        <source>a number in Hz, such as 400e6</source>
        <translation>eine Zahl in Hz wie 400e6</translation>
    </message>
    <message>
        <source>a number of bytes</source>
        <translation>eine Anzahl Bytes</translation>
    </message>
    <message>
        <source>{file} is not valid UTF-16. Save it as UTF-8.</source>
        <translation>{file} ist kein gültiges UTF-16. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>{name} is defined twice.</source>
        <translation>{name} ist zweimal definiert.</translation>
    </message>
    <message>
        <source>A [section] must come first.</source>
        <translation>Zuerst muss ein [Abschnitt] stehen.</translation>
    </message>
    <message>
        <source>This is neither a [section] nor a key=value.</source>
        <translation>Das ist weder ein [Abschnitt] noch ein Schlüssel=Wert.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {message}</source>
        <translation>{file}, Zeile {line}: {message}</translation>
    </message>
    <message>
        <source>{file} is not an .ini file: it must be text, of at most 256 KiB.</source>
        <translation>{file} ist keine .ini-Datei: Sie muss Text von höchstens 256 KiB sein.</translation>
    </message>
    <message>
        <source>There is no accelerator &quot;{name}&quot;; the choices are {names}.</source>
        <translation>Es gibt keinen Beschleuniger „{name}“; zur Wahl stehen {names}.</translation>
    </message>
    <message>
        <source>In {mode}, arena_mem_area is on {memory}, which cannot be written. Use Shared_Sram or Sram_Only.</source>
        <translation>In {mode} liegt arena_mem_area auf {memory}, das nicht beschreibbar ist. Verwenden Sie Shared_Sram oder Sram_Only.</translation>
    </message>
    <message>
        <source>In {mode}, cache_mem_area is on {memory}, but it must be on Sram.</source>
        <translation>In {mode} liegt cache_mem_area auf {memory}, muss aber auf Sram liegen.</translation>
    </message>
    <message>
        <source>Ethos-U55 cannot write through Axi1, so neither the arena nor the cache can be there. Use Shared_Sram or Sram_Only.</source>
        <translation>Ethos-U55 kann nicht über Axi1 schreiben, daher können weder Arena noch Cache dort liegen. Verwenden Sie Shared_Sram oder Sram_Only.</translation>
    </message>
    <message>
        <source>{system} describes another NPU than {accelerator}, so the estimates may mislead.</source>
        <translation>{system} beschreibt eine andere NPU als {accelerator}, daher können die Schätzungen täuschen.</translation>
    </message>
    <message>
        <source>It resizes {from} to {to}, which the NPU cannot do exactly for {type}.</source>
        <translation>Er skaliert {from} auf {to}, was die NPU für {type} nicht exakt kann.</translation>
    </message>
    <message>
        <source>Two updates go to slice {index}, and the NPU cannot add them.</source>
        <translation>Zwei Aktualisierungen gehen in Ausschnitt {index}, und die NPU kann sie nicht addieren.</translation>
    </message>
    <message>
        <source>A bias fits {bits} bits, unless it saturates the output whatever the input.</source>
        <translation>Ein Bias passt in {bits} Bit, außer er sättigt die Ausgabe bei jeder Eingabe.</translation>
    </message>
    <message>
        <source>Each axis shrinks by less than 16 and grows by at most 1024. For uint8, the steps between outputs are exact in 15 fractional bits together.</source>
        <translation>Jede Achse schrumpft um weniger als den Faktor 16 und wächst höchstens um 1024. Bei uint8 sind die Schritte zwischen den Ausgaben zusammen in 15 Nachkommabits exakt.</translation>
    </message>
    <message>
        <source>Resize in two steps, or use int8 or nearest-neighbour resizing.</source>
        <translation>Skalieren Sie in zwei Schritten, oder verwenden Sie int8 oder Nearest-Neighbour.</translation>
    </message>
    <message>
        <source>No two updates go to the same place.</source>
        <translation>Keine zwei Aktualisierungen gehen an dieselbe Stelle.</translation>
    </message>
    <message>
        <source>Add up the updates that share an index first.</source>
        <translation>Addieren Sie zuerst die Aktualisierungen mit gleichem Index.</translation>
    </message>
    <message>
        <source>The condition is a boolean, and the other tensors have one type, out of {types}.</source>
        <translation>Die Bedingung ist ein Wahrheitswert, und die übrigen Tensoren haben denselben Typ, einen von {types}.</translation>
    </message>
    <message>
        <source>Axes, sizes, amounts and all indices but those of GATHER are constant.</source>
        <translation>Achsen, Größen, Beträge und alle Indizes außer denen von GATHER sind konstant.</translation>
    </message>
    <message>
        <source>The weights and the bias are constant, except in an 8-bit CONV_2D without groups.</source>
        <translation>Gewichte und Bias sind konstant, außer in einem 8-Bit-CONV_2D ohne Gruppen.</translation>
    </message>
    <message>
        <source>An index lies outside the output.</source>
        <translation>Ein Index liegt außerhalb der Ausgabe.</translation>
    </message>
    <message>
        <source>The branch leads to byte {offset}, where no command starts.</source>
        <translation>Der Sprung führt zu Byte {offset}, wo kein Befehl beginnt.</translation>
    </message>
    <message>
        <source>{register} does not survive a chain, so it must be written again.</source>
        <translation>{register} überdauert eine Kette nicht und muss neu geschrieben werden.</translation>
    </message>
    <message>
        <source>a feature map in three tiles</source>
        <translation>eine Feature-Map in drei Kacheln</translation>
    </message>
    <message>
        <source>The block&apos;s step in {register} does not follow from the block&apos;s size.</source>
        <translation>Der Blockschritt in {register} folgt nicht aus der Blockgröße.</translation>
    </message>
    <message>
        <source>ACC_FORMAT and OFM_PRECISION disagree on whether there is an output.</source>
        <translation>ACC_FORMAT und OFM_PRECISION widersprechen sich darin, ob es eine Ausgabe gibt.</translation>
    </message>
    <message>
        <source>Both sides of the DMA are indexed.</source>
        <translation>Beide Seiten des DMA sind indiziert.</translation>
    </message>
    <message>
        <source>The fast weight stream&apos;s header is not valid.</source>
        <translation>Der Kopf des schnellen Gewichtsstroms ist ungültig.</translation>
    </message>
    <message>
        <source>The output overlaps an input other than element for element.</source>
        <translation>Die Ausgabe überlappt eine Eingabe anders als elementweise.</translation>
    </message>
    <message>
        <source>Only register writes and DMA_WAIT may come between the members of a chain.</source>
        <translation>Zwischen den Gliedern einer Kette dürfen nur Registerzugriffe und DMA_WAIT stehen.</translation>
    </message>
    <message>
        <source>A chain has no last member.</source>
        <translation>Eine Kette hat kein letztes Glied.</translation>
    </message>
    <message>
        <source>Chain buffer {buffer} does not hold a whole map of this type.</source>
        <translation>Der Kettenpuffer {buffer} enthält keine ganze Map dieses Typs.</translation>
    </message>
    <message>
        <source>Accumulators can only be kept from one single block to another of the same shape.</source>
        <translation>Akkumulatoren lassen sich nur von einem einzelnen Block zu einem gleicher Form beibehalten.</translation>
    </message>
    <message>
        <source>This operation cannot take this place in a chain.</source>
        <translation>Diese Operation kann in einer Kette nicht an dieser Stelle stehen.</translation>
    </message>
    <message>
        <source>The members of a chain must have one shape, block and micro-block.</source>
        <translation>Die Glieder einer Kette müssen dieselbe Form, denselben Block und Mikroblock haben.</translation>
    </message>
    <message>
        <source>A chain may have 4 members, 3 buffers and 3 inputs from memory.</source>
        <translation>Eine Kette darf 4 Glieder, 3 Puffer und 3 Eingaben aus dem Speicher haben.</translation>
    </message>
    <message>
        <source>Sparse weights need two zeros in every four, and values of -127 to 127.</source>
        <translation>Dünn besetzte Gewichte brauchen zwei Nullen in je vier Werten und Werte von -127 bis 127.</translation>
    </message>
    <message>
        <source>The shift or multiplier of scale record {index} does not fit its field.</source>
        <translation>Verschiebung oder Multiplikator des Skalierungssatzes {index} passt nicht in sein Feld.</translation>
    </message>
    <message>
        <source>A branch needs KERNEL_WAIT 0 and DMA_WAIT 0 before it.</source>
        <translation>Vor einem Sprung müssen KERNEL_WAIT 0 und DMA_WAIT 0 stehen.</translation>
    </message>
    <message>
        <source>A scaled operand overflows 32 bits.</source>
        <translation>Ein skalierter Operand läuft über 32 Bit hinaus.</translation>
    </message>
    <message>
        <source>A DIV divides by zero.</source>
        <translation>Ein DIV teilt durch null.</translation>
    </message>
    <message>
        <source>The DMA&apos;s index {index} lies outside 0 to {highest}.</source>
        <translation>Der Index {index} des DMA liegt außerhalb von 0 bis {highest}.</translation>
    </message>
    <message>
        <source>At most one input may be the scalar, and only that one has no storage.</source>
        <translation>Höchstens eine Eingabe darf der Skalar sein, und nur diese hat keinen Speicher.</translation>
    </message>
    <message>
        <source>This operation cannot start its accumulators in this way.</source>
        <translation>Diese Operation kann ihre Akkumulatoren nicht auf diese Weise vorbelegen.</translation>
    </message>
    <message>
        <source>{bits}-bit accumulators do not suit this operation&apos;s input.</source>
        <translation>{bits}-Bit-Akkumulatoren passen nicht zur Eingabe dieser Operation.</translation>
    </message>
    <message>
        <source>This operation needs the global scale bit.</source>
        <translation>Diese Operation braucht das Bit für die globale Skalierung.</translation>
    </message>
    <message>
        <source>What this scale does to this operation is not defined.</source>
        <translation>Was diese Skalierung bei dieser Operation bewirkt, ist nicht festgelegt.</translation>
    </message>
    <message>
        <source>MUL, DIV and operations on 32 bits cannot scale their inputs.</source>
        <translation>MUL, DIV und Operationen auf 32 Bit können ihre Eingaben nicht skalieren.</translation>
    </message>
    <message>
        <source>This operation cannot take its weights in this format.</source>
        <translation>Diese Operation kann ihre Gewichte nicht in diesem Format annehmen.</translation>
    </message>
    <message>
        <source>A resize by {numerator}/{denominator} cannot start at {offset}.</source>
        <translation>Eine Größenänderung um {numerator}/{denominator} kann nicht bei {offset} beginnen.</translation>
    </message>
    <message>
        <source>This operation cannot transpose or reverse its output in this way.</source>
        <translation>Diese Operation kann ihre Ausgabe nicht auf diese Weise transponieren oder umkehren.</translation>
    </message>
    <message>
        <source>What limits do to the built-in tanh and sigmoid is not defined.</source>
        <translation>Was Grenzen beim eingebauten tanh und Sigmoid bewirken, ist nicht festgelegt.</translation>
    </message>
    <message>
        <source>The block {height}x{width}x{depth} cannot be transposed or reversed in this way.</source>
        <translation>Der Block {height}x{width}x{depth} lässt sich nicht auf diese Weise transponieren oder umkehren.</translation>
    </message>
    <message>
        <source>This operation has no micro-block of {height}x{width}x{depth}.</source>
        <translation>Diese Operation hat keinen Mikroblock von {height}x{width}x{depth}.</translation>
    </message>
    <message>
        <source>This resize cannot work in blocks of {height}x{width}x{depth}.</source>
        <translation>Diese Größenänderung kann nicht in Blöcken von {height}x{width}x{depth} arbeiten.</translation>
    </message>
    <message>
        <source>The block&apos;s input or accumulators do not fit their RAM.</source>
        <translation>Eingabe oder Akkumulatoren des Blocks passen nicht in ihr RAM.</translation>
    </message>
    <message>
        <source>a negative stride on the Ethos-U85</source>
        <translation>einen negativen Stride auf der Ethos-U85</translation>
    </message>
    <message>
        <source>tiles side by side on the Ethos-U85</source>
        <translation>nebeneinanderliegende Kacheln auf der Ethos-U85</translation>
    </message>
    <message>
        <source>rounding towards zero, or asymmetric double rounding</source>
        <translation>Rundung gegen null oder asymmetrische doppelte Rundung</translation>
    </message>
    <message>
        <source>IFM_UPSCALE on the Ethos-U85</source>
        <translation>IFM_UPSCALE auf der Ethos-U85</translation>
    </message>
    <message>
        <source>a matrix product with several rows or with scale records</source>
        <translation>ein Matrixprodukt mit mehreren Zeilen oder mit Skalierungssätzen</translation>
    </message>
    <message>
        <source>ARGMAX down the height, or of 16-bit values</source>
        <translation>ARGMAX entlang der Höhe oder von 16-Bit-Werten</translation>
    </message>
    <message>
        <source>POOL NONE of accumulators that were kept</source>
        <translation>POOL NONE auf beibehaltenen Akkumulatoren</translation>
    </message>
    <message>
        <source>a chain whose output is transposed</source>
        <translation>eine Kette mit transponierter Ausgabe</translation>
    </message>
    <message>
        <source>a strided DMA without indices, or with a negative stride</source>
        <translation>einen DMA mit Stride ohne Indizes oder mit negativem Stride</translation>
    </message>
    <message>
        <source>The input, output or weights have the wrong number of axes.</source>
        <translation>Eingabe, Ausgabe oder Gewichte haben die falsche Zahl von Achsen.</translation>
    </message>
    <message>
        <source>{system} reaches {memory} through {used} ports, but the {accelerator} has {ports}, so the estimates are too low.</source>
        <translation>{system} erreicht {memory} über {used} Ports, {accelerator} hat aber {ports}, daher sind die Schätzungen zu niedrig.</translation>
    </message>
    <message>
        <source>Its int48 result &quot;{name}&quot; would have to be stored.</source>
        <translation>Sein int48-Ergebnis „{name}“ müsste gespeichert werden.</translation>
    </message>
    <message>
        <source>It shifts {type} values.</source>
        <translation>Er verschiebt {type}-Werte.</translation>
    </message>
    <message>
        <source>It does not round.</source>
        <translation>Er rundet nicht.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is int4.</source>
        <translation>Der Tensor „{name}“ ist int4.</translation>
    </message>
    <message>
        <source>Quantise the model and export it for TOSA&apos;s integer profile; in ExecuTorch, use EthosUQuantizer.</source>
        <translation>Quantisieren Sie das Modell und exportieren Sie es für das Ganzzahlprofil von TOSA; in ExecuTorch mit EthosUQuantizer.</translation>
    </message>
    <message>
        <source>Only weights are int4.</source>
        <translation>Nur Gewichte sind int4.</translation>
    </message>
    <message>
        <source>Store the weights in their final order.</source>
        <translation>Speichern Sie die Gewichte in ihrer endgültigen Reihenfolge.</translation>
    </message>
    <message>
        <source>Freeze them, or express the product as a MATMUL.</source>
        <translation>Frieren Sie sie ein, oder schreiben Sie das Produkt als MATMUL.</translation>
    </message>
    <message>
        <source>Use int8 here, or target an Ethos-U85.</source>
        <translation>Verwenden Sie hier int8, oder wählen Sie eine Ethos-U85.</translation>
    </message>
    <message>
        <source>The values are int32, and a right shift rounds.</source>
        <translation>Die Werte sind int32, und eine Rechtsverschiebung rundet.</translation>
    </message>
    <message>
        <source>The output is not bool.</source>
        <translation>Die Ausgabe ist nicht bool.</translation>
    </message>
    <message>
        <source>There are {inputs} inputs and {outputs} outputs.</source>
        <translation>Es gibt {inputs} Eingaben und {outputs} Ausgaben.</translation>
    </message>
    <message>
        <source>A {output} output cannot be made from these inputs and attributes.</source>
        <translation>Aus diesen Eingaben und Attributen kann keine Ausgabe {output} entstehen.</translation>
    </message>
    <message>
        <source>The types are a combination that TOSA&apos;s integer profile, EXT-INT16 or EXT-INT4 has.</source>
        <translation>Die Typen sind eine Kombination aus dem Ganzzahlprofil von TOSA, EXT-INT16 oder EXT-INT4.</translation>
    </message>
    <message>
        <source>No tensor is empty, and the output&apos;s shape follows from the inputs and attributes.</source>
        <translation>Kein Tensor ist leer, und die Form der Ausgabe folgt aus Eingaben und Attributen.</translation>
    </message>
    <message>
        <source>Constant indices lie inside the input.</source>
        <translation>Konstante Indizes liegen innerhalb der Eingabe.</translation>
    </message>
    <message>
        <source>Its inputs and outputs differ from those of its blocks.</source>
        <translation>Seine Ein- und Ausgaben weichen von denen seiner Blöcke ab.</translation>
    </message>
    <message>
        <source>The archive would be larger than 4 GiB.</source>
        <translation>Das Archiv wäre größer als 4 GiB.</translation>
    </message>
    <message>
        <source>The archive is compressed. Save it with numpy.savez.</source>
        <translation>Das Archiv ist komprimiert. Speichern Sie es mit numpy.savez.</translation>
    </message>
    <message>
        <source>It has {inputs} inputs and {outputs} outputs, but takes {count} and one.</source>
        <translation>Er hat {inputs} Eingaben und {outputs} Ausgaben, nimmt aber {count} und eine.</translation>
    </message>
    <message>
        <source>Its attributes are missing.</source>
        <translation>Seine Attribute fehlen.</translation>
    </message>
    <message>
        <source>Its {name} must be {count} numbers from {lowest} to {highest}.</source>
        <translation>Sein {name} muss aus {count} Zahlen von {lowest} bis {highest} bestehen.</translation>
    </message>
    <message>
        <source>Its rounding mode is unknown, or is double without scale32.</source>
        <translation>Sein Rundungsmodus ist unbekannt oder doppelt ohne scale32.</translation>
    </message>
    <message>
        <source>TOSA allows neither scale32 for int48, nor unsigned values beside 32 bits.</source>
        <translation>TOSA erlaubt weder scale32 für int48 noch vorzeichenlose Werte neben 32 Bit.</translation>
    </message>
    <message>
        <source>Its mode is unknown.</source>
        <translation>Sein Modus ist unbekannt.</translation>
    </message>
    <message>
        <source>Its minimum is above its maximum.</source>
        <translation>Sein Minimum liegt über seinem Maximum.</translation>
    </message>
    <message>
        <source>It names a block that the model lacks.</source>
        <translation>Er nennt einen Block, den das Modell nicht hat.</translation>
    </message>
    <message>
        <source>This is TOSA {major}.{minor}, and Telltale reads TOSA 1.x. Export the model again for TOSA 1.0; in ExecuTorch, use a release whose Ethos-U target asks for TOSA-1.0+INT.</source>
        <translation>Das ist TOSA {major}.{minor}, und Telltale liest TOSA 1.x. Exportieren Sie das Modell neu für TOSA 1.0; in ExecuTorch mit einer Version, deren Ethos-U-Ziel TOSA-1.0+INT verlangt.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has an unknown type, or a shape that is free or too large. Export the model with fixed sizes.</source>
        <translation>Der Tensor „{name}“ hat einen unbekannten Typ oder eine freie oder zu große Form. Exportieren Sie das Modell mit festen Größen.</translation>
    </message>
    <message>
        <source>Constant &quot;{name}&quot; has {found} bytes, but needs {needed}.</source>
        <translation>Die Konstante „{name}“ hat {found} Bytes, braucht aber {needed}.</translation>
    </message>
    <message>
        <source>Two tensors are named &quot;{name}&quot;.</source>
        <translation>Zwei Tensoren heißen „{name}“.</translation>
    </message>
    <message>
        <source>Block &quot;{block}&quot; uses &quot;{name}&quot;, but has no such tensor.</source>
        <translation>Der Block „{block}“ verwendet „{name}“, hat aber keinen solchen Tensor.</translation>
    </message>
    <message>
        <source>The model has no block.</source>
        <translation>Das Modell hat keinen Block.</translation>
    </message>
    <message>
        <source>This NPU cannot store int48 values.</source>
        <translation>Diese NPU kann keine int48-Werte speichern.</translation>
    </message>
    <message>
        <source>An int16 bilinear resize must shrink by less than 16, and start within the first pixel.</source>
        <translation>Eine bilineare int16-Größenänderung muss um weniger als 16 verkleinern und im ersten Pixel beginnen.</translation>
    </message>
    <message>
        <source>Fuse rescales</source>
        <translation>Rescales fusionieren</translation>
    </message>
    <message>
        <source>Moves each RESCALE into the operator that makes its input or reads its result.</source>
        <translation>Verlegt jedes RESCALE in den Operator, der seine Eingabe erzeugt oder sein Ergebnis liest.</translation>
    </message>
    <message>
        <source>Moves transposes and reshapes behind elementwise operators, so that they meet and cancel.</source>
        <translation>Verschiebt Transpositionen und Umformungen hinter elementweise Operatoren, damit sie sich treffen und aufheben.</translation>
    </message>
    <message>
        <source>{earlier} {type} &quot;{name}&quot;: {reason} {remedy} [{rule}]</source>
        <translation>{earlier} {type} „{name}“: {reason} {remedy} [{rule}]</translation>
    </message>
    <message>
        <source>A model with control flow cannot have separate input and output regions.</source>
        <translation>Ein Modell mit Kontrollfluss kann keine getrennten Ein- und Ausgaberegionen haben.</translation>
    </message>
    <message>
        <source>The model&apos;s blocks call themselves, or are nested more than {limit} deep.</source>
        <translation>Die Blöcke des Modells rufen sich selbst auf oder sind tiefer als {limit} verschachtelt.</translation>
    </message>
    <message>
        <source>Raw output cannot hold &quot;{name}&quot;: it has more than six axes, or the NPU never touches it.</source>
        <translation>Die Rohausgabe kann „{name}“ nicht aufnehmen: Er hat mehr als sechs Achsen, oder die NPU berührt ihn nie.</translation>
    </message>
    <message>
        <source>The raw output&apos;s array &quot;{key}&quot; is missing or makes no sense.</source>
        <translation>Das Array „{key}“ der Rohausgabe fehlt oder ergibt keinen Sinn.</translation>
    </message>
    <message>
        <source>Raw output has no CPU to fall back on, but {type} &quot;{name}&quot; runs there. Replace that operator, or use --output-format tflite.</source>
        <translation>Die Rohausgabe hat keine CPU zum Ausweichen, aber {type} „{name}“ läuft dort. Ersetzen Sie diesen Operator, oder verwenden Sie --output-format tflite.</translation>
    </message>
    <message>
        <source>A shift count is outside the width of its type.</source>
        <translation>Ein Verschiebungsbetrag liegt außerhalb der Breite seines Typs.</translation>
    </message>
    <message>
        <source>Its inputs do not broadcast to one shape.</source>
        <translation>Seine Eingaben lassen sich nicht per Broadcast auf eine Form bringen.</translation>
    </message>
    <message>
        <source>The weights and the bias are constant, except in an int8 CONV2D or DEPTHWISE_CONV2D.</source>
        <translation>Gewichte und Bias sind konstant, außer in einer int8-CONV2D oder -DEPTHWISE_CONV2D.</translation>
    </message>
    <message>
        <source>The model&apos;s subgraphs call themselves, or are nested more than {limit} deep.</source>
        <translation>Die Teilgraphen des Modells rufen sich selbst auf oder sind mehr als {limit} Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The model has more than {limit} subgraphs, which is the limit.</source>
        <translation>Das Modell hat mehr als {limit} Teilgraphen und überschreitet damit die Grenze.</translation>
    </message>
    <message>
        <source>The model has more than {limit} tensors, which is the limit.</source>
        <translation>Das Modell hat mehr als {limit} Tensoren und überschreitet damit die Grenze.</translation>
    </message>
    <message>
        <source>The model has more than {limit} operators, which is the limit.</source>
        <translation>Das Modell hat mehr als {limit} Operatoren und überschreitet damit die Grenze.</translation>
    </message>
    <message>
        <source>The model&apos;s names, shapes, scales and options take more than {limit} MiB, which is the limit.</source>
        <translation>Namen, Formen, Skalen und Optionen des Modells belegen mehr als {limit} MiB und überschreiten damit die Grenze.</translation>
    </message>
    <message>
        <source>The source model declares &quot;{name}&quot; as {declared}, but computes it as {computed}. Export the model again.</source>
        <translation>Das Quellmodell deklariert „{name}“ als {declared}, berechnet es aber als {computed}. Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>The model asks for more than 2^38 multiply-adds, which is the limit for running one.</source>
        <translation>Das Modell verlangt mehr als 2^38 Multiplikationen mit Addition und überschreitet damit die Grenze für die Ausführung.</translation>
    </message>
    <message>
        <source>{blocked} of {all} operators cannot run on the NPU, and a TOSA model has no CPU fallback.</source>
        <translation>{blocked} von {all} Operatoren können nicht auf der NPU laufen, und ein TOSA-Modell kann nicht auf die CPU ausweichen.</translation>
    </message>
    <message>
        <source>Its sums overflow int32, so TOSA gives it no result.</source>
        <translation>Seine Summen laufen in int32 über, daher legt TOSA kein Ergebnis fest.</translation>
    </message>
    <message>
        <source>The NPU cannot run it.</source>
        <translation>Die NPU kann ihn nicht ausführen.</translation>
    </message>
    <message>
        <source>{verdict}. {explanation}</source>
        <translation>{verdict}. {explanation}</translation>
    </message>
    <message>
        <source>The model could not be verified. {cause}</source>
        <translation>Das Modell konnte nicht verifiziert werden. {cause}</translation>
    </message>
    <message>
        <source>Export each signature as a model of its own.</source>
        <translation>Exportieren Sie jede Signatur als eigenes Modell.</translation>
    </message>
    <message>
        <source>Open one model at a time, or three files together: a compiled model, its source model and the debug database (.xml) that links them.</source>
        <translation>Öffnen Sie ein Modell allein oder drei Dateien zusammen: ein kompiliertes Modell, sein Quellmodell und die Debug-Datenbank (.xml), die beide verknüpft.</translation>
    </message>
    <message>
        <source>The two models have different numbers of subgraphs, so they cannot be linked.</source>
        <translation>Die beiden Modelle haben verschieden viele Teilgraphen und lassen sich daher nicht verknüpfen.</translation>
    </message>
    <message>
        <source>Compiled, but damaged</source>
        <translation>Kompiliert, aber beschädigt</translation>
    </message>
    <message>
        <source>Compiled for {accelerator}, but cannot be decoded</source>
        <translation>Für {accelerator} kompiliert, aber nicht dekodierbar</translation>
    </message>
    <message>
        <source>Compiled for {accelerator}, not for the chosen NPU</source>
        <translation>Für {accelerator} kompiliert, nicht für die gewählte NPU</translation>
    </message>
    <message>
        <source>A driver refuses a stream that was made for another accelerator. Compile the source model again.</source>
        <translation>Ein Treiber lehnt Befehlsströme für andere Beschleuniger ab. Kompilieren Sie das Quellmodell neu.</translation>
    </message>
    <message>
        <source>Already compiled for {accelerator}</source>
        <translation>Bereits für {accelerator} kompiliert</translation>
    </message>
    <message>
        <source>TFLite Micro crashes as it loads this model: the first subgraph never calls subgraph {index}, whose kernels ask for scratch memory.</source>
        <translation>TFLite Micro stürzt beim Laden dieses Modells ab: Der erste Teilgraph ruft Teilgraph {index} nie auf, dessen Kernel Scratch-Speicher anfordern.</translation>
    </message>
    <message>
        <source>Cannot compile</source>
        <translation>Nicht kompilierbar</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>The compiled file takes {size}, and the limit is {limit}.</source>
        <translation>Die kompilierte Datei belegt {size}, und die Grenze liegt bei {limit}.</translation>
    </message>
    <message>
        <source>Will not load</source>
        <translation>Lässt sich nicht laden</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Zu langsam</translation>
    </message>
    <message>
        <source>{value} is not a size such as 393216, 384K or 2M</source>
        <translation>{value} ist keine Größe wie 393216, 384K oder 2M</translation>
    </message>
    <message>
        <source>The NPU, such as ethos-u55-128.</source>
        <translation>Die NPU, etwa ethos-u55-128.</translation>
    </message>
    <message>
        <source>An .ini file of systems and memory modes. May be repeated.</source>
        <translation>Eine .ini-Datei mit Systemen und Speichermodi. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>A System_Config section.</source>
        <translation>Ein System_Config-Abschnitt.</translation>
    </message>
    <message>
        <source>A Memory_Mode section.</source>
        <translation>Ein Memory_Mode-Abschnitt.</translation>
    </message>
    <message>
        <source>The SRAM limit, in bytes or as 384K.</source>
        <translation>Die SRAM-Grenze, in Bytes oder wie 384K.</translation>
    </message>
    <message>
        <source>The fastest schedule within the limit, or the least SRAM.</source>
        <translation>Der schnellste Ablauf innerhalb der Grenze oder der geringste SRAM-Bedarf.</translation>
    </message>
    <message>
        <source>Replace it with supported operators. If it is small and comes first or last, it can stay on a CPU whose runtime has a kernel for it.</source>
        <translation>Ersetzen Sie ihn durch unterstützte Operatoren. Ist er klein und steht am Anfang oder Ende, kann er auf einer CPU bleiben, deren Laufzeitumgebung einen Kernel dafür hat.</translation>
    </message>
    <message>
        <source>The model&apos;s subgraphs call each other too often for its memory to be planned.</source>
        <translation>Die Teilgraphen des Modells rufen einander zu oft auf, als dass sein Speicher geplant werden könnte.</translation>
    </message>
    <message>
        <source>the reference kernels</source>
        <translation>den Referenz-Kerneln</translation>
    </message>
    <message>
        <source>CMSIS-NN&apos;s Helium kernels</source>
        <translation>den Helium-Kerneln von CMSIS-NN</translation>
    </message>
    <message>
        <source>CMSIS-NN&apos;s DSP kernels</source>
        <translation>den DSP-Kerneln von CMSIS-NN</translation>
    </message>
    <message>
        <source>the compiled model</source>
        <translation>Kompiliertes Modell</translation>
    </message>
    <message>
        <source>the constraint report</source>
        <translation>Regelbericht</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>TensorFlow Lite model</source>
        <translation>TensorFlow-Lite-Modell</translation>
    </message>
    <message>
        <source>Raw output</source>
        <translation>Rohausgabe</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>the table of layers</source>
        <translation>Schichtentabelle</translation>
    </message>
    <message>
        <source>Vela&apos;s summary table</source>
        <translation>Velas Übersichtstabelle</translation>
    </message>
    <message>
        <source>the debug database</source>
        <translation>Debug-Datenbank</translation>
    </message>
    <message>
        <source>Debug database</source>
        <translation>Debug-Datenbank</translation>
    </message>
    <message>
        <source>the runtime info</source>
        <translation>Laufzeitinformationen</translation>
    </message>
    <message>
        <source>Protocol buffer</source>
        <translation>Protocol Buffer</translation>
    </message>
    <message>
        <source>node data for Model Explorer</source>
        <translation>Knotendaten für Model Explorer</translation>
    </message>
    <message>
        <source>Only a source model that has been compiled has {subject}.</source>
        <translation>Das gibt es nur für ein Quellmodell, das kompiliert wurde: {subject}.</translation>
    </message>
    <message>
        <source>{verdict}. {placement}</source>
        <translation>{verdict}. {placement}</translation>
    </message>
    <message>
        <source>The table is not valid UTF-16. Save it as UTF-8.</source>
        <translation>Die Tabelle ist kein gültiges UTF-16. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>The debug database is not valid UTF-16. Save it as UTF-8.</source>
        <translation>Die Debug-Datenbank ist kein gültiges UTF-16. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>The sparse tensor {name} has damaged indices.</source>
        <translation>Der dünn besetzte Tensor {name} hat beschädigte Indizes.</translation>
    </message>
    <message>
        <source>The shapes of its weights, bias and state do not fit its input and rank.</source>
        <translation>Die Formen seiner Gewichte, seines Bias und seines Zustands passen nicht zu Eingang und Rang.</translation>
    </message>
    <message>
        <source>a chained operand that is not NHCWB16</source>
        <translation>einen verketteten Operanden, der nicht NHCWB16 ist</translation>
    </message>
    <message>
        <source>an NHWC map whose STRIDE_C is not the size of an element</source>
        <translation>eine NHWC-Merkmalskarte, deren STRIDE_C nicht die Elementgröße ist</translation>
    </message>
    <message>
        <source>a reduce-sum whose input has a zero point on the Ethos-U85</source>
        <translation>eine Summenreduktion, deren Eingang auf der Ethos-U85 einen Nullpunkt hat</translation>
    </message>
    <message>
        <source>a 32-bit reduce-sum of an NHCWB16 input</source>
        <translation>eine 32-Bit-Summenreduktion eines NHCWB16-Eingangs</translation>
    </message>
    <message>
        <source>a reduce-sum with blocks of this depth</source>
        <translation>eine Summenreduktion mit Blöcken dieser Tiefe</translation>
    </message>
    <message>
        <source>a chain that takes its buffers in another order than 0, 1, 2</source>
        <translation>eine Kette, die ihre Puffer in anderer Reihenfolge als 0, 1, 2 nimmt</translation>
    </message>
    <message>
        <source>an elementwise operation whose IFM_DEPTH_M1 is not that of its input</source>
        <translation>eine elementweise Operation, deren IFM_DEPTH_M1 nicht die ihres Eingangs ist</translation>
    </message>
    <message>
        <source>a 16-bit elementwise operation with 32-bit accumulators</source>
        <translation>eine elementweise 16-Bit-Operation mit 32-Bit-Akkumulatoren</translation>
    </message>
    <message>
        <source>an average pool from int16 to int32</source>
        <translation>ein Mittelwert-Pooling von int16 nach int32</translation>
    </message>
    <message>
        <source>No stream of Vela 5.1.0 has {feature}.</source>
        <translation>Kein Befehlsstrom von Vela 5.1.0 hat {feature}.</translation>
    </message>
    <message>
        <source>a full DMA queue in place of a DMA_WAIT</source>
        <translation>eine volle DMA-Warteschlange anstelle eines DMA_WAIT</translation>
    </message>
    <message>
        <source>a BLOCKDEP that is safe only if every block in depth makes a job</source>
        <translation>ein BLOCKDEP, das nur sicher ist, wenn jeder Block in der Tiefe einen Job erzeugt</translation>
    </message>
    <message>
        <source>A MUL saturates its 32-bit result. Only older versions of Vela rely on that.</source>
        <translation>Ein MUL sättigt sein 32-Bit-Ergebnis. Nur ältere Versionen von Vela verlassen sich darauf.</translation>
    </message>
    <message>
        <source>a scratch buffer of {type}</source>
        <translation>einen Scratch-Puffer von {type}</translation>
    </message>
    <message>
        <source>With {kernels}, TFLite Micro puts {buffer} on top of the state &apos;{state}&apos;, so inferences after the first go wrong.</source>
        <translation>Mit {kernels} legt TFLite Micro {buffer} über den Zustand „{state}“, sodass alle Inferenzen nach der ersten falsch werden.</translation>
    </message>
    <message>
        <source>The plan gives the state &apos;{state}&apos; no place, and in this subgraph neither does TFLite Micro.</source>
        <translation>Der Plan gibt dem Zustand „{state}“ keinen Platz, und TFLite Micro in diesem Teilgraphen auch nicht.</translation>
    </message>
    <message>
        <source>it is {type}</source>
        <translation>er ist {type}</translation>
    </message>
    <message>
        <source>it has other custom options</source>
        <translation>er hat andere benutzerdefinierte Optionen</translation>
    </message>
    <message>
        <source>its {option} is {actual} instead of {expected}</source>
        <translation>sein {option} ist {actual} statt {expected}</translation>
    </message>
    <message>
        <source>its constant &quot;{name}&quot; has other values</source>
        <translation>seine Konstante „{name}“ hat andere Werte</translation>
    </message>
    <message>
        <source>its tensor &quot;{name}&quot; has another type, shape or quantisation</source>
        <translation>sein Tensor „{name}“ hat einen anderen Typ, eine andere Form oder Quantisierung</translation>
    </message>
    <message>
        <source>it has another number of inputs or outputs</source>
        <translation>er hat eine andere Zahl von Ein- oder Ausgängen</translation>
    </message>
    <message>
        <source>The compiled model has {operator}, which the source lacks.</source>
        <translation>Das kompilierte Modell hat {operator}, der im Quellmodell fehlt.</translation>
    </message>
    <message>
        <source>In the compiled model, {operator} is not the source&apos;s: {difference}.</source>
        <translation>Im kompilierten Modell ist {operator} nicht der des Quellmodells: {difference}.</translation>
    </message>
    <message>
        <source>The compiled model lacks {operator}.</source>
        <translation>Dem kompilierten Modell fehlt {operator}.</translation>
    </message>
    <message>
        <source>The compiled model lacks the signature &quot;{key}&quot;, or gives it other inputs or outputs.</source>
        <translation>Dem kompilierten Modell fehlt die Signatur „{key}“, oder sie hat dort andere Ein- oder Ausgänge.</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; (subgraph {subgraph}, operator {index})</source>
        <translation>{type} „{name}“ (Teilgraph {subgraph}, Operator {index})</translation>
    </message>
    <message>
        <source>seeded values that reach it</source>
        <translation>erzeugten Werten, die ihn erreichen,</translation>
    </message>
    <message>
        <source>input {number}</source>
        <translation>Eingabe {number}</translation>
    </message>
    <message>
        <source>The first difference seen is in {origin}. On {input}, element [{place}] is {actual} instead of {expected}. Values that differ there: {count}, by up to {largest}.</source>
        <translation>Der erste Unterschied zeigt sich in {origin}. Bei {input} ist Element [{place}] {actual} statt {expected}. Dort abweichende Werte: {count}, um bis zu {largest}.</translation>
    </message>
    <message>
        <source>The simulator found no fault, but not all of the model could be compared with its source.</source>
        <translation>Der Simulator fand keinen Fehler, aber nicht das ganze Modell ließ sich mit seiner Quelle vergleichen.</translation>
    </message>
    <message>
        <source>{operator} never ran, so it was not compared.</source>
        <translation>{operator} lief nie und wurde daher nicht verglichen.</translation>
    </message>
    <message>
        <source>{operator} gave one result on every input tried, so a fault in it would not show.</source>
        <translation>{operator} lieferte bei jeder versuchten Eingabe dasselbe Ergebnis, sodass ein Fehler darin nicht auffiele.</translation>
    </message>
    <message>
        <source>The result of {operator} changed no value that was compared.</source>
        <translation>Das Ergebnis von {operator} änderte keinen verglichenen Wert.</translation>
    </message>
    <message>
        <source>{gap} Further operators like it: {count}.</source>
        <translation>{gap} Weitere solche Operatoren: {count}.</translation>
    </message>
    <message>
        <source>Neither model is compiled, so there is nothing to verify. Compile the second first.</source>
        <translation>Keines der Modelle ist kompiliert, also gibt es nichts zu verifizieren. Kompilieren Sie zuerst das zweite.</translation>
    </message>
    <message>
        <source>Without the source model, no result could be compared.</source>
        <translation>Ohne das Quellmodell ließ sich kein Ergebnis vergleichen.</translation>
    </message>
    <message>
        <source>{reason} Nothing was written.</source>
        <translation>{reason} Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>The {severity} {id} fails the build. {cause}</source>
        <translation>Der Befund {id} ({severity}) lässt den Build scheitern. {cause}</translation>
    </message>
    <message>
        <source>{verdict} The model fails as it loads, or in its first inference.</source>
        <translation>{verdict} Das Modell scheitert beim Laden oder bei der ersten Inferenz.</translation>
    </message>
    <message>
        <source>{verdict} It reports no error.</source>
        <translation>{verdict} Ein Fehler wird nicht gemeldet.</translation>
    </message>
    <message>
        <source>{accelerator} would run none of this model.</source>
        <translation>{accelerator} würde nichts von diesem Modell ausführen.</translation>
    </message>
    <message>
        <source>With {accelerator} an inference takes about {after} instead of {before}.</source>
        <translation>Mit {accelerator} dauert eine Inferenz etwa {after} statt {before}.</translation>
    </message>
    <message>
        <source>Compile it for the NPU.</source>
        <translation>Kompilieren Sie es für die NPU.</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>time without the CPU&apos;s</source>
        <translation>Zeit ohne die der CPU</translation>
    </message>
    <message>
        <source>CPU operators</source>
        <translation>CPU-Operatoren</translation>
    </message>
    <message>
        <source>{cause} {operator} takes {size}.</source>
        <translation>{cause} {operator} belegt {size}.</translation>
    </message>
    <message>
        <source>Optimise for performance, which cuts the layers into fewer stripes.</source>
        <translation>Optimieren Sie auf Leistung; das teilt die Schichten in weniger Streifen.</translation>
    </message>
    <message>
        <source>The flash limit is {limit}, and the file takes {parts}.</source>
        <translation>Die Flash-Grenze ist {limit}, und die Datei belegt {parts}.</translation>
    </message>
    <message>
        <source>The commands are the largest part. Make the layers with the most commands smaller.</source>
        <translation>Die Befehle sind der größte Teil. Verkleinern Sie die Schichten mit den meisten Befehlen.</translation>
    </message>
    <message>
        <source>The CPU&apos;s constants are the largest part, and are not compressed. Make those layers smaller, or change them so that the NPU takes them.</source>
        <translation>Die Konstanten der CPU sind der größte Teil und nicht komprimiert. Verkleinern Sie diese Schichten, oder ändern Sie sie so, dass die NPU sie übernimmt.</translation>
    </message>
    <message>
        <source>The graph and its metadata are the largest part. Export it with no metadata, shorter names or fewer operators.</source>
        <translation>Der Graph und seine Metadaten sind der größte Teil. Exportieren Sie ohne Metadaten, mit kürzeren Namen oder weniger Operatoren.</translation>
    </message>
    <message>
        <source>There is room for an arena of {limit}, and the model needs {parts}.</source>
        <translation>Es ist Platz für eine Arena von {limit}, und das Modell braucht {parts}.</translation>
    </message>
    <message>
        <source>Give the firmware an arena of that size, or put the limit on the whole arena.</source>
        <translation>Geben Sie der Firmware eine Arena dieser Größe, oder begrenzen Sie die ganze Arena.</translation>
    </message>
    <message>
        <source>The time limit is {limit}, and an inference takes {time}.</source>
        <translation>Die Zeitgrenze ist {limit}, und eine Inferenz dauert {time}.</translation>
    </message>
    <message>
        <source>Check the model&apos;s accuracy, or leave the option out for exact results.</source>
        <translation>Prüfen Sie die Genauigkeit des Modells, oder lassen Sie die Option für exakte Ergebnisse weg.</translation>
    </message>
    <message>
        <source>Run the exported self-test on your device before you rely on it.</source>
        <translation>Führen Sie den exportierten Selbsttest auf Ihrem Gerät aus, bevor Sie sich darauf verlassen.</translation>
    </message>
    <message>
        <source>The NPU has a close form of what stays on the CPU here: {operators}.</source>
        <translation>Die NPU hat eine Näherung für das, was hier auf der CPU bleibt: {operators}.</translation>
    </message>
    <message>
        <source>Quantisation has destroyed tensor &quot;{name}&quot;: one step of it is {scale}, so the values that matter all get one code. This affects {operators}.</source>
        <translation>Die Quantisierung hat den Tensor „{name}“ zerstört: Ein Schritt beträgt {scale}, sodass alle wesentlichen Werte denselben Code erhalten. Betroffen: {operators}.</translation>
    </message>
    <message>
        <source>Look for a huge constant, such as an attention mask of -1e9, or for outliers in the sample data. Mask with about -20, and quantise again.</source>
        <translation>Suchen Sie nach einer riesigen Konstante, etwa einer Attention-Maske von -1e9, oder nach Ausreißern in den Beispieldaten. Maskieren Sie mit etwa -20, und quantisieren Sie erneut.</translation>
    </message>
    <message>
        <source>The least SRAM, {least}, takes the NPU {times} times as long as the fastest schedule.</source>
        <translation>Mit dem kleinsten SRAM, {least}, braucht die NPU {times}-mal so lange wie mit dem schnellsten Ablaufplan.</translation>
    </message>
    <message>
        <source>The goal Performance with a limit of {bytes} bytes ({rounded}) takes {times} times as long as the fastest.</source>
        <translation>Das Ziel Performance mit einer Grenze von {bytes} Bytes ({rounded}) braucht {times}-mal so lange wie der schnellste.</translation>
    </message>
    <message>
        <source>{cause} {change}</source>
        <translation>{cause} {change}</translation>
    </message>
    <message>
        <source>Only a TFLite model that has not been compiled can run without the NPU.</source>
        <translation>Nur ein noch nicht kompiliertes TFLite-Modell kann ohne die NPU laufen.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>{words}</source>
        <translation>{words}</translation>
    </message>
    <message>
        <source>{processor} at {clock} MHz</source>
        <translation>{processor} mit {clock} MHz</translation>
    </message>
    <message>
        <source>{processor}, clock unknown</source>
        <translation>{processor}, Takt unbekannt</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>Memories</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}, {second}</translation>
    </message>
    <message>
        <source>{size}</source>
        <translation>{size}</translation>
    </message>
    <message>
        <source>{total}: {parts}</source>
        <translation>{total}: {parts}</translation>
    </message>
    <message>
        <source>{size} of tensors</source>
        <translation>{size} Tensoren</translation>
    </message>
    <message>
        <source>{size} for the runtime</source>
        <translation>{size} für die Laufzeit</translation>
    </message>
    <message>
        <source>{size} of weights</source>
        <translation>{size} Gewichte</translation>
    </message>
    <message>
        <source>{size} of commands</source>
        <translation>{size} Befehle</translation>
    </message>
    <message>
        <source>{size} of graph and metadata</source>
        <translation>{size} Graph und Metadaten</translation>
    </message>
    <message>
        <source>about {time}</source>
        <translation>etwa {time}</translation>
    </message>
    <message>
        <source>about {time} on the NPU, and an unknown time on the CPU</source>
        <translation>etwa {time} auf der NPU und eine unbekannte Zeit auf der CPU</translation>
    </message>
    <message>
        <source>about {time}: {npu} on the NPU and {cpu} on the CPU</source>
        <translation>etwa {time}: {npu} auf der NPU und {cpu} auf der CPU</translation>
    </message>
    <message>
        <source>about {time}, all on the CPU</source>
        <translation>etwa {time}, alles auf der CPU</translation>
    </message>
    <message>
        <source>{time}, for one pass through its loops</source>
        <translation>{time}, für einen Durchlauf seiner Schleifen</translation>
    </message>
    <message>
        <source>Time on a {core} is not estimated.</source>
        <translation>Die Zeit auf einem {core} wird nicht geschätzt.</translation>
    </message>
    <message>
        <source>The CPU&apos;s time is for a {core} at {clock} MHz with {kernels}.</source>
        <translation>Die CPU-Zeit gilt für einen {core} mit {clock} MHz ({kernels}).</translation>
    </message>
    <message>
        <source>The CPU&apos;s time is for a {core} at the NPU&apos;s {clock} MHz with {kernels}.</source>
        <translation>Die CPU-Zeit gilt für einen {core} mit den {clock} MHz der NPU ({kernels}).</translation>
    </message>
    <message>
        <source>Results may be wrong</source>
        <translation>Ergebnisse können falsch sein</translation>
    </message>
    <message>
        <source>An inference takes about {time}, and the limit is {limit}.</source>
        <translation>Eine Inferenz dauert etwa {time}, und die Grenze ist {limit}.</translation>
    </message>
    <message>
        <source>That is the mainline driver, accel/ethosu. Use the board vendor&apos;s, or pin that operator to the CPU.</source>
        <translation>Gemeint ist der Mainline-Treiber accel/ethosu. Nehmen Sie den des Board-Herstellers, oder legen Sie diesen Operator auf die CPU fest.</translation>
    </message>
    <message>
        <source>Export the model with simpler control flow.</source>
        <translation>Exportieren Sie das Modell mit einfacherem Kontrollfluss.</translation>
    </message>
    <message>
        <source>With --live-weights, the NPU writes weight streams while it runs. That has no precedent on hardware: only the simulator has checked it.</source>
        <translation>Mit --live-weights schreibt die NPU Gewichtsströme, während sie läuft. Dafür gibt es auf Hardware kein Vorbild: Nur der Simulator hat es geprüft.</translation>
    </message>
    <message>
        <source>The model needs an arena of at least {needed} bytes ({rounded}), and there is room for {limit} bytes.</source>
        <translation>Das Modell braucht eine Arena von mindestens {needed} Bytes ({rounded}), und Platz ist für {limit} Bytes.</translation>
    </message>
    <message>
        <source>A board&apos;s NPU, memories, CPU and limits, by name or from its .ini file.</source>
        <translation>NPU, Speicher, CPU und Grenzen eines Boards, per Name oder aus seiner .ini-Datei.</translation>
    </message>
    <message>
        <source>The CPU&apos;s clock; the board&apos;s or else the NPU&apos;s unless given.</source>
        <translation>Der Takt der CPU; ohne Angabe der des Boards oder sonst der der NPU.</translation>
    </message>
    <message>
        <source>What TFLite Micro is built with; cmsis-nn unless given.</source>
        <translation>Womit TFLite Micro gebaut ist; ohne Angabe cmsis-nn.</translation>
    </message>
    <message>
        <source>Also allow lowerings that are not exact, and report their largest errors.</source>
        <translation>Auch nicht exakte Umsetzungen zulassen und ihre größten Fehler angeben.</translation>
    </message>
    <message>
        <source>Let the U55 and U65 write an operand into a weight stream. No hardware is known to have run that.</source>
        <translation>U55 und U65 dürfen einen Operanden in einen Gewichtsstrom schreiben. Es ist keine Hardware bekannt, auf der das gelaufen ist.</translation>
    </message>
    <message>
        <source>Leave the LOG_SOFTMAX out if only the best class is needed.</source>
        <translation>Lassen Sie LOG_SOFTMAX weg, wenn nur die beste Klasse gebraucht wird.</translation>
    </message>
    <message>
        <source>The length of a normalised vector</source>
        <translation>Die Länge eines normierten Vektors</translation>
    </message>
    <message>
        <source>Normalise in your firmware.</source>
        <translation>Normieren Sie in Ihrer Firmware.</translation>
    </message>
    <message>
        <source>Only a convolution has an int48 result, and only RESCALEs read it.</source>
        <translation>Nur eine Faltung hat ein int48-Ergebnis, und nur RESCALEs lesen es.</translation>
    </message>
    <message>
        <source>Leave it on the CPU.</source>
        <translation>Lassen Sie ihn auf der CPU.</translation>
    </message>
    <message>
        <source>can be off by one step with int16 data</source>
        <translation>kann bei int16-Daten um eine Stufe abweichen</translation>
    </message>
    <message>
        <source>gives wrong results for groups with int16 data, int4 weights or no bias</source>
        <translation>liefert bei Gruppen mit int16-Daten, int4-Gewichten oder ohne Bias falsche Ergebnisse</translation>
    </message>
    <message>
        <source>starts every inference from empty state</source>
        <translation>beginnt jede Inferenz mit leerem Zustand</translation>
    </message>
    <message>
        <source>gives wrong results for many shapes with int8 data</source>
        <translation>liefert bei int8-Daten für viele Formen falsche Ergebnisse</translation>
    </message>
    <message>
        <source>ignores its fused activation</source>
        <translation>ignoriert seine fusionierte Aktivierung</translation>
    </message>
    <message>
        <source>swaps the axes of an int8 matrix that should stay as it is</source>
        <translation>vertauscht die Achsen einer int8-Matrix, die bleiben sollte, wie sie ist</translation>
    </message>
    <message>
        <source>scrambles int8 data of 5 axes</source>
        <translation>verwürfelt int8-Daten mit 5 Achsen</translation>
    </message>
    <message>
        <source>overflows on int16 rows of one value</source>
        <translation>läuft bei int16-Zeilen mit einem Wert über</translation>
    </message>
    <message>
        <source>misreads an int32 bias with int16 data</source>
        <translation>liest bei int16-Daten einen int32-Bias falsch</translation>
    </message>
    <message>
        <source>ignores its output&apos;s scale and zero point</source>
        <translation>ignoriert Skala und Nullpunkt seiner Ausgabe</translation>
    </message>
    <message>
        <source>can be off by hundreds of steps with int16 data</source>
        <translation>kann bei int16-Daten um Hunderte Stufen abweichen</translation>
    </message>
    <message>
        <source>can be off by one step with a negative slope</source>
        <translation>kann bei negativer Steigung um eine Stufe abweichen</translation>
    </message>
    <message>
        <source>gives wrong results with int16 data</source>
        <translation>liefert bei int16-Daten falsche Ergebnisse</translation>
    </message>
    <message>
        <source>pads with 0 in place of the zero point</source>
        <translation>füllt mit 0 statt mit dem Nullpunkt auf</translation>
    </message>
    <message>
        <source>writes past its outputs, to which the file gives no shape</source>
        <translation>schreibt über seine Ausgaben hinaus, denen die Datei keine Form gibt</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s {kernel} {fault}.</source>
        <translation>{kernel} von TFLite Micro {fault}.</translation>
    </message>
    <message>
        <source>CMSIS-NN&apos;s {kernel} {fault}.</source>
        <translation>{kernel} von CMSIS-NN {fault}.</translation>
    </message>
    <message>
        <source>{rank} axes; it takes {highest}</source>
        <translation>{rank} Achsen; möglich sind {highest}</translation>
    </message>
    <message>
        <source>{type} data; it takes {types}</source>
        <translation>{type}-Daten; möglich sind {types}</translation>
    </message>
    <message>
        <source>an output of {type}; it gives {types}</source>
        <translation>eine Ausgabe vom Typ {type}; möglich sind {types}</translation>
    </message>
    <message>
        <source>{first} data with {second} data</source>
        <translation>{first}-Daten mit {second}-Daten</translation>
    </message>
    <message>
        <source>axes, sizes or indices of {type}</source>
        <translation>Achsen, Größen oder Indizes vom Typ {type}</translation>
    </message>
    <message>
        <source>axes or sizes that are not constant</source>
        <translation>Achsen oder Größen, die nicht konstant sind</translation>
    </message>
    <message>
        <source>an output with an axis of size 0</source>
        <translation>eine Ausgabe mit einer Achse der Größe 0</translation>
    </message>
    <message>
        <source>{type} data</source>
        <translation>{type}-Daten</translation>
    </message>
    <message>
        <source>intermediate tensors that have a size</source>
        <translation>Zwischentensoren, die eine Größe haben</translation>
    </message>
    <message>
        <source>int16 data with a zero point</source>
        <translation>int16-Daten mit Nullpunkt</translation>
    </message>
    <message>
        <source>inputs with another scale or zero point than the output&apos;s</source>
        <translation>Eingaben mit anderer Skala oder anderem Nullpunkt als die Ausgabe</translation>
    </message>
    <message>
        <source>an output other than scale {scale} and zero point {zero}</source>
        <translation>eine andere Ausgabe als mit Skala {scale} und Nullpunkt {zero}</translation>
    </message>
    <message>
        <source>{data} data with {weights} weights</source>
        <translation>{data}-Daten mit {weights}-Gewichten</translation>
    </message>
    <message>
        <source>weights without a scale</source>
        <translation>Gewichte ohne Skala</translation>
    </message>
    <message>
        <source>a bias that is left out</source>
        <translation>einen ausgelassenen Bias</translation>
    </message>
    <message>
        <source>an int32 bias with int16 data</source>
        <translation>einen int32-Bias bei int16-Daten</translation>
    </message>
    <message>
        <source>weights with a zero point</source>
        <translation>Gewichte mit Nullpunkt</translation>
    </message>
    <message>
        <source>a scale for each channel with int16 data or int4 weights</source>
        <translation>eine Skala je Kanal bei int16-Daten oder int4-Gewichten</translation>
    </message>
    <message>
        <source>a bias whose scale is not the input&apos;s times the weights&apos;</source>
        <translation>einen Bias, dessen Skala nicht das Produkt der Skalen von Eingabe und Gewichten ist</translation>
    </message>
    <message>
        <source>int32 data with a scale</source>
        <translation>int32-Daten mit Skala</translation>
    </message>
    <message>
        <source>data without a scale</source>
        <translation>Daten ohne Skala</translation>
    </message>
    <message>
        <source>an output scale so far below its inputs&apos;</source>
        <translation>eine Ausgabeskala so weit unter der der Eingaben</translation>
    </message>
    <message>
        <source>an output whose zero point is not -128</source>
        <translation>eine Ausgabe, deren Nullpunkt nicht -128 ist</translation>
    </message>
    <message>
        <source>an int16 input with a scale as large as {scale}</source>
        <translation>eine int16-Eingabe mit einer so großen Skala wie {scale}</translation>
    </message>
    <message>
        <source>an input scale this small</source>
        <translation>eine so kleine Eingabeskala</translation>
    </message>
    <message>
        <source>an output without exactly one scale</source>
        <translation>eine Ausgabe ohne genau eine Skala</translation>
    </message>
    <message>
        <source>coupled input and forget gates</source>
        <translation>gekoppelte Input- und Forget-Gates</translation>
    </message>
    <message>
        <source>peepholes</source>
        <translation>Peepholes</translation>
    </message>
    <message>
        <source>a projection</source>
        <translation>eine Projektion</translation>
    </message>
    <message>
        <source>layer normalisation</source>
        <translation>Schichtnormalisierung</translation>
    </message>
    <message>
        <source>the older form with 20 inputs</source>
        <translation>die ältere Form mit 20 Eingaben</translation>
    </message>
    <message>
        <source>state that is not in variable tensors</source>
        <translation>Zustand, der nicht in variablen Tensoren liegt</translation>
    </message>
    <message>
        <source>an ellipsis or a new axis</source>
        <translation>eine Ellipse oder eine neue Achse</translation>
    </message>
    <message>
        <source>axes that are not next to each other</source>
        <translation>Achsen, die nicht nebeneinander liegen</translation>
    </message>
    <message>
        <source>{count} inputs; it takes {most}</source>
        <translation>{count} Eingaben; möglich sind {most}</translation>
    </message>
    <message>
        <source>int8 data whose scale is not between 0 and 1</source>
        <translation>int8-Daten, deren Skala nicht zwischen 0 und 1 liegt</translation>
    </message>
    <message>
        <source>a fused activation</source>
        <translation>eine fusionierte Aktivierung</translation>
    </message>
    <message>
        <source>an output whose size is only known while the model runs</source>
        <translation>eine Ausgabe, deren Größe erst zur Laufzeit bekannt ist</translation>
    </message>
    <message>
        <source>an output of fewer than 2 or more than 4 axes</source>
        <translation>eine Ausgabe mit weniger als 2 oder mehr als 4 Achsen</translation>
    </message>
    <message>
        <source>fewer than 3 axes</source>
        <translation>weniger als 3 Achsen</translation>
    </message>
    <message>
        <source>CMSIS-NN&apos;s FULLY_CONNECTED halts on a mistaken assertion when it has one weight scale, an output of more than 2 axes, and one of the model&apos;s first four scratch buffers.</source>
        <translation>FULLY_CONNECTED von CMSIS-NN hält an einer irrtümlichen Assertion an, wenn es eine einzige Gewichtsskala, eine Ausgabe mit mehr als 2 Achsen und einen der ersten vier Arbeitspuffer des Modells hat.</translation>
    </message>
    <message>
        <source>Build TFLite Micro with NDEBUG, or give the weights a scale for each channel.</source>
        <translation>Bauen Sie TFLite Micro mit NDEBUG, oder geben Sie den Gewichten eine Skala je Kanal.</translation>
    </message>
    <message>
        <source>TFLite has a kernel.</source>
        <translation>TFLite hat einen Kernel.</translation>
    </message>
    <message>
        <source>The arena is sized for {chosen}. With {other} it needs {bytes} bytes.</source>
        <translation>Die Arena ist für diese Kernel bemessen: {chosen}. Für {other} braucht sie {bytes} Bytes.</translation>
    </message>
    <message>
        <source>The driver&apos;s default ports do not suit {mode}. Build it with NPU_QCONFIG={queue}, NPU_REGIONCFG_0={constants}, NPU_REGIONCFG_1={arena} and NPU_REGIONCFG_2={cache}.</source>
        <translation>Die Standardports des Treibers passen nicht zu {mode}. Bauen Sie ihn mit NPU_QCONFIG={queue}, NPU_REGIONCFG_0={constants}, NPU_REGIONCFG_1={arena} und NPU_REGIONCFG_2={cache}.</translation>
    </message>
    <message>
        <source>{model} on {board} ({accelerator})</source>
        <translation>{model} auf {board} ({accelerator})</translation>
    </message>
    <message>
        <source>{used} of {limit}</source>
        <translation>{used} von {limit}</translation>
    </message>
    <message>
        <source>{verdict} SRAM: {sram}. Flash: {flash}. Time: {time}.</source>
        <translation>{verdict} SRAM: {sram}. Flash: {flash}. Zeit: {time}.</translation>
    </message>
    <message>
        <source>The arena takes {parts}.</source>
        <translation>Die Arena belegt {parts}.</translation>
    </message>
    <message>
        <source>The file takes {parts}.</source>
        <translation>Die Datei belegt {parts}.</translation>
    </message>
    <message>
        <source>Densify constants</source>
        <translation>Konstanten verdichten</translation>
    </message>
    <message>
        <source>Writes sparse weights out in full, for the NPU&apos;s own compression.</source>
        <translation>Schreibt dünn besetzte Gewichte vollständig aus, für die eigene Kompression der NPU.</translation>
    </message>
    <message>
        <source>Remove float islands</source>
        <translation>Float-Inseln entfernen</translation>
    </message>
    <message>
        <source>Broadcast tiles</source>
        <translation>Kacheln als Broadcast</translation>
    </message>
    <message>
        <source>Lets an elementwise operator repeat an operand as it reads, so that a TILE before it is not stored.</source>
        <translation>Lässt einen elementweisen Operator einen Operanden beim Lesen wiederholen, sodass ein TILE davor nicht gespeichert wird.</translation>
    </message>
    <message>
        <source>Remove dead channels</source>
        <translation>Tote Kanäle entfernen</translation>
    </message>
    <message>
        <source>weights or scales that an operation has written</source>
        <translation>Gewichte oder Skalen, die eine Operation geschrieben hat</translation>
    </message>
    <message>
        <source>{file} has no [Board] section. Give a file of Vela&apos;s to --config.</source>
        <translation>{file} hat keinen Abschnitt [Board]. Eine Datei für Vela gehört zu --config.</translation>
    </message>
    <message>
        <source>{file} is for a later version of Telltale.</source>
        <translation>{file} ist für eine spätere Version von Telltale.</translation>
    </message>
    <message>
        <source>There is no board &quot;{name}&quot;; the choices are {names}.</source>
        <translation>Es gibt kein Board „{name}“; zur Wahl stehen {names}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; cannot name a board. Use letters, digits, spaces and dashes.</source>
        <translation>„{name}“ kann kein Board benennen. Verwenden Sie Buchstaben, Ziffern, Leerzeichen und Bindestriche.</translation>
    </message>
    <message>
        <source>A preset is called &quot;{name}&quot;. Give your board another name.</source>
        <translation>Eine Vorgabe heißt „{name}“. Geben Sie Ihrem Board einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no home folder to keep a board in.</source>
        <translation>Es gibt keinen Benutzerordner, in dem ein Board liegen könnte.</translation>
    </message>
    <message>
        <source>{value} is not a clock in MHz, such as 400</source>
        <translation>{value} ist kein Takt in MHz wie 400</translation>
    </message>
    <message>
        <source>There is no CPU core &quot;{name}&quot;; the choices are {names}.</source>
        <translation>Es gibt keinen CPU-Kern „{name}“; zur Wahl stehen {names}.</translation>
    </message>
    <message>
        <source>a size such as 393216, 384K or 2M</source>
        <translation>eine Größe wie 393216, 384K oder 2M</translation>
    </message>
    <message>
        <source>The memories of {board} are unknown, so the estimates assume {system}.</source>
        <translation>Die Speicher von {board} sind unbekannt, daher nehmen die Schätzungen {system} an.</translation>
    </message>
    <message>
        <source>reads sparse weights as if they were dense</source>
        <translation>liest dünn besetzte Gewichte, als wären sie dicht</translation>
    </message>
    <message>
        <source>uses the first column&apos;s scale for all</source>
        <translation>verwendet die Skala der ersten Spalte für alle</translation>
    </message>
    <message>
        <source>No --accelerator-config or --board was given, so the model is compiled for the default, {accelerator}.</source>
        <translation>Weder --accelerator-config noch --board wurde angegeben, daher wird das Modell für den Standard kompiliert, {accelerator}.</translation>
    </message>
    <message>
        <source>{arrays} Choose another with --array.</source>
        <translation>{arrays} Wählen Sie mit --array ein anderes.</translation>
    </message>
    <message>
        <source>--compare takes both models as they are. Leave out the edits.</source>
        <translation>--compare nimmt beide Modelle, wie sie sind. Lassen Sie die Änderungen weg.</translation>
    </message>
    <message>
        <source>A compiled model does not keep its inner tensors. Give --tensor the source model.</source>
        <translation>Ein kompiliertes Modell behält seine inneren Tensoren nicht. Verwenden Sie --tensor mit dem Quellmodell.</translation>
    </message>
    <message>
        <source>Open its source model for advice</source>
        <translation>Für Empfehlungen das Quellmodell öffnen</translation>
    </message>
    <message>
        <source>Over the SRAM limit</source>
        <translation>Über der SRAM-Grenze</translation>
    </message>
    <message>
        <source>Over the time limit</source>
        <translation>Über der Zeitgrenze</translation>
    </message>
    <message>
        <source>The edit of an earlier finding helps here too</source>
        <translation>Die Änderung aus einem früheren Befund hilft auch hier</translation>
    </message>
    <message>
        <source>Keep less streaming state, or process more frames in each inference</source>
        <translation>Weniger Streaming-Zustand halten oder mehr Frames je Inferenz verarbeiten</translation>
    </message>
    <message>
        <source>Unroll the loop, or run one step in each inference</source>
        <translation>Die Schleife ausrollen oder einen Schritt je Inferenz ausführen</translation>
    </message>
    <message>
        <source>Retrain with fewer tokens, or with attention in windows</source>
        <translation>Mit weniger Tokens oder mit Attention in Fenstern neu trainieren</translation>
    </message>
    <message>
        <source>Retrain with fewer tokens, heads or classes</source>
        <translation>Mit weniger Tokens, Köpfen oder Klassen neu trainieren</translation>
    </message>
    <message>
        <source>Retrain with fewer units or fewer time steps</source>
        <translation>Mit weniger Einheiten oder Zeitschritten neu trainieren</translation>
    </message>
    <message>
        <source>Retrain with fewer channels in the slowest of these layers</source>
        <translation>Mit weniger Kanälen in den langsamsten dieser Schichten neu trainieren</translation>
    </message>
    <message>
        <source>Resize fewer channels, or keep the result at a lower resolution</source>
        <translation>Weniger Kanäle skalieren oder das Ergebnis in geringerer Auflösung belassen</translation>
    </message>
    <message>
        <source>Export with SAME padding in the next layer, which costs nothing</source>
        <translation>Mit SAME-Padding in der nächsten Schicht exportieren, das nichts kostet</translation>
    </message>
    <message>
        <source>Arrange the data so that it needs no copy, with the channels last</source>
        <translation>Die Daten so anordnen, dass keine Kopie nötig ist, mit den Kanälen zuletzt</translation>
    </message>
    <message>
        <source>Reduce fewer values; if this is a normalisation, retrain with batch normalisation</source>
        <translation>Weniger Werte reduzieren; ist dies eine Normalisierung, mit Batch-Normalisierung neu trainieren</translation>
    </message>
    <message>
        <source>Apply it to smaller tensors, or less often</source>
        <translation>Auf kleinere Tensoren oder seltener anwenden</translation>
    </message>
    <message>
        <source>Cut the SOFTMAX, if only the best class is needed</source>
        <translation>SOFTMAX abschneiden, wenn nur die beste Klasse gebraucht wird</translation>
    </message>
    <message>
        <source>{gain}.</source>
        <translation>{gain}.</translation>
    </message>
    <message>
        <source>On {accelerator}</source>
        <translation>Auf {accelerator}</translation>
    </message>
    <message>
        <source>{types}</source>
        <translation>{types}</translation>
    </message>
    <message>
        <source>Do not pin it to the CPU</source>
        <translation>Nicht an die CPU binden</translation>
    </message>
    <message>
        <source>{runtime} rejects {types}</source>
        <translation>{runtime} lehnt {types} ab</translation>
    </message>
    <message>
        <source>{runtime} has no kernel for {types}</source>
        <translation>{runtime} hat keinen Kernel für {types}</translation>
    </message>
    <message>
        <source>Rewrite it with TFLite&apos;s built-in operators</source>
        <translation>Mit den eingebauten Operatoren von TFLite neu schreiben</translation>
    </message>
    <message>
        <source>Then export without SELECT_TF_OPS.</source>
        <translation>Exportieren Sie dann ohne SELECT_TF_OPS.</translation>
    </message>
    <message>
        <source>Or link the Flex delegate.</source>
        <translation>Oder binden Sie das Flex-Delegate ein.</translation>
    </message>
    <message>
        <source>Register a kernel for it in your program</source>
        <translation>In Ihrem Programm einen Kernel dafür registrieren</translation>
    </message>
    <message>
        <source>Or export the model without it.</source>
        <translation>Oder exportieren Sie das Modell ohne ihn.</translation>
    </message>
    <message>
        <source>Replace {types} by supported operators</source>
        <translation>{types} durch unterstützte Operatoren ersetzen</translation>
    </message>
    <message>
        <source>Or export it in a form that the kernel supports.</source>
        <translation>Oder exportieren Sie ihn in einer Form, die der Kernel unterstützt.</translation>
    </message>
    <message>
        <source>Or add a kernel to your build of TFLite Micro.</source>
        <translation>Oder ergänzen Sie Ihren Build von TFLite Micro um einen Kernel.</translation>
    </message>
    <message>
        <source>Cut the model before {types}</source>
        <translation>Das Modell vor {types} abschneiden</translation>
    </message>
    <message>
        <source>Or check its results on the board.</source>
        <translation>Oder prüfen Sie seine Ergebnisse auf dem Board.</translation>
    </message>
    <message>
        <source>{types} can give wrong results on the CPU</source>
        <translation>Falsche Ergebnisse auf der CPU möglich: {types}</translation>
    </message>
    <message>
        <source>Change it so that the NPU supports it</source>
        <translation>So ändern, dass die NPU ihn unterstützt</translation>
    </message>
    <message>
        <source>Build TFLite Micro with its reference kernels</source>
        <translation>TFLite Micro mit seinen Referenz-Kerneln bauen</translation>
    </message>
    <message>
        <source>They are right here, but slower.</source>
        <translation>Sie rechnen hier richtig, sind aber langsamer.</translation>
    </message>
    <message>
        <source>Rejected by the Linux driver</source>
        <translation>Vom Linux-Treiber abgelehnt</translation>
    </message>
    <message>
        <source>TFLite Micro fails on this model</source>
        <translation>TFLite Micro scheitert an diesem Modell</translation>
    </message>
    <message>
        <source>{runtime} does not support {types}</source>
        <translation>{runtime} unterstützt {types} nicht</translation>
    </message>
    <message>
        <source>Use supported operators</source>
        <translation>Unterstützte Operatoren verwenden</translation>
    </message>
    <message>
        <source>{runtime} does not support the activation of {types}</source>
        <translation>{runtime} unterstützt die Aktivierung von {types} nicht</translation>
    </message>
    <message>
        <source>Use a supported activation</source>
        <translation>Eine unterstützte Aktivierung verwenden</translation>
    </message>
    <message>
        <source>{runtime} does not support this form of {types}</source>
        <translation>{runtime} unterstützt diese Form von {types} nicht</translation>
    </message>
    <message>
        <source>Use a supported form</source>
        <translation>Eine unterstützte Form verwenden</translation>
    </message>
    <message>
        <source>{runtime} supports every operator</source>
        <translation>{runtime} unterstützt jeden Operator</translation>
    </message>
    <message>
        <source>The nearest output that the NPU takes is {height}x{width}.</source>
        <translation>Die nächstliegende Ausgabe, die die NPU annimmt, ist {height}x{width}.</translation>
    </message>
    <message>
        <source>On the CPU, between NPU subgraphs ({parts} in all): {operators}. {reason}</source>
        <translation>Auf der CPU, zwischen NPU-Teilgraphen (insgesamt {parts}): {operators}. {reason}</translation>
    </message>
    <message>
        <source>On the CPU: {operators}. {reason}</source>
        <translation>Auf der CPU: {operators}. {reason}</translation>
    </message>
    <message>
        <source>{types} on the CPU</source>
        <translation>{types} auf der CPU</translation>
    </message>
    <message>
        <source>The NPU is not used</source>
        <translation>Die NPU wird nicht genutzt</translation>
    </message>
    <message>
        <source>Check the model with the NPU to see why</source>
        <translation>Das Modell mit der NPU prüfen, um den Grund zu sehen</translation>
    </message>
    <message>
        <source>Compile it for {accelerator}</source>
        <translation>Für {accelerator} kompilieren</translation>
    </message>
    <message>
        <source>The gain is estimated from a stand-in with made-up weights.</source>
        <translation>Der Gewinn ist anhand eines Platzhalters mit erfundenen Gewichten geschätzt.</translation>
    </message>
    <message>
        <source>Retrain with {fewer} channels instead of {depth} in {operator}</source>
        <translation>Mit {fewer} statt {depth} Kanälen in {operator} neu trainieren</translation>
    </message>
    <message>
        <source>NPU subgraphs</source>
        <translation>NPU-Teilgraphen</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>cut the decoding</source>
        <translation>Dekodierung abschneiden</translation>
    </message>
    <message>
        <source>use a {height}x{width} input</source>
        <translation>Eingabegröße {height}x{width} verwenden</translation>
    </message>
    <message>
        <source>Use a {height}x{width} input</source>
        <translation>Eingabegröße {height}x{width} verwenden</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} und {second}</translation>
    </message>
    <message>
        <source>Your firmware then converts the inputs and outputs.</source>
        <translation>Ihre Firmware wandelt dann die Ein- und Ausgaben um.</translation>
    </message>
    <message>
        <source>Your firmware then does the work that was cut, and that time is not counted.</source>
        <translation>Ihre Firmware übernimmt dann die abgeschnittene Arbeit, und diese Zeit ist nicht mitgezählt.</translation>
    </message>
    <message>
        <source>The weights stay as they are, so check the accuracy at the new size.</source>
        <translation>Die Gewichte bleiben unverändert; prüfen Sie daher die Genauigkeit bei der neuen Größe.</translation>
    </message>
    <message>
        <source>{action}: {before} to {after}</source>
        <translation>{action}: von {before} auf {after}</translation>
    </message>
    <message>
        <source>Optimise for performance</source>
        <translation>Auf Leistung optimieren</translation>
    </message>
    <message>
        <source>Flash: {excess} over the limit</source>
        <translation>Flash: {excess} über der Grenze</translation>
    </message>
    <message>
        <source>Retrain with fewer weights, or prune or cluster them</source>
        <translation>Mit weniger Gewichten neu trainieren oder Pruning oder Clustering nutzen</translation>
    </message>
    <message>
        <source>Make the layers with the most commands smaller</source>
        <translation>Die Schichten mit den meisten Befehlen verkleinern</translation>
    </message>
    <message>
        <source>Move the largest layers to the NPU, which compresses their weights</source>
        <translation>Die größten Schichten auf die NPU verlagern, die ihre Gewichte komprimiert</translation>
    </message>
    <message>
        <source>Export it with no metadata and shorter names</source>
        <translation>Ohne Metadaten und mit kürzeren Namen exportieren</translation>
    </message>
    <message>
        <source>Retrain with layers of stride 2: two of them for a stride of 4</source>
        <translation>Mit Schichten mit Stride 2 neu trainieren: zwei davon für Stride 4</translation>
    </message>
    <message>
        <source>Retrain with a dilation of 1 or 2, on a smaller feature map</source>
        <translation>Mit Dilatation 1 oder 2 auf einer kleineren Feature-Map neu trainieren</translation>
    </message>
    <message>
        <source>Retrain with an ordinary or a depthwise convolution</source>
        <translation>Mit einer gewöhnlichen oder einer Depthwise-Faltung neu trainieren</translation>
    </message>
    <message>
        <source>Retrain with a depth multiplier of 1, and widen with a 1x1 convolution</source>
        <translation>Mit Tiefenmultiplikator 1 neu trainieren und mit einer 1x1-Faltung verbreitern</translation>
    </message>
    <message>
        <source>Export the model with a batch of 1</source>
        <translation>Das Modell mit der Batchgröße 1 exportieren</translation>
    </message>
    <message>
        <source>{types} split into many NPU operations</source>
        <translation>{types} in viele NPU-Operationen zerlegt</translation>
    </message>
    <message>
        <source>The slowest becomes {count} NPU operations, because of {attribute}.</source>
        <translation>Die langsamste Schicht wird wegen {attribute} zu {count} NPU-Operationen.</translation>
    </message>
    <message>
        <source>{types} with padded channels</source>
        <translation>{types} mit aufgefüllten Kanälen</translation>
    </message>
    <message>
        <source>The slowest has {depth} channels, and channels are padded to a multiple of 16.</source>
        <translation>Die langsamste Schicht hat {depth} Kanäle, und Kanäle werden auf ein Vielfaches von 16 aufgefüllt.</translation>
    </message>
    <message>
        <source>Retrain with channels rounded down to a multiple of 16</source>
        <translation>Die Kanalzahl auf ein Vielfaches von 16 abrunden und neu trainieren</translation>
    </message>
    <message>
        <source>{types} waiting for weights</source>
        <translation>Warten auf Gewichte: {types}</translation>
    </message>
    <message>
        <source>Prune or cluster the weights, so that they compress better</source>
        <translation>Pruning oder Clustering nutzen, damit sich die Gewichte besser komprimieren lassen</translation>
    </message>
    <message>
        <source>{types} with low MAC utilisation</source>
        <translation>{types} mit geringer MAC-Auslastung</translation>
    </message>
    <message>
        <source>The slowest uses {use} of the MACs, because it is depthwise or has few channels.</source>
        <translation>Die langsamste Schicht nutzt {use} der MACs, weil sie depthwise ist oder wenige Kanäle hat.</translation>
    </message>
    <message>
        <source>Retrain with earlier downsampling, so that these layers have fewer pixels</source>
        <translation>Mit früherem Downsampling neu trainieren, damit diese Schichten weniger Pixel haben</translation>
    </message>
    <message>
        <source>The other findings say where the time goes.</source>
        <translation>Die anderen Befunde zeigen, wo die Zeit bleibt.</translation>
    </message>
    <message>
        <source>Time: {excess} over the limit</source>
        <translation>Zeit: {excess} über der Grenze</translation>
    </message>
    <message>
        <source>Move the slowest operators off the CPU, or make them smaller</source>
        <translation>Die langsamsten Operatoren von der CPU holen oder verkleinern</translation>
    </message>
    <message>
        <source>Make the slowest layers smaller</source>
        <translation>Die langsamsten Schichten verkleinern</translation>
    </message>
    <message>
        <source>It meets the limit as it is on {accelerator}.</source>
        <translation>Auf {accelerator} hält es die Grenze unverändert ein.</translation>
    </message>
    <message>
        <source>Room to spare</source>
        <translation>Noch Spielraum</translation>
    </message>
    <message>
        <source>{accelerator} also meets the limits.</source>
        <translation>Auch {accelerator} hält die Grenzen ein.</translation>
    </message>
    <message>
        <source>Use less SRAM, within the time limit</source>
        <translation>Weniger SRAM verwenden, innerhalb der Zeitgrenze</translation>
    </message>
    <message>
        <source>Use less SRAM, at about the same speed</source>
        <translation>Weniger SRAM verwenden, bei etwa gleichem Tempo</translation>
    </message>
    <message>
        <source>Approximate {types}: largest error {error}</source>
        <translation>Näherung für {types}: größter Fehler {error}</translation>
    </message>
    <message>
        <source>Live weights have no precedent on hardware</source>
        <translation>Für Live-Gewichte gibt es auf Hardware kein Vorbild</translation>
    </message>
    <message>
        <source>The largest error of any one result, in quantisation steps, is {error}.</source>
        <translation>Der größte Fehler eines einzelnen Ergebnisses, in Quantisierungsstufen, beträgt {error}.</translation>
    </message>
    <message>
        <source>{types} can be approximated on the NPU</source>
        <translation>Näherung auf der NPU möglich: {types}</translation>
    </message>
    <message>
        <source>Compile with --approximate</source>
        <translation>Mit --approximate kompilieren</translation>
    </message>
    <message>
        <source>{types} without the MAC array</source>
        <translation>{types} ohne das MAC-Array</translation>
    </message>
    <message>
        <source>Neither input is constant, and this NPU&apos;s MAC array needs constant weights.</source>
        <translation>Keine der Eingaben ist konstant, und das MAC-Array dieser NPU braucht konstante Gewichte.</translation>
    </message>
    <message>
        <source>The option is exact on the simulator, but has no precedent on hardware. Otherwise retrain with fewer tokens, or use an Ethos-U85, which multiplies matrices itself.</source>
        <translation>Die Option ist im Simulator exakt, hat aber auf Hardware kein Vorbild. Trainieren Sie andernfalls mit weniger Tokens neu, oder verwenden Sie eine Ethos-U85, die Matrizen selbst multipliziert.</translation>
    </message>
    <message>
        <source>Compile with --live-weights (untried on hardware)</source>
        <translation>Mit --live-weights kompilieren (auf Hardware unerprobt)</translation>
    </message>
    <message>
        <source>#{index} {type}</source>
        <translation>#{index} {type}</translation>
    </message>
    <message>
        <source>{subject}: {share} of the time</source>
        <translation>{subject}: {share} der Zeit</translation>
    </message>
    <message>
        <source>About {time} is spent in {operators}.</source>
        <translation>Etwa {time} entfallen auf {operators}.</translation>
    </message>
    <message>
        <source>{types} in float on the CPU</source>
        <translation>{types} in Float auf der CPU</translation>
    </message>
    <message>
        <source>The model is quantised, but its converter left {operators} in float.</source>
        <translation>Das Modell ist quantisiert, aber sein Konverter hat {operators} in Float belassen.</translation>
    </message>
    <message>
        <source>The QUANTIZE and DEQUANTIZE operators round them then go too.</source>
        <translation>Die QUANTIZE- und DEQUANTIZE-Operatoren um sie herum entfallen dann ebenfalls.</translation>
    </message>
    <message>
        <source>Replace {types} by operators that have an integer kernel</source>
        <translation>{types} durch Operatoren mit Ganzzahl-Kernel ersetzen</translation>
    </message>
    <message>
        <source>Cut the model before its float part</source>
        <translation>Das Modell vor seinem Float-Teil abschneiden</translation>
    </message>
    <message>
        <source>Quantise it here with sample data, or export it with full int8 quantisation.</source>
        <translation>Quantisieren Sie es hier mit Beispieldaten, oder exportieren Sie es mit voller int8-Quantisierung.</translation>
    </message>
    <message>
        <source>Quantise to int8</source>
        <translation>Auf int8 quantisieren</translation>
    </message>
    <message>
        <source>Compile the source model for {accelerator}</source>
        <translation>Das Quellmodell für {accelerator} kompilieren</translation>
    </message>
    <message>
        <source>Your firmware then converts them: real = scale x (value - zero point).</source>
        <translation>Ihre Firmware wandelt sie dann um: reeller Wert = Skalierung x (Wert - Nullpunkt).</translation>
    </message>
    <message>
        <source>Float inputs or outputs ({types})</source>
        <translation>Float-Eingaben oder -Ausgaben ({types})</translation>
    </message>
    <message>
        <source>Use integer inputs and outputs</source>
        <translation>Ganzzahlige Ein- und Ausgaben verwenden</translation>
    </message>
    <message>
        <source>{operator} has scale {scale}, zero point {zero}.</source>
        <translation>{operator} hat die Skalierung {scale} und den Nullpunkt {zero}.</translation>
    </message>
    <message>
        <source>Dynamic input shape</source>
        <translation>Dynamische Eingabeform</translation>
    </message>
    <message>
        <source>Dynamic shapes ({types})</source>
        <translation>Dynamische Formen ({types})</translation>
    </message>
    <message>
        <source>Set a fixed input size</source>
        <translation>Eine feste Eingabegröße setzen</translation>
    </message>
    <message>
        <source>Export the model with static shapes</source>
        <translation>Das Modell mit statischen Formen exportieren</translation>
    </message>
    <message>
        <source>Quantisation has destroyed a tensor</source>
        <translation>Die Quantisierung hat einen Tensor zerstört</translation>
    </message>
    <message>
        <source>Remove the huge constant or the outliers, and quantise again</source>
        <translation>Die riesige Konstante oder die Ausreißer entfernen und neu quantisieren</translation>
    </message>
    <message>
        <source>The goal Size costs {share} of the time</source>
        <translation>Die Vorgabe Größe kostet {share} der Zeit</translation>
    </message>
    <message>
        <source>Optimise for performance in {size} of SRAM</source>
        <translation>Mit {size} SRAM auf Leistung optimieren</translation>
    </message>
    <message>
        <source>Channels-first {types}</source>
        <translation>{types} mit Kanälen zuerst</translation>
    </message>
    <message>
        <source>These transposes move the channels, as a channels-first export does.</source>
        <translation>Diese Transpositionen verschieben die Kanäle, wie bei einem Export mit den Kanälen zuerst.</translation>
    </message>
    <message>
        <source>Your firmware then gives and takes the data with the channels last.</source>
        <translation>Ihre Firmware übergibt und erhält die Daten dann mit den Kanälen zuletzt.</translation>
    </message>
    <message>
        <source>Export the model channels-last</source>
        <translation>Das Modell mit den Kanälen zuletzt exportieren</translation>
    </message>
    <message>
        <source>Use channels-last inputs and outputs</source>
        <translation>Ein- und Ausgaben mit Kanälen zuletzt verwenden</translation>
    </message>
    <message>
        <source>Retrain with ReLU</source>
        <translation>Mit ReLU neu trainieren</translation>
    </message>
    <message>
        <source>ReLU and ReLU6 cost nothing, because the layer before applies them as it writes.</source>
        <translation>ReLU und ReLU6 kosten nichts, weil die Schicht davor sie beim Schreiben anwendet.</translation>
    </message>
    <message>
        <source>SiLU ({types})</source>
        <translation>SiLU ({types})</translation>
    </message>
    <message>
        <source>With int8 tensors, SiLU becomes a LUT in the layer before it.</source>
        <translation>Mit int8-Tensoren wird SiLU zu einer LUT in der Schicht davor.</translation>
    </message>
    <message>
        <source>Turn on the passes that make and fuse LUTs</source>
        <translation>Die Durchläufe einschalten, die LUTs erzeugen und fusionieren</translation>
    </message>
    <message>
        <source>Decoding ({types})</source>
        <translation>Dekodierung ({types})</translation>
    </message>
    <message>
        <source>Firmware can skip the candidates whose score is too low.</source>
        <translation>Die Firmware kann Kandidaten mit zu niedrigem Score überspringen.</translation>
    </message>
    <message>
        <source>Cut the decoding</source>
        <translation>Dekodierung abschneiden</translation>
    </message>
    <message>
        <source>int16 activations ({types})</source>
        <translation>int16-Aktivierungen ({types})</translation>
    </message>
    <message>
        <source>int16 tensors are twice the size of int8 ones, and halve the rate of MACs.</source>
        <translation>int16-Tensoren sind doppelt so groß wie int8-Tensoren und halbieren die MAC-Rate.</translation>
    </message>
    <message>
        <source>Copies ({types})</source>
        <translation>Kopien ({types})</translation>
    </message>
    <message>
        <source>They only copy or requantise.</source>
        <translation>Sie kopieren oder requantisieren nur.</translation>
    </message>
    <message>
        <source>Data is written in place if its type, scale and zero point do not change.</source>
        <translation>Daten werden an Ort und Stelle geschrieben, wenn Typ, Skalierung und Nullpunkt gleich bleiben.</translation>
    </message>
    <message>
        <source>Export with one scale for the inputs and the output of each</source>
        <translation>Mit jeweils derselben Skalierung für Eingaben und Ausgabe exportieren</translation>
    </message>
    <message>
        <source>Use int8 inputs and outputs</source>
        <translation>int8-Eingaben und -Ausgaben verwenden</translation>
    </message>
    <message>
        <source>SRAM: {excess} over the limit</source>
        <translation>SRAM: {excess} über der Grenze</translation>
    </message>
    <message>
        <source>Arena: {excess} over the limit</source>
        <translation>Arena: {excess} über der Grenze</translation>
    </message>
    <message>
        <source>The peak is at {operator}.</source>
        <translation>Die Spitze liegt bei {operator}.</translation>
    </message>
    <message>
        <source>The fastest schedule needs {fastest} of SRAM, and the limit is {limit}.</source>
        <translation>Der schnellste Ablaufplan braucht {fastest} SRAM, und die Grenze ist {limit}.</translation>
    </message>
    <message>
        <source>Raise the limit only if the board has that much to spare.</source>
        <translation>Erhöhen Sie die Grenze nur, wenn das Board so viel übrig hat.</translation>
    </message>
    <message>
        <source>The SRAM limit costs {share} of the time</source>
        <translation>Die SRAM-Grenze kostet {share} der Zeit</translation>
    </message>
    <message>
        <source>With {size} of SRAM</source>
        <translation>Mit {size} SRAM</translation>
    </message>
    <message>
        <source>Unpin all operators and turn all passes on</source>
        <translation>Alle CPU-Bindungen lösen und alle Durchläufe einschalten</translation>
    </message>
    <message>
        <source>SOFTMAX holds the SRAM peak</source>
        <translation>SOFTMAX verursacht die SRAM-Spitze</translation>
    </message>
    <message>
        <source>On the NPU, SOFTMAX needs 32-bit temporaries.</source>
        <translation>Auf der NPU braucht SOFTMAX 32-Bit-Zwischenwerte.</translation>
    </message>
    <message>
        <source>Run {operator} on the CPU</source>
        <translation>{operator} auf der CPU ausführen</translation>
    </message>
    <message>
        <source>Retrain with a smaller input or earlier downsampling</source>
        <translation>Mit kleinerer Eingabe oder früherem Downsampling neu trainieren</translation>
    </message>
    <message>
        <source>The tensors that are live at the peak must shrink.</source>
        <translation>Die Tensoren, die an der Spitze belegt sind, müssen kleiner werden.</translation>
    </message>
    <message>
        <source>Cut the decoding, and use a smaller input if that is not enough</source>
        <translation>Dekodierung abschneiden und, falls das nicht reicht, eine kleinere Eingabe verwenden</translation>
    </message>
    <message>
        <source>A skip connection of {size} stays live across it.</source>
        <translation>Eine Skip-Verbindung von {size} bleibt währenddessen belegt.</translation>
    </message>
    <message>
        <source>Retrain with a shorter or narrower skip connection, or a smaller input</source>
        <translation>Mit kürzerer oder schmalerer Skip-Verbindung oder kleinerer Eingabe neu trainieren</translation>
    </message>
    <message>
        <source>It fits as it is on {accelerator} with the arena in DRAM.</source>
        <translation>Auf {accelerator} mit der Arena im DRAM passt es unverändert.</translation>
    </message>
    <message>
        <source>That is in the decoding, after the last trained layer.</source>
        <translation>Das liegt in der Dekodierung, nach der letzten trainierten Schicht.</translation>
    </message>
    <message>
        <source>Give the firmware an arena of {size}</source>
        <translation>Der Firmware eine Arena von {size} geben</translation>
    </message>
    <message>
        <source>Put the limit on the whole arena</source>
        <translation>Die ganze Arena begrenzen</translation>
    </message>
    <message>
        <source>The compiled model needs {needed} bytes of SRAM, and the limit is {limit} bytes. To make it fit, compile its source model again.</source>
        <translation>Das kompilierte Modell braucht {needed} Bytes SRAM, und die Grenze ist {limit} Bytes. Damit es passt, kompilieren Sie sein Quellmodell neu.</translation>
    </message>
    <message>
        <source>{size}, minus the model&apos;s size</source>
        <translation>{size}, abzüglich der Modellgröße</translation>
    </message>
    <message>
        <source>{size} of kernel scratch buffers</source>
        <translation>{size} Scratch-Puffer der Kernel</translation>
    </message>
    <message>
        <source>{size} of constants for CPU operators</source>
        <translation>{size} Konstanten für CPU-Operatoren</translation>
    </message>
    <message>
        <source>{assumed} It may be off by more than a factor of 2, because no measurement of this setup is published.</source>
        <translation>{assumed} Die Schätzung kann um mehr als den Faktor 2 abweichen, weil für diese Konfiguration keine Messung veröffentlicht ist.</translation>
    </message>
    <message>
        <source>{assumed} The estimate is within a factor of 2.</source>
        <translation>{assumed} Die Schätzung stimmt bis auf den Faktor 2.</translation>
    </message>
    <message>
        <source>The tensors fit the SRAM limit of {limit}, but with the runtime&apos;s overhead the arena takes {needed} ({bytes} bytes).</source>
        <translation>Die Tensoren passen in die SRAM-Grenze von {limit}, aber mit dem Overhead der Laufzeit belegt die Arena {needed} ({bytes} Bytes).</translation>
    </message>
    <message>
        <source>MAC bound</source>
        <translation>Engpass: MACs</translation>
    </message>
    <message>
        <source>Weight-decoder bound</source>
        <translation>Engpass: Gewichtsdekoder</translation>
    </message>
    <message>
        <source>Output-stage bound</source>
        <translation>Engpass: Ausgabestufe</translation>
    </message>
    <message>
        <source>Latency bound</source>
        <translation>Engpass: Latenz</translation>
    </message>
    <message>
        <source>Flash bound</source>
        <translation>Engpass: Flash</translation>
    </message>
    <message>
        <source>{memory} bound</source>
        <translation>Engpass: {memory}</translation>
    </message>
    <message>
        <source>{pass}: merged into {type}, UID {uid}.</source>
        <translation>{pass}: aufgegangen in {type}, UID {uid}.</translation>
    </message>
    <message>
        <source>NPU operations: {count}, at offsets {first} to {last} of NPU subgraph {part}.</source>
        <translation>NPU-Operationen: {count}, an den Offsets {first} bis {last} von NPU-Teilgraph {part}.</translation>
    </message>
    <message>
        <source>Not supported on the NPU.</source>
        <translation>Auf der NPU nicht unterstützt.</translation>
    </message>
    <message>
        <source>Waiting for a DMA</source>
        <translation>Warten auf einen DMA</translation>
    </message>
    <message>
        <source>Fetching commands</source>
        <translation>Laden von Befehlen</translation>
    </message>
    <message>
        <source>MAC array</source>
        <translation>MAC-Array</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Wartezeiten</translation>
    </message>
    <message>
        <source>DMA</source>
        <translation>DMA</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>The other iterations of a loop</source>
        <translation>Die übrigen Iterationen einer Schleife</translation>
    </message>
    <message>
        <source>Input or output</source>
        <translation>Ein- oder Ausgabe</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>Feature-Map</translation>
    </message>
    <message>
        <source>Rolling buffer</source>
        <translation>Ringpuffer</translation>
    </message>
    <message>
        <source>Weight buffer</source>
        <translation>Gewichtspuffer</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Runtime overhead</source>
        <translation>Laufzeit-Overhead</translation>
    </message>
    <message>
        <source>0% on NPU</source>
        <translation>0% auf NPU</translation>
    </message>
    <message>
        <source>The program has no Ethos-U delegate. Export it with ExecuTorch&apos;s Ethos-U partitioner.</source>
        <translation>Das Programm hat kein Ethos-U-Delegate. Exportieren Sie es mit dem Ethos-U-Partitionierer von ExecuTorch.</translation>
    </message>
    <message>
        <source>Compiled for {accelerator}, but invalid</source>
        <translation>Für {accelerator} kompiliert, aber ungültig</translation>
    </message>
    <message>
        <source>Telltale does not know ExecuTorch&apos;s CPU kernels or its own memory, so it cannot say that the program will load.</source>
        <translation>Telltale kennt weder die CPU-Kernel von ExecuTorch noch dessen eigenen Speicherbedarf und kann daher nicht sagen, ob sich das Programm laden lässt.</translation>
    </message>
    <message>
        <source>{operator}: {reason}</source>
        <translation>{operator}: {reason}</translation>
    </message>
    <message>
        <source>{operator} becomes a view, and needs no copy</source>
        <translation>{operator} wird zur Sicht und braucht keine Kopie</translation>
    </message>
    <message>
        <source>{operator} now gives {after} instead of {before}</source>
        <translation>{operator} liefert jetzt {after} statt {before}</translation>
    </message>
    <message>
        <source>{operator} gets a rewritten input</source>
        <translation>{operator} erhält eine umgeschriebene Eingabe</translation>
    </message>
    <message>
        <source>{operator} is rewritten</source>
        <translation>{operator} wird umgeschrieben</translation>
    </message>
    <message>
        <source>{operators} replaced by {type}</source>
        <translation>{operators} durch {type} ersetzt</translation>
    </message>
    <message>
        <source>{operators} folded into {operator}</source>
        <translation>{operators} in {operator} eingefaltet</translation>
    </message>
    <message>
        <source>{operator} replaced by its constant result</source>
        <translation>{operator} durch sein konstantes Ergebnis ersetzt</translation>
    </message>
    <message>
        <source>{operator} removed, as nothing reads it</source>
        <translation>{operator} entfernt, da nichts ihn liest</translation>
    </message>
    <message>
        <source>{operator} goes to the NPU</source>
        <translation>{operator} kommt auf die NPU</translation>
    </message>
    <message>
        <source>{operator} now runs before {other}</source>
        <translation>{operator} läuft jetzt vor {other}</translation>
    </message>
    <message>
        <source>Convolves with a {window} kernel.</source>
        <translation>Faltet mit einem {window}-Kernel.</translation>
    </message>
    <message>
        <source>Convolves each channel with a {window} kernel.</source>
        <translation>Faltet jeden Kanal mit einem {window}-Kernel.</translation>
    </message>
    <message>
        <source>Takes the maximum of each {window} window.</source>
        <translation>Nimmt das Maximum jedes {window}-Fensters.</translation>
    </message>
    <message>
        <source>Takes the minimum of each {window} window.</source>
        <translation>Nimmt das Minimum jedes {window}-Fensters.</translation>
    </message>
    <message>
        <source>Copies the values, and rescales them if their scale changes.</source>
        <translation>Kopiert die Werte und skaliert sie um, wenn sich ihre Skalierung ändert.</translation>
    </message>
    <message>
        <source>Sums and scales each {window} window.</source>
        <translation>Summiert und skaliert jedes {window}-Fenster.</translation>
    </message>
    <message>
        <source>Sums over the channels.</source>
        <translation>Summiert über die Kanäle.</translation>
    </message>
    <message>
        <source>Finds the position of the maximum.</source>
        <translation>Findet die Position des Maximums.</translation>
    </message>
    <message>
        <source>Multiplies two matrices.</source>
        <translation>Multipliziert zwei Matrizen.</translation>
    </message>
    <message>
        <source>Rescales or rearranges 32-bit values.</source>
        <translation>Skaliert 32-Bit-Werte um oder ordnet sie neu.</translation>
    </message>
    <message>
        <source>Resizes the feature map.</source>
        <translation>Ändert die Größe der Feature-Map.</translation>
    </message>
    <message>
        <source>Copies rows by their indices, with the DMA.</source>
        <translation>Kopiert Zeilen per DMA anhand ihrer Indizes.</translation>
    </message>
    <message>
        <source>Scales the negative values.</source>
        <translation>Skaliert die negativen Werte.</translation>
    </message>
    <message>
        <source>Takes the absolute values.</source>
        <translation>Bildet die Beträge.</translation>
    </message>
    <message>
        <source>Counts the leading zeros.</source>
        <translation>Zählt die führenden Nullen.</translation>
    </message>
    <message>
        <source>Multiplies element by element.</source>
        <translation>Multipliziert elementweise.</translation>
    </message>
    <message>
        <source>Adds element by element.</source>
        <translation>Addiert elementweise.</translation>
    </message>
    <message>
        <source>Subtracts element by element.</source>
        <translation>Subtrahiert elementweise.</translation>
    </message>
    <message>
        <source>Divides element by element.</source>
        <translation>Dividiert elementweise.</translation>
    </message>
    <message>
        <source>Takes the smaller of two values.</source>
        <translation>Nimmt den kleineren von zwei Werten.</translation>
    </message>
    <message>
        <source>Takes the larger of two values.</source>
        <translation>Nimmt den größeren von zwei Werten.</translation>
    </message>
    <message>
        <source>Shifts each value.</source>
        <translation>Verschiebt jeden Wert bitweise.</translation>
    </message>
    <message>
        <source>Compares element by element.</source>
        <translation>Vergleicht elementweise.</translation>
    </message>
    <message>
        <source>Combines the bits of each value.</source>
        <translation>Verknüpft die Bits jedes Werts.</translation>
    </message>
    <message>
        <source>{work} A LUT then maps each result.</source>
        <translation>{work} Eine LUT bildet dann jedes Ergebnis ab.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Übersetzen</translation>
    </message>
    <message>
        <source>Turns each operator into the operations that the NPU has.</source>
        <translation>Wandelt jeden Operator in die Operationen um, die die NPU hat.</translation>
    </message>
    <message>
        <source>{operator} needs no NPU operation</source>
        <translation>{operator} braucht keine NPU-Operation</translation>
    </message>
    <message>
        <source>{operator} becomes one NPU operation</source>
        <translation>{operator} wird zu einer NPU-Operation</translation>
    </message>
    <message>
        <source>{operator} becomes {count} NPU operations</source>
        <translation>{operator} wird zu {count} NPU-Operationen</translation>
    </message>
    <message>
        <source>Compresses the weights, in the order in which the NPU reads them.</source>
        <translation>Komprimiert die Gewichte in der Reihenfolge, in der die NPU sie liest.</translation>
    </message>
    <message>
        <source>{operator}: {raw} of weights become {encoded}, with their scales</source>
        <translation>{operator}: {raw} Gewichte werden zu {encoded}, samt Skalierungen</translation>
    </message>
    <message>
        <source>Chooses which operators run as cascades: in stripes, so that the feature maps between them are never stored whole.</source>
        <translation>Wählt, welche Operatoren als Kaskaden laufen: in Streifen, sodass die Feature-Maps zwischen ihnen nie ganz gespeichert werden.</translation>
    </message>
    <message>
        <source>{operator} runs on its own, and stores its whole output</source>
        <translation>{operator} läuft allein und speichert seine ganze Ausgabe</translation>
    </message>
    <message>
        <source>{operator} runs on its own, in stripes</source>
        <translation>{operator} läuft allein, in Streifen</translation>
    </message>
    <message>
        <source>{operator} runs in a cascade of {count} operators</source>
        <translation>{operator} läuft in einer Kaskade aus {count} Operatoren</translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation>Speicher zuteilen</translation>
    </message>
    <message>
        <source>Gives each feature map and buffer an address, and reuses freed memory.</source>
        <translation>Gibt jeder Feature-Map und jedem Puffer eine Adresse und verwendet frei gewordenen Speicher wieder.</translation>
    </message>
    <message>
        <source>{operator} gets {size} at {address}</source>
        <translation>{operator} erhält {size} bei {address}</translation>
    </message>
    <message>
        <source>{operator} gets {count} buffers, the largest {size} at {address}</source>
        <translation>{operator} erhält {count} Puffer, den größten mit {size} bei {address}</translation>
    </message>
    <message>
        <source>Emit</source>
        <translation>Befehle erzeugen</translation>
    </message>
    <message>
        <source>Writes the command streams: register values, operations, DMAs and waits.</source>
        <translation>Schreibt die Befehlsströme: Registerwerte, Operationen, DMAs und Wartebefehle.</translation>
    </message>
    <message>
        <source>{operator} has one command, at {offset}</source>
        <translation>{operator} hat einen Befehl, bei {offset}</translation>
    </message>
    <message>
        <source>{operator} has {count} commands, from {offset}</source>
        <translation>{operator} hat {count} Befehle, ab {offset}</translation>
    </message>
    <message>
        <source>Reads the file, and checks that its graphs are sound.</source>
        <translation>Liest die Datei und prüft, ob ihre Graphen stimmig sind.</translation>
    </message>
    <message>
        <source>Arena exceeds the SRAM limit</source>
        <translation>Arena über der SRAM-Grenze</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>Nur CPU</translation>
    </message>
    <message>
        <source>Partly on CPU</source>
        <translation>Teils auf CPU</translation>
    </message>
    <message>
        <source>100% on NPU</source>
        <translation>100% auf NPU</translation>
    </message>
    <message>
        <source>Stand-in: {verdict}</source>
        <translation>Platzhalter: {verdict}</translation>
    </message>
    <message>
        <source>it is a pipe that nothing writes to</source>
        <translation>Es ist eine Pipe, in die nichts schreibt</translation>
    </message>
    <message>
        <source>NPU subgraph {number}: {refusal}</source>
        <translation>NPU-Teilgraph {number}: {refusal}</translation>
    </message>
    <message>
        <source>The model is checked for the CPU alone.</source>
        <translation>Das Modell wird nur für die CPU geprüft.</translation>
    </message>
    <message>
        <source>There is no model {number}; the file holds {count}.</source>
        <translation>Es gibt kein Modell {number}; die Datei enthält {count}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; on line {line}</source>
        <translation>„{name}“ in Zeile {line}</translation>
    </message>
    <message>
        <source>The file holds {count} models: {arrays}. This is number {number}.</source>
        <translation>Die Datei enthält {count} Modelle: {arrays}. Dies ist Nummer {number}.</translation>
    </message>
    <message>
        <source>An ExecuTorch program is already compiled. Compile the .tosa file that its Arm back end dumps.</source>
        <translation>Ein ExecuTorch-Programm ist bereits kompiliert. Kompilieren Sie die .tosa-Datei, die sein Arm-Backend ausgibt.</translation>
    </message>
    <message>
        <source>It is pinned to the CPU by a setting.</source>
        <translation>Er ist durch eine Einstellung an die CPU gebunden.</translation>
    </message>
    <message>
        <source>Change the operator&apos;s types or sizes, or leave it out of the subgraph that is delegated to the NPU.</source>
        <translation>Ändern Sie die Typen oder Größen des Operators, oder nehmen Sie ihn aus dem Teilgraphen, der an die NPU delegiert wird.</translation>
    </message>
    <message>
        <source>A TOSA model must run 100% on the NPU, and the {accelerator} cannot run this one.</source>
        <translation>Ein TOSA-Modell muss zu 100% auf der NPU laufen, und die {accelerator} kann dieses nicht ausführen.</translation>
    </message>
    <message>
        <source>A separate persistent region cannot go with control flow, or with separate input and output regions.</source>
        <translation>Eine getrennte persistente Region verträgt sich weder mit Kontrollfluss noch mit getrennten Ein- und Ausgaberegionen.</translation>
    </message>
    <message>
        <source>shrink the tensors there with a smaller input or earlier downsampling</source>
        <translation>verkleinern Sie die Tensoren dort durch eine kleinere Eingabe oder früheres Downsampling</translation>
    </message>
    <message>
        <source>The limit for the whole tensor arena, including the runtime&apos;s overhead.</source>
        <translation>Die Grenze für die ganze Tensor-Arena, einschließlich des Overheads der Laufzeit.</translation>
    </message>
    <message>
        <source>The CPU that runs operators the NPU does not support; cortex-m55 unless given.</source>
        <translation>Die CPU für Operatoren, die die NPU nicht unterstützt; ohne Angabe cortex-m55.</translation>
    </message>
    <message>
        <source>align_corners and half_pixel_centers are both set.</source>
        <translation>align_corners und half_pixel_centers sind beide gesetzt.</translation>
    </message>
    <message>
        <source>It resizes {from} to {to} with align_corners; the NPU supports only scale factors of 1, 2, 4 or 8.</source>
        <translation>Er skaliert {from} mit align_corners auf {to}; die NPU unterstützt nur die Faktoren 1, 2, 4 und 8.</translation>
    </message>
    <message>
        <source>The cell&apos;s activation is {function}, or its recurrent weights are diagonal.</source>
        <translation>Die Aktivierung der Zelle ist {function}, oder ihre rekurrenten Gewichte sind diagonal.</translation>
    </message>
    <message>
        <source>The accumulation depth (except in an 8-bit BATCH_MATMUL)</source>
        <translation>Die Akkumulationstiefe (außer in einem 8-Bit-BATCH_MATMUL)</translation>
    </message>
    <message>
        <source>The accumulation depth</source>
        <translation>Die Akkumulationstiefe</translation>
    </message>
    <message>
        <source>The dilated kernel height</source>
        <translation>Die Höhe des dilatierten Kernels</translation>
    </message>
    <message>
        <source>The dilated kernel area</source>
        <translation>Die Fläche des dilatierten Kernels</translation>
    </message>
    <message>
        <source>The longer side of the dilated kernel</source>
        <translation>Die längere Seite des dilatierten Kernels</translation>
    </message>
    <message>
        <source>The length of the ARG_MAX or ARG_MIN axis</source>
        <translation>Die Länge der Achse von ARG_MAX oder ARG_MIN</translation>
    </message>
    <message>
        <source>Split the axis over two operators, or find the index in your firmware.</source>
        <translation>Verteilen Sie die Achse auf zwei Operatoren, oder bestimmen Sie den Index in Ihrer Firmware.</translation>
    </message>
    <message>
        <source>With two int16 inputs, the accumulation depth</source>
        <translation>Die Akkumulationstiefe bei zwei int16-Eingaben</translation>
    </message>
    <message>
        <source>Use int8 for this matrix multiplication.</source>
        <translation>Verwenden Sie int8 für diese Matrixmultiplikation.</translation>
    </message>
    <message>
        <source>{operator} is not supported on the {npu}.</source>
        <translation>{operator} wird auf der {npu} nicht unterstützt.</translation>
    </message>
    <message>
        <source>The NPU supports the operator&apos;s type.</source>
        <translation>Die NPU unterstützt den Typ des Operators.</translation>
    </message>
    <message>
        <source>Every shape is static. A dynamic batch size is taken as 1.</source>
        <translation>Jede Form ist statisch. Eine dynamische Batchgröße gilt als 1.</translation>
    </message>
    <message>
        <source>{reason} The Ethos-U85 supports it.</source>
        <translation>{reason} Die Ethos-U85 unterstützt das.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is not constant.</source>
        <translation>Der Tensor „{name}“ ist nicht konstant.</translation>
    </message>
    <message>
        <source>Export the model again with the input size that you want, or set it with the Input size edit.</source>
        <translation>Exportieren Sie das Modell mit der gewünschten Eingabegröße neu, oder setzen Sie sie mit der Änderung „Eingabegröße“.</translation>
    </message>
    <message>
        <source>TOSA does not define it for the types {types}.</source>
        <translation>TOSA definiert ihn nicht für die Typen {types}.</translation>
    </message>
    <message>
        <source>A zero point, multiplier, shift, LUT or resize factor is not a constant.</source>
        <translation>Ein Nullpunkt, ein Multiplikator, eine Verschiebung, eine LUT oder ein Größenfaktor ist keine Konstante.</translation>
    </message>
    <message>
        <source>Its int32 result would have to be stored at full precision.</source>
        <translation>Sein int32-Ergebnis müsste mit voller Genauigkeit gespeichert werden.</translation>
    </message>
    <message>
        <source>The function jumps by {step} steps between two LUT entries; the limit is 32767.</source>
        <translation>Die Funktion springt zwischen zwei LUT-Einträgen um {step} Stufen; die Grenze ist 32767.</translation>
    </message>
    <message>
        <source>Its output is bool, which needs a comparison.</source>
        <translation>Seine Ausgabe ist bool, was einen Vergleich erfordert.</translation>
    </message>
    <message>
        <source>Leave it out of the subgraph that is delegated to the NPU, or target an Ethos-U85.</source>
        <translation>Nehmen Sie ihn aus dem Teilgraphen, der an die NPU delegiert wird, oder wählen Sie eine Ethos-U85 als Ziel.</translation>
    </message>
    <message>
        <source>Replace it, or leave it out of the subgraph that is delegated to the NPU.</source>
        <translation>Ersetzen Sie ihn, oder nehmen Sie ihn aus dem Teilgraphen, der an die NPU delegiert wird.</translation>
    </message>
    <message>
        <source>Zero points, multipliers, shifts, LUTs and sizes are constant, and fit the shapes.</source>
        <translation>Nullpunkte, Multiplikatoren, Verschiebungen, LUTs und Größen sind konstant und passen zu den Formen.</translation>
    </message>
    <message>
        <source>Only a RESCALE by 1/128 to int16 reads the result of an int16 LUT.</source>
        <translation>Nur ein RESCALE um 1/128 auf int16 liest das Ergebnis einer int16-LUT.</translation>
    </message>
    <message>
        <source>Neighbouring entries of an int16 LUT differ by an int16 value.</source>
        <translation>Benachbarte Einträge einer int16-LUT unterscheiden sich um einen int16-Wert.</translation>
    </message>
    <message>
        <source>Halve the LUT&apos;s entries, and double the scale after it.</source>
        <translation>Halbieren Sie die Einträge der LUT, und verdoppeln Sie die Skalierung danach.</translation>
    </message>
    <message>
        <source>It computes the condition of an IF or a WHILE, which is faster on the CPU than starting the NPU.</source>
        <translation>Er berechnet die Bedingung eines IF oder WHILE, was auf der CPU schneller geht, als die NPU zu starten.</translation>
    </message>
    <message>
        <source>Neither the input nor the output is float.</source>
        <translation>Weder die Eingabe noch die Ausgabe ist Float.</translation>
    </message>
    <message>
        <source>A zero point is within the range of its type. It is 0 for signed convolution weights, and for 16-bit and 32-bit arithmetic.</source>
        <translation>Ein Nullpunkt liegt im Bereich seines Typs. Bei vorzeichenbehafteten Faltungsgewichten sowie bei 16- und 32-Bit-Arithmetik ist er 0.</translation>
    </message>
    <message>
        <source>Constants are stored dense and uncompressed.</source>
        <translation>Konstanten sind dicht und unkomprimiert gespeichert.</translation>
    </message>
    <message>
        <source>The operator does not compute the condition of an IF or a WHILE.</source>
        <translation>Der Operator berechnet nicht die Bedingung eines IF oder WHILE.</translation>
    </message>
    <message>
        <source>The ExecuTorch program has no method that computes anything.</source>
        <translation>Das ExecuTorch-Programm hat keine Methode, die etwas berechnet.</translation>
    </message>
    <message>
        <source>The block &quot;{name}&quot; of an Ethos-U delegate is missing or makes no sense.</source>
        <translation>Der Block „{name}“ eines Ethos-U-Delegates fehlt oder ergibt keinen Sinn.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; has {found} bytes, but its Ethos-U delegate was made for {wanted}.</source>
        <translation>Der Tensor „{name}“ hat {found} Bytes, aber sein Ethos-U-Delegate wurde für {wanted} erzeugt.</translation>
    </message>
    <message>
        <source>The inputs or outputs of an NPU subgraph need more than 2 GiB.</source>
        <translation>Die Ein- oder Ausgaben eines NPU-Teilgraphen brauchen mehr als 2 GiB.</translation>
    </message>
    <message>
        <source>A separate persistent region needs one NPU subgraph without control flow.</source>
        <translation>Eine getrennte persistente Region erfordert einen einzigen NPU-Teilgraphen ohne Kontrollfluss.</translation>
    </message>
    <message>
        <source>Raw output holds one NPU subgraph with a memory plan; the model has {count}.</source>
        <translation>Die Rohausgabe fasst einen NPU-Teilgraphen mit Speicherplan; das Modell hat {count}.</translation>
    </message>
    <message>
        <source>subtracts the input&apos;s zero point once too often</source>
        <translation>zieht den Nullpunkt der Eingabe einmal zu oft ab</translation>
    </message>
    <message>
        <source>the offset option</source>
        <translation>die Option offset</translation>
    </message>
    <message>
        <source>align_corners together with half_pixel_centers</source>
        <translation>align_corners zusammen mit half_pixel_centers</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s {kernel} does not support {what}.</source>
        <translation>{kernel} von TFLite Micro unterstützt Folgendes nicht: {what}.</translation>
    </message>
    <message>
        <source>it does not support the RESIZE operation</source>
        <translation>Er unterstützt die Operation RESIZE nicht</translation>
    </message>
    <message>
        <source>it requires {register} to be written first</source>
        <translation>Er verlangt, dass zuerst {register} geschrieben wird</translation>
    </message>
    <message>
        <source>it computes that region {region} needs {needed} bytes, but the region has {size}</source>
        <translation>Er errechnet, dass Region {region} {needed} Bytes braucht, aber die Region hat {size}</translation>
    </message>
    <message>
        <source>it computes that the padding exceeds the input</source>
        <translation>Er errechnet, dass das Padding die Eingabe übersteigt</translation>
    </message>
    <message>
        <source>The Linux driver does not support the Ethos-U55.</source>
        <translation>Der Linux-Treiber unterstützt die Ethos-U55 nicht.</translation>
    </message>
    <message>
        <source>The Linux driver rejects the command at {offset}: {cause}.</source>
        <translation>Der Linux-Treiber lehnt den Befehl bei {offset} ab: {cause}.</translation>
    </message>
    <message>
        <source>TFLite Micro has a reference kernel.</source>
        <translation>TFLite Micro hat einen Referenz-Kernel.</translation>
    </message>
    <message>
        <source>TFLite Micro has a reference kernel, which CMSIS-NN does not speed up.</source>
        <translation>TFLite Micro hat einen Referenz-Kernel, den CMSIS-NN nicht beschleunigt.</translation>
    </message>
    <message>
        <source>The debug database is for another compiled model: it has {listed} NPU subgraphs, not {parts}.</source>
        <translation>Die Debug-Datenbank gehört zu einem anderen kompilierten Modell: Sie hat {listed} NPU-Teilgraphen, nicht {parts}.</translation>
    </message>
    <message>
        <source>The debug database is for another compiled model: it does not list the commands of NPU subgraph {part}.</source>
        <translation>Die Debug-Datenbank gehört zu einem anderen kompilierten Modell: Sie führt die Befehle von NPU-Teilgraph {part} nicht auf.</translation>
    </message>
    <message>
        <source>placement</source>
        <translation>Ausführungsort</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>stride</source>
        <translation>Stride</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>other constants</source>
        <translation>andere Konstanten</translation>
    </message>
    <message>
        <source>other scale or zero point</source>
        <translation>andere Skalierung oder anderer Nullpunkt</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>added</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>vereint</translation>
    </message>
    <message>
        <source>A compiled model cannot be edited. Open its source model.</source>
        <translation>Ein kompiliertes Modell lässt sich nicht ändern. Öffnen Sie sein Quellmodell.</translation>
    </message>
    <message>
        <source>Only a TFLite model can be edited.</source>
        <translation>Nur ein TFLite-Modell lässt sich ändern.</translation>
    </message>
    <message>
        <source>{cause} Cut the decoding first ({options}).</source>
        <translation>{cause} Schneiden Sie zuerst die Dekodierung ab ({options}).</translation>
    </message>
    <message>
        <source>{cause} Cut the model before it first ({options}).</source>
        <translation>{cause} Schneiden Sie das Modell zuerst davor ab ({options}).</translation>
    </message>
    <message>
        <source>{edit}: this edit cannot be made. {cause}</source>
        <translation>{edit}: Diese Änderung ist nicht möglich. {cause}</translation>
    </message>
    <message>
        <source>&quot;{path}&quot; is the source model. Choose another name.</source>
        <translation>„{path}“ ist das Quellmodell. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>It depends on the number of channels.</source>
        <translation>Er hängt von der Kanalzahl ab.</translation>
    </message>
    <message>
        <source>Its channels are those of an input or an output of the model.</source>
        <translation>Seine Kanäle sind die einer Ein- oder Ausgabe des Modells.</translation>
    </message>
    <message>
        <source>There is no operator #{index}; the model has {count}.</source>
        <translation>Es gibt keinen Operator #{index}; das Modell hat {count}.</translation>
    </message>
    <message>
        <source>The number of channels must be 1 to {limit}.</source>
        <translation>Die Kanalzahl muss zwischen 1 und {limit} liegen.</translation>
    </message>
    <message>
        <source>It is not a convolution or a dense layer.</source>
        <translation>Er ist weder eine Faltung noch eine vollverbundene Schicht.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is a constant, state or unused, so the model cannot be cut there.</source>
        <translation>Der Tensor „{name}“ ist eine Konstante, Zustand oder ungenutzt, daher lässt sich das Modell dort nicht schneiden.</translation>
    </message>
    <message>
        <source>No operator would be left.</source>
        <translation>Es bliebe kein Operator übrig.</translation>
    </message>
    <message>
        <source>No output depends on tensor &quot;{name}&quot;.</source>
        <translation>Keine Ausgabe hängt vom Tensor „{name}“ ab.</translation>
    </message>
    <message>
        <source>It still needs the input &quot;{name}&quot;, along a path that the new inputs do not cut. Add a tensor of that path to the inputs.</source>
        <translation>Es braucht weiterhin die Eingabe „{name}“, über einen Pfad, den die neuen Eingaben nicht schneiden. Fügen Sie den Eingaben einen Tensor dieses Pfads hinzu.</translation>
    </message>
    <message>
        <source>No decoding follows the model&apos;s last convolutions.</source>
        <translation>Auf die letzten Faltungen des Modells folgt keine Dekodierung.</translation>
    </message>
    <message>
        <source>Your firmware must now decode the raw outputs itself. Outputs: {count}.</source>
        <translation>Ihre Firmware muss die rohen Ausgaben jetzt selbst dekodieren. Ausgaben: {count}.</translation>
    </message>
    <message>
        <source>The model has no signatures.</source>
        <translation>Das Modell hat keine Signaturen.</translation>
    </message>
    <message>
        <source>There is no signature &quot;{key}&quot;; the choices are {keys}.</source>
        <translation>Es gibt keine Signatur „{key}“; zur Wahl stehen {keys}.</translation>
    </message>
    <message>
        <source>It may call subgraphs that Telltale cannot see.</source>
        <translation>Er ruft womöglich Teilgraphen auf, die Telltale nicht sehen kann.</translation>
    </message>
    <message>
        <source>#{index} {type}: {reason}</source>
        <translation>#{index} {type}: {reason}</translation>
    </message>
    <message>
        <source>Activations can be int8 or int16, not {type}.</source>
        <translation>Aktivierungen können int8 oder int16 sein, nicht {type}.</translation>
    </message>
    <message>
        <source>{value} is not an operator&apos;s index and a number of channels, such as 12=32</source>
        <translation>{value} ist kein Operatorindex mit Kanalzahl wie 12=32</translation>
    </message>
    <message>
        <source>{value} is not a shape such as 1x224x224x3</source>
        <translation>{value} ist keine Form wie 1x224x224x3</translation>
    </message>
    <message>
        <source>Keep only the signature &quot;{key}&quot;</source>
        <translation>Nur die Signatur „{key}“ behalten</translation>
    </message>
    <message>
        <source>End the model at tensor {outputs}</source>
        <translation>Modell bei Tensor {outputs} beenden</translation>
    </message>
    <message>
        <source>Start the model at tensor {inputs}</source>
        <translation>Modell bei Tensor {inputs} beginnen</translation>
    </message>
    <message>
        <source>Keep the model from tensor {inputs} to tensor {outputs}</source>
        <translation>Modell von Tensor {inputs} bis Tensor {outputs} behalten</translation>
    </message>
    <message>
        <source>Set the input to {shape}</source>
        <translation>Eingabe auf {shape} setzen</translation>
    </message>
    <message>
        <source>Quantise to 16x8</source>
        <translation>Auf 16x8 quantisieren</translation>
    </message>
    <message>
        <source>Stand-in: ReLU for {type}</source>
        <translation>Platzhalter: ReLU statt {type}</translation>
    </message>
    <message>
        <source>Stand-in: {channels} channels in #{index}</source>
        <translation>Platzhalter: {channels} Kanäle in #{index}</translation>
    </message>
    <message>
        <source>Stand-in: int8 activations</source>
        <translation>Platzhalter: int8-Aktivierungen</translation>
    </message>
    <message>
        <source>There is no tensor &quot;{name}&quot;. Give a tensor&apos;s name, or an index below {count}.</source>
        <translation>Es gibt keinen Tensor „{name}“. Geben Sie den Namen eines Tensors oder einen Index unter {count} an.</translation>
    </message>
    <message>
        <source>Several tensors are named &quot;{name}&quot;. Give an index.</source>
        <translation>Mehrere Tensoren heißen „{name}“. Geben Sie einen Index an.</translation>
    </message>
    <message>
        <source>It needs &quot;{name}&quot; in float. Quantise the model first.</source>
        <translation>Er braucht „{name}“ in Float. Quantisieren Sie zuerst das Modell.</translation>
    </message>
    <message>
        <source>Input {index} is now {type}, with scale {scale} and zero point {zero}.</source>
        <translation>Eingabe {index} ist jetzt {type}, mit Skalierung {scale} und Nullpunkt {zero}.</translation>
    </message>
    <message>
        <source>Output {index} is now {type}, with scale {scale} and zero point {zero}.</source>
        <translation>Ausgabe {index} ist jetzt {type}, mit Skalierung {scale} und Nullpunkt {zero}.</translation>
    </message>
    <message>
        <source>The inputs and outputs are integers already.</source>
        <translation>Die Ein- und Ausgaben sind bereits ganzzahlig.</translation>
    </message>
    <message>
        <source>Input {index} is now {shape}, with the channels last.</source>
        <translation>Eingabe {index} ist jetzt {shape}, mit den Kanälen zuletzt.</translation>
    </message>
    <message>
        <source>Output {index} is now {shape}, with the channels last.</source>
        <translation>Ausgabe {index} ist jetzt {shape}, mit den Kanälen zuletzt.</translation>
    </message>
    <message>
        <source>No TRANSPOSE moves the channels at an input or an output of the model.</source>
        <translation>Kein TRANSPOSE verschiebt die Kanäle an einer Ein- oder Ausgabe des Modells.</translation>
    </message>
    <message>
        <source>No input has the {rank} axes of {shape}; the inputs are {inputs}.</source>
        <translation>Keine Eingabe hat die {rank} Achsen von {shape}; die Eingaben sind {inputs}.</translation>
    </message>
    <message>
        <source>Its weights are for {count} inputs, and it would get {shape}.</source>
        <translation>Seine Gewichte sind für {count} Eingaben ausgelegt, und er bekäme {shape}.</translation>
    </message>
    <message>
        <source>Its constant indices are for the old size.</source>
        <translation>Seine konstanten Indizes gelten für die alte Größe.</translation>
    </message>
    <message>
        <source>Its constant of shape {shape} is for the old size, and does not fit {other}.</source>
        <translation>Seine Konstante der Form {shape} gilt für die alte Größe und passt nicht zu {other}.</translation>
    </message>
    <message>
        <source>Telltale cannot work out its shapes for another size.</source>
        <translation>Telltale kann seine Formen für eine andere Größe nicht ermitteln.</translation>
    </message>
    <message>
        <source>Its sizes are only known while the model runs.</source>
        <translation>Seine Größen stehen erst fest, während das Modell läuft.</translation>
    </message>
    <message>
        <source>Its input would be {shape}, which leaves it no output.</source>
        <translation>Seine Eingabe wäre {shape}, womit ihm keine Ausgabe bliebe.</translation>
    </message>
    <message>
        <source>The weights were trained for another input size, so check the model&apos;s accuracy.</source>
        <translation>Die Gewichte wurden für eine andere Eingabegröße trainiert; prüfen Sie daher die Genauigkeit des Modells.</translation>
    </message>
    <message>
        <source>It slices at position {bound} of {size}, which has no counterpart in an axis of {other}.</source>
        <translation>Er schneidet an Position {bound} von {size}, wofür es in einer Achse der Länge {other} keine Entsprechung gibt.</translation>
    </message>
    <message>
        <source>It reshapes {before} to {result}, and {after} does not divide in the same way.</source>
        <translation>Er formt {before} zu {result} um, und {after} lässt sich nicht ebenso aufteilen.</translation>
    </message>
    <message>
        <source>The model has no activation of the type {type}.</source>
        <translation>Das Modell hat keine Aktivierung vom Typ {type}.</translation>
    </message>
    <message>
        <source>The model has no int16 or float activations.</source>
        <translation>Das Modell hat keine int16- oder Float-Aktivierungen.</translation>
    </message>
    <message>
        <source>the timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Perfetto trace</source>
        <translation>Perfetto-Trace</translation>
    </message>
    <message>
        <source>There is no self-test, because Telltale has no reference kernel for {type}.</source>
        <translation>Es gibt keinen Selbsttest, weil Telltale keinen Referenz-Kernel für {type} hat.</translation>
    </message>
    <message>
        <source>There is no self-test, because the model does not run on a random input. {cause}</source>
        <translation>Es gibt keinen Selbsttest, weil das Modell mit einer Zufallseingabe nicht läuft. {cause}</translation>
    </message>
    <message>
        <source>The section &quot;{section}&quot; must be named in ASCII, without spaces, quotes, backslashes, commas or semicolons.</source>
        <translation>Der Name der Section „{section}“ muss aus ASCII bestehen, ohne Leerzeichen, Anführungszeichen, Backslashes, Kommas oder Semikolons.</translation>
    </message>
    <message>
        <source>{npu} of {all} operators run on the NPU and {cpu} on the CPU. Folded away: {folded}. NPU subgraphs: {parts}.</source>
        <translation>{npu} von {all} Operatoren laufen auf der NPU und {cpu} auf der CPU. Wegoptimiert: {folded}. NPU-Teilgraphen: {parts}.</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Estimated gain</source>
        <translation>Geschätzter Gewinn</translation>
    </message>
    <message>
        <source>Line {line} of the array that holds the model has &quot;{word}&quot;, which is not a word.</source>
        <translation>Zeile {line} des Arrays mit dem Modell enthält „{word}“, was kein Datenwort ist.</translation>
    </message>
    <message>
        <source>An Ethos-U delegate keeps its data in a .ptd file. Export the program with its data inside.</source>
        <translation>Ein Ethos-U-Delegate hält seine Daten in einer .ptd-Datei. Exportieren Sie das Programm mit eingebetteten Daten.</translation>
    </message>
    <message>
        <source>This is a TensorFlow SavedModel. Convert it with tf.lite.TFLiteConverter.from_saved_model.</source>
        <translation>Dies ist ein TensorFlow-SavedModel. Konvertieren Sie es mit tf.lite.TFLiteConverter.from_saved_model.</translation>
    </message>
    <message>
        <source>This holds only the weights of an ExecuTorch program. Open the .pte file that goes with it.</source>
        <translation>Dies enthält nur die Gewichte eines ExecuTorch-Programms. Öffnen Sie die zugehörige .pte-Datei.</translation>
    </message>
    <message>
        <source>An input of block &quot;{name}&quot; is a constant or a variable, or is listed twice.</source>
        <translation>Eine Eingabe des Blocks „{name}“ ist eine Konstante oder Variable oder ist zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is a variable inside control flow. Read and write it in the main block, and pass its value in and out.</source>
        <translation>Der Tensor „{name}“ ist eine Variable innerhalb von Kontrollfluss. Lesen und schreiben Sie ihn im Hauptblock, und reichen Sie seinen Wert hinein und heraus.</translation>
    </message>
    <message>
        <source>This model is a stand-in: it gives time and memory, but its results mean nothing, so it cannot be saved, exported or run. Retrain or quantise the real model.</source>
        <translation>Dieses Modell ist ein Platzhalter: Es liefert Zeit und Speicherbedarf, aber seine Ergebnisse bedeuten nichts, daher lässt es sich nicht speichern, exportieren oder ausführen. Trainieren Sie das echte Modell neu, oder quantisieren Sie es.</translation>
    </message>
    <message>
        <source>The function cannot be computed for all 256 quantised values.</source>
        <translation>Die Funktion lässt sich nicht für alle 256 quantisierten Werte berechnen.</translation>
    </message>
    <message>
        <source>Finds the maximum of each row.</source>
        <translation>Findet das Maximum jeder Zeile.</translation>
    </message>
    <message>
        <source>Subtracts the maximum, and looks the exponential up in a LUT.</source>
        <translation>Zieht das Maximum ab und schlägt den Exponentialwert in einer LUT nach.</translation>
    </message>
    <message>
        <source>Sums the exponentials of each row.</source>
        <translation>Summiert die Exponentialwerte jeder Zeile.</translation>
    </message>
    <message>
        <source>Computes the reciprocal of each sum.</source>
        <translation>Berechnet den Kehrwert jeder Summe.</translation>
    </message>
    <message>
        <source>Scales each exponential by that reciprocal.</source>
        <translation>Skaliert jeden Exponentialwert mit diesem Kehrwert.</translation>
    </message>
    <message>
        <source>Computes the logarithm of each sum.</source>
        <translation>Berechnet den Logarithmus jeder Summe.</translation>
    </message>
    <message>
        <source>Subtracts the maximum and that logarithm from each value.</source>
        <translation>Zieht von jedem Wert das Maximum und diesen Logarithmus ab.</translation>
    </message>
    <message>
        <source>There is no LUT from {index} to {output} in slot {slot}.</source>
        <translation>In Slot {slot} gibt es keine LUT von {index} nach {output}.</translation>
    </message>
    <message>
        <source>With --approximate, {type} &quot;{name}&quot; runs on the NPU. Its largest error over all inputs, in quantisation steps: {error}.</source>
        <translation>Mit --approximate läuft {type} „{name}“ auf der NPU. Sein größter Fehler über alle Eingaben, in Quantisierungsstufen: {error}.</translation>
    </message>
    <message>
        <source>The NPU broadcasts only one operand, and the other needs it.</source>
        <translation>Die NPU erweitert nur einen Operanden per Broadcast, und der andere braucht das.</translation>
    </message>
    <message>
        <source>It does more than add zeros around the height and width.</source>
        <translation>Er tut mehr, als Nullen um Höhe und Breite zu ergänzen.</translation>
    </message>
    <message>
        <source>The convolution after it has padding of its own.</source>
        <translation>Die Faltung danach hat eigenes Padding.</translation>
    </message>
    <message>
        <source>The padding is wider than half of the convolution&apos;s kernel.</source>
        <translation>Das Padding ist breiter als der halbe Kernel der Faltung.</translation>
    </message>
    <message>
        <source>Its input is not computed on the NPU.</source>
        <translation>Seine Eingabe wird nicht auf der NPU berechnet.</translation>
    </message>
    <message>
        <source>The {type} before it has no output stage to use.</source>
        <translation>{type} davor hat keine nutzbare Ausgabestufe.</translation>
    </message>
    <message>
        <source>The operator before it already uses a LUT.</source>
        <translation>Der Operator davor verwendet bereits eine LUT.</translation>
    </message>
    <message>
        <source>Its input is also needed elsewhere.</source>
        <translation>Seine Eingabe wird auch anderswo gebraucht.</translation>
    </message>
    <message>
        <source>The operator before it already has an activation.</source>
        <translation>Der Operator davor hat bereits eine Aktivierung.</translation>
    </message>
    <message>
        <source>It also changes the scale or the zero point.</source>
        <translation>Er ändert auch die Skalierung oder den Nullpunkt.</translation>
    </message>
    <message>
        <source>Its stride, padding or crops are not those of a dilated convolution.</source>
        <translation>Sein Stride, Padding oder Beschnitt entspricht nicht dem einer dilatierten Faltung.</translation>
    </message>
    <message>
        <source>Computes at compile time the values and sizes that depend only on constants and static shapes.</source>
        <translation>Berechnet beim Kompilieren die Werte und Größen, die nur von Konstanten und statischen Formen abhängen.</translation>
    </message>
    <message>
        <source>Make LUTs</source>
        <translation>LUTs erzeugen</translation>
    </message>
    <message>
        <source>Replaces a chain of elementwise operators on one 8-bit tensor by a LUT of its 256 results.</source>
        <translation>Ersetzt eine Kette elementweiser Operatoren auf einem 8-Bit-Tensor durch eine LUT ihrer 256 Ergebnisse.</translation>
    </message>
    <message>
        <source>Replaces float operators between DEQUANTIZE and QUANTIZE by integer ones, where they only move values or are elementwise functions.</source>
        <translation>Ersetzt Float-Operatoren zwischen DEQUANTIZE und QUANTIZE durch ganzzahlige, sofern sie nur Werte verschieben oder elementweise Funktionen sind.</translation>
    </message>
    <message>
        <source>Sink transposes and reshapes</source>
        <translation>Transpose, Reshape absenken</translation>
    </message>
    <message>
        <source>Cancel transposes and reshapes</source>
        <translation>Transpose, Reshape kürzen</translation>
    </message>
    <message>
        <source>Sink concatenations</source>
        <translation>Verkettungen absenken</translation>
    </message>
    <message>
        <source>Takes a softmax or an activation of each part of a concatenation, before the parts are joined.</source>
        <translation>Wendet Softmax oder eine Aktivierung auf jeden Teil einer Verkettung an, bevor die Teile verbunden werden.</translation>
    </message>
    <message>
        <source>Drops the channels that are constant, or whose weights are zero in every operator that reads them.</source>
        <translation>Entfernt die Kanäle, die konstant sind oder deren Gewichte in jedem Operator, der sie liest, null sind.</translation>
    </message>
    <message>
        <source>Fuses a RELU, RELU6 or other clamp into the output stage of the operator before it.</source>
        <translation>Fusioniert ein RELU, RELU6 oder eine andere Begrenzung mit der Ausgabestufe des Operators davor.</translation>
    </message>
    <message>
        <source>Fuse LUTs</source>
        <translation>LUTs fusionieren</translation>
    </message>
    <message>
        <source>Fuses a LUT into the output stage of the operator before it, which saves a pass through memory.</source>
        <translation>Fusioniert eine LUT mit der Ausgabestufe des Operators davor, was einen Gang durch den Speicher spart.</translation>
    </message>
    <message>
        <source>Its result leaves the NPU, so it must be stored whole.</source>
        <translation>Sein Ergebnis verlässt die NPU und muss daher ganz gespeichert werden.</translation>
    </message>
    <message>
        <source>The NPU can only read channels that lie next to each other, in ascending order.</source>
        <translation>Die NPU kann nur Kanäle lesen, die in aufsteigender Reihenfolge nebeneinanderliegen.</translation>
    </message>
    <message>
        <source>The output&apos;s signal-to-noise ratio is {ratio}.</source>
        <translation>Das Signal-Rausch-Verhältnis der Ausgabe ist {ratio}.</translation>
    </message>
    <message>
        <source>The worst output&apos;s signal-to-noise ratio is {ratio}.</source>
        <translation>Das Signal-Rausch-Verhältnis der schlechtesten Ausgabe ist {ratio}.</translation>
    </message>
    <message>
        <source>The top class is the float model&apos;s on {same} of {count} samples that calibration did not see.</source>
        <translation>Bei {same} von {count} Beispielen, die die Kalibrierung nicht gesehen hat, ist die beste Klasse die des Float-Modells.</translation>
    </message>
    <message>
        <source>The top class is the float model&apos;s on {same} of {count} samples.</source>
        <translation>Bei {same} von {count} Beispielen ist die beste Klasse die des Float-Modells.</translation>
    </message>
    <message>
        <source>The noisiest layer is #{index} {type}, at {ratio} on its own.</source>
        <translation>Am stärksten rauscht die Schicht #{index} {type}, für sich allein: {ratio}.</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>{number} dB</source>
        <translation>{number} dB</translation>
    </message>
    <message>
        <source>The two models do not give the same outputs.</source>
        <translation>Die beiden Modelle liefern nicht dieselben Ausgaben.</translation>
    </message>
    <message>
        <source>The weights &quot;{name}&quot; are stored in a form that cannot be read.</source>
        <translation>Die Gewichte „{name}“ sind in einer Form gespeichert, die sich nicht lesen lässt.</translation>
    </message>
    <message>
        <source>Operators with state or subgraphs are not quantised.</source>
        <translation>Operatoren mit Zustand oder Teilgraphen werden nicht quantisiert.</translation>
    </message>
    <message>
        <source>Its weights are only known while the model runs.</source>
        <translation>Seine Gewichte stehen erst fest, während das Modell läuft.</translation>
    </message>
    <message>
        <source>TFLite has an int8 form of it, but no 16-bit one.</source>
        <translation>TFLite hat eine int8-Form davon, aber keine mit 16 Bit.</translation>
    </message>
    <message>
        <source>TFLite has no integer form of it.</source>
        <translation>TFLite hat keine ganzzahlige Form davon.</translation>
    </message>
    <message>
        <source>The two models do not take the same inputs.</source>
        <translation>Die beiden Modelle nehmen nicht dieselben Eingaben.</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Choose the ranges</source>
        <translation>Wertebereiche wählen</translation>
    </message>
    <message>
        <source>Measure the error</source>
        <translation>Fehler messen</translation>
    </message>
    <message>
        <source>At least one sample is needed.</source>
        <translation>Mindestens ein Beispiel ist nötig.</translation>
    </message>
    <message>
        <source>Sample {number} holds a value that is not finite.</source>
        <translation>Beispiel {number} enthält einen Wert, der nicht endlich ist.</translation>
    </message>
    <message>
        <source>Only the first subgraph is quantised.</source>
        <translation>Nur der erste Teilgraph wird quantisiert.</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; stays in float. {reason}</source>
        <translation>{type} „{name}“ bleibt in Float. {reason}</translation>
    </message>
    <message>
        <source>{count} {type} operators stay in float, the first being &quot;{name}&quot;. {reason}</source>
        <translation>{count} {type}-Operatoren bleiben in Float, der erste ist „{name}“. {reason}</translation>
    </message>
    <message>
        <source>Calibration had few samples ({count}), so other inputs may be clipped. Give 100 or more.</source>
        <translation>Die Kalibrierung hatte wenige Beispiele ({count}), daher können andere Eingaben gekappt werden. Geben Sie mindestens 100 an.</translation>
    </message>
    <message>
        <source>The error was measured on the calibration samples, which flatters it.</source>
        <translation>Der Fehler wurde an den Kalibrierdaten gemessen, was ihn schönt.</translation>
    </message>
    <message>
        <source>Output &quot;{name}&quot; is far from the float model&apos;s. Check how the samples are normalised, and look at the noisiest layer.</source>
        <translation>Die Ausgabe „{name}“ weicht stark von der des Float-Modells ab. Prüfen Sie, wie die Beispieldaten normalisiert sind, und sehen Sie sich die am stärksten rauschende Schicht an.</translation>
    </message>
    <message>
        <source>The model is already compiled. Quantise its float source.</source>
        <translation>Das Modell ist bereits kompiliert. Quantisieren Sie sein Float-Quellmodell.</translation>
    </message>
    <message>
        <source>The model has no float operators to quantise.</source>
        <translation>Das Modell hat keine Float-Operatoren zum Quantisieren.</translation>
    </message>
    <message>
        <source>Only TFLite models that are not compiled can be compared layer by layer.</source>
        <translation>Nur unkompilierte TFLite-Modelle lassen sich Schicht für Schicht vergleichen.</translation>
    </message>
    <message>
        <source>The first model has no float operators.</source>
        <translation>Das erste Modell hat keine Float-Operatoren.</translation>
    </message>
    <message>
        <source>The weights of {type} &quot;{name}&quot; are not all finite.</source>
        <translation>Die Gewichte von {type} „{name}“ sind nicht alle endlich.</translation>
    </message>
    <message>
        <source>A LUT maps 8 bits to 8 bits.</source>
        <translation>Eine LUT bildet 8 Bit auf 8 Bit ab.</translation>
    </message>
    <message>
        <source>Its LUT has the wrong number of entries.</source>
        <translation>Seine LUT hat die falsche Anzahl Einträge.</translation>
    </message>
    <message>
        <source>class {index}</source>
        <translation>Klasse {index}</translation>
    </message>
    <message>
        <source>A float input has no range to fill.</source>
        <translation>Eine Float-Eingabe hat keinen Wertebereich, der sich ausfüllen ließe.</translation>
    </message>
    <message>
        <source>The model&apos;s metadata gives no normalisation.</source>
        <translation>Die Metadaten des Modells nennen keine Normalisierung.</translation>
    </message>
    <message>
        <source>The array is {shape} and the input is {wanted}, so its channels were moved.</source>
        <translation>Das Array ist {shape} und die Eingabe {wanted}, daher wurden seine Kanäle verschoben.</translation>
    </message>
    <message>
        <source>Real values cannot be converted to the input&apos;s type, {type}.</source>
        <translation>Reelle Werte lassen sich nicht in den Typ der Eingabe, {type}, umwandeln.</translation>
    </message>
    <message>
        <source>It holds a value that is not a finite number.</source>
        <translation>Ein Wert darin ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>{percent}% of the values lie outside the input&apos;s range of {low} to {high}.</source>
        <translation>{percent}% der Werte liegen außerhalb des Eingabebereichs von {low} bis {high}.</translation>
    </message>
    <message>
        <source>The input &quot;{name}&quot; is {shape}, which is not one picture of 1 or 3 channels.</source>
        <translation>Die Eingabe „{name}“ ist {shape}, also kein einzelnes Bild mit 1 oder 3 Kanälen.</translation>
    </message>
    <message>
        <source>The model&apos;s metadata gives no normalisation, so &quot;{choice}&quot; is assumed.</source>
        <translation>Die Metadaten des Modells nennen keine Normalisierung, daher wird „{choice}“ angenommen.</translation>
    </message>
    <message>
        <source>The input &quot;{name}&quot; is {shape}, so the model seems to take features such as MFCCs, and not sound. Give those as a .npy file. If it does take a row of samples, give their rate.</source>
        <translation>Die Eingabe „{name}“ ist {shape}; das Modell scheint also Merkmale wie MFCCs zu erwarten, keinen Ton. Geben Sie diese als .npy-Datei an. Erwartet es doch eine Reihe von Abtastwerten, geben Sie deren Rate an.</translation>
    </message>
    <message>
        <source>The model&apos;s metadata gives no sample rate, so {rate} Hz is assumed.</source>
        <translation>Die Metadaten des Modells nennen keine Abtastrate, daher werden {rate} Hz angenommen.</translation>
    </message>
    <message>
        <source>Only the first {time} ms of the sound are used.</source>
        <translation>Nur die ersten {time} ms des Tons werden verwendet.</translation>
    </message>
    <message>
        <source>The sound is padded with silence to {time} ms.</source>
        <translation>Der Ton wird mit Stille auf {time} ms aufgefüllt.</translation>
    </message>
    <message>
        <source>{cause} Transpose the array to that shape.</source>
        <translation>{cause} Transponieren Sie das Array in diese Form.</translation>
    </message>
    <message>
        <source>The float values were quantised with scale {scale} and zero point {zero}.</source>
        <translation>Die Float-Werte wurden mit Skalierung {scale} und Nullpunkt {zero} quantisiert.</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, WAV or .npy file.</source>
        <translation>Es ist keine PNG-, JPEG-, WAV- oder .npy-Datei.</translation>
    </message>
    <message>
        <source>The folder &quot;{path}&quot; holds no PNG, JPEG, WAV or .npy file.</source>
        <translation>Der Ordner „{path}“ enthält keine PNG-, JPEG-, WAV- oder .npy-Datei.</translation>
    </message>
    <message>
        <source>The model needs one file or folder for each of its inputs: {wanted}, not {given}.</source>
        <translation>Das Modell braucht für jede seiner Eingaben eine Datei oder einen Ordner: {wanted}, nicht {given}.</translation>
    </message>
    <message>
        <source>The picture has {width}x{height} pixels; the limit is {limit} in all.</source>
        <translation>Das Bild hat {width}x{height} Pixel; die Grenze ist insgesamt {limit}.</translation>
    </message>
    <message>
        <source>The picture cannot be decoded: {cause}.</source>
        <translation>Das Bild lässt sich nicht dekodieren: {cause}.</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>Es ist beschädigt</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 bis 1</translation>
    </message>
    <message>
        <source>-1 to 1</source>
        <translation>-1 bis 1</translation>
    </message>
    <message>
        <source>ImageNet</source>
        <translation>ImageNet</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0 bis 255</translation>
    </message>
    <message>
        <source>The input&apos;s whole range</source>
        <translation>Ganzer Eingabebereich</translation>
    </message>
    <message>
        <source>From the metadata</source>
        <translation>Aus den Metadaten</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>Letterbox</translation>
    </message>
    <message>
        <source>The WAV file is damaged, or holds no sound.</source>
        <translation>Die WAV-Datei ist beschädigt oder enthält keinen Ton.</translation>
    </message>
    <message>
        <source>The WAV file is compressed. Save it as 16-bit PCM.</source>
        <translation>Die WAV-Datei ist komprimiert. Speichern Sie sie als 16-Bit-PCM.</translation>
    </message>
    <message>
        <source>The Windows program cannot resample sound. Save it at {rate} Hz.</source>
        <translation>Das Windows-Programm kann die Abtastrate nicht umrechnen. Speichern Sie den Ton mit {rate} Hz.</translation>
    </message>
    <message>
        <source>Sound at {from} Hz cannot be resampled to {to} Hz.</source>
        <translation>Ton mit {from} Hz lässt sich nicht auf {to} Hz umrechnen.</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; gets no value in this inference.</source>
        <translation>Der Tensor „{name}“ erhält in dieser Inferenz keinen Wert.</translation>
    </message>
    <message>
        <source>The DMA writes bytes {begin} to {end} of the internal RAM, outside the LUT slots.</source>
        <translation>Der DMA schreibt die Bytes {begin} bis {end} des internen RAM, außerhalb der LUT-Slots.</translation>
    </message>
    <message>
        <source>ACTIVATION gives an index type without a LUT.</source>
        <translation>ACTIVATION nennt einen Indextyp ohne LUT.</translation>
    </message>
    <message>
        <source>a 1x1 max pool with a LUT</source>
        <translation>ein 1x1-Max-Pooling mit LUT</translation>
    </message>
    <message>
        <source>An operation without a LUT has overwritten slot {slot}.</source>
        <translation>Eine Operation ohne LUT hat Slot {slot} überschrieben.</translation>
    </message>
    <message>
        <source>This stream has not loaded LUT slot {slot}.</source>
        <translation>Dieser Befehlsstrom hat LUT-Slot {slot} nicht geladen.</translation>
    </message>
    <message>
        <source>A LUT gives a result outside int16.</source>
        <translation>Eine LUT liefert ein Ergebnis außerhalb von int16.</translation>
    </message>
    <message>
        <source>A LUT&apos;s index lies outside its type.</source>
        <translation>Der Index einer LUT liegt außerhalb seines Typs.</translation>
    </message>
    <message>
        <source>a LUT from 8 bits to 16</source>
        <translation>eine LUT von 8 auf 16 Bit</translation>
    </message>
    <message>
        <source>limits that narrow a LUT&apos;s index</source>
        <translation>Grenzen, die den Index einer LUT einengen</translation>
    </message>
    <message>
        <source>The compiled model is incorrect.</source>
        <translation>Das kompilierte Modell ist fehlerhaft.</translation>
    </message>
    <message>
        <source>{covered} of {operators} operators were compared: {by_value} by their results, and {identical} on the CPU by their options and constants. {run} of {partitions} NPU subgraphs ran. Signatures run: {entries}.</source>
        <translation>{covered} von {operators} Operatoren wurden verglichen: {by_value} anhand ihrer Ergebnisse und {identical} auf der CPU anhand ihrer Optionen und Konstanten. {run} von {partitions} NPU-Teilgraphen liefen. Ausgeführte Signaturen: {entries}.</translation>
    </message>
    <message>
        <source>Its outputs depend on uninitialised memory.</source>
        <translation>Seine Ausgaben hängen von nicht initialisiertem Speicher ab.</translation>
    </message>
    <message>
        <source>The time of ExecuTorch&apos;s CPU kernels is not estimated.</source>
        <translation>Die Zeit der CPU-Kernel von ExecuTorch wird nicht geschätzt.</translation>
    </message>
    <message>
        <source>One NPU subgraph needs more than 16 MiB of commands, which is all that the NPU takes. Use a smaller batch or a shorter sequence, or pin an operator in its middle to the CPU.</source>
        <translation>Ein NPU-Teilgraph braucht mehr als 16 MiB Befehle, und mehr nimmt die NPU nicht an. Verwenden Sie einen kleineren Batch oder eine kürzere Sequenz, oder legen Sie einen Operator in seiner Mitte auf die CPU fest.</translation>
    </message>
    <message>
        <source>The program has no Ethos-U delegate, so it leaves the NPU idle.</source>
        <translation>Das Programm hat keinen Ethos-U-Delegate und lässt die NPU daher ungenutzt.</translation>
    </message>
    <message>
        <source>Quantise the PyTorch model, and lower it with EthosUPartitioner.</source>
        <translation>Quantisieren Sie das PyTorch-Modell, und überführen Sie es mit EthosUPartitioner.</translation>
    </message>
    <message>
        <source>Nothing is delegated to the NPU</source>
        <translation>Nichts ist an die NPU delegiert</translation>
    </message>
    <message>
        <source>Export the program for Ethos-U</source>
        <translation>Das Programm für Ethos-U exportieren</translation>
    </message>
    <message>
        <source>One of its tensors is empty.</source>
        <translation>Einer seiner Tensoren ist leer.</translation>
    </message>
    <message>
        <source>Its tensors lack an axis or a value that this operator needs.</source>
        <translation>Seinen Tensoren fehlt eine Achse oder ein Wert, den dieser Operator braucht.</translation>
    </message>
    <message>
        <source>Its stride is not positive.</source>
        <translation>Seine Schrittweite ist nicht positiv.</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; has a tensor without channels.</source>
        <translation>{type} „{name}“ hat einen Tensor ohne Kanäle.</translation>
    </message>
    <message>
        <source>{operator} added, giving {shape}</source>
        <translation>{operator} hinzugefügt, liefert {shape}</translation>
    </message>
    <message>
        <source>Make the operator&apos;s parameters constant, usually by exporting the model with fixed input sizes.</source>
        <translation>Machen Sie die Parameter des Operators konstant, meist durch einen Export mit festen Eingabegrößen.</translation>
    </message>
    <message>
        <source>The plane as one row</source>
        <translation>Die Ebene als eine Zeile</translation>
    </message>
    <message>
        <source>Computed again, to save SRAM</source>
        <translation>Erneut berechnet, um SRAM zu sparen</translation>
    </message>
    <message>
        <source>Tensor &quot;{name}&quot; is {type}, but must hold integers.</source>
        <translation>Der Tensor „{name}“ ist {type}, muss aber ganze Zahlen enthalten.</translation>
    </message>
    <message>
        <source>{type} &quot;{name}&quot; has an unknown fused activation.</source>
        <translation>{type} „{name}“ hat eine unbekannte verschmolzene Aktivierung.</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::AnswerPage</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>No boxes.</source>
        <translation>Keine Boxen.</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>Ran on the reference kernels.</source>
        <translation>Lief auf den Referenz-Kerneln.</translation>
    </message>
    <message>
        <source>The compiled file ran on the %1 simulator.</source>
        <translation>Die kompilierte Datei lief im Simulator für %1.</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::AnswerPicture</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>The input is no picture, so there is nothing to draw.</source>
        <translation>Die Eingabe ist kein Bild, also gibt es nichts zu zeichnen.</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Banner</name>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::BoardDialog</name>
    <message>
        <source>CPU and limits</source>
        <translation>CPU und Grenzen</translation>
    </message>
    <message>
        <source>CPU &amp;core</source>
        <translation>CPU-&amp;Kern</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>&amp;Kernels</source>
        <translation>K&amp;ernel</translation>
    </message>
    <message>
        <source>CPU c&amp;lock in MHz</source>
        <translation>CPU-&amp;Takt in MHz</translation>
    </message>
    <message>
        <source>unknown, so the NPU&apos;s %1</source>
        <translation>unbekannt, daher %1 wie die NPU</translation>
    </message>
    <message>
        <source>Limit for the whole &amp;arena</source>
        <translation>Grenze für die ganze &amp;Arena</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>keine Grenze</translation>
    </message>
    <message>
        <source>Limit for the &amp;file</source>
        <translation>Grenze für die &amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Save as a board named</source>
        <translation>Als Board &amp;speichern unter</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::BoardParts</name>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Memory mode</source>
        <translation>Speichermodus</translation>
    </message>
    <message>
        <source>CPU runtime</source>
        <translation>CPU-Laufzeitumgebung</translation>
    </message>
    <message>
        <source>Flash limit</source>
        <translation>Flash-Grenze</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitgrenze</translation>
    </message>
    <message>
        <source>CPU, facts and saving…</source>
        <translation>CPU, Daten und Speichern…</translation>
    </message>
    <message>
        <source>What runs the operators that the NPU does not. For a Cortex-A, every operator is judged</source>
        <translation>Was die Operatoren ausführt, die nicht auf der NPU laufen. Bei einem Cortex-A wird jeder Operator beurteilt</translation>
    </message>
    <message>
        <source>Use my own .ini file…</source>
        <translation>Eigene .ini-Datei verwenden…</translation>
    </message>
    <message>
        <source>Use a configuration file</source>
        <translation>Konfigurationsdatei verwenden</translation>
    </message>
    <message>
        <source>Vela configurations (*.ini)</source>
        <translation>Vela-Konfigurationen (*.ini)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Use the built-in systems</source>
        <translation>Eingebaute Systeme verwenden</translation>
    </message>
    <message>
        <source>.ini</source>
        <translation>.ini</translation>
    </message>
    <message>
        <source>Configuration file</source>
        <translation>Konfigurationsdatei</translation>
    </message>
    <message>
        <source>Where the systems and memory modes come from</source>
        <translation>Woher die Systeme und Speichermodi stammen</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Canvas</name>
    <message>
        <source>This subgraph is empty.</source>
        <translation>Dieser Teilgraph ist leer.</translation>
    </message>
    <message>
        <source>Click to collapse this NPU subgraph</source>
        <translation>Ein Klick klappt diesen NPU-Teilgraphen zu</translation>
    </message>
    <message>
        <source>A cascade: these operators run interleaved, in stripes. Click to collapse it</source>
        <translation>Eine Kaskade: Diese Operatoren laufen verzahnt, in Streifen. Ein Klick klappt sie zu</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>Ein paar Buchstaben eines Befehls eingeben</translation>
    </message>
    <message>
        <source>Commands that match</source>
        <translation>Passende Befehle</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::CommandsView</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::CompareView</name>
    <message>
        <source>What to compare</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>NPUs</source>
        <translation>NPUs</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Boards</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>Anderes Modell</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitgrenze</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Choose the model to compare with</source>
        <translation>Modell zum Vergleich wählen</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Comparison</name>
    <message>
        <source>%1 MHz, %2</source>
        <translation>%1 MHz, %2</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Kompiliere…</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Double-click to choose it</source>
        <translation>Ein Doppelklick wählt ihn</translation>
    </message>
    <message>
        <source>Assumes</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>On CPU</source>
        <translation>Auf CPU</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>%1 + CPU time</source>
        <translation>%1 + CPU-Zeit</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>Time (est.)</source>
        <translation>Zeit (geschätzt)</translation>
    </message>
    <message>
        <source>Smallest NPU that is enough</source>
        <translation>Kleinste ausreichende NPU</translation>
    </message>
    <message>
        <source>Of the NPUs that meet every limit, this one has the fewest MACs.</source>
        <translation>Von den NPUs, die jede Grenze einhalten, hat diese die wenigsten MACs.</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::CurveChart</name>
    <message>
        <source>Time against SRAM</source>
        <translation>Zeit gegen SRAM</translation>
    </message>
    <message>
        <source>Trying schedules…</source>
        <translation>Probiere Ablaufpläne…</translation>
    </message>
    <message>
        <source>Nothing runs on the NPU.</source>
        <translation>Nichts läuft auf der NPU.</translation>
    </message>
    <message>
        <source>in %1 and %2</source>
        <translation>in %1 und %2</translation>
    </message>
    <message>
        <source>%1 of SRAM: about %2. Click to make that the limit.</source>
        <translation>%1 SRAM: etwa %2. Ein Klick macht das zur Grenze.</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Exporter</name>
    <message>
        <source>Wrote %1 (%2)</source>
        <translation>%1 geschrieben (%2)</translation>
    </message>
    <message>
        <source>Wrote %1 files to %2 (%3)</source>
        <translation>%1 Dateien nach %2 geschrieben (%3)</translation>
    </message>
    <message>
        <source>Choose a folder for the firmware&apos;s files</source>
        <translation>Ordner für die Firmware-Dateien wählen</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>Graph exportieren</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Save the tensor</source>
        <translation>Tensor speichern</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy-Arrays (*.npy)</translation>
    </message>
    <message>
        <source>Copied the command that makes the same file</source>
        <translation>Der Befehl, der dieselbe Datei erzeugt, wurde kopiert</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>Save the edited model</source>
        <translation>Geändertes Modell speichern</translation>
    </message>
    <message>
        <source>TFLite models (*.tflite)</source>
        <translation>TFLite-Modelle (*.tflite)</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::FindingCard</name>
    <message>
        <source>Ctrl+Z undoes it</source>
        <translation>Strg+Z macht es rückgängig</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Operators of the finding</source>
        <translation>Operatoren des Befunds</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::FirmwareDialog</name>
    <message>
        <source>Self-test</source>
        <translation>Selbsttest</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>Runtime info</source>
        <translation>Laufzeitinfos</translation>
    </message>
    <message>
        <source>Export for firmware</source>
        <translation>Für Firmware exportieren</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>What the firmware needs</source>
        <translation>Was die Firmware braucht</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>from the file&apos;s name</source>
        <translation>aus dem Dateinamen</translation>
    </message>
    <message>
        <source>The start of the C files&apos; names, symbols and macros</source>
        <translation>Der Anfang der Namen, Symbole und Makros der C-Dateien</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Section</translation>
    </message>
    <message>
        <source>The linker section of the model&apos;s array</source>
        <translation>Die Linker-Section des Modell-Arrays</translation>
    </message>
    <message>
        <source>One input with its expected output, to run on the board</source>
        <translation>Eine Eingabe mit ihrer erwarteten Ausgabe, zum Ausführen auf dem Board</translation>
    </message>
    <message>
        <source>The constraint report, the debug database and the table of layers</source>
        <translation>Der Regelbericht, die Debug-Datenbank und die Schichtentabelle</translation>
    </message>
    <message>
        <source>TFLite&apos;s runtime details, and node data for Model Explorer</source>
        <translation>Die Laufzeitdetails von TFLite und Knotendaten für Model Explorer</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>The telltale-cli line that makes the same files</source>
        <translation>Die telltale-cli-Zeile, die dieselben Dateien erzeugt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Making the files…</source>
        <translation>Erzeuge die Dateien…</translation>
    </message>
    <message>
        <source>on the input from Run</source>
        <translation>mit der Eingabe aus „Ausführen“</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::FormDialog</name>
    <message>
        <source>Complaint</source>
        <translation>Fehlermeldung</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::GraphPane</name>
    <message numerus="yes">
        <source>%n operator(s)</source>
        <translation>
            <numerusform>%n Operator</numerusform>
            <numerusform>%n Operatoren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>telltale::desktop::GraphView</name>
    <message>
        <source>Slowest layers</source>
        <translation>Langsamste Schichten</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Graphs</name>
    <message>
        <source>Subgraph</source>
        <translation>Teilgraph</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>What the colours of both graphs mean</source>
        <translation>Was die Farben beider Graphen bedeuten</translation>
    </message>
    <message>
        <source>By placement</source>
        <translation>Nach Ort</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Nach Zeit</translation>
    </message>
    <message>
        <source>By memory</source>
        <translation>Nach Speicher</translation>
    </message>
    <message>
        <source>By MACs</source>
        <translation>Nach MACs</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>Collapse into blocks</source>
        <translation>Zu Blöcken zuklappen</translation>
    </message>
    <message>
        <source>Fit all</source>
        <translation>Alles einpassen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Source graph</source>
        <translation>Quellgraph</translation>
    </message>
    <message>
        <source>Optimised graph</source>
        <translation>Optimierter Graph</translation>
    </message>
    <message>
        <source>Give this graph the whole width</source>
        <translation>Diesem Graphen die ganze Breite geben</translation>
    </message>
    <message>
        <source>By error</source>
        <translation>Nach Fehler</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Compiled file</source>
        <translation>Kompilierte Datei</translation>
    </message>
    <message>
        <source>Optimised</source>
        <translation>Optimiert</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Gutter</name>
    <message>
        <source>Ribbons</source>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>A ribbon joins source operators to what they became. One that ends in nothing was folded away.</source>
        <translation>Ein Band verbindet Quelloperatoren mit dem, was aus ihnen wurde. Endet es im Nichts, wurden sie wegoptimiert.</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>The debug database names no source operator for it.</source>
        <translation>Die Debug-Datenbank nennt dafür keinen Quelloperator.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message numerus="yes">
        <source>%n operator(s)</source>
        <translation>
            <numerusform>%n Operator</numerusform>
            <numerusform>%n Operatoren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 MACs</source>
        <translation>%1 MACs</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Layer #%1 of the compiled file</source>
        <translation>Schicht #%1 der kompilierten Datei</translation>
    </message>
    <message>
        <source>Source operator #%1 · UID %2</source>
        <translation>Quelloperator #%1 · UID %2</translation>
    </message>
    <message>
        <source>Layer of the compiled file</source>
        <translation>Schicht der kompilierten Datei</translation>
    </message>
    <message>
        <source>Optimised operator · UID %1</source>
        <translation>Optimierter Operator · UID %1</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Ausführungsort</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Empfehlungen</translation>
    </message>
    <message>
        <source>Counterparts</source>
        <translation>Gegenstücke</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>Entstanden aus</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Rules for this operator</source>
        <translation>Regeln für diesen Operator</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Übrige Regeln</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>It runs on the NPU.</source>
        <translation>Er läuft auf der NPU.</translation>
    </message>
    <message>
        <source>The compiler that made this file left it on the CPU.</source>
        <translation>Der Compiler, der diese Datei erzeugt hat, ließ ihn auf der CPU.</translation>
    </message>
    <message>
        <source>No command is recorded for it: it was fused into another, or needs none.</source>
        <translation>Für ihn ist kein Befehl verzeichnet: Er wurde mit einem anderen verschmolzen oder braucht keinen.</translation>
    </message>
    <message>
        <source>It was folded away, and costs nothing at run time.</source>
        <translation>Er wurde wegoptimiert und kostet zur Laufzeit nichts.</translation>
    </message>
    <message>
        <source>Unpin it</source>
        <translation>Bindung lösen</translation>
    </message>
    <message>
        <source>Pin it to the CPU</source>
        <translation>An die CPU binden</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>The CPU&apos;s operators split the model into %1 NPU subgraphs.</source>
        <translation>Die Operatoren der CPU teilen das Modell in %1 NPU-Teilgraphen.</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::LayerChart</name>
    <message>
        <source>Layer chart</source>
        <translation>Schichtendiagramm</translation>
    </message>
    <message>
        <source>No layer has multiply-accumulates.</source>
        <translation>Keine Schicht hat MAC-Operationen.</translation>
    </message>
    <message>
        <source>Nothing runs on the NPU.</source>
        <translation>Nichts läuft auf der NPU.</translation>
    </message>
    <message>
        <source>No layer on the NPU has any.</source>
        <translation>Keine Schicht auf der NPU hat welche.</translation>
    </message>
    <message>
        <source>Peak %1</source>
        <translation>Spitze %1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Gesamt %1</translation>
    </message>
    <message>
        <source>Axis in %1</source>
        <translation>Achse in %1</translation>
    </message>
    <message>
        <source>Maximum of every %1 layers</source>
        <translation>Maximum aus je %1 Schichten</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::LayersView</name>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>By pattern</source>
        <translation>Nach Muster</translation>
    </message>
    <message>
        <source>Quantisation error</source>
        <translation>Quantisierungsfehler</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Time per layer</source>
        <translation>Zeit je Schicht</translation>
    </message>
    <message>
        <source>MACs per layer</source>
        <translation>MACs je Schicht</translation>
    </message>
    <message>
        <source>SRAM per layer</source>
        <translation>SRAM je Schicht</translation>
    </message>
    <message>
        <source>SRAM traffic</source>
        <translation>SRAM-Verkehr</translation>
    </message>
    <message>
        <source>Flash and DRAM traffic</source>
        <translation>Flash- und DRAM-Verkehr</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::LimitField</name>
    <message>
        <source>Flash limit</source>
        <translation>Flash-Grenze</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitgrenze</translation>
    </message>
    <message>
        <source>The most flash that the compiled file may take, such as 2M</source>
        <translation>Wie viel Flash die kompilierte Datei höchstens belegen darf, etwa 2M</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write a number of bytes, or a size such as 384K or 2M.</source>
        <translation>„%1“ ist keine Größe. Geben Sie eine Anzahl Bytes oder eine Größe wie 384K oder 2M an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write one such as 20 ms or 1.5 s.</source>
        <translation>„%1“ ist keine Zeit. Geben Sie etwa 20 ms oder 1,5 s an.</translation>
    </message>
    <message>
        <source>The most time that an inference may take, such as 20 ms. Compare marks the smallest NPU that meets it</source>
        <translation>Die längste Zeit für eine Inferenz, etwa 20 ms. Der Vergleich markiert die kleinste NPU, die sie einhält</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>keine Grenze</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Log</name>
    <message>
        <source>Opened %1 (%2)</source>
        <translation>%1 geöffnet (%2)</translation>
    </message>
    <message>
        <source>Compiled for %1, %2, %3 in %4</source>
        <translation>Für %1, %2, %3 in %4 kompiliert</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Noch ist nichts geschehen.</translation>
    </message>
    <message>
        <source>Passes that changed the graph: %1</source>
        <translation>Durchläufe, die den Graphen geändert haben: %1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Copied the table as CSV</source>
        <translation>Die Tabelle wurde als CSV kopiert</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Choose the debug database</source>
        <translation>Debug-Datenbank wählen</translation>
    </message>
    <message>
        <source>Debug databases (*.xml)</source>
        <translation>Debug-Datenbanken (*.xml)</translation>
    </message>
    <message>
        <source>Choose the source model</source>
        <translation>Quellmodell wählen</translation>
    </message>
    <message>
        <source>Choose the compiled model</source>
        <translation>Kompiliertes Modell wählen</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>There is no command or operator at &quot;%1&quot;.</source>
        <translation>Bei „%1“ gibt es weder Befehl noch Operator.</translation>
    </message>
    <message>
        <source>Save the target</source>
        <translation>Ziel speichern</translation>
    </message>
    <message>
        <source>A name for this target, SRAM limit and goal:</source>
        <translation>Ein Name für dieses Ziel samt SRAM-Grenze und Vorgabe:</translation>
    </message>
    <message>
        <source>The preferences could not be read, so the defaults are in use. Your file is kept as %1.</source>
        <translation>Die Einstellungen ließen sich nicht lesen, daher gelten die Standardwerte. Ihre Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Cut it first</source>
        <translation>Erst abschneiden</translation>
    </message>
    <message>
        <source>Open the next</source>
        <translation>Nächstes öffnen</translation>
    </message>
    <message>
        <source>Choose one file for each input, named in their order</source>
        <translation>Je Eingabe eine Datei wählen, in deren Reihenfolge benannt</translation>
    </message>
    <message>
        <source>An offset (0x49c0, or 2:0x49c0 in NPU subgraph 2), an index (#12) or a UID (uid:503):</source>
        <translation>Ein Offset (0x49c0, oder 2:0x49c0 in NPU-Teilgraph 2), ein Index (#12) oder eine UID (uid:503):</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::MemoryMap</name>
    <message>
        <source>Memory map</source>
        <translation>Speicherkarte</translation>
    </message>
    <message>
        <source>Arena in %1: %2</source>
        <translation>Arena in %1: %2</translation>
    </message>
    <message>
        <source>Cache in %1: %2</source>
        <translation>Cache in %1: %2</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>Grenze %1</translation>
    </message>
    <message>
        <source>No memory is planned for this model.</source>
        <translation>Für dieses Modell ist kein Speicher geplant.</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1: %2 bei %3</translation>
    </message>
    <message>
        <source>Scratch buffers of the CPU&apos;s kernels: %1</source>
        <translation>Scratch-Puffer der CPU-Kernel: %1</translation>
    </message>
    <message>
        <source>TFLite Micro&apos;s own data: %1</source>
        <translation>Eigene Daten von TFLite Micro: %1</translation>
    </message>
    <message>
        <source>Layers in running order, as the commands&apos; addresses show them</source>
        <translation>Schichten in Ausführungsreihenfolge, laut den Adressen der Befehle</translation>
    </message>
    <message>
        <source>Operators in running order</source>
        <translation>Operatoren in Ausführungsreihenfolge</translation>
    </message>
    <message>
        <source>Kept by TFLite Micro for the cache&apos;s tensor: %1</source>
        <translation>Von TFLite Micro für den Tensor des Caches reserviert: %1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::MemoryView</name>
    <message>
        <source>Live buffers</source>
        <translation>Belegte Puffer</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Put the cursor back on the peak</source>
        <translation>Den Cursor zurück auf die Spitze setzen</translation>
    </message>
    <message>
        <source>Fit all</source>
        <translation>Alles einpassen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>The wheel zooms across, and with Ctrl upwards.</source>
        <translation>Das Mausrad zoomt waagerecht, mit Strg senkrecht.</translation>
    </message>
    <message>
        <source>Time against SRAM</source>
        <translation>Zeit gegen SRAM</translation>
    </message>
    <message>
        <source>Memory map</source>
        <translation>Speicherkarte</translation>
    </message>
    <message>
        <source>Live at the peak</source>
        <translation>An der Spitze belegt</translation>
    </message>
    <message>
        <source>No buffer is live here.</source>
        <translation>Hier ist kein Puffer belegt.</translation>
    </message>
    <message>
        <source>Live at the peak, %1</source>
        <translation>An der Spitze belegt, %1</translation>
    </message>
    <message>
        <source>Live at %1</source>
        <translation>Belegt bei %1</translation>
    </message>
    <message>
        <source>Buffer of</source>
        <translation>Puffer von</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Overview</name>
    <message>
        <source>Time by operator type</source>
        <translation>Zeit nach Operatortyp</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Compiling alternatives, to estimate what they gain…</source>
        <translation>Kompiliere Alternativen, um ihren Gewinn zu schätzen…</translation>
    </message>
    <message>
        <source>Nothing to report: no limit is missed, and nothing dominates the time.</source>
        <translation>Nichts zu melden: Keine Grenze ist überschritten, und nichts dominiert die Zeit.</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::PassesView</name>
    <message>
        <source>Run this pass</source>
        <translation>Durchlauf ausführen</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>What the stage does</source>
        <translation>Was die Phase tut</translation>
    </message>
    <message>
        <source>What the pass is worth</source>
        <translation>Was der Durchlauf bringt</translation>
    </message>
    <message>
        <source>Compiling without it…</source>
        <translation>Kompiliere ohne ihn…</translation>
    </message>
    <message>
        <source>Estimated effect of this pass: %1.</source>
        <translation>Geschätzte Wirkung dieses Durchlaufs: %1.</translation>
    </message>
    <message>
        <source>With this pass the other way, the compile fails: %1</source>
        <translation>Wird dieser Durchlauf umgeschaltet, schlägt das Kompilieren fehl: %1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Pipeline</name>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Declined for %1</source>
        <translation>Abgelehnt für %1</translation>
    </message>
    <message>
        <source>This pass is turned off.</source>
        <translation>Dieser Durchlauf ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>The graph is as the file has it.</source>
        <translation>Der Graph ist so, wie er in der Datei steht.</translation>
    </message>
    <message>
        <source>This stage found nothing to do.</source>
        <translation>Diese Phase hatte nichts zu tun.</translation>
    </message>
    <message>
        <source>What it did</source>
        <translation>Was geschah</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::PreparationFields</name>
    <message>
        <source>Normalisation</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>Resizing</source>
        <translation>Größenanpassung</translation>
    </message>
    <message>
        <source>What a picture&apos;s pixels of 0 to 255 become</source>
        <translation>Was aus den Pixelwerten 0 bis 255 eines Bildes wird</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>How a picture of other proportions fills the input</source>
        <translation>Wie ein Bild mit anderem Seitenverhältnis die Eingabe füllt</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::RecipeChart</name>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::RunView</name>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Operators of the run</source>
        <translation>Operatoren der Ausführung</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation>Labels…</translation>
    </message>
    <message>
        <source>A file with a class&apos;s name on each line, if the model packs none</source>
        <translation>Eine Datei mit einem Klassennamen je Zeile, falls das Modell keine mitbringt</translation>
    </message>
    <message>
        <source>Choose the labels</source>
        <translation>Labels wählen</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
    <message>
        <source>Choose what to run the model on</source>
        <translation>Eingaben für das Modell wählen</translation>
    </message>
    <message>
        <source>Choose a folder of samples</source>
        <translation>Ordner mit Beispieldaten wählen</translation>
    </message>
    <message>
        <source>Drop a PNG, JPEG, WAV or .npy file here, or a folder of them, to see what the compiled model makes of it.</source>
        <translation>Legen Sie hier eine PNG-, JPEG-, WAV- oder .npy-Datei oder einen Ordner damit ab, um zu sehen, was das kompilierte Modell daraus macht.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Führe aus…</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Sidebar</name>
    <message>
        <source>Sidebar</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search: op:conv, on:cpu, #12</source>
        <translation>Suche: op:conv, #12</translation>
    </message>
    <message>
        <source>Words of a type or name, and the filters op:, on:, rule:, uid: and #index</source>
        <translation>Wörter aus Typ oder Name, und die Filter op:, on:, rule:, uid: und #Index</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Befunde (%1)</translation>
    </message>
    <message>
        <source>Found (%1)</source>
        <translation>Treffer (%1)</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::StageDetail</name>
    <message>
        <source>What the stage made</source>
        <translation>Was die Phase erzeugt hat</translation>
    </message>
    <message>
        <source>Graph before the pass</source>
        <translation>Graph vor dem Durchlauf</translation>
    </message>
    <message>
        <source>Graph after the pass</source>
        <translation>Graph nach dem Durchlauf</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Figures of the stage</source>
        <translation>Kennzahlen der Phase</translation>
    </message>
    <message>
        <source>Commands of the operator</source>
        <translation>Befehle des Operators</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>No operator takes part in this stage.</source>
        <translation>Kein Operator ist an dieser Phase beteiligt.</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message numerus="yes">
        <source>%1 weights, %2 bits each once encoded, in %n slice(s)</source>
        <translation>
            <numerusform>%1 Gewichte, kodiert je %2 Bit, in %n Abschnitt</numerusform>
            <numerusform>%1 Gewichte, kodiert je %2 Bit, in %n Abschnitten</numerusform>
        </translation>
    </message>
    <message>
        <source>Its rolling buffers are %1 smaller than their feature maps</source>
        <translation>Die Ringpuffer sind %1 kleiner als ihre Feature-Maps</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::StartScreen</name>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>See how your model runs on Arm Ethos-U</source>
        <translation>So läuft Ihr Modell auf Arm Ethos-U</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Your models never leave this computer.</source>
        <translation>Ihre Modelle verlassen diesen Rechner nie.</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>TensorFlow Lite (.tflite) or TOSA (.tosa), or a compiled .tflite or .npz</source>
        <translation>TensorFlow Lite (.tflite) oder TOSA (.tosa), oder kompiliert als .tflite oder .npz</translation>
    </message>
    <message>
        <source>Choose your board above, and drop a model anywhere on this window</source>
        <translation>Wählen Sie oben Ihr Board, und legen Sie ein Modell irgendwo in diesem Fenster ab</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::StatusBar</name>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Zoom %1</source>
        <translation>Zoom %1</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Öffne…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Kompiliere…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Compiled in %1</source>
        <translation>In %1 kompiliert</translation>
    </message>
    <message>
        <source>Editing…</source>
        <translation>Ändere…</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TablePanel</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Copy CSV</source>
        <translation>CSV kopieren</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TableView</name>
    <message>
        <source>No row matches the filter.</source>
        <translation>Keine Zeile passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TargetChooser</name>
    <message>
        <source>SRAM limit</source>
        <translation>SRAM-Grenze</translation>
    </message>
    <message>
        <source>The most SRAM that the model may use, such as 384K or 2M</source>
        <translation>Wie viel SRAM das Modell höchstens nutzen darf, etwa 384K oder 2M</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>keine Grenze</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>The fastest schedule within the limit, or the one that needs least SRAM</source>
        <translation>Der schnellste Ablaufplan innerhalb der Grenze oder der mit dem wenigsten SRAM</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write a number of bytes, or a size such as 384K or 2M.</source>
        <translation>„%1“ ist keine Größe. Geben Sie eine Anzahl Bytes oder eine Größe wie 384K oder 2M an.</translation>
    </message>
    <message>
        <source>No board</source>
        <translation>Kein Board</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Parts of the board</source>
        <translation>Bestandteile des Boards</translation>
    </message>
    <message>
        <source>The accelerator, system, memory mode, CPU and limits (Ctrl+T)</source>
        <translation>Beschleuniger, System, Speichermodus, CPU und Grenzen (Strg+T)</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TensorPage</name>
    <message>
        <source>Tensor values</source>
        <translation>Tensorwerte</translation>
    </message>
    <message>
        <source>Histogram from %1 to %2</source>
        <translation>Histogramm von %1 bis %2</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>Gesättigt</translation>
    </message>
    <message>
        <source>Values:</source>
        <translation>Werte:</translation>
    </message>
    <message>
        <source>Channels 0 to %1</source>
        <translation>Kanäle 0 bis %1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TimelineChart</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>%1 of the bandwidth</source>
        <translation>%1 der Bandbreite</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, ab %2</translation>
    </message>
    <message>
        <source>It holds up %1</source>
        <translation>Hält %1 auf</translation>
    </message>
    <message>
        <source>The MAC array works for %1 of it</source>
        <translation>Das MAC-Array arbeitet %1 dieser Zeit</translation>
    </message>
    <message>
        <source>Nothing in this model takes time that can be estimated.</source>
        <translation>Nichts in diesem Modell braucht Zeit, die sich schätzen ließe.</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TimelineView</name>
    <message>
        <source>Fit all</source>
        <translation>Alles einpassen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Export for Perfetto…</source>
        <translation>Für Perfetto exportieren…</translation>
    </message>
    <message>
        <source>Height shows how busy the MAC array or a memory is, and each track&apos;s name has its share of the whole time. A pale operation keeps the MAC array waiting: point at it for the cause. The wheel zooms, and F fits the selection.</source>
        <translation>Die Höhe zeigt die Auslastung des MAC-Arrays oder eines Speichers; beim Namen jeder Spur steht ihr Anteil an der Gesamtzeit. Eine blasse Operation lässt das MAC-Array warten: Zeigen Sie darauf, um die Ursache zu sehen. Das Mausrad zoomt, F passt die Auswahl ein.</translation>
    </message>
    <message>
        <source>One inference, estimated: %1</source>
        <translation>Eine Inferenz, geschätzt: %1</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::TypeShares</name>
    <message>
        <source>Time by operator type</source>
        <translation>Zeit nach Operatortyp</translation>
    </message>
    <message>
        <source>Click a type to list its operators</source>
        <translation>Ein Klick auf einen Typ listet seine Operatoren auf</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::VerdictBar</name>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::VerifyPage</name>
    <message>
        <source>Verification</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Verify on seeded inputs</source>
        <translation>Mit Zufallseingaben prüfen</translation>
    </message>
    <message>
        <source>First difference:</source>
        <translation>Erste Abweichung:</translation>
    </message>
    <message>
        <source>No kernel, so not compared:</source>
        <translation>Kein Kernel, daher nicht verglichen:</translation>
    </message>
    <message>
        <source>Rules broken</source>
        <translation>Verletzte Regeln</translation>
    </message>
    <message>
        <source>Features that no stream known to work has used</source>
        <translation>Merkmale, die kein nachweislich funktionierender Befehlsstrom verwendet hat</translation>
    </message>
    <message>
        <source>Nothing is compiled while the model is judged without the NPU.</source>
        <translation>Solange das Modell ohne die NPU beurteilt wird, wird nichts kompiliert.</translation>
    </message>
    <message>
        <source>After every compile, Telltale runs the bytes that Export writes on its simulator, runs the source model on reference kernels, and compares the results. Nothing runs on hardware.</source>
        <translation>Nach jedem Kompilieren führt Telltale die Bytes, die der Export schreibt, in seinem Simulator aus, führt das Quellmodell auf Referenz-Kerneln aus und vergleicht die Ergebnisse. Nichts läuft auf Hardware.</translation>
    </message>
    <message>
        <source>Verify on your own inputs…</source>
        <translation>Mit eigenen Eingaben prüfen…</translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Workspace</name>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rules that operators fail</source>
        <translation>Von Operatoren verletzte Regeln</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Since the program started</source>
        <translation>Seit dem Programmstart</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Prüfung</translation>
    </message>
</context>
</TS>
