# What is wrong with text that is not TOML, in Indonesian.

toml-open-bracket = ada kurung yang belum ditutup
toml-open-quote = ada teks yang tanda kutipnya tidak berpasangan
toml-no-value = baris ditulis sebagai `nama = nilai`, dan komentar diawali `#`
toml-list = isi daftar dipisahkan dengan satu koma
toml-number = ini bukan bilangan; tulis misalnya -0.5 atau 4
toml-unexpected = tanda atau kata ini tidak semestinya ada di sini
