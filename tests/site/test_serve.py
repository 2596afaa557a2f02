"""Where the preview listens. A stand-in for the server keeps `--lan` off the network."""

import socket
from unittest.mock import MagicMock

import ifaddr
import pytest

from builder.errors import BuildError
from builder.site import server
from tests.site.commands import arcade, one_line


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """`serve(*the machine's addresses, lan)` returns the address that it asked to listen on."""

    def run(*addresses, lan):
        adapters = [ifaddr.Adapter("", "", [ifaddr.IP(it, 8, "")]) for it in addresses]
        listener = MagicMock(**{"return_value.server_port": 8123})
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(server, "ThreadingHTTPServer", listener)
        monkeypatch.setattr(server.Builder, "refresh", lambda _: None)
        server.serve(tmp_path, [], port=8123, lan=lan)
        return listener.call_args.args[0]

    return run


def test_by_default_only_this_machine_is_let_in(serve, capsys):
    assert serve("192.168.1.5", lan=False) == ("127.0.0.1", 8123)
    assert capsys.readouterr().out == "Play at http://localhost:8123/ (Ctrl+C stops)\n"


def test_lan_shows_a_qr_code_for_the_home_network(serve, capsys):
    addresses = "127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "169.254.3.3", "192.168.1.5"
    assert serve(*addresses, lan=True) == ("0.0.0.0", 8123)
    *code, first, others, _ = capsys.readouterr().out.splitlines()
    assert first.endswith("open http://192.168.1.5:8123/")
    assert others.endswith("try http://172.17.0.1:8123/")
    assert len(code) > 12
    assert set("".join(code)) == set(" ▀▄█")


def test_lan_without_a_network(serve):
    with pytest.raises(BuildError, match="on no network"):
        serve("127.0.0.1", lan=True)


def test_a_taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} is taken" in one_line(arcade("serve", "--port", port, status=1))
