<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>reticle::ui::DisplayPanel</name>
    <message numerus="yes">
        <source>At most %n channel(s) can be shown at once.</source>
        <translation>
            <numerusform>At most %n channel can be shown at once.</numerusform>
            <numerusform>At most %n channels can be shown at once.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::ExperimentPanel</name>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln image</numerusform>
            <numerusform>%Ln images</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::FilesPanel</name>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n image</numerusform>
            <numerusform>%n images</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::InputList</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::MainWindow</name>
    <message numerus="yes">
        <source>The figure has %n panel(s).</source>
        <translation>
            <numerusform>The figure has %n panel.</numerusform>
            <numerusform>The figure has %n panels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) came with this one.</source>
        <translation>
            <numerusform>%n more file came with this one.</numerusform>
            <numerusform>%n more files came with this one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::PlateMap</name>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n image</numerusform>
            <numerusform>%n images</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::StatusBar</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::StitchDialog</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::TablePanel</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::TrackPanel</name>
    <message numerus="yes">
        <source>%Ln track(s)</source>
        <translation>
            <numerusform>%Ln track</numerusform>
            <numerusform>%Ln tracks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edited link(s)</source>
        <translation>
            <numerusform>%Ln edited link</numerusform>
            <numerusform>%Ln edited links</numerusform>
        </translation>
    </message>
</context>
</TS>
