<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Snake</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>Snake-Replays</translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>Snake-Level</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>Noch &amp;einmal</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>&amp;Rekord jagen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>&amp;Autopilot</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>&amp;Geplanten Weg zeigen</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Replay anse&amp;hen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>Replay &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>Besten&amp;liste</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>Level-E&amp;ditor</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>Durch &amp;Wände</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>&amp;Beschleunigen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>T&amp;on</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Info</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>Auf Touchscreens</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Replay wird geprüft…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>Punkte erst auf diesem Spielfeld. Dann kannst du gegen den Geist dieses Spiels antreten.</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>Snake. Ohne Befehl öffnet sich das Spielfenster.</translation>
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
        <source>The language for this launch: %1.</source>
        <translation>Die Sprache für diesen Start: %1.</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>Mit solve: die Zahl der Spiele.</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>Mit solve: der Ordner für die Replays.</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>Ein Replay oder Level zum Öffnen.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>„%1“ braucht mindestens eine Datei.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>„%1“ wird hier nicht erwartet. Siehe --help.</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>„%1“ nimmt keine Spieloptionen an.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster. Was ohne ihn geht, zeigt --help.</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size braucht Breite und Höhe, etwa 20x15.</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>Diesen Modus spielen: %1.</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>Auf einem freien Spielfeld dieser Größe spielen.</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>Das Level aus dieser Datei spielen.</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>Millisekunden pro Zug.</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>Wer einen Rand verlässt, kommt gegenüber herein.</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>Die Startlänge der Schlange.</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>Die Zahl, die bestimmt, wo Futter erscheint.</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>Gib --size oder --level an, nicht beides.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>Gespielt: %L1 von %L2, gewonnen: %L3, Züge im Schnitt: %L4</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>Jedes Replay abspielen und den Endstand ausgeben.</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>Den Autopiloten einen Seed nach dem anderen spielen lassen.</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>Alle gespeicherten Spiele als Replay ausgeben, das neueste zuerst.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>Lenke die Schlange zum Futter. Jeder Happen bringt einen Punkt und macht sie länger. Trifft sie eine Wand oder sich selbst, ist das Spiel aus. Fülle das Spielfeld, um zu gewinnen.</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>Du kannst zwei Richtungswechsel im Voraus eingeben, so gelingt jede schnelle Wende.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>Weitere Spielmodi</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Freie Software unter der MIT-Lizenz, erstellt mit Qt %1.</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>Alle Sprachen außer Englisch hat ein KI-Modell übersetzt.</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Spieler %L1</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>Diese Taste ist reserviert. Wähle eine andere.</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>%1 war mit „%2“ belegt; dafür gilt jetzt %3.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Drücke die neue Taste oder Esc, um die alte zu behalten.</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>Wähle eine Taste, um sie zu ändern. Es zählt ihre Position; die Namen folgen der US-Tastatur.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Individuell</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Tempo:</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>Schritt&amp;modus: ein Zug pro Tastendruck</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>Spiel&amp;feld:</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>F&amp;uttermenge:</translation>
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
        <source>&amp;Fit to Window</source>
        <translation>&amp;An Fenster anpassen</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>Dein &amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>&amp;Richtungsknöpfe:</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>&amp;Weniger Bewegung</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Lautstärke:</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Punkteschnitt</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>Bestzeit bis %L1</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>Noch keine Einträge.</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>Noch keine Spiele.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>Leert diese Rangliste. Kein Spiel wird gelöscht, und du kannst es rückgängig machen.</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>B&amp;reite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>Pfeile bewegen · Leertaste oder Umschalt+Pfeile zeichnen · Entf oder Rechtsklick radiert</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>&amp;Level testen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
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
        <source>Mirror Left and Right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Oben und unten spiegeln</translation>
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
        <source>&amp;Whole Level</source>
        <translation>Ganzes &amp;Level</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>Level-Editor</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>Änderungen an diesem Level speichern?</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Meine Level</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>Schläfrig</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Wachsam</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Listig</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Nötige Siege</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Rekord %L1</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Tagesaufgabe</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>Heute für alle dasselbe Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Serie: %Ln Tag</numerusform>
            <numerusform>Serie: %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Freies Feld</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>Ein freies Spielfeld in der Größe aus deinen Einstellungen.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>Zeichne dein eigenes Labyrinth. Gespeicherte Level erscheinen hier.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 gewinnt das Match!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gewinnt die Runde</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Bis %L1</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>Geist %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>Du hast ihn geschlagen</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Kopf an Kopf</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 s voraus</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 s zurück</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>Übernimm mit einer Richtungstaste</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>Drücke eine Richtung</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>Platz %L1</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Ohne Wertung</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>Drei Sterne in max. %1</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>Zum Editor</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>Schlange %L1</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>Das gespeicherte Replay ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 gehört zu einer neueren Version und bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Die Datei ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>Der Ordner %1 ist voll oder schreibgeschützt.</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>Ein anderes Programm verwendet %1.</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>Dieses Spiel ist in einem anderen Fenster offen.</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>Einige Einstellungen waren beschädigt. Die alte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>Die Einstellungen konnten nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>Das Spiel konnte nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Länge %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>Ohne Biss</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Randlos</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Schrittweise</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln Frucht</numerusform>
            <numerusform>%Ln Früchte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln Schlange</numerusform>
            <numerusform>%Ln Schlangen</numerusform>
        </translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>Wand gerammt</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>Sich selbst gebissen</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>Andere Schlange gerammt</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>Spielfeld gefüllt</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Überlebt</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>Das Level ist spielbereit.</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>Der schattierte Boden ist unerreichbar.</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>Dieses Replay stammt aus einer neueren Version: „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>„%1“ fehlt oder hat einen falschen Wert.</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>Die Datei enthält keinen Levelplan.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>Zug %1 ist „%2“ statt U, D, L oder R.</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>Das Replay ist unvollständig oder beschädigt: JSON-Fehler in Zeile %1.</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>Das ist kein Snake-Replay (JSON in UTF-8).</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>Dieses Replay stammt aus einer neueren Version.</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>Das Ergebnis in der Datei passt nicht zu den Zügen: „%1“ weicht ab.</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>Ein Replay muss die Züge von 1 bis %1 Schlangen enthalten.</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>Die Züge gehen nach dem Spielende weiter, in Schritt %1.</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>Schlange %1 zieht in Schritt %2, nach ihrem Aufprall.</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>Schlange %1 lebt, hat aber in Schritt %2 keinen Zug.</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>Schlange %1 zieht in Schritt %2 rückwärts.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>Reihe %1, Spalte %2 des Levels: %3</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>Das Spielfeld misst %1×%2, aber jede Seite muss %3 bis %4 Felder haben.</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>Das Zeichen „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>Die Reihe ist nicht so lang wie die erste (%1 statt %2).</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>Portal %1 muss genau zweimal vorkommen.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Kriechend</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Zügig</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>Sehr schnell</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitzschnell</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>Friss, wachse und meide die Wände und deinen Schwanz.</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>Eine winzige Schlange und viel Zeit zum Abbiegen.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>Ein breites Spielfeld und Tempo ab dem ersten Zug.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>Ein ruhiger Bummel über eine große Wiese.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>Gleite über dich selbst. Nur Wände halten dich auf.</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>Am Start ist kein Platz für eine Schlange der Länge %1.</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>Das Level braucht %n Start, markiert mit &gt; &lt; ^ oder v.</numerusform>
            <numerusform>Das Level braucht %n Starts, markiert mit &gt; &lt; ^ oder v.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>Das Level lässt kein Feld für Futter frei.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>Futter kommt paarweise. Friss eins und komm beim anderen heraus.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Umkehr</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>Beim Fressen tauschen Kopf und Schwanz.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>Nach jedem fünften Happen erscheint ein Käfer. Je früher du ihn fängst, desto mehr ist er wert.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>Giftpilze kosten zwei Glieder und zwei Punkte.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Geröll</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>Jeder zweite Happen hinterlässt irgendwo eine Wand.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>Das Futter wandert und flieht, wenn du nahe kommst.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>Du siehst nur, was nah an deinem Kopf ist. Das Futter leuchtet.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>Hol in 60 Sekunden so viele Punkte wie möglich.</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>Kopf in Spalte %L1, Reihe %L2. Richtung: %3.</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>Futter in Spalte %L1, Reihe %L2.</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>Versperrt: %1.</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>Spielfeld, %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>Start, nach oben</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>Start, nach rechts</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>Start, nach unten</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>Start, nach links</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portal %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Reihe %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen oder Pause</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Ab hier</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>Punkte aus %Ln Spiel; die Linie zeigt den Rekord</numerusform>
            <numerusform>Punkte der letzten %Ln Spiele; die Linie zeigt den Rekord</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Kariert</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Handheld</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>Tresor</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>Korbgeflecht</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Mauerwerk</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Zielscheibe</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>Bergfried</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>Platine</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Kolosseum</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Innenhof</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Vier Ecken</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Vier Tore</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>Mäander</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Flut</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Waben</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>Piratenflagge</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Irrgarten</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Obstgarten</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Seitentüren</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Lächeln</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Schneckenhaus</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>Treppen</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Herzblatt</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Schalttafel</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>Drei Bahnen</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>Blechroboter</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>U-Bahn</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Wurmlöcher</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>Zwei niedrige Hecken und reichlich Platz.</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>Vier Winkel rahmen einen freien Rasen.</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>Ein freundliches Gesicht mit Futter hinter dem Grinsen.</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>Zur einen Tür hinaus, gegenüber wieder herein.</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>Schlängle dich durch die Baumreihen.</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>Nur Portale führen hinter den Spiegel.</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>Vier Flügel drehen sich um eine Nabe.</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>Schlüpfe von oben oder unten ins Herz.</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>Zwei Straßen kreuzen sich, und keine endet je.</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>Alles muss durch die enge Mitte.</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>Spring per Portal zwischen vier Inseln.</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>Die Wellen rollen an einem Rand hinaus und am anderen herein.</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>Futter landet auf beiden Flügelpaaren.</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>Der Tresor hat keine Tür, aber Portale.</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>Folge den Fugen einer endlosen Mauer.</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>Jeder Ring ist offen, wo der vorige zu ist.</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>Schwinge links und rechts um die Tore.</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>Tauche in ein Auge und komm aus dem anderen heraus.</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>Steig oben hinaus und komm unten an.</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>Durchquere den Burghof bis zum Turm.</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>Winde dich hinein und nimm das Portal hinaus.</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>Drüber und drunter, und kein Rand hält dich auf.</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>Jeder Zweig birgt eine Nische.</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>Vier Leitungen verbinden fünf lange Hallen.</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>Im Zickzack durch die Waben eines endlosen Stocks.</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>Der Weg aus dem Schädel führt durch die Zähne.</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>Folge den Haken einer antiken Borte.</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>Folge den Leiterbahnen oder spring zwischen den Kontakten.</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>Tunnel und Übergänge verbinden alle Bahnsteige.</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>Enge Gänge, lange Umwege und ein Portal in der Mitte.</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>Ein rundes Feld ohne Ecke zum Verstecken.</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>Schneide einem Gegner hinter einer Säule den Weg ab.</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>Flieh durch ein Tor und greif von hinten an.</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>Aus jedem Portal kann ein Gegner kommen.</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>Halte den Hof oder zieh außen deine Runden.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>F&amp;ortsetzen</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>Den Rekord jeder Kategorie ausgeben.</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>Deine Änderungen gelten ab dem nächsten Spiel.</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>Start&amp;länge:</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>Die Schlange kann sich selbst &amp;beißen</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>Die Tagesaufgabe hat für alle dieselben Regeln.</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>Im Rennen gelten die Regeln des Geists.</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>Zu schlagen: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>Sieg! %1 Vorsprung</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>Der Geist siegt: %1 Vorsprung</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>Der Modus „%1“ hat ein eigenes Tempo.</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>Dieses Labyrinth hat eigene Ränder.</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>Im Training gelten die Regeln des Replays.</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>Im Duell gibt es keinen Schrittmodus.</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>Schwierig&amp;keit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>Spiele aus einem Export, einer Sicherung oder einem Replay hinzufügen.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Wird gesichert…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>Deine Spiele und Level sind in %1 gesichert.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>Neue Spiele: %L1. Schon vorhanden: %L2. Neue Level: %L3.</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>Snake-Sicherungen</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>Das ist eine Pipe oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>Ein Spiel läuft</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>Das ist nicht die Tagesaufgabe des angegebenen Tages.</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>Die gespeicherten Spiele waren beschädigt. Gerettet: %L1. Verloren oder ohne Replay: %L2. Die alte Datei bleibt als %3 erhalten.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Si&amp;chern…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>Das ist kein Snake-Replay: Es enthält mehr als %L1 Werte.</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>Jedes Spiel wird gespeichert. Sieh es an, jage seinen Geist oder hol die nächste Medaille.</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>Diese Regeln ergeben das Spiel „Individuell“. Kein anderes Spiel ändert sie.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Dein Rekord</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>Friss %Ln Frucht.</numerusform>
            <numerusform>Friss %Ln Früchte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Noch keine Punkte</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>Freunde und Bots</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>Punkte des Geists</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Runde %L1</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>Spielfeld, Schlange und Futter nach Wunsch. Stell sie unter „Regeln“ ein.</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>Mehr Klassiker</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>Andere Spielfelder und Tempi, jeweils im eigenen Look.</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Zeichnen und spielen</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>Deine Schlange</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>Kein Ziel: Spiel mit deiner Schwierigkeit und deinen Varianten.</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>Neues Level zeichnen</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>Kein Replay</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regeln…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>Wählt Varianten für dich.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frucht</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>Neubeginn aufheben</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Replay</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Wer hat hier gespielt?</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>Dein Spiel, wie du es verlassen hast</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>Ein Zug pro Tastendruck</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%1 ab %L2</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>Rekord eingestellt</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>%L1 mehr als bisher</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>%L1 unter deinem Rekord</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>Gamepad: Y führt zu den Knöpfen</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>Deine Schl&amp;ange…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>Ziel %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>Ziel erreicht</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Namen eingeben</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>Neuen Namen eingeben</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Hellblau</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Mint</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>Perle</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Kohle</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Rauten</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Kreuze</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Karos</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Herzen</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Kirschen</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Birne</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Trauben</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Melone</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>Den Code jedes Replays für einen Chat ausgeben.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>&amp;Zwei Tasten: links und rechts drehen die Schlange</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>Vergangene Tage zählen nicht für die Serie.</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>Die nächste in %L1 Std. %L2 Min.</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>Noch keine Zeit</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 siegt: %2 Vorsprung</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>Im Zeitrennen gibt es weder Varianten noch Schrittmodus.</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Versuch %L1</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 in max. %2</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>%1 s schneller als zuvor</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>%1 s über deiner Bestzeit</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>Zeitrennen</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>Friss 25, 50, 100 oder alle Äpfel auf Zeit.</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>Die kürzeste Spielzeit gewinnt. F2 startet sofort neu.</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trophäen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>Trophäen: %L1 von %L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 gespielt</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>Dieses Bild enthält kein Spiel. Manche Chats entfernen es: Frag stattdessen nach dem Code.</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>Das Eingefügte enthält keinen Snake-Code.</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1. Schaffst du’s besser?</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>Letzte 3 Sekunden nochmal</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>Ab dort nochmal</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>Neue Trophäe: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Mach dich bereit…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Angebissen</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>Hol einen Punkt.</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Häppchen</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>Hol 10 Punkte in einem Spiel.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Festmahl</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>Hol 50 Punkte in einem Spiel.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Volle Hundert</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>Hol 100 Punkte in einem Spiel.</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>Anakonda</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>Hol 250 Punkte in einem Spiel.</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>Aufs Treppchen</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>Hol Bronze in „Klassisch“.</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>Silberschuppen</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>Hol Silber in „Klassisch“.</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>Goldschlange</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>Hol Gold in „Klassisch“.</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>Grand Slam</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>„Klassisch“-Gold auf allen 4 Stufen.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Volles Haus</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>Fülle ein ganzes Spielfeld.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Stammgast</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>Spiele 25 Spiele.</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>Mit Leib und Seele</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>Spiele 500 Spiele.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Reiche Ernte</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>Hol insgesamt 1.000 Punkte.</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>Nimmersatt</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>Hol insgesamt 10.000 Punkte.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Früher Vogel</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>Spiele eine Tagesaufgabe.</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>Starke Woche</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>Erreiche eine Serie von 7 Tagen.</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>Dauerbrenner</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>Erreiche eine Serie von 30 Tagen.</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>Durchgeschlängelt</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Entdecker</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>Irrgartenkönig</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>Sternenhimmel</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>Hol 90 Sterne.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>Gegen die Uhr</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>Beende ein Zeitrennen.</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>Speedrunner</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>Hol Gold in einem Zeitrennen.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>Beende alle vier Zeitrennen.</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>Mit Pfiff</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>Hol 10 Punkte mit einer Variante.</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>Total verdreht</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>Hol mit acht Varianten je 10 Punkte.</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>Cocktail</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>Hol 25 Punkte mit 3 Varianten zugleich.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>Geisterjäger</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>Hol 25 Punkte in einem Rennen.</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Heile Haut</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>Überlebe 1 Runde gegen „Wachsam“.</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>Ausgefuchst</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>Überlebe 10 Runden gegen „Listig“.</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>Ohne Geist</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>Rekord-Geist</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>Code einfügen</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>Füge das in Snake ein und tritt gegen mich an:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>Öffne das in Snake und tritt an</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>Dieses Spiel ist zu lang für einen Code, schick also sein Bild.</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>Das Bild liegt unter %1.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>Der Code wurde verändert. Frag noch einmal danach.</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>Das ist zu lang für einen Code. Schick es als Datei.</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>Der Code ist abgeschnitten. Kopiere ihn ganz.</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>Der Code stammt aus einer neueren Version.</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>Alle Äpfel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln Apfel</numerusform>
            <numerusform>%Ln Äpfel</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Geschafft in %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1 war nach %2 im Ziel</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>Punkte von %1: %2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>Diese Variante hinzufügen; für mehrere wiederholen: %1.</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>Ergebnisbilder</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>Beim Speichern entfällt diese Zeile.</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>Gespeichert unter Spiele, Meine Level.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>A&amp;utor:</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>Hake die Regeln an, die das Level vorgibt.</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>&amp;Look:</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>Durch &amp;Wände:</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>Freie Wahl</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>This level has its own speed.</source>
        <translation>Dieses Level hat ein eigenes Tempo.</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>Dieses Level hat eigene Ränder.</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>Dieses Level gibt die Varianten vor.</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>Der Look „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Level geschafft!</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>Remix</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>Als Code &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>&amp;Ordner zeigen</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 (Remix)</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>„%1“ konnte nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>Das Lesen wurde nach %L1 Zeilen in Folge ohne Spiel beendet.</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>Dein letzter Ausweg führte vom Ring die Punkte entlang, %Ln Zug vor dem Crash.</numerusform>
            <numerusform>Dein letzter Ausweg führte vom Ring die Punkte entlang, %Ln Züge vor dem Crash.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>Halte %1 für Turbo</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>Alles gesehen</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>Hol mit 20 Varianten je 10 Punkte.</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>Schneller A&amp;utopilot</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>Herausforderung kopiert. Schick sie Freunden, die sie in Snake einfügen.</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>Das Level braucht einen Startpunkt.</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>Ein Start zeigt auf eine Wand.</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>Türen in der Außenwand funktionieren nur dann für alle, wenn „Durch Wände“ auf „Ja“ steht.</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>Futter in einer Sackgasse ist tödlich.</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>Zu jedem Objekt „%1“ gehört ein eigenes Objekt „%2“.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>Die Variante „%1“ ist unbekannt. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>„%1“ muss ein einzelnes Wort sein, etwa %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>„%1“ ist unbekannt. Eine Zeile über dem Plan beginnt mit einem hiervon: %2.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>%1 und %2 lassen sich nicht zusammen spielen.</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>Früherer Tag</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>Hindernis gerammt</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>Deine Kurven hinterlassen Pfeile, die dich beim Überqueren lenken.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Brücken</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>Auf einer Brücke kannst du dich selbst überqueren.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Käse</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>Dein Körper hat Löcher, durch die du schlüpfen kannst.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>Futter kommt in Wellen von einem bis sechs Happen.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>Tore öffnen und schließen im Takt. Vor dem Schließen werden sie gelb.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>Jeder Happen bringt dich auf die andere Ebene. Blasse Körperteile kannst du kreuzen.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>Nahes Futter treibt auf dein Maul zu.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>Jeder Happen legt eine Mine. Kommst du ihr nahe, brennt die Lunte.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>Kistenmarkierung</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Giftpilz</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Käfer</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Friedlich</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>Nichts kann dir schaden. Eine blockierte Schlange wartet einfach.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Schilde</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statue</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>Jeder Happen hinterlässt dein Abbild aus Stein, das später zerfällt.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Dornen</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>Wirst du länger, wachsen neben deinem Körper tödliche Dornen.</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1 in Spalte %L2, Reihe %L3.</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>Zugang in Richtung: %1.</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>Ein Pfeil bestimmt den nächsten Zug: %1.</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>Neben dir ist eine gezündete Mine.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Spiegelbild</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>Übriges Futter in dieser Welle: %L1.</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>Untere Ebene.</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>Obere Ebene.</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>Wartet.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>Schieb die Kiste auf das Futter im Käfig, um es zu befreien.</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>Hol zuerst den Schlüssel. Ein Schloss ist hart wie eine Wand.</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>Dein Spiegelbild zieht und frisst mit. Sobald es fest ist, weich ihm aus.</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>Friss von einer offenen Seite. Ein Schild ist hart wie eine Wand.</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>Code kopiert. Freunde können ihn ins Spiel einfügen.</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Abenteuer</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>Fünfzig Etappen in fünf Welten, mit je drei Sternen zu holen.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>Keine Uhr, kein Zufall: Denk nach, nimm Züge zurück, finde den Weg.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>Aufgabe:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>Eine Etappe hat eigene Regeln. Deine gelten in den Labyrinthen unter „Mehr Klassiker“.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>Etappe geschafft!</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>Welt geschafft!</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>Ein neues Muster für deine Schlange: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>Nächste Etappe</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>Nächste Welt</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>Der Heimweg</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>Dieses Level hat eigene Regeln.</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Ende</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>Endlich daheim, nach %Ln Spiel und %1 unterwegs. Danke fürs Spielen!</numerusform>
            <numerusform>Endlich daheim, nach %Ln Spielen und %1 unterwegs. Danke fürs Spielen!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>Drei Sterne für %Ln Zug</numerusform>
            <numerusform>Drei Sterne für %Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>Drei Sterne für %Ln Punkt</numerusform>
            <numerusform>Drei Sterne für %Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>Mit Tipp gibt es einen Stern</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>Ein Stern fürs Schaffen</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Noch %Ln Sekunde für drei Sterne</numerusform>
            <numerusform>Noch %Ln Sekunden für drei Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Noch %Ln Sekunde für zwei Sterne</numerusform>
            <numerusform>Noch %Ln Sekunden für zwei Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>Erreiche dieses Labyrinth im Abenteuer, um es freizuschalten.</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>Schaffe diese Welt des Abenteuers, um es zu tragen: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>Offen ab %L1 ★</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln Stern</numerusform>
            <numerusform>%Ln Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>Schaffe die Etappen davor, um diese freizuschalten.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Dein eigener Körper ist im Weg.</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>Dieser Weg ist versperrt.</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>Von hier gibt es keine Lösung. Nimm %Ln Zug zurück.</numerusform>
            <numerusform>Von hier gibt es keine Lösung. Nimm %Ln Züge zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>Nächster Zug: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>Sackgasse! Geh zurück und versuch es anders.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Erreiche den Ausgang.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>Schaffe eine Etappe.</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>Schaffe 10 Etappen.</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>Schaffe 30 Etappen.</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>Milchstraße</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>Hol alle 150 Sterne.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Auf Reisen</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>Schaffe eine Welt.</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Heimkehr</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>Schaffe alle fünf Welten.</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>Aha!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Löse ein Rätsel.</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>Denker</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>Löse 15 Rätsel.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Superhirn</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>Löse alle 30 Rätsel.</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>Kein Zug zu viel</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>Löse 10 Rätsel mit den wenigsten Zügen.</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>Spielfeld vorlesen</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>„%1“ braucht „%2“.</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>Ein Level kann nur eines davon haben: %1.</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>Ein Rätsel kann die Variante „%1“ nicht haben.</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>Das Level braucht Futter oder einen Ausgang.</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Mit Tipp</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>Fressen</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>Bot schlagen</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>Überlebe %1 lang.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>Friss %Ln Frucht vor deinem Rivalen.</numerusform>
            <numerusform>Friss %Ln Früchte vor deinem Rivalen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>Friss alles Futter.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>Friss %Ln Frucht, dann nimm den Ausgang.</numerusform>
            <numerusform>Friss %Ln Früchte, dann nimm den Ausgang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>Friss alles Futter, dann nimm den Ausgang.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>Das Rätsel ist in %Ln Zug lösbar.</numerusform>
            <numerusform>Das Rätsel ist in %Ln Zügen lösbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>Das Rätsel ist unlösbar.</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>Die Suche wurde aufgegeben: zu viele mögliche Wege.</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>Der Rivale war schneller</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1 (geschlossen)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (offen)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>Glied %L1</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Schwanz</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>Reihe %L1: %2.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>Sonnen</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>Flocken</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>Zahnräder</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Höhlen</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dünen</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>Apfeldieb</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>Hintertür</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>Festmahl</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>Beide Enden</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>Einrollen</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Lieferung</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Nachtisch</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>Erst Diät</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Türklingel</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>Die Acht</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>Erster Schubs</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Goldrausch</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>Kopf oder Schwanz</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>Hier und da</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>Mittagshitze</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Tür aufhalten</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Daheim</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>Eistore</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Eisbahn</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Schlüsselloch</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>Laternenlicht</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>Zuletzt raus</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>Leichte Kost</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>Lang und kurz</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>Langer Arm</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Umzugstag</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>Nebenan</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oase</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>Einbahnstraße</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>Überführung</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Picknick</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>Straßensperre</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Kreisverkehr</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>Eilauftrag</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Kurze Lunte</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>Eisschnelllauf</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>Kämmerchen</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>Schneekugel</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>Sonderpaket</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Dampflok</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>Schwanz voran</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>Der Drache</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>Der alte Baum</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>Die Pyramide</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>Der Brunnen</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>Verknotet</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>Zwei Ohren</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>Zwei Schlüssel</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>Ausweg</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>Falsche Seite</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>Friss jeden Apfel auf dem Rasen. Es kommen keine nach.</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>Friss dich satt, um den Ausgang zu öffnen, dann geh hindurch.</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>Ein Dieb ist im Garten. Erreiche das Ziel vor ihm.</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>Pflück den alten Baum leer und versteck dich im hohlen Stamm.</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>Jeder Schlüssel öffnet ein Schloss, und in jedem steckt Futter.</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>Ein Giftpilz kostet dich zwei Punkte und ein Stück Schwanz.</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>Bleib am Leben, bis die Hitze vorbei ist.</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>Schließ das Grab auf, nimm den Schatz und geh oben hinaus.</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>Ein Pfeil lenkt dich in seine Richtung.</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>Tore gehen abwechselnd auf und zu. Schlüpf durch, wenn sie offen sind.</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>Zwei Eisbahnen, zwei Läufer und nur ein Sieger.</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>Jemand hat die Kugel geschüttelt. Halte durch, bis der Schnee liegt.</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>Schieb eine Kiste auf jede Markierung, um das Futter zu befreien.</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>Auf einer Brücke kannst du deinen eigenen Körper kreuzen.</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>Erledige deinen Auftrag vor der Werkstatt nebenan.</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>Lade die Kisten und heiz den Kessel an. Der Zug muss los.</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>Im Nebel siehst du nur das Futter und was dir nah ist.</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>Kommst du einer Mine nah, zündet sie und geht in Flammen auf.</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>Ein listiger Rivale gräbt in derselben dunklen Höhle.</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>Bestiehl den Drachen, schließ seine Flügel auf und entwisch hinter ihm.</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>Der lange Weg liegt hinter dir, und das Essen ist fertig.</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>Der Ausgang öffnet sich, wenn alles Futter gefressen ist.</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>Dein Kopf darf direkt deinem Schwanz folgen.</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>Türen sind offen, solange du auf allen Platten liegst.</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>Vier Platten und gerade genug Schlange.</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>Mit jedem Bissen bleibt dir weniger Platz.</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>Schieb die Kiste auf die Markierung, um das Futter zu befreien.</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>Nimm den Schlüssel und öffne das Schloss mit dem Futter.</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>Die Platte ist weit weg von der Tür.</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>Ein Pfeil lenkt dich um, außer du triffst ihn frontal.</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>Ein Giftpilz macht dich zwei Glieder kürzer.</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>Ein Pfeil kann dich nicht in deinen eigenen Körper lenken.</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>Das Schwierige ist, hinter die Kiste zu kommen.</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>Geh in ein Portal und verlass sein Gegenstück in derselben Richtung.</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>Das Futter ist nah, aber es kann warten.</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>Eine Schlange kann an zwei Orten zugleich sein.</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>Jeder Schlüssel passt in ein Schloss. Vorsicht, enge Ecken!</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>Schau vor dem Biss, wo dein Schwanz ist.</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>Rein ist leicht. Wer lässt dich raus?</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>Nur eine kurze Schlange kann in einem kleinen Ohr wenden.</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>Auch Kisten können durch Portale reisen.</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>In eine kleine Ecke passt viel Schlange.</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>Eine Aufgabe braucht eine lange Schlange, die andere eine kurze.</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>Jedes deiner Enden kann die Tür benutzen.</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>Kreuze dich selbst, um auf die andere Seite der Kiste zu kommen.</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>Lass keine Kiste der anderen im Weg stehen.</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>Dein Schwanz kommt hin, wo dein Kopf nicht hinkommt.</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>Spielfelder und Labyrinthe</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>Zug</numerusform>
            <numerusform>Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>Schaffe alle zehn Etappen, um dieses Muster für deine Schlange zu bekommen.</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>Geh rückwärts, um Züge zurückzunehmen. Ein Tipp kostet Sterne.</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>Was frisst du zuletzt?</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>Auf einer Brücke ist dein Körper kein Hindernis.</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>Vier Partyspiele für bis zu sechs Leute und Bots.</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>Letzte Schlange</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>Nur noch Bots übrig</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>Alle: Drückt eine Richtung, wenn ihr bereit seid</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Bot hinzufügen</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>Zum Mitspielen deine Tasten oder einen Gamepad-Knopf drücken</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>Zwei Minuten, die meisten Punkte gewinnen. Wer crasht, wird zu Futter und fängt bei null an.</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>Die Wände rücken Ring um Ring näher. Die letzte Schlange gewinnt.</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>Ein Punktestand und fünf Leben für alle. Zusammenstöße untereinander schaden nicht.</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>Die letzte Schlange gewinnt die Runde.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>Nur ihr, sonst nichts.</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>Es braucht zwei: Hol jemanden dazu oder füge einen Bot hinzu.</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>Dieses Level hat keinen Platz für so viele Schlangen.</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Gamepad %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>Frontalzusammenstoß: %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>Keine Leben mehr</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>Punktgleichstand</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>%1 überlebt als letzte Schlange</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1 hat mehr Punkte: %L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>Wechsle die Bahn in der Mitte oder am Rand.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>Der Ausgang ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>Zeit bis zum Ziel; die Linie zeigt den Rekord</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>Züge bis zum Ziel; die Linie zeigt den Rekord</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>Drei Sterne kann so niemand holen.</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>Sterne gibt es nur mit einem Ziel.</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>Das Futter ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>Drei Sterne</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>Lass dir Zeit.</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>Gefundene Codes: %L1. Level stehen unter „Meine Level“, Spiele im Verlauf.</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>Wenn du es woanders speicherst, holt „Wiederherstellen“ im Menü „Spiel“ es zurück.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>„%1“ wurde außerhalb des Editors geändert.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>Das ist ein Sokoban-Level. Eine Schlange bewegt sich anders, daher ist es hier nicht spielbar.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Noch nicht geschafft</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>Spiel eines Freundes</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>„%1“ wurde nicht gelöscht, weil der Papierkorb voll oder schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>Die gespeicherten Spiele sind beschädigt. Lesbar: %L1. Verloren oder ohne Replay: %L2.</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>Im Verlauf kannst du sie erneut teilen.</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>In die Dornen geraten</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>Gegen das Spiegelbild</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>Gegen einen Käfig</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>Gegen eine geschlossene Tür</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>Gegen den geschlossenen Ausgang</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>Gegen ein geschlossenes Tor</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>Gegen ein Schloss</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Auf eine Mine</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>Ins Feuer geraten</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>Gegen einen Schild</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>Gegen eine Statue</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Letztes Spiel</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Ändere die Regeln</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>Langsam, offene Ränder</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>Wände sind tödlich</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>Fressen beschleunigt</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>Von Anfang an rasant</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>Spiele %1 für den ersten Eintrag.</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>Eine Expedition hat eigene Räume und Regeln. Nur ihr Tempo lässt sich ändern.</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>Dieses Spiel spielen: %1.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Freigeschaltet: %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Expedition</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>Umschlingen, überleben</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>Raum %L1 von %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>Fang Tiere in deinen Schlingen, wähle Gaben und besiege drei Bosse.</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Selten</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>Reicht weiter</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>Hält länger</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>Wirkt öfter</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>Gibt mehr</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>%L1 von %L2 für einen Bonus</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Ersetzt %1</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>Lohn: ein Herz</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>Lohn: eine seltene Gabe</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>Lohn: ein Markt</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>Fang alle Tiere.</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>Friss Äpfel oder umschling sie.</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>Fang Tiere, bis sich die Tür gegenüber öffnet.</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>Mehr Tiere</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>Ein Herz zurück.</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>Kostet %L1 Länge</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>Räume den Raum</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>Sammle Futter</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Halte durch</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>Brich aus</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>Raum geschafft in %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>Wähle eine Gabe</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>Verzichten, um %L1 wachsen</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>Kauf eins mit deiner Länge</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>Nichts kaufen</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>Wähle eine Tür</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Deine: %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Noch</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>Beste Schlinge: ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>Drück eine sichere Richtung</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Tagestour</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>Schaffe Raum %L1, um sie freizuschalten.</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>Sie tragen im Gänsemarsch Futter fort. Fang viele auf einmal.</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Ameise</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>Von einer Ameise gebissen</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>Sie zerschneidet deinen Körper. Achte auf den Schwanz.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>Von einer Krabbe gezwickt</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>Meide das Feuer. Nur sein Schwanz lässt sich fangen.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>Vom Drachen verbrannt</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>Drachenschwanz</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>Er hüpft über dich. Schließ den Ring gleich nach der Landung.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>In einen Giftfrosch gebissen</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>Verlass die markierte Bahn. Umschling ihn, wenn er landet.</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Habicht</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>Vom Habicht geschlagen</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>Zu stachlig zum Beißen. Schließ einen Ring um ihn.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>Vom Igel gestochen</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>Er taucht kurz am Hügel auf. Sei zur Stelle.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Maulwurf</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>Vom Maulwurf gekratzt</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>Lass ihn gegen eine Wand rennen und umschling ihn dann.</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>Mungo</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>Vom Mungo überrannt</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>Sie flieht. Treib sie in die Ecke oder friss sie einfach.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>Fang erst ihre Wachen, dann sie.</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>Ameisenkönigin</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>Von der Ameisenkönigin gestochen</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>Verlorenes Glied</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>Auf ihrem Schleim kannst du nicht abbiegen. Plane den Ring.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>Gegen ein Schneckenhaus geprallt</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>Ihre Netze halten deinen Schwanz fest und dehnen dich. Fang sie zuerst.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>Von einer Spinne gebissen</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>Weich seiner Landung aus und umschling ihn vor dem Sprung.</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>Krötenkönig</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>Vom Krötenkönig zerquetscht</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>Nur ein enger Ring knackt seinen Eispanzer.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Walross</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>Vom Walross aufgespießt</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Schuppen</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Stachel</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>Dein Schwanz sticht ein Tier neben sich.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Häutung</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>Dein Schwanz lässt Haut zurück, die Ringe schließt, dich aber nie stoppt.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>Ein weiterer Aufprall je Raum kostet kein Herz.</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>Klebschuppen</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>Tiere, die deinen Körper berühren, bleiben kleben.</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>Ab und zu weichst du vor einem Aufprall von selbst aus.</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>Großes Herz</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>Du hast ein Herz mehr.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>Ab und zu kostet dich Schaden nichts.</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>Lose Schlinge</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>Ein Ring schließt sich auch mit einem Feld Lücke.</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>Druckwelle</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>Ein Fang betäubt die Tiere in deiner Nähe.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>Treibsand</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>Das Innere eines Fangs wird zu Sand, der Tiere verschluckt.</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>Kettenknall</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>Ein umschlungenes Tier reißt seine Nachbarn mit.</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>Weiter Ring</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>Ringe dürfen doppelt so groß sein, und du beginnst jeden Raum länger.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>Drei Kurven zur selben Seite machen nahe Tiere schwindlig.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Schwung</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>Jeder Fang streckt dich bis zum Ende des Raums.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>Ein Ring zieht auch ein Tier von draußen herein.</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Würgegriff</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>Alle paar Fänge kommt ein Herz zurück.</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>Kreuzotter</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>Drei Herzen, und alle Wege stehen offen.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>Von Anfang an lang, für riesige Ringe.</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>Viper</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>Kurz und wild, mit nur zwei Herzen.</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>Milchschlange</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>Schlüpft durch sich selbst und lebt fürs Fressen.</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>Drei Welten mit je drei Räumen und einem Boss.</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>Es kommen mehr Tiere zugleich.</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>Räume lassen dir weniger Zeit.</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>Ein besiegter Boss gibt kein Herz.</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>Jeder Aufprall kostet ein Herz.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>Nach ein paar Happen verschlingt dein nächster Biss ein Tier.</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>Spucken</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>Du spuckst ein Glied auf ein Tier geradeaus.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>Einmal je Raum gräbst du dich durch eine Wand, statt aufzuprallen.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Starrblick</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>Ein Tier genau vor dir erstarrt.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Schnapper</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>Eine scharfe Kehre schnappt ein Tier neben dir.</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>Ungenießbar</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>Was dich schneidet oder verletzt, platzt.</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>Seitenzähne</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>Du schnappst im Vorbeigleiten ein betäubtes Tier.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Rammbock</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>Nach einer langen Geraden rammst du ein Tier aus dem Weg.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>Jagdfieber</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>Alle paar Bisse kommt ein Herz zurück.</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>Goldapfel</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>Alle paar Happen ist einer golden: Er zählt mehr und betäubt den Raum.</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Zuckerschub</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>Ein Happen kurz nach dem anderen lässt ein nahes Tier platzen.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Genesung</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>Viele Happen geben ein Herz zurück.</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>In jedem Raum wachsen mehr Äpfel.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>Tiere nahe am Futter bleiben stehen und schnuppern.</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>Kernbombe</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>Ein gefressener Apfel birst und lässt nahe Tiere platzen.</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>Voller Bauch</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>Solange du lang bist, kostet Schaden Glieder statt eines Herzens.</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>Überfluss</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>Ab und zu wächst ein Herz im Raum.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Schlinge</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Zahn</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>Diese Expedition wurde mit Ausgabe %1 gespielt, die diese Version nicht kennt.</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>Alle drei Bosse besiegt</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>Die Wahl in Takt %1 wird nicht angeboten.</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>Die Schlange startet in Takt %1 in eine versperrte Richtung.</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>Ein Boss braucht zwei mal zwei freie Felder.</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>Ein Rätsel kann keine Tiere enthalten.</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>Schließ einen Ring um Futter oder Tiere, um sie zu fangen. Wände helfen.</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>Gefangen!</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>Doppelfang!</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>Fang ×%L1!</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>Zu weit zum Fangen</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>Die Zeit wird knapp!</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>Herzen: %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1 greift Spalten %L2 bis %L3, Zeilen %L4 bis %L5 an. Züge bis dahin: %L6.</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>Nächster Zug von %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>Halte durch, bis die Zeit um ist. Fänge verkürzen sie.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Gefahr: %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>Erfordert Länge %L1</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>Aufpralle ohne Herzverlust: %L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Noch nicht entdeckt</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>Der erste Schnitt je Raum prallt ab und gibt ein Herz zurück.</translation>
    </message>
</context>
</TS>
