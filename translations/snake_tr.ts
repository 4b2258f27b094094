<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr">
<context>
    <name>Snake</name>
    <message>
        <source>All files</source>
        <translation>Tüm dosyalar</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>Yılan tekrarları</translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>Yılan bölümleri</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>Türkçe</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Yılan</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>Yeni &amp;Oyun…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>&amp;Yeniden Oyna</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>Rekor&amp;unla Yarış</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Duraklat</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>O&amp;topilot</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>&amp;Planlanan Yolu Göster</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Tekrarı İ&amp;zle</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>Tek&amp;rarı Kaydet…</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>Yüksek &amp;Skorlar</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>&amp;Bölüm Editörü</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Çı&amp;k</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Seçenekler</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Hız</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>D&amp;uvarlardan Geç</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>&amp;Giderek Hızlan</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Ses</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tam &amp;Ekran</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Dil</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Ayarlar…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Nasıl Oynanır</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Hakkında</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Sistemle Aynı</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>Dokunmatik ekranda</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Her zaman</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Asla</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Tekrar kaydı denetleniyor…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Tekrar</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>Önce bu alanda puan al. Sonra o oyunun hayaletiyle yarışabilirsin.</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>Yılan. Komut verilmezse oyun penceresini açar.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Bu yardımı göster.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Sürümü göster.</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>Bu açılışın dili: %1.</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>solve ile: oynanacak oyun sayısı.</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>solve ile: tekrarların klasörü.</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>Açılacak tekrar veya bölüm.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 şunlardan biri olmalı: %2.</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>“%1” için en az bir dosya gerekir.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>“%1” burada beklenmiyordu. Bkz. --help.</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>“%1” oyun ayarı seçeneği almaz.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Çıktı yazılamadı.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>Pencerenin açılacağı ekran yok. Ekransız çalışanlar için bkz. --help.</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size, 20x15 gibi bir genişlik ve yükseklik olmalı.</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>Bu modu oyna: %1.</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>Bu boyutta boş bir alanda oyna.</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>Bu dosyadaki bölümü oyna.</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>Hamle başına milisaniye.</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>Bir kenardan çıkan, karşı kenardan girer.</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>Yılanın başlangıç uzunluğu.</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>Yemlerin nerede çıkacağını belirleyen sayı.</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>Ya --size ya da --level ver, ikisini birden değil.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1”, %2 ile %3 arasında bir tam sayı olmalı.</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>Oynanan %L1/%L2, kazanılan %L3, ortalama hamle %L4</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>Her tekrarı oynat ve son durumunu yazdır.</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>Otopilot tohumları sırayla oynasın.</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>Kayıtlı tüm oyunları yeniden eskiye, tekrar olarak yazdır.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>Yılanı yemlere yönlendir. Her yem bir puan kazandırır ve yılanı uzatır. Duvara ya da kendine çarparsa oyun biter. Kazanmak için alanı doldur.</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>İki dönüşe önceden basabilirsin; hızlı U dönüşleri hep tutar.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Anahtar</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Yön ver</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>Yeniden Oyna</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Otopilot</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>Daha fazla oyun</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Varyantlar</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Nasıl Oynanır</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Hakkında</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>MIT lisanslı özgür yazılım; Qt %1 ile yapıldı.</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>İngilizce dışındaki diller yapay zekâ modeliyle çevrildi.</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Oyuncu %L1</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>Bu tuş pencereye gerekli. Başka bir tuş seç.</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>%1, “%2” için kullanılıyordu; onun yeni tuşu: %3.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Yeni tuşa bas; eskisi kalsın istersen Esc’ye bas.</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>Değiştirmek için bir tuş seç. Tuşların konumu esas alınır, adları ABD klavyesine göredir.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Özel</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Genel</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Hız:</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>Adım &amp;modu: her basışta bir hamle</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>&amp;Alan boyutu:</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>&amp;Yem sayısı:</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Genişlik</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Yükseklik</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>&amp;Pencereye Sığdır</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Oyuncu adı:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Dil:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>Yö&amp;n düğmeleri:</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>Ha&amp;reketi Azalt</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>S&amp;es düzeyi:</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Oynanan oyun</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Ortalama skor</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>En hızlı %L1 puan</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>Henüz skor yok.</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>Henüz oyun yok.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Yüksek Skorlar</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategori</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>Bu sıralamayı boşaltır. Hiçbir oyun silinmez ve geri alınabilir.</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>İlk 10</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Gelişim</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geçmiş</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>Yarış</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Duvar</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Silgi</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Çizgi</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Dikdörtgen</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>Başlangıç Noktası</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>D&amp;osya</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Düzen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Başlık:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>G&amp;enişlik:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Yükseklik:</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>Oklar: git · Boşluk veya Shift+oklar: çiz · Delete veya sağ tık: sil</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Yeni</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Kaydet</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Farklı Kaydet…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>&amp;Bölümü Dene</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Geri Al</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Yinele</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Sağ-Sol Aynala</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Alt-Üst Aynala</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Yakınlaştır</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Uzaklaştır</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>&amp;Tüm Bölüm</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>Bölüm Editörü</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>Bu bölümdeki değişiklikler kaydedilsin mi?</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Kapışma</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Bölümlerim</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>Uykucu</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Tedbirli</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Kurnaz</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Gereken tur</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Rekor %L1</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Günlük Görev</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>Bugün herkese aynı oyun.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Seri: %Ln gün</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Kilitli</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Boş Alan</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>Ayarlar’da belirlediğin boyutta boş bir alan.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Taslak</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>Kendi labirentini çiz. Kaydettiğin bölümler burada görünür.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Süre doldu</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>Maçı %1 kazandı!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>Turu %1 kazandı</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Sonraki Tur</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1 tur alan kazanır</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>Hayalet %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>Onu yendin</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Başa baş</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 sn önde</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 sn geride</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>Devralmak için bir yöne bas</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 kaldı</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>Başlamak için bir yöne bas</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>%L1. sıra</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Sıralama dışı</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kazandın!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Yeni rekor!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Oyun bitti</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>%1 içinde üç yıldız</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>Editöre Dön</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>Yılan %L1</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>Kayıtlı tekrar bozuk.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 daha yeni bir sürüme ait; olduğu gibi bırakıldı.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 bozuk.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Bu bir dosya değil, klasör.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Dosya okunamıyor: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Böyle bir dosya yok.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Dosya %1 MiB sınırını aşıyor.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 yazılamıyor.</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>%1 klasörü dolu veya salt okunur.</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>%1 başka bir programın kullanımında.</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>O oyun başka bir pencerede açık.</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>Bazı ayarlar bozuktu. Eski dosya %1 olarak saklandı.</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>Ayarlar kaydedilemedi. %1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>Oyun kaydedilemedi. %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Bölüm %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Uzunluk %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>Isırma yok</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Kenarsız</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Hızlanma</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Yarış</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Adım adım</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Antrenman</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln meyve</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln yılan</numerusform>
        </translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Yukarı</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Sağ</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Aşağı</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>Duvara çarptı</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>Kendini ısırdı</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>Başka yılana çarptı</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>Alanı doldurdu</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Hayatta kaldı</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Yarım kaldı</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>Bölüm oynanmaya hazır.</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>Gölgeli zemine ulaşılamıyor.</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>Bu tekrar daha yeni bir sürümle yapılmış: “%1” bilinmiyor.</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>“%1” eksik veya değeri yanlış.</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>Dosyada bölüm çizimi yok.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Satır %1, sütun %2: %3</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>%1. hamle “%2”; U, D, L veya R olmalı.</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>Tekrar eksik veya bozuk: JSON %1. satırda bozuluyor.</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>Bu bir Yılan tekrarı (UTF-8 JSON) değil.</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>Bu tekrar daha yeni bir sürümle yapılmış.</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>Dosyadaki sonuç hamlelerle uyuşmuyor: “%1” farklı.</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>Bir tekrar 1 ila %1 yılanın hamlelerini içermeli.</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>Hamleler oyun bittikten sonra, %1. adımda sürüyor.</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>Yılan %1, çarptıktan sonra %2. adımda ilerliyor.</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>Yılan %1 hayatta ama %2. adımda hamlesi yok.</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>Yılan %1, %2. adımda geri gidiyor.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>Bölümde satır %1, sütun %2: %3</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>Alan %1×%2, ancak her kenar %3 ila %4 kare olmalı.</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>“%1” karakteri bilinmiyor.</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>Satır, ilk satırla aynı uzunlukta değil (%2 yerine %1).</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>Portal %1 tam iki kez yer almalı.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Çok Yavaş</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Rahat</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Tempolu</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>Çok Hızlı</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Şimşek</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Uzman</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>Ye, büyü; duvarlardan ve kuyruğundan uzak dur.</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>Çocuk</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>Minik bir yılan ve dönmek için bol zaman.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>Geniş bir alan, ilk hamleden hızlı.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Çayır</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>Koca bir kırda ağır ağır gezinti.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>Kendi üstünden süzül. Seni yalnız duvarlar durdurur.</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>Başlangıçta %1 uzunluğunda bir yılana yer yok.</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>Bölüme &gt; &lt; ^ veya v ile işaretli %n başlangıç gerekli.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>Bölümde yem için boş kare yok.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Işınlanma</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>Yemler çift gelir. Birini ye, ötekinden çık.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Takla</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>Yiyince başınla kuyruğun yer değiştirir.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>Her beş yemde bir böcek çıkar. Ne kadar erken yakalarsan o kadar değerli.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Zehir</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>Zehirli mantar iki boğum ve iki puan götürür.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Moloz</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>Her iki yemde bir, bir yerde duvar belirir.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Kaçak</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>Yem dolaşır, yaklaşınca kaçar.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Sis</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>Yalnız başının çevresini görürsün. Yem parlar.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Depar</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>60 saniyede olabildiğince puan topla.</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>Baş: sütun %L1, satır %L2. Yön: %3.</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>Yem: sütun %L1, satır %L2.</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>Kapalı: %1.</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>Alan, %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Adın</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>Başlangıç, yukarı dönük</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>Başlangıç, sağa dönük</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>Başlangıç, aşağı dönük</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>Başlangıç, sola dönük</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portal %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Zemin</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Satır %1, sütun %2: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Bölüm</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Bir Adım Geri</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Oynat veya Duraklat</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Bir Adım İleri</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Yavaşlat</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Hızlandır</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>Ağır Çekim</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Devral</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zaman çizelgesi</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>Son %Ln oyunun skoru; çizgi rekoru gösterir</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloklar</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Bahçe</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Kareli</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Gece</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Kâğıt</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Cep</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>Banka Kasası</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>Sepet Örgüsü</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Tuğla Duvar</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Hedef Tahtası</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Kelebek</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>İç Kale</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>Devre Kartı</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Kolezyum</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Avlu</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Dört Yol</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>İlk Adımlar</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Dört Köşe</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Dört Geçit</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>Menderes</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Gelgit</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Petek</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Kum Saati</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Adalar</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>Korsan Bayrağı</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirent</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Boy Aynası</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Meyve Bahçesi</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Sütunlar</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Yan Kapılar</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Gülücük</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Salyangoz</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Kar Tanesi</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>Merdivenler</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Sevgili</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Santral</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>Üç Şerit</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>Teneke Robot</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>Metro</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Yel Değirmeni</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Solucan Deliği</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>İki alçak çit ve bol bol yer.</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>Dört köşebent açık bir çimenliği sarıyor.</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>Dost bir yüz; yem gülüşün ardında.</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>Bir kapıdan çık, karşısındakinden gir.</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>Ağaç sıralarının arasında kıvrıl.</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>Aynanın ardına yalnız portallarla geçilir.</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>Dört kanat tek göbeğin çevresinde döner.</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>Kalbe üstten ya da alttan süzül.</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>İki yol kesişir, ikisi de hiç bitmez.</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>Her şey ince belden geçmek zorunda.</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>Dört ada arasında portalla zıpla.</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>Dalgalar bir kenardan çıkar, ötekinden girer.</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>Yem iki çift kanada da konar.</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>Kasanın kapısı yok ama portalları var.</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>Sonsuz bir duvarın derzlerinde ilerle.</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>Her halka, öncekinin kapalı olduğu yerde açılır.</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>Kapıların arasında sağa sola kıvrıl.</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>Bir gözden dal, ötekinden çık.</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>Tepeden çık, en alttan geri gel.</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>Kuleye varmak için avluyu geç.</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>Döne döne gir, sonra portaldan çık.</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>Bir üstten bir alttan; seni durduran kenar yok.</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>Her dal bir kuytu saklar.</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>Dört hat, beş uzun salonu bağlar.</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>Sonsuz bir kovanın gözleri arasında zikzak çiz.</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>Kuru kafadan çıkış dişlerin arasında.</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>Antik bir bordürün kıvrımlarını izle.</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>Hatları izle ya da kontaklar arasında atla.</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>Tüneller ve aktarmalar tüm peronları bağlar.</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>Dar koridorlar, uzun yollar ve ortada bir portal.</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>Yuvarlak bir zemin; saklanacak köşe yok.</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>Sütunun ardında rakibinin önünü kes.</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>Bir geçitten kaç, arkadan saldır.</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>Rakip her portaldan çıkabilir.</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>Avluyu tut ya da çevresinde devriye gez.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>De&amp;vam Et</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>Her kategorinin rekorunu yazdır.</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Özel Oyun</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>Değişiklikler sonraki oyunda geçerli olur.</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>&amp;Başlangıç uzunluğu:</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>Yılan &amp;kendini ısırabilir</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>Günlük görevin kuralları herkes için aynı.</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>Yarışta hayaletin kuralları geçer.</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>Hedef skor: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln puan</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 sn</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>%1 farkla kazandın!</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>Hayalet %1 farkla kazandı</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>%1 modunun kendi hızı var.</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>Bu labirentin kendi kenarları var.</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>Antrenmanda tekrarın kuralları geçer.</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>Kapışmada adım modu yok.</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Zorluk</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln oyuncu</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Tohum %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>Bir dışa aktarımın, yedeğin veya tekrarın oyunlarını ekle.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Yedekleniyor…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>Oyunların ve bölümlerin şuraya kaydedildi: %1.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Geri yükleniyor…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>Eklenen oyun: %L1. Zaten olan: %L2. Eklenen bölüm: %L3.</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>Yılan yedekleri</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>Bu bir dosya değil, kanal veya aygıt.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, satır %2</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>Bir oyun sürüyor</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>Bu, belirttiği günün görevi değil.</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>Kayıtlı oyunlar bozuktu. Kurtarılan: %L1. Kaybolan veya tekrarsız kalan: %L2. Eski dosya %3 olarak saklandı.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Y&amp;edekle…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Geri Yükle…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>Bu bir Yılan tekrarı değil: %L1 değerden fazlasını içeriyor.</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>Her oyun saklanır. İzle, hayaletiyle yarış ya da sıradaki madalya için oyna.</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>Bunlar Özel adlı oyunu belirler. Başka hiçbir oyun bunları değiştirmez.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Rekorun</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>Geçmek için %Ln yem ye.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Yeniden Dene</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Henüz skor yok</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Henüz oynanmadı</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Sıradaki: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>Arkadaşlar ve botlar</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>Hayaletin skoru</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>Yeniden Yarış</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>%L1. tur</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>Bir alan, bir yılan ve dilediğin kadar yem. Kurallar’dan ayarla.</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>Diğer Klasikler</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>Her biri kendi görünümünde başka alanlar ve hızlar.</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Çiz ve oyna</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>Yılanın</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>Hedef yok: kendi zorluğun ve varyantlarınla oyna.</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>Yeni bölüm çiz</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>Tekrar yok</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Kurallar…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Sürpriz</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>Varyantları senin için seçer.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Renk</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Desen</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Meyve</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Sıfırla</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>Sıfırlamayı Geri Al</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Adlandır…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>İzle</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln oyun</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Bu oyunu kim oynadı?</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>Yarım kalan oyunun, bıraktığın gibi</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>Her basış bir hamle</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%L2 puanda %1</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>Rekorunla aynı</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>Öncekinden %L1 fazla</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>Rekorundan %L1 eksik</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Tüm Oyunlar</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Baştan</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>Oyun kolu: Y düğmelere geçer</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>&amp;Yılanın…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>Hedef %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>Hedefe ulaştı</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Dün</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronz</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Gümüş</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Altın</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Adını yaz</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>Yeni adı yaz</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Mavi</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Gök</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Nane</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Yeşil</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Sarı</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>Turuncu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Kırmızı</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pembe</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Mor</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Kahve</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>İnci</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Kömür</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Düz</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Benek</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Halka</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Çarpı</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Kare</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Yıldız</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Kalp</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Elma</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Kiraz</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Çilek</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Portakal</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Muz</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Armut</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Üzüm</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Karpuz</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>Sohbette paylaşmak için her tekrarın kodunu yazdır.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Hızlan</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>İki tuş: sol &amp;ve sağ yılanı döndürür</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Takvim</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>Geçmiş günler seriye sayılmaz.</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>Yenisine %L1 sa %L2 dk var</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>Henüz süre yok</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1, %2 farkla kazandı</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>Süre yarışında varyant ve adım modu yok.</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>%L1. deneme</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%2 içinde %1</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>Öncekinden %1 sn hızlı</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>Rekorundan %1 sn yavaş</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Önceki ay</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Sonraki ay</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>Süre Yarışı</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>25, 50, 100 elma ya da hepsi için zamanla yarış.</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>En kısa oyun süresi kazanır. F2 hemen baştan başlatır.</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Kupalar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Paylaş</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>Kupalar: %L1/%L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 oynandı</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>Bu resimde oyun yok. Bazı sohbetler onu siler; kodunu iste.</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>Yapıştırdığın metinde Yılan kodu yok.</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1. Geçebilir misin?</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>Son 3 Saniyeyi Yeniden Dene</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>Oradan Yeniden Dene</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>Yeni kupa: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Hazır ol…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>İlk Lokma</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>Bir puan al.</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Çerez</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>Tek oyunda 10 puan al.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Ziyafet</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>Tek oyunda 50 puan al.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Dalya</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>Tek oyunda 100 puan al.</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>Anakonda</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>Tek oyunda 250 puan al.</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>Kürsüde</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>Klasik’te bronz kazan.</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>Gümüş Pullar</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>Klasik’te gümüş kazan.</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>Altın Yılan</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>Klasik’te altın kazan.</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>Dört Dörtlük</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>Klasik’te dört zorlukta da altın kazan.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Tıklım Tıklım</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>Bir alanı tamamen doldur.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Müdavim</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>25 oyun oyna.</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>Tutkun</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>500 oyun oyna.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Hasat</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>Toplam 1.000 puan al.</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>Doymak Bilmez</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>Toplam 10.000 puan al.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Erkenci Kuş</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>Bir günlük görev oyna.</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>Güzel Hafta</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>7 günlük seri yap.</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>Sönmeyen Ateş</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>30 günlük seri yap.</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>Yol Açıldı</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Kâşif</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>Labirent Ustası</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>Yıldızlı Gök</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>90 yıldız kazan.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>Zamana Karşı</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>Bir süre yarışı bitir.</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>Hız Ustası</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>Süre yarışında altın kazan.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>Dört süre yarışını da bitir.</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>Farklı Bir Tat</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>Bir varyantla 10 puan al.</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>Çeşit Çeşit</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>Sekiz varyantın her biriyle 10 puan al.</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>Kokteyl</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>Aynı anda üç varyantla 25 puan al.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>Hayalet Avcısı</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>Bir yarışta 25 puan al.</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Sağ Salim</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>Tedbirli bota karşı bir tur hayatta kal.</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>Tilkiden Kurnaz</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>Kurnaz botlara karşı 10 tur hayatta kal.</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>Hayalet Yok</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>Rekor Hayaleti</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>Kod Yapıştır</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>Benimle yarışmak için bunu Yılan’a yapıştır:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>Benimle yarışmak için bunu Yılan’da aç</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>Bu oyun koda sığmıyor; resmini gönder.</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>Resim şurada: %1.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>Kod değiştirilmiş. Yeniden iste.</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>Bu, koda sığmıyor. Dosya olarak gönder.</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>Kod eksik. Tamamını kopyala.</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>Kod daha yeni bir sürümle yapılmış.</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>Tüm elmalar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln elma</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Bitiş süresi: %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Skor: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1, %2 sürede bitirdi</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1, %2 puan aldı</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>Bu varyantı ekle; birkaçı için yinele: %1.</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>sonuç resimleri</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>Kaydederken bu satır atlanır.</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>Oyunlar’da Bölümlerim altına kaydedildi.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Kaydedildi.</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>Y&amp;apan:</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>Bölümün getirdiği kuralları işaretle.</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>Gö&amp;rünüm:</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>&amp;Kenarsız:</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>Oyuncu seçer</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Evet</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hayır</translation>
    </message>
    <message>
        <source> s</source>
        <translation> sn</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>This level has its own speed.</source>
        <translation>Bu bölümün kendi hızı var.</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>Bu bölümün kendi kenarları var.</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>Varyantları bu bölüm belirler.</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>“%1” görünümü bilinmiyor.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Bölüm tamamlandı!</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Yapan: %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Diğer…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>Remiks</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>Kod &amp;Olarak Kopyala</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Yeniden Adlandır…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>&amp;Klasörü Göster</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Sil…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>%1 (remiks)</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>“%1” silinsin mi?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>“%1” silinemedi.</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>Art arda %L1 satırda oyun bulunmayınca okuma durdu.</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>Son kaçış yolun, çarpmadan %Ln hamle önce, halkadan noktalar boyuncaydı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>Hızlanmak için basılı tut: %1</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>Görmüş Geçirmiş</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>Yirmi varyantın her biriyle 10 puan al.</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>&amp;Hızlı Otopilot</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>Meydan okuman kopyalandı. Arkadaşına gönder, Yılan’a yapıştırsın.</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>Bölüme bir başlangıç noktası gerekli.</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>Bir başlangıç duvara bakıyor.</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>Dış duvardaki kapılar ancak Kenarsız ayarı Evet ise herkeste çalışır.</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>Çıkmazdaki yem ölüm demektir.</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>Her “%1” için ayrı bir “%2” gerekir.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Satır %1: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1” şunlardan biri olmalı: %2.</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>“%1” varyantı bilinmiyor. Bilinenler: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>“%1”, %2 gibi tek bir sözcük olmalı.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1” iki kez verilmiş.</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>“%1” bilinmiyor. Çizimin üstündeki satırlar şunlardan biriyle başlar: %2.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Uzunluk</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Yem</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Hedef</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Süre sınırı</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>%1 ile %2 birlikte oynanamaz.</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>Geçmiş gün</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>Engele çarptı</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Oklar</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>Dönüşlerin ok bırakır; üstünden geçince seni döndürürler.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Köprü</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>Köprüde kendi üstünden geçebilirsin.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Peynir</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>Gövden delikli; deliklerden geçebilirsin.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Sandık</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Zar</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>Yemler 1 ila 6 parçalık dalgalar hâlinde gelir.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Geçit</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>Geçitler ritimle açılıp kapanır. Kapanmadan önce sararır.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Katman</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>Her yem seni öteki katmana geçirir. Gövdenin soluk yerlerinden geçebilirsin.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Mıknatıs</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>Yakındaki yem ağzına doğru kayar.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mayın</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>Her yem bir mayın döşer. Yaklaşırsan fitili tutuşur.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Ayna</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Anahtar</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Kilit</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Sandık</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>Sandık işareti</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Ok</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Geçit</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Köprü</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mayın</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Zehirli mantar</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Böcek</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Kalkan</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Taş</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Ateş</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Huzur</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>Hiçbir şey zarar vermez. Önü kapanan yılan yalnızca bekler.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Kalkan</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Heykel</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>Her yemden sonra taştan bir kopyan kalır, zamanla ufalanır.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Diken</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>Uzadıkça gövdenin yanında ölümcül dikenler çıkar.</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1: sütun %L2, satır %L3.</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>Giriş yönü: %1.</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>Sıradaki hamleyi bir ok belirliyor: %1.</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>Yanında fitili yanan bir mayın var.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Yansıma</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>Bu dalgada kalan yem: %L1.</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>Alt katman.</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>Üst katman.</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>Bekliyor.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontroller</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>Kafesteki yemi kurtarmak için sandığı üstüne it.</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>Önce anahtarı al. Kilit duvar kadar serttir.</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>Yansıman seninle ilerler ve yer. Katılaşınca ona çarpma.</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>Açık yanından ye. Kalkan duvar kadar serttir.</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>Kod kopyalandı. Arkadaşın oyuna yapıştırabilir.</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Macera</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>Beş dünyada elli etap, her birinde üç yıldız.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Bulmacalar</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>Süre yok, şans yok: düşün, geri al, yolu bul.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>Amaç:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>Etabın kendi kuralları var. Seninkiler Diğer Klasikler’deki labirentlerde geçer.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Harita</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>Etap tamamlandı!</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>Dünya tamamlandı!</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>Yılanına yeni desen: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>Sonraki Etap</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>Sonraki Dünya</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>Eve Dönüş Yolu</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>Bu bölümün kendi kuralları var.</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Son</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>%Ln oyun ve %1 süren yolculuğun ardından sonunda evdesin. Oynadığın için teşekkürler!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>Üç yıldız için %Ln hamle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>Üç yıldız için %Ln puan</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>İpucuyla tek yıldız verir</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>Bitirene bir yıldız</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Üç yıldız için %Ln saniyen var</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>İki yıldız için %Ln saniyen var</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Çözüldü!</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Yeni: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Bulmaca</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Sonraki Bulmaca</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>Açmak için macerada bu labirente ulaş.</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>Kullanmak için macerada şu dünyayı bitir: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>%L1 ★ ile açılır</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln yıldız</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>Açmak için önceki etapları geç.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Önünde kendi gövden var.</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>O yol kapalı.</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>Buradan çözüm yok. %Ln hamle geri al.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>Sıradaki hamle: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>Sıkıştın! Geri al, başka yol dene.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Çıkışa ulaş.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri Al</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>Bir etap geç.</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>10 etap geç.</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>30 etap geç.</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>Samanyolu</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>150 yıldızın hepsini kazan.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Gezgin</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>Bir dünyayı bitir.</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Eve Dönüş</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>Beş dünyayı da bitir.</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>Buldum!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Bir bulmaca çöz.</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>Düşünür</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>15 bulmaca çöz.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Deha</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>30 bulmacanın hepsini çöz.</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>Boş Hamle Yok</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>10 bulmacayı en az hamleyle çöz.</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>Alanı Sesli Oku</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>“%1” için “%2” gerekir.</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>Bir bölümde bunlardan yalnız biri olabilir: %1.</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>Bulmacada “%1” varyantı olamaz.</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>Bölüme yem ya da çıkış gerekli.</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>İpucuyla</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>Ye</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Topla</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Hayatta kal</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>Botu geç</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>%1 boyunca hayatta kal.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>Rakibinden önce %Ln yem ye.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>Tüm yemleri ye.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>%Ln yem ye, sonra çıkışa git.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>Tüm yemleri ye, sonra çıkışa git.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln hamle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>Bulmaca %Ln hamlede çözülebilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>Bulmacanın çözümü yok.</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>Çözücü pes etti: denenecek çok fazla yol var.</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>Rakip daha hızlıydı</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Plaka</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Kapı</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Çıkış</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1 (kapalı)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (açık)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Baş</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>Boğum %L1</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Kuyruk</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>Satır %L1: %2.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Yaprak</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>Güneş</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>Kar</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>Çark</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Mağara</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Kumul</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Ayaz</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atölye</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>Elma Hırsızı</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>Arka Kapı</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>Koca Öğün</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>İki Uç</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>Çöreklen</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Teslimat</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Tatlı</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>Önce Diyet</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Kapı Zili</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>Sekiz</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>İlk İtiş</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Altına Hücum</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>Baş mı Kuyruk mu</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>Orada Burada</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>Öğle Sıcağı</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Kapıyı Tut</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Yuva</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>Buz Geçitleri</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Buz Pisti</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Anahtar Deliği</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>Fener Işığı</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>Son Çıkan</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>Hafif Öğün</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>Uzun ve Kısa</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>Uzun Menzil</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Taşınma Günü</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>Yan Komşu</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Vaha</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>Tek Yön</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>Üst Geçit</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Piknik</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>Barikat</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Döner Kavşak</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>Acil Sipariş</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Kısa Fitil</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>Paten Yarışı</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>Küçük Oda</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>Kar Küresi</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>Özel Paket</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Kara Tren</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>Önce Kuyruk</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>Ejderha</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>Yaşlı Ağaç</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>Piramit</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>Kuyu</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>Düğüm At</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>İki Kulak</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>İki Anahtar</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>Çıkış Yolu</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>Ters Taraf</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>Çimdeki tüm elmaları ye. Yenisi gelmeyecek.</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>Çıkışı açmak için karnını doyur, sonra içinden geç.</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>Bahçede hırsız var. Hedefe ondan önce ulaş.</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>Yaşlı ağaçta ne varsa topla, sonra kovuğuna saklan.</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>Her anahtar bir kilit açar, her kilitte yem var.</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>Zehirli mantar iki puanını ve kuyruğunun birazını götürür.</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>Sıcak geçene dek hayatta kal.</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>Mezarı aç, hazineyi al ve tepeden çık.</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>Ok seni gösterdiği yöne döndürür.</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>Geçitler sırayla açılıp kapanır. Açıkken geç.</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>İki pist, iki patenci, tek kazanan.</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>Biri küreyi salladı. Kar dinene dek dayan.</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>İçindeki yemi kurtarmak için her işarete bir sandık it.</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>Köprüde kendi gövdenin üstünden geçebilirsin.</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>Siparişini yandaki atölyeden önce tamamla.</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>Sandıkları yükle, kazanı harla. Tren kalkmak üzere.</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>Siste yalnız yemi ve yakınındakileri görürsün.</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>Yaklaştığın mayın tutuşur, sonra alev saçar.</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>Kurnaz bir rakip de aynı karanlık mağarayı kazıyor.</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>Ejderhayı soy, kanatlarının kilidini aç ve arkasından sıvış.</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>Uzun yol geride kaldı, sofra hazır.</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>Tüm yemler yenince çıkış açılır.</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>Başın, kuyruğunun hemen ardından gidebilir.</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>Sen tüm plakaların üstündeyken kapılar açık kalır.</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>Dört plaka ve ucu ucuna yeten bir yılan.</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>Her lokmada yerin daralır.</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>Yemi kurtarmak için sandığı işarete it.</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>İçinde yem olan kilidi açmak için anahtarı al.</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>Plaka kapıdan çok uzakta.</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>Ok, tam karşıdan gelmezsen seni döndürür.</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>Zehirli mantar seni iki boğum kısaltır.</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>Ok seni kendi gövdene yollayamaz.</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>Zor olan, sandığın arkasına geçmek.</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>Bir portala gir, ikizinden aynı yönde çık.</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>Yem yakın ama bekleyebilir.</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>Bir yılan aynı anda iki yerde olabilir.</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>Her anahtar bir kilide uyar. Dar köşelere dikkat.</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>Isırmadan önce kuyruğunun yerine bak.</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>Girmek kolay. Peki seni kim çıkaracak?</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>Küçük kulakta ancak kısa bir yılan dönebilir.</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>Sandıklar da portallardan geçebilir.</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>Küçük bir köşeye koca bir yılan sığar.</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>Bir işe uzun yılan gerek, ötekine kısa.</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>Kapıyı iki ucun da kullanabilir.</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>Sandığın öte yanına varmak için kendi üstünden geç.</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>Bir sandık ötekinin yolunu kesmesin.</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>Başının giremediği yere kuyruğun girer.</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>Başka alanlar, labirentler</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>hamle</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>Yılanına bu deseni kazanmak için on etabı da geç.</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>Geri almak için geri git. İpucu yıldız götürür.</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>En son neyi yemelisin?</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>Köprüde gövden engel değildir.</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>En çok altı oyuncu ve bot için dört parti oyunu.</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>Son Yılan</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobi</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>Yalnız botlar kaldı</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Can</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rövanş</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>Herkes hazır olunca bir yöne bassın</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 kazandı</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Bot Ekle</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Güç</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Çıkar: %1</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>Katılmak için tuşlarına ya da oyun koluna bas</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>İki dakikada en yüksek skor kazanır. Çarparsan yeme dönüşür, sıfırdan başlarsın.</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>Duvarlar halka halka daralır. Hayatta kalan son yılan kazanır.</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>Hepinize tek skor ve beş can. Birbirinize çarpmak zararsız.</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>Hayatta kalan son yılan turu kazanır.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>Sizden başka hiçbir şey yok.</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>İki oyuncu gerek: bir arkadaşın katılsın ya da bot ekle.</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>Bu bölüme bu kadar yılan sığmaz.</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Oyun kolu %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>Kıskaç</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Birlikte</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>Kafa kafaya çarpışma: %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>Can kalmadı</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>Skorlar eşit</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>Sona kalan yılan: %1</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>%1 daha yüksek skor yaptı: %L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>Ortada ya da kenarlarda şerit değiştir.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Kaydetme</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Varsayılanlara Dön</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Pencere</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>Çıkışa ulaşılamıyor.</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>Bitirme süresi; çizgi rekoru gösterir</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>Bitirme hamleleri; çizgi rekoru gösterir</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>Kimse üç yıldız kazanamaz.</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>Yıldızlar yalnız hedef varsa geçerlidir.</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>Yeme ulaşılamıyor.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>Üç yıldız</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>Acele etme.</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>Bulunan kod: %L1. Bölümler Bölümlerim’de, oyunlar Geçmiş’te.</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>Başka bir yere kaydedersen Oyun menüsündeki Geri Yükle ile geri getirebilirsin.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Yeniden Dene</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Başka Yere Kaydet…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1” zaten var. Değiştirilsin mi?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>“%1” düzenleyicinin dışında değiştirildi.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>İkisini de Tut</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Yeniden Yükle</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>Bu bir Sokoban bölümü. Yılan farklı hareket ettiği için burada oynanamaz.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Henüz bitmedi</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>Arkadaşın oyunu</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Geri Getir</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>Çöp kutusu dolu ya da salt okunur olduğu için “%1” silinmedi.</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>Kayıtlı oyunlar hasarlı. Okunabilen: %L1. Kaybolan ya da tekrarı olmayan: %L2.</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>Geçmiş’ten yeniden paylaşabilirsin.</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>Geri Al</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>Dikenlere girdi</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>Yansımasına çarptı</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>Kafese çarptı</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>Kapalı kapıya çarptı</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>Kapalı çıkışa çarptı</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>Kapalı geçide çarptı</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>Kilide çarptı</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Mayına çarptı</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>Ateşe girdi</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>Kalkana çarptı</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>Heykele çarptı</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Son oyun</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Kuralları değiştir</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>Yavaş, kenarlar açık</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>Duvarlar öldürür</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>Yedikçe hızlanır</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>Baştan çok hızlı</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>İlk skoru yapmak için %1 oyna.</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>Seferin kendi odaları ve kuralları vardır. Yalnızca hızı değiştirilebilir.</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>Bu oyunu oyna: %1.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Kamp</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Açıldı: %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Sefer</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>Sar, seç, hayatta kal</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>Oda %L1 / %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>Yaratıkları halkalarınla yakala, yetenek seç ve üç patronu yen.</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Nadir</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>Daha uzağa erişir</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>Daha uzun sürer</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>Daha sık işler</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>Daha çok verir</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>Bonus için %L1 / %L2</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>%1 yerine</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>Ödül: bir kalp</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>Ödül: nadir yetenek</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>Ödül: pazar</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>Bütün yaratıkları yakala.</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>Elmaları ye ya da sar.</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>Karşı kapı açılana dek yaratık yakala.</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>Daha çok yaratık</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Kalp</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>Bir kalp geri gelir.</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>%L1 uzunluğa mal olur</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>Odayı temizle</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>Yiyecek topla</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Dayan</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>Kaç</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>Oda %1 sürede bitti</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Al</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>Bir yetenek seç</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>Atla ve %L1 uza</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>Uzunluğunla birini satın al</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>Satın Alma</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>Bir kapı seç</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Sendekiler: %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Kalan</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>En iyi halka: ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>Sürdürmek için güvenli bir yöne bas</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Günün Seferi</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Koleksiyon</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>Açmak için %L1. odayı bitir.</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>Sırayla yiyecek taşırlar. Birçoğunu birden yakala.</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Karınca</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>Karınca ısırdı</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>Gövdeni keser. Kuyruğuna dikkat et.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Yengeç</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>Yengeç kıstırdı</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>Ateşten uzak dur. Yalnızca kuyruğu yakalanır.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Ejderha</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>Ejderha yaktı</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>Ejderhanın kuyruğu</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>Üstünden zıplar. Konar konmaz halkayı kapat.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Kurbağa</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>Zehirli kurbağayı ısırdı</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>İşaretli şeritten çık. Konunca sar.</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Şahin</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>Şahin vurdu</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>Isırılmayacak kadar dikenli. Çevresinde halkayı kapat.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>Kirpi battı</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>Tümsekten kısa süre çıkar. Orada ol.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Köstebek</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>Köstebek tırmaladı</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>Duvara çarpsın, sonra sar.</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>Firavun Faresi</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>Firavun Faresi ezdi</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>Kaçar. Köşeye sıkıştır ya da ye gitsin.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Fare</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>Önce muhafızlarını, sonra onu yakala.</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>Kraliçe Karınca</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>Kraliçe Karınca soktu</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>Kopan parça</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>Sümüğünde dönemezsin. Halkayı planla.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Salyangoz</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>Salyangoz kabuğuna çarptı</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Sümük</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>Ağları kuyruğunu tutar, uzarsın. Önce onu yakala.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Örümcek</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>Örümcek ısırdı</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Ağ</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>İnişinden kaç, zıplamadan sar.</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>Kurbağa Kral</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>Kurbağa Kral ezdi</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>Buz zırhını yalnızca dar bir halka kırar.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Mors</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>Mors dişledi</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Pullar</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>İğne</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>Kuyruğun yanındaki yaratığı sokar.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Gömlek</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>Kuyruğun, halkaları kapatan ama seni durdurmayan bir deri bırakır.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Tampon</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>Her odada bir çarpma daha kalbe mal olmaz.</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>Yapışkan Pullar</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>Gövdene değen yaratıklar yapışır.</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>Çalım</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>Ara sıra çarpmadan önce kendiliğinden dönersin.</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>Koca Yürek</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>Bir kalbin daha olur.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Zırh</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>Ara sıra zarar görmezsin.</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>Gevşek İlmek</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>Bir karelik boşluk olsa da halka kapanır.</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>Şok Dalgası</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>Bir yakalayış yakındaki yaratıkları sersemletir.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>Bataklık</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>Halkanın içi, yaratıkları yutan kuma dönüşür.</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>Zincirleme</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>Sarılan yaratık komşularını da götürür.</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>Geniş Halka</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>Halkalar iki kat büyük olabilir, her odaya daha uzun başlarsın.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>Girdap</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>Aynı yöne üç dönüş yakındaki yaratıkların başını döndürür.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>İvme</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>Her yakalayış seni oda bitene dek uzatır.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Kement</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>Halka, dışındaki en yakın yaratığı da çeker.</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Sıkış</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>Birkaç yakalayışta bir kalp geri gelir.</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>Su Yılanı</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>Üç kalp ve bütün seçenekler açık.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Piton</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>Baştan uzun, dev halkalar için.</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>Engerek</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>Kısa ve yırtıcı, yalnızca iki kalpli.</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>Süt Yılanı</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>Kendi içinden geçer, yemek için yaşar.</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>Üç dünya, her birinde üç oda ve bir patron.</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>Aynı anda daha çok yaratık gelir.</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>Odalar daha az süre verir.</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>Yenilen patron kalp vermez.</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>Her çarpma bir kalbe mal olur.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Zehir</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>Birkaç lokmadan sonra ilk ısırığın bir yaratığı yutar.</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>Tükürük</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>Tam önündeki yaratığa bir parça tükürürsün.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Tünel</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>Her odada bir kez, çarpmak yerine duvarı delersin.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Bakış</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>Tam önündeki yaratık donakalır.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Kapış</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>Keskin bir U dönüşü yanındaki yaratığı kapar.</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>Kötü Tat</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>Seni kesen ya da yaralayan patlar.</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>Yan Dişler</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>Yanından geçtiğin sersem yaratığı kaparsın.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Koçbaşı</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>Uzun bir düzlükten sonra yolundaki yaratığı ezersin.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>Av Hırsı</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>Birkaç ısırıkta bir kalp geri gelir.</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>Altın Elma</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>Birkaç lokmada biri altındır: daha değerli, bütün odayı sersemletir.</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Şeker Coşkusu</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>Art arda iki lokma yakındaki bir yaratığı patlatır.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Şifa</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>Çok lokma bir kalbi geri getirir.</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>Her odada daha çok elma yetişir.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Yem</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>Yiyeceğin yanındaki yaratıklar koklamak için durur.</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>Çekirdek Bombası</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>Yediğin elma patlar ve yakınındaki yaratıkları götürür.</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>Tok Karın</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>Uzunken zarar, kalp yerine parçalara mal olur.</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>Bereket</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>Ara sıra odada bir kalp yetişir.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Halka</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Gövde</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Diş</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>Bu sefer, bu sürümün tanımadığı %1 numaralı baskıyla oynanmış.</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>Üç patronu da yendi</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>%1. adımdaki seçim sunulanlar arasında yok.</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>Yılan %1. adımda kapalı bir yöne doğru kalkıyor.</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>Patrona ikiye iki boş kare gerekir.</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>Bulmacada yaratık olamaz.</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>Yiyecek ya da yaratıkları halkaya alıp yakala. Duvarlar yardım eder.</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>Yakalandı!</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>Çifte halka!</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>Halka ×%L1!</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>Halka çok geniş</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>Süre doluyor!</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>Kalpler: %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1, %L2–%L3 sütunlarına, %L4–%L5 satırlarına saldıracak. Kalan hamle: %L6.</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>%1 için sonraki adım</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>Kademe %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>Süre dolana dek dayan. Yakaladıkça kısalır.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Tehlike: %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>%L1 uzunluk gerekir</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>Kalbe mal olmayan çarpma: %L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Henüz karşılaşılmadı</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>Odadaki ilk kesik seker ve bir kalp geri verir.</translation>
    </message>
</context>
</TS>
