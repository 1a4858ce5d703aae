"""What is said at the table, and the bots that say it. Plain Python, like the engine, which never hears of it."""
