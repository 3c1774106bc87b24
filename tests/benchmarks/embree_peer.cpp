#include "tests/benchmarks/embree_peer.h"

#include <glm/mat4x3.hpp>

namespace clashpoint::bench {
namespace {

void attach(RTCScene scene, RTCGeometry geometry) {
  rtcCommitGeometry(geometry);
  rtcAttachGeometry(scene, geometry);
  rtcReleaseGeometry(geometry);
}

RTCScene sceneOf(RTCDevice device, const Mesh& mesh) {
  RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
  auto* vertices = static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(
      geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3), mesh.vertices.size()));
  std::ranges::transform(mesh.vertices, vertices, [](const Vec3& vertex) { return glm::vec3(vertex); });
  rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, mesh.triangles.data(), 0,
                             sizeof(mesh.triangles[0]), mesh.triangles.size());
  RTCScene scene = rtcNewScene(device);
  attach(scene, geometry);
  rtcCommitScene(scene);
  return scene;
}

}  // namespace

EmbreeScene::EmbreeScene(const Scene& scene) : device_(rtcNewDevice(nullptr)), scene_(rtcNewScene(device_)) {
  std::map<const Mesh*, RTCScene> meshes;
  for (PartId part = 0; part < scene.partCount(); ++part) {
    RTCScene& mesh = meshes[&scene.meshOf(part)];
    if (mesh == nullptr) mesh = sceneOf(device_, scene.meshOf(part));
    const Placement placement = scene.placement(part);
    glm::mat4x3 matrix(placement.rotation);
    matrix[3] = placement.translation;
    RTCGeometry instance = rtcNewGeometry(device_, RTC_GEOMETRY_TYPE_INSTANCE);
    rtcSetGeometryInstancedScene(instance, mesh);
    rtcSetGeometryTransform(instance, 0, RTC_FORMAT_FLOAT3X4_COLUMN_MAJOR, &matrix[0][0]);
    attach(scene_, instance);
  }
  rtcCommitScene(scene_);
  for (const auto& entry : meshes) rtcReleaseScene(entry.second);
}

EmbreeScene::~EmbreeScene() {
  rtcReleaseScene(scene_);
  rtcReleaseDevice(device_);
}

double EmbreeScene::pickDistance(const Ray& ray) const {
  const glm::vec3 from(ray.origin);
  const glm::vec3 along(ray.direction);
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  RTCRayHit query{};
  query.ray = {from.x, from.y, from.z, 0, along.x, along.y, along.z, 0, static_cast<float>(kInfinity), ~0U, 0, 0};
  query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
  rtcIntersect1(scene_, &context, &query);
  return query.ray.tfar;
}

}  // namespace clashpoint::bench
