"""The recorded voice: its clips, their timing and the speaking device. It says the judge's script, from the engine."""
