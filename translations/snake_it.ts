<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>Snake</name>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>Replay di Snake</translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>Livelli di Snake</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>Italiano</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nuova partita…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>&amp;Rigioca</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>Sfida il tuo recor&amp;d</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>A&amp;utopilota</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>&amp;Mostra il percorso</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Guarda il replay</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Salva il replay…</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>C&amp;lassifica</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>Edi&amp;tor di livelli</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opzioni</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Velocità</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>&amp;Attraversa i bordi</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>A&amp;ccelerazione</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Suono</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Schermo &amp;intero</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferenze…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Informazioni</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>Su touchscreen</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Verifica del replay…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>Prima fai punti su questo campo. Poi potrai sfidare il fantasma di quella partita.</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>Snake. Senza comandi, apre la finestra del gioco.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra questo aiuto.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra la versione.</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>La lingua per questo avvio: %1.</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>Con solve: quante partite giocare.</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>Con solve: la cartella dei replay.</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>Un replay o un livello da aprire.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 deve essere uno tra: %2.</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>“%1” richiede almeno un file.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>“%1” non è previsto qui. Vedi --help.</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>“%1” non accetta opzioni di gioco.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Impossibile scrivere l’output.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>Non c’è uno schermo su cui aprire la finestra. Vedi --help per ciò che funziona senza.</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size deve indicare larghezza e altezza, come 20x15.</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>Gioca in questa modalità: %1.</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>Gioca su un campo libero di queste dimensioni.</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>Gioca nel livello di questo file.</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>Millisecondi per mossa.</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>Esci da un bordo e rientri da quello opposto.</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>La lunghezza iniziale del serpente.</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>Il numero che decide dove appare il cibo.</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>Indica --size o --level, non entrambi.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1” deve essere un numero intero da %2 a %3.</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>Giocate %L1 su %L2, vinte %L3, media mosse %L4</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>Esegue ogni replay e ne stampa lo stato finale.</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>Fa giocare all’autopilota un seed dopo l’altro.</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>Stampa ogni partita salvata come replay, dalla più recente.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>Guida il serpente verso il cibo. Ogni boccone vale un punto e lo allunga. La partita finisce se urta un muro o sé stesso. Riempi il campo per vincere.</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>Puoi dare due svolte in anticipo, così le inversioni rapide riescono sempre.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Chiavi</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Guida</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilota</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>Altri giochi</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Varianti</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Informazioni</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Software libero con licenza MIT, creato con Qt %1.</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>Le lingue diverse dall’inglese sono tradotte da un modello di IA.</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Giocatore %L1</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>Quel tasto serve alla finestra. Scegline un altro.</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>%1 era usato per “%2”, che ora ha %3.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Premi il nuovo tasto, o Esc per tenere quello vecchio.</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>Scegli un tasto per cambiarlo. Conta la posizione; i nomi sono quelli della tastiera USA.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Su misura</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferenze</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Generale</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Velocità:</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>&amp;Passo passo: una mossa per ogni tasto premuto</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>Dimensioni del ca&amp;mpo:</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>&amp;Quantità di cibo:</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Larghezza</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altezza</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Adatta alla &amp;finestra</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Lingua:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>Pulsanti di dire&amp;zione:</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>&amp;Riduci animazioni</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>V&amp;olume:</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partite giocate</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Punteggio medio</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>Tempo record a %L1</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>Ancora nessun punteggio.</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>Ancora nessuna partita.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoria</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>Svuota questa classifica. Non elimina partite e si può annullare.</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progressi</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>Sfida</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomma</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rettangolo</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>Partenza</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titolo:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Larghezza:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altezza:</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>Frecce: muovi · Spazio o Maiusc+frecce: disegna · Canc o clic destro: cancella</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuovo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salva con n&amp;ome…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>&amp;Prova il livello</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Specchia sinistra e destra</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Specchia alto e basso</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Riduci</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>&amp;Tutto il livello</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>Editor di livelli</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>Salvare le modifiche al livello?</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duello</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>I miei livelli</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>Pigro</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Cauto</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Persone</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Round da vincere</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Record %L1</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Sfida del giorno</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>Oggi la stessa partita per tutti.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Serie: %Ln giorno</numerusform>
            <numerusform>Serie: %Ln giorni</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloccato</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Campo libero</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>Un campo libero delle dimensioni scelte nelle Preferenze.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Bozza</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>Disegna il tuo labirinto. I livelli che salvi appaiono qui.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Tempo scaduto</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 vince l’incontro!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 vince il round</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Prossimo round</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Si vince a %L1</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>Fantasma %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>L’hai battuto</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Testa a testa</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 s di vantaggio</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 s di ritardo</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>Premi una direzione per guidare tu</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Ancora %1</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>Premi una direzione per iniziare</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>Posizione %L1</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Fuori classifica</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Completato</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Nuovo record!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Game over</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>Tre stelle entro %1</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>Torna all’editor</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>Serpente %L1</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>Il replay salvato è danneggiato.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 è di una versione più recente e resta com’è.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 è danneggiato.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>È una cartella, non un file.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossibile leggere il file: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Il file non esiste.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Il file supera %1 MiB.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>Impossibile scrivere %1.</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>La cartella %1 è piena o di sola lettura.</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>Un altro programma sta usando %1.</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>La partita è aperta in un’altra finestra.</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>Alcune impostazioni erano danneggiate. Il vecchio file è conservato come %1.</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>Impossibile salvare le impostazioni. %1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>Impossibile salvare la partita. %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Livello %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Lunghezza %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>Senza morsi</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Senza bordi</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Accelerazione</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Gara</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Passo passo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Allenamento</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln frutto</numerusform>
            <numerusform>%Ln frutti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln serpente</numerusform>
            <numerusform>%Ln serpenti</numerusform>
        </translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Su</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Giù</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>Contro il muro</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>Si è morso</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>Contro un altro serpente</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>Campo riempito</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Sopravvissuto</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>In sospeso</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>Il livello è pronto da giocare.</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>La zona ombreggiata è irraggiungibile.</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>Questo replay è di una versione più recente: “%1” è sconosciuto.</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>“%1” manca o ha un valore errato.</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>Il file non contiene il disegno di un livello.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Riga %1, colonna %2: %3</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>La mossa %1 è “%2”, che non è U, D, L o R.</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>Il replay è troncato o danneggiato: il JSON si interrompe alla riga %1.</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>Non è un replay di Snake (JSON in UTF-8).</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>Questo replay è di una versione più recente.</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>Il risultato nel file non corrisponde alle mosse: “%1” è diverso.</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>Un replay deve contenere le mosse di un numero di serpenti da 1 a %1.</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>Le mosse continuano dopo la fine della partita, al passo %1.</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>Il serpente %1 si muove al passo %2, dopo lo schianto.</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>Il serpente %1 è vivo ma non ha una mossa al passo %2.</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>Il serpente %1 torna indietro al passo %2.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>Riga %1, colonna %2 del livello: %3</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>Il campo è %1×%2, ma ogni lato deve avere da %3 a %4 caselle.</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>Il carattere “%1” è sconosciuto.</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>La riga non è lunga quanto la prima (%1 invece di %2).</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>Il portale %1 deve comparire esattamente due volte.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Lumaca</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Tranquilla</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Sostenuta</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>Molto veloce</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Fulminea</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Esperto</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>Mangia, cresci ed evita i muri e la tua coda.</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>Bambini</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>Un serpentino e tanto tempo per girare.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>Campo largo, e veloce fin dalla prima mossa.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Prato</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>Una lenta passeggiata in un grande campo.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>Scivola sul tuo corpo. Solo i muri ti fermano.</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>Alla partenza non c’è posto per un serpente lungo %1.</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>Il livello richiede %n partenza segnata con &gt; &lt; ^ o v.</numerusform>
            <numerusform>Il livello richiede %n partenze segnate con &gt; &lt; ^ o v.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>Il livello non lascia caselle per il cibo.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Varco</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>I frutti arrivano a coppie. Ne mangi uno e sbuchi dall’altro.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inversione</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>Mangiando, testa e coda si scambiano.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>Ogni cinque bocconi appare uno scarabeo. Prima lo prendi, più vale.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veleno</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>I funghi costano due segmenti e due punti.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Macerie</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>Ogni due bocconi spunta un muro da qualche parte.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Fuga</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>Il cibo gironzola e scappa se ti avvicini.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebbia</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>Vedi solo vicino alla tua testa. Il cibo brilla.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>Fai più punti che puoi in 60 secondi.</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>Testa: colonna %L1, riga %L2. Direzione: %3.</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>Cibo: colonna %L1, riga %L2.</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>Bloccato: %1.</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>Campo, %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>Partenza, verso l’alto</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>Partenza, verso destra</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>Partenza, verso il basso</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>Partenza, verso sinistra</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portale %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Pavimento</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Riga %1, colonna %2: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Passo indietro</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Riproduci o pausa</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Passo avanti</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Più lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Più veloce</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>Moviola</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Subentra</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linea del tempo</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>Punteggio di %Ln partita; la linea è il record raggiunto</numerusform>
            <numerusform>Punteggi delle ultime %Ln partite; la linea è il record raggiunto</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocchi</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Alto contrasto</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Giardino</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Quadretti</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Notte</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Tascabile</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>Caveau</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>Intreccio</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Mattoni</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Bersaglio</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Farfalla</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>Torrione</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Colosseo</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Cortile</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Incrocio</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primi passi</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Quattro cantoni</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Quattro porte</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>Greca</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Alta marea</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Alveare</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Clessidra</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Isole</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>Bandiera pirata</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Oltre lo specchio</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Frutteto</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Porte laterali</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Sorriso</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Chiocciola</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Fiocco di neve</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>Scalinate</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Cuoricino</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Centralino</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>Tre corsie</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>Robot di latta</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>Metrò</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Mulino a vento</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Cunicoli</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>Due siepi basse e tanto spazio.</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>Quattro angoli incorniciano un prato.</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>Un viso amico, con il cibo dietro il sorriso.</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>Esci da una porta e rientra da quella opposta.</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>Serpeggia tra i filari di alberi.</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>Solo i portali portano oltre lo specchio.</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>Quattro pale girano attorno a un perno.</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>Entra nel cuore dall’alto o dal basso.</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>Due strade si incrociano e non finiscono mai.</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>Tutto deve passare per la strettoia.</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>Salta tra quattro isole con i portali.</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>Le onde escono da un bordo e rientrano dall’altro.</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>Il cibo si posa su entrambe le paia di ali.</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>Il caveau non ha porte, ma ha dei portali.</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>Corri tra i mattoni di un muro infinito.</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>Ogni anello si apre dove l’altro è chiuso.</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>Curva a destra e a sinistra tra i paletti.</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>Tuffati in un occhio ed esci dall’altro.</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>Sali oltre la cima e arrivi in fondo.</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>Attraversa la corte per arrivare alla torre.</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>Gira fino al centro, poi esci dal portale.</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>Sopra e sotto, senza bordi a fermarti.</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>Ogni ramo nasconde una nicchia.</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>Quattro linee collegano cinque lunghe sale.</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>Vai a zigzag tra le celle di un alveare infinito.</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>Dal teschio si esce passando tra i denti.</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>Segui le volute di un antico fregio.</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>Segui le piste o salta tra i contatti.</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>Gallerie e cambi collegano ogni banchina.</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>Corridoi stretti, lunghi giri e un portale al centro.</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>Un’arena tonda, senza angoli per nascondersi.</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>Taglia la strada a un rivale dietro una colonna.</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>Fuggi da una porta e attacca alle spalle.</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>Un rivale può sbucare da ogni portale.</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>Difendi il cortile o pattuglia il viale intorno.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continua</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>Stampa il record di ogni categoria.</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Partita su misura</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>Le modifiche valgono dalla prossima partita.</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>Lunghezza &amp;iniziale:</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>Il s&amp;erpente può mordersi</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>La sfida del giorno ha le stesse regole per tutti.</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>Una gara ha le regole del suo fantasma.</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>Da battere: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln punti</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>Vinci di %1!</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>Il fantasma vince di %1</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>La modalità %1 ha una velocità propria.</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>Questo labirinto ha bordi propri.</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>L’allenamento ha le regole del suo replay.</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>In Duello non c’è il passo passo.</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Difficoltà</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln giocatore</numerusform>
            <numerusform>%Ln giocatori</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>Aggiunge le partite di un’esportazione, un backup o un replay.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Backup in corso…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>Partite e livelli sono salvati in %1.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Ripristino…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>Partite aggiunte: %L1. Già presenti: %L2. Livelli aggiunti: %L3.</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>Backup di Snake</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>È una pipe o un dispositivo, non un file.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, riga %2</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>Partita in corso</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>Non è la sfida del giorno indicato.</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>Le partite salvate erano danneggiate. Recuperate: %L1. Perse o senza replay: %L2. Il vecchio file è conservato come %3.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Crea &amp;backup…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Ripristina…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>Non è un replay di Snake: contiene più di %L1 valori.</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>Ogni partita viene salvata. Guardala, sfida il suo fantasma o punta alla prossima medaglia.</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>Valgono per la partita su misura. Nessun altro gioco le cambia.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Il tuo record</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>Mangia %Ln frutto per vincere.</numerusform>
            <numerusform>Mangia %Ln frutti per vincere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Giochi</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Nessun punteggio</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Da giocare</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Prossimo: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>Amici e bot</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>Punti del fantasma</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>Rivincita</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Round %L1</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>Un campo, un serpente e tutto il cibo che vuoi. Scegli in Regole.</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>Altri classici</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>Altri campi e velocità, ognuno con il suo stile.</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Disegna e gioca</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>Il tuo serpente</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>Nessun obiettivo: gioca con la tua difficoltà e le tue varianti.</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>Disegna un livello</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>Nessun replay</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regole…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>Sceglie le varianti per te.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Frutto</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Azzera</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>Annulla azzeramento</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Rinomina…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Chi ha giocato questa partita?</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>La tua partita in sospeso, come l’hai lasciata</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>Ogni tasto premuto è una mossa</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%1 a %L2</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>Record eguagliato</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>%L1 più di prima</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>%L1 meno del tuo record</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Tutti i giochi</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>Gamepad: Y passa ai pulsanti</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>Il t&amp;uo serpente…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>Obiettivo %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>Obiettivo raggiunto</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ieri</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronzo</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argento</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Scrivi il tuo nome</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>Scrivi un altro nome</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Azzurro</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Menta</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Giallo</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>Arancio</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Viola</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrone</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>Perla</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Carbone</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Liscio</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Pois</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Rombi</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anelli</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Croci</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadri</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Cuori</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Mela</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Ciliegie</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fragola</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Arancia</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banana</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Pera</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Uva</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Anguria</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>Stampa il codice di ogni replay, per una chat.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>D&amp;ue tasti: sinistra e destra girano il serpente</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>Un giorno passato non conta per la serie.</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>La prossima tra %L1 h %L2 min</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>Nessun tempo</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 vince di %2</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>Una prova a tempo non ha varianti né passo passo.</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Tentativo %L1</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 entro %2</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>%1 s meno di prima</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>%1 s più del tuo record</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Mese successivo</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>Prova a tempo</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>Corri contro il tempo fino a 25, 50, 100 mele, o tutte.</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>Vince il tempo di gioco più basso. F2 ricomincia subito.</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trofei</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Condividi</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>Trofei: %L1 su %L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 di gioco</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>Questa immagine non contiene una partita. Alcune chat la rimuovono: chiedi il codice.</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>Nel testo incollato non c’è un codice di Snake.</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1. Sai fare di meglio?</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>Riprova gli ultimi 3 secondi</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>Riprova da lì</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>Nuovo trofeo: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Preparati…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Primo morso</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>Fai un punto.</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Spuntino</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>Fai 10 punti in una partita.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Banchetto</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>Fai 50 punti in una partita.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Cento tondi</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>Fai 100 punti in una partita.</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>Anaconda</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>Fai 250 punti in una partita.</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>Sul podio</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>Vinci il bronzo in Classico.</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>Squame d’argento</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>Vinci l’argento in Classico.</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>Serpente d’oro</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>Vinci l’oro in Classico.</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>Grande Slam</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>Oro in Classico a ogni difficoltà.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Tutto esaurito</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>Riempi tutto un campo.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Cliente fisso</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>Gioca 25 partite.</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>Fedelissimo</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>Gioca 500 partite.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Raccolto</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>Fai 1.000 punti in totale.</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>Senza fondo</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>Fai 10.000 punti in totale.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Mattiniero</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>Gioca una sfida del giorno.</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>Bella settimana</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>Arriva a una serie di 7 giorni.</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>Fiamma eterna</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>Arriva a una serie di 30 giorni.</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>Via libera</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Esploratore</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>Re dei labirinti</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>Cielo stellato</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>Vinci 90 stelle.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>Contro il tempo</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>Completa una prova a tempo.</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>Speedrunner</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>Vinci l’oro in una prova a tempo.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratona</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>Completa le quattro prove a tempo.</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>Tanto per variare</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>Fai 10 punti con una variante.</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>Contorto</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>Fai 10 punti in 8 varianti diverse.</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>Cocktail</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>Fai 25 punti con tre varianti insieme.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>Acchiappafantasmi</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>Fai 25 punti in una gara.</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Superstite</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>Sopravvivi a un round contro un bot Cauto.</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>Vecchia volpe</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>Sopravvivi a 10 round contro bot Astuti.</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>Senza fantasma</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>Fantasma del record</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>Incolla un codice</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>Incollalo in Snake per sfidarmi:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>Aprila in Snake per sfidarmi</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>La partita è troppo lunga per un codice: invia la sua immagine.</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>L’immagine è in %1.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>Il codice è stato alterato. Chiedilo di nuovo.</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>È troppo lungo per un codice. Invialo come file.</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>Il codice è troncato. Copialo tutto.</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>Il codice è di una versione più recente.</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>Tutte le mele</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln mela</numerusform>
            <numerusform>%Ln mele</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Completato in %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Punteggio: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1 ha finito in %2</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 ha totalizzato %2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>Aggiunge questa variante; ripeti per averne altre: %1.</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>immagini dei risultati</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>Salvando, questa riga viene omessa.</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>Salvato in Giochi, I miei livelli.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Salvato.</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>A&amp;utore:</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>Spunta le regole imposte dal livello.</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>&amp;Stile:</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>Senza &amp;bordi:</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>A scelta</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sì</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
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
        <translation>Questo livello ha una velocità propria.</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>Questo livello ha bordi propri.</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>Questo livello decide le varianti.</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>Lo stile “%1” è sconosciuto.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Livello superato!</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Di %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Altro…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>Remix</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>&amp;Copia come codice</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Rinomina…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>&amp;Mostra la cartella</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Elimina…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 (remix)</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Eliminare “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>Impossibile eliminare “%1”.</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>Lettura interrotta dopo %L1 righe di fila senza partite.</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>L’ultima via di fuga era dall’anello lungo i puntini, %Ln mossa prima dello schianto.</numerusform>
            <numerusform>L’ultima via di fuga era dall’anello lungo i puntini, %Ln mosse prima dello schianto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>Tieni premuto %1 per il turbo</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>Viste tutte</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>Fai 10 punti in 20 varianti diverse.</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>Autopilota &amp;veloce</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>Sfida copiata. Inviala a un amico, che la incollerà in Snake.</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>Al livello serve una partenza.</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>Una partenza è rivolta verso un muro.</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>Le porte nel muro esterno funzionano per tutti solo se “Senza bordi” è su Sì.</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>Il cibo in un vicolo cieco è fatale.</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>Per ogni oggetto “%1” serve un oggetto “%2”.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Riga %1: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1” deve essere uno tra: %2.</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>La variante “%1” è sconosciuta. Quelle note sono: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>“%1” deve essere una sola parola, come %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1” è indicato due volte.</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>“%1” è sconosciuto. Una riga sopra il disegno inizia con uno tra: %2.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lunghezza</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Cibo</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Tempo limite</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>Non si può giocare con %1 e %2 insieme.</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>Giorno passato</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>Contro un ostacolo</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Frecce</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>Le tue svolte lasciano frecce, che ti fanno girare quando ci passi sopra.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Ponti</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>Su un ponte puoi passare sopra il tuo corpo.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Groviera</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>Il tuo corpo ha dei buchi, e puoi passarci in mezzo.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Casse</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dadi</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>Il cibo arriva a ondate, da uno a sei bocconi.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Cancelli</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>I cancelli si aprono e chiudono a ritmo. Prima di chiudersi diventano gialli.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Strati</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>Ogni pasto ti porta sull’altro strato. Puoi attraversare le parti chiare del tuo corpo.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Calamita</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>Il cibo vicino ti scivola in bocca.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>Ogni pasto lascia una mina. Se ti avvicini, la miccia si accende.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Specchio</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chiave</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Lucchetto</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Cassa</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>Segno della cassa</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Freccia</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Cancello</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Ponte</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Fungo</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Scarabeo</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Scudo</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pietra</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuoco</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Pace</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>Niente può farti male. Un serpente bloccato aspetta e basta.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Scudi</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statua</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>Ogni pasto lascia la tua sagoma in pietra, che poi si sgretola.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>Man mano che ti allunghi, ai tuoi lati crescono spine mortali.</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1: colonna %L2, riga %L3.</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>Entra in direzione: %1.</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>Una freccia decide la prossima mossa: %1.</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>Accanto a te c’è una mina accesa.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Riflesso</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>Cibo rimasto in questa ondata: %L1.</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>Strato inferiore.</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>Strato superiore.</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>In attesa.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Comandi</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>Spingi la cassa sul cibo in gabbia per liberarlo.</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>Prima prendi la chiave. Un lucchetto è duro come un muro.</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>Il tuo riflesso si muove e mangia con te. Quando è solido, non urtarlo.</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>Mangia da un lato aperto. Uno scudo è duro come un muro.</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>Codice copiato. Un amico può incollarlo nel gioco.</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Avventura</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>Cinquanta tappe in cinque mondi, ognuna con tre stelle da vincere.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rompicapi</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>Niente fretta né fortuna: pensa, annulla e trova la strada.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ci penso…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>Scopo:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>Una tappa ha regole proprie. Le tue valgono nei labirinti di Altri classici.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 su %L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>Tappa superata!</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>Mondo completato!</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>Un nuovo motivo per il tuo serpente: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>Prossima tappa</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>Prossimo mondo</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>La via di casa</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>Questo livello ha regole proprie.</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Fine</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>Finalmente a casa, dopo %Ln partita e %1 di viaggio. Grazie per aver giocato!</numerusform>
            <numerusform>Finalmente a casa, dopo %Ln partite e %1 di viaggio. Grazie per aver giocato!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>Tre stelle con %Ln mossa</numerusform>
            <numerusform>Tre stelle con %Ln mosse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>Tre stelle con %Ln punto</numerusform>
            <numerusform>Tre stelle con %Ln punti</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>Con un indizio vale una stella</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>Una stella se finisci</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Tre stelle ancora per %Ln secondo</numerusform>
            <numerusform>Tre stelle ancora per %Ln secondi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Due stelle ancora per %Ln secondo</numerusform>
            <numerusform>Due stelle ancora per %Ln secondi</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Risolto!</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Novità: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rompicapo</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Prossimo rompicapo</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>Raggiungi questo labirinto nell’avventura per sbloccarlo.</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>Completa questo mondo dell’avventura per usarlo: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>Si sblocca con %L1 ★</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln stella</numerusform>
            <numerusform>%Ln stelle</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>Supera le tappe precedenti per sbloccarla.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Il tuo corpo ti blocca la strada.</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>Di lì non si passa.</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>Da qui non c’è soluzione. Annulla %Ln mossa.</numerusform>
            <numerusform>Da qui non c’è soluzione. Annulla %Ln mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>Prossima mossa: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>Senza uscita! Annulla e prova un’altra strada.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Raggiungi l’uscita.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indizio</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>Supera una tappa.</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>Supera 10 tappe.</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>Supera 30 tappe.</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>Via Lattea</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>Vinci tutte le 150 stelle.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Viaggiatore</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>Completa un mondo.</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Ritorno a casa</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>Completa tutti e cinque i mondi.</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>Eureka!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Risolvi un rompicapo.</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>Pensatore</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>Risolvi 15 rompicapi.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Cervellone</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>Risolvi tutti i 30 rompicapi.</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>Mosse contate</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>10 rompicapi col minimo di mosse.</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>Leggi il campo ad alta voce</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>“%1” richiede “%2”.</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>Un livello può avere solo uno tra: %1.</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>Un rompicapo non può avere la variante “%1”.</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>Al livello serve del cibo o un’uscita.</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Con un indizio</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>Mangia</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Raccogli</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sopravvivi</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>Batti un bot</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>Resta in vita per %1.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>Mangia %Ln frutto prima del rivale.</numerusform>
            <numerusform>Mangia %Ln frutti prima del rivale.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>Mangia tutto il cibo.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>Mangia %Ln frutto, poi vai all’uscita.</numerusform>
            <numerusform>Mangia %Ln frutti, poi vai all’uscita.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>Mangia tutto il cibo, poi vai all’uscita.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln mossa</numerusform>
            <numerusform>%Ln mosse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>Il rompicapo si risolve in %Ln mossa.</numerusform>
            <numerusform>Il rompicapo si risolve in %Ln mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>Il rompicapo non ha soluzione.</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>Il risolutore si è arreso: troppe strade da provare.</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>Il rivale è stato più veloce</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Pedana</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Uscita</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1 (passaggio chiuso)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (passaggio aperto)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Testa</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>Segmento %L1</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Coda</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>Riga %L1: %2.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Foglie</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>Soli</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>Fiocchi</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>Ingranaggi</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dune</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Gelo</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Officina</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>Ladro di mele</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>Porta sul retro</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>Abbuffata</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>Due estremità</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>Gomitolo</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Consegna</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Dessert</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>Prima la dieta</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Campanello</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>Otto</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>Prima spinta</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Corsa all’oro</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>Testa o coda</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>Qua e là</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>Mezzogiorno</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Tieni la porta</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>Cancelli gelati</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Pista di ghiaccio</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Serratura</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>Ultimo a uscire</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>Pasto leggero</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>Lungo e corto</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>Lunga portata</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Trasloco</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>Porta accanto</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oasi</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>Senso unico</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>Cavalcavia</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Picnic</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>Posto di blocco</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rotonda</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>Ordine urgente</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Miccia corta</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>Gara sui pattini</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>Stanzino</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>Sfera di neve</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>Pacco speciale</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Locomotiva</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>Prima la coda</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>Il drago</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>Il vecchio albero</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>La piramide</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>Il pozzo</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>Fai un nodo</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>Due orecchie</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>Due chiavi</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>Via d’uscita</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>Lato sbagliato</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>Mangia tutte le mele sul prato. Non ne arriveranno altre.</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>Mangia a sazietà per aprire l’uscita, poi attraversala.</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>C’è un ladro in giardino. Raggiungi l’obiettivo prima di lui.</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>Spoglia il vecchio albero, poi nasconditi nel tronco cavo.</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>Ogni chiave apre un lucchetto, e ogni lucchetto cela del cibo.</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>Un fungo ti costa due punti e un po’ di coda.</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>Resta in vita finché non passa il caldo.</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>Apri la tomba, prendi il tesoro ed esci dalla cima.</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>Una freccia ti fa girare nella sua direzione.</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>I cancelli si aprono e chiudono a turno. Passa quando sono aperti.</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>Due piste, due pattinatori e un solo vincitore.</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>Qualcuno ha scosso la sfera. Resisti finché la neve non si posa.</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>Spingi una cassa su ogni segno per liberarne il cibo.</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>Su un ponte puoi attraversare il tuo corpo.</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>Completa l’ordine prima dell’officina accanto.</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>Carica le casse e attizza la caldaia. Il treno sta per partire.</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>Nella nebbia vedi solo il cibo e ciò che ti è vicino.</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>Se ti avvicini, la mina si accende e poi prende fuoco.</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>Un rivale astuto scava nella stessa grotta buia.</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>Deruba il drago, apri le sue ali e sguscia via alle sue spalle.</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>La lunga strada è alle spalle e la cena è pronta.</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>L’uscita si apre quando hai mangiato tutto.</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>La testa può seguire la coda da vicinissimo.</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>Le porte sono aperte finché copri tutte le pedane.</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>Quattro pedane, e il serpente basta appena.</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>Ogni morso ti lascia meno spazio.</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>Spingi la cassa sul segno per liberare il cibo.</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>Prendi la chiave per aprire il lucchetto con il cibo.</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>La pedana è lontana dalla porta.</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>Una freccia ti fa girare, a meno che tu non la prenda di fronte.</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>Un fungo ti accorcia di due segmenti.</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>Una freccia non può mandarti contro il tuo corpo.</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>Il difficile è mettersi dietro la cassa.</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>Entra in un portale ed esci dal gemello nella stessa direzione.</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>Il cibo è vicino, ma può aspettare.</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>Un serpente può stare in due posti insieme.</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>Ogni chiave apre un lucchetto. Occhio alle curve strette.</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>Prima di mordere, guarda dov’è la coda.</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>Entrare è facile. Chi ti fa uscire?</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>Solo un serpente corto può girarsi in un orecchio piccolo.</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>Anche le casse passano per i portali.</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>In un angolino ci sta tanto serpente.</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>Per un compito serve un serpente lungo, per l’altro uno corto.</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>Puoi usare la porta con entrambe le estremità.</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>Passa sopra il tuo corpo per arrivare oltre la cassa.</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>Non lasciare che una cassa intralci l’altra.</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>La coda arriva dove la testa non può.</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>Altri campi e labirinti</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>mossa</numerusform>
            <numerusform>mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>Supera le dieci tappe e vinci questo motivo per il tuo serpente.</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>Torna indietro per annullare. Un indizio costa stelle.</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>Cosa conviene mangiare per ultimo?</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>Su un ponte il tuo corpo non è un ostacolo.</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>Quattro giochi di gruppo, fino a sei tra persone e bot.</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>Ultimo serpente</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>Restano solo i bot</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vite</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rivincita</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>Tutti: premete una direzione quando siete pronti</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Ha vinto %1</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Aggiungi bot</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Abilità</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Rimuovi %1</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>Premi i tuoi tasti o un pulsante del gamepad per unirti</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>Due minuti, vince chi fa più punti. Se ti schianti, diventi cibo e riparti da zero.</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>I muri si stringono, un anello dopo l’altro. Vince l’ultimo serpente vivo.</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>Un solo punteggio e cinque vite per tutti. Urtarsi non fa danni.</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>L’ultimo serpente vivo vince il round.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>Solo voi, nient’altro.</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>Bisogna essere in due: invita un amico o aggiungi un bot.</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>In questo livello non c’è posto per tanti serpenti.</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Gamepad %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>Morsa</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Insieme</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>Scontro frontale: %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>Vite finite</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>I punteggi sono pari</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>%1 è l’ultimo serpente vivo</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1 ha più punti: %L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>Cambia corsia al centro o ai bordi.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Non salvare</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Ripristina predefiniti</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Finestra</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>L’uscita non è raggiungibile.</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>Tempo per finire; la linea è il record raggiunto</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>Mosse per finire; la linea è il record raggiunto</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>Nessuno potrà ottenere tre stelle.</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>Le stelle contano solo con un obiettivo.</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>Il cibo non è raggiungibile.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>Tre stelle</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>Fai con calma.</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>Codici trovati: %L1. I livelli sono in I miei livelli, le partite in Cronologia.</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>Se la salvi altrove, potrai recuperarla con Ripristina, nel menu Gioco.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Salva altrove…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» esiste già. Sostituirlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>«%1» è stato modificato fuori dall’editor.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Tieni entrambi</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Ricarica</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>È un livello di Sokoban. Un serpente si muove in modo diverso, quindi qui non si può giocare.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Non ancora finito</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>Partita di un amico</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>«%1» non è stato eliminato perché il cestino è pieno o di sola lettura.</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>Le partite salvate sono danneggiate. Leggibili: %L1. Perse o senza replay: %L2.</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>Puoi condividerla di nuovo da Cronologia.</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>Annulla ripristino</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>Tra le spine</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>Contro il suo riflesso</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>Contro una gabbia</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>Contro una porta chiusa</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>Contro l’uscita chiusa</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>Contro un cancello chiuso</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>Contro un lucchetto</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Contro una mina</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>Nel fuoco</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>Contro uno scudo</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>Contro una statua</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Ultima partita</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Cambia le regole</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficoltà</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>Lento, bordi aperti</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>I muri sono letali</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>Accelera mangiando</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>Subito velocissimo</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>Gioca a %1 per segnare il primo.</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>Una spedizione ha stanze e regole proprie. Si può cambiare solo la velocità.</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>Gioca a questo gioco: %1.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Sbloccato: %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Spedizione</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>Avvolgi, scegli, resisti</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>Stanza %L1 di %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>Cattura creature tra le spire, scegli talenti e batti tre boss.</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Raro</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>Arriva più lontano</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>Dura di più</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>Agisce più spesso</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>Dà di più</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>%L1 di %L2 per un bonus</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Sostituisce %1</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>Premio: un cuore</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>Premio: un talento raro</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>Premio: un mercato</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>Cattura tutte le creature.</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>Mangia le mele o avvolgile.</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>Cattura creature finché si apre la porta in fondo.</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>Più creature</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cuore</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>Recuperi un cuore.</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>Costa %L1 di lunghezza</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>Libera la stanza</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>Raccogli cibo</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Resisti</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>Evadi</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>Stanza superata in %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Prendi</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>Scegli un talento</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>Salta e cresci di %L1</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>Comprane uno con la lunghezza</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>Non comprare</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>Scegli una porta</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>I tuoi: %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Mancano</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>Spira migliore: ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>Premi una direzione sicura</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Giro del giorno</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collezione</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>Supera la stanza %L1 per sbloccarlo.</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>Portano via il cibo in fila. Prendine tante insieme.</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Formica</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>Morso da una formica</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>Ti taglia il corpo. Attento alla coda.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Granchio</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>Pizzicato da un granchio</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>Evita il fuoco. Si può catturare solo la coda.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drago</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>Bruciato dal Drago</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>Coda del Drago</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>Ti salta sopra. Chiudi l’anello appena atterra.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>Ha morso una rana velenosa</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>Lascia la corsia segnata. Avvolgilo quando si posa.</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Falco</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>Colpito da un falco</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>Punge troppo. Chiudi un anello attorno a lui.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Riccio</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>Punto da un riccio</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>Spunta per un po’ dal monticello. Fatti trovare lì.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Talpa</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>Graffiato da una talpa</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>Lasciala sbattere contro un muro, poi avvolgila.</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>Mangusta</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>Travolto dalla Mangusta</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>Scappa. Mettilo all’angolo o mangialo.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>Cattura prima le guardie, poi lei.</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>Formica Regina</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>Punto dalla Formica Regina</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>Segmento perso</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>Sulla sua bava non puoi girare. Pianifica l’anello.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Lumaca</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>Ha urtato un guscio di lumaca</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Bava</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>Le sue tele ti trattengono la coda e ti allunghi. Prendilo per primo.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Ragno</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>Morso da un ragno</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Ragnatela</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>Schiva l’atterraggio, poi avvolgilo prima che salti.</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>Re Rospo</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>Schiacciato dal Re Rospo</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>Solo un anello stretto spezza la sua corazza di ghiaccio.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Tricheco</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>Infilzato dal Tricheco</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Squame</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Pungiglione</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>La tua coda punge una creatura vicina.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Muta</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>La coda lascia una pelle che chiude gli anelli senza fermarti.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Paraurti</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>Un altro urto per stanza non costa cuori.</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>Squame viscose</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>Le creature che toccano il tuo corpo restano attaccate.</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>Scarto</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>Ogni tanto sterzi da solo prima di un urto.</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>Gran cuore</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>Hai un cuore in più.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Corazza</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>Ogni tanto un danno non ti costa nulla.</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>Cappio lento</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>Un anello si chiude anche con una casella di vuoto.</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>Onda d’urto</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>Una cattura stordisce le creature vicine.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>Sabbie mobili</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>L’interno di una cattura diventa sabbia che inghiotte le creature.</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>A catena</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>Una creatura avvolta si porta dietro le vicine.</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>Anello largo</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>Gli anelli possono essere il doppio, e inizi ogni stanza più lungo.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>Vortice</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>Tre svolte dallo stesso lato stordiscono le creature vicine.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Slancio</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>Ogni cattura ti allunga fino alla fine della stanza.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lazo</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>Un anello attira anche una creatura vicina rimasta fuori.</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Stretta</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>Ogni tot catture recuperi un cuore.</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>Biscia</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>Tre cuori, e ogni scelta ancora aperta.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Pitone</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>Lungo fin dall’inizio, per anelli enormi.</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>Vipera</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>Corta e feroce, con due soli cuori.</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>Serpe del latte</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>Scivola attraverso se stessa e vive per il cibo.</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>Tre mondi, ognuno con tre stanze e un boss.</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>Arrivano più creature insieme.</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>Le stanze concedono meno tempo.</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>Un boss battuto non dà cuori.</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>Ogni urto costa un cuore.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Veleno</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>Dopo qualche pasto, il morso seguente inghiotte una creatura.</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>Sputo</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>Sputi un segmento su una creatura davanti a te.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Scavo</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>Una volta per stanza, scavi un muro invece di urtarlo.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Sguardo</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>Una creatura davanti a te si paralizza.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Scatto</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>Una stretta inversione afferra una creatura accanto a te.</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>Saporaccio</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>Ciò che ti taglia o ti ferisce scoppia.</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>Zanne laterali</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>Afferri al volo una creatura stordita.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Ariete</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>Dopo un lungo rettilineo, travolgi la creatura sulla tua strada.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>Sete di caccia</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>Ogni tot morsi recuperi un cuore.</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>Mela d’oro</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>Ogni tot pasti uno è d’oro: vale di più e stordisce tutta la stanza.</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Botta di zuccheri</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>Un pasto subito dopo un altro fa scoppiare una creatura vicina.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Guarigione</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>Molti pasti ridanno un cuore.</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>In ogni stanza crescono più mele.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Esca</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>Le creature vicine al cibo si fermano ad annusarlo.</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>Bomba di semi</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>La mela che mangi esplode e fa scoppiare le creature vicine.</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>Pancia piena</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>Finché sei lungo, un danno costa segmenti invece di un cuore.</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>Abbondanza</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>Ogni tanto nella stanza cresce un cuore.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Spira</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corpo</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Zanna</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>Questa spedizione usa l’edizione %1, che questa versione non conosce.</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>Ha battuto i tre boss</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>La scelta al passo %1 non è disponibile.</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>Il serpente parte in una direzione bloccata al passo %1.</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>Un boss richiede due per due caselle libere.</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>Un rompicapo non può avere creature.</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>Chiudi un anello attorno a cibo o creature. I muri aiutano.</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>Preso!</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>Doppietta!</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>Spira ×%L1!</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>Troppo largo</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>Il tempo stringe!</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>Cuori: %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1 colpisce le colonne da %L2 a %L3, righe da %L4 a %L5. Mosse rimaste: %L6.</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>Prossima mossa di %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>Grado %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>Resisti fino allo scadere. Le catture accorciano il tempo.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Pericolo: %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>Richiede lunghezza %L1</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>Urti senza perdere cuori: %L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Non ancora scoperto</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>Il primo taglio di ogni stanza rimbalza e ridà un cuore.</translation>
    </message>
</context>
</TS>
