#include "api/parameters.hpp"
#include "api/ph3sx/system/families.hpp"
#include "api/ph3sx/system/object_types.hpp"
#include "api/ph3sx/system/open_files.hpp"
#include "files/bytes.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

std::vector<std::u16string> split(const std::u16string& line, const std::u16string& separator) {
  std::vector<std::u16string> pieces;
  std::size_t start = 0;
  for (std::size_t end = 0; !separator.empty() && (end = line.find(separator, start)) != std::u16string::npos;
       start = end + separator.size()) {
    pieces.push_back(line.substr(start, end - start));
  }
  pieces.push_back(line.substr(start));
  return pieces;
}

template <class T>
void replaceReader(script::Library& library, const char* signature, const char* summary) {
  library.replace(signature, summary, [](BinaryFile& file) { return file.read<T>(); });
}

// The count that it gives is a float for floats, and an int otherwise.
template <class Stored, class Given>
void addWriter(script::Library& library, const char* signature, const char* summary) {
  library.add(signature, summary, [](BinaryFile& file, Given number) {
    std::string bytes;
    files::appendBytes(bytes, static_cast<Stored>(number));
    return static_cast<std::conditional_t<std::is_floating_point_v<Given>, double, int>>(file.write(bytes));
  });
}

void addBinaryFiles(script::Library& library) {
  library.replace("ObjFileB_GetPointer(file)", "The offset of the next byte to read or write.",
                  [](BinaryFile& file) { return file.position(); });
  library.add("ObjFileB_GetLastRead(file)",
              "How many bytes the last read found. What lies past the end reads as 0.",
              [](BinaryFile& file) { return file.lastReadSize(); });
  library.replace("ObjFileB_ReadBoolean(file)", "Reads one byte as a boolean.",
                  [](BinaryFile& file) { return file.read<char>() != 0; });
  replaceReader<std::int8_t>(library, "ObjFileB_ReadByte(file)", "Reads a signed byte.");
  replaceReader<std::int32_t>(library, "ObjFileB_ReadInteger(file)", "Reads a signed 32-bit number.");
  replaceReader<std::int64_t>(library, "ObjFileB_ReadLong(file)", "Reads a signed 64-bit number.");
  replaceReader<float>(library, "ObjFileB_ReadFloat(file)", "Reads a 32-bit float.");
  replaceReader<double>(library, "ObjFileB_ReadDouble(file)", "Reads a 64-bit float.");
  addWriter<bool, bool>(library, "ObjFileB_WriteBoolean(file, value)",
                        "Writes a boolean as one byte, and gives the count of bytes.");
  addWriter<std::int8_t, int>(library, "ObjFileB_WriteByte(file, number)",
                              "Writes a byte, and gives the count of bytes.");
  addWriter<std::int16_t, int>(library, "ObjFileB_WriteShort(file, number)",
                               "Writes 16 bits, low byte first, and gives the count of bytes.");
  addWriter<std::int32_t, int>(library, "ObjFileB_WriteInteger(file, number)",
                               "Writes 32 bits, low byte first, and gives the count of bytes.");
  addWriter<std::int64_t, std::int64_t>(library, "ObjFileB_WriteLong(file, number)",
                                        "Writes 64 bits, low byte first, and gives the count of bytes.");
  addWriter<float, float>(library, "ObjFileB_WriteFloat(file, number)",
                          "Writes a 32-bit float, and gives the count of bytes.");
  addWriter<double, double>(library, "ObjFileB_WriteDouble(file, number)",
                            "Writes a 64-bit float, and gives the count of bytes.");
}

}  // namespace

void addFileObjects(script::Library& library) {
  library.replace("ObjFile_Create(type)",
                  "Makes an OBJ_FILE_TEXT or OBJ_FILE_BINARY object, and gives its ID.",
                  [](Script& script, int number) {
                    const ObjectType type = typeOutsideStage(script, number);
                    if (type == ObjectType::TextFile) return script.create<TextFile>(script.session).id();
                    return type == ObjectType::BinaryFile ? script.create<BinaryFile>(script.session).id()
                                                          : world::kNoObject;
                  });
  library.replace("ObjFile_OpenNW(file, path)",
                  "Reads a file that is to be changed, or makes it, and tells whether that worked.",
                  [](FileObject& file, const std::string& path) { return file.openToWrite(path); });
  library.replace("ObjFile_Store(file)", "Writes over the start of the file, and tells whether that worked.",
                  [](FileObject& file) { return file.store(); });
  library.add("ObjFileT_SetLineText(file, line, text)", "Replaces a line, counted from 1.",
              [](TextFile& file, int line, std::u16string text) { file.setLine(line, std::move(text)); });
  library.replace("ObjFileT_SplitLineText(file, line, separator)",
                  "The pieces of a line between a separator's occurrences.",
                  [](TextFile& file, int line, const std::u16string& separator) {
                    return split(file.line(line), separator);
                  });
  addBinaryFiles(library);
}

}  // namespace tamaya::api::ph3sx::system
