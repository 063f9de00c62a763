"""Runs in the guest, inside the table, and logs the words on its screen. The gate has to be read."""

import logging

from moontable.ui.scene_manager import SceneManager

log_targets = SceneManager._log_targets
logged = [""]


def log_words_too(manager):
    words = " | ".join(label.text for label in manager.layout.labels if label.text)
    if words != logged[0]:
        logged[0] = words
        logging.getLogger("moontable").debug("words %s", " ".join(words.split()))
    log_targets(manager)


SceneManager._log_targets = log_words_too
