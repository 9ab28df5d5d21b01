"""The ways to pay, each behind `contract.Provider`."""
