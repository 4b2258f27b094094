<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Snake</name>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>貪食蛇重播</translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>貪食蛇關卡</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>繁體中文</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>貪食蛇</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新遊戲(&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>再玩一次(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>挑戰最佳紀錄(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>自動駕駛(&amp;U)</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>顯示預定路線(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>觀看重播(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>儲存重播(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>排行榜(&amp;H)</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>關卡編輯器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>選項(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速度(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>穿牆(&amp;W)</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>加速(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主題(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>音效(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全螢幕(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>偏好設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>關於(&amp;A)</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>與系統相同</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 毫秒</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>使用觸控螢幕時</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>一律顯示</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不顯示</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>正在檢查重播…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>先在這個場地得分，就能和那一局的幽靈競速。</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>貪食蛇。未指定指令時，會開啟遊戲視窗。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>顯示此說明。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>本次啟動使用的語言：%1。</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>搭配 solve：要玩幾局。</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>搭配 solve：存放重播的資料夾。</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>要開啟的重播或關卡。</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 必須是下列之一：%2。</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>「%1」至少需要一個檔案。</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>這裡不應出現「%1」。請參閱 --help。</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>「%1」不接受遊戲設定選項。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>無法寫入輸出內容。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>沒有可開啟視窗的顯示器。不需顯示器的功能請參閱 --help。</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size 必須是寬度與高度，例如 20x15。</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>玩這個預設模式：%1。</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>在這個大小的空曠場地上玩。</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>玩這個檔案中的關卡。</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>每一步的毫秒數。</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>從一邊出去，就從對邊進來。</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>蛇的起始長度。</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>決定食物出現位置的數字。</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>--size 與 --level 只能擇一。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>「%1」必須是 %2 到 %3 的整數。</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>已玩 %L1/%L2 局，獲勝 %L3 局，平均 %L4 步</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>播放每個重播並輸出最終狀態。</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>讓自動駕駛依序玩每個種子碼。</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>將所有已存的遊戲輸出為重播，由新到舊。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>操控蛇去吃食物。每吃一個就得一分，蛇也會變長。撞到牆或自己，遊戲就結束。填滿場地就獲勝。</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>可以預先按兩次轉彎，快速迴轉也不怕漏按。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>轉向</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自動駕駛</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>更多玩法</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>特殊規則</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>About</source>
        <translation>關於</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>採用 MIT 授權的自由軟體，以 Qt %1 打造。</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>英文以外的語言皆由 AI 模型翻譯。</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>玩家 %L1</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>視窗需要用到這個按鍵，請換一個。</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>%1 原本用於「%2」，該動作已改用 %3。</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>請按新的按鍵，或按 Esc 保留原設定。</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>選擇要變更的按鍵。按鍵以位置為準，名稱依美式鍵盤標示。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好設定</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>速度(&amp;S)：</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>單步模式：按一下走一步(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>場地大小(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>食物數量(&amp;P)：</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>配合視窗(&amp;F)</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>玩家名稱(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>語言(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主題(&amp;T)：</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>方向按鈕(&amp;B)：</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>減少動態效果(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V)：</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>遊玩局數</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>平均分數</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>最快達 %L1 分</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>還沒有分數。</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>還沒有遊戲紀錄。</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>清空這份排名。不會刪除任何一局，也可以復原。</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>走勢</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷史紀錄</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>競速</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>傳送門</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>標題(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>寬度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>方向鍵移動 · 空白鍵或 Shift+方向鍵繪製 · Delete 或右鍵擦除</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新增(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>試玩關卡(&amp;T)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右對稱</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下對稱</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>整個關卡(&amp;W)</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>關卡編輯器</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>要儲存這個關卡的變更嗎？</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>我的關卡</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>瞌睡蟲</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>機靈鬼</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>老狐狸</translation>
    </message>
    <message>
        <source>People</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>獲勝回合數</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>最佳 %L1</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>每日挑戰</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>今天大家都玩同一局。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>連續 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>未解鎖</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>空曠場地</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>空曠的場地，大小依你的偏好設定。</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>畫出自己的迷宮吧。儲存的關卡會出現在這裡。</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間到</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 贏得比賽！</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 贏得本回合</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>搶 %L1 勝</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>幽靈 %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>你贏過它了</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>不相上下</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>領先 %1 秒</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>落後 %1 秒</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>按方向鍵接手</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩下 %1</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>按方向鍵開始</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>第 %L1 名</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>不列入排名</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>新紀錄！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>%1 內完成得三星</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>返回編輯器</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>%L1 號蛇</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>儲存的重播已損毀。</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 屬於較新的版本，因此維持原樣。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已損毀。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>這是資料夾，不是檔案。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>無法讀取檔案：%1。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>找不到這個檔案。</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>檔案超過 %1 MiB。</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>無法寫入 %1。</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>資料夾 %1 已滿或是唯讀。</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>其他程式正在使用 %1。</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>那一局已在其他視窗開啟。</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>部分設定已損毀。舊檔案已保留為 %1。</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>無法儲存設定。%1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>無法儲存遊戲。%1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>關卡 %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>長度 %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>不咬自己</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>穿牆</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競速</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>單步</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln 個水果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln 條蛇</numerusform>
        </translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>撞到牆</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>咬到自己</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>撞到別的蛇</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>填滿場地</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>關卡可以玩了。</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>有陰影的地板無法到達。</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>這個重播來自較新的版本：無法辨識「%1」。</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>缺少「%1」，或其值有誤。</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>檔案中沒有關卡圖。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 字元：%3</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>第 %1 步是「%2」，不是 U、D、L 或 R。</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>重播不完整或已損毀：JSON 在第 %1 行出錯。</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>這不是貪食蛇重播（UTF-8 的 JSON）。</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>這個重播來自較新的版本。</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>檔案中的結果與實際走法不符：「%1」不一致。</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>重播必須包含 1 到 %1 條蛇的走法。</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>遊戲結束後仍有移動，位於第 %1 拍。</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>%1 號蛇撞毀後，仍在第 %2 拍移動。</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>%1 號蛇還活著，但第 %2 拍沒有移動。</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>%1 號蛇在第 %2 拍倒退。</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>關卡第 %1 列、第 %2 欄：%3</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>場地是 %1×%2，但每邊必須是 %3 到 %4 格。</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>無法辨識字元「%1」。</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>這一列與第一列長度不同（應為 %2，卻是 %1）。</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>傳送門 %1 必須剛好出現兩次。</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>龜速</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>悠閒</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>適中</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>超快</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>閃電</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>專家</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>吃東西、長大，別撞到牆和自己的尾巴。</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>兒童</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>小小的蛇，有充裕的時間轉彎。</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>街機</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>場地寬廣，一起步就很快。</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草原</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>在大草原上慢慢散步。</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>禪</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>可以滑過自己的身體，只有牆擋得住你。</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>起點放不下長度 %1 的蛇。</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>關卡需要 %n 個起點，以 &gt; &lt; ^ 或 v 標示。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>關卡沒有空格可放食物。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>瞬移</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>食物成對出現。吃下一個，就從另一個鑽出來。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反轉</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>吃東西時頭尾會對調。</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>加分</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>每吃五個食物會出現一隻甲蟲，越快抓到分數越高。</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒菇</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>吃到毒菇會少兩節、扣兩分。</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>每吃兩個食物，某處就多一道牆。</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>逃跑</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>食物會亂跑，你一靠近就逃。</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>迷霧</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>只看得到頭的附近，食物會發光。</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>衝刺</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>在 60 秒內盡量得分。</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>蛇頭在第 %L1 欄、第 %L2 列。方向：%3。</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>食物在第 %L1 欄、第 %L2 列。</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>受阻：%1。</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>場地，%1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>起點，朝上</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>起點，朝右</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>起點，朝下</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>起點，朝左</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>傳送門 %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 列、第 %2 欄：%3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>放慢</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>慢播結尾</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>接手</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>最近 %Ln 局的分數；線條是當時的最佳紀錄</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>積木</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>方格紙</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>霓虹</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙張</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>掌機</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>銀行金庫</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>竹編</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>磚牆</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>靶心</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>城堡主塔</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>電路板</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>羅馬競技場</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>中庭</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>四個角落</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>四道門</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>回字紋</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>漲潮</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>群島</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>海盜旗</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>大迷宮</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>鏡中世界</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果園</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>石柱</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>側門</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>曲道滑雪</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>笑臉</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>蝸牛殼</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>樓梯</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>甜心</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>總機</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>三線道</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>鐵皮機器人</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>捷運</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>蟲洞</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>兩道矮籬笆，空間很充裕。</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>四個角框圍著一片草坪。</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>親切的笑臉，笑容後面藏著食物。</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>從一扇門出去，從對面的門進來。</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>在一排排果樹間穿梭。</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>只有傳送門能通往鏡子的另一邊。</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>四片扇葉繞著軸心轉。</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>從上方或下方溜進愛心。</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>兩條路交會，都沒有盡頭。</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>一切都得通過細細的瓶頸。</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>用傳送門在四座島之間跳躍。</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>海浪從一邊湧出，又從另一邊湧入。</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>食物會停在兩對翅膀上。</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>金庫沒有門，但有傳送門。</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>沿著無盡磚牆的縫隙前進。</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>每一圈的開口都和前一圈錯開。</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>左彎右拐，繞過旗門。</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>鑽進一隻眼睛，從另一隻出來。</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>爬出頂端，就回到底部。</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>穿過城中廣場，前往高塔。</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>一路繞進去，再用傳送門出來。</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>上穿下鑽，沒有邊界擋你。</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>每根分枝都藏著小角落。</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>四條線路連接五條長廊。</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>在無盡的蜂房間蛇行。</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>骷髏頭的出口就在牙縫間。</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>沿著古老花邊的彎鉤走。</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>沿著線路走，或在接點間跳躍。</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>隧道和轉乘串起每個月台。</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>窄廊、遠路，中心還有傳送門。</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>圓形場地，沒有角落可躲。</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>在柱子後面攔截對手。</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>從門口脫身，再從背後突襲。</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>對手可能從任何傳送門冒出來。</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>守住中庭，或在外圍走廊巡邏。</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>繼續(&amp;C)</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>輸出各類別的最佳分數。</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>自訂遊戲</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>變更會從下一局開始生效。</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>起始長度(&amp;L)：</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>蛇會咬到自己(&amp;I)</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>每日挑戰的規則人人相同。</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>競速沿用幽靈的規則。</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>要超越：%L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>你贏了 %1！</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>幽靈贏了 %1</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>「%1」的速度是固定的。</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>這個迷宮有自己的邊界規則。</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>練習沿用重播的規則。</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>對戰沒有單步模式。</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>難度(&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln 位玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>種子碼 %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>加入匯出檔、備份或重播中的遊戲。</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在備份…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>你的遊戲和關卡已儲存至 %1。</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在還原…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>新增遊戲：%L1。已存在：%L2。新增關卡：%L3。</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>貪食蛇備份</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>這是管線或裝置，不是檔案。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>遊戲進行中</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>這不是所標日期的每日挑戰。</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>儲存的遊戲已損毀。已救回：%L1。遺失或缺少重播：%L2。舊檔案已保留為 %3。</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>備份(&amp;B)…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>還原…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>這不是貪食蛇重播：內含超過 %L1 個值。</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>每一局都會保留。看重播、和幽靈競速，或繼續挑戰下一面獎牌。</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>這些設定用於「自訂」遊戲，其他遊戲不會更動它們。</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>你的最佳</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>吃 %Ln 個食物就過關。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>尚無分數</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>還沒玩過</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一個：%1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>朋友與電腦</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>幽靈的分數</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>再比一次</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>一個場地、一條蛇，食物要多少有多少。請到「規則」設定。</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>更多經典</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>不同的場地與速度，各有各的風格。</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>自己畫，自己玩</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>我的蛇</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>沒有目標：用你選的難度和特殊規則盡情玩。</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>繪製新關卡</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>沒有重播</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>規則…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>幫你挑選特殊規則。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>花紋</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>水果</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>重設排名</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>復原排名</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重新命名…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>觀看</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>這一局是誰玩的？</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>你還沒玩完的那一局，原封不動</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>按一下走一步</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%L2 分得%1</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>追平最佳紀錄</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>比之前多 %L1 分</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>離最佳紀錄差 %L1 分</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>所有遊戲</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>手把：按 Y 移到按鈕</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>我的蛇(&amp;Y)…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>目標 %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>達成目標</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>銅牌</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀牌</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>輸入你的名字</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>直接輸入即可改名</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍色</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>天藍</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>薄荷</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃色</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>橘色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉紅</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>珍珠</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>炭灰</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>素色</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>圓點</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圓環</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>愛心</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>蘋果</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>櫻桃</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>柳橙</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>梨子</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>葡萄</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>西瓜</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>輸出每個重播的代碼，方便貼到聊天室。</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>快跑</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>雙鍵操作：用左右鍵轉彎(&amp;T)</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>月曆</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>過去的日期不計入連續天數。</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>%L1 小時 %L2 分後更新</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>尚無成績</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 贏了 %2</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>計時賽沒有特殊規則和單步模式。</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>第 %L1 次嘗試</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%2 內得%1</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>比之前快 %1 秒</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>比最佳紀錄慢 %1 秒</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>下個月</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>計時賽</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>和時間賽跑，吃下 25、50、100 顆或全部的蘋果。</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>遊戲時間越短越好。按 F2 立刻重來。</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>獎盃</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>獎盃：%L1/%L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>已玩 %1</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>這張圖片不含遊戲資料。有些聊天軟體會把它移除，請對方改傳代碼。</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>貼上的內容沒有貪食蛇代碼。</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1。你贏得了嗎？</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>重試最後 3 秒</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>從那裡再試</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>新獎盃：%1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>預備…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>第一口</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>得到 1 分。</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>小點心</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>單局得到 10 分。</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>大餐</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>單局得到 50 分。</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>破百</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>單局得到 100 分。</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>大蟒蛇</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>單局得到 250 分。</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>登上頒獎台</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>在經典模式獲得銅牌。</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>銀鱗</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>在經典模式獲得銀牌。</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>黃金蛇</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>在經典模式獲得金牌。</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>大滿貫</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>經典模式四種難度皆獲金牌。</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>客滿</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>填滿整個場地。</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>常客</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>玩 25 局。</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>死忠玩家</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>玩 500 局。</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>大豐收</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>累計得到 1,000 分。</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>無底洞</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>累計得到 10,000 分。</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>早起的鳥兒</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>玩一次每日挑戰。</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>美好的一週</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>連續挑戰 7 天。</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>不滅之火</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>連續挑戰 30 天。</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>找到出路</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>探險家</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>迷宮大師</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>滿天星</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>獲得 90 顆星。</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>分秒必爭</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>完成一次計時賽。</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>速通高手</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>在計時賽獲得金牌。</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>馬拉松</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>完成全部四種計時賽。</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>來點變化</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>搭配特殊規則得到 10 分。</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>花樣百出</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>用八種特殊規則各得 10 分。</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>大雜燴</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>同時開啟三種特殊規則，得到 25 分。</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>幽靈獵人</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>在競速中得到 25 分。</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>生還者</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>對上電腦「機靈鬼」，存活一回合。</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>技高一籌</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>對上電腦「老狐狸」，存活 10 回合。</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>無幽靈</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>最佳紀錄的幽靈</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>貼上代碼</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>把這段貼到貪食蛇裡，來和我比一場：</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>用貪食蛇開啟，來和我比一場</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>這一局太長，無法轉成代碼，請改傳圖片。</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>圖片存在 %1。</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>代碼被改過了，請對方重傳。</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>內容太長，無法轉成代碼，請改傳檔案。</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>代碼不完整，請複製全部內容。</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>這個代碼來自較新的版本。</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>全部蘋果</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln 顆蘋果</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>以 %1 完成</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>分數：%1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1 以 %2 完成</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 的分數：%2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>加入這個特殊規則，可重複指定：%1。</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>成績圖片</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>儲存時會略過這一行。</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>已儲存至「遊戲」的「我的關卡」。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已儲存。</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>作者(&amp;A)：</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>勾選這個關卡自帶的規則。</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>外觀(&amp;L)：</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>穿牆(&amp;P)：</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>由玩家決定</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>This level has its own speed.</source>
        <translation>這個關卡的速度是固定的。</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>這個關卡有自己的邊界規則。</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>特殊規則由這個關卡決定。</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>無法辨識外觀「%1」。</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>過關！</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>改編</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>複製為代碼(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重新命名(&amp;R)…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>顯示資料夾(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>刪除(&amp;D)…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 改編版</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>要刪除「%1」嗎？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>無法刪除「%1」。</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>連續 %L1 行都沒有遊戲，已停止讀取。</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>最後的生路在撞上前 %Ln 步：從圓圈沿著圓點走。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>按住 %1 快跑</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>見多識廣</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>用二十種特殊規則各得 10 分。</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>快速自動駕駛(&amp;F)</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>已複製你的戰帖。傳給朋友，請對方貼到貪食蛇裡。</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>關卡需要起點。</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>有個起點正對著牆。</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>「穿牆」設為「是」，外牆的門才對所有人都有效。</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>死巷裡的食物一吃就沒命。</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>每個「%1」都需要自己的「%2」。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>「%1」必須是下列之一：%2。</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>無法辨識特殊規則「%1」。可用的有：%2。</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>「%1」必須是一個單字，例如 %2。</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>「%1」重複指定了。</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>無法辨識「%1」。關卡圖上方的每一行須以下列之一開頭：%2。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>時間限制</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>「%1」和「%2」不能一起玩。</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>過去的日期</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>撞到障礙物</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭頭</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>轉彎處會留下箭頭，再經過時會讓你轉向。</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>天橋</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>在橋上可以跨過自己。</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>起司</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>身體上有洞，可以鑽過去。</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>食物一波波出現，每波一到六個。</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>閘門</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>閘門會按節奏開關，關閉前會變成橘黃色。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>雙層</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>每吃一次就換到另一層。身體的淡色部分可以穿越。</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁鐵</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>附近的食物會飄到你嘴邊。</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>每吃一次就埋下一顆地雷，一靠近就會點燃引信。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>木箱標記</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭頭</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>閘門</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>天橋</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>毒菇</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>甲蟲</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>盾牌</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石頭</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>和平</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>什麼都傷不了你。被擋住的蛇只會等待。</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>盾牌</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>石像</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>每吃一次就留下你身形的石像，之後會崩解。</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>荊棘</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>身體變長時，兩側會長出致命的荊棘。</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1在第 %L2 欄、第 %L3 列。</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>進入方向：%1。</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>下一步由箭頭決定：%1。</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>旁邊有點燃的地雷。</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>這一波剩餘食物：%L1。</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>下層。</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>上層。</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>等待中。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>把木箱推到籠中的食物上，就能放出食物。</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>先去拿鑰匙。鎖和牆一樣硬。</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>你的鏡像會跟著你移動、進食。等它變成實體，就別撞上。</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>從沒有盾牌的那一側吃。盾牌和牆一樣硬。</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>已複製代碼。朋友可以把它貼到遊戲裡。</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>冒險</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>五個世界共五十關，每關都有三顆星可拿。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>解謎</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>不計時，不靠運氣：動動腦、復原，找出解法。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>任務：</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>冒險關卡有自己的規則。你的規則適用於「更多經典」中的迷宮。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>過關！</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>世界破關！</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>你的蛇有新花紋了：%1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>下一關</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>下一個世界</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>回家的路</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>這個關卡有自己的規則。</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>劇終</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>歷經 %Ln 局、%1 的旅程，終於到家了。感謝遊玩！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步完成得三星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分得三星</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>用了提示只能得一星</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>完成可得一星</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>%Ln 秒內完成得三星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>%Ln 秒內完成得兩星</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解開了！</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新登場：%1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>在冒險中抵達這個迷宮即可解鎖。</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>完成冒險的這個世界即可換上：%1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>%L1 ★ 解鎖</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 顆星</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>通過前面的關卡即可解鎖。</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>被自己的身體擋住了。</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>此路不通。</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>從這裡已經無解，請復原 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>卡住了！復原後換條路試試。</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>抵達出口。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>通過 1 關。</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>通過 10 關。</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>通過 30 關。</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>銀河</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>獲得全部 150 顆星。</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>旅人</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>完成一個世界。</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>返鄉</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>完成全部五個世界。</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>有了！</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>解開一道謎題。</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>思想家</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>解開 15 道謎題。</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>金頭腦</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>解開全部 30 道謎題。</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>一步不多</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>以最少步數解開 10 道謎題。</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>朗讀場地</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>「%1」需要「%2」。</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>關卡只能有下列其中一項：%1。</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>謎題不能使用特殊規則「%1」。</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>關卡需要食物或出口。</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>用了提示</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>進食</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>收集</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>勝過電腦</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>存活 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>比對手先吃到 %Ln 個食物。</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>吃光所有食物。</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>吃 %Ln 個食物，再前往出口。</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>吃光所有食物，再前往出口。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>這道謎題可用 %Ln 步解開。</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>這道謎題無解。</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>解題程式放棄了：可能的走法太多。</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>對手快了一步</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>踏板</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>門</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1（關）</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1（開）</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>頭</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>第 %L1 節</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尾巴</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>第 %L1 列：%2。</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>葉子</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>齒輪</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>沙丘</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>冰霜</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>工坊</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>蘋果小偷</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>後門</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>豐盛午餐</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>頭尾兩端</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>縮成一團</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>送貨</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>甜點</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>先減肥</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>門鈴</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>8 字形</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>推推看</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>淘金熱</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>是頭還是尾</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>這裡那裡</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>日正當中</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>別關門</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>寒冰閘門</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>溜冰場</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>鑰匙孔</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>燈籠微光</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>最後離開</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>輕食</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>有長有短</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>伸長一點</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>搬家日</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>隔壁</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>綠洲</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>單行道</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>高架橋</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>野餐</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>路障</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>圓環</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>急件</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>一觸即發</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>溜冰大賽</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>小房間</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>雪花球</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>特別包裹</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>蒸汽火車</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>尾巴先走</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>巨龍</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>老樹</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>金字塔</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>水井</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>打個結</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>兩隻耳朵</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>兩把鑰匙</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>出路</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>站錯邊</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>吃光草坪上的蘋果，不會再有新的了。</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>吃飽後出口就會開啟，再從那裡離開。</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>花園裡有小偷，搶先達成目標吧。</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>摘光老樹的果子，再躲進樹洞。</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>一把鑰匙開一個鎖，每個鎖裡都有食物。</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>毒菇會讓你扣兩分，尾巴也變短。</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>撐到酷熱退去。</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>打開古墓，拿走寶藏，再從頂端離開。</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>箭頭會讓你轉向它指的方向。</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>閘門輪流開關，趁開著時通過。</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>兩座冰場、兩位選手，贏家只有一個。</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>有人搖了雪花球，撐到雪停吧。</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>把木箱推到每個標記上，放出裡面的食物。</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>在橋上可以跨過自己的身體。</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>比隔壁工坊先完成訂單。</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>裝好木箱，燒旺鍋爐，火車要開了。</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>霧中只看得到食物和身邊的東西。</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>靠近地雷就會點燃它，接著爆出火焰。</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>狡猾的對手也在這個漆黑洞窟裡挖寶。</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>偷走巨龍的寶物，解開牠翅膀的鎖，再從後面溜走。</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>漫長的旅途結束了，晚餐已經上桌。</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>吃光食物，出口就會開啟。</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>頭可以緊跟在尾巴後面。</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>壓住所有踏板時，門就會開著。</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>四塊踏板，蛇的長度剛剛好。</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>每吃一口，空間就更少。</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>把木箱推到標記上，放出食物。</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>拿鑰匙打開裝著食物的鎖。</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>踏板離門很遠。</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>箭頭會讓你轉向，除非你逆著它走。</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>毒菇會讓你短兩節。</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>箭頭不會讓你撞上自己。</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>難就難在繞到木箱後面。</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>進入傳送門，就會朝同方向從另一個出來。</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>食物就在旁邊，但先別急。</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>蛇可以同時待在兩個地方。</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>一把鑰匙配一個鎖。小心狹窄的轉角。</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>下口之前，先看看尾巴在哪。</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>進去很簡單，但誰放你出來？</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>只有短蛇才能在小耳朵裡轉身。</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>木箱也能通過傳送門。</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>小角落也塞得下一大條蛇。</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>一件事要長蛇，另一件要短蛇。</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>頭尾兩端都能走這扇門。</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>跨過自己，繞到木箱的另一邊。</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>別讓木箱互相擋路。</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>頭到不了的地方，尾巴到得了。</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>其他場地與迷宮</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>步</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>通過全部十關，你的蛇就能獲得這個花紋。</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>往回走就能復原。使用提示會少拿星星。</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>該最後吃哪一個？</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>在橋上，身體不會擋路。</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>四種派對遊戲，真人加電腦最多六位。</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>生存戰</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>大廳</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳過</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>只剩下電腦</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戰一場</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>所有人：準備好就按方向鍵</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 獲勝</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>新增電腦</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強度</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>按你的按鍵或手把按鈕加入</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>限時兩分鐘，最高分獲勝。撞到就會變成食物，從零開始。</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>牆壁一圈圈逼近，活到最後的蛇獲勝。</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>大家共用分數和五條命，互撞也沒關係。</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>活到最後的蛇贏得該回合。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>競技場</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>除了彼此，什麼都沒有。</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>至少要兩位：找朋友加入，或新增電腦。</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>這個關卡容不下這麼多蛇。</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>手把 %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>縮圈</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>合作</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>迎面相撞：%1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>生命用完了</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>分數相同</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>%1 活到了最後</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1 的分數較高：%L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>在中間或兩端變換車道。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>還原預設值</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>視窗</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>無法抵達出口。</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>過關時間；線條是當時的最佳紀錄</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>過關步數；線條是當時的最佳紀錄</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>這樣沒有人能拿到三星。</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>有目標時才能得星。</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>無法抵達食物。</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>三星標準</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>慢慢來。</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>找到 %L1 個代碼。關卡在「我的關卡」中，對局在「歷史紀錄」中。</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>若儲存到別處，可用「遊戲」選單中的「還原」找回。</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重試</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>儲存到別處…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>「%1」已存在。要取代嗎？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>「%1」已在編輯器之外被修改。</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>兩者都保留</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>這是倉庫番關卡。蛇的移動方式不同，無法在這裡玩。</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>尚未完成</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>朋友的對局</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>取消刪除</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>垃圾桶已滿或為唯讀，因此未刪除「%1」。</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>儲存的對局已損毀。可讀取：%L1。已遺失或沒有重播：%L2。</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>可以在「歷史紀錄」中再次分享。</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>取消還原</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>碰到了荊棘</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>撞到了鏡像</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>撞到了籠子</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>撞到了關著的門</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>撞到了未開的出口</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>撞到了關閉的閘門</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>撞到了鎖</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>撞到了地雷</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>衝進了火裡</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>撞到了盾牌</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>撞到了石像</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>改變規則</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>慢速，可穿牆</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>撞牆即結束</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>越吃越快</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>一開始就飛快</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>玩一局 %1，創下第一個成績。</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>遠征有自己的房間和規則，只能變更速度。</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>玩這個遊戲：%1。</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>營地</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>已解鎖：%1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>遠征</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>圍捕、抉擇、生存</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>房間 %L1 / %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>用身體圍捕生物，挑選特技，擊敗三個首領。</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>稀有</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>範圍更大</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>持續更久</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>觸發更頻繁</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>效果更強</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>獎勵進度 %L1 / %L2</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>取代%1</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>獎品：一顆心</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>獎品：稀有特技</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>獎品：市集</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>抓住所有生物。</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>吃掉或圍住蘋果。</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>抓捕生物，直到對面的門打開。</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>更多生物</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>恢復一顆心。</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>消耗 %L1 長度</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>清空房間</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>收集食物</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>堅守</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>突圍</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>過關用時 %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>拿取</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>選擇特技</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>略過並增長 %L1</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>用長度購買一件</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>不購買</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>選擇一扇門</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>已有：%1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>還剩</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>最佳圍捕：×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>按一個安全的方向繼續</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>每日遠征</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>圖鑑</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>通過第 %L1 個房間即可解鎖。</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>牠們排隊搬走食物。一次多抓幾隻。</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>螞蟻</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>被螞蟻咬了</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>牠會剪斷你的身體。當心尾巴。</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>被螃蟹夾了</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>避開火焰。只有牠的尾巴能被抓住。</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>巨龍</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>被巨龍燒到了</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>龍尾</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>牠會跳過你。趁牠剛落地時合圈。</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>咬到了毒蛙</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>離開標記的那一列。等牠落下再圍住。</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>老鷹</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>被老鷹擊中</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>刺太多，不能咬。繞一圈圍住牠。</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>刺蝟</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>被刺蝟扎了</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>牠會在土堆處冒出一會兒。守在那裡。</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>鼴鼠</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>被鼴鼠抓傷</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>讓牠撞牆，然後圍住牠。</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>貓鼬</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>被貓鼬撞倒</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>牠會逃跑。逼到角落，或直接吃掉。</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>先抓護衛，再抓蟻后。</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>蟻后</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>被蟻后螫了</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>掉落的一節</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>在牠的黏液上無法轉彎。先想好怎麼圍。</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蝸牛</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>撞上了蝸牛殼</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>黏液</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>蛛網會黏住尾巴，把你拉長。先抓牠。</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>被蜘蛛咬了</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>蛛網</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>躲開牠的落點，趁牠起跳前圍住。</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>蟾蜍王</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>被蟾蜍王壓扁</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>只有緊緊的小圈才能壓碎牠的冰甲。</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>海象</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>被海象的獠牙刺中</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>鱗甲</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>尾刺</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>尾巴會螫旁邊的生物。</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>蛇蛻</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>尾巴留下的蛇蛻能合圈，卻不會擋路。</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>緩衝墊</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>每個房間多一次碰撞不扣心。</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>黏鱗</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>碰到你身體的生物會被黏住。</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>閃避</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>偶爾會在碰撞前自動轉向。</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>大心臟</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>多一顆心。</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>護甲</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>偶爾免受一次傷害。</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>鬆圈</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>差一格也能合圈。</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>衝擊波</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>圍捕成功會震暈附近的生物。</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>流沙</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>圍捕過的地方變成會吞沒生物的流沙。</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>連鎖</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>被圍住的生物會帶走牠的鄰居。</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>大圈</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>圈可以大一倍，且每個房間開局更長。</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>旋風</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>朝同一側轉三次，附近的生物會暈頭轉向。</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>乘勝</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>每次圍捕都讓你變長，直到房間結束。</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>合圈時還會拉進圈外最近的一隻生物。</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>絞殺</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>每圍捕幾隻就恢復一顆心。</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>草蛇</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>三顆心，一切由你選擇。</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>蟒蛇</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>開局就很長，適合圍大圈。</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>蝰蛇</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>短小凶猛，但只有兩顆心。</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>奶蛇</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>能穿過自己的身體，是個貪吃鬼。</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>三個世界，各有三個房間和一個首領。</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>同時出現更多生物。</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>房間的時間更短。</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>擊敗首領不再恢復心。</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>每次碰撞都扣一顆心。</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>毒液</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>吃幾次之後，下一口能吞掉一隻生物。</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>噴吐</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>向正前方的生物吐出一節身體。</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>鑽牆</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>每個房間一次，鑽穿牆壁而不是撞上。</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>凝視</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>正前方的生物會僵住。</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>回馬咬</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>急迴轉會咬住身旁的一隻生物。</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>難以下嚥</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>切到或傷到你的生物會爆掉。</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>側牙</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>經過時會咬住暈眩的生物。</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>衝撞</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>直行一長段後，能撞碎擋路的生物。</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>嗜獵</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>每咬幾隻就恢復一顆心。</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>金蘋果</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>每吃幾次就有一次是金的：分數更高，並震暈全場。</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>糖分衝刺</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>連續進食會爆掉附近的一隻生物。</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>療癒</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>吃得夠多就恢復一顆心。</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>每個房間長出更多蘋果。</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>誘餌</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>食物附近的生物會停下來聞。</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>果核炸彈</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>吃下的蘋果會炸開，爆掉附近的生物。</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>飽腹</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>身體夠長時，受傷扣長度而不扣心。</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>豐收</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>房間裡偶爾會長出一顆心。</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>圍捕</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身軀</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>毒牙</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>這次遠征使用的是第 %1 版規則，目前版本無法辨識。</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>擊敗了三個首領</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>第 %1 步的選擇不在可選之列。</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>蛇在第 %1 步朝被擋住的方向出發。</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>首領需要 2×2 的空格。</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>謎題中不能有生物。</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>繞一圈圍住食物或生物即可捕獲。牆也算。</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>圍住了！</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>一圈兩個！</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>圍捕 ×%L1！</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>圈太大了</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>時間快到了！</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>心：%L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1將攻擊第 %L2 至 %L3 欄、第 %L4 至 %L5 列。剩餘步數：%L6。</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>%1的下一步</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>難度 %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>堅持到時間結束。圍捕可縮短時間。</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>危險：%1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>需要長度 %L1</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>不扣心的碰撞次數：%L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>尚未遇到</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>每個房間第一次切割會被彈開，並恢復一顆心。</translation>
    </message>
</context>
</TS>
