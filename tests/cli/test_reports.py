import csv
import struct
import zipfile
from xml.etree import ElementTree

from support import CliTest

NAMES = ["=1+1", "<script>alert(1)</script>", '风管, "A" & B', "@SUM(A1)"]
SHEET = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"


class Reports(CliTest):
    def write(self, report: str, *options: str) -> None:
        self.check(self.cubes("a.obj", dict(zip(NAMES, (0, 0.97, 5, 5.5)))), "-o", report, *options)

    def test_json_keeps_names(self) -> None:
        report = self.check(self.cubes("a.obj", dict(zip(NAMES, (0, 0.5, 5, 5.97)))))
        self.assertEqual([row[side]["name"] for row in report["clashes"] for side in "ab"], NAMES)

    def test_csv_opens_in_excel_as_text(self) -> None:
        self.write("r.CSV")
        self.assertTrue((self.folder / "r.CSV").read_bytes().startswith(b"\xef\xbb\xbfId,"))
        with (self.folder / "r.CSV").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file, strict=True))
        self.assertEqual([(row["A name"], row["B name"]) for row in rows],
                         [(NAMES[2], "'@SUM(A1)"), ("'=1+1", NAMES[1])])
        self.assertAlmostEqual(float(rows[1]["Depth (mm)"]), 30, delta=0.32)
        self.assertEqual(rows[1]["Tolerance (mm)"], "0.05")
        self.assertIn("Coverage: 4 of 4 checked", list(rows[0])[-1])

    def test_xlsx_holds_names_as_text_and_no_formula(self) -> None:
        self.write("r.xlsx")
        with zipfile.ZipFile(self.folder / "r.xlsx") as book:
            sheets = [ElementTree.fromstring(book.read(f"xl/worksheets/sheet{number}.xml")) for number in range(1, 5)]
        texts = {cell.text for sheet in sheets for cell in sheet.iter(f"{SHEET}t")}
        self.assertLessEqual({*NAMES, "4 of 4 checked", "Everything: tolerance 0.05 mm"}, texts)
        self.assertEqual([cell for sheet in sheets for cell in sheet.iter(f"{SHEET}f")], [])

    def test_xlsx_does_not_take_a_name_for_its_own_markup(self) -> None:
        name = "<r><t>Beam</r>"
        self.check(self.cubes("a.obj", {name: 0, "Pipe\uffff": 0.5}), "-o", "r.xlsx")
        with zipfile.ZipFile(self.folder / "r.xlsx") as book:
            self.assertIn(name, ElementTree.fromstring(book.read("xl/worksheets/sheet3.xml")).itertext())

    def test_html_is_one_file_in_which_names_are_no_markup(self) -> None:
        self.check(self.cubes("<b>&.obj", {NAMES[1]: 0, "<!--": 0.5}), "-o", "r.html")
        page = (self.folder / "r.html").read_text(encoding="utf-8")
        self.assertIn("<h1>&lt;b&gt;&amp;.obj</h1>", page)
        for forbidden in (NAMES[1], "<!--", "<b>", "http://", "https://"):
            self.assertNotIn(forbidden, page)

    def test_bcf_has_a_topic_for_each_group_with_a_camera_on_the_clash(self) -> None:
        model = self.cubes("a.obj", {"2O2Fr$t4X7Zf8NOew3FKRH": 155000, "<Pipe>": 155000.97})
        folders = set()
        for version in ("2.1", "3.0"):
            self.check(model, "-o", "r.bcf", "--bcf-version", version)
            with zipfile.ZipFile(self.folder / "r.bcf") as archive:
                (folder,) = {name.split("/")[0] for name in archive.namelist() if "/" in name}
                self.assertEqual(ElementTree.fromstring(archive.read("bcf.version")).get("VersionId"), version)
                markup = ElementTree.fromstring(archive.read(f"{folder}/markup.bcf"))
                view = ElementTree.fromstring(archive.read(f"{folder}/viewpoint.bcfv"))
                snapshot = archive.read(f"{folder}/snapshot.png")
            self.assertEqual(struct.unpack(">4sII", snapshot[12:24]), (b"IHDR", 480, 360))
            folders.add(folder)
            self.assertEqual([topic.get("Guid") for topic in markup.iter("Topic")], [folder])
            self.assertIn("Coverage: 2 of 2 checked", markup.findtext("Topic/Description", ""))
            selected = view.findall(".//Selection/*")
            self.assertEqual([(part.get("IfcGuid"), part.findtext("AuthoringToolId")) for part in selected],
                             [("2O2Fr$t4X7Zf8NOew3FKRH", None), (None, "<Pipe>")])
            eye, direction = ([float(axis.text or "") for axis in view.findall(f".//{name}/*")]
                              for name in ("CameraViewPoint", "CameraDirection"))
            along = (155000.985 - eye[0]) / direction[0]
            self.assertGreater(along, 0)
            for axis in (1, 2):
                self.assertAlmostEqual(eye[axis] + along * direction[axis], 0.5, delta=0.05)
        self.assertEqual(len(folders), 1)
