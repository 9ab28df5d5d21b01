"""`bench/pages`: check that pages stay quick as a hall grows."""
