import docx

from data import SAMPLES
from data.warehouse.reviews import latest_reviews
from flows.exports import make_portfolio
from tests.export.revisions import W, stories


def test_export_works_on_stored_reviews_after_the_input_is_gone(cli, warehouse, tmp_path):
    assert cli("export", "--out", tmp_path / "none").returncode == 2

    contract, document = tmp_path / "harsh.docx", docx.Document()
    for line in (SAMPLES / "harsh_saas.txt").read_text(encoding="utf-8").splitlines():
        document.add_paragraph(line)
    for author in ("Finance", "Vendor counsel"):
        document.add_comment(document.paragraphs[0].runs, "A note.", author)
    document.save(contract)
    assert cli("review", contract).returncode == 0
    contract.unlink()

    result = cli("export", "harsh", "--out", tmp_path / "out", "--keep-comments-by", "Vendor counsel")
    assert result.returncode == 0
    assert "left out of the redline: 1 by Finance." in result.stderr
    redline = tmp_path / "out" / "outbound" / "harsh.redline.docx"
    assert stories(redline.read_bytes())["word/document.xml"].find(f".//{W}ins") is not None
    assert "Vendor counsel" in {comment.author for comment in docx.Document(redline).comments}

    with warehouse.transaction() as db:
        review_ids = [row["review_id"] for row in latest_reviews(db)]
    assert make_portfolio(warehouse, review_ids)[".csv"] == (tmp_path / "out" / "portfolio.csv").read_bytes()
