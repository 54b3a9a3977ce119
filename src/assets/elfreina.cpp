#include "assets/elfreina.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "assets/data_scanner.hpp"

namespace tamaya::assets {
namespace {

using draw::Vec3;
using draw::Vec4;

constexpr int kDeepestJoint = 256;
// The original moves these vertices by its half pixel too, though they lie in space.
constexpr Vec3 kShift{0.5F, 0.5F, 0};

struct ElemMaterial {
  draw::Material colors{{}, {}, {}};
  float alpha = 1;
  PicturePtr picture = nullptr;
};

// One "Mesh" block, whose faces name their corners by index.
struct Surface {
  std::vector<Vec3> positions;
  std::vector<Vec3> normals;
  std::vector<draw::Vec2> uvs;
  std::vector<std::vector<BoneWeight>> weights;
  std::vector<std::array<int, 3>> faces;
  std::vector<int> materials;
};

// The first three weights stand, and a fourth bone takes what they leave.
VertexBones bonesOf(const std::vector<BoneWeight>& listed) {
  VertexBones bones{};
  std::copy_n(listed.begin(), std::min(listed.size(), bones.size()), bones.begin());
  bones[3].weight = 1 - bones[0].weight - bones[1].weight - bones[2].weight;
  return bones;
}

template <class T>
T itemOr(const std::vector<T>& items, std::size_t index) {
  return index < items.size() ? items[index] : T{};
}

class ElemParser {
 public:
  ElemParser(std::string_view bytes, const MeshPictureLoader& loadPicture)
      : in_(bytes), loadPicture_(loadPicture) {}

  Mesh parse() {
    const DataToken start = in_.peek();
    while (!in_.atEnd()) {
      const DataToken key = in_.next();
      if (key.is("MeshContainer")) readContainer();
      if (key.is("HierarchyList")) readJoints(-1, 0);
      if (key.is("AnimationList")) readAnimations();
    }
    if (mesh_.parts.empty()) in_.fail(start, "it holds no Elfreina (.elem) mesh");
    hangBonesOnJoints();
    mesh_.skeleton = std::move(skeleton_);
    return std::move(mesh_);
  }

 private:
  // Hands over each token that is not inside a nested block which `read` leaves alone.
  template <class Read>
  void readBlock(Read read) {
    in_.readBetween("{", "}", [&](const DataToken& key) { key.is("{") ? in_.skipBlock() : read(key); });
  }

  template <class Read>
  auto readList(Read read) {
    std::vector<decltype(read())> items;
    in_.expect("{");
    while (!in_.accept("}")) items.push_back(read());
    return items;
  }

  // Separators carry no meaning, so each value takes the one before it.
  DataScanner& value() {
    static_cast<void>(in_.accept("=") || in_.accept(":") || in_.accept(","));
    return in_;
  }
  float real() { return static_cast<float>(value().number()); }
  std::string text() { return std::string(value().string()); }
  Vec3 vec3() { return {real(), real(), real()}; }
  Vec4 vec4() { return {real(), real(), real(), real()}; }
  draw::Mat4 matrix() { return {{vec4(), vec4(), vec4(), vec4()}}; }

  void readContainer() {
    readBlock([&](const DataToken& key) {
      if (key.is("BoneNames")) boneNames_ = readList([&] { return text(); });
      if (key.is("OffsetMatrices")) offsets_ = readList([&] { return matrix(); });
      if (key.is("Materials")) {
        readBlock([&](const DataToken& inner) {
          if (inner.is("Material")) readMaterial();
        });
      }
      if (key.is("Mesh")) addParts(readSurface());
    });
  }

  void readMaterial() {
    ElemMaterial& material = materials_.emplace_back();
    readBlock([&](const DataToken& key) {
      if (key.is("Diffuse") || key.is("Ambient")) {
        material.alpha *= real();
        (key.is("Diffuse") ? material.colors.diffuse : material.colors.ambient) = vec3();
      }
      if (key.is("TextureFilename")) {
        if (const std::string name = text(); !name.empty()) material.picture = loadPicture_(name);
      }
    });
  }

  Surface readSurface() {
    Surface surface;
    readBlock([&](const DataToken& key) {
      if (key.is("Positions") && surface.positions.empty()) {
        surface.positions = readList([&] { return vec3(); });
        surface.weights.resize(surface.positions.size());
      }
      if (key.is("Normals")) surface.normals = readList([&] { return vec3(); });
      if (key.is("TextureUV")) surface.uvs = readList([&] { return draw::Vec2{real(), real()}; });
      if (key.is("VertexIndices")) surface.faces = readList([&] { return readFace(surface); });
      if (key.is("Attributes")) {
        surface.materials = readList([&] { return in_.index(0, materials_.size(), "material"); });
      }
      if (key.is("BlendList")) {
        readBlock([&](const DataToken& inner) {
          if (inner.is("BlendPart")) readWeights(surface);
        });
      }
    });
    return surface;
  }

  std::array<int, 3> readFace(const Surface& surface) {
    const DataToken start = in_.peek();
    if (in_.integer() != 3) in_.fail(start, "a face must have three corners");
    const auto corner = [&] { return value().index(0, surface.positions.size(), "vertex"); };
    return {corner(), corner(), corner()};
  }

  void readWeights(Surface& surface) {
    int bone = 0;
    readBlock([&](const DataToken& key) {
      if (key.is("TransformIndex")) bone = value().index(0, boneNames_.size(), "bone");
      if (!key.is("VertexBlend")) return;
      in_.expect("{");
      while (!in_.accept("}")) {
        const int vertex = in_.index(0, surface.weights.size(), "vertex");
        surface.weights[vertex].push_back({bone, real()});
      }
    });
  }

  void addParts(const Surface& surface) {
    std::map<int, MeshPart> byMaterial;
    for (std::size_t face = 0; face < surface.faces.size(); ++face) {
      MeshPart& part = byMaterial[itemOr(surface.materials, face)];
      for (const int corner : surface.faces[face]) {
        part.vertices.push_back({surface.positions[corner] - kShift, draw::kWhite,
                                 itemOr(surface.uvs, corner), itemOr(surface.normals, corner)});
        part.bones.push_back(bonesOf(surface.weights[corner]));
      }
    }
    for (auto& [index, part] : byMaterial) {
      const ElemMaterial material = itemOr(materials_, index);
      part.setAlpha(material.alpha);
      part.material = material.colors;
      part.picture = material.picture;
      mesh_.parts.push_back(std::move(part));
    }
  }

  // The block of the joint `own`, or the whole list for -1.
  void readJoints(int own, int depth) {
    if (depth > kDeepestJoint)
      in_.fail(in_.peek(), "bones may be nested at most " + std::to_string(kDeepestJoint) + " deep");
    std::vector<Joint>& joints = skeleton_.joints;
    readBlock([&](const DataToken& key) {
      if (key.is("NodeName") && own >= 0) joints[own].name = text();
      if (key.is("InitPostureMatrix") && own >= 0) joints[own].rest = matrix();
      if (key.is("Node")) {
        joints.push_back({"", own});
        readJoints(static_cast<int>(joints.size()) - 1, depth + 1);
      }
    });
  }

  void hangBonesOnJoints() {
    std::map<std::string, int> byName;
    for (int joint = 0; joint < std::ssize(skeleton_.joints); ++joint)
      byName[skeleton_.joints[joint].name] = joint;
    for (std::size_t bone = 0; bone < boneNames_.size(); ++bone) {
      const auto [found, isNew] = byName.try_emplace(boneNames_[bone], skeleton_.joints.size());
      if (isNew) skeleton_.joints.push_back({boneNames_[bone]});
      skeleton_.bones.push_back({found->second, itemOr(offsets_, bone)});
    }
  }

  void readAnimations() {
    readBlock([&](const DataToken& key) {
      if (key.is("AnimationData")) readAnimation();
    });
  }

  void readAnimation() {
    std::string name;
    Animation animation;
    readBlock([&](const DataToken& key) {
      if (key.is("AnimationName")) name = text();
      if (key.is("AnimationTime")) animation.milliseconds = value().integer();
      if (key.is("FrameParSecond")) animation.framesPerSecond = value().integer();
      if (key.is("Loop")) animation.loops = value().accept("True");
      if (key.is("BoneAnimation")) {
        readBlock([&](const DataToken& inner) {
          if (inner.is("AnimationPart")) readTrack(inner, animation);
        });
      }
    });
    skeleton_.animations[name] = std::move(animation);
  }

  void readTrack(const DataToken& start, Animation& animation) {
    std::string joint;
    JointTrack track;
    readBlock([&](const DataToken& key) {
      if (key.is("NodeName")) joint = text();
      if (key.is("TimeKeys")) track.times = readList([&] { return real(); });
      if (key.is("TransKeys")) track.translations = readList([&] { return vec3(); });
      if (key.is("RotateKeys")) track.rotations = readList([&] { return vec4(); });
      if (key.is("ScaleKeys")) track.scales = readList([&] { return vec3(); });
    });
    if (std::min({track.translations.size(), track.rotations.size(), track.scales.size()}) <
        track.times.size()) {
      in_.fail(start, "each time key needs a translation, a rotation and a scale");
    }
    if (!track.times.empty()) animation.tracks[joint] = std::move(track);
  }

  DataScanner in_;
  const MeshPictureLoader& loadPicture_;
  std::vector<std::string> boneNames_;
  std::vector<draw::Mat4> offsets_;
  std::vector<ElemMaterial> materials_;
  Skeleton skeleton_;
  Mesh mesh_;
};

}  // namespace

Mesh parseElem(std::string_view bytes, const MeshPictureLoader& loadPicture) {
  return ElemParser(bytes, loadPicture).parse();
}

}  // namespace tamaya::assets
