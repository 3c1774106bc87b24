#include "core/formats/ifc/class_names.h"

#include <unordered_map>

#include "core/formats/text.h"

namespace clashpoint::ifc {
namespace {

/// The products of IFC 2x3, 4 and 4x3.
constexpr std::string_view kProducts =
    "Actuator AirTerminal AirTerminalBox AirToAirHeatRecovery Alarm Alignment AlignmentCant AlignmentHorizontal "
    "AlignmentSegment AlignmentVertical Annotation AudioVisualAppliance Beam BeamStandardCase Bearing Boiler "
    "Borehole Bridge BridgePart Building BuildingElementPart BuildingElementProxy BuildingStorey BuiltElement "
    "Burner CableCarrierFitting CableCarrierSegment CableFitting CableSegment CaissonFoundation ChamferEdgeFeature "
    "Chiller Chimney CivilElement Coil Column ColumnStandardCase CommunicationsAppliance Compressor Condenser "
    "Controller ConveyorSegment CooledBeam CoolingTower Course Covering CurtainWall Damper DeepFoundation "
    "DiscreteAccessory DistributionBoard DistributionChamberElement DistributionControlElement DistributionElement "
    "DistributionFlowElement DistributionPort Door DoorStandardCase DuctFitting DuctSegment DuctSilencer "
    "EarthworksCut EarthworksElement EarthworksFill ElectricAppliance ElectricDistributionBoard "
    "ElectricDistributionPoint ElectricFlowStorageDevice ElectricFlowTreatmentDevice ElectricGenerator "
    "ElectricMotor ElectricTimeControl ElectricalElement ElementAssembly EnergyConversionDevice Engine "
    "EquipmentElement EvaporativeCooler Evaporator ExternalSpatialElement Facility FacilityPartCommon Fan Fastener "
    "Filter FireSuppressionTerminal FlowController FlowFitting FlowInstrument FlowMeter FlowMovingDevice "
    "FlowSegment FlowStorageDevice FlowTerminal FlowTreatmentDevice Footing FurnishingElement Furniture "
    "GeographicElement Geomodel Geoslice GeotechnicalStratum Grid HeatExchanger Humidifier ImpactProtectionDevice "
    "Interceptor JunctionBox Kerb Lamp LightFixture LinearElement LinearPositioningElement LiquidTerminal "
    "MarineFacility MarinePart MechanicalFastener MedicalDevice Member MemberStandardCase "
    "MobileTelecommunicationsAppliance MooringDevice MotorConnection NavigationElement OpeningElement "
    "OpeningStandardCase Outlet Pavement Pile PipeFitting PipeSegment Plate PlateStandardCase ProjectionElement "
    "ProtectiveDevice ProtectiveDeviceTrippingUnit Proxy Pump Rail Railing Railway RailwayPart Ramp RampFlight "
    "Referent ReinforcedSoil ReinforcingBar ReinforcingMesh Road RoadPart Roof RoundedEdgeFeature SanitaryTerminal "
    "Sensor ShadingDevice Sign Signal Site Slab SlabElementedCase SlabStandardCase SolarDevice Space SpaceHeater "
    "SpatialZone StackTerminal Stair StairFlight SurfaceFeature SwitchingDevice SystemFurnitureElement Tank Tendon "
    "TendonAnchor TendonConduit TrackElement Transformer TransportElement TubeBundle UnitaryControlElement "
    "UnitaryEquipment Valve Vehicle VibrationDamper VibrationIsolator VirtualElement VoidingFeature Wall "
    "WallElementedCase WallStandardCase WasteTerminal Window WindowStandardCase ";

}  // namespace

std::string className(std::string_view type) {
  static const auto spellings = [] {
    std::unordered_map<std::string, std::string> byLowerCase;
    for (std::string_view rest = kProducts; !rest.empty();) {
      const std::string name = "Ifc" + std::string(takeWord(rest));
      byLowerCase[lowerCase(name)] = name;
    }
    return byLowerCase;
  }();
  const auto found = spellings.find(lowerCase(type));
  return found == spellings.end() ? std::string(type) : found->second;
}

}  // namespace clashpoint::ifc
