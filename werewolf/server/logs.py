"""Keeps the tokens that some links carry out of the logs."""

import logging
import re

TOKEN_IN_PATH = re.compile(r"(/[tmc]/|%2F[tmc]%2F)[^\s'\"]+")  # A link that was pasted as a room code is escaped.


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return TOKEN_IN_PATH.sub(r"\1***", super().format(record))
