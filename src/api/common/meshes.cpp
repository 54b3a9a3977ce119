#include "api/families.hpp"
#include "api/parameters.hpp"
#include "assets/assets.hpp"
#include "world/mesh_object.hpp"
#include "world/trajectory.hpp"

namespace tamaya::api {
namespace {

using world::MeshObject;
using world::Trajectory;

}  // namespace

void addMeshes(script::Library& library) {
  library.add("ObjMesh_Create()", "Makes a mesh object, and gives its ID.",
              [](Script& script) { return script.createActive<MeshObject>().id(); });
  library.add("ObjMesh_Load(mesh, path)", "Loads a model, and tells whether that worked.",
              [](Script& script, MeshObject& object, const std::string& path) {
                assets::MeshPtr mesh = script.session.assets.loadMesh(path);
                if (!mesh) return false;
                object.mesh = std::move(mesh);
                object.path = script.session.files.windowsPath(path);
                return true;
              });
  library.add("ObjMesh_GetPath(mesh)", "The path of the loaded model.",
              [](MeshObject& object) { return object.path; });
  library.add("ObjMesh_SetColor(mesh, red, green, blue)", "Tints a mesh.",
              [](MeshObject& object, int red, int green, int blue) {
                object.setColor(world::opaque(red, green, blue));
              });
  library.add("ObjMesh_SetAlpha(mesh, alpha)", "Sets a mesh's opacity.",
              [](MeshObject& object, int alpha) { object.setAlpha(world::channel(alpha)); });
  library.add("ObjMesh_SetCoordinate2D(mesh, on)", "Whether a mesh is placed in pixels, like a 2D object.",
              [](MeshObject& object, bool isOn) { object.isFlat = isOn; });
  library.add("ObjMesh_SetAnimation(mesh, name, frame)",
              "Shows a frame of one of an .elem mesh's animations.",
              [](MeshObject& object, std::string name, int frame) {
                object.animation = std::move(name);
                object.animationFrame = frame;
              });
  library.add(
      "ObjRender_SetRalativeObject(object, mesh, bone)", "Makes a 3D primitive follow a bone of a mesh.",
      [](Script& script, world::Primitive& object, int meshId, const std::string& bone) {
        auto* mesh = script.objects.find<MeshObject>(meshId);
        object.boneLink =
            mesh != nullptr ? std::make_shared<world::BoneLink>(script.objects.share(*mesh), bone) : nullptr;
      });

  library.add("ObjTrajectory3D_SetInitialPoint(object, x1, y1, z1, x2, y2, z2)",
              "Sets the line that leaves the trail, relative to its bone.",
              [](Trajectory& object, float x1, float y1, float z1, float x2, float y2, float z2) {
                object.line = {{{x1, y1, z1}, {x2, y2, z2}}};
              });
  library.add("ObjTrajectory3D_SetAlphaVariation(object, loss)",
              "Sets how much alpha the trail loses in a frame.",
              [](Trajectory& object, int loss) { object.fade = loss; });
  library.add("ObjTrajectory3D_SetComplementCount(object, count)",
              "Sets how many pieces smooth each frame's sweep.",
              [](Trajectory& object, int count) { object.steps = count; });
}

}  // namespace tamaya::api
