"""The yard: slide the machines out of the lorry's way."""

from moontable.rules.yard.board import GATE, LORRY_ROW, SIDE, Machine
from moontable.rules.yard.game import Drive, Driven, Hinted, Park, TakeHint, Yard

__all__ = ["GATE", "LORRY_ROW", "SIDE", "Drive", "Driven", "Hinted", "Machine", "Park", "TakeHint", "Yard"]
