# Faults in Indonesian. The English of each stands in the code, at `Message::new` with its name.

at-place = baris { $line }, karakter ke-{ $column }: { $cause }{ $excerpt }
in-file = { $file }: { $cause }

## TOML

other-version = berkas ini berversi { $found }, sedangkan Balok ini membaca versi { $version }; versi yang lebih baru memerlukan Balok yang lebih baru
toml-twice = nama ini ditulis dua kali; sisakan satu
toml-curly = tanda kutip atau tanda minus di sini diubah oleh pengolah kata; ketik ulang tanda itu
toml-blank = ada spasi di baris ini yang bukan spasi biasa, seperti pada teks salinan dari halaman web; ketik ulang spasinya
toml-comma = di dalam berkas, bilangan ditulis dengan titik, misalnya -0.5, dan tanpa koma sesudahnya
toml-unquoted = rumus atau nama harus diapit tanda kutip ganda
toml-other = penulisan TOML di sini salah ({ $detail })

## Boards

board-screen-cut = layar hanya memuat bagian atas papan; salin dari jendela yang lebih tinggi
board-hidden-cells = ada tulisan yang menutupi sebagian sel di baris ini; ganti tulisan itu dengan selnya
board-unclosed = tanda kurung ini tidak ditutup
board-no-row = di sini seharusnya ada satu baris papan, dalam tanda kurung atau tanda kutip
board-after-matrix = masih ada teks setelah matriks; satu berkas hanya untuk satu papan
board-transposed = matriksnya ditranspos; tulis baris demi baris
board-many-lines = tinggi papan paling banyak 60 baris, sedangkan di sini ada { $lines } baris
board-wrapped = tabelnya bersambung di sini dengan kolom lain; cetak di jendela yang lebih lebar agar tiap baris tidak terpotong
board-second = di sini dimulai papan kedua; satu berkas hanya untuk satu papan
board-spaced = tandanya berselang spasi, jadi lebar papan bisa { $narrow } atau { $wide } kolom; berikan --size, atau tulis sel kosong dengan `.`
board-ellipsis = `...` menandakan ada sel yang tidak tercetak; cetak seluruh papan, atau simpan sebagai CSV
board-flat-misfit = ada { $count } sel dalam satu baris, dan itu tidak habis dibagi lebar { $width }; ubah --size
board-flat = ada { $count } sel dalam satu baris, padahal lebar papan 4 sampai 32 kolom; tulis tiap baris papan di baris tersendiri, atau berikan --size
board-unknown-mark = tanda { $mark } tidak dikenal; tulis `.` untuk sel kosong, `#` untuk sel terisi, dan `//` sebelum komentar
board-long-cell = { $cell } berisi lebih dari satu sel; beri pemisah di antara semua sel atau tidak sama sekali, dan tulis `.` untuk sel kosong
board-none = tidak ada papan di sini; tulis papan baris demi baris, dengan `.` dan `#`
board-ragged = baris ini berisi { $found } sel, sedangkan yang lain { $width }; samakan panjangnya
board-width = lebar papan ini { $width } kolom
board-height = papan ini berisi { $rows } baris
board-other-size = { $found }, padahal ukurannya { $size }; ubah atau hilangkan --size
board-numbers-either = kolom pertama atau kolom terakhir berisi nomor baris; hapus kolom itu
board-numbers-apart = angka ini terpisah dari sel lain, tetapi barisnya tidak bernomor urut; beri nomor pada semua baris, atau samakan jarak antarsel
board-first-column = kolom pertama
board-last-column = kolom terakhir
board-numbers-maybe = { $which } mirip nomor baris, jadi lebar papan bisa { $fewer } atau { $width } kolom; berikan --size, hapus kolom itu, atau tulis selnya dengan `#`
board-labels = baris ini memberi judul pada { $named } kolom, padahal tiap baris berisi { $width } isian; hapus isian yang bukan sel
not-a-piece = { $letter } bukan balok: balok ditulis dengan huruf I, O, T, S, Z, J, atau L
size-width = lebar papan harus 4 sampai 32 kolom, bukan { $width }
size-height = tinggi papan harus 4 sampai 60 baris, bukan { $height }
size-syntax = tulis ukuran sebagai LEBARxTINGGI, dari 4x4 sampai 32x60, misalnya 10x20

## Fumens

fumen-symbol = { $symbol } tidak mungkin ada dalam fumen, yang hanya berisi huruf, angka, `+`, dan `/`
fumen-cut = fumen terpotong di bagian { $part } suatu halaman; salin seluruhnya
fumen-damaged = fumen rusak di sini atau sebelumnya: { $fault }
fumen-part-comment = komentar
fumen-part-field = papan
fumen-part-piece = balok
fumen-flags = penanda halaman di luar batas
fumen-piece-outside = balok { $piece } berada di luar papan
fumen-comment = ada karakter komentar yang di luar batas
fumen-many-cells = papannya berisi lebih dari { $count } sel
fumen-colour = ada warna sel yang di luar batas
fumen-width = lebar fumen selalu { $width } kolom
fumen-height = tinggi tumpukan dalam fumen ini { $rows } baris
fumen-many-pages = fumen ini berisi lebih dari { $most } halaman
fumen-none = tidak ada fumen di sini; fumen diawali `v115@`
fumen-second = di sini dimulai fumen kedua; sisakan satu saja
fumen-version = versi fumen `{ $version }` tidak dikenal; yang bisa dibaca adalah v115 dan v110

## Files

file-missing = { $file } tidak bisa dibaca: berkasnya tidak ada
file-unreadable = { $file } tidak bisa dibaca: { $cause }
file-too-large = { $file } melebihi batas { $limit } MiB; apakah berkasnya sudah benar?
file-not-text = { $file } bukan berkas teks; simpan sebagai teks biasa atau CSV
start-no-fumen = { $text } bukan berkas dan bukan fumen. Fumen selalu memuat `v115@`; kalau ini tautan pendek, buka dulu, lalu salin tautan panjangnya
start-no-pages = { $file } bukan fumen, jadi tidak punya halaman; hilangkan --page
start-misfit = { $file } lebarnya { $width } dengan tumpukan setinggi { $stack }, jadi tidak muat di { $size }; ubah atau hilangkan --size
start-no-page = tidak ada halaman { $number }; halaman terakhirnya { $count }
start-next-alone = sebutkan balok yang dimainkan sebelum --next, misalnya `--piece T`
start-no-piece = sebutkan balok yang akan ditaruh, misalnya `--piece T`, atau berikan fumen yang berisi kuis
at-through-wall = pada rotasi { $rotation }, sel paling kiri balok { $piece } harus berada di kolom 0 sampai { $last }, bukan { $column }
