<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Snake</name>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>Русский</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Змейка</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Новая игра…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>&amp;Ещё раз</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Смотреть повтор</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Рекорды</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Параметры</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Скорость</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>Сквозь с&amp;тены</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>&amp;Ускорение</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Во весь экран</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;О программе</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 мс</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>Змейка. Без команды открывает окно игры.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>Язык для этого запуска: %1.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>Допустимые значения --%1: %2.</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>Для «%1» нужен хотя бы один файл.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>Неожиданный аргумент «%1». См. --help.</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>«%1» не принимает параметры игры.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Не удалось записать вывод.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>Нет дисплея, чтобы открыть окно. Что работает без него, см. в --help.</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>В --size нужны ширина и высота, например 20x15.</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>Играть в этом режиме: %1.</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>Играть на пустом поле этого размера.</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>Миллисекунд на ход.</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>Выход за край ведёт к противоположному краю.</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>Начальная длина змейки.</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>Число, от которого зависит, где появится еда.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>Для «%1» нужно целое число от %2 до %3.</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>Проиграть каждый повтор и вывести итоговое состояние.</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>Вывести все сохранённые игры как повторы, начиная с новых.</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>Ведите змейку к еде. Каждый кусочек даёт очко и удлиняет змейку. Игра кончается, если она врежется в стену или в себя. Заполните поле, чтобы победить.</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>Можно нажать два поворота наперёд, поэтому быстрый разворот всегда удаётся.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>About</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Свободная программа под лицензией MIT, создана на Qt %1.</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>Переводы с английского выполнены моделью ИИ.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>Эта клавиша нужна окну. Выберите другую.</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>Клавиша %1 была занята действием «%2», теперь у него %3.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Нажмите новую клавишу или Esc, чтобы оставить прежнюю.</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>Выберите клавишу для замены. Важно её положение, а названия даны по раскладке США.</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Рекорд %L1</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Свой вариант</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Скорость:</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>&amp;Размер поля:</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>Количество &amp;еды:</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>По размеру &amp;окна</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Имя игрока:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Язык:</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>Рекордов пока нет.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Категория</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>Очищает эту таблицу. Игры не удаляются, действие можно отменить.</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>Нажмите клавишу направления</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>Место %L1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>Сохранённый повтор повреждён.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>Файл %1 создан более новой версией и оставлен как есть.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>Файл %1 повреждён.</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>Папка %1 заполнена или доступна только для чтения.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Не удаётся прочитать файл: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Файл больше %1 МиБ.</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>Файл %1 занят другой программой.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>Не удаётся записать %1.</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>Часть настроек повреждена. Старый файл сохранён как %1.</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>Не удалось сохранить настройки. %1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>Не удалось сохранить игру. %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Длина %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>Без укусов</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Сквозь стены</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Задание дня</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Пошагово</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Автопилот</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln фрукт</numerusform>
            <numerusform>%Ln фрукта</numerusform>
            <numerusform>%Ln фруктов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln змейка</numerusform>
            <numerusform>%Ln змейки</numerusform>
            <numerusform>%Ln змеек</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>Удар о стену</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>Столкновение с собой</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>Удар о другую змейку</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>Поле заполнено</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>Повтор создан более новой версией: «%1» не распознано.</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>Значение «%1» отсутствует или неверно.</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>Ход %1 — «%2», а не U, D, L или R.</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>Повтор обрезан или повреждён: ошибка JSON в строке %1.</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>Это не повтор «Змейки» (JSON в UTF-8).</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>Повтор создан более новой версией.</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>Результат в файле не соответствует ходам: отличается «%1».</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>Число змеек в повторе должно быть от 1 до %1.</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>Ходы продолжаются после конца игры, на такте %1.</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>Змейка %1 ходит на такте %2, уже после столкновения.</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>Змейка %1 жива, но на такте %2 у неё нет хода.</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>Змейка %1 идёт назад на такте %2.</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>Размер поля — %1×%2, а число клеток на стороне должно быть от %3 до %4.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Ползком</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Спокойно</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Умеренно</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>Очень быстро</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Молния</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложно</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>Ешьте, растите, избегайте стен и своего хвоста.</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>Детям</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>Крошечная змейка и много времени на поворот.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Аркада</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>Широкое поле и скорость с первого хода.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Луг</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>Неспешная прогулка по большому полю.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Дзен</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>Скользите поверх себя. Остановят только стены.</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>Уровню нужен %n старт с меткой &gt; &lt; ^ или v.</numerusform>
            <numerusform>Уровню нужно %n старта с меткой &gt; &lt; ^ или v.</numerusform>
            <numerusform>Уровню нужно %n стартов с меткой &gt; &lt; ^ или v.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>На уровне нет клетки для еды.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Сад</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Ночь</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Те&amp;ма</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Звук</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>Те&amp;ма:</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>Меньше &amp;анимации</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Громкость:</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Кубики</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Контрастная</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>В клетку</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Неон</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Карманная</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>Повторы игр</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>&amp;Гонка со своим рекордом</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>Со&amp;хранить повтор…</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Проверка повтора…</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>Сначала наберите очки на этом поле. Потом можно будет устроить гонку с призраком той игры.</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>Повтор или уровень, который нужно открыть.</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>Сегодня у всех одна и та же игра.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Серия: %Ln день</numerusform>
            <numerusform>Серия: %Ln дня</numerusform>
            <numerusform>Серия: %Ln дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Сыграно игр</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Средний счёт</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>Лучшее время до %L1</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>Здесь пока нет игр.</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>Топ-10</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>Призрак %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>Вы его обошли</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Вровень</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>Впереди на %1&#xa0;с</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>Позади на %1&#xa0;с</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Вне зачёта</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>Эта игра открыта в другом окне.</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>Финал</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Доиграть</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>Счёт за %Ln игру; линия — рекорд</numerusform>
            <numerusform>Счёт за последние %Ln игры; линия — рекорд</numerusform>
            <numerusform>Счёт за последние %Ln игр; линия — рекорд</numerusform>
        </translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>Уровни «Змейки»</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>&amp;Автопилот</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>Показывать пу&amp;ть</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>Ре&amp;дактор уровней</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>На сенсорном экране</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Всегда</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Никогда</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>Для solve: сколько игр сыграть.</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>Для solve: папка для повторов.</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>Играть на уровне из этого файла.</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>Укажите либо --size, либо --level.</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>Сыграно: %L1 из %L2, побед: %L3, ходов в среднем: %L4</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>Запустить автопилот, перебирая значения seed по порядку.</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>Во что ещё сыграть</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Особые правила</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Игрок %L1</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>&amp;Пошагово: один ход на нажатие</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>&amp;Кнопки-стрелки:</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Портал</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Название:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ширина:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>В&amp;ысота:</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>Стрелки — курсор · Пробел или Shift+стрелки — рисовать · Delete или правый клик — стереть</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>Со&amp;здать</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>&amp;Испытать уровень</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Симметрия слева и справа</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Симметрия сверху и снизу</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Приблизить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Отдалить</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>&amp;Весь уровень</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>Редактор уровней</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>Сохранить изменения в этом уровне?</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Поединок</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Мои уровни</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>Сонный</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Осторожный</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Хитрый</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Люди</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Нужно побед</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Закрыто</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Чистое поле</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>Пустое поле того размера, что задан в настройках.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Черновик</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>Нарисуйте свой лабиринт. Сохранённые уровни появятся здесь.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Время вышло</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 выигрывает матч!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 выигрывает раунд</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Новый раунд</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Игра до %L1</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>Нажмите направление, чтобы играть</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Осталось %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Финиш</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>Три звезды — за %1</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>В редактор</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>Змейка %L1</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Выжила</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>Уровень готов к игре.</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>До затенённых клеток не добраться.</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>В файле нет схемы уровня.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Строка %1, столбец %2: %3</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>Ряд %1, столбец %2 уровня: %3</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>Неизвестный символ «%1».</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>Длина ряда не такая, как у первого (%1 вместо %2).</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>Портал %1 должен встречаться ровно дважды.</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>На старте нет места для змейки длиной %1.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Телепорт</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>Еда появляется парами. Съешьте одну — выйдете из другой.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Реверс</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>После еды голова и хвост меняются местами.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Бонус</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>После каждого пятого кусочка появляется жук. Чем раньше его поймать, тем больше очков.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Яд</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>Мухоморы отнимают два звена и два очка.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Завалы</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>После каждого второго кусочка где-то вырастает стена.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Беглец</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>Еда бродит и убегает, когда вы рядом.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>Видно только то, что рядом с головой. Еда светится.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>Наберите как можно больше очков за 60 секунд.</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>Голова: столбец %L1, ряд %L2. Направление: %3.</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>Еда: столбец %L1, ряд %L2.</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>Нет пути: %1.</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>Поле, %1</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>Старт, вверх</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>Старт, вправо</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>Старт, вниз</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>Старт, влево</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Портал %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Ряд %1, столбец %2: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>Сейф</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>Плетёнка</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Кладка</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Мишень</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Бабочка</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>Крепость</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>Микросхема</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Колизей</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Дворик</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Перекрёсток</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Четыре угла</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Четверо ворот</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>Меандр</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Прилив</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Соты</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Песочные часы</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Острова</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>Весёлый Роджер</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Катакомбы</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Зазеркалье</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Фруктовый сад</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Колонны</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Боковые двери</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Слалом</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Улыбка</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Улитка</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Снежинка</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>Лестницы</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Сердечко</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Коммутатор</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>Три дорожки</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>Робот</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>Метро</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Мельница</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Кротовые норы</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>Две низкие изгороди и много места.</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>Четыре уголка обрамляют лужайку.</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>Доброе лицо, а за улыбкой — еда.</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>Выйдите в одну дверь — войдёте в противоположную.</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>Петляйте между рядами деревьев.</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>По ту сторону зеркала ведут только порталы.</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>Четыре крыла кружат вокруг одной оси.</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>Проскользните в сердце сверху или снизу.</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>Две дороги пересекаются, и обеим нет конца.</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>Любой путь лежит через узкую горловину.</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>Прыгайте через порталы по четырём островам.</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>Волны уходят за один край и набегают с другого.</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>Еда садится на обе пары крыльев.</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>В хранилище нет двери, зато есть порталы.</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>Бегите по швам бесконечной стены.</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>Каждое кольцо открыто там, где закрыто предыдущее.</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>Огибайте ворота то слева, то справа.</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>Нырните в один глаз — вынырнете из другого.</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>Поднимитесь за верхний край — окажетесь внизу.</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>Пересеките двор, чтобы попасть в башню.</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>Внутрь — по спирали, наружу — через портал.</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>То сверху, то снизу, и края не помеха.</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>У каждого луча есть свой закуток.</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>Четыре линии связывают пять длинных залов.</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>Петляйте между ячейками бесконечного улья.</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>Выход из черепа — между зубами.</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>Следуйте завиткам древнего орнамента.</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>Идите по дорожкам или прыгайте между контактами.</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>Тоннели и пересадки связывают все платформы.</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>Узкие ходы, долгие обходы и портал в центре.</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>Круглая арена: в углу не спрячешься.</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>Подрежьте соперника за колонной.</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>Уйдите в ворота и нападите с тыла.</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>Соперник может выйти из любого портала.</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>Держите двор или обходите его дозором.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>Вывести рекорд каждой категории.</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Своя игра</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>Изменения вступят в силу со следующей игры.</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>Начальная &amp;длина:</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>Змейка может &amp;укусить себя</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>Правила задания дня одинаковы для всех.</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>Гонка идёт по правилам призрака.</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>Побить: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln очко</numerusform>
            <numerusform>%Ln очка</numerusform>
            <numerusform>%Ln очков</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>Победа с отрывом в %1!</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>Призрак победил с отрывом в %1</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>В режиме «%1» своя скорость.</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>У этого лабиринта свои края.</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>Тренировка идёт по правилам повтора.</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>В поединке нет пошагового режима.</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>С&amp;ложность</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln игрок</numerusform>
            <numerusform>%Ln игрока</numerusform>
            <numerusform>%Ln игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Сид %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>Добавить игры из экспорта, резервной копии или повтора.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Создание копии…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>Ваши игры и уровни сохранены в %1.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Восстановление…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>Добавлено игр: %L1. Уже было: %L2. Добавлено уровней: %L3.</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>Резервные копии «Змейки»</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>Это канал или устройство, а не файл.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>Идёт игра</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>Это не задание дня за указанную дату.</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>Сохранённые игры были повреждены. Восстановлено: %L1. Потеряно или осталось без повтора: %L2. Старый файл сохранён как %3.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Создать резервную &amp;копию…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Восстановить…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>Это не повтор «Змейки»: число значений превышает %L1.</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>Все игры сохраняются. Смотрите повтор, обгоняйте призрака или боритесь за новую медаль.</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>Это правила игры «Свой вариант». Другие игры их не меняют.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Ваш рекорд</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>Съешьте %Ln фрукт, чтобы пройти.</numerusform>
            <numerusform>Съешьте %Ln фрукта, чтобы пройти.</numerusform>
            <numerusform>Съешьте %Ln фруктов, чтобы пройти.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Рекорда пока нет</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ещё не сыграно</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>Друзья и боты</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>Счёт призрака</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Раунд %L1</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>Поле, змейка и сколько угодно еды. Настройте их в «Правилах».</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>Другие режимы</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>Другие поля и скорости, каждое в своём стиле.</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Рисуйте и играйте</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>Ваша змейка</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>Без цели: играйте со своей сложностью и особыми правилами.</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>Нарисовать уровень</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>Нет повтора</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Правила…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Сюрприз</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>Выбирает особые правила за вас.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Узор</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Фрукт</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>Отменить сброс</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Сменить имя…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Повтор</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln игра</numerusform>
            <numerusform>%Ln игры</numerusform>
            <numerusform>%Ln игр</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Кто сыграл эту игру?</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>Ваша игра — с того же места</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>Одно нажатие — один ход</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%1 за %L2</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>Рекорд повторён</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>На %L1 больше прежнего</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>До рекорда: %L1</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>Геймпад: Y — к кнопкам</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>В&amp;аша змейка…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>Цель %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>Цель достигнута</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Вчера</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Бронза</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Серебро</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Золото</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Введите имя</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>Введите другое имя</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Голубой</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Мятный</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтый</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>Рыжий</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Розовый</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Лиловый</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Бурый</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>Жемчуг</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Графит</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Ромбы</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Кольца</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Кресты</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Квадраты</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Сердца</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Яблоко</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Вишня</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Клубника</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Апельсин</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Банан</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Груша</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Виноград</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Арбуз</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>Вывести код каждого повтора для чата.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Рывок</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>&amp;Две клавиши: повороты влево и вправо</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>Прошедший день не идёт в серию.</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>Следующее через %L1 ч %L2 мин</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>Рекорда пока нет</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 побеждает с отрывом в %2</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>В игре на время нет особых правил и пошагового режима.</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Попытка %L1</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 за %2</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>На %1 с быстрее прежнего</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>На %1 с медленнее рекорда</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>На время</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>Съешьте на время 25, 50, 100 или все яблоки.</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>Побеждает наименьшее игровое время. F2 — сразу заново.</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Трофеи</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>Трофеи: %L1 из %L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 в игре</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>В этой картинке нет игры. Некоторые чаты её удаляют: попросите код.</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>Во вставленном тексте нет кода «Змейки».</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1. Побьёте?</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>Переиграть последние 3 с</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>Переиграть оттуда</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>Новый трофей: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Приготовьтесь…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>На зубок</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>Наберите одно очко.</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Перекус</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>Наберите 10 очков за игру.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Пир горой</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>Наберите 50 очков за игру.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Сотня</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>Наберите 100 очков за игру.</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>Анаконда</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>Наберите 250 очков за игру.</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>На пьедестале</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>Возьмите бронзу в «Классике».</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>Серебряная чешуя</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>Возьмите серебро в «Классике».</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>Золотой полоз</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>Возьмите золото в «Классике».</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>Большой шлем</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>Все 4 золота в «Классике».</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Аншлаг</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>Заполните всё поле.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Завсегдатай</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>Сыграйте 25 игр.</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>Фанат</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>Сыграйте 500 игр.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Урожай</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>Наберите 1000 очков.</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>Ненасытность</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>Наберите 10 000 очков.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Ранняя пташка</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>Сыграйте задание дня.</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>Ударная неделя</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>Продержите серию 7 дней.</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>Неугасимое пламя</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>Продержите серию 30 дней.</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>Выход есть</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Следопыт</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>Гроза Минотавра</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>Звёздное небо</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>Соберите 90 звёзд.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>Время пошло</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>Завершите игру на время.</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>Спидраннер</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>Возьмите золото в игре на время.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Марафон</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>Пройдите все 4 игры на время.</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>С изюминкой</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>10 очков с особым правилом.</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>Всё кувырком</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>По 10 очков с 8 особыми правилами.</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>Коктейль</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>25 очков с 3 особыми правилами сразу.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>Ловец призраков</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>Наберите 25 очков в гонке.</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Живчик</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>Выживите в раунде с Осторожным.</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>Хитрее лисы</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>Выживите в 10 раундах с Хитрыми.</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>Без призрака</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>Призрак рекорда</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>Вставить код</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>Вставь это в «Змейку» и обгони меня:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>Открой в «Змейке» и обгони меня</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>Игра слишком длинная для кода: отправьте её картинку.</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>Картинка сохранена в %1.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>Код изменён. Попросите его ещё раз.</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>Слишком длинно для кода. Отправьте файлом.</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>Код обрезан. Скопируйте его целиком.</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>Код создан более новой версией.</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>Все яблоки</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln яблоко</numerusform>
            <numerusform>%Ln яблока</numerusform>
            <numerusform>%Ln яблок</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Финиш за %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Счёт: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1: финиш за %2</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1: счёт %2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>Добавить особое правило; можно указать несколько раз: %1.</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>картинки с результатами</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>Эта строка не сохранится.</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>Сохранено в разделе «Игры», «Мои уровни».</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Сохранено.</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Автор:</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>Отметьте правила, которые задаёт уровень.</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>&amp;Стиль:</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>Сквозь с&amp;тены:</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>На выбор игрока</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>This level has its own speed.</source>
        <translation>У этого уровня своя скорость.</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>У этого уровня свои края.</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>Особые правила задаёт этот уровень.</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>Стиль «%1» неизвестен.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Уровень пройден!</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Ещё…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>Ремикс</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>&amp;Копировать как код</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Переименовать…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>П&amp;оказать папку</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 (ремикс)</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Удалить «%1»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>Не удалось удалить «%1».</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>Чтение остановлено. Строк подряд без игры: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>Последний путь к спасению вёл от кольца по точкам, за %Ln ход до столкновения.</numerusform>
            <numerusform>Последний путь к спасению вёл от кольца по точкам, за %Ln хода до столкновения.</numerusform>
            <numerusform>Последний путь к спасению вёл от кольца по точкам, за %Ln ходов до столкновения.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>Держите %1 для ускорения</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>Видавший виды</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>По 10 очков с 20 особыми правилами.</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>&amp;Быстрый автопилот</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>Вызов скопирован. Отправьте его другу, чтобы он вставил его в «Змейку».</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>Уровню нужен старт.</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>Старт направлен в стену.</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>Двери во внешней стене работают у всех, только если для «Сквозь стены» выбрано «Да».</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>Еда в тупике — верная гибель.</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>Каждому объекту «%1» нужен свой объект «%2».</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>Допустимые значения «%1»: %2.</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>Особое правило «%1» неизвестно. Известные: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>«%1» должно быть одним словом, например %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«%1» указано дважды.</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>«%1» не распознано. Строка над схемой начинается с одного из слов: %2.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Еда</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Лимит времени</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>«%1» и «%2» несовместимы.</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>Прошедший день</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>Удар о препятствие</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>На поворотах остаются стрелки: наедете — и они вас повернут.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Мосты</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>По мосту можно проползти над собой.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Сыр</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>В вашем теле есть дырки, и в них можно проскользнуть.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Ящики</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кубик</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>Еда появляется волнами от одного до шести кусочков.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Ворота</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>Ворота открываются и закрываются в такт. Перед закрытием они желтеют.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>Каждый кусочек переносит вас на другой слой. Бледные части тела можно пересекать.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Магнит</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>Еда поблизости сама плывёт в рот.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Мины</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>После каждого кусочка появляется мина. Приблизитесь — загорится фитиль.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Замок</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>Метка ящика</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Стрелка</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Ворота</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Мост</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Мина</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Мухомор</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Жук</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Щит</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Покой</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>Вам ничто не навредит. Упёршись в преграду, змейка просто ждёт.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Щиты</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Статуя</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>После каждого кусочка остаётся ваша каменная копия. Позже она рассыпается.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Шипы</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>Вы растёте, а рядом с телом вырастают смертельные шипы.</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1: столбец %L2, ряд %L3.</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>Направление входа: %1.</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>Следующий ход задаёт стрелка: %1.</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>Рядом мина с горящим фитилём.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>Осталось еды в этой волне: %L1.</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>Нижний слой.</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>Верхний слой.</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>Ожидание.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>Толкните ящик на еду в клетке, чтобы освободить её.</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>Сначала возьмите ключ. Замок твёрд, как стена.</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>Отражение движется и ест вместе с вами. Когда затвердеет, не врежьтесь.</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>Ешьте с открытой стороны. Щит твёрд, как стена.</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>Код скопирован. Друг может вставить его в игру.</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Приключение</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>Пятьдесят этапов в пяти мирах, по три звезды за каждый.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Головоломки</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>Ни таймера, ни случайностей: думайте, отменяйте ходы, ищите путь.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Поиск решения…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>Задача:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>У этапа свои правила. Ваши действуют в лабиринтах раздела «Другие режимы».</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>Этап пройден!</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>Мир пройден!</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>Новый узор для змейки: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>Следующий этап</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>Следующий мир</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>Путь домой</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>У этого уровня свои правила.</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Конец</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>Наконец-то дома! Позади %Ln игра и %1 в пути. Спасибо за игру!</numerusform>
            <numerusform>Наконец-то дома! Позади %Ln игры и %1 в пути. Спасибо за игру!</numerusform>
            <numerusform>Наконец-то дома! Позади %Ln игр и %1 в пути. Спасибо за игру!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>Три звезды за %Ln ход</numerusform>
            <numerusform>Три звезды за %Ln хода</numerusform>
            <numerusform>Три звезды за %Ln ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>Три звезды за %Ln очко</numerusform>
            <numerusform>Три звезды за %Ln очка</numerusform>
            <numerusform>Три звезды за %Ln очков</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>С подсказкой — одна звезда</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>Одна звезда за прохождение</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>На три звезды — ещё %Ln секунда</numerusform>
            <numerusform>На три звезды — ещё %Ln секунды</numerusform>
            <numerusform>На три звезды — ещё %Ln секунд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>На две звезды — ещё %Ln секунда</numerusform>
            <numerusform>На две звезды — ещё %Ln секунды</numerusform>
            <numerusform>На две звезды — ещё %Ln секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Новое: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Головоломка</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Следующая</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>Дойдите до этого лабиринта в приключении, чтобы открыть его.</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>Чтобы носить этот узор, пройдите мир приключения: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>Нужно %L1 ★</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln звезда</numerusform>
            <numerusform>%Ln звезды</numerusform>
            <numerusform>%Ln звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>Чтобы открыть, пройдите предыдущие этапы.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Мешает собственное тело.</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>Туда пути нет.</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>Отсюда решения нет. Отмените %Ln ход.</numerusform>
            <numerusform>Отсюда решения нет. Отмените %Ln хода.</numerusform>
            <numerusform>Отсюда решения нет. Отмените %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>Следующий ход: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>Тупик! Отмените ход и попробуйте иначе.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Доберитесь до выхода.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>Пройдите этап.</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>Пройдите 10 этапов.</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>Пройдите 30 этапов.</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>Млечный Путь</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>Соберите все 150 звёзд.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Странник</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>Пройдите один мир.</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Возвращение</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>Пройдите все пять миров.</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>Эврика!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Решите головоломку.</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>Мыслитель</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>Решите 15 головоломок.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Гений</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>Решите все 30 головоломок.</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>Ход в ход</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>10 головоломок без лишних ходов.</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>Прочитать поле вслух</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>Для «%1» нужно «%2».</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>В уровне может быть только что-то одно: %1.</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>В головоломке не может быть особого правила «%1».</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>Уровню нужна еда или выход.</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>С подсказкой</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>Съесть</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Собрать</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Выжить</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>Опередить бота</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>Продержитесь %1.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>Съешьте %Ln фрукт раньше соперника.</numerusform>
            <numerusform>Съешьте %Ln фрукта раньше соперника.</numerusform>
            <numerusform>Съешьте %Ln фруктов раньше соперника.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>Съешьте всю еду.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>Съешьте %Ln фрукт и ползите к выходу.</numerusform>
            <numerusform>Съешьте %Ln фрукта и ползите к выходу.</numerusform>
            <numerusform>Съешьте %Ln фруктов и ползите к выходу.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>Съешьте всю еду и ползите к выходу.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>Головоломка решается за %Ln ход.</numerusform>
            <numerusform>Головоломка решается за %Ln хода.</numerusform>
            <numerusform>Головоломка решается за %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>У головоломки нет решения.</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>Поиск решения прерван: слишком много вариантов.</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>Соперник был быстрее</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Плита</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1 (закрыто)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (открыто)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Голова</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>Звено %L1</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Хвост</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>Ряд %L1: %2.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Листья</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>Солнца</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>Снежинки</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>Шестерёнки</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Луны</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Пещеры</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Дюны</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Мороз</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Мастерская</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>Яблочный вор</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>Чёрный ход</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>Плотный обед</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>Оба конца</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>Клубок</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Доставка</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Десерт</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>Сначала диета</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Звонок</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>Восьмёрка</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>Первый толчок</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Погоня за золотом</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>Голова или хвост</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>Тут и там</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>Полдень</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Придержи дверь</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Дом</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>Ледяные ворота</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Каток</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Замочная скважина</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>Свет фонаря</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>На выход</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>Перекус</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>Длинно и коротко</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>Дотянуться</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Переезд</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>По соседству</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Оазис</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>В одну сторону</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>Эстакада</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Пикник</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>Затор</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>Срочный заказ</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Короткий фитиль</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>Гонка на коньках</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>Каморка</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>Снежный шар</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>Особая посылка</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Паровоз</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>Хвостом вперёд</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>Дракон</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>Старое дерево</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>Пирамида</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>Колодец</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>Узелок</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>Два уха</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>Два ключа</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>Путь наружу</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>Не с той стороны</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>Съешьте все яблоки на лужайке. Новых не будет.</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>Наешьтесь, чтобы открыть выход, и ползите в него.</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>В саду вор. Достигните цели раньше него.</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>Оберите старое дерево и спрячьтесь в дупле.</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>Один ключ — один замок, и в каждом замке еда.</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>Мухомор отнимает два очка и часть хвоста.</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>Продержитесь, пока не спадёт жара.</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>Отоприте гробницу, заберите клад и уйдите через вершину.</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>Стрелка поворачивает вас туда, куда указывает.</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>Ворота то открыты, то закрыты. Успейте проскочить.</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>Два катка, два конькобежца и один победитель.</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>Кто-то встряхнул шар. Держитесь, пока не уляжется снег.</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>Толкните по ящику на каждую метку, чтобы освободить еду.</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>По мосту можно переползти через себя.</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>Выполните заказ раньше соседней мастерской.</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>Грузите ящики и топите котёл. Поезду пора в путь.</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>В тумане видно только еду и то, что рядом.</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>Приблизитесь к мине — она загорится, а потом взорвётся.</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>В той же тёмной пещере копает хитрый соперник.</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>Ограбьте дракона, отоприте его крылья и ускользните у него за спиной.</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>Долгий путь позади, и ужин готов.</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>Выход откроется, когда вся еда будет съедена.</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>Голова может идти вплотную за хвостом.</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>Двери открыты, пока вы лежите на всех плитах.</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>Четыре плиты, а длины — впритык.</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>С каждым укусом места всё меньше.</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>Толкните ящик на метку, чтобы освободить еду.</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>Возьмите ключ и откройте замок с едой.</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>От плиты до двери далеко.</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>Стрелка поворачивает вас, если не ползти ей навстречу.</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>Мухомор укорачивает вас на два звена.</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>Стрелка не направит вас в собственное тело.</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>Самое трудное — зайти за ящик.</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>Войдите в портал — выйдете из парного в том же направлении.</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>Еда близко, но она подождёт.</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>Змейка может быть в двух местах сразу.</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>Один ключ — один замок. Осторожнее в тесных углах.</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>Прежде чем кусать, посмотрите, где хвост.</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>Войти легко. А кто выпустит?</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>В маленьком ухе развернётся лишь короткая змейка.</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>Ящики тоже проходят через порталы.</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>В маленький угол влезает много змейки.</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>Для одного дела нужна длинная змейка, для другого — короткая.</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>В дверь можно пройти любым концом.</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>Переползите через себя, чтобы зайти к ящику с другой стороны.</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>Не дайте одному ящику помешать другому.</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>Хвост пролезет там, где не пролезет голова.</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>Другие поля и лабиринты</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>ход</numerusform>
            <numerusform>хода</numerusform>
            <numerusform>ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>Пройдите все десять этапов, чтобы получить этот узор для змейки.</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>Шаг назад отменяет ход. Подсказка отнимает звёзды.</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>Что съесть последним?</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>На мосту своё тело не помеха.</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>Четыре игры для компании: до шести игроков и ботов.</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>Последняя змейка</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Лобби</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>Остались только боты</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>Готовы? Пусть каждый нажмёт направление</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Победитель: %1</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Добавить бота</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Убрать: %1</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>Чтобы войти, нажмите свои клавиши или кнопку геймпада</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>Две минуты, побеждает лучший счёт. Врежетесь — станете едой и начнёте с нуля.</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>Стены сжимаются кольцо за кольцом. Побеждает последняя выжившая змейка.</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>Общий счёт и пять жизней на всех. Сталкиваться друг с другом не опасно.</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>Раунд выигрывает последняя выжившая змейка.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Арена</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>Только вы и соперники.</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>Нужны двое: позовите друга или добавьте бота.</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>На этом уровне нет места для стольких змеек.</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Геймпад %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>Тиски</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Вместе</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>Лоб в лоб: %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>Жизней не осталось</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>Счёт равный</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>%1 — последняя выжившая змейка</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1 впереди по очкам: %L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>Меняйте дорожку в середине или по краям.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>До выхода не добраться.</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>Время прохождения; линия — рекорд</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>Ходы до решения; линия — рекорд</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>Три звезды получить невозможно.</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>Звёзды даются, только если есть цель.</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>До еды не добраться.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>Три звезды</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>Не торопитесь.</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>Найдено кодов: %L1. Уровни — в разделе «Мои уровни», игры — в «Истории».</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>Если сохранить её в другом месте, её вернёт пункт «Восстановить» в меню «Игра».</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Сохранить в другом месте…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» уже существует. Заменить?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>Файл «%1» изменён вне редактора.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Оставить оба</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Загрузить заново</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>Это уровень «Сокобана». Змейка движется иначе, поэтому здесь в него сыграть нельзя.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Ещё не пройден</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>Игра друга</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>Файл «%1» не удалён: корзина переполнена или доступна только для чтения.</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>Сохранённые игры повреждены. Читаются: %L1. Потеряны или без повтора: %L2.</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>Поделиться ещё раз можно из «Истории».</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>Вернуть как было</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>Прямо в шипы</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>Столкновение с отражением</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>Удар о клетку</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>Удар о закрытую дверь</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>Удар о закрытый выход</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>Удар о закрытые ворота</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>Удар о замок</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Наезд на мину</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>Прямо в огонь</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>Удар о щит</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>Удар о статую</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Последняя игра</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Измените правила</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>Медленно, без стен</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>Стены смертельны</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>Всё быстрее</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>Сразу очень быстро</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>Сыграйте в «%1», чтобы поставить первый.</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>У экспедиции свои комнаты и правила. Изменить можно только скорость.</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>Играть в эту игру: %1.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Лагерь</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Открыто: %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Экспедиция</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>Окружай и выживай</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>Комната %L1 из %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>Ловите существ в кольца, выбирайте навыки и победите трёх боссов.</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Редкий</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>Достаёт дальше</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>Длится дольше</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>Срабатывает чаще</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>Даёт больше</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>%L1 из %L2 для бонуса</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Вместо: %1</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>Награда: сердце</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>Награда: редкий навык</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>Награда: рынок</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>Поймайте всех существ.</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>Ешьте яблоки или окружайте их.</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>Ловите существ, пока не откроется дальняя дверь.</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>Больше существ</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Сердце</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>Возвращает одно сердце.</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>Стоит %L1 длины</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>Очистите комнату</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>Соберите еду</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Продержитесь</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>Вырвитесь</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>Комната пройдена за %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>Выберите навык</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>Пропустить и вырасти на %L1</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>Купите одно за длину</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>Не покупать</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>Выберите дверь</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Ваши: %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>Лучшее кольцо: ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>Нажмите безопасное направление</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Поход дня</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Коллекция</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>Пройдите комнату %L1, чтобы открыть.</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>Уносят еду цепочкой. Ловите сразу нескольких.</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Муравей</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>Укус муравья</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>Режет ваше тело. Берегите хвост.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Краб</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>Клешня краба</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>Избегайте огня. Поймать можно только хвост.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Дракон</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>Пламя Дракона</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>Хвост Дракона</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>Прыгает через вас. Замыкайте кольцо сразу после прыжка.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Лягушка</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>Ядовитая лягушка</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>Уйдите с отмеченной полосы. Окружите его, когда сядет.</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Ястреб</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>Удар ястреба</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>Слишком колючий. Замкните вокруг него кольцо.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Ёж</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>Укол ежа</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>Ненадолго вылезает из холмика. Будьте рядом.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Крот</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>Когти крота</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>Дайте ему врезаться в стену и окружите.</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>Мангуст</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>Бросок Мангуста</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>Убегает. Загоните в угол или просто съешьте.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Мышь</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>Сначала поймайте стражу, потом её.</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>Царица муравьёв</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>Жало Царицы муравьёв</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>Потерянный сегмент</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>На её слизи не повернуть. Продумайте кольцо.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Улитка</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>Удар о раковину улитки</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Слизь</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>Паутина держит хвост и растягивает вас. Ловите его первым.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Паук</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>Укус паука</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Паутина</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>Уклонитесь от приземления и окружите его до прыжка.</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>Жабий король</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>Прыжок Жабьего короля</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>Ледяную броню пробьёт только тесное кольцо.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Морж</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>Клыки Моржа</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Чешуя</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Жало</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>Хвост жалит существо рядом с собой.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Выползок</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>Хвост оставляет кожу: она замыкает кольца, но не мешает вам.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Бампер</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>Ещё одно столкновение в комнате не стоит сердца.</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>Липкая чешуя</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>Существа прилипают, коснувшись вашего тела.</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>Уворот</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>Время от времени вы сами сворачиваете перед ударом.</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>Большое сердце</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>У вас на одно сердце больше.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>Время от времени урон вам не страшен.</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>Слабая петля</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>Кольцо замыкается и с зазором в одну клетку.</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>Ударная волна</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>Поимка оглушает существ поблизости.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>Зыбучий песок</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>Внутри кольца остаётся песок, который затягивает существ.</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>Цепная реакция</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>Пойманное существо забирает с собой соседей.</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>Широкое кольцо</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>Кольца могут быть вдвое больше, а в комнату вы входите длиннее.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>Вихрь</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>Три поворота в одну сторону кружат голову существам рядом.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Разгон</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>Каждая поимка удлиняет вас до конца комнаты.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Лассо</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>Кольцо затягивает и ближайшее существо снаружи.</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Хватка</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>Несколько поимок возвращают сердце.</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>Уж</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>Три сердца, и любой выбор впереди.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Питон</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>Длинный с самого начала: для огромных колец.</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>Гадюка</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>Короткая и свирепая, но всего два сердца.</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>Молочная змея</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>Проскальзывает сквозь себя и живёт ради еды.</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>Три мира, в каждом три комнаты и босс.</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>Существ одновременно больше.</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>В комнатах меньше времени.</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>Побеждённый босс не даёт сердца.</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>Каждое столкновение стоит сердца.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Яд</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>После нескольких трапез укус проглатывает существо.</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>Плевок</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>Вы плюёте сегментом в существо прямо по курсу.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Подкоп</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>Раз в комнату вы прорываете стену вместо удара.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Взгляд</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>Существо прямо перед вами замирает.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Рывок</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>Резкий разворот хватает существо рядом.</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>Горький вкус</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>Кто вас режет или ранит, лопается.</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>Боковые клыки</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>Вы на ходу хватаете оглушённое существо.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Таран</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>После долгой прямой вы сносите существо на пути.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>Азарт охоты</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>Несколько укусов возвращают сердце.</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>Золотое яблоко</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>Иногда еда золотая: она дороже и оглушает всю комнату.</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Прилив сил</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>Еда сразу после еды лопает существо рядом.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Заживление</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>Много еды возвращает сердце.</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>В каждой комнате растёт больше яблок.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Приманка</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>Существа у еды останавливаются её понюхать.</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>Косточки</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>Съеденное яблоко взрывается и лопает существ рядом.</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>Сытость</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>Пока вы длинны, урон стоит сегментов, а не сердца.</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>Изобилие</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>Иногда в комнате вырастает сердце.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Клык</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>Эта экспедиция сыграна в редакции %1, неизвестной этой версии.</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>Все три босса побеждены</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>Выбор на такте %1 не предлагался.</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>На такте %1 змейка трогается в перекрытом направлении.</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>Боссу нужно два на два свободных поля.</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>В головоломке не может быть существ.</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>Замкните кольцо вокруг еды или существ. Стены помогают.</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>Попался!</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>Сразу два!</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>Кольцо ×%L1!</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>Слишком широко</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>Время на исходе!</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>Сердца: %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1 ударит по столбцам %L2–%L3, строкам %L4–%L5. Осталось ходов: %L6.</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>Следующий ход: %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>Ранг %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>Продержитесь до конца отсчёта. Поимки его сокращают.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Опасность: %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>Нужна длина %L1</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>Столкновений без потери сердца: %L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Ещё не встречалось</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>Первый порез в комнате отскакивает и возвращает сердце.</translation>
    </message>
</context>
</TS>
