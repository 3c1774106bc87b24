# One folder per program.
