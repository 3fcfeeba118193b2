# Faults of programs that play as bots.
