## Fitur dan prioritas

feature-lines = baris penuh
feature-near_full = hampir penuh
feature-near_full_rows = baris hampir penuh
feature-new_holes = lubang baru
feature-depth = kedalaman
feature-landing_height = tinggi pendaratan
feature-eroded_cells = sel terkikis
feature-row_transitions = transisi baris
feature-column_transitions = transisi kolom
feature-holes = lubang
feature-wells = sumur
feature-hole_depth = kedalaman lubang
feature-rows_with_holes = baris berlubang
feature-diversity = keragaman
feature-fullest_row = baris terpadat
feature-fullest_row_count = cacah baris terpadat
feature-aggregate_height = tinggi total
feature-bumpiness = ketidakrataan
feature-max_height = tinggi maksimum

dealing-uniform = balok acak seragam
dealing-bag = kantong tujuh balok
dealing-uniform-of = balok acak dari { $letters }
dealing-bag-of = kantong berisi { $letters }

method-priorities = Prioritas dibandingkan satu per satu: { $list }.
method-custom = Bot ini memainkan langkah yang diberi nilai tertinggi oleh kodenya sendiri.
method-random = Bot ini memainkan sembarang penempatan, dengan undian.
method-outside = Bot ini adalah program di luar Balok yang memilih langkahnya sendiri.
method-weights = Tiap fitur dikalikan bobotnya lalu dijumlahkan, dan penempatan dengan jumlah tertinggi dimainkan.

## Fitur buatan sendiri

aim-less = nilai { $what } terkecil
aim-more = nilai { $what } terbesar
same-aim = Nilai { $what } keduanya { $x }.
better-aim = Nilai { $what } adalah { $x } pada { $a } dan { $y } pada { $b }; yang lebih { $wish ->
    [more] besar
    *[less] kecil
} lebih baik.
method-before-clearing = Papan diukur sebelum baris penuh dihapus.
feature-unused = fitur `{ $name }` pada { $bot } tidak dipakai; masukkan ke daftar prioritas, atau beri bobot
stand-in-formulas = rumus milik { $bot } tidak cocok untuk papan { $size }, jadi di sini { $other } menggantikannya

## Penempatan

placement = rotasi { $rotation }, kolom { $column }
name-column = kolom { $column }
name-turned = rotasi { $rotation } di kolom { $column }
name-tuck = selipan di rotasi { $rotation }, kolom { $column }
name-with-row = { $name } (baris { $row })
name-coach = langkah pelatih
name-player = langkahmu
name-players = langkah { $player }
loses-on = kalah pada { $what }
loses-most-on = kalah terutama pada { $what }
loses-tie = seri, tetapi dicoba belakangan

## Alasan. $a adalah penempatan yang lebih baik, dengan nilai fitur $x; $b bernilai $y.
## $xs dan $ys adalah angka itu dalam kata.

count = { $n ->
    [0] nol
    [1] satu
    [2] dua
    [3] tiga
    [4] empat
    *[other] { $n }
}
nothing-fits = Balok { $piece } tidak muat di mana pun: setiap penempatan punya sel di atas baris 0, jadi permainan berakhir.
asked-does-not-fit = Di sana balok akan berhenti dengan sel di atas baris 0, jadi tidak muat.
asked-is-the-choice = Itulah yang dipilih.
asked-same-shape = Rotasi { $asked } sama bentuknya dengan rotasi { $tried }.
no-opinion = Bot tidak melihat jalan keluar dari sini, dan tidak memberikan langkah.
only-one-fits = Hanya penempatan ini yang muat.
only-one-in-rotation = Dalam rotasi ini, hanya penempatan ini yang muat.
tie = { $a } dan { $b } seri, jadi yang dicoba lebih dulu menang.
same-lines = { $x ->
    [0] Keduanya tidak membuat baris penuh.
    *[other] Keduanya membuat { $xs } baris penuh.
}
better-lines = { $a } membuat { $xs } baris penuh, sedangkan { $b } { $y ->
    [0] tidak.
    *[other] hanya { $ys }.
}
same-near_full = { $x ->
    [0] Keduanya tidak menyentuh baris yang belum penuh.
    *[other] Keduanya mengisi sebuah baris hingga { $x } dari { $width } sel.
}
better-near_full = { $a } mengisi sebuah baris hingga { $x } dari { $width } sel, sedangkan { $b } { $y ->
    [0] tidak menyentuh baris yang belum penuh.
    *[other] hanya hingga { $y }.
}
better-near_full_rows = { $a } melakukannya pada { $xs } baris, sedangkan { $b } pada { $ys } baris.
same-new_holes = { $x ->
    [0] Keduanya tidak menutup sel kosong.
    *[other] Keduanya menutup { $xs } sel kosong.
}
better-new_holes = { $a } { $x ->
    [0] tidak menutup sel kosong
    *[other] menutup { $xs } sel kosong
}, sedangkan { $b } menutup { $ys } sel.
same-depth = Keduanya sama dalam.
better-depth = { $a } lebih dalam: jumlah nomor barisnya { $x }, sedangkan { $b } hanya { $y }.
same-fullest_row = { $x ->
    [0] Keduanya mengosongkan papan.
    *[other] Pada keduanya, baris terpadat berisi { $x } dari { $width }.
}
better-fullest_row = Pada { $a }, baris terpadat berisi { $x } dari { $width }, sedangkan pada { $b } hanya { $y }.
better-fullest_row_count = { $a } menyisakan { $xs } baris sepadat itu, sedangkan { $b } hanya { $ys }.
better-wells = { $b } menyisakan sumur yang lebih dalam.
better-landing_height = { $a } mendarat lebih rendah.
better-row_transitions = { $a } lebih rapat.

same-score = Keduanya bernilai { $score }.
better-score = { $a } bernilai { $x }, sedangkan { $b } bernilai { $y }.
term = { $what } ({ $x } berbanding { $y }: { $points })
gains-one = { $a } unggul pada { $first }.
gains-two = { $a } unggul terutama pada { $first } dan { $second }.
gives-up = Kekurangan terbesarnya ada pada { $first }.

## Pelatihan

grade-best = Terbaik
grade-good = Baik
grade-inaccuracy = Kurang tepat
grade-mistake = Salah
grade-blunder = Blunder
as-good = Pelatih menilai { $a } sama baiknya dengan langkahnya sendiri.
needless-end = Baloknya berhenti di atas baris 0, sehingga permainan berakhir. Langkah pelatih masih muat.

## Berkas papan

note-full-row = baris teks { $line } sudah penuh, jadi dihapus
note-upside-down = baris teks { $line } kosong padahal di atasnya terisi; apakah papannya terbalik?
note-blank-margin = isian kosong di ujung baris tidak dihitung sebagai sel
note-walls = kolom terluar dan lantainya dianggap dinding, dan dilewati
note-heading = baris teks { $line } dianggap judul atau keterangan, dan dilewati
note-row-numbers = angka di samping baris dianggap nomor baris dan dilewati
note-falling-piece = balok di baris teks { $line } masih jatuh, jadi tidak disertakan
note-outline = bayangan atau petunjuk dibaca sebagai sel kosong, dan balok lain sebagai bagian tumpukan

## Gambar

figure-chosen = Balok { $piece } ditaruh di { $place }
figure-game-over = Permainan berakhir
figure-about = Bot { $bot } mencoba { $count } penempatan pada papan { $size }.
tried-with-misfits = Termasuk yang tidak muat, seluruhnya ada { $count } percobaan.
tried-in-all = Termasuk yang tidak muat dan penempatan balok berikutnya, seluruhnya ada { $count } percobaan.
figure-about-program = Bot { $bot } bermain pada papan { $size }.
figure-rotation = Rotasi { $rotation }
figure-column = kolom
figure-score = nilai
figure-too-high = terlalu tinggi
figure-piece = balok
figure-turns = rotasi
figure-row = baris teratas
figure-entry = cara masuk
figure-way = { $way ->
    *[drop] jatuh
    [tuck] selip
    [mini] mini
    [full] spin
}
figure-term = { $what } (bobot { $weight })
figure-choice = Dipilih
figure-winner = Pemenang
figure-runner-up = Terbaik kedua
figure-asked = Ditanyakan
figure-position = Posisi awal: di mana balok { $piece } ditaruh?
figure-next = Balok berikutnya: { $next }.
figure-held = Balok yang disimpan: { $piece }.
figure-board = Papan
figure-matrix = Matriks
figure-sweep = Semua kolom pada rotasi { $rotation }
figure-after = Papan setelah balok ditaruh
figure-landed = Saat balok mendarat
figure-left = Papan sesudahnya
figure-cleared = { $x ->
    [0] Tidak ada baris yang penuh, jadi tidak ada yang dihapus.
    *[other] Ada { $xs } baris yang penuh (digambar lebih gelap). Baris itu dihapus, lalu baris di atasnya turun.
}
figure-plan = Rencana untuk balok berikutnya
figure-plan-after = Rencana yang diawali { $place }
figure-passed-over = Tentang pilihan bot: { $fate }
fumen-cropped = (Terlalu tinggi untuk fumen: halaman ini memuat baris { $from } sampai { $to } dari dasar.)
figure-move = Langkah { $n }
figure-plan-ends = Bot tidak menemukan rencana yang menyisakan tempat untuk balok { $piece }.
figure-why-not = Mengapa bukan rotasi { $rotation }, kolom { $column }?
figure-key-matrix = Pada matriks, 1 berarti sel terisi dan 0 berarti sel kosong. Baris dihitung dari atas dan kolom dari kiri, keduanya mulai dari 0. Kolom suatu penempatan adalah kolom sel paling kirinya.
figure-key-sweep = Setiap percobaan dibandingkan dengan pemenang rotasi ini.
figure-key-frames = Bingkai tipis menandai pemenang tiap rotasi, dan bingkai tebal menandai yang dipilih. Setiap percobaan dibandingkan dengan pemenang rotasinya, lalu setiap pemenang dengan yang dipilih.
figure-key-brackets = Kurung siku menandai prioritas yang membuat suatu penempatan kalah.
figure-key-terms = Setiap fitur yang nilainya berbeda dicantumkan beserta bobotnya.
figure-key-cropped = Baris di bawah baris { $row } tidak digambar.
figure-key-plan = Hanya langkah 1 yang dimainkan sekarang. Untuk balok berikutnya, bot menyusun rencana lagi.

## Cara membaca tabel

key-plans = Setiap angka adalah jumlah untuk satu rencana.
key-short-plans = { key-plans } Rencana yang gugur lebih awal atau berujung kalah tidak diberi angka.
key-rows = 8x2 berarti dua baris berisi 8 sel.

## Risiko dan rencana

method-risk = Bot ini memilih langkah dengan risiko kalah terkecil dalam beberapa puluh balok ke depan, menurut model hasil pelatihan. Angkanya berguna untuk membandingkan langkah, tetapi terlalu optimistis jika dibaca sebagai peluang.
stand-in-model = { $bot } tidak punya model untuk { $size }, jadi memakai model { $model }; risiko yang tampil berlaku untuk papan itu
stand-in-risk = { $bot } tidak punya model untuk papan selebar { $size }, jadi bermain dengan bobot { $other }; `balok train` bisa membuatnya
figure-risk = risiko
loses-on-risk = lebih berisiko
loses-shortlist = tidak diperiksa saksama
loses-top-out = berujung kalah
risk-lower = menurut model, risiko { $b } adalah { $ratio } kali risiko { $a } ({ $y } berbanding { $x }).
risk-shortlist = { $b } tidak termasuk yang diperiksa saksama oleh bot, walau model menaksir risikonya { $y }, berbanding { $x } untuk { $a }.
seen = Yang terlihat: { $what }
seen-against = Sebaliknya, { $what }
seen-nothing = Sekilas, kedua papan tidak jauh berbeda.
with-plans = Semua rencana untuk balok-balok berikutnya ({ $next }) dicoba, dan tiap langkah dinilai dengan rencana terbaiknya.
with-some-plans = Tiap langkah dinilai dengan rencana terbaik yang ditemukan untuk balok-balok berikutnya ({ $next }): bot hanya menelusuri sebagian rencana.
better-sum = Untuk { $what }, rencana setelah { $a } mencapai { $x }, sedangkan rencana setelah { $b } mencapai { $y }.
plan-tops-out = Setelah { $b }, semua rencana yang dicoba bot kalah lebih cepat daripada setelah { $a }.
loses-pruned = gugur lebih awal
plan-pruned = Di tengah balok-balok berikutnya, rencana setelah { $b } tertinggal, jadi digugurkan. Rencana setelah { $a } ditelusuri lebih jauh.

## Langkah modern. $way berisi drop, tuck, mini, atau full.

landing = { $piece }, { $place }{ $way ->
    *[drop] { "" }
    [tuck] , selip
    [mini] , mini
    [full] , spin
}
name-landing = { $piece } { $way ->
    *[drop] dengan
    [tuck] yang diselipkan dengan
    [mini] yang diputar masuk (mini) ke
    [full] yang diputar masuk ke
} rotasi { $rotation } di kolom { $column }
name-this = langkah ini
nothing-fits-modern = { $piece } tidak punya ruang untuk masuk, atau untuk berhenti di dalam papan, jadi permainan berakhir.
clear-plain = { $lines ->
    [1] single
    [2] double
    [3] triple
    *[other] quad
}
clear-full = { $lines ->
    [0] { $piece }-spin
    *[other] { $piece }-spin { clear-plain }
}
clear-mini = mini { clear-full }
clear-perfect = perfect clear
clear-back-to-back = { $clear } back-to-back
clear-chain = { $clear }, beruntun { $chain }
clear-combo = { $clear }, kombo { $combo }
input-left = kiri
input-right = kanan
input-down = turun
input-turn = putar
input-turn_back = putar balik
input-half_turn = putar setengah
input-hold = simpan
input-sink = turun sampai dasar
input-drop = jatuhkan
suggested = Langkah ini dipilih oleh { $bot }. { $remark }
preferred = Bot lebih memilih { $a } daripada { $b }.
loses-preferred = peringkatnya lebih rendah
loses-on-score = nilainya lebih rendah
stand-in-outside = { $bot } adalah program di luar Balok, jadi di sini { $other } menggantikannya

## Rencana striker

method-attack = Bot ini menyusun rencana untuk balok-balok berikutnya dan simpanan, lalu memainkan langkah pertama dari rencana yang nilainya tertinggi. Jika sempat, beberapa yang terbaik dimainkan lebih jauh daripada balok yang terlihat, dan hasil itulah yang menentukan.
stand-in-attack = { $bot } hanya bisa menyusun rencana pada aturan modern di 10x20, jadi di sini ia bermain dengan bobot { $other }
plan-finishes = Rencana setelah { $a } mencapai tujuan lebih cepat daripada rencana mana pun yang ditemukan setelah { $b }.
loses-goal = lebih lambat sampai tujuan
figure-future = kelanjutan
future-better = Setelah semua balok yang terlihat, pada beberapa urutan balok acak, { $a } rata-rata bernilai { $x }, sedangkan { $b } { $y }.
future-untried = { $a } ditelusuri lebih jauh daripada balok yang terlihat, sedangkan { $b } tidak.
loses-future = kelanjutannya lebih buruk
aspect-attack = baris terkirim
aspect-delay = serangan tertunda
aspect-plain_clears = clear tanpa bonus
aspect-plain_rows = baris tanpa bonus
aspect-quads = quad
aspect-minis = mini spin
aspect-spin_singles = T-spin single
aspect-spin_doubles = T-spin double
aspect-spin_triples = T-spin triple
aspect-combos = kombo
aspect-wasted_ts = T terbuang
aspect-exposure = lama tumpukan tinggi
aspect-back_to_back = back-to-back
aspect-held_t = T tersimpan
aspect-held_i = I tersimpan
aspect-height = tinggi
aspect-danger = tinggi bagian tengah
aspect-open_slots = celah belum siap
aspect-single_slots = celah single
aspect-double_slots = celah double
aspect-triple_slots = celah triple
aspect-slot_wait = menunggu T
aspect-overhangs = sel yang menggantung
aspect-cavities = lubang tertutup
aspect-hole_rows = baris berlubang
aspect-cover = sel di atas lubang
aspect-top_cover = penutup lubang ke-1
aspect-row_changes = transisi baris
aspect-roofs = atap
aspect-bumps = ketidakrataan
aspect-cliffs = tebing
aspect-crevices = celah sempit
aspect-ready_rows = baris siap untuk I
aspect-well_at_wall = sumur di dinding
aspect-well_near_wall = sumur dekat dinding
aspect-parity = paritas
aspect-other_spins = spin balok lain
aspect-chain = awal rangkaian
aspect-surge = surge tersimpan
aspect-open_combo = kombo berjalan
aspect-points = poin
aspect-finish = selesai lebih cepat
aspect-keys = jumlah tekan tombol
aspect-covering = menutupi sel
aspect-dug = sampah terhapus
aspect-first_gaps = celah lubang ke-1
aspect-second_gaps = celah lubang ke-2
aspect-third_gaps = celah lubang ke-3
aspect-later_gaps = celah lubang lain
aspect-gap_runs = celah terpisah
aspect-covering_rows = baris di atas lubang
aspect-risen = sampah yang naik

## Tahap-tahap pencarian

step-trial = Mencoba rotasi { $rotation }: kolom { $column }
step-rotation-winner = Kolom { $column } menang di rotasi { $rotation }
step-final = Membandingkan pemenang tiap rotasi
step-choice = Dipilih: rotasi { $rotation }, kolom { $column }
step-first = Percobaan pertama: terbaik sementara.
step-better = Lebih baik: kini inilah yang terbaik.
step-tie = Seri: yang lebih dulu dicoba tetap unggul.
step-worse = Lebih buruk: yang terbaik tidak berubah.
figure-by-hold = { $piece }, lewat simpanan

press-all-the-way = { $shift } sampai mentok

## Nasihat untuk pemain. Tindakan, prospek, atau kesalahan mengikuti subjeknya, $a.
## $n adalah jumlah, dan $ns jumlah itu dalam kata.

number = { $n ->
    [0] nol
    [1] satu
    [2] dua
    [3] tiga
    [4] empat
    [5] lima
    [6] enam
    [7] tujuh
    [8] delapan
    [9] sembilan
    [10] sepuluh
    *[other] { $n }
}
rows = { $ns } baris
next-pieces = { $n ->
    [1] balok berikutnya
    *[other] { $ns } balok berikutnya
}
subject-piece = balok { $piece }
pieces-later = { $n ->
    [1] dengan balok berikutnya
    *[other] { $ns } balok kemudian
}
subject-coach = balok { $piece } pelatih
subject-by-hold = setelah { $held } disimpan, { $name }
one-clause = { $a } { $first }.
two-clauses = { $a } { $first }, dan { $second }.
danger-lost = Tidak ada rencana yang dicoba yang punya ruang untuk balok berikutnya: { $sentence }
danger-now = Tumpukan hampir mencapai puncak: { $sentence }
danger-coming = Sampah yang akan datang membawa tumpukan ke dekat puncak: { $sentence }

deed-finishes = menghapus baris terakhir
deed-big-clear = membuat { $clear }{ $n ->
    [0] { "" }
    *[other] { " " }yang mengirim { rows }
}
deed-cancels = membuat { $clear } yang membatalkan sampah yang akan datang
deed-keeps-combo = menghapus { rows } sehingga kombo berlanjut
deed-digs = menghapus { rows } sampah
deed-opens-hole = menghapus { rows } sehingga sebuah lubang terbuka
deed-clears = menghapus { rows }
deed-fills-hole = mengisi rongga di bawah sel yang menggantung
deed-roofs-slot = memasang atap pada celah
deed-no-clean-place = membuat lubang, seperti semua langkah lain di sini
deed-covers = menutupi { $ns } sel kosong
deed-covers-for-now = untuk sementara { deed-covers }
deed-stays-low = tidak menambah tinggi
deed-keeps-off-hole = tidak menimbun lubang teratas
deed-no-hole = tidak membuat lubang

prospect-finish = mengantar ke garis akhir { $nth }
prospect-perfect-clear = menyiapkan perfect clear dengan { $within }
prospect-passes-over = melewatkan perfect clear dalam { $ns } balok, { $why }
prospect-plan-passes-over = mengawali rencana yang melewatkan perfect clear dalam { $ns } balok, { $why }
prospect-combo = menyiapkan { $within } untuk melanjutkan kombo
prospect-keeps-slot = menjaga celah tetap terbuka untuk { $clear } { $nth }
prospect-makes-slot = menyiapkan { $clear } { $nth }
prospect-keeps-well = menjaga sumur tetap terbuka untuk quad { $nth }
prospect-towards = mulai menyiapkan { $clear } { $nth }
prospect-digs = memungkinkan { $within } menghapus { rows } sampah
prospect-lowers = mengawali rencana yang menurunkan tumpukan { rows }
prospect-slot-for-later = mengarah ke tumpukan yang punya celah untuk T nanti
prospect-open-well = menjaga sumur tetap terbuka
prospect-clears = memungkinkan { $within } menghapus { rows }
prospect-place-for-each = menyisakan tempat yang rapi untuk setiap balok
prospect-place-for = menyisakan tempat yang rapi untuk { $piece }

excuse-race = yang dalam balapan tidak lebih berharga daripada clear lain
excuse-one-move = karena bot ini hanya melihat satu langkah
excuse-sends-more = demi rencana yang mengirim lebih banyak baris
excuse-stack = demi tumpukan yang dihasilkan rencananya sendiri
excuse-not-found = yang tidak ditemukan oleh rencana bot mana pun
excuse-silent = dengan alasan yang tidak disebutkan botnya

fault-tops-out = tidak menyisakan ruang di dalam papan untuk balok-balok berikutnya, pada semua rencana yang dicoba
fault-misses-finish = melewatkan kesempatan untuk selesai
fault-finishes-later = lebih lambat selesai, pada semua rencana yang dicoba
fault-loses-perfect-clear = menggagalkan perfect clear
fault-spoils-slot = merusak celah untuk T-spin
fault-covers-well = menutupi sumur
fault-buries-hole = menimbun lubang teratas, yang { $n ->
    [0] perlu dibuka lebih dulu
    *[other] bisa dibuka dengan { $ns } balok
}
fault-passes-up = melewatkan { $clear } yang sudah siap
fault-covers = membuat lubang{ $n ->
    [1] { "" }
    *[other] { " " }karena menutupi { $ns } sel kosong
}
fault-covers-for-now = membuat lubang yang harus diperbaiki balok berikutnya
fault-stays-high = membuat tumpukan lebih tinggi, padahal ruang tinggal sedikit
fault-lets-garbage-in = membatalkan lebih sedikit sampah yang akan datang
fault-ends-back-to-back = memutus rangkaian back-to-back
fault-ends-combo = memutus kombo
fault-spends = menghabiskan { $piece } tanpa { $piece ->
    [T] T-spin
    *[I] quad
}
fault-clears-fewer = { $n ->
    [0] melewatkan kesempatan menghapus baris
    *[other] hanya menghapus { rows }
}
fault-no-place = tidak menyisakan tempat yang rapi untuk { $piece }
fault-needs-an-i = meninggalkan celah dalam yang harus menunggu I
fault-sends-less = { $n ->
    [0] tidak menghasilkan serangan dengan balok yang terlihat, padahal bisa { $better } baris
    *[other] hanya mengirim { $n } baris dengan balok yang terlihat, padahal bisa { $better }
}
fault-digs-less = { $n ->
    [0] tidak menghapus sampah dengan balok yang terlihat
    *[other] hanya menghapus { $n } baris sampah dengan balok yang terlihat, padahal bisa { $better }
}
fault-needs-tuck = memerlukan soft drop, yang memakan waktu
fault-hole-later = berujung pada lubang baru dengan balok yang terlihat
fault-higher = membuat tumpukan lebih tinggi
fault-rougher = membuat permukaan kurang rata
fault-vindicated = adalah bagian dari rangkaian yang membuat { $clear } { $nth }
fault-slight = hampir sebaik yang terbaik
fault-none = kalah dari yang terbaik, tetapi sebabnya belum tampak

author-coach = Langkah pelatih
author-perfect-clear = Perfect clear
plan-step = { $n } dari { $of }: { $what }

summary-moves = { $n ->
    [0] Tidak ada langkah yang banyak merugikan.
    [1] Langkah { $a } paling merugikan.
    [2] Langkah { $a } dan { $b } paling merugikan.
    *[other] Langkah { $a }, { $b }, dan { $c } paling merugikan.
}
habit-holes = Kebiasaan yang perlu diubah adalah menutupi sel kosong: lihat apa yang ada di bawah balok sebelum menjatuhkannya.
habit-burying = Kebiasaan yang perlu diubah adalah menimbun lubang: cari lubang yang harus dibuka berikutnya, dan kosongkan kolomnya.
habit-height = Kebiasaan yang perlu diubah adalah membiarkan tumpukan naik: hapus baris lebih awal, apalagi saat sampah akan datang.
habit-spending = Kebiasaan yang perlu diubah adalah menyia-nyiakan celah dan balok: simpan T untuk celahnya, dan I untuk sumur.
habit-chains = Kebiasaan yang perlu diubah adalah memutus rangkaian terlalu cepat: lihat apakah balok berikutnya bisa melanjutkannya.
habit-surface = Kebiasaan yang perlu diubah adalah permukaan yang tidak rata: sisakan tempat untuk tiap balok berikutnya.
habit-previews = Kebiasaan yang perlu diubah adalah melewatkan clear: sebelum menyusun, cari clear dengan balok ini dan berikutnya.

## Rencana terbaik untuk balok yang sudah diketahui. $x adalah banyaknya baris.

so-many-rows = { $x } baris
best-proved = Rencana terbaik untuk { $pieces } membuat { so-many-rows } penuh, dan terbukti tidak ada rencana yang membuat lebih banyak.
best-open = Rencana terbaik yang ditemukan untuk { $pieces } membuat { so-many-rows } penuh. Tidak ada rencana yang membuat lebih dari { $most }, tetapi pencarian berhenti sebelum selisih itu terjawab.
best-name = Rencana terbaik
best-name-open = Terbaik yang ditemukan
attempt-level = { $bot } juga membuat { so-many-rows }.
attempt-short = { $bot } { $x ->
    [0] tidak membuat baris penuh
   *[other] membuat { so-many-rows } penuh
}.
plan-leaves-no-place = Setelah itu, balok ke-{ $n }, yaitu { $piece }, tidak punya tempat.
slip = Penyebabnya langkah { $n }, yaitu { $piece } di { $place }: sesudah itu totalnya paling banyak { $most }, bukan { $goal }.
slip-at-the-latest = Sesudah langkah { $n }, yaitu { $piece } di { $place }, totalnya paling banyak { $most }, bukan { $goal }. Pencarian berhenti sebelum bisa memastikan apakah penyebabnya langkah yang lebih awal.
slip-instead = { $how ->
    [sooner] Langkah itu mengambil baris sekarang dengan mengorbankan lebih banyak baris nanti
    [fewer] Langkah itu melewatkan baris yang bisa dibuat penuh
    [covers] Langkah itu menutup sel kosong
   *[shape] Langkah itu meninggalkan permukaan yang kurang cocok untuk balok-balok berikutnya
}. Jika ditaruh di kolom { $column } dengan rotasi { $rotation }, totalnya masih bisa { $goal } baris.
figure-beside-best = { $bot } dan { $best }: langkah { $first } sampai { $last }
figure-beside-best-once = { $bot } dan { $best }: langkah { $first }
figure-rows-so-far = total baris
figure-tree = Pohon ruang status branch and bound
figure-tree-about = Untuk balok { $pieces }, pencarian ini menemukan rencana yang membuat { so-many-rows } penuh, setelah { $tried } penempatan. Mungkin ada rencana lain yang sama baiknya. Simpul ditelusuri secara DFS, dari kiri ke kanan. Inilah jalur menuju rencana itu, beserta sebagian cabang di sampingnya.
figure-tree-first = Pohon lengkapnya terlalu besar, jadi gambar ini hanya untuk beberapa balok pertama. { figure-tree-about }
figure-tree-bound = batas { $most }
figure-tree-cut = dipangkas
figure-tree-followed = ditelusuri
figure-tree-best = terbaik
figure-tree-key = Batas sebuah cabang adalah jumlah baris terbanyak yang mungkin dibuatnya. Cabang dipangkas jika saat itu sudah ada rencana dengan baris sebanyak itu. Pada jalur ini:
figure-tree-level = Balok { $piece } punya { $all } cabang, dan { $cut } dipangkas.
