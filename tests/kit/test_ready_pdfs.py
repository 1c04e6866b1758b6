from io import BytesIO

import pytest
from pypdf import PdfReader

from docs import write_pdfs


def pages(pdf):
    """What is drawn, since the compressed bytes differ between builds of zlib."""
    return [(page.mediabox, page.get_contents().get_data()) for page in PdfReader(BytesIO(pdf)).pages]


@pytest.mark.parametrize("paper", write_pdfs.PAPERS)
@pytest.mark.parametrize("book", write_pdfs.BOOKS)
def test_a_ready_pdf_is_what_the_print_command_would_make(book, paper):
    ready = write_pdfs.path_of(book, paper).read_bytes()
    current = pages(ready) == pages(write_pdfs.bytes_of(book, paper))  # a diff of the two would take minutes
    assert current, "run python docs/write_pdfs.py"
