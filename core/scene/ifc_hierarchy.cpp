#include "core/scene/ifc_hierarchy.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>

namespace clashpoint {
namespace {

struct Family {
  std::string_view parent;
  std::string_view children;
};

// The three schemas together, without "Ifc". 4x3 renames BuildingElement to BuiltElement, so each has both's children.
constexpr Family kFamilies[] = {
    {"Beam", "BeamStandardCase"},
    {"BuildingElement",
     "Beam Bearing BuildingElementComponent BuildingElementProxy Chimney Column Course Covering CurtainWall "
     "DeepFoundation Door EarthworksElement Footing Kerb Member MooringDevice NavigationElement Pavement Pile Plate "
     "Rail Railing Ramp RampFlight Roof ShadingDevice Slab Stair StairFlight TrackElement Wall Window"},
    {"BuildingElementComponent", "BuildingElementPart ReinforcingElement"},
    {"BuiltElement",
     "Beam Bearing BuildingElementComponent BuildingElementProxy Chimney Column Course Covering CurtainWall "
     "DeepFoundation Door EarthworksElement Footing Kerb Member MooringDevice NavigationElement Pavement Pile Plate "
     "Rail Railing Ramp RampFlight Roof ShadingDevice Slab Stair StairFlight TrackElement Wall Window"},
    {"Column", "ColumnStandardCase"},
    {"DeepFoundation", "CaissonFoundation Pile"},
    {"DistributionControlElement",
     "Actuator Alarm Controller FlowInstrument ProtectiveDeviceTrippingUnit Sensor UnitaryControlElement"},
    {"DistributionElement", "DistributionControlElement DistributionFlowElement"},
    {"DistributionFlowElement",
     "DistributionChamberElement EnergyConversionDevice FlowController FlowFitting FlowMovingDevice FlowSegment "
     "FlowStorageDevice FlowTerminal FlowTreatmentDevice"},
    {"Door", "DoorStandardCase"},
    {"EarthworksElement", "EarthworksFill ReinforcedSoil"},
    {"EdgeFeature", "ChamferEdgeFeature RoundedEdgeFeature"},
    {"Element",
     "BuildingElement BuiltElement CivilElement DistributionElement ElectricalElement ElementAssembly ElementComponent "
     "EquipmentElement FeatureElement FurnishingElement GeographicElement GeotechnicalElement TransportElement "
     "TransportationDevice VirtualElement"},
    {"ElementComponent",
     "BuildingElementPart DiscreteAccessory Fastener ImpactProtectionDevice MechanicalFastener ReinforcingElement Sign "
     "VibrationDamper VibrationIsolator"},
    {"EnergyConversionDevice",
     "AirToAirHeatRecovery Boiler Burner Chiller Coil Condenser CooledBeam CoolingTower ElectricGenerator "
     "ElectricMotor Engine EvaporativeCooler Evaporator HeatExchanger Humidifier MotorConnection SolarDevice "
     "Transformer TubeBundle UnitaryEquipment"},
    {"ExternalSpatialStructureElement", "ExternalSpatialElement"},
    {"Facility", "Bridge Building MarineFacility Railway Road"},
    {"FacilityPart", "BridgePart FacilityPartCommon MarinePart RailwayPart RoadPart"},
    {"Fastener", "MechanicalFastener"},
    {"FeatureElement", "FeatureElementAddition FeatureElementSubtraction SurfaceFeature"},
    {"FeatureElementAddition", "ProjectionElement"},
    {"FeatureElementSubtraction", "EarthworksCut EdgeFeature OpeningElement VoidingFeature"},
    {"FlowController",
     "AirTerminalBox Damper DistributionBoard ElectricDistributionBoard ElectricDistributionPoint ElectricTimeControl "
     "FlowMeter ProtectiveDevice SwitchingDevice Valve"},
    {"FlowFitting", "CableCarrierFitting CableFitting DuctFitting JunctionBox PipeFitting"},
    {"FlowMovingDevice", "Compressor Fan Pump"},
    {"FlowSegment", "CableCarrierSegment CableSegment ConveyorSegment DuctSegment PipeSegment"},
    {"FlowStorageDevice", "ElectricFlowStorageDevice Tank"},
    {"FlowTerminal",
     "AirTerminal AudioVisualAppliance CommunicationsAppliance ElectricAppliance FireSuppressionTerminal Lamp "
     "LightFixture LiquidTerminal MedicalDevice MobileTelecommunicationsAppliance Outlet SanitaryTerminal Signal "
     "SpaceHeater StackTerminal WasteTerminal"},
    {"FlowTreatmentDevice", "DuctSilencer ElectricFlowTreatmentDevice Filter Interceptor"},
    {"FurnishingElement", "Furniture SystemFurnitureElement"},
    {"GeotechnicalAssembly", "Borehole Geomodel Geoslice"},
    {"GeotechnicalElement", "GeotechnicalAssembly GeotechnicalStratum"},
    {"LinearElement", "AlignmentCant AlignmentHorizontal AlignmentSegment AlignmentVertical"},
    {"LinearPositioningElement", "Alignment"},
    {"Member", "MemberStandardCase"},
    {"OpeningElement", "OpeningStandardCase"},
    {"Plate", "PlateStandardCase"},
    {"Port", "DistributionPort"},
    {"PositioningElement", "Grid LinearPositioningElement Referent"},
    {"Product",
     "Annotation Element Grid LinearElement Port PositioningElement Proxy SpatialElement SpatialStructureElement"},
    {"ReinforcingElement", "ReinforcingBar ReinforcingMesh Tendon TendonAnchor TendonConduit"},
    {"Slab", "SlabElementedCase SlabStandardCase"},
    {"SpatialElement", "ExternalSpatialStructureElement SpatialStructureElement SpatialZone"},
    {"SpatialStructureElement", "Building BuildingStorey Facility FacilityPart Site Space"},
    {"TransportationDevice", "TransportElement Vehicle"},
    {"Wall", "WallElementedCase WallStandardCase"},
    {"Window", "WindowStandardCase"},
};

}  // namespace

std::vector<std::string> classAndAncestors(std::string_view type) {
  if (type.empty()) return {};
  std::vector<std::string> line{std::string(type)};
  for (std::size_t i = 0; i < line.size() && line[i].starts_with("Ifc"); ++i) {
    const std::string word = fmt::format(" {} ", line[i].substr(3));
    for (const auto& [parent, children] : kFamilies) {
      if (fmt::format(" {} ", children).find(word) == std::string::npos) continue;
      std::string ancestor = fmt::format("Ifc{}", parent);
      if (std::ranges::count(line, ancestor) == 0) line.push_back(std::move(ancestor));
    }
  }
  return line;
}

std::string spelledClass(std::string_view capitals) {
  static const auto spellings = [] {
    std::unordered_map<std::string, std::string> byCapitals;
    for (const Family& family : kFamilies) {
      std::istringstream names{std::string(family.children)};
      for (std::string name; names >> name;) {
        std::string key = "IFC" + name;
        std::ranges::transform(key, key.begin(),
                               [](char letter) { return letter >= 'a' ? letter - 'a' + 'A' : letter; });
        byCapitals[key] = "Ifc" + name;
      }
    }
    return byCapitals;
  }();
  const auto found = spellings.find(std::string(capitals));
  return found == spellings.end() ? std::string(capitals) : found->second;
}

}  // namespace clashpoint
