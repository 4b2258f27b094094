<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>Snake</name>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>Powtórki Snake</translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>Poziomy Snake</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>Polski</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nowa gra…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>&amp;Jeszcze raz</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>Goń swój &amp;rekord</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>&amp;Autopilot</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>Pokaż &amp;trasę</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>O&amp;bejrzyj powtórkę</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Zapisz powtórkę…</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Wyniki</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>&amp;Edytor poziomów</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Zakoń&amp;cz</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opcje</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>&amp;Bez krawędzi</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>&amp;Przyspieszanie</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Motyw</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Dźwięk</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pełny &amp;ekran</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Język</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Ustawienia…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Pomoc</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Jak grać</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;O grze</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>Na ekranie dotykowym</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Zawsze</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nigdy</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Sprawdzanie powtórki…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>Najpierw zdobądź punkty na tej planszy. Potem możesz ścigać się z duchem tej gry.</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>Snake. Bez polecenia otwiera okno gry.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Pokaż tę pomoc.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Pokaż wersję.</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>Język dla tego uruchomienia: %1.</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>Z solve: ile gier rozegrać.</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>Z solve: folder na powtórki.</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>Powtórka lub poziom do otwarcia.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 musi mieć jedną z wartości: %2.</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>„%1” wymaga co najmniej jednego pliku.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>Nieoczekiwane „%1”. Zobacz --help.</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>„%1” nie przyjmuje opcji gry.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Nie udało się zapisać danych wyjściowych.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>Brak ekranu, na którym można otworzyć okno. Sprawdź w --help, co działa bez niego.</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size musi podawać szerokość i wysokość, np. 20x15.</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>Graj w tym trybie: %1.</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>Graj na pustej planszy o tym rozmiarze.</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>Graj na poziomie z tego pliku.</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>Milisekundy na ruch.</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>Wychodzisz jedną krawędzią, wracasz przeciwną.</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>Początkowa długość węża.</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>Liczba, od której zależy, gdzie pojawia się jedzenie.</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>Podaj --size albo --level, nie oba naraz.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>„%1” musi być liczbą całkowitą od %2 do %3.</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>Rozegrano %L1 z %L2, wygrane: %L3, średnia ruchów: %L4</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>Odtwórz każdą powtórkę i wypisz jej stan końcowy.</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>Niech autopilot rozgrywa kolejne ziarna.</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>Wypisz zapisane gry jako powtórki, od najnowszej.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>Prowadź węża do jedzenia. Każdy kąsek daje punkt i wydłuża węża. Gra się kończy, gdy wąż uderzy w ścianę lub w siebie. Wypełnij planszę, aby wygrać.</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>Możesz wcisnąć dwa skręty z wyprzedzeniem, więc szybkie zawracanie zawsze się udaje.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klucze</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Sterowanie</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>Więcej zabawy</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Warianty</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>About</source>
        <translation>O grze</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Wolne oprogramowanie na licencji MIT, zbudowane z Qt %1.</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>Języki inne niż angielski przetłumaczył model SI.</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Gracz %L1</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>Ten klawisz jest potrzebny oknu. Wybierz inny.</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>Klawisz %1 był przypisany do „%2”; teraz jest tam %3.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Naciśnij nowy klawisz lub Esc, aby zostawić stary.</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>Wybierz klawisz, aby go zmienić. Liczy się położenie, a nazwy są jak na klawiaturze amerykańskiej.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Własne</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Ogólne</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Tempo:</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>Tryb &amp;krokowy: jeden ruch na naciśnięcie</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>Rozmiar plansz&amp;y:</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>&amp;Ilość jedzenia:</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Dopa&amp;suj do okna</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Nazwa gracza:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Język:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Motyw:</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>Przy&amp;ciski kierunków:</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>&amp;Ogranicz animacje</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Głośność:</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Rozegrane gry</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Średni wynik</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>Najszybciej do %L1</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>Nie ma jeszcze wyników.</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>Nie ma jeszcze gier.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategoria</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>Czyści ten ranking. Nie usuwa gier i można to cofnąć.</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>Ścigaj się</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Ściana</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gumka</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linia</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Prostokąt</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>Punkt startu</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Tytuł:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Szerokość:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>W&amp;ysokość:</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>Strzałki: ruch · Spacja lub Shift+strzałki: rysuj · Delete lub prawy klik: wymaż</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nowy</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>&amp;Testuj poziom</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Odbicie lewo–prawo</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Odbicie góra–dół</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Po&amp;większ</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Po&amp;mniejsz</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>&amp;Cały poziom</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>Edytor poziomów</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>Zapisać zmiany w tym poziomie?</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Pojedynek</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Moje poziomy</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>Senny</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Czujny</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Sprytny</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Gracze</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rundy do wygranej</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Rekord %L1</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Wyzwanie dnia</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>Dziś ta sama gra dla wszystkich.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Seria: %Ln dzień</numerusform>
            <numerusform>Seria: %Ln dni</numerusform>
            <numerusform>Seria: %Ln dni</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Zablokowane</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Otwarte pole</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>Pusta plansza o rozmiarze wybranym w Ustawieniach.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Szkic</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>Narysuj własny labirynt. Tu pojawią się zapisane poziomy.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Koniec czasu</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 wygrywa mecz!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 wygrywa rundę</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Następna runda</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Gra do %L1</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>Duch %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>Duch pokonany</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Łeb w łeb</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 s przewagi</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 s straty</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>Wciśnij kierunek, aby przejąć ster</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Jeszcze %1</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>Wciśnij kierunek, aby zacząć</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>Miejsce %L1</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Poza rankingiem</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Ukończono</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Nowy rekord!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>Trzy gwiazdki za czas do %1</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>Do edytora</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>Wąż %L1</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>Zapisana powtórka jest uszkodzona.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 pochodzi z nowszej wersji i pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>Plik %1 jest uszkodzony.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>To folder, a nie plik.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Nie można odczytać pliku: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Nie ma takiego pliku.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Plik ma ponad %1 MiB.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>Nie można zapisać %1.</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>Folder %1 jest pełny lub tylko do odczytu.</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>Inny program używa %1.</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>Ta gra jest otwarta w innym oknie.</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>Część ustawień była uszkodzona. Stary plik zachowano jako %1.</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>Nie udało się zapisać ustawień. %1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>Nie udało się zapisać gry. %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Długość %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>Bez gryzienia</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Bez krawędzi</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Przyspieszanie</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Wyścig</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Krokowo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln owoc</numerusform>
            <numerusform>%Ln owoce</numerusform>
            <numerusform>%Ln owoców</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln wąż</numerusform>
            <numerusform>%Ln węże</numerusform>
            <numerusform>%Ln węży</numerusform>
        </translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Góra</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Prawo</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Dół</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Lewo</translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>Zderzenie ze ścianą</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>Ugryzł się</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>Zderzenie z wężem</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>Plansza pełna</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Przetrwał</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nieukończona</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>Poziom jest gotowy do gry.</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>Do zacienionych pól nie da się dotrzeć.</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>Ta powtórka pochodzi z nowszej wersji: nieznane „%1”.</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>Brak „%1” lub ma błędną wartość.</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>Plik nie zawiera rysunku poziomu.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Wiersz %1, kolumna %2: %3</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>Ruch %1 to „%2”, a nie U, D, L ani R.</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>Powtórka jest ucięta lub uszkodzona: błąd JSON w wierszu %1.</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>To nie jest powtórka Snake (JSON w UTF-8).</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>Ta powtórka pochodzi z nowszej wersji.</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>Wynik w pliku nie zgadza się z ruchami: różni się „%1”.</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>Powtórka musi zawierać ruchy od 1 do %1 węży.</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>Ruchy trwają po końcu gry, w kroku %1.</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>Wąż %1 rusza się w kroku %2, już po zderzeniu.</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>Wąż %1 żyje, ale nie ma ruchu w kroku %2.</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>Wąż %1 cofa się w kroku %2.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>Rząd %1, kolumna %2 poziomu: %3</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>Plansza ma %1×%2, a każdy bok musi mieć od %3 do %4 pól.</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>Nieznany znak „%1”.</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>Rząd ma inną długość niż pierwszy (%1 zamiast %2).</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>Portal %1 musi wystąpić dokładnie dwa razy.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Ślimacze</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Wolne</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Spokojne</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Żwawe</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybkie</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>Bardzo szybkie</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Błyskawiczne</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalny</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyka</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>Jedz, rośnij, omijaj ściany i własny ogon.</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>Dla dzieci</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>Malutki wąż i dużo czasu na skręt.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>Szeroka plansza i tempo od pierwszego ruchu.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Łąka</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>Powolny spacer po wielkim polu.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>Suń po własnym ciele. Zatrzymają cię tylko ściany.</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>Na starcie nie ma miejsca na węża o długości %1.</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>Poziom wymaga %n startu oznaczonego &gt; &lt; ^ lub v.</numerusform>
            <numerusform>Poziom wymaga %n startów oznaczonych &gt; &lt; ^ lub v.</numerusform>
            <numerusform>Poziom wymaga %n startów oznaczonych &gt; &lt; ^ lub v.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>Na poziomie nie ma pola na jedzenie.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>Jedzenie jest w parach. Zjedz jedno, a wyjdziesz z drugiego.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Zamiana</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>Po każdym kąsku głowa i ogon zamieniają się miejscami.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>Co piąty kąsek pojawia się żuk. Im szybciej go złapiesz, tym więcej punktów.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Trucizna</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>Muchomor zabiera dwa segmenty i dwa punkty.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Gruz</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>Co drugi kąsek zostawia gdzieś ścianę.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Uciekinier</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>Jedzenie wędruje i ucieka, gdy się zbliżasz.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Mgła</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>Widzisz tylko to, co blisko głowy. Jedzenie świeci.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>Zdobądź jak najwięcej punktów w 60 sekund.</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>Głowa: kolumna %L1, rząd %L2. Kierunek: %3.</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>Jedzenie: kolumna %L1, rząd %L2.</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>Zablokowane: %1.</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>Plansza, %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>Start, w górę</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>Start, w prawo</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>Start, w dół</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>Start, w lewo</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portal %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Podłoga</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Rząd %1, kolumna %2: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Krok wstecz</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Odtwórz lub wstrzymaj</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Krok naprzód</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Wolniej</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Szybciej</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>Końcówka</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Przejmij</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Oś czasu</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>Wynik z %Ln gry; linia to rekord</numerusform>
            <numerusform>Wyniki z %Ln ostatnich gier; linia to rekord</numerusform>
            <numerusform>Wyniki z %Ln ostatnich gier; linia to rekord</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Klocki</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Ogród</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Kratka</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noc</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Konsolka</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>Skarbiec</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>Plecionka</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Ceglany mur</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Tarcza</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Motyl</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>Baszta</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>Płytka drukowana</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Koloseum</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Dziedziniec</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Rozdroże</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Pierwsze kroki</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Cztery kąty</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Cztery bramy</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>Meander</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Przypływ</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Plaster miodu</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Klepsydra</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Wyspy</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>Piracka flaga</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirynt</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Zwierciadło</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Sad</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Filary</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Boczne drzwi</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Uśmiech</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Muszla ślimaka</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Śnieżynka</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>Schody</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Serduszko</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Centrala</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>Trzy tory</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>Blaszany robot</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>Metro</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Wiatrak</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Tunele</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>Dwa niskie żywopłoty i mnóstwo miejsca.</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>Cztery narożniki okalają trawnik.</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>Miła buzia, a za uśmiechem jedzenie.</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>Wyjdź jednymi drzwiami, a wrócisz przeciwnymi.</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>Lawiruj między rzędami drzew.</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>Na drugą stronę lustra prowadzą tylko portale.</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>Cztery skrzydła na jednej osi.</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>Wśliznij się do serca od góry lub od dołu.</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>Dwie drogi się krzyżują i żadna nie ma końca.</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>Wszystko musi przejść przez przewężenie.</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>Skacz portalami między czterema wyspami.</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>Fale znikają z jednej strony i wracają z drugiej.</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>Jedzenie siada na obu parach skrzydeł.</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>Skarbiec nie ma drzwi, ale ma portale.</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>Suń między cegłami muru bez końca.</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>Każdy krąg ma wejście tam, gdzie poprzedni ścianę.</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>Omijaj bramki z lewej i z prawej.</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>Wskocz w jedno oko, wyjdź drugim.</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>Wejdź na samą górę, a trafisz na dół.</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>Przez dziedziniec dotrzesz do wieży.</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>Wkręć się do środka i wyjdź portalem.</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>Górą i dołem, bez żadnych krawędzi.</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>Każda gałązka kryje zakamarek.</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>Cztery linie łączą pięć długich sal.</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>Zygzakiem między komórkami ula bez końca.</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>Z czaszki wychodzi się między zębami.</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>Podążaj zakrętami starożytnego ornamentu.</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>Trzymaj się ścieżek lub skacz między stykami.</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>Tunele i przesiadki łączą wszystkie perony.</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>Wąskie korytarze, długie objazdy i portal w środku.</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>Okrągła arena bez kąta na kryjówkę.</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>Zajedź rywalowi drogę za filarem.</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>Ucieknij bramą i zaatakuj od tyłu.</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>Rywal może wyjść z każdego portalu.</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>Broń dziedzińca lub patroluj ścieżkę wokół.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Kontynuuj</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>Wypisz rekord każdej kategorii.</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Własna gra</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>Zmiany zadziałają od następnej gry.</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>Dł&amp;ugość na starcie:</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>&amp;Wąż może się ugryźć</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>Wyzwanie dnia ma te same zasady dla wszystkich.</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>Wyścig ma zasady swojego ducha.</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>Do pobicia: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punkt</numerusform>
            <numerusform>%Ln punkty</numerusform>
            <numerusform>%Ln punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>Wygrywasz o %1!</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>Duch wygrywa o %1</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>Tryb „%1” ma własne tempo.</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>Ten labirynt ma własne krawędzie.</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>Trening ma zasady swojej powtórki.</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>Pojedynek nie ma trybu krokowego.</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>T&amp;rudność</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln gracz</numerusform>
            <numerusform>%Ln graczy</numerusform>
            <numerusform>%Ln graczy</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Ziarno %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>Dodaj gry z eksportu, kopii zapasowej lub powtórki.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Tworzenie kopii…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>Twoje gry i poziomy zapisano w %1.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Przywracanie…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>Dodane gry: %L1. Już obecne: %L2. Dodane poziomy: %L3.</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>Kopie zapasowe Snake</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>To potok lub urządzenie, a nie plik.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, wiersz %2</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>Trwa gra</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>To nie jest wyzwanie z podanego dnia.</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>Zapisane gry były uszkodzone. Odzyskane: %L1. Utracone lub bez powtórki: %L2. Stary plik zachowano jako %3.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Kopia zapa&amp;sowa…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Przywróć…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>To nie jest powtórka Snake: ma ponad %L1 wartości.</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>Każda gra jest zapisywana. Obejrzyj ją, ścigaj się z jej duchem lub graj o kolejny medal.</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>To ustawienia własnej gry. Żadna inna gra ich nie zmienia.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Twój rekord</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>Zjedz %Ln owoc, aby ukończyć.</numerusform>
            <numerusform>Zjedz %Ln owoce, aby ukończyć.</numerusform>
            <numerusform>Zjedz %Ln owoców, aby ukończyć.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Brak wyniku</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Do rozegrania</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Dalej: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>Znajomi i boty</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>Wynik ducha</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Runda %L1</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>Plansza, wąż i tyle jedzenia, ile chcesz. Ustaw je w Zasadach.</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>Więcej klasyki</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>Inne plansze i tempa, każda w swoim stylu.</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Rysuj i graj</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>Twój wąż</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>Bez celu: graj z własną trudnością i wariantami.</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>Narysuj poziom</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>Brak powtórki</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edytuj</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Zasady…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Losuj</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>Wybiera warianty za ciebie.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Wzór</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Owoc</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Wyzeruj</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>Cofnij zerowanie</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Zmień imię…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Obejrzyj</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln gra</numerusform>
            <numerusform>%Ln gry</numerusform>
            <numerusform>%Ln gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Czyja to gra?</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>Twoja nieukończona gra czeka bez zmian</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>Każde naciśnięcie to jeden ruch</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%1 od %L2 pkt</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>Rekord wyrównany</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>O %L1 więcej niż dotąd</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>O %L1 mniej niż rekord</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Wszystkie gry</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>Pad: Y przechodzi do przycisków</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>Twój &amp;wąż…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>Cel %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>Cel osiągnięty</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dziś</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Wczoraj</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Brąz</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Srebro</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Złoto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Wpisz swoje imię</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>Wpisz nowe imię</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Błękitny</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Miętowy</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zielony</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Żółty</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>Oranż</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Różowy</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Fioletowy</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Brązowy</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>Perłowy</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Grafitowy</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Gładki</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Kropki</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Romby</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Kółka</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Krzyżyki</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Kwadraty</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Gwiazdki</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Serca</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Jabłko</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Wiśnie</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Truskawka</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Pomarańcza</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banan</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Gruszka</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Winogrona</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Arbuz</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>Wypisz kod każdej powtórki, do wklejenia na czacie.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>Dw&amp;a klawisze: lewo i prawo skręcają wężem</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalendarz</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>Miniony dzień nie liczy się do serii.</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>Następne za %L1 godz. %L2 min</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>Brak wyniku</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 wygrywa o %2</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>Gra na czas nie ma wariantów ani trybu krokowego.</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Próba %L1</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 za czas do %2</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>O %1 s szybciej niż dotąd</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>O %1 s wolniej niż rekord</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Następny miesiąc</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>Na czas</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>Zjedz na czas 25, 50, 100 jabłek albo wszystkie.</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>Wygrywa najkrótszy czas gry. F2 od razu zaczyna od nowa.</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trofea</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>Trofea: %L1 z %L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>Czas gry: %1</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>Ten obrazek nie zawiera gry. Niektóre czaty ją usuwają: poproś o kod.</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>We wklejonym tekście nie ma kodu Snake.</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1. Pobijesz to?</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>Powtórz ostatnie 3 sekundy</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>Spróbuj stamtąd</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>Nowe trofeum: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Przygotuj się…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Pierwszy kęs</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>Zdobądź punkt.</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Przekąska</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>Zdobądź 10 pkt w jednej grze.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Uczta</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>Zdobądź 50 pkt w jednej grze.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Setka</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>Zdobądź 100 pkt w jednej grze.</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>Anakonda</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>Zdobądź 250 pkt w jednej grze.</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>Na podium</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>Zdobądź brąz w Klasyce.</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>Srebrne łuski</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>Zdobądź srebro w Klasyce.</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>Złoty wąż</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>Zdobądź złoto w Klasyce.</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>Wielki Szlem</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>Zdobądź 4 złota w Klasyce.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Pełna chata</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>Wypełnij całą planszę.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Stały bywalec</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>Rozegraj 25 gier.</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>Wierny fan</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>Rozegraj 500 gier.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Żniwa</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>Zdobądź łącznie 1000 pkt.</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>Bez dna</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>Zdobądź łącznie 10 000 pkt.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Ranny ptaszek</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>Zagraj w wyzwanie dnia.</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>Dobry tydzień</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>Osiągnij serię 7 dni.</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>Wieczny płomień</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>Osiągnij serię 30 dni.</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>Droga wolna</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Odkrywca</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>Król labiryntów</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>Gwiaździste niebo</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>Zdobądź 90 gwiazdek.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>Wyścig z czasem</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>Ukończ grę na czas.</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>Speedrunner</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>Zdobądź złoto w grze na czas.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>Ukończ wszystkie 4 gry na czas.</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>Dla odmiany</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>Zdobądź 10 pkt z wariantem.</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>Zakręcony</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>Zdobądź po 10 pkt w 8 wariantach.</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>Koktajl</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>25 pkt z 3 wariantami naraz.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>Łowca duchów</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>Zdobądź 25 pkt w wyścigu.</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Ocalały</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>Przetrwaj rundę z Czujnym botem.</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>Chytry lis</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>Przetrwaj 10 rund ze Sprytnymi.</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>Bez ducha</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>Duch rekordu</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>Wklej kod</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>Wklej to w Snake i ścigaj się ze mną:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>Otwórz to w Snake i ścigaj się ze mną</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>Ta gra jest za długa na kod, więc wyślij jej obrazek.</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>Obrazek jest w %1.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>Kod został zmieniony. Poproś o niego ponownie.</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>To za długie na kod. Wyślij jako plik.</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>Kod jest ucięty. Skopiuj go w całości.</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>Kod pochodzi z nowszej wersji.</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>Wszystkie jabłka</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln jabłko</numerusform>
            <numerusform>%Ln jabłka</numerusform>
            <numerusform>%Ln jabłek</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Ukończono w %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Wynik: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1 kończy w %2</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 – wynik: %2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>Dodaj ten wariant; powtórz, aby dodać kilka: %1.</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>obrazki z wynikami</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>Przy zapisie ten wiersz zostanie pominięty.</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>Zapisano w: Gry, Moje poziomy.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Zapisano.</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>Aut&amp;or:</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>Zaznacz zasady, które narzuca poziom.</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>Wy&amp;gląd:</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>&amp;Bez krawędzi:</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>Wybór gracza</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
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
        <translation>Ten poziom ma własne tempo.</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>Ten poziom ma własne krawędzie.</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>Ten poziom sam ustala warianty.</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>Nieznany wygląd „%1”.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Poziom ukończony!</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Autor: %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Więcej…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>Remiks</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>&amp;Kopiuj jako kod</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Zmień nazwę…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>Pokaż &amp;folder</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Usuń…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 (remiks)</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Usunąć „%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>Nie udało się usunąć „%1”.</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>Odczyt przerwano po %L1 kolejnych wierszach bez gry.</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>Ostatnia droga ucieczki wiodła od kółka po kropkach, %Ln ruch przed zderzeniem.</numerusform>
            <numerusform>Ostatnia droga ucieczki wiodła od kółka po kropkach, %Ln ruchy przed zderzeniem.</numerusform>
            <numerusform>Ostatnia droga ucieczki wiodła od kółka po kropkach, %Ln ruchów przed zderzeniem.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>Przytrzymaj %1, by przyspieszyć</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>Stary wyga</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>Zdobądź po 10 pkt w 20 wariantach.</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>Sz&amp;ybki autopilot</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>Wyzwanie skopiowane. Wyślij je znajomemu, by wkleił je w Snake.</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>Poziom wymaga punktu startu.</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>Start jest skierowany na ścianę.</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>Drzwi w zewnętrznej ścianie działają u wszystkich tylko przy „Bez krawędzi: Tak”.</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>Jedzenie w ślepym zaułku to pewna zguba.</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>Każdy obiekt „%1” wymaga własnego obiektu „%2”.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>„%1” musi mieć jedną z wartości: %2.</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>Nieznany wariant „%1”. Znane to: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>„%1” musi być jednym słowem, np. %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1” podano dwa razy.</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>Nieznane „%1”. Wiersz nad rysunkiem zaczyna się od jednego z: %2.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Długość</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Jedzenie</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limit czasu</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>Wariantów %1 i %2 nie można łączyć.</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>Miniony dzień</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>Zderzenie z przeszkodą</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>Twoje skręty zostawiają strzałki, które cię obracają, gdy na nie wejdziesz.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Mosty</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>Na moście możesz przejść nad sobą.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Ser</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>Twoje ciało ma dziury, przez które się prześliźniesz.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Skrzynie</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Kostka</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>Jedzenie pojawia się falami, od jednego do sześciu kąsków.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Bramy</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>Bramy otwierają się i zamykają w rytm. Przed zamknięciem żółkną.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Warstwy</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>Każdy posiłek przenosi cię na drugą warstwę. Możesz przecinać blade części ciała.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnes</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>Pobliskie jedzenie samo sunie ci do pyszczka.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Miny</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>Każdy posiłek zostawia minę. Zbliż się, a zapali się lont.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Lustro</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Klucz</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Kłódka</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Skrzynia</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>Znacznik skrzyni</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Strzałka</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Brama</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Most</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Muchomor</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Żuk</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Tarcza</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Kamień</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Ogień</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Spokój</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>Nic ci nie grozi. Zablokowany wąż po prostu czeka.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Tarcze</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Posąg</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>Każdy posiłek zostawia twój kształt z kamienia, który potem się kruszy.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Kolce</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>Gdy rośniesz, obok ciała wyrastają zabójcze kolce.</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1: kolumna %L2, rząd %L3.</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>Wejdź w kierunku: %1.</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>Strzałka wyznacza następny ruch: %1.</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>Obok ciebie jest odpalona mina.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Odbicie</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>Pozostałe kąski w tej fali: %L1.</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>Dolna warstwa.</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>Górna warstwa.</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>Czeka.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Sterowanie</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>Wepchnij skrzynię na jedzenie w klatce, aby je uwolnić.</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>Najpierw weź klucz. Kłódka jest twarda jak ściana.</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>Twoje odbicie rusza się i je razem z tobą. Gdy stwardnieje, nie wpadnij na nie.</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>Jedz od odsłoniętej strony. Tarcza jest twarda jak ściana.</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>Kod skopiowany. Znajomy może wkleić go w grze.</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Przygoda</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>Pięćdziesiąt etapów w pięciu światach, w każdym etapie trzy gwiazdki.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Zagadki</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>Bez zegara i losowości: myśl, cofaj i znajdź drogę.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>Zadanie:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>Etap ma własne zasady. Twoje działają w labiryntach w „Więcej klasyki”.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>Etap ukończony!</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>Świat ukończony!</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>Nowy wzór dla twojego węża: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>Następny etap</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>Następny świat</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>Droga do domu</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>Ten poziom ma własne zasady.</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Koniec</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>Nareszcie w domu, po %Ln grze i %1 w drodze. Dziękujemy za grę!</numerusform>
            <numerusform>Nareszcie w domu, po %Ln grach i %1 w drodze. Dziękujemy za grę!</numerusform>
            <numerusform>Nareszcie w domu, po %Ln grach i %1 w drodze. Dziękujemy za grę!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>Trzy gwiazdki za %Ln ruch</numerusform>
            <numerusform>Trzy gwiazdki za %Ln ruchy</numerusform>
            <numerusform>Trzy gwiazdki za %Ln ruchów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>Trzy gwiazdki za %Ln punkt</numerusform>
            <numerusform>Trzy gwiazdki za %Ln punkty</numerusform>
            <numerusform>Trzy gwiazdki za %Ln punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>Z podpowiedzią: jedna gwiazdka</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>Gwiazdka za ukończenie</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Trzy gwiazdki jeszcze przez %Ln s</numerusform>
            <numerusform>Trzy gwiazdki jeszcze przez %Ln s</numerusform>
            <numerusform>Trzy gwiazdki jeszcze przez %Ln s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Dwie gwiazdki jeszcze przez %Ln s</numerusform>
            <numerusform>Dwie gwiazdki jeszcze przez %Ln s</numerusform>
            <numerusform>Dwie gwiazdki jeszcze przez %Ln s</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Rozwiązane!</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nowość: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Zagadka</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Następna zagadka</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>Dotrzyj do tego labiryntu w przygodzie, aby go odblokować.</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>Ukończ ten świat przygody, aby go nosić: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>Wymaga %L1 ★</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln gwiazdka</numerusform>
            <numerusform>%Ln gwiazdki</numerusform>
            <numerusform>%Ln gwiazdek</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>Ukończ wcześniejsze etapy, aby odblokować.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Drogę zagradza twoje ciało.</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>Tędy nie przejdziesz.</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>Stąd nie ma rozwiązania. Cofnij %Ln ruch.</numerusform>
            <numerusform>Stąd nie ma rozwiązania. Cofnij %Ln ruchy.</numerusform>
            <numerusform>Stąd nie ma rozwiązania. Cofnij %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>Następny ruch: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>Brak ruchu! Cofnij i spróbuj inaczej.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Dotrzyj do wyjścia.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>Ukończ etap.</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>Ukończ 10 etapów.</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>Ukończ 30 etapów.</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>Droga Mleczna</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>Zdobądź 150 gwiazdek.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Podróżnik</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>Ukończ świat.</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Powrót do domu</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>Ukończ wszystkie pięć światów.</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>Aha!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Rozwiąż zagadkę.</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>Myśliciel</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>Rozwiąż 15 zagadek.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Geniusz</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>Rozwiąż wszystkie 30 zagadek.</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>Ani ruchu więcej</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>10 zagadek bez zbędnego ruchu.</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>Odczytaj planszę na głos</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>„%1” wymaga „%2”.</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>Poziom może mieć tylko jedno z: %1.</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>Zagadka nie może mieć wariantu „%1”.</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>Poziom wymaga jedzenia lub wyjścia.</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Z podpowiedzią</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>Zjedz</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Zbierz</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Przetrwaj</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>Pokonaj bota</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>Przetrwaj %1.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>Zjedz %Ln owoc przed rywalem.</numerusform>
            <numerusform>Zjedz %Ln owoce przed rywalem.</numerusform>
            <numerusform>Zjedz %Ln owoców przed rywalem.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>Zjedz wszystko.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>Zjedz %Ln owoc i idź do wyjścia.</numerusform>
            <numerusform>Zjedz %Ln owoce i idź do wyjścia.</numerusform>
            <numerusform>Zjedz %Ln owoców i idź do wyjścia.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>Zjedz wszystko i idź do wyjścia.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ruch</numerusform>
            <numerusform>%Ln ruchy</numerusform>
            <numerusform>%Ln ruchów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>Zagadkę można rozwiązać w %Ln ruchu.</numerusform>
            <numerusform>Zagadkę można rozwiązać w %Ln ruchach.</numerusform>
            <numerusform>Zagadkę można rozwiązać w %Ln ruchach.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>Zagadki nie da się rozwiązać.</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>Szukanie rozwiązania przerwano: zbyt wiele możliwości.</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>Rywal był szybszy</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Płyta</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Drzwi</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Wyjście</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1 (zamknięte)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (otwarte)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Głowa</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>Segment %L1</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Ogon</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>Rząd %L1: %2.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Liście</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>Słońca</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>Śnieżynki</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>Zębatki</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Księżyce</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Jaskinie</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Wydmy</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Mróz</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Warsztat</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>Złodziej jabłek</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>Tylne drzwi</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>Duży obiad</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>Oba końce</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>W kłębek</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Dostawa</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Deser</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>Najpierw dieta</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Dzwonek</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>Ósemka</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>Pierwsze pchnięcie</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Gorączka złota</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>Głowa czy ogon</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>Tu i tam</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>W samo południe</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Trzymaj drzwi</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Dom</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>Lodowe bramy</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Lodowisko</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Dziurka od klucza</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>Blask latarni</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>Ostatni wychodzi</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>Lekki posiłek</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>Długi i krótki</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>Daleki zasięg</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Przeprowadzka</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>Po sąsiedzku</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oaza</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>Jeden kierunek</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>Wiadukt</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Piknik</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>Blokada</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rondo</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>Pilne zlecenie</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Krótki lont</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>Wyścig łyżwiarzy</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>Pokoik</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>Śnieżna kula</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>Paczka specjalna</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Parowóz</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>Ogonem naprzód</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>Smok</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>Stare drzewo</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>Piramida</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>Studnia</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>Supeł</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>Para uszu</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>Dwa klucze</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>Droga do wyjścia</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>Zła strona</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>Zjedz wszystkie jabłka z trawnika. Więcej nie będzie.</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>Najedz się, aby otworzyć wyjście, i przejdź przez nie.</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>W ogrodzie jest złodziej. Osiągnij cel przed nim.</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>Zerwij wszystko ze starego drzewa i schowaj się w dziupli.</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>Każdy klucz otwiera jedną kłódkę, a każda kłódka kryje jedzenie.</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>Muchomor zabiera dwa punkty i kawałek ogona.</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>Przetrwaj, aż minie upał.</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>Otwórz grobowiec, zabierz skarb i wyjdź górą.</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>Strzałka obraca cię tam, gdzie wskazuje.</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>Bramy na zmianę otwierają się i zamykają. Przejdź, gdy są otwarte.</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>Dwa lodowiska, dwóch łyżwiarzy i jeden zwycięzca.</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>Ktoś potrząsnął kulą. Wytrwaj, aż śnieg opadnie.</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>Wepchnij skrzynię na każdy znacznik, aby uwolnić jedzenie.</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>Na moście możesz przeciąć własne ciało.</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>Wykonaj zlecenie szybciej niż warsztat obok.</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>Załaduj skrzynie i napal w kotle. Pociąg zaraz rusza.</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>We mgle widzisz tylko jedzenie i to, co blisko.</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>Zbliż się do miny, a zapali się i buchnie ogniem.</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>Sprytny rywal kopie w tej samej ciemnej jaskini.</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>Okradnij smoka, otwórz jego skrzydła i wymknij się za nim.</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>Długa droga za tobą, a kolacja gotowa.</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>Wyjście otworzy się, gdy zjesz wszystko.</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>Głowa może iść tuż za ogonem.</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>Drzwi są otwarte, gdy leżysz na wszystkich płytach.</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>Cztery płyty, a węża ledwo starcza.</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>Z każdym kęsem masz mniej miejsca.</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>Wepchnij skrzynię na znacznik, aby uwolnić jedzenie.</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>Weź klucz, aby otworzyć kłódkę z jedzeniem.</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>Płyta jest daleko od drzwi.</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>Strzałka cię obraca, chyba że wejdziesz na nią pod prąd.</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>Muchomor skraca cię o dwa segmenty.</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>Strzałka nie skieruje cię na własne ciało.</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>Najtrudniej dostać się za skrzynię.</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>Wejdź w portal, a wyjdziesz z drugiego w tym samym kierunku.</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>Jedzenie jest blisko, ale może poczekać.</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>Wąż może być w dwóch miejscach naraz.</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>Każdy klucz pasuje do jednej kłódki. Uwaga na ciasne zakręty.</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>Zanim ugryziesz, sprawdź, gdzie masz ogon.</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>Wejść łatwo. Kto cię wypuści?</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>Tylko krótki wąż zawróci w małym uchu.</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>Skrzynie też przechodzą przez portale.</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>W małym kącie zmieści się dużo węża.</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>Jedno zadanie wymaga długiego węża, drugie krótkiego.</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>Przez drzwi przejdziesz dowolnym końcem.</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>Przejdź nad sobą, by dotrzeć na drugą stronę skrzyni.</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>Niech jedna skrzynia nie blokuje drugiej.</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>Ogon dotrze tam, gdzie głowa nie może.</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>Inne plansze i labirynty</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>ruch</numerusform>
            <numerusform>ruchy</numerusform>
            <numerusform>ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>Ukończ wszystkie dziesięć etapów, aby zdobyć ten wzór dla węża.</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>Idź wstecz, aby cofnąć. Podpowiedź kosztuje gwiazdki.</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>Co zjeść na końcu?</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>Na moście twoje ciało nie jest przeszkodą.</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>Cztery gry towarzyskie, do sześciu osób i botów.</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>Ostatni wąż</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>Zostały tylko boty</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Życia</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>Gotowi? Niech każdy wciśnie kierunek</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Wygrywa %1</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Dodaj bota</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Siła</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Usuń: %1</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>Wciśnij swoje klawisze lub przycisk pada, aby dołączyć</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>Dwie minuty, wygrywa najwyższy wynik. Po zderzeniu zmieniasz się w jedzenie i zaczynasz od zera.</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>Ściany zaciskają się krąg po kręgu. Wygrywa ostatni żywy wąż.</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>Wspólny wynik i pięć żyć dla wszystkich. Wpadanie na siebie nie szkodzi.</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>Rundę wygrywa ostatni żywy wąż.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>Tylko wy i nic więcej.</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>Potrzeba dwojga: zaproś kogoś lub dodaj bota.</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>Na tym poziomie nie zmieści się tyle węży.</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Pad %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>Ścisk</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>Zderzenie czołowe: %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>Koniec żyć</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>Wyniki są równe</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>%1 to ostatni żywy wąż</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1 ma wyższy wynik: %L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>Zmieniaj tor na środku lub przy krawędziach.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Przywróć domyślne</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Okno</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>Nie da się dotrzeć do wyjścia.</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>Czas ukończenia; linia to rekord</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>Ruchy do ukończenia; linia to rekord</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>Nikt nie zdobędzie trzech gwiazdek.</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>Gwiazdki liczą się tylko z celem.</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>Nie da się dotrzeć do jedzenia.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>Trzy gwiazdki</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>Bez pośpiechu.</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>Znalezione kody: %L1. Poziomy są w „Moje poziomy”, a gry w Historii.</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>Jeśli zapiszesz ją gdzie indziej, odzyskasz ją poleceniem Przywróć w menu Gra.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Zapisz gdzie indziej…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1” już istnieje. Zastąpić?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>Plik „%1” został zmieniony poza edytorem.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Zachowaj oba</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Wczytaj ponownie</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>To poziom z gry Sokoban. Wąż porusza się inaczej, więc nie da się tu w niego grać.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Nieukończony</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>Gra znajomego</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Cofnij usunięcie</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>Nie usunięto „%1”, bo kosz jest pełny lub tylko do odczytu.</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>Zapisane gry są uszkodzone. Do odczytania: %L1. Utracone lub bez powtórki: %L2.</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>Możesz udostępnić je ponownie z Historii.</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>Wejście w ciernie</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>Zderzenie z odbiciem</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>Uderzenie w klatkę</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>Uderzenie w zamknięte drzwi</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>Uderzenie w zamknięte wyjście</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>Uderzenie w zamkniętą bramę</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>Uderzenie w kłódkę</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Uderzenie w minę</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>Wejście w ogień</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>Uderzenie w tarczę</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>Uderzenie w posąg</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Ostatnia gra</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Zmień zasady</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Trudność</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>Wolno i bez ścian</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>Ściany zabijają</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>Coraz szybciej</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>Od razu bardzo szybko</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>Zagraj w %1, by zdobyć pierwszy.</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>Wyprawa ma własne komnaty i zasady. Można zmienić tylko jej tempo.</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>Zagraj w tę grę: %1.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Obóz</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Odblokowano: %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Wyprawa</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>Oplataj i przetrwaj</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>Komnata %L1 z %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>Łap stworzenia w sploty, wybieraj atuty i pokonaj trzech bossów.</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Rzadki</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>Sięga dalej</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>Trwa dłużej</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>Działa częściej</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>Daje więcej</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>%L1 z %L2 do premii</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Zastępuje: %1</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>Nagroda: serce</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>Nagroda: rzadki atut</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>Nagroda: targ</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>Złap wszystkie stworzenia.</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>Zjadaj jabłka lub je oplataj.</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>Łap stworzenia, aż otworzą się drzwi naprzeciw.</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>Więcej stworzeń</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Serce</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>Odzyskujesz serce.</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>Kosztuje %L1 długości</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>Oczyść komnatę</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>Zbierz jedzenie</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Wytrwaj</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>Wydostań się</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>Komnata ukończona w %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Weź</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>Wybierz atut</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>Pomiń i urośnij o %L1</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>Kup jedno za długość</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>Nic nie kupuj</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>Wybierz drzwi</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Twoje: %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Zostało</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>Najlepszy splot: ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>Naciśnij bezpieczny kierunek</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Wyprawa dnia</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Kolekcja</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>Ukończ komnatę %L1, aby odblokować.</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>Gęsiego wynoszą jedzenie. Złap wiele naraz.</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Mrówka</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>Ugryzienie mrówki</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>Tnie twoje ciało. Uważaj na ogon.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krab</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>Uszczypnięcie kraba</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>Unikaj ognia. Złapać można tylko jego ogon.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Smok</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>Ogień Smoka</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>Ogon Smoka</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>Przeskakuje nad tobą. Zamknij krąg tuż po lądowaniu.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Żaba</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>Trująca żaba</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>Zejdź z oznaczonego pasa. Opleć go, gdy usiądzie.</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Jastrząb</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>Atak jastrzębia</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>Zbyt kłujący, by go ugryźć. Zamknij go w kręgu.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Jeż</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>Kolce jeża</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>Na chwilę wychodzi z kopca. Bądź przy nim.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Kret</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>Pazury kreta</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>Niech uderzy w ścianę, potem ją opleć.</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>Mangusta</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>Szarża Mangusty</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>Ucieka. Zapędź ją w róg albo po prostu zjedz.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mysz</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>Złap najpierw straż, potem ją.</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>Królowa Mrówek</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>Żądło Królowej Mrówek</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>Utracony segment</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>Na jego śluzie nie skręcisz. Zaplanuj krąg.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Ślimak</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>Uderzenie w muszlę ślimaka</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Śluz</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>Jego sieci trzymają ogon i cię rozciągają. Złap go najpierw.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Pająk</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>Ukąszenie pająka</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Pajęczyna</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>Uniknij lądowania i opleć go przed skokiem.</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>Król Ropuch</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>Skok Króla Ropuch</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>Tylko ciasny krąg skruszy jego lodowy pancerz.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Mors</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>Kły Morsa</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Łuski</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Żądło</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>Twój ogon żądli stworzenie obok.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Wylinka</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>Ogon zostawia skórę, która zamyka kręgi, ale cię nie zatrzymuje.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Zderzak</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>Jeszcze jedno zderzenie w komnacie nie kosztuje serca.</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>Lepkie łuski</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>Stworzenia, które cię dotkną, przyklejają się.</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>Unik</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>Co jakiś czas sam skręcasz przed zderzeniem.</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>Wielkie serce</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>Masz jedno serce więcej.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Pancerz</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>Co jakiś czas obrażenia nic nie kosztują.</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>Luźna pętla</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>Krąg zamyka się mimo luki jednego pola.</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>Fala uderzeniowa</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>Złapanie ogłusza pobliskie stworzenia.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>Ruchome piaski</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>Wnętrze splotu staje się piaskiem, który wciąga stworzenia.</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>Reakcja łańcuchowa</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>Oplecione stworzenie zabiera ze sobą sąsiadów.</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>Szeroki krąg</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>Kręgi mogą być dwa razy większe, a komnaty zaczynasz dłuższy.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>Wir</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>Trzy skręty w jedną stronę oszałamiają pobliskie stworzenia.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Rozpęd</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>Każde złapanie wydłuża cię do końca komnaty.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>Krąg wciąga też pobliskie stworzenie z zewnątrz.</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Uścisk</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>Co kilka złapań odzyskujesz serce.</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>Zaskroniec</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>Trzy serca i każdy wybór przed tobą.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Pyton</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>Długi od początku, do ogromnych kręgów.</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>Żmija</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>Krótka i zajadła, z tylko dwoma sercami.</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>Lancetogłów</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>Prześlizguje się przez siebie i żyje dla jedzenia.</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>Trzy światy, w każdym trzy komnaty i boss.</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>Naraz przychodzi więcej stworzeń.</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>Komnaty dają mniej czasu.</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>Pokonany boss nie daje serca.</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>Każde zderzenie kosztuje serce.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Jad</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>Po kilku posiłkach następne ukąszenie połyka stworzenie.</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>Plucie</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>Plujesz segmentem w stworzenie na wprost.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Podkop</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>Raz na komnatę przekopujesz ścianę, zamiast w nią uderzyć.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Spojrzenie</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>Stworzenie na wprost zamiera.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Kłapnięcie</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>Ostre zawrócenie porywa stworzenie obok.</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>Niesmak</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>Co cię utnie lub zrani, pęka.</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>Boczne kły</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>Porywasz mijane ogłuszone stworzenie.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Taran</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>Po długiej prostej taranujesz stworzenie na drodze.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>Żądza łowów</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>Co kilka ukąszeń odzyskujesz serce.</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>Złote jabłko</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>Co kilka posiłków jeden jest złoty: wart więcej, ogłusza całą komnatę.</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Zastrzyk cukru</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>Posiłek tuż po poprzednim rozsadza pobliskie stworzenie.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Gojenie</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>Wiele posiłków przywraca serce.</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>W każdej komnacie rośnie więcej jabłek.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Przynęta</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>Stworzenia przy jedzeniu stają, by je obwąchać.</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>Bomba z pestek</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>Zjedzone jabłko wybucha i rozsadza pobliskie stworzenia.</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>Pełny brzuch</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>Gdy jesteś długi, obrażenia kosztują segmenty zamiast serca.</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>Obfitość</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>Co jakiś czas w komnacie wyrasta serce.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Splot</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Ciało</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Kieł</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>Tę wyprawę rozegrano w edycji %1, której ta wersja nie zna.</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>Trzej bossowie pokonani</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>Wybór w takcie %1 nie jest dostępny.</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>Wąż rusza w zablokowanym kierunku w takcie %1.</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>Boss potrzebuje dwóch na dwa wolnych pól.</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>Łamigłówka nie może mieć stworzeń.</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>Zamknij krąg wokół jedzenia lub stworzeń. Ściany pomagają.</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>Splot!</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>Podwójny splot!</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>Splot ×%L1!</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>Za szeroki krąg</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>Czas ucieka!</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>Serca: %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1 atakuje kolumny od %L2 do %L3, wiersze od %L4 do %L5. Pozostałe ruchy: %L6.</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>Następny ruch: %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>Ranga %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>Wytrwaj do końca czasu. Łapanie go skraca.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Zagrożenie: %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>Wymaga długości %L1</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>Zderzenia bez utraty serca: %L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Jeszcze nieodkryte</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>Pierwsze cięcie w komnacie odbija się i przywraca serce.</translation>
    </message>
</context>
</TS>
