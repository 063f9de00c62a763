"""The last lines of the log, for the report. The sandboxed table can't read its own journal."""

import logging
from collections import deque

MOST_RECORDS = 200
LONGEST_RECORD = 4000


class RecentLog(logging.Handler):
    """Takes nothing below INFO, where every move and press is logged."""

    def __init__(self) -> None:
        super().__init__(logging.INFO)
        self.records: deque[str] = deque(maxlen=MOST_RECORDS)

    def emit(self, record: logging.LogRecord) -> None:
        minutes, seconds = divmod(int(record.relativeCreated / 1000), 60)
        text = self.format(record)[-LONGEST_RECORD:]
        self.records.append(f"{minutes // 60}:{minutes % 60:02}:{seconds:02} {record.levelname} {text}")

    def listen(self) -> None:
        logging.getLogger().addHandler(self)


RECENT_LOG = RecentLog()
