# Faults in Indonesian. The English of each stands in the code, at `Message::new` with its name.

at-place = baris { $line }, kolom { $column }: { $cause }{ $excerpt }
in-file = { $file }: { $cause }
