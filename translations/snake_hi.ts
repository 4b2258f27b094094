<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hi">
<context>
    <name>Snake</name>
    <message>
        <source>All files</source>
        <translation>सभी फ़ाइलें</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>स्नेक रीप्ले</translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>स्नेक लेवल</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>हिन्दी</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>स्नेक</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>गेम(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>नया गेम(&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>फिर खेलें(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>अपने बेस्ट से रेस(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>पॉज़(&amp;P)</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>ऑटोपायलट(&amp;U)</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>आगे का रास्ता दिखाएँ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>रीप्ले देखें(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>खोलें(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>रीप्ले सेव करें(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>हाई स्कोर(&amp;H)</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>लेवल एडिटर(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>बाहर निकलें(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>विकल्प(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>स्पीड(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>दीवारों के आर-पार(&amp;W)</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>बढ़ती स्पीड(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>थीम(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>साउंड(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>फ़ुल स्क्रीन(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>भाषा(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>सेटिंग्स(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>मदद(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>कैसे खेलें(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>गेम के बारे में(&amp;A)</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>सिस्टम जैसी</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>टच स्क्रीन पर</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>हमेशा</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>कभी नहीं</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>रीप्ले की जाँच जारी…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>रीप्ले</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>पहले इस बोर्ड पर स्कोर बनाएँ। फिर उस गेम के घोस्ट से रेस लगाएँ।</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>स्नेक। कमांड न देने पर गेम की विंडो खुलती है।</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>यह मदद दिखाएँ।</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>वर्ज़न दिखाएँ।</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>इस बार की भाषा: %1।</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>solve के साथ: कितने गेम खेलने हैं।</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>solve के साथ: रीप्ले का फ़ोल्डर।</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>खोलने के लिए रीप्ले या लेवल।</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 इनमें से एक होना चाहिए: %2।</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>“%1” को कम से कम एक फ़ाइल चाहिए।</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>“%1” यहाँ नहीं आ सकता। --help देखें।</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>“%1” के साथ सेट-अप विकल्प नहीं चलते।</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>आउटपुट लिखा नहीं जा सका।</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>विंडो खोलने के लिए डिस्प्ले नहीं है। उसके बिना क्या चलता है, यह --help में देखें।</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size में चौड़ाई और ऊँचाई दें, जैसे 20x15।</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>यह प्रीसेट खेलें: %1।</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>इस साइज़ के खुले बोर्ड पर खेलें।</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>इस फ़ाइल का लेवल खेलें।</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>हर चाल के मिलीसेकंड।</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>एक किनारे से निकलें, सामने वाले से लौटें।</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>साँप की शुरुआती लंबाई।</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>वह संख्या जिससे तय होता है कि खाना कहाँ आएगा।</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>--size या --level दें, दोनों नहीं।</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1” में %2 से %3 तक की पूरी संख्या होनी चाहिए।</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>%L2 में से %L1 खेले, %L3 जीते, औसत चालें %L4</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>हर रीप्ले चलाकर उसकी आख़िरी स्थिति प्रिंट करें।</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>ऑटोपायलट को एक के बाद एक सीड खेलने दें।</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>हर सेव गेम को रीप्ले के रूप में प्रिंट करें, सबसे नया पहले।</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>गेम</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>साँप को खाने तक ले जाएँ। हर निवाले से एक पॉइंट मिलता है और साँप लंबा होता है। दीवार या ख़ुद से टकराते ही गेम ख़त्म। जीतने के लिए पूरा बोर्ड भरें।</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>आप दो मोड़ पहले से दबा सकते हैं, इसलिए तेज़ यू-टर्न कभी नहीं चूकता।</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>चाबियाँ</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>मोड़ें</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>पॉज़</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>फिर खेलें</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>ऑटोपायलट</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>और भी खेलें</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>ट्विस्ट</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>कैसे खेलें</translation>
    </message>
    <message>
        <source>About</source>
        <translation>गेम के बारे में</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>MIT लाइसेंस वाला फ़्री सॉफ़्टवेयर, Qt %1 से बना।</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>अंग्रेज़ी के अलावा बाकी भाषाओं का अनुवाद AI मॉडल ने किया है।</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>खिलाड़ी %L1</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>यह बटन विंडो के काम का है। दूसरा चुनें।</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>%1 पहले “%2” के लिए था; उसके लिए अब %3 है।</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>नया बटन दबाएँ, या पुराना रखने के लिए Esc।</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>बदलने के लिए बटन चुनें। बटन अपनी जगह से पहचाने जाते हैं और उनके नाम US कीबोर्ड वाले हैं।</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>कस्टम</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>सेटिंग्स</translation>
    </message>
    <message>
        <source>General</source>
        <translation>सामान्य</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>स्पीड(&amp;S):</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>स्टेप मोड: हर बार बटन दबाने पर एक चाल(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>बोर्ड का साइज़(&amp;Z):</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>खाने की गिनती(&amp;P):</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>चौड़ाई</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>ऊँचाई</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>विंडो में फ़िट करें(&amp;F)</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>खिलाड़ी का नाम(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>भाषा(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>थीम(&amp;T):</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>दिशा बटन(&amp;B):</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>कम ऐनिमेशन(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>वॉल्यूम(&amp;V):</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>खेले गए गेम</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>औसत स्कोर</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>सबसे तेज़ %L1 पॉइंट</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>अभी कोई स्कोर नहीं।</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>अभी कोई गेम नहीं।</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>हाई स्कोर</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>कैटेगरी</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>यह रैंकिंग खाली हो जाएगी। कोई गेम डिलीट नहीं होगा और इसे अनडू कर सकते हैं।</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>टॉप 10</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>प्रगति</translation>
    </message>
    <message>
        <source>History</source>
        <translation>हिस्ट्री</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>रेस लगाएँ</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>दीवार</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>इरेज़र</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>लाइन</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>आयत</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>शुरुआती जगह</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>पोर्टल</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>फ़ाइल(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>एडिट(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>व्यू(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>नाम(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>चौड़ाई(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>ऊँचाई(&amp;H):</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>ऐरो से चलें · Space या Shift+ऐरो से बनाएँ · Delete या राइट क्लिक से मिटाएँ</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>नया(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>सेव करें(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>नए नाम से सेव करें(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>लेवल आज़माएँ(&amp;T)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>अनडू(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>रीडू(&amp;R)</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>बाएँ-दाएँ मिरर</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>ऊपर-नीचे मिरर</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>ज़ूम इन(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>ज़ूम आउट(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>पूरा लेवल(&amp;W)</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>लेवल एडिटर</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>इस लेवल के बदलाव सेव करें?</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>मुकाबला</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>मेरे लेवल</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>सुस्त</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>चौकन्ना</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>चालाक</translation>
    </message>
    <message>
        <source>People</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>जीत के लिए राउंड</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>बेस्ट %L1</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>डेली चैलेंज</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>आज सबके लिए एक ही गेम।</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>स्ट्रीक: %Ln दिन</numerusform>
            <numerusform>स्ट्रीक: %Ln दिन</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>लॉक है</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>खुला मैदान</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>सेटिंग्स में चुने गए साइज़ का खुला बोर्ड।</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>ड्राफ़्ट</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>अपनी भूलभुलैया बनाएँ। सेव किए लेवल यहाँ दिखेंगे।</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>समय ख़त्म</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 ने मैच जीता!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 ने राउंड जीता</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>ड्रॉ</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>अगला राउंड</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>लक्ष्य: %L1 जीत</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>घोस्ट %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>आपने उसे हरा दिया</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>काँटे की टक्कर</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 सेकंड आगे</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 सेकंड पीछे</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>कमान लेने के लिए कोई दिशा दबाएँ</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 बाकी</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>कोई दिशा दबाकर शुरू करें</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>पॉज़</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>रैंक %L1</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>बिना रैंक</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>आप जीत गए!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>पूरा हुआ</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>नया बेस्ट!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>गेम ओवर</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>%1 के अंदर तीन स्टार</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>एडिटर पर लौटें</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>साँप %L1</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>सेव किया रीप्ले ख़राब है।</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 नए वर्ज़न की है, इसलिए उसे बदला नहीं गया।</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ख़राब है।</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>यह फ़ोल्डर है, फ़ाइल नहीं।</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>फ़ाइल पढ़ी नहीं जा सकती: %1।</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ऐसी कोई फ़ाइल नहीं है।</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>फ़ाइल %1 MiB से बड़ी है।</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 में लिखा नहीं जा सकता।</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>फ़ोल्डर %1 भरा हुआ या रीड-ओनली है।</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>कोई और प्रोग्राम %1 का इस्तेमाल कर रहा है।</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>यह गेम दूसरी विंडो में खुला है।</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>कुछ सेटिंग्स ख़राब थीं। पुरानी फ़ाइल %1 नाम से रखी है।</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>सेटिंग्स सेव नहीं हो सकीं। %1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>गेम सेव नहीं हो सका। %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>लेवल %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>लंबाई %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>काटना बंद</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>आर-पार</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>बढ़ती स्पीड</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>रेस</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>स्टेप मोड</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>प्रैक्टिस</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln फल</numerusform>
            <numerusform>%Ln फल</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln साँप</numerusform>
            <numerusform>%Ln साँप</numerusform>
        </translation>
    </message>
    <message>
        <source>Up</source>
        <translation>ऊपर</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>दाएँ</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>नीचे</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>बाएँ</translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>दीवार से टक्कर</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>ख़ुद को काटा</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>दूसरे साँप से टक्कर</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>बोर्ड भर दिया</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>बच गए</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>अधूरा</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>लेवल खेलने के लिए तैयार है।</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>शेड वाले फ़र्श तक पहुँचा नहीं जा सकता।</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>यह रीप्ले नए वर्ज़न का है: “%1” की पहचान नहीं हुई।</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>“%1” मौजूद नहीं है या उसकी वैल्यू गलत है।</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>फ़ाइल में लेवल का नक्शा नहीं है।</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>लाइन %1, कॉलम %2: %3</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>चाल %1 “%2” है, जो U, D, L या R नहीं है।</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>रीप्ले अधूरा या ख़राब है: JSON की लाइन %1 में गड़बड़ है।</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>यह स्नेक रीप्ले (UTF-8 में JSON) नहीं है।</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>यह रीप्ले नए वर्ज़न का है।</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>फ़ाइल का नतीजा उसकी चालों से मेल नहीं खाता: “%1” अलग है।</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>रीप्ले में 1 से %1 साँपों की चालें होनी चाहिए।</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>गेम ख़त्म होने के बाद भी टिक %1 पर चालें जारी हैं।</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>साँप %1 टक्कर के बाद टिक %2 पर चलता है।</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>साँप %1 ज़िंदा है, पर टिक %2 पर उसकी चाल नहीं है।</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>साँप %1 टिक %2 पर उल्टा चलता है।</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>लेवल की पंक्ति %1, कॉलम %2: %3</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>बोर्ड %1×%2 का है, पर हर साइड %3 से %4 सेल की होनी चाहिए।</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>अक्षर “%1” की पहचान नहीं हुई।</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>यह पंक्ति पहली के बराबर नहीं है (%2 की जगह %1)।</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>पोर्टल %1 ठीक दो बार आना चाहिए।</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>बहुत धीमी</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>धीमी</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>आराम से</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>मध्यम</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>तेज़</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>बहुत तेज़</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>तूफ़ानी</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>आसान</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>नॉर्मल</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>मुश्किल</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>एक्सपर्ट</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>क्लासिक</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>खाएँ, बढ़ें, और दीवारों और अपनी पूँछ से बचें।</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>किड्स</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>नन्हा साँप और मुड़ने के लिए ख़ूब समय।</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>आर्केड</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>चौड़ा बोर्ड और पहली चाल से ही तेज़ स्पीड।</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>मैदान</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>बड़े मैदान में आराम की सैर।</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>ज़ेन</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>अपने ऊपर से निकल जाएँ। सिर्फ़ दीवारें रोक सकती हैं।</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>शुरुआती जगह पर %1 लंबाई का साँप नहीं आ सकता।</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>लेवल में %n शुरुआती जगह चाहिए, जिस पर &gt; &lt; ^ या v का निशान हो।</numerusform>
            <numerusform>लेवल में %n शुरुआती जगहें चाहिए, जिन पर &gt; &lt; ^ या v का निशान हो।</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>लेवल में खाने के लिए कोई सेल खाली नहीं है।</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>टेलीपोर्ट</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>खाना जोड़ी में आता है। एक खाएँ, दूसरे से निकलें।</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>पलटी</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>खाते ही सिर और पूँछ आपस में बदल जाते हैं।</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>बोनस</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>हर पाँचवें निवाले के बाद एक कीड़ा आता है। जितनी जल्दी पकड़ें, उतने ज़्यादा पॉइंट।</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>ज़हर</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>ज़हरीले मशरूम से दो हिस्से और दो पॉइंट कटते हैं।</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>मलबा</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>हर दूसरे निवाले पर कहीं दीवार बन जाती है।</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>भगोड़ा</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>खाना घूमता है और पास आने पर भागता है।</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>कोहरा</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>सिर्फ़ सिर के आसपास दिखता है। खाना चमकता है।</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>स्प्रिंट</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>60 सेकंड में ज़्यादा से ज़्यादा स्कोर बनाएँ।</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>सिर कॉलम %L1, पंक्ति %L2 में। दिशा: %3।</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>खाना कॉलम %L1, पंक्ति %L2 में।</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>रास्ता बंद: %1।</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>बोर्ड, %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>आपका नाम</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>शुरुआत, मुँह ऊपर</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>शुरुआत, मुँह दाएँ</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>शुरुआत, मुँह नीचे</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>शुरुआत, मुँह बाएँ</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>पोर्टल %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>फ़र्श</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>पंक्ति %1, कॉलम %2: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>लेवल</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>एक कदम पीछे</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>चलाएँ या रोकें</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>एक कदम आगे</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>धीमा</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>तेज़</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>स्लो मोशन</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>कमान लें</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>टाइमलाइन</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>पिछले %Ln गेम का स्कोर; लाइन अब तक का बेस्ट है</numerusform>
            <numerusform>पिछले %Ln गेम के स्कोर; लाइन अब तक का बेस्ट है</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ब्लॉक</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>हाई कंट्रास्ट</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>बगीचा</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>ग्राफ़</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>नियॉन</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>रात</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>कागज़</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>पॉकेट</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>तिजोरी</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>टोकरी की बुनाई</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>ईंट की दीवार</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>निशाना</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>तितली</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>किला</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>सर्किट बोर्ड</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>कोलोसियम</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>आँगन</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>चौराहा</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>पहले कदम</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>चार कोने</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>चार गेट</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>यूनानी किनारी</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>ऊँची लहरें</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>छत्ता</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>रेतघड़ी</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>टापू</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>समुद्री लुटेरा</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>चक्रव्यूह</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>आईना</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>फलों का बाग</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>खंभे</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>बगल के दरवाज़े</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>ज़िगज़ैग</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>मुस्कान</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>घोंघे का घर</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>बर्फ़ का फूल</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>सीढ़ियाँ</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>प्यारा दिल</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>स्विचबोर्ड</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>तीन लेन</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>टिन का रोबोट</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>मेट्रो</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>पवनचक्की</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>वर्महोल</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>दो छोटी बाड़ें और ख़ूब सारी जगह।</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>खुले लॉन को घेरे चार कोने।</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>हँसता चेहरा, मुस्कान के पीछे खाना।</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>एक दरवाज़े से निकलें, सामने वाले से लौटें।</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>पेड़ों की कतारों के बीच लहराएँ।</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>आईने के उस पार सिर्फ़ पोर्टल ले जाते हैं।</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>एक धुरी पर घूमते चार पंख।</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>ऊपर या नीचे से दिल में उतरें।</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>दो सड़कें मिलती हैं, और कोई ख़त्म नहीं होती।</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>सबको बीच के तंग रास्ते से गुज़रना है।</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>पोर्टल से चार टापुओं के बीच कूदें।</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>लहरें एक किनारे से जाती हैं, दूसरे से आती हैं।</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>खाना पंखों की दोनों जोड़ियों पर आता है।</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>तिजोरी में दरवाज़ा नहीं, पर पोर्टल हैं।</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>अंतहीन दीवार की ईंटों के बीच दौड़ें।</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>हर घेरा वहाँ खुलता है जहाँ पिछला बंद है।</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>गेटों के बीच दाएँ-बाएँ लहराएँ।</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>एक आँख में घुसें, दूसरी से निकलें।</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>ऊपर से निकलें, नीचे पहुँचें।</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>आँगन पार करके मीनार तक पहुँचें।</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>घूमते हुए अंदर जाएँ, पोर्टल से बाहर आएँ।</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>कभी ऊपर, कभी नीचे, कोई किनारा नहीं रोकता।</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>हर डाली में एक कोना छिपा है।</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>चार लाइनें पाँच लंबे हॉल जोड़ती हैं।</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>अंतहीन छत्ते में टेढ़े-मेढ़े चलें।</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>खोपड़ी से निकलने का रास्ता दाँतों के बीच है।</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>पुरानी किनारी के मोड़ों पर चलें।</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>ट्रैक पर चलें या एक सिरे से दूसरे पर कूदें।</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>सुरंगें और जंक्शन हर प्लेटफ़ॉर्म को जोड़ते हैं।</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>तंग गलियाँ, लंबे चक्कर और बीच में पोर्टल।</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>गोल मैदान, छिपने को कोई कोना नहीं।</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>खंभे के पीछे विरोधी का रास्ता काटें।</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>गेट से भागें और पीछे से हमला करें।</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>विरोधी किसी भी पोर्टल से निकल सकता है।</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>आँगन में डटे रहें या चारों ओर गश्त लगाएँ।</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>जारी रखें(&amp;C)</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>हर कैटेगरी का बेस्ट स्कोर प्रिंट करें।</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>कस्टम गेम</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>बदलाव अगले गेम से लागू होंगे।</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>शुरुआती लंबाई(&amp;G):</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>साँप ख़ुद को काट सकता है(&amp;I)</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>डेली चैलेंज के नियम सबके लिए एक हैं।</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>रेस में उसके घोस्ट के नियम चलते हैं।</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>टारगेट: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln पॉइंट</numerusform>
            <numerusform>%Ln पॉइंट</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 सेकंड</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>आपकी जीत! बढ़त: %1</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>घोस्ट की जीत, बढ़त: %1</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>“%1” मोड की अपनी स्पीड है।</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>इस भूलभुलैया के अपने किनारे हैं।</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>प्रैक्टिस में उसके रीप्ले के नियम चलते हैं।</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>मुकाबले में स्टेप मोड नहीं है।</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>कठिनाई(&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln खिलाड़ी</numerusform>
            <numerusform>%Ln खिलाड़ी</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>सीड %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>एक्सपोर्ट, बैकअप या रीप्ले के गेम जोड़ें।</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>बैकअप हो रहा है…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>आपके गेम और लेवल %1 में सेव हैं।</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>रीस्टोर हो रहा है…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>नए गेम: %L1। पहले से मौजूद: %L2। नए लेवल: %L3।</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>स्नेक बैकअप</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>यह पाइप या डिवाइस है, फ़ाइल नहीं।</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, लाइन %2</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>गेम चल रहा है</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>यह बताए गए दिन का डेली चैलेंज नहीं है।</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>सेव किए गेम ख़राब थे। बचाए गए: %L1। खो गए या बिना रीप्ले के रहे: %L2। पुरानी फ़ाइल %3 नाम से रखी है।</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>बैकअप लें(&amp;U)…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>रीस्टोर करें…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>यह स्नेक रीप्ले नहीं है: इसमें %L1 से ज़्यादा वैल्यू हैं।</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>हर गेम सेव रहता है। उसे देखें, उसके घोस्ट से रेस लगाएँ या अगले मेडल के लिए खेलें।</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>इनसे “कस्टम” गेम बनता है। कोई और गेम इन्हें नहीं बदलता।</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>आपका बेस्ट</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>पार करने के लिए %Ln फल खाएँ।</numerusform>
            <numerusform>पार करने के लिए %Ln फल खाएँ।</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>फिर आज़माएँ</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>गेम्स</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>अभी स्कोर नहीं</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>अभी नहीं खेला</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>अगला: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>दोस्त और बॉट</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>घोस्ट का स्कोर</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>फिर रेस लगाएँ</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>राउंड %L1</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>बोर्ड, साँप और जितना चाहें उतना खाना। इन्हें “नियम” में चुनें।</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>अन्य क्लासिक</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>दूसरे बोर्ड और स्पीड, सबका अपना लुक।</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>बनाएँ और खेलें</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>आपका साँप</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>कोई लक्ष्य नहीं: अपनी चुनी कठिनाई और ट्विस्ट के साथ खेलते रहें।</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>नया लेवल बनाएँ</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>रीप्ले नहीं है</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>एडिट</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>नियम…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलें</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>सरप्राइज़</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>आपके लिए ट्विस्ट चुनता है।</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>खोलें</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>रंग</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>पैटर्न</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>फल</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>थीम</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>नई शुरुआत</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>नई शुरुआत अनडू करें</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>नाम बदलें…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>देखें</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln गेम</numerusform>
            <numerusform>%Ln गेम</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>यह गेम किसने खेला?</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>आपका अधूरा गेम, जैसा आपने छोड़ा था</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>हर बार बटन दबाने पर एक चाल</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%L2 पर %1</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>आपके बेस्ट के बराबर</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>पहले से %L1 ज़्यादा</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>आपके बेस्ट से %L1 कम</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>सभी गेम</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>रीस्टार्ट</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>ऑटो</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>गेमपैड: Y से बटनों पर जाएँ</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>आपका साँप(&amp;Y)…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>लक्ष्य %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>लक्ष्य पूरा</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>आज</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>कल</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>ब्रॉन्ज़</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>सिल्वर</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>गोल्ड</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>वापस</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>अपना नाम लिखें</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>नया नाम लिखें</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>नीला</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>आसमानी</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>मिंट</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>हरा</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>पीला</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>नारंगी</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>लाल</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>गुलाबी</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>बैंगनी</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>भूरा</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>मोतिया</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>सुरमई</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>सादा</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>बिंदियाँ</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>हीरे</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>छल्ले</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>क्रॉस</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>चौकोर</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>सितारे</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>दिल</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>सेब</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>चेरी</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>स्ट्रॉबेरी</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>संतरा</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>केला</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>नाशपाती</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>अंगूर</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>तरबूज़</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>चैट के लिए हर रीप्ले का कोड प्रिंट करें।</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>बूस्ट</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>दो बटन: बाएँ और दाएँ से साँप मुड़ता है(&amp;K)</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>कैलेंडर</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>बीता दिन स्ट्रीक में नहीं गिना जाता।</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>अगला %L1 घंटे %L2 मिनट में</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>अभी रिकॉर्ड नहीं</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 की जीत, बढ़त: %2</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>टाइम ट्रायल में ट्विस्ट और स्टेप मोड नहीं होते।</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>कोशिश %L1</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%2 के अंदर %1</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>पहले से %1 सेकंड तेज़</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>आपके बेस्ट से %1 सेकंड धीमा</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>पिछला महीना</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>अगला महीना</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>टाइम ट्रायल</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>कम से कम समय में 25, 50, 100 या सारे सेब खाएँ।</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>सबसे कम गेम टाइम की जीत। F2 से तुरंत फिर शुरू करें।</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>ट्रॉफ़ियाँ</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>शेयर</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>ट्रॉफ़ियाँ: %L1 / %L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>खेलने का समय %1</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>इस तस्वीर में गेम नहीं है। कुछ चैट ऐप उसे हटा देते हैं: कोड माँग लें।</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>पेस्ट किए टेक्स्ट में स्नेक कोड नहीं है।</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1। हराकर दिखाएँ!</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>आख़िरी 3 सेकंड फिर खेलें</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>वहीं से फिर खेलें</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>नई ट्रॉफ़ी: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>तैयार हो जाएँ…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>पहला निवाला</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>एक पॉइंट बनाएँ।</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>नाश्ता</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>एक गेम में 10 पॉइंट बनाएँ।</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>दावत</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>एक गेम में 50 पॉइंट बनाएँ।</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>सेंचुरी</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>एक गेम में 100 पॉइंट बनाएँ।</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>एनाकोंडा</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>एक गेम में 250 पॉइंट बनाएँ।</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>पोडियम पर</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>क्लासिक में ब्रॉन्ज़ जीतें।</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>चाँदी की केंचुली</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>क्लासिक में सिल्वर जीतें।</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>सुनहरा साँप</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>क्लासिक में गोल्ड जीतें।</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>ग्रैंड स्लैम</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>क्लासिक में हर कठिनाई पर गोल्ड जीतें।</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>हाउसफ़ुल</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>पूरा बोर्ड भरें।</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>पक्का खिलाड़ी</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>25 गेम खेलें।</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>दीवाना</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>500 गेम खेलें।</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>बंपर फ़सल</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>कुल 1,000 पॉइंट बनाएँ।</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>पेटू</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>कुल 10,000 पॉइंट बनाएँ।</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>सुबह का पंछी</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>एक डेली चैलेंज खेलें।</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>शानदार हफ़्ता</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>7 दिन की स्ट्रीक बनाएँ।</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>अमर ज्योति</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>30 दिन की स्ट्रीक बनाएँ।</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>रास्ता मिल गया</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>खोजी</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>भूलभुलैया मास्टर</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>तारों भरा आसमान</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>90 स्टार जीतें।</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>घड़ी से रेस</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>एक टाइम ट्रायल पूरा करें।</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>स्पीडरनर</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>टाइम ट्रायल में गोल्ड जीतें।</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>मैराथन</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>चारों टाइम ट्रायल पूरे करें।</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>कहानी में ट्विस्ट</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>किसी ट्विस्ट के साथ 10 पॉइंट बनाएँ।</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>जलेबी</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>आठ ट्विस्ट में 10-10 पॉइंट बनाएँ।</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>खिचड़ी</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>एक साथ तीन ट्विस्ट लेकर 25 पॉइंट बनाएँ।</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>घोस्ट हंटर</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>रेस में 25 पॉइंट बनाएँ।</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>सर्वाइवर</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>चौकन्ने बॉट के सामने एक राउंड टिकें।</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>सवा सेर</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>चालाक बॉट के सामने 10 राउंड टिकें।</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>बिना घोस्ट</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>आपके बेस्ट का घोस्ट</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>कोड पेस्ट करें</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>मुझसे रेस के लिए इसे स्नेक में पेस्ट करें:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>मुझसे रेस के लिए इसे स्नेक में खोलें</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>यह गेम कोड के लिए बहुत लंबा है, इसकी तस्वीर भेजें।</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>तस्वीर %1 में है।</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>कोड बदल गया है। दोबारा माँगें।</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>यह कोड के लिए बहुत लंबा है। इसकी फ़ाइल भेजें।</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>कोड अधूरा है। पूरा कॉपी करें।</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>यह कोड नए वर्ज़न का है।</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>सारे सेब</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln सेब</numerusform>
            <numerusform>%Ln सेब</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>%1 में पूरा</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>स्कोर: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1 ने %2 में पूरा किया</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 का स्कोर: %2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>यह ट्विस्ट जोड़ें; कई के लिए दोहराएँ: %1।</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>नतीजों की तस्वीरें</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>सेव करने पर यह लाइन हट जाएगी।</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>“गेम्स” के “मेरे लेवल” में सेव हुआ।</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>सेव हो गया।</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>क्रिएटर(&amp;A):</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>इस लेवल के नियमों पर टिक करें।</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>लुक(&amp;L):</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>आर-पार(&amp;P):</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>खिलाड़ी की पसंद</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source> s</source>
        <translation> सेकंड</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>This level has its own speed.</source>
        <translation>इस लेवल की अपनी स्पीड है।</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>इस लेवल के अपने किनारे हैं।</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>ट्विस्ट यह लेवल तय करता है।</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>लुक “%1” की पहचान नहीं हुई।</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>लेवल पार!</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>क्रिएटर: %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>और…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>रीमिक्स</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>कोड कॉपी करें(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>नाम बदलें(&amp;R)…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>फ़ोल्डर दिखाएँ(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>डिलीट करें(&amp;D)…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 रीमिक्स</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>“%1” डिलीट करें?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>डिलीट करें</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>“%1” डिलीट नहीं हो सका।</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>लगातार %L1 लाइनों में गेम न मिलने पर पढ़ना रोक दिया गया।</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>बचने का आख़िरी मौका टक्कर से %Ln चाल पहले था: घेरे से बिंदियों वाले रास्ते पर।</numerusform>
            <numerusform>बचने का आख़िरी मौका टक्कर से %Ln चाल पहले था: घेरे से बिंदियों वाले रास्ते पर।</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>बूस्ट के लिए %1 दबाए रखें</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>सब देख लिया</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>बीस ट्विस्ट में 10-10 पॉइंट बनाएँ।</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>तेज़ ऑटोपायलट(&amp;F)</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>चैलेंज कॉपी हो गया। दोस्त को भेजें, ताकि वह इसे स्नेक में पेस्ट करे।</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>लेवल में शुरुआती जगह चाहिए।</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>एक शुरुआती जगह का मुँह दीवार की ओर है।</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>बाहरी दीवार के दरवाज़े सबके लिए तभी काम करेंगे जब “आर-पार” में “हाँ” चुना हो।</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>बंद गली में खाना जानलेवा है।</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>हर “%1” के लिए अलग “%2” चाहिए।</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>लाइन %1: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1” इनमें से एक होना चाहिए: %2।</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>ट्विस्ट “%1” की पहचान नहीं हुई। ये मौजूद हैं: %2।</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>“%1” एक ही शब्द होना चाहिए, जैसे %2।</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1” दो बार दिया गया है।</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>“%1” की पहचान नहीं हुई। नक्शे के ऊपर की लाइन इनमें से किसी से शुरू होती है: %2।</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>स्पीड</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>लंबाई</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>खाना</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>लक्ष्य</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>टाइम लिमिट</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>%1 और %2 साथ नहीं खेले जा सकते।</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>बीता दिन</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>रुकावट से टक्कर</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>तीर</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>आपके मोड़ों पर तीर बनते हैं, जो दोबारा गुज़रने पर आपको मोड़ देते हैं।</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>पुल</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>पुल पर आप अपने ऊपर से निकल सकते हैं।</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>चीज़</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>आपके शरीर में छेद हैं, जिनसे आप निकल सकते हैं।</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>बक्से</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>पासा</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>खाना एक से छह निवालों की लहरों में आता है।</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>गेट</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>गेट ताल पर खुलते और बंद होते हैं। बंद होने से पहले पीले हो जाते हैं।</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>परतें</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>हर निवाला आपको दूसरी परत पर ले जाता है। शरीर के फीके हिस्से पार कर सकते हैं।</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>चुंबक</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>पास का खाना मुँह की ओर खिंचा आता है।</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>बम</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>हर निवाले पर एक बम बिछता है। पास जाते ही वह सुलग उठता है।</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>आईना</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>चाबी</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ताला</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>बक्सा</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>बक्से का निशान</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>तीर</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>गेट</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>पुल</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>बम</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>ज़हरीला मशरूम</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>कीड़ा</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>ढाल</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>पत्थर</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>आग</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>शांति</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>कोई ख़तरा नहीं। रास्ता बंद हो तो साँप बस रुक जाता है।</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>ढालें</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>मूर्ति</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>हर निवाले पर आपकी पत्थर की मूर्ति बनती है, जो बाद में ढह जाती है।</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>काँटे</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>लंबे होने पर शरीर के पास जानलेवा काँटे उगते हैं।</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1 कॉलम %L2, पंक्ति %L3 में।</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>अंदर जाने की दिशा: %1।</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>अगली चाल तीर तय करेगा: %1।</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>आपके बगल में सुलगता बम है।</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>परछाईं</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>इस लहर में बचा खाना: %L1।</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>निचली परत।</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>ऊपरी परत।</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>इंतज़ार में।</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>कंट्रोल</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>पिंजरे का खाना छुड़ाने के लिए बक्सा उस पर धकेलें।</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>पहले चाबी लाएँ। ताला दीवार जितना सख़्त है।</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>आपकी परछाईं साथ चलती और खाती है। ठोस होने पर उससे न टकराएँ।</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>खुली तरफ़ से खाएँ। ढाल दीवार जितनी सख़्त है।</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>कोड कॉपी हो गया। दोस्त इसे गेम में पेस्ट कर सकते हैं।</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>एडवेंचर</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>पाँच वर्ल्ड, पचास स्टेज, हर स्टेज में तीन स्टार।</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>पहेलियाँ</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>न घड़ी, न किस्मत: सोचें, अनडू करें और रास्ता खोजें।</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>सोच रहे हैं…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>मिशन:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>स्टेज के अपने नियम हैं। आपके नियम “अन्य क्लासिक” की भूलभुलैया में चलते हैं।</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>मैप</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>स्टेज पार!</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>वर्ल्ड पूरा!</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>आपके साँप का नया पैटर्न: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>अगला स्टेज</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>अगला वर्ल्ड</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>घर का रास्ता</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>इस लेवल के अपने नियम हैं।</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>समाप्त</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>%Ln गेम और %1 के सफ़र के बाद आख़िर घर पहुँचे। खेलने के लिए शुक्रिया!</numerusform>
            <numerusform>%Ln गेम और %1 के सफ़र के बाद आख़िर घर पहुँचे। खेलने के लिए शुक्रिया!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>%Ln चाल में तीन स्टार</numerusform>
            <numerusform>%Ln चालों में तीन स्टार</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>%Ln पॉइंट पर तीन स्टार</numerusform>
            <numerusform>%Ln पॉइंट पर तीन स्टार</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>हिंट लेने पर एक स्टार</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>पूरा करने पर एक स्टार</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>तीन स्टार के लिए %Ln सेकंड बाकी</numerusform>
            <numerusform>तीन स्टार के लिए %Ln सेकंड बाकी</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>दो स्टार के लिए %Ln सेकंड बाकी</numerusform>
            <numerusform>दो स्टार के लिए %Ln सेकंड बाकी</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>हल हो गई!</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>नया: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>पहेली</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>अगली पहेली</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>इसे खोलने के लिए एडवेंचर में इस भूलभुलैया तक पहुँचें।</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>इसे पहनने के लिए एडवेंचर का यह वर्ल्ड पूरा करें: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>%L1 ★ पर खुलेगा</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln स्टार</numerusform>
            <numerusform>%Ln स्टार</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>इसे खोलने के लिए पिछले स्टेज पार करें।</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>रास्ते में आपका ही शरीर है।</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>वह रास्ता बंद है।</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>यहाँ से कोई हल नहीं। %Ln चाल अनडू करें।</numerusform>
            <numerusform>यहाँ से कोई हल नहीं। %Ln चालें अनडू करें।</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>अगली चाल: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>फँस गए! अनडू करके दूसरा रास्ता आज़माएँ।</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>एग्ज़िट तक पहुँचें।</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>अनडू</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>हिंट</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>रीडू</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>एक स्टेज पार करें।</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>10 स्टेज पार करें।</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>30 स्टेज पार करें।</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>आकाशगंगा</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>सभी 150 स्टार जीतें।</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>मुसाफ़िर</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>एक वर्ल्ड पूरा करें।</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>घर लौटे</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>पाँचों वर्ल्ड पूरे करें।</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>अरे वाह!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>एक पहेली हल करें।</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>दिमाग़दार</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>15 पहेलियाँ हल करें।</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>मास्टरमाइंड</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>सभी 30 पहेलियाँ हल करें।</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>नपी-तुली चाल</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>10 पहेलियाँ सबसे कम चालों में हल करें।</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>बोर्ड पढ़कर सुनाएँ</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>“%1” के लिए “%2” चाहिए।</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>लेवल में इनमें से सिर्फ़ एक हो सकता है: %1।</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>पहेली में “%1” ट्विस्ट नहीं हो सकता।</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>लेवल में खाना या एग्ज़िट चाहिए।</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>हिंट के साथ</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>खाएँ</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>बटोरें</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>बचे रहें</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>बॉट को हराएँ</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>%1 तक ज़िंदा रहें।</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>विरोधी से पहले %Ln फल खाएँ।</numerusform>
            <numerusform>विरोधी से पहले %Ln फल खाएँ।</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>सारा खाना खाएँ।</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>%Ln फल खाएँ, फिर एग्ज़िट से निकलें।</numerusform>
            <numerusform>%Ln फल खाएँ, फिर एग्ज़िट से निकलें।</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>सारा खाना खाएँ, फिर एग्ज़िट से निकलें।</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln चाल</numerusform>
            <numerusform>%Ln चालें</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>पहेली %Ln चाल में हल हो सकती है।</numerusform>
            <numerusform>पहेली %Ln चालों में हल हो सकती है।</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>यह पहेली हल नहीं हो सकती।</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>सॉल्वर ने हार मान ली: रास्ते बहुत ज़्यादा हैं।</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>विरोधी तेज़ निकला</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>प्लेट</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>दरवाज़ा</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>एग्ज़िट</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1 (बंद)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (खुला)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>सिर</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>हिस्सा %L1</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>पूँछ</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>पंक्ति %L1: %2।</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>पत्ते</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>सूरज</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>बर्फ़</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>गियर</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>चाँद</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>गुफ़ाएँ</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>टीले</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>हिमलोक</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>वर्कशॉप</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>सेब चोर</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>पिछला दरवाज़ा</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>भरपेट खाना</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>दोनों सिरे</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>कुंडली</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>डिलीवरी</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>मिठाई</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>पहले डाइट</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>घंटी</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>आठ का फेरा</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>पहला धक्का</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>सोने की दौड़</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>चित या पट</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>यहाँ-वहाँ</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>भरी दोपहर</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>दरवाज़ा थामें</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>घर</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>बर्फ़ के गेट</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>आइस रिंक</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>चाबी का छेद</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>लालटेन</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>आख़िर में बाहर</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>हल्का खाना</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>लंबू और छोटू</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>लंबी पहुँच</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>घर बदलना</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>पड़ोस</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>नख़लिस्तान</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>वन-वे</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>फ़्लाईओवर</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>पिकनिक</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>नाकाबंदी</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>गोल चक्कर</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>अर्जेंट ऑर्डर</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>छोटा पलीता</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>स्केटिंग रेस</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>छोटा कमरा</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>स्नो ग्लोब</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>ख़ास पार्सल</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>भाप का इंजन</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>पहले पूँछ</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>ड्रैगन</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>बूढ़ा पेड़</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>पिरामिड</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>कुआँ</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>गाँठ बाँधें</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>दो कान</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>दो चाबियाँ</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>बाहर का रास्ता</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>उल्टी तरफ़</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>लॉन के सारे सेब खाएँ। और नहीं आएँगे।</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>पेट भर खाकर एग्ज़िट खोलें, फिर उससे निकलें।</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>बगीचे में चोर है। उससे पहले लक्ष्य तक पहुँचें।</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>बूढ़े पेड़ के सारे फल खाएँ, फिर खोखले तने में छिप जाएँ।</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>हर चाबी एक ताला खोलती है, और हर ताले में खाना है।</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>ज़हरीले मशरूम से दो पॉइंट और थोड़ी पूँछ कटती है।</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>गर्मी ढलने तक ज़िंदा रहें।</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>मकबरा खोलें, ख़ज़ाना लें और ऊपर से निकलें।</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>तीर आपको अपनी दिशा में मोड़ देता है।</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>गेट बारी-बारी खुलते और बंद होते हैं। खुले हों तब पार करें।</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>दो रिंक, दो स्केटर और सिर्फ़ एक विजेता।</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>किसी ने ग्लोब हिला दिया। बर्फ़ थमने तक टिके रहें।</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>खाना छुड़ाने के लिए हर निशान पर बक्सा धकेलें।</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>पुल पर आप अपना शरीर पार कर सकते हैं।</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>पड़ोस की वर्कशॉप से पहले अपना ऑर्डर पूरा करें।</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>बक्से लादें और भट्टी सुलगाएँ। ट्रेन का समय हो गया।</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>कोहरे में सिर्फ़ खाना और आसपास की चीज़ें दिखती हैं।</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>पास जाने पर बम सुलगता है, फिर आग भड़क उठती है।</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>इसी अँधेरी गुफ़ा में एक चालाक विरोधी खुदाई कर रहा है।</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>ड्रैगन को लूटें, उसके पंखों के ताले खोलें और पीछे से खिसक लें।</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>लंबा सफ़र पूरा हुआ, और खाना तैयार है।</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>सारा खाना खाने पर एग्ज़िट खुलता है।</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>सिर पूँछ के ठीक पीछे चल सकता है।</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>जब तक आप सभी प्लेटों पर हैं, दरवाज़े खुले रहते हैं।</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>चार प्लेटें, और साँप बस उतना ही लंबा।</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>हर निवाले से जगह घटती है।</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>खाना छुड़ाने के लिए बक्सा निशान पर धकेलें।</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>चाबी लेकर खाने वाला ताला खोलें।</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>प्लेट दरवाज़े से बहुत दूर है।</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>तीर आपको मोड़ देता है, बशर्ते आप ठीक सामने से न आएँ।</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>ज़हरीला मशरूम आपको दो हिस्से छोटा कर देता है।</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>तीर आपको आपके ही शरीर में नहीं भेज सकता।</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>असली मुश्किल है बक्से के पीछे पहुँचना।</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>एक पोर्टल में घुसें, उसी दिशा में दूसरे से निकलें।</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>खाना पास है, पर उसकी जल्दी नहीं।</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>साँप एक साथ दो जगह हो सकता है।</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>हर चाबी एक ताले की है। तंग कोनों में सँभलें।</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>खाने से पहले देखें कि पूँछ कहाँ है।</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>अंदर जाना आसान है। बाहर कौन निकालेगा?</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>छोटे कान में छोटा साँप ही मुड़ सकता है।</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>बक्से भी पोर्टल से जा सकते हैं।</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>छोटे कोने में भी लंबा साँप समा सकता है।</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>एक काम लंबे साँप का है, दूसरा छोटे का।</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>आपका कोई भी सिरा दरवाज़े से जा सकता है।</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>बक्से की दूसरी तरफ़ जाने के लिए ख़ुद को पार करें।</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>एक बक्से को दूसरे के रास्ते में न आने दें।</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>जहाँ सिर न पहुँचे, वहाँ पहुँचे पूँछ।</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>दूसरे बोर्ड और भूलभुलैया</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>चाल</numerusform>
            <numerusform>चालें</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>अपने साँप के लिए यह पैटर्न पाने को दसों स्टेज पार करें।</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>अनडू के लिए पीछे चलें। हिंट से स्टार कटते हैं।</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>सबसे आख़िर में क्या खाएँगे?</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>पुल पर आपका शरीर रुकावट नहीं बनता।</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>चार पार्टी गेम, अधिकतम छह खिलाड़ियों और बॉट के लिए।</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>आख़िरी साँप</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>लॉबी</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>स्किप</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>सिर्फ़ बॉट बचे हैं</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>लाइफ़</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>रीमैच</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>सभी खिलाड़ी: तैयार हों तो कोई दिशा दबाएँ</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 की जीत</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>बॉट जोड़ें</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>बॉट</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>ताकत</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 को हटाएँ</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>जुड़ने के लिए कीबोर्ड या गेमपैड पर अपना बटन दबाएँ</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>दो मिनट, सबसे बड़े स्कोर की जीत। टकराए तो खाना बन जाएँगे और ज़ीरो से शुरू करेंगे।</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>दीवारें घेरा-दर-घेरा पास आती हैं। आख़िर तक बचा साँप जीतता है।</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>सबका एक स्कोर और पाँच लाइफ़। आपस में टकराने से नुकसान नहीं होता।</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>आख़िर तक बचा साँप राउंड जीतता है।</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>शुरू करें</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>अखाड़ा</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>बस आप और विरोधी।</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>दो खिलाड़ी चाहिए: दोस्त को बुलाएँ या बॉट जोड़ें।</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>इस लेवल में इतने साँपों की जगह नहीं है।</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>गेमपैड %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>शिकंजा</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>साथ-साथ</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>आमने-सामने की टक्कर: %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>कोई लाइफ़ नहीं बची</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>स्कोर बराबर हैं</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>आख़िरी ज़िंदा साँप: %1</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1 का स्कोर ज़्यादा है: %L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>बीच में या किनारों पर लेन बदलें।</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>सेव न करें</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>डिफ़ॉल्ट पर लौटें</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>विंडो</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>निकास तक पहुँचा नहीं जा सकता।</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>पूरा करने का समय; लाइन अब तक का बेस्ट है</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>पूरा करने में लगी चालें; लाइन अब तक का बेस्ट है</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>कोई भी तीन स्टार नहीं पा सकेगा।</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>स्टार तभी मिलते हैं जब लक्ष्य हो।</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>खाने तक पहुँचा नहीं जा सकता।</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>तीन स्टार</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>कोई जल्दी नहीं।</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>मिले कोड: %L1। लेवल “मेरे लेवल” में हैं और गेम “हिस्ट्री” में।</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>कहीं और सेव करने पर, गेम मेन्यू का “रीस्टोर करें” इसे वापस ले आएगा।</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>फिर कोशिश करें</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>कहीं और सेव करें…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1” पहले से मौजूद है। इसे बदलें?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>बदलें</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>“%1” को एडिटर के बाहर बदला गया है।</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>दोनों रखें</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>फिर लोड करें</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>यह सोकोबान का लेवल है। साँप अलग तरह से चलता है, इसलिए इसे यहाँ नहीं खेला जा सकता।</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>अभी पूरा नहीं</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>दोस्त का गेम</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>वापस लाएँ</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>“%1” डिलीट नहीं हुआ, क्योंकि ट्रैश भरा है या उसमें लिखा नहीं जा सकता।</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>सेव किए गए गेम खराब हैं। पढ़ने योग्य: %L1। खोए हुए या बिना रीप्ले के: %L2।</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>इसे हिस्ट्री से फिर शेयर कर सकते हैं।</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>पहले जैसा करें</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>काँटों में जा घुसा</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>अपनी परछाईं से टकराया</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>पिंजरे से टकराया</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>बंद दरवाज़े से टकराया</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>बंद निकास से टकराया</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>बंद फाटक से टकराया</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>ताले से टकराया</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>बारूदी सुरंग से टकराया</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>आग में जा घुसा</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>ढाल से टकराया</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>मूर्ति से टकराया</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>पिछला गेम</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>नियम बदलें</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>कठिनाई</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>धीमा, किनारे खुले</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>दीवारें जानलेवा हैं</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>खाने पर और तेज़</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>शुरू से बहुत तेज़</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>पहला स्कोर बनाने के लिए %1 खेलें।</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>अभियान के अपने कमरे और नियम हैं। केवल उसकी गति बदली जा सकती है।</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>यह खेल खेलें: %1।</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>शिविर</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>खुल गया: %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>अभियान</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>घेरो, चुनो, बचो</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>कमरा %L1 / %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>जीवों को कुंडली में पकड़ें, शक्तियाँ चुनें और तीन सरदारों को हराएँ।</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>दुर्लभ</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>दूर तक पहुँचे</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>देर तक चले</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>ज़्यादा बार चले</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>ज़्यादा दे</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>बोनस के लिए %L1 / %L2</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>%1 की जगह</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>इनाम: एक दिल</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>इनाम: दुर्लभ शक्ति</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>इनाम: बाज़ार</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>हर जीव को पकड़ें।</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>सेब खाएँ या उन्हें घेरें।</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>सामने का दरवाज़ा खुलने तक जीव पकड़ें।</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>ज़्यादा जीव</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>दिल</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>एक दिल वापस।</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>लंबाई में से %L1 लगेगा</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>कमरा खाली करें</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>खाना जुटाएँ</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>टिके रहें</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>निकल भागें</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>कमरा %1 में पूरा</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>लें</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>एक शक्ति चुनें</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>छोड़ें और %L1 बढ़ें</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>लंबाई देकर एक खरीदें</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>कुछ न खरीदें</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>एक दरवाज़ा चुनें</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>आपकी: %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>बाकी</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>सबसे बड़ी कुंडली: ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>आगे बढ़ने के लिए सुरक्षित दिशा दबाएँ</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>आज का अभियान</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>संग्रह</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>इसे खोलने के लिए कमरा %L1 पूरा करें।</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>ये कतार में खाना ले जाती हैं। कई एक साथ पकड़ें।</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>चींटी</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>चींटी ने काटा</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>यह आपका शरीर काटता है। पूँछ का ध्यान रखें।</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>केकड़ा</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>केकड़े ने जकड़ा</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>आग से बचें। केवल इसकी पूँछ पकड़ी जा सकती है।</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>ड्रैगन</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>ड्रैगन ने जलाया</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>ड्रैगन की पूँछ</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>यह ऊपर से कूदता है। उतरते ही घेरा बंद करें।</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>मेंढक</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>ज़हरीले मेंढक को काटा</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>चिह्नित पट्टी छोड़ें। उतरने पर इसे घेरें।</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>बाज़</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>बाज़ ने झपटा</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>काटने के लिए बहुत कँटीला। इसके चारों ओर घेरा बंद करें।</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>साही</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>साही का काँटा चुभा</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>यह टीले पर कुछ देर निकलता है। वहीं रहें।</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>छछूंदर</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>छछूंदर ने खरोंचा</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>इसे दीवार से टकराने दें, फिर घेरें।</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>नेवला</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>नेवले ने रौंदा</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>यह भागता है। कोने में घेरें या खा लें।</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>चूहा</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>पहले इसके रक्षक पकड़ें, फिर इसे।</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>रानी चींटी</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>रानी चींटी ने डंक मारा</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>कटा हुआ खंड</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>इसकी लार पर मुड़ नहीं सकते। घेरा सोचकर बनाएँ।</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>घोंघा</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>घोंघे के खोल से टकराया</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>लार</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>इसके जाले पूँछ रोककर आपको खींचते हैं। पहले इसे पकड़ें।</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>मकड़ी</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>मकड़ी ने काटा</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>जाला</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>इसके उतरने से बचें, फिर कूदने से पहले घेरें।</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>मेंढक राजा</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>मेंढक राजा ने कुचला</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>केवल कसा हुआ घेरा इसका बर्फ़ीला कवच तोड़ता है।</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>वालरस</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>वालरस ने दाँत मारा</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>शल्क</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>डंक</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>आपकी पूँछ पास के जीव को डंक मारती है।</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>केंचुली</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>पूँछ केंचुली छोड़ती है जो घेरा बंद करती है, पर आपको नहीं रोकती।</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>बंपर</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>हर कमरे में एक और टक्कर पर दिल नहीं जाता।</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>चिपचिपे शल्क</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>शरीर छूने वाले जीव चिपक जाते हैं।</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>चकमा</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>कभी-कभी टक्कर से पहले आप खुद मुड़ जाते हैं।</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>बड़ा दिल</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>आपके पास एक और दिल है।</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>कवच</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>कभी-कभी चोट से कुछ नहीं जाता।</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>ढीला घेरा</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>एक खाने की दरार पर भी घेरा बंद होता है।</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>झटका</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>पकड़ते ही पास के जीव सुन्न हो जाते हैं।</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>दलदल</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>घेरे के भीतर रेत बनती है जो जीवों को निगलती है।</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>लड़ी</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>घिरा जीव पड़ोसियों को भी ले जाता है।</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>बड़ा घेरा</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>घेरे दुगने बड़े हो सकते हैं, और हर कमरा आप लंबे होकर शुरू करते हैं।</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>भँवर</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>एक ओर तीन मोड़ पास के जीवों को चकरा देते हैं।</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>रफ़्तार</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>हर पकड़ आपको कमरे के अंत तक लंबा करती है।</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>फंदा</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>घेरा बाहर के एक नज़दीकी जीव को भी खींच लेता है।</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>जकड़</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>हर कुछ पकड़ पर एक दिल लौटता है।</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>धामिन</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>तीन दिल, और हर विकल्प खुला।</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>अजगर</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>शुरू से लंबा, विशाल घेरों के लिए।</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>दुबोइया</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>छोटा और खूँखार, केवल दो दिल।</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>दूधिया साँप</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>खुद में से निकल जाता है, और खाने के लिए जीता है।</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>तीन दुनिया, हर एक में तीन कमरे और एक सरदार।</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>एक साथ ज़्यादा जीव आते हैं।</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>कमरों में कम समय मिलता है।</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>हारा सरदार दिल नहीं देता।</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>हर टक्कर पर एक दिल जाता है।</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>विष</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>कुछ भोजन के बाद अगला दंश जीव को निगल लेता है।</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>थूक</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>आप ठीक सामने के जीव पर एक खंड थूकते हैं।</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>सुरंग</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>हर कमरे में एक बार आप टकराने के बजाय दीवार खोद लेते हैं।</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>घूरना</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>ठीक सामने का जीव जम जाता है।</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>झपट्टा</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>तीखा यू-टर्न पास के जीव को झपट लेता है।</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>कड़वा स्वाद</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>जो आपको काटे या चोट दे, वह फूट जाता है।</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>बगल के दाँत</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>गुज़रते हुए आप सुन्न जीव को झपट लेते हैं।</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>टक्कर</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>लंबी सीधी दौड़ के बाद आप रास्ते के जीव को कुचल देते हैं।</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>शिकार की प्यास</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>हर कुछ दंश पर एक दिल लौटता है।</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>सुनहरा सेब</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>हर कुछ भोजन में एक सुनहरा: ज़्यादा अंक, और पूरा कमरा सुन्न।</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>मीठा जोश</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>एक के तुरंत बाद दूसरा भोजन पास के जीव को फोड़ देता है।</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>मरहम</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>बहुत भोजन से एक दिल लौटता है।</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>हर कमरे में ज़्यादा सेब उगते हैं।</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>चारा</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>खाने के पास के जीव सूँघने को रुक जाते हैं।</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>बीज बम</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>खाया सेब फटकर पास के जीवों को फोड़ देता है।</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>भरा पेट</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>लंबे रहने तक चोट पर दिल के बजाय खंड जाते हैं।</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>बहुतायत</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>कभी-कभी कमरे में एक दिल उगता है।</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>कुंडली</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>शरीर</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>दाँत</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>यह अभियान संस्करण %1 से खेला गया, जिसे यह प्रोग्राम नहीं जानता।</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>तीनों सरदारों को हराया</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>चाल %1 का विकल्प उपलब्ध नहीं है।</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>चाल %1 पर साँप बंद दिशा में चलता है।</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>सरदार को दो गुणा दो खाली खाने चाहिए।</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>पहेली में जीव नहीं हो सकते।</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>खाने या जीवों के चारों ओर घेरा बंद करके पकड़ें। दीवारें मदद करती हैं।</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>पकड़ा!</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>दोहरी पकड़!</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>कुंडली ×%L1!</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>घेरा बहुत बड़ा है</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>समय निकल रहा है!</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>दिल: %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1 स्तंभ %L2 से %L3, पंक्ति %L4 से %L5 पर वार करेगा। बची चालें: %L6।</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>%1 की अगली चाल</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>स्तर %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>समय पूरा होने तक टिकें। पकड़ने से वह घटता है।</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>ख़तरा: %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>लंबाई %L1 चाहिए</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>बिना दिल खोए टक्करें: %L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>अभी नहीं मिला</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>कमरे का पहला वार फिसल जाता है और एक दिल लौटाता है।</translation>
    </message>
</context>
</TS>
