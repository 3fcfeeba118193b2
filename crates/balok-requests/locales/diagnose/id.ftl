## Diagnosis

span = { $low } s.d. { $high }
at-least = sedikitnya { $lines }
lowered = Permainan { $bot } pada { $asked } akan makan waktu terlalu lama, jadi ia diuji pada { $size }.
lines = { $lines } baris per permainan (selang 95%: { $interval })
lines-at-least = sedikitnya { $lines } baris per permainan
strength = Pada { $size } dengan { $dealing }, { $bot } menghasilkan { $lines }, dari { $games } permainan dengan seed { $seed }.
too-long = Terlalu sedikit permainannya yang berakhir, jadi penyebabnya tidak bisa diketahui. Beri jatah kerja lebih besar, atau papan lebih rendah yang cocok dengan rumusnya.
or-more = { $low } atau lebih
often-percent = pada { $percent }% langkahnya
no-cause = Dari lima kebiasaan yang diuji, tidak ada yang terbukti merugikannya.
method = Untuk tiap kebiasaan, permainan yang sama diulang, dan bot yang kuat mengambil alih hanya pada langkah yang menunjukkan kebiasaan itu. Bintang menandai kenaikan yang signifikan. Kebiasaan-kebiasaan ini saling tumpang tindih, jadi kenaikannya tidak bisa dijumlahkan.
heading = { $column ->
    [habit] kebiasaan
    [moves] % langkah
    [games] permainan
    [lines] baris jika diperbaiki
   *[gain] kenaikan, selang 95%
}
habit-heading = { $habit ->
    [covering] Menutup sel kosong
    [wells] Membuat sumur
    [roughness] Permukaan tidak rata
    [height] Menumpuk tinggi
   *[missed_clears] Melewatkan baris penuh
}
habit = { $habit ->
    [covering] Bot ini menutup sel kosong tanpa perlu
    [wells] Bot ini membuat sumur tanpa perlu
    [roughness] Bot ini membuat permukaan tidak rata tanpa perlu
    [height] Bot ini menumpuk lebih tinggi daripada yang perlu
   *[missed_clears] Bot ini melewatkan baris yang bisa dipenuhinya
} { $often }.
habit-never = { $habit ->
    [covering] Bot ini tidak pernah menutup sel kosong tanpa perlu.
    [wells] Bot ini tidak pernah membuat sumur tanpa perlu.
    [roughness] Bot ini tidak pernah membuat permukaan tidak rata tanpa perlu.
    [height] Bot ini tidak pernah menumpuk lebih tinggi daripada yang perlu.
   *[missed_clears] Bot ini tidak pernah melewatkan baris yang dipenuhi oleh bot yang kuat.
}
often = { $n ->
    [2] pada separuh langkahnya
    [3] pada sepertiga langkahnya
    [4] pada seperempat langkahnya
   *[other] pada satu dari { $n } langkahnya
}
cost = Tanpa kebiasaan itu hasilnya { $new } baris, bukan { $old }.
cost-unproved = Jika itu diperbaiki, kenaikannya tidak signifikan.
played = Langkahnya: { $place }
better = Lebih baik: { $place }
amounts = { $habit ->
    [covering] Sel kosong yang tertutup: { $own } oleh langkahnya, dan { $other } oleh langkah yang lebih baik.
    [wells] Sel di dalam sumur, yang diapit kolom lebih tinggi atau dinding: { $own } setelah langkahnya, dan { $other } setelah langkah yang lebih baik.
    [roughness] Jumlah beda tinggi antarkolom: { $own } setelah langkahnya, dan { $other } setelah langkah yang lebih baik.
    [height] Baris di bawah balok: { $own } pada langkahnya, dan { $other } pada langkah yang lebih baik.
   *[missed_clears] Baris yang penuh: { $own } oleh langkahnya, dan { $other } oleh langkah yang lebih baik.
}
downfall-heading = Akhir sebuah permainan yang khas
downfall = Contohnya permainan nomor { $game }, yang panjangnya { $moves } langkah (median dari semua permainan). Bot ini tidak pernah pulih dari langkah ke-{ $number }, dengan balok { $piece }: sejak itu tumpukannya tidak pernah lagi serendah dan serapi sebelumnya.
after = Setelah langkah { $number }
advice-heading = Yang perlu diubah
advice-none = Tidak ditemukan satu perubahan fitur, bobot, atau prioritas yang membantu.
advice-no-file = Saran perubahan hanya bisa diberikan untuk bot prioritas atau bot berbobot. Mulailah dari kebiasaan berbintang yang paling atas, jika ada.
change-add = Tambahkan `{ $feature }` dengan bobot { $new }.
change-drop = Hapus `{ $feature }`.
change-weight = Ubah bobot `{ $feature }` dari { $old } menjadi { $new }.
change-insert = Tambahkan prioritas `{ $priority }` tepat sebelum `{ $next }`.
change-append = Tambahkan `{ $priority }` sebagai prioritas terakhir.
change-swap = Tukar urutan prioritas `{ $first }` dan `{ $second }`.
change-gain = Hasilnya menjadi { $new }, bukan { $old }, pada permainan yang tidak dipakai untuk memilih perubahan ini.
