<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Snake</name>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>スネークのリプレイ</translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>スネークのステージ</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>スネーク</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新しいゲーム(&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>もう一度(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>自己ベストと競走(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>自動操縦(&amp;U)</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>予定ルートを表示(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>リプレイを見る(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>リプレイを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>ハイスコア(&amp;H)</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>ステージエディター(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>オプション(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速さ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>端でループ(&amp;W)</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>だんだん加速(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>サウンド(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>このゲームについて(&amp;A)</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ミリ秒</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>タッチ画面のとき</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に表示</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>表示しない</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>リプレイを確認中…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>まずこの盤面で得点しましょう。そのゲームのゴーストと競走できるようになります。</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>スネーク。コマンドを省略するとゲームのウィンドウを開きます。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>今回の起動で使う言語: %1。</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>solve 用: プレイするゲーム数。</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>solve 用: リプレイの保存先フォルダー。</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>開くリプレイまたはステージ。</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 には次のいずれかを指定してください: %2。</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>「%1」にはファイルが1つ以上必要です。</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>「%1」はここでは使えません。--help を参照してください。</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>「%1」にゲーム設定のオプションは指定できません。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>出力を書き込めませんでした。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>ウィンドウを開くディスプレイがありません。なしで使える機能は --help を参照してください。</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size には 20x15 のように幅と高さを指定してください。</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>このプリセットで遊びます: %1。</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>このサイズの障害物のない盤面で遊びます。</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>このファイルのステージで遊びます。</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>1歩あたりのミリ秒数。</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>端から出ると反対側から入ります。</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>ヘビの最初の長さ。</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>エサの出る場所を決める数。</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>--size と --level は同時に指定できません。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>「%1」は %2 から %3 までの整数にしてください。</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>%L2 回中 %L1 回プレイ、%L3 勝、平均 %L4 歩</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>各リプレイを再生し、最終状態を出力します。</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>自動操縦でシードを順にプレイします。</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>保存された全ゲームを新しい順にリプレイとして出力します。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>ヘビをエサまで導きましょう。1つ食べるごとに1点入り、体が伸びます。壁や自分にぶつかると終了です。盤面を埋めつくせば勝ちです。</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>方向は2回先まで入力できるので、すばやいUターンも確実です。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>カギ</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>方向転換</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自動操縦</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>ほかの遊び方</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>特殊ルール</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>About</source>
        <translation>このゲームについて</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>MIT ライセンスのフリーソフトウェアです。Qt %1 を使用しています。</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>英語以外の言語は AI モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>プレイヤー%L1</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>そのキーはウィンドウが使います。別のキーを選んでください。</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>%1 を使っていた「%2」は %3 に変わりました。</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>新しいキーを押してください。Esc で元のままにします。</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>変更するキーを選んでください。キーは位置で決まり、名前は US 配列で表示されます。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>速さ(&amp;S):</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>ステップモード: キー1回で1歩(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>盤面サイズ(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>エサの数(&amp;P):</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>ウィンドウに合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>プレイヤー名(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>言語(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>テーマ(&amp;T):</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>方向ボタン(&amp;B):</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>動きを減らす(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V):</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>プレイ回数</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>平均スコア</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>%L1点までの最速</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>まだスコアがありません。</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>まだゲームがありません。</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリー</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>このランキングを空にします。ゲームは削除されず、元に戻せます。</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>トップ10</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>競走</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>四角形</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>スタート地点</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>幅(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高さ(&amp;H):</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>矢印で移動 · Space か Shift+矢印で描画 · Delete か右クリックで消去</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>テストプレイ(&amp;T)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下対称</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>全体を表示(&amp;W)</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>ステージエディター</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>このステージの変更を保存しますか？</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>自作ステージ</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>ねぼすけ</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>慎重</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>策士</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>先取数</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>ベスト %L1</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>デイリーチャレンジ</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>今日はみんなが同じゲームに挑戦。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>%Ln日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>未開放</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>広場</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>「設定」で決めたサイズの、障害物のない盤面。</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>下書き</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>自分だけの迷路を描きましょう。保存したステージはここに並びます。</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1の優勝！</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>このラウンドは%1の勝ち</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>次のラウンド</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1本先取</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>ゴースト %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>ゴーストを超えた</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>互角</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1秒リード</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1秒遅れ</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>方向キーで操作を交代</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>方向キーでスタート</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>%L1位</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>順位対象外</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>勝利！</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>新記録！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>%1 以内で星3つ</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>編集に戻る</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>ヘビ%L1</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>保存されたリプレイが壊れています。</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 は新しいバージョンのものなので、変更しません。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 が壊れています。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>これはファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み込めません: %1。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルはありません。</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>ファイルが %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 に書き込めません。</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>フォルダー %1 は空きがないか、読み取り専用です。</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>別のプログラムが %1 を使用中です。</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>そのゲームは別のウィンドウで開かれています。</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>一部の設定が壊れていました。元のファイルは %1 として残ります。</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>設定を保存できませんでした。%1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>ゲームを保存できませんでした。%1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>ステージ %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>長さ %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>体すり抜け</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競走</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>エサ%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>ヘビ%Ln匹</numerusform>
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
        <translation>壁に衝突</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>自分に衝突</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>他のヘビに衝突</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>盤面制覇</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>このステージはプレイできます。</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>網かけの床にはたどり着けません。</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>このリプレイは新しいバージョンで作られています。「%1」は不明です。</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>「%1」がないか、値が正しくありません。</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>ファイルにステージの図がありません。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1行%2列: %3</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>%1歩目の「%2」は U、D、L、R のどれでもありません。</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>リプレイが途切れているか壊れています。JSON の%1行目に誤りがあります。</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>これはスネークのリプレイ（UTF-8 の JSON）ではありません。</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>このリプレイは新しいバージョンで作られています。</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>ファイルの結果が記録された動きと合いません。「%1」が異なります。</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>リプレイにはヘビ1～%1匹分の動きが必要です。</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>ゲーム終了後も動きが続いています（ティック %1）。</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>ヘビ%1が衝突後のティック %2 で動いています。</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>ヘビ%1は生きていますが、ティック %2 の動きがありません。</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>ヘビ%1がティック %2 で逆走しています。</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>ステージの%1行%2列: %3</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>盤面は %1×%2 ですが、各辺は%3～%4マスにしてください。</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>「%1」は不明な文字です。</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>行の長さが1行目と違います（%2 ではなく %1）。</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>ポータル %1 はちょうど2つ必要です。</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>のろのろ</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>ゆったり</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>ほどほど</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>とても速い</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>電光石火</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>食べて伸びて、壁と自分のしっぽをよけよう。</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>キッズ</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>小さなヘビで、あわてず曲がれる。</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>アーケード</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>横長の盤面で、最初からハイスピード。</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草原</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>広い野原をのんびり散歩。</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>禅</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>自分の体の上も通れる。ぶつかるのは壁だけ。</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>スタート地点に長さ %1 のヘビが入りません。</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>ステージには &gt; &lt; ^ v のいずれかで示すスタート地点が%n個必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>エサを置くマスがありません。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>ワープ</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>エサは2つ1組。片方を食べると、もう片方から出る。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>食べると頭としっぽが入れ替わる。</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>ボーナス</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>エサ5個ごとにカブトムシが出現。早く捕まえるほど高得点。</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>毒キノコを食べると、体が2節縮んで2点減る。</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>がれき</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>エサ2個ごとに、どこかに壁ができる。</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>逃げるエサ</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>エサが歩き回り、近づくと逃げる。</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>霧</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>見えるのは頭のまわりだけ。エサは光る。</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>スプリント</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>60秒でできるだけ得点しよう。</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>頭は%L1列、%L2行。向き: %3。</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>エサは%L1列、%L2行。</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>進めない方向: %1。</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>盤面、%1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>スタート、上向き</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>スタート、右向き</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>スタート、下向き</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>スタート、左向き</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>ポータル %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1行%2列: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>コマ戻し</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>最後をスロー</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>交代</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>直近%Lnゲームのスコア。線はその時点のベスト</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>くっきり</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>庭園</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>方眼紙</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>ネオン</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>ポケット</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>金庫室</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>かご編み</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>レンガ積み</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>的</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>ちょうちょ</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>天守閣</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>回路基板</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>コロッセオ</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>中庭</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>四隅</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>四つの門</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>雷文</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>満ち潮</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>ハチの巣</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>砂時計</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>島めぐり</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>海賊旗</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>鏡の国</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>果樹園</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>列柱</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>勝手口</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>スラローム</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>スマイル</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>カタツムリ</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪の結晶</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>交換台</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>3つのレーン</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>ブリキのロボ</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>地下鉄</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>ワームホール</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>低い生け垣が2つだけ。広さは十分。</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>4つのかぎ形が芝生を囲む。</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>やさしい笑顔。口の奥にもエサがある。</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>扉から出ると、向かいの扉から入る。</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>並んだ木々の間を縫って進もう。</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>鏡の向こうへ行けるのはポータルだけ。</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>4枚の羽根が1つの軸を回る。</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>上か下からハートにすべりこもう。</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>交わる2本の道に、終わりはない。</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>通り道は細いくびれだけ。</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>ポータルで4つの島を渡ろう。</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>波は端へ消え、反対側から寄せてくる。</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>エサは2対の羽のどちらにも止まる。</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>金庫室に扉はないが、ポータルがある。</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>果てしない壁の目地を走ろう。</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>輪ごとに入り口が互い違い。</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>右へ左へ、旗門をかわそう。</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>片方の目に飛びこみ、もう片方から出よう。</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>上りきると、下に着く。</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>城の庭を抜けて塔を目指そう。</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>ぐるぐる奥へ進み、ポータルで外へ。</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>上へ下へ。行く手をはばむ端はない。</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>どの枝にも小さなくぼみがある。</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>4本の回線が5つの長い廊下をつなぐ。</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>果てしない巣の小部屋の間をジグザグに。</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>ドクロの出口は歯のすき間。</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>古代の縁飾りのかぎ模様をたどろう。</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>配線をたどるか、接点から接点へ跳ぼう。</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>トンネルと乗り換えが全ホームをつなぐ。</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>狭い通路と長い回り道、中心にはポータル。</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>丸い闘技場に、隠れる隅はない。</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>柱の陰でライバルの行く手をふさごう。</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>門から逃げて、背後から攻めよう。</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>ライバルはどのポータルからでも現れる。</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>中庭を守るか、まわりの回廊を巡るか。</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>続ける(&amp;C)</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>各カテゴリーのベストスコアを出力します。</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>カスタムゲーム</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>変更は次のゲームから適用されます。</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>最初の長さ(&amp;L):</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>自分の体にぶつかる(&amp;I)</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>デイリーチャレンジのルールは全員共通です。</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>競走はゴーストと同じルールです。</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>目標スコア: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>%1差で勝利！</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>%1差でゴーストの勝ち</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>「%1」の速さは固定です。</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>この迷路の端の設定は固定です。</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>練習はリプレイと同じルールです。</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>対戦にステップモードはありません。</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>難易度(&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>プレイヤー%Ln人</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>エクスポート、バックアップ、リプレイからゲームを追加します。</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>バックアップ中…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>ゲームとステージを %1 に保存しました。</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>復元中…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>追加したゲーム: %L1。登録済み: %L2。追加したステージ: %L3。</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>スネークのバックアップ</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>これはファイルではなく、パイプまたはデバイスです。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1、%2行目</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>ゲームをプレイ中です</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>これは記載された日付のデイリーチャレンジではありません。</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>保存されたゲームが壊れていました。復旧: %L1。消失またはリプレイなし: %L2。元のファイルは %3 として残してあります。</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>バックアップ(&amp;B)…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>復元…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>これはスネークのリプレイではありません。値が%L1個を超えています。</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>ゲームはすべて保存されます。見返す、ゴーストと競走する、次のメダルを目指すのも自由です。</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>「カスタム」のルールです。ほかのゲームで変わることはありません。</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>自己ベスト</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>エサを%Ln個食べるとクリア。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>リトライ</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>スコアなし</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>友だちやボットと</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>ゴーストのスコア</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>ラウンド%L1</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>盤面もヘビもエサの数も自由。「ルール」で設定できます。</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>ほかの定番</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>盤面も速さも見た目もいろいろ。</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>描いて遊ぶ</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>マイスネーク</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>目標なし。好きな難易度と特殊ルールで遊べます。</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>新しいステージを描く</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>リプレイなし</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>ルール…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>特殊ルールを自動で選びます。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模様</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>フルーツ</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>リセット取消</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前変更…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Lnゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>プレイしたのは誰？</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>中断したゲームの続きです</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>キーを押すたびに1歩</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%L2点で%1</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>自己ベストタイ</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>ベストを%L1点更新</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>ベストまであと%L1点</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>ゲーム一覧</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>ゲームパッド: Yでボタンへ</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>マイスネーク(&amp;Y)…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>目標 %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>目標達成</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨日</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>銅</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>名前を入力</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>入力して名前を変更</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>水色</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>ミント</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>橙</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>茶</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>パール</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>墨</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>無地</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>水玉</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>ひし形</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>輪</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>りんご</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>チェリー</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>いちご</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>バナナ</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>洋なし</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>ぶどう</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>すいか</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>各リプレイのチャット用コードを出力します。</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>2キー操作: 左右で曲がる(&amp;T)</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>過去の日は連続記録に入りません。</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>次回まで%L1時間%L2分</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%2差で%1の勝ち</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>タイムアタックに特殊ルールとステップモードはありません。</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>%L1回目</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%2以内で%1</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>ベストを%1秒更新</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>ベストより%1秒遅れ</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>タイムアタック</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>りんご25個、50個、100個、または全部を食べるタイムに挑戦。</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>ゲーム内タイムの短さで勝負。F2ですぐやり直せます。</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>トロフィー</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>トロフィー: %L1/%L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>プレイ時間 %1</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>この画像にゲームは入っていません。チャットによっては削除されるため、コードを送ってもらってください。</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>貼り付けた内容にスネークのコードがありません。</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1。超えられる？</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>3秒前からリトライ</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>そこからリトライ</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>トロフィー獲得: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>よーい…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>はじめの一口</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>1点取る。</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>おやつ</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>1ゲームで10点取る。</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>ごちそう</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>1ゲームで50点取る。</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>100点満点</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>1ゲームで100点取る。</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>アナコンダ</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>1ゲームで250点取る。</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>表彰台</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>クラシックで銅を取る。</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>銀のウロコ</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>クラシックで銀を取る。</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>黄金のヘビ</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>クラシックで金を取る。</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>グランドスラム</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>クラシック全難易度で金を取る。</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>満員御礼</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>盤面を埋めつくす。</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>常連さん</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>25回プレイする。</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>ヘビーユーザー</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>500回プレイする。</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>大豊作</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>合計1,000点取る。</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>底なしの胃袋</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>合計10,000点取る。</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>早起きは三文の徳</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>デイリーチャレンジを遊ぶ。</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>皆勤賞</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>7日連続を達成する。</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>消えない炎</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>30日連続を達成する。</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>出口発見</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>探検家</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>迷路マスター</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>満天の星</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>星を90個集める。</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>時間との勝負</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>タイムアタックを完走する。</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>スピードスター</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>タイムアタックで金を取る。</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>マラソン</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>全4種のタイムアタックを完走する。</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>ひとひねり</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>特殊ルールで10点取る。</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>ひねくれ者</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>8種の特殊ルールでそれぞれ10点取る。</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>カクテル</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>特殊ルール3つ同時で25点取る。</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>ゴーストハンター</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>競走で25点取る。</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>サバイバー</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>「慎重」ボット相手に1ラウンド生き残る。</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>一枚上手</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>「策士」ボット相手に10ラウンド生き残る。</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>ゴーストなし</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>ベストのゴースト</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>コード貼り付け</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>スネークに貼り付けて勝負しよう:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>スネークで開いて勝負しよう</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>このゲームはコードには長すぎます。画像を送ってください。</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>画像は %1 にあります。</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>コードが変更されています。もう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>コードには長すぎます。ファイルで送ってください。</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>コードが途中で切れています。全体をコピーしてください。</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>このコードは新しいバージョンで作られています。</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>りんご全部</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>りんご%Ln個</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>タイム: %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>スコア: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1のタイムは%2</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1のスコアは%2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>この特殊ルールを追加します（複数回指定可）: %1。</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>結果の画像</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>この行は保存されません。</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>「ゲーム」の「自作ステージ」に保存しました。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>保存しました。</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>作者(&amp;A):</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>ステージで決めるルールにチェックを入れてください。</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>見た目(&amp;L):</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>端でループ(&amp;P):</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>プレイヤーが選択</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ミリ秒</translation>
    </message>
    <message>
        <source>This level has its own speed.</source>
        <translation>このステージの速さは固定です。</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>このステージの端の設定は固定です。</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>このステージの特殊ルールは固定です。</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>見た目「%1」は不明です。</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>ステージクリア！</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者: %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>アレンジ</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>コードとしてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>フォルダーを表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 アレンジ</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>「%1」を削除できませんでした。</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>ゲームのない行が%L1行続いたため、読み込みを中止しました。</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>最後の逃げ道は、衝突の%Ln歩前、輪から点をたどるルートでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>%1 長押しでダッシュ</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>百戦錬磨</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>20種の特殊ルールでそれぞれ10点取る。</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>高速自動操縦(&amp;F)</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>挑戦状をコピーしました。友だちに送って、スネークに貼り付けてもらいましょう。</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>ステージにはスタート地点が必要です。</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>壁を向いたスタート地点があります。</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>外壁の出入口を全員が使えるのは、「端でループ」が「はい」のときだけです。</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>行き止まりのエサは命取りです。</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>「%1」1つにつき「%2」が1つ必要です。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>「%1」は次のいずれかにしてください: %2。</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>特殊ルール「%1」は不明です。使えるもの: %2。</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>「%1」は %2 のような1語にしてください。</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>「%1」が2回指定されています。</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>「%1」は不明です。図の上の行は次のいずれかで始めてください: %2。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>エサ</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>「%1」と「%2」は同時に遊べません。</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>過去の日</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>障害物に衝突</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>曲がった場所に矢印が残り、通るとその向きに曲がる。</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>橋では自分の体の上を渡れる。</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>チーズ</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>体に穴があき、そこをすり抜けられる。</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>サイコロ</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>エサが1〜6個ずつまとめて出る。</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>ゲートは一定のリズムで開閉し、閉まる前に黄色くなる。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>食べるたびに別の層へ移る。体の色が薄い部分は横切れる。</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁石</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>近くのエサが口に引き寄せられる。</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>食べるたびに地雷が置かれ、近づくと導火線に火がつく。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>カギ</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>錠</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>木箱の印</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>毒キノコ</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>カブトムシ</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>盾</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>平和</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>何があっても無傷。進めないときは待つだけ。</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>盾</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>石像</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>食べるたびに体の形が石になって残り、やがて崩れる。</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>トゲ</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>体が伸びると横にトゲが生える。当たるとアウト。</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1は%L2列、%L3行。</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>入れる向き: %1。</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>矢印で次の向きが決まります: %1。</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>すぐそばに火のついた地雷があります。</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>今回の残りのエサ: %L1。</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>下の層。</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>上の層。</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>待機中。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>木箱をオリの中のエサまで押して、取り出そう。</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>先にカギを取ろう。錠は壁と同じ硬さ。</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>鏡像も一緒に動いて食べる。実体になったらぶつからないで。</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>開いている側から食べよう。盾は壁と同じ硬さ。</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>コードをコピーしました。友だちがゲームに貼り付けて遊べます。</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>アドベンチャー</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>5つのワールドに50ステージ。それぞれで星3つを目指そう。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>時間制限も運もなし。考えて、戻して、道を見つけよう。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>目的:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>ステージのルールは固定です。自分のルールは「ほかの定番」の迷路で使えます。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>ステージクリア！</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>ワールドクリア！</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>ヘビの新しい模様: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>次のステージ</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>次のワールド</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>帰り道</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>このステージのルールは固定です。</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>おしまい</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>%Lnゲーム、%1の旅を終えて、ついに我が家へ。遊んでくれてありがとう！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>%Ln手で星3つ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>%Ln点で星3つ</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>ヒントを使うと星1つ</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>クリアで星1つ</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>あと%Ln秒以内なら星3つ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>あと%Ln秒以内なら星2つ</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解けた！</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>初登場: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>アドベンチャーでこの迷路に到達すると開放されます。</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>アドベンチャーでこのワールドをクリアすると使えます: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>★%L1で開放</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>星%Ln個</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>手前のステージをクリアすると開放されます。</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>自分の体がじゃまです。</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>そちらには進めません。</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>ここからは解けません。%Ln手戻しましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>次の一手: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>行き詰まり！戻して別の道を試そう。</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>出口へ向かおう。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>1手戻す</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>ステージを1つクリアする。</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>10ステージをクリアする。</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>30ステージをクリアする。</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>天の川</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>150個の星をすべて集める。</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>旅人</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>ワールドを1つクリアする。</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>ただいま</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>全5ワールドをクリアする。</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>ひらめいた！</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>パズルを1問解く。</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>考える人</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>パズルを15問解く。</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>天才</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>30問のパズルをすべて解く。</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>無駄なし</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>パズル10問を最短手数で解く。</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>盤面を読み上げる</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>「%1」には「%2」が必要です。</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>ステージに使えるのは次のうち1つだけです: %1。</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>パズルに特殊ルール「%1」は使えません。</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>ステージにはエサか出口が必要です。</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>ヒントあり</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>食べる</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>集める</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>生き残る</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>ボットに勝つ</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>%1のあいだ生き残ろう。</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>ライバルより先にエサを%Ln個食べよう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>エサを全部食べよう。</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>エサを%Ln個食べて出口へ向かおう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>エサを全部食べて出口へ向かおう。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>このパズルは%Ln手で解けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>このパズルは解けません。</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>手順が多すぎるため、探索を中止しました。</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>ライバルに先を越された</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1（閉）</translation>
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
        <translation>%L1節目</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>しっぽ</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>%L1行: %2。</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>木の葉</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>雪の結晶</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>歯車</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>砂丘</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>氷原</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>工房</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>りんご泥棒</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>裏口</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>大盛りランチ</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>両端</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>とぐろ</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>配達</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>デザート</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>まずは減量</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>呼び鈴</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>8の字</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>ひと押し</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>ゴールドラッシュ</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>頭かしっぽか</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>あちこち</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>真昼</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>ドアを押さえて</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>我が家</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>氷のゲート</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>スケートリンク</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>カギ穴</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>ランタンの灯</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>出るのは最後</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>軽い食事</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>長く短く</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>のびのび</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>引っ越し</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>おとなり</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>オアシス</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>一方通行</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>立体交差</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>ピクニック</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>通行止め</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>ロータリー</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>急ぎの注文</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>短い導火線</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>スケート競走</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>小部屋</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>スノードーム</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>特別便</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>蒸気機関車</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>しっぽから</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>ドラゴン</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>古い木</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>ピラミッド</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>井戸</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>結び目</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>ふたつの耳</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>ふたつのカギ</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>出口はこちら</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>反対側</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>芝生のりんごを全部食べよう。おかわりはなし。</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>たっぷり食べて出口を開き、そこから出よう。</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>庭に泥棒がいる。先に目標を達成しよう。</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>古い木の実を食べつくし、幹のうろに隠れよう。</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>カギ1本で錠が1つ開く。錠の中にはエサがある。</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>毒キノコを食べると2点減り、しっぽも縮む。</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>暑さがやわらぐまで生き残ろう。</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>墓のカギを開け、宝を取って頂上から出よう。</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>矢印に乗ると、その向きに曲がる。</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>ゲートは開いたり閉じたり。開いている間に通ろう。</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>リンクはふたつ、選手もふたり、勝者はひとり。</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>誰かがドームを振った。雪が落ち着くまで耐えよう。</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>それぞれの印まで木箱を押して、エサを取り出そう。</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>橋の上なら自分の体と交差できる。</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>となりの工房より先に注文を仕上げよう。</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>木箱を積んでボイラーをたこう。もうすぐ発車だ。</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>霧の中では、エサと自分の近くしか見えない。</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>地雷に近づくと火がつき、やがて爆発する。</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>同じ暗い洞窟を、ずる賢いライバルも掘っている。</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>ドラゴンの宝を奪い、翼の錠を開けて背後から逃げよう。</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>長い旅はおしまい。晩ごはんができているよ。</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>エサを全部食べると出口が開く。</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>頭はしっぽのすぐ後ろを進める。</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>すべてのスイッチに乗っている間、ドアが開く。</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>スイッチは4つ。体の長さはぎりぎり。</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>ひと口ごとに狭くなる。</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>木箱を印まで押して、エサを取り出そう。</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>カギを取って、エサの入った錠を開けよう。</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>スイッチはドアから遠い。</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>矢印に乗ると曲がる。ただし、逆向きに入ると曲がらない。</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>毒キノコを食べると体が2節縮む。</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>矢印でも、自分の体のほうへは曲がらない。</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>木箱の後ろに回りこむのが難しい。</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>ポータルに入ると、対のポータルから同じ向きで出る。</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>エサは近いけれど、あとまわし。</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>ヘビは同時に2か所にいられる。</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>カギ1本に錠1つ。狭い角に気をつけて。</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>食べる前に、しっぽの位置を確かめよう。</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>入るのは簡単。でも誰が出してくれる？</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>小さな耳の中で曲がれるのは短いヘビだけ。</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>木箱もポータルを通れる。</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>小さな隅にも、長いヘビが収まる。</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>長いヘビの出番と、短いヘビの出番がある。</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>頭からでもしっぽからでもドアを通れる。</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>自分の体と交差して、木箱の反対側へ回ろう。</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>木箱どうしがじゃまにならないように。</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>頭が行けない場所にも、しっぽなら届く。</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>ほかの盤面と迷路</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>手</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>10ステージすべてをクリアすると、この模様がもらえます。</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>後ろに進むと1手戻ります。ヒントを使うと星が減ります。</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>最後に食べるのはどれ？</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>橋の上では自分の体にぶつかりません。</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>ボットも入れて最大6人で遊べる4つのパーティーゲーム。</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>サバイバル</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>残りはボットだけ</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>準備ができたら全員方向キーを押そう</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>ボットを追加</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を外す</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>キーかパッドのボタンを押して参加</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>2分間で最高スコアの人が勝ち。ぶつかるとエサになり、ゼロからやり直し。</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>壁が1周ずつ迫ってくる。最後まで生き残ったヘビの勝ち。</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>スコアと5つのライフを全員で共有。仲間とぶつかっても平気。</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>最後まで生き残ったヘビがラウンドの勝者。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>闘技場</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>障害物なしの真っ向勝負。</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>2人以上必要です。友だちを誘うか、ボットを追加しよう。</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>このステージにはこんなに多くのヘビは入れません。</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>ゲームパッド%L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>迫る壁</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>協力</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>正面衝突: %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>ライフがなくなった</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>スコアは同点</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>%1が最後まで生き残った</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1が%L2点で上回った</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>レーン変更は中央か両端で。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>初期設定に戻す</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>出口にたどり着けません。</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>クリアタイム。線はその時点のベスト</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>クリア手数。線はその時点のベスト</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>これでは誰も星3つを取れません。</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>星は目標があるときだけ有効です。</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>エサにたどり着けません。</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>星3つ</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>ゆっくりでいい。</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>見つかったコード: %L1。ステージは「自作ステージ」に、ゲームは「履歴」にあります。</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>別の場所に保存すれば、「ゲーム」メニューの「復元」で戻せます。</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>「%1」はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>「%1」はエディターの外で変更されました。</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>両方残す</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>読み込み直す</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>これは倉庫番のステージです。ヘビは動き方が違うため、ここでは遊べません。</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>友だちのゲーム</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>削除を取り消す</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>ごみ箱がいっぱいか読み取り専用のため、「%1」は削除されませんでした。</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>保存されたゲームが壊れています。読み取り可能: %L1。消失またはリプレイなし: %L2。</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>「履歴」からもう一度共有できます。</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>トゲに刺さった</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>鏡像にぶつかった</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>檻にぶつかった</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>閉じた扉にぶつかった</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>閉じた出口にぶつかった</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>閉じたゲートにぶつかった</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>錠にぶつかった</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>地雷にぶつかった</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>炎に飛び込んだ</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>盾にぶつかった</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>石像にぶつかった</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>前回</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>ルールを変える</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>ゆっくり、壁なし</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>壁に当たると終了</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>食べるほど速く</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>最初から超高速</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>%1 を遊んで最初の記録を作りましょう。</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>遠征には専用の部屋とルールがあります。変更できるのは速さだけです。</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>このゲームを遊びます: %1。</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>キャンプ</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>解放: %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>遠征</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>囲んで、選んで、生き残れ</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>部屋 %L1 / %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>生き物を囲んで捕まえ、特技を選び、3体のボスを倒そう。</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>レア</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>範囲が広がる</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>長く続く</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>発動しやすくなる</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>効果が増える</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>ボーナスまで %L1 / %L2</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>%1と交換</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>報酬: ハート</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>報酬: レア特技</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>報酬: 市場</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>生き物をすべて捕まえよう。</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>リンゴを食べるか、囲もう。</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>奥の扉が開くまで生き物を捕まえよう。</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>生き物が増える</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>ハートを1つ回復。</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>長さを%L1消費</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>部屋を一掃</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>食べ物集め</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>耐え抜け</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>脱出せよ</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>%1でクリア</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>取る</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>特技を選ぼう</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>やめて%L1伸びる</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>長さで1つ買おう</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>買わない</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>扉を選ぼう</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>所持: %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>残り</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>最高の囲み: ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>安全な方向を押して再開</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>今日の遠征</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>図鑑</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>部屋%L1をクリアすると解放されます。</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>列になって食べ物を運ぶ。まとめて捕まえよう。</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>アリ</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>アリにかまれた</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>体を切ってくる。しっぽに注意。</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>カニ</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>カニにはさまれた</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>炎を避けよう。捕まえられるのはしっぽだけ。</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>ドラゴン</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>ドラゴンに焼かれた</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>ドラゴンのしっぽ</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>体を跳び越える。着地した直後に輪を閉じよう。</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>カエル</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>毒ガエルをかんだ</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>印の列から離れよう。降りたら囲もう。</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>タカ</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>タカに襲われた</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>トゲがあってかめない。輪で囲もう。</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>ハリネズミ</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>ハリネズミに刺された</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>塚から少しの間だけ顔を出す。待ち構えよう。</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>モグラ</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>モグラにひっかかれた</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>壁にぶつからせてから囲もう。</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>マングース</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>マングースにはねられた</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>逃げ回る。追い詰めるか、そのまま食べよう。</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>ネズミ</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>先に護衛を、それから女王を捕まえよう。</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>女王アリ</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>女王アリに刺された</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>切れた体</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>粘液の上では曲がれない。輪を考えよう。</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>カタツムリ</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>カタツムリの殻にぶつかった</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>粘液</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>巣がしっぽを捕らえ、体が伸びる。先に捕まえよう。</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>クモ</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>クモにかまれた</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>クモの巣</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>着地を避け、跳ぶ前に囲もう。</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>ガマ大王</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>ガマ大王につぶされた</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>氷のよろいは小さな輪でしか割れない。</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>セイウチ</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>セイウチの牙にやられた</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>うろこ</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>毒針</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>しっぽがそばの生き物を刺す。</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>抜け殻</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>しっぽの抜け殻が輪を閉じる。ぶつかることはない。</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>バンパー</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>各部屋でもう1回、衝突してもハートが減らない。</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>ねばねば</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>体に触れた生き物がくっつく。</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>身かわし</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>ときどき、衝突の前に自動でよける。</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>大きなハート</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>ハートが1つ増える。</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>よろい</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>ときどき、ダメージを無効にする。</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>ゆるい輪</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>1マスのすき間があっても輪が閉じる。</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>衝撃波</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>捕まえると近くの生き物が気絶する。</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>流砂</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>捕まえた輪の内側が、生き物をのみ込む砂になる。</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>連鎖</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>囲んだ生き物が周りも道連れにする。</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>大きな輪</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>輪の上限が2倍になり、各部屋を長い体で始める。</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>うずまき</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>同じ側に3回曲がると近くの生き物が目を回す。</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>勢い</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>捕まえるたび、その部屋の間だけ体が伸びる。</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>投げなわ</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>輪のすぐ外の生き物も1匹引き込む。</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>しめつけ</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>何匹か捕まえるたびハートが回復。</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>アオダイショウ</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>ハート3つ。どんな育て方もできる。</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>ニシキヘビ</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>最初から長く、巨大な輪が作れる。</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>マムシ</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>短くてどう猛。ハートは2つだけ。</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>ミルクヘビ</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>自分の体をすり抜ける食いしん坊。</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>3つの世界に、それぞれ3つの部屋とボス。</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>一度に現れる生き物が増える。</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>部屋の制限時間が短くなる。</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>ボスを倒してもハートは戻らない。</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>衝突するたびハートが減る。</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>猛毒</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>何度か食べると、次のひとかみで生き物を丸のみ。</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>つば吐き</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>正面の生き物に体を1節吐きつける。</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>穴掘り</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>各部屋で1回、壁にぶつからず掘り抜ける。</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>にらみ</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>正面の生き物がすくむ。</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>かみつき</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>急なUターンでそばの生き物をぱくり。</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>まずい体</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>切ったり傷つけたりした相手がはじける。</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>横の牙</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>気絶した生き物を通りがけに食べる。</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>突進</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>長く直進したあと、進路の生き物を打ち砕く。</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>狩りの血</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>何度かかむたびハートが回復。</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>金のリンゴ</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>何回かに1回は金色。得点が高く、部屋中を気絶させる。</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>シュガーハイ</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>続けて食べると、近くの生き物が1匹はじける。</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>たくさん食べるとハートが回復。</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>各部屋のリンゴが増える。</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>おとり</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>食べ物のそばの生き物が足を止める。</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>タネ爆弾</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>食べたリンゴが破裂し、近くの生き物がはじける。</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>満腹</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>体が長い間は、ハートの代わりに長さが減る。</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>豊作</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>ときどき部屋にハートが実る。</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>とぐろ</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>からだ</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>牙</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>この遠征はエディション%1でプレイされており、このバージョンでは扱えません。</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>3体のボスを倒した</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>ティック%1の選択肢は提示されていません。</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>ティック%1でヘビがふさがれた方向へ動き出しています。</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>ボスには2×2の空きマスが必要です。</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>パズルには生き物を置けません。</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>食べ物や生き物を輪で囲んで捕まえる。壁も使える。</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>つかまえた！</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>ダブル！</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>とぐろ×%L1！</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>輪が大きすぎる</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>時間がない！</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>ハート: %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1が%L2〜%L3列、%L4〜%L5行を攻撃します。残り%L6手。</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>%1の次の移動先</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>ランク%1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>時間まで耐えよう。捕まえると短くなる。</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>危険: %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>長さ%L1が必要</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>ハートが減らない衝突: あと%L1回</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>未発見</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>各部屋で最初の切断をはじき、ハートを1つ回復する。</translation>
    </message>
</context>
</TS>
