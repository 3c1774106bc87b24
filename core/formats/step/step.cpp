#include <fmt/format.h>

#include <BRepBndLib.hxx>
#include <Bnd_Box.hxx>
#include <Interface_Check.hxx>
#include <Interface_EntityIterator.hxx>
#include <Interface_Graph.hxx>
#include <OSD_Parallel.hxx>
#include <OSD_ThreadPool.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <STEPCAFControl_ExternFile.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <StepData_StepModel.hxx>
#include <StepShape_ConnectedFaceSet.hxx>
#include <StepShape_HArray1OfFace.hxx>
#include <StepShape_ManifoldSolidBrep.hxx>
#include <TCollection_HAsciiString.hxx>
#include <TDF_LabelSequence.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>
#include <TopExp_Explorer.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>
#include <fstream>

#include "core/base/utf8_path.h"
#include "core/formats/model_builder.h"
#include "core/formats/part21.h"
#include "core/formats/primitives.h"
#include "core/formats/readers.h"
#include "core/formats/step/shape_mesh.h"
#include "core/formats/text.h"

namespace clashpoint {
namespace step {
namespace {

using Shapes = XCAFDoc_ShapeTool;

/// In millimetres: inside the default tolerance of 0.05 mm, but coarser for what is too large to mesh so finely.
double deflectionFor(double size) { return std::clamp(size * 1e-5, 0.04, 0.8); }

/// Empty if it is one of the names that translators make up.
std::string nameOf(const TDF_Label& label) {
  Handle(TDataStd_Name) attribute;
  if (!label.FindAttribute(TDataStd_Name::GetID(), attribute)) return {};
  std::string name(trimmed(TCollection_AsciiString(attribute->Get()).ToCString()));
  for (const std::string_view madeUp : {"SOLID", "COMPOUND", "COMPSOLID", "SHELL", "FACE", "ASSEMBLY", "NONE"}) {
    if (name == madeUp) return {};
  }
  return name.starts_with("=>") || name.starts_with("NAUO") || name.starts_with("Open CASCADE STEP translator") ? ""
                                                                                                                : name;
}

/// OpenCASCADE's own iterators are deprecated in C++20.
std::vector<TDF_Label> listOf(const TDF_LabelSequence& labels) {
  std::vector<TDF_Label> list(labels.Size());
  for (int i = 0; i < labels.Size(); ++i) list[i] = labels(i + 1);
  return list;
}

class AssemblyWalk {
 public:
  AssemblyWalk(const Handle(TDocStd_Document) & document, const Input& input, ModelBuilder& builder)
      : input_(input), builder_(builder), colours_(XCAFDoc_DocumentTool::ColorTool(document->Main())) {
    const Handle(Shapes) shapes = XCAFDoc_DocumentTool::ShapeTool(document->Main());
    TDF_LabelSequence all;
    shapes->GetShapes(all);
    shapeCount_ = all.Size();
    shapes->GetFreeShapes(roots_);
  }

  /// Returns how many components have no faces.
  int addAll() {
    Bnd_Box box;
    for (const TDF_Label& root : listOf(roots_)) {
      // From the corners alone: the boxes of splines and of construction geometry can be far too large.
      for (TopExp_Explorer faces(Shapes::GetShape(root), TopAbs_FACE); faces.More(); faces.Next()) {
        for (TopExp_Explorer corner(faces.Current(), TopAbs_VERTEX); corner.More(); corner.Next())
          BRepBndLib::Add(corner.Current(), box);
      }
    }
    deflection_ = deflectionFor(std::sqrt(box.SquareExtent()));
    for (const TDF_Label& root : listOf(roots_)) add(root, kNoIndex, {}, input_.stem(), std::nullopt);
    return bodiless_;
  }

 private:
  struct Prototype {
    ModelBuilder::ShapeId shape;
    int faces;
    int lostFaces;
    bool coloured;
  };

  std::optional<Colour> colourOf(const TDF_Label& label) const {
    Quantity_ColorRGBA colour;
    if (!colours_->GetColor(label, XCAFDoc_ColorSurf, colour) && !colours_->GetColor(label, XCAFDoc_ColorGen, colour))
      return std::nullopt;
    Vec3 rgb{};
    colour.GetRGB().Values(rgb.x, rgb.y, rgb.z, Quantity_TOC_sRGB);
    return colourFrom(rgb.x, rgb.y, rgb.z, colour.Alpha());
  }

  /// `instance` is a component of an assembly, or a shape that stands alone.
  void add(const TDF_Label& instance, std::uint32_t parent, const Affine& outer, const std::string& parentName,
           std::optional<Colour> inherited) {
    TDF_Label product = instance;
    const bool placed = Shapes::GetReferredShape(instance, product);
    const Affine transform = placed ? outer * toAffine(Shapes::GetLocation(instance)) : outer;
    std::string name = nameOf(product);
    if (name.empty()) name = nameOf(instance);
    if (name.empty()) name = parentName;
    const std::uint32_t node = builder_.addNode(parent, name);
    const std::optional<Colour> own = placed ? colourOf(instance) : std::nullopt;

    if (Shapes::IsAssembly(product)) {
      TDF_LabelSequence components;
      Shapes::GetComponents(product, components);
      if (const auto colour = own ? own : colourOf(product)) inherited = colour;
      for (const TDF_Label& component : listOf(components)) add(component, node, transform, name, inherited);
      return;
    }
    const Prototype& prototype = prototypeOf(product);
    if (prototype.faces == 0) {
      ++bodiless_;
    } else if (prototype.lostFaces == prototype.faces) {
      builder_.skip("None of its faces could be meshed.");
    } else {
      builder_.place(prototype.shape, transform, 0, own || prototype.coloured ? own : inherited);
      if (prototype.lostFaces == 0) return;
      builder_.skip(fmt::format("{} of its {} faces could not be meshed. The rest of it is checked.",
                                prototype.lostFaces, prototype.faces));
    }
  }

  const Prototype& prototypeOf(const TDF_Label& product) {
    if (const auto known = prototypes_.find(product.Tag()); known != prototypes_.end()) return known->second;
    ProgressRelay progress([&](double done) {
      input_.progress(0.5 + 0.5 * (static_cast<double>(prototypes_.size()) + done) / shapeCount_);
    });
    FaceColours faceColours;
    TDF_LabelSequence pieces;
    Shapes::GetSubShapes(product, pieces);
    for (const TDF_Label& piece : listOf(pieces)) {
      const auto colour = colourOf(piece);
      const TopoDS_Shape shape = Shapes::GetShape(piece);
      for (TopExp_Explorer face(shape, TopAbs_FACE); colour && face.More(); face.Next()) {
        if (shape.ShapeType() == TopAbs_FACE || !faceColours.IsBound(face.Current()))
          faceColours.Bind(face.Current(), *colour);
      }
    }
    ShapeMesh meshed =
        meshShape(Shapes::GetShape(product), deflection_, faceColours, colourOf(product).value_or(Colour{}), progress);
    builder_.model().meshingError = std::max(builder_.model().meshingError, meshed.error * metresPer(Unit::Millimetre));
    const bool coloured = !meshed.mesh.colours.empty();
    return prototypes_[product.Tag()] = {builder_.addShape(std::move(meshed.mesh)), meshed.faces, meshed.lostFaces,
                                         coloured};
  }

  const Input& input_;
  ModelBuilder& builder_;
  Handle(XCAFDoc_ColorTool) colours_;
  TDF_LabelSequence roots_;
  int shapeCount_ = 0;
  double deflection_ = 0;
  std::map<int, Prototype> prototypes_;
  int bodiless_ = 0;
};

/// OpenCASCADE leaves out the solids and faces that it cannot build, and goes on.
void listLostSolids(const STEPControl_Reader& reader, ModelBuilder& builder) {
  const Handle(StepData_StepModel) entities = reader.StepModel();
  const Handle(Transfer_TransientProcess) transfer = reader.WS()->TransferReader()->TransientProcess();
  for (int i = 1; i <= entities->NbEntities(); ++i) {
    const auto solid = Handle(StepShape_ManifoldSolidBrep)::DownCast(entities->Value(i));
    if (solid.IsNull() || !reader.WS()->Graph().Sharings(solid).More()) continue;
    const std::string name = fmt::format("Solid #{} {}", entities->IdentLabel(solid),
                                         solid->Name().IsNull() ? "" : solid->Name()->ToCString());
    if (TransferBRep::ShapeResult(transfer, solid).IsNull() || solid->Outer().IsNull() ||
        solid->Outer()->CfsFaces().IsNull()) {
      builder.addSkipped(name, "OpenCASCADE could not build it.");
      continue;
    }
    int lost = 0;
    for (int k = 1; k <= solid->Outer()->NbCfsFaces(); ++k) {
      const Handle(StepShape_Face) face = solid->Outer()->CfsFacesValue(k);
      lost += face.IsNull() || !transfer->IsBound(face) ? 1 : 0;
    }
    if (lost > 0)
      builder.addSkipped(name, fmt::format("{} of its faces could not be built. The rest of it is checked.", lost));
  }
}

/// OpenCASCADE builds what it can around an entity that the file lacks, and a solid may go with it.
void listBrokenReferences(const StepData_StepModel& entities, ModelBuilder& builder) {
  const Handle(Interface_Check) & check = entities.GlobalCheck();
  for (int i = 1; i <= check->NbFails(); ++i) {
    if (!std::string_view(check->CFail(i)).starts_with("Unresolved")) continue;
    return builder.addSkipped("Missing entities",
                              "The file refers to entities that it lacks, so parts may be missing.");
  }
}

/// The path of a file that OpenCASCADE can read: it stumbles over a byte order mark.
std::filesystem::path readableSource(const Input& input, std::string_view bytes) {
  const std::string_view text = wholePart21(bytes, "STEP");
  if (withoutBom(bytes).size() == bytes.size()) return input.path();
  std::filesystem::create_directories(input.scratch);
  std::filesystem::permissions(input.scratch, std::filesystem::perms::owner_all);
  std::filesystem::path copy = input.scratch / "model.step";
  std::ofstream(copy, std::ios::binary) << text << '\n';
  return copy;
}

Reading read(Input& input) {
  OSD_Parallel::SetUseOcctThreads(true);
  OSD_ThreadPool::DefaultPool(static_cast<int>(input.threads));
  ModelBuilder builder({metresPer(Unit::Millimetre)});
  builder.model().source = Source::Step;

  std::string bytes = input.bytes();
  const std::filesystem::path source = readableSource(input, bytes);
  const bool tessellated = bytes.find("TRIANGULATED_FACE") != std::string::npos;
  std::string().swap(bytes);

  STEPCAFControl_Reader reader;
  reader.SetLayerMode(false);
  reader.SetPropsMode(false);
  reader.SetGDTMode(false);
  reader.SetMatMode(false);
  reader.SetViewMode(false);
  if (reader.ReadFile(toUtf8(source).c_str()) != IFSelect_RetDone) refuseDamaged("it is not valid STEP");
  Handle(TDocStd_Document) document = new TDocStd_Document("BinXCAF");
  ProgressRelay progress([&](double done) { input.progress(0.1 + 0.4 * done); });
  reader.Transfer(document, progress.Start());

  const int bodiless = AssemblyWalk(document, input, builder).addAll();
  if (tessellated && (bodiless > 0 || builder.model().parts.empty())) {
    builder.addSkipped("Tessellated parts",
                       "They are given as triangles alone. Export with exact surfaces, or as glTF.");
  } else if (bodiless > 0) {
    builder.model().notes.push_back(fmt::format("{} of its components have no faces, and are not checked.", bodiless));
  }
  listLostSolids(reader.Reader(), builder);
  listBrokenReferences(*reader.Reader().StepModel(), builder);
  for (std::remove_cvref_t<decltype(reader.ExternFiles())>::Iterator files(reader.ExternFiles()); files.More();
       files.Next()) {
    const Handle(STEPCAFControl_ExternFile) & file = files.Value();
    const std::string name = file->GetName()->ToCString();
    try {
      const auto text = input.sideFile(name);
      if (text) wholePart21(*text, "STEP");
      if (!file->GetTransferStatus()) throw Unreadable("is missing or unreadable.");
    } catch (const Unreadable& error) {
      builder.addSkipped(name, fmt::format("This file, which the assembly refers to, {}", error.what()));
    }
  }
  return builder.finish();
}

}  // namespace
}  // namespace step

Reading readStep(Input& input) {
  try {
    return step::read(input);
  } catch (const Standard_Failure& failure) {
    refuseDamaged(fmt::format("OpenCASCADE gave up on it ({})", failure.GetMessageString()));
  }
}

}  // namespace clashpoint
