## Umum

chosen = dipilih
game-over = Permainan berakhir
span = { $low } s.d. { $high }
heading-bot = bot
heading-credit = sumber
heading-rotation = rotasi
heading-column = kolom
heading-score = nilai
heading-feature = fitur
heading-weight = bobot
heading-runner-up = terbaik kedua
heading-asked = ditanyakan
heading-gain = selisih
heading-games = permainan
heading-mean = rata-rata baris
heading-interval = selang 95%
heading-median = median
heading-range = rentang
heading-speed = balok/detik
heading-tried = percobaan/balok
heading-place = no.
heading-lead = unggul
millions = { $number } jt
thousands = { $number } rb

## balok bots

bots-hint =
    Untuk membuat bot sendiri, jalankan `balok bots dellacherie > botku.toml`,
    sunting berkasnya, lalu pakai dengan `--bot botku.toml`.

## balok explain

explain-intro = Bot { $bot } mencoba { $count } penempatan balok { $piece } pada papan { $size }.
explain-intro-program = { $bot } diminta menaruh balok { $piece } pada papan { $size }.
explain-chosen = Dipilih: { $place }
explain-runner-up = Terbaik kedua: { $place }
explain-asked = Ditanyakan: { $place }
explain-cells = Sel yang dipilih, sebagai [baris, kolom]: { $cells }
explain-winners = Yang terbaik dari tiap rotasi.
explain-every-placement = Semua penempatan, sesuai urutan dicoba. Bintang menandai yang terbaik dari tiap rotasi.
explain-held-against = Setiap percobaan dibandingkan dengan yang terbaik di rotasinya, lalu yang terbaik itu dengan yang dipilih.
explain-winners-and-others = Yang terbaik dari tiap rotasi (berbintang), serta penempatan lain yang disebut di sini. Masing-masing dibandingkan dengan yang dipilih.
explain-how-won = Mengapa pemenang tiap rotasi unggul
explain-example = ini contoh. Untuk papanmu sendiri, jalankan `balok explain papan.txt --piece T`
explain-why = Mengapa
explain-why-not = Mengapa bukan rotasi { $rotation }, kolom { $column }?
explain-figures-written = { $count } gambar tersimpan di { $folder }
figure-ending = gambar disimpan sebagai SVG atau PNG; nama berkas harus berakhiran .svg atau .png, sedangkan { $file } tidak
folder-expected = yang diminta adalah folder, sedangkan { $folder } bukan folder
figure-no-png = Balok ini dibangun tanpa fitur `png`, jadi gambar hanya bisa dibuat sebagai SVG
folder-in-the-way = { $file } tidak ditimpa karena bukan buatan Balok atau sudah diubah. Pindahkan berkas itu, atau pilih folder lain
folder-changed-file = { $file } berasal dari perintah sebelumnya, dan tidak dihapus karena sudah diubah

## balok simulate

simulate-title = Aturan klasik pada { $size }, { $dealing }, { $preview }, seed { $seed }
simulate-title-given = Aturan klasik pada { $size }, balok dari berkas, { $preview }
simulate-plot-title = { $conditions }, { $games } permainan
simulate-progress = { $games } dari { $all } permainan, { $pieces } balok
simulate-long-games = permainan ini jarang berakhir, dan bisa berlangsung berjam-jam bahkan bertahun-tahun; tekan Ctrl-C untuk hasil sementara, atau pakai --estimate, --max-pieces atau --size yang lebih kecil
simulate-interrupted = Dihentikan lebih awal. Semua permainan yang sudah dimulai ikut dihitung.
simulate-capped = { $bot }: { $capped } dari { $games } permainan dihentikan sebelum kalah, jadi rata-ratanya hanya batas bawah.
simulate-per-top-out = Jika risikonya sama sepanjang permainan, rata-ratanya sekitar { $lines }: seluruh baris dibagi jumlah kekalahan ({ $ended }).
simulate-still-going = Permainan yang masih berjalan (%)
simulate-unfair = Kesempatan tiap bot tidak sama, jadi hasilnya tidak dibandingkan.
simulate-ahead = { $better } unggul { $lines } baris per permainan atas { $worse } (selang 95%: { $interval }): signifikan ({ $p }).
simulate-within-noise = { $better } unggul { $lines } baris per permainan atas { $worse } (selang 95%: { $interval }): belum signifikan ({ $p }).
simulate-level = { $better } dan { $worse } menghasilkan jumlah baris yang sama.
simulate-many-pairs = Dengan bot sebanyak ini, selisih sebesar itu bisa muncul secara kebetulan.
simulate-capped-gap = Permainan yang dihentikan hanya dihitung sejauh yang sempat dimainkan.
simulate-mean-axis = Rata-rata baris, dengan selang kepercayaan 95%
simulate-ranking = Semua bot memainkan { $games } permainan yang sama. Kolom unggul adalah selisih dengan bot di bawahnya; bintang berarti selisih itu signifikan (p < 0,05), setelah dikoreksi untuk banyaknya bot.
simulate-ranking-capped = Rata-rata bertanda >= memuat permainan yang dihentikan sebelum kalah, jadi angka itu batas bawah.

## balok verify

verify-agrees = Langkah { $program } sama dengan langkah { $bot } di seluruh { $positions } posisi, pada papan { $sizes }.
verify-differs = Langkah { $program } sama dengan langkah { $bot } di { $agreed } dari { $positions } posisi, pada papan { $sizes }.
verify-first = Perbedaan pertama: balok { $piece } pada papan { $size } ({ $topic })
verify-expected = Seharusnya: { $place }
verify-answered = Jawaban: rotasi { $rotation }, kolom { $column }
verify-one-piece = Semua perbedaan terjadi pada balok { $piece }, jadi periksa bentuk-bentuknya.
verify-right-wall = Pada semua perbedaan, langkah yang benar menempel di dinding kanan, jadi periksa apakah kolom terakhir ikut dicoba.
verify-decides = < penentu
verify-illegal = Jawaban itu bukan langkah yang sah: { $cause }.
verify-remark = Alasan dari program itu sendiri: { $remark }
verify-question = Inilah masukan yang diterimanya. Tempelkan ke program itu untuk mengulang kejadiannya dan melihat isi standard error-nya:
heading-topic = topik
heading-positions = posisi
heading-agreed = sama
heading-expected = seharusnya
heading-answered = jawaban
topic-ties = hasil seri
topic-walls = tepi papan
topic-four_rows = empat baris
topic-holes = lubang
topic-full_top = tumpukan tinggi
topic-games = permainan sungguhan

## Layar

paused = Jeda
assisted = dibantu
language-name = Bahasa Indonesia
too-small = Jeda. Layar ini butuh { $needs } karakter, sedangkan jendelanya { $has }. Perbesar jendelanya.
problem-title = Ada masalah
problem-dismiss = Tekan Enter untuk lanjut.
label-next = Berikut
label-score = Skor
label-lines = Baris
label-pieces = Balok
label-time = Waktu
label-best = Rekor
label-date = Tanggal

## Menu

menu-play = Main
menu-play-about = Penuhi baris, dan jangan biarkan tumpukan mencapai batas atas.
menu-practice = Latihan
menu-practice-about = Pelatih menghentikanmu setelah langkah yang jelas lebih buruk, menjelaskannya, dan menawarkan untuk mengulang.
menu-watch = Lihat bot berpikir
menu-watch-about = Bot mencoba semua rotasi dan kolom (brute force), lalu mengambil yang terbaik saat itu (greedy).
menu-race = Adu dua bot
menu-race-about = Bot priority melawan bot berbobot, dengan urutan balok yang sama.
menu-review = Ulas permainan terakhir
menu-review-about = Setiap langkah dinilai, dengan langkah yang lebih baik di sampingnya.
menu-scores = Skor tertinggi
menu-scores-about = Permainan terbaikmu pada ukuran di bawah.
menu-size = Ukuran
menu-size-about = Kolom kali baris. `balok play --size WxH` menerima ukuran lain.
menu-speed = Laju
menu-speed-about = Berapa baris balok turun setiap detik.
menu-bot = Bot
menu-bot-about = Untuk ditonton, atau dilawan di versus. `balok bots` menyebutkan asal tiap bot.
menu-language = Bahasa
menu-language-about = Agar pilihan tersimpan, tulis di pengaturan: lihat `balok settings`.

## Bermain

play-about = { $size }, laju { $speed }
play-waiting = Permainan menunggu sampai kamu menggerakkan balok.
play-hint = { $bot } memilih { $place }.
play-place = Peringkat { $place } di skor tertinggi.

## Menonton

pace-trials = { $rate } percobaan/dtk
pace-pieces = { $rate } balok/dtk
pace-full = laju penuh
watch-totals = { $pieces } balok  { $lines } baris
watch-this = ini
watch-best = terbaik
watch-place = rotasi, kolom
watch-winners = Pemenang tiap rotasi

## Mengulas

review-title = Langkah { $number }/{ $moves }
review-by = oleh { $bot }
review-yours = Kamu
review-coach = Pelatih
review-quality = Posisi { $quality }/100
review-tally = terbaik: { $best }   ? salah: { $mistakes }   X blunder: { $blunders }

## Skor dan pengaturan

scores-title = Skor tertinggi, aturan klasik pada { $size }
scores-none = Belum ada permainan.
settings-places =
    Pengaturan: { $settings }
    Skor:       { $scores }
    Rekaman:    { $replays }
settings-none = Belum ada berkas pengaturan. Buat dengan `balok settings --create`.

## Baris tombol

bar-again = main lagi
bar-back = kembali
bar-change = ubah
bar-down = turun
bar-drop = jatuhkan
bar-go-on = lanjut
bar-hand-back = kembalikan
bar-help = bantuan
bar-hint = petunjuk
bar-mistake = kesalahan
bar-move = langkah
bar-open = buka
bar-pace = laju
bar-pause = jeda
bar-piece = balok
bar-play-on = main
bar-quit = keluar
bar-review = ulas
bar-rotation = rotasi
bar-select = pilih
bar-shift = geser
bar-step = langkah
bar-take-over = ambil alih
bar-turn = putar
bar-undo = urungkan

## Bantuan

help-play = Baris yang penuh akan hilang. Permainan berakhir jika balok berhenti melewati batas atas. Jika kamu memakai petunjuk atau mengurungkan langkah, permainan ditandai "dibantu".
help-watch = Bot menjatuhkan balok di tiap kolom pada tiap rotasi, lalu mengadunya dengan yang terbaik sejauh ini (<>). Panah menunjuk pemenang pada baris yang menentukan. 8x2 berarti dua baris berisi 8 sel. Pada bot berbobot, tiap baris adalah bobot kali fitur.
help-review = Pelatih menilai tiap langkah terhadap langkahnya sendiri, menurut tujuan permainan. ** menandai sel yang dibicarakan, dan [T] adalah balok yang datang. Grafik menunjukkan sisa ruangmu: turun saat tumpukan meninggi dan berlubang.
help-menu = Balok adalah permainan susun balok yang menjelaskan setiap langkahnya. Kemampuan lainnya ada di `balok --help`.
help-footer = Tekan tombol apa saja. Untuk mengganti tombol, lihat `balok settings`.
key-left = geser ke kiri
key-right = geser ke kanan
key-turn = putar searah jarum jam
key-down = turun
key-up = naik
key-drop = jatuhkan
key-hint = tunjukkan langkah terbaik (<>) dan alasannya (**)
key-undo = urungkan balok terakhir
key-confirm = lanjut, atau ulas permainan yang selesai
key-pause = jeda atau lanjut
key-restart = permainan baru
key-indices = tampilkan atau sembunyikan nomor [baris, kolom]
key-matrix = tampilkan atau sembunyikan matriks 0/1
key-hand_back = kembalikan ke bot, setelah mengambil alih
key-help = halaman ini
key-quit = keluar
key-next_trial = maju satu percobaan
key-previous_trial = mundur satu percobaan
key-next_rotation = maju satu rotasi
key-previous_rotation = mundur satu rotasi
key-next_piece = maju satu balok
key-previous_piece = mundur satu balok
key-faster = lebih cepat, hingga laju penuh mesin
key-slower = lebih lambat, hingga satu percobaan per detik
key-take_over = ambil alih dari bot
key-next_move = langkah berikutnya
key-previous_move = langkah sebelumnya
key-next_mistake = kesalahan atau blunder berikutnya
key-previous_mistake = kesalahan atau blunder sebelumnya
key-next_inaccuracy = langkah kurang tepat berikutnya
key-previous_inaccuracy = langkah kurang tepat sebelumnya
key-first_move = langkah pertama
key-last_move = langkah terakhir
key-play_on = main lagi dari sebelum langkah ini
key-less = nilai sebelumnya
key-more = nilai berikutnya
key-choose = buka

## Rencana dan taksiran

preview = { $pieces ->
    [0] tanpa pratinjau
    *[other] pratinjau { $pieces }
}
watch-widen = Alasan butuh lebar { $columns } kolom.
explain-then = Lalu { $piece }: { $place }
explain-plan-ends = Bot tidak menemukan rencana yang memuat balok { $piece }.
heading-estimate = taksiran baris
heading-error = galat baku
heading-work = jumlah balok
estimate-progress = sekitar { $lines } baris
estimate-caveat = Taksiran dengan metode splitting tidak memainkan permainan utuh. Untuk mengulangnya, pakai seed yang sama dan isi `--estimate --work` dengan jumlah balok di atas.
estimate-too-short = { $bot }: waktunya terlalu singkat untuk menaksir. Pakai --estimate dengan --seconds atau --work yang lebih besar, atau --size yang lebih kecil.
estimate-longest = Permainan terpanjang yang sempat dimainkannya mencapai { $lines } baris.
estimate-played = { $bot }: ini rata-rata dari { $games } permainan biasa.
estimate-unasked = permainan { $bot } terlalu panjang untuk dimainkan sampai selesai, jadi hasilnya ditaksir, dalam waktu kurang dari semenit; untuk tetap memainkannya, beri --games atau --max-pieces
estimate-axis = Taksiran jumlah baris, dengan selang kepercayaan 95%

## balok solve, tune dan train

heading-share = dibanding terbaik
heading-boards = papan yang dicapai
solve-title = Rata-rata eksak dengan aturan klasik pada { $size }, balok acak seragam, tanpa pratinjau
solve-optimal = terbaik yang mungkin
solve-progress = menelusuri semua papan
run-resumed = melanjutkan dari { $file }
run-stopped = dihentikan; perintah yang sama melanjutkan dari { $file }
tune-title = Optimasi bobot untuk { $size }, { $dealing }, tanpa pratinjau
tune-generation = Generasi
tune-lines = Baris per permainan
tune-progress = generasi { $number }: { $lines } baris pada { $size }
tune-lower-board = Sebagian generasi bermain di papan yang lebih pendek agar permainannya cepat selesai.
tune-played = Pada { $games } permainan baru (seed { $seed }), bot menghasilkan { $lines } baris per permainan (selang 95%: { $interval }).
tune-estimated = Permainannya terlalu panjang untuk --work sebanyak ini. Pada balok baru (seed { $seed }), taksirannya { $lines } baris per permainan (selang 95%: { $interval }).
tune-unchecked = --work terlalu sedikit untuk menguji hasilnya. Cobalah `balok simulate --estimate`.
tune-done = Hasilnya ada di { $file }, untuk `--bot`.
train-progress = { $boards } papan, galat { $error }
train-done =
    Belajar dari { $boards } papan, dengan galat akhir { $error } pada log risiko. Untuk mengukurnya:
    balok simulate --size { $size } --bot { $file } --estimate
estimate-interrupted = Dihentikan lebih awal.

## Aturan modern

menu-rules = Aturan
menu-rules-about = Klasik, atau mode dengan aturan modern atau TETR.IO: ada simpanan, lima balok berikutnya, dan spin.
mode-classic = Klasik
mode-marathon = Maraton
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Gali
mode-versus = Versus
label-hold = Simpan
label-level = Level
label-to-go = Sisa
label-surge = Surge
label-incoming = Sampah
label-attack = Serangan
label-pps = PPS
label-apm = APM
label-faults = Finesse
bar-hold = simpan
key-half_turn = putar setengah lingkaran
key-turn_back = putar berlawanan jarum jam
key-hold = simpan balok, atau ambil yang disimpan
key-faster_opponent = percepat lawan
key-slower_opponent = perlambat lawan
play-won = Kamu menang
play-finished = Selesai
forfeit = { $bot } gugur: { $cause }.
forfeit-more = Laporan lengkapnya dicetak saat kamu keluar.
scores-title-modern = Skor tertinggi, { $mode } { $rules } di { $size }
explain-intro-modern = Bot { $bot } mencoba semua langkah yang bisa dicapai dengan tombol: { $count } di papan { $size }.
explain-keys = Tombol: { $keys }
heading-move = langkah
heading-budget = jatah per langkah
heading-wins = menang
heading-forfeits = gugur
heading-pieces = balok
heading-top-outs = kalah
heading-attack = serangan/balok
budget-nodes = { $nodes } simpul
simulate-title-modern = Aturan { $rules } pada { $size }, balok diacak per tujuh (7-bag), lima balok berikutnya terlihat, tanpa baris sampah, seed { $seed }
simulate-title-modern-given = Aturan { $rules } pada { $size }, balok dari berkas, lima balok berikutnya terlihat, tanpa baris sampah
the-fumen = fumen
perft-result = { $queue }: { $nodes } cara, dalam { $seconds } dtk
match-title = Aturan { $rules }, kedua bot melangkah bersamaan, seed { $seed }. Jumlah permainan: { $games }
match-rate = { $bot } memenangi { $rate } dari { $games } permainan yang ada pemenangnya (selang 95%: { $interval }).
match-undecided = Tidak ada pemenang yang ditentukan lewat permainan.
match-draws = Seri, karena keduanya kalah bersamaan atau bertahan hingga { $pieces } balok: { $draws }.
match-forfeit = Permainan { $game }: { $bot } gugur: { $cause }.
match-abandoned = satu pihak gugur { $games } kali berturut-turut, jadi pertandingan dihentikan
simulate-title-goal = Aturan { $rules } pada { $size }, balok diacak per tujuh (7-bag), lima balok berikutnya terlihat, { $goal }, seed { $seed }
simulate-title-goal-given = Aturan { $rules } pada { $size }, balok dari berkas, lima balok berikutnya terlihat, { $goal }
simulate-goal-sprint = sprint { $rows } baris
simulate-goal-dig = menggali { $rows } baris sampah
simulate-goal-points = maraton { $rows } baris
heading-finished = selesai
heading-mean-pieces = rata-rata balok
heading-mean-points = rata-rata poin
tune-striker-progress = generasi { $number }: { $rows } per balok
tune-striker-played = Tanpa lawan, pada { $pieces } balok baru (seed { $seed }) dan dengan jatah pencarian yang sama, bot ini mengirim { $rows } baris per balok (selang 95%: { $interval }).
heading-took = waktu pikir
mode-modern = { $rules }: { $mode }
help-versus = Bertahanlah lebih lama daripada bot. Quad, spin, dan kombo mengirim baris sampah kepadanya. Bilah merah menunjukkan baris yang sedang menuju papanmu; seranganmu membatalkannya.
match-resigned = Kekalahan { $bot } karena menyerah: { $games }.
resigns = { $bot } menyerah.
watch-waiting = Menunggu langkah { $bot }.
simulate-forfeited = { $bot } tidak bisa melanjutkan, jadi tidak dibandingkan dengan bot lain. Hanya permainannya yang selesai yang dihitung.
previews = beberapa jumlah balok berikutnya
heading-time = waktu/langkah
coach-failed = { $bot } mengalami galat, jadi tidak bisa memberi petunjuk lagi.
explain-perfect = Balok yang diketahui bisa membuat perfect clear
explain-perfect-step = Balok { $piece }: { $place }
explain-perfect-unknown = Tidak ada perfect clear dengan tujuh balok atau kurang. Ada tidaknya yang lebih panjang tidak diketahui: pencarian mencapai batasnya.
play-hint-marked = { $bot } memilih sel yang ditandai.
play-plan-step = Rencana pelatih, { $step }
play-perfect-step = Perfect clear, { $step }
watch-finished = Selesai setelah { $pieces } balok.
drill-rule = Yang keliru atau dibantu diulang.
play-solved = Semua terpecahkan
drill-progress = Soal: { $solved } dari { $all } terpecahkan
drill-just-solved = Benar! Soal: { $solved } dari { $all } terpecahkan
seen-back-to-back = B2B
seen-yes = ya
seen-combo = Kombo
seen-announced = { " " }baru
review-summary = Ringkasan
review-pps = Balok per detik: { $rate }
review-apm = Serangan per menit: { $rate }
review-faults = Salah finesse: { $count }
bar-plan = rencana
bar-figures = angka
bar-summary = ringkasan
bar-drill = latih langkah-langkah ini
key-next_in_plan = tampilkan langkah berikutnya dalam rencana
key-previous_in_plan = tampilkan langkah sebelumnya dalam rencana
key-figures = tampilkan atau sembunyikan angka pelatih
key-summary = tampilkan atau sembunyikan ringkasan
key-drill = latih langkah yang paling merugikan sampai terpecahkan
review-no-coach = { $bot } mengalami galat, jadi langkah ini tidak dinilai.
review-grading = menilai: { $done } dari { $moves }

## Catatan tentang opsi dan berkas

file-format = { $file } ditulis sebagai { $own }, bukan { $promised }
file-kept-beside = pekerjaannya tidak selesai, jadi { $file } tidak diubah, dan baris-baris barunya ada di { $draft }
file-kept = { $file } tidak diubah karena belum ada satu baris pun yang dihasilkan
flag-unused = { $flag } tidak berpengaruh di sini: { $why }
unused-english-help = bantuan hanya tersedia dalam bahasa Inggris
unused-given-pieces = --pieces berarti satu permainan dengan balok dari berkasnya
unused-no-answer = jawabannya hanya muncul di teks, gambar, dan --json
unused-no-chance = pemilihan langkah tidak mengandung unsur acak
unused-no-estimate = opsi ini untuk --estimate
unused-no-kernel = kernel hanya dipakai pada aturan klasik
unused-no-program = opsi ini untuk program luar, dan tidak ada yang bermain
unused-no-striker = opsi ini untuk striker dengan aturan modern di 10x20, dan tidak ada yang bermain
unused-no-table = opsi ini untuk tabel di keluaran teks
unused-no-thinker = opsi ini untuk program luar atau striker, dengan aturan modern di 10x20, dan keduanya tidak sedang bermain
unused-old-checkpoint = optimasi dilanjutkan dengan bobot di checkpoint, yang versinya belum mencatat bobot awal
unused-traced = --trace memakai satu thread agar urutannya terjaga
unused-one-move = pada aturan modern hanya striker yang merencanakan balok yang belum bisa dimainkan

## Rekaman TETR.IO

import-title = Pilih permainan untuk diulas
import-round = ronde
import-player = pemain
import-time = waktu
import-lines = baris
import-attack = serangan
import-won = menang
import-differs = berbeda dari berkasnya
import-hint = Ulas salah satunya dengan `balok review BERKAS --round N --player NAMA`.
import-written = Rekaman yang ditulis ke { $folder }: { $count }

## Rencana terbaik

solve-so-far = yang terbaik antara { $least } dan { $most } baris
solve-longer = Coba --seconds atau --work yang lebih besar.
solve-played = { $bot }, langkah { $number }
solve-instead = Seharusnya
solve-moves-key = Tiap langkah ditulis rotasi,kolom, disusul jumlah baris yang penuh. Tanda ? menunjukkan langkah yang membuat hasil terbaik tak tercapai lagi.
solve-stopped = dihentikan sebelum selesai
solve-tuned = Rencana terbaiknya sendiri dicari oleh pencarian lain yang lebih cepat, yang tidak termasuk dalam tabel ini.
heading-rows = baris
heading-search = pencarian
heading-placements = penempatan
heading-seconds = detik
heading-depth = balok
heading-short = tidak optimal
heading-proved = terbukti
heading-best-rows = baris terbaik
heading-median-placements = median penempatan
heading-median-seconds = median detik
shares-title = { $positions } posisi di { $size }, dari permainan priority, seed { $seed }
shares-depth-axis = Banyaknya balok
shares-depth-axis-open = Banyaknya balok. Mulai { $depth }, sebagian belum terbukti, jadi nilainya bisa terlalu tinggi
shares-axis = Dibanding terbaik (%), dengan selang 95%
shares-key = Rencana terbaik mengetahui semua balok, sedangkan bot hanya melihat satu per satu. Baris terbanyak dalam waktu dekat tidak sama dengan permainan terpanjang.
shares-not-proved = Sebagian posisi belum terbukti, jadi persentasenya bisa terlalu tinggi. Ujung bawah selangnya memakai batas atas posisi-posisi itu.
shares-interrupted = Pengukuran dihentikan, jadi yang dihitung hanya posisi sebelum posisi pertama yang belum selesai.
unused-no-position = tidak ada balok untuk dicari rencananya, dan tidak ada --positions
unused-stopped = pengukurannya dihentikan

diagnose-written = bot yang sudah diubah ada di { $file }
diagnose-not-written = tidak ada perubahan yang disarankan, jadi { $file } tidak ditulis

heading-name = nama
heading-agreement = kesesuaian
heading-status = status
mark-status = { $status ->
    [agrees] sesuai
    [differs] berbeda
    [forfeit] gugur
   *[unreadable] tak terbaca
}
mark-conditions = Langkah dibandingkan dengan { $bot } pada papan { $sizes }. Yang dimainkan adalah permainan-permainan pertama dari seed { $seed } pada { $size }, masing-masing paling banyak { $pieces } balok. Program yang lambat memainkan lebih sedikit permainan.
mark-differs = perbedaan pertamanya pada balok { $piece } di papan { $size }. { $reason }
mark-total = { $agreeing } dari { $all } sesuai di semua posisi.
mark-stopped = Dihentikan lebih awal. { $agreeing } dari { $all } yang sudah dinilai sesuai di semua posisi.
mark-passed-over = { $file } bukan jenis program yang dikenal, jadi tidak dinilai
mark-part = { $file } dianggap bagian dari program di sebelahnya, jadi tidak dinilai sendiri
mark-file = Yang dinilai: { $file }
mark-page-title = Umpan balik untuk { $name }
mark-failure = Yang menjadi masalah
mark-against-method = Dibandingkan dengan metodenya
mark-pages-written = halaman umpan balik di { $folder }: { $count }

exercises-title = Penempatan greedy: lembar { $seed }
exercises-key-title = Kunci jawaban lembar { $seed }
exercises-name = Nama: ______________________________
exercises-method = Balok diputar, lalu dijatuhkan lurus. Kolomnya adalah kolom sel paling kirinya. Metode greedy memilih penempatan terbaik menurut empat prioritas, dan prioritas berikutnya hanya dipakai jika hasilnya seri: (1) buat baris penuh sebanyak mungkin; (2) di antara baris yang disentuh balok dan belum penuh, buat yang terpadat sepadat mungkin, lalu sebanyak mungkin baris sepadat itu; (3) tinggalkan sesedikit mungkin sel kosong di antara balok dan tumpukan atau dasar di bawahnya; (4) turun sedalam mungkin, menurut jumlah nomor baris sel-selnya. Jika keempatnya seri, yang menang adalah rotasi terkecil, lalu kolom paling kiri.
exercises-one = Untuk satu balok, tuliskan rotasi dan kolom yang dipilih metode ini.
exercises-two = Untuk dua balok, jangan ikuti metodenya: carilah satu-satunya cara menjatuhkan keduanya, sesuai urutan, yang menghasilkan baris penuh terbanyak. Baris penuh dihapus sebelum balok kedua datang.
exercises-rotations = Tiap balok dan rotasinya:
exercises-piece = { $number }. { $first }
exercises-pieces = { $number }. { $first } lalu { $second }: baris terbanyak
exercises-blank = { $piece }: rotasi ____ kolom ____
exercises-answer = { $number }. { $answer } ({ $topic ->
    [lines] prioritas 1
    [near_full] prioritas 2
    [new_holes] prioritas 3
    [depth] prioritas 4
    [tie] hasil seri
   *[trap] jebakan greedy
})
exercises-move = { $piece }: { $place }
exercises-runner-up = Terbaik kedua: { $place }
exercises-written = lembar soal ada di { $sheet }, dan kuncinya di { $key }; cetaklah dari peramban

## A report

report-ask = Laporan siapa? Ketik nomor atau nama:
report-stack = { $player }: baris yang dikirim, dan tumpukan
report-skipped = Berkas atau ronde yang tidak dipakai: { $count }. Keluar untuk melihat sebabnya.
help-report = Halaman pertama berisi kebiasaanmu, masing-masing dengan latihan. Halaman kedua berisi angkamu. Tiap halaman lain adalah satu ronde: angka menunjukkan baris serangan, dan + berarti sepuluh atau lebih. Seluruh laporan tercetak saat kamu keluar.
bar-page = halaman
bar-loss = kekalahan
bar-habit = kebiasaan
key-next_page = halaman berikutnya
key-previous_page = halaman sebelumnya
key-next_loss = ronde kalah berikutnya
key-previous_loss = ronde kalah sebelumnya
key-next_point = kebiasaan atau langkah berikutnya
key-previous_point = kebiasaan atau langkah sebelumnya
key-open = latih kebiasaan ini, atau ulas ronde dari langkah ini
