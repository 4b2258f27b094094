<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>Snake</name>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>إعادات الثعبان</translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>مراحل الثعبان</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>العربية</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>الثعبان</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>لعبة (&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>لعبة جديدة (&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>العب مجددًا (&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>سابق أفضل نتائجك (&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>إيقاف مؤقت (&amp;P)</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>طيار آلي (&amp;U)</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>إظهار المسار المخطط (&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>شاهد الإعادة (&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>فتح (&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>حفظ الإعادة (&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>أفضل النتائج (&amp;H)</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>محرر المراحل (&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>خروج (&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>خيارات (&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>السرعة (&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>عبور الحواف (&amp;W)</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>تسارع (&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>المظهر (&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>الصوت (&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>ملء الشاشة (&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>اللغة (&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>التفضيلات (&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>مساعدة (&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>طريقة اللعب (&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>حول اللعبة (&amp;A)</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 م.ث</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>على شاشة اللمس</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>دائمًا</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>أبدًا</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>جارٍ فحص الإعادة…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>سجّل نقاطًا على هذه اللوحة أولًا، ثم سابق شبح تلك اللعبة.</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>الثعبان. تُفتح نافذة اللعبة إن لم يُحدَّد أمر.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>عرض هذه المساعدة.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>عرض الإصدار.</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>لغة هذا التشغيل: %1.</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>مع solve: عدد مرات اللعب.</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>مع solve: مجلد الإعادات.</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>إعادة أو مرحلة لفتحها.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>يجب أن تكون قيمة ‎--%1 إحدى القيم: %2.</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>يحتاج «%1» إلى ملف واحد على الأقل.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>لم يكن «%1» متوقعًا هنا. راجع ‎--help.</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>لا يقبل «%1» خيارات إعداد.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>تعذّرت كتابة المخرجات.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>لا توجد شاشة لفتح النافذة عليها. راجع ‎--help لمعرفة ما يعمل دونها.</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>يجب أن تكون قيمة ‎--size عرضًا وارتفاعًا، مثل ‎20x15.</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>اللعب بهذا النمط: %1.</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>اللعب على لوحة مفتوحة بهذا الحجم.</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>اللعب في المرحلة التي في هذا الملف.</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>مدة كل حركة بالملّي ثانية.</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>الخروج من حافة يُدخلك من المقابلة.</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>طول الثعبان عند البداية.</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>العدد الذي يحدد أين يظهر الطعام.</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>حدّد ‎--size أو ‎--level، لا كليهما.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>يجب أن يكون «%1» عددًا صحيحًا من %2 إلى %3.</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>لُعب %L1 من %L2، مرات الفوز %L3، متوسط الحركات %L4</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>تشغيل كل إعادة وطباعة حالتها النهائية.</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>ترك الطيار الآلي يلعب بذرة تلو أخرى.</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>طباعة كل لعبة محفوظة كإعادة، الأحدث أولًا.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>وجّه الثعبان إلى الطعام. كل قطعة تمنحك نقطة وتزيده طولًا. تنتهي اللعبة إذا اصطدم بجدار أو بنفسه. املأ اللوحة لتفوز.</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>يمكنك ضغط انعطافين مسبقًا، فتنجح الاستدارات السريعة دائمًا.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>مفاتيح</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>التوجيه</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>طيار آلي</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>مزيد من اللعب</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>التنويعات</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>About</source>
        <translation>حول اللعبة</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>برنامج حر برخصة MIT، مبني باستخدام Qt %1.</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>اللغات غير الإنجليزية ترجمها نموذج ذكاء اصطناعي.</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>اللاعب %L1</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>تحتاج النافذة إلى هذا المفتاح. اختر غيره.</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>كان %1 مخصصًا لـ«%2»، وحلّ محله الآن %3.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>اضغط المفتاح الجديد، أو Esc لإبقاء القديم.</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>اختر مفتاحًا لتغييره. تُحدَّد المفاتيح بمواضعها، وتُسمّى كما في لوحة المفاتيح الأمريكية.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>مخصص</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>التفضيلات</translation>
    </message>
    <message>
        <source>General</source>
        <translation>عام</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>السرعة (&amp;S):</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>خطوة بخطوة: حركة لكل ضغطة (&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>حجم اللوحة (&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>قطع الطعام (&amp;P):</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>العرض</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>الارتفاع</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>ملاءمة النافذة (&amp;F)</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>اسم اللاعب (&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>اللغة (&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>المظهر (&amp;T):</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>أزرار الاتجاه (&amp;B):</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>تقليل الحركة (&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>مستوى الصوت (&amp;V):</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>مرات اللعب</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>متوسط النقاط</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>أسرع وصول إلى %L1</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>لا نتائج هنا بعد.</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>لا ألعاب هنا بعد.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>أفضل النتائج</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>يفرغ هذا الترتيب. لا تُحذف أي لعبة، ويمكن التراجع.</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>أفضل عشرة</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>سابِق</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>جدار</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>ممحاة</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>خط</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>مستطيل</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>نقطة البداية</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>بوابة</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ملف (&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>تحرير (&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>عرض (&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>العنوان (&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>العرض (&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>الارتفاع (&amp;H):</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>الأسهم للتحريك · المسافة أو Shift+الأسهم للرسم · Delete أو النقر الأيمن للمسح</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>جديد (&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>حفظ (&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>حفظ باسم (&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>تجربة المرحلة (&amp;T)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>تراجع (&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>إعادة (&amp;R)</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>تناظر اليمين واليسار</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>تناظر الأعلى والأسفل</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>تكبير (&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>تصغير (&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>المرحلة كاملة (&amp;W)</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>محرر المراحل</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>هل تريد حفظ تغييرات هذه المرحلة؟</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>مواجهة</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>مراحلي</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>نعسان</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>حذِر</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>ماكر</translation>
    </message>
    <message>
        <source>People</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>جولات الفوز</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>الأفضل %L1</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>التحدي اليومي</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>اللعبة نفسها للجميع اليوم.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>السلسلة: %Ln يوم</numerusform>
            <numerusform>السلسلة: %Ln يوم</numerusform>
            <numerusform>السلسلة: %Ln يوم</numerusform>
            <numerusform>السلسلة: %Ln أيام</numerusform>
            <numerusform>السلسلة: %Ln يومًا</numerusform>
            <numerusform>السلسلة: %Ln يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>مقفلة</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>ساحة مفتوحة</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>لوحة مفتوحة بالحجم الذي اخترته في التفضيلات.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>مسودة</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>ارسم متاهتك الخاصة. تظهر هنا المراحل التي تحفظها.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>فاز %1 بالمباراة!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>فاز %1 بالجولة</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>الفوز عند %L1</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>الشبح %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>تفوّقت عليه</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>متعادلان</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>متقدم %1 ث</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>متأخر %1 ث</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>اضغط اتجاهًا لتتولى القيادة</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>بقي %1</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>اضغط اتجاهًا للبدء</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>المركز %L1</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>خارج الترتيب</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>اكتملت</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>رقم قياسي جديد!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>انتهت اللعبة</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>ثلاث نجوم خلال %1</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>عودة للمحرر</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>الثعبان %L1</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>الإعادة المحفوظة تالفة.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>الملف %1 يخص إصدارًا أحدث، وسيُترك كما هو.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>الملف %1 تالف.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>هذا مجلد وليس ملفًا.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>تتعذّر قراءة الملف: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>الملف غير موجود.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>حجم الملف أكبر من %1 ميبيبايت.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>تتعذّر الكتابة في %1.</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>المجلد %1 ممتلئ أو للقراءة فقط.</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>برنامج آخر يستخدم %1.</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>تلك اللعبة مفتوحة في نافذة أخرى.</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>كانت بعض الإعدادات تالفة. حُفظ الملف القديم باسم %1.</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>تعذّر حفظ الإعدادات. %1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>تعذّر حفظ اللعبة. %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>المرحلة %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>الطول %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>بلا عض</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>عبور الحواف</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>تسارع</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>سباق</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>خطوة بخطوة</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln ثمرة</numerusform>
            <numerusform>%Ln ثمرة</numerusform>
            <numerusform>%Ln ثمرة</numerusform>
            <numerusform>%Ln ثمرات</numerusform>
            <numerusform>%Ln ثمرة</numerusform>
            <numerusform>%Ln ثمرة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln ثعبان</numerusform>
            <numerusform>%Ln ثعبان</numerusform>
            <numerusform>ثعبانان (%Ln)</numerusform>
            <numerusform>%Ln ثعابين</numerusform>
            <numerusform>%Ln ثعبانًا</numerusform>
            <numerusform>%Ln ثعبان</numerusform>
        </translation>
    </message>
    <message>
        <source>Up</source>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>يمين</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>أسفل</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>يسار</translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>اصطدم بالجدار</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>عضّ نفسه</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>اصطدم بثعبان آخر</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>ملأ اللوحة</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>نجا</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>لم تكتمل</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>المرحلة جاهزة للعب.</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>لا يمكن الوصول إلى الأرضية المظللة.</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>أُنشئت هذه الإعادة بإصدار أحدث: «%1» غير معروف.</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>الحقل «%1» مفقود أو قيمته خاطئة.</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>لا يحتوي الملف على رسم مرحلة.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>السطر %1، العمود %2: %3</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>الحركة %1 هي «%2»، وليست U أو D أو L أو R.</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>الإعادة مبتورة أو تالفة: خطأ JSON في السطر %1.</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>هذه ليست إعادة للعبة الثعبان (JSON بترميز UTF-8).</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>أُنشئت هذه الإعادة بإصدار أحدث.</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>النتيجة في الملف لا تطابق حركاته: «%1» مختلف.</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>يجب أن تضم الإعادة حركات عدد من الثعابين بين ١ و%1.</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>تستمر الحركات بعد انتهاء اللعبة، عند الخطوة %1.</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>يتحرك الثعبان %1 عند الخطوة %2 بعد اصطدامه.</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>الثعبان %1 حي، لكن لا حركة له عند الخطوة %2.</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>يعكس الثعبان %1 اتجاهه عند الخطوة %2.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>الصف %1، العمود %2 من المرحلة: %3</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>حجم اللوحة %1×%2، لكن عدد خانات كل ضلع يجب أن يكون من %3 إلى %4.</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>الرمز «%1» غير معروف.</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>طول الصف لا يساوي طول الأول (%1 بدلًا من %2).</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>يجب أن تظهر البوابة %1 مرتين بالضبط.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>زحف</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>بطيء</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>هادئ</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>معتدل</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>سريع</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>سريع جدًا</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>برق</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>خبير</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>كُل واكبر وتجنّب الجدران وذيلك.</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>للأطفال</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>ثعبان صغير ووقت كافٍ للانعطاف.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>أركيد</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>لوحة عريضة وسرعة من أول حركة.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>المرج</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>نزهة هادئة في حقل واسع.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>سكينة</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>انزلق فوق جسمك. لا يوقفك إلا الجدران.</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>لا تتسع نقطة البداية لثعبان طوله %1.</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>تحتاج المرحلة إلى %n نقطة بداية بعلامة &gt; &lt; ^ أو v.</numerusform>
            <numerusform>تحتاج المرحلة إلى نقطة بداية واحدة (%n) بعلامة &gt; &lt; ^ أو v.</numerusform>
            <numerusform>تحتاج المرحلة إلى نقطتي بداية (%n) بعلامة &gt; &lt; ^ أو v.</numerusform>
            <numerusform>تحتاج المرحلة إلى %n نقاط بداية بعلامة &gt; &lt; ^ أو v.</numerusform>
            <numerusform>تحتاج المرحلة إلى %n نقطة بداية بعلامة &gt; &lt; ^ أو v.</numerusform>
            <numerusform>تحتاج المرحلة إلى %n نقطة بداية بعلامة &gt; &lt; ^ أو v.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>لا تترك المرحلة خانة للطعام.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>انتقال</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>يظهر الطعام أزواجًا. كُل قطعة لتخرج من الأخرى.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>انقلاب</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>الأكل يبدّل بين رأسك وذيلك.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>مكافأة</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>تظهر خنفساء بعد كل خمس قطع طعام. كلما أسرعت في صيدها زادت قيمتها.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>سم</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>الفطر السام يكلّفك جزأين من جسمك ونقطتين.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>أنقاض</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>بعد كل قطعتي طعام يظهر جدار في مكان ما.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>هروب</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>يتجول الطعام ويهرب حين تقترب.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>ضباب</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>لا ترى إلا ما حول رأسك. الطعام يتوهج.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>ضد الوقت</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>اجمع أكبر عدد من النقاط في ٦٠ ثانية.</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>الرأس في العمود %L1، الصف %L2. الاتجاه: %3.</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>الطعام في العمود %L1، الصف %L2.</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>مسدود: %1.</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>اللوحة، %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>بداية، نحو الأعلى</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>بداية، نحو اليمين</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>بداية، نحو الأسفل</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>بداية، نحو اليسار</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>البوابة %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>أرضية</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>الصف %1، العمود %2: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المرحلة</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>خطوة للخلف</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>تشغيل أو إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>خطوة للأمام</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>أبطأ</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>أسرع</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>النهاية ببطء</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>تولَّ اللعب</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>الخط الزمني</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>نقاط آخر %Ln لعبة؛ الخط هو الأفضل حتى الآن</numerusform>
            <numerusform>نقاط آخر لعبة (%Ln)؛ الخط هو الأفضل حتى الآن</numerusform>
            <numerusform>نقاط آخر لعبتين (%Ln)؛ الخط هو الأفضل حتى الآن</numerusform>
            <numerusform>نقاط آخر %Ln ألعاب؛ الخط هو الأفضل حتى الآن</numerusform>
            <numerusform>نقاط آخر %Ln لعبة؛ الخط هو الأفضل حتى الآن</numerusform>
            <numerusform>نقاط آخر %Ln لعبة؛ الخط هو الأفضل حتى الآن</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>مكعبات</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>حديقة</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>ورق مربعات</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>نيون</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>ليل</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>ورق</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>جهاز الجيب</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>خزنة البنك</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>نسيج السلة</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>جدار الطوب</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>قلب الهدف</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>الفراشة</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>برج القلعة</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>لوحة الدوائر</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>الكولوسيوم</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>الفناء</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>مفترق الطرق</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>الخطوات الأولى</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>الزوايا الأربع</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>الأبواب الأربعة</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>زخرفة إغريقية</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>المد العالي</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>خلية النحل</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>الساعة الرملية</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>الجزر</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>راية القراصنة</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>التيه</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>المرآة</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>البستان</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>الأعمدة</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>أبواب جانبية</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>التعرّج</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>الابتسامة</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>صدفة الحلزون</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>ندفة الثلج</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>السلالم</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>القلب</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>لوحة التحويل</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>ثلاثة مسارات</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>روبوت الصفيح</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>المترو</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>الطاحونة</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>ثقوب دودية</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>سياجان منخفضان ومساحة وافرة.</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>أربع زوايا تحيط بعشب مفتوح.</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>وجه ودود، والطعام خلف ابتسامته.</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>اخرج من باب وادخل من الباب المقابل.</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>تعرّج بين صفوف الأشجار.</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>البوابات وحدها تقود إلى جانب المرآة الآخر.</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>أربعة أشرعة تدور حول محور واحد.</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>تسلل إلى القلب من أعلى أو من أسفل.</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>طريقان يتقاطعان ولا ينتهيان.</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>كل شيء يمر عبر العنق الضيق.</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>اقفز عبر البوابات بين أربع جزر.</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>تخرج الأمواج من حافة وتعود من الأخرى.</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>يحط الطعام على زوجَي الأجنحة.</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>لا باب للخزنة، لكن لها بوابات انتقال.</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>انطلق بين طوب جدار لا ينتهي.</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>كل حلقة تنفتح حيث تنغلق سابقتها.</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>انعطف يمينًا ويسارًا حول الحواجز.</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>ادخل من عين واخرج من الأخرى.</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>اصعد فوق القمة لتصل إلى القاع.</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>اعبر الساحة لتبلغ البرج.</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>التفّ إلى الداخل، ثم اخرج من البوابة.</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>من فوق ومن تحت، ولا حافة توقفك.</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>كل فرع يخفي ركنًا.</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>أربعة خطوط تصل خمس قاعات طويلة.</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>تعرّج بين عيون خلية لا تنتهي.</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>الخروج من الجمجمة عبر أسنانها.</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>تتبّع التواءات إطار عتيق.</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>اتبع المسارات أو اقفز بين نقاط التوصيل.</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>أنفاق وتحويلات تربط كل الأرصفة.</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>ممرات ضيقة والتفافات طويلة وبوابة في القلب.</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>حلبة مستديرة بلا زاوية للاختباء.</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>اقطع الطريق على خصمك خلف عمود.</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>اهرب من باب وهاجم من الخلف.</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>قد يخرج خصم من أي بوابة.</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>احمِ الفناء أو طُف بالممر حوله.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>متابعة (&amp;C)</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>طباعة أفضل نتيجة في كل فئة.</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>لعبة مخصصة</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>تسري تغييراتك من اللعبة التالية.</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>طول البداية (&amp;L):</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>يمكن للثعبان عض نفسه (&amp;I)</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>قواعد التحدي اليومي واحدة للجميع.</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>يتبع السباق قواعد شبحه.</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>النتيجة المستهدفة: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln نقطة</numerusform>
            <numerusform>%Ln نقطة</numerusform>
            <numerusform>%Ln نقطة</numerusform>
            <numerusform>%Ln نقاط</numerusform>
            <numerusform>%Ln نقطة</numerusform>
            <numerusform>%Ln نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>فزت بفارق %1!</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>فاز الشبح بفارق %1</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>لنمط «%1» سرعته الخاصة.</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>لهذه المتاهة حوافها الخاصة.</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>يتبع التدريب قواعد إعادته.</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>لا يتوفر وضع «خطوة بخطوة» في المواجهة.</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>الصعوبة (&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln لاعب</numerusform>
            <numerusform>%Ln لاعب</numerusform>
            <numerusform>لاعبان (%Ln)</numerusform>
            <numerusform>%Ln لاعبين</numerusform>
            <numerusform>%Ln لاعبًا</numerusform>
            <numerusform>%Ln لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>البذرة %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>أضف الألعاب من ملف تصدير أو نسخة احتياطية أو إعادة.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>جارٍ النسخ الاحتياطي…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>حُفظت ألعابك ومراحلك في %1.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>جارٍ الاستعادة…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>الألعاب المضافة: %L1. الموجودة مسبقًا: %L2. المراحل المضافة: %L3.</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>نسخ الثعبان الاحتياطية</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>هذا أنبوب أو جهاز، وليس ملفًا.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1، السطر %2</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>هناك لعبة جارية</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>هذا ليس التحدي اليومي لليوم المذكور فيه.</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>تلفت الألعاب المحفوظة. ما أُنقذ: %L1. ما فُقد أو بقي بلا إعادة: %L2. حُفظ الملف القديم باسم %3.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>نسخ احتياطي (&amp;B)…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>استعادة…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>هذه ليست إعادة للعبة الثعبان: عدد قيمها يتجاوز %L1.</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>تُحفظ كل لعبة. شاهدها أو سابق شبحها أو واصل نحو الميدالية التالية.</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>هذه قواعد لعبة «مخصص». لا تغيّرها أي لعبة أخرى.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>أفضل نتائجك</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>كُل %Ln ثمرة لاجتيازها.</numerusform>
            <numerusform>كُل %Ln ثمرة لاجتيازها.</numerusform>
            <numerusform>كُل ثمرتين (%Ln) لاجتيازها.</numerusform>
            <numerusform>كُل %Ln ثمرات لاجتيازها.</numerusform>
            <numerusform>كُل %Ln ثمرة لاجتيازها.</numerusform>
            <numerusform>كُل %Ln ثمرة لاجتيازها.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>لا نتيجة بعد</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>لم تلعب بعد</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>التالي: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>أصدقاء وروبوتات</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>نتيجة الشبح</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>سابِق مجددًا</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>الجولة %L1</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>لوحة وثعبان وطعام بقدر ما تشاء. اضبطها من «القواعد».</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>كلاسيكيات أخرى</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>لوحات وسرعات أخرى، لكل منها مظهرها.</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>ارسم والعب</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>ثعبانك</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>بلا هدف: العب بالصعوبة والتنويعات التي تختارها.</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>ارسم مرحلة جديدة</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>لا إعادة</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تحرير</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>القواعد…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>مفاجأة</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>يختار لك التنويعات.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>اللون</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>النقش</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>الثمرة</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>تصفير</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>إلغاء التصفير</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>تغيير الاسم…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>شاهد</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln لعبة</numerusform>
            <numerusform>%Ln لعبة</numerusform>
            <numerusform>لعبتان (%Ln)</numerusform>
            <numerusform>%Ln ألعاب</numerusform>
            <numerusform>%Ln لعبة</numerusform>
            <numerusform>%Ln لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>من لعب هذه اللعبة؟</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>لعبتك غير المكتملة، كما تركتها</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>كل ضغطة حركة واحدة</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%1 عند %L2</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>تعادل أفضل نتائجك</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>أكثر من السابق بفارق %L1</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>دون رقمك القياسي بفارق %L1</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>كل الألعاب</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>تابع</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>من جديد</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>يد التحكم: Y للانتقال إلى الأزرار</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>ثعبانك (&amp;Y)…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>الهدف %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>بلغ الهدف</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>أمس</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>برونز</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>فضة</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>ذهب</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>اكتب اسمك</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>اكتب لتغيير الاسم</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>سماوي</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>نعناعي</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>برتقالي</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>وردي</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>بنفسجي</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>بني</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>لؤلؤي</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>فحمي</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>سادة</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>نقاط</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>معيّنات</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>حلقات</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>علامات ×</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>مربعات</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>نجوم</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>قلوب</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>تفاح</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>كرز</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>فراولة</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>برتقال</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>موز</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>كمثرى</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>عنب</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>بطيخ</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>طباعة رمز كل إعادة لإرساله في دردشة.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>إسراع</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>مفتاحان: اليسار واليمين يديران الثعبان (&amp;T)</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>التقويم</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>الأيام الماضية لا تُحسب في السلسلة.</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>التالي بعد %L1 س %L2 د</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>لا زمن بعد</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>الفوز لـ%1 بفارق %2</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>لا تنويعات ولا وضع «خطوة بخطوة» في سباق الزمن.</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>المحاولة %L1</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 خلال %2</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>أسرع من قبل بـ%1 ث</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>أبطأ من أفضل زمن لك بـ%1 ث</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>الشهر السابق</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>الشهر التالي</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>سباق الزمن</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>سابِق الزمن إلى ٢٥ أو ٥٠ أو ١٠٠ تفاحة، أو إليها كلها.</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>يفوز أقصر زمن لعب. يبدأ F2 من جديد فورًا.</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>الكؤوس</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>شارك</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>الكؤوس: %L1 من %L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>مدة اللعب %1</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>لا تحتوي هذه الصورة على لعبة. بعض الدردشات تحذفها: اطلب الرمز بدلًا منها.</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>لا يوجد رمز للعبة الثعبان في ما لصقته.</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1. هل تتفوق عليه؟</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>أعد آخر ٣ ثوانٍ</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>حاول من هناك</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>كأس جديدة: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>استعد…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>أول قضمة</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>سجّل نقطة.</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>تصبيرة</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>سجّل ١٠ نقاط في لعبة واحدة.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>وليمة</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>سجّل ٥٠ نقطة في لعبة واحدة.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>المئوية</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>سجّل ١٠٠ نقطة في لعبة واحدة.</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>أناكوندا</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>سجّل ٢٥٠ نقطة في لعبة واحدة.</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>على المنصة</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>فز بالبرونز في الكلاسيكي.</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>حراشف فضية</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>فز بالفضة في الكلاسيكي.</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>الثعبان الذهبي</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>فز بالذهب في الكلاسيكي.</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>غراند سلام</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>ذهب الكلاسيكي في كل صعوبة.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>لوحة ممتلئة</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>املأ لوحة كاملة.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>لاعب مواظب</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>العب ٢٥ مرة.</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>عاشق اللعبة</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>العب ٥٠٠ مرة.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>الحصاد</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>اجمع ١٬٠٠٠ نقطة إجمالًا.</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>لا يشبع</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>اجمع ١٠٬٠٠٠ نقطة إجمالًا.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>الطائر المبكر</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>العب تحديًا يوميًا.</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>أسبوع موفّق</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>حقّق سلسلة من ٧ أيام.</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>شعلة لا تنطفئ</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>حقّق سلسلة من ٣٠ يومًا.</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>وجدت المخرج</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>المستكشف</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>سيد المتاهات</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>سماء النجوم</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>اجمع ٩٠ نجمة.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>الوقت كالسيف</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>أكمل سباق زمن.</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>أسرع من البرق</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>فز بالذهب في سباق زمن.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>ماراثون</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>أكمل سباقات الزمن الأربعة.</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>نكهة جديدة</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>سجّل ١٠ نقاط مع تنويعة.</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>كثير الالتواء</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>سجّل ١٠ نقاط مع كل من ثماني تنويعات.</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>كوكتيل</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>سجّل ٢٥ نقطة مع ثلاث تنويعات معًا.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>صائد الأشباح</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>سجّل ٢٥ نقطة في سباق.</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>الناجي</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>انجُ في جولة ضد روبوت حذِر.</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>أدهى من الثعلب</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>انجُ في ١٠ جولات ضد روبوتات ماكرة.</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>بلا شبح</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>شبح أفضل نتائجك</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>الصق رمزًا</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>الصق هذا في لعبة الثعبان لتسابقني:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>افتح هذا في لعبة الثعبان لتسابقني</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>هذه اللعبة أطول من أن يسعها رمز، فأرسل صورتها.</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>الصورة في %1.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>طرأ تغيير على الرمز. اطلبه مجددًا.</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>هذا أطول من أن يسعه رمز. أرسله كملف.</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>الرمز ناقص. انسخه كاملًا.</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>أُنشئ الرمز بإصدار أحدث.</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>كل التفاح</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln تفاحة</numerusform>
            <numerusform>%Ln تفاحة</numerusform>
            <numerusform>تفاحتان (%Ln)</numerusform>
            <numerusform>%Ln تفاحات</numerusform>
            <numerusform>%Ln تفاحة</numerusform>
            <numerusform>%Ln تفاحة</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>اكتملت في %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>النتيجة: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>زمن %1: %2</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>نتيجة %1: %2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>إضافة هذه التنويعة؛ كرّر لإضافة المزيد: %1.</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>صور النتائج</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>لن يُحفظ هذا السطر.</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>حُفظت في الألعاب، مراحلي.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>تم الحفظ.</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>المؤلف (&amp;A):</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>حدّد القواعد التي تفرضها المرحلة.</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>المظهر (&amp;L):</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>عبور الحواف (&amp;P):</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>حسب اختيار اللاعب</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source> s</source>
        <translation> ث</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> م.ث</translation>
    </message>
    <message>
        <source>This level has its own speed.</source>
        <translation>لهذه المرحلة سرعتها الخاصة.</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>لهذه المرحلة حوافها الخاصة.</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>هذه المرحلة تحدد التنويعات.</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>المظهر «%1» غير معروف.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>اجتزت المرحلة!</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>من تصميم %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>المزيد…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>ريمكس</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>نسخ كرمز (&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>إعادة تسمية (&amp;R)…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>إظهار المجلد (&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>حذف (&amp;D)…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>ريمكس %1</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>هل تريد حذف «%1»؟</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>تعذّر حذف «%1».</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>توقفت القراءة بعد أسطر متتالية بلا لعبة، عددها %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>كان آخر مخرج لك من الحلقة على طول النقاط، قبل الاصطدام بمقدار %Ln حركة.</numerusform>
            <numerusform>كان آخر مخرج لك من الحلقة على طول النقاط، قبل الاصطدام بمقدار حركة واحدة (%Ln).</numerusform>
            <numerusform>كان آخر مخرج لك من الحلقة على طول النقاط، قبل الاصطدام بمقدار حركتين (%Ln).</numerusform>
            <numerusform>كان آخر مخرج لك من الحلقة على طول النقاط، قبل الاصطدام بمقدار %Ln حركات.</numerusform>
            <numerusform>كان آخر مخرج لك من الحلقة على طول النقاط، قبل الاصطدام بمقدار %Ln حركة.</numerusform>
            <numerusform>كان آخر مخرج لك من الحلقة على طول النقاط، قبل الاصطدام بمقدار %Ln حركة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>اضغط %1 مطولًا للإسراع</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>رأيت كل شيء</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>سجّل ١٠ نقاط مع كل من عشرين تنويعة.</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>طيار آلي سريع (&amp;F)</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>نُسخ تحدّيك. أرسله إلى صديق ليلصقه في لعبة الثعبان.</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>تحتاج المرحلة إلى نقطة بداية.</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>إحدى نقاط البداية تواجه جدارًا.</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>لا تعمل أبواب الجدار الخارجي للجميع إلا إذا ضُبط «عبور الحواف» على «نعم».</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>الطعام في طريق مسدود يعني الموت.</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>يلزم لكل «%1» عنصر «%2» خاص به.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>السطر %1: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>يجب أن تكون قيمة «%1» إحدى هذه: %2.</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>التنويعة «%1» غير معروفة. المعروفة هي: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>يجب أن تكون قيمة «%1» كلمة واحدة، مثل %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>ورد «%1» مرتين.</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>«%1» غير معروف. يبدأ السطر فوق الرسم بأحد هذه: %2.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>الطول</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>الطعام</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>المهلة</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>لا يمكن الجمع بين «%1» و«%2».</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>يوم سابق</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>اصطدم بعائق</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>أسهم</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>تترك انعطافاتك أسهمًا تديرك حين تمر عليها.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>جسور</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>على الجسر يمكنك العبور فوق جسمك.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>جبن</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>في جسمك ثقوب يمكنك التسلل عبرها.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>صناديق</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>نرد</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>يأتي الطعام في موجات من قطعة إلى ست قطع.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>أبواب</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>تُفتح الأبواب وتُغلق بإيقاع، وتصفرّ قبل أن تُغلق.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>طبقات</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>كل وجبة تنقلك إلى الطبقة الأخرى. يمكنك عبور الأجزاء الباهتة من جسمك.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>مغناطيس</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>ينجذب الطعام القريب إلى فمك.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>ألغام</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>كل وجبة تزرع لغمًا. إن اقتربت اشتعل فتيله.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>مرآة</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>مفتاح</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>قفل</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>صندوق</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>علامة الصندوق</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>سهم</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>باب</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>جسر</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>لغم</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>فطر سام</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>خنفساء</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>درع</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>حجر</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>نار</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>سلام</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>لا شيء يؤذيك. إن سُدّ طريق الثعبان انتظر فحسب.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>دروع</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>تمثال</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>كل وجبة تترك شكلك حجرًا يتفتت لاحقًا.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>أشواك</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>تنمو أشواك قاتلة بجانب جسمك كلما طال.</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1 في العمود %L2، الصف %L3.</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>ادخل باتجاه: %1.</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>سهم يحدد الحركة التالية: %1.</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>بجانبك لغم مشتعل.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>الانعكاس</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>الطعام المتبقي في هذه الموجة: %L1.</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>الطبقة السفلى.</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>الطبقة العليا.</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>في الانتظار.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>التحكم</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>ادفع الصندوق نحو الطعام المحبوس لتحرّره.</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>أحضر المفتاح أولًا. القفل صلب كالجدار.</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>انعكاسك يتحرك ويأكل معك. حين يصبح صلبًا، لا تصطدم به.</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>كُل من جانب مفتوح. الدرع صلب كالجدار.</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>نُسخ الرمز. يمكن لصديقك لصقه في اللعبة.</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>المغامرة</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>خمسون مرحلة في خمسة عوالم، في كل مرحلة ثلاث نجوم.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>لا وقت ولا حظ: فكّر وتراجع واعثر على الطريق.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>المهمة:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>لكل مرحلة قواعدها. تسري قواعدك في متاهات «كلاسيكيات أخرى».</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 من %L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>اجتزت المرحلة!</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>أنهيت العالم!</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>نقش جديد لثعبانك: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>المرحلة التالية</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>العالم التالي</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>طريق العودة</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>لهذه المرحلة قواعدها الخاصة.</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>النهاية</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>في البيت أخيرًا، بعد %Ln لعبة و%1 على الطريق. شكرًا لك على اللعب!</numerusform>
            <numerusform>في البيت أخيرًا، بعد %Ln لعبة و%1 على الطريق. شكرًا لك على اللعب!</numerusform>
            <numerusform>في البيت أخيرًا، بعد لعبتين (%Ln) و%1 على الطريق. شكرًا لك على اللعب!</numerusform>
            <numerusform>في البيت أخيرًا، بعد %Ln ألعاب و%1 على الطريق. شكرًا لك على اللعب!</numerusform>
            <numerusform>في البيت أخيرًا، بعد %Ln لعبة و%1 على الطريق. شكرًا لك على اللعب!</numerusform>
            <numerusform>في البيت أخيرًا، بعد %Ln لعبة و%1 على الطريق. شكرًا لك على اللعب!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>ثلاث نجوم مقابل %Ln حركة</numerusform>
            <numerusform>ثلاث نجوم مقابل %Ln حركة</numerusform>
            <numerusform>ثلاث نجوم مقابل حركتين (%Ln)</numerusform>
            <numerusform>ثلاث نجوم مقابل %Ln حركات</numerusform>
            <numerusform>ثلاث نجوم مقابل %Ln حركة</numerusform>
            <numerusform>ثلاث نجوم مقابل %Ln حركة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>ثلاث نجوم مقابل %Ln نقطة</numerusform>
            <numerusform>ثلاث نجوم مقابل %Ln نقطة</numerusform>
            <numerusform>ثلاث نجوم مقابل نقطتين (%Ln)</numerusform>
            <numerusform>ثلاث نجوم مقابل %Ln نقاط</numerusform>
            <numerusform>ثلاث نجوم مقابل %Ln نقطة</numerusform>
            <numerusform>ثلاث نجوم مقابل %Ln نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>مع التلميح تنال نجمة واحدة</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>نجمة واحدة عند الإنهاء</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>ثلاث نجوم إن أنهيت خلال %Ln ثانية</numerusform>
            <numerusform>ثلاث نجوم إن أنهيت خلال %Ln ثانية</numerusform>
            <numerusform>ثلاث نجوم إن أنهيت خلال %Ln ثانية</numerusform>
            <numerusform>ثلاث نجوم إن أنهيت خلال %Ln ثوانٍ</numerusform>
            <numerusform>ثلاث نجوم إن أنهيت خلال %Ln ثانية</numerusform>
            <numerusform>ثلاث نجوم إن أنهيت خلال %Ln ثانية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>نجمتان إن أنهيت خلال %Ln ثانية</numerusform>
            <numerusform>نجمتان إن أنهيت خلال %Ln ثانية</numerusform>
            <numerusform>نجمتان إن أنهيت خلال %Ln ثانية</numerusform>
            <numerusform>نجمتان إن أنهيت خلال %Ln ثوانٍ</numerusform>
            <numerusform>نجمتان إن أنهيت خلال %Ln ثانية</numerusform>
            <numerusform>نجمتان إن أنهيت خلال %Ln ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>تم الحل!</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>جديد: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>لغز</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>اللغز التالي</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>صِل إلى هذه المتاهة في المغامرة لفتحها.</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>أنهِ هذا العالم في المغامرة لترتديه: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>يُفتح عند %L1 ★</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln نجمة</numerusform>
            <numerusform>%Ln نجمة</numerusform>
            <numerusform>نجمتان (%Ln)</numerusform>
            <numerusform>%Ln نجوم</numerusform>
            <numerusform>%Ln نجمة</numerusform>
            <numerusform>%Ln نجمة</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>اجتز المراحل السابقة لفتحها.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>جسمك يسد الطريق.</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>هذا الطريق مسدود.</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>لا حل من هنا. تراجع عن %Ln حركة.</numerusform>
            <numerusform>لا حل من هنا. تراجع عن %Ln حركة.</numerusform>
            <numerusform>لا حل من هنا. تراجع عن حركتين (%Ln).</numerusform>
            <numerusform>لا حل من هنا. تراجع عن %Ln حركات.</numerusform>
            <numerusform>لا حل من هنا. تراجع عن %Ln حركة.</numerusform>
            <numerusform>لا حل من هنا. تراجع عن %Ln حركة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>الحركة التالية: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>علقت! تراجع وجرّب طريقًا آخر.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>صِل إلى المخرج.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>تقدّم</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>اجتز مرحلة.</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>اجتز ١٠ مراحل.</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>اجتز ٣٠ مرحلة.</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>درب التبانة</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>اجمع النجوم الـ١٥٠ كلها.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>رحّالة</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>أنهِ عالمًا.</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>العودة إلى الديار</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>أنهِ العوالم الخمسة.</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>وجدتها!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>حُلّ لغزًا.</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>مفكّر</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>حُلّ ١٥ لغزًا.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>عبقري</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>حُلّ الألغاز الثلاثين كلها.</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>بلا حركة زائدة</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>حُلّ ١٠ ألغاز بأقل عدد من الحركات.</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>قراءة اللوحة بصوت عالٍ</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>«%1» يتطلب «%2».</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>لا تقبل المرحلة إلا واحدًا مما يلي: %1.</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>لا يقبل اللغز التنويعة «%1».</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>تحتاج المرحلة إلى طعام أو مخرج.</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>مع تلميح</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>الأكل</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>الجمع</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>الصمود</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>التفوق على روبوت</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>ابقَ حيًا لمدة %1.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>كُل %Ln ثمرة قبل منافسك.</numerusform>
            <numerusform>كُل %Ln ثمرة قبل منافسك.</numerusform>
            <numerusform>كُل ثمرتين (%Ln) قبل منافسك.</numerusform>
            <numerusform>كُل %Ln ثمرات قبل منافسك.</numerusform>
            <numerusform>كُل %Ln ثمرة قبل منافسك.</numerusform>
            <numerusform>كُل %Ln ثمرة قبل منافسك.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>كُل الطعام كله.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>كُل %Ln ثمرة ثم اتجه إلى المخرج.</numerusform>
            <numerusform>كُل %Ln ثمرة ثم اتجه إلى المخرج.</numerusform>
            <numerusform>كُل ثمرتين (%Ln) ثم اتجه إلى المخرج.</numerusform>
            <numerusform>كُل %Ln ثمرات ثم اتجه إلى المخرج.</numerusform>
            <numerusform>كُل %Ln ثمرة ثم اتجه إلى المخرج.</numerusform>
            <numerusform>كُل %Ln ثمرة ثم اتجه إلى المخرج.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>كُل الطعام كله ثم اتجه إلى المخرج.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln حركة</numerusform>
            <numerusform>%Ln حركة</numerusform>
            <numerusform>حركتان (%Ln)</numerusform>
            <numerusform>%Ln حركات</numerusform>
            <numerusform>%Ln حركة</numerusform>
            <numerusform>%Ln حركة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>يمكن حل اللغز في %Ln حركة.</numerusform>
            <numerusform>يمكن حل اللغز في %Ln حركة.</numerusform>
            <numerusform>يمكن حل اللغز في حركتين (%Ln).</numerusform>
            <numerusform>يمكن حل اللغز في %Ln حركات.</numerusform>
            <numerusform>يمكن حل اللغز في %Ln حركة.</numerusform>
            <numerusform>يمكن حل اللغز في %Ln حركة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>لا يمكن حل اللغز.</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>توقف البحث عن حل: الاحتمالات كثيرة جدًا.</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>كان المنافس أسرع</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>بلاطة</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>باب آلي</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>مخرج</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1 (مغلق)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (مفتوح)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>الرأس</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>الجزء %L1</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>الذيل</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>الصف %L1: %2.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>أوراق</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>شموس</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>ندف الثلج</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>تروس</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>أقمار</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>كهوف</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>كثبان</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>صقيع</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>ورشة</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>لص التفاح</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>الباب الخلفي</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>غداء دسم</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>الطرفان</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>التفاف</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>توصيل</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>التحلية</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>الحمية أولًا</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>جرس الباب</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>رقم ثمانية</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>أول دفعة</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>حمّى الذهب</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>رأس أم ذيل</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>هنا وهناك</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>عز الظهيرة</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>أمسك الباب</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>البيت</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>أبواب الجليد</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>حلبة التزلج</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>ثقب المفتاح</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>ضوء الفانوس</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>آخر الخارجين</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>وجبة خفيفة</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>طويل وقصير</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>مدى بعيد</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>يوم الانتقال</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>عند الجيران</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>واحة</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>اتجاه واحد</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>جسر علوي</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>نزهة</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>حاجز</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>دوّار</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>طلب عاجل</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>فتيل قصير</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>سباق التزلج</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>غرفة صغيرة</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>كرة الثلج</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>طرد خاص</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>قاطرة بخارية</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>الذيل أولًا</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>التنين</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>الشجرة العتيقة</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>الهرم</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>البئر</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>اعقد عقدة</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>أذنان</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>مفتاحان</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>طريق الخروج</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>الجانب الخطأ</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>كُل التفاح كله على العشب. لن يأتي المزيد.</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>كُل حتى تشبع ليُفتح المخرج، ثم اعبره.</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>في الحديقة لص. حقّق الهدف قبله.</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>اقطف كل ثمار الشجرة العتيقة، ثم اختبئ في جذعها الأجوف.</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>كل مفتاح يفتح قفلًا، وفي كل قفل طعام.</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>الفطر السام يكلّفك نقطتين وبعض ذيلك.</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>ابقَ حيًا حتى ينقضي الحر.</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>افتح المقبرة وخذ كنزها واخرج من القمة.</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>السهم يديرك إلى حيث يشير.</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>الأبواب تُفتح وتُغلق بالتناوب. اعبر وهي مفتوحة.</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>حلبتان ومتزلجان وفائز واحد.</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>هزّ أحدهم الكرة. اصمد حتى يهدأ الثلج.</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>ادفع صندوقًا إلى كل علامة لتحرّر طعامها.</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>على الجسر يمكنك العبور فوق جسمك.</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>أنجز طلبك قبل الورشة المجاورة.</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>حمّل الصناديق وأوقد المرجل. حان موعد القطار.</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>في الضباب لا ترى إلا الطعام وما حولك.</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>إن اقتربت من لغم اشتعل ثم انفجر.</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>منافس ماكر يحفر في الكهف المظلم نفسه.</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>اسرق التنين وافتح قفلي جناحيه وتسلل من خلفه.</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>انتهى الطريق الطويل، والعشاء جاهز.</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>يُفتح المخرج حين يؤكل الطعام كله.</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>يمكن لرأسك أن يتبع ذيلك مباشرة.</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>تبقى الأبواب الآلية مفتوحة ما دمت فوق كل البلاطات.</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>أربع بلاطات، وطولك بالكاد يكفي.</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>كل قضمة تضيّق عليك المكان.</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>ادفع الصندوق إلى العلامة لتحرّر الطعام.</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>خذ المفتاح لتفتح القفل الذي فيه الطعام.</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>البلاطة بعيدة عن الباب الآلي.</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>السهم يديرك، إلا إذا أتيته من أمامه.</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>الفطر السام ينقص جزأين من طولك.</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>لا يمكن للسهم أن يوجّهك نحو جسمك.</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>الصعب هو الوصول إلى خلف الصندوق.</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>ادخل بوابة لتخرج من توأمها في الاتجاه نفسه.</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>الطعام قريب، لكن يمكنه الانتظار.</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>يمكن للثعبان أن يكون في مكانين معًا.</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>لكل مفتاح قفل واحد. احذر الزوايا الضيقة.</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>قبل أن تقضم، انظر أين ذيلك.</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>الدخول سهل. فمن يُخرجك؟</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>لا يستدير في أذن صغيرة إلا ثعبان قصير.</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>الصناديق أيضًا تعبر البوابات.</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>زاوية صغيرة تتسع لثعبان طويل.</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>مهمة تحتاج ثعبانًا طويلًا، وأخرى قصيرًا.</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>يمكن لأي من طرفيك عبور الباب الآلي.</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>اعبر فوق جسمك لتبلغ الجانب الآخر من الصندوق.</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>لا تدع صندوقًا يسد طريق الآخر.</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>ذيلك يصل حيث لا يصل رأسك.</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>لوحات أخرى ومتاهات</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>حركة</numerusform>
            <numerusform>حركة</numerusform>
            <numerusform>حركة</numerusform>
            <numerusform>حركات</numerusform>
            <numerusform>حركة</numerusform>
            <numerusform>حركة</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>أكمل المراحل العشر لتربح هذا النقش لثعبانك.</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>تحرّك للخلف للتراجع. التلميح يكلّفك نجومًا.</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>ما آخر ما يجب أن تأكله؟</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>على الجسر لا يعيقك جسمك.</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>أربع ألعاب جماعية لما يصل إلى ستة لاعبين وروبوتات.</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>الثعبان الأخير</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>الردهة</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطي</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>لم يبقَ إلا الروبوتات</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>الأرواح</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>ليضغط كل لاعب اتجاهًا عندما يستعد</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>فاز %1</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>إضافة روبوت</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>روبوت</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>القوة</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>إزالة %1</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>اضغط مفاتيحك أو زرًا في يد التحكم للانضمام</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>دقيقتان، والفوز لأعلى نتيجة. إن اصطدمت تحولت إلى طعام وبدأت من الصفر.</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>تضيق الجدران حلقة بعد حلقة. يفوز آخر ثعبان حي.</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>نتيجة واحدة وخمس أرواح لكم جميعًا. اصطدام بعضكم ببعض لا يضر.</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>يفوز بالجولة آخر ثعبان حي.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>الحلبة</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>لا شيء سواكم.</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>يلزم لاعبان: ادعُ صديقًا أو أضف روبوتًا.</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>لا تتسع هذه المرحلة لكل هذه الثعابين.</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>يد التحكم %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>الحصار</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>معًا</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>اصطدام وجهًا لوجه: %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>نفدت الأرواح</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>النتائج متعادلة</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>%1 آخر ثعبان حي</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>النتيجة الأعلى لـ%1: %L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>غيّر مسارك في الوسط أو عند الأطراف.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>استعادة الافتراضي</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>نافذة</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>لا يمكن الوصول إلى المخرج.</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>وقت الإنهاء؛ الخط هو الأفضل حتى الآن</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>حركات الإنهاء؛ الخط هو الأفضل حتى الآن</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>لن يستطيع أحد نيل ثلاث نجوم.</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>لا تُحتسب النجوم إلا مع هدف.</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>لا يمكن الوصول إلى الطعام.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>ثلاث نجوم</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>خذ وقتك.</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>الرموز الموجودة: %L1. المراحل في «مراحلي»، والألعاب في «السجل».</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>إذا حفظتها في مكان آخر، فيمكنك إرجاعها بأمر «استعادة» في قائمة «لعبة».</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>الحفظ في مكان آخر…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» موجود بالفعل. هل تريد استبداله؟</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>تغيّر «%1» خارج المحرر.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>الاحتفاظ بكليهما</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>إعادة التحميل</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>هذه مرحلة سوكوبان. الثعبان يتحرك بطريقة مختلفة، فلا يمكن لعبها هنا.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>لم تُنجَز بعد</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>لعبة صديق</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>إلغاء الحذف</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>لم يُحذف «%1» لأن سلة المهملات ممتلئة أو للقراءة فقط.</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>الألعاب المحفوظة تالفة. قابلة للقراءة: %L1. مفقودة أو بلا إعادة: %L2.</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>يمكنك مشاركته مجددًا من السجل.</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>تراجع عن الاستعادة</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>دخل في الأشواك</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>اصطدم بانعكاسه</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>اصطدم بقفص</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>اصطدم بباب مغلق</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>اصطدم بالمخرج المغلق</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>اصطدم ببوابة مغلقة</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>اصطدم بقفل</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>اصطدم بلغم</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>دخل في النار</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>اصطدم بدرع</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>اصطدم بتمثال</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>آخر لعبة</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>غيّر القواعد</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>بطيء، والحواف مفتوحة</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>الجدران قاتلة</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>أسرع كلما أكلت</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>سريع جدًا من البداية</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>العب %1 لتسجيل أول نتيجة.</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>للرحلة غرفها وقواعدها الخاصة. يمكن تغيير سرعتها فقط.</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>العب هذه اللعبة: %1.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>المخيم</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>فُتح: %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>الرحلة</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>طوّق واختر وانجُ</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>الغرفة %L1 من %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>طوّق المخلوقات، واختر المزايا، واهزم ثلاثة زعماء.</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>نادرة</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>مدى أبعد</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>يدوم أطول</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>يعمل أكثر</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>يعطي أكثر</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>%L1 من %L2 للمكافأة</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>يحل محل %1</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>الجائزة: قلب</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>الجائزة: ميزة نادرة</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>الجائزة: سوق</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>أمسك كل المخلوقات.</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>كُل التفاح أو طوّقه.</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>أمسك المخلوقات حتى يُفتح الباب البعيد.</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>مخلوقات أكثر</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>قلب</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>استعد قلبًا واحدًا.</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>يكلّف %L1 من طولك</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>طهّر الغرفة</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>اجمع الطعام</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>اصمد</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>اهرب</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>اكتملت الغرفة في %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>خذ</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>اختر ميزة</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>تخطَّ وازدد %L1</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>اشترِ واحدة بطولك</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>لا تشترِ شيئًا</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>اختر بابًا</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>لديك: %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>المتبقي</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>أفضل طوق: ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>اضغط اتجاهًا آمنًا للمتابعة</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>رحلة اليوم</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>المجموعة</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>أنهِ الغرفة %L1 لفتحها.</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>تحمل الطعام في طابور. أمسك كثيرًا منها معًا.</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>نملة</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>عضّتها نملة</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>يقطع جسمك. انتبه لذيلك.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>سلطعون</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>قرصها سلطعون</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>ابتعد عن النار. لا يُمسك إلا ذيله.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>التنين</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>أحرقها التنين</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>ذيل التنين</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>يقفز فوقك. أغلق الحلقة فور هبوطه.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>عضّت ضفدعًا سامًا</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>غادر المسار المعلَّم. طوّقه حين يهبط.</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>صقر</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>انقضّ عليها صقر</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>شائك فلا يُعض. أغلق حلقة حوله.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>قنفذ</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>وخزها قنفذ</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>يظهر عند كومته قليلًا. كن هناك.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>خُلد</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>خدشها خُلد</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>دعه يصطدم بجدار ثم طوّقه.</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>النمس</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>دهسها النمس</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>يهرب. حاصره أو كُله.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>فأر</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>أمسك حراسها أولًا ثم هي.</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>ملكة النمل</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>لسعتها ملكة النمل</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>قطعة مفقودة</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>لا يمكنك الانعطاف على لعابه. خطّط للحلقة.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>حلزون</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>اصطدمت بصدفة حلزون</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>لعاب</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>شباكه تمسك ذيلك فتتمدد. أمسكه أولًا.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>عنكبوت</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>عضّها عنكبوت</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>شبكة</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>تفادَ هبوطه ثم طوّقه قبل أن يقفز.</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>ملك العلاجيم</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>سحقها ملك العلاجيم</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>لا يكسر درعه الجليدي إلا حلقة ضيقة.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>الفظ</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>طعنها الفظ بنابه</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>حراشف</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>إبرة</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>يلسع ذيلك مخلوقًا بجانبه.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>جلد منسلخ</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>يترك ذيلك جلدًا يغلق الحلقات ولا يوقفك.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>مصدّ</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>اصطدام إضافي في كل غرفة لا يكلّف قلبًا.</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>حراشف لاصقة</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>المخلوقات التي تلمس جسمك تلتصق به.</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>مراوغة</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>بين حين وآخر تنحرف تلقائيًا قبل الاصطدام.</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>قلب كبير</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>لديك قلب إضافي.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>درع</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>بين حين وآخر لا يكلّفك الأذى شيئًا.</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>حلقة رخوة</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>تُغلق الحلقة حتى مع فجوة من خلية واحدة.</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>موجة صدمة</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>الإمساك يصعق المخلوقات القريبة منك.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>رمال متحركة</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>داخل الطوق يصير رملًا يبتلع المخلوقات.</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>تفاعل متسلسل</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>المخلوق المطوَّق يأخذ جيرانه معه.</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>حلقة واسعة</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>يتضاعف حجم الحلقات، وتبدأ كل غرفة أطول.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>دوّامة</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>ثلاث انعطافات لجهة واحدة تدوّخ المخلوقات القريبة.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>زخم</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>كل إمساك يمدّدك حتى نهاية الغرفة.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>وهق</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>تجذب الحلقة أيضًا أقرب مخلوق خارجها.</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>سحق</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>كل بضع مرات إمساك تعيد قلبًا.</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>الأفعى</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>ثلاثة قلوب، وكل الخيارات مفتوحة.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>الأصلة</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>طويلة منذ البداية، لحلقات ضخمة.</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>الحية الرقطاء</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>قصيرة وشرسة، بقلبين فقط.</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>ثعبان الحليب</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>ينسلّ عبر نفسه، ويعيش للطعام.</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>ثلاثة عوالم، في كل منها ثلاث غرف وزعيم.</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>تأتي مخلوقات أكثر معًا.</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>تمنحك الغرف وقتًا أقل.</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>الزعيم المهزوم لا يعطي قلبًا.</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>كل اصطدام يكلّف قلبًا.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>سُم</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>بعد بضع وجبات، تبتلع عضّتك التالية مخلوقًا.</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>بصقة</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>تبصق قطعة على مخلوق أمامك مباشرة.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>حفر</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>مرة في كل غرفة، تحفر عبر جدار بدل الاصطدام.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>تحديق</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>يتجمّد المخلوق الذي أمامك مباشرة.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>خطفة</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>الاستدارة الحادة تخطف مخلوقًا بجانبك.</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>طعم كريه</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>كل ما يقطعك أو يؤذيك ينفجر.</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>أنياب جانبية</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>تخطف المخلوق المصعوق الذي تمر به.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>نطحة</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>بعد اندفاع مستقيم طويل، تحطّم مخلوقًا في طريقك.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>تعطّش</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>كل بضع عضّات تعيد قلبًا.</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>تفاحة ذهبية</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>كل بضع وجبات تكون واحدة ذهبية: أثمن، وتصعق الغرفة كلها.</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>نشوة السكر</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>وجبة تلي أخرى سريعًا تفجّر مخلوقًا قربها.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>تعافٍ</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>وجبات كثيرة تعيد قلبًا.</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>ينمو تفاح أكثر في كل غرفة.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>طُعم</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>المخلوقات القريبة من الطعام تتوقف لتشمّه.</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>قنبلة البذور</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>التفاحة التي تأكلها تنفجر وتفجّر المخلوقات قربها.</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>بطن ممتلئ</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>ما دمت طويلًا، يكلّفك الأذى قطعًا بدل قلب.</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>وفرة</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>بين حين وآخر ينمو قلب في الغرفة.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>الطوق</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>الجسم</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>الناب</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>لُعبت هذه الرحلة بالطبعة %1، وهذا الإصدار لا يعرفها.</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>هزمت الزعماء الثلاثة</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>الخيار عند الخطوة %1 غير معروض.</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>تنطلق الأفعى في اتجاه مسدود عند الخطوة %1.</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>يحتاج الزعيم إلى خليتين في خليتين فارغتين.</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>لا يمكن أن يحتوي اللغز على مخلوقات.</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>أغلق حلقة حول الطعام أو المخلوقات لتمسكها. الجدران تساعد.</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>طوق!</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>طوق مزدوج!</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>طوق ×%L1!</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>أوسع من أن تُمسك</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>الوقت ينفد!</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>القلوب: %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1 يضرب الأعمدة %L2 إلى %L3، الصفوف %L4 إلى %L5. الحركات المتبقية: %L6.</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>الحركة التالية لـ%1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>الرتبة %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>اصمد حتى ينتهي الوقت. الإمساك يقصّره.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>الخطر: %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>يلزم طول %L1</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>اصطدامات بلا خسارة قلب: %L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>لم تصادفه بعد</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>أول ضربة في الغرفة ترتد وتعيد قلبًا.</translation>
    </message>
</context>
</TS>
