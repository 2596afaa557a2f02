import json
import zipfile

import pytest

from builder.errors import BuildError
from builder.site import output
from tests.site.commands import contents


def folder(path, files):
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text)
    return path


@pytest.fixture
def first(tmp_path):
    return folder(tmp_path / "first", {"index.html": "1", "files/a-1.js": "1"})


@pytest.fixture
def second(tmp_path):
    return folder(tmp_path / "second", {"index.html": "2", "files/a-2.js": "2", "new.txt": "2"})


@pytest.mark.parametrize(
    "files",
    [
        {"thesis.tex": "mine"},
        {"index.html": "mine"},
        {".git/HEAD": "mine"},
        {"build.json": "not json"},
        {"build.json": '{"generator": "other", "files": ["a"]}', "a": "mine"},
    ],
)
def test_another_folder_is_left_alone(tmp_path, first, files):
    out = folder(tmp_path / "out", files)
    before = contents(out)
    with pytest.raises(BuildError, match="not an earlier build"):
        output.publish(first, out, owned=False)
    assert contents(out) == before


def test_a_file_is_not_a_folder(tmp_path, first):
    with pytest.raises(BuildError, match="not an earlier build"):
        output.publish(first, first / "index.html", owned=False)


@pytest.mark.parametrize(("owned", "kept"), [(False, {"CNAME": b"mine"}), (True, {})])
def test_a_build_replaces_the_last(tmp_path, first, second, owned, kept):
    out = tmp_path / "new" / "out"
    output.publish(first, out, owned=owned)
    (out / "CNAME").write_text("mine")
    output.publish(second, out, owned=owned)
    after = contents(out)
    del after["build.json"]
    assert after == contents(second) | kept


def test_a_users_file_is_not_overwritten(tmp_path, first, second):
    out = tmp_path / "out"
    output.publish(first, out, owned=False)
    before = contents(folder(out, {"new.txt": "mine"}))
    with pytest.raises(BuildError, match=r"new\.txt"):
        output.publish(second, out, owned=False)
    assert contents(out) == before


def test_a_record_cannot_reach_outside_its_folder(tmp_path, first):
    record = json.dumps({"generator": "pocket-arcade", "files": ["../first/index.html"]})
    output.publish(first, folder(tmp_path / "out", {"build.json": record}), owned=False)
    assert (first / "index.html").exists()


def test_only_our_own_zip_is_replaced(tmp_path, first):
    archive = tmp_path / "site.zip"
    output.write_zip(first, archive)
    output.check_zip(archive)
    zipfile.ZipFile(archive, "w").close()
    with pytest.raises(BuildError, match="not from an earlier build"):
        output.check_zip(archive)
