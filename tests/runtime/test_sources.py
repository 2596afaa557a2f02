"""Getting pinned sources, from a loopback server that stands for a release page."""

import io
import tarfile
from dataclasses import replace

import pytest

from builder.cache import cached
from builder.errors import BuildError
from builder.runtime.pins import Source
from builder.runtime.sources import FOLDER_VARIABLE, content_hash, fetch
from tests.browser.servers import PlainHost, serving
from tests.site.commands import contents

PINNED = {"src/toy.c": b"int toy;\n", "LICENSE": b"Free.\n"}
NAME = "toy-1.0.tar.gz"


def write_release(path, files, mode="w:gz"):
    with tarfile.open(path, mode) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"toy-1.0/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))


class CutOff(PlainHost):
    def send_body(self, file, body):
        self.wfile.write(body[: len(body) // 2])
        self.close_connection = True


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("POCKET_ARCADE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv(FOLDER_VARIABLE, raising=False)
    return tmp_path / "cache"


@pytest.fixture
def releases(tmp_path):
    (tmp_path / "releases").mkdir()
    write_release(tmp_path / "releases" / NAME, PINNED | {"configure": b"unpinned"})
    return tmp_path / "releases"


@pytest.fixture
def server(releases, request):
    with serving({"/": releases}, getattr(request, "param", PlainHost)) as running:
        yield running


@pytest.fixture
def toy(server):
    return Source(
        "toy", "1.0", server.url(f"/{NAME}"), ("src/*.c", "LICENSE"), content_hash(PINNED)
    )


def refusal(source, cache):
    with pytest.raises(BuildError) as caught:
        fetch(source)
    assert "\n" not in str(caught.value)
    assert FOLDER_VARIABLE in str(caught.value)
    assert not any(path.is_dir() for path in cache.iterdir())
    return str(caught.value)


def test_a_release_is_downloaded_once_and_only_pinned_files_are_kept(toy, server):
    assert contents(fetch(toy)) == contents(fetch(toy)) == PINNED
    assert server.sent == [NAME]


def test_an_altered_release_is_refused(toy, releases, cache):
    write_release(releases / NAME, PINNED | {"src/toy.c": b"int other;\n"})
    assert "pinned hash" in refusal(toy, cache)


def test_a_missing_release_is_named(toy, server, cache):
    said = refusal(replace(toy, url=server.url("/gone.tar.gz")), cache)
    assert "404" in said
    assert "gone.tar.gz" in said


def test_a_page_in_place_of_a_release_is_refused(toy, releases, cache):
    (releases / NAME).write_text("<html>Sign in to the network</html>")
    assert "toy 1.0" in refusal(toy, cache)


@pytest.mark.parametrize("server", [CutOff], indirect=True)
def test_a_cut_off_download_is_refused(toy, cache):
    assert "cut off" in refusal(toy, cache)


@pytest.mark.parametrize("name", [NAME, "TOY-1.0.tar.xz", "libtoy_1.0+dfsg.orig.tar.xz"])
def test_a_supplied_archive_needs_no_network(toy, server, tmp_path, monkeypatch, name):
    write_release(tmp_path / name, PINNED, f"w:{name[-2:]}")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    assert contents(fetch(replace(toy, debian="libtoy"))) == PINNED
    assert server.sent == []


def test_a_supplied_folder_is_checked_too(toy, server, tmp_path, monkeypatch, cache):
    (tmp_path / "toy-1.0").mkdir()
    (tmp_path / "toy-1.0/LICENSE").write_bytes(PINNED["LICENSE"])
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    assert "pinned hash" in refusal(toy, cache)
    (tmp_path / "toy-1.0/src").mkdir()
    (tmp_path / "toy-1.0/src/toy.c").write_bytes(PINNED["src/toy.c"])
    assert contents(fetch(toy)) == PINNED
    assert server.sent == []


def test_an_interrupted_result_is_never_used():
    def interrupted(draft):
        (draft / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("thing", "key", interrupted)
    assert contents(cached("thing", "key", lambda draft: (draft / "whole").touch())) == {
        "whole": b""
    }
