"""The words that people put where we want a flag, a status or a blank."""

import re
from functools import cache

from cumulative_impact.contract import PLAIN

# {a kind, or a column: {the plain value: its words}}. `won` is not here: a winner may never ship.
WORDS: dict[str, dict[str | None, str]] = {
    "any": {None: "n a, nil, tbd, tbc, unknown, \u2013, \u2014, --, ?"},
    "flag": {
        # With Excel's TRUE and FALSE in its other languages.
        "true": "✓, ✔, ✅, ☑, ja, oui, si, sí, sì, sim, tak, да, 是, はい, wahr, vrai, verdadero, "
        "vero, verdadeiro, waar, sant, sand, sann, tosi, prawda, pravda, igaz, doğru, истина",
        "false": "✗, ✘, ❌, ☐, nein, non, nee, nej, nei, não, nie, нет, 否, いいえ, falsch, faux, "
        "falso, onwaar, falskt, falsk, usann, epätosi, fałsz, nepravda, hamis, yanliş, ложь",
    },
    "shipped": {
        "true": "ship, shipped, ship it, launch, launched, roll out, rollout, rolled out, release, "
        "released, deploy, deployed, implement, implemented, adopt, adopted, live, in production, "
        "go, promoted, fully rolled out, ramped up",
        "false": "unshipped, no go, inconclusive, flat, neutral, no effect, no difference, "
        "insignificant, not significant, lost, loss, lose, loser, negative, failed, reject, "
        "rejected, abandon, abandoned, kill, killed, drop, dropped, discard, discarded, scrapped, "
        "shelved, cancelled, canceled, aborted, iterate, revert, reverted, roll back, rollback, "
        "rolled back, control, keep control, kept control, dnf",
        None: "running, in progress, ongoing, pending, undecided, draft, paused",
    },
    "is_target": {
        "true": "primary, goal, target, decision, success",
        "false": "secondary, guardrail, counter, monitoring, diagnostic",
    },
    "higher_is_better": {
        "true": "up, higher, increase, ↑",
        "false": "down, lower, decrease, ↓",
    },
    "lift_type": {"relative": "rel", "absolute": "abs"},
    "status": {
        "fail": "mismatch, srm, srm detected, unhealthy, invalid, ✗, ✘, ❌",
        "pass": "healthy, valid, no srm, good, ✓, ✔, ✅",
    },
    "rolled_back_date": {None: "no, n, false, 0, never, still live, live, not rolled back"},
}
NEGATIONS = ["not", "no", "never", "do not", "don t", "dont", "did not", "didn t"]


def normal(text: str) -> str:
    """`Rolled-out!` is `rolled out`. A symbol counts only where it stands alone."""
    text = text.replace("\ufe0f", "").casefold()
    if number := re.fullmatch("([01])[.,]0*", text):
        return number[1]
    # A word in doubt, or a number, is left whole.
    return text if re.search(r"[?\d]", text) else " ".join(re.findall(r"[^\W_]+", text)) or text


@cache
def meanings(column: str, kind: str) -> dict[str, str | None]:
    """Every known word of a column, made `normal`, with its plain value."""
    plain = PLAIN[kind] if is_wordy(kind) else {}
    known: dict[str, str | None] = {word: value for value in plain for word in plain[value]}
    for name in ("any", kind, column):
        for value, words in WORDS.get(name, {}).items():
            known |= dict.fromkeys(map(normal, words.split(", ")), value)
    if column == "shipped":
        verbs = WORDS[column]["true"].split(", ")
        known |= {f"{negation} {verb}": "false" for negation in NEGATIONS for verb in verbs}
    return known


def is_wordy(kind: str) -> bool:
    return isinstance(PLAIN.get(kind), dict)


def is_known(text: str, column: str, kind: str) -> bool:
    return normal(text) in meanings(column, kind) or bool(re.match(PLAIN["blank"], text))


def read_word(text: str, column: str, kind: str) -> str | None:
    if re.match(PLAIN["blank"], text):
        return None
    return meanings(column, kind).get(normal(text), text)
