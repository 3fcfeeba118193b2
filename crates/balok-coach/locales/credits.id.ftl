# Where each built-in bot comes from. The English stands with the bots themselves.

priority = Empat prioritas, karya Ridwan, Brahmasta Adipradana, dan Weno Adji Syahdana (ITB)
dellacherie = Enam bobot yang ditetapkan sendiri oleh Pierre Dellacherie
el-tetris = El-Tetris (ielashi/eltetris)
bcts = BCTS, karya Thiery dan Scherrer
dt10 = DT-10, karya Gabillon, Ghavamzadeh, dan Scherrer
dt20 = DT-20, karya Gabillon, Ghavamzadeh, dan Scherrer
rv-ce = RV-CE (GameAI-NJUPT/Robust-Validation-Cross-Entropy)
lee = Empat bobot dari Yiyuan Lee (LeeYiyuan/tetrisai)
survivor = Menaksir risiko kalah, dengan model yang dilatih oleh Balok
survivor-deep = Sama, dengan pencarian lebih dalam: lebih lambat, lebih kuat
striker = Merencanakan serangan pada aturan modern, dengan bobot hasil optimasi oleh Balok
random = Sembarang penempatan, dengan undian: pembanding dasar
