#include "api/families.hpp"
#include "api/parameters.hpp"
#include "assets/assets.hpp"
#include "world/mesh_object.hpp"

namespace tamaya::api {
namespace {

using world::MeshObject;

}  // namespace

void addMeshes(script::Library& library) {
  library.add("ObjMesh_Create()", "Makes a mesh object, and gives its ID.",
              [](Script& script) { return script.createActive<MeshObject>().id(); });
  library.add("ObjMesh_Load(mesh, path)", "Loads a model, and tells whether that worked.",
              [](Script& script, MeshObject& object, const std::string& path) {
                assets::MeshPtr mesh = script.session.assets.loadMesh(path);
                if (!mesh) return false;
                object.mesh = std::move(mesh);
                object.path = files::normalisePath(path);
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
}

}  // namespace tamaya::api
