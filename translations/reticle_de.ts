<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>core</name>
    <message>
        <source>Cannot write %1: it is a folder or a device. Name a file.</source>
        <translation>%1 kann nicht geschrieben werden: Es ist ein Ordner oder ein Gerät. Geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>There is no input.</source>
        <translation>Es gibt keine Eingabe.</translation>
    </message>
    <message>
        <source>A batch takes at most %1 inputs. Split it.</source>
        <translation>Eine Stapelverarbeitung nimmt höchstens %1 Eingaben. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>%1 inputs cannot all go to %2. Put {name} in it, or gather the rows of measure in a .csv.</source>
        <translation>%1 Eingaben können nicht alle in %2 gespeichert werden. Setzen Sie {name} in den Namen oder sammeln Sie die Zeilen von measure in einer .csv-Datei.</translation>
    </message>
    <message>
        <source>%1 is given twice, and would be counted twice. Remove one.</source>
        <translation>%1 ist zweimal angegeben und würde doppelt gezählt. Entfernen Sie eine Angabe.</translation>
    </message>
    <message>
        <source>%1 and %2 would both be saved as %3. Rename one, or run them into different folders.</source>
        <translation>%1 und %2 würden beide als %3 gespeichert. Benennen Sie eine Eingabe um oder wählen Sie verschiedene Zielordner.</translation>
    </message>
    <message>
        <source>The result of %1 would replace the input %2. Save to another folder or name.</source>
        <translation>Das Ergebnis von %1 würde die Eingabe %2 ersetzen. Wählen Sie einen anderen Ordner oder Namen.</translation>
    </message>
    <message>
        <source>%1 exists already. Skip what is finished with --resume, or replace it with --overwrite.</source>
        <translation>%1 existiert bereits. Überspringen Sie Fertiges mit --resume oder ersetzen Sie es mit --overwrite.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The name of %1 would make numbered files. Rename it.</source>
        <translation>Der Name von %1 würde nummerierte Dateien erzeugen. Ändern Sie ihn.</translation>
    </message>
    <message>
        <source>%1 has been begun. Finish it with --resume, or begin anew with --overwrite.</source>
        <translation>%1 wurde bereits begonnen. Setzen Sie mit --resume fort oder beginnen Sie mit --overwrite neu.</translation>
    </message>
    <message>
        <source>%1 is no result of this graph. To replace it, add --overwrite.</source>
        <translation>%1 ist kein Ergebnis dieses Graphen. Zum Ersetzen fügen Sie --overwrite hinzu.</translation>
    </message>
    <message>
        <source>%1 would lose the rows of %2. Resume with all of its inputs, or add --overwrite.</source>
        <translation>%1 würde die Zeilen von %2 verlieren. Setzen Sie mit allen Eingaben fort oder fügen Sie --overwrite hinzu.</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Inverted grey</source>
        <translation>Grau invertiert</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>Magma</source>
        <translation>Magma</translation>
    </message>
    <message>
        <source>Inferno</source>
        <translation>Inferno</translation>
    </message>
    <message>
        <source>Blue to red</source>
        <translation>Blau bis Rot</translation>
    </message>
    <message>
        <source>There is no colour map “%1”. %2</source>
        <translation>Es gibt keine Farbtabelle „%1“. %2</translation>
    </message>
    <message>
        <source>%1 is not open yet.</source>
        <translation>%1 ist noch nicht geöffnet.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It takes %3, or auto.</source>
        <translation>%1 kann nicht „%2“ sein. Erwartet: %3, oder auto.</translation>
    </message>
    <message>
        <source>a length above 0, with a decimal point and its unit, such as 0.25um</source>
        <translation>eine Länge über 0 mit Dezimalpunkt und Einheit, etwa 0.25um</translation>
    </message>
    <message>
        <source>a unit of length, such as nm, um or mm</source>
        <translation>eine Längeneinheit, etwa nm, um oder mm</translation>
    </message>
    <message>
        <source>a time above 0, such as 2s or 40ms</source>
        <translation>eine Zeit über 0, etwa 2s oder 40ms</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>eine ganze Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>the letters x, y, z, c and t in some order, such as xytcz where z is time</source>
        <translation>die Buchstaben x, y, z, c und t in beliebiger Reihenfolge, etwa xytcz, wenn z die Zeit ist</translation>
    </message>
    <message>
        <source>The input has no setting “%1”. %2</source>
        <translation>Die Eingabe hat keine Einstellung „%1“. %2</translation>
    </message>
    <message>
        <source>The graph takes the planes in sets of %1, as channels or time points, which does not suit an image of %2. Change or withdraw that correction.</source>
        <translation>Der Graph fasst je %1 Ebenen als Kanäle oder Zeitpunkte zusammen, was nicht zu einem Bild der Größe %2 passt. Ändern Sie diese Korrektur oder nehmen Sie sie zurück.</translation>
    </message>
    <message>
        <source>The corrected axes make %1 channels, and the limit is %2.</source>
        <translation>Die korrigierten Achsen ergeben %1 Kanäle, die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>%1 was saved by Reticle, and the graph corrects its axes all the same. Withdraw the correction if they are right.</source>
        <translation>%1 wurde von Reticle gespeichert, und der Graph korrigiert die Achsen trotzdem. Nehmen Sie die Korrektur zurück, falls sie schon stimmen.</translation>
    </message>
    <message>
        <source>The spacing that %1 states has no unit, so it is dropped beside the corrected one. Give its unit too.</source>
        <translation>Der in %1 angegebene Pixelabstand hat keine Einheit und entfällt daher neben dem korrigierten. Geben Sie auch seine Einheit an.</translation>
    </message>
    <message>
        <source>%1 states a spacing of %2 %3 along %4, which the graph corrects to %5 %6.</source>
        <translation>%1 gibt entlang %4 einen Pixelabstand von %2 %3 an, den der Graph auf %5 %6 korrigiert.</translation>
    </message>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>Der Arbeitsspeicher des Computers ist erschöpft.</translation>
    </message>
    <message>
        <source>Internal error; please report it: %1</source>
        <translation>Interner Fehler; bitte melden Sie ihn: %1</translation>
    </message>
    <message>
        <source>It needs a pass over the whole image first.</source>
        <translation>Zuerst ist ein Durchlauf über das ganze Bild nötig.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>%1 Reticle goes on with the CPU.</source>
        <translation>%1 Reticle arbeitet mit der CPU weiter.</translation>
    </message>
    <message>
        <source>The GPU has run out of memory.</source>
        <translation>Der Speicher der GPU ist erschöpft.</translation>
    </message>
    <message>
        <source>It is more than %1 times as high as wide. Zoom in on a part of it.</source>
        <translation>Es ist mehr als %1-mal so hoch wie breit. Zoomen Sie auf einen Ausschnitt.</translation>
    </message>
    <message>
        <source>None of its image is in view.</source>
        <translation>Von seinem Bild ist nichts zu sehen.</translation>
    </message>
    <message>
        <source>Panel %1: %2</source>
        <translation>Teilbild %1: %2</translation>
    </message>
    <message>
        <source>A figure can have at most %1 million pixels. Lower its width or its dpi.</source>
        <translation>Eine Abbildung kann höchstens %1 Millionen Pixel haben. Verringern Sie Breite oder Auflösung.</translation>
    </message>
    <message>
        <source>%1 has no series “%2”. It holds %3.</source>
        <translation>%1 hat keine Serie „%2“. Enthalten: %3.</translation>
    </message>
    <message>
        <source>%1 has several series named “%2”. Give a number: %3.</source>
        <translation>%1 hat mehrere Serien namens „%2“. Geben Sie eine Nummer an: %3.</translation>
    </message>
    <message>
        <source>The filter %1 has no parameters.</source>
        <translation>Der Filter %1 hat keine Parameter.</translation>
    </message>
    <message>
        <source>The filter %1 has no parameter “%2”. %3</source>
        <translation>Der Filter %1 hat keinen Parameter „%2“. %3</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Es gibt: %1.</translation>
    </message>
    <message>
        <source>%1 goes with %2=%3, and only with that.</source>
        <translation>%1 gehört zu %2=%3, und nur dazu.</translation>
    </message>
    <message>
        <source>There is no filter “%1”. %2</source>
        <translation>Es gibt keinen Filter „%1“. %2</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>%1 is no result of this graph on %2. To replace such files, add --overwrite.</source>
        <translation>%1 ist kein Ergebnis dieses Graphen für %2. Zum Ersetzen solcher Dateien fügen Sie --overwrite hinzu.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged. Remove it, and resume.</source>
        <translation>%1 ist beschädigt. Löschen Sie die Datei und setzen Sie fort.</translation>
    </message>
    <message>
        <source>There is no node “%1”: the graph is empty.</source>
        <translation>Es gibt keinen Knoten „%1“: Der Graph ist leer.</translation>
    </message>
    <message>
        <source>There is no node “%1”. %2</source>
        <translation>Es gibt keinen Knoten „%1“. %2</translation>
    </message>
    <message>
        <source>A graph can have at most %1 nodes.</source>
        <translation>Ein Graph kann höchstens %1 Knoten haben.</translation>
    </message>
    <message>
        <source>Wire the earlier inputs of %1 first.</source>
        <translation>Verbinden Sie zuerst die vorherigen Eingänge von %1.</translation>
    </message>
    <message>
        <source>%1 would depend on its own output. A graph cannot have loops.</source>
        <translation>%1 würde von der eigenen Ausgabe abhängen. Ein Graph darf keine Schleifen haben.</translation>
    </message>
    <message>
        <source>The name “%1” is empty or taken.</source>
        <translation>Der Name „%1“ ist leer oder vergeben.</translation>
    </message>
    <message>
        <source>The filter %1 takes %2 inputs, not %3.</source>
        <translation>Der Filter %1 hat %2 Eingänge, nicht %3.</translation>
    </message>
    <message>
        <source>Only a camera has key frames, and at most %1.</source>
        <translation>Nur eine Kamera hat Keyframes, und zwar höchstens %1.</translation>
    </message>
    <message>
        <source>A display&apos;s gamma must be above 0, and its range must ascend.</source>
        <translation>Das Gamma einer Anzeige muss über 0 liegen und ihr Bereich aufsteigend sein.</translation>
    </message>
    <message>
        <source>Node %1: %2</source>
        <translation>Knoten %1: %2</translation>
    </message>
    <message>
        <source>The output “%1” is no node.</source>
        <translation>Die Ausgabe „%1“ ist kein Knoten.</translation>
    </message>
    <message>
        <source>This image carries no graph; those that Reticle saves do.</source>
        <translation>Dieses Bild enthält keinen Graphen; von Reticle gespeicherte Bilder enthalten einen.</translation>
    </message>
    <message>
        <source>Cannot use the graph %1. %2</source>
        <translation>Der Graph %1 kann nicht verwendet werden. %2</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 bytes.</source>
        <translation>Die Datei überschreitet die Grenze von %1 Bytes.</translation>
    </message>
    <message>
        <source>It is saved as UTF-16. Save it as UTF-8.</source>
        <translation>Die Datei ist als UTF-16 gespeichert. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>Der Inhalt ist mehr als %1 Stufen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The key %1 stands twice in one object. Remove one.</source>
        <translation>Der Schlüssel %1 steht zweimal in einem Objekt. Entfernen Sie einen.</translation>
    </message>
    <message>
        <source>An object has more than %1 keys.</source>
        <translation>Ein Objekt hat mehr als %1 Schlüssel.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1</source>
        <translation>Der Inhalt ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>It is another kind of file: this kind begins with &quot;format&quot;: &quot;%1&quot;.</source>
        <translation>Es ist eine andere Art von Datei: Die erwartete beginnt mit &quot;format&quot;: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It has version %1 of the format, and this Reticle reads %2. Update Reticle.</source>
        <translation>Die Datei hat Version %1 des Formats, dieses Reticle liest %2. Aktualisieren Sie Reticle.</translation>
    </message>
    <message>
        <source>An object in { } was expected, but there is: %1</source>
        <translation>Erwartet wurde ein Objekt in { }, gefunden wurde: %1</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. %2</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. %2</translation>
    </message>
    <message>
        <source>“%1” cannot be %2.</source>
        <translation>„%1“ kann nicht %2 sein.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>The sizes differ: %1 and %2.</source>
        <translation>Die Größen unterscheiden sich: %1 und %2.</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 pixels with %4 channels and %5 time points</source>
        <translation>%1 × %2 × %3 Pixel (Kanäle: %4, Zeitpunkte: %5)</translation>
    </message>
    <message>
        <source>An image of %1 is empty.</source>
        <translation>Ein Bild der Größe %1 ist leer.</translation>
    </message>
    <message>
        <source>An image of %1 is past the limits of %2 along an axis, %3 channels and %4.</source>
        <translation>Ein Bild der Größe %1 überschreitet die Grenzen von %2 je Achse, %3 Kanälen und %4.</translation>
    </message>
    <message>
        <source>Cannot open %1: it holds more than %2 files. Name a smaller folder.</source>
        <translation>%1 kann nicht geöffnet werden: Der Ordner enthält mehr als %2 Dateien. Geben Sie einen kleineren an.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the file&apos;s permissions and its disk.</source>
        <translation>%1 kann nicht gelesen werden: %2. Prüfen Sie die Zugriffsrechte und den Datenträger.</translation>
    </message>
    <message>
        <source>This kind of movie moves a camera, and %1 is none. End the graph with raycast.</source>
        <translation>Diese Art von Film bewegt eine Kamera, und %1 ist keine. Beenden Sie den Graphen mit raycast.</translation>
    </message>
    <message>
        <source>This kind of movie has a frame for each plane or time point of %1, so their number cannot be chosen. Crop or resample it.</source>
        <translation>Diese Art von Film hat einen Frame je Ebene oder Zeitpunkt von %1, daher ist die Anzahl nicht wählbar. Schneiden Sie das Bild zu oder tasten Sie es neu ab.</translation>
    </message>
    <message>
        <source>%1 has fewer than two key frames. Add them in the window, or as its “key_frames” in the graph.</source>
        <translation>%1 hat weniger als zwei Keyframes. Fügen Sie sie im Fenster hinzu oder als „key_frames“ im Graphen.</translation>
    </message>
    <message>
        <source>A movie of slices needs a stack of planes, and %1 is none.</source>
        <translation>Ein Film durch die Schichten braucht einen Stapel von Ebenen, und %1 ist keiner.</translation>
    </message>
    <message>
        <source>A movie through time needs a series, and %1 has one time point.</source>
        <translation>Ein Film durch die Zeit braucht eine Zeitserie, und %1 hat nur einen Zeitpunkt.</translation>
    </message>
    <message>
        <source>What is the same in all key frames follows the node, whose own values were taken for: %1.</source>
        <translation>Was in allen Keyframes gleich ist, folgt dem Knoten. Dessen eigene Werte gelten für: %1.</translation>
    </message>
    <message>
        <source>A movie can have at most %1 frames, not %2.</source>
        <translation>Ein Film kann höchstens %1 Frames haben, nicht %2.</translation>
    </message>
    <message>
        <source>%1 holds %2 series, and number %3 was opened. Choose with series: %4.</source>
        <translation>%1 enthält %2 Serien; geöffnet wurde Nummer %3. Wählen Sie mit series: %4.</translation>
    </message>
    <message>
        <source>Cannot write %1: the disk is full. Make room, or choose another disk.</source>
        <translation>%1 kann nicht geschrieben werden: Der Datenträger ist voll. Schaffen Sie Platz oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Choose another place.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>%1 is in %2, but the image has no calibrated spacing along %3. Give it in pixels.</source>
        <translation>%1 ist in %2 angegeben, aber das Bild hat entlang %3 keinen kalibrierten Pixelabstand. Geben Sie den Wert in Pixeln an.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It takes %3.</source>
        <translation>%1 kann nicht „%2“ sein. Erwartet: %3.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2, with a decimal point</source>
        <translation>eine Zahl von %1 bis %2, mit Dezimalpunkt</translation>
    </message>
    <message>
        <source>%1 to %2 pixels, or a length such as 0.5um</source>
        <translation>%1 bis %2 Pixel oder eine Länge wie 0.5um</translation>
    </message>
    <message>
        <source>UTF-8 text of up to %1</source>
        <translation>UTF-8-Text bis zu %1</translation>
    </message>
    <message>
        <source>points “position opacity; …”, each from 0 to 1, positions ascending</source>
        <translation>Punkte „Position Deckkraft; …“, jeweils von 0 bis 1, Positionen aufsteigend</translation>
    </message>
    <message>
        <source>points “position red green blue; …”, each from 0 to 1, positions ascending</source>
        <translation>Punkte „Position Rot Grün Blau; …“, jeweils von 0 bis 1, Positionen aufsteigend</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>%1, or auto</source>
        <translation>%1, oder auto</translation>
    </message>
    <message>
        <source>%1 gets the labels. For the table of %2, name a .csv file.</source>
        <translation>%1 erhält die Labels. Für die Tabelle von %2 geben Sie eine .csv-Datei an.</translation>
    </message>
    <message>
        <source>A figure can have at most %1 panels.</source>
        <translation>Eine Abbildung kann höchstens %1 Teilbilder haben.</translation>
    </message>
    <message>
        <source>Cannot open the project %1. %2</source>
        <translation>Das Projekt %1 kann nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>%1 is not saved, since it could not be opened again. %2</source>
        <translation>%1 wird nicht gespeichert, da es sich nicht wieder öffnen ließe. %2</translation>
    </message>
    <message>
        <source>A graph can have at most %1 regions.</source>
        <translation>Ein Graph kann höchstens %1 Regionen haben.</translation>
    </message>
    <message>
        <source>A region cannot be called “%1”. It needs a name of its own, with no semicolon.</source>
        <translation>Eine Region kann nicht „%1“ heißen. Sie braucht einen eigenen Namen ohne Semikolon.</translation>
    </message>
    <message>
        <source>“%1” is a line, which holds no pixels.</source>
        <translation>„%1“ ist eine Linie und enthält keine Pixel.</translation>
    </message>
    <message>
        <source>There is no region. Draw one, or give a shape such as “rectangle 10 10 50 30”.</source>
        <translation>Es gibt keine Region. Zeichnen Sie eine oder geben Sie eine Form wie „rectangle 10 10 50 30“ an.</translation>
    </message>
    <message>
        <source>A line can be at most %1 pixels long.</source>
        <translation>Eine Linie kann höchstens %1 Pixel lang sein.</translation>
    </message>
    <message>
        <source>%1 would hold a table, and %2 makes an image. End the graph with measure.</source>
        <translation>%1 würde eine Tabelle enthalten, aber %2 erzeugt ein Bild. Beenden Sie den Graphen mit measure.</translation>
    </message>
    <message>
        <source>The device cannot be “%1”. It takes auto, cpu, cuda, or GPUs by number: cuda:0 or cuda:0,1.</source>
        <translation>Das Gerät kann nicht „%1“ sein. Erwartet: auto, cpu, cuda oder GPUs nach Nummer: cuda:0 oder cuda:0,1.</translation>
    </message>
    <message>
        <source>The computer has no room for %1 more.</source>
        <translation>Der Computer hat keinen Platz für weitere %1.</translation>
    </message>
    <message>
        <source>“%1” is no amount of memory. Write it like 256M or 4G.</source>
        <translation>„%1“ ist keine Speichergröße. Schreiben Sie etwa 256M oder 4G.</translation>
    </message>
    <message>
        <source>%1 has no current rows of %2, and nothing says what made it. To replace it, add --overwrite.</source>
        <translation>%1 hat keine aktuellen Zeilen von %2, und es ist unbekannt, wie die Datei entstand. Fügen Sie --overwrite hinzu, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>%1 is older than %2, and nothing says what made it. To replace such files, add --overwrite.</source>
        <translation>%1 ist älter als %2, und es ist unbekannt, wie die Datei entstand. Fügen Sie --overwrite hinzu, um solche Dateien zu ersetzen.</translation>
    </message>
    <message>
        <source>The graph comes from a result whose image was corrected (%1). Other images are not.</source>
        <translation>Der Graph stammt aus einem Ergebnis, dessen Bild korrigiert wurde (%1). Andere Bilder werden nicht korrigiert.</translation>
    </message>
    <message>
        <source>Cannot write %1: it holds more than this image, or other files depend on it, and that would be lost. Choose another name.</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei enthält mehr als dieses Bild, oder andere Dateien hängen von ihr ab, und das ginge verloren. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is a result of these filters, and goes through them a second time.</source>
        <translation>%1 ist ein Ergebnis dieser Filter und durchläuft sie ein zweites Mal.</translation>
    </message>
    <message>
        <source>There is no recipe “%1”. %2</source>
        <translation>Es gibt kein Rezept „%1“. %2</translation>
    </message>
    <message>
        <source>A view can have at most %1 layers.</source>
        <translation>Eine Ansicht kann höchstens %1 Layer haben.</translation>
    </message>
    <message>
        <source>The images lie apart, so they have no voxel in common. Check that they are of the same specimen, and that no crop has parted them.</source>
        <translation>Die Bilder liegen getrennt und haben kein Voxel gemeinsam. Prüfen Sie, ob sie von derselben Probe stammen und kein Zuschnitt sie getrennt hat.</translation>
    </message>
    <message>
        <source>Hot</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>There is no region “%1”. A region belongs to its image, unless it is applied to every image.</source>
        <translation>Es gibt keine Region „%1“. Eine Region gehört zu ihrem Bild, sofern sie nicht für jedes Bild gilt.</translation>
    </message>
    <message>
        <source>Two images are of different extents, and their files state no position, so their first pixels were put together. Check their spacings.</source>
        <translation>Zwei Bilder sind verschieden ausgedehnt, und ihre Dateien nennen keine Position; daher wurden ihre ersten Pixel übereinandergelegt. Prüfen Sie ihre Pixelabstände.</translation>
    </message>
    <message>
        <source>One image is a plane of %1, and the other a stack of %2. Project or crop the stack.</source>
        <translation>Das eine Bild ist eine Ebene von %1, das andere ein Stapel von %2. Projizieren Sie den Stapel, oder schneiden Sie ihn zu.</translation>
    </message>
    <message>
        <source>The 3D view draws one set of labels and %1 other layers, and leaves out the rest.</source>
        <translation>Die 3D-Ansicht zeichnet einen Satz Labels und %1 weitere Layer und lässt die übrigen weg.</translation>
    </message>
    <message>
        <source>Two images of one size meet by position, but one has only a default header. If it is meant pixel for pixel, turn off “calibrated” in its node.</source>
        <translation>Zwei gleich große Bilder treffen sich nach ihrer Position, aber eines hat nur einen Standard-Header. Ist es Pixel für Pixel gemeint, schalten Sie in seinem Knoten „calibrated“ aus.</translation>
    </message>
    <message>
        <source>Two files of equal size and spacing were paired pixel by pixel, though they state different places.</source>
        <translation>Zwei Dateien gleicher Größe und gleichen Pixelabstands wurden Pixel für Pixel gepaart, obwohl sie verschiedene Orte angeben.</translation>
    </message>
    <message>
        <source>The images are %1 and %2, and their files do not say how they lie to each other. Give both a spacing; or, for equal sizes, turn off “calibrated” in the second file&apos;s node.</source>
        <translation>Die Bilder sind %1 und %2 groß, und ihre Dateien sagen nicht, wie sie zueinander liegen. Geben Sie beiden einen Pixelabstand, oder schalten Sie bei gleicher Größe „calibrated“ im Knoten der zweiten Datei aus.</translation>
    </message>
    <message>
        <source>There were %1 more.</source>
        <translation>Es gab %1 weitere.</translation>
    </message>
    <message>
        <source>The image of %1 has no file for %2.</source>
        <translation>Dem Bild von %1 fehlt die Datei für %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 bytes.</source>
        <translation>%1 ist größer als die Grenze von %2 Bytes.</translation>
    </message>
    <message>
        <source>The pattern %1 needs a name of its own between each { and }, other than file.</source>
        <translation>Das Muster %1 braucht zwischen jedem { und } einen eigenen Namen, der nicht file ist.</translation>
    </message>
    <message>
        <source>In the pattern %1, nothing says where %2 ends. Put the text between the two fields there.</source>
        <translation>Im Muster %1 sagt nichts, wo %2 endet. Setzen Sie den Text zwischen den beiden Feldern ein.</translation>
    </message>
    <message>
        <source>A pattern needs from 1 to %1 fields, as in {well}_w{c}.tif.</source>
        <translation>Ein Muster braucht 1 bis %1 Felder, wie in {well}_w{c}.tif.</translation>
    </message>
    <message>
        <source>%1 does not match the pattern %2.</source>
        <translation>%1 passt nicht zum Muster %2.</translation>
    </message>
    <message>
        <source>%1 matches the pattern in two ways: %2; or %3. Make the pattern more exact.</source>
        <translation>%1 passt auf zwei Arten zum Muster: %2; oder %3. Machen Sie das Muster genauer.</translation>
    </message>
    <message>
        <source>In row %1 of %2, “%3” may be a whole number or a fraction. Write it without a mark for thousands, or with another number of decimals.</source>
        <translation>In Zeile %1 von %2 kann „%3“ eine ganze Zahl oder ein Bruch sein. Schreiben Sie es ohne Tausenderzeichen oder mit einer anderen Zahl von Dezimalstellen.</translation>
    </message>
    <message>
        <source>%1 is no text in UTF-8. Save it as “CSV UTF-8”.</source>
        <translation>%1 ist kein Text in UTF-8. Speichern Sie es als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>%1 has no header with one of %2, and another column beside it.</source>
        <translation>%1 hat keine Kopfzeile mit einem von %2 und einer weiteren Spalte daneben.</translation>
    </message>
    <message>
        <source>%1 has two columns named “%2”. Rename one.</source>
        <translation>%1 hat zwei Spalten namens „%2“. Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>Row %1 of %2 has more cells than its header. Put a number with a decimal comma in quotation marks.</source>
        <translation>Zeile %1 von %2 hat mehr Zellen als die Kopfzeile. Setzen Sie eine Zahl mit Dezimalkomma in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Row %1 of %2 gives other values for %3 than an earlier one.</source>
        <translation>Zeile %1 von %2 nennt für %3 andere Werte als eine frühere.</translation>
    </message>
    <message>
        <source>%1 has no row for %2.</source>
        <translation>%1 hat keine Zeile für %2.</translation>
    </message>
    <message>
        <source>It needs a table, and %1 makes an image. Put measure before it.</source>
        <translation>Es braucht eine Tabelle, und %1 erzeugt ein Bild. Setzen Sie measure davor.</translation>
    </message>
    <message>
        <source>The column %1 holds numbers for some images, and text for others.</source>
        <translation>Die Spalte %1 enthält bei manchen Bildern Zahlen und bei anderen Text.</translation>
    </message>
    <message>
        <source>An attribute of the image.</source>
        <translation>Ein Attribut des Bildes.</translation>
    </message>
    <message>
        <source>The table has no column “%1”. %2</source>
        <translation>Die Tabelle hat keine Spalte „%1“. %2</translation>
    </message>
    <message>
        <source>Give the new column a name.</source>
        <translation>Geben Sie der neuen Spalte einen Namen.</translation>
    </message>
    <message>
        <source>The table has a column “%1” already. Choose another name.</source>
        <translation>Die Tabelle hat schon eine Spalte „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A size in %1 needs an image with a pixel size. Correct its spacing.</source>
        <translation>Eine Größe in %1 braucht ein Bild mit Pixelgröße. Korrigieren Sie seinen Abstand.</translation>
    </message>
    <message>
        <source>Two outputs would both be saved as %1. Give each its own name.</source>
        <translation>Zwei Ausgaben würden beide als %1 gespeichert. Geben Sie jeder einen eigenen Namen.</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>%1 wird ausgelassen: %2</translation>
    </message>
    <message>
        <source>%1 finds a level for each channel, and only one can be held. Put channel before it.</source>
        <translation>%1 findet eine Schwelle für jeden Kanal, und nur eine kann festgehalten werden. Setzen Sie channel davor.</translation>
    </message>
    <message>
        <source>The graph has no automatic level to hold.</source>
        <translation>Der Graph hat keine automatische Schwelle zum Festhalten.</translation>
    </message>
    <message>
        <source>The time since the first time point.</source>
        <translation>Die Zeit seit dem ersten Zeitpunkt.</translation>
    </message>
    <message>
        <source>The image has no partner: its name does not fit %1.</source>
        <translation>Das Bild hat keinen Partner: Sein Name passt nicht zu %1.</translation>
    </message>
    <message>
        <source>%1 would read %2 for every image, though %3 has a partner of its own. Set its path to %4; or, if that one file is meant for all, turn on same.</source>
        <translation>%1 würde %2 für jedes Bild lesen, obwohl %3 einen eigenen Partner hat. Setzen Sie den Pfad auf %4; oder schalten Sie same ein, wenn diese eine Datei für alle gilt.</translation>
    </message>
    <message>
        <source>The images have %1 in different units. Correct their spacings.</source>
        <translation>Die Bilder haben %1 in verschiedenen Einheiten. Korrigieren Sie ihre Abstände.</translation>
    </message>
    <message>
        <source>Counts are compared only by what is known of whole images, such as their wells.</source>
        <translation>Anzahlen werden nur nach dem verglichen, was von ganzen Bildern bekannt ist, etwa ihren Wells.</translation>
    </message>
    <message>
        <source>There is no condition “%1”. %2</source>
        <translation>Es gibt keine Bedingung „%1“. %2</translation>
    </message>
    <message>
        <source>“%1” is text, and a number is needed.</source>
        <translation>„%1“ ist Text, und eine Zahl wird gebraucht.</translation>
    </message>
    <message>
        <source>The share of the rows that are of this class.</source>
        <translation>Der Anteil der Zeilen, die zu dieser Klasse gehören.</translation>
    </message>
    <message>
        <source>Bio-Formats is not installed. Put its bfconvert on the path, or name bioformats_package.jar in RETICLE_BIO_FORMATS.</source>
        <translation>Bio-Formats ist nicht installiert. Legen Sie dessen bfconvert in den Suchpfad, oder nennen Sie bioformats_package.jar in RETICLE_BIO_FORMATS.</translation>
    </message>
    <message>
        <source>Bio-Formats could not convert %1: %2</source>
        <translation>Bio-Formats konnte %1 nicht umwandeln: %2</translation>
    </message>
    <message>
        <source>The fill reaches too far. Close the outline, or fill one plane at a time.</source>
        <translation>Die Füllung reicht zu weit. Schließen Sie den Umriss, oder füllen Sie Ebene für Ebene.</translation>
    </message>
    <message>
        <source>Nothing can grow here: the place is another object&apos;s, or its value is outside the range.</source>
        <translation>Hier kann nichts wachsen: Die Stelle gehört einem anderen Objekt, oder ihr Wert liegt außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>There is no object here. Click on one.</source>
        <translation>Hier ist kein Objekt. Klicken Sie auf eines.</translation>
    </message>
    <message>
        <source>A mask&apos;s pieces have no numbers. To join two, paint between them.</source>
        <translation>Die Stücke einer Maske haben keine Nummern. Um zwei zu verbinden, malen Sie dazwischen.</translation>
    </message>
    <message>
        <source>These are one object already.</source>
        <translation>Das ist schon ein einziges Objekt.</translation>
    </message>
    <message>
        <source>The stroke parts no object. Draw it right across one.</source>
        <translation>Der Strich teilt kein Objekt. Ziehen Sie ihn ganz über eines hinweg.</translation>
    </message>
    <message>
        <source>To split an object, click once in each of its two parts.</source>
        <translation>Um ein Objekt zu trennen, klicken Sie einmal in jeden seiner beiden Teile.</translation>
    </message>
    <message>
        <source>Paint the label in two or more planes first, with empty ones between them.</source>
        <translation>Malen Sie das Label zuerst in mindestens zwei Ebenen, mit leeren dazwischen.</translation>
    </message>
    <message>
        <source>The object spans %1 voxels, which is too many to part. Erase a gap instead.</source>
        <translation>Das Objekt erstreckt sich über %1 Voxel, zu viele zum Teilen. Radieren Sie stattdessen eine Lücke.</translation>
    </message>
    <message>
        <source>STL mesh</source>
        <translation>STL-Netz</translation>
    </message>
    <message>
        <source>PLY mesh</source>
        <translation>PLY-Netz</translation>
    </message>
    <message>
        <source>OBJ mesh</source>
        <translation>OBJ-Netz</translation>
    </message>
    <message>
        <source>%1 would hold a mesh, which needs a mask, labels or a level. Put mesh before it.</source>
        <translation>%1 enthielte ein Netz, das eine Maske, Labels oder eine Schwelle braucht. Setzen Sie mesh davor.</translation>
    </message>
    <message>
        <source>The mesh for %1 does not fit into memory. Crop, smooth or resample the image.</source>
        <translation>Das Netz für %1 passt nicht in den Speicher. Schneiden Sie das Bild zu, glätten oder verkleinern Sie es.</translation>
    </message>
    <message>
        <source>A mesh is one file, of one channel and time point. Put channel or crop before it.</source>
        <translation>Ein Netz ist eine Datei, aus einem Kanal und einem Zeitpunkt. Setzen Sie channel oder crop davor.</translation>
    </message>
    <message>
        <source>The image lacks the spacing along an axis, so the mesh is in pixels.</source>
        <translation>Dem Bild fehlt der Abstand entlang einer Achse, daher ist das Netz in Pixeln.</translation>
    </message>
    <message>
        <source>The image holds no object, so the mesh is empty.</source>
        <translation>Das Bild enthält kein Objekt, daher ist das Netz leer.</translation>
    </message>
    <message>
        <source>The labels that were edited by hand are missing: %1. They lie in a folder beside the saved project or graph, which must move with it.</source>
        <translation>Die von Hand bearbeiteten Labels fehlen: %1. Sie liegen in einem Ordner neben dem gespeicherten Projekt oder Graphen, der mit verschoben werden muss.</translation>
    </message>
    <message>
        <source>%1 is damaged: it does not hold the labels that were edited by hand.</source>
        <translation>%1 ist beschädigt: Die Datei enthält nicht die von Hand bearbeiteten Labels.</translation>
    </message>
    <message>
        <source>The region “%1” lies in a plane or at a time point that the image, %2, lacks.</source>
        <translation>Die Region „%1“ liegt in einer Ebene oder zu einem Zeitpunkt, die dem Bild (%2) fehlen.</translation>
    </message>
    <message>
        <source>“%1” is no shape. Write rectangle, ellipse or line with X Y X Y, point with X Y, or polygon with 3 to %2 corners; blanks part the numbers. For the plane 4 alone, add z 4 5.</source>
        <translation>„%1“ ist keine Form. Schreiben Sie rectangle, ellipse oder line mit X Y X Y, point mit X Y oder polygon mit 3 bis %2 Ecken; Leerzeichen trennen die Zahlen. Für Ebene 4 allein fügen Sie z 4 5 an.</translation>
    </message>
    <message>
        <source>The strokes have %1 labels, and there can be at most %2 classes.</source>
        <translation>Die Striche haben %1 Labels, und es kann höchstens %2 Klassen geben.</translation>
    </message>
    <message>
        <source>Its label %1 is named “%2”, but on another image “%3”.</source>
        <translation>Sein Label %1 heißt „%2“, in einem anderen Bild aber „%3“.</translation>
    </message>
    <message>
        <source>The graph has no classifier that strokes are wired to.</source>
        <translation>Der Graph hat keinen Klassifikator, mit dem Striche verbunden sind.</translation>
    </message>
    <message>
        <source>Paint strokes of at least two classes first.</source>
        <translation>Malen Sie zuerst Striche von mindestens zwei Klassen.</translation>
    </message>
    <message>
        <source>Cannot write %1: a classifier can have at most %2 bytes. Use fewer strokes.</source>
        <translation>%1 kann nicht geschrieben werden: Ein Klassifikator darf höchstens %2 Bytes haben. Verwenden Sie weniger Striche.</translation>
    </message>
    <message>
        <source>The classifier has learnt from %1 channels of %2, and this image has %3 of %4.</source>
        <translation>Der Klassifikator hat von %1 Kanälen in %2 gelernt, und dieses Bild hat %3 in %4.</translation>
    </message>
    <message>
        <source>The classifier has learnt from pixels of %1 µm, and this image has %2 µm. Resample it first.</source>
        <translation>Der Klassifikator hat von Pixeln mit %1 µm gelernt, und dieses Bild hat %2 µm. Tasten Sie es zuerst neu ab.</translation>
    </message>
    <message>
        <source>The classifier has learnt from other columns or units: %1 differs.</source>
        <translation>Der Klassifikator hat von anderen Spalten oder Einheiten gelernt: %1 weicht ab.</translation>
    </message>
    <message>
        <source>Zoom in to see %1, which needs the image&apos;s own pixels.</source>
        <translation>Zoomen Sie hinein, um %1 zu sehen; es braucht die eigenen Pixel des Bildes.</translation>
    </message>
    <message>
        <source>%1 has no usable position.</source>
        <translation>%1 hat keine brauchbare Position.</translation>
    </message>
    <message>
        <source>%1 differs from %2 in size, type or spacing.</source>
        <translation>%1 weicht in Größe, Typ oder Pixelabstand von %2 ab.</translation>
    </message>
    <message>
        <source>%1 holds labels, which cannot be blended.</source>
        <translation>%1 enthält Labels, die sich nicht überblenden lassen.</translation>
    </message>
    <message>
        <source>%1 needs %2 of memory at once, which is not free within the budget of %3. Crop the image, or lower the node&apos;s radius if it has one.[[ Or raise the budget, with --memory %4M.]]</source>
        <translation>%1 braucht %2 Speicher auf einmal, die im Budget von %3 nicht frei sind. Schneiden Sie das Bild zu oder verringern Sie den Radius des Knotens, falls er einen hat.[[ --memory %4M]]</translation>
    </message>
    <message>
        <source>%1 would hold a transform, which only the registration of one time point gives.</source>
        <translation>%1 würde eine Transformation enthalten, die nur die Registrierung eines einzelnen Zeitpunkts liefert.</translation>
    </message>
    <message>
        <source>ITK transform</source>
        <translation>ITK-Transformation</translation>
    </message>
    <message>
        <source>%1 holds %2 series, and number %3 was opened. Choose[[ with --series]]: %4.</source>
        <translation>%1 enthält %2 Serien; Nummer %3 wurde geöffnet. Zur Wahl stehen: %4.</translation>
    </message>
    <message>
        <source>%1 states a pixel size of %2 %3, which is more likely a printer&apos;s, and is not applied.[[ If it is the specimen&apos;s, add --set input.spacing_x=%2%3 --set input.spacing_y=%4%3.]]</source>
        <translation>%1 nennt eine Pixelgröße von %2 %3, die eher die eines Druckers ist und nicht angewendet wird.[[ %4]]</translation>
    </message>
    <message>
        <source>It carries code, which runs only if you agree: in its editor[[, or with --allow-kernels]].</source>
        <translation>Er enthält Code, der nur läuft, wenn Sie in seinem Editor zustimmen.</translation>
    </message>
    <message>
        <source>Choose a file[[, with path]].</source>
        <translation>Wählen Sie eine Datei.</translation>
    </message>
    <message>
        <source>A classifier cannot serve both volumes and planes. Train it in 2 dimensions[[, with dims=2]].</source>
        <translation>Ein Klassifikator kann nicht zugleich für Volumen und Ebenen dienen. Trainieren Sie ihn in 2 Dimensionen.</translation>
    </message>
    <message>
        <source>Cannot keep %1 of scratch data in %2: %3. Name another folder in TMPDIR[[, or raise --memory]].</source>
        <translation>%1 Zwischendaten lassen sich nicht in %2 ablegen: %3. Nennen Sie in TMPDIR einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>%1 cannot list raw data. Save the mosaic as an image.</source>
        <translation>%1 kann keine Rohdaten auflisten. Speichern Sie das Mosaik als Bild.</translation>
    </message>
    <message>
        <source>Reticle mosaic</source>
        <translation>Reticle-Mosaik</translation>
    </message>
    <message>
        <source>There are no tiles.</source>
        <translation>Es gibt keine Kacheln.</translation>
    </message>
    <message>
        <source>No two tiles overlap, so all stay where they were placed.</source>
        <translation>Keine zwei Kacheln überlappen sich, daher bleiben alle an ihrem Platz.</translation>
    </message>
    <message>
        <source>The overlap of %1 and %2 could not be matched.</source>
        <translation>Die Überlappung von %1 und %2 ließ sich nicht zuordnen.</translation>
    </message>
    <message>
        <source>%1 and %2 lie in one place. Give their positions, or their overlap on a grid[[ (--positions, --overlap)]].</source>
        <translation>%1 und %2 liegen am selben Ort. Geben Sie ihre Positionen oder ihre Überlappung auf einem Gitter an.</translation>
    </message>
    <message>
        <source>The name %1 has no row and column, such as r2_c3. Give the number of columns[[ (--columns)]].</source>
        <translation>Der Name %1 enthält keine Zeile und Spalte wie r2_c3. Geben Sie die Zahl der Spalten an.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name[[, or replace it with --overwrite]].</source>
        <translation>%1 gibt es schon. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A mark must lie within its panel.</source>
        <translation>Eine Markierung muss in ihrem Teilbild liegen.</translation>
    </message>
    <message>
        <source>For an inset, drag over a part that is up to two fifths of the panel across.</source>
        <translation>Ziehen Sie für einen Ausschnitt über einen Teil, der höchstens zwei Fünftel des Teilbilds misst.</translation>
    </message>
    <message>
        <source>Show a plane with several channels first.</source>
        <translation>Zeigen Sie zuerst eine Ebene mit mehreren Kanälen.</translation>
    </message>
    <message>
        <source>[[%1|“%2”]]</source>
        <translation>[[%1|„%2“]]</translation>
    </message>
    <message>
        <source>It needs a table, and %1 makes an image. Put measure or track before it.</source>
        <translation>Es braucht eine Tabelle, und %1 liefert ein Bild. Setzen Sie measure oder track davor.</translation>
    </message>
    <message>
        <source>The classifier has learnt from a spacing of %1 µm along %2, and this image has %3 µm. Resample it first.</source>
        <translation>Der Klassifikator hat bei einem Abstand von %1 µm entlang %2 gelernt, und dieses Bild hat %3 µm. Tasten Sie es zuerst neu ab.</translation>
    </message>
    <message>
        <source>%1 holds several series, each with tiles of its own. Choose one[[ (--series)]].</source>
        <translation>%1 enthält mehrere Serien mit jeweils eigenen Kacheln. Wählen Sie eine[[ (--series)]].</translation>
    </message>
    <message>
        <source>%1 has no column “%2”.</source>
        <translation>%1 hat keine Spalte „%2“.</translation>
    </message>
    <message>
        <source>In %1, the %2 of %3 is “%4”, which is no number.</source>
        <translation>In %1 ist %2 von %3 „%4“, und das ist keine Zahl.</translation>
    </message>
    <message>
        <source>There is no region “%1”. Put semicolons between several.</source>
        <translation>Es gibt keine Region „%1“. Trennen Sie mehrere mit Semikolons.</translation>
    </message>
    <message>
        <source>%1 of the %2 overlaps could not be matched.</source>
        <translation>%1 der %2 Überlappungen ließen sich nicht zuordnen.</translation>
    </message>
</context>
<context>
    <name>filters</name>
    <message>
        <source>Bilateral</source>
        <translation>Bilateral</translation>
    </message>
    <message>
        <source>Smooths noise and keeps edges: a mean of the neighbours that are both near and similar.</source>
        <translation>Glättet Rauschen und erhält Kanten: ein Mittel der Nachbarn, die sowohl nah als auch ähnlich sind.</translation>
    </message>
    <message>
        <source>Spatial sigma</source>
        <translation>Orts-Sigma</translation>
    </message>
    <message>
        <source>How quickly a neighbour&apos;s weight falls with distance. Auto is half the radius.</source>
        <translation>Wie schnell das Gewicht eines Nachbarn mit dem Abstand fällt. Auto ist der halbe Radius.</translation>
    </message>
    <message>
        <source>Range sigma</source>
        <translation>Werte-Sigma</translation>
    </message>
    <message>
        <source>Differences well above this count as edges. Auto is a tenth of the range from the 1st to the 99th percentile, for each channel and time point.</source>
        <translation>Deutlich größere Differenzen gelten als Kanten. Auto ist ein Zehntel des Bereichs vom 1. bis zum 99. Perzentil, je Kanal und Zeitpunkt.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>How often the filter is applied, with the same sigmas.</source>
        <translation>Wie oft der Filter mit denselben Sigmas angewendet wird.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Takes one channel.</source>
        <translation>Wählt einen Kanal aus.</translation>
    </message>
    <message>
        <source>Its number, from 0.</source>
        <translation>Seine Nummer, ab 0.</translation>
    </message>
    <message>
        <source>An image can have at most %1 channels.</source>
        <translation>Ein Bild kann höchstens %1 Kanäle haben.</translation>
    </message>
    <message>
        <source>Merge channels</source>
        <translation>Kanäle vereinen</translation>
    </message>
    <message>
        <source>Puts the channels of up to four images into one.</source>
        <translation>Vereint die Kanäle von bis zu vier Bildern in einem.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erste</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweite</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Dritte</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>Vierte</translation>
    </message>
    <message>
        <source>As red, green and blue</source>
        <translation>Als Rot, Grün und Blau</translation>
    </message>
    <message>
        <source>Whether the three channels make one colour, as a photograph&apos;s do.</source>
        <translation>Ob die drei Kanäle wie bei einem Foto eine Farbe ergeben.</translation>
    </message>
    <message>
        <source>It needs red, green and blue. For other channels, use channel.</source>
        <translation>Rot, Grün und Blau sind nötig. Für andere Kanäle verwenden Sie channel.</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Turns red, green and blue into their luminance.</source>
        <translation>Wandelt Rot, Grün und Blau in ihre Luminanz um.</translation>
    </message>
    <message>
        <source>Labels are whole numbers, and the file holds %1. Turn labels off, and convert it to uint32.</source>
        <translation>Labels sind ganze Zahlen, die Datei enthält aber %1. Schalten Sie labels aus und konvertieren Sie in uint32.</translation>
    </message>
    <message>
        <source>Second file</source>
        <translation>Zweite Datei</translation>
    </message>
    <message>
        <source>Reads another image, such as a flat field, a mask or a PSF.</source>
        <translation>Liest ein weiteres Bild, etwa ein Flatfield, eine Maske oder eine PSF.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>A number from 0 or a name, where the file holds several images.</source>
        <translation>Eine Nummer ab 0 oder ein Name, wenn die Datei mehrere Bilder enthält.</translation>
    </message>
    <message>
        <source>It holds labels</source>
        <translation>Enthält Labels</translation>
    </message>
    <message>
        <source>Whether its values are the numbers of objects.</source>
        <translation>Ob die Werte Nummern von Objekten sind.</translation>
    </message>
    <message>
        <source>Use its calibration</source>
        <translation>Kalibrierung nutzen</translation>
    </message>
    <message>
        <source>There is no channel %1. The last is %2.</source>
        <translation>Es gibt keinen Kanal %1. Der letzte ist %2.</translation>
    </message>
    <message>
        <source>%1 comes to %2 pixels, and must be from %3 to %4.</source>
        <translation>%1 ergibt %2 Pixel, muss aber zwischen %3 und %4 liegen.</translation>
    </message>
    <message>
        <source>Local contrast (CLAHE)</source>
        <translation>Lokaler Kontrast (CLAHE)</translation>
    </message>
    <message>
        <source>Brings out detail in dark and bright parts alike. It is for looking: intensities lose their meaning.</source>
        <translation>Hebt Details in dunklen wie hellen Bereichen hervor. Nur zum Betrachten: Die Intensitäten verlieren ihre Bedeutung.</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>The side of the tiles that each get their own contrast.</source>
        <translation>Die Seitenlänge der Kacheln, die je einen eigenen Kontrast erhalten.</translation>
    </message>
    <message>
        <source>Tile size in z</source>
        <translation>Kachelgröße in z</translation>
    </message>
    <message>
        <source>How many planes a tile spans. With 0, each plane is filtered by itself.</source>
        <translation>Wie viele Ebenen eine Kachel umfasst. Bei 0 wird jede Ebene einzeln gefiltert.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>About the most that contrast is raised by.</source>
        <translation>Um wie viel der Kontrast etwa höchstens verstärkt wird.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How far the window reaches in x and y: 1 is 3×3 pixels, 2 is 5×5.</source>
        <translation>Wie weit das Fenster in x und y reicht: 1 sind 3×3 Pixel, 2 sind 5×5.</translation>
    </message>
    <message>
        <source>Radius in z</source>
        <translation>Radius in z</translation>
    </message>
    <message>
        <source>How far the window reaches into neighbouring planes. With 0, each plane is filtered by itself.</source>
        <translation>Wie weit das Fenster in Nachbarebenen reicht. Bei 0 wird jede Ebene einzeln gefiltert.</translation>
    </message>
    <message>
        <source>%1 comes to %2 pixels, and the limit is %3.</source>
        <translation>%1 ergibt %2 Pixel, die Grenze liegt bei %3.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>Whether a stack is one volume or each plane stands alone. By default it is a volume, unless its labels were found in 2D.</source>
        <translation>Ob ein Stapel ein Volumen ist oder jede Ebene für sich steht. Standard ist ein Volumen, außer seine Labels wurden in 2D gefunden.</translation>
    </message>
    <message>
        <source>2D: each plane</source>
        <translation>2D: jede Ebene</translation>
    </message>
    <message>
        <source>3D: the volume</source>
        <translation>3D: das Volumen</translation>
    </message>
    <message>
        <source>The image states no spacing along %1, so lengths and sizes are in pixels. Correct its spacing.</source>
        <translation>Das Bild gibt entlang %1 keinen Pixelabstand an, daher sind Längen und Größen in Pixeln. Korrigieren Sie den Pixelabstand.</translation>
    </message>
    <message>
        <source>Its inputs are %1 and %2. Wire it to images of the same size.</source>
        <translation>Die Eingänge haben die Größen %1 und %2. Verbinden Sie den Knoten mit gleich großen Bildern.</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Konvertieren</translation>
    </message>
    <message>
        <source>Changes the type of the samples. Values are rounded and clipped, and scaled only if you ask.</source>
        <translation>Ändert den Datentyp. Werte werden gerundet und begrenzt, aber nur auf Wunsch skaliert.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>The output&apos;s type. In an integer type, NaN becomes 0.</source>
        <translation>Der Typ der Ausgabe. In einem Ganzzahltyp wird NaN zu 0.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>What is stretched over the whole of the new type. The whole of a float type is 0 to 1.</source>
        <translation>Was auf den ganzen Bereich des neuen Typs gestreckt wird. Bei einem Gleitkommatyp ist das 0 bis 1.</translation>
    </message>
    <message>
        <source>Keep the values</source>
        <translation>Werte beibehalten</translation>
    </message>
    <message>
        <source>From the whole old type</source>
        <translation>Ganzer alter Typ</translation>
    </message>
    <message>
        <source>From low to high</source>
        <translation>Unter- bis Obergrenze</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>The value that becomes the new type&apos;s lowest.</source>
        <translation>Der Wert, der zum kleinsten des neuen Typs wird.</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>The value that becomes the new type&apos;s highest.</source>
        <translation>Der Wert, der zum größten des neuen Typs wird.</translation>
    </message>
    <message>
        <source>Nothing is left along %1 by %2 pixels from %3: the image has 0 to %4.</source>
        <translation>Entlang %1 bleibt bei %2 Pixeln ab %3 nichts übrig: Das Bild reicht von 0 bis %4.</translation>
    </message>
    <message>
        <source>From x</source>
        <translation>Ab x</translation>
    </message>
    <message>
        <source>From y</source>
        <translation>Ab y</translation>
    </message>
    <message>
        <source>From z</source>
        <translation>Ab z</translation>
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
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>The first pixel that is kept, counted from 0.</source>
        <translation>Das erste Pixel, das erhalten bleibt, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>How much is kept, as far as the image reaches.</source>
        <translation>Wie viel erhalten bleibt, soweit das Bild reicht.</translation>
    </message>
    <message>
        <source>From t</source>
        <translation>Ab t</translation>
    </message>
    <message>
        <source>The first time point that is kept, counted from 0.</source>
        <translation>Der erste Zeitpunkt, der erhalten bleibt, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Time points</source>
        <translation>Zeitpunkte</translation>
    </message>
    <message>
        <source>How many are kept, as far as the series reaches.</source>
        <translation>Wie viele erhalten bleiben, soweit die Serie reicht.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Keeps a box of the image, which stays at its place in the specimen.</source>
        <translation>Behält einen Ausschnitt des Bilds, der an seinem Ort in der Probe bleibt.</translation>
    </message>
    <message>
        <source>It has both a measured PSF and a sigma. Unwire the one, or set the sigmas to auto.</source>
        <translation>Es gibt sowohl eine gemessene PSF als auch ein Sigma. Trennen Sie die PSF oder setzen Sie die Sigmas auf auto.</translation>
    </message>
    <message>
        <source>A PSF of %1 does not suit an image of %2. Crop it, or choose its channel.</source>
        <translation>Eine PSF der Größe %1 passt nicht zu einem Bild der Größe %2. Schneiden Sie sie zu oder wählen Sie ihren Kanal.</translation>
    </message>
    <message>
        <source>A PSF can have at most %1 voxels. Crop it.</source>
        <translation>Eine PSF kann höchstens %1 Voxel haben. Schneiden Sie sie zu.</translation>
    </message>
    <message>
        <source>The PSF has no value above 0.</source>
        <translation>Die PSF hat keinen Wert über 0.</translation>
    </message>
    <message>
        <source>Of a Gaussian PSF, if no measured one is wired: by default 1 pixel.</source>
        <translation>Für eine Gauß-PSF, wenn keine gemessene verbunden ist: standardmäßig 1 Pixel.</translation>
    </message>
    <message>
        <source>Deconvolve</source>
        <translation>Dekonvolution</translation>
    </message>
    <message>
        <source>Undoes the microscope&apos;s blur by Richardson-Lucy, as float32.</source>
        <translation>Rechnet die Unschärfe des Mikroskops nach Richardson-Lucy heraus, als float32.</translation>
    </message>
    <message>
        <source>Measured PSF</source>
        <translation>Gemessene PSF</translation>
    </message>
    <message>
        <source>More give a sharper picture, and more noise.</source>
        <translation>Mehr ergeben ein schärferes Bild und mehr Rauschen.</translation>
    </message>
    <message>
        <source>The window times the patch is more than %1 voxels. Make one smaller.</source>
        <translation>Fenster mal Patch ergibt mehr als %1 Voxel. Verkleinern Sie eines davon.</translation>
    </message>
    <message>
        <source>How far like patches are looked for.</source>
        <translation>Wie weit nach ähnlichen Patches gesucht wird.</translation>
    </message>
    <message>
        <source>Non-local means</source>
        <translation>Non-Local Means</translation>
    </message>
    <message>
        <source>Removes noise and keeps texture: averages the pixels whose surroundings look alike.</source>
        <translation>Entfernt Rauschen und erhält Textur: mittelt die Pixel, deren Umgebungen sich ähneln.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How unlike two patches may be, as a multiple of the noise.</source>
        <translation>Wie verschieden zwei Patches sein dürfen, als Vielfaches des Rauschens.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Its standard deviation, in the image&apos;s values. By default it is estimated.</source>
        <translation>Seine Standardabweichung, in Werten des Bilds. Standardmäßig wird sie geschätzt.</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>The radius of what is compared, in pixels.</source>
        <translation>Der Radius des verglichenen Bereichs, in Pixeln.</translation>
    </message>
    <message>
        <source>Patch in z</source>
        <translation>Patch in z</translation>
    </message>
    <message>
        <source>Its radius across planes.</source>
        <translation>Sein Radius quer zu den Ebenen.</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Nächste Nachbarn</translation>
    </message>
    <message>
        <source>Removes noise and keeps edges: averages the pixels of each window that are nearest in value.</source>
        <translation>Entfernt Rauschen und erhält Kanten: mittelt in jedem Fenster die Pixel mit den ähnlichsten Werten.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>How many are averaged, with the pixel itself: by default half of the window.</source>
        <translation>Wie viele gemittelt werden, samt dem Pixel selbst: standardmäßig das halbe Fenster.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How far each pixel of a mask is from the background, in the spacing&apos;s unit.</source>
        <translation>Wie weit jedes Pixel einer Maske vom Hintergrund entfernt ist, in der Einheit des Pixelabstands.</translation>
    </message>
    <message>
        <source>Grow labels</source>
        <translation>Labels erweitern</translation>
    </message>
    <message>
        <source>Widens objects into the background until they meet, as from nuclei to cells.</source>
        <translation>Erweitert Objekte in den Hintergrund, bis sie sich treffen, etwa von Kernen zu Zellen.</translation>
    </message>
    <message>
        <source>How far they grow.</source>
        <translation>Wie weit sie wachsen.</translation>
    </message>
    <message>
        <source>Only the rim</source>
        <translation>Nur der Saum</translation>
    </message>
    <message>
        <source>Leaves out the objects themselves, as for the cytoplasm round a nucleus.</source>
        <translation>Lässt die Objekte selbst weg, etwa für das Zytoplasma um einen Kern.</translation>
    </message>
    <message>
        <source>PTX runs only on a GPU. Choose one, or give the kernel as CUDA source.</source>
        <translation>PTX läuft nur auf einer GPU. Wählen Sie eine oder geben Sie den Kernel als CUDA-Quelltext an.</translation>
    </message>
    <message>
        <source>The kernel crashed. Look for an index out of bounds, or a division of integers by 0.</source>
        <translation>Der Kernel ist abgestürzt. Suchen Sie nach einem Index außerhalb der Grenzen oder einer Ganzzahldivision durch 0.</translation>
    </message>
    <message>
        <source>On the CPU, a kernel needs the compiler c++ and a temporary folder to run from: %1. Install g++, or use a GPU.</source>
        <translation>Auf der CPU braucht ein Kernel den Compiler c++ und einen temporären Ordner zum Ausführen: %1. Installieren Sie g++ oder verwenden Sie eine GPU.</translation>
    </message>
    <message>
        <source>The kernel reads beyond its reach, or writes to another pixel. Say how far it reads, as in // reach: 1 1 1.</source>
        <translation>Der Kernel liest über seine Reichweite hinaus oder schreibt in ein anderes Pixel. Geben Sie an, wie weit er liest, etwa // reach: 1 1 1.</translation>
    </message>
    <message>
        <source>Your own kernel</source>
        <translation>Eigener Kernel</translation>
    </message>
    <message>
        <source>Runs CUDA source or PTX that you write, on float32, with a slider for each argument.</source>
        <translation>Führt Ihren CUDA-Quelltext oder PTX auf float32 aus, mit einem Regler je Argument.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>CUDA source or PTX, with an entry point named filter.</source>
        <translation>CUDA-Quelltext oder PTX, mit einem Einstiegspunkt namens filter.</translation>
    </message>
    <message>
        <source>The code has no function filter(Input in, Output out, …).</source>
        <translation>Der Code hat keine Funktion filter(Input in, Output out, …).</translation>
    </message>
    <message>
        <source>// reach: takes one whole number up to %1 for x and y, or three for x, y and z.</source>
        <translation>// reach: erwartet eine ganze Zahl bis %1 für x und y, oder drei für x, y und z.</translation>
    </message>
    <message>
        <source>The argument %1 must be a plain float or int.</source>
        <translation>Das Argument %1 muss ein einfaches float oder int sein.</translation>
    </message>
    <message>
        <source>An argument of the kernel.</source>
        <translation>Ein Argument des Kernels.</translation>
    </message>
    <message>
        <source>// slider: takes a name, the lowest and the highest value, and the default; that for %1 does not.</source>
        <translation>// slider: erwartet einen Namen, den kleinsten und den größten Wert und den Standardwert; bei %1 stimmt das nicht.</translation>
    </message>
    <message>
        <source>A kernel can have at most %1 sliders.</source>
        <translation>Ein Kernel kann höchstens %1 Regler haben.</translation>
    </message>
    <message>
        <source>Each // slider: needs a name, and PTX needs one for each of its %1 numbers, in order.</source>
        <translation>Jedes // slider: braucht einen Namen, und PTX braucht eines für jede seiner %1 Zahlen, der Reihe nach.</translation>
    </message>
    <message>
        <source>The name %1 is taken. Give the argument another.</source>
        <translation>Der Name %1 ist vergeben. Geben Sie dem Argument einen anderen.</translation>
    </message>
    <message>
        <source>There is a slider for %1, but filter has no such argument.</source>
        <translation>Es gibt einen Regler für %1, aber filter hat kein solches Argument.</translation>
    </message>
    <message>
        <source>The kernel does not compile.
%1</source>
        <translation>Der Kernel lässt sich nicht kompilieren.
%1</translation>
    </message>
    <message>
        <source>There are more objects than uint32 can number.</source>
        <translation>Es gibt mehr Objekte, als uint32 nummerieren kann.</translation>
    </message>
    <message>
        <source>Whether pixels that meet only at an edge or a corner are connected.</source>
        <translation>Ob Pixel verbunden sind, die sich nur an einer Kante oder Ecke berühren.</translation>
    </message>
    <message>
        <source>All, with diagonals</source>
        <translation>Alle, auch diagonal</translation>
    </message>
    <message>
        <source>Only across a face</source>
        <translation>Nur über eine Fläche</translation>
    </message>
    <message>
        <source>It needs labels, which are whole numbers. Put threshold and label before it, or convert to uint32.</source>
        <translation>Labels sind nötig, also ganze Zahlen. Setzen Sie threshold und label davor oder konvertieren Sie in uint32.</translation>
    </message>
    <message>
        <source>Fill holes</source>
        <translation>Löcher füllen</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Numbers the connected objects of a mask.</source>
        <translation>Nummeriert die zusammenhängenden Objekte einer Maske.</translation>
    </message>
    <message>
        <source>The time point, from 0.</source>
        <translation>Der Zeitpunkt, ab 0.</translation>
    </message>
    <message>
        <source>The object&apos;s number.</source>
        <translation>Die Nummer des Objekts.</translation>
    </message>
    <message>
        <source>How many pixels it has.</source>
        <translation>Wie viele Pixel es hat.</translation>
    </message>
    <message>
        <source>Its volume.</source>
        <translation>Sein Volumen.</translation>
    </message>
    <message>
        <source>Its area.</source>
        <translation>Seine Fläche.</translation>
    </message>
    <message>
        <source>The unit of length.</source>
        <translation>Die Längeneinheit.</translation>
    </message>
    <message>
        <source>Its centroid, as index × spacing.</source>
        <translation>Sein Schwerpunkt, als Index × Pixelabstand.</translation>
    </message>
    <message>
        <source>The channel&apos;s mean in it.</source>
        <translation>Der Mittelwert des Kanals im Objekt.</translation>
    </message>
    <message>
        <source>The channel&apos;s least value in it.</source>
        <translation>Der kleinste Wert des Kanals im Objekt.</translation>
    </message>
    <message>
        <source>The channel&apos;s greatest value in it.</source>
        <translation>Der größte Wert des Kanals im Objekt.</translation>
    </message>
    <message>
        <source>The sum of the channel&apos;s values in it.</source>
        <translation>Die Summe der Werte des Kanals im Objekt.</translation>
    </message>
    <message>
        <source>The channel&apos;s standard deviation in it, over n − 1.</source>
        <translation>Die Standardabweichung des Kanals im Objekt, mit n − 1 im Nenner.</translation>
    </message>
    <message>
        <source>The size of its boundary, with that of its holes, by Crofton&apos;s formula.</source>
        <translation>Sein Umfang bzw. seine Oberfläche samt Löchern, nach der Crofton-Formel.</translation>
    </message>
    <message>
        <source>An axis of the ellipse or ellipsoid with its second moments.</source>
        <translation>Eine Achse der Ellipse oder des Ellipsoids mit denselben zweiten Momenten.</translation>
    </message>
    <message>
        <source>1 for a disc or a ball, and less for other shapes.</source>
        <translation>1 für Kreis oder Kugel, weniger für andere Formen.</translation>
    </message>
    <message>
        <source>Where its bounding box begins.</source>
        <translation>Wo seine Begrenzungsbox beginnt.</translation>
    </message>
    <message>
        <source>The size of its bounding box.</source>
        <translation>Die Größe seiner Begrenzungsbox.</translation>
    </message>
    <message>
        <source>The relative that covers most of it, or 0.</source>
        <translation>Das verwandte Objekt, das am meisten davon bedeckt, oder 0.</translation>
    </message>
    <message>
        <source>How many relatives it covers more of than any other object does.</source>
        <translation>Von wie vielen verwandten Objekten es mehr bedeckt als jedes andere Objekt.</translation>
    </message>
    <message>
        <source>Its inputs have %1 and %2 time points.</source>
        <translation>Die Eingänge haben %1 und %2 Zeitpunkte.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Makes a table of each object&apos;s size, place, intensities and shape.</source>
        <translation>Erstellt eine Tabelle mit Größe, Lage, Intensitäten und Form jedes Objekts.</translation>
    </message>
    <message>
        <source>Intensities</source>
        <translation>Intensitäten</translation>
    </message>
    <message>
        <source>Parents or children</source>
        <translation>Eltern oder Kinder</translation>
    </message>
    <message>
        <source>Select objects</source>
        <translation>Objekte auswählen</translation>
    </message>
    <message>
        <source>Drops objects that are too small, too large, or cut by the image&apos;s border.</source>
        <translation>Verwirft Objekte, die zu klein, zu groß oder vom Bildrand angeschnitten sind.</translation>
    </message>
    <message>
        <source>Fewest pixels</source>
        <translation>Min. Pixel</translation>
    </message>
    <message>
        <source>Objects with fewer are dropped.</source>
        <translation>Objekte mit weniger werden verworfen.</translation>
    </message>
    <message>
        <source>Most pixels</source>
        <translation>Max. Pixel</translation>
    </message>
    <message>
        <source>Objects with more are dropped. By default none is.</source>
        <translation>Objekte mit mehr werden verworfen, standardmäßig keines.</translation>
    </message>
    <message>
        <source>Drop at the border</source>
        <translation>Am Rand verwerfen</translation>
    </message>
    <message>
        <source>Drops objects that touch the image&apos;s border, and so may not be whole.</source>
        <translation>Verwirft Objekte, die den Bildrand berühren und daher unvollständig sein können.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>The window&apos;s outline in each plane. A disc gives ImageJ&apos;s result.</source>
        <translation>Der Umriss des Fensters in jeder Ebene. Ein Kreis liefert das Ergebnis von ImageJ.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Removes speckle and hot pixels, and keeps edges: the exact middle value of each window.</source>
        <translation>Entfernt Speckle und Hotpixel und erhält Kanten: der exakte Median jedes Fensters.</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>Perzentil</translation>
    </message>
    <message>
        <source>The value at any rank of each window. A low one in a large window finds the background.</source>
        <translation>Der Wert an einem beliebigen Rang jedes Fensters. Ein niedriger Rang in einem großen Fenster findet den Hintergrund.</translation>
    </message>
    <message>
        <source>The share of the window that lies below the value: 0 is the least, 50 the median.</source>
        <translation>Der Anteil des Fensters, der unter dem Wert liegt: 0 ist das Minimum, 50 der Median.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>It has both a second image and a value. Unwire the one, or set value to auto.</source>
        <translation>Es gibt sowohl ein zweites Bild als auch einen Wert. Trennen Sie das Bild oder setzen Sie value auf auto.</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>Calculates with a number or a second image, in floating point, so nothing is clipped.</source>
        <translation>Rechnet mit einer Zahl oder einem zweiten Bild, in Gleitkomma, sodass nichts abgeschnitten wird.</translation>
    </message>
    <message>
        <source>Second image</source>
        <translation>Zweites Bild</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>What is done to the first image.</source>
        <translation>Was mit dem ersten Bild geschieht.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Subtrahieren</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Dividieren</translation>
    </message>
    <message>
        <source>Absolute difference</source>
        <translation>Absolute Differenz</translation>
    </message>
    <message>
        <source>The lesser</source>
        <translation>Kleinerer Wert</translation>
    </message>
    <message>
        <source>The greater</source>
        <translation>Größerer Wert</translation>
    </message>
    <message>
        <source>Raise to the power</source>
        <translation>Potenzieren</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>What to calculate with, if there is no second image.</source>
        <translation>Womit gerechnet wird, wenn es kein zweites Bild gibt.</translation>
    </message>
    <message>
        <source>Labels cannot be inverted. For their background, threshold them below 1.</source>
        <translation>Labels lassen sich nicht invertieren. Ihren Hintergrund liefert ein Schwellenwert, der Werte unter 1 nimmt.</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertieren</translation>
    </message>
    <message>
        <source>Turns dark into bright, and a mask into its complement.</source>
        <translation>Macht Dunkles hell und aus einer Maske ihr Komplement.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Höchstwert</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Normalisieren</translation>
    </message>
    <message>
        <source>Stretches two percentiles of each channel to 0 and 1, as float32.</source>
        <translation>Streckt zwei Perzentile jedes Kanals auf 0 und 1, als float32.</translation>
    </message>
    <message>
        <source>Low percentile</source>
        <translation>Unteres Perzentil</translation>
    </message>
    <message>
        <source>The one that becomes 0.</source>
        <translation>Das Perzentil, das zu 0 wird.</translation>
    </message>
    <message>
        <source>High percentile</source>
        <translation>Oberes Perzentil</translation>
    </message>
    <message>
        <source>The one that becomes 1.</source>
        <translation>Das Perzentil, das zu 1 wird.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Begrenzen</translation>
    </message>
    <message>
        <source>Whether values beyond the percentiles become 0 and 1.</source>
        <translation>Ob Werte jenseits der Perzentile zu 0 und 1 werden.</translation>
    </message>
    <message>
        <source>The image&apos;s type cannot hold a fill of %1. Convert it to float32 first.</source>
        <translation>Der Typ des Bilds kann den Füllwert %1 nicht darstellen. Konvertieren Sie es zuerst in float32.</translation>
    </message>
    <message>
        <source>Keeps an image only where a mask or labels are set, or only where they are 0.</source>
        <translation>Behält ein Bild nur dort, wo eine Maske oder Labels nicht 0 sind, oder nur dort, wo sie 0 sind.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>The side of the mask on which the image stays.</source>
        <translation>Die Seite der Maske, auf der das Bild erhalten bleibt.</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllwert</translation>
    </message>
    <message>
        <source>The value of the rest.</source>
        <translation>Der Wert für den Rest.</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>Flattens a stack or a series along one axis.</source>
        <translation>Projiziert einen Stapel oder eine Serie entlang einer Achse.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>The axis that goes. Without y the plane is x by z, and without x it is y by z.</source>
        <translation>Die Achse, die entfällt. Ohne y ist die Ebene x mal z, ohne x ist sie y mal z.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>The first plane that counts, from 0.</source>
        <translation>Die erste Ebene, die zählt, ab 0.</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letzte</translation>
    </message>
    <message>
        <source>The last plane that counts.</source>
        <translation>Die letzte Ebene, die zählt.</translation>
    </message>
    <message>
        <source>%1 (%2) must be less than %3 (%4).</source>
        <translation>%1 (%2) muss kleiner als %3 (%4) sein.</translation>
    </message>
    <message>
        <source>The voxels are over 1000 times as long as they are wide. Check the file&apos;s spacing.</source>
        <translation>Die Voxel sind über 1000-mal so lang wie breit. Prüfen Sie den Pixelabstand der Datei.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Fluorescence</source>
        <translation>Fluoreszenz</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>Durchscheinend</translation>
    </message>
    <message>
        <source>Angiogram</source>
        <translation>Angiogramm</translation>
    </message>
    <message>
        <source>MRI</source>
        <translation>MRT</translation>
    </message>
    <message>
        <source>CT: bone</source>
        <translation>CT: Knochen</translation>
    </message>
    <message>
        <source>CT: vessels, with contrast</source>
        <translation>CT: Gefäße, mit Kontrastmittel</translation>
    </message>
    <message>
        <source>CT: soft tissue</source>
        <translation>CT: Weichgewebe</translation>
    </message>
    <message>
        <source>CT: skin</source>
        <translation>CT: Haut</translation>
    </message>
    <message>
        <source>CT: lungs and airways</source>
        <translation>CT: Lunge und Atemwege</translation>
    </message>
    <message>
        <source>%1 is %2, but the image&apos;s channels are 0 to %3.</source>
        <translation>%1 ist %2, aber das Bild hat die Kanäle 0 bis %3.</translation>
    </message>
    <message>
        <source>Every channel is hidden. Show at least one.</source>
        <translation>Alle Kanäle sind ausgeblendet. Blenden Sie mindestens einen ein.</translation>
    </message>
    <message>
        <source>The volume is too large for the device&apos;s memory, so it is drawn reduced to %1 voxels.</source>
        <translation>Das Volumen ist zu groß für den Speicher des Geräts und wird auf %1 Voxel verkleinert dargestellt.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>How the values along each ray become a colour. For the minimum, clip away what lies round the specimen.</source>
        <translation>Wie aus den Werten entlang jedes Strahls eine Farbe wird. Für das Minimum schneiden Sie die Umgebung der Probe weg.</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation>Schattiert</translation>
    </message>
    <message>
        <source>Maximum intensity</source>
        <translation>Maximale Intensität</translation>
    </message>
    <message>
        <source>Minimum intensity</source>
        <translation>Minimale Intensität</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Isosurface</source>
        <translation>Isofläche</translation>
    </message>
    <message>
        <source>Path traced</source>
        <translation>Pathtracing</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Supplies the levels and curves that are left on auto. Those for CT expect Hounsfield units.</source>
        <translation>Liefert die Grenzen, Schwellen und Kurven, die auf Auto stehen. Die Vorgaben für CT erwarten Hounsfield-Einheiten.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>How much light the thickness of one voxel stops, from low to high.</source>
        <translation>Wie viel Licht die Dicke eines Voxels aufhält, von der Unter- bis zur Obergrenze.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The colours from low to high.</source>
        <translation>Die Farben von der Unter- bis zur Obergrenze.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The value on the surface. Auto is the preset&apos;s, or else Otsu&apos;s threshold.</source>
        <translation>Der Wert auf der Fläche. Auto ist der Wert der Vorgabe, sonst der Schwellenwert nach Otsu.</translation>
    </message>
    <message>
        <source>The value at which the curves begin.</source>
        <translation>Der Wert, bei dem die Kurven beginnen.</translation>
    </message>
    <message>
        <source>The value at which the curves end.</source>
        <translation>Der Wert, bei dem die Kurven enden.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Each voxel stops as much light as this many would.</source>
        <translation>Jedes Voxel hält so viel Licht auf wie sonst diese Anzahl.</translation>
    </message>
    <message>
        <source>Label channel</source>
        <translation>Label-Kanal</translation>
    </message>
    <message>
        <source>The channel that holds labels: of the Labels input, or of the volume if that input is not wired.</source>
        <translation>Der Kanal mit den Labels: vom Eingang „Labels“ oder, wenn dieser nicht verbunden ist, vom Volumen.</translation>
    </message>
    <message>
        <source>Label opacity</source>
        <translation>Label-Deckkraft</translation>
    </message>
    <message>
        <source>How much light the thickness of one labelled voxel stops.</source>
        <translation>Wie viel Licht die Dicke eines gelabelten Voxels aufhält.</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>Beleuchtung</translation>
    </message>
    <message>
        <source>Light right</source>
        <translation>Licht rechts</translation>
    </message>
    <message>
        <source>How many degrees the light stands to the right of the camera.</source>
        <translation>Um wie viel Grad das Licht rechts von der Kamera steht.</translation>
    </message>
    <message>
        <source>Light up</source>
        <translation>Licht oben</translation>
    </message>
    <message>
        <source>How many degrees the light stands above the camera.</source>
        <translation>Um wie viel Grad das Licht über der Kamera steht.</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Light that reaches everything alike.</source>
        <translation>Licht, das alles gleichmäßig erreicht.</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Diffus</translation>
    </message>
    <message>
        <source>Light on what faces the lamp or the camera.</source>
        <translation>Licht auf dem, was der Lampe oder der Kamera zugewandt ist.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>The strength of the lamp, which casts shadows.</source>
        <translation>Die Stärke der Lampe, die Schatten wirft.</translation>
    </message>
    <message>
        <source>Light size</source>
        <translation>Lichtgröße</translation>
    </message>
    <message>
        <source>The lamp&apos;s radius, in radii of the volume. A larger one softens the shadows.</source>
        <translation>Der Radius der Lampe, in Radien des Volumens. Ein größerer macht die Schatten weicher.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>The light of the surroundings, from above.</source>
        <translation>Das Umgebungslicht von oben.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>The light of the surroundings, from below.</source>
        <translation>Das Umgebungslicht von unten.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Lets what is in shadow show in its own colour. It lights nothing else.</source>
        <translation>Zeigt, was im Schatten liegt, in seiner eigenen Farbe. Es beleuchtet nichts anderes.</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Glanzlicht</translation>
    </message>
    <message>
        <source>The strength of highlights.</source>
        <translation>Die Stärke der Glanzlichter.</translation>
    </message>
    <message>
        <source>Shininess</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>More makes highlights smaller.</source>
        <translation>Mehr macht die Glanzlichter kleiner.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Brightens the volume by this many stops.</source>
        <translation>Hellt das Volumen um so viele Blendenstufen auf.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>From black to white. It sheds no light.</source>
        <translation>Von Schwarz bis Weiß. Er gibt kein Licht ab.</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>The rays for each pixel. More smooth edges and noise. Auto is 256 for path tracing, and else 1.</source>
        <translation>Die Strahlen je Pixel. Mehr glätten Kanten und Rauschen. Auto ist 256 beim Pathtracing, sonst 1.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>The distance between a ray&apos;s samples, in shortest sides of a voxel.</source>
        <translation>Der Abstand der Abtastpunkte eines Strahls, in kürzesten Voxelseiten.</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Streuungen</translation>
    </message>
    <message>
        <source>How often light may scatter on its way.</source>
        <translation>Wie oft Licht auf seinem Weg gestreut werden darf.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Another gives other noise.</source>
        <translation>Ein anderer ergibt anderes Rauschen.</translation>
    </message>
    <message>
        <source>Ray cast</source>
        <translation>Raycasting</translation>
    </message>
    <message>
        <source>Shows a volume in 3D, as an RGB picture.</source>
        <translation>Zeigt ein Volumen in 3D, als RGB-Bild.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>x from</source>
        <translation>x von</translation>
    </message>
    <message>
        <source>y from</source>
        <translation>y von</translation>
    </message>
    <message>
        <source>z from</source>
        <translation>z von</translation>
    </message>
    <message>
        <source>x to</source>
        <translation>x bis</translation>
    </message>
    <message>
        <source>y to</source>
        <translation>y bis</translation>
    </message>
    <message>
        <source>z to</source>
        <translation>z bis</translation>
    </message>
    <message>
        <source>A side of the clip box, as a share of the volume.</source>
        <translation>Eine Seite der Schnittbox, als Anteil des Volumens.</translation>
    </message>
    <message>
        <source>Clip box</source>
        <translation>Schnittbox</translation>
    </message>
    <message>
        <source>Draws only a box of the volume.</source>
        <translation>Zeichnet nur einen Quader des Volumens.</translation>
    </message>
    <message>
        <source>The clip plane faces a camera at this angle, and cuts away what lies on that side.</source>
        <translation>Die Schnittebene ist einer Kamera in diesem Winkel zugewandt und schneidet weg, was auf dieser Seite liegt.</translation>
    </message>
    <message>
        <source>Clip plane</source>
        <translation>Schnittebene</translation>
    </message>
    <message>
        <source>Cuts the volume open.</source>
        <translation>Schneidet das Volumen auf.</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>Azimut</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevation</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>From the volume&apos;s centre to the clip plane, in radii of the volume. Less cuts deeper.</source>
        <translation>Von der Mitte des Volumens zur Schnittebene, in Radien des Volumens. Weniger schneidet tiefer.</translation>
    </message>
    <message>
        <source>Shifts the volume, in heights of the picture at a zoom of 1.</source>
        <translation>Verschiebt das Volumen, in Bildhöhen bei Zoom 1.</translation>
    </message>
    <message>
        <source>The size of the saved picture. The canvas draws at its own size.</source>
        <translation>Die Größe des gespeicherten Bilds. Die Bildfläche zeichnet in ihrer eigenen Größe.</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>How far the camera has gone round to the right.</source>
        <translation>Wie weit die Kamera nach rechts herumgefahren ist.</translation>
    </message>
    <message>
        <source>How far the camera has risen.</source>
        <translation>Wie weit die Kamera angehoben ist.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Magnifies the picture without moving the camera.</source>
        <translation>Vergrößert das Bild, ohne die Kamera zu bewegen.</translation>
    </message>
    <message>
        <source>Orthographic rays are parallel, so sizes do not depend on depth.</source>
        <translation>Orthografische Strahlen sind parallel, daher hängen Größen nicht von der Tiefe ab.</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspektivisch</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthografisch</translation>
    </message>
    <message>
        <source>From the camera to the volume&apos;s centre, in longest sides of the volume. Auto fits all of it.</source>
        <translation>Von der Kamera zur Mitte des Volumens, in längsten Seiten des Volumens. Auto passt es ganz ein.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>The angle from the picture&apos;s top to its bottom.</source>
        <translation>Der Winkel vom oberen zum unteren Bildrand.</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>The lens&apos;s radius, as a share of the distance in focus. More blurs what is nearer or farther.</source>
        <translation>Der Radius der Linse, als Anteil der Fokusentfernung. Mehr macht Näheres und Ferneres unschärfer.</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>How far behind the volume&apos;s centre it is sharp, in radii of the volume.</source>
        <translation>Wie weit hinter der Mitte des Volumens die Schärfe liegt, in Radien des Volumens.</translation>
    </message>
    <message>
        <source>Shift right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Shift down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>Begrenzungsbox</translation>
    </message>
    <message>
        <source>Outlines the volume, or its clip box.</source>
        <translation>Umrahmt das Volumen oder seine Schnittbox.</translation>
    </message>
    <message>
        <source>Axis marker</source>
        <translation>Achsenkreuz</translation>
    </message>
    <message>
        <source>Points along x, y and z, or to the patient&apos;s right, anterior and superior.</source>
        <translation>Zeigt entlang x, y und z oder beim Patienten nach rechts, anterior und superior.</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>Maßstabsbalken</translation>
    </message>
    <message>
        <source>In perspective, it holds at the depth of the volume&apos;s centre.</source>
        <translation>In der Perspektive gilt er in der Tiefe der Volumenmitte.</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>Beschnitt</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Einblendungen</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>How values between the voxels are found. Labels and masks always take the nearest.</source>
        <translation>Wie Werte zwischen den Voxeln bestimmt werden. Labels und Masken nehmen immer den nächsten Nachbarn.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nächster Nachbar</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Kubisch</translation>
    </message>
    <message>
        <source>A new voxel would be %1 old ones long, and the limits are 1/%2 and %2.</source>
        <translation>Ein neues Voxel wäre %1 alte lang, die Grenzen sind 1/%2 und %2.</translation>
    </message>
    <message>
        <source>A new voxel would cover more than %1 old ones. Resample twice, or project.</source>
        <translation>Ein neues Voxel würde mehr als %1 alte abdecken. Tasten Sie in zwei Schritten neu ab oder projizieren Sie.</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>Neu abtasten</translation>
    </message>
    <message>
        <source>Resizes or bins the image. Larger voxels are the mean of what they cover.</source>
        <translation>Skaliert das Bild oder fasst Pixel zusammen (Binning). Größere Voxel sind der Mittelwert dessen, was sie bedecken.</translation>
    </message>
    <message>
        <source>Multiplies the number of pixels along x and y.</source>
        <translation>Multipliziert die Zahl der Pixel entlang x und y.</translation>
    </message>
    <message>
        <source>Scale in z</source>
        <translation>Skalierung in z</translation>
    </message>
    <message>
        <source>Multiplies the number of planes.</source>
        <translation>Multipliziert die Zahl der Ebenen.</translation>
    </message>
    <message>
        <source>Cubic voxels</source>
        <translation>Isotrope Voxel</translation>
    </message>
    <message>
        <source>Starts from the finest spacing along every axis.</source>
        <translation>Geht entlang jeder Achse vom feinsten Pixelabstand aus.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Pixelabstand</translation>
    </message>
    <message>
        <source>Starts from this spacing along every axis, such as 1mm. Auto keeps the image&apos;s own.</source>
        <translation>Geht entlang jeder Achse von diesem Pixelabstand aus, etwa 1mm. Auto behält den des Bilds.</translation>
    </message>
    <message>
        <source>An oblique plane needs the spacing along %1, which the image does not state. Give it as a correction.</source>
        <translation>Eine schräge Ebene braucht den Pixelabstand entlang %1, den das Bild nicht angibt. Geben Sie ihn als Korrektur an.</translation>
    </message>
    <message>
        <source>Reslice</source>
        <translation>Neu schneiden</translation>
    </message>
    <message>
        <source>Cuts a volume into planes in another direction, which may be oblique.</source>
        <translation>Schneidet ein Volumen in Ebenen einer anderen, auch schrägen Richtung.</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>The axes that become x and y, before they are turned.</source>
        <translation>Die Achsen, die zu x und y werden, bevor sie gedreht werden.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Kippen</translation>
    </message>
    <message>
        <source>First turns the plane&apos;s y towards its z.</source>
        <translation>Dreht zuerst das y der Ebene zu ihrem z hin.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Schwenken</translation>
    </message>
    <message>
        <source>Then turns the plane&apos;s x towards its z.</source>
        <translation>Dreht dann das x der Ebene zu ihrem z hin.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Last turns the plane&apos;s x towards its y.</source>
        <translation>Dreht zuletzt das x der Ebene zu ihrem y hin.</translation>
    </message>
    <message>
        <source>The value where an oblique plane reaches beyond the volume.</source>
        <translation>Der Wert dort, wo eine schräge Ebene über das Volumen hinausreicht.</translation>
    </message>
    <message>
        <source>More than the radius of the largest object that is to stay.</source>
        <translation>Größer als der des größten Objekts, das bleiben soll.</translation>
    </message>
    <message>
        <source>Subtract background</source>
        <translation>Hintergrund abziehen</translation>
    </message>
    <message>
        <source>Takes away uneven light and haze, as float32.</source>
        <translation>Entfernt ungleichmäßiges Licht und Schleier, als float32.</translation>
    </message>
    <message>
        <source>Light background</source>
        <translation>Heller Hintergrund</translation>
    </message>
    <message>
        <source>For dark objects, which come out bright.</source>
        <translation>Für dunkle Objekte, die dann hell erscheinen.</translation>
    </message>
    <message>
        <source>The image without its background, or the background itself.</source>
        <translation>Das Bild ohne seinen Hintergrund oder der Hintergrund selbst.</translation>
    </message>
    <message>
        <source>Corrected image</source>
        <translation>Korrigiertes Bild</translation>
    </message>
    <message>
        <source>Erodes: the least value of each window.</source>
        <translation>Erodiert: der kleinste Wert jedes Fensters.</translation>
    </message>
    <message>
        <source>Dilates: the greatest value of each window.</source>
        <translation>Dilatiert: der größte Wert jedes Fensters.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Opening</translation>
    </message>
    <message>
        <source>Removes bright detail that is smaller than the window.</source>
        <translation>Entfernt helle Details, die kleiner als das Fenster sind.</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Closing</translation>
    </message>
    <message>
        <source>Fills dark gaps that are smaller than the window.</source>
        <translation>Füllt dunkle Lücken, die kleiner als das Fenster sind.</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>Top-Hat</translation>
    </message>
    <message>
        <source>Keeps bright detail that is smaller than the window.</source>
        <translation>Behält helle Details, die kleiner als das Fenster sind.</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s standard deviation in x and y.</source>
        <translation>Die Standardabweichung der Gauß-Funktion in x und y.</translation>
    </message>
    <message>
        <source>Sigma in z</source>
        <translation>Sigma in z</translation>
    </message>
    <message>
        <source>Its standard deviation across planes. With 0, each plane is filtered by itself.</source>
        <translation>Ihre Standardabweichung quer zu den Ebenen. Bei 0 wird jede Ebene einzeln gefiltert.</translation>
    </message>
    <message>
        <source>A sigma below 0.3 pixels is too fine to find a curvature with.</source>
        <translation>Ein Sigma unter 0.3 Pixeln ist zu fein, um eine Krümmung zu bestimmen.</translation>
    </message>
    <message>
        <source>Gaussian blur</source>
        <translation>Gauß-Filter</translation>
    </message>
    <message>
        <source>Smooths noise away, and fine detail with it.</source>
        <translation>Glättet Rauschen, und mit ihm feine Details.</translation>
    </message>
    <message>
        <source>Box blur</source>
        <translation>Mittelwertfilter</translation>
    </message>
    <message>
        <source>The mean of each window.</source>
        <translation>Der Mittelwert jedes Fensters.</translation>
    </message>
    <message>
        <source>Unsharp mask</source>
        <translation>Unscharf maskieren</translation>
    </message>
    <message>
        <source>Sharpens: adds what a Gaussian blur would take away.</source>
        <translation>Schärft: fügt hinzu, was ein Gauß-Filter entfernen würde.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How many times the detail is added.</source>
        <translation>Wie viele Male die Details addiert werden.</translation>
    </message>
    <message>
        <source>Difference of Gaussians</source>
        <translation>Difference of Gaussians</translation>
    </message>
    <message>
        <source>Keeps detail of one size: a blur minus a wider one, as float32.</source>
        <translation>Behält Details einer Größe: eine Glättung minus eine breitere, als float32.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>How many times wider the second blur is.</source>
        <translation>Um welchen Faktor die zweite Glättung breiter ist.</translation>
    </message>
    <message>
        <source>Laplacian of Gaussian</source>
        <translation>Laplacian of Gaussian</translation>
    </message>
    <message>
        <source>The curvature at one scale, as float32. It is negative in bright blobs.</source>
        <translation>Die Krümmung auf einer Skala, als float32. In hellen Flecken ist sie negativ.</translation>
    </message>
    <message>
        <source>Sobel</source>
        <translation>Sobel</translation>
    </message>
    <message>
        <source>Finds edges: the slope of the image, from unnormalised 1-2-1 kernels, as float32.</source>
        <translation>Findet Kanten: der Gradient des Bilds, aus nicht normierten 1-2-1-Kerneln, als float32.</translation>
    </message>
    <message>
        <source>The slope&apos;s steepness, or its signed part along one axis.</source>
        <translation>Der Betrag des Gradienten oder seine Komponente entlang einer Achse, mit Vorzeichen.</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Along x</source>
        <translation>Entlang x</translation>
    </message>
    <message>
        <source>Along y</source>
        <translation>Entlang y</translation>
    </message>
    <message>
        <source>Along z</source>
        <translation>Entlang z</translation>
    </message>
    <message>
        <source>Whether the kernels reach into the neighbouring planes.</source>
        <translation>Ob die Kernel in die Nachbarebenen reichen.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>A factor on the result.</source>
        <translation>Ein Faktor für das Ergebnis.</translation>
    </message>
    <message>
        <source>The spots&apos; size: about 0.4 of their width at half height.</source>
        <translation>Die Größe der Spots: etwa das 0.4-Fache ihrer Halbwertsbreite.</translation>
    </message>
    <message>
        <source>Their size across planes: by default the same length, and one plane at least. With 0, each plane has its own spots.</source>
        <translation>Ihre Größe quer zu den Ebenen: standardmäßig dieselbe Länge, mindestens aber eine Ebene. Bei 0 hat jede Ebene eigene Spots.</translation>
    </message>
    <message>
        <source>Find spots</source>
        <translation>Spots finden</translation>
    </message>
    <message>
        <source>Numbers the centres of small blobs: the peaks of a Laplacian of Gaussian.</source>
        <translation>Nummeriert die Zentren kleiner Flecken: die Spitzen eines Laplacian of Gaussian.</translation>
    </message>
    <message>
        <source>The least response, which is about half of a spot&apos;s height. By default it is well above the noise.</source>
        <translation>Die kleinste Filterantwort; sie ist etwa die halbe Höhe eines Spots. Standardmäßig liegt sie deutlich über dem Rauschen.</translation>
    </message>
    <message>
        <source>Dark spots</source>
        <translation>Dunkle Spots</translation>
    </message>
    <message>
        <source>Finds dark spots on a bright ground.</source>
        <translation>Findet dunkle Spots auf hellem Grund.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Makes a mask of what is brighter than a level.</source>
        <translation>Erzeugt eine Maske von allem, was heller als eine Schwelle ist.</translation>
    </message>
    <message>
        <source>How the level is found. Otsu&apos;s suits two clear classes; Li&apos;s and the triangle also take faint objects, and Yen&apos;s only bright ones. A local level follows uneven light.</source>
        <translation>Wie die Schwelle bestimmt wird. Otsu passt zu zwei klaren Klassen; Li und Dreieck erfassen auch schwache Objekte, Yen nur helle. Eine lokale Schwelle folgt ungleichmäßigem Licht.</translation>
    </message>
    <message>
        <source>Otsu</source>
        <translation>Otsu</translation>
    </message>
    <message>
        <source>Li</source>
        <translation>Li</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Yen</source>
        <translation>Yen</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Values above it are in the mask. Setting it makes the method manual.</source>
        <translation>Werte darüber gehören zur Maske. Eine Eingabe stellt die Methode auf „Manuell“.</translation>
    </message>
    <message>
        <source>How far a pixel must stand out from the Gaussian mean around it.</source>
        <translation>Wie weit sich ein Pixel vom Gauß-Mittel seiner Umgebung abheben muss.</translation>
    </message>
    <message>
        <source>Dark objects</source>
        <translation>Dunkle Objekte</translation>
    </message>
    <message>
        <source>Takes the other side of the level.</source>
        <translation>Nimmt die andere Seite der Schwelle.</translation>
    </message>
    <message>
        <source>Tone map</source>
        <translation>Tone-Mapping</translation>
    </message>
    <message>
        <source>Compresses a high dynamic range into a picture that a screen can show.</source>
        <translation>Komprimiert einen hohen Dynamikumfang zu einem Bild, das ein Bildschirm zeigen kann.</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>The curve. Pattanaik&apos;s adapts to each pixel&apos;s neighbours; the others are the same everywhere.</source>
        <translation>Die Kurve. Pattanaik passt sich den Nachbarn jedes Pixels an; die anderen sind überall gleich.</translation>
    </message>
    <message>
        <source>Reinhard</source>
        <translation>Reinhard</translation>
    </message>
    <message>
        <source>Pattanaik</source>
        <translation>Pattanaik</translation>
    </message>
    <message>
        <source>ACES film</source>
        <translation>ACES-Film</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Each stop doubles the light. Pattanaik&apos;s operator does not depend on it.</source>
        <translation>Jede Blendenstufe verdoppelt das Licht. Der Pattanaik-Operator hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>EV</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>The luminance that becomes white, on a scale where the scene&apos;s average is 0.18.</source>
        <translation>Die Luminanz, die zu Weiß wird, auf einer Skala, auf der das Mittel der Szene 0.18 ist.</translation>
    </message>
    <message>
        <source>Adaptation</source>
        <translation>Adaptation</translation>
    </message>
    <message>
        <source>The weight of the mean luminance. More makes the picture darker.</source>
        <translation>Das Gewicht der mittleren Luminanz. Mehr macht das Bild dunkler.</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>The exponent on each colour&apos;s share of the luminance.</source>
        <translation>Der Exponent für den Anteil jeder Farbe an der Luminanz.</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>A small number that keeps the logarithm finite.</source>
        <translation>Eine kleine Zahl, die den Logarithmus endlich hält.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Split objects</source>
        <translation>Objekte trennen</translation>
    </message>
    <message>
        <source>Numbers the objects of a mask, and parts those that touch where they are narrow.</source>
        <translation>Nummeriert die Objekte einer Maske und trennt sich berührende an ihren Engstellen.</translation>
    </message>
    <message>
        <source>Prominence</source>
        <translation>Prominenz</translation>
    </message>
    <message>
        <source>By what share a waist must be narrower than the smaller part. Raise it for fewer cuts.</source>
        <translation>Um welchen Anteil eine Engstelle schmaler sein muss als der kleinere Teil. Mehr ergibt weniger Schnitte.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>The sigma that evens out ragged outlines: by default half the largest spacing.</source>
        <translation>Das Sigma, das ausgefranste Umrisse glättet: standardmäßig die Hälfte des größten Pixelabstands.</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>Mindestabstand</translation>
    </message>
    <message>
        <source>Parts whose centres are this near stay together.</source>
        <translation>Teile, deren Zentren so nah beieinander liegen, bleiben zusammen.</translation>
    </message>
    <message>
        <source>The relief has %1 channels. Wire it to a node that has one.</source>
        <translation>Das Relief hat %1 Kanäle. Verbinden Sie es mit einem Knoten, der nur einen hat.</translation>
    </message>
    <message>
        <source>Seeded watershed</source>
        <translation>Watershed mit Keimen</translation>
    </message>
    <message>
        <source>Grows seeds through an image until they meet on its ridges, as from nuclei to membranes.</source>
        <translation>Lässt Keime durch ein Bild wachsen, bis sie sich auf dessen Graten treffen, etwa von Kernen bis zu Membranen.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Keime</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Fluten</translation>
    </message>
    <message>
        <source>From dark, objects meet on bright lines. From bright, they meet in dark gaps.</source>
        <translation>Von dunkel aus treffen sich Objekte auf hellen Linien, von hell aus in dunklen Lücken.</translation>
    </message>
    <message>
        <source>From dark to bright</source>
        <translation>Von dunkel nach hell</translation>
    </message>
    <message>
        <source>From bright to dark</source>
        <translation>Von hell nach dunkel</translation>
    </message>
    <message>
        <source>Both of its inputs are the same image. Choose the second.</source>
        <translation>Beide Eingänge sind dasselbe Bild. Wählen Sie den zweiten.</translation>
    </message>
    <message>
        <source>%1 cannot hold the label %2, so objects would be joined. Convert to a wider type.</source>
        <translation>%1 kann das Label %2 nicht aufnehmen, sodass Objekte verschmelzen würden. Wandeln Sie in einen breiteren Typ um.</translation>
    </message>
    <message>
        <source>It needs labels, and a filter before it has computed other values from them. Put threshold and label before it, or move that filter.</source>
        <translation>Es braucht Labels, doch ein Filter davor hat andere Werte aus ihnen berechnet. Setzen Sie threshold und label davor, oder verschieben Sie jenen Filter.</translation>
    </message>
    <message>
        <source>Adds to a mask, or to each labelled object, all that it encloses.</source>
        <translation>Fügt einer Maske oder jedem gelabelten Objekt alles hinzu, was es umschließt.</translation>
    </message>
    <message>
        <source>Each value is subtracted from this one: by default the type&apos;s white, or 1 for floats and masks.</source>
        <translation>Jeder Wert wird von diesem abgezogen: standardmäßig das Weiß des Typs, oder 1 bei Gleitkommazahlen und Masken.</translation>
    </message>
    <message>
        <source>May be empty</source>
        <translation>Darf leer sein</translation>
    </message>
    <message>
        <source>Where the values make no two classes, as in an empty well, only what stands far out of the background counts.</source>
        <translation>Bilden die Werte keine zwei Klassen, wie in einem leeren Well, zählt nur, was weit aus dem Hintergrund herausragt.</translation>
    </message>
    <message>
        <source>Images meet by position. Turn it off only if this file&apos;s is wrong: its pixels are then paired as they are stored.</source>
        <translation>Bilder treffen sich nach ihrer Position. Schalten Sie dies nur aus, wenn die dieser Datei falsch ist: Ihre Pixel werden dann wie gespeichert gepaart.</translation>
    </message>
    <message>
        <source>Keep its place</source>
        <translation>Ort behalten</translation>
    </message>
    <message>
        <source>Turned off, the box moves to where the image begins. That pairs the halves of a split view.</source>
        <translation>Ausgeschaltet rückt der Ausschnitt an den Anfang des Bildes. So lassen sich die Hälften einer geteilten Aufnahme paaren.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>The image and the PSF have different spacings along %1. Resample the PSF.</source>
        <translation>Das Bild und die PSF haben entlang %1 verschiedene Abstände. Tasten Sie die PSF neu ab.</translation>
    </message>
    <message>
        <source>Its centroid in the file&apos;s own space, which is LPS for a patient.</source>
        <translation>Sein Schwerpunkt im eigenen Raum der Datei; bei Patienten ist das LPS.</translation>
    </message>
    <message>
        <source>The labels reach beyond the intensities, and only what lies within those is measured.</source>
        <translation>Die Labels reichen über die Intensitäten hinaus; gemessen wird nur, was in diesen liegt.</translation>
    </message>
    <message>
        <source>Whether this slot is drawn. Auto draws up to four channels, unless the first slot names its own.</source>
        <translation>Ob dieser Platz gezeichnet wird. Auto zeichnet bis zu vier Kanäle, sofern der erste Platz keinen eigenen nennt.</translation>
    </message>
    <message>
        <source>This slot&apos;s channel, counted from 0. Auto takes the next that no slot has.</source>
        <translation>Der Kanal dieses Platzes, ab 0 gezählt. Auto nimmt den nächsten, den kein Platz hat.</translation>
    </message>
    <message>
        <source>It takes its grid from like, so it cannot also have a scale or a spacing.</source>
        <translation>Es übernimmt sein Raster von like und kann daher nicht auch einen Faktor oder Abstand haben.</translation>
    </message>
    <message>
        <source>On the grid of</source>
        <translation>Auf dem Raster von</translation>
    </message>
    <message>
        <source>The labels were taken onto the intensities&apos; coarser grid, so objects smaller than its voxels may be missing.</source>
        <translation>Die Labels wurden auf das gröbere Raster der Intensitäten gebracht; Objekte, die kleiner als dessen Voxel sind, können fehlen.</translation>
    </message>
    <message>
        <source>Pearson&apos;s correlation of the two channels.</source>
        <translation>Pearsons Korrelation der beiden Kanäle.</translation>
    </message>
    <message>
        <source>The share of the first channel that lies where the second is above its level.</source>
        <translation>Der Anteil des ersten Kanals, der dort liegt, wo der zweite über seiner Schwelle ist.</translation>
    </message>
    <message>
        <source>The share of the second channel that lies where the first is above its level.</source>
        <translation>Der Anteil des zweiten Kanals, der dort liegt, wo der erste über seiner Schwelle ist.</translation>
    </message>
    <message>
        <source>The first channel&apos;s level.</source>
        <translation>Die Schwelle des ersten Kanals.</translation>
    </message>
    <message>
        <source>The second channel&apos;s level.</source>
        <translation>Die Schwelle des zweiten Kanals.</translation>
    </message>
    <message>
        <source>It needs channel %1, and the image has %2, counted from 0. Merge the channels first.</source>
        <translation>Es braucht Kanal %1, und das Bild hat %2, ab 0 gezählt. Führen Sie die Kanäle erst zusammen.</translation>
    </message>
    <message>
        <source>Counted from 0.</source>
        <translation>Ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Above it, the channel counts as present. By default it is Costes&apos;s.</source>
        <translation>Darüber gilt der Kanal als vorhanden. Standardmäßig ist es die nach Costes.</translation>
    </message>
    <message>
        <source>Colocalisation</source>
        <translation>Kolokalisation</translation>
    </message>
    <message>
        <source>Makes a table of Pearson&apos;s and Manders&apos;s coefficients of two channels, for the image or each object.</source>
        <translation>Erstellt eine Tabelle mit den Koeffizienten nach Pearson und Manders für zwei Kanäle, für das Bild oder jedes Objekt.</translation>
    </message>
    <message>
        <source>First channel</source>
        <translation>Erster Kanal</translation>
    </message>
    <message>
        <source>Second channel</source>
        <translation>Zweiter Kanal</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>Erste Schwelle</translation>
    </message>
    <message>
        <source>Second level</source>
        <translation>Zweite Schwelle</translation>
    </message>
    <message>
        <source>It is computed by a formula.</source>
        <translation>Sie wird mit einer Formel berechnet.</translation>
    </message>
    <message>
        <source>Compute a column</source>
        <translation>Spalte berechnen</translation>
    </message>
    <message>
        <source>Adds a column to a table, such as a ratio or a class, by a formula of its others.</source>
        <translation>Fügt einer Tabelle eine Spalte hinzu, etwa ein Verhältnis oder eine Klasse, nach einer Formel der anderen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>That of the new column.</source>
        <translation>Der der neuen Spalte.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Such as mean_c1/mean_c0, or if(size &gt; 50, &quot;large&quot;, &quot;small&quot;).</source>
        <translation>Etwa mean_c1/mean_c0 oder if(size &gt; 50, &quot;large&quot;, &quot;small&quot;).</translation>
    </message>
    <message>
        <source>A comma parts a function&apos;s arguments. Write numbers with a decimal point.</source>
        <translation>Ein Komma trennt die Argumente einer Funktion. Schreiben Sie Zahlen mit Dezimalpunkt.</translation>
    </message>
    <message>
        <source>An operator is missing.</source>
        <translation>Ein Operator fehlt.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Es ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>This is no number.</source>
        <translation>Das ist keine Zahl.</translation>
    </message>
    <message>
        <source>A number, a column or a bracket is missing.</source>
        <translation>Eine Zahl, eine Spalte oder eine Klammer fehlt.</translation>
    </message>
    <message>
        <source>%1 does not take %2 arguments.</source>
        <translation>%1 nimmt nicht %2 Argumente.</translation>
    </message>
    <message>
        <source>There is no function “%1”. %2</source>
        <translation>Es gibt keine Funktion „%1“. %2</translation>
    </message>
    <message>
        <source>This quotation mark is not closed.</source>
        <translation>Dieses Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>Eine schließende Klammer fehlt.</translation>
    </message>
    <message>
        <source>In “%1▸%2”: %3</source>
        <translation>In „%1▸%2“: %3</translation>
    </message>
    <message>
        <source>A formula can have at most %1 letters.</source>
        <translation>Eine Formel kann höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>It needs a table with a row for each object.</source>
        <translation>Es braucht eine Tabelle mit einer Zeile für jedes Objekt.</translation>
    </message>
    <message>
        <source>Join tables</source>
        <translation>Tabellen verbinden</translation>
    </message>
    <message>
        <source>Adds another table&apos;s columns to the row of the same object, such as its cytoplasm&apos;s to a nucleus.</source>
        <translation>Fügt der Zeile desselben Objekts die Spalten einer anderen Tabelle hinzu, etwa einem Kern die seines Zytoplasmas.</translation>
    </message>
    <message>
        <source>Other table</source>
        <translation>Andere Tabelle</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Präfix</translation>
    </message>
    <message>
        <source>It goes before the names of the other table&apos;s columns.</source>
        <translation>Es steht vor den Namen der Spalten der anderen Tabelle.</translation>
    </message>
    <message>
        <source>Paint a column</source>
        <translation>Spalte malen</translation>
    </message>
    <message>
        <source>Makes an image in which each object has its value from a table, as float32.</source>
        <translation>Erzeugt ein Bild, in dem jedes Objekt seinen Wert aus einer Tabelle hat, als float32.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>The one whose values the objects get.</source>
        <translation>Die, deren Werte die Objekte erhalten.</translation>
    </message>
    <message>
        <source>The group&apos;s mean.</source>
        <translation>Der Mittelwert der Gruppe.</translation>
    </message>
    <message>
        <source>The group&apos;s median.</source>
        <translation>Der Median der Gruppe.</translation>
    </message>
    <message>
        <source>The group&apos;s standard deviation, over n − 1.</source>
        <translation>Die Standardabweichung der Gruppe, über n − 1.</translation>
    </message>
    <message>
        <source>The group&apos;s sum.</source>
        <translation>Die Summe der Gruppe.</translation>
    </message>
    <message>
        <source>How many rows the group has.</source>
        <translation>Wie viele Zeilen die Gruppe hat.</translation>
    </message>
    <message>
        <source>Summarise</source>
        <translation>Zusammenfassen</translation>
    </message>
    <message>
        <source>Counts the rows of each group, such as a well, with means and medians. In a batch it takes all images.</source>
        <translation>Zählt die Zeilen jeder Gruppe, etwa eines Wells, mit Mittelwerten und Medianen. In einem Stapel nimmt es alle Bilder.</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>Columns, with semicolons between them. With none, all rows are one group.</source>
        <translation>Spalten, durch Semikolons getrennt. Ohne sie sind alle Zeilen eine Gruppe.</translation>
    </message>
    <message>
        <source>Statistics of</source>
        <translation>Statistik von</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Keep where</source>
        <translation>Behalten, wo</translation>
    </message>
    <message>
        <source>A gate: keeps the rows for which a condition holds, and only their objects.</source>
        <translation>Ein Gate: behält die Zeilen, für die eine Bedingung gilt, und nur deren Objekte.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Such as size &gt; 50 and roundness &gt; 0.8. With none, all rows are kept.</source>
        <translation>Etwa size &gt; 50 and roundness &gt; 0.8. Ohne sie bleiben alle Zeilen.</translation>
    </message>
    <message>
        <source>{folder} and {name} stand for the opened image&apos;s, so each image can have its own. {name:w1:w2} is its name with w2 in place of w1.</source>
        <translation>{folder} und {name} stehen für die des geöffneten Bildes, so kann jedes Bild seine eigene haben. {name:w1:w2} ist sein Name mit w2 anstelle von w1.</translation>
    </message>
    <message>
        <source>Same for all images</source>
        <translation>Für alle Bilder dieselbe</translation>
    </message>
    <message>
        <source>Says that this one file is meant for every image, though it is named like one image&apos;s partner.</source>
        <translation>Sagt, dass diese eine Datei für jedes Bild gilt, obwohl sie wie der Partner eines Bildes heißt.</translation>
    </message>
    <message>
        <source>“%1” is no volume with its unit, such as 200 µm³.</source>
        <translation>„%1“ ist kein Volumen mit Einheit, wie 200 µm³.</translation>
    </message>
    <message>
        <source>“%1” is no area with its unit, such as 50 µm².</source>
        <translation>„%1“ ist keine Fläche mit Einheit, wie 50 µm².</translation>
    </message>
    <message>
        <source>Least size</source>
        <translation>Kleinste Größe</translation>
    </message>
    <message>
        <source>An area or a volume with its unit, such as 50 µm². Smaller objects are dropped.</source>
        <translation>Eine Fläche oder ein Volumen mit Einheit, wie 50 µm². Kleinere Objekte entfallen.</translation>
    </message>
    <message>
        <source>Greatest size</source>
        <translation>Größte Größe</translation>
    </message>
    <message>
        <source>An area or a volume with its unit. Larger objects are dropped.</source>
        <translation>Eine Fläche oder ein Volumen mit Einheit. Größere Objekte entfallen.</translation>
    </message>
    <message>
        <source>The time points of one image are not independent. Compare conditions within each time point instead.</source>
        <translation>Die Zeitpunkte eines Bildes sind nicht unabhängig. Vergleichen Sie stattdessen die Bedingungen innerhalb jedes Zeitpunkts.</translation>
    </message>
    <message>
        <source>The same, corrected by Holm&apos;s method for all rows.</source>
        <translation>Derselbe, nach Holm für alle Zeilen korrigiert.</translation>
    </message>
    <message>
        <source>The condition that is compared with the control.</source>
        <translation>Die Bedingung, die mit der Kontrolle verglichen wird.</translation>
    </message>
    <message>
        <source>The control.</source>
        <translation>Die Kontrolle.</translation>
    </message>
    <message>
        <source>What both have in common.</source>
        <translation>Was beide gemeinsam haben.</translation>
    </message>
    <message>
        <source>How many replicates or objects the group has.</source>
        <translation>Wie viele Replikate oder Objekte die Gruppe hat.</translation>
    </message>
    <message>
        <source>How many the control has.</source>
        <translation>Wie viele die Kontrolle hat.</translation>
    </message>
    <message>
        <source>The control&apos;s mean.</source>
        <translation>Der Mittelwert der Kontrolle.</translation>
    </message>
    <message>
        <source>The effect: the group&apos;s mean less the control&apos;s.</source>
        <translation>Der Effekt: der Mittelwert der Gruppe minus dem der Kontrolle.</translation>
    </message>
    <message>
        <source>An end of the effect&apos;s confidence interval of 95 percent.</source>
        <translation>Ein Ende des 95-Prozent-Konfidenzintervalls des Effekts.</translation>
    </message>
    <message>
        <source>The two-sided p-value of Welch&apos;s test.</source>
        <translation>Der zweiseitige p-Wert des Welch-Tests.</translation>
    </message>
    <message>
        <source>The two-sided p-value of the Mann-Whitney test.</source>
        <translation>Der zweiseitige p-Wert des Mann-Whitney-Tests.</translation>
    </message>
    <message>
        <source>Welch&apos;s t.</source>
        <translation>Welchs t.</translation>
    </message>
    <message>
        <source>Its degrees of freedom.</source>
        <translation>Seine Freiheitsgrade.</translation>
    </message>
    <message>
        <source>The group&apos;s U.</source>
        <translation>Das U der Gruppe.</translation>
    </message>
    <message>
        <source>Test conditions</source>
        <translation>Bedingungen testen</translation>
    </message>
    <message>
        <source>Tests each condition against a control, by Welch and by Mann-Whitney, on the replicates&apos; means. In a batch it takes all images.</source>
        <translation>Testet jede Bedingung gegen eine Kontrolle, nach Welch und nach Mann-Whitney, an den Mittelwerten der Replikate. In einem Stapel nimmt es alle Bilder.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>A column; count, for the rows of each image; or a class, as share_COLUMN_CLASS.</source>
        <translation>Eine Spalte; count für die Zeilen jedes Bildes; oder eine Klasse, als share_COLUMN_CLASS.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>The column that tells them apart.</source>
        <translation>Die Spalte, die sie unterscheidet.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>By default a condition such as control or DMSO, or else the first.</source>
        <translation>Standardmäßig eine Bedingung wie control oder DMSO, sonst die erste.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb von</translation>
    </message>
    <message>
        <source>A column such as t, for each of whose values the conditions are tested.</source>
        <translation>Eine Spalte wie t, für deren jeden Wert die Bedingungen getestet werden.</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>The columns that tell them apart. By default it is replicate, the well, or else the image.</source>
        <translation>Die Spalten, die sie unterscheiden. Standardmäßig replicate, das Well oder sonst das Bild.</translation>
    </message>
    <message>
        <source>Test on objects</source>
        <translation>An Objekten testen</translation>
    </message>
    <message>
        <source>Counts each object as independent, which the cells of one well seldom are.</source>
        <translation>Zählt jedes Objekt als unabhängig, was die Zellen eines Wells selten sind.</translation>
    </message>
    <message>
        <source>%1 is in %2, which cannot be compared with %3.</source>
        <translation>%1 ist in %2, was sich nicht mit %3 vergleichen lässt.</translation>
    </message>
    <message>
        <source>How many of the group&apos;s rows are of this class.</source>
        <translation>Wie viele Zeilen der Gruppe zu dieser Klasse gehören.</translation>
    </message>
    <message>
        <source>Columns, with semicolons between them. One of classes gives the share of each.</source>
        <translation>Spalten, durch Semikolons getrennt. Eine mit Klassen ergibt den Anteil jeder Klasse.</translation>
    </message>
    <message>
        <source>The objects have more than %1 peaks. Smooth them, or crop the image.</source>
        <translation>Die Objekte haben mehr als %1 Gipfel. Glätten Sie sie, oder schneiden Sie das Bild zu.</translation>
    </message>
    <message>
        <source>The labels were edited by hand, and do not follow later changes of the nodes before.</source>
        <translation>Die Labels wurden von Hand bearbeitet und folgen späteren Änderungen der Knoten davor nicht.</translation>
    </message>
    <message>
        <source>Its labels were edited on an image of %1, and this one is %2. Restore that image, or discard the edits.</source>
        <translation>Seine Labels wurden auf einem Bild von %1 bearbeitet, dieses hat %2. Stellen Sie jenes Bild wieder her, oder verwerfen Sie die Bearbeitung.</translation>
    </message>
    <message>
        <source>Edit labels</source>
        <translation>Labels bearbeiten</translation>
    </message>
    <message>
        <source>Holds the labels that you paint or correct by hand. An image with no edits passes through.</source>
        <translation>Enthält die Labels, die Sie von Hand malen oder korrigieren. Ein unbearbeitetes Bild wird durchgereicht.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Beginnen mit</translation>
    </message>
    <message>
        <source>What is there before the first edit. By default it is the input if that is labels or a mask, and else nothing.</source>
        <translation>Was vor der ersten Bearbeitung da ist. Standardmäßig die Eingabe, wenn sie Labels oder eine Maske ist, sonst nichts.</translation>
    </message>
    <message>
        <source>The input, as labels</source>
        <translation>Der Eingabe, als Labels</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The size of its boundary, without where the image&apos;s border cuts it.</source>
        <translation>Die Größe seiner Grenze, ohne die Stellen, an denen der Bildrand es schneidet.</translation>
    </message>
    <message>
        <source>The object&apos;s class, if it has one.</source>
        <translation>Die Klasse des Objekts, falls es eine hat.</translation>
    </message>
    <message>
        <source>The object&apos;s name, if it has one.</source>
        <translation>Der Name des Objekts, falls es einen hat.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Says how a mask, labels or a level are saved as STL, PLY or OBJ, and shows what is inside.</source>
        <translation>Legt fest, wie eine Maske, Labels oder eine Schwelle als STL, PLY oder OBJ gespeichert werden, und zeigt, was innen liegt.</translation>
    </message>
    <message>
        <source>The surface encloses the values above it. By default it is Otsu&apos;s, and a mask or labels need none.</source>
        <translation>Die Fläche umschließt die Werte darüber. Standard ist die von Otsu; eine Maske oder Labels brauchen keine.</translation>
    </message>
    <message>
        <source>Passes of Taubin&apos;s filter, which keeps the volume. About 20 remove a mask&apos;s steps.</source>
        <translation>Durchläufe des Taubin-Filters, der das Volumen erhält. Etwa 20 entfernen die Stufen einer Maske.</translation>
    </message>
    <message>
        <source>Triangles kept</source>
        <translation>Behaltene Dreiecke</translation>
    </message>
    <message>
        <source>Thins the mesh to this share, as far as its surface moves by less than about a voxel.</source>
        <translation>Dünnt das Netz auf diesen Anteil aus, solange sich seine Fläche um weniger als etwa ein Voxel bewegt.</translation>
    </message>
    <message>
        <source>Turns regions into a mask or labels: drawn ones, or those of ImageJ or QuPath.</source>
        <translation>Macht aus Regionen eine Maske oder Labels: aus gezeichneten oder denen von ImageJ oder QuPath.</translation>
    </message>
    <message>
        <source>Names or classes of regions, or shapes such as “ellipse 10 10 50 30”, with semicolons between them. Left empty, it takes all regions.</source>
        <translation>Namen oder Klassen von Regionen, oder Formen wie „ellipse 10 10 50 30“, durch Semikolons getrennt. Leer nimmt es alle Regionen.</translation>
    </message>
    <message>
        <source>Labels number the regions from 1. Where two overlap, the later one has the pixel, but each is measured whole.</source>
        <translation>Labels nummerieren die Regionen ab 1. Wo sich zwei überlappen, gehört das Pixel der späteren, doch jede wird ganz gemessen.</translation>
    </message>
    <message>
        <source>A .roi, .zip or .tif of ImageJ&apos;s, or GeoJSON, whose regions take the place of the drawn ones. {folder} and {name} stand for the opened image&apos;s.</source>
        <translation>Eine .roi-, .zip- oder .tif-Datei von ImageJ oder GeoJSON, deren Regionen die gezeichneten ersetzen. {folder} und {name} stehen für die des geöffneten Bildes.</translation>
    </message>
    <message>
        <source>The image has %1 channels, and the limit is %2.</source>
        <translation>Das Bild hat %1 Kanäle, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>That classifier is for pixels, and not for objects.</source>
        <translation>Dieser Klassifikator ist für Pixel, nicht für Objekte.</translation>
    </message>
    <message>
        <source>The class that it has been given.</source>
        <translation>Die Klasse, die es erhalten hat.</translation>
    </message>
    <message>
        <source>0 if all trees agree on its class, and 1 if two classes tie.</source>
        <translation>0, wenn alle Bäume über seine Klasse einig sind, und 1 bei Gleichstand zweier Klassen.</translation>
    </message>
    <message>
        <source>Classify objects</source>
        <translation>Objekte klassifizieren</translation>
    </message>
    <message>
        <source>Learns from a dab on a few objects of each class, and classifies all by their columns.</source>
        <translation>Lernt aus einem Tupfer auf einigen Objekten jeder Klasse und klassifiziert alle nach ihren Spalten.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Those that it learns from, with semicolons between them. By default, all numbers but places.</source>
        <translation>Jene, aus denen er lernt, durch Semikolons getrennt. Standardmäßig alle Zahlen außer Orten.</translation>
    </message>
    <message>
        <source>No stroke has the label %1.</source>
        <translation>Kein Strich hat das Label %1.</translation>
    </message>
    <message>
        <source>That classifier is for objects, and not for pixels.</source>
        <translation>Dieser Klassifikator ist für Objekte, nicht für Pixel.</translation>
    </message>
    <message>
        <source>Classify pixels</source>
        <translation>Pixel klassifizieren</translation>
    </message>
    <message>
        <source>Learns from a few strokes of each class, by a random forest, and gives each pixel its class.</source>
        <translation>Lernt mit einem Random Forest aus wenigen Strichen jeder Klasse und gibt jedem Pixel seine Klasse.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>The doubt is 0 where all trees agree, and 1 where two classes tie.</source>
        <translation>Der Zweifel ist 0, wo alle Bäume einig sind, und 1 bei Gleichstand zweier Klassen.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Zweifel</translation>
    </message>
    <message>
        <source>Probability of one class</source>
        <translation>Wahrscheinlichkeit einer Klasse</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>The label of its strokes.</source>
        <translation>Das Label ihrer Striche.</translation>
    </message>
    <message>
        <source>Largest sigma</source>
        <translation>Größtes Sigma</translation>
    </message>
    <message>
        <source>How far it looks round a pixel. A stored classifier has its own.</source>
        <translation>Wie weit er um ein Pixel herum schaut. Ein gespeicherter Klassifikator hat seinen eigenen Wert.</translation>
    </message>
    <message>
        <source>Whether it looks into the neighbouring planes. A stored classifier has its own.</source>
        <translation>Ob er in die Nachbarebenen schaut. Ein gespeicherter Klassifikator hat seinen eigenen Wert.</translation>
    </message>
    <message>
        <source>Paint strokes of each class, or choose a stored classifier.</source>
        <translation>Malen Sie Striche jeder Klasse, oder wählen Sie einen gespeicherten Klassifikator.</translation>
    </message>
    <message>
        <source>That file is no classifier.</source>
        <translation>Diese Datei ist kein Klassifikator.</translation>
    </message>
    <message>
        <source>The strokes must be labels, whose numbers are the classes.</source>
        <translation>Die Striche müssen Labels sein, deren Nummern die Klassen sind.</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>One that has been trained and stored. An image&apos;s new strokes add to it, for that image.</source>
        <translation>Einer, der trainiert und gespeichert wurde. Neue Striche eines Bildes ergänzen ihn für dieses Bild.</translation>
    </message>
    <message>
        <source>Choose a BioImage.IO package or an ONNX file.</source>
        <translation>Wählen Sie ein BioImage.IO-Paket oder eine ONNX-Datei.</translation>
    </message>
    <message>
        <source>The network takes %1 channels, and the image has %2.</source>
        <translation>Das Netz nimmt %1 Kanäle, und das Bild hat %2.</translation>
    </message>
    <message>
        <source>The network&apos;s last output is number %1.</source>
        <translation>Die letzte Ausgabe des Netzes hat die Nummer %1.</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>Neuronales Netz</translation>
    </message>
    <message>
        <source>Runs a BioImage.IO package or an ONNX file through ONNX Runtime, as float32.</source>
        <translation>Führt ein BioImage.IO-Paket oder eine ONNX-Datei mit ONNX Runtime aus, als float32.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>A package with ONNX weights, whose processing is applied too; or the weights alone.</source>
        <translation>Ein Paket mit ONNX-Gewichten, dessen Verarbeitung auch angewandt wird; oder die Gewichte allein.</translation>
    </message>
    <message>
        <source>Its number, from 0, if the network has several.</source>
        <translation>Ihre Nummer, ab 0, wenn das Netz mehrere hat.</translation>
    </message>
    <message>
        <source>The diameter comes to %1 pixels, and must be from %2 to %3.</source>
        <translation>Der Durchmesser ergibt %1 Pixel und muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>Find nuclei</source>
        <translation>Kerne finden</translation>
    </message>
    <message>
        <source>Labels nuclei with the built-in network, in fluorescence or, from RGB, in histology.</source>
        <translation>Labelt Kerne mit dem eingebauten Netz, in Fluoreszenz oder, aus RGB, in Histologie.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>That of a typical nucleus; it need only be roughly right. By default the network finds it.</source>
        <translation>Der eines typischen Kerns; er muss nur ungefähr stimmen. Standardmäßig findet ihn das Netz.</translation>
    </message>
    <message>
        <source>As labels</source>
        <translation>Als Labels</translation>
    </message>
    <message>
        <source>Rounds the values to labels, so that each class has a colour.</source>
        <translation>Rundet die Werte zu Labels, sodass jede Klasse eine Farbe hat.</translation>
    </message>
    <message>
        <source>A plane cannot be registered with a stack. Project or crop the stack.</source>
        <translation>Eine Ebene lässt sich nicht mit einem Stapel registrieren. Projizieren oder beschneiden Sie den Stapel.</translation>
    </message>
    <message>
        <source>The two planes lie across each other.</source>
        <translation>Die beiden Ebenen stehen quer zueinander.</translation>
    </message>
    <message>
        <source>What one image&apos;s values tell of the other&apos;s.</source>
        <translation>Was die Werte eines Bildes über die des anderen verraten.</translation>
    </message>
    <message>
        <source>The share of the smaller image that lies in the other.</source>
        <translation>Der Anteil des kleineren Bildes, der im anderen liegt.</translation>
    </message>
    <message>
        <source>Fixed channel</source>
        <translation>Fester Kanal</translation>
    </message>
    <message>
        <source>The one of the fixed image that it is compared with.</source>
        <translation>Jener des festen Bildes, mit dem verglichen wird.</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registrieren</translation>
    </message>
    <message>
        <source>Moves an image onto another of the same thing, in any contrast, and gives it that one&apos;s grid.</source>
        <translation>Bewegt ein Bild auf ein anderes desselben Gegenstands, in jedem Kontrast, und gibt ihm dessen Raster.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Move instead</source>
        <translation>Stattdessen bewegen</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>An affine one also stretches and shears.</source>
        <translation>Eine affine dehnt und schert auch.</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Starr</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>Affin</translation>
    </message>
    <message>
        <source>The plane, from 0.</source>
        <translation>Die Ebene, ab 0.</translation>
    </message>
    <message>
        <source>Where its centre lies in the first frame, from that one&apos;s centre.</source>
        <translation>Wo seine Mitte im ersten Bild liegt, von dessen Mitte aus.</translation>
    </message>
    <message>
        <source>How far it is turned, from x towards y.</source>
        <translation>Wie weit es gedreht ist, von x nach y.</translation>
    </message>
    <message>
        <source>How well it matches. A frame that matches none has no numbers.</source>
        <translation>Wie gut es passt. Ein Bild, das zu keinem passt, hat keine Zahlen.</translation>
    </message>
    <message>
        <source>Stabilise</source>
        <translation>Stabilisieren</translation>
    </message>
    <message>
        <source>Takes the drift out of a series: aligns each frame with the first. Its table has the drift.</source>
        <translation>Nimmt die Drift aus einer Serie: richtet jedes Bild am ersten aus. Die Tabelle enthält die Drift.</translation>
    </message>
    <message>
        <source>A rigid motion also turns, about z.</source>
        <translation>Eine starre Bewegung dreht auch, um z.</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Entlang</translation>
    </message>
    <message>
        <source>Whether the frames are the time points, or the planes of each.</source>
        <translation>Ob die Bilder die Zeitpunkte sind, oder deren Ebenen.</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>With no match</source>
        <translation>Ohne Übereinstimmung</translation>
    </message>
    <message>
        <source>What becomes of a frame that matches no other, such as a blank one.</source>
        <translation>Was mit einem Bild geschieht, das zu keinem anderen passt, etwa einem leeren.</translation>
    </message>
    <message>
        <source>Report an error</source>
        <translation>Einen Fehler melden</translation>
    </message>
    <message>
        <source>Move it as the last</source>
        <translation>Wie das letzte bewegen</translation>
    </message>
    <message>
        <source>The one that is compared, from 0. All are moved alike.</source>
        <translation>Jener, der verglichen wird, ab 0. Alle werden gleich bewegt.</translation>
    </message>
    <message>
        <source>The object&apos;s number before it was tracked.</source>
        <translation>Die Nummer des Objekts vor der Verfolgung.</translation>
    </message>
    <message>
        <source>Its track&apos;s number, which it now has.</source>
        <translation>Die Nummer seiner Spur, die es nun trägt.</translation>
    </message>
    <message>
        <source>The track that has divided into this one, or 0.</source>
        <translation>Die Spur, aus deren Teilung diese hervorging, oder 0.</translation>
    </message>
    <message>
        <source>Since it was last seen: for each second or, with no interval, each time point.</source>
        <translation>Seit es zuletzt gesehen wurde: je Sekunde oder, ohne Intervall, je Zeitpunkt.</translation>
    </message>
    <message>
        <source>How far it has come since its track began.</source>
        <translation>Wie weit es seit dem Beginn seiner Spur gekommen ist.</translation>
    </message>
    <message>
        <source>The unit of its lengths.</source>
        <translation>Die Einheit seiner Längen.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>Follows objects through time, with gaps and divisions, and numbers them by their tracks.</source>
        <translation>Folgt Objekten durch die Zeit, mit Lücken und Teilungen, und nummeriert sie nach ihren Spuren.</translation>
    </message>
    <message>
        <source>Longest step</source>
        <translation>Längster Schritt</translation>
    </message>
    <message>
        <source>From one time point to the next. By default it follows from the objects&apos; sizes and distances.</source>
        <translation>Von einem Zeitpunkt zum nächsten. Standardmäßig folgt er aus den Größen und Abständen der Objekte.</translation>
    </message>
    <message>
        <source>Longest gap</source>
        <translation>Längste Lücke</translation>
    </message>
    <message>
        <source>At how many time points in a row an object may be missing.</source>
        <translation>An wie vielen Zeitpunkten in Folge ein Objekt fehlen darf.</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Teilungen</translation>
    </message>
    <message>
        <source>Whether an object may divide in two. That ends its track, and begins two.</source>
        <translation>Ob sich ein Objekt in zwei teilen darf. Das beendet seine Spur und beginnt zwei.</translation>
    </message>
    <message>
        <source>Channel %1 is no brighter than the background at t = %2.</source>
        <translation>Kanal %1 ist bei t = %2 nicht heller als der Hintergrund.</translation>
    </message>
    <message>
        <source>Correct bleaching</source>
        <translation>Ausbleichen korrigieren</translation>
    </message>
    <message>
        <source>Brightens each time point of each channel to make up for its fading, as float32.</source>
        <translation>Hellt jeden Zeitpunkt jedes Kanals auf, um sein Verblassen auszugleichen, als float32.</translation>
    </message>
    <message>
        <source>A fitted decay keeps a brief rise of the whole image, which equal means would hide.</source>
        <translation>Ein angepasster Abfall bewahrt einen kurzen Anstieg des ganzen Bildes, den gleiche Mittelwerte verbergen würden.</translation>
    </message>
    <message>
        <source>Exponential decay</source>
        <translation>Exponentieller Abfall</translation>
    </message>
    <message>
        <source>Equal means</source>
        <translation>Gleiche Mittelwerte</translation>
    </message>
    <message>
        <source>The value with no light, such as the camera&apos;s offset. It does not fade.</source>
        <translation>Der Wert ohne Licht, etwa der Offset der Kamera. Er verblasst nicht.</translation>
    </message>
    <message>
        <source>The channel is its own reference. Choose another.</source>
        <translation>Der Kanal ist seine eigene Referenz. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>How far the channel is moved.</source>
        <translation>Wie weit der Kanal verschoben wird.</translation>
    </message>
    <message>
        <source>The two channels have too little in common. Find the shift on beads, and enter it.</source>
        <translation>Die beiden Kanäle haben zu wenig gemeinsam. Bestimmen Sie den Versatz an Beads und geben Sie ihn ein.</translation>
    </message>
    <message>
        <source>The one that is moved, from 0.</source>
        <translation>Der verschobene Kanal, ab 0.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>The channel that it is laid on.</source>
        <translation>Der Kanal, auf den er gelegt wird.</translation>
    </message>
    <message>
        <source>Align a channel</source>
        <translation>Kanal ausrichten</translation>
    </message>
    <message>
        <source>Shifts one channel onto another. Its table has the shift.</source>
        <translation>Verschiebt einen Kanal auf einen anderen. Die Tabelle enthält den Versatz.</translation>
    </message>
    <message>
        <source>To be found, the shift needs things that show in both channels, such as beads.</source>
        <translation>Zum Bestimmen braucht der Versatz Dinge, die in beiden Kanälen zu sehen sind, etwa Beads.</translation>
    </message>
    <message>
        <source>Find the shift</source>
        <translation>Versatz bestimmen</translation>
    </message>
    <message>
        <source>Enter the shift</source>
        <translation>Versatz eingeben</translation>
    </message>
    <message>
        <source>A landmark must be a point or a line.</source>
        <translation>Eine Landmarke muss ein Punkt oder eine Linie sein.</translation>
    </message>
    <message>
        <source>In a stack, each landmark must lie in one plane.</source>
        <translation>In einem Stapel muss jede Landmarke in einer Ebene liegen.</translation>
    </message>
    <message>
        <source>Landmarks come in pairs: a place in the moving image, and then the same in the fixed one.</source>
        <translation>Landmarken kommen paarweise: eine Stelle im bewegten Bild und dann dieselbe im festen.</translation>
    </message>
    <message>
        <source>An entry of the matrix from the fixed image&apos;s world to the moving one&apos;s.</source>
        <translation>Ein Eintrag der Matrix von der Welt des festen Bildes in die des bewegten.</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>Landmarken</translation>
    </message>
    <message>
        <source>Names of points or lines to start from, with semicolons between them: a place in the moving image, and then the same in the fixed one.</source>
        <translation>Namen von Punkten oder Linien für den Anfang, durch Semikolons getrennt: eine Stelle im bewegten Bild und dann dieselbe im festen.</translation>
    </message>
    <message>
        <source>The two radii make a window of more than %1 voxels. Lower one of them.</source>
        <translation>Die beiden Radien ergeben ein Fenster von mehr als %1 Voxeln. Verringern Sie einen davon.</translation>
    </message>
    <message>
        <source>The labels have %1 channels. Choose one first[[, with channel]].</source>
        <translation>Die Labels haben %1 Kanäle. Wählen Sie zuerst einen aus.</translation>
    </message>
    <message>
        <source>A period of %1 pixels is too long. Resample the image first.</source>
        <translation>Eine Periode von %1 Pixeln ist zu lang. Tasten Sie das Bild zuerst neu ab.</translation>
    </message>
    <message>
        <source>The longest period must exceed the shortest, and be 2 pixels or more.</source>
        <translation>Die längste Periode muss länger als die kürzeste sein und mindestens 2 Pixel betragen.</translation>
    </message>
    <message>
        <source>Band pass</source>
        <translation>Bandpass</translation>
    </message>
    <message>
        <source>Keeps the structures between two sizes, as float32.</source>
        <translation>Behält die Strukturen zwischen zwei Größen, als float32.</translation>
    </message>
    <message>
        <source>Shortest period</source>
        <translation>Kürzeste Periode</translation>
    </message>
    <message>
        <source>A wave of this length is halved, and shorter ones fade. With 0, all of those stay.</source>
        <translation>Eine Welle dieser Länge wird halbiert, kürzere verblassen. Bei 0 bleiben diese alle.</translation>
    </message>
    <message>
        <source>Longest period</source>
        <translation>Längste Periode</translation>
    </message>
    <message>
        <source>A wave of this length is halved, and longer ones fade. With 0, all of those stay.</source>
        <translation>Eine Welle dieser Länge wird halbiert, längere verblassen. Bei 0 bleiben diese alle.</translation>
    </message>
    <message>
        <source>Power spectrum</source>
        <translation>Leistungsspektrum</translation>
    </message>
    <message>
        <source>The logarithm of each frequency&apos;s power, with the lowest in the middle.</source>
        <translation>Der Logarithmus der Leistung jeder Frequenz, mit der niedrigsten in der Mitte.</translation>
    </message>
    <message>
        <source>Labels that touch would be joined into one object. Leave out the node that labels or splits them again or, to join them, put a threshold with the level 0 before it.</source>
        <translation>Labels, die sich berühren, würden zu einem Objekt verbunden. Lassen Sie den Knoten weg, der sie erneut nummeriert oder trennt, oder setzen Sie zum Verbinden einen Schwellenwert von 0 davor.</translation>
    </message>
    <message>
        <source>Its share of the image&apos;s pixels.</source>
        <translation>Sein Anteil an den Pixeln des Bildes.</translation>
    </message>
    <message>
        <source>The labels are %1, and the intensities %2. Wire the intensities to a node of the labels&apos; size[[, with intensities=NODE]].</source>
        <translation>Die Labels sind %1 groß und die Intensitäten %2. Verbinden Sie die Intensitäten mit einem Knoten von der Größe der Labels.</translation>
    </message>
    <message>
        <source>Object %1 lies in several planes. Measure in 3 dimensions[[ (dims=3)]], or label each plane by itself first.</source>
        <translation>Objekt %1 liegt in mehreren Ebenen. Messen Sie in 3 Dimensionen oder nummerieren Sie zuerst jede Ebene für sich.</translation>
    </message>
    <message>
        <source>A mask&apos;s objects have no numbers yet. Label or split them first[[, with label or split_objects]].</source>
        <translation>Die Objekte einer Maske haben noch keine Nummern. Nummerieren oder trennen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The least size[[, min_pixels,]] is %1, which is more than the greatest, %2.</source>
        <translation>Die kleinste Größe ist %1 und damit mehr als die größte, %2.</translation>
    </message>
    <message>
        <source>All but the extremes are float32. The standard deviation is over n − 1.</source>
        <translation>Alle außer den Extremen sind float32. Die Standardabweichung gilt über n − 1.</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>The finest scale: about half the width of the thinnest line.</source>
        <translation>Die feinste Skala: etwa die halbe Breite der dünnsten Linie.</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Brings out lines and tubes, such as neurites and vessels, as float32.</source>
        <translation>Hebt Linien und Röhren wie Neuriten und Gefäße hervor, als float32.</translation>
    </message>
    <message>
        <source>Frangi&apos;s gives 0 to 1, and passes over blobs. Sato&apos;s follows the line&apos;s brightness.</source>
        <translation>Frangis Methode ergibt 0 bis 1 und übergeht Flecken. Satos folgt der Helligkeit der Linie.</translation>
    </message>
    <message>
        <source>Frangi</source>
        <translation>Frangi</translation>
    </message>
    <message>
        <source>Sato</source>
        <translation>Sato</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Skalen</translation>
    </message>
    <message>
        <source>Each is 1.5 times the one before, and the strongest response counts.</source>
        <translation>Jede ist das 1,5-Fache der vorigen, und die stärkste Antwort zählt.</translation>
    </message>
    <message>
        <source>Dark lines</source>
        <translation>Dunkle Linien</translation>
    </message>
    <message>
        <source>Finds dark lines on a bright ground.</source>
        <translation>Findet dunkle Linien auf hellem Grund.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Lines with less curvature fade. By default it is half of what the strongest thousandth has.</source>
        <translation>Linien mit weniger Krümmung verblassen. Standard ist die Hälfte dessen, was das stärkste Tausendstel hat.</translation>
    </message>
    <message>
        <source>Of all its branches together.</source>
        <translation>Aller seiner Äste zusammen.</translation>
    </message>
    <message>
        <source>How many lines it has between its ends and junctions.</source>
        <translation>Wie viele Linien es zwischen seinen Enden und Verzweigungen hat.</translation>
    </message>
    <message>
        <source>At how many places three or more branches meet.</source>
        <translation>An wie vielen Stellen drei oder mehr Äste zusammentreffen.</translation>
    </message>
    <message>
        <source>How many free ends it has.</source>
        <translation>Wie viele freie Enden es hat.</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Thins a mask to its centre lines. Its table has their lengths, branches, junctions and ends.</source>
        <translation>Dünnt eine Maske zu ihren Mittellinien aus. Die Tabelle enthält deren Längen, Äste, Verzweigungen und Enden.</translation>
    </message>
    <message>
        <source>Shortest twig</source>
        <translation>Kürzester Zweig</translation>
    </message>
    <message>
        <source>A branch with a free end is cut off if it is shorter, as those from a rough outline are.</source>
        <translation>Ein Ast mit freiem Ende wird abgeschnitten, wenn er kürzer ist, wie die von einem rauen Umriss.</translation>
    </message>
    <message>
        <source>The slope along z needs 3 dimensions[[ (dims=3)]].</source>
        <translation>Die Steigung entlang z braucht 3 Dimensionen.</translation>
    </message>
    <message>
        <source>It needs red, green and blue.</source>
        <translation>Er braucht Rot, Grün und Blau.</translation>
    </message>
    <message>
        <source>Separate stains</source>
        <translation>Färbungen trennen</translation>
    </message>
    <message>
        <source>Parts a colour picture of a stained section into each stain&apos;s optical density.</source>
        <translation>Zerlegt das Farbbild eines gefärbten Schnitts in die optische Dichte jeder Färbung.</translation>
    </message>
    <message>
        <source>Stains</source>
        <translation>Färbungen</translation>
    </message>
    <message>
        <source>Haematoxylin becomes channel 0, and the other channel 1.</source>
        <translation>Hämatoxylin wird Kanal 0, die andere Kanal 1.</translation>
    </message>
    <message>
        <source>Haematoxylin and DAB</source>
        <translation>Hämatoxylin und DAB</translation>
    </message>
    <message>
        <source>Haematoxylin and eosin</source>
        <translation>Hämatoxylin und Eosin</translation>
    </message>
    <message>
        <source>The value of bare glass. By default it is the type&apos;s greatest, or 1 for floating point.</source>
        <translation>Der Wert von bloßem Glas. Standard ist der größte des Typs oder 1 bei Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>The diameter of the largest ball within a mask that covers each voxel, in the spacing&apos;s unit.</source>
        <translation>Der Durchmesser der größten Kugel in einer Maske, die jedes Voxel überdeckt, in der Einheit des Abstands.</translation>
    </message>
    <message>
        <source>The manual method needs a level, and the others find their own[[ (value=auto)]].</source>
        <translation>Die manuelle Methode braucht eine Schwelle; die anderen finden ihre eigene.</translation>
    </message>
    <message>
        <source>It needs one line that lies within a plane of the image.</source>
        <translation>Er braucht eine Linie, die in einer Ebene des Bildes liegt.</translation>
    </message>
    <message>
        <source>Draw a line, and give its name.</source>
        <translation>Zeichnen Sie eine Linie und geben Sie ihren Namen an.</translation>
    </message>
    <message>
        <source>Kymograph</source>
        <translation>Kymogramm</translation>
    </message>
    <message>
        <source>The values along a line, with a row for each time point, as float32.</source>
        <translation>Die Werte entlang einer Linie, mit einer Zeile für jeden Zeitpunkt, als float32.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>The name of a line or a polyline, or a shape such as “line 10 10 50 30”.</source>
        <translation>Der Name einer Linie oder eines Linienzugs oder eine Form wie „line 10 10 50 30“.</translation>
    </message>
    <message>
        <source>How many pixels across the line are averaged.</source>
        <translation>Wie viele Pixel quer zur Linie gemittelt werden.</translation>
    </message>
    <message>
        <source>It needs the table of the node that tracks the objects.</source>
        <translation>Er braucht die Tabelle des Knotens, der die Objekte verfolgt.</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>Schweife</translation>
    </message>
    <message>
        <source>Draws the way that each tracked object has come, to be shown as a layer.</source>
        <translation>Zeichnet den Weg jedes verfolgten Objekts, zur Anzeige als Ebene.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>How many time points a tail reaches back.</source>
        <translation>Wie viele Zeitpunkte ein Schweif zurückreicht.</translation>
    </message>
    <message>
        <source>Of the line, in pixels.</source>
        <translation>Der Linie, in Pixeln.</translation>
    </message>
    <message>
        <source>A link that was edited by hand meets no object at t = %1. Undo the change of the labels, or discard the edits.</source>
        <translation>Eine von Hand bearbeitete Verknüpfung trifft bei t = %1 auf kein Objekt. Machen Sie die Änderung der Labels rückgängig oder verwerfen Sie die Bearbeitungen.</translation>
    </message>
    <message>
        <source>The share of that information that a shift of 3 % would lose.</source>
        <translation>Der Anteil dieser Information, den eine Verschiebung um 3 % kosten würde.</translation>
    </message>
    <message>
        <source>The images do not match at t = %1: at best %2 % overlap, with %3 bits in common and too little shared detail. Mark landmarks to start from.</source>
        <translation>Die Bilder passen bei t = %1 nicht zueinander: bestenfalls überlappen %2 %, mit %3 Bit gemeinsamer Information und zu wenig gemeinsamen Details. Markieren Sie Landmarken für den Anfang.</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>The frame at %1 = %2 matches no other. Choose another channel, or have such frames moved as the last[[ (unmatched=keep)]].</source>
        <translation>Das Bild bei %1 = %2 passt zu keinem anderen. Wählen Sie einen anderen Kanal, oder lassen Sie solche Bilder wie das letzte verschieben[[ (unmatched=keep)]].</translation>
    </message>
    <message>
        <source>There is only one frame, so nothing is stabilised. For a stack, choose the axis z.</source>
        <translation>Es gibt nur ein Bild, also wird nichts stabilisiert. Wählen Sie für einen Stapel die Achse z.</translation>
    </message>
    <message>
        <source>There is only one time point, so no bleaching is corrected. If the planes are time, correct the axes.</source>
        <translation>Es gibt nur einen Zeitpunkt, also wird kein Ausbleichen korrigiert. Falls die Ebenen die Zeit sind, korrigieren Sie die Achsen.</translation>
    </message>
    <message>
        <source>%1 needs three channels, and its inputs have %2.</source>
        <translation>%1 braucht drei Kanäle, und die Eingänge haben %2.</translation>
    </message>
    <message>
        <source>All strokes lie too near to a NaN. Lower the largest sigma, or fill those pixels.</source>
        <translation>Alle Striche liegen zu nah an einem NaN. Verringern Sie das größte Sigma, oder füllen Sie diese Pixel.</translation>
    </message>
    <message>
        <source>It would learn from the strokes themselves. Wire its image to the picture[[, with image=input]].</source>
        <translation>Es würde aus den Strichen selbst lernen. Verbinden Sie sein Bild mit der Aufnahme[[, mit image=input]].</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 and %4, but must ascend within 0 to %5 along %6.</source>
        <translation>%1 und %2 sind %3 und %4, müssen aber entlang %6 innerhalb von 0 bis %5 aufsteigen.</translation>
    </message>
    <message>
        <source>%1 needs the spacing along %2, which the image does not state. Give it as a correction.</source>
        <translation>%1 braucht den Abstand entlang %2, den das Bild nicht angibt. Geben Sie ihn als Korrektur an.</translation>
    </message>
    <message>
        <source>The images have %1 in different units. Correct their spacings, or group by unit too.</source>
        <translation>Die Bilder haben %1 in verschiedenen Einheiten. Korrigieren Sie ihre Abstände, oder gruppieren Sie auch nach unit.</translation>
    </message>
    <message>
        <source>The image is registered onto itself. Put this node after the one that is to move.</source>
        <translation>Das Bild wird auf sich selbst registriert. Setzen Sie diesen Knoten hinter den, der bewegt werden soll.</translation>
    </message>
    <message>
        <source>The images do not match from these landmarks. Check their order: a place in the moving image, and then the same in the fixed one.</source>
        <translation>Von diesen Landmarken aus passen die Bilder nicht zusammen. Prüfen Sie ihre Reihenfolge: eine Stelle im bewegten Bild, dann dieselbe im festen.</translation>
    </message>
</context>
<context>
    <name>gpu</name>
    <message>
        <source>CUDA finds no NVIDIA GPU. The CPU can do the work.</source>
        <translation>CUDA findet keine NVIDIA-GPU. Die CPU kann die Arbeit übernehmen.</translation>
    </message>
    <message>
        <source>There is no NVIDIA driver for CUDA %1. Install or update it, or use the CPU.</source>
        <translation>Es gibt keinen NVIDIA-Treiber für CUDA %1. Installieren oder aktualisieren Sie ihn oder verwenden Sie die CPU.</translation>
    </message>
    <message>
        <source>This Reticle has no CUDA kernels for this GPU. Build it on this computer.</source>
        <translation>Dieses Reticle hat keine CUDA-Kernel für diese GPU. Kompilieren Sie es auf diesem Computer.</translation>
    </message>
    <message>
        <source>CUDA failed: %1 (%2, line %3). The CPU can do the work.</source>
        <translation>CUDA-Fehler: %1 (%2, Zeile %3). Die CPU kann die Arbeit übernehmen.</translation>
    </message>
    <message>
        <source>The GPU has run out of memory.</source>
        <translation>Der Speicher der GPU ist erschöpft.</translation>
    </message>
    <message>
        <source>cuFFT failed with error %1. The CPU can do the work.</source>
        <translation>cuFFT ist mit Fehler %1 fehlgeschlagen. Die CPU kann die Arbeit übernehmen.</translation>
    </message>
    <message>
        <source>There is no device cuda:%1. The last GPU is cuda:%2.</source>
        <translation>Es gibt kein Gerät cuda:%1. Die letzte GPU ist cuda:%2.</translation>
    </message>
    <message>
        <source>Other programs hold all the memory of cuda:%1. Close one, or use the CPU.</source>
        <translation>Andere Programme belegen den ganzen Speicher von cuda:%1. Schließen Sie eines oder verwenden Sie die CPU.</translation>
    </message>
    <message>
        <source>This needs %1 from the CUDA Toolkit. Install it, or use the CPU.</source>
        <translation>Dafür ist %1 aus dem CUDA Toolkit nötig. Installieren Sie es oder verwenden Sie die CPU.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit&apos;s libraries lack %1. Update them, or use the CPU.</source>
        <translation>Den Bibliotheken des CUDA Toolkits fehlt %1. Aktualisieren Sie sie oder verwenden Sie die CPU.</translation>
    </message>
    <message>
        <source>NVRTC failed: %1.</source>
        <translation>NVRTC ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The kernel must be declared as extern &quot;C&quot; __global__ void filter.</source>
        <translation>Der Kernel muss als extern &quot;C&quot; __global__ void filter deklariert sein.</translation>
    </message>
    <message>
        <source>filter must take an Input and an Output, of %1 bytes each, and then floats and ints.</source>
        <translation>filter muss ein Input und ein Output von je %1 Bytes entgegennehmen, danach float- und int-Werte.</translation>
    </message>
    <message>
        <source>This Reticle was built without CUDA. Install the CUDA Toolkit and build it again.</source>
        <translation>Dieses Reticle wurde ohne CUDA kompiliert. Installieren Sie das CUDA Toolkit und kompilieren Sie es neu.</translation>
    </message>
</context>
<context>
    <name>io</name>
    <message>
        <source>images of more than five axes</source>
        <translation>Bilder mit mehr als fünf Achsen</translation>
    </message>
    <message>
        <source>%1 does not say which axis is which. They are taken as %2.</source>
        <translation>%1 gibt nicht an, welche Achse welche ist. Sie werden als %2 gelesen.</translation>
    </message>
    <message>
        <source>compressed blocks of 2 GiB or more</source>
        <translation>komprimierte Blöcke ab 2 GiB</translation>
    </message>
    <message>
        <source>it does not unpack to the stated size</source>
        <translation>entpackt hat sie nicht die angegebene Größe</translation>
    </message>
    <message>
        <source>DICOM sequences that are nested hundreds deep</source>
        <translation>DICOM-Sequenzen, die Hunderte Stufen tief verschachtelt sind</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation>sie hat keine Pixel</translation>
    </message>
    <message>
        <source>DICOM samples of %1 bits in this form</source>
        <translation>DICOM-Werte mit %1 Bit in dieser Form</translation>
    </message>
    <message>
        <source>the DICOM colour model “%1”</source>
        <translation>das DICOM-Farbmodell „%1“</translation>
    </message>
    <message>
        <source>the DICOM compression “%1”</source>
        <translation>die DICOM-Kompression „%1“</translation>
    </message>
    <message>
        <source>a frame does not decode as its header describes it</source>
        <translation>ein Frame lässt sich nicht so dekodieren, wie sein Header es beschreibt</translation>
    </message>
    <message>
        <source>Cannot read %1: it has changed since it was opened. Open it again.</source>
        <translation>%1 kann nicht gelesen werden: Die Datei hat sich seit dem Öffnen geändert. Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Cannot open %1: this DICOM file holds no image, or is cut short. For a DICOMDIR, name its folder.</source>
        <translation>%1 kann nicht geöffnet werden: Diese DICOM-Datei enthält kein Bild oder ist unvollständig. Geben Sie bei einem DICOMDIR dessen Ordner an.</translation>
    </message>
    <message>
        <source>Files of other series were left out: %1. %2</source>
        <translation>Dateien anderer Serien wurden ausgelassen: %1. %2</translation>
    </message>
    <message>
        <source>DICOM</source>
        <translation>DICOM</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”</source>
        <translation>„%1“ kann nicht „%2“ sein</translation>
    </message>
    <message>
        <source>DICOM files of more than %1 frames</source>
        <translation>DICOM-Dateien mit mehr als %1 Frames</translation>
    </message>
    <message>
        <source>whole slides in DICOM</source>
        <translation>Whole-Slide-Bilder in DICOM</translation>
    </message>
    <message>
        <source>The spacing of %1 is that of the detector. Lengths in the patient are shorter.</source>
        <translation>Der Pixelabstand von %1 ist der des Detektors. Längen im Patienten sind kürzer.</translation>
    </message>
    <message>
        <source>The palette of %1 cannot be read, so it is shown in grey.</source>
        <translation>Die Palette von %1 ist nicht lesbar, daher wird das Bild in Grau gezeigt.</translation>
    </message>
    <message>
        <source>Cannot read %1: it holds integers past 2^53, which float64 would round. Renumber them, or save them with 32 bits.</source>
        <translation>%1 kann nicht gelesen werden: Die Datei enthält Ganzzahlen über 2^53, die float64 runden würde. Nummerieren Sie sie neu oder speichern Sie sie mit 32 Bit.</translation>
    </message>
    <message>
        <source>it is named like the DICOM files beside it, but is none</source>
        <translation>sie ist wie die DICOM-Dateien daneben benannt, ist aber keine</translation>
    </message>
    <message>
        <source>Cannot open %1: it lies among more than %2 files, or more than %3 folders deep. Name the folder that holds the images.</source>
        <translation>%1 kann nicht geöffnet werden: Dort liegen mehr als %2 Dateien oder mehr als %3 Ordnerstufen. Geben Sie den Ordner an, der die Bilder enthält.</translation>
    </message>
    <message>
        <source>Cannot open %1: the folder holds no DICOM images and no numbered planes. Name a file in it.</source>
        <translation>%1 kann nicht geöffnet werden: Der Ordner enthält weder DICOM-Bilder noch nummerierte Ebenen. Geben Sie eine Datei darin an.</translation>
    </message>
    <message>
        <source>Images in %1 that belong to no numbered set were left out: %2.</source>
        <translation>Bilder in %1, die zu keiner nummerierten Folge gehören, wurden ausgelassen: %2.</translation>
    </message>
    <message>
        <source>The numbers of %1 jump from %2 to %3, so files may be missing.</source>
        <translation>Die Nummern von %1 springen von %2 auf %3; möglicherweise fehlen Dateien.</translation>
    </message>
    <message>
        <source>The last time point of %1 lacks files, and was left out.</source>
        <translation>Dem letzten Zeitpunkt von %1 fehlen Dateien; er wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The numbers of %1 make no regular grid. The files are taken as z, in the order of their names.</source>
        <translation>Die Nummern von %1 bilden kein regelmäßiges Raster. Die Dateien werden in der Reihenfolge ihrer Namen als z gelesen.</translation>
    </message>
    <message>
        <source>Cannot stack %1: it is %2 of %3, but %4 is %5 of %6. Open the files one by one.</source>
        <translation>%1 kann nicht gestapelt werden: Die Datei hat die Größe %2 und den Typ %3, %4 dagegen %5 und %6. Öffnen Sie die Dateien einzeln.</translation>
    </message>
    <message>
        <source>The files %1 are stacks themselves, so they are taken as time points.</source>
        <translation>Die Dateien %1 sind selbst Stapel und werden daher als Zeitpunkte gelesen.</translation>
    </message>
    <message>
        <source>Each of the files %1 holds several series. The first is taken.</source>
        <translation>Jede der Dateien %1 enthält mehrere Serien. Die erste wird verwendet.</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>Ein Ordner</translation>
    </message>
    <message>
        <source>more than %1 files</source>
        <translation>mehr als %1 Dateien</translation>
    </message>
    <message>
        <source>save a smaller part</source>
        <translation>speichern Sie einen kleineren Teil</translation>
    </message>
    <message>
        <source>Cannot write %1: %2 is left from a longer stack, and would seem to belong to this one. Remove the old files, or choose another name.</source>
        <translation>%1 kann nicht geschrieben werden: %2 stammt von einem längeren Stapel und würde wie ein Teil von diesem aussehen. Löschen Sie die alten Dateien oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Raw data</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>Cannot open %1: there is no such sample. Choose from %2.</source>
        <translation>%1 kann nicht geöffnet werden: Dieses Beispiel gibt es nicht. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: its ending names no image format. End the name with one of %2.</source>
        <translation>%1 kann nicht geschrieben werden: Die Endung bezeichnet kein Bildformat. Verwenden Sie eine der Endungen %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: {z}, {c} and {t} belong in the file&apos;s name, not in a folder&apos;s.</source>
        <translation>%1 kann nicht geschrieben werden: {z}, {c} und {t} gehören in den Dateinamen, nicht in einen Ordnernamen.</translation>
    </message>
    <message>
        <source>Cannot open %1 as raw data: its %2 bytes after the offset are no multiple of the %3 that were described. Check the size, the type and the offset.</source>
        <translation>%1 kann nicht als Rohdaten geöffnet werden: Die %2 Bytes nach dem Offset sind kein Vielfaches der beschriebenen %3. Prüfen Sie Größe, Typ und Offset.</translation>
    </message>
    <message>
        <source>The last %2 bytes of %1 were left out.</source>
        <translation>Die letzten %2 Bytes von %1 wurden ausgelassen.</translation>
    </message>
    <message>
        <source>it does not end as one gzip stream of this size does; if it joins several, unpack it with gunzip</source>
        <translation>sie endet nicht wie ein einzelner gzip-Strom dieser Größe; falls sie mehrere aneinanderreiht, entpacken Sie sie mit gunzip</translation>
    </message>
    <message>
        <source>Cannot open %1: it is a folder. Name an image file in it.</source>
        <translation>%1 kann nicht geöffnet werden: Es ist ein Ordner. Geben Sie eine Bilddatei darin an.</translation>
    </message>
    <message>
        <source>Cannot open %1: it is a device or a pipe. Save the image as a file first.</source>
        <translation>%1 kann nicht geöffnet werden: Es ist ein Gerät oder eine Pipe. Speichern Sie das Bild zuerst als Datei.</translation>
    </message>
    <message>
        <source>Cannot open %1: the file is empty. Copy or export it again.</source>
        <translation>%1 kann nicht geöffnet werden: Die Datei ist leer. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Cannot open %1: there is no such file. Check the name.</source>
        <translation>%1 kann nicht geöffnet werden: Die Datei existiert nicht. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the file&apos;s permissions and its disk.</source>
        <translation>%1 kann nicht gelesen werden: %2. Prüfen Sie die Zugriffsrechte und den Datenträger.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2 of it must be decoded at once, and this computer has %3. Convert it to an uncompressed or tiled file, which is read in parts.</source>
        <translation>%1 kann nicht geöffnet werden: %2 davon müssen auf einmal dekodiert werden, und dieser Computer hat %3. Konvertieren Sie die Datei in eine unkomprimierte oder gekachelte, die in Teilen gelesen wird.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2 If its header is damaged, copy or export it again.</source>
        <translation>%1 kann nicht geöffnet werden. %2 Falls der Header beschädigt ist, kopieren oder exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Cannot read %1: the file is cut short, or its header claims more than it holds. Copy or export it again.</source>
        <translation>%1 kann nicht gelesen werden: Die Datei ist unvollständig, oder ihr Header gibt mehr an, als sie enthält. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Cannot read %1: the file is damaged or cut short (%2). Copy or export it again.</source>
        <translation>%1 kann nicht gelesen werden: Die Datei ist beschädigt oder unvollständig (%2). Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Cannot open %1: Reticle does not read %2. Export the image as a single OME-TIFF file.</source>
        <translation>%1 kann nicht geöffnet werden. Reticle liest Folgendes nicht: %2. Exportieren Sie das Bild als einzelne OME-TIFF-Datei.</translation>
    </message>
    <message>
        <source>BMP files with unusual bit masks</source>
        <translation>BMP-Dateien mit ungewöhnlichen Bitmasken</translation>
    </message>
    <message>
        <source>this BMP file&apos;s compression or bit depth</source>
        <translation>die Kompression oder Bittiefe dieser BMP-Datei</translation>
    </message>
    <message>
        <source>its palette is too long</source>
        <translation>ihre Palette ist zu lang</translation>
    </message>
    <message>
        <source>BMP</source>
        <translation>BMP</translation>
    </message>
    <message>
        <source>The channel “%2” of %1 was left out: its type or sampling differs from the others&apos;.</source>
        <translation>Der Kanal „%2“ von %1 wurde ausgelassen: Sein Typ oder seine Abtastung weicht von den anderen ab.</translation>
    </message>
    <message>
        <source>deep EXR</source>
        <translation>Deep EXR</translation>
    </message>
    <message>
        <source>OpenEXR</source>
        <translation>OpenEXR</translation>
    </message>
    <message>
        <source>lossless or 12-bit JPEG</source>
        <translation>verlustfreies oder 12-Bit-JPEG</translation>
    </message>
    <message>
        <source>CMYK JPEG</source>
        <translation>CMYK-JPEG</translation>
    </message>
    <message>
        <source>JPEG</source>
        <translation>JPEG</translation>
    </message>
    <message>
        <source>%1 files past 2 GiB</source>
        <translation>%1-Dateien über 2 GiB</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <translation>ihre Pixel lassen sich nicht dekodieren</translation>
    </message>
    <message>
        <source>a stack of %1 planes</source>
        <translation>einen Stapel von %1 Ebenen</translation>
    </message>
    <message>
        <source>this image&apos;s alpha channel</source>
        <translation>den Alphakanal dieses Bilds</translation>
    </message>
    <message>
        <source>%1 channels that are not red, green and blue</source>
        <translation>%1 Kanäle, die nicht Rot, Grün und Blau sind</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>as .png</source>
        <translation>als .png</translation>
    </message>
    <message>
        <source>%1 values, only %2</source>
        <translation>%1-Werte (nur %2)</translation>
    </message>
    <message>
        <source>change the type with the convert filter</source>
        <translation>ändern Sie den Typ mit dem Filter convert</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>as .exr</source>
        <translation>als .exr</translation>
    </message>
    <message>
        <source>%1 is animated. Only its still picture was opened.</source>
        <translation>%1 ist animiert. Nur das Standbild wurde geöffnet.</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>a number is out of range</source>
        <translation>eine Zahl liegt außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>%1 states a scale of %2. The values are as stored, without it.</source>
        <translation>%1 gibt eine Skalierung von %2 an. Die Werte bleiben wie gespeichert, ohne sie.</translation>
    </message>
    <message>
        <source>PNM and PFM</source>
        <translation>PNM und PFM</translation>
    </message>
    <message>
        <source>PGM</source>
        <translation>PGM</translation>
    </message>
    <message>
        <source>PPM</source>
        <translation>PPM</translation>
    </message>
    <message>
        <source>PFM</source>
        <translation>PFM</translation>
    </message>
    <message>
        <source>a row has the wrong length</source>
        <translation>eine Zeile hat die falsche Länge</translation>
    </message>
    <message>
        <source>Radiance files in XYZ colours</source>
        <translation>Radiance-Dateien in XYZ-Farben</translation>
    </message>
    <message>
        <source>it states no size</source>
        <translation>sie gibt keine Größe an</translation>
    </message>
    <message>
        <source>turned or mirrored Radiance files</source>
        <translation>gedrehte oder gespiegelte Radiance-Dateien</translation>
    </message>
    <message>
        <source>negative, infinite or NaN values</source>
        <translation>negative, unendliche oder NaN-Werte</translation>
    </message>
    <message>
        <source>Radiance HDR</source>
        <translation>Radiance HDR</translation>
    </message>
    <message>
        <source>animated WebP</source>
        <translation>animiertes WebP</translation>
    </message>
    <message>
        <source>the colours of fully transparent pixels</source>
        <translation>die Farben völlig transparenter Pixel</translation>
    </message>
    <message>
        <source>WebP</source>
        <translation>WebP</translation>
    </message>
    <message>
        <source>Cannot write %1: %2 cannot hold %3. Save it as .tif, which keeps everything, or %4.</source>
        <translation>%1 kann nicht geschrieben werden. %2 kann Folgendes nicht aufnehmen: %3. Speichern Sie als .tif, das alles erhält, oder %4.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Sixty cells in three channels: nuclei, a marker and spots.</source>
        <translation>Sechzig Zellen in drei Kanälen: Kerne, ein Marker und Spots.</translation>
    </message>
    <message>
        <source>Head CT</source>
        <translation>Kopf-CT</translation>
    </message>
    <message>
        <source>A made-up head with skull and vessels, in Hounsfield units.</source>
        <translation>Ein künstlicher Kopf mit Schädel und Gefäßen, in Hounsfield-Einheiten.</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Sonnenuntergang</translation>
    </message>
    <message>
        <source>A scene of high dynamic range, from the sun to deep shadow.</source>
        <translation>Eine Szene mit hohem Dynamikumfang, von der Sonne bis zum tiefen Schatten.</translation>
    </message>
    <message>
        <source>Nuclei</source>
        <translation>Zellkerne</translation>
    </message>
    <message>
        <source>A noisy fluorescence stack of cell nuclei, in micrometres.</source>
        <translation>Ein verrauschter Fluoreszenzstapel von Zellkernen, in Mikrometern.</translation>
    </message>
    <message>
        <source>The spacing of %1 along %2 was left out: “%3” does not convert to “%4”.</source>
        <translation>Der Pixelabstand von %1 entlang %2 wurde ausgelassen: „%3“ lässt sich nicht in „%4“ umrechnen.</translation>
    </message>
    <message>
        <source>The image has no spacing along %1, so %2 states %3 there.</source>
        <translation>Das Bild hat entlang %1 keinen Pixelabstand, daher gibt %2 dort %3 an.</translation>
    </message>
    <message>
        <source>its header makes no sense</source>
        <translation>ihr Header ergibt keinen Sinn</translation>
    </message>
    <message>
        <source>complex samples, or samples of this width</source>
        <translation>komplexe Werte oder Werte dieser Bitbreite</translation>
    </message>
    <message>
        <source>this TIFF file&apos;s compression</source>
        <translation>die Kompression dieser TIFF-Datei</translation>
    </message>
    <message>
        <source>YCbCr or LogLuv colours in TIFF</source>
        <translation>YCbCr- oder LogLuv-Farben in TIFF</translation>
    </message>
    <message>
        <source>TIFF pages that are volumes</source>
        <translation>TIFF-Seiten, die Volumen sind</translation>
    </message>
    <message>
        <source>some of its strips or tiles are missing</source>
        <translation>einige ihrer Streifen oder Kacheln fehlen</translation>
    </message>
    <message>
        <source>The axes that %1 states do not fit its pages, which were taken as z.</source>
        <translation>Die in %1 angegebenen Achsen passen nicht zu den Seiten; diese wurden als z gelesen.</translation>
    </message>
    <message>
        <source>stacks whose planes differ in size or type</source>
        <translation>Stapel, deren Ebenen sich in Größe oder Typ unterscheiden</translation>
    </message>
    <message>
        <source>The colours of %1 are CMYK or Lab. Its channels are shown as stored.</source>
        <translation>Die Farben von %1 sind CMYK oder Lab. Die Kanäle werden wie gespeichert gezeigt.</translation>
    </message>
    <message>
        <source>Pages of %1 that are previews or belong to another image were left out: %2.</source>
        <translation>Seiten von %1, die Vorschauen sind oder zu einem anderen Bild gehören, wurden ausgelassen: %2.</translation>
    </message>
    <message>
        <source>Reticle&apos;s notes in %1 are damaged or from a newer version, so its graph and orientation are unknown.</source>
        <translation>Die Notizen von Reticle in %1 sind beschädigt oder stammen aus einer neueren Version, daher sind Graph und Orientierung unbekannt.</translation>
    </message>
    <message>
        <source>its OME-XML does not match its pages</source>
        <translation>ihr OME-XML passt nicht zu ihren Seiten</translation>
    </message>
    <message>
        <source>The samples of %1 lie in another file. %2</source>
        <translation>Die Pixelwerte von %1 liegen in einer anderen Datei. %2</translation>
    </message>
    <message>
        <source>OME-XML: %1</source>
        <translation>OME-XML: %1</translation>
    </message>
    <message>
        <source>%1 states %2 time points, but only the first %3 are whole.</source>
        <translation>%1 gibt %2 Zeitpunkte an, aber nur die ersten %3 sind vollständig.</translation>
    </message>
    <message>
        <source>TIFF</source>
        <translation>TIFF</translation>
    </message>
    <message>
        <source>Whole-slide image</source>
        <translation>Whole-Slide-Bild</translation>
    </message>
    <message>
        <source>Cannot write %1: OME-TIFF holds %2 planes at most. Save fewer, or save it as .tif with the type uint8, uint16, int16 or float32.</source>
        <translation>%1 kann nicht geschrieben werden: OME-TIFF fasst höchstens %2 Ebenen. Speichern Sie weniger, oder speichern Sie als .tif mit dem Typ uint8, uint16, int16 oder float32.</translation>
    </message>
    <message>
        <source>OME-TIFF</source>
        <translation>OME-TIFF</translation>
    </message>
    <message>
        <source>Cannot open %1: video is read by the program %2, which did not start (%3). Install ffmpeg.</source>
        <translation>%1 kann nicht geöffnet werden: Videos liest das Programm %2, das nicht gestartet ist (%3). Installieren Sie ffmpeg.</translation>
    </message>
    <message>
        <source>video whose size changes</source>
        <translation>Video mit wechselnder Größe</translation>
    </message>
    <message>
        <source>it has fewer frames than it says</source>
        <translation>sie hat weniger Frames als angegeben</translation>
    </message>
    <message>
        <source>planes and time points at once</source>
        <translation>Ebenen und Zeitpunkte zugleich</translation>
    </message>
    <message>
        <source>choose a smaller size</source>
        <translation>wählen Sie eine kleinere Größe</translation>
    </message>
    <message>
        <source>Cannot write %1: the program ffmpeg did not start (%2). Install it, or save numbered pictures, such as frame_{t}.png.</source>
        <translation>%1 kann nicht geschrieben werden: Das Programm ffmpeg ist nicht gestartet (%2). Installieren Sie es oder speichern Sie nummerierte Bilder, etwa frame_{t}.png.</translation>
    </message>
    <message>
        <source>Cannot write %1: ffmpeg stopped (%2). See that the disk has room, and that ffmpeg has the encoder libx264.</source>
        <translation>%1 kann nicht geschrieben werden: ffmpeg hat abgebrochen (%2). Prüfen Sie, ob der Datenträger Platz hat und ffmpeg den Encoder libx264 enthält.</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>video in the pixel format “%1”</source>
        <translation>Video im Pixelformat „%1“</translation>
    </message>
    <message>
        <source>Cannot open %1: it holds no video.</source>
        <translation>%1 kann nicht geöffnet werden: Die Datei enthält kein Video.</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>“%1” is no sample of its type</source>
        <translation>„%1“ ist kein Wert ihres Typs</translation>
    </message>
    <message>
        <source>its data files cannot be counted</source>
        <translation>ihre Datendateien lassen sich nicht zählen</translation>
    </message>
    <message>
        <source>it names no data file</source>
        <translation>sie nennt keine Datendatei</translation>
    </message>
    <message>
        <source>HDU %1 and what follows it were left out. %2</source>
        <translation>HDU %1 und alles danach wurden ausgelassen. %2</translation>
    </message>
    <message>
        <source>Cannot open %1: it holds tables or spectra but no image, or it is cut short.</source>
        <translation>%1 kann nicht geöffnet werden: Die Datei enthält Tabellen oder Spektren, aber kein Bild, oder sie ist unvollständig.</translation>
    </message>
    <message>
        <source>FITS</source>
        <translation>FITS</translation>
    </message>
    <message>
        <source>this type of number</source>
        <translation>diesen Zahlentyp</translation>
    </message>
    <message>
        <source>files of more than %1 objects, or nested more than %2 deep</source>
        <translation>Dateien mit mehr als %1 Objekten oder mehr als %2 Verschachtelungsstufen</translation>
    </message>
    <message>
        <source>Cannot open %1: it holds no array of numbers with two or more axes.</source>
        <translation>%1 kann nicht geöffnet werden: Die Datei enthält kein Zahlen-Array mit zwei oder mehr Achsen.</translation>
    </message>
    <message>
        <source>this kind of HDF5 compression without its plugin (%1)</source>
        <translation>diese Art der HDF5-Kompression ohne ihr Plugin (%1)</translation>
    </message>
    <message>
        <source>this version of HDF5 (%1; write it without libver=&apos;latest&apos;)</source>
        <translation>diese Version von HDF5 (%1; schreiben Sie die Datei ohne libver=&apos;latest&apos;)</translation>
    </message>
    <message>
        <source>another program is still writing it</source>
        <translation>ein anderes Programm schreibt sie noch</translation>
    </message>
    <message>
        <source>MetaImage files of more than four dimensions</source>
        <translation>MetaImage-Dateien mit mehr als vier Dimensionen</translation>
    </message>
    <message>
        <source>MetaImage</source>
        <translation>MetaImage</translation>
    </message>
    <message>
        <source>%1 does not say whether its bytes are signed. They are read as signed.</source>
        <translation>%1 gibt nicht an, ob die Bytes ein Vorzeichen haben. Sie werden mit Vorzeichen gelesen.</translation>
    </message>
    <message>
        <source>MRC files of mode %1</source>
        <translation>MRC-Dateien im Modus %1</translation>
    </message>
    <message>
        <source>its axes are not x, y and z</source>
        <translation>ihre Achsen sind nicht x, y und z</translation>
    </message>
    <message>
        <source>its sections do not make whole volumes</source>
        <translation>ihre Schnitte ergeben keine ganzen Volumen</translation>
    </message>
    <message>
        <source>its extended header has a negative length</source>
        <translation>ihr erweiterter Header hat eine negative Länge</translation>
    </message>
    <message>
        <source>MRC and CCP4 map</source>
        <translation>MRC- und CCP4-Karte</translation>
    </message>
    <message>
        <source>MRC</source>
        <translation>MRC</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1-Werte</translation>
    </message>
    <message>
        <source>channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>put {c} in the name, for a file of each</source>
        <translation>setzen Sie {c} in den Namen, um je Kanal eine Datei zu erhalten</translation>
    </message>
    <message>
        <source>The image&apos;s spacing has no unit, but in %1 it stands for ångström.</source>
        <translation>Der Pixelabstand des Bilds hat keine Einheit, steht in %1 aber für Ångström.</translation>
    </message>
    <message>
        <source>NIfTI samples of the type %1</source>
        <translation>NIfTI-Werte vom Typ %1</translation>
    </message>
    <message>
        <source>The sform and qform of %1 disagree on where it lies. The sform is used; check left and right.</source>
        <translation>sform und qform von %1 widersprechen sich in der Lage. sform wird verwendet; prüfen Sie links und rechts.</translation>
    </message>
    <message>
        <source>NIfTI</source>
        <translation>NIfTI</translation>
    </message>
    <message>
        <source>its header states no shape</source>
        <translation>ihr Header gibt keine Form an</translation>
    </message>
    <message>
        <source>NumPy headers of more than %1 bytes</source>
        <translation>NumPy-Header mit mehr als %1 Bytes</translation>
    </message>
    <message>
        <source>NumPy arrays of anything but real numbers of up to 64 bits</source>
        <translation>NumPy-Arrays mit anderem Inhalt als reellen Zahlen bis 64 Bit</translation>
    </message>
    <message>
        <source>its header states no order of the axes</source>
        <translation>ihr Header gibt keine Achsenreihenfolge an</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>NumPy-Array</translation>
    </message>
    <message>
        <source>%1 holds the values alone: NPY has no room for spacing or orientation.</source>
        <translation>%1 enthält nur die Werte: NPY hat keinen Platz für Pixelabstand oder Orientierung.</translation>
    </message>
    <message>
        <source>its header has the line “%1”</source>
        <translation>ihr Header hat die Zeile „%1“</translation>
    </message>
    <message>
        <source>NRRD</source>
        <translation>NRRD</translation>
    </message>
    <message>
        <source>headers of more than %1</source>
        <translation>Header von mehr als %1</translation>
    </message>
    <message>
        <source>headers of more than %1 fields</source>
        <translation>Header mit mehr als %1 Feldern</translation>
    </message>
    <message>
        <source>its header has two values for “%1”</source>
        <translation>ihr Header hat zwei Werte für „%1“</translation>
    </message>
    <message>
        <source>its header lacks “%1”</source>
        <translation>ihrem Header fehlt „%1“</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>ihre Prüfsumme ist falsch</translation>
    </message>
    <message>
        <source>Zarr chunks of this shape</source>
        <translation>Zarr-Chunks dieser Form</translation>
    </message>
    <message>
        <source>the Zarr codec “%1” in this place</source>
        <translation>den Zarr-Codec „%1“ an dieser Stelle</translation>
    </message>
    <message>
        <source>this version or extension of Zarr</source>
        <translation>diese Version oder Erweiterung von Zarr</translation>
    </message>
    <message>
        <source>JSON that is nested more than %1 deep</source>
        <translation>JSON, das mehr als %1 Stufen tief verschachtelt ist</translation>
    </message>
    <message>
        <source>This computer cannot see %1. Save to a file system that all workers share.</source>
        <translation>Dieser Computer sieht %1 nicht. Speichern Sie in ein Dateisystem, das alle Worker gemeinsam nutzen.</translation>
    </message>
    <message>
        <source>%1 of the chunks have not arrived in %2. Do all workers share its file system?</source>
        <translation>%1 der Chunks sind nicht in %2 angekommen. Nutzen alle Worker dasselbe Dateisystem?</translation>
    </message>
    <message>
        <source>%1 is for another image than this computer makes. Has the input changed?</source>
        <translation>%1 ist für ein anderes Bild bestimmt als das, das dieser Computer erzeugt. Hat sich die Eingabe geändert?</translation>
    </message>
    <message>
        <source>%1 has lost some of its levels.</source>
        <translation>%1 hat einige Auflösungsstufen verloren.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder that holds no Zarr, so it is not replaced.</source>
        <translation>%1 kann nicht geschrieben werden: Es ist ein Ordner ohne Zarr und wird daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>Cannot write %1: it holds several images, such as labels, and all would be lost. Choose another name.</source>
        <translation>%1 kann nicht geschrieben werden: Es enthält mehrere Bilder, etwa Labels, die alle verloren gingen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>OME-Zarr</source>
        <translation>OME-Zarr</translation>
    </message>
    <message>
        <source>The gaps between the slices of %1 are uneven, from %2 to %3 mm; some may be missing. They are resampled to %4 mm, by the nearest slice.</source>
        <translation>Die Abstände der Schichten von %1 sind ungleich, von %2 bis %3 mm; vielleicht fehlen einige. Sie werden mit der jeweils nächsten Schicht auf %4 mm umgerechnet.</translation>
    </message>
    <message>
        <source>Cannot open %1: some places have %2 slices and others %3, and the files do not say which belong together. Some are missing or doubled.</source>
        <translation>%1 kann nicht geöffnet werden: Manche Positionen haben %2 Schichten, andere %3, und die Dateien sagen nicht, welche zusammengehören. Einige fehlen oder sind doppelt.</translation>
    </message>
    <message>
        <source>a mosaic that does not say how many slices it holds</source>
        <translation>ein Mosaik, das die Zahl seiner Schichten nicht nennt</translation>
    </message>
    <message>
        <source>its mosaic does not divide into the slices that it states</source>
        <translation>das Mosaik lässt sich nicht in die genannten Schichten teilen</translation>
    </message>
    <message>
        <source>a mosaic that does not say where its slices lie</source>
        <translation>ein Mosaik, das die Lage seiner Schichten nicht nennt</translation>
    </message>
    <message>
        <source>its table of values is not whole</source>
        <translation>die Wertetabelle ist unvollständig</translation>
    </message>
    <message>
        <source>Cannot stack %1: their numbers call for %2 files, and there are %3. Some are missing or doubled.</source>
        <translation>%1 kann nicht gestapelt werden: Die Nummern verlangen %2 Dateien, es sind aber %3. Einige fehlen oder sind doppelt.</translation>
    </message>
    <message>
        <source>Cannot stack %1: it states another pixel size or place than %2. Open the files one by one.</source>
        <translation>%1 kann nicht gestapelt werden: Die Datei nennt eine andere Pixelgröße oder Position als %2. Öffnen Sie die Dateien einzeln.</translation>
    </message>
    <message>
        <source>this image&apos;s primaries</source>
        <translation>die Primärfarben dieses Bildes</translation>
    </message>
    <message>
        <source>the way that this image is turned</source>
        <translation>die Drehung dieses Bildes</translation>
    </message>
    <message>
        <source>this kind of alpha without changing the colours</source>
        <translation>diese Art von Alpha, ohne die Farben zu ändern</translation>
    </message>
    <message>
        <source>this image&apos;s palette</source>
        <translation>die Palette dieses Bildes</translation>
    </message>
    <message>
        <source>values of which the lowest is white</source>
        <translation>Werte, deren niedrigster weiß ist</translation>
    </message>
    <message>
        <source>The frames of %1 come at uneven times, so they are counted and not timed.</source>
        <translation>Die Einzelbilder von %1 haben ungleiche Zeitabstände und werden daher nur gezählt.</translation>
    </message>
    <message>
        <source>TIFF with a predictor on samples of this width</source>
        <translation>TIFF mit einem Prädiktor für Werte dieser Breite</translation>
    </message>
    <message>
        <source>bands that are scaled differently</source>
        <translation>Bänder, die verschieden skaliert sind</translation>
    </message>
    <message>
        <source>The description of %1 lies in another file. %2</source>
        <translation>Die Beschreibung von %1 liegt in einer anderen Datei. %2</translation>
    </message>
    <message>
        <source>Planes that %1 lacks are NaN: %2.</source>
        <translation>Ebenen, die in %1 fehlen, sind NaN: %2.</translation>
    </message>
    <message>
        <source>%1 holds %2 planes as colours. If they are a stack, correct the axes.</source>
        <translation>%1 enthält %2 Ebenen als Farben. Wenn sie ein Stapel sind, korrigieren Sie die Achsen.</translation>
    </message>
    <message>
        <source>DeltaVision</source>
        <translation>DeltaVision</translation>
    </message>
    <message>
        <source>virtual data sets whose files are named by a pattern</source>
        <translation>virtuelle Datensätze, deren Dateien durch ein Muster benannt sind</translation>
    </message>
    <message>
        <source>virtual data sets that draw on external storage</source>
        <translation>virtuelle Datensätze, die auf externen Speicher zugreifen</translation>
    </message>
    <message>
        <source>The slices of %1 do not lie along one line. Some are shown up to %2 mm beside their place.</source>
        <translation>Die Schichten von %1 liegen nicht auf einer Linie. Manche werden bis zu %2 mm neben ihrem Ort gezeigt.</translation>
    </message>
    <message>
        <source>%1 is sheared, which programs built on ITK cannot open. For those, save as .nrrd, or add reslice.</source>
        <translation>%1 ist geschert, was auf ITK beruhende Programme nicht öffnen können. Speichern Sie für diese als .nrrd, oder fügen Sie reslice hinzu.</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Twelve wells at four doses, which move a protein into the nuclei and make foci.</source>
        <translation>Zwölf Wells mit vier Dosen, die ein Protein in die Kerne verlagern und Foci erzeugen.</translation>
    </message>
    <message>
        <source>A part of Reticle that this file needs cannot be loaded (%1). Install Reticle again.</source>
        <translation>Ein Teil von Reticle, den diese Datei braucht, lässt sich nicht laden (%1). Installieren Sie Reticle erneut.</translation>
    </message>
    <message>
        <source>Others, which Bio-Formats converts</source>
        <translation>Weitere, die Bio-Formats umwandelt</translation>
    </message>
    <message>
        <source>Cannot open %1: of gzipped files, Reticle reads DICOM, NIfTI, MGZ, MRC, FITS and NPY. Unpack it.</source>
        <translation>%1 lässt sich nicht öffnen: Von gzip-Dateien liest Reticle DICOM, NIfTI, MGZ, MRC, FITS und NPY. Entpacken Sie sie.</translation>
    </message>
    <message>
        <source>it holds no pixels</source>
        <translation>sie enthält keine Pixel</translation>
    </message>
    <message>
        <source>BigDataViewer</source>
        <translation>BigDataViewer</translation>
    </message>
    <message>
        <source>Only the first %2 of the %3 time points of %1 were finished, and are shown.</source>
        <translation>Nur die ersten %2 der %3 Zeitpunkte von %1 wurden fertig und werden gezeigt.</translation>
    </message>
    <message>
        <source>Some planes of %1 were never taken, and are NaN.</source>
        <translation>Einige Ebenen von %1 wurden nie aufgenommen und sind NaN.</translation>
    </message>
    <message>
        <source>images of more than %1 frames or tiles</source>
        <translation>Bilder mit mehr als %1 Einzelbildern oder Kacheln</translation>
    </message>
    <message>
        <source>its planes differ in size or type</source>
        <translation>ihre Ebenen unterscheiden sich in Größe oder Typ</translation>
    </message>
    <message>
        <source>Zeiss CZI</source>
        <translation>Zeiss CZI</translation>
    </message>
    <message>
        <source>FEI TIA series</source>
        <translation>FEI-TIA-Serie</translation>
    </message>
    <message>
        <source>FreeSurfer MGZ</source>
        <translation>FreeSurfer MGZ</translation>
    </message>
    <message>
        <source>Gatan DigitalMicrograph</source>
        <translation>Gatan DigitalMicrograph</translation>
    </message>
    <message>
        <source>channels of different types in one image</source>
        <translation>Kanäle verschiedener Typen in einem Bild</translation>
    </message>
    <message>
        <source>Leica LIF</source>
        <translation>Leica LIF</translation>
    </message>
    <message>
        <source>the files that it describes are not beside it</source>
        <translation>die Dateien, die sie beschreibt, liegen nicht daneben</translation>
    </message>
    <message>
        <source>MetaMorph set</source>
        <translation>MetaMorph-Satz</translation>
    </message>
    <message>
        <source>the N5 compression “%1”</source>
        <translation>die N5-Kompression „%1“</translation>
    </message>
    <message>
        <source>%1 holds frames that its experiment does not describe. They are left out.</source>
        <translation>%1 enthält Einzelbilder, die das Experiment nicht beschreibt. Sie werden ausgelassen.</translation>
    </message>
    <message>
        <source>Nikon ND2</source>
        <translation>Nikon ND2</translation>
    </message>
    <message>
        <source>Cannot open %1: the file NDTiff.index beside it, which says what its pages are, is missing.</source>
        <translation>%1 lässt sich nicht öffnen: Daneben fehlt die Datei NDTiff.index, die sagt, was die Seiten sind.</translation>
    </message>
    <message>
        <source>Micro-Manager NDTiff</source>
        <translation>Micro-Manager NDTiff</translation>
    </message>
    <message>
        <source>Olympus OIB</source>
        <translation>Olympus OIB</translation>
    </message>
    <message>
        <source>Olympus OIF</source>
        <translation>Olympus OIF</translation>
    </message>
    <message>
        <source>%1 has fewer planes than were planned. A file that continues it may be missing.</source>
        <translation>%1 hat weniger Ebenen als geplant. Vielleicht fehlt eine Datei, die sie fortsetzt.</translation>
    </message>
    <message>
        <source>Olympus OIR</source>
        <translation>Olympus OIR</translation>
    </message>
    <message>
        <source>HDF5, Imaris and Velox</source>
        <translation>HDF5, Imaris und Velox</translation>
    </message>
    <message>
        <source>%1 holds regions, and no image. Open their image, and add them to it.</source>
        <translation>%1 enthält Regionen und kein Bild. Öffnen Sie ihr Bild, und fügen Sie sie hinzu.</translation>
    </message>
    <message>
        <source>GeoJSON of the type “%1”</source>
        <translation>GeoJSON vom Typ „%1“</translation>
    </message>
    <message>
        <source>Cannot read %1: it is saved as UTF-16. Save it as UTF-8.</source>
        <translation>%1 kann nicht gelesen werden: Die Datei ist als UTF-16 gespeichert. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is no GeoJSON, and no file of ImageJ&apos;s ROIs (%2).</source>
        <translation>%1 kann nicht gelesen werden: Es ist weder GeoJSON noch eine Datei mit ImageJ-ROIs (%2).</translation>
    </message>
    <message>
        <source>ImageJ&apos;s ROIs of type %1</source>
        <translation>ImageJ-ROIs vom Typ %1</translation>
    </message>
    <message>
        <source>ImageJ&apos;s fitted splines, which Edit › Selection › Interpolate makes polygons of</source>
        <translation>angepasste Splines von ImageJ, aus denen Edit › Selection › Interpolate Polygone macht</translation>
    </message>
    <message>
        <source>%1 holds no .roi or .geojson files.</source>
        <translation>%1 enthält keine .roi- oder .geojson-Dateien.</translation>
    </message>
    <message>
        <source>%1 would hold outlines, which need a mask or labels of one channel. Put threshold or channel before it.</source>
        <translation>%1 enthielte Umrisse, die eine Maske oder Labels mit einem Kanal brauchen. Setzen Sie threshold oder channel davor.</translation>
    </message>
    <message>
        <source>Cannot write %1: it would hold more than %2 outlines.</source>
        <translation>%1 kann nicht geschrieben werden: Es wären mehr als %2 Umrisse.</translation>
    </message>
    <message>
        <source>Cannot read %1: a file of regions can have at most %2 bytes.</source>
        <translation>%1 kann nicht gelesen werden: Eine Datei mit Regionen darf höchstens %2 Bytes haben.</translation>
    </message>
    <message>
        <source>Cannot write %1: end its name with .zip or .geojson.</source>
        <translation>%1 kann nicht geschrieben werden: Der Name muss auf .zip oder .geojson enden.</translation>
    </message>
    <message>
        <source>Outlines for ImageJ</source>
        <translation>Umrisse für ImageJ</translation>
    </message>
    <message>
        <source>Outlines for QuPath</source>
        <translation>Umrisse für QuPath</translation>
    </message>
    <message>
        <source>Cannot read %1: it holds more than %2 regions.</source>
        <translation>%1 kann nicht gelesen werden: Die Datei enthält mehr als %2 Regionen.</translation>
    </message>
    <message>
        <source>it is no whole zip archive</source>
        <translation>es ist kein vollständiges ZIP-Archiv</translation>
    </message>
    <message>
        <source>Cannot write %1: only a .tif of the type uint8, uint16, int16 or float32 holds regions.</source>
        <translation>%1 kann nicht geschrieben werden: Nur eine .tif vom Typ uint8, uint16, int16 oder float32 nimmt Regionen auf.</translation>
    </message>
    <message>
        <source>Cannot read the classifier %1. %2</source>
        <translation>Der Klassifikator %1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>Cannot read %1: unpacked, it can have at most %2 bytes.</source>
        <translation>%1 kann nicht gelesen werden: Entpackt darf es höchstens %2 Bytes haben.</translation>
    </message>
    <message>
        <source>The network %1 gives %2, where %3 was expected.</source>
        <translation>Das Netz %1 liefert %2, wo %3 erwartet war.</translation>
    </message>
    <message>
        <source>networks that take no single image with channels</source>
        <translation>Netze, die kein einzelnes Bild mit Kanälen nehmen</translation>
    </message>
    <message>
        <source>Cannot read %1: the network&apos;s output is no image.</source>
        <translation>%1 kann nicht gelesen werden: Die Ausgabe des Netzes ist kein Bild.</translation>
    </message>
    <message>
        <source>Networks need ONNX Runtime, which was not found. This installs it: %1</source>
        <translation>Netze brauchen ONNX Runtime, das nicht gefunden wurde. Dies installiert es: %1</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot run %1: %2</source>
        <translation>ONNX Runtime kann %1 nicht ausführen: %2</translation>
    </message>
    <message>
        <source>Cannot read %1: the network must have one input, of float32.</source>
        <translation>%1 kann nicht gelesen werden: Das Netz muss eine Eingabe haben, in float32.</translation>
    </message>
    <message>
        <source>Cannot read %1: it lacks %2.</source>
        <translation>%1 kann nicht gelesen werden: %2 fehlt.</translation>
    </message>
    <message>
        <source>%1 has other axes than it describes</source>
        <translation>%1 hat andere Achsen als beschrieben</translation>
    </message>
    <message>
        <source>The network %1 fails its own test: %2 % of the values differ from %3.</source>
        <translation>Das Netz %1 besteht seinen eigenen Test nicht: %2 % der Werte weichen von %3 ab.</translation>
    </message>
    <message>
        <source>BioImage.IO packages of version %1</source>
        <translation>BioImage.IO-Pakete der Version %1</translation>
    </message>
    <message>
        <source>Cannot read %1: it has no ONNX weights. Download the package with those.</source>
        <translation>%1 kann nicht gelesen werden: Es hat keine ONNX-Gewichte. Laden Sie das Paket mit diesen herunter.</translation>
    </message>
    <message>
        <source>networks with the axis “%1” in this form</source>
        <translation>Netze mit der Achse „%1“ in dieser Form</translation>
    </message>
    <message>
        <source>networks whose output does not lie on the input&apos;s pixels</source>
        <translation>Netze, deren Ausgabe nicht auf den Pixeln der Eingabe liegt</translation>
    </message>
    <message>
        <source>Cannot read %1: its description is no BioImage.IO model&apos;s (%2).</source>
        <translation>%1 kann nicht gelesen werden: Die Beschreibung ist keine eines BioImage.IO-Modells (%2).</translation>
    </message>
    <message>
        <source>networks with the processing “%1” in this form</source>
        <translation>Netze mit der Verarbeitung „%1“ in dieser Form</translation>
    </message>
    <message>
        <source>tensors with more than five axes</source>
        <translation>Tensoren mit mehr als fünf Achsen</translation>
    </message>
    <message>
        <source>Cannot open %1: it would read %2, which lies outside its folder. If you trust it, allow that[[ (--allow-outside)]].</source>
        <translation>%1 lässt sich nicht öffnen: Es würde %2 lesen, das außerhalb seines Ordners liegt. Wenn Sie ihm trauen, erlauben Sie das.</translation>
    </message>
    <message>
        <source>Cannot open %1: its format is %2, which Reticle does not read. Install Bio-Formats to have it converted[[ (--bio-formats)]], or export it as OME-TIFF from Fiji or the microscope&apos;s software.</source>
        <translation>%1 lässt sich nicht öffnen: Sein Format ist %2, das Reticle nicht liest. Installieren Sie Bio-Formats, um es umwandeln zu lassen, oder exportieren Sie es aus Fiji oder der Software des Mikroskops als OME-TIFF.</translation>
    </message>
    <message>
        <source>Cannot open %1: its content is in no format that Reticle reads. Export it as TIFF or, if it holds bare samples, open it as raw data[[ (--raw)]].</source>
        <translation>%1 lässt sich nicht öffnen: Sein Inhalt hat kein Format, das Reticle liest. Exportieren Sie es als TIFF oder öffnen Sie es als Rohdaten, falls es bloße Werte enthält.</translation>
    </message>
    <message>
        <source>save numbered planes ({z} or {t} in the name), a projection (the project filter), or one plane as displayed[[ (--as-displayed)]]</source>
        <translation>speichern Sie nummerierte Ebenen ({z} oder {t} im Namen), eine Projektion oder eine Ebene wie angezeigt</translation>
    </message>
    <message>
        <source>save it as displayed[[ (--as-displayed)]]</source>
        <translation>speichern Sie es wie angezeigt</translation>
    </message>
    <message>
        <source>change the values with the convert or tonemap filter, or save it as displayed[[ (--as-displayed)]]</source>
        <translation>ändern Sie die Werte durch Umwandeln oder Tone-Mapping, oder speichern Sie es wie angezeigt</translation>
    </message>
    <message>
        <source>Movie</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Twelve nuclei that move, of which two divide.</source>
        <translation>Zwölf Kerne in Bewegung, von denen sich zwei teilen.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Nine overlapping tiles, with their stage positions.</source>
        <translation>Neun überlappende Kacheln mit ihren Tischpositionen.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>A hundred nuclei, of which thirty are stained with DAB.</source>
        <translation>Hundert Kerne, von denen dreißig mit DAB gefärbt sind.</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neuron</translation>
    </message>
    <message>
        <source>Five neurites that each fork once.</source>
        <translation>Fünf Neuriten, die sich je einmal gabeln.</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>Schaum</translation>
    </message>
    <message>
        <source>A micro-CT of a solid with round pores.</source>
        <translation>Ein Mikro-CT eines Festkörpers mit runden Poren.</translation>
    </message>
    <message>
        <source>Density map</source>
        <translation>Dichtekarte</translation>
    </message>
    <message>
        <source>A noisy map of a ring of six balls.</source>
        <translation>Eine verrauschte Karte eines Rings aus sechs Kugeln.</translation>
    </message>
    <message>
        <source>export a movie of it as displayed[[ (--movie)]]</source>
        <translation>exportieren Sie einen Film davon wie angezeigt</translation>
    </message>
    <message>
        <source>%1 has no sky coordinates, since its grid is not the opened file&apos;s.</source>
        <translation>%1 hat keine Himmelskoordinaten, da sein Gitter nicht das der geöffneten Datei ist.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Anatomy</name>
    <message>
        <source>Sagittal</source>
        <translation>Sagittal</translation>
    </message>
    <message>
        <source>Coronal</source>
        <translation>Koronal</translation>
    </message>
    <message>
        <source>Axial</source>
        <translation>Axial</translation>
    </message>
    <message>
        <source>%1, oblique</source>
        <translation>%1, schräg</translation>
    </message>
</context>
<context>
    <name>reticle::ui::AsyncQuery</name>
    <message>
        <source>Computing…</source>
        <translation>Berechnung läuft…</translation>
    </message>
    <message>
        <source>Cancelled. Press F5 to go on.</source>
        <translation>Abgebrochen. Mit F5 geht es weiter.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Autosave</name>
    <message>
        <source>Autosave does not work, so save the project yourself. %1</source>
        <translation>Das automatische Speichern funktioniert nicht; speichern Sie das Projekt selbst. %1</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::BatchDialog</name>
    <message>
        <source>Run on Many Files</source>
        <translation>Auf viele Dateien anwenden</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Copy as Command</source>
        <translation>Als Befehl kopieren</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Copied. Paste it into a terminal.</source>
        <translation>Kopiert. Fügen Sie den Befehl in ein Terminal ein.</translation>
    </message>
    <message>
        <source>Add Listed Images</source>
        <translation>Gelistete Bilder hinzufügen</translation>
    </message>
    <message>
        <source>Those that the Files dock shows now.</source>
        <translation>Die Bilder, die das Dock „Dateien“ gerade zeigt.</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Add a Folder as One Stack…</source>
        <translation>Ordner als Stapel hinzufügen…</translation>
    </message>
    <message>
        <source>A DICOM series, numbered planes or a Zarr.</source>
        <translation>Eine DICOM-Serie, nummerierte Ebenen oder ein Zarr.</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Takes the selected inputs off the list.</source>
        <translation>Nimmt die ausgewählten Eingaben aus der Liste.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Add the files to run the graph on.</source>
        <translation>Fügen Sie die Dateien hinzu, auf die der Graph angewendet werden soll.</translation>
    </message>
    <message>
        <source>The inputs are read as raw data, like the open image, and %1 is of another kind. Remove it.</source>
        <translation>Die Eingaben werden wie das geöffnete Bild als Rohdaten gelesen, aber %1 ist von anderer Art. Entfernen Sie die Datei.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%1 of %2, %3</source>
        <translation>%1 von %2, %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Inputs: %1. Their rows go to %2.</source>
        <translation>Eingaben: %1. Ihre Zeilen werden in %2 gespeichert.</translation>
    </message>
    <message>
        <source>Inputs: %1. The first goes to %2.</source>
        <translation>Eingaben: %1. Die erste wird als %2 gespeichert.</translation>
    </message>
    <message>
        <source>Finished: %1 of %2.</source>
        <translation>Fertig: %1 von %2.</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>Fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The corrections of %1 apply to that image alone. Its settings can apply them to every image.</source>
        <translation>Die Korrekturen von %1 gelten nur für dieses Bild. In seinen Einstellungen lassen sie sich auf jedes Bild anwenden.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Inputs and table</source>
        <translation>Eingaben und Tabelle</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>The table&apos;s first %L1 rows</source>
        <translation>Die ersten %L1 Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>Rows: %L1.</source>
        <translation>Zeilen: %L1.</translation>
    </message>
    <message>
        <source>Rows: %L1 or more.</source>
        <translation>Zeilen: %L1 oder mehr.</translation>
    </message>
    <message>
        <source>A command cannot hold edited labels. Save the project, and give that to -g.</source>
        <translation>Ein Befehl kann keine bearbeiteten Labels enthalten. Speichern Sie das Projekt, und übergeben Sie es an -g.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::CameraNavigation</name>
    <message>
        <source>Shift the volume</source>
        <translation>Volumen verschieben</translation>
    </message>
    <message>
        <source>Zoom the volume</source>
        <translation>Volumen zoomen</translation>
    </message>
    <message>
        <source>Fit the volume</source>
        <translation>Volumen einpassen</translation>
    </message>
    <message>
        <source>Turn the volume</source>
        <translation>Volumen drehen</translation>
    </message>
    <message>
        <source>Clip the volume</source>
        <translation>Volumen beschneiden</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Bildfläche</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ChartView</name>
    <message>
        <source>Plot of the experiment</source>
        <translation>Diagramm des Experiments</translation>
    </message>
    <message>
        <source>Large dots are replicates, and small ones objects. Click one to open its image. Each p is of Welch&apos;s test against the control, with Holm&apos;s correction.</source>
        <translation>Große Punkte sind Replikate, kleine sind Objekte. Ein Klick öffnet das Bild dazu. Jedes p stammt aus dem Welch-Test gegen die Kontrolle, nach Holm korrigiert.</translation>
    </message>
    <message>
        <source>Object %1: %2</source>
        <translation>Objekt %1: %2</translation>
    </message>
    <message>
        <source>Its replicate&apos;s mean: %1</source>
        <translation>Mittelwert seines Replikats: %1</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ClassifierEdits</name>
    <message>
        <source>Classify pixels</source>
        <translation>Pixel klassifizieren</translation>
    </message>
    <message>
        <source>Classify objects</source>
        <translation>Objekte klassifizieren</translation>
    </message>
    <message>
        <source>Show the doubt</source>
        <translation>Den Zweifel zeigen</translation>
    </message>
    <message>
        <source>Use the stored classifier</source>
        <translation>Den gespeicherten Klassifikator verwenden</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Zweifel</translation>
    </message>
</context>
<context>
    <name>reticle::ui::CodeDialog</name>
    <message>
        <source>Changed Code</source>
        <translation>Geänderter Code</translation>
    </message>
    <message>
        <source>The node does not have these changes yet. Apply them?</source>
        <translation>Der Knoten hat diese Änderungen noch nicht. Übernehmen?</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open Code</source>
        <translation>Code öffnen</translation>
    </message>
    <message>
        <source>CUDA source or PTX (*.cu *.ptx)</source>
        <translation>CUDA-Quelltext oder PTX (*.cu *.ptx)</translation>
    </message>
    <message>
        <source>%1 is too long for a kernel.</source>
        <translation>%1 ist zu lang für einen Kernel.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::CodeView</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ColumnChooser</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Drag them into order. A saved table has all columns.</source>
        <translation>Ziehen Sie sie in die Reihenfolge. Eine gespeicherte Tabelle hat alle Spalten.</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>Spalten wählen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ColumnEditor</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Those of the table that this node takes.</source>
        <translation>Die der Tabelle, die dieser Knoten erhält.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::CompareBar</name>
    <message>
        <source>File to compare with</source>
        <translation>Datei zum Vergleich</translation>
    </message>
    <message>
        <source>Node to compare with</source>
        <translation>Knoten zum Vergleich</translation>
    </message>
    <message>
        <source>Way to compare</source>
        <translation>Art des Vergleichs</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Trennlinie</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Im Wechsel</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>End the comparison</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleich mit</translation>
    </message>
    <message>
        <source>This image</source>
        <translation>Dieses Bild</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>The same node</source>
        <translation>Derselbe Knoten</translation>
    </message>
    <message>
        <source>Unfiltered</source>
        <translation>Ungefiltert</translation>
    </message>
    <message>
        <source>A and B have the same values</source>
        <translation>A und B haben dieselben Werte</translation>
    </message>
    <message>
        <source>PSNR %1 dB</source>
        <translation>PSNR %1 dB</translation>
    </message>
    <message>
        <source>SSIM %1</source>
        <translation>SSIM %1</translation>
    </message>
    <message>
        <source>for a range of %1</source>
        <translation>bei Wertebereich %1</translation>
    </message>
    <message>
        <source>largest difference %1</source>
        <translation>größte Differenz %1</translation>
    </message>
    <message>
        <source>Of the whole plane in view and all its channels, with B as the reference.</source>
        <translation>Über die ganze gezeigte Ebene und alle ihre Kanäle, mit B als Referenz.</translation>
    </message>
    <message>
        <source>Same contrast</source>
        <translation>Gleicher Kontrast</translation>
    </message>
    <message>
        <source>%1 left out</source>
        <translation>%1 ausgelassen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ContrastEdits</name>
    <message>
        <source>The file&apos;s window</source>
        <translation>Fenster der Datei</translation>
    </message>
    <message>
        <source>CT: brain</source>
        <translation>CT: Gehirn</translation>
    </message>
    <message>
        <source>CT: soft tissue</source>
        <translation>CT: Weichgewebe</translation>
    </message>
    <message>
        <source>CT: liver</source>
        <translation>CT: Leber</translation>
    </message>
    <message>
        <source>CT: lungs</source>
        <translation>CT: Lunge</translation>
    </message>
    <message>
        <source>CT: bone</source>
        <translation>CT: Knochen</translation>
    </message>
    <message>
        <source>Change contrast</source>
        <translation>Kontrast ändern</translation>
    </message>
</context>
<context>
    <name>reticle::ui::CorrectionsForm</name>
    <message>
        <source>Interval (s)</source>
        <translation>Intervall (s)</translation>
    </message>
    <message>
        <source>The time from one time point to the next.</source>
        <translation>Die Zeit von einem Zeitpunkt zum nächsten.</translation>
    </message>
    <message>
        <source>Interleaved channels</source>
        <translation>Verschränkte Kanäle</translation>
    </message>
    <message>
        <source>How many of the stored planes in turn are channels.</source>
        <translation>Wie viele aufeinanderfolgende gespeicherte Ebenen jeweils Kanäle sind.</translation>
    </message>
    <message>
        <source>Planes per time point</source>
        <translation>Ebenen je Zeitpunkt</translation>
    </message>
    <message>
        <source>How many planes make one volume of a time series.</source>
        <translation>Wie viele Ebenen ein Volumen einer Zeitserie bilden.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Pixel size along %1</source>
        <translation>Pixelgröße in %1</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The unit that these numbers are in. Choosing another does not convert them.</source>
        <translation>Die Einheit dieser Zahlen. Die Wahl einer anderen rechnet sie nicht um.</translation>
    </message>
    <message>
        <source>What the stored %1 is</source>
        <translation>Bedeutung der gespeicherten Achse %1</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Axis order</source>
        <translation>Achsenreihenfolge</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>keine Einheit</translation>
    </message>
    <message>
        <source>Stored %1 (%2) is</source>
        <translation>%1 der Datei (%2) ist</translation>
    </message>
    <message>
        <source>Pixel size (x, y, z)</source>
        <translation>Pixelgröße (x, y, z)</translation>
    </message>
</context>
<context>
    <name>reticle::ui::CurveEditor</name>
    <message>
        <source>Click to add a stop, double-click to colour it, right-click to remove it.</source>
        <translation>Klick fügt einen Farbpunkt hinzu, Doppelklick färbt ihn, Rechtsklick entfernt ihn.</translation>
    </message>
    <message>
        <source>Click to add a point, drag to move it, right-click to remove it. With Shift, all of them move. Behind them is the volume&apos;s histogram.</source>
        <translation>Klick fügt einen Punkt hinzu, Ziehen verschiebt ihn, Rechtsklick entfernt ihn. Mit der Umschalttaste bewegen sich alle. Dahinter liegt das Histogramm des Volumens.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
</context>
<context>
    <name>reticle::ui::DeviceMenu</name>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>Show Frames Straight from the GPU</source>
        <translation>Frames direkt von der GPU anzeigen</translation>
    </message>
    <message>
        <source>CUDA-OpenGL interop. Turn it off if a display driver has trouble with it.</source>
        <translation>CUDA-OpenGL-Interop. Schalten Sie es aus, wenn ein Grafiktreiber damit Probleme hat.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>All GPUs for Saves and Batches (%1)</source>
        <translation>Alle GPUs für Speichern und Stapelverarbeitung (%1)</translation>
    </message>
    <message>
        <source>These GPUs for Saves and Batches (%1)</source>
        <translation>Diese GPUs für Speichern und Stapelverarbeitung (%1)</translation>
    </message>
</context>
<context>
    <name>reticle::ui::DisplayPanel</name>
    <message>
        <source>These change the finished 3D picture. The volume&apos;s own range is with the node.</source>
        <translation>Dies ändert das fertige 3D-Bild. Den Wertebereich des Volumens stellen Sie am Knoten ein.</translation>
    </message>
    <message>
        <source>Automatic contrast</source>
        <translation>Automatischer Kontrast</translation>
    </message>
    <message>
        <source>Darkest value</source>
        <translation>Dunkelster Wert</translation>
    </message>
    <message>
        <source>Brightest value</source>
        <translation>Hellster Wert</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Sets the contrast from percentiles of a fixed sample of the image.</source>
        <translation>Setzt den Kontrast nach Perzentilen einer festen Stichprobe des Bilds.</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>Farbtabelle</translation>
    </message>
    <message>
        <source>Change colour map</source>
        <translation>Farbtabelle ändern</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>Change gamma</source>
        <translation>Gamma ändern</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message numerus="yes">
        <source>At most %n channel(s) can be shown at once.</source>
        <translation>
            <numerusform>Höchstens %n Kanal kann gleichzeitig angezeigt werden.</numerusform>
            <numerusform>Höchstens %n Kanäle können gleichzeitig angezeigt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show or hide a channel</source>
        <translation>Kanal ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>“%1” is no number. Write it with a decimal point.</source>
        <translation>„%1“ ist keine Zahl. Schreiben Sie sie mit Dezimalpunkt.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>The file&apos;s own windows, and those for CT.</source>
        <translation>Die eigenen Fenster der Datei und die für CT.</translation>
    </message>
    <message>
        <source>%1	W %2, L %3</source>
        <translation>%1	W %2, L %3</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Streckung</translation>
    </message>
    <message>
        <source>A logarithmic or asinh stretch brings out faint values beside bright ones.</source>
        <translation>Eine logarithmische oder Asinh-Streckung hebt schwache Werte neben hellen hervor.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Asinh</source>
        <translation>Asinh</translation>
    </message>
    <message>
        <source>Change the stretch</source>
        <translation>Streckung ändern</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Change the exposure</source>
        <translation>Belichtung ändern</translation>
    </message>
    <message>
        <source>In stops: each doubles the brightness.</source>
        <translation>In Blendenstufen: Jede verdoppelt die Helligkeit.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Document</name>
    <message>
        <source>No image</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>Reset display</source>
        <translation>Anzeige zurücksetzen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Editor</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ExperimentDialog</name>
    <message>
        <source>The Images of the Experiment</source>
        <translation>Die Bilder des Experiments</translation>
    </message>
    <message>
        <source>Folder or file</source>
        <translation>Ordner oder Datei</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>The Folder of the Experiment</source>
        <translation>Der Ordner des Experiments</translation>
    </message>
    <message>
        <source>Only names with</source>
        <translation>Nur Namen mit</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Such as {condition}_{well}_w{c}.tif</source>
        <translation>Etwa {condition}_{well}_w{c}.tif</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Each field becomes a column, and can have any name. Files that differ only in {c}, {z} or {t} are the channels, planes or time points of one image.</source>
        <translation>Jedes Feld wird eine Spalte und kann beliebig heißen. Dateien, die sich nur in {c}, {z} oder {t} unterscheiden, sind die Kanäle, Ebenen oder Zeitpunkte eines Bildes.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Tabellenblatt</translation>
    </message>
    <message>
        <source>A CSV file with more columns, such as each well&apos;s dose</source>
        <translation>Eine CSV-Datei mit weiteren Spalten, etwa der Dosis jedes Wells</translation>
    </message>
    <message>
        <source>Choose a Sheet</source>
        <translation>Tabellenblatt wählen</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.tsv *.txt)</source>
        <translation>Tabellenblätter (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Listing the images…</source>
        <translation>Die Bilder werden aufgelistet…</translation>
    </message>
    <message>
        <source>Files: %L1. Images: %L2.</source>
        <translation>Dateien: %L1. Bilder: %L2.</translation>
    </message>
    <message>
        <source>Not usable: %L1.</source>
        <translation>Nicht verwendbar: %L1.</translation>
    </message>
    <message>
        <source>Each series of a file is an image</source>
        <translation>Jede Serie einer Datei ist ein Bild</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ExperimentList</name>
    <message>
        <source>Set up the experiment</source>
        <translation>Experiment einrichten</translation>
    </message>
    <message>
        <source>Leave an image out</source>
        <translation>Ein Bild auslassen</translation>
    </message>
    <message>
        <source>Take an image back in</source>
        <translation>Ein Bild wieder aufnehmen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ExperimentPanel</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Views of the experiment</source>
        <translation>Ansichten des Experiments</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>With the columns that the plot, a gate or a formula uses.</source>
        <translation>Mit den Spalten, die das Diagramm, ein Gate oder eine Formel verwendet.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Listing the images…</source>
        <translation>Die Bilder werden aufgelistet…</translation>
    </message>
    <message>
        <source>No images</source>
        <translation>Keine Bilder</translation>
    </message>
    <message>
        <source>%L1 of %L2 images</source>
        <translation>%L1 von %L2 Bildern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln Bild</numerusform>
            <numerusform>%Ln Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <translation>%L1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%L1 left out</source>
        <translation>%L1 ausgelassen</translation>
    </message>
    <message>
        <source>%L1 with warnings</source>
        <translation>%L1 mit Warnungen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>Add Measure to the graph, or choose a recipe. The results of all images appear here.</source>
        <translation>Fügen Sie dem Graphen Messen hinzu, oder wählen Sie ein Rezept. Hier erscheinen die Ergebnisse aller Bilder.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ExportDialog</name>
    <message>
        <source>Export a Picture or a Movie</source>
        <translation>Bild oder Film exportieren</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Art</translation>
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
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>Numbered PNG pictures</source>
        <translation>Nummerierte PNG-Bilder</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Planes across %1</source>
        <translation>Ebenen quer zu %1</translation>
    </message>
    <message>
        <source>A still picture</source>
        <translation>Standbild</translation>
    </message>
    <message>
        <source>A turntable movie</source>
        <translation>Film mit Rundumdrehung</translation>
    </message>
    <message>
        <source>A movie through the key frames</source>
        <translation>Film durch die Keyframes</translation>
    </message>
    <message>
        <source>A movie through the slices</source>
        <translation>Film durch die Schichten</translation>
    </message>
    <message>
        <source>A movie through time</source>
        <translation>Film durch die Zeit</translation>
    </message>
    <message>
        <source>8-bit RGB, as the window shows it.</source>
        <translation>8-Bit-RGB, wie im Fenster angezeigt.</translation>
    </message>
    <message>
        <source>%1 frames, which last %2 s.</source>
        <translation>%1 Frames, Dauer %2 s.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::FigureDialog</name>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Add to the figure</source>
        <translation>Zur Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Change the figure</source>
        <translation>Abbildung ändern</translation>
    </message>
    <message>
        <source>Panels and their captions</source>
        <translation>Teilbilder und ihre Beschriftungen</translation>
    </message>
    <message>
        <source>Change a caption</source>
        <translation>Beschriftung ändern</translation>
    </message>
    <message>
        <source>Add the View</source>
        <translation>Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Adds what the canvas shows now.</source>
        <translation>Fügt hinzu, was die Bildfläche gerade zeigt.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Says where the selected panel&apos;s file is now, if it has been moved.</source>
        <translation>Gibt an, wo die Datei des gewählten Teilbilds jetzt liegt, falls sie verschoben wurde.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove a panel</source>
        <translation>Teilbild entfernen</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Teilbilder</translation>
    </message>
    <message>
        <source>Double-click a caption to change it.</source>
        <translation>Doppelklicken Sie auf eine Beschriftung, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>The same in all panels</source>
        <translation>In allen Teilbildern gleich</translation>
    </message>
    <message>
        <source>The same in each row</source>
        <translation>In jeder Zeile gleich</translation>
    </message>
    <message>
        <source>Each panel&apos;s own</source>
        <translation>Je Teilbild</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Scale bars</source>
        <translation>Maßstabsbalken</translation>
    </message>
    <message>
        <source>Colour bars</source>
        <translation>Farbskalen</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Move a panel</source>
        <translation>Teilbild verschieben</translation>
    </message>
    <message>
        <source>Show an image as it should look, and add the view.</source>
        <translation>Zeigen Sie ein Bild so an, wie es aussehen soll, und fügen Sie die Ansicht hinzu.</translation>
    </message>
    <message>
        <source>%1 × %2 mm, about %3 × %4 pixels</source>
        <translation>%1 × %2 mm, etwa %3 × %4 Pixel</translation>
    </message>
    <message>
        <source>Outlines of regions</source>
        <translation>Umrisse der Regionen</translation>
    </message>
    <message>
        <source>Automatic, or such as 20 µm</source>
        <translation>Automatisch oder etwa 20 µm</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>Maßstabsbalken</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Überlagerung</translation>
    </message>
    <message>
        <source>Mark a panel</source>
        <translation>Teilbild markieren</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Drag on a panel, from the arrow&apos;s tail to its tip.</source>
        <translation>Ziehen Sie auf einem Teilbild vom Ende des Pfeils zu seiner Spitze.</translation>
    </message>
    <message>
        <source>Click on a panel, where the text is to begin.</source>
        <translation>Klicken Sie auf ein Teilbild, wo der Text beginnen soll.</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Drag across a detail of a panel, to show it enlarged in a corner.</source>
        <translation>Ziehen Sie über ein Detail eines Teilbilds, um es vergrößert in einer Ecke zu zeigen.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Removes the selected panel&apos;s arrows, texts and inset.</source>
        <translation>Entfernt die Pfeile, Texte und den Ausschnitt des gewählten Teilbilds.</translation>
    </message>
    <message>
        <source>Its Channels</source>
        <translation>Ihre Kanäle</translation>
    </message>
    <message>
        <source>Adds a panel for each channel that the canvas shows, and one of their merge.</source>
        <translation>Fügt ein Teilbild für jeden gezeigten Kanal und eines mit ihrer Überlagerung hinzu.</translation>
    </message>
    <message>
        <source>Its Four Panes</source>
        <translation>Ihre vier Felder</translation>
    </message>
    <message>
        <source>Adds the three slices and the 3D view.</source>
        <translation>Fügt die drei Schnitte und die 3D-Ansicht hinzu.</translation>
    </message>
    <message>
        <source>Channels&apos; names</source>
        <translation>Namen der Kanäle</translation>
    </message>
    <message>
        <source>Time stamps</source>
        <translation>Zeitstempel</translation>
    </message>
</context>
<context>
    <name>reticle::ui::FigurePreview</name>
    <message>
        <source>Preview of the figure</source>
        <translation>Vorschau der Abbildung</translation>
    </message>
</context>
<context>
    <name>reticle::ui::FileDialogs</name>
    <message>
        <source>Open an Image</source>
        <translation>Bild öffnen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Open a Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Open Raw Data</source>
        <translation>Rohdaten öffnen</translation>
    </message>
    <message>
        <source>Open a Graph</source>
        <translation>Graph öffnen</translation>
    </message>
    <message>
        <source>Graphs, and results that carry one</source>
        <translation>Graphen und Ergebnisse, die einen enthalten</translation>
    </message>
    <message>
        <source>Save the Graph</source>
        <translation>Graph speichern</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Replace the File?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Export the Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Save as Displayed</source>
        <translation>Wie angezeigt speichern</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>Ergebnis speichern</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Replace the Original?</source>
        <translation>Original ersetzen?</translation>
    </message>
    <message>
        <source>This image is open. Its original pixels would be lost for good. Replace it?</source>
        <translation>Dieses Bild ist geöffnet. Seine Originalpixel gingen endgültig verloren. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace the Files?</source>
        <translation>Dateien ersetzen?</translation>
    </message>
    <message>
        <source>Files such as %1 exist already. Replace them?</source>
        <translation>Dateien wie %1 existieren bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The Project Has Changed</source>
        <translation>Das Projekt wurde geändert</translation>
    </message>
    <message>
        <source>Another window or program has saved this project since. Replacing it would lose that work.</source>
        <translation>Ein anderes Fenster oder Programm hat dieses Projekt inzwischen gespeichert. Beim Ersetzen ginge diese Arbeit verloren.</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save under Another Name…</source>
        <translation>Unter anderem Namen speichern…</translation>
    </message>
    <message>
        <source>Import Regions</source>
        <translation>Regionen importieren</translation>
    </message>
    <message>
        <source>Export Regions</source>
        <translation>Regionen exportieren</translation>
    </message>
    <message>
        <source>Store the Classifier</source>
        <translation>Den Klassifikator speichern</translation>
    </message>
</context>
<context>
    <name>reticle::ui::FilesPanel</name>
    <message>
        <source>Folder above</source>
        <translation>Übergeordneter Ordner</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Nach Name filtern</translation>
    </message>
    <message>
        <source>Open as a stack</source>
        <translation>Als Stapel öffnen</translation>
    </message>
    <message>
        <source>Follow new files</source>
        <translation>Neuen Dateien folgen</translation>
    </message>
    <message>
        <source>Opens each new image as soon as it is whole.</source>
        <translation>Öffnet jedes neue Bild, sobald es vollständig ist.</translation>
    </message>
    <message>
        <source>No folder</source>
        <translation>Kein Ordner</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n Bild</numerusform>
            <numerusform>%n Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Stacks the DICOM slices or numbered planes that are listed here.</source>
        <translation>Stapelt die DICOM-Schichten oder nummerierten Ebenen, die hier aufgeführt sind.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::FilesView</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open as Raw Data…</source>
        <translation>Als Rohdaten öffnen…</translation>
    </message>
    <message>
        <source>No name matches.</source>
        <translation>Kein Name passt.</translation>
    </message>
    <message>
        <source>No images here yet.</source>
        <translation>Hier sind noch keine Bilder.</translation>
    </message>
    <message>
        <source>Open an image or a folder to browse it here.</source>
        <translation>Öffnen Sie ein Bild oder einen Ordner, um hier zu blättern.</translation>
    </message>
    <message>
        <source>Show as a Layer</source>
        <translation>Als Layer zeigen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::GateEdits</name>
    <message>
        <source>Add a gate</source>
        <translation>Gate hinzufügen</translation>
    </message>
    <message>
        <source>Move the gate</source>
        <translation>Gate verschieben</translation>
    </message>
    <message>
        <source>Change the gate</source>
        <translation>Gate ändern</translation>
    </message>
</context>
<context>
    <name>reticle::ui::GraphEdits</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation>%1 umschalten</translation>
    </message>
    <message>
        <source>Rewire %1</source>
        <translation>%1 neu verbinden</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Turn the volume</source>
        <translation>Volumen drehen</translation>
    </message>
    <message>
        <source>Add a key frame</source>
        <translation>Keyframe hinzufügen</translation>
    </message>
    <message>
        <source>Clear the graph</source>
        <translation>Graphen leeren</translation>
    </message>
    <message>
        <source>Make %1 the result</source>
        <translation>%1 zum Ergebnis machen</translation>
    </message>
    <message>
        <source>Share the corrections</source>
        <translation>Korrekturen teilen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>%1, copy</source>
        <translation>%1, Kopie</translation>
    </message>
</context>
<context>
    <name>reticle::ui::GraphPainter</name>
    <message>
        <source>Open one, or drop it here</source>
        <translation>Öffnen oder hier ablegen</translation>
    </message>
    <message>
        <source>%1 · corrected</source>
        <translation>%1 · korrigiert</translation>
    </message>
    <message>
        <source>result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>reticle::ui::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Switch On or Off</source>
        <translation>Ein- oder ausschalten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1 is selected.</source>
        <translation>%1 ist ausgewählt.</translation>
    </message>
    <message>
        <source>Find a filter</source>
        <translation>Filter suchen</translation>
    </message>
    <message>
        <source>Add Filter…</source>
        <translation>Filter hinzufügen…</translation>
    </message>
    <message>
        <source>Add Branch…</source>
        <translation>Zweig hinzufügen…</translation>
    </message>
    <message>
        <source>Take %1 From</source>
        <translation>Eingang „%1“ von</translation>
    </message>
    <message>
        <source>Use as %1</source>
        <translation>Als Eingang „%1“ verwenden</translation>
    </message>
    <message>
        <source>Drag to a node to make this its input, or to the space below to start a branch.</source>
        <translation>Ziehen Sie auf einen Knoten, um dies zu seinem Eingang zu machen, oder auf die Fläche darunter, um einen Zweig zu beginnen.</translation>
    </message>
    <message>
        <source>A node that is off passes its input on.</source>
        <translation>Ein ausgeschalteter Knoten reicht seine Eingabe weiter.</translation>
    </message>
    <message>
        <source>Click to show, drag to reorder. The time is for one plane.</source>
        <translation>Klicken zum Anzeigen, Ziehen zum Umordnen. Die Zeit gilt für eine Ebene.</translation>
    </message>
    <message>
        <source>Make This the Result</source>
        <translation>Zum Ergebnis machen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Rename the Node</source>
        <translation>Knoten umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>reticle::ui::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>This plane&apos;s values, with counts on a logarithmic scale. Drag a handle, or the space between them.</source>
        <translation>Die Werte dieser Ebene, mit logarithmischer Häufigkeit. Ziehen Sie einen Griff oder den Bereich dazwischen.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ImageFacts</name>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Pixelabstand</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Time points</source>
        <translation>Zeitpunkte</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
</context>
<context>
    <name>reticle::ui::InputList</name>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Finished before</source>
        <translation>Bereits fertig</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::KeyFrameBar</name>
    <message>
        <source>Key frame</source>
        <translation>Keyframe</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Puts the present settings into the chosen key frame.</source>
        <translation>Übernimmt die aktuellen Einstellungen in den gewählten Keyframe.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removes the chosen key frame.</source>
        <translation>Entfernt den gewählten Keyframe.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Appends the present settings. A key-frame movie passes through them all.</source>
        <translation>Hängt die aktuellen Einstellungen an. Ein Keyframe-Film durchläuft sie alle.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Go to a key frame</source>
        <translation>Zu Keyframe gehen</translation>
    </message>
    <message>
        <source>Replace a key frame</source>
        <translation>Keyframe ersetzen</translation>
    </message>
    <message>
        <source>Remove a key frame</source>
        <translation>Keyframe entfernen</translation>
    </message>
    <message>
        <source>Key frame %1</source>
        <translation>Keyframe %1</translation>
    </message>
</context>
<context>
    <name>reticle::ui::LabelEditor</name>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umranden</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Wachsen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schneiden</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Delete Object</source>
        <translation>Objekt löschen</translation>
    </message>
    <message>
        <source>Keep One</source>
        <translation>Eines behalten</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Schere</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>Interpolieren</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Name a label</source>
        <translation>Label benennen</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>Bearbeitung verwerfen</translation>
    </message>
    <message>
        <source>Keep the edits</source>
        <translation>Bearbeitung behalten</translation>
    </message>
    <message>
        <source>The labels that you edited on this image are kept, and come back with Edit Labels.</source>
        <translation>Die auf diesem Bild bearbeiteten Labels bleiben erhalten und kommen mit „Labels bearbeiten“ zurück.</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>A node before %1 has changed. This image keeps the labels that you edited, so the change does not reach it, unless you discard your edits.</source>
        <translation>Ein Knoten vor %1 hat sich geändert. Dieses Bild behält die bearbeiteten Labels; die Änderung erreicht es nur, wenn Sie Ihre Bearbeitung verwerfen.</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>Bearbeitung behalten</translation>
    </message>
</context>
<context>
    <name>reticle::ui::LabelPanel</name>
    <message>
        <source>Labels over</source>
        <translation>Labels über</translation>
    </message>
    <message>
        <source>Style of the labels</source>
        <translation>Stil der Labels</translation>
    </message>
    <message>
        <source>Colours and outlines</source>
        <translation>Farben und Umrisse</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Umrisse</translation>
    </message>
    <message>
        <source>Opacity of the labels</source>
        <translation>Deckkraft der Labels</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Change how labels look</source>
        <translation>Aussehen der Labels ändern</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>reticle::ui::LayerEdits</name>
    <message>
        <source>Remove a layer</source>
        <translation>Layer entfernen</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Layer hinzufügen</translation>
    </message>
    <message>
        <source>Move a layer</source>
        <translation>Layer verschieben</translation>
    </message>
    <message>
        <source>Change a layer</source>
        <translation>Layer ändern</translation>
    </message>
</context>
<context>
    <name>reticle::ui::LayerPanel</name>
    <message>
        <source>Blending</source>
        <translation>Mischung</translation>
    </message>
    <message>
        <source>Style of the layer&apos;s labels</source>
        <translation>Darstellung der Labels des Layers</translation>
    </message>
    <message>
        <source>Colours of the layer&apos;s labels</source>
        <translation>Farben der Labels des Layers</translation>
    </message>
    <message>
        <source>Threshold of the layer</source>
        <translation>Schwellenwert des Layers</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>Aufhellen</translation>
    </message>
    <message>
        <source>Colours and outlines</source>
        <translation>Farben und Umrisse</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Umrisse</translation>
    </message>
    <message>
        <source>One for each object</source>
        <translation>Eine je Objekt</translation>
    </message>
    <message>
        <source>Opacity of the layer</source>
        <translation>Deckkraft des Layers</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>Values up to this are hidden. With a colour map that has two sides, so are those down to minus this.</source>
        <translation>Werte bis hierher werden ausgeblendet. Bei einer zweiseitigen Farbtabelle auch die bis zum negativen Wert.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Raise the layer</source>
        <translation>Layer anheben</translation>
    </message>
    <message>
        <source>Lower the layer</source>
        <translation>Layer absenken</translation>
    </message>
    <message>
        <source>Remove the layer</source>
        <translation>Den Layer entfernen</translation>
    </message>
    <message>
        <source>Show or hide a layer</source>
        <translation>Layer ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Change a layer</source>
        <translation>Layer ändern</translation>
    </message>
    <message>
        <source>Change the threshold</source>
        <translation>Schwellenwert ändern</translation>
    </message>
    <message>
        <source>“%1” is no number. Write it with a decimal point.</source>
        <translation>„%1“ ist keine Zahl. Schreiben Sie sie mit Dezimalpunkt.</translation>
    </message>
    <message>
        <source>It holds labels</source>
        <translation>Enthält Labels</translation>
    </message>
    <message>
        <source>Chequerboard</source>
        <translation>Schachbrett</translation>
    </message>
</context>
<context>
    <name>reticle::ui::MainWindow</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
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
        <source>Add &amp;Filter…</source>
        <translation>&amp;Filter hinzufügen…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Branch…</source>
        <translation>&amp;Zweig hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Cancel Work</source>
        <translation>Berechnung &amp;abbrechen</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>F&amp;ortsetzen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Recipes</source>
        <translation>&amp;Rezepte</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Reticle</source>
        <translation>Über &amp;Reticle</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Reticle %1

Filters images and volumes live, on the GPU or the CPU.
Free software under the MIT licence.</source>
        <translation>Reticle %1

Filtert Bilder und Volumen live, auf der GPU oder der CPU.
Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>In the menu %1</source>
        <translation>Im Menü %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Find a command or a filter</source>
        <translation>Befehl oder Filter suchen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open Pro&amp;ject…</source>
        <translation>Pro&amp;jekt öffnen…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Project</source>
        <translation>&amp;Projekt speichern</translation>
    </message>
    <message>
        <source>Save Project As…</source>
        <translation>Projekt speichern unter…</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>&amp;Ungespeicherte Arbeit wiederherstellen…</translation>
    </message>
    <message>
        <source>There is no work to recover.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>Open &amp;Graph…</source>
        <translation>&amp;Graph öffnen…</translation>
    </message>
    <message>
        <source>Save Gr&amp;aph…</source>
        <translation>G&amp;raph speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Open Image…</source>
        <translation>Bild ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open Ra&amp;w Data…</source>
        <translation>Ro&amp;hdaten öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Previous Image</source>
        <translation>&amp;Vorheriges Bild</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>&amp;Nächstes Bild</translation>
    </message>
    <message>
        <source>R&amp;eload</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Choose a Series…</source>
        <translation>Serie &amp;wählen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Save Result…</source>
        <translation>Ergebnis &amp;speichern…</translation>
    </message>
    <message>
        <source>Save as Numbered P&amp;lanes…</source>
        <translation>Als nummerierte &amp;Ebenen speichern…</translation>
    </message>
    <message>
        <source>Save as &amp;Displayed…</source>
        <translation>Wie &amp;angezeigt speichern…</translation>
    </message>
    <message>
        <source>Save &amp;Table…</source>
        <translation>&amp;Tabelle speichern…</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>E&amp;xport a Picture or a Movie…</source>
        <translation>Bild oder Film e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Batch: %1</source>
        <translation>Stapelverarbeitung: %1</translation>
    </message>
    <message>
        <source>Run on Man&amp;y Files…</source>
        <translation>Auf viele &amp;Dateien anwenden…</translation>
    </message>
    <message>
        <source>Save result</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>&amp;Publizieren</translation>
    </message>
    <message>
        <source>A file is still being saved. Export the figure when that is done.</source>
        <translation>Eine Datei wird noch gespeichert. Exportieren Sie die Abbildung danach.</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Abbildung…</translation>
    </message>
    <message>
        <source>&amp;Add the View to the Figure</source>
        <translation>Ansicht zur Abbildung &amp;hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>The figure has %n panel(s).</source>
        <translation>
            <numerusform>Die Abbildung hat %n Teilbild.</numerusform>
            <numerusform>Die Abbildung hat %n Teilbilder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy &amp;Methods</source>
        <translation>&amp;Methodentext kopieren</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Weitere Werkzeuge</translation>
    </message>
    <message>
        <source>Docks</source>
        <translation>Docks</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Batch Running</source>
        <translation>Stapelverarbeitung läuft</translation>
    </message>
    <message>
        <source>A batch is still running. Quit and stop it? What is finished is kept.</source>
        <translation>Eine Stapelverarbeitung läuft noch. Abbrechen und beenden? Fertiges bleibt erhalten.</translation>
    </message>
    <message>
        <source>A file is still being saved. Quit and give it up?</source>
        <translation>Eine Datei wird noch gespeichert. Verwerfen und beenden?</translation>
    </message>
    <message>
        <source>Still Saving</source>
        <translation>Speichern läuft noch</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>There is unsaved work. Save it as a project first?</source>
        <translation>Es gibt ungespeicherte Arbeit. Zuerst als Projekt speichern?</translation>
    </message>
    <message>
        <source>Run the Graph&apos;s Code?</source>
        <translation>Code des Graphen ausführen?</translation>
    </message>
    <message>
        <source>This graph carries program code. Run it only if you trust where it came from: it can do whatever you can do on this computer.</source>
        <translation>Dieser Graph enthält Programmcode. Führen Sie ihn nur aus, wenn Sie der Quelle vertrauen: Er kann alles tun, was Sie auf diesem Computer tun können.</translation>
    </message>
    <message>
        <source>Run the Code</source>
        <translation>Code ausführen</translation>
    </message>
    <message>
        <source>Open without Running It</source>
        <translation>Ohne Ausführen öffnen</translation>
    </message>
    <message>
        <source>Recover Unsaved Work?</source>
        <translation>Ungespeicherte Arbeit wiederherstellen?</translation>
    </message>
    <message>
        <source>Reticle has ended unexpectedly, with work from %1 that was not saved.</source>
        <translation>Reticle wurde unerwartet beendet. Es gibt ungespeicherte Arbeit vom %1.</translation>
    </message>
    <message>
        <source>Recover It</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Reticle has ended unexpectedly before. The File menu can recover the work that was not saved.</source>
        <translation>Reticle wurde zuvor unerwartet beendet. Im Menü „Datei“ können Sie die ungespeicherte Arbeit wiederherstellen.</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;2D Planes</source>
        <translation>&amp;2D-Ebenen</translation>
    </message>
    <message>
        <source>&amp;3D Volume</source>
        <translation>&amp;3D-Volumen</translation>
    </message>
    <message>
        <source>Three &amp;Slices and 3D</source>
        <translation>Drei &amp;Schnitte und 3D</translation>
    </message>
    <message>
        <source>&amp;Pin the View While Editing Other Nodes</source>
        <translation>Ansicht beim Bearbeiten anderer Knoten &amp;fixieren</translation>
    </message>
    <message>
        <source>&amp;Metadata</source>
        <translation>&amp;Metadaten</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ins Fenster &amp;einpassen</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>Automatic &amp;Contrast</source>
        <translation>&amp;Automatischer Kontrast</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>Ortho</source>
        <translation>Ortho</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Dock</source>
        <translation>Zum &amp;nächsten Dock</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes when Reticle is started next.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Reticle.</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>&amp;Untersuchen</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Compare with a &amp;File…</source>
        <translation>Mit &amp;Datei vergleichen…</translation>
    </message>
    <message>
        <source>Draw a &amp;Rectangle</source>
        <translation>&amp;Rechteck zeichnen</translation>
    </message>
    <message>
        <source>Draw an &amp;Ellipse</source>
        <translation>&amp;Ellipse zeichnen</translation>
    </message>
    <message>
        <source>Draw a &amp;Polygon</source>
        <translation>&amp;Polygon zeichnen</translation>
    </message>
    <message>
        <source>Measure a &amp;Line</source>
        <translation>&amp;Linie messen</translation>
    </message>
    <message>
        <source>Mark a Poi&amp;nt</source>
        <translation>Punkt &amp;markieren</translation>
    </message>
    <message>
        <source>Click each corner. A double-click closes the polygon.</source>
        <translation>Klicken Sie auf jede Ecke. Ein Doppelklick schließt das Polygon.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>V&amp;olume</source>
        <translation>&amp;Volumen</translation>
    </message>
    <message>
        <source>Clip &amp;Box</source>
        <translation>Schnitt&amp;box</translation>
    </message>
    <message>
        <source>Clip box</source>
        <translation>Schnittbox</translation>
    </message>
    <message>
        <source>Clip &amp;Plane</source>
        <translation>Schnitt&amp;ebene</translation>
    </message>
    <message>
        <source>Clip plane</source>
        <translation>Schnittebene</translation>
    </message>
    <message>
        <source>&amp;Look From</source>
        <translation>Blick &amp;von</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>&amp;Vorn</translation>
    </message>
    <message>
        <source>&amp;Behind</source>
        <translation>&amp;Hinten</translation>
    </message>
    <message>
        <source>&amp;Left of the Front View</source>
        <translation>&amp;Links der Vorderansicht</translation>
    </message>
    <message>
        <source>&amp;Right of the Front View</source>
        <translation>&amp;Rechts der Vorderansicht</translation>
    </message>
    <message>
        <source>&amp;Above</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>B&amp;elow</source>
        <translation>&amp;Unten</translation>
    </message>
    <message>
        <source>&amp;Crosshair</source>
        <translation>&amp;Fadenkreuz</translation>
    </message>
    <message>
        <source>Add a &amp;Key Frame</source>
        <translation>&amp;Keyframe hinzufügen</translation>
    </message>
    <message>
        <source>Key frame %1</source>
        <translation>Keyframe %1</translation>
    </message>
    <message>
        <source>C&amp;lear the Graph</source>
        <translation>Graphen &amp;leeren</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Close the Image</source>
        <translation>Bild schließen</translation>
    </message>
    <message>
        <source>The files in this folder are numbered, but do not say that they are planes of one image.</source>
        <translation>Die Dateien in diesem Ordner sind nummeriert, sagen aber nicht, dass sie Ebenen eines Bildes sind.</translation>
    </message>
    <message>
        <source>Open as a Stack</source>
        <translation>Als Stapel öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) came with this one.</source>
        <translation>
            <numerusform>Mit dieser kam %n weitere Datei.</numerusform>
            <numerusform>Mit dieser kamen %n weitere Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show as Layers</source>
        <translation>Als Layer zeigen</translation>
    </message>
    <message>
        <source>This image can be shown over %1.</source>
        <translation>Dieses Bild kann über %1 gezeigt werden.</translation>
    </message>
    <message>
        <source>Show as a Layer</source>
        <translation>Als Layer zeigen</translation>
    </message>
    <message>
        <source>Restore the display</source>
        <translation>Anzeige wiederherstellen</translation>
    </message>
    <message>
        <source>Measure an An&amp;gle</source>
        <translation>&amp;Winkel messen</translation>
    </message>
    <message>
        <source>Click one end, the vertex and the other end.</source>
        <translation>Klicken Sie auf ein Ende, den Scheitel und das andere Ende.</translation>
    </message>
    <message>
        <source>Show the Node as a La&amp;yer</source>
        <translation>Knoten als La&amp;yer zeigen</translation>
    </message>
    <message>
        <source>&amp;Add a File as a Layer…</source>
        <translation>Datei als Layer &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Enlarge the Pa&amp;ne</source>
        <translation>Teilansicht ver&amp;größern</translation>
    </message>
    <message>
        <source>&amp;Straighten the Slices</source>
        <translation>Schichten gerade &amp;richten</translation>
    </message>
    <message>
        <source>Choose the Table&apos;s C&amp;olumns…</source>
        <translation>S&amp;palten der Tabelle wählen…</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Spalten…</translation>
    </message>
    <message>
        <source>Enlarge the &amp;Table</source>
        <translation>&amp;Tabelle vergrößern</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>E&amp;xperiment</source>
        <translation>E&amp;xperiment</translation>
    </message>
    <message>
        <source>&amp;Images of the Experiment…</source>
        <translation>&amp;Bilder des Experiments…</translation>
    </message>
    <message>
        <source>Images…</source>
        <translation>Bilder…</translation>
    </message>
    <message>
        <source>&amp;Leave the Image Out…</source>
        <translation>Bild &amp;auslassen…</translation>
    </message>
    <message>
        <source>&amp;Hold Automatic Levels for All Images</source>
        <translation>Automatische Schwellen für alle Bilder &amp;festhalten</translation>
    </message>
    <message>
        <source>Add the &amp;Plot to the Figure</source>
        <translation>&amp;Diagramm zur Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>Save the &amp;Tests…</source>
        <translation>&amp;Tests speichern…</translation>
    </message>
    <message>
        <source>tests</source>
        <translation>tests</translation>
    </message>
    <message>
        <source>&amp;Save All Results…</source>
        <translation>Alle Ergebnisse &amp;speichern…</translation>
    </message>
    <message>
        <source>Save All…</source>
        <translation>Alles speichern…</translation>
    </message>
    <message>
        <source>&amp;Close the Experiment</source>
        <translation>Experiment s&amp;chließen</translation>
    </message>
    <message>
        <source>Close the experiment</source>
        <translation>Experiment schließen</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Leave the Image Out</source>
        <translation>Bild auslassen</translation>
    </message>
    <message>
        <source>Why? The methods will say so.</source>
        <translation>Warum? Die Methoden werden es nennen.</translation>
    </message>
    <message>
        <source>out of focus</source>
        <translation>unscharf</translation>
    </message>
    <message>
        <source>debris or a bubble</source>
        <translation>Schmutz oder eine Blase</translation>
    </message>
    <message>
        <source>too few cells</source>
        <translation>zu wenige Zellen</translation>
    </message>
    <message>
        <source>Release the levels</source>
        <translation>Schwellen freigeben</translation>
    </message>
    <message>
        <source>Add to the figure</source>
        <translation>Zur Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>The names in this folder tell of channels or wells.</source>
        <translation>Die Namen in diesem Ordner nennen Kanäle oder Wells.</translation>
    </message>
    <message>
        <source>Make an Experiment…</source>
        <translation>Experiment anlegen…</translation>
    </message>
    <message>
        <source>Compress All TIFF Files</source>
        <translation>Alle TIFF-Dateien komprimieren</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>&amp;Labels</translation>
    </message>
    <message>
        <source>&amp;Edit Labels</source>
        <translation>Labels &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;New Label</source>
        <translation>&amp;Neues Label</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>&amp;Discard This Image&apos;s Edits</source>
        <translation>Bearbeitung dieses Bildes &amp;verwerfen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Measure a P&amp;olyline</source>
        <translation>Linien&amp;zug messen</translation>
    </message>
    <message>
        <source>Click each corner. A double-click ends the line.</source>
        <translation>Klicken Sie jede Ecke an. Ein Doppelklick beendet die Linie.</translation>
    </message>
    <message>
        <source>Coun&amp;t Points</source>
        <translation>Pun&amp;kte zählen</translation>
    </message>
    <message>
        <source>Click to add a point, or to take one away. Escape ends the count.</source>
        <translation>Ein Klick setzt einen Punkt oder nimmt ihn weg. Escape beendet die Zählung.</translation>
    </message>
    <message>
        <source>Draw Free&amp;hand</source>
        <translation>Freih&amp;and zeichnen</translation>
    </message>
    <message>
        <source>Drag round the region.</source>
        <translation>Ziehen Sie um die Region herum.</translation>
    </message>
    <message>
        <source>Trace with the &amp;Wand</source>
        <translation>Mit dem Za&amp;uberstab umranden</translation>
    </message>
    <message>
        <source>Click an object. Drag to the right to take in more, or to the left for less.</source>
        <translation>Klicken Sie auf ein Objekt. Ziehen nach rechts nimmt mehr auf, nach links weniger.</translation>
    </message>
    <message>
        <source>&amp;Import Regions…</source>
        <translation>Regionen &amp;importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport Regions…</source>
        <translation>Regionen e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Classify &amp;Pixels</source>
        <translation>&amp;Pixel klassifizieren</translation>
    </message>
    <message>
        <source>Paint a stroke on the background, press N for the next class, and paint on that. Then paint where the prediction is wrong.</source>
        <translation>Malen Sie einen Strich auf den Hintergrund, drücken Sie N für die nächste Klasse und malen Sie darauf. Malen Sie dann, wo die Vorhersage falsch ist.</translation>
    </message>
    <message>
        <source>Classify &amp;Objects</source>
        <translation>&amp;Objekte klassifizieren</translation>
    </message>
    <message>
        <source>Click a few objects of one class, press N for the next class, and click some of that. The classes&apos; names go into the table.</source>
        <translation>Klicken Sie einige Objekte einer Klasse an, drücken Sie N für die nächste Klasse und klicken Sie einige davon an. Die Namen der Klassen kommen in die Tabelle.</translation>
    </message>
    <message>
        <source>Show the Do&amp;ubt</source>
        <translation>Den &amp;Zweifel zeigen</translation>
    </message>
    <message>
        <source>&amp;Train on All Images…</source>
        <translation>Mit allen Bildern &amp;trainieren…</translation>
    </message>
    <message>
        <source>Stitch Tiles…</source>
        <translation>Kacheln zusammensetzen…</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
</context>
<context>
    <name>reticle::ui::MetadataPanel</name>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Withdraws every correction.</source>
        <translation>Nimmt alle Korrekturen zurück.</translation>
    </message>
    <message>
        <source>Search the metadata</source>
        <translation>Metadaten durchsuchen</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Reset metadata</source>
        <translation>Metadaten zurücksetzen</translation>
    </message>
    <message>
        <source>%1, stored as %2</source>
        <translation>%1, gespeichert als %2</translation>
    </message>
    <message>
        <source>For a folder of like files: the corrections then go with the graph, also into a batch.</source>
        <translation>Für einen Ordner gleichartiger Dateien: Die Korrekturen gehören dann zum Graphen, auch in einer Stapelverarbeitung.</translation>
    </message>
    <message>
        <source>The file&apos;s own pixel size: %1.</source>
        <translation>Die Pixelgröße laut Datei: %1.</translation>
    </message>
    <message>
        <source>Apply to every image</source>
        <translation>Auf jedes Bild anwenden</translation>
    </message>
</context>
<context>
    <name>reticle::ui::OutputForm</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>If a result exists</source>
        <translation>Falls Ergebnis vorhanden</translation>
    </message>
    <message>
        <source>Stop before anything is done</source>
        <translation>Vor dem Start abbrechen</translation>
    </message>
    <message>
        <source>Keep it, and do the rest</source>
        <translation>Behalten, den Rest verarbeiten</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>{name} stands for each input&apos;s name. {z}, {c} and {t} make numbered files.</source>
        <translation>{name} steht für den Namen jeder Eingabe. {z}, {c} und {t} erzeugen nummerierte Dateien.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Folder for the Results</source>
        <translation>Ordner für die Ergebnisse</translation>
    </message>
    <message>
        <source>Open an image, and build the graph on it.</source>
        <translation>Öffnen Sie ein Bild und bauen Sie den Graphen darauf auf.</translation>
    </message>
    <message>
        <source>Choose a folder for the results, by its full path.</source>
        <translation>Wählen Sie einen Ordner für die Ergebnisse, mit vollständigem Pfad.</translation>
    </message>
    <message>
        <source>Give the results a name.</source>
        <translation>Geben Sie den Ergebnissen einen Namen.</translation>
    </message>
    <message>
        <source>One table for all inputs cannot have {name} in its name.</source>
        <translation>Eine gemeinsame Tabelle für alle Eingaben kann kein {name} im Namen haben.</translation>
    </message>
    <message>
        <source>Put {name} in the name, so that each input gets a file of its own.</source>
        <translation>Setzen Sie {name} in den Namen, damit jede Eingabe eine eigene Datei erhält.</translation>
    </message>
    <message>
        <source>Each image, unfiltered</source>
        <translation>Jedes Bild, ungefiltert</translation>
    </message>
    <message>
        <source>The result of %1</source>
        <translation>Ergebnis von %1</translation>
    </message>
    <message>
        <source>The picture as displayed; of a stack, the middle plane</source>
        <translation>Bild wie angezeigt; bei Stapeln die mittlere Ebene</translation>
    </message>
    <message>
        <source>One table with all rows of %1</source>
        <translation>Eine Tabelle mit allen Zeilen von %1</translation>
    </message>
    <message>
        <source>A table of %1 for each input</source>
        <translation>Je Eingabe eine Tabelle von %1</translation>
    </message>
    <message>
        <source>measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>The open image is a result of this graph. Open one of the inputs.</source>
        <translation>Das geöffnete Bild ist ein Ergebnis dieses Graphen. Öffnen Sie eine der Eingaben.</translation>
    </message>
    <message>
        <source>And also</source>
        <translation>Und außerdem</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Überlagerungen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Overlay</name>
    <message>
        <source>Preview from this part alone. The result depends on the whole image.</source>
        <translation>Vorschau nur aus diesem Ausschnitt. Das Ergebnis hängt vom ganzen Bild ab.</translation>
    </message>
    <message>
        <source>Preview at 1:%1</source>
        <translation>Vorschau bei 1:%1</translation>
    </message>
    <message>
        <source>Preview, filtered at 1:%1. Zoom in for the exact result.</source>
        <translation>Vorschau, gefiltert bei 1:%1. Für das exakte Ergebnis hineinzoomen.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>%1 of %2 samples</source>
        <translation>%1 von %2 Samples</translation>
    </message>
    <message>
        <source>Blue is −%1, white 0 and red +%1</source>
        <translation>Blau ist −%1, Weiß 0 und Rot +%1</translation>
    </message>
    <message>
        <source>It does not reach this plane.</source>
        <translation>Es reicht nicht bis zu dieser Ebene.</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>Schräg</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ParameterForm</name>
    <message>
        <source>Key frames</source>
        <translation>Keyframes</translation>
    </message>
    <message>
        <source>The values lie from %1 to %2, and none between Low and High. Choose another preset.</source>
        <translation>Die Werte reichen von %1 bis %2, und keiner liegt zwischen Unter- und Obergrenze. Wählen Sie eine andere Vorgabe.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Works the value out anew for each image.</source>
        <translation>Bestimmt den Wert für jedes Bild neu.</translation>
    </message>
    <message>
        <source>From node</source>
        <translation>Von Knoten</translation>
    </message>
    <message>
        <source>Edit the Code…</source>
        <translation>Code bearbeiten…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ParameterPanel</name>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Sets every parameter of this node to its default.</source>
        <translation>Setzt alle Parameter dieses Knotens auf ihre Standardwerte.</translation>
    </message>
    <message>
        <source>Add a filter, and its settings appear here.</source>
        <translation>Fügen Sie einen Filter hinzu; seine Einstellungen erscheinen dann hier.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Picker</name>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::PlaneSliders</name>
    <message>
        <source>Choose another of the file&apos;s series.</source>
        <translation>Eine andere Serie der Datei wählen.</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Time point</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>%3 (%1 of %2)</source>
        <translation>%3 (%1 von %2)</translation>
    </message>
    <message>
        <source>There are %1, counted from 0.</source>
        <translation>Es gibt %1, gezählt ab 0.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>reticle::ui::PlateMap</name>
    <message>
        <source>Plate map</source>
        <translation>Plattenansicht</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n Bild</numerusform>
            <numerusform>%n Bilder</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reticle::ui::PlayButton</name>
    <message>
        <source>Play through %1</source>
        <translation>Entlang %1 abspielen</translation>
    </message>
    <message>
        <source>Plays through %1. Right-click for the speed.</source>
        <translation>Spielt entlang %1 ab. Rechtsklick für die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 Frames/s</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Plot</name>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>reticle::ui::PlotControls</name>
    <message>
        <source>What is plotted</source>
        <translation>Was aufgetragen wird</translation>
    </message>
    <message>
        <source>What it is plotted by</source>
        <translation>Worüber es aufgetragen wird</translation>
    </message>
    <message>
        <source>Kind of plot</source>
        <translation>Art des Diagramms</translation>
    </message>
    <message>
        <source>What the colours show</source>
        <translation>Was die Farben zeigen</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Box</translation>
    </message>
    <message>
        <source>Violin</source>
        <translation>Violine</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>For doses and times: the replicates&apos; mean and standard deviation.</source>
        <translation>Für Dosen und Zeiten: Mittelwert und Standardabweichung der Replikate.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Colours, replicates, the control and the tests.</source>
        <translation>Farben, Replikate, die Kontrolle und die Tests.</translation>
    </message>
    <message>
        <source>by</source>
        <translation>über</translation>
    </message>
    <message>
        <source>Change the plot</source>
        <translation>Diagramm ändern</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Colour By</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Test on Objects, Not on Replicates</source>
        <translation>An Objekten testen, nicht an Replikaten</translation>
    </message>
</context>
<context>
    <name>reticle::ui::PlotPanel</name>
    <message>
        <source>Column along x</source>
        <translation>Spalte entlang x</translation>
    </message>
    <message>
        <source>Column along y</source>
        <translation>Spalte entlang y</translation>
    </message>
    <message>
        <source>What the gate does</source>
        <translation>Was das Gate tut</translation>
    </message>
    <message>
        <source>by</source>
        <translation>über</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>Einteilen</translation>
    </message>
    <message>
        <source>The gate keeps only its objects, or classes all as positive and negative.</source>
        <translation>Das Gate behält nur seine Objekte, oder teilt alle in positive und negative ein.</translation>
    </message>
    <message>
        <source>Click an object, or drag a gate round some. Past the plot&apos;s edge, a gate is open.</source>
        <translation>Klicken Sie auf ein Objekt, oder ziehen Sie ein Gate um einige. Jenseits des Randes ist ein Gate offen.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Pixels of the two channels</source>
        <translation>Pixel der beiden Kanäle</translation>
    </message>
    <message>
        <source>Pixels: %1 by %2</source>
        <translation>Pixel: %1 über %2</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ProfilePanel</name>
    <message>
        <source>Kind of profile</source>
        <translation>Art des Profils</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copies the profile&apos;s numbers, for a spreadsheet.</source>
        <translation>Kopiert die Zahlen des Profils für eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Select a line for its profile, or any region of a stack for its course through z or t.</source>
        <translation>Wählen Sie eine Linie für ihr Profil oder eine beliebige Region eines Stapels für ihren Verlauf über z oder t.</translation>
    </message>
    <message>
        <source>Along the line</source>
        <translation>Entlang der Linie</translation>
    </message>
    <message>
        <source>Mean through z</source>
        <translation>Mittelwert entlang z</translation>
    </message>
    <message>
        <source>planes</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Mean through t</source>
        <translation>Mittelwert entlang t</translation>
    </message>
    <message>
        <source>time points</source>
        <translation>Zeitpunkte</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ProfilePlot</name>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
</context>
<context>
    <name>reticle::ui::RawDialog</name>
    <message>
        <source>Open Raw Data</source>
        <translation>Rohdaten öffnen</translation>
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
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Bytes to skip</source>
        <translation>Bytes überspringen</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>BT.601 video</source>
        <translation>BT.601-Video</translation>
    </message>
    <message>
        <source>BT.709 video</source>
        <translation>BT.709-Video</translation>
    </message>
    <message>
        <source>JPEG, full range</source>
        <translation>JPEG, voller Bereich</translation>
    </message>
    <message>
        <source>Y, U, V as stored</source>
        <translation>Y, U, V wie gespeichert</translation>
    </message>
    <message>
        <source>Highest byte first</source>
        <translation>Höchstes Byte zuerst</translation>
    </message>
    <message>
        <source>A plane for each channel</source>
        <translation>Eine Ebene je Kanal</translation>
    </message>
</context>
<context>
    <name>reticle::ui::RegionEdits</name>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Mask with %1</source>
        <translation>Mit %1 maskieren</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Share %1</source>
        <translation>%1 teilen</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>Linienzug</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Add regions</source>
        <translation>Regionen hinzufügen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::RegionsPanel</name>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>Nicht endlich</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Name of the region</source>
        <translation>Name der Region</translation>
    </message>
    <message>
        <source>Shape of the region</source>
        <translation>Form der Region</translation>
    </message>
    <message>
        <source>The shape, and x and y of its corners or ends, in the opened image&apos;s pixels.</source>
        <translation>Die Form sowie x und y ihrer Ecken oder Enden, in Pixeln des geöffneten Bildes.</translation>
    </message>
    <message>
        <source>Use as Mask</source>
        <translation>Als Maske</translation>
    </message>
    <message>
        <source>Adds nodes that keep what lies in this region.</source>
        <translation>Fügt Knoten hinzu, die behalten, was in dieser Region liegt.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copies the table, for a spreadsheet.</source>
        <translation>Kopiert die Tabelle für eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Draw a region or a line with the tools above the image.</source>
        <translation>Zeichnen Sie mit den Werkzeugen über dem Bild eine Region oder eine Linie.</translation>
    </message>
    <message>
        <source>Those without numbers lie on other planes.</source>
        <translation>Die ohne Zahlen liegen auf anderen Ebenen.</translation>
    </message>
    <message>
        <source>Unfiltered</source>
        <translation>Ungefiltert</translation>
    </message>
    <message>
        <source>A region belongs to the image that it was drawn on. This applies it to every image, in a batch too.</source>
        <translation>Eine Region gehört zu dem Bild, auf dem sie gezeichnet wurde. Dies wendet sie auf jedes Bild an, auch im Stapellauf.</translation>
    </message>
    <message>
        <source>Regions are measured in the 2D view and in the slices.</source>
        <translation>Regionen werden in der 2D-Ansicht und in den Schichten gemessen.</translation>
    </message>
    <message>
        <source>Every image</source>
        <translation>Jedes Bild</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Class of the region</source>
        <translation>Klasse der Region</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>All planes</source>
        <translation>Alle Ebenen</translation>
    </message>
    <message>
        <source>All time points</source>
        <translation>Alle Zeitpunkte</translation>
    </message>
    <message>
        <source>point</source>
        <translation>Punkt</translation>
    </message>
</context>
<context>
    <name>reticle::ui::RenderScheduler</name>
    <message>
        <source>Cancelled. Change a setting, or press F5 to go on.</source>
        <translation>Abgebrochen. Ändern Sie eine Einstellung oder setzen Sie mit F5 fort.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::SeriesChooser</name>
    <message>
        <source>Choose a Series</source>
        <translation>Serie wählen</translation>
    </message>
    <message>
        <source>%1 holds %2 series. Which one should be opened?</source>
        <translation>%1 enthält %2 Serien. Welche soll geöffnet werden?</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Show as a Layer</source>
        <translation>Als Layer zeigen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ShortcutSheet</name>
    <message>
        <source>On the canvas</source>
        <translation>Auf der Bildfläche</translation>
    </message>
    <message>
        <source>Pan, turn or move the crosshair</source>
        <translation>Verschieben, drehen oder Fadenkreuz bewegen</translation>
    </message>
    <message>
        <source>Step through z or t</source>
        <translation>Durch z oder t blättern</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Move the wipe</source>
        <translation>Trennlinie verschieben</translation>
    </message>
    <message>
        <source>Place a region, or close a polygon</source>
        <translation>Region setzen oder Polygon schließen</translation>
    </message>
    <message>
        <source>Move the region</source>
        <translation>Region verschieben</translation>
    </message>
    <message>
        <source>Resize the region</source>
        <translation>Größe der Region ändern</translation>
    </message>
    <message>
        <source>Delete the region</source>
        <translation>Region löschen</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>Im Graphen</translation>
    </message>
    <message>
        <source>Select a node</source>
        <translation>Knoten auswählen</translation>
    </message>
    <message>
        <source>Find a filter</source>
        <translation>Filter suchen</translation>
    </message>
    <message>
        <source>Move the node</source>
        <translation>Knoten verschieben</translation>
    </message>
    <message>
        <source>Switch it on or off</source>
        <translation>Knoten ein- oder ausschalten</translation>
    </message>
    <message>
        <source>Rewire it</source>
        <translation>Knoten neu verbinden</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Knoten löschen</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Window and level</source>
        <translation>Fensterbreite und -lage</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Rechts ziehen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::SlabControl</name>
    <message>
        <source>What a slab shows</source>
        <translation>Was ein Slab zeigt</translation>
    </message>
    <message>
        <source>Slab thickness</source>
        <translation>Slab-Dicke</translation>
    </message>
    <message>
        <source>Shows several planes at once. Type a thickness, or turn the wheel.</source>
        <translation>Zeigt mehrere Ebenen zugleich. Geben Sie eine Dicke ein oder drehen Sie das Mausrad.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Slab</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
</context>
<context>
    <name>reticle::ui::SlotBar</name>
    <message>
        <source>Edit how this channel looks.</source>
        <translation>Aussehen dieses Kanals bearbeiten.</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 anzeigen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The device, the way that frames reach the screen, and the last frame&apos;s time. Click to choose another device.</source>
        <translation>Das Gerät, der Weg der Frames zum Bildschirm und die Rechenzeit des letzten Frames. Klicken Sie, um ein anderes Gerät zu wählen.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>interop</source>
        <translation>Interop</translation>
    </message>
    <message>
        <source>host copy</source>
        <translation>Host-Kopie</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Berechnung</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Shows what is in doubt about this image.</source>
        <translation>Zeigt, was an diesem Bild zweifelhaft ist.</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>world %1</source>
        <translation>Welt %1</translation>
    </message>
</context>
<context>
    <name>reticle::ui::StitchDialog</name>
    <message>
        <source>Placing</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Stitch Tiles</source>
        <translation>Kacheln zusammensetzen</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Choose the Tiles</source>
        <translation>Kacheln wählen</translation>
    </message>
    <message>
        <source>Where the stage or the files say</source>
        <translation>Nach dem Tisch oder den Dateien</translation>
    </message>
    <message>
        <source>On a grid, by names such as r2_c3</source>
        <translation>Auf einem Gitter, nach Namen wie r2_c3</translation>
    </message>
    <message>
        <source>On a grid, row by row</source>
        <translation>Auf einem Gitter, Zeile für Zeile</translation>
    </message>
    <message>
        <source>By a sheet of name, x and y</source>
        <translation>Nach einer Tabelle mit name, x und y</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Compare in channel</source>
        <translation>Vergleich in Kanal</translation>
    </message>
    <message>
        <source>This small file lists the tiles with their places, and opens as the mosaic.</source>
        <translation>Diese kleine Datei listet die Kacheln mit ihren Orten auf und öffnet sich als Mosaik.</translation>
    </message>
    <message>
        <source>Keep the places in</source>
        <translation>Orte ablegen in</translation>
    </message>
    <message>
        <source>Stitch</source>
        <translation>Zusammensetzen</translation>
    </message>
    <message>
        <source>Replace the File?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Even out the light of each tile</source>
        <translation>Licht jeder Kachel ausgleichen</translation>
    </message>
    <message>
        <source>The tiles within %1</source>
        <translation>Die Kacheln in %1</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Storage</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Open graph</source>
        <translation>Graph öffnen</translation>
    </message>
    <message>
        <source>The rest of the project is open. Open the image from where it is now.</source>
        <translation>Der Rest des Projekts ist geöffnet. Öffnen Sie das Bild von seinem jetzigen Ort.</translation>
    </message>
    <message>
        <source>Saving was cancelled. Nothing was written.</source>
        <translation>Das Speichern wurde abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Apply It</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Pixelgröße</translation>
    </message>
    <message>
        <source>Allow It</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>The graph also reads %1.</source>
        <translation>Der Graph liest außerdem %1.</translation>
    </message>
    <message>
        <source>Reset metadata</source>
        <translation>Metadaten zurücksetzen</translation>
    </message>
    <message>
        <source>Restore the corrections and regions</source>
        <translation>Korrekturen und Regionen wiederherstellen</translation>
    </message>
    <message>
        <source>Looking for its series</source>
        <translation>Suche nach der Serie</translation>
    </message>
    <message>
        <source>Open the Series</source>
        <translation>Serie öffnen</translation>
    </message>
    <message>
        <source>This file is one slice of a series.</source>
        <translation>Diese Datei ist eine Schicht einer Serie.</translation>
    </message>
    <message>
        <source>Finding the levels</source>
        <translation>Schwellen werden ermittelt</translation>
    </message>
    <message>
        <source>Hold the levels</source>
        <translation>Schwellen festhalten</translation>
    </message>
    <message>
        <source>Reticle does not read %1 itself. Bio-Formats may.</source>
        <translation>Reticle liest %1 nicht selbst. Bio-Formats kann es vielleicht.</translation>
    </message>
    <message>
        <source>Convert and Open</source>
        <translation>Umwandeln und öffnen</translation>
    </message>
    <message>
        <source>Converting %1</source>
        <translation>%1 wird umgewandelt</translation>
    </message>
    <message>
        <source>This file holds regions from ImageJ.</source>
        <translation>Diese Datei enthält Regionen aus ImageJ.</translation>
    </message>
    <message>
        <source>Add Them</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>%1 holds no regions.</source>
        <translation>%1 enthält keine Regionen.</translation>
    </message>
    <message>
        <source>These regions are too many to edit one by one, so a node makes labels of them.</source>
        <translation>Das sind zu viele Regionen, um sie einzeln zu bearbeiten; daher macht ein Knoten Labels daraus.</translation>
    </message>
    <message>
        <source>Stitching %1</source>
        <translation>%1 wird zusammengesetzt</translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation>Nicht zugeordnet</translation>
    </message>
</context>
<context>
    <name>reticle::ui::TablePanel</name>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2 in all</source>
        <translation>insgesamt %1 %2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>A mask is measured as one object. Label gives each connected piece a number of its own.</source>
        <translation>Eine Maske wird als ein Objekt gemessen. Labeln gibt jedem zusammenhängenden Teil eine eigene Nummer.</translation>
    </message>
    <message>
        <source>The mask as a whole</source>
        <translation>Die Maske als Ganzes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>No table</source>
        <translation>Keine Tabelle</translation>
    </message>
    <message>
        <source>The image has been through these filters. Click Measure to run them again.</source>
        <translation>Das Bild hat diese Filter schon durchlaufen. Klicken Sie auf Messen, um sie erneut anzuwenden.</translation>
    </message>
    <message>
        <source>The shown node is wired to no Measure node that works.</source>
        <translation>Der gezeigte Knoten ist mit keinem funktionierenden Knoten Messen verbunden.</translation>
    </message>
    <message>
        <source>%L1 before the gate</source>
        <translation>%L1 vor dem Gate</translation>
    </message>
    <message>
        <source>%1 % %2</source>
        <translation>%1 % %2</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>%1 % of the image</source>
        <translation>%1 % des Bildes</translation>
    </message>
    <message>
        <source>Count Its Pieces</source>
        <translation>Ihre Teile zählen</translation>
    </message>
</context>
<context>
    <name>reticle::ui::TableView</name>
    <message>
        <source>Copy the Table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Totals and means</source>
        <translation>Summen und Mittelwerte</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
</context>
<context>
    <name>reticle::ui::ToolPanel</name>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Drag to paint. Ctrl+click takes a label from the image.</source>
        <translation>Ziehen malt. Strg+Klick übernimmt ein Label aus dem Bild.</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Ziehen radiert.</translation>
    </message>
    <message>
        <source>Draw round something, and it is filled.</source>
        <translation>Umfahren Sie etwas, und es wird gefüllt.</translation>
    </message>
    <message>
        <source>Click within a closed line, or on a piece to give it the label.</source>
        <translation>Klicken Sie in eine geschlossene Linie, oder auf ein Stück, um ihm das Label zu geben.</translation>
    </message>
    <message>
        <source>Click, and the label spreads over like values.</source>
        <translation>Klicken Sie, und das Label breitet sich über ähnliche Werte aus.</translation>
    </message>
    <message>
        <source>Draw a stroke right across an object.</source>
        <translation>Ziehen Sie einen Strich ganz über ein Objekt.</translation>
    </message>
    <message>
        <source>Click once in each of an object&apos;s two parts.</source>
        <translation>Klicken Sie einmal in jeden der beiden Teile eines Objekts.</translation>
    </message>
    <message>
        <source>Click an object to delete it.</source>
        <translation>Klicken Sie auf ein Objekt, um es zu löschen.</translation>
    </message>
    <message>
        <source>Click an object to delete all others.</source>
        <translation>Klicken Sie auf ein Objekt, um alle anderen zu löschen.</translation>
    </message>
    <message>
        <source>Draw round what is to go, through the whole depth. With Ctrl, round what is to stay.</source>
        <translation>Umfahren Sie, was in ganzer Tiefe wegfallen soll. Mit Strg, was bleiben soll.</translation>
    </message>
    <message>
        <source>Fills the planes between those that have the label.</source>
        <translation>Füllt die Ebenen zwischen denen, die das Label haben.</translation>
    </message>
    <message>
        <source>The number that is painted</source>
        <translation>Die Nummer, die gemalt wird</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>The label&apos;s colour</source>
        <translation>Die Farbe des Labels</translation>
    </message>
    <message>
        <source>The label&apos;s name</source>
        <translation>Der Name des Labels</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The brush&apos;s diameter, in pixels</source>
        <translation>Der Durchmesser des Pinsels, in Pixeln</translation>
    </message>
    <message>
        <source>The least value</source>
        <translation>Der kleinste Wert</translation>
    </message>
    <message>
        <source>The greatest value</source>
        <translation>Der größte Wert</translation>
    </message>
    <message>
        <source>Changes only the pixels whose values, in the selected channel, lie in this range.</source>
        <translation>Ändert nur die Pixel, deren Werte im gewählten Kanal in diesem Bereich liegen.</translation>
    </message>
    <message>
        <source>“%1” is no number. Write it with a decimal point.</source>
        <translation>„%1“ ist keine Zahl. Schreiben Sie sie mit Dezimalpunkt.</translation>
    </message>
    <message>
        <source>Working… Escape cancels.</source>
        <translation>In Arbeit … Escape bricht ab.</translation>
    </message>
    <message>
        <source>Choose a tool.</source>
        <translation>Wählen Sie ein Werkzeug.</translation>
    </message>
    <message>
        <source>In 3D</source>
        <translation>In 3D</translation>
    </message>
    <message>
        <source>Spare other labels</source>
        <translation>Andere Labels schonen</translation>
    </message>
    <message>
        <source>Only values</source>
        <translation>Nur Werte</translation>
    </message>
    <message>
        <source>Click two objects, or drag from one across several.</source>
        <translation>Klicken Sie zwei Objekte an, oder ziehen Sie von einem über mehrere.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::TraceTool</name>
    <message>
        <source>Traced</source>
        <translation>Umrandet</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>Freihand</translation>
    </message>
</context>
<context>
    <name>reticle::ui::TrackEdits</name>
    <message>
        <source>Cut a link</source>
        <translation>Verknüpfung trennen</translation>
    </message>
    <message>
        <source>Join two objects</source>
        <translation>Zwei Objekte verbinden</translation>
    </message>
    <message>
        <source>Discard the edited links</source>
        <translation>Bearbeitete Verknüpfungen verwerfen</translation>
    </message>
    <message>
        <source>Show or hide the tails</source>
        <translation>Schweife ein- oder ausblenden</translation>
    </message>
</context>
<context>
    <name>reticle::ui::TrackPanel</name>
    <message>
        <source>time points</source>
        <translation>Zeitpunkte</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Column over time</source>
        <translation>Spalte über die Zeit</translation>
    </message>
    <message>
        <source>Course of each track</source>
        <translation>Verlauf jeder Spur</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Stammbaum</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>Schweife</translation>
    </message>
    <message>
        <source>Shows the way that each object has come, in movies and figures too.</source>
        <translation>Zeigt den Weg jedes Objekts, auch in Filmen und Abbildungen.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>The selected object begins a new track, at the time point in view.</source>
        <translation>Das gewählte Objekt beginnt zum gezeigten Zeitpunkt eine neue Spur.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Links the selected object with the one that you click next, at another time point. For a division, join both daughters to their mother.</source>
        <translation>Verknüpft das gewählte Objekt mit dem, das Sie als Nächstes zu einem anderen Zeitpunkt anklicken. Verbinden Sie für eine Teilung beide Töchter mit ihrer Mutter.</translation>
    </message>
    <message>
        <source>Discard Edits</source>
        <translation>Bearbeitungen verwerfen</translation>
    </message>
    <message>
        <source>Forgets this image&apos;s cuts and joins.</source>
        <translation>Vergisst die Trennungen und Verbindungen dieses Bildes.</translation>
    </message>
    <message>
        <source>Show a node that comes after the tracking.</source>
        <translation>Zeigen Sie einen Knoten, der nach der Verfolgung kommt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln track(s)</source>
        <translation>
            <numerusform>%Ln Spur</numerusform>
            <numerusform>%Ln Spuren</numerusform>
        </translation>
    </message>
    <message>
        <source>along x: %1</source>
        <translation>entlang x: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln edited link(s)</source>
        <translation>
            <numerusform>%Ln bearbeitete Verknüpfung</numerusform>
            <numerusform>%Ln bearbeitete Verknüpfungen</numerusform>
        </translation>
    </message>
    <message>
        <source>track %1 is selected</source>
        <translation>Spur %1 ist gewählt</translation>
    </message>
    <message>
        <source>Go to another time point, and click the same object there.</source>
        <translation>Gehen Sie zu einem anderen Zeitpunkt und klicken Sie dort auf dasselbe Objekt.</translation>
    </message>
</context>
<context>
    <name>reticle::ui::Welcome</name>
    <message>
        <source>Open an Image…</source>
        <translation>Bild öffnen…</translation>
    </message>
    <message>
        <source>Open a Folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Drop an image, a volume or a folder here.</source>
        <translation>Legen Sie hier ein Bild, ein Volumen oder einen Ordner ab.</translation>
    </message>
    <message>
        <source>Or try a sample</source>
        <translation>Oder probieren Sie ein Beispiel</translation>
    </message>
    <message>
        <source>Or follow a recipe</source>
        <translation>Oder folgen Sie einem Rezept</translation>
    </message>
</context>
<context>
    <name>ui</name>
    <message>
        <source>OpenGL could not take the frame (error %1).</source>
        <translation>OpenGL konnte den Frame nicht übernehmen (Fehler %1).</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Grafik</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>TIFF picture</source>
        <translation>TIFF-Bild</translation>
    </message>
    <message>
        <source>A figure cannot be saved as %1. End its name with .pdf, .svg, .png or .tif.</source>
        <translation>Eine Abbildung kann nicht als %1 gespeichert werden. Verwenden Sie die Endung .pdf, .svg, .png oder .tif.</translation>
    </message>
    <message>
        <source>The panels are too narrow for their text. Widen the figure, or take fewer columns.</source>
        <translation>Die Teilbilder sind zu schmal für ihren Text. Verbreitern Sie die Abbildung oder nehmen Sie weniger Spalten.</translation>
    </message>
    <message>
        <source>This makes an image of %1.</source>
        <translation>Das ergibt ein Bild der Größe %1.</translation>
    </message>
    <message>
        <source>A camera can have at most %1 key frames.</source>
        <translation>Eine Kamera kann höchstens %1 Keyframes haben.</translation>
    </message>
    <message>
        <source>%1 holds raw data. Double-click it to say how that is laid out.</source>
        <translation>%1 enthält Rohdaten. Doppelklicken Sie darauf, um ihren Aufbau anzugeben.</translation>
    </message>
    <message>
        <source>This file has no series “%1”, so its first is shown.</source>
        <translation>Diese Datei hat keine Serie „%1“, daher wird ihre erste gezeigt.</translation>
    </message>
    <message>
        <source>%1 is a saved result, so it is shown as it is. Click a node to filter it again.</source>
        <translation>%1 ist ein gespeichertes Ergebnis und wird unverändert gezeigt. Klicken Sie auf einen Knoten, um es erneut zu filtern.</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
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
        <source>about %1 s left</source>
        <translation>noch etwa %1 s</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>noch etwa %1 min</translation>
    </message>
    <message>
        <source>about %1 h left</source>
        <translation>noch etwa %1 h</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>Reticle graph</source>
        <translation>Reticle-Graph</translation>
    </message>
    <message>
        <source>Reticle project</source>
        <translation>Reticle-Projekt</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Kommagetrennte Werte</translation>
    </message>
    <message>
        <source>Count Nuclei</source>
        <translation>Zellkerne zählen</translation>
    </message>
    <message>
        <source>Measure a Second Channel per Cell</source>
        <translation>Zweiten Kanal je Zelle messen</translation>
    </message>
    <message>
        <source>Choose the nuclei&apos;s channel in Channel, and how far a cell reaches in Grow labels. The table has each channel&apos;s values, from mean_c0 on.</source>
        <translation>Wählen Sie in „Kanal“ den Kanal der Kerne und in „Labels erweitern“, wie weit eine Zelle reicht. Die Tabelle enthält die Werte jedes Kanals, ab mean_c0.</translation>
    </message>
    <message>
        <source>Segment Nuclei in 3D</source>
        <translation>Zellkerne in 3D segmentieren</translation>
    </message>
    <message>
        <source>Volume of Bone or Vessels in CT</source>
        <translation>Knochen- oder Gefäßvolumen im CT</translation>
    </message>
    <message>
        <source>Set the level in Threshold: about 300 HU for bone, and 150 HU for vessels with contrast. The volume stands above the table. Press 3D to see what it counts.</source>
        <translation>Stellen Sie die Schwelle in „Schwellenwert“ ein: etwa 300 HU für Knochen und 150 HU für Gefäße mit Kontrastmittel. Das Volumen steht über der Tabelle. Klicken Sie auf „3D“, um zu sehen, was mitgezählt wird.</translation>
    </message>
    <message>
        <source>Tone-Map and Denoise an HDR Picture</source>
        <translation>HDR-Bild: Tone-Mapping und Entrauschen</translation>
    </message>
    <message>
        <source>Set the exposure in Tone map, and the strength in Non-local means. Then save the result as PNG.</source>
        <translation>Stellen Sie die Belichtung in „Tone-Mapping“ und die Stärke in „Non-Local Means“ ein. Speichern Sie dann das Ergebnis als PNG.</translation>
    </message>
    <message>
        <source>A scale bar of %1 does not suit it. Choose a length from 1 to 80 percent of its width.</source>
        <translation>Ein Maßstabsbalken von %1 passt nicht dazu. Wählen Sie eine Länge von 1 bis 80 Prozent seiner Breite.</translation>
    </message>
    <message>
        <source>The file states a pixel size of %1, which is more likely a printer&apos;s than the specimen&apos;s.</source>
        <translation>Die Datei nennt eine Pixelgröße von %1, die eher die eines Druckers als die der Probe ist.</translation>
    </message>
    <message>
        <source>At most %1 layers can be shown.</source>
        <translation>Es können höchstens %1 Layer gezeigt werden.</translation>
    </message>
    <message>
        <source>oblique</source>
        <translation>schräg</translation>
    </message>
    <message>
        <source>Choose the folder that holds the images.</source>
        <translation>Wählen Sie den Ordner, der die Bilder enthält.</translation>
    </message>
    <message>
        <source>image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Its file, or the first of its files.</source>
        <translation>Seine Datei, oder die erste seiner Dateien.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>made of</source>
        <translation>besteht aus</translation>
    </message>
    <message>
        <source>Its files, or why it cannot be used.</source>
        <translation>Seine Dateien, oder warum es nicht verwendbar ist.</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 Kanäle</translation>
    </message>
    <message>
        <source>%1 planes</source>
        <translation>%1 Ebenen</translation>
    </message>
    <message>
        <source>%1 time points</source>
        <translation>%1 Zeitpunkte</translation>
    </message>
    <message>
        <source>one file</source>
        <translation>eine Datei</translation>
    </message>
    <message>
        <source>one series</source>
        <translation>eine Serie</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Its objects, at all time points.</source>
        <translation>Seine Objekte, zu allen Zeitpunkten.</translation>
    </message>
    <message>
        <source>remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Why it does not count, or what is in doubt.</source>
        <translation>Warum es nicht zählt, oder was zweifelhaft ist.</translation>
    </message>
    <message>
        <source>The graph has changed meanwhile. Hold the levels again.</source>
        <translation>Der Graph hat sich inzwischen geändert. Halten Sie die Schwellen erneut fest.</translation>
    </message>
    <message>
        <source>Ratio of Nucleus to Cytoplasm</source>
        <translation>Verhältnis von Kern zu Zytoplasma</translation>
    </message>
    <message>
        <source>Choose the nuclei&apos;s channel in Channel, the protein&apos;s in Channel (2), and the ring&apos;s width in Grow labels.</source>
        <translation>Wählen Sie den Kanal der Kerne in Kanal, den des Proteins in Kanal (2) und die Breite des Rings in Labels erweitern.</translation>
    </message>
    <message>
        <source>Foci per Nucleus</source>
        <translation>Foci pro Kern</translation>
    </message>
    <message>
        <source>Choose the nuclei&apos;s channel in Channel and the foci&apos;s in Channel (2), and check the marks in Find spots.</source>
        <translation>Wählen Sie den Kanal der Kerne in Kanal und den der Foci in Kanal (2), und prüfen Sie die Marken in Spots finden.</translation>
    </message>
    <message>
        <source>Colocalisation</source>
        <translation>Kolokalisation</translation>
    </message>
    <message>
        <source>Choose the two channels. For a row for each cell, wire labels to the node.</source>
        <translation>Wählen Sie die beiden Kanäle. Für eine Zeile je Zelle verbinden Sie Labels mit dem Knoten.</translation>
    </message>
    <message>
        <source>Regions that lie across the image&apos;s planes cannot be saved. Left out: %1.</source>
        <translation>Regionen quer zu den Ebenen des Bildes lassen sich nicht speichern. Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Regions of ImageJ and QuPath</source>
        <translation>Regionen von ImageJ und QuPath</translation>
    </message>
    <message>
        <source>The image with ImageJ&apos;s overlay</source>
        <translation>Das Bild mit ImageJ-Overlay</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Show the three slices first, with Ortho.</source>
        <translation>Zeigen Sie zuerst mit Ortho die drei Schnitte.</translation>
    </message>
    <message>
        <source>A link leads from one time point to a later one.</source>
        <translation>Eine Verknüpfung führt von einem Zeitpunkt zu einem späteren.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Enhance</source>
        <translation>Verbessern</translation>
    </message>
    <message>
        <source>Channels and values</source>
        <translation>Kanäle und Werte</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>Time and alignment</source>
        <translation>Zeit und Ausrichtung</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segmentieren</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Share of DAB-Positive Tissue</source>
        <translation>Anteil DAB-positiven Gewebes</translation>
    </message>
    <message>
        <source>Set the level in Threshold by the unstained parts, and keep it for all sections. The column fraction is the positive share of the picture.</source>
        <translation>Richten Sie die Schwelle nach den ungefärbten Teilen aus und behalten Sie sie für alle Schnitte. Die Spalte fraction ist der positive Anteil des Bildes.</translation>
    </message>
    <message>
        <source>Length and Branches of Neurites</source>
        <translation>Länge und Äste von Neuriten</translation>
    </message>
    <message>
        <source>Set the scale in Ridges to half a neurite&apos;s width, check the mask in Threshold, and cut off the twigs in Skeleton.</source>
        <translation>Setzen Sie die Skala in Linien auf die halbe Breite eines Neuriten, prüfen Sie die Maske und schneiden Sie in Skelett die Zweige ab.</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Movies and tiles</source>
        <translation>Filme und Kacheln</translation>
    </message>
    <message>
        <source>Track Nuclei</source>
        <translation>Kerne verfolgen</translation>
    </message>
    <message>
        <source>Choose the nuclei&apos;s channel in Channel. The Tracks dock plots any column over time; click a line to go to its nucleus.</source>
        <translation>Wählen Sie in Kanal den Kanal der Kerne. Der Bereich Spuren zeigt jede Spalte über die Zeit; ein Klick auf eine Linie führt zu ihrem Kern.</translation>
    </message>
    <message>
        <source>Stitch Tiles</source>
        <translation>Kacheln zusammensetzen</translation>
    </message>
    <message>
        <source>The mosaic opens like any image. Look at its seams, and then filter or save it.</source>
        <translation>Das Mosaik öffnet sich wie jedes Bild. Sehen Sie sich seine Nähte an und filtern oder speichern Sie es dann.</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Porosity and Pore Sizes</source>
        <translation>Porosität und Porengrößen</translation>
    </message>
    <message>
        <source>Check the spacing, and the pores in Threshold. The column fraction is the porosity, and mean_c0 the pores&apos; mean diameter.</source>
        <translation>Prüfen Sie den Abstand und die Maske der Poren. Die Spalte fraction ist die Porosität und mean_c0 der mittlere Porendurchmesser.</translation>
    </message>
    <message>
        <source>Isosurface of a Band-Passed Map</source>
        <translation>Isofläche einer bandpassgefilterten Karte</translation>
    </message>
    <message>
        <source>Set the periods in Band pass, and the surface&apos;s level on its histogram.</source>
        <translation>Setzen Sie die Perioden in Bandpass und das Niveau der Fläche auf ihrem Histogramm.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Figure of the Channels and Their Merge</source>
        <translation>Abbildung der Kanäle und ihrer Überlagerung</translation>
    </message>
    <message>
        <source>Choose Inset in the figure, and drag over a detail. For a further panel, zoom the canvas and add the view.</source>
        <translation>Wählen Sie in der Abbildung Ausschnitt und ziehen Sie über ein Detail. Zoomen Sie für ein weiteres Teilbild und fügen Sie die Ansicht hinzu.</translation>
    </message>
    <message>
        <source>Choose the nuclei&apos;s channel in Channel. If many are cut or joined, set the diameter in Find nuclei.</source>
        <translation>Wählen Sie in „Kanal“ den Kanal der Kerne. Werden viele zerteilt oder verbunden, setzen Sie den Durchmesser in „Kerne finden“.</translation>
    </message>
    <message>
        <source>Count Nuclei in Histology</source>
        <translation>Kerne in der Histologie zählen</translation>
    </message>
    <message>
        <source>If many nuclei are cut or joined, set their diameter in Find nuclei.</source>
        <translation>Werden viele Kerne zerteilt oder verbunden, setzen Sie ihren Durchmesser in „Kerne finden“.</translation>
    </message>
    <message>
        <source>Count Bright Objects</source>
        <translation>Helle Objekte zählen</translation>
    </message>
    <message>
        <source>Choose their channel in Channel, and check the mask in Threshold. If neighbours stay joined, lower the prominence in Split objects; if one is cut, raise it.</source>
        <translation>Wählen Sie in „Kanal“ ihren Kanal, und prüfen Sie die Maske in „Schwellenwert“. Bleiben Nachbarn verbunden, senken Sie die Prominenz in „Objekte trennen“; wird eines zerteilt, erhöhen Sie sie.</translation>
    </message>
    <message>
        <source>Choose the nuclei&apos;s channel in Channel, and check the labels through the planes. Press 3D to see the nuclei.</source>
        <translation>Wählen Sie in „Kanal“ den Kanal der Kerne, und prüfen Sie die Labels durch die Ebenen. Drücken Sie 3D, um die Kerne zu sehen.</translation>
    </message>
    <message>
        <source>Each value counts as one object. If this is a picture and not labels, add Threshold and Label before Measure.</source>
        <translation>Jeder Wert zählt als ein Objekt. Ist dies eine Aufnahme und sind es keine Labels, fügen Sie vor dem Messen einen Schwellenwert und Labels ein.</translation>
    </message>
</context>
</TS>
