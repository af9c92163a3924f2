"""Background work of any kind: tasks, workers, alarms, locks and search processes."""
