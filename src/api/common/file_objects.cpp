#include "api/families.hpp"
#include "api/file_object.hpp"
#include "api/parameters.hpp"
#include "api/split.hpp"

namespace tamaya::api {
namespace {

using world::ObjectType;

constexpr int kBigEndian = 1;

int createFile(Script& script, ObjectType type) {
  if (type == ObjectType::TextFile) return script.create<TextFileObject>(script.session).id();
  if (type == ObjectType::BinaryFile) return script.create<BinaryFileObject>(script.session).id();
  return world::kNoObject;
}

// The original drops the last character of each piece.
std::vector<std::u16string> split(std::u16string_view line, std::u16string_view separators) {
  std::vector<std::u16string> pieces;
  for (const std::u16string_view piece : splitAtAny(line, separators))
    pieces.emplace_back(piece.substr(0, piece.size() - 1));
  return pieces;
}

template <class T>
void addReader(script::Library& library, const char* signature, const char* description) {
  library.add(signature, description, [](Script& script, const Value& id) {
    auto* file = objectOrNull<BinaryFileObject>(script, id);
    return file != nullptr ? static_cast<double>(file->read<T>()) : -1;
  });
}

void addTextFiles(script::Library& library) {
  library.add("ObjFileT_GetLineCount(file)", "How many lines it has.",
              [](TextFileObject& file) { return file.lineCount(); });
  library.add("ObjFileT_GetLineText(file, line)", "A line, counted from 1.",
              [](TextFileObject& file, int line) { return file.line(line); });
  library.add("ObjFileT_SplitLineText(file, line, separators)",
              "The pieces of a line between any of these characters, each without its last character.",
              [](TextFileObject& file, int line, std::u16string_view separators) {
                return split(file.line(line), separators);
              });
  library.add("ObjFileT_AddLine(file, text)", "Adds a line at the end.",
              [](TextFileObject& file, std::u16string text) { file.addLine(std::move(text)); });
  library.add("ObjFileT_ClearLine(file)", "Removes all lines.",
              [](TextFileObject& file) { file.clearLines(); });
}

void addBinaryFiles(script::Library& library) {
  library.add("ObjFileB_SetByteOrder(file, order)", "Reads numbers as ENDIAN_LITTLE or ENDIAN_BIG.",
              [](BinaryFileObject& file, int order) { file.isBigEndian = order == kBigEndian; });
  library.add("ObjFileB_SetCharacterCode(file, code)", "Sets the CODE_ encoding of strings.",
              [](BinaryFileObject& file, int code) { file.encoding = BinaryFileObject::Encoding{code}; });
  library.add("ObjFileB_GetPointer(file)", "The offset of the next byte to read.",
              [](Script& script, const Value& id) {
                const auto* file = objectOrNull<BinaryFileObject>(script, id);
                return file != nullptr ? static_cast<double>(file->position()) : -1;
              });
  library.add("ObjFileB_Seek(file, offset)", "Moves to an offset from the start.",
              [](BinaryFileObject& file, int offset) { file.seek(offset); });
  library.add("ObjFileB_ReadBoolean(file)", "Reads one byte as a boolean.",
              [](Script& script, const Value& id) {
                auto* file = objectOrNull<BinaryFileObject>(script, id);
                return file != nullptr ? Value(file->read<char>() != 0) : Value(-1);
              });
  addReader<std::int8_t>(library, "ObjFileB_ReadByte(file)", "Reads a signed byte.");
  library.add("ObjFileB_ReadShort(file)", "Reads a signed 16-bit number.",
              [](BinaryFileObject& file) { return file.read<std::int16_t>(); });
  addReader<std::int32_t>(library, "ObjFileB_ReadInteger(file)", "Reads a signed 32-bit number.");
  addReader<std::int64_t>(library, "ObjFileB_ReadLong(file)", "Reads a signed 64-bit number.");
  addReader<float>(library, "ObjFileB_ReadFloat(file)", "Reads a 32-bit real.");
  addReader<double>(library, "ObjFileB_ReadDouble(file)", "Reads a 64-bit real.");
  library.add("ObjFileB_ReadString(file, bytes)", "Reads that many bytes as a string.",
              [](BinaryFileObject& file, int bytes) { return file.readText(bytes); });
}

}  // namespace

void addFileObjects(script::Library& library) {
  library.add("ObjFile_Create(type)", "Makes an OBJ_FILE_TEXT or OBJ_FILE_BINARY object, and gives its ID.",
              [](Script& script, int type) { return createFile(script, ObjectType{type}); });
  library.add("ObjFile_Open(file, path)", "Reads a file, and tells whether that worked.",
              [](FileObject& file, const std::string& path) { return file.open(path); });
  library.add("ObjFile_OpenNW(file, path)", "Starts a text file anew, and tells whether that worked.",
              [](FileObject& file, const std::string& path) { return file.openToWrite(path); });
  library.add("ObjFile_Store(file)", "Writes the lines to the file. Gives 1 if that worked, else 0.",
              [](FileObject& file) { return file.store() ? 1 : 0; });
  library.add("ObjFile_GetSize(file)", "The size of the file in bytes.",
              [](FileObject& file) { return file.size(); });
  addTextFiles(library);
  addBinaryFiles(library);
}

}  // namespace tamaya::api
