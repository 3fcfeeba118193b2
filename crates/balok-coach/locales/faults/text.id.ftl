# Faults in Indonesian. The English of each stands in the code, at `Message::new` with its name.

at-place = baris { $line }, kolom { $column }: { $cause }{ $excerpt }
in-file = { $file }: { $cause }

## TOML

other-version = berkas ini berversi { $found }, sedangkan Balok ini membaca versi { $version }; versi yang lebih baru memerlukan Balok yang lebih baru
toml-twice = nama ini ditulis dua kali; sisakan satu
toml-curly = tanda kutip atau tanda minus di sini diubah oleh pengolah kata; ketik ulang tanda itu
toml-comma = di dalam berkas, bilangan ditulis dengan titik, misalnya -0.5, dan tanpa koma sesudahnya
toml-unquoted = rumus atau nama harus diapit tanda kutip ganda
toml-other = penulisan TOML di sini salah ({ $detail })
