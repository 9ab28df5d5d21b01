"""What the operator configures: the environment, merchants, the data folder and logs."""
