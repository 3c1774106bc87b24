#include <BRepAlgoAPI_Cut.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <Quantity_Color.hxx>
#include <STEPCAFControl_Writer.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include "tests/load/fixture.h"
#include "tests/load/writers.h"

namespace clashpoint {
namespace {

/// An assembly named "Machine", in millimetres.
class Assembly {
 public:
  Assembly() {
    Message::DefaultMessenger()->ChangePrinters().Clear();
    TDataStd_Name::Set(root_, "Machine");
  }

  TDF_Label define(const std::string& name, const TopoDS_Shape& shape) {
    const TDF_Label product = shapes_->AddShape(shape, false);
    TDataStd_Name::Set(product, TCollection_ExtendedString(name.c_str(), true));
    return product;
  }

  void place(const TDF_Label& product, const Vec3& at = Vec3(0), double turn = 0) {
    gp_Trsf transform;
    transform.SetRotation(gp::OZ(), turn);
    transform.SetTranslationPart({at.x, at.y, at.z});
    shapes_->AddComponent(root_, product, transform);
  }

  void paint(const TDF_Label& product, Quantity_NameOfColor colour) {
    XCAFDoc_DocumentTool::ColorTool(document_->Main())->SetColor(product, Quantity_Color(colour), XCAFDoc_ColorSurf);
  }

  std::string text() {
    shapes_->UpdateAssemblies();
    STEPCAFControl_Writer writer;
    writer.Transfer(document_);
    return writers::savedBytes("step", [&](const std::string& path) { writer.Write(path.c_str()); });
  }

 private:
  Handle(TDocStd_Document) document_ = new TDocStd_Document("BinXCAF");
  Handle(XCAFDoc_ShapeTool) shapes_ = XCAFDoc_DocumentTool::ShapeTool(document_->Main());
  TDF_Label root_ = shapes_->NewShape();
};

using Step = LoadTest;

TEST_F(Step, KeepsTheTreeNamesColoursAndInstances) {
  Assembly assembly;
  const TDF_Label bolt = assembly.define("Schraube Ø6", BRepPrimAPI_MakeBox(10, 20, 30));
  assembly.paint(bolt, Quantity_NOC_RED);
  assembly.place(bolt);
  assembly.place(bolt, {100, 0, 0}, std::acos(0.0));
  const auto model = load("a.stp", replaced(assembly.text(), ".MILLI.", ".CENTI."));
  EXPECT_EQ(model->source, Source::Step);
  EXPECT_THAT(partIds(*model), ElementsAre("Machine/Schraube Ø6", "Machine/Schraube Ø6 #2"));
  EXPECT_TRUE(spans(boxOf(*model, 1), {0.8, 0, 0}, {1, 0.1, 0.3}));
  ASSERT_THAT(model->meshes, SizeIs(1));
  EXPECT_EQ(model->meshes[0].colourOf(0), (Colour{255, 0, 0}));
}

TEST_F(Step, ALeafNamedSolidTakesItsParentsName) {
  Assembly assembly;
  assembly.place(assembly.define("SOLID", BRepPrimAPI_MakeBox(1, 1, 1)));
  EXPECT_THAT(partNames(*load("a.stp", assembly.text())), ElementsAre("Machine"));
}

TEST_F(Step, AShaftInABoreOfItsOwnSizeTouchesAndALargerOneClashes) {
  for (const double radius : {1.5, 12.0, 400.0, 9000.0}) {
    for (const double oversize : {0.0, 0.2 + radius / 3000}) {
      Assembly assembly;
      const TopoDS_Shape hub = BRepPrimAPI_MakeCylinder(2 * radius, radius);
      assembly.place(assembly.define("Hub", BRepAlgoAPI_Cut(hub, BRepPrimAPI_MakeCylinder(radius, radius).Shape())));
      assembly.place(assembly.define("Shaft", BRepPrimAPI_MakeCylinder(radius + oversize, 3 * radius)), {0, 0, -radius},
                     0.37);
      const std::vector<Clash> clashes = clashesIn({load("a.stp", assembly.text())});
      ASSERT_THAT(clashes, SizeIs(1));
      EXPECT_EQ(clashes[0].kind, oversize > 0 ? Kind::Hard : Kind::Touch) << radius;
    }
  }
}

TEST_F(Step, TheMeshingErrorIsWhatTheTrianglesShow) {
  Assembly assembly;
  assembly.place(assembly.define("Ball", BRepPrimAPI_MakeSphere(20)));
  const auto model = load("a.stp", assembly.text());
  const Mesh& mesh = model->meshes[0];
  double deepest = 0;
  for (const auto [a, b, c] : mesh.triangles) {
    deepest = std::max(deepest, 20_mm - length(model->parts[0].placement *
                                               ((mesh.vertices[a] + mesh.vertices[b] + mesh.vertices[c]) / 3.0)));
  }
  EXPECT_GT(model->meshingError, 0.95 * deepest);
  EXPECT_LE(model->meshingError, 0.05_mm);
}

TEST_F(Step, ASolidOrFaceThatCannotBeBuiltIsListed) {
  const std::string text = writers::step(writers::twoPipes());
  for (const std::string_view entity : {"= CLOSED_SHELL(", "= ADVANCED_FACE(", "= PLANE(", "= MANIFOLD_SOLID_BREP("}) {
    std::string damaged = text;
    const std::size_t begin = damaged.rfind('#', damaged.rfind(entity));
    damaged.erase(begin, damaged.find(';', begin) + 1 - begin);
    const LoadResult result = loadModels(std::array{ModelFile{write("a.stp", damaged)}}, loadOptions).front();
    EXPECT_TRUE(result.model ? !result.model->skipped.empty() : result.error.find("damaged") != std::string::npos)
        << entity << result.error;
  }
}

}  // namespace

std::string writers::step(const Boxes& boxes) {
  Assembly assembly;
  for (const auto& [name, box] : boxes) {
    const Vec3 size = box.size() * 1000.0;
    assembly.place(assembly.define(name, BRepPrimAPI_MakeBox(size.x, size.y, size.z)), box.low * 1000.0);
  }
  return assembly.text();
}

}  // namespace clashpoint
