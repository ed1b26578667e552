<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Ui</name>
    <message numerus="yes">
        <source>%n operator(s) on the CPU</source>
        <translation>
            <numerusform>%n operator on the CPU</numerusform>
            <numerusform>%n operators on the CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>made from %n operator(s)</source>
        <translation>
            <numerusform>made from %n operator</numerusform>
            <numerusform>made from %n operators</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n operator(s)</source>
        <translation>
            <numerusform>%n operator</numerusform>
            <numerusform>%n operators</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NPU operation(s)</source>
        <translation>
            <numerusform>%n NPU operation</numerusform>
            <numerusform>%n NPU operations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s)</source>
        <translation>
            <numerusform>%n more finding</numerusform>
            <numerusform>%n more findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %n row(s)</source>
        <translation>
            <numerusform>%1 × %n row</numerusform>
            <numerusform>%1 × %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NPU subgraph(s)</source>
        <translation>
            <numerusform>%n NPU subgraph</numerusform>
            <numerusform>%n NPU subgraphs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n operation(s) from %1</source>
        <translation>
            <numerusform>%n operation from %1</numerusform>
            <numerusform>%n operations from %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>telltale::desktop::GraphPane</name>
    <message numerus="yes">
        <source>%n operator(s)</source>
        <translation>
            <numerusform>%n operator</numerusform>
            <numerusform>%n operators</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>telltale::desktop::Inspector</name>
    <message numerus="yes">
        <source>%n operator(s)</source>
        <translation>
            <numerusform>%n operator</numerusform>
            <numerusform>%n operators</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>telltale::desktop::StageDetail</name>
    <message numerus="yes">
        <source>%1 weights, %2 bits each once encoded, in %n slice(s)</source>
        <translation>
            <numerusform>%1 weights, %2 bits each once encoded, in %n slice</numerusform>
            <numerusform>%1 weights, %2 bits each once encoded, in %n slices</numerusform>
        </translation>
    </message>
</context>
</TS>
