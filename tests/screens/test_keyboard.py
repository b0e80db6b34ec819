import pytest

from pegwaterloo.control.events import Key, Paste
from pegwaterloo.terminal.keyboard import Decoder, Pointer, windows_key, windows_mouse


def decoded(*pieces, **options):
    """Pieces of input, with a silence longer than the escape delay after each."""
    decoder, found = Decoder(**options), []
    for piece in pieces:
        for character in piece:
            found += decoder.feed(character)
        found += decoder.silence(0.25)
    return [item.name if isinstance(item, Key) else item for item in found]


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("up", ["\x1b[A", "\x1bOA"]),
        ("shift+left", ["\x1b[1;2D", "\x1b[d"]),
        ("enter", ["\r", "\n", "\r\n", "\x1bOM"]),
        ("backspace", ["\b", "\x7f"]),
        ("f1", ["\x1bOP", "\x1b[11~", "\x1b[[A"]),
        ("shift+tab", ["\x1b[Z"]),
        ("esc", ["\x1b"]),
        ("wheel+down", ["\x1b[<65;1;1M"]),
        ("1", ["1", "\x1bOq"]),
        ("0", ["\x1bOp"]),
        ("9", ["\x1bOy"]),
        ("+", ["\x1bOk"]),
    ],
)
def test_every_terminals_spelling(name, spellings):
    assert [decoded(spelling) for spelling in spellings] == [[name]] * len(spellings)


def test_esc_and_tab_are_one_key_only_on_the_linux_console():
    assert decoded("\x1b\t") == ["esc", "tab"]
    assert decoded("\x1b\t", shift_tab=b"\x1b\t") == ["shift+tab"]


def test_a_tab_never_continues_an_esc_that_was_delivered():
    assert decoded("\x1b", "\t", shift_tab=b"\x1b\t") == ["esc", "tab"]


@pytest.mark.parametrize(
    ("press", "release"), [("\x1b[<0;10;5M", "\x1b[<0;11;5m"), ("\x1b[M *%", "\x1b[M#+%")]
)
def test_a_press_waits_for_its_release(press, release):
    assert decoded(press) == decoded(release) == []
    assert decoded(press, release, release) == [Pointer(9, 4), Pointer(10, 4, is_down=False)]


def test_leftovers_of_a_split_sequence_do_not_act():
    assert decoded("\x1b", "[1;2H", "u") == ["esc", "u"]
    assert decoded("\x1b[1;", "2A") == ["shift+up"]


def test_unknown_sequences_are_one_key_each():
    assert decoded("\x1b[15;2~\x1b[1;5H\x1b[<2;3;4Mj") == ["other", "other", "j"]


def test_q_always_gets_through():
    assert decoded("\x1b[12q") == ["q"]
    assert decoded("\x1bq") == ["esc", "q"]


@pytest.mark.parametrize(
    ("code", "name"),
    [
        *[(450, "up"), (452, "left"), (454, "right"), (456, "down"), (259, "up")],
        *[(351, "shift+tab"), (459, "enter"), (343, "enter"), ("\r", "enter"), ("\n", "enter")],
        *[(263, "backspace"), ("\x1b", "esc"), ("\x03", "ctrl+c"), ("q", "q")],
    ],
)
def test_windows_keys(code, name):
    assert windows_key(code) == Key(name)


def test_a_windows_resize_is_no_key():
    assert windows_key(546) is None


def test_a_paste_is_one_piece_of_text_however_it_is_split():
    text = "q\x03\x1b[A\r\xc2\xa4"
    assert decoded(f"\x1b[200~{text}\x1b[201~u") == [Paste("q\x03\x1b[A\r¤"), "u"]
    assert decoded("\x1b", "[200~q", "n\x1b", "[201~") == ["esc", Paste("qn")]


def test_a_paste_may_stall_for_any_time():
    assert decoded("\x1b[200~q", *[""] * 400, "u\x1b[201~") == [Paste("qu")]


def test_ctrl_c_leaves_a_paste_whose_end_is_lost():
    assert decoded("\x1b[200~q", "\x03", "u") == ["ctrl+c", "u"]
    assert decoded("\x1b[200~q\x03\x1b[201~") == [Paste("q\x03")]


@pytest.mark.parametrize("cut", range(1, 9))
def test_a_huge_paste_is_cut_short_and_still_ends(cut):
    text, decoder = "\x1b[200~" + "*" * 10**6 + "\x1b[201~u", Decoder()
    assert decoder.feed(text[:-cut]) + decoder.feed(text[-cut:]) == [Paste("*" * 2**17), Key("u")]


@pytest.mark.parametrize(
    ("buttons", "events"),
    [
        (0x2, [Pointer(3, 4)]),
        (0x1, [Pointer(3, 4, False)]),
        (0x4, [Pointer(3, 4), Pointer(3, 4, False)]),
        (0x10000, [Key("wheel+up")]),
        (0x200000, [Key("wheel+down")]),
        (0x800, []),
    ],
    ids=["press", "release", "click", "wheel up", "wheel down", "right button"],
)
def test_the_mouse_on_windows(buttons, events):
    assert windows_mouse(3, 4, buttons) == events
