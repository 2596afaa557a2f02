"""What a site leaves out comes back for a game that needs it."""

import contextlib
import io

import pytest

from builder import node
from builder.errors import BuildError
from builder.payload import pyodide
from builder.payload.headless import run_in_runtime

# One program for each optional part, keyed by the part's first module.
PARTS = {
    "_asyncio": "import asyncio\nprint(asyncio.Future.__module__, asyncio.iscoroutine(1))",
    "_bz2": "import bz2\nprint(bz2.decompress(bz2.compress(b'ab' * 99)))",
    "_codecs_cn": "print('街机'.encode('gbk'), '遊ぶ'.encode('iso2022_jp'), '가'.encode('euc_kr'))",
    "_decimal": "from decimal import Decimal\nprint(Decimal(2).sqrt(), Decimal('0.1') * 3)",
    "_hmac": """import hashlib, hmac
print(hashlib.md5(b'a').hexdigest(), hashlib.sha3_256(b'a').hexdigest())
print(hashlib.blake2b(b'a').hexdigest(), hmac.digest(b'k', b'a', 'sha256'))""",
    "_lzma": "import lzma\nprint(lzma.decompress(lzma.compress(b'ab' * 99, preset=0)))",
    "_pickle": "import pickle\nprint(pickle.loads(pickle.dumps({1: (2.5, {'a'})}, 2)))",
    "_socket": "import socket, select\nprint(socket.inet_aton('127.0.0.1'), socket.htons(1))",
    "_sqlite3": """import sqlite3
base = sqlite3.connect(':memory:')
base.execute('create table t as select 6 * 7 as n, upper(?) as s', ['x'])
print(list(base.iterdump()))
base.close()""",
    "_zstd": "from compression import zstd\nprint(zstd.decompress(zstd.compress(b'ab' * 99)))",
    "pyexpat": """from xml.etree.ElementTree import XML
print(XML('<a><b c="1"/></a>').find('b').attrib)""",
    "unicodedata": """import unicodedata
print(unicodedata.name('é'), unicodedata.normalize('NFD', 'é'))""",
}
LAZY_IMPORTS = """
import csv, dataclasses, datetime, fractions, heapq, io, pathlib, random, re, string, struct
import textwrap, traceback, warnings, zlib
print(datetime.datetime.strptime('2027-01-05', '%Y-%m-%d').date().isoweekday())
print(re.fullmatch(r'\\N{BULLET}', '•') is not None, 'é'.encode('ascii', 'namereplace'))
print(random.Random('words').random(), fractions.Fraction('1.5'), 'é'.encode('cp1252'))
print(dataclasses.asdict(dataclasses.make_dataclass('P', ['x'])([1])), 7 ** 9000 % 1000)
print(list(csv.reader(['a,"b,c"'])), textwrap.wrap('one two', 4))
print(string.Template('$a').substitute(a=1))
print(pathlib.PurePosixPath('a/b.txt').full_match('*/*.txt'), zlib.crc32(struct.pack('<d', 0.1)))
try:
    1 / 0
except ZeroDivisionError:
    print(traceback.format_exc().splitlines()[-1])
"""
HUGE_NUMBERS = """
import sys
limit = sys.get_int_max_str_digits()
sys.set_int_max_str_digits(0)
for number in (3 ** 50000, -(10 ** 20000) - 1):
    for divisor in (7 ** 5000, -(7 ** 5000)):
        print(*divmod(number, divisor), int(f" {number:_} ") == number)
sys.set_int_max_str_digits(limit)
"""


def on_the_desktop(source):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(source, {"__name__": "__main__"})
    return printed.getvalue()


def in_a_game(source):
    return run_in_runtime("import games.toy", {"games/toy/__init__.py": source.encode()})


@pytest.mark.parametrize("part", pyodide.OPTIONAL, ids=lambda part: part.modules.split()[0])
def test_each_part_works_with_the_others_cut(part):
    source = PARTS[part.modules.split()[0]]
    assert in_a_game(source) == on_the_desktop(source) != ""


@pytest.mark.parametrize("source", [LAZY_IMPORTS, HUGE_NUMBERS], ids=["library", "integers"])
def test_what_is_imported_only_on_use_is_shipped(source):
    assert in_a_game(source) == on_the_desktop(source)


@pytest.mark.parametrize("module", ["numpy", "tkinter", "ctypes"])
def test_a_module_that_the_web_lacks_is_refused_at_build_time(module):
    with pytest.raises(BuildError, match=f"^games/toy/__init__.py:2: there is no module {module} "):
        in_a_game(f"def later():\n    import {module}")


def test_a_module_that_was_left_out_is_an_import_error_and_no_crash():
    source = """
name = "".join(reversed("3etilqs_"))
try:
    __import__(name)
except ImportError as error:
    print(error)
"""
    assert in_a_game(source) == "No module named '_sqlite3'\n"


def test_errors_stay_readable():
    source = """
def endless():
    endless()
try:
    endless()
except RecursionError:
    try:
        bytearray(2 ** 31 - 1)
    except MemoryError:
        raise ValueError("名前 😀") from None
"""
    with pytest.raises(BuildError, match=r'toy/__init__.py", line 10.*\nValueError: 名前 😀$'):
        in_a_game(source)


def test_another_build_of_pyodide_is_refused(tmp_path, monkeypatch):
    """The installed one passes, so this fails on any upgrade until the pins are renewed."""
    installed = pyodide.wasm()
    (tmp_path / installed.name).write_bytes(installed.read_bytes() + b"\0")
    monkeypatch.setattr(node, "package", lambda _name: tmp_path)
    with pytest.raises(BuildError, match=r"docs/runtime\.md"):
        pyodide.wasm()
