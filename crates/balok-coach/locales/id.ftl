## Fitur dan prioritas

feature-lines = baris penuh
feature-near_full = hampir penuh
feature-near_full_rows = baris hampir penuh
feature-new_holes = lubang baru
feature-depth = kedalaman
feature-landing_height = tinggi jatuh
feature-eroded_cells = sel terkikis
feature-row_transitions = transisi baris
feature-column_transitions = transisi kolom
feature-holes = lubang
feature-wells = sumur
feature-hole_depth = timbunan lubang
feature-rows_with_holes = baris berlubang
feature-diversity = keragaman
feature-fullest_row = baris terpadat
feature-fullest_row_count = jumlah terpadat
feature-aggregate_height = tinggi total
feature-bumpiness = ketidakrataan
feature-max_height = tinggi maksimum

method-priorities = Prioritas dibandingkan satu per satu: { $list }.
method-custom = Ia memainkan langkah yang diberi skor tertinggi oleh kodenya sendiri.
method-outside = Ia adalah program di luar Balok yang mengurutkan langkahnya sendiri.
method-weights = Yang dimainkan adalah jumlah fitur berbobot yang tertinggi.

## Fitur buatan sendiri

aim-less = { $what } terkecil
aim-more = { $what } terbesar
same-aim = Nilai { $what } keduanya { $x }.
better-aim = Nilai { $what } adalah { $x } pada { $a } dan { $y } pada { $b }; yang lebih { $wish ->
    [more] besar
    *[less] kecil
} lebih baik.
method-before-clearing = Papan diukur sebelum baris penuh dihapus.
stand-in-formulas = rumus milik { $bot } tidak cocok untuk papan { $size }, jadi di sini { $other } menggantikannya

## Penempatan

placement = rotasi { $rotation }, kolom { $column }
name-column = kolom { $column }
name-turned = rotasi { $rotation } di kolom { $column }
name-tuck = selipan di rotasi { $rotation }, kolom { $column }
name-coach = langkah pelatih
name-player = langkahmu
loses-on = kalah di { $what }
loses-most-on = kalah terutama di { $what }
loses-tie = seri, dicoba belakangan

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
only-one-fits = Hanya penempatan ini yang muat.
tie = { $a } dan { $b } seri, jadi yang dicoba lebih dulu menang.
same-lines = { $x ->
    [0] Keduanya tidak melengkapi baris.
    *[other] Keduanya melengkapi { $xs } baris.
}
better-lines = { $a } melengkapi { $xs } baris, sedangkan { $b } { $y ->
    [0] tidak.
    *[other] hanya { $ys }.
}
same-near_full = { $x ->
    [0] Keduanya tidak menyentuh baris yang belum penuh.
    *[other] Keduanya mengisi sebuah baris hingga { $x } dari { $width }.
}
better-near_full = { $a } mengisi sebuah baris hingga { $x } dari { $width }, sedangkan { $b } { $y ->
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
}, sedangkan { $b } menutup { $ys }.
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
term = { $what } ({ $x } lawan { $y }: { $points })
gains-one = { $a } unggul pada { $first }.
gains-two = { $a } paling unggul pada { $first } dan { $second }.
gives-up = Kekurangan terbesarnya ada pada { $first }.

## Pelatihan

grade-best = Terbaik
grade-good = Baik
grade-inaccuracy = Kurang tepat
grade-mistake = Salah
grade-blunder = Blunder
as-good = Pelatih menilai langkahmu sama baiknya dengan langkahnya sendiri.
needless-end = Balokmu berhenti di atas baris 0, sehingga permainan berakhir. Langkah pelatih masih muat.

## Berkas papan

note-full-row = baris teks { $line } sudah penuh, jadi dihapus
note-upside-down = baris teks { $line } kosong padahal di atasnya terisi; apakah papannya terbalik?
note-blank-margin = isian kosong di ujung baris tidak dihitung sebagai sel
note-double-wide = tandanya berpasangan; jika satu sel selebar dua karakter, berikan --size dengan separuh lebarnya
note-black-and-white = kotak hitam dan putih sama-sama dibaca kosong; tulis sel terisi dengan warna, atau #
note-heading = baris teks { $line } dianggap judul atau keterangan, dan dilewati
note-row-numbers = angka di samping baris dianggap nomor baris dan dilewati
note-maybe-row-numbers = kolom pertama dan terakhir dibaca sebagai sel; jika salah satunya nomor baris, hapus kolom itu atau berikan --size
note-falling-piece = balok di baris teks { $line } masih jatuh, jadi tidak disertakan
note-outline = bayangan atau petunjuk dibaca sebagai sel kosong, dan balok lain sebagai bagian tumpukan

## Gambar

figure-chosen = Balok { $piece } ditaruh di { $place }
figure-game-over = Permainan berakhir
figure-about = Bot { $bot } mencoba { $count } penempatan pada papan { $size }.
figure-key-priorities = Bingkai tipis menandai pemenang tiap rotasi, dan bingkai tebal menandai pilihan. Kurung menandai prioritas tempat suatu percobaan kalah dari pemenang rotasinya, atau pemenang kalah dari pilihan. 8x2 berarti dua baris berisi 8 sel.
figure-key-scores = Bingkai tipis menandai pemenang tiap rotasi, dan bingkai tebal menandai pilihan.
figure-rotation = Rotasi { $rotation }
figure-column = kolom
figure-score = nilai
figure-too-high = terlalu tinggi

## Risiko dan rencana

method-risk = Yang dimainkan adalah risiko kalah terkecil dalam beberapa puluh balok ke depan, menurut model terlatih. Angkanya untuk membandingkan langkah, dan terlalu optimistis sebagai peluang.
stand-in-model = { $bot } tidak punya model untuk { $size }, jadi memakai model { $model }; risiko yang tampil berlaku untuk papan itu
stand-in-risk = { $bot } tidak punya model untuk papan selebar { $size }, jadi bermain dengan bobot { $other }; `balok train` bisa membuatnya
figure-risk = risiko
loses-on-risk = lebih berisiko
loses-shortlist = tidak diperiksa saksama
loses-top-out = kalah
risk-lower = menurut model, risiko { $b } adalah { $ratio } kali risiko { $a } ({ $y } lawan { $x }).
risk-shortlist = { $b } tidak termasuk yang diperiksa saksama oleh bot, walau model menaksir risikonya { $y }, lawan { $x } untuk { $a }.
seen = Yang terlihat: { $what }
seen-against = Sebaliknya, { $what }
seen-nothing = Kedua papan tidak tampak jauh berbeda.
with-plans = Masing-masing dinilai bersama rencana terbaiknya untuk { $next }.
better-sum = Sepanjang rencana, { $what } berjumlah { $x } untuk { $a } dan { $y } untuk { $b }.
plan-tops-out = Setelah { $b }, semua rencana yang dicoba bot kalah lebih cepat daripada setelah { $a }.
loses-pruned = gugur lebih awal
plan-pruned = Di tengah balok-balok berikutnya, rencana setelah { $b } tertinggal, jadi digugurkan. Rencana setelah { $a } ditelusuri lebih jauh.

## Modern moves. $way is drop, tuck, mini or full.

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
    [0] T-spin
    *[other] T-spin { clear-plain }
}
clear-mini = mini { clear-full }
clear-perfect = perfect clear
clear-back-to-back = { $clear } back-to-back
clear-combo = { $clear }, kombo { $combo }
input-left = kiri
input-right = kanan
input-down = turun
input-turn = putar
input-turn_back = putar balik
input-hold = simpan
input-sink = turun sampai dasar
input-drop = jatuhkan
suggested = Ini langkah { $bot }. { $remark }
preferred = Bot mendahulukan { $a } daripada { $b }.
loses-preferred = peringkatnya lebih rendah
loses-on-score = skornya lebih rendah
stand-in-outside = { $bot } adalah program di luar Balok, jadi di sini { $other } menggantikannya

## A striker's plans

method-attack = Ia merencanakan balok-balok berikutnya dan simpanan, lalu memainkan langkah yang mengawali rencana dengan skor tertinggi.
stand-in-attack = { $bot } hanya berencana dengan aturan modern di 10x20, jadi di sini ia bermain dengan bobot { $other }
nth-piece = { $n ->
    [2] balok kedua
    [3] balok ketiga
    [4] balok keempat
    [5] balok kelima
    [6] balok keenam
    *[other] balok ke-{ $n }
}
plan-one = { $a } { $first }.
plan-two = { $a } { $first }, dan { $second }.
plan-holds = { $piece } disimpan dulu.
plan-now = membuat { $clear }{ $rows ->
    [0] { "" }
    *[other] { " " }yang mengirim { $rows } baris
}
plan-keeps-slot = menjaga celah tetap terbuka untuk { $clear } dengan { $nth }
plan-makes-slot = membentuk celah untuk { $clear } dengan { $nth }
plan-towards = menyiapkan { $clear } dengan { $nth }
plan-well = menyisakan sumur untuk { $clear } dengan { $nth }
plan-later-slot = membangun celah untuk T yang belum datang
plan-stacks = menyusun tumpukan, belum ada baris yang akan penuh
plan-digs = mengawali rencana yang mengurangi tumpukan { $lines } baris
future-better = Setelah balok yang terlihat, pada beberapa kocokan, { $a } rata-rata mencapai { $x }, dan { $b } { $y }.
future-untried = { $a } ditelusuri melewati balok yang terlihat, dan { $b } tidak.
loses-future = lebih buruk sesudahnya
aspect-attack = baris terkirim
aspect-delay = tundaan serangan
aspect-plain_clears = hapusan biasa
aspect-plain_rows = baris biasa
aspect-quads = quad
aspect-minis = mini spin
aspect-spin_singles = T-spin single
aspect-spin_doubles = T-spin double
aspect-spin_triples = T-spin triple
aspect-combos = kombo
aspect-wasted_ts = T terbuang
aspect-exposure = lama di atas
aspect-back_to_back = back-to-back
aspect-held_t = T tersimpan
aspect-held_i = I tersimpan
aspect-height = tinggi
aspect-danger = tengah yang tinggi
aspect-open_slots = celah belum siap
aspect-single_slots = celah single
aspect-double_slots = celah double
aspect-triple_slots = celah triple
aspect-slot_wait = menunggu T
aspect-overhangs = tonjolan
aspect-cavities = lubang tertutup
aspect-hole_rows = baris berlubang
aspect-cover = sel di atas lubang
aspect-top_cover = tutup lubang atas
aspect-row_changes = transisi baris
aspect-roofs = atap
aspect-bumps = gelombang
aspect-cliffs = tebing
aspect-crevices = ceruk
aspect-ready_rows = baris siap untuk I
aspect-well_at_wall = sumur di dinding
aspect-well_near_wall = sumur dekat dinding
aspect-parity = paritas

## The steps of a search

step-trial = Menyapu rotasi { $rotation }: kolom { $column }
step-rotation-winner = Kolom { $column } memenangi rotasi { $rotation }
step-final = Membandingkan pemenang tiap rotasi
step-choice = Dipilih: rotasi { $rotation }, kolom { $column }
step-first = Percobaan pertama jadi yang terbaik.
step-better = Lebih baik: kini ini yang terbaik.
step-tie = Seri: yang lebih dulu bertahan.
step-worse = Lebih buruk: yang terbaik bertahan.
figure-by-hold = { $piece }, lewat simpanan
