"""Searching, sorting, copying and downloading."""

import csv
import io

import pandas as pd
import pytest

from browser.reader import shows


def download(reader, panel):
    with reader.page.expect_download() as started:
        reader.page.click(f"{panel} >> text=Download CSV")
    text = started.value.path().read_bytes().decode()
    assert text.startswith("\ufeff")
    return pd.read_csv(io.StringIO(text), dtype=str)


def test_search_finds_every_row_of_every_metric(read, demo):
    reader = read(demo).pick(metric="Referral sign-ups", frame="2026-Q1")
    reader.page.fill("#search input", "exp")
    found = download(reader.settled(), "#search")
    rows = pd.concat([demo.mart("experiments"), demo.mart("exclusions")])
    assert sorted(found.Id + found.Metric) == sorted(rows.experiment_id + rows.metric)


def test_search_shows_each_metrics_lift_and_why_it_was_corrected(read, demo):
    results = demo.mart("experiments", shipped=True)
    results = results[results.experiment_id == results.experiment_id.mode()[0]]
    shown = {row["Metric"]: row for row in read(demo).search(results.experiment_id.iloc[0])}
    assert len(results) > 2
    for row in results.dropna(subset="corrected_lift").itertuples():
        assert shows(shown[row.metric]["Measured"], row.lift)
        assert shows(shown[row.metric]["Corrected"], row.corrected_lift)
        assert f"keeps {row.weight:.0%}" in shown[row.metric]["Why"]
        assert ("decided the test" in shown[row.metric]["Why"]) == pd.notna(row.deciding_metric)


def test_search_ignores_accents_and_word_order_and_finds_what_was_left_out(read, awkward):
    reader = read(awkward)
    for query in ["brulee CREME", "  banner sorens", "bánner crème"]:
        assert any("Crème brûlée" in row["Experiment"] for row in reader.search(query))
    (row,) = (row for row in reader.search("notice epuise") if row["Metric"] == "Named")
    assert "Left out of every total. No usable measure of uncertainty" in row["Why"]
    assert reader.search("creme notice") == []
    assert "Nothing matches" in reader.text("#search")


def test_every_column_sorts_both_ways(read, demo):
    reader = read(demo).unfold()
    assert reader.page.locator("th:not(:has(button))").count() == 0
    for header in reader.page.locator("#results th button").all():
        title, tops = header.inner_text(), []
        for _ in range(2):
            header.dispatch_event("click")
            tops.append(reader.rows("#results")[0][title])
        assert tops[0] != tops[1], title
    reader.click("#results >> text=All usable results").click("#results th >> text=Measured")
    lifts = demo.mart("experiments", metric="Conversion rate").lift
    assert shows(reader.rows("#results")[0]["Measured"], lifts.max())
    reader.click("#results th >> text=Measured")
    assert shows(reader.rows("#results")[0]["Measured"], lifts.min())


def test_the_clipboard_gets_every_row_with_its_slice_and_unrounded_numbers(read, demo):
    reader = read(demo).unfold()
    reader.click("#results >> text=All usable results").click("#results button >> text=Copy")
    reader.page.wait_for_selector("text=Copied")
    text = reader.page.evaluate("navigator.clipboard.readText()")
    rows = list(csv.DictReader(io.StringIO(text), delimiter="\t"))
    lifts = demo.mart("experiments", metric="Conversion rate").lift
    copied = sorted(float(row["Measured"].removesuffix("%")) / 100 for row in rows)
    assert copied == pytest.approx(sorted(lifts), rel=1e-5)
    assert {(row["Metric"], row["Impact on"]) for row in rows} == {("Conversion rate", "all users")}


def test_downloaded_text_stays_text_in_a_spreadsheet(read, awkward):
    reader = read(awkward).pick(metric="Named").unfold()
    rows = download(reader.click("#results >> text=All usable results"), "#results")
    names = {"Crème brûlée: Søren's banner", "'=1+1", "'-2+3", "'007", "a;'@b\tc"}
    assert set(rows.Experiment) > names
    assert rows.Measured.str.fullmatch(r"-?[\d.]+%").all()
    assert rows.Measured.str.startswith("-").any()
