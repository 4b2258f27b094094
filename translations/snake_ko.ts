<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>Snake</name>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>스네이크 리플레이</translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>스네이크 레벨</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>한국어</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>스네이크</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>새 게임(&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>다시 하기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>최고 기록과 경주(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>자동 조종(&amp;U)</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>예정 경로 표시(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>리플레이 보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>리플레이 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>순위표(&amp;H)</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>레벨 편집기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>옵션(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>속도(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>벽 통과(&amp;W)</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>가속(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>소리(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>설정(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>게임 방법(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>정보(&amp;A)</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>시스템과 동일</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1ms</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>터치스크린에서</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>항상</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>안 함</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>리플레이 확인 중…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>먼저 이 게임판에서 점수를 내면 그 게임의 고스트와 경주할 수 있어요.</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>스네이크. 명령 없이 실행하면 게임 창을 엽니다.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>버전을 표시합니다.</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>이번 실행에 사용할 언어: %1.</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>solve와 함께: 플레이할 게임 수.</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>solve와 함께: 리플레이를 저장할 폴더.</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>열려는 리플레이 또는 레벨.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 값은 다음 중 하나여야 합니다: %2.</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>“%1”에는 파일이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>여기에는 “%1” 인수를 쓸 수 없습니다. --help를 참고하세요.</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>“%1”에는 게임 설정 옵션을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>출력을 기록할 수 없습니다.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>창을 열 디스플레이가 없습니다. 디스플레이 없이 쓸 수 있는 기능은 --help를 참고하세요.</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size는 20x15처럼 너비와 높이여야 합니다.</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>이 프리셋으로 플레이: %1.</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>이 크기의 빈 게임판에서 플레이합니다.</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>이 파일의 레벨을 플레이합니다.</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>한 칸 이동에 걸리는 밀리초.</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>한쪽 끝으로 나가면 반대쪽에서 나와요.</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>뱀의 시작 길이.</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>먹이가 나올 위치를 정하는 숫자.</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>--size와 --level 중 하나만 지정하세요.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1” 값은 %2부터 %3까지의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>%L2판 중 %L1판 완료, %L3승, 평균 이동 %L4회</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>각 리플레이를 재생하고 최종 상태를 출력합니다.</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>자동 조종으로 시드를 차례로 플레이합니다.</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>저장된 모든 게임을 최신순으로 리플레이로 출력합니다.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>뱀을 움직여 먹이를 먹으세요. 하나 먹을 때마다 1점을 얻고 몸이 길어져요. 벽이나 자기 몸에 부딪히면 게임이 끝나요. 게임판을 가득 채우면 이겨요.</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>방향을 두 번까지 미리 누를 수 있어서 빠른 유턴도 문제없어요.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>방향 전환</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>자동 조종</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>더 즐기기</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>특수 규칙</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>About</source>
        <translation>정보</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>MIT 라이선스의 자유 소프트웨어이며 Qt %1 기반입니다.</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>영어 외의 언어는 AI 모델이 번역했습니다.</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>플레이어 %L1</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>창에서 쓰는 키예요. 다른 키를 고르세요.</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>%1 키를 쓰던 “%2” 동작은 이제 %3 키를 써요.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>새 키를 누르세요. 그대로 두려면 Esc를 누르세요.</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>바꿀 키를 고르세요. 키는 위치 기준이며, 이름은 미국식 키보드를 따라요.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>속도(&amp;S):</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>한 칸 모드: 키를 누를 때마다 한 칸 이동(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>게임판 크기(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>먹이 수(&amp;P):</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>창에 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>플레이어 이름(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>언어(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>테마(&amp;T):</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>방향 버튼(&amp;B):</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>동작 줄이기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>음량(&amp;V):</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>플레이 횟수</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>평균 점수</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>%L1점 최단 시간</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>아직 점수가 없어요.</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>아직 게임이 없어요.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>순위표</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>부문</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>이 순위를 비워요. 게임은 삭제되지 않고, 되돌릴 수 있어요.</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>톱 10</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>추이</translation>
    </message>
    <message>
        <source>History</source>
        <translation>지난 게임</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>경주하기</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>지우개</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>직선</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>시작점</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>포털</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>제목(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>너비(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>높이(&amp;H):</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>방향키: 이동 · Space 또는 Shift+방향키: 그리기 · Delete 또는 우클릭: 지우기</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>레벨 테스트(&amp;T)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>되돌리기(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>좌우 대칭</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>상하 대칭</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>레벨 전체(&amp;W)</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>레벨 편집기</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>이 레벨의 변경 사항을 저장할까요?</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>대전</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>내 레벨</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>잠꾸러기</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>조심쟁이</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>꾀돌이</translation>
    </message>
    <message>
        <source>People</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>승리 라운드 수</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>최고 %L1</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>일일 도전</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>오늘은 모두가 같은 게임을 해요.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>%Ln일 연속</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>빈 들판</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>설정에서 정한 크기의 빈 게임판이에요.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>초안</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>나만의 미로를 그려 보세요. 저장한 레벨이 여기에 나와요.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>시간 종료</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 최종 승리!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 라운드 승리</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>무승부</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>다음 라운드</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1선승</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>고스트 %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>고스트를 이겼어요</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>막상막하</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1초 앞섬</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1초 뒤처짐</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>방향키를 눌러 이어받으세요</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 남음</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>방향키를 눌러 시작하세요</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>%L1위</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>순위 제외</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>이겼어요!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>신기록!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 오버</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>%1 안에 깨면 별 3개</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>편집기로</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>뱀 %L1</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>저장된 리플레이가 손상되었어요.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 파일은 더 새로운 버전용이라 그대로 두었어요.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 파일이 손상되었어요.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>파일이 아니라 폴더예요.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>파일을 읽을 수 없어요: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>파일이 없어요.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>파일이 %1MiB보다 커요.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1에 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>%1 폴더가 가득 찼거나 읽기 전용이에요.</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>다른 프로그램이 %1 파일을 사용 중이에요.</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>그 게임은 다른 창에 열려 있어요.</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>일부 설정이 손상되었어요. 이전 파일은 %1에 보관했어요.</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>설정을 저장하지 못했어요. %1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>게임을 저장하지 못했어요. %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>길이 %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>몸 통과</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>벽 통과</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>가속</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>경주</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>한 칸씩</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>먹이 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>뱀 %Ln마리</numerusform>
        </translation>
    </message>
    <message>
        <source>Up</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>벽에 충돌</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>자기 몸에 충돌</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>다른 뱀과 충돌</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>게임판을 다 채움</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>생존</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>레벨을 플레이할 수 있어요.</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>어둡게 표시된 바닥에는 갈 수 없어요.</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>더 새로운 버전에서 만든 리플레이예요. “%1” 항목을 알 수 없어요.</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>“%1” 항목이 없거나 값이 잘못되었어요.</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>파일에 레벨 그림이 없어요.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1행 %2열: %3</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>%1번째 이동(“%2”)이 U, D, L, R 중 하나가 아니에요.</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>리플레이가 잘렸거나 손상되었어요. JSON %1행에 오류가 있어요.</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>스네이크 리플레이(UTF-8 JSON)가 아니에요.</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>더 새로운 버전에서 만든 리플레이예요.</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>파일의 결과가 실제 이동 결과와 맞지 않아요. “%1” 값이 달라요.</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>리플레이에는 뱀 1~%1마리의 이동이 있어야 해요.</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>게임이 끝난 뒤에도 %1틱에서 이동이 이어져요.</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>%1번 뱀이 충돌한 뒤인 %2틱에 움직여요.</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>%1번 뱀이 살아 있는데 %2틱에 이동이 없어요.</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>%1번 뱀이 %2틱에 거꾸로 움직여요.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>레벨의 %1행 %2열: %3</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>게임판이 %1×%2인데, 각 변은 %3~%4칸이어야 해요.</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>“%1” 문자를 알 수 없어요.</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>이 행의 길이가 첫 행과 달라요(%2칸이 아닌 %1칸).</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>%1 포털은 정확히 두 번 나와야 해요.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>엉금엉금</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>느림</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>느긋함</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>적당함</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>빠름</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>매우 빠름</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>번개</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>전문가</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>먹고 자라면서 벽과 내 꼬리를 피하세요.</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>어린이</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>뱀은 작고, 방향을 바꿀 시간은 넉넉해요.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>아케이드</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>넓은 게임판에서 처음부터 빠르게 달려요.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>초원</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>넓은 들판을 천천히 산책해요.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>명상</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>내 몸 위를 지나갈 수 있어요. 벽만 조심하세요.</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>시작점에 길이 %1의 뱀이 들어갈 자리가 없어요.</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>레벨에 &gt; &lt; ^ 또는 v로 표시한 시작점이 %n개 필요해요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>레벨에 먹이를 놓을 칸이 없어요.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>워프</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>먹이가 쌍으로 나와요. 하나를 먹으면 다른 쪽으로 나와요.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>반전</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>먹으면 머리와 꼬리가 바뀌어요.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>보너스</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>먹이 5개마다 딱정벌레가 나와요. 빨리 잡을수록 점수가 높아요.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>독</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>독버섯을 먹으면 몸 2마디와 2점을 잃어요.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>잔해</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>먹이 2개마다 어딘가에 벽이 생겨요.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>도망</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>먹이가 돌아다니다가 다가가면 도망쳐요.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>안개</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>머리 주변만 보여요. 먹이는 빛나요.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>질주</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>60초 동안 최대한 많은 점수를 내세요.</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>머리는 %L1열 %L2행. 방향: %3.</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>먹이는 %L1열 %L2행.</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>막힌 방향: %1.</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>게임판, %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>내 이름</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>시작점, 위쪽 방향</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>시작점, 오른쪽 방향</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>시작점, 아래쪽 방향</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>시작점, 왼쪽 방향</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>포털 %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1행 %2열: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>한 칸 뒤로</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>재생/일시 정지</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>한 칸 앞으로</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>슬로 모션</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>이어받기</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>최근 %Ln판의 점수. 선은 그때까지의 최고 기록</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>블록</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>고대비</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>정원</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>모눈</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>네온</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>밤</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>종이</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>포켓</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>은행 금고</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>바구니 짜기</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>벽돌담</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>과녁</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>나비</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>성채</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>회로 기판</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>콜로세움</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>안뜰</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>교차로</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>첫걸음</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>네 모퉁이</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>사대문</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>뇌문</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>밀물</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>벌집</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>모래시계</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>섬마을</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>해적 깃발</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>미궁</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>거울 나라</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>과수원</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>기둥</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>옆문</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>슬랄롬</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>스마일</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>달팽이 집</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>눈송이</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>계단</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>두근두근</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>교환대</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>3차선</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>양철 로봇</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>지하철</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>풍차</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>웜홀</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>낮은 울타리 둘, 자리는 넉넉해요.</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>네 개의 꺾쇠가 잔디밭을 둘러싸요.</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>다정한 얼굴, 미소 뒤에 먹이가 있어요.</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>한쪽 문으로 나가 반대쪽 문으로 들어와요.</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>늘어선 나무 사이를 누비세요.</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>거울 저편은 포털로만 갈 수 있어요.</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>네 날개가 축 하나를 돌아요.</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>위나 아래에서 하트 속으로 들어가세요.</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>끝없는 두 길이 만나요.</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>무엇이든 잘록한 허리를 지나야 해요.</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>포털로 네 섬을 오가세요.</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>파도가 한쪽으로 나가 반대쪽에서 밀려와요.</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>두 쌍의 날개에 먹이가 내려앉아요.</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>금고에 문은 없지만 포털은 있어요.</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>끝없는 담의 벽돌 틈을 달리세요.</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>고리마다 입구가 엇갈려 있어요.</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>깃발 사이를 좌우로 빠져나가세요.</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>한쪽 눈으로 들어가 다른 눈으로 나와요.</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>꼭대기를 넘으면 맨 아래에 도착해요.</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>성 안뜰을 지나 탑으로 가세요.</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>빙글빙글 들어가서 포털로 나오세요.</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>위로 아래로, 가로막는 끝이 없어요.</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>가지마다 아늑한 구석이 있어요.</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>네 회선이 긴 복도 다섯 개를 이어요.</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>끝없는 벌집 사이를 지그재그로 누비세요.</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>해골에서 나가는 길은 이빨 사이예요.</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>옛 테두리 무늬의 굽이를 따라가세요.</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>배선을 따라가거나 접점 사이를 건너뛰세요.</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>터널과 환승 통로가 모든 승강장을 이어요.</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>좁은 복도, 먼 길, 그리고 한가운데의 포털.</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>둥근 바닥이라 숨을 구석이 없어요.</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>기둥 뒤에서 상대의 길을 막으세요.</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>문으로 빠져나가 뒤에서 공격하세요.</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>상대가 어느 포털에서 나올지 몰라요.</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>안뜰을 지키거나 둘레길을 순찰하세요.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>계속(&amp;C)</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>부문별 최고 점수를 출력합니다.</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>사용자 지정 게임</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>변경 사항은 다음 게임부터 적용돼요.</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>시작 길이(&amp;L):</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>뱀이 자기 몸을 물 수 있음(&amp;I)</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>일일 도전은 모두에게 규칙이 같아요.</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>경주는 고스트의 규칙을 따라요.</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>넘을 기록: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln점</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>%1 차로 승리!</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>고스트가 %1 차로 승리</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>%1 모드는 속도가 정해져 있어요.</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>이 미로는 가장자리 규칙이 정해져 있어요.</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>연습은 리플레이의 규칙을 따라요.</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>대전에는 한 칸 모드가 없어요.</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>난이도(&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>플레이어 %Ln명</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>시드 %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>내보낸 파일, 백업 또는 리플레이의 게임을 추가합니다.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>백업 중…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>게임과 레벨을 %1에 저장했어요.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>복원 중…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>추가한 게임: %L1. 이미 있음: %L2. 추가한 레벨: %L3.</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>스네이크 백업</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>파일이 아니라 파이프나 장치예요.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, %2행</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>게임이 진행 중이에요</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>표시된 날짜의 일일 도전이 아니에요.</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>저장된 게임이 손상되었어요. 복구: %L1. 잃었거나 리플레이 없음: %L2. 이전 파일은 %3에 보관했어요.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>백업(&amp;B)…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>복원…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>스네이크 리플레이가 아니에요. 값이 %L1개를 넘어요.</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>모든 게임이 저장돼요. 다시 보거나, 고스트와 경주하거나, 다음 메달에 도전하세요.</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>“사용자 지정” 게임의 설정이에요. 다른 게임을 해도 바뀌지 않아요.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>내 최고 기록</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>먹이 %Ln개를 먹으면 클리어.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>재도전</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>점수 없음</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>플레이 전</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>다음: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>친구와 봇</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>고스트 점수</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>다시 경주</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>%L1라운드</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>게임판, 뱀, 먹이 수를 마음대로. “규칙”에서 정하세요.</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>다른 클래식</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>게임판도 속도도 모습도 저마다 달라요.</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>직접 만들고 플레이</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>내 뱀</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>목표 없이 내 난이도와 특수 규칙으로 즐겨요.</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>새 레벨 그리기</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>리플레이 없음</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>규칙…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>랜덤</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>특수 규칙을 대신 골라 줘요.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>무늬</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>과일</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>순위 초기화</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>초기화 취소</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>이어 하기</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>보기</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln판</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>누가 한 게임인가요?</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>하던 게임이 그대로 남아 있어요</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>키를 누를 때마다 한 칸 이동</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%L2점이면 %1</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>최고 기록과 동점</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>이전보다 %L1점 높아요</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>최고 기록까지 %L1점</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>모든 게임</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>게임패드: Y로 버튼 이동</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>내 뱀(&amp;Y)…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>목표 %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>목표 달성</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>어제</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>M월 d일</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>동메달</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>은메달</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>금메달</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>이름을 입력하세요</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>입력해서 이름 바꾸기</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>하늘</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>민트</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>노랑</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>주황</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>분홍</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>보라</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>갈색</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>진주</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>먹색</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>민무늬</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>물방울</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>마름모</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>십자</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>네모</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>별</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>하트</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>사과</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>체리</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>딸기</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>오렌지</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>바나나</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>배</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>포도</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>수박</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>채팅에 쓸 수 있게 각 리플레이의 코드를 출력합니다.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>부스트</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>두 키 조작: 왼쪽과 오른쪽으로 회전(&amp;T)</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>달력</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>지난 날짜는 연속 기록에 들어가지 않아요.</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>다음 도전까지 %L1시간 %L2분</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>기록 없음</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1, %2 차로 승리</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>타임 어택에는 특수 규칙과 한 칸 모드가 없어요.</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>%L1회차 시도</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%2 이내면 %1</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>이전보다 %1초 빨라요</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>최고 기록보다 %1초 느려요</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>이전 달</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>다음 달</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>타임 어택</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>사과 25개, 50개, 100개 또는 전부를 최대한 빨리 먹으세요.</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>게임 시간이 짧을수록 좋아요. F2로 바로 다시 시작해요.</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>트로피</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>공유</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>트로피: %L1/%L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>플레이 시간 %1</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>이 이미지에는 게임이 없어요. 일부 메신저가 게임 정보를 지우니 대신 코드를 받으세요.</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>붙여넣은 내용에 스네이크 코드가 없어요.</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1. 이길 수 있을까요?</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>마지막 3초 재도전</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>거기서부터 재도전</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>새 트로피: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>준비…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>첫 한입</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>1점을 얻으세요.</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>간식</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>한 판에 10점을 얻으세요.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>잔치</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>한 판에 50점을 얻으세요.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>백 점 돌파</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>한 판에 100점을 얻으세요.</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>아나콘다</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>한 판에 250점을 얻으세요.</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>시상대에 서다</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>클래식에서 동메달을 따세요.</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>은빛 비늘</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>클래식에서 은메달을 따세요.</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>황금 뱀</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>클래식에서 금메달을 따세요.</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>그랜드 슬램</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>클래식 전 난이도 금메달을 따세요.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>풀 하우스</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>게임판을 가득 채우세요.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>단골</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>25판을 플레이하세요.</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>열혈 팬</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>500판을 플레이하세요.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>풍년</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>누적 1,000점을 얻으세요.</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>먹보</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>누적 10,000점을 얻으세요.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>일찍 일어난 새</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>일일 도전을 플레이하세요.</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>알찬 한 주</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>7일 연속으로 도전하세요.</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>꺼지지 않는 불꽃</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>30일 연속으로 도전하세요.</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>돌파구</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>탐험가</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>미로의 달인</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>별이 빛나는 밤</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>별 90개를 모으세요.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>시간과의 싸움</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>타임 어택을 완주하세요.</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>스피드러너</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>타임 어택에서 금메달을 따세요.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>마라톤</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>타임 어택 네 종목을 모두 완주하세요.</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>색다른 맛</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>특수 규칙을 켜고 10점을 얻으세요.</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>변화무쌍</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>특수 규칙 8종에서 각각 10점을 얻으세요.</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>비빔밥</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>특수 규칙 3개를 함께 켜고 25점을 얻으세요.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>고스트 헌터</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>경주에서 25점을 얻으세요.</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>생존자</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>조심쟁이 봇을 상대로 한 라운드 살아남으세요.</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>한 수 위</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>꾀돌이 봇을 상대로 10라운드 살아남으세요.</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>고스트 없음</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>최고 기록 고스트</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>코드 붙여넣기</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>스네이크에 붙여넣고 나랑 겨뤄 봐요:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>스네이크에서 열고 나랑 겨뤄 봐요</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>코드로 만들기엔 너무 긴 게임이니 이미지를 보내세요.</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>이미지는 %1에 있어요.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>코드가 변경되었어요. 다시 받아 보세요.</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>코드로 만들기엔 너무 길어요. 파일로 보내세요.</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>코드가 잘렸어요. 전체를 복사하세요.</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>더 새로운 버전에서 만든 코드예요.</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>사과 전부</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>사과 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>%1 만에 완주</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>점수: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1 님 %2 만에 완주</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 님의 점수: %2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>이 특수 규칙을 추가합니다(반복 지정 가능): %1.</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>결과 이미지</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>저장하면 이 줄은 빠져요.</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>“게임”의 “내 레벨”에 저장했어요.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>저장했어요.</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>제작자(&amp;A):</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>레벨에 적용할 규칙을 체크하세요.</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>스타일(&amp;L):</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>벽 통과(&amp;P):</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>플레이어가 선택</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source> s</source>
        <translation>초</translation>
    </message>
    <message>
        <source> ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>This level has its own speed.</source>
        <translation>이 레벨은 속도가 정해져 있어요.</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>이 레벨은 가장자리 규칙이 정해져 있어요.</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>이 레벨은 특수 규칙이 정해져 있어요.</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>“%1” 스타일을 알 수 없어요.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>레벨 클리어!</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>제작: %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>더 보기…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>리믹스</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>코드로 복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>이름 바꾸기(&amp;R)…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>폴더 보기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>삭제(&amp;D)…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 리믹스</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>“%1” 레벨을 삭제할까요?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>“%1” 레벨을 삭제하지 못했어요.</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>게임이 없는 줄이 %L1줄 이어져서 읽기를 멈췄어요.</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>마지막 탈출 기회는 충돌 %Ln칸 전, 동그라미에서 점을 따라가는 길이었어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>%1 누르고 있으면 부스트</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>산전수전</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>특수 규칙 20종에서 각각 10점을 얻으세요.</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>고속 자동 조종(&amp;F)</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>도전장을 복사했어요. 친구에게 보내 스네이크에 붙여넣게 하세요.</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>레벨에 시작점이 필요해요.</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>시작점이 벽을 향하고 있어요.</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>“벽 통과”가 “예”여야 누구나 바깥 벽의 문을 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>막다른 길의 먹이를 먹으면 죽게 돼요.</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>“%1”마다 짝이 되는 “%2” 하나가 필요해요.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1행: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1” 값은 다음 중 하나여야 해요: %2.</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>“%1” 특수 규칙을 알 수 없어요. 사용 가능: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>“%1” 값은 %2 같은 한 단어여야 해요.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1” 항목이 두 번 나와요.</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>“%1” 항목을 알 수 없어요. 그림 위의 줄은 다음 중 하나로 시작해요: %2.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>먹이</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>제한 시간</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>%1 규칙과 %2 규칙은 함께 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>지난 날짜</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>장애물에 충돌</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>화살표</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>꺾은 자리에 화살표가 남고, 그 위를 지나면 방향이 바뀌어요.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>다리에서는 내 몸을 넘어갈 수 있어요.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>치즈</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>몸에 구멍이 있어서 그 사이로 지나갈 수 있어요.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>주사위</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>먹이가 한 번에 1~6개씩 나와요.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>차단문</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>차단문이 박자에 맞춰 열리고 닫혀요. 닫히기 전에 주황색이 돼요.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>복층</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>먹을 때마다 다른 층으로 가요. 몸의 흐린 부분은 지나갈 수 있어요.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>자석</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>가까운 먹이가 입으로 끌려와요.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>먹을 때마다 지뢰가 놓여요. 다가가면 불이 붙어요.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>거울</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>자물쇠</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>상자 자리</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>화살표</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>차단문</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>독버섯</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>딱정벌레</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>방패</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>돌</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>불</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>평화</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>무엇에도 다치지 않아요. 길이 막히면 그냥 기다려요.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>방패</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>석상</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>먹을 때마다 내 모양의 돌이 남았다가 나중에 부서져요.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>가시</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>몸이 길어지면 옆에 가시가 돋고, 닿으면 죽어요.</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1: %L2열 %L3행.</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>들어갈 방향: %1.</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>화살표가 다음 이동을 정해요: %1.</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>옆에 불붙은 지뢰가 있어요.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>거울 분신</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>이번에 남은 먹이: %L1.</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>아래층.</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>위층.</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>대기 중.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>조작</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>갇힌 먹이 위로 상자를 밀어 먹이를 꺼내세요.</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>열쇠부터 가져오세요. 자물쇠는 벽처럼 단단해요.</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>거울 분신이 함께 움직이고 먹어요. 또렷해진 뒤에는 부딪히지 마세요.</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>열린 쪽에서 먹으세요. 방패는 벽처럼 단단해요.</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>코드를 복사했어요. 친구가 게임에 붙여넣으면 돼요.</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>모험</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>월드 5개, 스테이지 50개. 저마다 별 3개가 걸려 있어요.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>시간도 운도 상관없어요. 생각하고 되돌리며 길을 찾으세요.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>생각 중…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>임무:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>스테이지는 규칙이 정해져 있어요. 내 규칙은 “다른 클래식”의 미로에 적용돼요.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>지도</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>스테이지 클리어!</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>월드 클리어!</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>새 뱀 무늬 획득: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>다음 스테이지</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>다음 월드</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>집으로 가는 길</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>이 레벨은 규칙이 정해져 있어요.</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>끝</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>%Ln판, %1의 여정 끝에 드디어 집에 왔어요. 플레이해 주셔서 고마워요!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>%Ln수에 풀면 별 3개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>%Ln점이면 별 3개</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>힌트를 쓰면 별 1개</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>깨면 별 1개</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>별 3개: %Ln초 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>별 2개: %Ln초 남음</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>풀었어요!</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>새 요소: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>다음 퍼즐</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>모험에서 이 미로에 도착하면 열려요.</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>모험에서 이 월드를 깨면 쓸 수 있어요: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>★ %L1개로 해금</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>별 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>앞의 스테이지를 깨면 열려요.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>내 몸이 길을 막고 있어요.</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>그쪽은 막혀 있어요.</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>여기서는 풀 수 없어요. %Ln수 되돌리세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>다음 수: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>막혔어요! 되돌려서 다른 길로 가 보세요.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>출구로 가세요.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>스테이지 1개를 깨세요.</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>스테이지 10개를 깨세요.</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>스테이지 30개를 깨세요.</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>은하수</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>별 150개를 모두 모으세요.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>여행자</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>월드 하나를 깨세요.</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>금의환향</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>월드 5개를 모두 깨세요.</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>아하!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>퍼즐 하나를 푸세요.</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>생각하는 뱀</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>퍼즐 15개를 푸세요.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>천재</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>퍼즐 30개를 모두 푸세요.</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>신의 한 수</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>퍼즐 10개를 최소 이동으로 푸세요.</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>게임판 읽어 주기</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>“%1”에는 “%2” 항목이 필요해요.</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>레벨에는 다음 중 하나만 쓸 수 있어요: %1.</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>퍼즐에는 “%1” 특수 규칙을 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>레벨에 먹이나 출구가 필요해요.</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>힌트 사용</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>먹기</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>모으기</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>살아남기</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>봇 이기기</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>%1 동안 살아남으세요.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>상대보다 먼저 %Ln개를 먹으세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>먹이를 모두 먹으세요.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>%Ln개를 먹고 출구로 가세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>먹이를 모두 먹고 출구로 가세요.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln수</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>이 퍼즐은 %Ln수에 풀 수 있어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>이 퍼즐은 풀 수 없어요.</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>경우의 수가 너무 많아 풀이를 포기했어요.</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>상대가 더 빨랐어요</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>발판</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>출구</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1(닫힘)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1(열림)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>머리</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>%L1번째 마디</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>꼬리</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>%L1행: %2.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>나뭇잎</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>해</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>눈꽃</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>톱니</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>달</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>동굴</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>사막</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>설원</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>공방</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>사과 도둑</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>뒷문</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>푸짐한 점심</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>양쪽 끝</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>똬리 틀기</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>배달</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>디저트</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>다이어트 먼저</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>초인종</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>8자 돌기</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>첫 밀기</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>골드러시</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>머리냐 꼬리냐</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>여기저기</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>한낮</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>문 좀 잡아 줘</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>우리 집</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>얼음 문</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>아이스 링크</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>열쇠 구멍</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>등불</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>마지막 퇴장</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>가벼운 식사</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>길고 짧은 것</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>쭉 뻗기</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>이삿날</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>옆집</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>오아시스</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>일방통행</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>고가 도로</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>소풍</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>바리케이드</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>회전 교차로</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>긴급 주문</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>짧은 도화선</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>스케이트 경주</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>작은 방</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>스노볼</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>특별한 소포</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>증기 기관차</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>꼬리부터</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>드래곤</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>고목</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>피라미드</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>우물</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>매듭 묶기</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>두 귀</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>두 열쇠</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>나가는 길</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>반대쪽</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>잔디밭의 사과를 모두 먹으세요. 더 나오지는 않아요.</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>배불리 먹어 출구를 열고 빠져나가세요.</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>정원에 도둑이 들었어요. 먼저 목표를 채우세요.</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>고목의 열매를 다 따고 빈 줄기 속에 숨으세요.</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>열쇠 하나에 자물쇠 하나, 자물쇠마다 먹이가 있어요.</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>독버섯을 먹으면 2점과 꼬리 일부를 잃어요.</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>더위가 지나갈 때까지 살아남으세요.</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>무덤을 열고 보물을 챙겨 꼭대기로 나가세요.</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>화살표를 밟으면 그 방향으로 꺾여요.</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>차단문이 번갈아 열리고 닫혀요. 열렸을 때 지나가세요.</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>링크 둘, 선수 둘, 승자는 하나.</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>누가 스노볼을 흔들었어요. 눈이 가라앉을 때까지 버티세요.</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>표시마다 상자를 밀어 넣어 먹이를 꺼내세요.</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>다리에서는 내 몸을 넘어갈 수 있어요.</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>옆 공방보다 먼저 주문을 채우세요.</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>상자를 싣고 불을 때세요. 곧 기차 시간이에요.</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>안개 속에서는 먹이와 내 주변만 보여요.</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>지뢰에 다가가면 불이 붙고 곧 터져요.</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>꾀 많은 상대가 같은 어두운 동굴을 파고 있어요.</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>드래곤의 보물을 훔치고 날개의 자물쇠를 푼 뒤, 뒤로 빠져나가세요.</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>먼 길은 끝났고, 저녁밥이 기다려요.</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>먹이를 다 먹으면 출구가 열려요.</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>머리는 꼬리 바로 뒤를 따라가도 돼요.</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>발판을 모두 누르고 있는 동안 문이 열려요.</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>발판은 넷, 몸 길이는 아슬아슬.</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>한입 먹을 때마다 자리가 좁아져요.</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>상자를 표시 위로 밀어 먹이를 꺼내세요.</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>열쇠를 가져와 먹이가 든 자물쇠를 여세요.</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>발판이 문에서 멀리 있어요.</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>화살표는 방향을 바꿔요. 정면으로 마주칠 때만 빼고요.</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>독버섯을 먹으면 2마디 짧아져요.</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>화살표를 밟아도 내 몸 쪽으로는 꺾이지 않아요.</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>상자 뒤로 돌아가기가 어려워요.</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>포털에 들어가면 짝 포털에서 같은 방향으로 나와요.</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>먹이가 가깝지만 나중에 먹어도 돼요.</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>뱀은 동시에 두 곳에 있을 수 있어요.</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>열쇠 하나에 자물쇠 하나. 좁은 모퉁이를 조심하세요.</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>먹기 전에 꼬리가 어디 있는지 보세요.</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>들어가기는 쉬워요. 누가 내보내 줄까요?</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>작은 귀 안에서는 짧은 뱀만 돌 수 있어요.</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>상자도 포털을 지나갈 수 있어요.</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>작은 구석에도 긴 뱀이 쏙 들어가요.</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>긴 뱀이 할 일, 짧은 뱀이 할 일이 따로 있어요.</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>머리로도 꼬리로도 문을 지날 수 있어요.</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>내 몸을 넘어 상자 반대쪽으로 가세요.</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>상자끼리 길을 막지 않게 하세요.</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>머리가 못 가는 곳에 꼬리는 갈 수 있어요.</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>다른 게임판과 미로</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>수</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>스테이지 10개를 모두 깨면 이 뱀 무늬를 얻어요.</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>뒤로 가면 한 수 되돌려요. 힌트를 쓰면 별이 줄어요.</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>무엇을 마지막에 먹어야 할까요?</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>다리에서는 내 몸이 길을 막지 않아요.</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>봇 포함 최대 6명이 즐기는 파티 게임 4종.</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>최후의 뱀</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>로비</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>봇만 남았어요</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>목숨</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>재대결</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>준비되면 각자 방향키를 누르세요</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 승리</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>봇 추가</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>봇</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>실력</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 내보내기</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>내 키나 패드 버튼을 눌러 참가하세요</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>2분 동안 점수가 가장 높으면 승리. 부딪히면 먹이로 변하고 0점부터 다시 시작해요.</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>벽이 한 겹씩 좁혀 와요. 끝까지 살아남은 뱀이 이겨요.</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>점수와 목숨 5개를 모두가 함께 써요. 서로 부딪혀도 괜찮아요.</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>끝까지 살아남은 뱀이 라운드에서 이겨요.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>경기장</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>장애물 없는 정면 승부예요.</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>둘은 있어야 해요. 친구를 부르거나 봇을 추가하세요.</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>이 레벨에는 그만큼 많은 뱀이 들어갈 수 없어요.</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>게임패드 %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>압박</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>협동</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>정면충돌: %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>목숨이 다 떨어졌어요</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>동점이에요</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>최후의 생존자: %1</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1의 점수가 더 높아요: %L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>가운데나 양 끝에서 차선을 바꾸세요.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>저장 안 함</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>기본값 복원</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>창 모드</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%2년 %1</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>출구에 닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>클리어 시간. 선은 그때까지의 최고 기록</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>클리어까지 걸린 수. 선은 그때까지의 최고 기록</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>이대로는 아무도 별 3개를 받을 수 없어요.</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>별은 목표가 있어야 받을 수 있어요.</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>먹이에 닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>별 3개</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>천천히 해도 돼요.</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>찾은 코드: %L1개. 레벨은 ‘내 레벨’에, 게임은 ‘지난 게임’에 있습니다.</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>다른 곳에 저장하면 게임 메뉴의 ‘복원’으로 되찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>다른 곳에 저장…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>‘%1’ 파일이 이미 있습니다. 바꿀까요?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>‘%1’ 파일이 편집기 밖에서 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>둘 다 유지</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>소코반 레벨입니다. 뱀은 움직이는 방식이 달라 여기서는 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>아직 못 깸</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>친구의 게임</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>삭제 취소</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>휴지통이 가득 찼거나 읽기 전용이어서 ‘%1’ 파일을 삭제하지 않았습니다.</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>저장된 게임이 손상되었습니다. 읽을 수 있음: %L1. 잃었거나 리플레이 없음: %L2.</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>‘지난 게임’에서 다시 공유할 수 있습니다.</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>복원 취소</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>가시에 찔림</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>거울상에 부딪힘</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>우리에 부딪힘</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>닫힌 문에 부딪힘</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>닫힌 출구에 부딪힘</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>닫힌 관문에 부딪힘</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>자물쇠에 부딪힘</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>지뢰에 부딪힘</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>불 속으로 들어감</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>방패에 부딪힘</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>석상에 부딪힘</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>방금 한 게임</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>규칙 바꾸기</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>느리고 벽이 없음</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>벽에 닿으면 끝</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>먹을수록 빨라짐</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>처음부터 아주 빠름</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>%1에서 첫 기록을 세워 보세요.</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>원정에는 고유한 방과 규칙이 있습니다. 속도만 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>이 게임을 플레이합니다: %1.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>캠프</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>해금: %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>원정</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>감고, 고르고, 살아남기</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>방 %L1 / %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>생물을 감아서 잡고, 특기를 고르고, 보스 셋을 물리치세요.</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>희귀</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>범위 증가</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>더 오래 지속</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>더 자주 발동</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>효과 증가</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>보너스까지 %L1 / %L2</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>%1 대체</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>보상: 하트</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>보상: 희귀 특기</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>보상: 상점</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>모든 생물을 잡으세요.</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>사과를 먹거나 감으세요.</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>건너편 문이 열릴 때까지 생물을 잡으세요.</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>더 많은 생물</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>하트</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>하트 하나 회복.</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>길이 %L1 소모</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>방 비우기</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>먹이 모으기</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>버티기</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>탈출하기</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>%1 만에 클리어</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>받기</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>특기를 고르세요</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>건너뛰고 %L1 성장</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>길이로 하나를 사세요</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>사지 않기</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>문을 고르세요</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>보유: %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>남음</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>최고의 감기: ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>안전한 방향을 눌러 계속하세요</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>오늘의 원정</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>도감</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>방 %L1을(를) 마치면 열립니다.</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>줄지어 먹이를 나릅니다. 한꺼번에 잡으세요.</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>개미</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>개미에게 물림</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>몸을 자릅니다. 꼬리를 조심하세요.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>게</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>게에게 집힘</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>불을 피하세요. 꼬리만 잡을 수 있습니다.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>드래곤</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>드래곤에게 불탐</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>드래곤의 꼬리</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>몸을 뛰어넘습니다. 착지 직후 고리를 닫으세요.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>개구리</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>독개구리를 물었음</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>표시된 줄에서 벗어나세요. 내려앉으면 감으세요.</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>매</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>매에게 공격당함</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>가시 때문에 물 수 없습니다. 고리로 감으세요.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>고슴도치</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>고슴도치에게 찔림</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>흙더미에서 잠시 나옵니다. 그곳에서 기다리세요.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>두더지</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>두더지에게 긁힘</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>벽에 부딪히게 한 뒤 감으세요.</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>몽구스</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>몽구스에게 치임</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>도망칩니다. 몰아넣거나 그냥 먹으세요.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>생쥐</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>호위병을 먼저, 그다음 여왕을 잡으세요.</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>여왕개미</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>여왕개미에게 쏘임</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>잘린 마디</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>점액 위에서는 돌 수 없습니다. 고리를 계획하세요.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>달팽이</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>달팽이 껍데기에 부딪힘</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>점액</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>거미줄이 꼬리를 붙잡아 몸이 늘어납니다. 먼저 잡으세요.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>거미</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>거미에게 물림</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>거미줄</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>착지를 피한 뒤 뛰기 전에 감으세요.</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>두꺼비 왕</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>두꺼비 왕에게 깔림</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>바짝 조인 고리만 얼음 갑옷을 깹니다.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>바다코끼리</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>바다코끼리에게 받힘</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>비늘</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>독침</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>꼬리가 옆의 생물을 쏩니다.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>허물</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>꼬리가 남긴 허물이 고리를 닫지만 길은 막지 않습니다.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>범퍼</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>방마다 충돌 한 번은 더 하트를 잃지 않습니다.</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>끈끈이 비늘</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>몸에 닿은 생물이 달라붙습니다.</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>비켜서기</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>가끔 충돌 직전에 저절로 방향을 틉니다.</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>큰 하트</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>하트가 하나 늘어납니다.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>갑옷</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>가끔 피해를 받지 않습니다.</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>느슨한 고리</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>한 칸 틈이 있어도 고리가 닫힙니다.</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>충격파</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>잡으면 근처 생물이 기절합니다.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>모래 늪</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>잡은 고리 안쪽이 생물을 삼키는 모래가 됩니다.</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>연쇄 폭발</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>감긴 생물이 이웃까지 데려갑니다.</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>넓은 고리</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>고리를 두 배로 키울 수 있고, 방마다 더 길게 시작합니다.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>소용돌이</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>한쪽으로 세 번 돌면 근처 생물이 어지러워합니다.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>탄력</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>잡을 때마다 그 방이 끝날 때까지 길어집니다.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>올가미</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>고리 바로 밖의 생물도 하나 끌어들입니다.</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>조이기</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>몇 번 잡을 때마다 하트가 돌아옵니다.</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>구렁이</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>하트 셋, 모든 선택이 열려 있습니다.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>비단뱀</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>처음부터 길어서 거대한 고리를 만듭니다.</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>살무사</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>짧고 사납지만 하트는 둘뿐입니다.</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>우유뱀</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>제 몸을 통과하는 먹보입니다.</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>세 개의 세계마다 방 셋과 보스가 있습니다.</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>한 번에 더 많은 생물이 옵니다.</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>방의 제한 시간이 줄어듭니다.</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>보스를 이겨도 하트를 주지 않습니다.</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>충돌할 때마다 하트를 잃습니다.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>맹독</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>몇 번 먹고 나면 다음 물기로 생물을 삼킵니다.</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>침 뱉기</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>정면의 생물에게 한 마디를 뱉습니다.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>굴 파기</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>방마다 한 번, 충돌 대신 벽을 뚫습니다.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>노려보기</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>정면의 생물이 얼어붙습니다.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>낚아채기</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>급하게 유턴하면 옆의 생물을 낚아챕니다.</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>고약한 맛</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>나를 자르거나 해친 생물은 터집니다.</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>옆니</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>지나치면서 기절한 생물을 낚아챕니다.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>돌진</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>길게 직진한 뒤에는 앞의 생물을 들이받습니다.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>사냥 본능</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>몇 번 물 때마다 하트가 돌아옵니다.</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>황금 사과</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>몇 번에 한 번은 황금: 점수가 높고 방 전체를 기절시킵니다.</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>당 충전</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>연달아 먹으면 근처 생물 하나가 터집니다.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>치유</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>많이 먹으면 하트가 돌아옵니다.</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>방마다 사과가 더 열립니다.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>미끼</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>먹이 근처의 생물이 냄새를 맡느라 멈춥니다.</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>씨앗 폭탄</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>먹은 사과가 터지며 근처 생물도 터뜨립니다.</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>든든한 배</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>몸이 긴 동안에는 하트 대신 마디를 잃습니다.</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>풍요</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>가끔 방에 하트가 열립니다.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>똬리</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>몸</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>송곳니</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>이 원정은 이 버전이 모르는 에디션 %1(으)로 플레이되었습니다.</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>보스 셋을 모두 물리침</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>틱 %1의 선택은 제시된 것이 아닙니다.</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>틱 %1에서 뱀이 막힌 방향으로 출발합니다.</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>보스에게는 2×2 빈칸이 필요합니다.</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>퍼즐에는 생물을 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>먹이나 생물을 고리로 감아 잡습니다. 벽도 도움이 됩니다.</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>잡았다!</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>더블!</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>똬리 ×%L1!</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>고리가 너무 넓음</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>시간이 얼마 없어요!</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>하트: %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1이(가) %L2~%L3열, %L4~%L5행을 공격합니다. 남은 이동: %L6.</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>%1의 다음 위치</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>등급 %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>시간이 다 될 때까지 버티세요. 잡으면 줄어듭니다.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>위험: %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>길이 %L1 필요</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>하트를 잃지 않는 충돌: %L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>아직 만나지 못함</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>방마다 첫 절단을 튕겨 내고 하트를 하나 회복합니다.</translation>
    </message>
</context>
</TS>
