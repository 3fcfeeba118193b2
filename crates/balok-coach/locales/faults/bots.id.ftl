# Faults in bot files and formulas.

## Names

no-such-name = tidak ada { $kind ->
    [bot] bot
    [feature] fitur
    [priority] prioritas
    [aspect] aspek
    [function] fungsi
    [key] kunci
    [moment] pilihan
    *[value] nilai
} yang bernama `{ $typed }`; { $hint }
did-you-mean = mungkin maksudmu `{ $name }`?
choose-from = pilih dari { $names }
or-a-bot-file = { $cause } (bot juga bisa berupa berkas, atau perintah di antara tanda kutip)
bot-has-an-ending = tidak ada bot `{ $name }`; mungkin maksudmu berkas `{ $name }.toml`?
listed-twice = `{ $name }` ditulis dua kali

## Bot files

expected-text = di sini diperlukan teks yang diapit tanda kutip
expected-number = di sini diperlukan bilangan tanpa tanda kutip, misalnya -0.5
expected-list = di sini diperlukan daftar dalam kurung siku
expected-table = tulis `[{ $key }]` pada baris tersendiri, lalu isinya di bawahnya
misplaced-key = `{ $key }` harus ditulis di bagian atas berkas, sebelum semua baris berkurung siku
bot-name = nama berupa satu baris teks, dan tidak boleh kosong
no-method = berkas bot memerlukan `priorities = [...]`, tabel `[weights]`, atau tabel `[aspects]`
both-methods = bot memakai `priorities` atau `[weights]`, tidak bisa keduanya
other-aspects-alone = bot dengan `[{ $key }]` juga memerlukan `[aspects]`, untuk permainan lain
aspects-alone = bot dengan `[aspects]` tidak memakai `{ $key }`
no-priorities = tulis sedikitnya satu prioritas, misalnya `lines`
too-many-priorities = bot memiliki paling banyak { $most } prioritas
no-direction = tentukan mana yang lebih baik: `less { $name }` (makin kecil) atau `more { $name }` (makin besar)
nothing-to-tune = `{ $bot }` tidak punya `[weights]` untuk ditala; mulailah dengan `balok bots lee > mine.toml`, atau untuk striker tambahkan --rules modern
two-weights = `{ $name }` memiliki dua bobot
weight-out-of-range = bobot `{ $name }` bernilai { $weight }; bobot harus berupa bilangan dari -{ $limit } sampai { $limit }
weight-too-small = bobot disimpan dengan tujuh angka desimal, sehingga semua bobot ini menjadi 0; perbesar semuanya
aspect-too-small = bobot disimpan dengan tiga angka desimal, sehingga semua bobot ini menjadi 0; perbesar semuanya
too-many-features = bot memiliki paling banyak { $most } fitur buatan sendiri
feature-name = nama fitur diawali huruf, diikuti huruf, angka, atau `_`, paling banyak { $most } karakter
name-taken = `{ $name }` sudah punya arti; beri fiturmu nama lain

## Formulas

formula-too-long = rumus paling panjang { $most } karakter; pecah menjadi beberapa fitur
formula-too-deep = kurung boleh bersarang paling banyak { $most } tingkat; pecah menjadi beberapa fitur
formula-chained = perbandingan tidak bisa dirangkai; agar keduanya berlaku, tulis `(a < b) * (b < c)`
formula-number = bilangan ditulis seperti 2 atau 0.5, paling besar 1e15
formula-no-value = di sini diperlukan bilangan atau nama
formula-comma = koma tidak boleh ada di sini; di dalam rumus, pecahan ditulis dengan titik, misalnya 0.5
formula-equals = untuk membandingkan, tulis `==`
formula-unclosed = di sini diperlukan `{ $bracket }`
formula-unopened = kurung tutup ini tidak punya kurung buka
formula-no-operator = di sini diperlukan operator: + - * / // ** < <= > >= == !=
formula-is-a-list = rumus ini menghasilkan daftar, padahal fitur berupa satu bilangan; bungkus dengan `sum(...)` atau `max(...)`
formula-no-list = bagian ini memerlukan daftar, tetapi diberi satu bilangan; daftar yang tersedia adalah heights, column_holes, steps, dan fills
formula-one-value = `{ $name }` hanya menerima satu nilai
formula-off-the-board = pada papan { $size }, daftar ini berisi { $length } elemen yang dihitung dari 0, jadi tidak ada elemen { $index }
formula-empty-list = pada papan { $size }, daftar ini kosong, jadi tidak punya `{ $name }`
formula-lengths = pada papan { $size }, kedua daftar ini berisi { $left } dan { $right } elemen; samakan panjangnya, misalnya dengan `heights[1:]`
formula-fraction = pada papan { $size }, indeks ini bernilai { $number }, bukan bilangan bulat; `//` membagi lalu membulatkan ke bawah
formula-moving-index = indeks hanya boleh tersusun dari bilangan, `width`, dan `height`
formula-no-step = langkah pada irisan tidak boleh 0

## The comments in a printed bot file, and commands that take a bot

bot-no-priorities = prioritas `{ $bot }` tidak bisa diurutkan dengan --priorities; hilangkan opsi itu, atau tambahkan --bot priority
bot-only-one = perintah ini hanya menerima satu bot; untuk membandingkan bot, pakai `balok simulate`
bot-nothing-to-edit = `{ $bot }` tidak punya bobot atau prioritas yang bisa disunting; model seperti milik survivor dibuat dengan `balok train`
comment-before-clearing = Papan diukur sebelum baris yang penuh dihapus.
comment-priorities =
    Yang terpenting ditulis lebih dulu. Pilih dari { $usual },
    atau tulis `less` (makin kecil makin baik) atau `more` sebelum fitur apa pun, misalnya "less bumpiness".
comment-weights = Yang dimainkan adalah penempatan dengan jumlah berbobot tertinggi.
comment-aspects = Yang dimainkan adalah langkah pertama dari rencana dengan jumlah berbobot tertinggi.
