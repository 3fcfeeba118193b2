# Why a request is refused, in any front end, and notes on its board.

uniform-only = `{ $work }` hanya untuk balok acak seragam; hilangkan `bag` dan `pieces`
effect-modern-only = `{ $name }` hanya ada pada aturan modern
classic-only = `{ $work }` hanya untuk aturan klasik
goal-modern = pada aturan klasik, tujuannya hanya bertahan; pilih aturan modern atau tetrio
goal-no-rows = untuk menggali, papannya harus berisi baris
goal-no-end = sisa baris hanya untuk tujuan sprint, dig, atau points
preview-fixed = aturan { $rules } selalu memperlihatkan { $count } balok berikutnya
next-too-long = paling banyak { $most } balok berikutnya
rules-no-hold = aturan `{ $name }` tidak mengenal simpanan; pilih aturan modern
rules-no-chains = aturan `{ $name }` tidak mengenal kombo dan back-to-back; pilih aturan modern
rules-no-runs = aturan `{ $name }` tidak menghitung panjang rangkaian; pilih aturan tetrio
rules-no-garbage = aturan `{ $name }` tidak punya baris sampah; pilih aturan modern atau tetrio
games-too-many = nomor permainan terakhir harus di bawah { $most }
model-other-size = model `{ $bot }` dibuat untuk { $trained }, sedangkan papannya { $size }; pilih { $trained }, atau latih model untuk { $size }
file-not-text = ini bukan berkas teks; simpan sebagai teks biasa
start-misfit = papan ini lebarnya { $width } dengan tumpukan setinggi { $stack }, jadi tidak muat di { $size }
start-no-page = tidak ada halaman { $number }; halaman terakhirnya { $count }
start-next-alone = sebutkan balok yang dimainkan sebelum balok-balok berikutnya, misalnya T
start-no-piece = sebutkan balok yang akan ditaruh, misalnya T, atau berikan fumen yang berisi kuis
fumen-first-page = ini halaman 1 dari { $count }
fumen-full-rows = baris yang penuh dihapus ({ $rows })
fumen-long-quiz = hanya { $most } balok pertama dari kuis yang dipakai
work-too-much = batasnya { $most } balok
