"""Computer sandmen: they see what a child sees, take a child's time and make a child's mistakes."""

from moontable.rules.computer.mind import SKILLS
from moontable.rules.computer.sandman import Bot

__all__ = ["SKILLS", "Bot"]
