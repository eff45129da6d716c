"""A Word file with what editors' files have, and readers that share no code with the product."""

import io
import zipfile

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, nsmap
from lxml import etree

_W = nsdecls("w")
_BY = 'w:author="Redaktör" w:date="2020-01-01T00:00:00Z"'


def _run(text, tag="t"):
    return f'<w:r><w:{tag} xml:space="preserve">{text}</w:{tag}></w:r>'


def _field(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def report(paragraphs=()):
    document = docx.Document()
    document.add_heading("Beslut")
    split = document.add_paragraph("Du ")
    split.add_run("erhål").bold = True
    split.add_run("ler").bold = True
    split.add_run(" ett kvitto.")
    document.add_paragraph("Ansökan prövas av nämnden.")
    note = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    for content in (
        _run("Frågan avgörs av styrelsen") + note + _run("."),
        _run("Du skall läsa ")
        + f'<w:hyperlink w:anchor="a">{_run("vad du skall göra")}</w:hyperlink>'
        + _run("."),
        _run("Vi skall svara")
        + f'<w:del w:id="7" {_BY}>{_run(" sent", "delText")}</w:del>'
        + f'<w:ins w:id="8" {_BY}>{_run(" när vi skall ringa")}</w:ins>'
        + _run("."),
        _field("begin")
        + _run("QUOTE x", "instrText")
        + _field("separate")
        + _run("Hon skall gå.")
        + _field("end"),
    ):
        document.element.body.insert(-1, parse_xml(f"<w:p {_W}>{content}</w:p>"))
    table = document.add_table(2, 2, "Table Grid")
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Hyran skall betalas nu."
    table.cell(1, 0).text = "Skall"
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    footnote = f'<w:footnote w:id="2"><w:p>{_run("Den skall mötas i maj.")}</w:p></w:footnote>'
    notes = f"<w:footnotes {_W}>{footnote}</w:footnotes>".encode()
    part = Part(
        PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes, document.part.package
    )
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def paragraphs(data, reject=False):
    """Return each paragraph's text, with swesimp's tracked changes accepted or rejected."""
    ours = "[@w:author='swesimp']"
    shown = (
        f".//w:t[not(ancestor::w:ins{ours})] | .//w:del{ours}//w:delText" if reject else ".//w:t"
    )
    roots = [
        etree.fromstring(parts(data)[f"word/{name}.xml"]) for name in ("document", "footnotes")
    ]
    found = (p for root in roots for p in root.iterfind(".//w:p", nsmap))
    return ["".join(t.text for t in p.xpath(shown, namespaces={"w": nsmap["w"]})) for p in found]
