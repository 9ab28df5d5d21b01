"""An adapter for each way to pay. All implement `contract.Provider`, which `wallet.recharge` calls."""
