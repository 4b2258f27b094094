<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Snake</name>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New best!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No biting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln fruit</numerusform>
            <numerusform>%Ln fruits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln snake</numerusform>
            <numerusform>%Ln snakes</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>The level needs %n start, marked &gt; &lt; ^ or v.</numerusform>
            <numerusform>The level needs %n starts, marked &gt; &lt; ^ or v.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Streak: %Ln day</numerusform>
            <numerusform>Streak: %Ln days</numerusform>
        </translation>
    </message>
    <message>
        <source>Games played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>Score of the last %Ln game; the line is the best so far</numerusform>
            <numerusform>Scores of the last %Ln games; the line is the best so far</numerusform>
        </translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Islands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Underground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>Eat %Ln piece to clear it.</numerusform>
            <numerusform>Eat %Ln pieces to clear it.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banana</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Century</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full House</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln apple</numerusform>
            <numerusform>%Ln apples</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level has its own speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>Your last way out was from the ring along the dots, %Ln move before the crash.</numerusform>
            <numerusform>Your last way out was from the ring along the dots, %Ln moves before the crash.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The End</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>Home at last, after %Ln game and %1 on the road. Thank you for playing!</numerusform>
            <numerusform>Home at last, after %Ln games and %1 on the road. Thank you for playing!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>Three stars for %Ln move</numerusform>
            <numerusform>Three stars for %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>Three stars for %Ln point</numerusform>
            <numerusform>Three stars for %Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Three stars for %Ln more second</numerusform>
            <numerusform>Three stars for %Ln more seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Two stars for %Ln more second</numerusform>
            <numerusform>Two stars for %Ln more seconds</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>There is no solution from here. Undo %Ln move.</numerusform>
            <numerusform>There is no solution from here. Undo %Ln moves.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>Eat %Ln piece before your rival does.</numerusform>
            <numerusform>Eat %Ln pieces before your rival does.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>Eat %Ln piece, then take the exit.</numerusform>
            <numerusform>Eat %Ln pieces, then take the exit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>The puzzle can be solved in %Ln move.</numerusform>
            <numerusform>The puzzle can be solved in %Ln moves.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Venom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
