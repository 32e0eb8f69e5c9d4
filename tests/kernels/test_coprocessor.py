import random

import pytest

import cmsim
from kernels.test_ciphers import reference
from kernels.test_designs import MASK

CIPHERS = {"aes-128": 16, "3des": 8, "rc4": 1, "idea": 8, "blowfish": 8}


@pytest.mark.parametrize("processors", [1, 3, 8])
def test_interleaved_sessions_return_correct_ciphertext(processors):
    source, device = random.Random(processors), cmsim.Coprocessor("cm-3wc", processors)
    key, streams = bytes(range(16)), {}
    for name, block in CIPHERS.items():
        iv, plain = source.randbytes(block) if block > 1 else None, source.randbytes(320)
        device.create_session(("create", name), name, name, key, iv=iv)
        secret = reference(name, key, iv, plain)
        streams[name, "encrypt"], streams[name, "decrypt"] = (plain, secret), (secret, plain)
    sent, expected = dict.fromkeys(streams, 0), {}
    while unfinished := [it for it in streams if sent[it] < 320]:
        name, action = stream = source.choice(unfinished)
        part = slice(sent[stream], sent[stream] + 16 * source.randint(1, 5))
        getattr(device, action)((stream, part.start), name, streams[stream][0][part])
        expected[stream, part.start], sent[stream] = streams[stream][1][part], part.stop
    responses = device.run()
    assert not any(it.error for it in responses)
    assert {it.tag: it.data for it in responses if it.data} == expected
    assert len({it.element for it in responses}) > 1 or processors == 1


def test_contexts_load_on_a_change_and_short_requests_overtake():
    device = cmsim.Coprocessor({"name": "mine", "clock": "1GHz", "kernels": [MASK]}, 2, context_load="100ns")
    for session in "abc":
        device.create_session(session, session, "mask", b"\1\0\0\0")
    assert [it.context_bytes for it in device.run()] == [4, 4, 4]
    for tag, session, size in [(1, "a", 400), (2, "b", 4), (3, "b", 4), (4, "c", 4)]:
        device.encrypt(tag, session, bytes(size))
    # A block takes 9 cycles, and 100 take 306. Request 3 enters the InQ only after 2, and so behind 4.
    seen = [(it.tag, round(1000 * it.finished_us), it.context_loaded) for it in device.run()]
    assert seen == [(2, 109, True), (4, 218, True), (3, 327, True), (1, 406, True)]
    device.encrypt(5, "a", bytes(4))
    assert not device.run()[0].context_loaded


def test_refused_requests_change_nothing():
    device, key = cmsim.Coprocessor(), bytes(16)
    device.encrypt(1, "s", bytes(16))
    device.create_session(2, "s", "aes", bytes(5))
    device.create_session(3, "s", "aes", key, iv=key)
    device.create_session(4, "s", "rc4", key)
    device.encrypt(5, "s", bytes(15))
    device.encrypt(6, "s", bytes(16))
    device.delete_session(7, "s")
    device.decrypt(8, "s", bytes(16))
    with pytest.raises(cmsim.InputError, match="tag 8 is in use"):
        device.delete_session(8, "s")
    responses = device.run()
    assert [it.tag for it in responses if it.error] == [1, 2, 4, 5, 8]
    assert responses[5].data == reference("aes", key, key, bytes(16))


def test_a_loaded_program_serves_later_sessions():
    device = cmsim.Coprocessor(processors=2)
    device.load_program("bad", MASK.replace("output=fe", "output=00"))
    device.create_session("early", 1, "mask", b"abcd")
    device.load_program("good", MASK)
    device.create_session("late", 2, "mask", b"abcd")
    device.encrypt("data", 2, bytes(8))
    responses = {it.tag: it for it in device.run()}
    assert "vector 1 gives" in responses["bad"].error
    assert "unknown cipher" in responses["early"].error
    assert responses["data"].data == b"abcdabcd"
