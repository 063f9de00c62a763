"""Any game in progress: its seats, bots and deadlines. Pure: time is always an argument."""
