## The answer

score = { $player } memenangi { $won } dari { $rounds } ronde dalam { $matches } pertandingan.
losses = Kalah: { $causes }.
lost-to = { $n } { $cause ->
    [misdrop] karena salah jatuh
    [surge] karena surge
    [spike] karena spike
    [stacking] karena menumpuk terlalu tinggi
    [messy_garbage] karena sampah yang berantakan
    [pressure] karena tekanan terus-menerus
   *[forfeit] tanpa mencapai puncak
}

## Habits

practise = Yang perlu dilatih
habit = { $habit ->
    [holes] Menutupi sel kosong
    [burying] Menimbun lubang yang harus dibuka berikutnya
    [height] Membiarkan tumpukan dan sampah naik
    [spending] Menyia-nyiakan celah, T, dan I
    [chains] Memutus back-to-back atau kombo terlalu cepat
    [surface] Menyisakan permukaan yang tidak cocok untuk balok berikutnya
   *[previews] Melewatkan clear besar
}: { $moves } langkah, dengan kerugian { $own }. { $standing ->
    [more] Itu lebih besar daripada
    [less] Itu lebih kecil daripada
   *[same] Rondenya terlalu sedikit untuk membedakannya dari
} kerugian lawan, yaitu { $others }. { $habit ->
    [holes] Lihat apa yang ada di bawah balok sebelum menjatuhkannya, dan simpan balok yang tidak pas.
    [burying] Cari lubang teratas, dan kosongkan kolomnya sampai lubang itu terbuka.
    [height] Saat sampah akan datang, batalkan atau hapus baris dulu sebelum menyusun.
    [spending] Simpan T untuk celahnya, dan I untuk sumur.
    [chains] Sebelum menghapus baris, lihat apakah balok berikutnya bisa melanjutkan rangkaian.
    [surface] Sisakan tempat untuk dua balok berikutnya, dan jangan buat sumur kedua.
   *[previews] Sebelum menyusun, cari spin atau quad dengan balok ini dan balok simpanan.
}
cost = Kerugian adalah yang hilang dalam 100 balok menurut pelatih. Satu lubang yang tidak perlu bernilai 1.
too-close = Yang pertama terlalu dekat dengan yang lain untuk dibedakan dengan ronde sesedikit ini.
no-habit = Tidak ada langkah yang menunjukkan kebiasaan untuk dilatih.

## Figures

in-all = Keseluruhan
figures = Ukuran
opponents = Lawan
figure = { $id ->
    [pps] Balok per detik (PPS)
    [apm] Serangan per menit (APM)
    [app] Serangan per balok (APP)
    [vs] Skor versus (VS)
    [sent] Sampah dikirim
    [received] Sampah diterima
    [cleared] Sampah dihapus
    [faults] Kesalahan finesse per balok
    [singles] Single
    [doubles] Double
    [triples] Triple
    [quads] Quad
    [minis] Spin mini
    [spin_singles] Spin single
    [spin_doubles] Spin double
    [spin_triples] Spin triple
   *[perfect_clears] Perfect clear
}
column = { $id ->
    [round] Ronde
    [player] Pemain (* menang)
    [pps] PPS
    [apm] APM
    [app] APP
    [vs] VS
    [sent] Kirim
    [in] Terima
    [dug] Gali
   *[faults] Finesse
}

## Rounds

match = Melawan { $opponent }, dalam { $file }
round = Ronde { $number }, { $result ->
    [won] menang
    [misdrop] kalah karena salah jatuh
    [surge] kalah karena surge
    [spike] kalah karena spike
    [stacking] kalah karena menumpuk terlalu tinggi
    [messy_garbage] kalah karena sampah yang berantakan
    [pressure] kalah karena tekanan terus-menerus
   *[forfeit] kalah tanpa mencapai puncak
}
defeat = { $cause ->
    [misdrop] { $piece } meleset satu tombol dari tempat yang baik, dan membuat lubang.
    [surge] Pada { $clock }, { $burst } baris datang dalam empat detik, sebagian besar dari surge, saat tinggi tumpukan { $height }.
    [spike] Pada { $clock }, { $burst } baris datang dalam empat detik, saat tinggi tumpukan { $height }.
    [stacking] Tumpukan mencapai puncak, padahal { $garbage ->
        [0] tidak ada sampah
       *[other] hanya ada { $garbage } baris sampah
    } di papan atau yang akan datang.
    [messy_garbage] Sampah dengan { $holes } lubang terpisah tidak digali, dan bertambah sampai { $garbage } baris.
    [pressure] Sampah datang lebih cepat daripada dihapus, dan bertambah sampai { $garbage } baris.
   *[forfeit] Permainan berakhir saat masih ada ruang, misalnya karena pemain keluar atau koneksi putus.
}
way-out = langkah { $number } dari { $moves } ({ $clock }): dari situ pelatih selamat dengan sampah dan kecepatan yang sama.
last-chance = Kesempatan terakhirnya { way-out }
turn = Titik baliknya sebuah kesalahan, { way-out }
turn-and-last-chance = { turn } Kesempatan terakhirnya langkah { $last }.
no-rescue = Tidak ada langkah yang bisa menyelamatkannya: pelatih juga kalah, dari mana pun ia mengambil alih.
no-late-rescue = Dari { $n } langkah terakhir tidak ada yang bisa menyelamatkannya: pelatih juga kalah.

left-out = Tidak dipakai
skipped = { $file }{ $round ->
    [0] { "" }
   *[other] , ronde { $round }
}: { $cause }
