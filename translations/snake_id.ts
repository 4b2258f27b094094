<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id">
<context>
    <name>Snake</name>
    <message>
        <source>All files</source>
        <translation>Semua file</translation>
    </message>
    <message>
        <source>Snake replays</source>
        <translation>Replay Snake</translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>Level Snake</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Do not translate the word: give the name of your own language, in that language.</extracomment>
        <translation>Bahasa Indonesia</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Permainan</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Permainan Baru…</translation>
    </message>
    <message>
        <source>Play &amp;Again</source>
        <translation>&amp;Main Lagi</translation>
    </message>
    <message>
        <source>&amp;Race Your Best</source>
        <translation>Lawan &amp;Rekormu</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Jeda</translation>
    </message>
    <message>
        <source>A&amp;utopilot</source>
        <translation>&amp;Autopilot</translation>
    </message>
    <message>
        <source>Show Planned Pa&amp;th</source>
        <translation>&amp;Tampilkan Rencana Jalur</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>T&amp;onton Replay</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Buka…</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Simpan Replay…</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>Skor Tert&amp;inggi</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>&amp;Editor Level</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Keluar</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opsi</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Kecepatan</translation>
    </message>
    <message>
        <source>&amp;Wrap Around Walls</source>
        <translation>Tembus &amp;Dinding</translation>
    </message>
    <message>
        <source>Speed &amp;Up</source>
        <translation>&amp;Makin Cepat</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Suara</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Layar Penuh</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Bahasa</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Pengaturan…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Bantuan</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cara Main</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Tentang</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Ikuti Sistem</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>On a touch screen</source>
        <translation>Di layar sentuh</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Selalu</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Tidak pernah</translation>
    </message>
    <message>
        <source>Checking the replay…</source>
        <translation>Memeriksa replay…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Score on this board first. Then you can race that game&apos;s ghost.</source>
        <translation>Cetak skor dulu di papan ini. Lalu kamu bisa melawan hantunya.</translation>
    </message>
    <message>
        <source>Snake. Without a command, it opens the game&apos;s window.</source>
        <translation>Snake. Tanpa perintah, jendela permainan akan dibuka.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Tampilkan bantuan ini.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Tampilkan versi.</translation>
    </message>
    <message>
        <source>The language for this launch: %1.</source>
        <translation>Bahasa untuk kali ini: %1.</translation>
    </message>
    <message>
        <source>With solve: how many games to play.</source>
        <translation>Dengan solve: jumlah permainan.</translation>
    </message>
    <message>
        <source>With solve: the folder for the replays.</source>
        <translation>Dengan solve: folder untuk replay.</translation>
    </message>
    <message>
        <source>A replay or a level to open.</source>
        <translation>Replay atau level yang akan dibuka.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 harus salah satu dari: %2.</translation>
    </message>
    <message>
        <source>“%1” needs at least one file.</source>
        <translation>“%1” perlu setidaknya satu file.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. See --help.</source>
        <translation>“%1” tidak semestinya di sini. Lihat --help.</translation>
    </message>
    <message>
        <source>“%1” takes no set-up options.</source>
        <translation>“%1” tidak menerima opsi penyiapan.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Keluaran tidak dapat ditulis.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for what works without one.</source>
        <translation>Tidak ada layar untuk membuka jendela. Lihat --help untuk fitur tanpa layar.</translation>
    </message>
    <message>
        <source>--size must be a width and a height, such as 20x15.</source>
        <translation>--size harus berupa lebar dan tinggi, misalnya 20x15.</translation>
    </message>
    <message>
        <source>Play this preset: %1.</source>
        <translation>Mainkan mode ini: %1.</translation>
    </message>
    <message>
        <source>Play on an open board of this size.</source>
        <translation>Main di papan kosong seukuran ini.</translation>
    </message>
    <message>
        <source>Play on the level in this file.</source>
        <translation>Mainkan level dalam file ini.</translation>
    </message>
    <message>
        <source>Milliseconds for each move.</source>
        <translation>Milidetik per langkah.</translation>
    </message>
    <message>
        <source>Leaving one edge enters at the opposite one.</source>
        <translation>Keluar di satu tepi, masuk di tepi seberang.</translation>
    </message>
    <message>
        <source>The snake&apos;s starting length.</source>
        <translation>Panjang awal ular.</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>Angka penentu letak makanan.</translation>
    </message>
    <message>
        <source>Give --size or --level, not both.</source>
        <translation>Gunakan --size atau --level, jangan keduanya.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1” harus bilangan bulat dari %2 sampai %3.</translation>
    </message>
    <message>
        <source>Played %L1 of %L2, won %L3, mean moves %L4</source>
        <translation>Main %L1 dari %L2, menang %L3, rata-rata langkah %L4</translation>
    </message>
    <message>
        <source>Play each replay and print its final state.</source>
        <translation>Putar tiap replay dan cetak keadaan akhirnya.</translation>
    </message>
    <message>
        <source>Let the autopilot play one seed after another.</source>
        <translation>Biarkan autopilot memainkan seed satu per satu.</translation>
    </message>
    <message>
        <source>Print every stored game as a replay, newest first.</source>
        <translation>Cetak semua permainan tersimpan sebagai replay, dari yang terbaru.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Steer the snake to the food. Each piece scores a point and makes the snake longer. The game ends when it hits a wall or itself. Fill the board to win.</source>
        <translation>Arahkan ular ke makanan. Tiap makanan memberi satu poin dan memanjangkan ular. Permainan berakhir jika ular menabrak dinding atau dirinya. Penuhi papan untuk menang.</translation>
    </message>
    <message>
        <source>You can press two turns ahead, so quick U-turns always work.</source>
        <translation>Kamu bisa menekan dua belokan lebih awal, jadi putar balik cepat selalu berhasil.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Kunci</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Arahkan</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>Short: &quot;Watch&quot;, &quot;Share&quot; and &quot;Games&quot; share a row.</extracomment>
        <translation>Main Lagi</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>Permainan lainnya</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Variasi</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cara Main</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Tentang</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Perangkat lunak bebas berlisensi MIT, dibuat dengan Qt %1.</translation>
    </message>
    <message>
        <source>Languages other than English are model-translated.</source>
        <translation>Bahasa selain Inggris diterjemahkan oleh model AI.</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Pemain %L1</translation>
    </message>
    <message>
        <source>The window needs that key. Choose another.</source>
        <translation>Tombol itu dipakai jendela. Pilih yang lain.</translation>
    </message>
    <message>
        <source>%1 was in use for “%2”, which now has %3 instead.</source>
        <translation>%1 tadinya dipakai untuk “%2”, yang kini memakai %3.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Tekan tombol baru, atau Esc untuk tetap memakai yang lama.</translation>
    </message>
    <message>
        <source>Choose a key to change it. Keys go by their position, and are named as on a US keyboard.</source>
        <translation>Pilih tombol untuk mengubahnya. Tombol mengikuti posisinya dan dinamai seperti di keyboard AS.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Kustom</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Umum</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Kecepatan:</translation>
    </message>
    <message>
        <source>Step &amp;mode: one move for each key press</source>
        <translation>Mode &amp;langkah: sekali tekan, satu langkah</translation>
    </message>
    <message>
        <source>&amp;Board size:</source>
        <translation>&amp;Ukuran papan:</translation>
    </message>
    <message>
        <source>&amp;Pieces of food:</source>
        <translation>&amp;Jumlah makanan:</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Lebar</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Tinggi</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>&amp;Paskan ke Jendela</translation>
    </message>
    <message>
        <source>Player &amp;name:</source>
        <translation>&amp;Nama pemain:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Bahasa:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>Direction &amp;buttons:</source>
        <translation>T&amp;ombol arah:</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>Kurangi &amp;Gerakan</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume:</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Jumlah main</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Skor rata-rata</translation>
    </message>
    <message>
        <source>Fastest to %L1</source>
        <translation>Tercepat ke %L1</translation>
    </message>
    <message>
        <source>No scores here yet.</source>
        <translation>Belum ada skor.</translation>
    </message>
    <message>
        <source>No games here yet.</source>
        <translation>Belum ada permainan.</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Skor Tertinggi</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategori</translation>
    </message>
    <message>
        <source>Empties this ranking. No game is deleted, and it can be undone.</source>
        <translation>Mengosongkan peringkat ini. Tak ada permainan yang dihapus, dan bisa diurungkan.</translation>
    </message>
    <message>
        <source>Top Ten</source>
        <translation>10 Besar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Kemajuan</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Riwayat</translation>
    </message>
    <message>
        <source>Race It</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Dinding</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Penghapus</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Garis</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Kotak</translation>
    </message>
    <message>
        <source>Starting Point</source>
        <translation>Titik Awal</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>T&amp;ampilan</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Judul:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Lebar:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Tinggi:</translation>
    </message>
    <message>
        <source>Arrows move · Space or Shift+arrows draw · Delete or right click erases</source>
        <translation>Panah: gerak · Spasi atau Shift+panah: gambar · Delete atau klik kanan: hapus</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>B&amp;aru</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Simpan</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>S&amp;impan Sebagai…</translation>
    </message>
    <message>
        <source>&amp;Try Level</source>
        <translation>&amp;Coba Level</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>U&amp;langi</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Cerminkan Kiri-Kanan</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Cerminkan Atas-Bawah</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Perbesar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>P&amp;erkecil</translation>
    </message>
    <message>
        <source>&amp;Whole Level</source>
        <translation>&amp;Seluruh Level</translation>
    </message>
    <message>
        <source>Level Editor</source>
        <translation>Editor Level</translation>
    </message>
    <message>
        <source>Save the changes to this level?</source>
        <translation>Simpan perubahan level ini?</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Tanding</translation>
    </message>
    <message>
        <source>My Levels</source>
        <translation>Levelku</translation>
    </message>
    <message>
        <source>Sleepy</source>
        <translation>Ngantuk</translation>
    </message>
    <message>
        <source>Wary</source>
        <translation>Waspada</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Cerdik</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Target ronde</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Rekor %L1</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Tantangan Harian</translation>
    </message>
    <message>
        <source>The same game for everyone today.</source>
        <translation>Hari ini semua pemain mendapat permainan yang sama.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Beruntun: %Ln hari</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Terkunci</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Lapangan</translation>
    </message>
    <message>
        <source>An open board of the size that you have set in Preferences.</source>
        <translation>Papan kosong seukuran pilihanmu di Pengaturan.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Draf</translation>
    </message>
    <message>
        <source>Draw a maze of your own. The levels that you save appear here.</source>
        <translation>Gambar labirinmu sendiri. Level yang kamu simpan muncul di sini.</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Waktu habis</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 juara!</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 menang ronde ini</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Ronde Berikut</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Target %L1 menang</translation>
    </message>
    <message>
        <source>Ghost %L1</source>
        <translation>Hantu %L1</translation>
    </message>
    <message>
        <source>You have beaten it</source>
        <translation>Kamu mengalahkannya</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Sama kuat</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>Unggul %1 dtk</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>Tertinggal %1 dtk</translation>
    </message>
    <message>
        <source>Press a direction to take over</source>
        <translation>Tekan arah untuk ambil alih</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Sisa %1</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>Tekan arah untuk mulai</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Dijeda</translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translation>Peringkat %L1</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Tanpa peringkat</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kamu menang!</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Rekor baru!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Game over</translation>
    </message>
    <message>
        <source>Three stars within %1</source>
        <translation>Tiga bintang dalam %1</translation>
    </message>
    <message>
        <source>Back to Editor</source>
        <translation>Ke Editor</translation>
    </message>
    <message>
        <source>Snake %L1</source>
        <translation>Ular %L1</translation>
    </message>
    <message>
        <source>The stored replay is damaged.</source>
        <translation>Replay yang tersimpan rusak.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer version, and is left as it is.</source>
        <translation>%1 milik versi yang lebih baru, jadi tidak diubah.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 rusak.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Ini folder, bukan file.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>File tidak dapat dibaca: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>File itu tidak ada.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>File lebih besar dari %1 MiB.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 tidak dapat ditulis.</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>Folder %1 penuh atau hanya-baca.</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <translation>Program lain sedang memakai %1.</translation>
    </message>
    <message>
        <source>Another window has that game.</source>
        <translation>Permainan itu terbuka di jendela lain.</translation>
    </message>
    <message>
        <source>Some settings were damaged. The old file is kept as %1.</source>
        <translation>Sebagian pengaturan rusak. File lama disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>The settings could not be saved. %1</source>
        <translation>Pengaturan gagal disimpan. %1</translation>
    </message>
    <message>
        <source>The game could not be saved. %1</source>
        <translation>Permainan gagal disimpan. %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Panjang %L1</translation>
    </message>
    <message>
        <source>No biting</source>
        <translation>Tanpa gigitan</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Tembus</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Makin cepat</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Balapan</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Per langkah</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Latihan</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fruit(s)</source>
        <translation>
            <numerusform>%Ln buah</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln snake(s)</source>
        <translation>
            <numerusform>%Ln ular</numerusform>
        </translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Atas</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Kanan</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bawah</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Kiri</translation>
    </message>
    <message>
        <source>Hit the wall</source>
        <translation>Menabrak dinding</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>Menggigit diri sendiri</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>Menabrak ular lain</translation>
    </message>
    <message>
        <source>Filled the board</source>
        <translation>Memenuhi papan</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>Bertahan hidup</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Belum selesai</translation>
    </message>
    <message>
        <source>The level is ready to play.</source>
        <translation>Level siap dimainkan.</translation>
    </message>
    <message>
        <source>The shaded floor cannot be reached.</source>
        <translation>Lantai yang diarsir tak bisa dicapai.</translation>
    </message>
    <message>
        <source>This replay was made by a newer version: “%1” is unknown.</source>
        <translation>Replay ini dibuat versi yang lebih baru: “%1” tidak dikenal.</translation>
    </message>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>“%1” tidak ada atau nilainya salah.</translation>
    </message>
    <message>
        <source>The file holds no picture of a level.</source>
        <translation>File ini tidak berisi gambar level.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Baris %1, kolom %2: %3</translation>
    </message>
    <message>
        <source>Move %1 is “%2”, which is not U, D, L or R.</source>
        <translation>Langkah %1 adalah “%2”, bukan U, D, L, atau R.</translation>
    </message>
    <message>
        <source>The replay is cut off or damaged: its JSON breaks at line %1.</source>
        <translation>Replay terpotong atau rusak: JSON-nya putus di baris %1.</translation>
    </message>
    <message>
        <source>This is not a Snake replay (JSON in UTF-8).</source>
        <translation>Ini bukan replay Snake (JSON dalam UTF-8).</translation>
    </message>
    <message>
        <source>This replay was made by a newer version.</source>
        <translation>Replay ini dibuat versi yang lebih baru.</translation>
    </message>
    <message>
        <source>The result in the file is not what its moves lead to: “%1” differs.</source>
        <translation>Hasil dalam file tidak sesuai langkahnya: “%1” berbeda.</translation>
    </message>
    <message>
        <source>A replay must have the moves of 1 to %1 snakes.</source>
        <translation>Replay harus berisi langkah 1 sampai %1 ular.</translation>
    </message>
    <message>
        <source>The moves go on after the game has ended, at tick %1.</source>
        <translation>Langkah berlanjut setelah permainan usai, pada tik %1.</translation>
    </message>
    <message>
        <source>Snake %1 moves at tick %2, after its crash.</source>
        <translation>Ular %1 bergerak pada tik %2, setelah menabrak.</translation>
    </message>
    <message>
        <source>Snake %1 is alive but has no move at tick %2.</source>
        <translation>Ular %1 hidup tetapi tidak melangkah pada tik %2.</translation>
    </message>
    <message>
        <source>Snake %1 reverses at tick %2.</source>
        <translation>Ular %1 berbalik arah pada tik %2.</translation>
    </message>
    <message>
        <source>Row %1, column %2 of the level: %3</source>
        <translation>Baris %1, kolom %2 pada level: %3</translation>
    </message>
    <message>
        <source>The board is %1×%2, but each side must be from %3 to %4 cells.</source>
        <translation>Papan berukuran %1×%2, padahal tiap sisi harus %3 sampai %4 petak.</translation>
    </message>
    <message>
        <source>The character “%1” is unknown.</source>
        <translation>Karakter “%1” tidak dikenal.</translation>
    </message>
    <message>
        <source>The row is not as long as the first (%1 instead of %2).</source>
        <translation>Baris ini tidak sepanjang baris pertama (%1, seharusnya %2).</translation>
    </message>
    <message>
        <source>Portal %1 must appear exactly twice.</source>
        <translation>Portal %1 harus muncul tepat dua kali.</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Merayap</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lambat</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Santai</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Sedang</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Cepat</translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation>Sangat Cepat</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Kilat</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sulit</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ahli</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Eat, grow, and keep off the walls and your own tail.</source>
        <translation>Makan, tumbuh, dan hindari dinding serta ekormu.</translation>
    </message>
    <message>
        <source>Kids</source>
        <translation>Anak-anak</translation>
    </message>
    <message>
        <source>A tiny snake and plenty of time to turn.</source>
        <translation>Ular mungil dan banyak waktu untuk berbelok.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arkade</translation>
    </message>
    <message>
        <source>A wide board, and fast from the first move.</source>
        <translation>Papan lebar, cepat sejak langkah pertama.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Padang</translation>
    </message>
    <message>
        <source>A slow stroll across a big field.</source>
        <translation>Jalan santai di padang yang luas.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Glide over your own body. Only the walls can stop you.</source>
        <translation>Meluncurlah di atas tubuhmu. Hanya dinding yang menghentikanmu.</translation>
    </message>
    <message>
        <source>The start has no room for a snake of length %1.</source>
        <translation>Titik awal tidak muat untuk ular sepanjang %1.</translation>
    </message>
    <message numerus="yes">
        <source>The level needs %n start(s), marked &gt; &lt; ^ or v.</source>
        <translation>
            <numerusform>Level perlu %n titik awal, bertanda &gt; &lt; ^ atau v.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level leaves no cell for food.</source>
        <translation>Level tidak menyisakan petak untuk makanan.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Food comes in pairs. Eat one, and come out of the other.</source>
        <translation>Makanan berpasangan. Makan satu, lalu keluar dari yang lain.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Balik</translation>
    </message>
    <message>
        <source>Eating swaps your head and your tail.</source>
        <translation>Saat makan, kepala dan ekormu bertukar.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>A beetle appears after every fifth food. The sooner you catch it, the more it is worth.</source>
        <translation>Kumbang muncul tiap lima makanan. Makin cepat ditangkap, makin besar nilainya.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Racun</translation>
    </message>
    <message>
        <source>Toadstools cost two segments and two points.</source>
        <translation>Jamur beracun mengurangi dua ruas dan dua poin.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Puing</translation>
    </message>
    <message>
        <source>Every second food leaves a wall somewhere.</source>
        <translation>Tiap dua makanan, dinding muncul di suatu tempat.</translation>
    </message>
    <message>
        <source>Runaway</source>
        <translation>Kabur</translation>
    </message>
    <message>
        <source>The food wanders, and flees when you come close.</source>
        <translation>Makanan berkeliaran dan kabur saat didekati.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Kabut</translation>
    </message>
    <message>
        <source>You see only what is near your head. The food glows.</source>
        <translation>Kamu hanya melihat sekitar kepalamu. Makanan bersinar.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translation>Raih skor sebanyak mungkin dalam 60 detik.</translation>
    </message>
    <message>
        <source>Head at column %L1, row %L2. Direction: %3.</source>
        <translation>Kepala di kolom %L1, baris %L2. Arah: %3.</translation>
    </message>
    <message>
        <source>Food at column %L1, row %L2.</source>
        <translation>Makanan di kolom %L1, baris %L2.</translation>
    </message>
    <message>
        <source>Blocked: %1.</source>
        <translation>Terhalang: %1.</translation>
    </message>
    <message>
        <source>Board, %1</source>
        <translation>Papan, %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Namamu</translation>
    </message>
    <message>
        <source>Start, facing up</source>
        <translation>Titik awal, hadap atas</translation>
    </message>
    <message>
        <source>Start, facing right</source>
        <translation>Titik awal, hadap kanan</translation>
    </message>
    <message>
        <source>Start, facing down</source>
        <translation>Titik awal, hadap bawah</translation>
    </message>
    <message>
        <source>Start, facing left</source>
        <translation>Titik awal, hadap kiri</translation>
    </message>
    <message>
        <source>Portal %1</source>
        <translation>Portal %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Lantai</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Baris %1, kolom %2: %3</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Mundur Selangkah</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Putar atau Jeda</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Maju Selangkah</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Perlambat</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Percepat</translation>
    </message>
    <message>
        <source>Slow Finish</source>
        <extracomment>Short. It shows the last three seconds in slow motion.</extracomment>
        <translation>Gerak Lambat</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Ambil Alih</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linimasa</translation>
    </message>
    <message numerus="yes">
        <source>Scores of the last %Ln game(s); the line is the best so far</source>
        <translation>
            <numerusform>Skor %Ln permainan terakhir; garisnya adalah rekor sejauh ini</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Balok</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Kontras</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Taman</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Petak</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Malam</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Kertas</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Saku</translation>
    </message>
    <message>
        <source>Bank Vault</source>
        <translation>Brankas</translation>
    </message>
    <message>
        <source>Basket Weave</source>
        <translation>Anyaman</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Tembok Bata</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Sasaran</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Kupu-kupu</translation>
    </message>
    <message>
        <source>Castle Keep</source>
        <translation>Menara Kastel</translation>
    </message>
    <message>
        <source>Circuit Board</source>
        <translation>Papan Sirkuit</translation>
    </message>
    <message>
        <source>Colosseum</source>
        <translation>Koloseum</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Pelataran</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Perempatan</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Langkah Awal</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Empat Sudut</translation>
    </message>
    <message>
        <source>Four Gates</source>
        <translation>Empat Gerbang</translation>
    </message>
    <message>
        <source>Greek Key</source>
        <translation>Pola Yunani</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Air Pasang</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Sarang Lebah</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Jam Pasir</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Kepulauan</translation>
    </message>
    <message>
        <source>Jolly Roger</source>
        <translation>Bajak Laut</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirin</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Cermin Ajaib</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Kebun Buah</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Pilar</translation>
    </message>
    <message>
        <source>Side Doors</source>
        <translation>Pintu Samping</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Senyum</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Rumah Siput</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Keping Salju</translation>
    </message>
    <message>
        <source>Staircases</source>
        <translation>Tangga</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Jantung Hati</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Panel Sakelar</translation>
    </message>
    <message>
        <source>Three Lanes</source>
        <translation>Tiga Lajur</translation>
    </message>
    <message>
        <source>Tin Robot</source>
        <translation>Robot Kaleng</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>Bawah Tanah</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Kincir Angin</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Lubang Cacing</translation>
    </message>
    <message>
        <source>Two low hedges, and room to spare.</source>
        <translation>Dua pagar rendah dan ruang yang lega.</translation>
    </message>
    <message>
        <source>Four brackets frame an open lawn.</source>
        <translation>Empat siku membingkai halaman terbuka.</translation>
    </message>
    <message>
        <source>A friendly face, with food behind the grin.</source>
        <translation>Wajah ramah, dengan makanan di balik senyumnya.</translation>
    </message>
    <message>
        <source>Leave by one door, and come in by the opposite one.</source>
        <translation>Keluar lewat satu pintu, masuk dari seberangnya.</translation>
    </message>
    <message>
        <source>Weave between the rows of trees.</source>
        <translation>Meliuklah di antara barisan pohon.</translation>
    </message>
    <message>
        <source>Only portals lead to the other side of the mirror.</source>
        <translation>Hanya portal yang membawamu ke balik cermin.</translation>
    </message>
    <message>
        <source>Four sails turn around one hub.</source>
        <translation>Empat bilah berputar pada satu poros.</translation>
    </message>
    <message>
        <source>Slip into the heart from above or below.</source>
        <translation>Menyelinaplah ke hati dari atas atau bawah.</translation>
    </message>
    <message>
        <source>Two roads cross, and neither ever ends.</source>
        <translation>Dua jalan bersilang, keduanya tak berujung.</translation>
    </message>
    <message>
        <source>Everything has to pass through the narrow waist.</source>
        <translation>Semua harus melewati leher yang sempit.</translation>
    </message>
    <message>
        <source>Hop by portal between four islands.</source>
        <translation>Berpindah di antara empat pulau lewat portal.</translation>
    </message>
    <message>
        <source>The waves roll off one edge and in at the other.</source>
        <translation>Ombak keluar di satu tepi dan masuk di tepi lain.</translation>
    </message>
    <message>
        <source>Food settles on both pairs of wings.</source>
        <translation>Makanan hinggap di kedua pasang sayap.</translation>
    </message>
    <message>
        <source>The strongroom has no door, but it has portals.</source>
        <translation>Brankas ini tak berpintu, tapi punya portal.</translation>
    </message>
    <message>
        <source>Run along the mortar of an endless wall.</source>
        <translation>Susuri celah tembok tanpa ujung.</translation>
    </message>
    <message>
        <source>Each ring opens where the last one is shut.</source>
        <translation>Tiap cincin terbuka di sisi tertutup cincin sebelumnya.</translation>
    </message>
    <message>
        <source>Swing left and right around the gates.</source>
        <translation>Meliuk kiri dan kanan mengitari gerbang.</translation>
    </message>
    <message>
        <source>Dive into one eye, and come out of the other.</source>
        <translation>Masuk ke satu mata, keluar dari mata lainnya.</translation>
    </message>
    <message>
        <source>Climb off the top, and arrive at the bottom.</source>
        <translation>Naik lewat puncak, tiba di dasar.</translation>
    </message>
    <message>
        <source>Cross the bailey to reach the tower.</source>
        <translation>Seberangi halaman untuk mencapai menara.</translation>
    </message>
    <message>
        <source>Wind your way in, then take the portal out.</source>
        <translation>Berputarlah masuk, lalu keluar lewat portal.</translation>
    </message>
    <message>
        <source>Over and under, with no edge to stop you.</source>
        <translation>Atas dan bawah, tanpa tepi yang menghalangi.</translation>
    </message>
    <message>
        <source>Every branch shelters a nook.</source>
        <translation>Tiap cabang menyimpan ceruk.</translation>
    </message>
    <message>
        <source>Four lines connect five long halls.</source>
        <translation>Empat jalur menghubungkan lima lorong panjang.</translation>
    </message>
    <message>
        <source>Zigzag between the cells of an endless hive.</source>
        <translation>Berzig-zag di antara bilik sarang tanpa ujung.</translation>
    </message>
    <message>
        <source>The way out of the skull is through its teeth.</source>
        <translation>Jalan keluar tengkorak ada di sela giginya.</translation>
    </message>
    <message>
        <source>Follow the hooks of an ancient border.</source>
        <translation>Ikuti lekuk hiasan kuno.</translation>
    </message>
    <message>
        <source>Follow the tracks, or jump between the contacts.</source>
        <translation>Ikuti jalurnya, atau lompat antarkontak.</translation>
    </message>
    <message>
        <source>Tunnels and transfers link every platform.</source>
        <translation>Terowongan dan transit menghubungkan semua peron.</translation>
    </message>
    <message>
        <source>Narrow halls, long detours and a portal at the heart.</source>
        <translation>Lorong sempit, jalan memutar, dan portal di pusatnya.</translation>
    </message>
    <message>
        <source>A round floor, with no corner to hide in.</source>
        <translation>Lantai bundar, tanpa sudut untuk sembunyi.</translation>
    </message>
    <message>
        <source>Cut a rival off behind a column.</source>
        <translation>Cegat lawan di balik pilar.</translation>
    </message>
    <message>
        <source>Escape through a gate, and attack from behind.</source>
        <translation>Kabur lewat gerbang, lalu serang dari belakang.</translation>
    </message>
    <message>
        <source>A rival can come out of any portal.</source>
        <translation>Lawan bisa muncul dari portal mana saja.</translation>
    </message>
    <message>
        <source>Hold the yard, or patrol the walk around it.</source>
        <translation>Kuasai pelataran, atau ronda di sekelilingnya.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Lanjutkan</translation>
    </message>
    <message>
        <source>Print the best score of each category.</source>
        <translation>Cetak rekor tiap kategori.</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Permainan Kustom</translation>
    </message>
    <message>
        <source>Your changes apply from the next game.</source>
        <translation>Perubahan berlaku mulai permainan berikutnya.</translation>
    </message>
    <message>
        <source>Starting &amp;length:</source>
        <translation>Panjang &amp;awal:</translation>
    </message>
    <message>
        <source>The snake can bite &amp;itself</source>
        <translation>Ula&amp;r bisa menggigit dirinya</translation>
    </message>
    <message>
        <source>The daily challenge has the same rules for everyone.</source>
        <translation>Aturan tantangan harian sama untuk semua.</translation>
    </message>
    <message>
        <source>A race has the rules of its ghost.</source>
        <translation>Balapan memakai aturan hantunya.</translation>
    </message>
    <message>
        <source>To beat: %L1</source>
        <translation>Kalahkan: %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln poin</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 dtk</translation>
    </message>
    <message>
        <source>You win by %1!</source>
        <translation>Kamu unggul %1!</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>Hantu unggul %1</translation>
    </message>
    <message>
        <source>%1 has its own speed.</source>
        <translation>Mode %1 punya kecepatan sendiri.</translation>
    </message>
    <message>
        <source>This maze has its own edges.</source>
        <translation>Labirin ini punya tepi sendiri.</translation>
    </message>
    <message>
        <source>Practice has the rules of its replay.</source>
        <translation>Latihan memakai aturan replay-nya.</translation>
    </message>
    <message>
        <source>Versus has no step mode.</source>
        <translation>Tanding tidak punya mode langkah.</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>K&amp;esulitan</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln pemain</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Add the games of an export, a backup or a replay.</source>
        <translation>Tambahkan permainan dari ekspor, cadangan, atau replay.</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Mencadangkan…</translation>
    </message>
    <message>
        <source>Your games and levels are saved in %1.</source>
        <translation>Permainan dan levelmu disimpan di %1.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Memulihkan…</translation>
    </message>
    <message>
        <source>Games added: %L1. Already here: %L2. Levels added: %L3.</source>
        <translation>Permainan ditambah: %L1. Sudah ada: %L2. Level ditambah: %L3.</translation>
    </message>
    <message>
        <source>Snake backups</source>
        <translation>Cadangan Snake</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>Ini pipe atau perangkat, bukan file.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, baris %2</translation>
    </message>
    <message>
        <source>A game is in progress</source>
        <translation>Permainan sedang berjalan</translation>
    </message>
    <message>
        <source>This is not the daily challenge of the day that it names.</source>
        <translation>Ini bukan tantangan harian untuk tanggal yang tertera.</translation>
    </message>
    <message>
        <source>The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old file is kept as %3.</source>
        <translation>Permainan tersimpan rusak. Terselamatkan: %L1. Hilang atau tanpa replay: %L2. File lama disimpan sebagai %3.</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Cadangkan…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Pulihkan…</translation>
    </message>
    <message>
        <source>This is not a Snake replay: it holds more than %L1 values.</source>
        <translation>Ini bukan replay Snake: isinya lebih dari %L1 nilai.</translation>
    </message>
    <message>
        <source>Every game is kept. Watch it, race its ghost, or play on for the next medal.</source>
        <translation>Tiap permainan disimpan. Tonton, lawan hantunya, atau kejar medali berikutnya.</translation>
    </message>
    <message>
        <source>These make the game called Custom. No other game changes them.</source>
        <translation>Ini mengatur permainan Kustom. Permainan lain tidak mengubahnya.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Rekormu</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) to clear it.</source>
        <translation>
            <numerusform>Santap %Ln makanan untuk lolos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Coba Lagi</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Belum ada skor</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Belum dimainkan</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Berikutnya: %1</translation>
    </message>
    <message>
        <source>Friends and bots</source>
        <translation>Teman dan bot</translation>
    </message>
    <message>
        <source>The ghost scored</source>
        <translation>Skor hantu</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>Balap Lagi</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronde %L1</translation>
    </message>
    <message>
        <source>A board, a snake and as much food as you like. Set them under Rules.</source>
        <translation>Satu papan, satu ular, dan makanan sesukamu. Atur di Aturan.</translation>
    </message>
    <message>
        <source>More Classics</source>
        <translation>Klasik Lainnya</translation>
    </message>
    <message>
        <source>Other boards and speeds, each with its own look.</source>
        <translation>Papan dan kecepatan lain, dengan tampilannya sendiri.</translation>
    </message>
    <message>
        <source>Draw and play</source>
        <translation>Gambar dan main</translation>
    </message>
    <message>
        <source>Your Snake</source>
        <translation>Ularmu</translation>
    </message>
    <message>
        <source>No goal: play on at your own difficulty, with your twists.</source>
        <translation>Tanpa target: main dengan kesulitan dan variasi pilihanmu.</translation>
    </message>
    <message>
        <source>Draw a new level</source>
        <translation>Gambar level baru</translation>
    </message>
    <message>
        <source>No replay</source>
        <translation>Tanpa replay</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edit</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Aturan…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Kejutan</translation>
    </message>
    <message>
        <source>Picks twists for you.</source>
        <translation>Memilihkan variasi untukmu.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Warna</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Pola</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>Buah</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Mulai Baru</translation>
    </message>
    <message>
        <source>Undo Fresh Start</source>
        <translation>Urungkan Mulai Baru</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Ganti Nama…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln permainan</numerusform>
        </translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Siapa yang memainkan ini?</translation>
    </message>
    <message>
        <source>Your unfinished game, just as you left it</source>
        <translation>Permainanmu yang tertunda, persis seperti tadi</translation>
    </message>
    <message>
        <source>Each key press is one move</source>
        <translation>Sekali tekan, satu langkah</translation>
    </message>
    <message>
        <source>%1 at %L2</source>
        <translation>%1 di skor %L2</translation>
    </message>
    <message>
        <source>Equal to your best</source>
        <translation>Menyamai rekormu</translation>
    </message>
    <message>
        <source>%L1 more than before</source>
        <translation>Naik %L1 dari sebelumnya</translation>
    </message>
    <message>
        <source>%L1 short of your best</source>
        <translation>Kurang %L1 dari rekormu</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Semua Permainan</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Otomatis</translation>
    </message>
    <message>
        <source>Gamepad: Y goes to the buttons</source>
        <translation>Gamepad: Y menuju tombol</translation>
    </message>
    <message>
        <source>&amp;Your Snake…</source>
        <translation>&amp;Ularmu…</translation>
    </message>
    <message>
        <source>Goal %L1</source>
        <translation>Target %L1</translation>
    </message>
    <message>
        <source>Reached the goal</source>
        <translation>Mencapai target</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hari ini</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Kemarin</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A QDate format for a day and its month, such as &quot;28 Dec&quot;.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Perunggu</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Perak</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Emas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Ketik namamu</translation>
    </message>
    <message>
        <source>Type to rename</source>
        <translation>Ketik nama baru</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Biru</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Biru muda</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Mint</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Hijau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Kuning</translation>
    </message>
    <message>
        <source>Tangerine</source>
        <translation>Jingga</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Merah</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pink</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Ungu</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Cokelat</translation>
    </message>
    <message>
        <source>Pearl</source>
        <translation>Mutiara</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Arang</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Polos</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Bintik</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Wajik</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Cincin</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Silang</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Kotak</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Bintang</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Hati</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apel</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Ceri</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Stroberi</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Jeruk</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Pisang</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Pir</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Anggur</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>Semangka</translation>
    </message>
    <message>
        <source>Print the code of each replay, for a chat.</source>
        <translation>Cetak kode tiap replay, untuk obrolan.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Ngebut</translation>
    </message>
    <message>
        <source>&amp;Two keys: left and right turn the snake</source>
        <translation>Dua tombol: k&amp;iri dan kanan membelokkan ular</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>A past day does not count for the streak.</source>
        <translation>Hari yang lewat tidak dihitung beruntun.</translation>
    </message>
    <message>
        <source>The next one in %L1 h %L2 min</source>
        <translation>Berikutnya %L1 jam %L2 mnt lagi</translation>
    </message>
    <message>
        <source>No time yet</source>
        <translation>Belum ada rekor</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 unggul %2</translation>
    </message>
    <message>
        <source>A time trial has no twists and no step mode.</source>
        <translation>Adu waktu tidak memakai variasi atau mode langkah.</translation>
    </message>
    <message>
        <source>Attempt %L1</source>
        <translation>Percobaan %L1</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 dalam %2</translation>
    </message>
    <message>
        <source>%1 s faster than before</source>
        <translation>%1 dtk lebih cepat dari sebelumnya</translation>
    </message>
    <message>
        <source>%1 s slower than your best</source>
        <translation>%1 dtk lebih lambat dari rekormu</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Bulan sebelumnya</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Bulan berikutnya</translation>
    </message>
    <message>
        <source>Time Trial</source>
        <translation>Adu Waktu</translation>
    </message>
    <message>
        <source>Race the clock to 25, 50 or 100 apples, or to all of them.</source>
        <translation>Berpacu dengan waktu untuk 25, 50, 100, atau semua apel.</translation>
    </message>
    <message>
        <source>The least game time wins. F2 starts again at once.</source>
        <translation>Waktu main tersingkat menang. F2 langsung mengulang.</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trofi</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Bagikan</translation>
    </message>
    <message>
        <source>Trophies: %L1 of %L2</source>
        <translation>Trofi: %L1 dari %L2</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>Lama main %1</translation>
    </message>
    <message>
        <source>This picture holds no game. Some chats take that out: ask for the code instead.</source>
        <translation>Gambar ini tidak memuat permainan. Sebagian aplikasi obrolan membuangnya: minta kodenya saja.</translation>
    </message>
    <message>
        <source>There is no Snake code in what you pasted.</source>
        <translation>Tidak ada kode Snake dalam teks yang kamu tempel.</translation>
    </message>
    <message>
        <source>%1. Beat it?</source>
        <translation>%1. Bisa kalahkan?</translation>
    </message>
    <message>
        <source>Try the Last 3 Seconds Again</source>
        <translation>Ulangi 3 Detik Terakhir</translation>
    </message>
    <message>
        <source>Try Again From There</source>
        <translation>Coba Lagi dari Sana</translation>
    </message>
    <message>
        <source>New trophy: %1</source>
        <translation>Trofi baru: %1</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Bersiap…</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Gigitan Pertama</translation>
    </message>
    <message>
        <source>Score a point.</source>
        <translation>Raih satu poin.</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Camilan</translation>
    </message>
    <message>
        <source>Score 10 in one game.</source>
        <translation>Raih 10 poin sekali main.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Pesta Makan</translation>
    </message>
    <message>
        <source>Score 50 in one game.</source>
        <translation>Raih 50 poin sekali main.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Seratus</translation>
    </message>
    <message>
        <source>Score 100 in one game.</source>
        <translation>Raih 100 poin sekali main.</translation>
    </message>
    <message>
        <source>Anaconda</source>
        <translation>Anakonda</translation>
    </message>
    <message>
        <source>Score 250 in one game.</source>
        <translation>Raih 250 poin sekali main.</translation>
    </message>
    <message>
        <source>On the Podium</source>
        <translation>Naik Podium</translation>
    </message>
    <message>
        <source>Win bronze in Classic.</source>
        <translation>Raih perunggu di Klasik.</translation>
    </message>
    <message>
        <source>Silver Scales</source>
        <translation>Sisik Perak</translation>
    </message>
    <message>
        <source>Win silver in Classic.</source>
        <translation>Raih perak di Klasik.</translation>
    </message>
    <message>
        <source>Golden Snake</source>
        <translation>Ular Emas</translation>
    </message>
    <message>
        <source>Win gold in Classic.</source>
        <translation>Raih emas di Klasik.</translation>
    </message>
    <message>
        <source>Grand Slam</source>
        <translation>Sapu Bersih</translation>
    </message>
    <message>
        <source>Win gold in Classic at all four difficulties.</source>
        <translation>Raih emas Klasik di 4 kesulitan.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Penuh Sesak</translation>
    </message>
    <message>
        <source>Fill a whole board.</source>
        <translation>Penuhi seluruh papan.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Langganan</translation>
    </message>
    <message>
        <source>Play 25 games.</source>
        <translation>Main 25 kali.</translation>
    </message>
    <message>
        <source>Devoted</source>
        <translation>Setia</translation>
    </message>
    <message>
        <source>Play 500 games.</source>
        <translation>Main 500 kali.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Panen</translation>
    </message>
    <message>
        <source>Score 1,000 in all.</source>
        <translation>Raih total 1.000 poin.</translation>
    </message>
    <message>
        <source>Bottomless</source>
        <translation>Perut Karet</translation>
    </message>
    <message>
        <source>Score 10,000 in all.</source>
        <translation>Raih total 10.000 poin.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Bangun Pagi</translation>
    </message>
    <message>
        <source>Play a daily challenge.</source>
        <translation>Mainkan tantangan harian.</translation>
    </message>
    <message>
        <source>A Good Week</source>
        <translation>Pekan Hebat</translation>
    </message>
    <message>
        <source>Reach a streak of 7 days.</source>
        <translation>Main 7 hari beruntun.</translation>
    </message>
    <message>
        <source>Eternal Flame</source>
        <translation>Api Abadi</translation>
    </message>
    <message>
        <source>Reach a streak of 30 days.</source>
        <translation>Main 30 hari beruntun.</translation>
    </message>
    <message>
        <source>Way Through</source>
        <translation>Jalan Tembus</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Penjelajah</translation>
    </message>
    <message>
        <source>Maze Master</source>
        <translation>Jago Labirin</translation>
    </message>
    <message>
        <source>Starry Sky</source>
        <translation>Langit Berbintang</translation>
    </message>
    <message>
        <source>Win 90 stars.</source>
        <translation>Raih 90 bintang.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>Kejar Waktu</translation>
    </message>
    <message>
        <source>Finish a time trial.</source>
        <translation>Selesaikan satu adu waktu.</translation>
    </message>
    <message>
        <source>Speedrunner</source>
        <translation>Pelari Kilat</translation>
    </message>
    <message>
        <source>Win gold in a time trial.</source>
        <translation>Raih emas di adu waktu.</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>Finish all four time trials.</source>
        <translation>Selesaikan keempat adu waktu.</translation>
    </message>
    <message>
        <source>With a Twist</source>
        <translation>Tampil Beda</translation>
    </message>
    <message>
        <source>Score 10 with a twist.</source>
        <translation>Raih 10 poin dengan satu variasi.</translation>
    </message>
    <message>
        <source>Twisted</source>
        <translation>Aneka Rasa</translation>
    </message>
    <message>
        <source>Score 10 with each of eight twists.</source>
        <translation>Raih 10 poin di 8 variasi berbeda.</translation>
    </message>
    <message>
        <source>Cocktail</source>
        <translation>Es Campur</translation>
    </message>
    <message>
        <source>Score 25 with three twists at once.</source>
        <translation>Raih 25 poin dengan tiga variasi sekaligus.</translation>
    </message>
    <message>
        <source>Ghost Hunter</source>
        <translation>Pemburu Hantu</translation>
    </message>
    <message>
        <source>Score 25 in a race.</source>
        <translation>Raih 25 poin dalam balapan.</translation>
    </message>
    <message>
        <source>Survivor</source>
        <translation>Penyintas</translation>
    </message>
    <message>
        <source>Survive a round against a Wary bot.</source>
        <translation>Bertahan satu ronde melawan bot Waspada.</translation>
    </message>
    <message>
        <source>Outfoxed</source>
        <translation>Si Kancil</translation>
    </message>
    <message>
        <source>Survive 10 rounds against Cunning bots.</source>
        <translation>Bertahan 10 ronde melawan bot Cerdik.</translation>
    </message>
    <message>
        <source>No Ghost</source>
        <translation>Tanpa Hantu</translation>
    </message>
    <message>
        <source>Ghost of Your Best</source>
        <translation>Hantu Rekormu</translation>
    </message>
    <message>
        <source>Paste a Code</source>
        <translation>Tempel Kode</translation>
    </message>
    <message>
        <source>Paste this into Snake to race me:</source>
        <translation>Tempel ini di Snake untuk melawanku:</translation>
    </message>
    <message>
        <source>Open this in Snake to race me</source>
        <translation>Buka ini di Snake untuk melawanku</translation>
    </message>
    <message>
        <source>This game is too long for a code, so send its picture.</source>
        <translation>Permainan ini terlalu panjang untuk kode, jadi kirim gambarnya.</translation>
    </message>
    <message>
        <source>The picture is in %1.</source>
        <translation>Gambarnya ada di %1.</translation>
    </message>
    <message>
        <source>The code has been altered. Ask for it again.</source>
        <translation>Kode ini telah berubah. Minta lagi.</translation>
    </message>
    <message>
        <source>This is too long for a code. Send it as a file.</source>
        <translation>Ini terlalu panjang untuk kode. Kirim sebagai file.</translation>
    </message>
    <message>
        <source>The code is cut off. Copy all of it.</source>
        <translation>Kode terpotong. Salin seluruhnya.</translation>
    </message>
    <message>
        <source>The code was made by a newer version.</source>
        <translation>Kode ini dibuat versi yang lebih baru.</translation>
    </message>
    <message>
        <source>Every apple</source>
        <translation>Semua apel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln apple(s)</source>
        <translation>
            <numerusform>%Ln apel</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Selesai dalam %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Skor: %1</translation>
    </message>
    <message>
        <source>%1 finished in %2</source>
        <translation>%1 selesai dalam %2</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 meraih skor %2</translation>
    </message>
    <message>
        <source>Add this twist; repeat for several: %1.</source>
        <translation>Tambahkan variasi ini; ulangi untuk beberapa: %1.</translation>
    </message>
    <message>
        <source>pictures of results</source>
        <translation>gambar hasil</translation>
    </message>
    <message>
        <source>Saving leaves this line out.</source>
        <translation>Baris ini tidak ikut disimpan.</translation>
    </message>
    <message>
        <source>Saved under Games, My Levels.</source>
        <translation>Disimpan di Permainan, Levelku.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Tersimpan.</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Pembuat:</translation>
    </message>
    <message>
        <source>Tick the rules that the level brings.</source>
        <translation>Centang aturan bawaan level ini.</translation>
    </message>
    <message>
        <source>&amp;Look:</source>
        <translation>Tamp&amp;ilan:</translation>
    </message>
    <message>
        <source>Wra&amp;p:</source>
        <translation>Te&amp;mbus:</translation>
    </message>
    <message>
        <source>Player’s choice</source>
        <translation>Pilihan pemain</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ya</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Tidak</translation>
    </message>
    <message>
        <source> s</source>
        <translation> dtk</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>This level has its own speed.</source>
        <translation>Level ini punya kecepatan sendiri.</translation>
    </message>
    <message>
        <source>This level has its own edges.</source>
        <translation>Level ini punya tepi sendiri.</translation>
    </message>
    <message>
        <source>This level decides on the twists.</source>
        <translation>Level ini menentukan variasinya.</translation>
    </message>
    <message>
        <source>The look “%1” is unknown.</source>
        <translation>Tampilan “%1” tidak dikenal.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Level selesai!</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Oleh %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Lainnya…</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>Remix</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>Salin sebagai &amp;Kode</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Ganti Nama…</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>&amp;Tampilkan Folder</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Hapus…</translation>
    </message>
    <message>
        <source>%1 remix</source>
        <translation>Remix %1</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Hapus “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>“%1” could not be deleted.</source>
        <translation>“%1” gagal dihapus.</translation>
    </message>
    <message>
        <source>Reading stopped after %L1 lines in a row without a game.</source>
        <translation>Pembacaan berhenti setelah %L1 baris berturut-turut tanpa permainan.</translation>
    </message>
    <message numerus="yes">
        <source>Your last way out was from the ring along the dots, %Ln move(s) before the crash.</source>
        <translation>
            <numerusform>Jalan keluar terakhirmu dari lingkaran menyusuri titik-titik, %Ln langkah sebelum menabrak.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold %1 to hurry</source>
        <translation>Tahan %1 untuk ngebut</translation>
    </message>
    <message>
        <source>Seen It All</source>
        <translation>Serba Tahu</translation>
    </message>
    <message>
        <source>Score 10 with each of twenty twists.</source>
        <translation>Raih 10 poin di 20 variasi berbeda.</translation>
    </message>
    <message>
        <source>&amp;Fast Autopilot</source>
        <translation>A&amp;utopilot Cepat</translation>
    </message>
    <message>
        <source>Your challenge is copied. Send it to a friend, who pastes it into Snake.</source>
        <translation>Tantanganmu disalin. Kirim ke teman untuk ditempel di Snake.</translation>
    </message>
    <message>
        <source>The level needs a starting point.</source>
        <translation>Level perlu titik awal.</translation>
    </message>
    <message>
        <source>A start faces a wall.</source>
        <translation>Ada titik awal yang menghadap dinding.</translation>
    </message>
    <message>
        <source>Doors in the outer wall work for everyone only if Wrap is set to Yes.</source>
        <translation>Pintu di dinding luar berfungsi untuk semua hanya jika Tembus diatur ke Ya.</translation>
    </message>
    <message>
        <source>Food in a dead end means death.</source>
        <translation>Makanan di jalan buntu berarti mati.</translation>
    </message>
    <message>
        <source>Each “%1” needs its own “%2”.</source>
        <translation>Tiap “%1” perlu “%2” sendiri.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Baris %1: %2</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1” harus salah satu dari: %2.</translation>
    </message>
    <message>
        <source>The twist “%1” is unknown. These are known: %2.</source>
        <translation>Variasi “%1” tidak dikenal. Yang dikenal: %2.</translation>
    </message>
    <message>
        <source>“%1” must be one word, such as %2.</source>
        <translation>“%1” harus satu kata, misalnya %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1” ditulis dua kali.</translation>
    </message>
    <message>
        <source>“%1” is unknown. A line above the picture begins with one of: %2.</source>
        <translation>“%1” tidak dikenal. Baris di atas gambar diawali salah satu dari: %2.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Panjang</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Makanan</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Target</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Batas waktu</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be played together.</source>
        <translation>%1 dan %2 tidak bisa dimainkan bersama.</translation>
    </message>
    <message>
        <source>Past day</source>
        <translation>Hari lampau</translation>
    </message>
    <message>
        <source>Hit an obstacle</source>
        <translation>Menabrak rintangan</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Panah</translation>
    </message>
    <message>
        <source>Your turns leave arrows, which turn you when you cross them.</source>
        <translation>Belokanmu meninggalkan panah, yang membelokkanmu saat dilewati.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Jembatan</translation>
    </message>
    <message>
        <source>On a bridge you can cross over yourself.</source>
        <translation>Di jembatan kamu bisa melintasi dirimu.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Keju</translation>
    </message>
    <message>
        <source>Your body has holes, and you can slip through them.</source>
        <translation>Tubuhmu berlubang, dan kamu bisa menyelinap di situ.</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Peti</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dadu</translation>
    </message>
    <message>
        <source>Food comes in waves of one to six pieces.</source>
        <translation>Makanan muncul per gelombang, satu sampai enam buah.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Gerbang</translation>
    </message>
    <message>
        <source>Gates open and shut on a beat. They turn amber before they shut.</source>
        <translation>Gerbang buka-tutup berirama, dan menguning sebelum menutup.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Lapisan</translation>
    </message>
    <message>
        <source>Each meal moves you to the other layer. You can cross the pale parts of your body.</source>
        <translation>Tiap makan, kamu pindah lapisan. Bagian tubuh yang pucat bisa dilintasi.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Food that is near drifts to your mouth.</source>
        <translation>Makanan yang dekat tertarik ke mulutmu.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Ranjau</translation>
    </message>
    <message>
        <source>Each meal lays a mine. Come close, and its fuse is lit.</source>
        <translation>Tiap makan, ranjau terpasang. Jika didekati, sumbunya menyala.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Cermin</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Kunci</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Gembok</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Peti</translation>
    </message>
    <message>
        <source>Crate’s mark</source>
        <translation>Tanda peti</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Panah</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gerbang</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Jembatan</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Ranjau</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Jamur beracun</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Kumbang</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Perisai</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Batu</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Api</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Damai</translation>
    </message>
    <message>
        <source>Nothing can hurt you. A snake that is blocked just waits.</source>
        <translation>Tak ada yang melukaimu. Ular yang terhalang hanya menunggu.</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Perisai</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Patung</translation>
    </message>
    <message>
        <source>Each meal leaves your shape in stone, which crumbles later.</source>
        <translation>Tiap makan, bentukmu tertinggal jadi batu yang nanti runtuh.</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Duri</translation>
    </message>
    <message>
        <source>Thorns grow beside your body as it gets longer, and they are deadly.</source>
        <translation>Duri mematikan tumbuh di sisi tubuhmu saat memanjang.</translation>
    </message>
    <message>
        <source>%1 at column %L2, row %L3.</source>
        <translation>%1 di kolom %L2, baris %L3.</translation>
    </message>
    <message>
        <source>Enter it heading: %1.</source>
        <translation>Masuki ke arah: %1.</translation>
    </message>
    <message>
        <source>An arrow decides the next move: %1.</source>
        <translation>Panah menentukan langkah berikutnya: %1.</translation>
    </message>
    <message>
        <source>A lit mine is next to you.</source>
        <translation>Ada ranjau menyala di sebelahmu.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Bayangan</translation>
    </message>
    <message>
        <source>Food left in this wave: %L1.</source>
        <translation>Sisa makanan gelombang ini: %L1.</translation>
    </message>
    <message>
        <source>Lower layer.</source>
        <translation>Lapisan bawah.</translation>
    </message>
    <message>
        <source>Upper layer.</source>
        <translation>Lapisan atas.</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>Menunggu.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrol</translation>
    </message>
    <message>
        <source>Push the crate onto the caged food to free it.</source>
        <translation>Dorong peti ke makanan yang terkurung untuk membebaskannya.</translation>
    </message>
    <message>
        <source>Fetch the key first. A lock is as hard as a wall.</source>
        <translation>Ambil kunci dulu. Gembok sekeras dinding.</translation>
    </message>
    <message>
        <source>Your reflection moves and eats with you. Once it is solid, don’t run into it.</source>
        <translation>Bayanganmu ikut bergerak dan makan. Begitu memadat, jangan ditabrak.</translation>
    </message>
    <message>
        <source>Eat from an open side. A shield is as hard as a wall.</source>
        <translation>Makan dari sisi terbuka. Perisai sekeras dinding.</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into the game.</source>
        <translation>Kode disalin. Temanmu bisa menempelnya di permainan.</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Petualangan</translation>
    </message>
    <message>
        <source>Fifty stages in five worlds, each with three stars to win.</source>
        <translation>Lima puluh tahap di lima dunia, masing-masing tiga bintang.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>No clock and no chance: think, undo, and find the way.</source>
        <translation>Tanpa waktu, tanpa untung-untungan: pikir, urungkan, temukan jalan.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Berpikir…</translation>
    </message>
    <message>
        <source>Aim:</source>
        <translation>Misi:</translation>
    </message>
    <message>
        <source>A stage has its own rules. Yours apply in the mazes under More Classics.</source>
        <translation>Tahap punya aturan sendiri. Aturanmu berlaku di labirin Klasik Lainnya.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 dari %L2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Peta</translation>
    </message>
    <message>
        <source>Stage cleared!</source>
        <translation>Tahap selesai!</translation>
    </message>
    <message>
        <source>World finished!</source>
        <translation>Dunia tuntas!</translation>
    </message>
    <message>
        <source>A new pattern for your snake: %1</source>
        <translation>Pola baru untuk ularmu: %1</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>Tahap Berikut</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>Dunia Berikut</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>Jalan Pulang</translation>
    </message>
    <message>
        <source>This level has its own rules.</source>
        <translation>Level ini punya aturan sendiri.</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Tamat</translation>
    </message>
    <message numerus="yes">
        <source>Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!</source>
        <translation>
            <numerusform>Akhirnya pulang, setelah %Ln permainan dan %1 di jalan. Terima kasih sudah bermain!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln move(s)</source>
        <translation>
            <numerusform>Tiga bintang untuk %Ln langkah</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln point(s)</source>
        <translation>
            <numerusform>Tiga bintang untuk %Ln poin</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint it earns one star</source>
        <translation>Dengan petunjuk, dapat satu bintang</translation>
    </message>
    <message>
        <source>One star for finishing</source>
        <translation>Satu bintang jika selesai</translation>
    </message>
    <message numerus="yes">
        <source>Three stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Tiga bintang: sisa %Ln detik</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two stars for %Ln more second(s)</source>
        <translation>
            <numerusform>Dua bintang: sisa %Ln detik</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Terpecahkan!</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Baru: %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Teka-teki Berikut</translation>
    </message>
    <message>
        <source>Reach this maze in the adventure to open it.</source>
        <translation>Capai labirin ini di petualangan untuk membukanya.</translation>
    </message>
    <message>
        <source>Finish this world of the adventure to wear it: %1</source>
        <translation>Tuntaskan dunia petualangan ini untuk memakainya: %1</translation>
    </message>
    <message>
        <source>Opens at %L1 ★</source>
        <translation>Terbuka di %L1 ★</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln bintang</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the stages before it to open it.</source>
        <translation>Selesaikan tahap sebelumnya untuk membukanya.</translation>
    </message>
    <message>
        <source>Your own body is in the way.</source>
        <translation>Tubuhmu sendiri menghalangi.</translation>
    </message>
    <message>
        <source>That way is blocked.</source>
        <translation>Jalan itu terhalang.</translation>
    </message>
    <message numerus="yes">
        <source>There is no solution from here. Undo %Ln move(s).</source>
        <translation>
            <numerusform>Tak ada solusi dari sini. Urungkan %Ln langkah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next move: %1</source>
        <translation>Langkah berikutnya: %1</translation>
    </message>
    <message>
        <source>Stuck! Undo, and try another way.</source>
        <translation>Buntu! Urungkan, lalu coba jalan lain.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Capai pintu keluar.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Maju</translation>
    </message>
    <message>
        <source>Clear a stage.</source>
        <translation>Selesaikan satu tahap.</translation>
    </message>
    <message>
        <source>Clear 10 stages.</source>
        <translation>Selesaikan 10 tahap.</translation>
    </message>
    <message>
        <source>Clear 30 stages.</source>
        <translation>Selesaikan 30 tahap.</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <translation>Bimasakti</translation>
    </message>
    <message>
        <source>Win all 150 stars.</source>
        <translation>Raih semua 150 bintang.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Pengelana</translation>
    </message>
    <message>
        <source>Finish a world.</source>
        <translation>Tuntaskan satu dunia.</translation>
    </message>
    <message>
        <source>Homecoming</source>
        <translation>Mudik</translation>
    </message>
    <message>
        <source>Finish all five worlds.</source>
        <translation>Tuntaskan kelima dunia.</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>Aha!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Pecahkan satu teka-teki.</translation>
    </message>
    <message>
        <source>Thinker</source>
        <translation>Pemikir</translation>
    </message>
    <message>
        <source>Solve 15 puzzles.</source>
        <translation>Pecahkan 15 teka-teki.</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Genius</translation>
    </message>
    <message>
        <source>Solve all 30 puzzles.</source>
        <translation>Pecahkan semua 30 teka-teki.</translation>
    </message>
    <message>
        <source>Not a Move Wasted</source>
        <translation>Hemat Langkah</translation>
    </message>
    <message>
        <source>Solve 10 puzzles in the fewest moves.</source>
        <translation>Pecahkan 10 teka-teki dengan langkah minimum.</translation>
    </message>
    <message>
        <source>Read the Board Aloud</source>
        <translation>Bacakan Papan</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>“%1” perlu “%2”.</translation>
    </message>
    <message>
        <source>A level can have only one of these: %1.</source>
        <translation>Level hanya boleh punya salah satu dari: %1.</translation>
    </message>
    <message>
        <source>A puzzle cannot have the twist “%1”.</source>
        <translation>Teka-teki tidak bisa memakai variasi “%1”.</translation>
    </message>
    <message>
        <source>The level needs food or an exit.</source>
        <translation>Level perlu makanan atau pintu keluar.</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Dengan petunjuk</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>Makan</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Kumpulkan</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Bertahan</translation>
    </message>
    <message>
        <source>Outdo a bot</source>
        <translation>Kalahkan bot</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>Bertahanlah selama %1.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s) before your rival does.</source>
        <translation>
            <numerusform>Santap %Ln makanan sebelum lawanmu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food.</source>
        <translation>Habiskan semua makanan.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln piece(s), then take the exit.</source>
        <translation>
            <numerusform>Santap %Ln makanan, lalu keluar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat all the food, then take the exit.</source>
        <translation>Habiskan semua makanan, lalu keluar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln langkah</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle can be solved in %Ln move(s).</source>
        <translation>
            <numerusform>Teka-teki bisa dipecahkan dalam %Ln langkah.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>Teka-teki tidak bisa dipecahkan.</translation>
    </message>
    <message>
        <source>The solver gave up: there are too many ways to try.</source>
        <translation>Pemecah menyerah: terlalu banyak kemungkinan.</translation>
    </message>
    <message>
        <source>The rival was quicker</source>
        <translation>Lawan lebih cepat</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Pelat</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Pintu</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Pintu keluar</translation>
    </message>
    <message>
        <source>%1 (shut)</source>
        <translation>%1 (tertutup)</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (terbuka)</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kepala</translation>
    </message>
    <message>
        <source>Segment %L1</source>
        <translation>Ruas %L1</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Ekor</translation>
    </message>
    <message>
        <source>Row %L1: %2.</source>
        <translation>Baris %L1: %2.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Daun</translation>
    </message>
    <message>
        <source>Suns</source>
        <translation>Matahari</translation>
    </message>
    <message>
        <source>Snowflakes</source>
        <translation>Salju</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>Roda gigi</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Bulan</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Gua</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Gurun</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Beku</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Bengkel</translation>
    </message>
    <message>
        <source>Apple Thief</source>
        <translation>Pencuri Apel</translation>
    </message>
    <message>
        <source>Back Door</source>
        <translation>Pintu Belakang</translation>
    </message>
    <message>
        <source>Big Lunch</source>
        <translation>Makan Besar</translation>
    </message>
    <message>
        <source>Both Ends</source>
        <translation>Dua Ujung</translation>
    </message>
    <message>
        <source>Curl Up</source>
        <translation>Meringkuk</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Kiriman</translation>
    </message>
    <message>
        <source>Dessert</source>
        <translation>Pencuci Mulut</translation>
    </message>
    <message>
        <source>Diet First</source>
        <translation>Diet Dulu</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Bel Pintu</translation>
    </message>
    <message>
        <source>Figure Eight</source>
        <translation>Angka Delapan</translation>
    </message>
    <message>
        <source>First Push</source>
        <translation>Dorongan Awal</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Demam Emas</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>Kepala atau Ekor</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>Sana Sini</translation>
    </message>
    <message>
        <source>High Noon</source>
        <translation>Siang Bolong</translation>
    </message>
    <message>
        <source>Hold the Door</source>
        <translation>Tahan Pintu</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Rumah</translation>
    </message>
    <message>
        <source>Ice Gates</source>
        <translation>Gerbang Es</translation>
    </message>
    <message>
        <source>Ice Rink</source>
        <translation>Arena Es</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Lubang Kunci</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>Cahaya Lentera</translation>
    </message>
    <message>
        <source>Last Out</source>
        <translation>Keluar Terakhir</translation>
    </message>
    <message>
        <source>Light Meal</source>
        <translation>Makan Ringan</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <translation>Panjang Pendek</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <translation>Jangkauan Jauh</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Pindahan</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>Tetangga</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oasis</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>Satu Arah</translation>
    </message>
    <message>
        <source>Overpass</source>
        <translation>Jalan Layang</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Piknik</translation>
    </message>
    <message>
        <source>Roadblock</source>
        <translation>Barikade</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Bundaran</translation>
    </message>
    <message>
        <source>Rush Order</source>
        <translation>Pesanan Kilat</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>Sumbu Pendek</translation>
    </message>
    <message>
        <source>Skating Race</source>
        <translation>Balap Seluncur</translation>
    </message>
    <message>
        <source>Small Room</source>
        <translation>Kamar Sempit</translation>
    </message>
    <message>
        <source>Snow Globe</source>
        <translation>Bola Salju</translation>
    </message>
    <message>
        <source>Special Parcel</source>
        <translation>Paket Khusus</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Kereta Uap</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>Ekor Dulu</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>Sang Naga</translation>
    </message>
    <message>
        <source>The Old Tree</source>
        <translation>Pohon Tua</translation>
    </message>
    <message>
        <source>The Pyramid</source>
        <translation>Piramida</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>Sumur</translation>
    </message>
    <message>
        <source>Tie a Knot</source>
        <translation>Ikat Simpul</translation>
    </message>
    <message>
        <source>Two Ears</source>
        <translation>Dua Telinga</translation>
    </message>
    <message>
        <source>Two Keys</source>
        <translation>Dua Kunci</translation>
    </message>
    <message>
        <source>Way Out</source>
        <translation>Jalan Keluar</translation>
    </message>
    <message>
        <source>Wrong Side</source>
        <translation>Salah Sisi</translation>
    </message>
    <message>
        <source>Eat every apple on the lawn. No more will come.</source>
        <translation>Makan semua apel di halaman. Tak akan ada lagi.</translation>
    </message>
    <message>
        <source>Eat your fill to open the exit, then go through it.</source>
        <translation>Makan sampai kenyang agar pintu keluar terbuka, lalu lewati.</translation>
    </message>
    <message>
        <source>A thief is in the garden. Reach the goal before it does.</source>
        <translation>Ada pencuri di taman. Capai target lebih dulu.</translation>
    </message>
    <message>
        <source>Pick the old tree bare, then hide in its hollow trunk.</source>
        <translation>Petik habis pohon tua, lalu sembunyi di rongga batangnya.</translation>
    </message>
    <message>
        <source>Each key opens one lock, and each lock holds food.</source>
        <translation>Tiap kunci membuka satu gembok, dan tiap gembok berisi makanan.</translation>
    </message>
    <message>
        <source>A toadstool costs you two points and some of your tail.</source>
        <translation>Jamur beracun mengurangi dua poin dan sebagian ekormu.</translation>
    </message>
    <message>
        <source>Stay alive until the heat has passed.</source>
        <translation>Bertahanlah sampai terik berlalu.</translation>
    </message>
    <message>
        <source>Unlock the tomb, take its treasure and leave by the top.</source>
        <translation>Buka makam, ambil hartanya, lalu keluar lewat puncak.</translation>
    </message>
    <message>
        <source>An arrow turns you the way it points.</source>
        <translation>Panah membelokkanmu sesuai arahnya.</translation>
    </message>
    <message>
        <source>Gates open and shut by turns. Cross while they are open.</source>
        <translation>Gerbang buka-tutup bergantian. Lewati saat terbuka.</translation>
    </message>
    <message>
        <source>Two rinks, two skaters and only one winner.</source>
        <translation>Dua arena, dua peseluncur, satu pemenang.</translation>
    </message>
    <message>
        <source>Someone shook the globe. Last until the snow settles.</source>
        <translation>Ada yang mengguncang bolanya. Bertahanlah sampai salju reda.</translation>
    </message>
    <message>
        <source>Push a crate onto each mark to free the food in it.</source>
        <translation>Dorong peti ke tiap tanda untuk membebaskan makanannya.</translation>
    </message>
    <message>
        <source>On a bridge you can cross your own body.</source>
        <translation>Di jembatan kamu bisa melintasi tubuhmu.</translation>
    </message>
    <message>
        <source>Fill your order before the workshop next door does.</source>
        <translation>Penuhi pesananmu sebelum bengkel sebelah.</translation>
    </message>
    <message>
        <source>Load the crates and stoke the boiler. The train is due.</source>
        <translation>Muat peti dan panaskan ketel. Kereta segera berangkat.</translation>
    </message>
    <message>
        <source>In fog you see only the food and what is near you.</source>
        <translation>Dalam kabut, hanya makanan dan sekitarmu yang terlihat.</translation>
    </message>
    <message>
        <source>Come near a mine and it lights, then bursts into fire.</source>
        <translation>Jika didekati, ranjau menyala lalu meledak.</translation>
    </message>
    <message>
        <source>A cunning rival is digging in the same dark cave.</source>
        <translation>Lawan yang cerdik menggali di gua gelap yang sama.</translation>
    </message>
    <message>
        <source>Rob the dragon, unlock its wings and slip out behind it.</source>
        <translation>Curi harta naga, buka gembok sayapnya, lalu kabur lewat belakang.</translation>
    </message>
    <message>
        <source>The long road is behind you, and supper is ready.</source>
        <translation>Jalan panjang telah berlalu, makan malam sudah siap.</translation>
    </message>
    <message>
        <source>The exit opens when all the food is eaten.</source>
        <translation>Pintu keluar terbuka saat makanan habis.</translation>
    </message>
    <message>
        <source>Your head may follow right behind your tail.</source>
        <translation>Kepalamu boleh tepat di belakang ekormu.</translation>
    </message>
    <message>
        <source>Doors are open while you lie on every plate.</source>
        <translation>Pintu terbuka selama kamu menindih semua pelat.</translation>
    </message>
    <message>
        <source>Four plates, and only just enough snake.</source>
        <translation>Empat pelat, dan ular yang pas-pasan.</translation>
    </message>
    <message>
        <source>Every bite leaves you less room.</source>
        <translation>Tiap gigitan mempersempit ruangmu.</translation>
    </message>
    <message>
        <source>Push the crate onto the mark to free the food.</source>
        <translation>Dorong peti ke tanda untuk membebaskan makanan.</translation>
    </message>
    <message>
        <source>Take the key to open the lock with food inside.</source>
        <translation>Ambil kunci untuk membuka gembok berisi makanan.</translation>
    </message>
    <message>
        <source>The plate is a long way from the door.</source>
        <translation>Pelatnya jauh dari pintu.</translation>
    </message>
    <message>
        <source>An arrow turns you, unless you meet it head on.</source>
        <translation>Panah membelokkanmu, kecuali kamu datang dari depannya.</translation>
    </message>
    <message>
        <source>A toadstool makes you two segments shorter.</source>
        <translation>Jamur beracun memendekkanmu dua ruas.</translation>
    </message>
    <message>
        <source>An arrow cannot send you into your own body.</source>
        <translation>Panah tak bisa menabrakkanmu ke tubuh sendiri.</translation>
    </message>
    <message>
        <source>Getting behind the crate is the hard part.</source>
        <translation>Yang sulit adalah sampai ke belakang peti.</translation>
    </message>
    <message>
        <source>Enter a portal and leave its twin the same way.</source>
        <translation>Masuki portal dan keluar dari kembarannya ke arah yang sama.</translation>
    </message>
    <message>
        <source>The food is near, but it can wait.</source>
        <translation>Makanannya dekat, tapi bisa menunggu.</translation>
    </message>
    <message>
        <source>A snake can be in two places at once.</source>
        <translation>Ular bisa berada di dua tempat sekaligus.</translation>
    </message>
    <message>
        <source>Each key fits one lock. Mind the tight corners.</source>
        <translation>Tiap kunci untuk satu gembok. Awas tikungan sempit.</translation>
    </message>
    <message>
        <source>Before you bite, look where your tail is.</source>
        <translation>Sebelum menggigit, lihat di mana ekormu.</translation>
    </message>
    <message>
        <source>Getting in is easy. Who lets you out?</source>
        <translation>Masuk itu mudah. Siapa yang mengeluarkanmu?</translation>
    </message>
    <message>
        <source>Only a short snake can turn in a small ear.</source>
        <translation>Hanya ular pendek yang bisa berputar di telinga kecil.</translation>
    </message>
    <message>
        <source>Crates can travel through portals too.</source>
        <translation>Peti juga bisa melewati portal.</translation>
    </message>
    <message>
        <source>A small corner can hold a lot of snake.</source>
        <translation>Sudut kecil bisa memuat ular panjang.</translation>
    </message>
    <message>
        <source>One job needs a long snake, and one a short one.</source>
        <translation>Satu tugas perlu ular panjang, satunya ular pendek.</translation>
    </message>
    <message>
        <source>Either end of you can use the door.</source>
        <translation>Kedua ujungmu bisa memakai pintu.</translation>
    </message>
    <message>
        <source>Cross yourself to reach the other side of the crate.</source>
        <translation>Lintasi dirimu untuk mencapai sisi lain peti.</translation>
    </message>
    <message>
        <source>Do not let one crate get in the way of the other.</source>
        <translation>Jangan sampai satu peti menghalangi yang lain.</translation>
    </message>
    <message>
        <source>Your tail can get where your head cannot.</source>
        <translation>Ekormu bisa sampai ke tempat yang tak terjangkau kepala.</translation>
    </message>
    <message>
        <source>Other boards, and mazes</source>
        <translation>Papan lain dan labirin</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>Beside the number, which is not part of it.</extracomment>
        <translation>
            <numerusform>langkah</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear all ten stages to earn this pattern for your snake.</source>
        <translation>Selesaikan kesepuluh tahap untuk meraih pola ini bagi ularmu.</translation>
    </message>
    <message>
        <source>Go backwards to undo. A hint costs stars.</source>
        <translation>Mundur untuk mengurungkan. Petunjuk mengurangi bintang.</translation>
    </message>
    <message>
        <source>What should you eat last?</source>
        <translation>Apa yang harus dimakan terakhir?</translation>
    </message>
    <message>
        <source>Your body is no obstacle on a bridge.</source>
        <translation>Di jembatan, tubuhmu bukan rintangan.</translation>
    </message>
    <message>
        <source>Four party games for up to six people and bots.</source>
        <translation>Empat permainan seru, maksimal enam pemain dan bot.</translation>
    </message>
    <message>
        <source>Last Snake</source>
        <translation>Ular Terakhir</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobi</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>Only bots are left</source>
        <translation>Hanya tersisa bot</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Nyawa</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Tanding Ulang</translation>
    </message>
    <message>
        <source>Everyone: press a direction when you are ready</source>
        <translation>Semua: tekan arah jika sudah siap</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 menang</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Tambah Bot</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Kekuatan</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Keluarkan %1</translation>
    </message>
    <message>
        <source>Press your keys or a pad’s button to join</source>
        <translation>Tekan tombolmu atau tombol gamepad untuk ikut</translation>
    </message>
    <message>
        <source>Two minutes, and the highest score wins. Crash, and you turn into food and start again from nothing.</source>
        <translation>Dua menit, skor tertinggi menang. Jika menabrak, kamu jadi makanan dan mulai dari nol.</translation>
    </message>
    <message>
        <source>The walls close in, one ring after another. The last snake alive wins.</source>
        <translation>Dinding menyempit, lapis demi lapis. Ular terakhir yang hidup menang.</translation>
    </message>
    <message>
        <source>One score and five lives for all of you. Bumping into each other does no harm.</source>
        <translation>Satu skor dan lima nyawa untuk semua. Saling bertabrakan tidak apa-apa.</translation>
    </message>
    <message>
        <source>The last snake alive wins the round.</source>
        <translation>Ular terakhir yang hidup memenangi ronde.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Mulai</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Nothing but each other.</source>
        <translation>Hanya ada kalian.</translation>
    </message>
    <message>
        <source>It takes two: let a friend join, or add a bot.</source>
        <translation>Perlu dua pemain: ajak teman, atau tambah bot.</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>Level ini tidak muat untuk ular sebanyak itu.</translation>
    </message>
    <message>
        <source>Gamepad %L1</source>
        <translation>Gamepad %L1</translation>
    </message>
    <message>
        <source>Squeeze</source>
        <translation>Terjepit</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Bersama</translation>
    </message>
    <message>
        <source>Head-on crash: %1</source>
        <translation>Adu kepala: %1</translation>
    </message>
    <message>
        <source>No lives are left</source>
        <translation>Nyawa habis</translation>
    </message>
    <message>
        <source>The scores are equal</source>
        <translation>Skornya sama</translation>
    </message>
    <message>
        <source>%1 is the last snake alive</source>
        <translation>%1 bertahan paling akhir</translation>
    </message>
    <message>
        <source>%1 has the higher score: %L2</source>
        <translation>Skor %1 lebih tinggi: %L2</translation>
    </message>
    <message>
        <source>Change lanes in the middle, or at the edges.</source>
        <translation>Pindah lajur di tengah atau di tepi.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Pulihkan Bawaan</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Jendela</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The name of a month, and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The exit cannot be reached.</source>
        <translation>Pintu keluar tidak dapat dicapai.</translation>
    </message>
    <message>
        <source>Time to finish; the line is the best so far</source>
        <translation>Waktu hingga selesai; garisnya adalah rekor sejauh ini</translation>
    </message>
    <message>
        <source>Moves to finish; the line is the best so far</source>
        <translation>Langkah hingga selesai; garisnya adalah rekor sejauh ini</translation>
    </message>
    <message>
        <source>Nobody can earn three stars.</source>
        <translation>Tak seorang pun bisa meraih tiga bintang.</translation>
    </message>
    <message>
        <source>Stars count only with a goal.</source>
        <translation>Bintang hanya berlaku jika ada target.</translation>
    </message>
    <message>
        <source>The food cannot be reached.</source>
        <translation>Makanan tidak dapat dicapai.</translation>
    </message>
    <message>
        <source>Three stars</source>
        <translation>Tiga bintang</translation>
    </message>
    <message>
        <source>Take your time.</source>
        <translation>Santai saja.</translation>
    </message>
    <message>
        <source>Codes found: %L1. Levels are in My Levels, and games in History.</source>
        <translation>Kode ditemukan: %L1. Level ada di Levelku, dan permainan di Riwayat.</translation>
    </message>
    <message>
        <source>If you save it elsewhere, Restore in the Game menu brings it back.</source>
        <translation>Jika disimpan di tempat lain, Pulihkan di menu Permainan akan mengembalikannya.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Coba Lagi</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Simpan di Tempat Lain…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1” sudah ada. Ganti?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ganti</translation>
    </message>
    <message>
        <source>“%1” has been changed outside the editor.</source>
        <translation>“%1” telah diubah di luar editor.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Simpan Keduanya</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Muat Ulang</translation>
    </message>
    <message>
        <source>This is a Sokoban level. A snake moves differently, so it cannot be played here.</source>
        <translation>Ini level Sokoban. Ular bergerak dengan cara lain, jadi tidak bisa dimainkan di sini.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Belum selesai</translation>
    </message>
    <message>
        <source>A friend’s game</source>
        <translation>Permainan teman</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>Batal Hapus</translation>
    </message>
    <message>
        <source>“%1” was not deleted, because the trash is full or read-only.</source>
        <translation>“%1” tidak dihapus karena tempat sampah penuh atau hanya-baca.</translation>
    </message>
    <message>
        <source>The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.</source>
        <translation>Permainan tersimpan rusak. Terbaca: %L1. Hilang atau tanpa tayangan ulang: %L2.</translation>
    </message>
    <message>
        <source>You can share it again from History.</source>
        <translation>Kamu bisa membagikannya lagi dari Riwayat.</translation>
    </message>
    <message>
        <source>Undo Restore</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Ran into thorns</source>
        <translation>Terkena duri</translation>
    </message>
    <message>
        <source>Hit its reflection</source>
        <translation>Menabrak bayangannya</translation>
    </message>
    <message>
        <source>Hit a cage</source>
        <translation>Menabrak kandang</translation>
    </message>
    <message>
        <source>Hit a closed door</source>
        <translation>Menabrak pintu tertutup</translation>
    </message>
    <message>
        <source>Hit the closed exit</source>
        <translation>Menabrak pintu keluar tertutup</translation>
    </message>
    <message>
        <source>Hit a closed gate</source>
        <translation>Menabrak gerbang tertutup</translation>
    </message>
    <message>
        <source>Hit a lock</source>
        <translation>Menabrak gembok</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Menabrak ranjau</translation>
    </message>
    <message>
        <source>Ran into fire</source>
        <translation>Masuk ke api</translation>
    </message>
    <message>
        <source>Hit a shield</source>
        <translation>Menabrak perisai</translation>
    </message>
    <message>
        <source>Hit a statue</source>
        <translation>Menabrak patung</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Terakhir</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Ubah aturannya</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Kesulitan</translation>
    </message>
    <message>
        <source>Slow, and the edges wrap</source>
        <translation>Lambat, tepi tembus</translation>
    </message>
    <message>
        <source>Walls are deadly</source>
        <translation>Dinding mematikan</translation>
    </message>
    <message>
        <source>Faster as you eat</source>
        <translation>Makin cepat saat makan</translation>
    </message>
    <message>
        <source>Very fast from the start</source>
        <translation>Ngebut sejak awal</translation>
    </message>
    <message>
        <source>Play %1 to set the first.</source>
        <translation>Mainkan %1 untuk mencetak yang pertama.</translation>
    </message>
    <message>
        <source>An expedition has its own rooms and rules. Only its speed can be changed.</source>
        <translation>Ekspedisi punya ruang dan aturan sendiri. Hanya kecepatannya yang bisa diubah.</translation>
    </message>
    <message>
        <source>Play this game: %1.</source>
        <translation>Mainkan permainan ini: %1.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Kemah</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Terbuka: %1</translation>
    </message>
    <message>
        <source>Expedition</source>
        <translation>Ekspedisi</translation>
    </message>
    <message>
        <source>Coil, choose, survive</source>
        <translation>Lilit, pilih, bertahan</translation>
    </message>
    <message>
        <source>Room %L1 of %L2</source>
        <translation>Ruang %L1 dari %L2</translation>
    </message>
    <message>
        <source>Catch creatures in your coils, pick perks, and beat three bosses.</source>
        <translation>Tangkap makhluk dengan lilitan, pilih bakat, dan kalahkan tiga bos.</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Langka</translation>
    </message>
    <message>
        <source>Reaches further</source>
        <translation>Menjangkau lebih jauh</translation>
    </message>
    <message>
        <source>Lasts longer</source>
        <translation>Bertahan lebih lama</translation>
    </message>
    <message>
        <source>Acts more often</source>
        <translation>Lebih sering aktif</translation>
    </message>
    <message>
        <source>Gives more</source>
        <translation>Memberi lebih banyak</translation>
    </message>
    <message>
        <source>%L1 of %L2 for a bonus</source>
        <translation>%L1 dari %L2 untuk bonus</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Menggantikan %1</translation>
    </message>
    <message>
        <source>Prize: a heart</source>
        <translation>Hadiah: satu hati</translation>
    </message>
    <message>
        <source>Prize: a rare perk</source>
        <translation>Hadiah: bakat langka</translation>
    </message>
    <message>
        <source>Prize: a market</source>
        <translation>Hadiah: pasar</translation>
    </message>
    <message>
        <source>Catch every creature.</source>
        <translation>Tangkap semua makhluk.</translation>
    </message>
    <message>
        <source>Eat apples, or coil them.</source>
        <translation>Makan apel, atau lilit.</translation>
    </message>
    <message>
        <source>Catch creatures until the far door opens.</source>
        <translation>Tangkap makhluk sampai pintu seberang terbuka.</translation>
    </message>
    <message>
        <source>More creatures</source>
        <translation>Makhluk lebih banyak</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Hati</translation>
    </message>
    <message>
        <source>One heart back.</source>
        <translation>Satu hati kembali.</translation>
    </message>
    <message>
        <source>Costs %L1 of your length</source>
        <translation>Biaya %L1 panjang</translation>
    </message>
    <message>
        <source>Clear the room</source>
        <translation>Bersihkan ruang</translation>
    </message>
    <message>
        <source>Gather food</source>
        <translation>Kumpulkan makanan</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>Bertahanlah</translation>
    </message>
    <message>
        <source>Break out</source>
        <translation>Meloloskan diri</translation>
    </message>
    <message>
        <source>Room cleared in %1</source>
        <translation>Ruang selesai dalam %1</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Ambil</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>Pilih bakat</translation>
    </message>
    <message>
        <source>Skip, and grow by %L1</source>
        <translation>Lewati, tumbuh %L1</translation>
    </message>
    <message>
        <source>Buy one, with your length</source>
        <translation>Beli satu dengan panjangmu</translation>
    </message>
    <message>
        <source>Buy Nothing</source>
        <translation>Tidak Membeli</translation>
    </message>
    <message>
        <source>Choose a door</source>
        <translation>Pilih pintu</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Milikmu: %1</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Tersisa</translation>
    </message>
    <message>
        <source>Best coil: ×%L1</source>
        <translation>Lilitan terbaik: ×%L1</translation>
    </message>
    <message>
        <source>Press a safe direction to go on</source>
        <translation>Tekan arah yang aman untuk lanjut</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Ekspedisi Harian</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Koleksi</translation>
    </message>
    <message>
        <source>Finish room %L1 to open it.</source>
        <translation>Selesaikan ruang %L1 untuk membukanya.</translation>
    </message>
    <message>
        <source>They carry food off, in a file. Catch many at once.</source>
        <translation>Berbaris membawa makanan. Tangkap banyak sekaligus.</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>Semut</translation>
    </message>
    <message>
        <source>Bitten by an ant</source>
        <translation>Digigit semut</translation>
    </message>
    <message>
        <source>It cuts your body. Mind your tail.</source>
        <translation>Ia memotong tubuhmu. Jaga ekormu.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Kepiting</translation>
    </message>
    <message>
        <source>Pinched by a crab</source>
        <translation>Dijepit kepiting</translation>
    </message>
    <message>
        <source>Keep out of the fire. Only its tail can be caught.</source>
        <translation>Jauhi api. Hanya ekornya yang bisa ditangkap.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Naga</translation>
    </message>
    <message>
        <source>Burnt by the Dragon</source>
        <translation>Dibakar Naga</translation>
    </message>
    <message>
        <source>Dragon’s tail</source>
        <translation>Ekor Naga</translation>
    </message>
    <message>
        <source>It hops over you. Close the ring just after it lands.</source>
        <translation>Ia melompatimu. Tutup lingkaran begitu ia mendarat.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Katak</translation>
    </message>
    <message>
        <source>Bit a poison frog</source>
        <translation>Menggigit katak beracun</translation>
    </message>
    <message>
        <source>Leave the marked lane. Coil it when it lands.</source>
        <translation>Tinggalkan jalur bertanda. Lilit saat ia hinggap.</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Elang</translation>
    </message>
    <message>
        <source>Struck by a hawk</source>
        <translation>Disambar elang</translation>
    </message>
    <message>
        <source>Too prickly to bite. Close a ring round it.</source>
        <translation>Terlalu berduri untuk digigit. Lingkari dia.</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Landak</translation>
    </message>
    <message>
        <source>Pricked by a hedgehog</source>
        <translation>Tertusuk landak</translation>
    </message>
    <message>
        <source>It comes up at the molehill for a while. Be there.</source>
        <translation>Ia muncul sebentar di gundukan. Tunggu di sana.</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>Tikus tanah</translation>
    </message>
    <message>
        <source>Scratched by a mole</source>
        <translation>Dicakar tikus tanah</translation>
    </message>
    <message>
        <source>Let it hit a wall, then coil it.</source>
        <translation>Biarkan menabrak dinding, lalu lilit.</translation>
    </message>
    <message>
        <source>Mongoose</source>
        <translation>Garangan</translation>
    </message>
    <message>
        <source>Run over by the Mongoose</source>
        <translation>Diterjang Garangan</translation>
    </message>
    <message>
        <source>It flees. Corner it, or just eat it.</source>
        <translation>Ia kabur. Pojokkan, atau makan saja.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Tikus</translation>
    </message>
    <message>
        <source>Catch her guards first, then her.</source>
        <translation>Tangkap pengawalnya dulu, lalu dia.</translation>
    </message>
    <message>
        <source>Ant Queen</source>
        <translation>Ratu Semut</translation>
    </message>
    <message>
        <source>Stung by the Ant Queen</source>
        <translation>Disengat Ratu Semut</translation>
    </message>
    <message>
        <source>Lost segment</source>
        <translation>Ruas yang lepas</translation>
    </message>
    <message>
        <source>You cannot turn on its slime. Plan the ring.</source>
        <translation>Tak bisa berbelok di lendirnya. Rencanakan lingkaran.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Siput</translation>
    </message>
    <message>
        <source>Hit a snail’s shell</source>
        <translation>Menabrak cangkang siput</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Lendir</translation>
    </message>
    <message>
        <source>Its webs hold your tail, so you stretch. Catch it first.</source>
        <translation>Jaringnya menahan ekormu hingga melar. Tangkap dulu.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Laba-laba</translation>
    </message>
    <message>
        <source>Bitten by a spider</source>
        <translation>Digigit laba-laba</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Jaring</translation>
    </message>
    <message>
        <source>Dodge his landing, then ring him before he leaps.</source>
        <translation>Hindari pendaratannya, lalu lilit sebelum melompat.</translation>
    </message>
    <message>
        <source>Toad King</source>
        <translation>Raja Kodok</translation>
    </message>
    <message>
        <source>Squashed by the Toad King</source>
        <translation>Ditindih Raja Kodok</translation>
    </message>
    <message>
        <source>Only a tight ring cracks its armour of ice.</source>
        <translation>Hanya lingkaran rapat yang memecah zirah esnya.</translation>
    </message>
    <message>
        <source>Walrus</source>
        <translation>Walrus</translation>
    </message>
    <message>
        <source>Tusked by the Walrus</source>
        <translation>Ditanduk Walrus</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Sisik</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Sengat</translation>
    </message>
    <message>
        <source>Your tail stings a creature that is next to it.</source>
        <translation>Ekormu menyengat makhluk di dekatnya.</translation>
    </message>
    <message>
        <source>Shed Skin</source>
        <translation>Kulit Lama</translation>
    </message>
    <message>
        <source>Your tail leaves a skin that closes rings, but never stops you.</source>
        <translation>Ekormu meninggalkan kulit yang menutup lingkaran tanpa menghalangimu.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Bemper</translation>
    </message>
    <message>
        <source>One more crash in each room costs no heart.</source>
        <translation>Satu tabrakan lagi di tiap ruang tak mengurangi hati.</translation>
    </message>
    <message>
        <source>Sticky Scales</source>
        <translation>Sisik Lengket</translation>
    </message>
    <message>
        <source>Creatures that touch your body stick to it.</source>
        <translation>Makhluk yang menyentuh tubuhmu akan menempel.</translation>
    </message>
    <message>
        <source>Sidestep</source>
        <translation>Mengelak</translation>
    </message>
    <message>
        <source>Now and then you swerve by yourself before a crash.</source>
        <translation>Sesekali kamu berbelok sendiri sebelum menabrak.</translation>
    </message>
    <message>
        <source>Big Heart</source>
        <translation>Hati Besar</translation>
    </message>
    <message>
        <source>You have one more heart.</source>
        <translation>Kamu punya satu hati lagi.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Zirah</translation>
    </message>
    <message>
        <source>Now and then, harm costs you nothing.</source>
        <translation>Sesekali, luka tak merugikanmu.</translation>
    </message>
    <message>
        <source>Loose Loop</source>
        <translation>Simpul Longgar</translation>
    </message>
    <message>
        <source>A gap of one cell still closes a ring.</source>
        <translation>Celah satu petak tetap menutup lingkaran.</translation>
    </message>
    <message>
        <source>Shockwave</source>
        <translation>Gelombang Kejut</translation>
    </message>
    <message>
        <source>A catch stuns the creatures near you.</source>
        <translation>Tangkapan membuat makhluk di dekatmu pingsan.</translation>
    </message>
    <message>
        <source>Quicksand</source>
        <translation>Pasir Isap</translation>
    </message>
    <message>
        <source>The inside of a catch turns to sand that swallows creatures.</source>
        <translation>Bagian dalam tangkapan menjadi pasir yang menelan makhluk.</translation>
    </message>
    <message>
        <source>Chain Pop</source>
        <translation>Letusan Berantai</translation>
    </message>
    <message>
        <source>A coiled creature takes its neighbours with it.</source>
        <translation>Makhluk yang dililit menyeret tetangganya.</translation>
    </message>
    <message>
        <source>Wide Ring</source>
        <translation>Lingkaran Lebar</translation>
    </message>
    <message>
        <source>Rings can be twice as large, and you start each room longer.</source>
        <translation>Lingkaran bisa dua kali lebih besar, dan kamu mulai lebih panjang.</translation>
    </message>
    <message>
        <source>Whirl</source>
        <translation>Pusaran</translation>
    </message>
    <message>
        <source>Three turns to one side make the creatures near you dizzy.</source>
        <translation>Tiga belokan ke satu sisi membuat makhluk di dekatmu pusing.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momentum</translation>
    </message>
    <message>
        <source>Each catch stretches you until the room ends.</source>
        <translation>Tiap tangkapan memanjangkanmu sampai ruang berakhir.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Laso</translation>
    </message>
    <message>
        <source>A ring also pulls in a creature just outside it.</source>
        <translation>Lingkaran juga menarik makhluk terdekat di luarnya.</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Remukan</translation>
    </message>
    <message>
        <source>Every few catches give a heart back.</source>
        <translation>Tiap beberapa tangkapan mengembalikan satu hati.</translation>
    </message>
    <message>
        <source>Adder</source>
        <translation>Ular Tanah</translation>
    </message>
    <message>
        <source>Three hearts, and every choice still open.</source>
        <translation>Tiga hati, dan semua pilihan masih terbuka.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Sanca</translation>
    </message>
    <message>
        <source>Long from the start, for huge rings.</source>
        <translation>Panjang sejak awal, untuk lingkaran raksasa.</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>Beludak</translation>
    </message>
    <message>
        <source>Short and fierce, with only two hearts.</source>
        <translation>Pendek dan ganas, dengan hanya dua hati.</translation>
    </message>
    <message>
        <source>Milk Snake</source>
        <translation>Ular Susu</translation>
    </message>
    <message>
        <source>Slips through itself, and lives for food.</source>
        <translation>Menyelinap menembus dirinya, dan hidup demi makan.</translation>
    </message>
    <message>
        <source>Three worlds, each with three rooms and a boss.</source>
        <translation>Tiga dunia, masing-masing dengan tiga ruang dan satu bos.</translation>
    </message>
    <message>
        <source>More creatures come at once.</source>
        <translation>Lebih banyak makhluk datang sekaligus.</translation>
    </message>
    <message>
        <source>Rooms give you less time.</source>
        <translation>Ruang memberimu lebih sedikit waktu.</translation>
    </message>
    <message>
        <source>A beaten boss gives no heart.</source>
        <translation>Bos yang kalah tak memberi hati.</translation>
    </message>
    <message>
        <source>Every crash costs a heart.</source>
        <translation>Setiap tabrakan mengurangi satu hati.</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Bisa</translation>
    </message>
    <message>
        <source>After a few meals, your next bite swallows a creature.</source>
        <translation>Setelah beberapa kali makan, gigitan berikutnya menelan makhluk.</translation>
    </message>
    <message>
        <source>Spit</source>
        <translation>Sembur</translation>
    </message>
    <message>
        <source>You spit a segment at a creature straight ahead.</source>
        <translation>Kamu menyemburkan satu ruas ke makhluk di depan.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Menggali</translation>
    </message>
    <message>
        <source>Once in each room, you dig through a wall instead of crashing.</source>
        <translation>Sekali tiap ruang, kamu menembus dinding alih-alih menabrak.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Tatapan</translation>
    </message>
    <message>
        <source>A creature straight ahead of you freezes.</source>
        <translation>Makhluk tepat di depanmu membeku.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Caplok</translation>
    </message>
    <message>
        <source>A sharp U-turn snaps up a creature next to you.</source>
        <translation>Putar balik tajam mencaplok makhluk di sampingmu.</translation>
    </message>
    <message>
        <source>Bad Taste</source>
        <translation>Rasa Pahit</translation>
    </message>
    <message>
        <source>Whatever cuts or hurts you pops.</source>
        <translation>Apa pun yang memotong atau melukaimu akan meletus.</translation>
    </message>
    <message>
        <source>Side Fangs</source>
        <translation>Taring Samping</translation>
    </message>
    <message>
        <source>You snap up a stunned creature that you pass.</source>
        <translation>Kamu mencaplok makhluk pingsan yang kamu lewati.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>Seruduk</translation>
    </message>
    <message>
        <source>After a long straight run, you smash a creature in your way.</source>
        <translation>Setelah melaju lurus jauh, kamu menghantam makhluk di jalanmu.</translation>
    </message>
    <message>
        <source>Bloodlust</source>
        <translation>Haus Buruan</translation>
    </message>
    <message>
        <source>Every few bites give a heart back.</source>
        <translation>Tiap beberapa gigitan mengembalikan satu hati.</translation>
    </message>
    <message>
        <source>Golden Apple</source>
        <translation>Apel Emas</translation>
    </message>
    <message>
        <source>Every few meals, one is golden: it is worth more, and stuns the whole room.</source>
        <translation>Tiap beberapa santapan, satu emas: bernilai lebih dan membius seruangan.</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Demam Gula</translation>
    </message>
    <message>
        <source>A meal soon after another pops a creature near it.</source>
        <translation>Makan beruntun meletuskan makhluk di dekatnya.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Pemulihan</translation>
    </message>
    <message>
        <source>Many meals give a heart back.</source>
        <translation>Banyak makan mengembalikan satu hati.</translation>
    </message>
    <message>
        <source>More apples grow in each room.</source>
        <translation>Lebih banyak apel tumbuh di tiap ruang.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Umpan</translation>
    </message>
    <message>
        <source>Creatures near food stop to sniff it.</source>
        <translation>Makhluk di dekat makanan berhenti mengendus.</translation>
    </message>
    <message>
        <source>Pip Bomb</source>
        <translation>Bom Biji</translation>
    </message>
    <message>
        <source>An apple that you eat bursts, and pops the creatures near it.</source>
        <translation>Apel yang kamu makan pecah dan meletuskan makhluk di dekatnya.</translation>
    </message>
    <message>
        <source>Full Belly</source>
        <translation>Perut Kenyang</translation>
    </message>
    <message>
        <source>While you are long, harm costs segments instead of a heart.</source>
        <translation>Selama kamu panjang, luka mengurangi ruas, bukan hati.</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>Kelimpahan</translation>
    </message>
    <message>
        <source>Now and then a heart grows in the room.</source>
        <translation>Sesekali sebuah hati tumbuh di ruang.</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Lilitan</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Tubuh</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Taring</translation>
    </message>
    <message>
        <source>This run was played with edition %1, which this version does not know.</source>
        <translation>Ekspedisi ini dimainkan dengan edisi %1, yang tidak dikenal versi ini.</translation>
    </message>
    <message>
        <source>Beat all three bosses</source>
        <translation>Mengalahkan ketiga bos</translation>
    </message>
    <message>
        <source>The choice at tick %1 is not on offer.</source>
        <translation>Pilihan pada langkah %1 tidak tersedia.</translation>
    </message>
    <message>
        <source>The snake sets off in a blocked direction at tick %1.</source>
        <translation>Ular bergerak ke arah yang terhalang pada langkah %1.</translation>
    </message>
    <message>
        <source>A boss needs two by two free cells.</source>
        <translation>Bos memerlukan dua kali dua petak kosong.</translation>
    </message>
    <message>
        <source>A puzzle cannot have creatures.</source>
        <translation>Teka-teki tidak boleh berisi makhluk.</translation>
    </message>
    <message>
        <source>Close a ring round food or creatures to catch them. Walls help.</source>
        <translation>Lingkari makanan atau makhluk untuk menangkapnya. Dinding membantu.</translation>
    </message>
    <message>
        <source>Coil!</source>
        <translation>Terlilit!</translation>
    </message>
    <message>
        <source>Double coil!</source>
        <translation>Lilitan ganda!</translation>
    </message>
    <message>
        <source>Coil ×%L1!</source>
        <translation>Lilitan ×%L1!</translation>
    </message>
    <message>
        <source>Too wide to catch</source>
        <translation>Terlalu lebar</translation>
    </message>
    <message>
        <source>Time is running out!</source>
        <translation>Waktu hampir habis!</translation>
    </message>
    <message>
        <source>Hearts: %L1</source>
        <translation>Hati: %L1</translation>
    </message>
    <message>
        <source>%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.</source>
        <translation>%1 menyerang kolom %L2 sampai %L3, baris %L4 sampai %L5. Sisa langkah: %L6.</translation>
    </message>
    <message>
        <source>Next move of %1</source>
        <translation>Langkah berikut %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>A level of difficulty from 1 to 5, not a place in a ranking.</extracomment>
        <translation>Tingkat %1</translation>
    </message>
    <message>
        <source>Last until the time is up. Catches shorten it.</source>
        <translation>Bertahan sampai waktu habis. Tangkapan mempersingkatnya.</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Bahaya: %1</translation>
    </message>
    <message>
        <source>Needs a length of %L1</source>
        <translation>Perlu panjang %L1</translation>
    </message>
    <message>
        <source>Crashes that cost no heart: %L1</source>
        <translation>Tabrakan tanpa kehilangan hati: %L1</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Belum ditemui</translation>
    </message>
    <message>
        <source>The first cut in a room glances off, and restores a heart.</source>
        <translation>Tebasan pertama di ruang terpental dan memulihkan satu hati.</translation>
    </message>
</context>
</TS>
