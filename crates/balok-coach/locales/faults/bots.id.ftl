# Faults in bot files and formulas.
