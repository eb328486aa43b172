"""The page prints as a short, clean summary."""

from itertools import combinations

import numpy as np
import pypdfium2
import pytest


def printed(reader, paper):
    return list(pypdfium2.PdfDocument(reader.page.pdf(format=paper)))


def text_of(pages):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def overlap(a, b):
    return all(min(a[n + 2], b[n + 2]) - max(a[n], b[n]) > 1.5 for n in (0, 1))


@pytest.mark.parametrize(("paper", "width"), [("A4", 1280), ("Letter", 1280), ("A4", 375)])
def test_nothing_overlaps_or_leaves_the_margins(read, demo, paper, width):
    pages = printed(read(demo, width=width).unfold(), paper)
    assert len(pages) <= 3
    for page in pages:
        text = page.get_textpage()
        boxes = [text.get_rect(n) for n in range(text.count_rects())]
        assert [text.get_text_bounded(*a) for a, b in combinations(boxes, 2) if overlap(a, b)] == []
        assert all(left > 35 and right < page.get_width() - 35 for left, _, right, _ in boxes)
    words = text_of(pages)
    for title in ["What it earned", "Group by group", "Period by period", "Revenue per visitor"]:
        assert title in words
    assert not any(word in words for word in ["…", "Download", "Next", "Find an experiment"])


def test_a_long_table_prints_whole_and_pages_again_afterwards(read, awkward):
    reader = read(awkward)
    shown = reader.rows("#overview")
    words = text_of(printed(reader, "A4"))
    metrics = {name for name in awkward.mart("summary").metric if "<" not in name}
    assert len(metrics) > len(shown)
    assert [name for name in metrics if name not in words] == []
    assert reader.rows("#overview") == shown


def test_a_legend_keeps_its_colour(read, demo):
    page = printed(read(demo), "A4")[0]
    text = page.get_textpage()
    start, _ = text.search("Corrected 95% range").get_next()
    left, bottom, _, top = text.get_charbox(start + len("Corrected "))
    bitmap = page.render(rev_byteorder=True).to_numpy()
    swatch = bitmap[round(page.get_height() - (top + bottom) / 2), round(left - 12), :3]
    np.testing.assert_allclose(swatch, [0xC9, 0xD8, 0xEC], atol=8)
