import pytest

from cmsim_traces.errors import InputError
from cmsim_traces.loading import load_trace
from cmsim_traces.read_options import ReadOptions


@pytest.fixture
def read(tmp_path):
    """Load text or bytes from a file whose name gives no hint of its format."""

    def read(content, **options):
        path = tmp_path / "sample"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_trace(path, ReadOptions(**options))

    return read


@pytest.fixture
def refusal(read, tmp_path):
    """The reason a file is refused, which must be one line that starts with its name."""

    def refusal(content, **options):
        with pytest.raises(InputError) as caught:
            read(content, **options)
        (line,) = str(caught.value).splitlines()
        assert line.startswith(f"{tmp_path / 'sample'}: ")
        return line.split(": ", 1)[1]

    return refusal
