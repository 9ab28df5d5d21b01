// While a backup that was asked for is being made, look again every few seconds.

setTimeout(() => location.reload(), 5000);
