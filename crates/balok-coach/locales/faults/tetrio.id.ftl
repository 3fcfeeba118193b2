## Rekaman TETR.IO

tetrio-foreign = ini bukan rekaman TETR.IO; pilih berkas .ttrm atau .ttr
tetrio-large = berkas ini lebih besar dari { $limit } MB, dan tidak ada rekaman TETR.IO sebesar itu
tetrio-long = rekaman TETR.IO ini berisi lebih dari { $games } permainan, atau lebih dari { $hours } jam bermain
tetrio-cut = rekaman TETR.IO ini terpotong; unduh lagi
tetrio-old = rekaman TETR.IO ini memakai susunan versi lama, misalnya 15, sedangkan Balok membaca versi 19
tetrio-version = rekaman TETR.IO ini versi { $found }, sedangkan Balok membaca versi 19
tetrio-empty = rekaman TETR.IO ini tidak punya ronde
tetrio-damaged = rekaman TETR.IO ini rusak: { $cause }
tetrio-lacks = rekaman TETR.IO ini rusak: ada permainan tanpa `{ $key }`
tetrio-event = rekaman TETR.IO ini rusak: sebuah kejadian pada frame { $frame } tidak urut atau tidak terbaca
tetrio-option = di rekaman TETR.IO ini `{ $option }` bernilai `{ $value }`, dan Balok tidak bisa bermain dengan itu
tetrio-differs = tombol-tombolnya menghasilkan { $found }, tetapi yang tercatat { $recorded }, jadi ini bukan permainan yang dimainkan; { $cause }
tetrio-totals = balok { $pieces }, baris { $lines }, serangan { $attack }
tetrio-cause-unknown = mungkin berkasnya telah diubah, atau dimainkan dengan aturan yang tidak dikenal Balok
tetrio-cause-options = Balok tidak mengikuti { $options } di dalamnya
report-no-round = tidak ada ronde yang bisa dilaporkan; { $file }: { $cause }
report-whose = sebutkan laporan siapa ini dengan --player; pilih dari { $players }
report-no-player = tidak ada pemain `{ $player }`; pilih dari { $players }
report-no-match = tidak ada berkas .ttrm di folder itu
report-absent = { $player } tidak bermain di situ
report-no-duel = itu bukan pertandingan antara dua pemain
report-unplayed = ada pemain yang tidak meletakkan balok
report-repeated = sudah dihitung, dari { $file }
