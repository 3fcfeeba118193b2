# Faults of programs that play as bots.

program-stacked =
    { $above }

    { $below }
program-position =
    Posisi yang dikirim kepadanya:
    { $lines }
program-errors =
    Bagian akhir standard error-nya:
    { $lines }
program-forfeit = `{ $bot }` tidak bisa melanjutkan: { $cause }
program-cannot-start = program itu tidak bisa dijalankan: { $cause }
program-crashed = program itu berhenti sebelum menjawab ({ $status })
program-closed-output = program itu menutup keluarannya
program-last-words = { $fate }, dengan pesan "{ $words }"
program-long-line = program itu membanjiri keluarannya dengan satu baris yang melebihi batas 1 MiB
player-no-move = bot itu tidak memberikan langkah untuk posisi ini
player-resigned = bot itu menyerah
player-stopped = bot itu dihentikan
player-gone = bot itu berhenti berpikir

## Naming a program

program-bad-quotes = perintah `{ $command }` punya tanda kutip yang belum ditutup
program-unquoted = tulis seluruh perintah di antara tanda kutip, misalnya { $flag } "{ $command }"
program-second = { $file } adalah program kedua, padahal yang diperiksa hanya satu; jika berkas itu dimaksudkan sebagai argumen program pertama, apit seluruh perintah dengan tanda kutip: { $command }
program-not-found = `{ $command }` bukan bot atau berkas bot, dan tidak ada program `{ $program }` yang bisa dijalankan
program-wrong-rules = `{ $command }` adalah program, dan program hanya bisa bermain dengan aturan klasik, atau dengan `--rules modern` di papan 10x20 dengan simpanan
program-not-here = `{ $command }` adalah program, sedangkan perintah ini hanya menerima bot bawaan atau berkas bot
program-not-executable = { $file } adalah program, bukan berkas bot; beri izin untuk menjalankannya dengan `chmod +x { $file }`
program-is-source = { $file } adalah kode sumber, bukan berkas bot; tulis perintah untuk menjalankannya di antara tanda kutip, misalnya "{ $command }"
program-needs-compiling = { $file } adalah kode sumber, bukan berkas bot; kompilasi dulu, misalnya dengan `{ $command }`, lalu pakai ./bot
program-expected = `{ $command }` bukan program; tulis perintah untuk menjalankan programmu di antara tanda kutip, misalnya "python3 botku.py"
program-no-preview = --estimate tidak bisa memperlihatkan balok berikutnya kepada program `{ $bot }`; hilangkan --preview

## The line protocol

program-no-answer = program itu macet: tidak ada jawaban dalam { $seconds } detik
program-no-answer-advice = Mungkin ada perulangan yang tidak berakhir, atau program masih menunggu masukan: satu posisi terdiri atas satu baris pembuka, lalu satu baris untuk tiap baris papan. Keluaran harus di-flush setelah tiap jawaban. Kalau programnya hanya lambat, naikkan --timeout-ms.
program-unflushed = program itu terlambat melakukan flush: `{ $line }` baru keluar setelah masukannya ditutup
program-unflushed-advice = Jawab tiap posisi begitu selesai dibaca, akhiri barisnya, lalu lakukan flush: `print(rotasi, kolom, flush=True)` di Python, `System.out.flush()` di Java, `fflush(stdout)` di C. Kalau programnya hanya lambat, naikkan --timeout-ms.
program-quit-advice = Program dijalankan sekali lalu ditanya berkali-kali, jadi ia harus terus membaca posisi dalam perulangan sampai masukannya habis.
program-no-move = program itu mencetak `{ $line }`, dan itu bukan langkah
program-unasked = program itu mencetak satu baris lagi, `{ $line }`, setelah langkahnya
program-only-answers = Untuk tiap posisi, cetak satu baris berisi rotasi dan kolom, misalnya `1 4`. Teks lain harus dicetak ke standard error: `print(..., file=sys.stderr)` di Python, `System.err.println(...)` di Java, `fprintf(stderr, ...)` di C.
program-illegal = program itu menjawab rotasi { $rotation }, kolom { $column }, dan langkah itu tidak sah: { $cause }
program-illegal-advice = Tulis rotasi lebih dulu, yaitu banyaknya putaran 90 derajat searah jarum jam. Kolom adalah kolom sel paling kiri dari balok. Keduanya dihitung mulai dari 0. Setiap baris di standard output dianggap sebagai jawaban.
program-no-rotation = rotasi harus 0, 1, 2, atau 3
program-through-wall = pada rotasi { $rotation }, sel paling kiri balok { $piece } harus berada di kolom 0 sampai { $last }
program-above-top = di sana balok { $piece } akan berhenti dengan sel di atas baris 0, jadi tidak muat

## The Tetris Bot Protocol

tbp-no-greeting = Pada aturan modern, program harus memakai Tetris Bot Protocol: ia membuka dengan pesan `info` dalam JSON, dan melakukan flush setelah tiap baris. Program yang menjawab `ROTASI KOLOM` bermain dengan aturan klasik.
tbp-refused = program itu menolak aturannya: { $reason }
tbp-malformed = pesan `{ $message }` darinya salah format: { $cause }
tbp-flooded = program itu membanjiri keluarannya dengan lebih dari { $lines } baris tanpa `{ $message }`
tbp-hung = program itu macet: tidak ada `{ $message }` dalam { $seconds } detik
tbp-unread = { $fault }; ia menulis "{ $line }", dan itu bukan pesan ({ $cause })
tbp-malformed-move = langkahnya, { $move }, salah format: { $cause }
tbp-illegal = program itu menyarankan langkah yang tidak sah, { $move }: { $cause }
tbp-outside = balok berada di luar papan
tbp-overlap = balok menimpa tumpukan
tbp-floating = balok melayang tanpa tumpuan
tbp-not-at-hand = balok itu tidak sedang dimainkan, dan tidak bisa didapat lewat simpanan
tbp-wrong-spin = balok tidak bisa sampai ke sana dengan spin itu
tbp-out-of-reach = tidak ada urutan tombol yang membawa balok ke sana
tool-overdue = `{ $tool }` tidak kunjung selesai
program-windows-lines = { $file } memakai akhir baris Windows, jadi baris `#!`-nya tidak bisa bekerja; simpan dengan LF, atau tulis interpreternya lebih dulu, misalnya "python3 botku.py"
