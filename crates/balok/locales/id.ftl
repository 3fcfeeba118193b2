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
heading-runner-up = kedua
heading-asked = ditanya
heading-gain = selisih
heading-games = main
heading-mean = rerata baris
heading-interval = selang 95%
heading-median = median
heading-range = rentang
heading-speed = balok/dtk

## balok bots

bots-hint =
    Untuk membuat bot sendiri, jalankan `balok bots dellacherie > botku.toml`,
    sunting berkasnya, lalu pakai dengan `--bot botku.toml`.

## balok explain

explain-intro = Bot { $bot } mencoba { $count } penempatan balok { $piece } pada papan { $size }.
explain-chosen = Dipilih: { $place }
explain-runner-up = Kedua: { $place }
explain-asked = Ditanya: { $place }
explain-cells = Sel yang dipilih, sebagai [baris, kolom]: { $cells }
explain-winners = Yang terbaik dari tiap rotasi.
explain-every-placement = Semua penempatan, sesuai urutan dicoba. Bintang menandai yang terbaik dari tiap rotasi.
explain-rows-key = (8x2 berarti dua baris berisi 8 sel.)
explain-why = Mengapa
explain-why-not = Mengapa bukan rotasi { $rotation }, kolom { $column }?
explain-does-not-fit = Di sana balok akan berhenti dengan sel di atas baris 0, jadi tidak muat.
explain-is-the-choice = Itulah yang dipilih.
explain-same-shape = Rotasi { $asked } sama bentuknya dengan rotasi { $tried }.

## balok simulate

simulate-title = Aturan klasik pada { $size }, balok acak seragam, tanpa pratinjau, seed { $seed }
simulate-title-given = Aturan klasik pada { $size }, balok dari berkas, tanpa pratinjau
simulate-progress = { $games } dari { $all } permainan, { $pieces } balok
simulate-long-games = permainan ini bisa berlangsung berhari-hari; tekan Ctrl-C untuk hasil sementara, atau pakai --max-pieces atau --size yang lebih kecil
simulate-interrupted = Dihentikan lebih awal. Semua permainan yang sudah dimulai ikut dihitung.
simulate-capped = { $bot }: { $capped } dari { $games } permainan dihentikan selagi hidup, jadi reratanya adalah batas bawah.
simulate-per-top-out = Seluruh barisnya dibagi jumlah kekalahannya ({ $ended }) adalah { $lines } per permainan.
simulate-few-games = Dengan kurang dari { $few } permainan, selangnya terlalu sempit untuk dipercaya; mainkan lebih banyak.
simulate-ahead = { $better } mengungguli { $worse } sebanyak { $lines } baris per permainan (selang 95%: { $interval }): bukan kebetulan.
simulate-within-noise = { $better } di atas { $worse } sebanyak { $lines } baris per permainan (selang 95%: { $interval }): bisa jadi kebetulan.
simulate-level = { $better } dan { $worse } menghasilkan jumlah baris yang sama.
simulate-many-pairs = Di antara bot sebanyak ini, ada pasangan yang bisa berbeda sejauh itu karena untung-untungan.
simulate-capped-gap = Permainan yang dihentikan hanya dihitung sejauh yang sempat dimainkan.
