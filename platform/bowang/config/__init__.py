"""What the operator configures: the environment, merchants, the data folder and logs."""

__all__ = ["data_folder", "environment", "files", "logs", "merchants", "translations"]
