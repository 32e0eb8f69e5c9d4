"""From a file's bytes to its text: encodings, and Zstandard's frames."""

import struct

import pytest

from cmsim.support.text_files import decoded
from cmsim_traces.readers.compression import zstd

CSV = "time (µs),session,bytes\n1,é,5\n3,è,6\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("text", ["goal: p99 < 5µs\n", "tick: 5µs", "name: “café” 5€\r\n", "name: café", ""])
def test_a_short_file_keeps_its_text(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_at_the_end_of_a_long_file_decides(encoding):
    text = "# the load at noon\n" * 20_000 + "tick: 5µs\n"
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_stray_byte_leaves_the_rest_of_a_trace_in_utf_8(read, mark):
    trace = read(mark + CSV.encode() + b"4,\xff,7\n")
    assert (trace.resolution, trace.time.tolist(), trace.info.sessions) == (10**6, [0, 2, 3], 3)


@pytest.mark.parametrize("shift", range(3))
def test_a_character_may_straddle_the_end_of_the_sample(read, shift):
    trace = read(CSV + "4," + "x" * shift + "語" * 200 + ",7\n")
    assert (trace.resolution, trace.time.tolist()) == (10**6, [0, 2, 3])


def test_a_dos_end_of_file_mark_does_not_make_a_trace_binary(read):
    assert read("time,bytes\n1,5\n\x1a").info.bytes == 5


def test_a_nul_does_not_make_a_trace_with_a_byte_order_mark_binary(read):
    assert read("\ufefftime,bytes\n1,5\n\0\n", skip_bad_lines=True).info.bytes == 5


def test_binary_records_that_would_decode_as_utf_16_are_not_text(read):
    record = struct.pack(">4I4B", 0x35787878, 0x61626364, 0x65666768, 0x696A6B6C, 0, 66, 1, 33)
    assert read(record * 20).format == "wc98"


def test_zstandard_may_have_skippable_frames(read):
    skippable = bytes.fromhex("502a4d18 03000000 010203")
    content = CSV.encode()
    assert read(zstd.compress(content[:9]) + skippable + zstd.compress(content[9:])).info == read(CSV).info


def test_zstandard_that_is_cut_or_damaged_after_a_whole_frame_is_refused(refusal):
    frame = zstd.compress(CSV.encode())
    for kept in range(1, len(frame)):
        assert "cut short at byte" in refusal(frame + frame[:kept])
    assert "damaged" in refusal(frame + b"not a frame")
