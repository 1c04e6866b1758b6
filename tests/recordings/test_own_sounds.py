import pytest

from hogwarts_unit.recordings import own_sounds


class Folder:
    def __init__(self, root):
        self.path, self.cache, self.tried = root / "Zoë's sounds", own_sounds.cache_in(root), []

    def add(self, *names, content=b"sound"):
        for name in names:
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_bytes(content)

    def load(self):
        return own_sounds.load(self.path, self.cache, self._prepare)

    def _prepare(self, source, copy):
        self.tried.append(source.name)
        if source.read_bytes() != b"sound":
            raise {b"broken": ValueError("it is broken."), b"full": OSError("no space")}[source.read_bytes()]
        copy.touch()
        return 1.5


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def test_any_number_of_takes_are_found_in_any_letter_case(folder):
    folder.add("Fluffy/growl.mp3", "Fluffy/GROWL-2.WAV", "Fluffy/Growl (3).opus", "hat/ravenclaw.flac")
    own = folder.load()
    assert own.problems == []
    assert {sound: [clip.take for clip in clips] for sound, clips in own.clips.items()} == {
        "growl": [0, 1, 2],
        "ravenclaw": [0],
    }


def test_litter_is_ignored(folder):
    folder.add(".DS_Store", "fluffy/._growl.wav", "__MACOSX/fluffy/x", "hat/Thumbs.db", "desktop.ini")
    assert folder.load() == own_sounds.OwnSounds()


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("fluffy/growel.wav", 'Did you mean "growl"'),
        ("fluffy/growl.m4a", 'ffmpeg -i "growl.m4a" "growl.wav"'),
        ("fluffy/growl.wma", "Use WAV, MP3"),
        ("chess/growl.wav", 'Move it to "fluffy"'),
        ("growl.wav", 'Move it to "fluffy"'),
        ("flufy/growl.wav", 'Did you mean "fluffy"'),
        ("fluffy/growl.wav/inside", "not a plain file"),
    ],
)
def test_a_misplaced_file_is_named_with_its_remedy(folder, name, reason):
    folder.add(name)
    own = folder.load()
    assert own.clips == {}
    assert [reason in problem for problem in own.problems] == [True]


def test_an_unchanged_folder_is_neither_tried_nor_written_again(folder):
    folder.add("fluffy/growl.wav")
    folder.add("fluffy/snore.wav", content=b"broken")
    first, written = folder.load(), (folder.cache / "index.json").stat()
    assert folder.load() == first
    assert "snore.wav: it is broken." in first.problems[0]
    assert folder.tried == ["growl.wav", "snore.wav"]
    assert (folder.cache / "index.json").stat().st_ino == written.st_ino


def test_a_changed_file_is_tried_again_and_its_old_copy_goes(folder):
    folder.add("fluffy/growl.wav")
    folder.load()
    folder.add("fluffy/growl.wav", content=b"broken")
    assert folder.load().clips == {}
    assert list(folder.cache.glob("*.wav")) == []


def test_a_full_disk_is_not_held_against_the_file(folder):
    folder.add("fluffy/growl.wav", content=b"full")
    folder.load()
    assert "no space" in folder.load().problems[0]
    assert folder.tried == ["growl.wav"] * 2
