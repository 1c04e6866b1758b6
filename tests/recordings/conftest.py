import pytest

from hogwarts_unit.recordings import cleaning, decoder


@pytest.fixture
def decoded(monkeypatch):
    """Decodes in this process, which is quicker, and lists the files that were decoded."""
    names = []

    def clean(recording):
        names.append(recording.name.rpartition("/")[2])
        return cleaning.take(recording)

    monkeypatch.setattr(decoder, "clean", clean)
    return names
