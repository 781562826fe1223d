"""Formats 1 and 2 stored an entry's facts only as keys of its JSON document."""

import json
from typing import Any, get_args

from ..rules.dice import Die
from ..rules.field import Side
from ..rules.orders import Order
from . import entries as e
from .sources import Credit, Run, Thrown
from .store import codec

_ORDERS = {kind.__name__: kind for kind in get_args(Order)}


def _deed(order: Any, told: dict[str, Any]) -> e.Deed:
    match told["kind"]:
        case "opening":
            return e.Opening(tuple(told.get("sheets", ())))
        case "roll":
            return e.FreeRoll(told["expression"], told["label"])
        case "managers":
            return e.NewManagers()
        case "phrase":
            return e.Phrase(told["number"], told["phrase"])
        case "undo":
            return e.Undo(told["annulled"]["entry"])
        case "restore":
            return e.Restoration(told["last_posted"], told["secret_lost"])
        case "amend":
            versions = zip(order["fields"], told["entries"], strict=True)
            return e.Amendment(
                tuple(
                    entry(dice, of, own, json.dumps(state)) for (dice, of, state), own in versions
                )
            )
    deed: Order = codec.decode(_ORDERS[order["type"]], order["fields"])
    return deed


def _thrown(dice: Any, told: dict[str, Any]) -> Thrown:
    return Thrown(
        tuple(Die(*die) for die in dice),
        told.get("dice_source", "typed"),
        tuple(told.get("unused_dice", ())),
        told.get("seed"),
        tuple(Credit(c["role"], c["member"], tuple(c["dice"])) for c in told.get("rolled_by", ())),
        tuple(Run(r["source"], r["role"], tuple(r["dice"])) for r in told.get("dice_sources", ())),
    )


def entry(dice: Any, order: Any, told: dict[str, Any], state: str) -> e.Entry:
    telling = e.Telling(
        told["say"],
        told["say_bbcode"],
        told["kind"] == "tackle",
        told.get("style", ""),
        told.get("reason", ""),
        tuple(Side(absent["side"]) for absent in told.get("stand_in", ())),
    )
    flags = (bool(told.get(key)) for key in ("attack_won", "steal_degree", "possible_foul"))
    facts = e.Facts(
        telling,
        _thrown(dice, told) if dice or "dice" in told else None,
        e.Upshot(told["outcome"], *flags) if "outcome" in told else None,
        tuple(told["overridden"]),
        told.get("batch"),
        told.get("run"),
        told.get("amended_by"),
        "".join(told["proof"]),
    )
    account = e.Account(told["kind"], told["summary"], lambda: told)
    return e.Entry(_deed(order, told), state, facts, told["entry"], account=account)
