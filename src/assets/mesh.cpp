#include "assets/mesh.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "assets/data_scanner.hpp"

namespace tamaya::assets {
namespace {

using draw::Vec3;

// The defaults are for a face that names no material.
struct MqoMaterial {
  Vec3 color{1, 1, 1};
  float alpha = 1;
  float diffuse = 0.8F;
  float ambient = 0.6F;
  float emissive = 0;
  float specular = 0;
  float shininess = 0;
  PicturePtr picture = nullptr;
};

struct Face {
  int cornerCount = 0;
  std::array<Vec3, 4> positions{};
  std::array<draw::Vec2, 4> uvs{};
  int material = -1;
};

Vec3 normalOf(Vec3 first, Vec3 second, Vec3 third) {
  const Vec3 a = second - first;
  const Vec3 b = third - first;
  const Vec3 normal{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  const float length = std::sqrt(dot(normal, normal));
  return length > 0 ? normal * (1 / length) : Vec3{};
}

void addTriangle(const Face& face, std::array<int, 3> corners, std::vector<draw::WorldVertex>& out) {
  const auto& at = face.positions;
  const Vec3 normal = normalOf(at[corners[0]], at[corners[1]], at[corners[2]]);
  for (const int corner : corners) out.push_back({at[corner], draw::kWhite, face.uvs[corner], normal});
}

class MqoParser {
 public:
  MqoParser(std::string_view bytes, const MeshPictureLoader& loadPicture)
      : in_(bytes), loadPicture_(loadPicture) {}

  Mesh parse() {
    if (!in_.accept("Metasequoia")) in_.fail(in_.peek(), "it does not start as a Metasequoia (.mqo) file");
    while (!in_.atEnd()) {
      const DataToken chunk = in_.next();
      if (chunk.is("Material")) readMaterials();
      if (chunk.is("Object")) readObject();
      if (chunk.is("{")) in_.skipBlock();
    }
    return std::move(mesh_);
  }

 private:
  float real() { return static_cast<float>(in_.number()); }

  template <class Read>
  void inParentheses(Read read) {
    in_.expect("(");
    read();
    in_.expect(")");
  }

  void readMaterials() {
    in_.number();
    in_.readBetween("{", "}", [&](const DataToken& key) {
      if (key.startsLine || materials_.empty()) materials_.push_back({.diffuse = 0, .ambient = 0});
      MqoMaterial& material = materials_.back();
      if (key.is("dif")) inParentheses([&] { material.diffuse = real(); });
      if (key.is("amb")) inParentheses([&] { material.ambient = real(); });
      if (key.is("emi")) inParentheses([&] { material.emissive = real(); });
      if (key.is("spc")) inParentheses([&] { material.specular = real(); });
      if (key.is("power")) inParentheses([&] { material.shininess = real(); });
      if (key.is("tex")) inParentheses([&] { material.picture = loadPicture_(in_.string()); });
      if (key.is("col")) {
        inParentheses([&] {
          material.color = {real(), real(), real()};
          material.alpha = real();
        });
      }
    });
  }

  void readObject() {
    in_.string();
    points_.clear();
    triangles_.clear();
    bool visible = true;
    in_.readBetween("{", "}", [&](const DataToken& key) {
      constexpr int kShown = 15;
      if (key.is("visible")) visible = in_.integer() == kShown;
      if (key.is("vertex")) readPoints();
      if (key.is("face")) readFaces();
      if (key.is("{")) in_.skipBlock();
    });
    if (!visible) return;
    for (auto& group : triangles_) addPart(group.first, std::move(group.second));
  }

  void readPoints() {
    in_.number();
    in_.expect("{");
    // The file's space is right-handed.
    while (!in_.accept("}")) points_.push_back({real(), real(), -real()});
  }

  void readFaces() {
    in_.number();
    in_.expect("{");
    while (!in_.accept("}")) {
      const Face face = readFace();
      if (face.cornerCount == 3 || face.cornerCount == 4) {
        addTriangle(face, {0, 1, 2}, triangles_[face.material]);
      }
      if (face.cornerCount == 4) addTriangle(face, {2, 3, 0}, triangles_[face.material]);
    }
  }

  Face readFace() {
    Face face;
    face.cornerCount = in_.integer();
    const bool isDrawn = face.cornerCount <= std::ssize(face.positions);
    while (!in_.atEnd() && !in_.peek().startsLine && !in_.peek().is("}")) {
      const DataToken key = in_.next();
      if (key.is("M")) inParentheses([&] { face.material = in_.index(-1, materials_.size(), "material"); });
      if (key.is("V") && isDrawn) {
        inParentheses([&] {
          for (int i = 0; i < face.cornerCount; ++i) {
            face.positions[i] = points_[in_.index(0, points_.size(), "vertex")];
          }
        });
      }
      if (key.is("UV") && isDrawn) {
        inParentheses([&] {
          for (int i = 0; i < face.cornerCount; ++i) face.uvs[i] = {real(), real()};
        });
      }
    }
    return face;
  }

  void addPart(int materialIndex, std::vector<draw::WorldVertex> vertices) {
    const MqoMaterial material = materialIndex >= 0 ? materials_[materialIndex] : MqoMaterial{};
    const Vec3 color = material.color;
    mesh_.parts.push_back({std::move(vertices),
                           {color * material.diffuse, color * material.ambient, color * material.emissive,
                            color * material.specular, material.shininess},
                           material.picture});
    mesh_.parts.back().setAlpha(material.alpha);
  }

  DataScanner in_;
  const MeshPictureLoader& loadPicture_;
  std::vector<MqoMaterial> materials_;
  std::vector<Vec3> points_;
  std::map<int, std::vector<draw::WorldVertex>> triangles_;  // Of the present object, by material.
  Mesh mesh_;
};

}  // namespace

void MeshPart::setAlpha(float alpha) {
  const auto level = static_cast<std::uint8_t>(std::lround(255 * std::clamp(alpha, 0.0F, 1.0F)));
  for (draw::WorldVertex& vertex : vertices) vertex.color.a = level;
}

draw::Lighting MeshPart::lighting(draw::Color tint) const {
  constexpr float kDiagonal = 0.57735027F;
  constexpr float kLight = 0.5F;
  constexpr float kAmbient = 192.0F / 255 + 0.5F;
  const auto tinted = [tint](Vec3 color) {
    return Vec3{color.x * tint.r, color.y * tint.g, color.z * tint.b} * (1.0F / 255);
  };
  return {{-kDiagonal, -kDiagonal, -kDiagonal},
          {kLight, kLight, kLight},
          {kAmbient, kAmbient, kAmbient},
          {tinted(material.diffuse), tinted(material.ambient), tinted(material.emissive),
           tinted(material.specular), material.shininess}};
}

std::size_t Mesh::memorySize() const {
  std::size_t size = 0;
  for (const MeshPart& part : parts) size += part.vertices.size() * sizeof(draw::WorldVertex);
  return size;
}

Mesh parseMqo(std::string_view bytes, const MeshPictureLoader& loadPicture) {
  return MqoParser(bytes, loadPicture).parse();
}

}  // namespace tamaya::assets
