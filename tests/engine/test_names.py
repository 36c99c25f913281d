import pytest

from adjudicator.editions import edition_named
from adjudicator.errors import Ambiguous, Refusal

EDITION = edition_named("1942")
WORDS = EDITION.vocabulary
SHORT_FORMS = {
    "West Russia": ["WRus", "w. russia", "W Rus", "WEST  RUSSIA", "West-Russia"],
    "Belorussia": ["Belo"],
    "United Kingdom": ["UK", "U.K.", "the UK", "London"],
    "sz5": ["SZ 5", "sea zone 5", "sz05", "5 Sea Zone", "5"],
    "French Indo-China Thailand": ["FIC", "Indo-China", "Indo China", "French Indo"],
    "Germany": ["Ger"],
    "Trans-Jordan": ["Jordan"],
    "Karelia S.S.R.": ["Karelia", "Karelia SSR", "Kar"],
    "Russia": ["Moscow", "Rus"],
    "Finland": ["Fin"],
    "Eastern Australia": ["EAus", "East Australia"],
    "Eastern United States": ["EUS"],
    "Anglo-Egyptian Sudan": ["Sudan"],
    "Mexico": ["Mexico", "México", "Mex"],
}


@pytest.mark.parametrize(
    ("space", "written"), [(space, each) for space, forms in SHORT_FORMS.items() for each in forms]
)
def test_a_short_form_names_its_space(space, written):
    assert WORDS.spaces.read(written) == space


def test_every_name_and_alias_reads_as_its_owner():
    for names, table in (
        (WORDS.spaces, EDITION.board.places),
        (WORDS.powers, EDITION.powers),
        (WORDS.units, EDITION.units),
    ):
        for name, row in table.items():
            assert {names.read(written) for written in (name, name.upper(), *row.aliases)} == {name}


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Ukrain", "Ukraine S.S.R."),
        ("German", "Germany"),
        ("Rusia", "Russia"),
        ("Egyp", "Egypt"),
        ("Caucus", "Caucasus"),
        ("sz1.5", "sz15"),
    ],
)
def test_a_slip_gets_a_suggestion_and_no_guess(written, meant):
    with pytest.raises(Refusal, match=f"Did you mean {meant}"):
        WORDS.spaces.read(written)


@pytest.mark.parametrize(
    ("written", "candidates"),
    [
        ("SS", ["Karelia S.S.R.", "Kazakh S.S.R.", "Ukraine S.S.R."]),
        ("US", ["Eastern United States", "Western United States"]),
        ("WA", ["Wake Island", "Western Australia"]),
        ("Ital", ["Italy", "Italian East Africa"]),
        ("Canada", ["Eastern Canada", "Western Canada"]),
    ],
)
def test_an_ambiguous_name_lists_the_candidates(written, candidates):
    with pytest.raises(Ambiguous) as refusal:
        WORDS.spaces.read(written)
    assert all(name in str(refusal.value) for name in candidates)


@pytest.mark.parametrize(
    ("edition", "written", "among"),
    [
        ("1942", "China", "Anhwei, Kiangsu, Kwangtung, Manchuria, Sinkiang, Szechwan or Yunnan"),
        ("1942", "the USSR", "Karelia S.S.R."),
        ("1942", "America", "Eastern United States"),
        ("1914", "UK", "or another"),
        ("north-quabbin", "china", "Kweichow"),
        ("north-quabbin", "Mongolia", "Olgiy"),
    ],
)
def test_a_country_is_not_short_for_a_space_that_happens_to_share_its_letters(edition, written, among):
    with pytest.raises(Ambiguous, match=f"could be .*{among}.* Write the space that you mean"):
        edition_named(edition).vocabulary.spaces.read(written)


@pytest.mark.parametrize("written", ["", "?", "sz", "sz66", "sz 5 6", "Q", "s" * 900])
def test_what_names_no_space_is_refused(written):
    with pytest.raises(Refusal):
        WORDS.spaces.read(written)


def test_units_take_plurals_and_the_usual_short_forms():
    written = "inf art arm ftr bmb sub dd ca cv bb trn aa ic"
    meant = (
        "infantry artillery tank fighter bomber submarine destroyer cruiser carrier battleship transport aaa factory"
    )
    for short, name in zip(written.split(), meant.split(), strict=True):
        assert {WORDS.units.read(form) for form in (short, f"{short}s", EDITION.units[name].many)} == {name}
