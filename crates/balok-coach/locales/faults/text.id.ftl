# Faults in Indonesian. The English of each stands in the code, at `Message::new` with its name.

at-place = baris { $line }, karakter ke-{ $column }: { $cause }{ $excerpt }{ $advice }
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

board-none = papan tidak ditemukan; tulis baris-baris yang hanya berisi `.` dan `#`
board-too-long = teks ini terlalu panjang untuk satu papan; batasnya 2.500 baris dan 100 KB
board-unknown-mark = tanda { $mark } tidak dikenal; tulis `.` untuk sel kosong, `#` untuk sel terisi, dan `//` sebelum komentar
board-long-cell = { $cell } berisi lebih dari satu sel; beri pemisah di antara semua sel atau tidak sama sekali, dan tulis `.` untuk sel kosong
board-blank = ada spasi di antara sel-sel ini; beri pemisah di antara semua sel atau tidak sama sekali, dan tulis `.` untuk sel kosong
board-ragged = baris ini berisi { $found } sel, sedangkan yang lain { $width }; samakan panjangnya, atau tulis `//` di depannya jika ini bukan baris papan
board-other-row = baris ini tampaknya memuat baris papan, tetapi susunannya lain; tulis semua baris dengan cara yang sama, atau tulis `//` di depannya jika ini bukan baris papan
board-numbers-apart = angka ini terpisah dari sel lain, tetapi barisnya tidak bernomor urut; beri nomor pada semua baris, atau samakan jarak antarsel
board-ellipsis = `...` menandakan ada sel yang tidak tercetak; cetak seluruh papan, atau simpan sebagai CSV
board-wrapped = tabelnya bersambung di sini dengan kolom lain; cetak di jendela yang lebih lebar agar tiap baris tidak terpotong
board-unclosed = tanda kurung ini tidak ditutup
board-transposed = matriksnya ditranspos atau dibalik; tulis baris demi baris, mulai dari yang teratas
board-screen-cut = layar hanya memuat bagian atas papan; salin dari jendela yang lebih tinggi
board-hidden-cells = ada tulisan atau tanda yang menutupi sebagian sel di baris ini; ganti dengan selnya
board-flat = ada { $count } sel dalam satu baris; tulis tiap baris papan di baris tersendiri, atau tambahkan baris seperti `width: 10` dengan lebar yang membagi habis jumlah itu
board-width = lebar papan ini { $width } kolom
board-height = papan ini berisi { $rows } baris
board-other-size = { $found }, padahal ukurannya { $size }; ubah atau hilangkan ukuran itu
board-which-empty = dari tandanya tidak jelas sel mana yang kosong; tulis sel kosong dengan `.`, atau sebutkan tandanya dalam baris `empty: …`
board-second = mungkin di sini dimulai papan kedua; sisakan satu saja
board-maybe-row = baris ini tidak mirip baris papan, dan mungkin memang bukan
board-maybe-cells = kolom terluar mungkin nomor baris, dinding, tepi kosong, atau papan lain
board-maybe-wide = satu sel mungkin ditulis dengan dua karakter, tiap baris teks mungkin sebuah kolom, atau satu baris teks mungkin memuat seluruh papan
board-numbers-down = nomor barisnya menurun, jadi papan ini mungkin terbalik
board-legend = baris teks ini tampaknya menyebut tanda untuk sel kosong; tulis sebagai `empty: …`
board-floating = baris ini kosong, padahal ada sel terisi di atasnya
board-reading = { $earlier }{ "\u000A" }Untuk papan ini, tambahkan baris `{ $choice }` ke dalam teks:{ $rows }
board-unfit-choice = pilihan `{ $name }:` tidak cocok dengan { $rows } baris dan { $width } kolom yang dimulai di sini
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
start-no-fumen = { $text } bukan berkas dan bukan fumen. Fumen selalu memuat `v115@`; kalau ini tautan pendek, buka dulu, lalu salin tautan panjangnya
at-through-wall = pada rotasi { $rotation }, sel paling kiri balok { $piece } harus berada di kolom 0 sampai { $last }, bukan { $column }
