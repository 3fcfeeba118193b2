## The frame

tagline = Permainan susun balok yang menjelaskan setiap langkahnya
view-learn = Belajar
view-analyse = Analisis
view-play = Main
views = Tampilan
skip = Langsung ke isi
other-language = English
theme-dark = Tema gelap
dismiss = Tutup
footer = Semuanya berjalan di perambanmu, dan tidak ada yang dikirim ke mana pun. Tetris adalah merek dagang pemiliknya, dan Balok tidak berafiliasi dengannya, maupun dengan TETR.IO.
board-label = Papan dengan lebar { $width } dan tinggi { $height }
thinking = Berpikir…
fetching-model = Mengambil model bot…
try-again = Coba lagi

## Problems

problem-link = Tautan ini tidak bisa dibuka, jadi halaman tetap seperti semula.
problem-link-part = Bagian `{ $key }` tidak terbaca.
problem-link-newer = Tautan ini dibuat oleh Balok yang lebih baru.
problem-paste = Teks ini tidak terbaca sebagai papan, jadi papan tetap seperti semula.
problem-change = Itu tidak bisa diubah.
problem-file = Berkas ini tidak bisa dibuka, jadi permainan tetap seperti semula.
problem-bot-file = Berkas ini tidak bisa dibuka, jadi botmu tetap seperti semula.
problem-export = Ini tidak bisa diekspor.
problem-bot = Bot tidak bisa melanjutkan.
problem-model = Model bot tidak bisa diambil. Periksa koneksi, lalu coba lagi.
problem-rows = Tumpukan tidak muat di papan { $size }.
problem-queue = Balok ditulis dengan huruf I, O, T, S, Z, J, dan L: satu untuk dimainkan, dan paling banyak { $most } berikutnya.
problem-full-row = Baris { $row } penuh, padahal baris penuh pasti sudah hilang. Kosongkan salah satu selnya.
problem-too-long = Ukurannya melebihi batas 1 MiB.
problem-file-size = Ukurannya melebihi batas { $limit } MiB.
problem-foreign = Ini bukan rekaman Balok, dan bukan pula rekaman TETR.IO.
problem-no-moves = Tidak ada balok yang ditempatkan dalam permainan ini.
note-size = ukuran papan kini { $size }
note-quiz = balok berikut dan simpananmu diganti dengan isi fumen; tekan Urungkan untuk mengembalikannya
note-long-queue = dari { $all } balok dalam fumen, hanya { $kept } yang pertama dipakai
note-no-hold = { $rules ->
    [classic] aturan klasik tidak mengenal simpanan, jadi balok { $piece } yang disimpan baru dipakai jika kamu memilih aturan modern
   *[other] aturan ini tidak mengenal simpanan, jadi balok { $piece } yang disimpan tidak dipakai
}
note-modern-for-hold = fumen ini punya balok simpanan, jadi dibuka dengan aturan modern
note-cut-off = { $cells } sel terisi ikut terpotong; tekan Urungkan untuk mengembalikannya
note-usual-bot = botnya kini { $bot }, bot baku untuk aturan ini

## The lesson

learn-title = Lihat algoritma berpikir
learn-lead = Algoritma ini mencoba setiap rotasi dan kolom (brute force), lalu mengambil penempatan terbaik saat itu (greedy).
chapters = Pelajaran
chapter-matrix = Matriks
chapter-matrix-text = Papan adalah matriks { $height } baris dan { $width } kolom: 1 untuk sel terisi, 0 untuk sel kosong. Baris 0 ada di atas, jadi nomor baris balok yang jatuh makin besar. Baris yang berisi 1 semua sudah penuh, lalu hilang.
chapter-sweep = Coba semua kolom
chapter-sweep-text = Jatuhkan balok di kolom 0, lalu 1, terus sampai dinding kanan. Setiap percobaan dibandingkan dengan yang terbaik sejauh ini, yang digambar dengan garis tepi. Tidak ada kolom yang dilewati: itulah brute force.
chapter-priorities = Prioritas
chapter-priorities-text = Prioritas diperiksa berurutan, seperti mengurutkan kata dalam kamus: prioritas pertama yang nilainya berbeda menjadi penentu. { $order ->
    [usual] Urutan bakunya: buat baris penuh, buat baris sepenuh mungkin, jangan tinggalkan lubang, lalu turun sedalam mungkin.
   *[other] Urutan botmu: { $order }.
}
chapter-weights = Bobot
chapter-weights-text = Botmu dari lab memakai bobot, bukan prioritas. Setiap fitur sebuah percobaan dikalikan dengan bobotnya, lalu hasilnya dijumlahkan. Percobaan dengan jumlah lebih besar menang.
about-depth = jumlah nomor barisnya
chapter-turn = Putaran
chapter-turn-text = Di dinding, percobaan terbaik disimpan sebagai pemenang rotasi ini. Lalu balok diputar 90° searah jarum jam dan semua kolom dicoba lagi. T punya empat bentuk, S dua, dan O hanya satu.
chapter-winners = Pemenang
chapter-winners-text = Para pemenang rotasi diadu dengan prioritas yang sama. Yang terbaik langsung dimainkan, tanpa memikirkan balok berikutnya dan tanpa mundur: itulah pilihan greedy.
chapter-winners-by-weights-text = Para pemenang rotasi diadu dengan penjumlahan yang sama. Yang terbaik langsung dimainkan, tanpa memikirkan balok berikutnya dan tanpa mundur: itulah pilihan greedy.
film-restart = Mulai dari awal
film-back = Mundur selangkah
film-forward = Maju selangkah
film-next-piece = Balok berikutnya
film-play = Jalankan
film-pause = Jeda
film-pace = Laju
film-pace-value = { $rate } per detik
film-progress = Balok { $piece }, langkah { $step } dari { $steps }
contest-priority = Prioritas
contest-term = Fitur × bobot
contest-this = Yang ini
contest-best = Terbaik
contest-runner-up = Terbaik kedua
contest-decides = penentu
contest-key = 8x2 berarti dua baris berisi 8 sel.
winners = Pemenang tiap rotasi
lab-title = Ubah, lalu ukur
lab-lead = Apakah urutannya berpengaruh? Bisakah kamu menciptakan fitur yang lebih baik? Setiap perubahan diuji pada permainan yang sama, di papan kecil agar cepat selesai. Bot di atas juga mengikuti perubahanmu.
lab-method = Cara menilai penempatan
lab-priorities = Prioritas
lab-weights = Bobot
lab-file = Berkas bot
lab-file-label = Botmu, dalam bentuk berkas yang juga dibaca oleh baris perintah
lab-file-own = Fitur buatanmu, ditulis sebagai rumus.
lab-file-weights = Penempatan dengan jumlah tertinggi yang dimainkan.
lab-file-fault = Baris { $line }: { $message }
lab-file-sound = Berkasnya sudah benar.
lab-file-unstored = Peramban tidak bisa menyimpannya, jadi unduh dulu sebelum pergi.
lab-file-earlier = Kembali ke berkas sebelumnya
lab-file-open = Buka berkas
lab-file-save = Unduh berkas
lab-file-analyse = Pakai di Analisis
lab-file-command = Perintah ini memberi angka yang sama untuk berkas yang diunduh:
lab-help = Yang bisa dipakai dalam rumus
lab-help-lists = Daftar, tentang papan setelah balok ditaruh: heights (tinggi kolom), column_holes (lubang per kolom), steps (tinggi kanan dikurangi kiri), dan fills (isi tiap baris, dari atas).
lab-help-operations = Operasi: + - * /, perbandingan (hasilnya 1 atau 0), abs, sum, min, max, indeks seperti heights[-1], dan irisan seperti heights[1:4].
lab-help-priorities = Sebagai ganti [weights], satu baris di paling atas bisa mengurutkan fitur: priorities = ["lines", "less rough"].
lab-help-numbers = Bilangan: width, height, fitur buatanmu yang ditulis di atasnya, dan fitur berikut:
lab-your-bot = botmu
lab-why = Mengapa ia kalah?
lab-why-working = Permainannya diulang, dengan satu kebiasaan diperbaiki setiap kali…
lab-why-apply = Terapkan perubahan ini
lab-why-undo = Batalkan perubahan
lab-why-evidence = Eksperimen dan posisinya
lab-watch = Lihat bot berpikir
lab-csv = Unduh CSV
lab-try = Eksperimen { $number }
lab-restore = Pakai lagi
lab-restore-try = Pakai lagi eksperimen { $number }
lab-first-game = permainan pertamanya panjang…
lab-interrupted = terhenti setelah { $games } dari permainannya; pakai lagi untuk menyelesaikannya
lab-no-difference = Tidak bisa dibandingkan dengan eksperimen { $number }, karena { $why ->
    [capped] ada permainan yang dihentikan sebelum berakhir.
   *[count] jumlah permainannya tidak sama.
}
lab-weights-text = Kini semuanya dijumlahkan: tiap fitur dikalikan bobotnya. Nilai awalnya dari Pierre Dellacherie.
about-landing_height = Setinggi apa balok mendarat
about-eroded_cells = Baris yang penuh, dikali sel balok di dalamnya
about-row_transitions = Pergantian terisi dan kosong sepanjang baris
about-column_transitions = Hal yang sama sepanjang kolom
about-holes = Sel kosong dengan sel terisi di atasnya
about-wells = Celah sempit; makin dalam makin besar
lab-up = Naikkan { $what }
lab-down = Turunkan { $what }
lab-invitation = Pindahkan satu prioritas, coba bobot, atau tulis berkas bot. Setiap eksperimen menambah satu batang di sini.
lab-difference = Dibandingkan eksperimen { $number }, dengan balok yang sama: { $mean } baris per permainan (selang 95%: { $low } s.d. { $high }). { $verdict ->
    [real] Selisih ini signifikan (p < 0,05).
   *[noise] Selisih ini belum signifikan (p ≥ 0,05).
}
lab-before = sebelumnya: { $mean }
lab-reset = Atur ulang
lab-weights-run = bobot, dari atas: { $list }
chart-title = Rata-rata baris per permainan
chart-key = Batang berskala logaritmik. Garis kecilnya adalah selang 95%.
chart-games = { $games } permainan
chart-so-far = masih berjalan; permainan sejauh ini: { $games }
chart-interval = { $low } sampai { $high }, { $games } permainan
chart-capped = { $capped } dari { $games } permainan dihentikan sebelum kalah
beyond-title = Melampaui greedy
beyond-lead = Langkah terbaik setiap saat belum tentu menghasilkan permainan terbaik.
trap-title = Sebuah jebakan
trap-text = J bisa langsung membuat dua baris penuh, tetapi sumurnya jadi tersumbat. Jika tahu bahwa balok berikutnya I, bot yang sama akan menunggu, lalu I menghapus empat baris.
trap-greedy = Greedy
trap-ahead = Melihat ke depan
trap-then = Lalu I
ladder-title = Melihat ke depan, dan belajar
ladder-text = Semuanya bermain di 10x10 dengan pencarian yang sama. Melihat satu balok ke depan membantu, dan cara menilai yang lebih baik jauh lebih membantu. Bot survivor telah mempelajari risiko kalah.
ladder-greedy = Empat prioritas
ladder-ahead = Sama, melihat satu balok
ladder-weights = Bobot Dellacherie
ladder-survivor = survivor
ladder-run = Tambahkan survivor (mengambil modelnya)
exact-title = Optimum eksak
exact-text = Di papan 4x5 semua posisi bisa dihitung, begitu pula permainan terbaiknya. Rata-rata ini eksak, dan perambanmu baru saja menghitungnya.
exact-best = Terbaik yang mungkin
exact-share = { $share }% dari yang terbaik

## Analysing

analyse-title = Analisis posisi
analyse-paint = Klik atau seret untuk menggambar. Dengan papan ketik, pakai panah dan Spasi.
analyse-filled = Baris { $row }, kolom { $column }: terisi
analyse-empty = Baris { $row }, kolom { $column }: kosong
undo = Urungkan
redo = Ulangi
analyse-clear = Kosongkan
analyse-enlarge = Perbesar
analyse-position = Posisi
rules = Aturan
rules-name = { $name ->
    [classic] Klasik
    [modern] Modern
    [tetrio] TETR.IO
   *[other] { $name }
}
rules-changed = { $rules } ({ $changes })
width = Lebar
height = Tinggi
piece = Balok
next = Berikutnya
hold = Simpan
none = Tidak ada
bot = Bot
back-to-back = Back-to-back
combo = Kombo
chain = Rantai back-to-back
incoming-rows = Baris yang akan datang
garbage-rows = Baris tumpukan yang berasal dari sampah: { $rows }
paste-label = Tempel papan, fumen, atau tautan
paste-load = Muat
paste-page = Halaman (1 sampai { $pages })
export = Bagikan
export-svg = Unduh SVG
export-png = Unduh PNG
export-series = Gambar untuk laporan
export-figure = { $format }: { $title }
bot-yours = botmu, dari lab
bot-linked = berkas dari tautan
export-fumen = Fumen
export-link = Salin tautan
export-result = Teks untuk disalin
export-copied = Tersalin.
ranking = Penempatan, dari yang terbaik: { $count }
ranking-chosen = dipilih
ranking-order = Beberapa yang diperiksa paling saksama ada di atas, jadi angkanya bisa tidak berurutan.
ranking-why = Mengapa yang ini
ranking-why-not = Mengapa bukan yang ini
goal = Tujuan
goal-attack = Serangan
goal-sprint = Sprint
goal-dig = Gali
goal-points = Skor
goal-unused = Bot ini menilai langkah dengan cara yang sama untuk semua tujuan. Hanya striker dan pelatih yang bermain demi tujuan, pada papan 10x20.
rows-to-go = Sisa baris
rows-to-go-all = Semua
perfect-title = Perfect clear
perfect-found = Balok yang diketahui bisa membuat perfect clear.
perfect-none = Balok yang diketahui tidak bisa membuat perfect clear.
perfect-spoiled = Balok yang diketahui bisa membuat perfect clear, tetapi sampah yang datang bisa naik lebih dulu.
perfect-unknown = Tidak ada perfect clear dengan tujuh balok atau kurang. Ada tidaknya yang lebih panjang tidak diketahui: pencarian mencapai batasnya.
perfect-fate = Tentang pilihan bot: { $fate }
ranking-plan = Rencananya
keys-to-press = Tombol: { $keys }

## Playing and reviewing

play-title = Main
mode = Permainan
rules-and-mode = { $rules }: { $mode }
mode-marathon = maraton
mode-sprint = sprint 40 baris
mode-ultra = ultra dua menit
mode-dig = gali
mode-versus = lawan bot
speed = Baris per detik
level = Level
opponent = Lawan
opponent-pace = Balok bot per detik
score = Skor
lines = Baris
time = Waktu
to-go = Sisa
sent = Terkirim
surge = Surge
pps = PPS
pps-about = Balok per detik
apm = APM
apm-about = Serangan per menit
faults = Salah
faults-about = Kesalahan finesse: tekanan tombol yang melebihi jumlah paling sedikit
incoming = Baris yang akan datang: { $rows }
play-field = Permainan. { $left } dan { $right } menggerakkan balok, dan { $drop } menjatuhkannya.
play-start = Mulai
play-resume = Lanjut
play-pause = Jeda
play-new = Baru
play-retry = Ulangi balok yang sama
play-hint = Petunjuk
play-review = Ulas
play-last = Ulas permainan terakhir
play-save = Unduh rekaman
play-open = Buka rekaman
play-seed = Seed { $seed }. Alamat halaman ini memberi orang lain balok yang sama.
play-mode-later = Ini berlaku untuk permainan berikutnya.
play-no-link = Permainan ini berasal dari rekaman, dan baloknya tidak bisa dibagikan lewat tautan.
play-waiting = Permainan menunggu gerakanmu.
play-assisted = Tidak masuk skor tertinggi: permainan ini memakai petunjuk, mengurungkan langkah, atau dilanjutkan dari ulasan.
play-assisted-mark = Skor tidak dicatat
status-playing = Belum selesai
status-paused = Dijeda
status-toppedOut = Permainan berakhir
status-finished = Selesai
status-won = Kamu menang
controls = Tombol dan pengulangan
key-left = Kiri
key-right = Kanan
key-down = Turun
key-turn = Putar
key-turnBack = Putar balik
key-halfTurn = Putar setengah
key-hold = Simpan
key-drop = Jatuhkan
key-space = Spasi
key-faster = Percepat bot
key-slower = Perlambat bot
keys-change = Ubah tombol
keys-done = Selesai
keys-choose = Pilih satu aksi, lalu tekan tombol barunya.
keys-press = Tekan tombol untuk “{ $action }”, atau Esc untuk batal.
keys-bound = “{ $action }” sekarang memakai { $keys }.
keys-taken = Tombol itu tadinya untuk “{ $action }”, yang sekarang memakai { $keys }.
keys-reserved = Tombol itu dipakai halaman atau peramban, jadi tidak bisa dipilih.
keys-unstored = Pilihan tombol tidak bisa disimpan, jadi hanya berlaku sampai halaman ditutup.
keys-usual = Kembali ke tombol bawaan
keys-are-usual = Semua tombol kembali ke bawaan.
scores-title = Skor tertinggi · { $game }
scores-rank = Peringkat
scores-speed = Laju
scores-date = Tanggal
scores-about = Permainan dicatat saat berakhir, kecuali jika memakai petunjuk atau mengurungkan langkah.
scores-about-race = Permainan dicatat saat tujuannya tercapai, kecuali jika memakai petunjuk atau mengurungkan langkah.
scores-place = Peringkat { $place } di skor tertinggi.
repeat-delay = Jeda sebelum berulang
repeat-interval = Selang pengulangan
repeat-down = Selang turun
recent-title = Riwayat permainan
recent-figures = Skor { $score }, { $pieces } balok
recent-current = Sedang di papan
recent-download = Unduh
recent-action = { $action }: { $game }
recent-unstored = Peramban tidak bisa menyimpan permainan ini, jadi akan hilang saat halaman ditutup. Unduh agar tidak hilang.
plan-back = Rencana mundur
plan-on = Rencana maju
plan-place = Rencana: { $number } dari { $moves }
plan-marks = Sel yang ditandai: { $cells }. Kolomnya: { $columns }.
figures = Angka
drill-start = Latih langkah-langkah ini
drill-title = Latihan
drill-progress = Latihan: { $solved } dari { $all } terpecahkan
drill-right = Benar!
drill-about = Temukan langkah yang bagus di tiap posisi. Posisi yang terlewat, atau yang memakai petunjuk, akan muncul lagi. Latihan tidak disimpan dan tidak masuk skor tertinggi.
drill-objection = Urungkan untuk mencoba langkah pelatih, atau lanjutkan. Posisi ini akan muncul lagi.
drill-back = Kembali ke ulasan
status-solved = Semua terpecahkan
review-summary = Ringkasan
review-grading = Menilai: { $done } dari { $moves }
review-faults = Salah finesse: { $count }
review-to-go = Sisa: { $rows }
review-hold = Simpanan: { $piece }
review-pieces = Balok: { $pieces }
faults-name = Salah finesse
review-keys-plan = Rencana
review-keys-moves = Langkah
review-keys-mistakes = Kesalahan
review-keys-ends = Awal, akhir
review-title = Ulasan
review-move = Langkah { $number } dari { $moves }
review-back-to-back = Back-to-back{ $chain ->
    [0] { "" }
   *[other] { " " }×{ $chain }
}
review-combo = Kombo: { $count }
review-announced = Diumumkan selama balok ini: { $rows }
review-inaccuracy = Kurang tepat berikutnya
review-keys-inaccuracies = Kurang tepat
review-surge = Surge: { $rows }
review-previous = Langkah sebelumnya
review-next = Langkah berikutnya
review-previous-mistake = Kesalahan sebelumnya
review-mistake = Kesalahan berikutnya
review-analyse = Analisis posisi ini
review-play-on = Main dari sini
review-close = Kembali ke permainan
review-plot = Ruang yang tersisa. Titik menandai kesalahan dan blunder.
review-tally = Langkah terbaik: { $best }. Kesalahan: { $mistakes }. Blunder: { $blunders }.
problem-worker = Sebagian halaman gagal dimuat. Periksa koneksi, lalu muat ulang.

## TETR.IO's replays

import-invitation = Buka atau seret rekaman TETR.IO (.ttrm atau .ttr) ke sini untuk mengulasnya, atau beberapa pertandingan sekaligus untuk laporan.
import-privacy = Berkasnya tidak pernah keluar dari perambanmu. Balok tidak berafiliasi dengan TETR.IO.
import-title = Pilih permainan untuk diulas
import-round = Ronde { $round }
import-player = Pemain
import-pieces = Balok
import-attack = Serangan
import-won = menang
import-game = Ronde { $round }, { $player }
import-back = Kembali ke daftar
import-played-on = Permainan ini melanjutkan rekaman TETR.IO, dan sampahnya datang seperti di sana.
import-recent = Lanjutan rekaman TETR.IO
report-title = Mengapa aku kalah?
report-whose = Laporan siapa?
report-progress = Pelatih sudah memeriksa { $done } dari { $all } ronde.
report-practise = Yang perlu dilatih
report-drill = Latih { $count } posisi
report-timelines = Linimasa menunjukkan kedua tumpukan. Batang merah adalah serangan yang datang ke masing-masing, dan garis putus-putus adalah titik balik ronde yang kalah. Pilih titik mana saja untuk mengulasnya.
report-review = Ulas: { $place }
report-back = Kembali ke laporan

## Rencana terbaik, dan teka-teki

best-title = Hasil terbaik yang mungkin
best-text = Baris terbanyak yang bisa dibuat dengan balok-balok ini, dibandingkan dengan hasil bot yang melihatnya satu per satu.
best-find = Cari rencana terbaik
best-cancel = Batalkan pencarian
best-searching = Sedang mencari…
best-as-puzzle = Coba sebagai teka-teki
best-rows = Baris sejauh ini: { $rows }.
best-slip = Di sini hasil terbaik terlepas.
best-move = Langkah { $number } dari { $count }
puzzle-title = Bisakah kamu mengalahkan greedy?
puzzle-lead = Kamu bisa melihat semua balok, sedangkan bot hanya satu per satu. Buat baris penuh sebanyak mungkin, lalu bandingkan.
puzzle-keys = Ketuk papan untuk membidik. Saat papan terpilih, ← dan → menggeser balok, ↑ memutarnya, ↓ menjatuhkannya, dan Backspace membatalkan satu langkah.
puzzle-left = Geser balok ke kiri
puzzle-right = Geser balok ke kanan
puzzle-turn = Putar balok
puzzle-drop = Jatuhkan balok
puzzle-too-high = Di sana balok berhenti terlalu tinggi.
puzzle-yours = Rencanamu
puzzle-back = Batalkan satu langkah
puzzle-again = Ulangi teka-teki
puzzle-new = Teka-teki lain
puzzle-share = Bagikan teka-teki ini
