<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Snake</name>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>贪吃蛇</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>再玩一局(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>观看回放(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>排行榜(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速度(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>穿墙(&amp;W)</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>逐渐加速(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 毫秒</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>贪吃蛇。不带命令时打开游戏窗口。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>本次启动的语言：%1。</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>“%1”至少需要一个文件。</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>此处不应出现“%1”。请参阅 --help。</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>“%1”不接受游戏设置选项。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>没有可用于打开窗口的显示器。无需显示器的功能请参阅 --help。</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size 必须是宽度和高度，例如 20x15。</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>使用此预设：%1。</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>在此大小的空旷场地上游戏。</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>每步的毫秒数。</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>从一边离开后从对边进入。</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>蛇的初始长度。</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>决定食物出现位置的数字。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1”必须是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>运行每个回放并输出最终状态。</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>以回放形式输出所有已存游戏，最新的在前。</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>引导蛇去吃食物。每吃一个得一分，蛇也会变长。撞到墙或自己则游戏结束。填满场地即可获胜。</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>可以提前按下两次转向，快速掉头总能成功。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>采用 MIT 许可证的自由软件，使用 Qt %1 构建。</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>英语以外的语言由 AI 模型翻译。</translation>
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
        <source>The window needs that key. Choose another.</source>
        <translation>窗口需要使用该键，请另选一个。</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>%1 原用于“%2”，该操作现改用 %3。</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>请按新键，或按 Esc 保留原键。</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>选择要更改的按键。按键按位置识别，名称以美式键盘为准。</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>最佳 %L1</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>速度(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>场地大小(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>食物数量(&amp;P)：</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>玩家名字(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>暂无成绩。</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>清空此排名。不会删除任何对局，且可以撤销。</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>按方向键开始</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>第 %L1 名</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>已存的回放已损坏。</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 属于更新的版本，已保持原样。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>文件夹 %1 已满或为只读。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>文件超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>另一个程序正在使用 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>部分设置已损坏。旧文件保留为 %1。</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>无法保存设置。%1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>无法保存游戏。%1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>关卡 %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>长度 %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>不咬自己</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>穿墙</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自动驾驶</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln 个水果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln 条蛇</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>撞到了墙</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>咬到了自己</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>撞到了另一条蛇</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>填满了场地</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>此回放由更新的版本生成：无法识别“%1”。</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>“%1”缺失或值有误。</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>第 %1 步是“%2”，不是 U、D、L 或 R。</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>回放不完整或已损坏：JSON 在第 %1 行出错。</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>这不是贪吃蛇回放（UTF-8 编码的 JSON）。</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>此回放由更新的版本生成。</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>文件中的结果与其步骤不符：“%1”不一致。</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>回放必须包含 1 到 %1 条蛇的步骤。</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>游戏结束后仍有移动，位于第 %1 步。</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>蛇 %1 在撞毁后仍于第 %2 步移动。</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>蛇 %1 仍存活，但第 %2 步没有移动。</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>蛇 %1 在第 %2 步反向移动。</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>场地为 %1×%2，但每边必须为 %3 到 %4 格。</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>龟速</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>悠闲</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>平稳</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>极快</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>吃食物、变长，避开墙壁和自己的尾巴。</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>儿童</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>小小的蛇，转弯时间充足。</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>街机</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>场地宽阔，开局就是高速。</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>在广阔的原野上漫步。</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>禅</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>可以滑过自己的身体，只有墙能挡住你。</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>关卡需要 %n 个起点，用 &gt; &lt; ^ 或 v 标记。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>关卡中没有可放食物的格子。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>声音(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>减少动画(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V)：</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>霓虹</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>掌机</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>贪吃蛇回放</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>挑战个人最佳(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>保存回放(&amp;S)…</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>正在检查回放…</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>请先在此场地上得分，之后就能与那一局的幽灵竞速。</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>要打开的回放或关卡。</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>今天所有人玩同一局。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>连续 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>已玩局数</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>平均得分</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>最快达到 %L1 分</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>这里还没有对局。</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>走势</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>幽灵 %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>你已超过它</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>不相上下</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>领先 %1 秒</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>落后 %1 秒</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>不计排名</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>该局已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>慢放结尾</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>接手</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>最近 %Ln 局的得分；折线为当时的最佳成绩</numerusform>
        </translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>贪吃蛇关卡</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>自动驾驶(&amp;U)</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>显示规划路线(&amp;T)</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>关卡编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>仅限触摸屏</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>用于 solve：要玩的局数。</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>用于 solve：存放回放的文件夹。</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>使用此文件中的关卡。</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>--size 和 --level 只能选其一。</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>已玩 %L1/%L2 局，获胜 %L3 局，平均 %L4 步</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>让自动驾驶依次玩各个随机种子。</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>更多玩法</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>变化规则</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>玩家 %L1</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>单步模式：每按一次走一步(&amp;M)</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>方向按钮(&amp;B)：</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>方向键移动 · 空格或 Shift+方向键绘制 · Delete 或右键擦除</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>试玩关卡(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下镜像</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>整个关卡(&amp;W)</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>关卡编辑器</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>要保存对此关卡的更改吗？</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>我的关卡</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>瞌睡虫</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>机灵鬼</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>老狐狸</translation>
    </message>
    <message>
        <source>People</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>获胜回合数</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>未解锁</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>空旷场地</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>空旷的场地，大小按首选项中的设定。</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>画一个自己的迷宫。保存的关卡会显示在这里。</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 赢得比赛！</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 赢得本回合</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>下一回合</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>先赢 %L1 回合</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>按方向键接手</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>%1 内完成得三星</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>蛇 %L1</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>关卡可以玩了。</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>阴影处的地面无法到达。</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>文件中没有关卡图。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>关卡第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>无法识别字符“%1”。</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>此行与第一行长度不同（应为 %2，实为 %1）。</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>传送门 %1 必须恰好出现两次。</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>起点处放不下长度为 %1 的蛇。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>瞬移</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>食物成对出现。吃下一个，就从另一个钻出来。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>首尾互换</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>每吃一次，头尾互换。</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>每吃五个食物会出现一只甲虫。抓得越早，得分越高。</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>吃到毒蘑菇会缩短两节并扣两分。</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>每吃两个食物，某处就会多出一块墙。</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>逃跑</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>食物会四处游荡，你一靠近就逃。</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>只能看到蛇头附近。食物会发光。</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>在 60 秒内尽量多得分。</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>蛇头在第 %L1 列，第 %L2 行。方向：%3。</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>食物在第 %L1 列，第 %L2 行。</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>受阻方向：%1。</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>场地，%1</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>起点，朝上</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>起点，朝右</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>起点，朝下</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>起点，朝左</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>传送门 %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>金库</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>编篮</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>砖墙</translation>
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
        <translation>城堡</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>电路板</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>斗兽场</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>庭院</translation>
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
        <translation>四角</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>四道门</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>回纹</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>涨潮</translation>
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
        <translation>群岛</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>海盗旗</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>迷城</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>魔镜</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果园</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>石柱</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>侧门</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>回转滑雪</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>笑脸</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>蜗牛壳</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>交换台</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>三条跑道</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>铁皮机器人</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>地铁</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>虫洞</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>两道矮篱，空间宽裕。</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>四个折角围出一片草坪。</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>一张友善的脸，笑容后面藏着食物。</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>从一扇门出去，从对面的门进来。</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>在一排排果树间穿行。</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>只有传送门能通往镜子的另一边。</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>四片风叶绕着一根轴转。</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>从上方或下方溜进心里。</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>两条路相交，都没有尽头。</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>一切都得穿过那道细腰。</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>借传送门在四座岛之间跳跃。</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>海浪从一边涌出，又从另一边涌入。</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>食物落在两对翅膀上。</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>金库没有门，却有传送门。</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>沿着无尽砖墙的缝隙前进。</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>每一环的开口，都在上一环封闭之处。</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>左右穿梭，绕过旗门。</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>钻进一只眼，从另一只眼出来。</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>爬出顶端，就到了底部。</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>穿过外院，抵达塔楼。</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>盘旋而入，再从传送门离开。</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>上下交织，没有边界阻挡。</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>每根枝杈都藏着一个角落。</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>四条线路连接五条长廊。</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>在无尽蜂巢的蜂房间曲折穿行。</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>骷髅的出口在牙缝里。</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>沿着古老纹饰的回钩前进。</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>沿着线路走，或在触点间跳跃。</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>隧道和换乘连通每个站台。</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>窄廊、远路，中心还有一道传送门。</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>圆形场地，没有角落可躲。</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>在石柱后截住对手。</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>从门中脱身，再从背后出击。</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>对手可能从任何传送门冒出来。</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>守住庭院，或在外围巡逻。</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>输出每个类别的最高分。</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>更改将从下一局起生效。</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>初始长度(&amp;L)：</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>蛇会咬到自己(&amp;I)</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>每日挑战的规则人人相同。</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>竞速沿用幽灵的规则。</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>待超越：%L1</translation>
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
        <translation>你以 %1的优势获胜！</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>幽灵以 %1的优势获胜</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>“%1”的速度是固定的。</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>此迷宫的边界是固定的。</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>练习沿用回放的规则。</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>对战没有单步模式。</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln 名玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>随机种子 %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>从导出文件、备份或回放中添加对局。</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>你的对局和关卡已保存到 %1。</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>新增对局：%L1。已存在：%L2。新增关卡：%L3。</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>贪吃蛇备份</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>这是管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>游戏进行中</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>这不是所标日期的每日挑战。</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>保存的对局已损坏。已恢复：%L1。丢失或缺少回放：%L2。旧文件已保留为 %3。</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>这不是贪吃蛇回放：其中的值超过 %L1 个。</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>每局都会保存。可以看回放、与幽灵竞速，或冲击下一枚奖牌。</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>这些是“自定义”的规则，其他游戏不会改动它们。</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>个人最佳</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>吃掉 %Ln 个水果即可通关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>暂无成绩</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>尚未玩过</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一个：%1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>好友与电脑</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>幽灵得分</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>再赛一局</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>场地、蛇和食物数量都由你定，在“规则”中设置。</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>更多经典</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>不同的场地和速度，各有各的外观。</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>自己画，自己玩</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>我的蛇</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>没有目标：按你的难度和变化规则一直玩。</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>绘制新关卡</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>无回放</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>替你挑选变化规则。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>花纹</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>水果</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>重置排名</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>恢复排名</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>回放</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>这局是谁玩的？</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>未完成的对局，原样保留</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>每按一次键走一步</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%L2 分得%1</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>追平个人最佳</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>比之前多 %L1 分</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>距个人最佳差 %L1 分</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>全部游戏</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>手柄：按 Y 转到按钮</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>我的蛇(&amp;Y)…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>目标 %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>达成了目标</translation>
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
        <translation>铜牌</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银牌</translation>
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
        <translation>输入你的名字</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>输入即可改名</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>天蓝</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>薄荷</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>橘色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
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
        <translation>炭黑</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>圆点</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>樱桃</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙子</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>梨</translation>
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
        <translation>输出每个回放的代码，供聊天分享。</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>双键模式：用左右键转弯(&amp;T)</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>补玩不计入连续天数。</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>%L1 小时 %L2 分后更新</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>暂无成绩</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 以 %2的优势获胜</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>计时赛没有变化规则和单步模式。</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>第 %L1 次尝试</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%2 内得%1</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>比之前快 %1 秒</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>比个人最佳慢 %1 秒</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>计时赛</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>争分夺秒，吃下 25、50、100 个或全部苹果。</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>游戏用时最短者胜。按 F2 立即重来。</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>奖杯</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>奖杯：%L1/%L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>已玩 %1</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>这张图片不含对局。有些聊天软件会将其去除，请让对方发送代码。</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>粘贴的内容中没有贪吃蛇代码。</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1。你能超越吗？</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>重试最后 3 秒</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>从那里重试</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>新奖杯：%1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>准备…</translation>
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
        <translation>小点心</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>单局得到 10 分。</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>大餐</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>单局得到 50 分。</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>百分达人</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>单局得到 100 分。</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>巨蟒</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>单局得到 250 分。</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>登上领奖台</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>在经典模式中获得铜牌。</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>银鳞闪闪</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>在经典模式中获得银牌。</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>金蛇狂舞</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>在经典模式中获得金牌。</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>大满贯</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>经典模式四种难度均获金牌。</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>座无虚席</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>填满整个场地。</translation>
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
        <translation>铁杆玩家</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>玩 500 局。</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>大丰收</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>累计得到 1,000 分。</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>无底洞</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>累计得到 10,000 分。</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>早起的鸟儿</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>玩一次每日挑战。</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>一周全勤</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>连续挑战 7 天。</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>不灭之火</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>连续挑战 30 天。</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>柳暗花明</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>探险家</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>迷宫大师</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>满天星</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>获得 90 颗星。</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>争分夺秒</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>完成一场计时赛。</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>速通高手</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>在计时赛中获得金牌。</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>完成全部四种计时赛。</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>换个花样</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>在一种变化规则下得到 10 分。</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>花样百出</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>在八种变化规则下各得 10 分。</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>鸡尾酒</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>同时启用三种变化规则并得到 25 分。</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>幽灵猎手</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>在竞速中得到 25 分。</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>幸存者</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>对战电脑“机灵鬼”并存活一回合。</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>技高一筹</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>对战电脑“老狐狸”并存活 10 回合。</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>无幽灵</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>最佳纪录幽灵</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>粘贴代码</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>粘贴到贪吃蛇里，和我比一比：</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>用贪吃蛇打开，和我比一比</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>本局太长，无法生成代码，请发送图片。</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>图片已保存到 %1。</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>代码已被改动，请让对方重发。</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>内容太长，不能用作代码。请以文件发送。</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>代码不完整，请全部复制。</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>此代码由更新的版本生成。</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>全部苹果</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln 个苹果</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>用时 %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1 用时 %2</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 得了 %2 分</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>添加此变化规则，可重复指定多个：%1。</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>成绩图片</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>保存时将略去此行。</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>已保存到“游戏”中的“我的关卡”。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>作者(&amp;A)：</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>勾选关卡自带的规则。</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>外观(&amp;L)：</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>穿墙(&amp;P)：</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>由玩家选择</translation>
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
        <translation>此关卡的速度是固定的。</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>此关卡的边界是固定的。</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>此关卡的变化规则是固定的。</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>未知的外观“%1”。</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>关卡通关！</translation>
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
        <translation>改编</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>复制为代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>显示文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 改编版</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>要删除“%1”吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>无法删除“%1”。</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>连续 %L1 行没有对局，已停止读取。</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>最后的出路在撞上前 %Ln 步：从圆环沿着圆点走。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>按住 %1 加速</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>见多识广</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>在二十种变化规则下各得 10 分。</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>快速自动驾驶(&amp;F)</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>挑战已复制。发给朋友，让对方粘贴到贪吃蛇里。</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>关卡需要一个起点。</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>有一个起点正对着墙。</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>只有将“穿墙”设为“是”，外墙上的门才对所有人有效。</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>死胡同里的食物会致命。</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>每个“%1”都需要对应的“%2”。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1”必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>未知的变化规则“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>“%1”必须是一个单词，例如 %2。</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>无法识别“%1”。关卡图上方的行须以下列之一开头：%2。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>限时</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>“%1”和“%2”不能同时使用。</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>往日挑战</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>撞到了障碍物</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>转弯处会留下箭头，经过时会让你转向。</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>桥梁</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>在桥上可以跨过自己的身体。</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>奶酪</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>你的身体有洞，可以从中钻过。</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>食物成批出现，每批一到六个。</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>闸门按节拍开合，关闭前会变黄。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>双层</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>每吃一次就换到另一层。可以穿过身体的浅色部分。</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁铁</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>附近的食物会飘向你的嘴边。</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>每吃一次埋一颗地雷，靠近即点燃。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>箱子标记</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>甲虫</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>盾牌</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石头</translation>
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
        <translation>什么都伤不了你。蛇被挡住时只会等待。</translation>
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
        <translation>每吃一次就留下你形状的石像，过后会碎裂。</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>荆棘</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>身体变长时，旁边会长出致命的荆棘。</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1在第 %L2 列，第 %L3 行。</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>进入方向：%1。</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>箭头决定下一步：%1。</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>你旁边有一颗点燃的地雷。</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>本批剩余食物：%L1。</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>下层。</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>上层。</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>等待中。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>把箱子推到笼中的食物上，就能放出它。</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>先拿钥匙。锁和墙一样硬。</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>镜像会跟着你移动、进食。它变成实体后，别撞上它。</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>从敞开的一侧吃。盾牌和墙一样硬。</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>代码已复制，朋友可以把它粘贴到游戏里。</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>冒险</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>五个世界，五十个关卡，每关可得三颗星。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>不计时，不靠运气：思考、撤销，找到出路。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>任务：</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>关卡有自己的规则。你的规则适用于“更多经典”中的迷宫。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>世界通关！</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>你的蛇有了新花纹：%1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>下一个世界</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>回家的路</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>此关卡有自己的规则。</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>剧终</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>历经 %Ln 局、用时 %1，终于到家了。感谢游玩！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步可得三星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分可得三星</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>使用提示只得一星</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>完成可得一星</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>%Ln 秒内完成得三星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>%Ln 秒内完成得两星</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新元素：%1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>在冒险中到达此迷宫即可解锁。</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>通关冒险中的这个世界即可使用：%1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>%L1 ★ 解锁</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>通过前面的关卡即可解锁。</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>你的身体挡住了路。</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>此路不通。</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>当前局面无解。请撤销 %Ln 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>卡住了！撤销后换条路试试。</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>到达出口。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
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
        <translation>通过一个关卡。</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>通过 10 个关卡。</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>通过 30 个关卡。</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>银河</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>集齐 150 颗星。</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>旅行者</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>通关一个世界。</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>荣归故里</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>通关全部五个世界。</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>原来如此！</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>解开一道谜题。</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>思考者</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>解开 15 道谜题。</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>智多星</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>解开全部 30 道谜题。</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>一步不多</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>用最少步数解开 10 道谜题。</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>朗读场地</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>“%1”需要“%2”。</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>一个关卡只能有其中一项：%1。</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>谜题不能使用变化规则“%1”。</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>关卡需要食物或出口。</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>用了提示</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>进食</translation>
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
        <translation>胜过电脑</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>存活 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>抢在对手之前吃掉 %Ln 个水果。</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>吃光所有食物。</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>吃掉 %Ln 个水果，然后前往出口。</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>吃光所有食物，然后前往出口。</translation>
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
            <numerusform>此谜题可用 %Ln 步解开。</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>此谜题无解。</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>求解已放弃：可能的走法太多。</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>对手抢先了一步</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>踏板</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1（关闭）</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1（打开）</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>蛇头</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>第 %L1 节</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>蛇尾</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>第 %L1 行：%2。</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>树叶</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>齿轮</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞穴</translation>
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
        <translation>偷苹果的贼</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>后门</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>丰盛午餐</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>首尾兼顾</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>盘起来</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>送货</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>甜点</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>先减肥</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>门铃</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>8 字形</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>初次推箱</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>淘金热</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>是头是尾</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>这边那边</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>正午</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>留个门</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>冰闸</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>溜冰场</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>钥匙孔</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>提灯微光</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>最后离场</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>轻食</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>一长一短</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>鞭长可及</translation>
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
        <translation>绿洲</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>单行道</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>立交桥</translation>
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
        <translation>环岛</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>加急订单</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>一触即发</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>滑冰赛</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>小房间</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>雪景球</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>特殊包裹</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>蒸汽机车</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>尾巴先行</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>巨龙</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>老树</translation>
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
        <translation>打个结</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>两只耳朵</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>两把钥匙</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>出路</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>站错边</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>吃光草坪上的苹果，不会再有新的了。</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>吃饱后出口就会打开，从那里出去。</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>花园里有贼。抢在它之前达成目标。</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>摘光老树的果子，再躲进树洞。</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>一把钥匙开一把锁，每把锁里都有食物。</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>毒蘑菇会让你丢掉两分和一截尾巴。</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>活下去，直到酷热退去。</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>打开墓室，拿走宝藏，从顶端离开。</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>箭头会让你转向它所指的方向。</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>闸门时开时关，趁开着时通过。</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>两座冰场，两名选手，只有一个赢家。</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>有人摇了雪景球。坚持到雪花落定。</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>把箱子推到每个标记上，放出里面的食物。</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>在桥上可以越过自己的身体。</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>赶在隔壁工坊之前完成订单。</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>装好箱子，烧旺锅炉。火车要开了。</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>迷雾中只能看见食物和身边的东西。</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>靠近地雷会点燃它，随后爆炸。</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>狡猾的对手也在这个黑洞穴里挖宝。</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>偷走龙的宝藏，打开双翼上的锁，从它身后溜走。</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>漫漫长路已走完，晚饭做好了。</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>吃光食物后出口就会打开。</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>蛇头可以紧跟着蛇尾走。</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>压住所有踏板时，门就会开着。</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>四块踏板，身长刚刚够。</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>每吃一口，空间就少一点。</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>把箱子推到标记上，放出食物。</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>拿到钥匙，打开藏着食物的锁。</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>踏板离门很远。</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>箭头会让你转向，除非你迎面而上。</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>毒蘑菇会让你缩短两节。</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>箭头不会让你撞上自己的身体。</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>难的是绕到箱子后面。</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>进入传送门，会从另一扇沿原方向出来。</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>食物很近，但不必着急。</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>蛇可以同时身处两地。</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>一把钥匙配一把锁。小心狭窄的拐角。</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>下口之前，先看看尾巴在哪。</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>进去容易，谁放你出来？</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>只有短蛇才能在小耳朵里掉头。</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>箱子也能穿过传送门。</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>小角落也能装下一条长蛇。</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>一件事要长蛇做，另一件要短蛇做。</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>头和尾都能走这扇门。</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>越过自己，绕到箱子的另一边。</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>别让一个箱子挡住另一个。</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>头到不了的地方，尾巴能到。</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>其他场地和迷宫</translation>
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
        <translation>通过全部十关即可为你的蛇赢得这个花纹。</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>后退即可撤销。使用提示会扣星。</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>最后该吃哪一个？</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>在桥上，自己的身体不会挡路。</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>四种派对游戏，玩家加电脑最多六名。</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>生存战</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>只剩电脑了</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>所有人：准备好后按方向键</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>添加电脑</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>实力</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>按你的按键或手柄按钮加入</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>限时两分钟，得分最高者胜。撞到就会变成食物，从零开始。</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>墙壁一圈圈收拢，最后存活的蛇获胜。</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>所有人共享得分和五条生命，互相碰撞不会受伤。</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>最后存活的蛇赢得本回合。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>除了彼此，空无一物。</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>至少需要两名玩家：邀请好友或添加电脑。</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>此关卡容不下这么多蛇。</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>手柄 %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>缩圈</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>合作</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>迎头相撞：%1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>生命已用完</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>得分相同</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>%1 存活到了最后</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1 得分更高：%L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>在中间或两端换道。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>无法到达出口。</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>通关用时；折线为当时的最佳成绩</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>通关步数；折线为当时的最佳成绩</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>这样没有人能得到三星。</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>设有目标时才能得星。</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>无法到达食物。</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>三星标准</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>慢慢来。</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>找到 %L1 个代码。关卡在“我的关卡”中，对局在“历史”中。</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>如果保存到别处，可用“游戏”菜单中的“恢复”找回。</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>“%1”已在编辑器之外被修改。</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>两者都保留</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>这是推箱子关卡。蛇的移动方式不同，无法在这里玩。</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>尚未完成</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>朋友的对局</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>撤销删除</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>回收站已满或为只读，因此未删除“%1”。</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>保存的对局已损坏。可读取：%L1。已丢失或没有回放：%L2。</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>可以在“历史”中再次分享。</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>撤销恢复</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>碰到了荆棘</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>撞到了镜像</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>撞到了笼子</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>撞到了关着的门</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>撞到了未开的出口</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>撞到了关闭的闸门</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>撞到了锁</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>撞到了地雷</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>冲进了火里</translation>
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
        <translation>改变规则</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>慢速，可穿墙</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>撞墙即结束</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>越吃越快</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>一开始就飞快</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>玩一局 %1，创下第一个成绩。</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>远征有自己的房间和规则，只能更改速度。</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>玩这个游戏：%1。</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>营地</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>已解锁：%1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>远征</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>围捕、抉择、生存</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>房间 %L1 / %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>用身体围捕生物，挑选特技，击败三个首领。</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>稀有</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>范围更大</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>持续更久</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>触发更频繁</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>效果更强</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>奖励进度 %L1 / %L2</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>替换%1</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>奖品：一颗心</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>奖品：稀有特技</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>奖品：集市</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>抓住所有生物。</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>吃掉或围住苹果。</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>抓捕生物，直到对面的门打开。</translation>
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
        <translation>恢复一颗心。</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>消耗 %L1 长度</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>清空房间</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>收集食物</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>坚守</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>突围</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>过关用时 %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>拿取</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>选择特技</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>跳过并增长 %L1</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>用长度购买一件</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>不购买</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>选择一扇门</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>已有：%1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>还剩</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>最佳围捕：×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>按一个安全的方向继续</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>每日远征</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>通过第 %L1 个房间即可解锁。</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>它们排队搬走食物。一次多抓几只。</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>蚂蚁</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>被蚂蚁咬了</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>它会剪断你的身体。当心尾巴。</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>被螃蟹夹了</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>避开火焰。只有它的尾巴能被抓住。</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>巨龙</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>被巨龙烧到了</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>龙尾</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>它会跳过你。趁它刚落地时合圈。</translation>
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
        <translation>离开标记的那一行。等它落下再围住。</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>老鹰</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>被老鹰击中</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>刺太多，不能咬。绕一圈围住它。</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>刺猬</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>被刺猬扎了</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>它会在土堆处冒出一会儿。守在那里。</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>鼹鼠</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>被鼹鼠抓伤</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>让它撞墙，然后围住它。</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>猫鼬</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>被猫鼬撞倒</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>它会逃跑。逼到角落，或直接吃掉。</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>先抓护卫，再抓蚁后。</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>蚁后</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>被蚁后蜇了</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>掉落的一节</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>在它的黏液上无法转弯。先想好怎么围。</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蜗牛</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>撞上了蜗牛壳</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>黏液</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>蛛网会粘住尾巴，把你拉长。先抓它。</translation>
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
        <translation>蛛网</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>躲开它的落点，趁它起跳前围住。</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>蟾蜍王</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>被蟾蜍王压扁</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>只有紧紧的小圈才能压碎它的冰甲。</translation>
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
        <translation>鳞甲</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>尾刺</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>尾巴会蜇旁边的生物。</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>蛇蜕</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>尾巴留下的蛇蜕能合圈，却不会挡路。</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>缓冲垫</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>每个房间多一次碰撞不扣心。</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>黏鳞</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>碰到你身体的生物会被粘住。</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>闪避</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>偶尔会在碰撞前自动转向。</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>大心脏</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>多一颗心。</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>护甲</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>偶尔免受一次伤害。</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>松圈</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>差一格也能合圈。</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>冲击波</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>围捕成功会震晕附近的生物。</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>流沙</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>围捕过的地方变成会吞没生物的流沙。</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>连锁</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>被围住的生物会带走它的邻居。</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>大圈</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>圈可以大一倍，且每个房间开局更长。</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>旋风</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>朝同一侧转三次，附近的生物会晕头转向。</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>乘胜</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>每次围捕都让你变长，直到房间结束。</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>合圈时还会拉进圈外最近的一只生物。</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>绞杀</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>每围捕几只就恢复一颗心。</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>草蛇</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>三颗心，一切由你选择。</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>蟒蛇</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>开局就很长，适合围大圈。</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>蝰蛇</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>短小凶猛，但只有两颗心。</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>奶蛇</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>能穿过自己的身体，是个吃货。</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>三个世界，各有三个房间和一个首领。</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>同时出现更多生物。</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>房间的时间更短。</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>击败首领不再恢复心。</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>每次碰撞都扣一颗心。</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>毒液</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>吃几次之后，下一口能吞掉一只生物。</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>喷吐</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>向正前方的生物吐出一节身体。</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>钻墙</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>每个房间一次，钻穿墙壁而不是撞上。</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>凝视</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>正前方的生物会僵住。</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>回马咬</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>急掉头会咬住身旁的一只生物。</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>难以下咽</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>切到或伤到你的生物会爆掉。</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>侧牙</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>经过时会咬住眩晕的生物。</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>冲撞</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>直行一长段后，能撞碎挡路的生物。</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>嗜猎</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>每咬几只就恢复一颗心。</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>金苹果</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>每吃几次就有一次是金的：分数更高，并震晕全场。</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>糖分冲刺</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>连续进食会爆掉附近的一只生物。</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>疗愈</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>吃得够多就恢复一颗心。</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>每个房间长出更多苹果。</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>诱饵</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>食物附近的生物会停下来闻。</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>果核炸弹</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>吃下的苹果会炸开，爆掉附近的生物。</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>饱腹</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>身体够长时，受伤扣长度而不扣心。</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>丰收</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>房间里偶尔会长出一颗心。</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>围捕</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身躯</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>毒牙</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>这次远征使用的是第 %1 版规则，当前版本无法识别。</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>击败了三个首领</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>第 %1 步的选择不在可选之列。</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>蛇在第 %1 步朝被挡住的方向出发。</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>首领需要 2×2 的空格。</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>谜题中不能有生物。</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>绕一圈围住食物或生物即可捕获。墙也算。</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>围住了！</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>一圈两个！</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>围捕 ×%L1！</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>圈太大了</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>时间快到了！</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>心：%L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1将攻击第 %L2 至 %L3 列、第 %L4 至 %L5 行。剩余步数：%L6。</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>%1的下一步</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>难度 %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>坚持到时间结束。围捕可缩短时间。</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>危险：%1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>需要长度 %L1</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>不扣心的碰撞次数：%L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>尚未遇到</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>每个房间第一次切割会被弹开，并恢复一颗心。</translation>
    </message>
</context>
</TS>
