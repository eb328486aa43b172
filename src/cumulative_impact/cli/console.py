"""What goes to the terminal."""

import sys
import unicodedata
from collections.abc import Sequence

# Control characters, line breaks, and format characters such as the one that reverses text.
UNSAFE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


class UserError(Exception):
    """Something that the user can mend. Its message is all that they see."""


def harmless(text: object) -> str:
    """One line of text that cannot steer a terminal."""
    return "".join(
        ascii(letter)[1:-1] if unicodedata.category(letter) in UNSAFE else letter
        for letter in str(text)
    )


def note(message: str) -> None:
    """Progress and errors stay out of standard output, which holds the results."""
    print("\n".join(map(harmless, message.split("\n"))), file=sys.stderr, flush=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def table(rows: Sequence[Sequence[str]], alignments: str) -> list[str]:
    """Lines whose columns line up. `alignments` has `<` or `>` for each column."""
    # Imported late, as --help must work without the extra.
    from tabulate import tabulate

    safe = [[harmless(cell) for cell in row] for row in rows]
    sides = ["left" if side == "<" else "right" for side in alignments]
    return tabulate(safe, tablefmt="plain", colalign=sides, disable_numparse=True).splitlines()
